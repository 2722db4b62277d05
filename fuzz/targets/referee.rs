//! Any calls on a referee: a refusal changes nothing, undo restores everything, and it can be saved.
//!
//! The input chooses a game and its start, and then calls.

#![no_main]

use libfuzzer_sys::fuzz_target;
use plansza::{Budget, Chess, Notation, Outcome, Player, Reason, Referee, Refusal, Undone};
use plansza_fuzz::{
    Choices, chess, laws, mlynek,
    saving::{self, Saved},
};

const MOST_CALLS: usize = 64;

fuzz_target!(|data: &[u8]| {
    let choices = &mut Choices::new(data);
    if choices.flag() {
        let game = choices.one_of(&[Chess::casual(), Chess::fide()]);
        let mut start = chess::start(choices);
        for _ in 0..choices.below(8) {
            start = chess::edited(&start, choices).unwrap_or(start);
        }
        let referee = Referee::from_position(game, start).unwrap();
        run(referee, chess::any_move, chess::rank, choices);
    } else {
        let (game, rules) = mlynek::rules(choices);
        let (start, _) = mlynek::position(&game, &rules, choices);
        let referee = Referee::from_position(game, start).unwrap();
        run(referee, mlynek::any_move, mlynek::rank, choices);
    }
});

/// All that a call can change.
#[derive(Debug, PartialEq)]
struct State<P, M, R> {
    positions: Vec<P>,
    moves: Vec<M>,
    outcome: Option<(Option<Player>, Reason<R>)>,
    claim: Option<R>,
}

fn state<G: Notation>(referee: &Referee<G>) -> State<G::Position, G::Move, G::Reason> {
    let outcome = referee.outcome();
    State {
        positions: referee.positions().to_vec(),
        moves: referee.moves().to_vec(),
        outcome: outcome.map(|verdict| (verdict.winner(), verdict.reason())),
        claim: referee.claimable_draw(),
    }
}

fn run<G: Notation>(
    mut referee: Referee<G>,
    any_move: fn(&mut Choices) -> G::Move,
    rank: fn(G::Move) -> u64,
    choices: &mut Choices,
) where
    Referee<G>: Saved,
{
    referee.set_budget(Budget::new(choices.one_of(&[0, 1, 20, 200])));
    // The state before each call that was granted.
    let mut earlier = Vec::new();
    for _ in 0..MOST_CALLS {
        if choices.is_empty() {
            break;
        }
        let (before, was_over) = (state(&referee), referee.is_over());
        let mut legal = referee.legal_moves();
        assert_eq!(legal.is_empty(), was_over);
        legal.sort_unstable_by_key(|&mv| rank(mv));

        let call = choices.below(16);
        if call == 0 {
            match earlier.pop() {
                Some(wanted) => undo_to(&mut referee, &wanted),
                None => assert!(referee.undo().is_err() && state(&referee) == before),
            }
            continue;
        }
        let mv = match choices.below(8) {
            1..4 if !was_over => choices.one_of(&legal),
            // The move of four plies ago makes repetitions common.
            4.. if before.moves.len() >= 4 => before.moves[before.moves.len() - 4],
            4.. if !was_over => choices.one_of(&legal),
            _ => any_move(choices),
        };
        match make(&mut referee, call, mv, &legal, choices) {
            Ok(()) => {
                assert!(!was_over && state(&referee) != before);
                earlier.push(before);
            }
            Err(refusal) => {
                assert_eq!(state(&referee), before);
                assert!(!referee.refusal_code(&refusal).is_empty());
                for language in laws::LANGUAGES {
                    laws::is_one_line(&referee.explain(&refusal, language));
                }
            }
        }
    }

    saving::reads_back(&referee);
    record_gives_the_same_game(&referee);
    for wanted in earlier.iter().rev() {
        undo_to(&mut referee, wanted);
    }
    assert!(referee.undo().is_err());
}

/// Makes one call, and holds its answer against what the referee had announced.
fn make<G: Notation>(
    referee: &mut Referee<G>,
    call: usize,
    mv: G::Move,
    legal: &[G::Move],
    choices: &mut Choices,
) -> Result<(), Refusal<G::MoveError>> {
    match call {
        1 => referee.resign(choices.one_of(&Player::ALL)),
        2 => referee.agree_draw(),
        3 => referee.time_out(choices.one_of(&Player::ALL)),
        4 => {
            let announced = referee.claimable_draw();
            let claim = referee.claim_draw();
            assert!(announced.is_none() || claim.as_ref().ok() == announced.as_ref());
            claim.map(drop)
        }
        5 => {
            let announced = referee.claimable_draw_with(mv);
            let claim = referee.claim_draw_with(mv);
            assert_eq!(claim.as_ref().ok(), announced.as_ref());
            claim.map(drop)
        }
        6 => {
            let played = referee.play_text(choices.line());
            played.map(|mv| assert!(legal.contains(&mv)))
        }
        _ => {
            let played = referee.play(mv);
            assert_eq!(played.is_ok(), legal.contains(&mv));
            played
        }
    }
}

/// Takes back one call. Only a claim that named its move needs a second undo.
fn undo_to<G: Notation>(referee: &mut Referee<G>, wanted: &State<G::Position, G::Move, G::Reason>) {
    if referee.undo().unwrap() == Undone::Ending && referee.moves() != wanted.moves {
        referee.undo().unwrap();
    }
    assert_eq!(&state(referee), wanted);
}

fn record_gives_the_same_game<G: Notation>(referee: &Referee<G>) {
    let game = referee.game();
    let mut position = referee.start().clone();
    for text in referee.record(plansza::Language::Polish) {
        let mv = game.read_move(&position, &text).expect(&text);
        game.play_unchecked(&mut position, mv);
    }
    assert_eq!(&position, referee.position());
    let shown = game.outcome(&position, referee.past());
    if let Some(shown) = shown.map(Outcome::reason) {
        assert_eq!(referee.outcome().unwrap().reason(), Reason::Rules(shown));
    }
}
