//! Where the moves of a game end, and whether its results agree with each other and the board.

use alloc::{
    borrow::Cow,
    string::{String, ToString},
    vec::Vec,
};
use std::io::Read;

use smallvec::SmallVec;

use super::{
    Error, ErrorKind, Finish, GameResult, Item, Lexeme, Phase, ReadBy, Rules, Scanner, Step,
};
use crate::pgn::{lexer::Number, result::Score};

/// What the token before the next one says of the game's end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Last {
    /// It ends the input, and says what the `Result` tag does.
    Result,
    Comment,
    Mate,
    Other,
}

impl<R, G: Rules> Scanner<R, G> {
    pub(crate) fn result(&self) -> GameResult {
        let stated = self.stated_scores().next();
        stated.map_or(GameResult::Unknown, |(_, score)| score.result())
    }

    /// The scores in the tags and then the one after the moves, each with its text.
    fn stated_scores(&self) -> impl Iterator<Item = (&str, Score)> {
        let texts = self.tags.results().chain(self.marker.as_deref());
        texts.filter_map(|text| Some((text, Score::read(text)?)))
    }
}

impl<R: Read, G: Rules> Scanner<R, G> {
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
        let text = String::from_utf8_lossy(self.lexer.comment());
        let score = self.tags.score();
        let is_said = score.is_some_and(|score| announces(&text, score));
        if is_said { Last::Result } else { last }
    }

    /// Takes the token as a forfeit or an odd score, if it is the last of the game. Where it could
    /// be a move or a sign, such as `0-0` or `+/-`, the `Result` tag must say the same, or the game
    /// have no moves.
    pub(super) fn takes_unusual_score(&mut self, lexeme: &Lexeme<G>, is_numbered: bool) -> bool {
        let token = self.lexer.source.token();
        let may_be = match lexeme {
            Lexeme::Number(number) => number.dots == 0,
            Lexeme::Result(result) => *result == GameResult::Draw,
            _ => matches!(token, [b'0' | b'1' | b'+' | b'-' | 0x80.., ..]),
        };
        let (token_length, is_rule) = (token.len(), token == b"---");
        let found = (may_be && self.depth == 0).then(|| self.lexer.unusual_score());
        let Some((score, length)) = found.flatten() else {
            return false;
        };
        let tag = self.tags.score().filter(|tag| !tag.is_standard());
        let is_said = tag.is_some_and(|tag| tag.halves == score.halves);
        let is_taken = match lexeme {
            Lexeme::Move(_) | Lexeme::Nag(_) if length <= token_length => {
                let is_move = matches!(lexeme, Lexeme::Move(_));
                let is_alone = self.plies == 0 && !(is_move && self.tags.fen().is_some());
                (is_said || is_alone) && !(is_move && is_numbered) && self.lexer.ends_game(length)
            }
            _ if is_rule && !is_said => false,
            _ => self.lexer.ends_line_at(length) || self.lexer.ends_game(length),
        };
        if is_taken {
            self.lexer.source.take(length);
        }
        is_taken
    }

    /// Whether the token is only bytes that do not decode, after the last of a game's moves.
    pub(super) fn is_stray_bytes(&mut self) -> bool {
        let token = self.lexer.source.token();
        let (length, mut chunks) = (token.len(), token.utf8_chunks());
        self.depth == 0
            && chunks.all(|chunk| chunk.valid().is_empty())
            && self.lexer.ends_game(length)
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
    pub(super) fn end_game(&mut self) -> Item<G::Text> {
        self.lexer.source.take(0);
        self.phase = Phase::Between;
        Item::Finish(Finish::Whole)
    }

    pub(super) fn close_game(&mut self, marker: Cow<'static, str>) -> Step<G> {
        self.marker = Some(marker);
        self.phase = Phase::Closing;
        self.after_result()
    }

    pub(super) fn after_result(&mut self) -> Step<G> {
        if !self.lexer.has_comment_next() {
            self.phase = Phase::Between;
            return Ok(Item::Finish(Finish::Whole));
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
    pub(super) fn end_input(&mut self, last: Last, is_numbered: bool) -> Item<G::Text> {
        let stops_mid_line = !matches!(self.lexer.source.byte_before(), b'\n' | b'\r');
        let tag = self.tags.results().next();
        let seems_cut = if self.last_game_had_marker {
            !self.tags.is_empty() && (stops_mid_line || self.result() != GameResult::Unknown)
        } else {
            // A list of games may have tags alone.
            stops_mid_line && tag.is_some() && (self.plies > 0 || is_numbered)
        };
        let goes_on = tag.and_then(GameResult::from_text) == Some(GameResult::Unknown);
        let end = self.end_game();
        match last {
            _ if !seems_cut || goes_on => end,
            Last::Result => end,
            Last::Mate => Item::Finish(Finish::CutAtMate),
            Last::Comment | Last::Other => Item::Finish(Finish::Cut),
        }
    }

    /// Checks the end of a game. `board` is its last position, if its moves were played.
    #[inline(never)]
    pub(crate) fn finish<H: ReadBy<G>>(
        &mut self,
        finish: Finish,
        board: Option<(&H, &H::Position)>,
    ) -> Result<(), Error<G>> {
        self.check_decoded()?;
        self.settle_result(board)?;
        let is_whole = match (finish, board) {
            (Finish::Whole, _) | (Finish::CutAtMate, None) => true,
            (Finish::Cut, None) => false,
            (_, Some((rules, last))) => (rules.outcome(last, &[])).is_some_and(|shown| {
                GameResult::of(shown.winner(), rules.white()) == self.result()
            }),
        };
        if !is_whole {
            return Err(self.fail(ErrorKind::Truncated));
        }
        Ok(())
    }

    /// Refuses results that contradict, and makes the tag say all that the rest do.
    fn settle_result<H: ReadBy<G>>(
        &mut self,
        board: Option<(&H, &H::Position)>,
    ) -> Result<(), Error<G>> {
        let stated: SmallVec<[_; 2]> = self.stated_scores().collect();
        let Some(&(first_text, first)) = stated.first() else {
            // A tag that does not decode may hold the only result.
            drop(stated);
            _ = self.tags.get("Result");
            return self.check_decoded();
        };
        let find = |is_wanted: &dyn Fn(Score) -> bool| {
            let &(text, score) = stated.iter().find(|(_, score)| is_wanted(*score))?;
            Some(score.spelling(text).to_string())
        };
        let against_board = board.and_then(|(rules, last)| {
            let outcome = rules.binding_outcome(last)?;
            let shown = GameResult::of(outcome.winner(), rules.white());
            let stated = find(&|score| score.result() != shown)?;
            let kind = ErrorKind::ResultNotOnBoard {
                stated,
                shown,
                reason: outcome.reason(),
            };
            Some((kind, "the board counts", shown.to_string()))
        });
        let fault = against_board.or_else(|| {
            let other = find(&|score| score.halves != first.halves)?;
            let tag = first.spelling(first_text).to_string();
            let kind = ErrorKind::TwoResults(tag.clone(), other);
            Some((kind, "the tag counts", tag))
        });
        let mut new_tag = find(&|score| !score.is_standard());
        drop(stated);
        if let Some((kind, repair, result)) = fault {
            if !self.may_repair() {
                return Err(self.fail(kind));
            }
            self.note(kind, repair);
            new_tag = Some(result);
        }
        if let Some(text) = new_tag {
            let tags = self.tags.with("Result", Some(&text));
            self.tags = tags.expect("the Result tag counts against no limit");
        }
        Ok(())
    }
}

/// Whether a comment gives this result, in figures or in the words that programs end games with.
fn announces(comment: &str, score: Score) -> bool {
    let words = comment.split_whitespace();
    let words = words.map(|word| word.trim_matches(|symbol| ".,;:!()".contains(symbol)));
    let words: Vec<String> = words.map(str::to_lowercase).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let result = score.result();
    let is_score = |text| Score::read(text).is_some_and(|other| other.halves == score.halves);
    let (winner, loser) = match result {
        GameResult::WhiteWins => ("white", "black"),
        GameResult::BlackWins => ("black", "white"),
        GameResult::Draw => ("", ""),
        GameResult::Unknown => return comment.split_whitespace().any(is_score),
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
    is_score(comment) || (0..words.len()).any(starts_phrase)
}
