//! Proofs of wins, held against a plain search that asks the referee about everything.

use std::collections::HashSet;

use fastrand::Rng;
use plansza::{
    AnyGame, Game, Player, Referee,
    search::{Proof, Search, Win},
};

use super::{MORPHY, game};
use crate::{common, laws::tic_tac_toe::TicTacToe};

fn wins<G: Game>(referee: &mut Referee<G>, attacker: Player, plies: u8) -> bool {
    if let Some(outcome) = referee.outcome() {
        return outcome.winner() == Some(attacker);
    }
    let is_attacking = referee.turn() == attacker;
    if plies == 0 {
        return false;
    }
    let turns = referee.legal_turns();
    let decides = |turn: &Vec<G::Move>| wins_after(referee, turn, attacker, plies) == is_attacking;
    turns.iter().any(decides) == is_attacking
}

fn wins_after<G: Game>(
    referee: &mut Referee<G>,
    turn: &[G::Move],
    attacker: Player,
    plies: u8,
) -> bool {
    turn.iter().for_each(|&mv| referee.play(mv).unwrap());
    let can_claim = !referee.is_over()
        && referee
            .game()
            .claimable_draw(referee.position(), referee.past())
            .is_some();
    let result = !can_claim && wins(referee, attacker, plies - 1);
    turn.iter().for_each(|_| _ = referee.undo());
    result
}

/// Returns the plies of the win, if there is one.
fn agrees<G: Game>(referee: &mut Referee<G>, most: u8) -> Option<u8> {
    let attacker = referee.turn();
    let shortest = (1..=most).find(|&plies| wins(referee, attacker, plies));
    let proof = Search::default().with_nodes(u64::MAX).prove(referee, most);
    let Proof::Win(Win {
        plies,
        line,
        is_only,
        ..
    }) = proof
    else {
        assert_eq!(
            (proof, shortest),
            (Proof::NoWin, None),
            "{:?}",
            referee.position()
        );
        return None;
    };
    assert_eq!(Some(plies), shortest, "{:?}", referee.position());
    let turns = referee.legal_turns();
    let winning = turns
        .iter()
        .filter(|turn| wins_after(referee, turn, attacker, plies));
    let counted = |turn: &Vec<_>| turn[..if plies == 1 { 1 } else { turn.len() }].to_vec();
    assert_eq!(
        is_only,
        Some(HashSet::<_>::from_iter(winning.map(counted)).len() == 1)
    );

    let mut left = plies;
    for &mv in &line {
        let ends_turn = referee.game().ends_turn(referee.position(), mv);
        referee.play(mv).unwrap();
        left -= u8::from(ends_turn);
        // Neither side has strayed from its best.
        assert!(wins(referee, attacker, left) && (left == 0 || !wins(referee, attacker, left - 1)));
    }
    assert_eq!((left, referee.is_over()), (0, true));
    line.iter().for_each(|_| _ = referee.undo());
    Some(plies)
}

/// Tries the last positions of random games, which are often near a win.
fn agrees_in_random_games(start: &Referee<AnyGame>, games: u32, most: u8) -> HashSet<Option<u8>> {
    let (mut rng, mut found) = (Rng::with_seed(24), HashSet::new());
    for _ in 0..games * common::scale() {
        let mut referee = start.clone();
        while let Some(mv) = rng.choice(referee.legal_moves()) {
            referee.play(mv).unwrap();
        }
        for _ in 0..referee.moves().len().min(7) {
            referee.undo().unwrap();
            found.insert(agrees(&mut referee, most));
        }
    }
    found
}

#[test]
fn morris_proofs_agree_with_a_plain_search() {
    for names in ["morris six", "mlynek six", "morris cham-gonu"] {
        let found = agrees_in_random_games(&game(names, "", ""), 12, 5);
        assert!(
            found.is_superset(&[None, Some(1), Some(3)].into()),
            "{names}: {found:?}"
        );
    }
}

#[test]
fn chess_proofs_agree_with_a_plain_search() {
    for (names, clock) in [("chess casual", 90), ("chess fide", 90), ("chess fide", 70)] {
        let start = game(names, &format!("7k/8/5K2/8/8/8/8/1R6 w - - {clock} 80"), "");
        let found = agrees_in_random_games(&start, 10, 3);
        assert!(found.contains(&None) && found.len() > 1, "{found:?}");
    }
}

#[test]
fn tic_tac_toe_proofs_agree_with_a_plain_search() {
    // A reply on the side loses to the centre. One in the corner does not.
    for (reply, plies) in [(2, Some(5)), (1, None)] {
        let mut referee = Referee::new(TicTacToe);
        [5, reply]
            .into_iter()
            .for_each(|cell| referee.play(cell).unwrap());
        assert_eq!(agrees(&mut referee, 9), plies);
    }
}

#[test]
fn a_draw_rule_spoils_a_win() {
    let plies = |names, fen, moves| agrees(&mut game(names, fen, moves), 3);
    let fen = "7k/8/5K2/8/8/8/8/R7 w - - 0 1";
    for names in ["chess casual", "chess fide"] {
        assert_eq!(plies(names, fen, ""), Some(3));
        assert_eq!(plies(names, "7k/8/5K2/8/8/8/8/R7 w - - 97 80", ""), Some(3));
        assert_eq!(plies(names, "7k/8/5K2/8/8/8/8/R7 w - - 98 80", ""), None);
    }
    // Kg6 and Kf7 both mate in two, until Kg6 would bring a position for the third time.
    let after_kg6 = "7k/8/6K1/8/8/8/8/R7 b - - 0 1";
    for (moves, expected) in [
        ("Kg8 Kf6 Kh8", false),
        ("Kg8 Kf6 Kh8 Kg6 Kg8 Kf6 Kh8", true),
    ] {
        for names in ["chess casual", "chess fide"] {
            let mut referee = game(names, after_kg6, moves);
            assert_eq!(agrees(&mut referee, 3), Some(3));
            let Proof::Win(win) = Search::default().prove(&referee, 3) else {
                panic!()
            };
            assert_eq!(win.is_only, Some(expected));
        }
    }
}

#[test]
fn a_limit_gives_no_answer_or_the_right_one() {
    let (puzzle, mut answers) = (game("chess fide", MORPHY, ""), HashSet::new());
    for nodes in (0..1500).step_by(5) {
        answers.insert(
            match Search::default().with_nodes(nodes).prove(&puzzle, 3) {
                Proof::Win(win) => Some((win.plies, win.line[0], win.is_only)),
                Proof::Unknown => None,
                Proof::NoWin => panic!("at {nodes} nodes"),
            },
        );
    }
    let key = puzzle.read_move("a1a6").unwrap();
    assert!(answers.contains(&None) && answers.contains(&Some((3, key, Some(true)))));
    assert!(answers.is_subset(&[None, Some((3, key, None)), Some((3, key, Some(true)))].into()));
}
