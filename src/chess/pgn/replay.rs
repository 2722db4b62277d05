//! Playing a game's moves as they are read.

use alloc::vec::Vec;
use core::fmt;
use std::io::Read;

use super::{
    ChessRules, Comment, Entry, Error, GameResult, Limit, MoveText, Nag, Ply, Scanner, Tags,
};
use crate::{
    Chess,
    chess::Move,
    pgn::{ErrorKind, Finish, Item},
};

/// One step of a [`Replay`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a, M = Move> {
    /// A move was played.
    Ply(Ply<M>),
    /// A NAG, or a sign that stands for one.
    Nag(Nag),
    /// A comment.
    Comment(Comment<'a>),
    /// The last move was taken back, to show an alternative.
    StartVariation,
    /// The position is again what it was when the variation started.
    EndVariation,
}

/// A game that is played as it is read. It comes from [`Entry::replay`](super::Entry::replay).
///
/// Every move is checked. The moves may go on past a draw, as records do.
///
/// ```
/// use plansza::chess::pgn::{GameResult, Reader};
///
/// let mut reader = Reader::new("1. f3 e5 2. g4?? (2. e4) Qh4# 0-1".as_bytes());
/// let mut replay = reader.next_entry().unwrap()?.replay()?;
/// while replay.next_ply()?.is_some() {}
/// assert!(replay.position().is_check());
/// assert_eq!(replay.result(), GameResult::BlackWins);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Replay<'a, R, G: ChessRules = Chess> {
    scanner: &'a mut Scanner<R>,
    rules: G,
    line: Line<G::Position>,
    /// The lines that the open variations have interrupted.
    outer: Vec<Line<G::Position>>,
    moves: usize,
}

#[derive(Clone, Copy)]
struct Line<P> {
    position: P,
    previous: P,
    has_move: bool,
}

impl<P: Copy> Line<P> {
    fn new(position: P) -> Self {
        Self {
            position,
            previous: position,
            has_move: false,
        }
    }
}

impl<'a, R: Read> Entry<'a, R> {
    /// Goes on to play the moves one at a time, without keeping them.
    ///
    /// # Errors
    ///
    /// The `FEN` tag is no position, or the `Variant` tag names another game.
    pub fn replay(self) -> Result<Replay<'a, R>, Error> {
        Replay::new(self.scanner)
    }
}

impl<'a, R: Read, G: ChessRules> Replay<'a, R, G> {
    pub(in crate::chess) fn new(scanner: &'a mut Scanner<R>) -> Result<Self, Error> {
        let (rules, start) = scanner.start()?;
        Ok(Self {
            scanner,
            rules,
            line: Line::new(start),
            outer: Vec::new(),
            moves: 0,
        })
    }

    /// Plays the next move of the main line. `None` is the end of the game, and follows an error.
    ///
    /// Comments and NAGs are passed over, and variations are skipped without being checked.
    ///
    /// # Errors
    ///
    /// A move that is unreadable, illegal or ambiguous, a result that the board contradicts, or any
    /// fault that [`Tokens::next_token`](super::Tokens::next_token) finds. The position stays as it was.
    #[inline]
    pub fn next_ply(&mut self) -> Result<Option<Ply<G::Move>>, Error> {
        if !self.outer.is_empty() {
            self.leave_variations(0)?;
        }
        loop {
            match self.scanner.step_past_comments()? {
                // On the main line a move is mended into a move, or not at all.
                Item::Move(text) => return self.play(text),
                Item::Null => return self.pass(),
                Item::Open => self.scanner.skip_to_depth(0)?,
                Item::Finish(finish) => self.finish(finish)?,
                Item::End => return Ok(None),
                Item::Nag(_) | Item::Comment | Item::Close => {}
            }
        }
    }

