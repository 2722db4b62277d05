//! Where games begin and end, and how their variations nest. No move is played here.

mod ending;
mod header;
mod repair;
mod skip;

use alloc::{borrow::Cow, collections::VecDeque, string::String, vec::Vec};
use std::io::Read;

use super::{
    Comment, Error, ErrorKind, GameResult, Limit, Nag, ReadBy, Rules, Tags,
    input::Failure,
    lexer::{Lexeme, Lexer, Quick},
    source::{Place, Source},
};

/// One part of the movetext.
#[repr(u8)]
pub(crate) enum Item<T> {
    Move(T),
    Null,
    Nag(Nag),
    /// Its text is [`Scanner::comment`].
    Comment,
    Open,
    Close,
    /// The moves are over, and [`Scanner::finish`] is to check the result.
    Finish(Finish),
    End,
}

/// Whether the moves of a game are all there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finish {
    Whole,
    /// The input ends, and the result is missing.
    Cut,
    /// The same, but the last move has a `#`.
    CutAtMate,
}

/// What the caller has asked for, in any game.
#[derive(Clone, Copy, Default)]
pub(super) struct Settings {
    pub(super) is_lenient: bool,
    pub(super) wants_moves_only: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Between,
    /// Comments come next that were read before they were known to belong to this game.
    Opening,
    Moves,
    /// In the moves, after a repair that the next move number must confirm.
    Unconfirmed,
    /// The result has been read, and a comment may follow it.
    Closing,
    /// An error was reported, and the rest of the game is still to be skipped.
    Failed,
    Finished,
}

impl Phase {
    fn is_in_moves(self) -> bool {
        matches!(self, Self::Opening | Self::Moves | Self::Unconfirmed)
    }
}

/// How much of the movetext a caller looks at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    All,
    Moves,
    Brackets,
}

pub(super) type Step<G> = Result<Item<<G as Rules>::Text>, Error<G>>;

pub(crate) struct Scanner<R, G: Rules> {
    pub(super) lexer: Lexer<R, G>,
    pub(super) settings: Settings,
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
    marker: Option<Cow<'static, str>>,
    last_game_had_marker: bool,
    /// Where the tags stand that say where the game starts.
    tag_places: Vec<(&'static str, Place)>,
    held: VecDeque<(Vec<u8>, Place)>,
    held_bytes: usize,
    released: (Vec<u8>, Place),
    repairs: Vec<Error<G>>,
    /// The repair that the next move number must confirm.
    unconfirmed: usize,
    /// Whether game 1 is the first of the file, which has not been split before it.
    starts_file: bool,
    /// The offset from which games belong to another part of the file.
    end: u64,
}

impl<R: Read, G: Rules> Scanner<R, G> {
    pub(crate) fn take_repairs(&mut self) -> Vec<Error<G>> {
        // A repair that is still in doubt stays, since it may yet become the game's error.
        let in_doubt = (self.phase == Phase::Unconfirmed).then_some(self.unconfirmed);
        let settled = in_doubt.unwrap_or(self.repairs.len());
        self.unconfirmed = 0;
        self.repairs.drain(..settled).collect()
    }

    /// The comment that was the last step.
    #[inline(always)]
    pub(crate) fn comment(&self) -> Comment<'_> {
        let bytes = match self.phase {
            Phase::Opening => &self.released.0,
            _ => self.lexer.comment(),
        };
        let tags = &self.tags;
        Comment { bytes, tags }
    }

    /// An error at the current token.
    #[cold]
    pub(super) fn error(&mut self, mut kind: ErrorKind<G>) -> Error<G> {
        let source = &mut self.lexer.source;
        let place = source.place();
        if matches!(kind, ErrorKind::Unreadable) && str::from_utf8(source.token()).is_err() {
            kind = ErrorKind::Undecodable(source.input.encoding.name());
        }
        // Binary data is not shown.
        let token = match source.token() {
            [.., 0..=8 | 14..=31 | 127] => &[],
            token => &token[..token.len().min(512)],
        };
        Error::new(kind, self.game, place, &String::from_utf8_lossy(token))
    }

    /// Gives up the game at the current token.
    #[cold]
    pub(crate) fn fail(&mut self, kind: ErrorKind<G>) -> Error<G> {
        let error = self.error(kind);
        self.give_up(error)
    }

    fn give_up(&mut self, error: Error<G>) -> Error<G> {
        if self.phase.is_in_moves() {
            self.phase = Phase::Failed;
        }
        error
    }

    /// Reports a tag or a comment that was asked for and did not decode.
    #[inline]
    pub(super) fn check_decoded(&mut self) -> Result<(), Error<G>> {
        match self.tags.asked.take() {
            Some((text, None)) if self.phase == Phase::Opening => {
                self.report_undecoded(&text, Some(self.released.1))
            }
            Some((text, place)) => self.report_undecoded(&text, place),
            None => Ok(()),
        }
    }

    /// Reports a failed read. It comes before the token that was being read, which may be cut.
    #[inline]
    fn check_input(&mut self) -> Result<(), Error<G>> {
        let kind = match self.lexer.source.failure.take() {
            None => return Ok(()),
            Some(Failure::Io(error)) => ErrorKind::Io(error),
            Some(Failure::Compressed(format)) => ErrorKind::Compressed(format),
        };
        self.phase = Phase::Finished;
        let place = self.lexer.source.place();
        Err(Error::new(kind, self.game, place, "").fatal())
    }

