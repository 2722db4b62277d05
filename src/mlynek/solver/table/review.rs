//! Marking the mistakes in a record exactly.

use alloc::vec::Vec;

use super::{Table, TableError, Value, play::can_draw_at_once};
use crate::{
    Language, Morris, Referee,
    mlynek::morris::records::Record,
    search::{
        Search,
        review::{Fault, Judge, annotate},
    },
};

impl Table<Morris> {
    /// Marks each turn of the main line that gives away a win or a draw, as
    /// [`Search::review`] does, and says how many there are.
    ///
    /// The marks are exact. Where the move limit or a repetition might have spoilt a win, the
    /// comment says so. `search` is for choosing the better turn, as in [`choose`](Self::choose).
    ///
    /// ```
    /// use plansza::mlynek::morris::records::Record;
    /// use plansza::mlynek::solver::{Solver, Table};
    /// use plansza::{Language, Mlynek, Morris, search::Search};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("three.table");
    /// let game = Morris::six().with_men(3)?;
    /// Solver::new(&Mlynek::try_from(game.clone())?).solve(&path)?;
    /// let table = Table::open(&path, &game)?;
    ///
    /// let mut record = Record::new(game);
    /// record.edit().play_text("a5")?.play_text("a1")?.play_text("c5")?.play_text("c1")?;
    /// table.review(&mut record, &Search::default(), Language::English)?;
    /// assert!(record.to_string().contains("c1 $4"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`choose`](Self::choose), or the record would pass a limit. It is then unchanged.
    pub fn review(
        &self,
        record: &mut Record,
        search: &Search<'_>,
        language: Language,
    ) -> Result<usize, TableError> {
        let (game, mut moves) = (record.rules().clone(), Vec::new());
        self.contents.check_rules(&game)?;
        annotate(record, language, Judge::Table, |positions, turn| {
            let (played, earlier) = (moves.len(), &positions[moves.len()]);
            moves.extend_from_slice(turn);
            let mut probe = self.probe(earlier)?;
            let after = self.value_of_turn(&mut probe, &game, positions)?;
            let missed_draw =
                after == Value::Loss && can_draw_at_once(&game, &positions[..=played]);
            if self.value_by(&mut probe, earlier)? <= after && !missed_draw {
                return Ok(None);
            }
            let advice_after = |count: usize| {
                let moves = moves[..count].iter().copied();
                let referee = Referee::from_record(game.clone(), positions[0], moves, None);
                referee.map_or(Ok(None), |referee| self.choose(&referee, search))
            };
            let Some(best) = advice_after(played)?.filter(|best| best.value > after) else {
                return Ok(None);
            };
            let is_loss_uncertain = after == Value::Loss
                && advice_after(moves.len())?.is_some_and(|reply| !reply.is_certain);
            let may_be_spoilt = !best.is_certain || is_loss_uncertain;
            let fault = match (best.value, after) {
                (Value::Win, Value::Draw) => Fault::WinToDraw(may_be_spoilt),
                (Value::Win, _) => Fault::WinToLoss(may_be_spoilt),
                _ => Fault::DrawToLoss(may_be_spoilt),
            };
            Ok(Some((fault, best.turn)))
        })
    }
}
