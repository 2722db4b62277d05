//! Finding the next game among titles and remarks, and reading its tags.

use alloc::string::String;
use std::io::Read;

use super::{Error, ErrorKind, Lexeme, Limit, Phase, ReadBy, Rules, Scanner};
use crate::Player;
use crate::pgn::{
    lexer::{any_start_tag, ends_in_result},
    source::Place,
    tree::NOTE_COST,
};

const LONGEST_TITLE: usize = 256;

/// What has been seen of the text between two games.
struct Prose<G: Rules> {
    /// The error for an input that turns out to hold nothing else.
    first_word: Option<Error<G>>,
    /// The word that made this line prose.
    line: Option<Error<G>>,
    /// That word, for a line that also holds moves and so may be a mistyped game.
    suspect: Option<Error<G>>,
    last: Option<Lexeme<G>>,
}

impl<R: Read, G: Rules> Scanner<R, G> {
    /// Moves on to the movetext of the next game, if there is one.
    pub(crate) fn begin_game(&mut self) -> Result<bool, Error<G>> {
        self.check_decoded()?;
        self.skip_game()?;
        if self.phase == Phase::Finished {
            return Ok(false);
        }
        self.game += 1;
        self.last_game_had_marker = self.marker.take().is_some();
        (self.depth, self.plies, self.earlier_plies) = (0, 0, 0);
        self.lexer.rules = None;
        self.tag_places.clear();
        self.repairs.clear();
        self.tags.clear();
        self.drop_held();
        self.phase = Phase::Opening;
        let found = self.find_game();
        self.check_input()?;
        found
    }

    fn find_game(&mut self) -> Result<bool, Error<G>> {
        let mut prose = Prose {
            first_word: None,
            line: None,
            suspect: None,
            last: None,
        };
        let is_first = self.starts_file && self.game == 1;
        let mut has_begun = false;
        loop {
            if self.lexer.skip_blanks() > 0 {
                prose.line = None;
            }
            let offset = self.lexer.source.offset();
            if offset >= self.end {
                self.phase = Phase::Finished;
                return Ok(false);
            }
            let mut lexeme = self.lexer.lex();
            if matches!(lexeme, Lexeme::Fault(_))
                && prose.line.is_none()
                && self.lexer.is_unquoted_tag()
            {
                self.lexer.source.take(0);
                lexeme = Lexeme::Tag;
            }
            if !has_begun || matches!(lexeme, Lexeme::Tag) {
                self.offset = offset;
            }
            let follows_number =
                matches!(prose.last, Some(Lexeme::Number(last)) if last.value.is_some());
            let begins_movetext = match lexeme {
                _ if prose.line.is_some() => false,
                Lexeme::Move(_) => !is_first || !self.starts_title(),
                // A rule of dashes or stars is neither a null move nor a result.
                Lexeme::Null => matches!(prose.last, Some(Lexeme::Number(_))),
                Lexeme::Result(_) => self.lexer.ends_line() || self.lexer.peek(false) == Some(b'{'),
                _ => false,
            };
            if begins_movetext {
                self.lexer.source.take(0);
                return match prose.suspect {
                    Some(error) => Err(self.give_up(error)),
                    None => Ok(true),
                };
            }
            match lexeme {
                Lexeme::Tag => {
                    // A title may well name an opening by its moves.
                    if let Some(error) = prose.suspect.filter(|_| !is_first) {
                        return Err(self.give_up(error));
                    }
                    self.drop_held();
                    return self.read_tags().map(|()| true);
                }
                Lexeme::End => {
                    self.phase = Phase::Finished;
                    let no_game = prose.first_word.filter(|_| is_first);
                    return prose.suspect.or(no_game).map_or(Ok(false), Err);
                }
                // What stands outside a forum's brackets is talk, even if it names moves.
                Lexeme::ForumTag => {
                    (prose.line, prose.suspect) = (None, None);
                    self.drop_held();
                }
                Lexeme::Comment if prose.line.is_none() => self.hold_comment()?,
                Lexeme::Number(number)
                    if follows_number && number.dots == 0 && prose.line.is_none() =>
                {
                    self.note_prose(&mut prose, &lexeme)
                }
                Lexeme::Comment | Lexeme::Number(_) => {}
                Lexeme::Fault(ErrorKind::Binary) if is_first => {
                    self.phase = Phase::Finished;
                    return Err(self.error(ErrorKind::Binary).fatal());
                }
                Lexeme::Fault(ErrorKind::Binary) if self.is_padding() => {}
                Lexeme::Fault(ErrorKind::Unreadable) => self.note_prose(&mut prose, &lexeme),
                Lexeme::Fault(fault) => return Err(self.fail(fault)),
                _ => self.note_prose(&mut prose, &lexeme),
            }
            if matches!(lexeme, Lexeme::Result(_)) && self.lexer.ends_line() {
                self.drop_held();
                if let Some(error) = prose.suspect {
                    self.phase = Phase::Between;
                    return Err(error);
                }
            }
            // A game without tags begins at the comments and the number before its first move.
            has_begun = prose.line.is_none() && !matches!(lexeme, Lexeme::ForumTag);
            prose.last = Some(lexeme);
        }
    }

