//! Where games begin and end, and how their variations nest. No move is played here.

use alloc::{collections::VecDeque, string::String};
use std::io::Read;

use super::{
    Comment, Encoding, Error, ErrorKind, GameResult, Limit, MoveText, Nag, Tags, Token,
    lexer::{Fault, Lexeme, Lexer, Quick},
    source::Place,
};
use crate::chess::Position;

/// A [`Token`] that borrows nothing.
#[derive(Clone, Copy)]
pub(super) enum Item {
    Move(MoveText),
    Null,
    Nag(Nag),
    /// A comment that is the source's token.
    Comment,
    /// A comment that was read before it was known to belong to this game.
    HeldComment,
    Open,
    Close,
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Between,
    /// Held comments come next.
    Opening,
    Moves,
    /// The result has been read, and a comment may follow it on its line.
    Closing,
    /// An error was reported, and the rest of the game is still to be skipped.
    Failed,
    Finished,
}

pub(super) struct Scanner<R> {
    pub(super) lexer: Lexer<R>,
    pub(super) phase: Phase,
    pub(super) game: u64,
    pub(super) tags: Tags,
    /// The result after the moves, once it has been read.
    pub(super) marker: Option<GameResult>,
    pub(super) last_game_had_marker: bool,
    pub(super) fen_place: Place,
    pub(super) variant_place: Place,
    pub(super) held: VecDeque<String>,
    pub(super) held_bytes: usize,
    pub(super) depth: usize,
    pub(super) standard: Position,
    released: String,
}

impl<R> Scanner<R> {
    pub(super) fn result(&self) -> GameResult {
        self.tags.result(self.marker.unwrap_or_default())
    }

    #[inline(always)]
    pub(super) fn token(&self, item: Item) -> Option<Token<'_>> {
        Some(match item {
            Item::Move(text) => Token::Move(text),
            Item::Null => Token::Null,
            Item::Nag(nag) => Token::Nag(nag),
            Item::Comment | Item::HeldComment => Token::Comment(self.comment(item)),
            Item::Open => Token::StartVariation,
            Item::Close => Token::EndVariation,
            Item::End => return None,
        })
    }

    #[inline(always)]
    pub(super) fn comment(&self, item: Item) -> Comment<'_> {
        let source = &self.lexer.source;
        match (item, source.token()) {
            (Item::HeldComment, _) => Comment::decoded(&self.released),
            (_, [b'{', text @ .., _] | [b';', text @ ..] | text) => {
                Comment::new(text, source.charset())
            }
        }
    }

    /// An error at the current token.
    #[cold]
    pub(super) fn error(&mut self, kind: ErrorKind) -> Error {
        let source = &mut self.lexer.source;
        let place = source.place();
        let token = match kind {
            ErrorKind::Binary => &[],
            _ => &source.token()[..source.token().len().min(512)],
        };
        Error::new(kind, self.game, place, &source.charset().decode(token))
    }

    /// Gives up the game at the current token.
    #[cold]
    pub(super) fn fail(&mut self, kind: ErrorKind) -> Error {
        if matches!(self.phase, Phase::Opening | Phase::Moves) {
            self.phase = Phase::Failed;
        } else if self.phase == Phase::Closing {
            self.phase = Phase::Between;
        }
        self.error(kind)
    }

    /// Reports a failed read. It comes before the token that was being read, which may be cut.
    #[inline]
    pub(super) fn check_input(&mut self) -> Result<(), Error> {
        let Some(kind) = self.lexer.source.failure.take() else {
            return Ok(());
        };
        self.phase = Phase::Finished;
        let place = self.lexer.source.place();
        Err(Error::new(kind, self.game, place, "").fatal())
    }
}

