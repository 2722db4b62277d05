//! Where games begin and end, and how their variations nest. No move is played here.

mod ending;
mod header;
mod repair;
mod skip;
mod split;
mod tags;

use alloc::{collections::VecDeque, string::String, vec::Vec};
use std::io::Read;

use super::{
    Comment, Details, Dialect, Fault, GameResult, Input, Limit, Nag, Tags,
    lexer::{Lexeme, Lexer, Quick},
    source::{Place, Source},
};

pub(super) use repair::Repair;

/// One part of the movetext.
pub(crate) enum Item<T> {
    Move(T),
    Null,
    Nag(Nag),
    /// Its text is [`Scanner::comment`].
    Comment,
    Open,
    Close,
    /// The input ends and the result is missing: see [`Scanner::confirm_end`].
    Cut {
        is_marked_mate: bool,
    },
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Between,
    /// Comments come next that were read before they were known to belong to this game.
    Opening,
    Moves,
    /// In the moves, after a repair that the next move number must confirm.
    Doubting,
    /// The result has been read, and a comment may follow it on its line.
    Closing,
    /// An error was reported, and the rest of the game is still to be skipped.
    Failed,
    Finished,
}

/// How much of the movetext a caller looks at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    All,
    Moves,
    Brackets,
}

pub(super) type Step<D> = Result<Item<<D as Dialect>::Text>, <D as Dialect>::Error>;

pub(crate) struct Scanner<R, D: Dialect> {
    lexer: Lexer<R, D>,
    phase: Phase,
    pub(crate) game: u64,
    /// Where the game starts in the file.
    pub(crate) offset: u64,
    pub(crate) tags: Tags,
    pub(crate) depth: usize,
    /// How many moves of the main line have been read, and how many its start says came before.
    plies: u64,
    earlier_plies: u64,
    /// The result after the moves, once it has been read.
    marker: Option<GameResult>,
    /// Whether that was `0-0`.
    pub(super) is_forfeit: bool,
    last_game_had_marker: bool,
    fen_place: Place,
    variant_place: Place,
    held: VecDeque<String>,
    held_bytes: usize,
    released: String,
    pub(crate) is_lenient: bool,
    repairs: Vec<Details<D::Kind>>,
    /// The repair that is in doubt.
    doubted: usize,
    /// Whether game 1 is the first of the file, which has not been split before it.
    starts_file: bool,
    /// The offset from which games belong to another part of the file.
    end: u64,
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

    pub(crate) fn take_repairs(&mut self) -> Vec<D::Error> {
        // A repair that is still in doubt stays, since it may yet become the game's error.
        let settled = if self.phase == Phase::Doubting {
            self.doubted
        } else {
            self.repairs.len()
        };
        self.doubted = 0;
        self.repairs.drain(..settled).map(Into::into).collect()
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
    fn error(&mut self, kind: impl Into<D::Kind>) -> Details<D::Kind> {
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
        if matches!(self.phase, Phase::Opening | Phase::Moves | Phase::Doubting) {
            self.phase = Phase::Failed;
        } else if self.phase == Phase::Closing {
            self.phase = Phase::Between;
        }
        self.error(kind).into()
    }

    /// Reports a failed read. It comes before the token that was being read, which may be cut.
    #[inline]
    fn check_input(&mut self) -> Result<(), D::Error> {
        let Some(kind) = self.lexer.source.failure.take() else {
            return Ok(());
        };
        self.phase = Phase::Finished;
        let place = self.lexer.source.place();
        Err(Details::new(kind, self.game, place, "").fatal().into())
    }
}

impl<R: Read, D: Dialect> Scanner<R, D> {
    pub(crate) fn new(input: Input<R>, dialect: D) -> Self {
        Self::of_source(Source::new(input), dialect)
    }

    fn of_source(source: Source<R>, dialect: D) -> Self {
        Self {
            lexer: Lexer::new(source, dialect),
            phase: Phase::Between,
            game: 0,
            offset: 0,
            tags: Tags::default(),
            depth: 0,
            plies: 0,
            earlier_plies: 0,
            marker: None,
            is_forfeit: false,
            last_game_had_marker: false,
            fen_place: Place::TOP,
            variant_place: Place::TOP,
            held: VecDeque::new(),
            held_bytes: 0,
            released: String::new(),
            is_lenient: false,
            repairs: Vec::new(),
            doubted: 0,
            starts_file: true,
            end: u64::MAX,
        }
    }

    pub(crate) fn set_dialect(&mut self, dialect: D) {
        self.lexer.set_dialect(dialect);
    }

    /// The next part of the movetext. After its end or an error, that is always `End`.
    #[inline(always)]
    pub(crate) fn step(&mut self) -> Step<D> {
        self.step_as(Wanted::All)
    }

