//! Between a record and a game that is being played.

use alloc::vec::Vec;

use super::{GameResult, NodeId, Record, Rules};
use crate::{Outcome, Reason, RecordError, Referee, Verdict, text::typography::is_dash};

const TERMINATION: &str = "Termination";
/// The standard's `Termination` of a game that ended on time.
const TIME_FORFEIT: &str = "time forfeit";

impl<G: Rules> Record<G> {
    /// The record of a refereed game: its first position, its moves and its result.
    ///
    /// If the moves do not show why the game ended, the `Termination` tag says it: `time forfeit`,
    /// `resignation`, `agreement`, or the code of a draw that was claimed.
    ///
    /// ```
    /// use plansza::{Chess, Player, Referee, chess::pgn::Game};
    ///
    /// let mut chess = Referee::new(Chess::fide());
    /// chess.play_text("e4")?;
    /// chess.resign(Player::Second)?;
    /// let game = Game::from_referee(&chess);
    /// assert_eq!(game.tag("Result"), Some("1-0"));
    /// assert_eq!(game.tag("Termination"), Some("resignation"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_referee(referee: &Referee<G>) -> Self {
        let rules = referee.game();
        let mut record = Self::starting(rules.clone(), *referee.start());
        let mut at = NodeId::START;
        for (&mv, &after) in referee.moves().iter().zip(&referee.positions()[1..]) {
            let added = record.tree.add(at, Some(mv), after);
            at = added.expect("a referee holds fewer moves than a record may");
        }
        let Some(verdict) = referee.outcome() else {
            return record;
        };
        record.state_result(GameResult::of(verdict.winner(), rules.white()).as_str());
        record.outranks_board = true;
        let shown = rules.outcome(referee.position(), referee.past());
        let termination = match verdict.reason() {
            Reason::Recorded => return record,
            Reason::Rules(reason) if shown.map(Outcome::reason) == Some(reason) => return record,
            Reason::Timeout => TIME_FORFEIT,
            _ => verdict.code(),
        };
        let added = record.tags.push(TERMINATION, termination);
        added.expect("a new record has room for a tag");
        record
    }

    /// A referee that has played `moves`, which are those of the main line.
    pub(crate) fn replay(
        &self,
        rules: G,
        moves: &[G::Move],
    ) -> Result<Referee<G>, RecordError<G::MoveError>> {
        let (white, result) = (rules.white(), self.pgn_result());
        let ending = |reason| match result {
            GameResult::WhiteWins => Some(Outcome::win(white, reason)),
            GameResult::BlackWins => Some(Outcome::win(!white, reason)),
            GameResult::Draw => Some(Outcome::draw(reason)),
            GameResult::Unknown => None,
        };
        let start = *self.start().position();
        let replay = |reason| {
            Referee::from_record(rules.clone(), start, moves.iter().copied(), ending(reason))
        };
        let referee = replay(Reason::Recorded)?;
        let is_unexplained = referee.outcome().map(Verdict::reason) == Some(Reason::Recorded);
        match self.termination(result == GameResult::Draw) {
            Some(reason) if is_unexplained => replay(reason),
            _ => Ok(referee),
        }
    }

    /// The reason that the `Termination` tag gives, in our words, the standard's or chess.com's.
    fn termination(&self, is_draw: bool) -> Option<Reason<G::Reason>> {
        let text = self.tag(TERMINATION)?.to_lowercase().replace(is_dash, " ");
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        let says = |phrase: &str| text.ends_with(&phrase.replace('-', " "));
        if says(TIME_FORFEIT) || says("won on time") || says("timeout vs insufficient material") {
            Some(Reason::Timeout)
        } else if says("resignation") {
            Some(Reason::Resignation)
        } else if says("agreement") {
            is_draw.then_some(Reason::Agreement)
        } else {
            let mut claims = G::CLAIMS.iter().copied().filter(|_| is_draw);
            let claim = claims.find(|&claim| says(self.tree.rules.reason_code(claim)));
            claim.map(Reason::Rules)
        }
    }
}
