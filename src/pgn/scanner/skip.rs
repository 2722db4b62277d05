//! Passing over variations and games that nobody asked for.

use std::io::Read;

use super::{Error, Lexeme, Phase, Quick, Rules, Scanner, Wanted, ending::Last};

impl<R: Read, G: Rules> Scanner<R, G> {
    /// Skips variations, unread, until only `depth` of them are open.
    pub(crate) fn skip_to_depth(&mut self, depth: usize) -> Result<(), Error<G>> {
        while self.depth > depth && matches!(self.phase, Phase::Moves | Phase::Unconfirmed) {
            self.lexer.skim();
            self.step_as(Wanted::Brackets)?;
        }
        Ok(())
    }

    /// Whether the result just read ends a game that is not understood. In the middle of a line
    /// it may be part of a remark, and the next tag is the safer sign.
    pub(super) fn closes_failed_game(&mut self) -> bool {
        self.tags.is_empty() || self.lexer.ends_line()
    }

    /// Skips what is left of the game, whatever is wrong with it. Only a failed read is an error.
    pub(super) fn skip_game(&mut self) -> Result<(), Error<G>> {
        // Up to its first fault a game is followed as in reading, so it ends in the same place.
        while matches!(
            self.phase,
            Phase::Opening | Phase::Moves | Phase::Unconfirmed
        ) {
            if let Err(error) = self.step_past_comments()
                && self.phase == Phase::Finished
            {
                return Err(error);
            }
        }
        while self.phase == Phase::Failed {
            self.skip_failed_token();
        }
        while self.phase == Phase::Closing && self.after_result().is_ok() {}
        self.check_input()
    }

    fn skip_failed_token(&mut self) {
        // Brackets mean nothing in such a game.
        self.depth = 0;
        match self.lexer.quick(false, true) {
            Quick::Other => {}
            Quick::Move(_) => return self.plies += 1,
            _ => return,
        }
        let breaks = self.lexer.skip_blanks();
        match self.lexer.lex() {
            Lexeme::Move(_) => self.plies += 1,
            Lexeme::Number(number) if self.starts_next_game(number, breaks, Last::Other) => {
                self.end_game();
            }
            Lexeme::Tag | Lexeme::Fence | Lexeme::End => self.phase = Phase::Between,
            Lexeme::Result(result)
                if self.lexer.peek(false) != Some(b')') && self.closes_failed_game() =>
            {
                self.marker = Some(result.as_str().into());
                self.phase = Phase::Closing;
            }
            _ => {}
        }
    }
}
