//! What people and programs put round a text: odd spaces and dashes, move numbers and marks.

/// Any space or line end, and the invisible marks that come along with pasted text.
#[inline]
pub(crate) fn is_space(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(
            symbol,
            // Zero-width spaces and direction marks, the word joiner, the byte-order mark.
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}'
        )
}

/// The hyphen, the typographic dashes and the minus signs.
#[inline]
pub(crate) fn is_dash(symbol: char) -> bool {
    matches!(
        symbol,
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}'
    )
}

/// A typed move without its number, its marks and the spaces around them.
pub(crate) fn bare_move(text: &str) -> &str {
    strip_marks(strip_number(text))
}

/// Takes off `1.`, `1...`, `1…`, `1. ...`, dots alone, or the `1 ` of `1 d4`.
///
/// Other digits stay, since they may be the move: `0-0`, `10-1x23`, `10 x23`.
fn strip_number(text: &str) -> &str {
    let is_dot = |symbol| matches!(symbol, '.' | '…');
    let text = text.trim_start_matches(is_space);
    let after_digits = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let rest = after_digits.trim_start_matches(|symbol| is_space(symbol) || is_dot(symbol));
    let gap = &after_digits[..after_digits.len() - rest.len()];
    let starts_move = |first: char| match first {
        'x' | 'X' => false,
        _ => first.is_alphabetic() || ('♔'..='♟').contains(&first),
    };
    let stands_apart = !gap.is_empty() && !text.starts_with('0') && rest.starts_with(starts_move);
    if gap.contains(is_dot) || stands_apart {
        rest
    } else {
        text
    }
}

/// Takes off marks of quality such as `!?` and `(!)`, and the draw offer `(=)`.
fn strip_marks(mut text: &str) -> &str {
    let is_mark = |symbol| {
        is_space(symbol) || matches!(symbol, '!' | '?' | '‼' | '⁇' | '⁈' | '⁉' | '！' | '？')
    };
    loop {
        text = text.trim_end_matches(is_mark);
        let Some(inside) = text.strip_suffix(')') else {
            return text;
        };
        let opening = inside.trim_end_matches(|symbol| is_mark(symbol) || symbol == '=');
        match opening.strip_suffix('(') {
            Some(before) if opening.len() < inside.len() => text = before,
            _ => return text,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::bare_move;

    #[test]
    fn numbers_and_marks_go() {
        let texts = "1. d4|1.d4|12... d4|1…d4|1. ... d4|1 ... d4|...d4|1 d4|\u{feff}1.\u{a0}d4|\
                     d4!|d4 ?!|d4⁉|d4(=)|d4 ( = )|d4!(=)|d4(=)!\r\n|d4(?)| 1. d4!! (=) ";
        for text in texts.split('|') {
            assert_eq!(bare_move(text), "d4", "{text:?}");
        }
        assert_eq!(bare_move("3. 10-1x23!"), "10-1x23");
        assert_eq!(bare_move("3.5"), "5");
    }

    #[test]
    fn what_may_be_the_move_stays() {
        let texts = "10-1x23|10 x23|10 × 23|1 2|5|0-0|0 0|0 O|2e4|e8(Q)|e4=|e4()|e4=)|exd6 (e.p.)|";
        for text in texts.split('|') {
            assert_eq!(bare_move(text), text);
        }
    }
}
