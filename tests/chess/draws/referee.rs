//! Time-outs and claims that need a search, as a server meets them.

use plansza::{
    Budget, Chess, Player, Referee, RefusalKind,
    chess::{Ending, draws},
};

use super::position;

/// Dead, because every way to free the black king stalemates it, but only a search shows that.
const DEEPLY_DEAD: &str = "1k6/1P5p/BP3p2/1P6/8/8/5PKP/8 w - - 0 1";
const QUEEN_SWINGS: &str = "6k1/6p1/8/7Q/8/8/rq4PP/7K w - - 0 1";
const LONG_PERPETUAL: &str = "8/1r6/2k5/8/8/8/8/K5Q1 w - - 0 1";

fn referee(rules: Chess, fen: &str) -> Referee<Chess> {
    let referee = Referee::from_position(rules, position(fen)).unwrap();
    assert!(!referee.is_over(), "{fen}");
    referee
}

fn winner_on_time(mut referee: Referee<Chess>, late: Player) -> Option<Player> {
    referee.time_out(late).unwrap();
    let outcome = referee.outcome().unwrap();
    assert_eq!(outcome.code(), "timeout");
    outcome.winner()
}

#[track_caller]
fn assert_no_claim(mut referee: Referee<Chess>) {
    assert!(matches!(
        referee.claim_draw().unwrap_err().kind(),
        RefusalKind::NoClaim
    ));
    assert!(!referee.is_over());
}

#[test]
fn a_time_out_loses_unless_the_opponent_cannot_mate() {
    use Player::{First, Second};
    for rules in [Chess::casual(), Chess::fide()] {
        for (fen, late, winner) in [
            ("6k1/p7/8/8/8/8/8/1N4K1 b", Second, Some(First)),
            ("q5k1/8/8/8/8/8/8/1N4K1 b", Second, None),
            ("q5k1/8/8/8/8/8/8/1N4K1 b", First, Some(Second)),
            // White's only move is to take the queen.
            ("7k/8/8/8/8/8/P5q1/7K w", First, None),
            (DEEPLY_DEAD, Second, None),
        ] {
            assert_eq!(
                winner_on_time(referee(rules.clone(), fen), late),
                winner,
                "{fen}"
            );
        }
    }
}

#[test]
fn a_dead_position_that_needs_the_search_is_a_claim() {
    for rules in [Chess::casual(), Chess::fide()] {
        let mut referee = referee(rules, DEEPLY_DEAD);
        assert_eq!(referee.claimable_draw(), None);
        assert_eq!(referee.claim_draw().unwrap(), Ending::DeadPosition);
        assert!(referee.outcome().unwrap().is_draw());
    }
}

#[test]
fn a_perpetual_is_a_claim_of_the_side_to_move_under_casual_only() {
    let mut casual = referee(Chess::casual(), QUEEN_SWINGS);
    assert_eq!(casual.claim_draw().unwrap(), Ending::PerpetualCheck);
    assert_eq!(casual.outcome().unwrap().code(), "perpetual-check");

    assert_no_claim(referee(Chess::fide(), QUEEN_SWINGS));
    assert_no_claim(referee(Chess::casual(), "8/8/8/4k3/8/8/8/KQ6 b"));
    assert_no_claim(Referee::new(Chess::casual()));
}

#[test]
fn a_search_that_runs_out_of_budget_draws_nothing() {
    let hurried = |fen| {
        let mut referee = referee(Chess::casual(), fen);
        referee.set_budget(Budget::new(10));
        referee
    };
    assert_no_claim(hurried(DEEPLY_DEAD));
    assert_no_claim(hurried(QUEEN_SWINGS));
    assert_eq!(
        winner_on_time(hurried(DEEPLY_DEAD), Player::Second),
        Some(Player::First)
    );
}

#[test]
fn a_claim_may_name_the_move_that_brings_it_about() {
    let mut referee = referee(Chess::fide(), "6k1/5pp1/7p/8/8/8/P7/1R4K1 w - - 99 80");
    let [pawn, rook] = ["a3", "Rb2"].map(|text| referee.read_move(text).unwrap());
    assert!(referee.claim_draw_with(pawn).is_err());
    assert!(referee.moves().is_empty());
    assert_eq!(referee.claim_draw_with(rook).unwrap(), Ending::MoveLimit);
    assert_eq!(referee.moves(), [rook]);
}

#[test]
fn a_claim_of_perpetual_check_gets_a_part_of_a_large_budget() {
    let start = position(LONG_PERPETUAL);
    let is_proved = |positions| draws::perpetual_check(&start, Budget::new(positions)).is_yes();
    assert!(!is_proved(500_000) && is_proved(1_000_000));

    let mut patient = referee(Chess::casual(), LONG_PERPETUAL);
    assert_no_claim(patient.clone());
    patient.set_budget(Budget::new(20_000_000));
    assert_eq!(patient.claim_draw().unwrap(), Ending::PerpetualCheck);
}
