//! Reading the tags of a game, and what they say of its start.

use alloc::string::String;
use std::io::Read;

use super::{Error, ErrorKind, Lexeme, Phase, Rules, Scanner};
use crate::{
    Player,
    pgn::{
        lexer::{any_start_tag, ends_in_result},
        source::Place,
    },
};

impl<R: Read, G: Rules> Scanner<R, G> {
    /// Reads all the tags, even after a bad one, lest the rest pass for a game of their own.
    pub(super) fn read_tags(&mut self) -> Result<(), Error<G>> {
        let (mut failure, mut is_apart) = (None, false);
        loop {
            let is_plain = self.lexer.quick_tag(&mut self.tags);
            match if is_plain { Ok(()) } else { self.read_tag() } {
                Ok(()) if self.belongs_to_next_game(is_apart) => {
                    self.tags.pop();
                    self.lexer.source.take(0);
                    break;
                }
                Ok(()) => self.note_tag(is_plain)?,
                Err(fault) => {
                    let error = failure.take().unwrap_or_else(|| self.error(fault));
                    // The line of a bad tag may have held the whole game.
                    if ends_in_result(self.lexer.source.token()) {
                        self.phase = Phase::Between;
                        return Err(error);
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

    fn read_tag(&mut self) -> Result<(), ErrorKind<G>> {
        let (name, value) = self.lexer.tag()?;
        self.tags.push(&name, &value).map_err(ErrorKind::Limit)
    }

    /// A game may have tags and nothing else. The next then shows by repeating one of them.
    fn belongs_to_next_game(&self, is_apart: bool) -> bool {
        (is_apart || self.tags.last_name() == b"Event") && self.tags.last_is_repeated()
    }

    /// Keeps the place of the tag just read, if an error may yet be about it.
    #[inline]
    fn note_tag(&mut self, is_plain: bool) -> Result<(), Error<G>> {
        let source = &mut self.lexer.source;
        if let Some(name) = any_start_tag(self.tags.last_name()) {
            self.tag_places.push((name, source.place()));
        }
        if !is_plain && str::from_utf8(source.token()).is_err() {
            if self.settings.is_lenient {
                let text = String::from_utf8_lossy(source.token()).into_owned();
                return self.report_undecoded(&text, None);
            }
            self.tags.mark_last_undecoded(source.place());
        }
        Ok(())
    }

    /// If another tag follows, whether a blank line or a comment comes first.
    fn find_tag(&mut self) -> Result<Option<bool>, Error<G>> {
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
    pub(crate) fn start(&mut self) -> Result<(G, G::Position), Error<G>> {
        let start = G::read_start(&self.lexer.options, &self.tags);
        self.check_decoded()?;
        let (rules, start) = start.map_err(|(name, kind)| {
            let noted = self.tag_places.iter().rfind(|(other, _)| *other == name);
            let place = noted.map_or(Place::TOP, |(_, place)| *place);
            let value = self.tags.get_any_case(name).unwrap_or_default();
            self.give_up(Error::new(kind, self.game, place, value))
        })?;
        self.lexer.rules = Some(rules.clone());
        let earlier_moves = u64::from(G::move_number(&start)).saturating_sub(1);
        self.earlier_plies = 2 * earlier_moves + u64::from(rules.turn(&start) == Player::Second);
        Ok((rules, start))
    }
}