impl<R: Read> Scanner<R> {
    pub(super) fn new(inner: R, encoding: Option<Encoding>) -> Self {
        let top = Place { line: 1, column: 1 };
        Self {
            lexer: Lexer::new(inner, encoding),
            phase: Phase::Between,
            game: 0,
            tags: Tags::default(),
            marker: None,
            last_game_had_marker: false,
            fen_place: top,
            variant_place: top,
            held: VecDeque::new(),
            held_bytes: 0,
            depth: 0,
            standard: Position::start(),
            released: String::new(),
        }
    }

    /// The next part of the movetext. After its end or an error, that is always `End`.
    ///
    /// Comments that are not wanted may be left out.
    #[inline(always)]
    pub(super) fn step(&mut self, wants_comments: bool) -> Result<Item, Error> {
        let quick = match self.phase {
            Phase::Moves => self.lexer.quick(wants_comments),
            _ => Quick::Other,
        };
        // One `Ok` for all keeps the item in registers; early returns pass it through memory.
        Ok(match quick {
            Quick::Move(text) => Item::Move(text),
            Quick::Comment => Item::Comment,
            Quick::Nag(nag) => Item::Nag(nag),
            Quick::Open => self.open().map(|()| Item::Open)?,
            Quick::Close => self.close().map(|()| Item::Close)?,
            Quick::Other => self.general_step(false)?,
        })
    }

    /// When `is_skipping`, words that mean nothing are passed over.
    #[inline(never)]
    fn general_step(&mut self, is_skipping: bool) -> Result<Item, Error> {
        let item = match self.phase {
            Phase::Opening => match self.held.pop_front() {
                Some(comment) => {
                    self.released = comment;
                    Ok(Item::HeldComment)
                }
                None => {
                    self.phase = Phase::Moves;
                    self.in_movetext(is_skipping)
                }
            },
            Phase::Moves => self.in_movetext(is_skipping),
            Phase::Closing => self.after_result(),
            Phase::Between | Phase::Failed | Phase::Finished => Ok(Item::End),
        };
        self.check_input()?;
        item
    }

    fn in_movetext(&mut self, is_skipping: bool) -> Result<Item, Error> {
        loop {
            self.lexer.skip_blanks();
            return match self.lexer.lex() {
                Lexeme::Number | Lexeme::Filler => continue,
                Lexeme::Fault(Fault::Unreadable) if is_skipping => continue,
                Lexeme::Move(text) => Ok(Item::Move(text)),
                Lexeme::Null => Ok(Item::Null),
                Lexeme::Nag(nag) => Ok(Item::Nag(nag)),
                Lexeme::Comment => Ok(Item::Comment),
                Lexeme::Open => self.open().map(|()| Item::Open),
                Lexeme::Close => self.close().map(|()| Item::Close),
                Lexeme::Result(_) if self.depth > 0 => self.result_in_variation(),
                Lexeme::Result(result) => {
                    self.marker = Some(result);
                    self.phase = Phase::Closing;
                    self.after_result()
                }
                Lexeme::Tag | Lexeme::End if self.depth > 0 => {
                    Err(self.unclosed_variation(Phase::Between))
                }
                Lexeme::End if self.seems_cut() => Err(self.fail(ErrorKind::Truncated)),
                Lexeme::Tag | Lexeme::End => {
                    self.phase = Phase::Between;
                    Ok(Item::End)
                }
                Lexeme::Fault(fault) => Err(self.fail(fault.kind())),
            };
        }
    }

    #[inline(never)]
    fn open(&mut self) -> Result<(), Error> {
        if self.depth == 0 {
            self.lexer.source.mark();
        }
        self.depth += 1;
        match Limit::Depth.check(self.depth) {
            Ok(()) => Ok(()),
            Err(limit) => Err(self.fail(ErrorKind::Limit(limit))),
        }
    }

    #[inline(never)]
    fn close(&mut self) -> Result<(), Error> {
        match self.depth.checked_sub(1) {
            Some(depth) => self.depth = depth,
            None => return Err(self.fail(ErrorKind::UnopenedVariation)),
        }
        Ok(())
    }

