//! Games long enough for the referee to count repetitions from an index.

#[path = "../../common/long_walk.rs"]
mod long_walk;

use long_walk::long_walk;
use plansza::{Chess, Game, Mlynek, Outcome, Reason, Referee, mlynek::Move};

use super::{KNIGHTS_OUT_AND_BACK, ending, game};

/// Undoes a whole game. At each step the referee must say what the rules say of the whole past.
fn agrees_while_undoing<G: Game>(mut referee: Referee<G>) -> usize {
    let mut endings = 0;
    loop {
        let by_rules = referee.game().outcome(referee.position(), referee.past());
        let by_rules = by_rules.map(|end| (end.winner(), Reason::Rules(end.reason())));
        let judged = referee.outcome().map(Outcome::from);
        assert_eq!(judged.map(|end| (end.winner(), end.reason())), by_rules);
        endings += usize::from(judged.is_some());
        if referee.undo().is_err() {
            return endings;
        }
    }
}

/// Four plies that take back the last two slides and make them again.
fn there_and_back(moves: &[Move]) -> [Move; 4] {
    let back = |mv: Move| Move::step(mv.to(), mv.from().unwrap());
    let [.., first, second] = *moves else {
        panic!()
    };
    [back(first), back(second), first, second]
}

#[test]
fn a_repetition_late_in_a_long_game_is_seen_and_undone_moves_are_forgotten() {
    let (start, moves) = long_walk(3000);
    let mut mill = Referee::from_position(Mlynek::polish(), start).unwrap();
    let mut repetitions = 0;
    for (ply, &mv) in moves.iter().enumerate() {
        mill.play(mv).unwrap();
        if ply % 50 != 49 {
            continue;
        }
        let detour = there_and_back(mill.moves()).repeat(2);
        let played = detour
            .iter()
            .take_while(|&&mv| mill.play(mv).is_ok())
            .count();
        let occurrences = mill.game().occurrences(mill.position(), mill.past());
        assert_eq!(
            ending(&mill) == Some((None, "repetition")),
            occurrences == 3
        );
        repetitions += usize::from(occurrences == 3);
        (0..played).for_each(|_| drop(mill.undo()));
    }
    assert!(repetitions > 30, "{repetitions}");
    assert_eq!(agrees_while_undoing(mill), 0);
}

#[test]
fn a_record_that_goes_on_past_its_draws_is_judged_at_every_ply() {
    let round = game(Chess::fide(), "", KNIGHTS_OUT_AND_BACK);
    let moves = round.moves().repeat(200);
    // The start stands for the third time after 8 plies, and for the fifth after 16.
    for (rules, first_ending) in [(Chess::casual(), 8), (Chess::fide(), 16)] {
        let chess = Referee::from_record(rules, *round.start(), moves.clone(), None).unwrap();
        assert_eq!(agrees_while_undoing(chess), 801 - first_ending);
    }
}
