//! The first field of a FEN.
//!
//! Whether a man, a digit or a slash comes next cannot be predicted, so both directions work from
//! tables and do not branch on it.

use super::{FenField, PositionError};
use crate::chess::{
    Bitboard, Color, Kind, Piece, Rank,
    men::{Code, Men},
    notation::typography::is_space,
};

/// What a byte of the field stands for. A slash covers no square.
#[derive(Clone, Copy)]
struct Symbol {
    man: Code,
    squares: u8,
}

static SYMBOLS: [Option<Symbol>; 256] = {
    let mut table = [None; 256];
    let mut byte = 0;
    while byte < 128 {
        let (man, squares) = match (Piece::from_char(byte as char), byte) {
            (Some(piece), _) => (Code::new(piece.color, piece.kind), 1),
            (None, b'1'..=b'8') => (Code::EMPTY, byte - b'0'),
            _ => (Code::EMPTY, 0),
        };
        if squares > 0 || byte == b'/' {
            table[byte as usize] = Some(Symbol { man, squares });
        }
        byte += 1;
    }
    table
};

/// Reads the field that `text` starts with, and returns what follows it.
#[inline]
pub(super) fn read(text: &str) -> Result<(Men, &str), PositionError> {
    let mut men = Men::default();
    let (mut length, mut squares, mut rank_end, mut misplaced) = (0, 0_u32, 8, 0);
    for &byte in text.as_bytes() {
        let Some(symbol) = SYMBOLS[usize::from(byte)] else {
            break;
        };
        // The text runs from the eighth rank down.
        men.toggle(symbol.man, Bitboard::from_bits(1 << ((squares ^ 56) % 64)));
        let slash = u32::from(byte == b'/');
        misplaced |= slash * (squares ^ rank_end);
        rank_end += slash * 8;
        squares += u32::from(symbol.squares);
        length += 1;
    }
    let rest = &text[length..];
    if misplaced == 0 && (squares, rank_end) == (64, 64) && rest.chars().next().is_none_or(is_space)
    {
        Ok((men, rest))
    } else {
        Err(fault(text))
    }
}

/// What is wrong with the field that `text` starts with.
#[cold]
fn fault(text: &str) -> PositionError {
    let field = text.split(is_space).next().unwrap_or_default();
    let symbol_of = |symbol: char| SYMBOLS.get(symbol as usize).copied().flatten();
    let stranger = field.matches(|symbol| symbol_of(symbol).is_none()).next();
    if field.is_empty() || stranger.is_some() {
        return PositionError::in_field(FenField::Board, stranger.unwrap_or_default());
    }
    let count = field.split('/').count();
    let lengths = field.split('/').map(|rank| {
        let symbols = rank.chars().filter_map(symbol_of);
        symbols.map(|symbol| usize::from(symbol.squares)).sum()
    });
    let mut ranks = Rank::ALL.into_iter().rev().zip(lengths);
    match ranks.find(|&(_, squares)| squares != 8) {
        Some((rank, squares)) if count == 8 => PositionError::RankLength { rank, squares },
        _ => PositionError::RankCount { count },
    }
}

/// The text of a rank, with gaps for its men.
#[derive(Clone, Copy)]
struct Template {
    text: [u8; 8],
    length: u8,
    /// Where in the text the man of each file goes.
    places: [u8; 8],
}

/// By the rank's occupied files.
static TEMPLATES: [Template; 256] = {
    let mut table = [Template {
        text: [b'0'; 8],
        length: 0,
        places: [0; 8],
    }; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (occupied, file) = (index / 8, index % 8);
        let template = &mut table[occupied];
        let is_empty = occupied >> file & 1 == 0;
        let extends_run = is_empty && file > 0 && occupied >> (file - 1) & 1 == 0;
        template.length += !extends_run as u8;
        template.places[file] = template.length - 1;
        template.text[template.length as usize - 1] += is_empty as u8;
        index += 1;
    }
    table
};

/// By code.
static LETTERS: [u8; 16] = {
    let mut table = [b'?'; 16];
    let mut index = 0;
    while index < 12 {
        let piece = Piece::new(Color::ALL[index / 6], Kind::ALL[index % 6]);
        table[Code::new(piece.color, piece.kind).index()] = piece.to_char() as u8;
        index += 1;
    }
    table
};

/// Writes the field at the start of `out`, and returns its length.
#[inline]
pub(super) fn write(men: &Men, out: &mut [u8; 128]) -> usize {
    let templates = men.occupied().bits().to_le_bytes();
    let templates = templates.map(|occupied| &TEMPLATES[usize::from(occupied)]);
    let (mut starts, mut length) = ([0; 8], 0);
    for (start, template) in starts.iter_mut().zip(templates).rev() {
        *start = length;
        out[length..length + 8].copy_from_slice(&template.text);
        length += usize::from(template.length);
        out[length] = b'/';
        length += 1;
    }
    for square in men.occupied() {
        let (file, rank) = (square.file().index(), square.rank().index());
        let place = starts[rank] + usize::from(templates[rank].places[file]);
        out[place] = LETTERS[men.at(square).index()];
    }
    length - 1
}
