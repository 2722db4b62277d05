//! Where games begin and end, and how their variations nest. No move is played here.

use alloc::{collections::VecDeque, string::String};
use std::io::Read;

use super::{
    Charset, Comment, Details, Dialect, Fault, GameResult, Limit, Nag, Tags,
    lexer::{Lexeme, Lexer, Quick},
    source::Place,
};

/// One part of the movetext.
pub(crate) enum Item<T> {
    Move(T),
    Null,
    Nag(Nag),
    /// Its text is [`Scanner::comment`].
    Comment,
    Open,
    Close,
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Between,
    /// Comments come next that were read before they were known to belong to this game.
    Opening,
    Moves,
    /// The result has been read, and a comment may follow it on its line.
    Closing,
    /// An error was reported, and the rest of the game is still to be skipped.
    Failed,
    Finished,
}

pub(super) type Step<D> = Result<Item<<D as Dialect>::Text>, <D as Dialect>::Error>;

pub(crate) struct Scanner<R, D: Dialect> {
    pub(super) lexer: Lexer<R, D>,
    pub(super) phase: Phase,
    pub(crate) game: u64,
    pub(crate) tags: Tags,
    /// The result after the moves, once it has been read.
    pub(super) marker: Option<GameResult>,
    pub(super) last_game_had_marker: bool,
    pub(super) fen_place: Place,
    pub(super) variant_place: Place,
    pub(super) held: VecDeque<String>,
    pub(super) held_bytes: usize,
    pub(crate) depth: usize,
    released: String,
}

impl<R, D: Dialect> Scanner<R, D> {
    pub(crate) fn inner(&self) -> &R {
        self.lexer.source.inner()
    }

    pub(crate) fn into_inner(self) -> R {
        self.lexer.source.into_inner()
    }

    pub(crate) fn result(&self) -> GameResult {
        self.tags.result(self.marker.unwrap_or_default())
    }

    /// The comment that was the last step.
    #[inline(always)]
    pub(crate) fn comment(&self) -> Comment<'_> {
        match self.phase {
            Phase::Opening => Comment::decoded(&self.released),
            _ => self.lexer.comment(),
        }
    }

    /// An error at the current token.
    #[cold]
    pub(super) fn error(&mut self, kind: impl Into<D::Kind>) -> Details<D::Kind> {
        let source = &mut self.lexer.source;
        let place = source.place();
        // Binary data is not shown.
        let token = match source.token() {
            [.., 0..=8 | 14..=31 | 127] => &[],
            token => &token[..token.len().min(512)],
        };
        Details::new(kind, self.game, place, &source.charset().decode(token))
    }

    /// Gives up the game at the current token.
    #[cold]
    pub(crate) fn fail(&mut self, kind: impl Into<D::Kind>) -> D::Error {
        if matches!(self.phase, Phase::Opening | Phase::Moves) {
            self.phase = Phase::Failed;
        } else if self.phase == Phase::Closing {
            self.phase = Phase::Between;
        }
        self.error(kind).into()
    }

    /// Reports a failed read. It comes before the token that was being read, which may be cut.
    #[inline]
    pub(super) fn check_input(&mut self) -> Result<(), D::Error> {
        let Some(kind) = self.lexer.source.failure.take() else {
            return Ok(());
        };
        self.phase = Phase::Finished;
        let place = self.lexer.source.place();
        Err(Details::new(kind, self.game, place, "").fatal().into())
    }
}

impl<R: Read, D: Dialect> Scanner<R, D> {
    pub(crate) fn new(inner: R, charset: Charset, dialect: D) -> Self {
        Self {
            lexer: Lexer::new(inner, charset, dialect),
            phase: Phase::Between,
            game: 0,
            tags: Tags::default(),
            marker: None,
            last_game_had_marker: false,
            fen_place: Place::TOP,
            variant_place: Place::TOP,
            held: VecDeque::new(),
            held_bytes: 0,
            depth: 0,
            released: String::new(),
        }
    }

    /// The next part of the movetext. After its end or an error, that is always `End`.
    ///
    /// Comments that are not wanted may be left out.
    #[inline(always)]
    pub(crate) fn step(&mut self, wants_comments: bool) -> Step<D> {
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
    fn general_step(&mut self, is_skipping: bool) -> Step<D> {
        let item = match self.phase {
            Phase::Opening => match self.held.pop_front() {
                Some(comment) => {
                    self.released = comment;
                    Ok(Item::Comment)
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

    fn in_movetext(&mut self, is_skipping: bool) -> Step<D> {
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
                Lexeme::End if self.seems_cut() => Err(self.fail(Fault::Truncated)),
                Lexeme::Tag | Lexeme::End => {
                    self.phase = Phase::Between;
                    Ok(Item::End)
                }
                Lexeme::Fault(fault) => Err(self.fail(fault)),
            };
        }
    }

    #[inline(never)]
    fn open(&mut self) -> Result<(), D::Error> {
        if self.depth == 0 {
            self.lexer.source.mark();
        }
        self.depth += 1;
        match Limit::Depth.check(self.depth) {
            Ok(()) => Ok(()),
            Err(limit) => Err(self.fail(Fault::Limit(limit))),
        }
    }

    #[inline(never)]
    fn close(&mut self) -> Result<(), D::Error> {
        match self.depth.checked_sub(1) {
            Some(depth) => self.depth = depth,
            None => return Err(self.fail(Fault::UnopenedVariation)),
        }
        Ok(())
    }

    /// Annotators end a quoted game with its result, which is kept as a comment. If no `)` can
    /// follow, it is this game's own.
    fn result_in_variation(&mut self) -> Step<D> {
        match self.lexer.peek(true) {
            Some(b')' | b'(' | b'{' | b';' | b'$') => Ok(Item::Comment),
            _ if self.closes_failed_game() => Err(self.unclosed_variation(Phase::Between)),
            _ => Err(self.unclosed_variation(Phase::Failed)),
        }
    }

    fn unclosed_variation(&mut self, next: Phase) -> D::Error {
        self.phase = next;
        let kind = Fault::UnclosedVariation;
        Details::new(kind, self.game, self.lexer.source.marked_place(), "(").into()
    }

    fn after_result(&mut self) -> Step<D> {
        if !matches!(self.lexer.peek(false), Some(b'{' | b';')) {
            self.phase = Phase::Between;
            return Ok(Item::End);
        }
        self.lexer.skip_blanks();
        match self.lexer.lex() {
            Lexeme::Fault(fault) => {
                self.phase = Phase::Moves;
                Err(self.fail(fault))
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
    pub(crate) fn skip_to_depth(&mut self, depth: usize) -> Result<(), D::Error> {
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
