//! The lenient mode: faults that leave the main line beyond doubt are noted, and reading goes on.

use std::io::Read;

use super::{Details, Dialect, Fault, Item, Phase, Scanner, Step};
use crate::pgn::{dialect::Position, lexer::Number};

/// A game with more faults than this is not worth guessing at.
const MOST_REPAIRS: usize = 256;

/// What was done about a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repair {
    Dropped,
    KeptToBrace,
    KeptToBracket,
    NoCapture,
}

impl Repair {
    pub(in crate::pgn) fn describe(self) -> &'static str {
        match self {
            Self::Dropped => "it is dropped",
            Self::KeptToBrace => "the text up to the next unmatched `}` is kept as a comment",
            Self::KeptToBracket => "the rest of the brackets is kept as a comment",
            Self::NoCapture => "it is played as a move that takes nothing",
        }
    }
}

impl<R: Read, D: Dialect> Scanner<R, D> {
    fn may_repair(&self) -> bool {
        self.is_lenient && self.repairs.len() < MOST_REPAIRS
    }

    fn note(&mut self, kind: impl Into<D::Kind>, repair: Repair) {
        let (error, repair) = (self.error(kind), Some(repair));
        self.repairs.push(Details { repair, ..error });
    }

    /// A bracket without its partner may mean that moves were taken for the main line, or lost.
    fn note_with_doubt(&mut self, fault: Fault, repair: Repair) {
        self.note(fault, repair);
        if self.depth == 0 {
            (self.phase, self.doubted) = (Phase::Doubting, self.repairs.len() - 1);
        }
    }

    /// Takes a doubtful repair back unless the move number after it is the right one.
    pub(super) fn settle_doubt(&mut self, number: Number) -> Result<(), D::Error> {
        let (Phase::Doubting, Some(value), 0) = (self.phase, number.value, self.depth) else {
            return Ok(());
        };
        self.phase = Phase::Moves;
        let plies = self.earlier_plies + self.plies;
        if value == plies / 2 + 1 && (number.dots <= 1 || plies % 2 == 1) {
            return Ok(());
        }
        let (error, repair) = (self.repairs.remove(self.doubted), None);
        Err(self.give_up(Details { repair, ..error }))
    }

    /// Drops the token if it is a `)` or a `}` that closes nothing.
    pub(super) fn drops_stray(&mut self) -> bool {
        let fault = match self.lexer.source.token() {
            _ if !self.may_repair() => return false,
            [b')'] => Fault::UnopenedVariation,
            [b'}', ..] => Fault::Unreadable,
            _ => return false,
        };
        self.lexer.source.take(1);
        self.note_with_doubt(fault, Repair::Dropped);
        true
    }

    /// Lets a comment that holds a `{` run on to a `}` that would be stray.
    pub(super) fn mend_nested_comment(&mut self) -> Item<D::Text> {
        if self.may_repair()
            && let [b'{', text @ ..] = self.lexer.source.token()
            && text.contains(&b'{')
        {
            self.keeps_to_brace(Fault::UnclosedComment);
        }
        Item::Comment
    }

    /// Keeps words outside a comment, if a bracket or a brace shows where they end.
    pub(super) fn mend_prose(&mut self, fault: Fault) -> Step<D> {
        match self.keeps_rest_of_variation(fault) {
            Err(kind) if !self.keeps_to_brace(Fault::Unreadable) => Err(self.fail(kind)),
            _ => Ok(Item::Comment),
        }
    }

    fn keeps_to_brace(&mut self, fault: Fault) -> bool {
        let Some(brace) = self.repairable_up_to(b'}') else {
            return false;
        };
        self.note_with_doubt(fault, Repair::KeptToBrace);
        self.lexer.source.take(brace + 1);
        true
    }

    /// Makes the token the rest of its variation, or gives the cause back.
    pub(super) fn keeps_rest_of_variation(
        &mut self,
        kind: impl Into<D::Kind>,
    ) -> Result<(), D::Kind> {
        match (self.depth > 0)
            .then(|| self.repairable_up_to(b')'))
            .flatten()
        {
            Some(bracket) => {
                self.note(kind, Repair::KeptToBracket);
                self.lexer.source.take(bracket);
                Ok(())
            }
            None => Err(kind.into()),
        }
    }

    fn repairable_up_to(&mut self, closer: u8) -> Option<usize> {
        let from = self.may_repair().then(|| self.lexer.source.token().len())?;
        self.lexer.prose_end(from, closer)
    }

    /// What to read in place of the move just read, which cannot be played.
    #[cold]
    pub(crate) fn mend_move(&mut self, position: &Position<D>, kind: D::Kind) -> Step<D> {
        let source = &self.lexer.source;
        let word = source.charset().decode(source.token());
        if self.may_repair()
            && let Some(text) = self.lexer.dialect.without_capture(position, &word)
        {
            self.note(kind, Repair::NoCapture);
            return Ok(Item::Move(text));
        }
        let kept = self.keeps_rest_of_variation(kind);
        kept.map(|()| Item::Comment).map_err(|kind| self.fail(kind))
    }

    /// What to read in place of the variation just opened, which follows no move.
    #[cold]
    pub(crate) fn mend_variation(&mut self) -> Step<D> {
        let kept = self.keeps_rest_of_variation(Fault::MisplacedVariation);
        kept.map_err(|kind| self.fail(kind))?;
        self.lexer.source.take(self.lexer.source.token().len() + 1);
        self.depth -= 1;
        Ok(Item::Comment)
    }
}
