//! Steps and whole turns are the same game.

use std::collections::HashMap;

use plansza::{
    Game, Keyed, Mlynek, Morris, Notation, Player, Referee,
    mlynek::{
        self,
        morris::{ConversionError, Move, Position},
    },
};

use super::{cases, game, random::Case};

type Turns = HashMap<mlynek::Move, mlynek::Position>;

/// Every way to finish the turn that `steps` have begun.
fn finish_turn(rules: &Morris, position: &Position, steps: &[Move], turns: &mut Turns) {
    for mv in rules.legal_moves(position) {
        let (mut child, steps) = (*position, [steps, &[mv]].concat());
        rules.play_unchecked(&mut child, mv);
        if child.turn() == position.turn() {
            assert_eq!(rules.outcome(&child, &[]), None);
            finish_turn(rules, &child, &steps, turns);
        } else {
            turns.insert(steps[..].try_into().unwrap(), child.try_into().unwrap());
        }
    }
}

#[test]
fn both_games_allow_the_same_turns_and_end_alike() {
    for Case {
        game,
        position,
        mut rng,
        ..
    } in cases(200)
    {
        let rules = Morris::from(game.clone());
        assert_eq!(Mlynek::try_from(rules.clone()).as_ref(), Ok(&game));
        let mut turns = Referee::from_position(game.clone(), position).unwrap();
        let mut steps = Referee::from_position(rules.clone(), position.into()).unwrap();
        while turns.moves().len() < 60 {
            let (position, mut found) = (turns.position(), Turns::new());
            assert_eq!(*steps.position(), (*position).into());
            assert_eq!(rules.key(steps.position()), game.key(position));
            let verdict = turns.outcome().map(|verdict| verdict.to_string());
            assert_eq!(steps.outcome().map(|verdict| verdict.to_string()), verdict);

            finish_turn(&rules, steps.position(), &[], &mut found);
            assert_eq!(found.len(), game.count_moves(position), "{position:?}");
            let _ = game.for_each_child::<()>(position, |turn, child| {
                assert_eq!(found.get(&turn), Some(child));
                std::ops::ControlFlow::Continue(())
            });
            let Some(turn) = rng.choice(turns.legal_moves()) else {
                break;
            };
            steps.play_turn(&game.write_move(position, turn)).unwrap();
            turns.play(turn).unwrap();
        }
        if rng.bool() && turns.resign(Player::First).is_ok() {
            steps.resign(Player::First).unwrap();
        }
        assert_eq!(Referee::try_from(&steps).as_ref(), Ok(&turns));
        let split = Referee::<Morris>::try_from(&turns).unwrap();
        assert_eq!(split.position(), steps.position());
        assert_eq!(Referee::try_from(&split), Ok(turns));
    }
}

#[test]
fn the_first_five_rule_sets_are_those_of_whole_turns() {
    for name in Morris::NAMES {
        let expected = name
            .parse::<Mlynek>()
            .ok()
            .ok_or(ConversionError::LocalRule);
        assert_eq!(Mlynek::try_from(name.parse::<Morris>().unwrap()), expected);
    }
}

#[test]
fn what_whole_turns_cannot_hold_is_refused() {
    let owing = game(Morris::standard(), "", "a1 b2 d1 d2 g1");
    assert_eq!(
        Referee::<Mlynek>::try_from(&owing),
        Err(ConversionError::CaptureOwed)
    );
    let marked = game(Morris::cheng_san_qi(), "", "a1 b2 d1 d2 g1xb2");
    assert_eq!(
        mlynek::Position::try_from(*marked.position()),
        Err(ConversionError::LocalRule)
    );

    let [.., place, take] = *marked.moves() else {
        panic!()
    };
    for steps in [
        &[][..],
        &[take],
        &[place, place],
        &[place, take, take],
        &[Move::PASS],
    ] {
        assert_eq!(
            mlynek::Move::try_from(steps),
            Err(ConversionError::NotATurn)
        );
    }
}
