//! The engine against the reference generator, move for move.

use std::{
    collections::{BTreeSet, HashSet},
    ops::ControlFlow,
};

use plansza::{
    Game, Notation,
    mlynek::{Color, Move, Phase, Point, PointSet},
};
use proptest::prelude::*;

use super::{
    common,
    random::{self, Case, engine_move, point},
    reference::{State, Turn},
};

/// Plays at random, also past a draw, and compares everything on the way.
fn assert_games_agree(case: Case, plies: usize) {
    let Case {
        game,
        mut position,
        rules,
        mut state,
        mut rng,
    } = case;
    let (mut past, mut past_states, mut played) = (Vec::new(), Vec::new(), Vec::<Turn>::new());
    for _ in 0..plies {
        let text = rules.position_text(&state);
        assert_eq!(game.write_position(&position), text);
        assert_eq!(game.read_position(&text), Ok(position));

        let outcome = game.outcome(&position, &past).map(|outcome| {
            let winner = outcome.winner().map(|player| game.color(player) as usize);
            (winner, outcome.reason().code())
        });
        assert_eq!(outcome, rules.outcome(&state, &past_states), "{text}");

        let turns = rules.moves(&state);
        let expected: HashSet<_> = turns.iter().map(engine_move).collect();
        let moves = game.legal_moves(&position);
        assert_eq!(
            moves.iter().copied().collect::<HashSet<_>>(),
            expected,
            "{text}"
        );
        assert_eq!(
            [moves.len(), game.count_moves(&position)],
            [turns.len(); 2],
            "{text}"
        );

        let mut unvisited = expected;
        let _ = game.for_each_child::<()>(&position, |mv, child| {
            let mut checked = position;
            assert_eq!(game.play(&mut checked, mv), Ok(()), "{text}");
            assert!(checked == *child && unvisited.remove(&mv), "{text} {mv:?}");
            ControlFlow::Continue(())
        });
        assert!(unvisited.is_empty(), "{text}");

        // Going back where a man came from makes repetitions common.
        let back = played
            .iter()
            .rev()
            .nth(1)
            .filter(|_| rng.bool())
            .and_then(|last| {
                turns
                    .iter()
                    .find(|turn| (turn.from, Some(turn.to)) == (Some(last.to), last.from))
            });
        let Some(turn) = back.or(rng.choice(&turns)) else {
            return;
        };
        assert_eq!(
            game.write_move(&position, engine_move(turn)),
            rules.move_text(turn)
        );
        past.push(position);
        game.play_unchecked(&mut position, engine_move(turn));
        let next = rules.play(&state, turn);
        past_states.push(std::mem::replace(&mut state, next));
        played.push(turn.clone());
    }
}