    pub(super) fn new(source: Source<R>, options: G::Options) -> Self {
        Self {
            lexer: Lexer::new(source, options),
            settings: Settings::default(),
            phase: Phase::Between,
            game: 0,
            offset: 0,
            tags: Tags::default(),
            depth: 0,
            plies: 0,
            earlier_plies: 0,
            marker: None,
            last_game_had_marker: false,
            tag_places: Vec::new(),
            held: VecDeque::new(),
            held_bytes: 0,
            released: (Vec::new(), Place::TOP),
            repairs: Vec::new(),
            unconfirmed: 0,
            starts_file: true,
            end: u64::MAX,
        }
    }

    /// The next part of the movetext. After its end or an error, that is always `End`.
    #[inline(always)]
    pub(crate) fn step(&mut self) -> Step<G> {
        self.step_as(Wanted::All)
    }

    /// The same, but comments may be left out.
    #[inline(always)]
    pub(crate) fn step_past_comments(&mut self) -> Step<G> {
        self.step_as(Wanted::Moves)
    }

    #[inline(always)]
    fn step_as(&mut self, wanted: Wanted) -> Step<G> {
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
    fn general_step(&mut self, is_skipping: bool) -> Step<G> {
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
            Phase::Moves | Phase::Unconfirmed => self.in_movetext(is_skipping),
            Phase::Closing => self.after_result(),
            Phase::Between | Phase::Failed | Phase::Finished => Ok(Item::End),
        };
        self.check_input()?;
        item
    }

    fn in_movetext(&mut self, is_skipping: bool) -> Step<G> {
        let last = self.last_token();
        let mut is_numbered = false;
        loop {
            let breaks = self.lexer.skip_blanks();
            let lexeme = self.lexer.lex();
            if self.takes_unusual_score(&lexeme, is_numbered) {
                let text = String::from_utf8_lossy(self.lexer.source.token());
                return self.close_game(text.into_owned().into());
            }
            return match lexeme {
                Lexeme::Number(number) if self.starts_next_game(number, breaks, last) => {
                    Ok(self.end_game())
                }
                // Two numbers in a row are the moves of some other game.
                Lexeme::Number(number) if is_numbered && number.dots == 0 && !is_skipping => {
                    self.mend_prose(ErrorKind::Unreadable)
                }
                Lexeme::Number(number) => {
                    is_numbered |= number.value.is_some();
                    self.confirm_repair(number)?;
                    continue;
                }
                Lexeme::Filler => continue,
                Lexeme::Fault(ErrorKind::Unreadable) if is_skipping => continue,
                Lexeme::Move(text) => Ok(self.ply(Item::Move(text))),
                Lexeme::Null => Ok(self.ply(Item::Null)),
                Lexeme::Nag(nag) => Ok(Item::Nag(nag)),
                Lexeme::Comment => Ok(self.mend_nested_comment()),
                Lexeme::Open => self.open().map(|()| Item::Open),
                Lexeme::Close if self.depth > 0 => Ok(self.close()),
                Lexeme::Close | Lexeme::Fault(ErrorKind::Unreadable) if self.drops_stray() => {
                    continue;
                }
                Lexeme::Close => Err(self.fail(ErrorKind::UnopenedVariation)),
                Lexeme::Result(_) if self.depth > 0 => self.result_in_variation(),
                Lexeme::Result(result) => self.close_game(result.as_str().into()),
                Lexeme::Tag | Lexeme::ForumTag | Lexeme::End if self.depth > 0 => {
                    Err(self.unclosed_variation(Phase::Between))
                }
                Lexeme::Tag | Lexeme::ForumTag => Ok(self.end_game()),
                Lexeme::End => Ok(self.end_input(last, is_numbered)),
                Lexeme::Fault(ErrorKind::Unreadable) if breaks > 0 && self.is_stray_bytes() => {
                    Ok(self.end_game())
                }
                Lexeme::Fault(ErrorKind::Unreadable) => self.mend_prose(ErrorKind::Unreadable),
                Lexeme::Fault(fault) => Err(self.fail(fault)),
            };
        }
    }

    #[inline(always)]
    fn ply(&mut self, item: Item<G::Text>) -> Item<G::Text> {
        self.plies += u64::from(self.depth == 0);
        item
    }

    #[inline(never)]
    fn open(&mut self) -> Result<(), Error<G>> {
        if self.depth == 0 {
            self.lexer.source.mark();
        }
        self.depth += 1;
        let fits = Limit::Depth.check(self.depth);
        fits.map_err(|limit| self.fail(ErrorKind::Limit(limit)))
    }

    #[inline(always)]
    fn close(&mut self) -> Item<G::Text> {
        self.depth -= 1;
        Item::Close
    }

    /// Annotators end a quoted game with its result, which is kept as a comment. If no `)` can
    /// follow, it is this game's own.
    fn result_in_variation(&mut self) -> Step<G> {
        match self.lexer.peek(true) {
            Some(b')' | b'(' | b'{' | b';' | b'$') => Ok(Item::Comment),
            _ if self.closes_failed_game() => Err(self.unclosed_variation(Phase::Between)),
            _ if self.keeps_rest_of_variation(ErrorKind::Unreadable).is_ok() => Ok(Item::Comment),
            _ => Err(self.unclosed_variation(Phase::Failed)),
        }
    }

    fn unclosed_variation(&mut self, next: Phase) -> Error<G> {
        self.phase = next;
        let kind = ErrorKind::UnclosedVariation;
        Error::new(kind, self.game, self.lexer.source.marked_place(), "(")
    }
}
