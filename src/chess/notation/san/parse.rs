//! From the bytes of a move to what they say.

use smallvec::SmallVec;

use super::{ManMove, MoveText};
use crate::{
    chess::{CastlingSide, File, Kind, Rank, Square, notation::uci},
    text::typography::{is_dash, is_space},
};

const MAX_LENGTH: usize = 64;

/// A figurine is tidied to this byte plus its kind's index, so that it is never taken for a file.
const FIGURINE: u8 = 0x80;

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

/// The man that a capital letter names, in English or Polish. The two alphabets share only `K`.
static MEN: [Option<Kind>; 256] = {
    let mut table = [None; 256];
    let mut index = 0;
    while index < 6 {
        let kind = Kind::ALL[index];
        table[kind.to_char() as usize] = Some(kind);
        table[super::write::POLISH_LETTERS[index] as usize] = Some(kind);
        table[FIGURINE as usize + index] = Some(kind);
        index += 1;
    }
    table
};

impl MoveText {
    /// What a text in UTF-8 says, if it is a move.
    #[inline(always)]
    pub(crate) fn parse(text: &[u8]) -> Option<Self> {
        common(text).or_else(|| general(text))
    }
}

/// The shapes of nearly all SAN: `e4`, `Nf3`, `Nxf3`, `exd5`, `Nbd2` and `O-O`; and UCI's `g1f3`.
#[inline(always)]
fn common(text: &[u8]) -> Option<MoveText> {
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
        MEN[usize::from(letter)].filter(|&kind| kind != Kind::Pawn && letter < FIGURINE)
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
    }))
}

/// Any form at all. The target is the one part that every move has, so it reads from the end.
#[inline(never)]
fn general(text: &[u8]) -> Option<MoveText> {
    let tidied = tidy(text)?;
    let mut text = &tidied[..];
    strip_marks(&mut text);
    let says_en_passant = EN_PASSANT_MARKS.iter().any(|mark| strip(&mut text, mark));
    strip_marks(&mut text);
    if let Some(side) = castling(text) {
        return (!says_en_passant).then_some(MoveText::Castling(side));
    }
    let promotion = strip_promotion(&mut text);
    // Older Polish books put the colon last.
    let mut says_capture = strip(&mut text, b":");
    let [ref head @ .., letter, digit] = *text else {
        return None;
    };
    let to = uci::square(letter, digit)?;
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
        // Beside lower case these are other languages' pieces, such as the German queen in `Dxe5`.
        [b'A' | b'C' | b'D' | b'F'] if letter.is_ascii_lowercase() => return None,
        [b'A' | b'C'..=b'F', ..] => None,
        [b'B' | b'G' | b'H', b'1'..=b'8'] if !has_lower_case => None,
        [first, ref rest @ ..] => {
            origin = rest;
            Some(any_case_man(first)?)
        }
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
        promotion: promotion.and_then(any_case_man),
        says_capture,
        says_en_passant,
    }))
}

/// One byte for each symbol that matters.
fn tidy(text: &[u8]) -> Option<SmallVec<[u8; MAX_LENGTH]>> {
    if text.len() > MAX_LENGTH {
        return None;
    }
    let mut tidied = SmallVec::new();
    for symbol in str::from_utf8(text).ok()?.chars() {
        tidied.push(match symbol {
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

fn any_case_man(letter: u8) -> Option<Kind> {
    MEN[usize::from(letter.to_ascii_uppercase())]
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
fn strip_promotion(text: &mut &[u8]) -> Option<u8> {
    let ([rest @ .., b'(', letter, b')'] | [rest @ .., b'=' | b'/', letter] | [rest @ .., letter]) =
        *text
    else {
        return None;
    };
    any_case_man(*letter)?;
    *text = rest;
    Some(*letter)
}

fn castling(text: &[u8]) -> Option<CastlingSide> {
    let (side, rings) = match *text {
        [a, b'-', b] | [a, b] => (CastlingSide::Kingside, [a, b, b]),
        [a, b'-', b, b'-', c] | [a, b, c] => (CastlingSide::Queenside, [a, b, c]),
        _ => return None,
    };
    rings
        .iter()
        .all(|ring| b"Oo0".contains(ring))
        .then_some(side)
}

#[cfg(test)]
mod tests {
    use super::{common, general};

    #[test]
    fn the_short_cut_reads_as_the_general_parser_does() {
        let alphabet = b"abgBGHNPOx-18+\x81";
        let mut shortened = 0;
        for length in 1..=5 {
            for number in 0..alphabet.len().pow(length) {
                let mut text = [0; 5];
                for (place, byte) in (0..).zip(&mut text) {
                    *byte = alphabet[number / alphabet.len().pow(place) % alphabet.len()];
                }
                let text = &text[..length as usize];
                if let Some(quick) = common(text) {
                    assert_eq!(Some(quick), general(text), "{}", text.escape_ascii());
                    shortened += 1;
                }
            }
        }
        assert!(shortened > 200);
    }
}