    /// The same, but comments may be left out.
    #[inline(always)]
    pub(crate) fn step_past_comments(&mut self) -> Step<D> {
        self.step_as(Wanted::Moves)
    }

    #[inline(always)]
    fn step_as(&mut self, wanted: Wanted) -> Step<D> {
        let is_skipping = wanted == Wanted::Brackets;
        let quick = match self.phase {
            Phase::Moves => self.lexer.quick(wanted == Wanted::All, self.plies > 0),
            _ => Quick::Other,
        };
        // One `Ok` for all keeps the item in registers; early returns pass it through memory.
        Ok(match quick {
            Quick::Move(text) => self.ply(Item::Move(text)),
            Quick::Comment => Item::Comment,
            Quick::Nag(nag) => Item::Nag(nag),
            Quick::Open => self.open().map(|()| Item::Open)?,
            Quick::Close if self.depth > 0 => self.close(),
            Quick::Close => {
                self.lexer.source.take(0);
                self.general_step(is_skipping)?
            }
            Quick::Other => self.general_step(is_skipping)?,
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
            Phase::Moves | Phase::Doubting => self.in_movetext(is_skipping),
            Phase::Closing => self.after_result(),
            Phase::Between | Phase::Failed | Phase::Finished => Ok(Item::End),
        };
        self.check_input()?;
        item
    }

    fn in_movetext(&mut self, is_skipping: bool) -> Step<D> {
        let last = self.last_token();
        let mut is_numbered = false;
        loop {
            let breaks = self.lexer.skip_blanks();
            let lexeme = self.lexer.lex();
            if self.takes_forfeit(&lexeme, is_numbered) {
                return self.close_game(GameResult::Unknown);
            }
            return match lexeme {
                Lexeme::Number(number) if self.starts_next_game(number, breaks, last) => {
                    Ok(self.end_game())
                }
                // Two numbers in a row are the moves of some other game.
                Lexeme::Number(number) if is_numbered && number.dots == 0 && !is_skipping => {
                    self.mend_prose(Fault::Unreadable)
                }
                Lexeme::Number(number) => {
                    is_numbered |= number.value.is_some();
                    self.settle_doubt(number)?;
                    continue;
                }
                Lexeme::Filler => continue,
                Lexeme::Fault(Fault::Unreadable) if is_skipping => continue,
                Lexeme::Move(text) => Ok(self.ply(Item::Move(text))),
                Lexeme::Null => Ok(self.ply(Item::Null)),
                Lexeme::Nag(nag) => Ok(Item::Nag(nag)),
                Lexeme::Comment => Ok(self.mend_nested_comment()),
                Lexeme::Open => self.open().map(|()| Item::Open),
                Lexeme::Close if self.depth > 0 => Ok(self.close()),
                Lexeme::Close | Lexeme::Fault(Fault::Unreadable) if self.drops_stray() => continue,
                Lexeme::Close => Err(self.fail(Fault::UnopenedVariation)),
                Lexeme::Result(_) if self.depth > 0 => self.result_in_variation(),
                Lexeme::Result(result) => self.close_game(result),
                Lexeme::Tag | Lexeme::End if self.depth > 0 => {
                    Err(self.unclosed_variation(Phase::Between))
                }
                Lexeme::Tag => Ok(self.end_game()),
                Lexeme::End => Ok(self.end_input(last)),
                Lexeme::Fault(Fault::Unreadable) => self.mend_prose(Fault::Unreadable),
                Lexeme::Fault(fault) => Err(self.fail(fault)),
            };
        }
    }

    #[inline(always)]
    fn ply(&mut self, item: Item<D::Text>) -> Item<D::Text> {
        self.plies += u64::from(self.depth == 0);
        item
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

    #[inline(always)]
    fn close(&mut self) -> Item<D::Text> {
        self.depth -= 1;
        Item::Close
    }

    /// Annotators end a quoted game with its result, which is kept as a comment. If no `)` can
    /// follow, it is this game's own.
    fn result_in_variation(&mut self) -> Step<D> {
        match self.lexer.peek(true) {
            Some(b')' | b'(' | b'{' | b';' | b'$') => Ok(Item::Comment),
            _ if self.closes_failed_game() => Err(self.unclosed_variation(Phase::Between)),
            _ if self.keeps_rest_of_variation(Fault::Unreadable).is_ok() => Ok(Item::Comment),
            _ => Err(self.unclosed_variation(Phase::Failed)),
        }
    }

    fn unclosed_variation(&mut self, next: Phase) -> D::Error {
        self.phase = next;
        let kind = Fault::UnclosedVariation;
        Details::new(kind, self.game, self.lexer.source.marked_place(), "(").into()
    }
}
