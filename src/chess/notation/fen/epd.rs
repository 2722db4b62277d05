//! The position of an EPD line.

use super::{
    PositionError, PositionField,
    read::{Fields, counter},
};
use crate::{chess::Setup, text::typography::is_space};

/// The standard allows 4,095 characters, and comments need not be ASCII.
const MAX_LENGTH: usize = 16 * 1024;

impl Setup {
    /// Reads an EPD line as [`Position::from_epd`](crate::chess::Position::from_epd) does, without judging the position.
    ///
    /// # Errors
    ///
    /// The field that is wrong, and why.
    pub fn from_epd(line: &str) -> Result<(Self, &str), PositionError> {
        if line.len() > MAX_LENGTH {
            return Err(PositionError::TooLong { limit: MAX_LENGTH });
        }
        let mut fields = Fields::new(line, Some(';'));
        let mut setup = fields.position(false)?;
        let mut counters = [
            (
                "hmvc",
                PositionField::HalfmoveClock,
                &mut setup.halfmove_clock,
            ),
            ("fmvn", PositionField::MoveNumber, &mut setup.move_number),
        ];
        for (_, field, value) in &mut counters {
            // An opcode starts with a letter.
            if fields
                .rest
                .starts_with(|first: char| !first.is_alphabetic() && first != ';')
            {
                **value = Some(counter(*field, fields.take())?);
            }
        }
        let operations = fields.rest.trim_end_matches(is_space);
        // A second line would pass for operations, and its position be lost.
        if let Some((_, next_line)) = operations.split_once(['\r', '\n']) {
            return Err(PositionError::trailing(
                next_line.trim_start_matches(is_space),
            ));
        }
        for operation in split_operations(operations) {
            let mut words = Fields::new(operation, None);
            let opcode = words.take();
            if let Some((_, field, value)) = counters.iter_mut().find(|(name, ..)| *name == opcode)
            {
                **value = Some(counter(*field, words.rest.trim_end_matches(is_space))?);
            }
        }
        Ok((setup, operations))
    }
}

/// Splits at each semicolon that is not inside a quoted string.
fn split_operations(text: &str) -> impl Iterator<Item = &str> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    text.split(move |symbol| {
        is_quoted ^= symbol == '"' && !is_escaped;
        is_escaped = is_quoted && symbol == '\\' && !is_escaped;
        symbol == ';' && !is_quoted
    })
}