    /// Annotators end a quoted game with its result, which is kept as a comment. If no `)` can
    /// follow, it is this game's own.
    fn result_in_variation(&mut self) -> Result<Item, Error> {
        match self.lexer.peek(true) {
            Some(b')' | b'(' | b'{' | b';' | b'$') => Ok(Item::Comment),
            _ if self.closes_failed_game() => Err(self.unclosed_variation(Phase::Between)),
            _ => Err(self.unclosed_variation(Phase::Failed)),
        }
    }

    fn unclosed_variation(&mut self, next: Phase) -> Error {
        self.phase = next;
        let kind = ErrorKind::UnclosedVariation;
        Error::new(kind, self.game, self.lexer.source.marked_place(), "(")
    }

    fn after_result(&mut self) -> Result<Item, Error> {
        if !matches!(self.lexer.peek(false), Some(b'{' | b';')) {
            self.phase = Phase::Between;
            return Ok(Item::End);
        }
        self.lexer.skip_blanks();
        match self.lexer.lex() {
            Lexeme::Fault(fault) => {
                self.phase = Phase::Moves;
                Err(self.fail(fault.kind()))
            }
            _ => Ok(Item::Comment),
        }
    }

    /// Whether a game that reaches the end of the input without a result was meant to have one.
    fn seems_cut(&self) -> bool {
        let stops_mid_line = !matches!(self.lexer.source.byte_before(), b'\n' | b'\r');
        if self.last_game_had_marker {
            !self.tags.is_empty() && (stops_mid_line || self.result() != GameResult::Unknown)
        } else {
            stops_mid_line && self.tags.get("Result").is_some()
        }
    }

    /// Skips variations, unread, until only `depth` of them are open.
    pub(super) fn skip_to_depth(&mut self, depth: usize) -> Result<(), Error> {
        while self.depth > depth && self.phase == Phase::Moves {
            self.lexer.skip_plain_words();
            match self.lexer.quick(false) {
                Quick::Open => self.open()?,
                Quick::Close => self.close()?,
                Quick::Other => _ = self.general_step(true)?,
                Quick::Move(_) | Quick::Nag(_) | Quick::Comment => {}
            }
        }
        Ok(())
    }

    /// Whether the result just read ends a game that is not understood. In the middle of a line
    /// it may be part of a remark, and the next tag is the safer sign.
    fn closes_failed_game(&mut self) -> bool {
        self.tags.is_empty() || self.lexer.ends_line()
    }

    /// Skips what is left of the game, whatever is wrong with it.
    pub(super) fn skip_game(&mut self) {
        // Up to its first fault a game is followed as in reading, so it ends in the same place.
        while matches!(self.phase, Phase::Opening | Phase::Moves) {
            match self.lexer.quick(false) {
                Quick::Open => _ = self.open(),
                Quick::Close => _ = self.close(),
                Quick::Other => _ = self.in_movetext(false),
                Quick::Move(_) | Quick::Nag(_) | Quick::Comment => {}
            }
        }
        while self.phase == Phase::Failed {
            while !matches!(self.lexer.quick(false), Quick::Other) {}
            self.lexer.skip_blanks();
            match self.lexer.lex() {
                Lexeme::Tag | Lexeme::End => self.phase = Phase::Between,
                Lexeme::Result(result)
                    if self.lexer.peek(false) != Some(b')') && self.closes_failed_game() =>
                {
                    self.marker = Some(result);
                    self.phase = Phase::Closing;
                }
                _ => {}
            }
        }
        while self.phase == Phase::Closing && self.after_result().is_ok() {}
    }
}

impl Fault {
    pub(super) fn kind(self) -> ErrorKind {
        match self {
            Self::Unreadable => ErrorKind::Unreadable,
            Self::Binary => ErrorKind::Binary,
            Self::BadTag => ErrorKind::BadTag,
            Self::UnclosedComment => ErrorKind::UnclosedComment,
            Self::Limit(limit) => ErrorKind::Limit(limit),
        }
    }
}
