//! Where the moves of a game end: at a result, at the next game, or at a cut.

use alloc::{string::String, vec::Vec};
use std::io::Read;

use super::{Dialect, Fault, GameResult, Item, Lexeme, Phase, Scanner, Step};
use crate::pgn::{Rules, lexer::Number, marks::is_forfeit};

/// What the token before the next one says of the game's end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Last {
    /// It ends the input, and says what the `Result` tag does.
    Result,
    Comment,
    Mate,
    Other,
}

impl<R: Read, D: Dialect> Scanner<R, D> {
    pub(super) fn last_token(&mut self) -> Last {
        let last = match self.lexer.source.token() {
            [b'{' | b';', ..] => Last::Comment,
            [.., b'#'] => return Last::Mate,
            [b'0', ..] => Last::Other,
            _ => return Last::Other,
        };
        let is_followed = matches!(self.lexer.source.rest(), [b' ', b'0'..=b'9', ..]);
        if is_followed || self.lexer.peek(true).is_some() {
            return last;
        }
        let text = self.lexer.comment().text();
        let is_said = if self.tags.says_forfeit() {
            text.split_whitespace().any(is_forfeit)
        } else {
            announces(&text, self.result())
        };
        if is_said { Last::Result } else { last }
    }

    /// Takes the token as the `0-0` of a double forfeit, if it is the last of the game and either
    /// cannot be castling or is what the `Result` tag says.
    pub(super) fn takes_forfeit(&mut self, lexeme: &Lexeme<D::Text>, is_numbered: bool) -> bool {
        let may_be = self.depth == 0
            && self.lexer.source.token().starts_with(b"0")
            && match lexeme {
                Lexeme::Move(_) if is_numbered => false,
                Lexeme::Move(_) if self.plies == 0 && self.tags.fen().is_none() => true,
                Lexeme::Move(_) => self.tags.says_forfeit(),
                _ => matches!(lexeme, Lexeme::Fault(Fault::Unreadable)),
            };
        if may_be
            && let Some(length) = self.lexer.forfeit()
            && self.lexer.ends_game(length)
        {
            self.lexer.source.take(length);
            self.is_forfeit = true;
            return true;
        }
        false
    }

    /// Whether this is the `1.` of a game without tags, after one without a result.
    pub(super) fn starts_next_game(&mut self, number: Number, breaks: usize, last: Last) -> bool {
        let follows_gap = breaks > 1 && self.plies > 0;
        // Some write Black's first move with `1.` too, and tags show where their games begin.
        let is_set_off = (breaks > 0 || last == Last::Comment) && self.plies > 1;
        let is_first = number.value == Some(1) && number.dots <= 1 && self.depth == 0;
        is_first
            && (follows_gap || (is_set_off && self.tags.is_empty()))
            && !self.lexer.has_dots_next()
    }

    /// Ends the game before the token.
    pub(super) fn end_game(&mut self) -> Item<D::Text> {
        self.lexer.source.take(0);
        self.phase = Phase::Between;
        Item::End
    }

    pub(super) fn close_game(&mut self, result: GameResult) -> Step<D> {
        self.marker = Some(result);
        self.phase = Phase::Closing;
        self.after_result()
    }

    pub(super) fn after_result(&mut self) -> Step<D> {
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

    /// Ends a game that has no result after its moves, and may have been meant to have one.
    pub(super) fn end_input(&mut self, last: Last) -> Item<D::Text> {
        let stops_mid_line = !matches!(self.lexer.source.byte_before(), b'\n' | b'\r');
        let tag = self.tags.get("Result");
        let seems_cut = if self.last_game_had_marker {
            !self.tags.is_empty() && (stops_mid_line || self.result() != GameResult::Unknown)
        } else {
            stops_mid_line && tag.is_some()
        };
        let goes_on = tag.and_then(GameResult::from_text) == Some(GameResult::Unknown);
        let end = self.end_game();
        if !seems_cut || goes_on || last == Last::Result {
            return end;
        }
        let is_marked_mate = last == Last::Mate;
        Item::Cut { is_marked_mate }
    }

    /// Settles an [`Item::Cut`]: the game is whole if its last position shows its result.
    #[cold]
    pub(crate) fn confirm_end<G: Rules>(
        &mut self,
        rules: &G,
        last: &G::Position,
    ) -> Result<(), D::Error> {
        match rules.outcome(last, &[]) {
            Some(shown) if GameResult::of(shown.winner(), rules.white()) == self.result() => Ok(()),
            _ => Err(self.fail(Fault::Truncated)),
        }
    }
}

/// Whether a comment gives this result, in figures or in the words that programs end games with.
fn announces(comment: &str, result: GameResult) -> bool {
    let words = comment.split_whitespace();
    let words = words.map(|word| word.trim_matches(|symbol| ".,;:!()".contains(symbol)));
    let words: Vec<String> = words.map(str::to_lowercase).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let (winner, loser) = match result {
        GameResult::WhiteWins => ("white", "black"),
        GameResult::BlackWins => ("black", "white"),
        GameResult::Draw => ("", ""),
        GameResult::Unknown => return false,
    };
    let is_draw = result == GameResult::Draw;
    let starts_phrase = |at| match words[at..] {
        [side, "wins" | "won" | "mates"] | [side, "wins" | "won", "by" | "on", ..] => {
            side == winner
        }
        [side, "resigns" | "resigned" | "forfeits" | "checkmated", ..]
        | [side, "loses" | "lost", "on", "time", ..] => side == loser,
        ["draw" | "drawn", "agreed" | "by", ..] | ["game", "drawn", ..] => is_draw,
        ["draw" | "drawn"] => is_draw && at == 0,
        ["resigns" | "resigned"] => !is_draw && at == 0,
        _ => GameResult::from_text(words[at]) == Some(result),
    };
    GameResult::from_text(comment) == Some(result) || (0..words.len()).any(starts_phrase)
}
