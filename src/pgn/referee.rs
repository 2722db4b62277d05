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
    /// `resignation`, `agreement`, `aborted`, or the code of a draw that was claimed.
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
        let result = match verdict.reason() {
            Reason::Aborted => GameResult::Unknown,
            _ => GameResult::of(verdict.winner(), rules.white()),
        };
        record.state_result(result.as_str());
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

    /// As [`from_referee`](Self::from_referee), with the room's `TimeControl` tag and a `%clk`
    /// after each turn that was made on its clock. If the players' time controls differ, the tags
    /// `WhiteTimeControl` and `BlackTimeControl` take that tag's place.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::{Chess, Player, Referee, chess::pgn::Game, room::Room};
    ///
    /// let mut chess = Referee::new(Chess::fide());
    /// chess.play_text("e4")?;
    /// let mut room = Room::new(chess, "180+2".parse()?);
    /// room.start_clock(Duration::ZERO)?;
    /// room.play_turn(Player::Second, "c5", Duration::from_secs(7))?;
    ///
    /// let game = Game::from_room(&room);
    /// assert_eq!(game.tag("TimeControl"), Some("180+2"));
    /// assert!(game.to_string().contains("1. e4 c5 {[%clk 0:02:55]}"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[cfg(feature = "room")]
    pub fn from_room(room: &crate::room::Room<G>) -> Self {
        const FITS: &str = "a referee's game is far inside the limits";
        let (mut record, clock) = (Self::from_referee(room.referee()), room.clock());
        let white = room.referee().game().white();
        let tags: &[_] = match [white, !white].map(|player| clock.control_of(player)) {
            [white, black] if white == black => &[("TimeControl", white)],
            [white, black] => &[("WhiteTimeControl", white), ("BlackTimeControl", black)],
        };
        for (name, control) in tags {
            record
                .set_tag(name, &alloc::format!("{control}"))
                .expect(FITS);
        }
        // The clock may have started late, so its turns are counted from the end.
        let (mut cursor, mut turns) = (record.edit(), clock.history().rev());
        for index in (0..room.referee().moves().len()).rev() {
            if room.pressed_clock(index)
                && let Some(turn) = turns.next()
            {
                cursor.set_clock(turn.remaining).expect(FITS);
            }
            cursor.back();
        }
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
            GameResult::Unknown => (self.termination(false))
                .filter(|&it| it == Reason::Aborted)
                .map(Outcome::unscored),
        };
        let start = *self.start().position();
        let replay = |reason| {
            Referee::from_record(rules.clone(), start, moves.iter().copied(), ending(reason))
        };
        let referee = replay(Reason::Recorded)?;
        let is_unexplained = referee.outcome().map(Verdict::reason) == Some(Reason::Recorded);
        match self.termination(result == GameResult::Draw) {
            Some(reason) if is_unexplained && reason != Reason::Aborted => replay(reason),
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
        } else if says("aborted") {
            Some(Reason::Aborted)
        } else if says("agreement") {
            is_draw.then_some(Reason::Agreement)
        } else {
            let mut claims = G::CLAIMS.iter().copied().filter(|_| is_draw);
            let claim = claims.find(|&claim| says(self.tree.rules.reason_code(claim)));
            claim.map(Reason::Rules)
        }
    }
}
