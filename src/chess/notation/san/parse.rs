//! From the bytes of a move to what they say.

use smallvec::SmallVec;

use super::{
    Letters, ManMove, MoveText,
    letters::{self, FIGURINE, Men},
};
use crate::{
    chess::{CastlingSide, File, Kind, Rank, Square, notation::uci},
    text::{
        bare_move,
        typography::{is_dash, is_space},
    },
};

const MAX_LENGTH: usize = 64;

/// As tidied, and each before any that it ends with.
const EN_PASSANT_MARKS: [&[u8]; 7] = [
    b"(e.p.)",
    b"(ep)",
    b"e.p.",
    b"e.p",
    b"ep",
    b"w.p.",
    b"wprzelocie",
];

impl MoveText {
    /// What a text in UTF-8 says, if it is a move. With no language named, the letters are English
    /// or Polish.
    #[cfg(feature = "pgn")]
    #[inline(always)]
    pub(crate) fn parse_in(text: &[u8], letters: Option<Letters>) -> Option<Self> {
        common(text, letters::men(letters)).or_else(|| general(text, letters))
    }

    /// The same for a text that may hold the move's number or an offer of a draw.
    #[inline(always)]
    pub(crate) fn parse_typed(text: &str, letters: Option<Letters>) -> Option<Self> {
        common(text.as_bytes(), letters::men(letters)).or_else(|| general_typed(text, letters))
    }
}

#[inline(never)]
fn general_typed(text: &str, letters: Option<Letters>) -> Option<MoveText> {
    let text = (text.len() <= MAX_LENGTH).then(|| bare_move(text))?;
    general(text.as_bytes(), letters)
}

/// The shapes of nearly all SAN: `e4`, `Nf3`, `Nxf3`, `exd5`, `Nbd2` and `O-O`; and UCI's `g1f3`.
#[inline(always)]
pub(super) fn common(text: &[u8], men: &Men) -> Option<MoveText> {
    let is_marked = matches!(text.last()?, b'+' | b'#');
    let [ref head @ .., letter, digit] = text[..text.len() - usize::from(is_marked)] else {
        return None;
    };
    let file_of = |letter: u8| File::from_char(letter.into());
    let Some((file, rank)) = file_of(letter).zip(Rank::from_char(digit.into())) else {
        let is_kingside = matches!((head, letter, digit), (b"O", b'-', b'O'));
        return is_kingside.then_some(MoveText::Castling(CastlingSide::Kingside));
    };
    let man = |letter: u8| {
        men[usize::from(letter)].filter(|&kind| kind != Kind::Pawn && letter < FIGURINE)
    };
    let pawn = Some(Kind::Pawn);
    let (kind, from_file, from_rank, says_capture) = match *head {
        [] => (pawn, Some(file), None, false),
        [first] => (Some(man(first)?), None, None, false),
        [first @ b'a'..=b'h', b'x'] if first != letter => (pawn, file_of(first), None, true),
        [first, b'x'] => (Some(man(first)?), None, None, true),
        [first, second @ b'a'..=b'h'] => (Some(man(first)?), file_of(second), None, false),
        [first @ b'a'..=b'h', second @ b'1'..=b'8'] => {
            (None, file_of(first), Rank::from_char(second.into()), false)
        }
        _ => return None,
    };
    Some(MoveText::Man(ManMove {
        kind,
        file: from_file,
        rank: from_rank,
        to: Square::new(file, rank),
        promotion: None,
        says_capture,
        says_en_passant: false,
        may_be_knight: false,
    }))
}

/// Any form at all. The target is the one part that every move has, so it reads from the end.
#[inline(never)]
pub(super) fn general(text: &[u8], letters: Option<Letters>) -> Option<MoveText> {
    let man = |letter: u8| letters::men(letters)[usize::from(letter.to_ascii_uppercase())];
    let tidied = tidy(text, letters == Some(Letters::Russian))?;
    let mut text = &tidied[..];
    strip_marks(&mut text);
    let says_en_passant = EN_PASSANT_MARKS.iter().any(|mark| strip(&mut text, mark));
    strip_marks(&mut text);
    if let Some(side) = castling(text) {
        return (!says_en_passant).then_some(MoveText::Castling(side));
    }
    let promotion = strip_promotion(&mut text, man);
    // Older Polish books put the colon last.
    let mut says_capture = strip(&mut text, b":");
    let [ref head @ .., letter, digit] = *text else {
        return None;
    };
    let to = uci::square(letter, digit)?;
    if let [ref dropped @ .., b'@'] = *head {
        let kind = match *dropped {
            [] => Kind::Pawn,
            [letter] => man(letter)?,
            _ => return None,
        };
        let says_more = says_capture || says_en_passant || promotion.is_some();
        return (!says_more).then_some(MoveText::Drop(kind, to));
    }
    let mut origin = head;
    if strip(&mut origin, b"x") || strip(&mut origin, b":") {
        says_capture = true;
    } else {
        strip(&mut origin, b"-");
    }
    if origin.is_empty() && !head.is_empty() {
        return None;
    }

    let has_lower_case =
        letter.is_ascii_lowercase() || promotion.is_some_and(|letter| letter.is_ascii_lowercase());
    let kind = match *origin {
        [] | [b'a'..=b'h', ..] => None,
        [b'A'..=b'H', b'1'..=b'8'] if !has_lower_case => None,
        [first, ref rest @ ..] if man(first).is_some() => {
            origin = rest;
            man(first)
        }
        [b'E', ..] => None,
        // Beside lower case these are other languages' pieces, such as the German queen in `Dxe5`.
        [b'A'..=b'H', ref rest @ ..]
            if !letter.is_ascii_lowercase() || (letters.is_none() && !rest.is_empty()) =>
        {
            None
        }
        _ => return None,
    };
    let file_of = |letter: u8| File::from_char(letter.to_ascii_lowercase().into());
    let (mut file, rank) = match *origin {
        [] => (None, None),
        [digit @ b'1'..=b'8'] => (None, Rank::from_char(digit.into())),
        [letter] => (Some(file_of(letter)?), None),
        [letter, digit] => (Some(file_of(letter)?), Some(Rank::from_char(digit.into())?)),
        _ => return None,
    };
    let is_whole_origin = file.is_some() && rank.is_some();
    let kind = kind.or((!is_whole_origin).then_some(Kind::Pawn));
    if kind == Some(Kind::Pawn) && !is_whole_origin {
        // `bb5` is far more likely a bishop's move in the wrong case than a pawn's.
        if rank.is_some() || file == Some(to.file()) {
            return None;
        }
        if file.is_none() && !says_capture {
            file = Some(to.file());
        }
    }
    Some(MoveText::Man(ManMove {
        kind,
        file,
        rank,
        to,
        promotion: promotion.and_then(man),
        says_capture,
        says_en_passant,
        may_be_knight: letters.is_none() && matches!(head, [b'P' | b'p', ..]),
    }))
}

