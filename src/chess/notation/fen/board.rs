//! The first field of a FEN.
//!
//! Whether a man, a digit or a slash comes next cannot be predicted, so both directions work from
//! tables and do not branch on it.

use super::{PositionError, PositionField};
use crate::{
    chess::{
        Bitboard, Color, Kind, Piece, Rank,
        position::placement::{Code, Placement},
    },
    text::typography::is_space,
};

/// What a byte of the field stands for.
#[derive(Clone, Copy)]
struct Symbol {
    /// The bitboard that it marks: a man's [`slot`], [`GAPS`] or [`SLASHES`].
    slot: u8,
    /// The squares that it covers, or [`SLASH_WEIGHT`]. Zero if the field may not hold the byte.
    weight: u16,
}

const GAPS: u8 = 12;
const SLASHES: u8 = 13;
/// More than the squares of the longest text and a multiple of 64, so that one sum counts slashes
/// and squares apart.
const SLASH_WEIGHT: u16 = 1 << 15;

const fn slot(color: Color, kind: Kind) -> usize {
    color.index() * 6 + kind.index()
}

static SYMBOLS: [Symbol; 256] = {
    let mut table = [Symbol { slot: 0, weight: 0 }; 256];
    let mut byte = 0;
    while byte < 128 {
        let (slot, weight) = match (Piece::from_char(byte as char), byte) {
            (Some(piece), _) => (slot(piece.color, piece.kind) as u8, 1),
            (None, b'1'..=b'8') => (GAPS, (byte - b'0') as u16),
            (None, b'/') => (SLASHES, SLASH_WEIGHT),
            _ => (GAPS, 0),
        };
        table[byte as usize] = Symbol { slot, weight };
        byte += 1;
    }
    table
};

/// Reads the field that `text` starts with, and returns what follows it.
#[inline(always)]
pub(super) fn read(text: &str) -> Result<(Placement, &str), PositionError> {
    /// Eight ranks of eight men, and the slashes between them.
    const LONGEST: usize = 71;
    let (mut boards, mut length, mut total) = ([0_u64; 16], 0, 0_u32);
    for &byte in &text.as_bytes()[..text.len().min(LONGEST)] {
        let Symbol { slot, weight } = SYMBOLS[usize::from(byte)];
        if weight == 0 {
            break;
        }
        boards[usize::from(slot % 16)] |= 1 << (total % 64);
        total += u32::from(weight);
        length += 1;
    }
    let rest = &text[length..];
    if total != 64 + 7 * u32::from(SLASH_WEIGHT)
        || boards[usize::from(SLASHES)] != 0x0101_0101_0101_0100
        || !rest.chars().next().is_none_or(is_space)
    {
        return Err(fault(text));
    }
    let mut men = Placement::default();
    for color in Color::ALL {
        for kind in Kind::ALL {
            // The text runs from the eighth rank down.
            let squares = Bitboard::from_bits(boards[slot(color, kind)]).flip_ranks();
            men.toggle(Code::new(color, kind), squares);
        }
    }
    Ok((men, rest))
}

/// What is wrong with the field that `text` starts with.
#[cold]
fn fault(text: &str) -> PositionError {
    let field = text.split(is_space).next().unwrap_or_default();
    let symbol_of = |symbol: char| SYMBOLS.get(symbol as usize).filter(|it| it.weight > 0);
    let stranger = field.matches(|symbol| symbol_of(symbol).is_none()).next();
    if field.is_empty() || stranger.is_some() {
        return PositionError::in_field(PositionField::Board, stranger.unwrap_or_default());
    }
    let count = field.split('/').count();
    let lengths = field.split('/').map(|rank| {
        let symbols = rank.chars().filter_map(symbol_of);
        symbols.map(|symbol| usize::from(symbol.weight)).sum()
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

/// The letter of each [`Code`].
static LETTERS: [u8; 16] = *b"?BRQPNK??brqpnk?";

/// Writes the field at the start of `out`, and returns its length.
#[inline(always)]
pub(super) fn write(men: &Placement, out: &mut [u8; 128]) -> usize {
    let occupied = men.occupied().bits().to_le_bytes();
    // For each square, where in `out` its man goes. No sum reaches the next byte.
    let (mut places, mut length) = ([[0; 8]; 8], 0_u8);
    for rank in (0..8).rev() {
        let template = &TEMPLATES[usize::from(occupied[rank])];
        let start = u64::from_le_bytes([length; 8]);
        places[rank] = (u64::from_le_bytes(template.places) + start).to_le_bytes();
        out[usize::from(length % 64)..][..8].copy_from_slice(&template.text);
        length += template.length + 1;
        out[usize::from(length - 1) % 128] = b'/';
    }
    for square in men.occupied() {
        let place = places.as_flattened()[square.index()];
        out[usize::from(place % 128)] = LETTERS[men.at(square).index()];
    }
    usize::from(length - 1)
}
