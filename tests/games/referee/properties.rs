//! What holds for any series of requests.

use std::fmt::Debug;

use plansza::{Budget, Chess, Mlynek, Notation, Outcome, Player, Referee};
use proptest::{collection::vec, prelude::*, test_runner::TestRunner};

use super::{common, game};

#[derive(Clone, Debug)]
pub enum Request {
    Play(usize),
    /// Offers an earlier move again, which is mostly illegal, and otherwise leads to repetitions.
    PlayAgain(usize),
    Type(String),
    Claim,
    ClaimWith(usize),
    Resign(Player),
    TimeOut(Player),
    Agree,
    Undo,
}

pub fn requests() -> impl Strategy<Value = Vec<Request>> {
    let player = || prop_oneof![Just(Player::First), Just(Player::Second)];
    let request = prop_oneof![
        30 => any::<usize>().prop_map(Request::Play),
        8 => (0..6usize).prop_map(Request::PlayAgain),
        6 => "[NKx-]?[a-h][1-8]|\\PC{0,6}".prop_map(Request::Type),
        2 => Just(Request::Claim),
        2 => any::<usize>().prop_map(Request::ClaimWith),
        1 => player().prop_map(Request::Resign),
        1 => player().prop_map(Request::TimeOut),
        1 => Just(Request::Agree),
        12 => Just(Request::Undo),
    ];
    vec(request, 0..120)
}

/// Whether the request was granted.
pub fn ask<G: Notation>(referee: &mut Referee<G>, request: &Request) -> bool {
    // These include the moves that only the end of the game forbids.
    let moves = referee.game().legal_moves(referee.position());
    let pick = |index: usize| moves.get(index % moves.len().max(1)).copied();
    referee.set_budget(Budget::new(50));
    match *request {
        Request::Play(index) => pick(index).is_some_and(|mv| referee.play(mv).is_ok()),
        Request::PlayAgain(back) => {
            let mv = referee.moves().iter().nth_back(back).copied();
            mv.is_some_and(|mv| referee.play(mv).is_ok())
        }
        Request::Type(ref text) => referee.play_text(text).is_ok(),
        Request::Claim => referee.claim_draw().is_ok(),
        Request::ClaimWith(index) => {
            pick(index).is_some_and(|mv| referee.claim_draw_with(mv).is_ok())
        }
        Request::Resign(player) => referee.resign(player).is_ok(),
        Request::TimeOut(player) => referee.time_out(player).is_ok(),
        Request::Agree => referee.agree_draw().is_ok(),
        Request::Undo => referee.undo().is_ok(),
    }
}

/// All that a caller can see of a game.
fn view<G: Notation>(referee: &Referee<G>) -> impl PartialEq + Debug + use<G> {
    (
        referee.positions().to_vec(),
        referee.moves().to_vec(),
        referee.outcome().map(Outcome::from),
        referee.legal_moves().to_vec(),
        referee.claimable_draw(),
    )
}

fn refusals_change_nothing_and_undo_restores_everything<G: Notation + Clone>(start: Referee<G>) {
    let result = TestRunner::new(common::cases(32)).run(&requests(), |requests| {
        let mut referee = start.clone();
        let mut earlier = Vec::new();
        for request in &requests {
            let (before, was_over) = (view(&referee), referee.is_over());
            let is_granted = ask(&mut referee, request);
            match request {
                Request::Undo if is_granted => assert_eq!(Some(view(&referee)), earlier.pop()),
                Request::Undo => assert!(earlier.is_empty()),
                _ if is_granted => {
                    assert!(!was_over);
                    earlier.push(before);
                    if let Request::ClaimWith(_) = request {
                        // The claim and its move are two events.
                        let mut unclaimed = referee.clone();
                        unclaimed.undo().unwrap();
                        if unclaimed.moves() == referee.moves() {
                            earlier.push(view(&unclaimed));
                        }
                    }
                }
                _ => assert_eq!(view(&referee), before),
            }
            assert_eq!(referee.legal_moves().is_empty(), referee.is_over());
        }
        while referee.undo().is_ok() {
            assert_eq!(Some(view(&referee)), earlier.pop());
        }
        assert_eq!(view(&referee), view(&start));
        Ok(())
    });
    result.unwrap();
}

/// Games at their start, and near their ends.
pub fn chess_games() -> [Referee<Chess>; 4] {
    [
        game(Chess::casual(), "", ""),
        game(Chess::casual(), "7k/8/5K2/8/8/8/Q7/R7 w - - 92 80", ""),
        game(Chess::fide(), "7k/8/5K2/8/8/8/Q7/R7 w - - 96 80", ""),
        game(
            Chess::fide(),
            "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1",
            "",
        ),
    ]
}

pub fn mlynek_games() -> [Referee<Mlynek>; 5] {
    [
        game(Mlynek::polish(), "", ""),
        game(Mlynek::lasker(), "", ""),
        game(Mlynek::twelve(), "", ""),
        game(Mlynek::six(), "", ""),
        game(
            Mlynek::standard(),
            "BB./.../W.W/.....B/W../B../... b 0 0 90 70",
            "",
        ),
    ]
}

#[test]
fn in_chess() {
    for start in chess_games() {
        refusals_change_nothing_and_undo_restores_everything(start);
    }
}

#[test]
fn in_mlynek() {
    for start in mlynek_games() {
        refusals_change_nothing_and_undo_restores_everything(start);
    }
}
