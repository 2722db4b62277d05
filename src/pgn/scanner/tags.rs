//! Reading the tags of a game, and what they say of its start.

use std::io::Read;

use super::{Details, Dialect, Fault, Lexeme, Phase, Scanner};
use crate::{
    Game, Player,
    pgn::{Rules, dialect::Start, lexer::ends_in_result},
};

impl<R: Read, D: Dialect> Scanner<R, D> {
    /// Reads all the tags, even after a bad one, lest the rest pass for a game of their own.
    pub(super) fn read_tags(&mut self) -> Result<(), D::Error> {
        let (mut failure, mut is_apart) = (None, false);
        loop {
            match self.read_tag() {
                Ok(()) if self.belongs_to_next_game(is_apart) => {
                    self.tags.pop();
                    self.lexer.source.take(0);
                    break;
                }
                Ok(()) => self.note_place(),
                Err(fault) => {
                    let error = failure.take().unwrap_or_else(|| self.error(fault));
                    // The line of a bad tag may have held the whole game.
                    if ends_in_result(self.lexer.source.token()) {
                        self.phase = Phase::Between;
                        return Err(error.into());
                    }
                    failure = Some(error);
                }
            }
            if let [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] = self.lexer.source.rest()
                && let [b'[', b'A'..=b'Z', ..] = next
            {
                let line_break = self.lexer.source.rest().len() - next.len();
                self.lexer.source.advance(line_break, line_break);
                is_apart = false;
                continue;
            }
            match self.find_tag()? {
                Some(has_gap) => is_apart = has_gap,
                None => break,
            }
        }
        failure.map_or(Ok(()), |error| Err(self.give_up(error)))
    }

    fn read_tag(&mut self) -> Result<(), Fault> {
        if self.lexer.quick_tag(&mut self.tags) {
            return Ok(());
        }
        let (name, value) = self.lexer.tag()?;
        self.tags.push(&name, &value).map_err(Fault::Limit)
    }

    /// A game may have tags and nothing else. The next then shows by repeating one of them.
    fn belongs_to_next_game(&self, is_apart: bool) -> bool {
        (is_apart || self.tags.last_name() == b"Event") && self.tags.last_is_repeated()
    }

    fn note_place(&mut self) {
        let name = self.tags.last_name();
        if name.eq_ignore_ascii_case(b"FEN") {
            self.fen_place = self.lexer.source.place();
        } else if name.eq_ignore_ascii_case(b"Variant") || name == b"GameType" {
            self.variant_place = self.lexer.source.place();
        }
    }

    /// If another tag follows, whether a blank line or a comment comes first.
    fn find_tag(&mut self) -> Result<Option<bool>, D::Error> {
        let mut has_gap = false;
        loop {
            has_gap |= self.lexer.skip_blanks() > 1;
            match self.lexer.source.byte(0) {
                Some(b'[') if matches!(self.lexer.source.byte(1), Some(b'A'..=b'Z')) => {
                    return Ok(Some(has_gap));
                }
                Some(b'[' | b'{' | b';') => {}
                _ => return Ok(None),
            }
            match self.lexer.lex() {
                Lexeme::Tag => return Ok(Some(has_gap)),
                Lexeme::Comment => self.hold_comment()?,
                _ => {
                    self.lexer.source.take(0);
                    return Ok(None);
                }
            }
            has_gap = true;
        }
    }

    /// The rules and the position that the tags start the game from.
    pub(crate) fn start(&mut self) -> Result<Start<D>, D::Error> {
        let (rules, start) = self
            .lexer
            .dialect
            .start(&self.tags)
            .map_err(|(name, kind)| {
                let place = if name == "FEN" {
                    self.fen_place
                } else {
                    self.variant_place
                };
                let value = self.tags.get_any_case(name).unwrap_or_default();
                self.give_up(Details::new(kind, self.game, place, value))
            })?;
        let earlier_moves = u64::from(D::Rules::move_number(&start)).saturating_sub(1);
        self.earlier_plies = 2 * earlier_moves + u64::from(rules.turn(&start) == Player::Second);
        Ok((rules, start))
    }
}