    /// Takes the next step through the whole movetext, playing the variations too.
    ///
    /// # Errors
    ///
    /// As for [`next_ply`](Self::next_ply), and a variation that follows no move.
    #[inline]
    pub fn next_event(&mut self) -> Result<Option<Event<'_, G::Move>>, Error> {
        let played = |ply: Option<Ply<G::Move>>| ply.map(Event::Ply);
        let event = match self.scanner.step()? {
            Item::Move(text) => played(self.play(text)?),
            Item::Null => played(self.pass()?),
            Item::Nag(nag) => Some(Event::Nag(nag)),
            Item::Comment => None,
            Item::Open if !self.line.has_move => self.scanner.mend_variation().map(|_| None)?,
            Item::Open => {
                self.outer.push(self.line);
                self.line = Line::new(self.line.previous);
                Some(Event::StartVariation)
            }
            Item::Close => {
                self.line = self.outer.pop().unwrap_or(self.line);
                Some(Event::EndVariation)
            }
            Item::Finish(finish) => return self.finish(finish).map(|()| None),
            Item::End => return Ok(None),
        };
        Ok(event.or_else(|| Some(Event::Comment(self.scanner.comment()))))
    }

    /// Skips the rest of the current variation, unchecked. No [`Event::EndVariation`] is given
    /// for it. On the main line this does nothing.
    ///
    /// # Errors
    ///
    /// The variation or a comment in it is not closed, a limit or a failed read.
    pub fn skip_variation(&mut self) -> Result<(), Error> {
        self.leave_variations(self.outer.len().saturating_sub(1))
    }

    fn leave_variations(&mut self, depth: usize) -> Result<(), Error> {
        if let Some(&line) = self.outer.get(depth) {
            self.line = line;
        }
        self.outer.truncate(depth);
        self.scanner.skip_to_depth(depth)
    }

    /// Plays a move, unless the lenient mode makes a comment of it.
    #[inline(always)]
    fn play(&mut self, text: MoveText) -> Result<Option<Ply<G::Move>>, Error> {
        match G::find_move(&self.line.position, text) {
            Ok(mv) => {
                self.begin_ply()?;
                self.rules.play_unchecked(&mut self.line.position, mv);
                Ok(Some(Ply::Move(mv)))
            }
            Err(error) => self.mend(ErrorKind::of_move(error)),
        }
    }

    fn pass(&mut self) -> Result<Option<Ply<G::Move>>, Error> {
        let after = match G::pass(&self.line.position) {
            Ok(after) => after,
            Err(kind) => return self.mend(kind),
        };
        self.begin_ply()?;
        self.line.position = after;
        Ok(Some(Ply::Null))
    }

    #[cold]
    #[inline(never)]
    fn mend(&mut self, kind: ErrorKind<G>) -> Result<Option<Ply<G::Move>>, Error> {
        match self.scanner.mend_move(&self.line.position, kind)? {
            Item::Move(text) => self.play(text),
            _ => Ok(None),
        }
    }

    fn finish(&mut self, finish: Finish) -> Result<(), Error> {
        let board = (&self.rules, &self.line.position);
        self.scanner.finish(finish, Some(board))
    }

    #[inline(always)]
    fn begin_ply(&mut self) -> Result<(), Error> {
        self.moves += 1;
        if let Err(limit) = Limit::Moves.check(self.moves) {
            return Err(self.scanner.fail(ErrorKind::Limit(limit)));
        }
        self.line.previous = self.line.position;
        self.line.has_move = true;
        Ok(())
    }
}

impl<R, G: ChessRules> Replay<'_, R, G> {
    /// The position that the current line has reached.
    #[inline]
    pub fn position(&self) -> &G::Position {
        &self.line.position
    }

    /// The position in which the last move of the current line was played, if it has one.
    #[inline]
    pub fn previous_position(&self) -> Option<&G::Position> {
        self.line.has_move.then_some(&self.line.previous)
    }

    /// How many variations are open: 0 on the main line.
    #[inline]
    pub fn depth(&self) -> usize {
        self.outer.len()
    }

    /// The tags of the game.
    #[inline]
    pub fn tags(&self) -> &Tags {
        &self.scanner.tags
    }

    /// The result in the `Result` tag or, if that names none, the one after the moves once it
    /// has been read.
    pub fn result(&self) -> GameResult {
        self.scanner.result()
    }
}

impl<R, G: ChessRules> fmt::Debug for Replay<'_, R, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay")
            .field("tags", self.tags())
            .field("position", self.position())
            .finish_non_exhaustive()
    }
}