    /// Whether the token is a zero that fills a file up, and not half of a character of UTF-16.
    fn is_padding(&mut self) -> bool {
        let source = &mut self.lexer.source;
        let is_utf16 = source.byte(1) > Some(b' ') && source.byte(2) == Some(0);
        source.token() == [0] && !is_utf16
    }

    /// Whether the move just read begins a title, as in `1.e4 openings`: its line goes on in words,
    /// has no result, and stands above tags.
    fn starts_title(&mut self) -> bool {
        let source = &mut self.lexer.source;
        let Ok(end) = source.find(*b"\n\r", 0, LONGEST_TITLE) else {
            return false;
        };
        let line = &source.window()[..end];
        let is_word = |word: &[u8]| {
            word.len() > 4 && !word.iter().any(u8::is_ascii_digit) && word[1].is_ascii_lowercase()
        };
        if line.contains(&b'{')
            || line.contains(&b';')
            || ends_in_result(line)
            || !line.split(u8::is_ascii_whitespace).any(is_word)
        {
            return false;
        }
        let next = source.span(end, end + LONGEST_TITLE, |byte| byte.is_ascii_whitespace());
        source.byte(next) == Some(b'[') && self.lexer.is_tag_at(next)
    }

    fn note_prose(&mut self, prose: &mut Prose<G>, lexeme: &Lexeme<G>) {
        if prose.first_word.is_none() {
            prose.first_word = Some(self.error(ErrorKind::NoGame).fatal());
        }
        let word = self.lexer.source.token();
        let looks_like_a_move = matches!(
            word,
            [.., b'a'..=b'z', b'0'..=b'9'] | [b'1'..=b'8', _, _, b'1'..=b'8']
        );
        let is_movetext = match (&prose.last, lexeme) {
            (Some(Lexeme::Number(_) | Lexeme::Null | Lexeme::Move(_)), Lexeme::Move(_)) => true,
            (Some(Lexeme::Move(_)), Lexeme::Result(_)) => true,
            (Some(Lexeme::Number(last)), Lexeme::Number(_)) => last.dots > 0,
            (Some(Lexeme::Number(_)), _) => looks_like_a_move,
            _ => false,
        };
        if prose.line.is_none() {
            prose.line = Some(self.error(ErrorKind::Unreadable));
        }
        if prose.suspect.is_none() && is_movetext {
            prose.suspect = prose.line.replace(self.error(ErrorKind::Unreadable));
        }
    }

    pub(super) fn hold_comment(&mut self) -> Result<(), Error<G>> {
        let comment = self.lexer.comment().trim_ascii().to_vec();
        self.held_bytes += comment.len() + NOTE_COST;
        if let Err(limit) = Limit::Notes.check(self.held_bytes) {
            return Err(self.fail(ErrorKind::Limit(limit)));
        }
        self.held.push_back((comment, self.lexer.source.place()));
        Ok(())
    }

    fn drop_held(&mut self) {
        self.held.clear();
        self.held_bytes = 0;
    }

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
    pub(crate) fn start<H: ReadBy<G>>(&mut self) -> Result<(H, H::Position), Error<G>> {
        let start = H::read_start(&self.lexer.options, &self.tags);
        self.check_decoded()?;
        let (rules, start) = start.map_err(|(name, kind)| {
            let noted = self.tag_places.iter().rfind(|(other, _)| *other == name);
            let place = noted.map_or(Place::TOP, |(_, place)| *place);
            let value = self.tags.get_any_case(name).unwrap_or_default();
            self.give_up(Error::new(H::for_reader(kind), self.game, place, value))
        })?;
        self.lexer.rules = Some(rules.for_lexer());
        let earlier_moves = u64::from(H::move_number(&start)).saturating_sub(1);
        self.earlier_plies = 2 * earlier_moves + u64::from(rules.turn(&start) == Player::Second);
        Ok((rules, start))
    }
}
