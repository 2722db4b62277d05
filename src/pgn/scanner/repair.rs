//! The lenient mode: faults that leave the main line beyond doubt are noted, and reading goes on.

use alloc::string::String;
use std::io::Read;

use super::{Error, ErrorKind, Item, Phase, ReadBy, Rules, Scanner, Step};
use crate::pgn::{lexer::Number, source::Place};

/// A game with more faults than this is not worth guessing at.
const MOST_REPAIRS: usize = 256;

impl<R: Read, G: Rules> Scanner<R, G> {
    /// Gives up the game at a text that does not decode. Lenient reading reports only the first.
    #[cold]
    pub(super) fn report_undecoded(
        &mut self,
        text: &str,
        place: Option<Place>,
    ) -> Result<(), Error<G>> {
        let source = &mut self.lexer.source;
        let kind = ErrorKind::Undecodable(source.input.encoding.name());
        let place = place.unwrap_or_else(|| source.place());
        let error = Error::new(kind, self.game, place, text);
        if !self.settings.is_lenient {
            return Err(self.give_up(error));
        }
        if !(self.repairs.iter()).any(|repair| matches!(repair.kind(), ErrorKind::Undecodable(_))) {
            let repair = "such bytes become U+FFFD in this game";
            self.repairs.push(error.with_repair(Some(repair)));
        }
        Ok(())
    }

    pub(super) fn may_repair(&self) -> bool {
        self.settings.is_lenient && self.repairs.len() < MOST_REPAIRS
    }

    /// Keeps a fault for the caller, with what was done about it.
    pub(super) fn note(&mut self, kind: ErrorKind<G>, repair: &'static str) {
        let error = self.error(kind);
        self.repairs.push(error.with_repair(Some(repair)));
    }

    /// A bracket without its partner may mean that moves were taken for the main line, or lost.
    fn note_unconfirmed(&mut self, fault: ErrorKind<G>, repair: &'static str) {
        self.note(fault, repair);
        if self.depth == 0 {
            (self.phase, self.unconfirmed) = (Phase::Unconfirmed, self.repairs.len() - 1);
        }
    }

    /// Takes a doubtful repair back unless the move number after it is the right one.
    pub(super) fn confirm_repair(&mut self, number: Number) -> Result<(), Error<G>> {
        let (Phase::Unconfirmed, Some(value), 0) = (self.phase, number.value, self.depth) else {
            return Ok(());
        };
        self.phase = Phase::Moves;
        let plies = self.earlier_plies + self.plies;
        if value == plies / 2 + 1 && (number.dots <= 1 || plies % 2 == 1) {
            return Ok(());
        }
        let error = self.repairs.remove(self.unconfirmed);
        Err(self.give_up(error.with_repair(None)))
    }

    /// Drops the token if it is a `)` or a `}` that closes nothing.
    pub(super) fn drops_stray(&mut self) -> bool {
        let fault = match self.lexer.source.token() {
            _ if !self.may_repair() => return false,
            [b')'] => ErrorKind::UnopenedVariation,
            [b'}', ..] => ErrorKind::Unreadable,
            _ => return false,
        };
        self.lexer.source.take(1);
        self.note_unconfirmed(fault, "it is dropped");
        true
    }

    /// Lets a comment that holds a `{` run on to a `}` that would be stray.
    pub(super) fn mend_nested_comment(&mut self) -> Item<G::Text> {
        if self.may_repair()
            && let [b'{', text @ ..] = self.lexer.source.token()
            && text.contains(&b'{')
        {
            self.keeps_to_brace(ErrorKind::UnclosedComment);
        }
        Item::Comment
    }

    /// Keeps words outside a comment, if a bracket or a brace shows where they end.
    pub(super) fn mend_prose(&mut self, fault: ErrorKind<G>) -> Step<G> {
        match self.keeps_rest_of_variation(fault) {
            Err(kind) if !self.keeps_to_brace(ErrorKind::Unreadable) => Err(self.fail(kind)),
            _ => Ok(Item::Comment),
        }
    }

    fn keeps_to_brace(&mut self, fault: ErrorKind<G>) -> bool {
        let Some(brace) = self.repairable_up_to(b'}') else {
            return false;
        };
        let repair = "the text up to the next unmatched `}` is kept as a comment";
        self.note_unconfirmed(fault, repair);
        self.lexer.source.take(brace + 1);
        true
    }

    /// Makes the token the rest of its variation, or gives the cause back.
    pub(super) fn keeps_rest_of_variation(
        &mut self,
        kind: ErrorKind<G>,
    ) -> Result<(), ErrorKind<G>> {
        if self.depth > 0
            && let Some(bracket) = self.repairable_up_to(b')')
        {
            self.note(kind, "the rest of the brackets is kept as a comment");
            self.lexer.source.take(bracket);
            return Ok(());
        }
        Err(kind)
    }

    fn repairable_up_to(&mut self, closer: u8) -> Option<usize> {
        let from = self.may_repair().then(|| self.lexer.source.token().len())?;
        self.lexer.prose_end(from, closer)
    }

    /// What to read in place of the move just read, which cannot be played.
    #[cold]
    pub(crate) fn mend_move<H: ReadBy<G>>(
        &mut self,
        position: &H::Position,
        kind: ErrorKind<H>,
    ) -> Step<G> {
        let kind = H::for_reader(kind);
        let word = String::from_utf8_lossy(self.lexer.source.token());
        if self.may_repair()
            && let Some(text) = H::without_capture(&self.lexer.options, position, &word)
        {
            self.note(kind, "it is played as a move that takes nothing");
            return Ok(Item::Move(text));
        }
        let kept = self.keeps_rest_of_variation(kind);
        kept.map(|()| Item::Comment).map_err(|kind| self.fail(kind))
    }

    /// What to read in place of the variation just opened, which follows no move.
    #[cold]
    pub(crate) fn mend_variation(&mut self) -> Step<G> {
        let kept = self.keeps_rest_of_variation(ErrorKind::MisplacedVariation);
        kept.map_err(|kind| self.fail(kind))?;
        self.lexer.source.take(self.lexer.source.token().len() + 1);
        self.depth -= 1;
        Ok(Item::Comment)
    }
}
