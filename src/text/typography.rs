//! What editors, web pages and chat programs make of spaces and hyphens.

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
