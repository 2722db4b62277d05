//! Finding the next game among titles and remarks, and reading its tags.

use std::io::Read;

use super::{
    Details, Dialect, Fault, GameResult, Limit, Record,
    dialect::Position,
    lexer::Lexeme,
    scanner::{Phase, Scanner},
    source::Place,
    tree::NOTE_COST,
};

const LONGEST_TITLE: usize = 256;

/// What has been seen of the text between two games.
struct Prose<D: Dialect> {
    /// The error for an input that turns out to hold nothing else.
    first_word: Option<Details<D::Kind>>,
    /// The word that made this line prose.
    line: Option<Details<D::Kind>>,
    /// That word, for a line that also holds moves and so may be a mistyped game.
    suspect: Option<Details<D::Kind>>,
    last: Option<Lexeme<D::Text>>,
}

impl<R: Read, D: Dialect> Scanner<R, D> {
    /// Moves on to the movetext of the next game, if there is one.
    pub(crate) fn begin_game(&mut self) -> Result<bool, D::Error> {
        self.skip_game();
        self.check_input()?;
        if self.phase == Phase::Finished {
            return Ok(false);
        }
        self.game += 1;
        self.last_game_had_marker = self.marker.take().is_some();
        self.depth = 0;
        self.tags.clear();
        self.drop_held();
        self.phase = Phase::Opening;
        let found = self.find_game();
        self.check_input()?;
        found
    }

    fn find_game(&mut self) -> Result<bool, D::Error> {
        let mut prose = Prose {
            first_word: None,
            line: None,
            suspect: None,
            last: None,
        };
        loop {
            if self.lexer.skip_blanks() > 0 {
                prose.line = None;
            }
            let lexeme = self.lexer.lex();
            let begins_movetext = match lexeme {
                _ if prose.line.is_some() => false,
                Lexeme::Move(_) => self.game > 1 || !self.starts_title(),
                // A rule of dashes or stars is neither a null move nor a result.
                Lexeme::Null => matches!(prose.last, Some(Lexeme::Number)),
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
                    if let Some(error) = prose.suspect.filter(|_| self.game > 1) {
                        return Err(self.give_up(error));
                    }
                    self.drop_held();
                    return self.read_tags().map(|()| true);
                }
                Lexeme::End => {
                    self.phase = Phase::Finished;
                    let no_game = prose.first_word.filter(|_| self.game == 1);
                    return prose
                        .suspect
                        .or(no_game)
                        .map_or(Ok(false), |error| Err(error.into()));
                }
                Lexeme::Comment if prose.line.is_none() => self.hold_comment()?,
                Lexeme::Comment | Lexeme::Number => {}
                Lexeme::Fault(Fault::Binary) if self.game == 1 => {
                    self.phase = Phase::Finished;
                    return Err(self.error(Fault::Binary).fatal().into());
                }
                Lexeme::Fault(fault) if !matches!(fault, Fault::Unreadable) => {
                    return Err(self.fail(fault));
                }
                _ => self.note_prose(&mut prose, &lexeme),
            }
            if matches!(lexeme, Lexeme::Result(_))
                && self.lexer.ends_line()
                && let Some(error) = prose.suspect
            {
                self.phase = Phase::Between;
                return Err(error.into());
            }
            prose.last = Some(lexeme);
        }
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

    fn note_prose(&mut self, prose: &mut Prose<D>, lexeme: &Lexeme<D::Text>) {
        if prose.first_word.is_none() {
            prose.first_word = Some(self.error(Fault::NoGame).fatal());
        }
        let word = self.lexer.source.token();
        let looks_like_a_move = matches!(
            word,
            [.., b'a'..=b'z', b'0'..=b'9'] | [b'1'..=b'8', _, _, b'1'..=b'8']
        );
        let is_movetext = match (&prose.last, lexeme) {
            (Some(Lexeme::Number | Lexeme::Null | Lexeme::Move(_)), Lexeme::Move(_)) => true,
            (Some(Lexeme::Move(_)), Lexeme::Result(_)) => true,
            (Some(Lexeme::Number), _) => looks_like_a_move,
            _ => false,
        };
        if prose.line.is_none() {
            prose.line = Some(self.error(Fault::Unreadable));
        }
        if prose.suspect.is_none() && is_movetext {
            prose.suspect = prose.line.replace(self.error(Fault::Unreadable));
        }
    }

    fn give_up(&mut self, error: Details<D::Kind>) -> D::Error {
        self.phase = Phase::Failed;
        error.into()
    }

    fn hold_comment(&mut self) -> Result<(), D::Error> {
        let comment = self.lexer.comment().text();
        let (cost, comment) = (comment.len() + NOTE_COST, comment.into_owned());
        self.held_bytes += cost;
        if let Err(limit) = Limit::Notes.check(self.held_bytes) {
            return Err(self.fail(Fault::Limit(limit)));
        }
        self.held.push_back(comment);
        Ok(())
    }

    fn drop_held(&mut self) {
        self.held.clear();
        self.held_bytes = 0;
    }

    /// Reads all the tags, even after a bad one, lest the rest pass for a game of their own.
    fn read_tags(&mut self) -> Result<(), D::Error> {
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
        } else if name.eq_ignore_ascii_case(b"Variant") {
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
    pub(crate) fn start(&mut self) -> Result<(D::Rules, Position<D>), D::Error> {
        self.lexer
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
            })
    }

    /// Reads an input that holds exactly one game.
    pub(crate) fn only_record(mut self) -> Result<Record<D::Rules>, D::Error> {
        if !self.begin_game()? {
            return Err(Details::new(Fault::NoGame, 1, Place::TOP, "")
                .fatal()
                .into());
        }
        let record = self.record()?;
        if self.begin_game()? {
            return Err(self.error(Fault::SecondGame).into());
        }
        Ok(record)
    }
}

fn ends_in_result(line: &[u8]) -> bool {
    let last_word = line.trim_ascii_end().rsplit(u8::is_ascii_whitespace).next();
    let last_word = last_word.and_then(|word| str::from_utf8(word).ok());
    last_word.and_then(GameResult::from_text).is_some()
}