/// One byte for each symbol that matters.
fn tidy(text: &[u8], is_russian: bool) -> Option<SmallVec<[u8; MAX_LENGTH]>> {
    if text.len() > MAX_LENGTH {
        return None;
    }
    let mut tidied = SmallVec::new();
    let mut symbols = str::from_utf8(text).ok()?.chars().peekable();
    let is_kings_tail = |next: &char| matches!(next, 'р' | 'Р' | 'p' | 'P');
    while let Some(symbol) = symbols.next() {
        tidied.push(match symbol {
            'К' | 'к' | 'K' | 'k' if is_russian && symbols.next_if(is_kings_tail).is_some() => {
                FIGURINE + Kind::King as u8
            }
            'А'..='я' if is_russian => cyrillic(symbol)?,
            '!'..='~' => symbol as u8,
            // Unicode runs from king to pawn, White's and then Black's.
            '♔'..='♟' => FIGURINE + 5 - (symbol as u32 - '♔' as u32) as u8 % 6,
            '×' | '✕' => b'x',
            '†' | '‡' | '‼' | '⁇' | '⁈' | '⁉' => b'+',
            // These choose between a figurine's text and emoji forms.
            '\u{fe0e}' | '\u{fe0f}' => continue,
            _ if is_dash(symbol) => b'-',
            _ if is_space(symbol) => continue,
            _ => return None,
        });
    }
    Some(tidied)
}

/// A Russian man, or the Latin letter that a Cyrillic one looks like.
fn cyrillic(symbol: char) -> Option<u8> {
    Some(match symbol {
        'П' | 'п' => FIGURINE + Kind::Pawn as u8,
        'К' | 'к' => FIGURINE + Kind::Knight as u8,
        'С' => FIGURINE + Kind::Bishop as u8,
        'Л' | 'л' => FIGURINE + Kind::Rook as u8,
        'Ф' | 'ф' => FIGURINE + Kind::Queen as u8,
        'а' => b'a',
        'с' => b'c',
        'е' => b'e',
        'Х' | 'х' => b'x',
        'О' | 'о' => b'O',
        _ => return None,
    })
}

/// Takes `suffix`, in either letter case, off the end of `text` if it is there.
#[inline(always)]
fn strip(text: &mut &[u8], suffix: &[u8]) -> bool {
    let (rest, end) = text.split_at(text.len().saturating_sub(suffix.len()));
    let is_there = end.eq_ignore_ascii_case(suffix);
    if is_there {
        *text = rest;
    }
    is_there
}

/// Takes off the marks of check, mate and quality. A final `X` is the Polish mate.
fn strip_marks(text: &mut &[u8]) {
    while let [rest @ .., b'+' | b'#' | b'!' | b'?' | b'X' | b'x'] = *text {
        *text = rest;
    }
}

/// Takes off `Q`, `=Q`, `/Q` or `(Q)`, and returns the letter.
fn strip_promotion(text: &mut &[u8], man: impl Fn(u8) -> Option<Kind>) -> Option<u8> {
    let ([rest @ .., b'(', letter, b')'] | [rest @ .., b'=' | b'/', letter] | [rest @ .., letter]) =
        *text
    else {
        return None;
    };
    man(*letter)?;
    *text = rest;
    Some(*letter)
}

fn castling(text: &[u8]) -> Option<CastlingSide> {
    let (side, rings) = match *text {
        [a, b'-', b] | [a, b] => (CastlingSide::Kingside, [a, b, b]),
        [a, b'-', b, b'-', c] | [a, b, c] => (CastlingSide::Queenside, [a, b, c]),
        _ => return None,
    };
    let is_ring = |ring: &u8| b"Oo0".contains(ring);
    rings.iter().all(is_ring).then_some(side)
}