proptest! {
    #![proptest_config(common::cases(300))]

    #[test]
    fn the_five_rule_sets_agree(case in random::built_in()) {
        assert_games_agree(case, 60);
    }

    #[test]
    fn random_boards_and_settings_agree(case in random::custom(32)) {
        assert_games_agree(case, 25);
    }

    #[test]
    fn perft_agrees(case in random::custom(12), depth in 2..=3_u8) {
        let Case { game, position, rules, state, .. } = case;
        assert_eq!(game.perft(&position, depth), rules.perft(&state, depth));
    }

    #[test]
    fn check_accepts_the_legal_moves_alone(case in random::case()) {
        let Case { game, position, rules, state, mut rng } = case;
        let legal: HashSet<_> = rules.moves(&state).iter().map(engine_move).collect();
        let mut any_point = || point(rng.usize(..32));
        let mut steps: Vec<_> = rules.steps(&state).iter().map(engine_move).collect();
        for _ in 0..50 {
            steps.extend([Move::place(any_point()), Move::step(any_point(), any_point())]);
        }
        let theirs = position.on_board(!position.turn()).with(any_point());
        for step in steps {
            let pairs = theirs.iter().flat_map(|a| theirs.iter().map(move |b| [a, b]));
            for taken in pairs.map(PointSet::from_iter).chain([PointSet::EMPTY]) {
                let mv = step.taking(taken).unwrap();
                assert_eq!(game.check(&position, mv).is_ok(), legal.contains(&mv), "{mv:?}");
            }
        }
    }

    #[test]
    fn asking_what_is_takeable_leads_to_exactly_the_legal_moves(case in random::case()) {
        let Case { game, position, rules, state, .. } = case;
        let mut unfinished: Vec<_> = rules.steps(&state).iter().map(engine_move).collect();
        let mut whole = HashSet::new();
        while let Some(mv) = unfinished.pop() {
            let men = game.takeable(&position, mv).unwrap();
            unfinished.extend(men.iter().map(|man| mv.taking(mv.captures().with(man)).unwrap()));
            if men.is_empty() {
                assert_eq!(game.captures_owed(&position, mv), Ok(mv.captures().len()));
                whole.insert(mv);
            }
        }
        assert_eq!(whole, rules.moves(&state).iter().map(engine_move).collect());
    }

    #[test]
    fn queries_agree(case in random::case()) {
        let Case { game, position, rules, state, .. } = case;
        for (side, color) in Color::ALL.into_iter().enumerate() {
            let closes = |point: &Point| {
                let mut points = state.points.clone();
                points[point.index()] = ['B', 'W'][side];
                rules.mills_at(&points, point.index()) > 0
            };
            let (men, empty) = (position.on_board(color), game.empty_points(&position));
            assert_eq!(men, state.on_board(side).into_iter().map(point).collect());
            assert_eq!(game.men_in_mills(&position, color), men.iter().filter(closes).collect());
            assert_eq!(game.closing_points(&position, color), empty.iter().filter(closes).collect());

            let steps = rules.steps(&State { turn: side, ..state.clone() });
            assert_eq!(game.mobility(&position, color), steps.len());
            for from in men {
                let own = steps.iter().filter(|step| step.from == Some(from.index()));
                assert_eq!(game.destinations(&position, from), own.map(|s| point(s.to)).collect());
            }
            let phase = match (state.hands[side], state.men(side)) {
                (1.., _) => Phase::Placing,
                (0, 3) if rules.flying => Phase::Flying,
                _ => Phase::Sliding,
            };
            assert_eq!(game.phase(&position, color), phase);
        }
    }

    #[test]
    fn predecessors_are_all_the_positions_that_lead_here(case in random::case()) {
        let Case { game, position, rules, state, .. } = case;
        // Take back every step that can be imagined, and keep those that were legal.
        let (side, mut expected) = (1 - state.turn, HashSet::new());
        let empty = game.empty_points(&position).iter().map(|point| Some(point.index()));
        for to in state.on_board(side) {
            for from in empty.clone().chain([None]) {
                let mut earlier = State { turn: side, ..state.clone() };
                match from {
                    Some(from) => earlier.points[from] = earlier.points[to],
                    None => earlier.hands[side] += 1,
                }
                earlier.points[to] = '.';
                let mv = engine_move(&Turn { from, to, taken: BTreeSet::new() });
                let earlier = game.read_position(&rules.position_text(&earlier)).unwrap();
                if game.check(&earlier, mv).is_ok() {
                    expected.insert((mv, earlier));
                }
            }
        }
        for found in game.predecessors(&position) {
            assert!(expected.remove(&found), "{found:?}");
        }
        assert_eq!(expected, HashSet::new());
    }

    #[test]
    fn positions_of_other_rules_cause_no_panic(ours in random::case(), theirs in random::case()) {
        let (game, position) = (ours.game, theirs.position);
        let fits = (position.occupied() - game.board().points()).is_empty()
            && Color::ALL.iter().all(|&color| position.men(color) <= game.men());
        assert_eq!(game.validate(&position).is_ok(), fits);
        let _ = (game.outcome(&position, &[]), game.perft(&position, 2));
        let _ = (game.write_position(&position), game.predecessors(&position).count());
        for mv in theirs.game.legal_moves(&position) {
            let _ = (game.check(&position, mv), game.write_move(&position, mv));
        }
    }
}
