//! Any mix of settings on any board, against the plain rules and against itself.

use std::collections::HashSet;

use plansza::{
    Game, Keyed, Morris, Notation,
    mlynek::{Ending, PointSet, morris::Move},
};

use super::{
    cases,
    plain::{PlainGame, with_local_rules},
    random::{Case, point},
    random_games,
};

#[test]
fn random_games_follow_the_plain_rules() {
    let (mut endings, mut has_passed) = (HashSet::new(), false);
    for (
        number,
        Case {
            game,
            position,
            mut rng,
            ..
        },
    ) in cases(600).enumerate()
    {
        let (rules, start) = match Morris::NAMES.get(number % 70) {
            Some(name) => name
                .parse()
                .map(|rules: Morris| (rules.clone(), rules.start()))
                .unwrap(),
            None => (
                with_local_rules(game, |bound| rng.usize(..bound)),
                position.into(),
            ),
        };
        if rules.validate(&start).is_err() {
            continue;
        }
        let (mut plain, mut position, mut past) =
            (PlainGame::new(&rules, &start), start, Vec::new());
        while let Some(mv) = rng
            .choice(plain.compare(&position, &past))
            .filter(|_| past.len() < 70)
        {
            past.push(position);
            rules.play(&mut position, mv).unwrap();
            plain.play(mv);
            has_passed |= mv == Move::PASS;
            let outcome = rules.outcome(&position, &past);
            endings.extend(outcome.map(|outcome| (outcome.reason(), outcome.is_draw())));
        }
    }
    use Ending::*;
    let wins = [TooFewMen, FullBoard, Blocked].map(|ending| (ending, false));
    let draws = [FullBoard, Blocked, Repetition, MoveLimit].map(|ending| (ending, true));
    assert_eq!(endings, wins.into_iter().chain(draws).collect());
    assert!(has_passed);
}

#[test]
fn the_checker_and_the_queries_agree_with_the_generator() {
    let points = || (0..32).map(point);
    let steps = points().flat_map(|from| points().map(move |to| Move::step(from, to)));
    let others = points().flat_map(|point| [Move::place(point), Move::take(point)]);
    let every_move: Vec<_> = steps.chain(others).chain([Move::PASS]).collect();
    for (rules, line) in random_games(60) {
        for position in line.iter().step_by(5) {
            let legal = rules.legal_moves(position);
            for &mv in &every_move {
                assert_eq!(
                    rules.check(position, mv).is_ok(),
                    legal.contains(&mv),
                    "{mv:?} {position:?}"
                );
            }
            let victims: PointSet = legal.iter().filter_map(|mv| mv.captured()).collect();
            assert_eq!(rules.takeable(position), victims);
            for from in position.occupied() {
                let steps = legal.iter().filter(|mv| mv.from() == Some(from));
                assert_eq!(
                    rules.destinations(position, from),
                    steps.filter_map(|mv| mv.to()).collect()
                );
            }
        }
    }
}

#[test]
fn every_position_is_valid_reads_back_and_has_its_own_key() {
    for (rules, line) in random_games(150) {
        for position in &line {
            let text = rules.write_position(position);
            assert_eq!(rules.read_position(&text).as_ref(), Ok(position), "{text}");
        }
        let last = line.last().unwrap();
        for earlier in &line {
            assert_eq!(
                rules.key(earlier) == rules.key(last),
                rules.same_position(earlier, last)
            );
        }
    }
}

#[test]
fn an_image_or_a_colour_swap_plays_the_same_game() {
    for (rules, line) in random_games(60) {
        let Ok(symmetries) = rules.board().symmetries() else {
            continue;
        };
        let (symmetry, swapped) = (
            &symmetries[symmetries.len() / 2],
            rules.clone().with_first(!rules.first()),
        );
        for position in line.iter().step_by(3) {
            let (image, twin) = (position.mapped(symmetry), position.color_swapped());
            assert_eq!(image.mapped(&symmetry.inverse()), *position);
            assert_eq!(rules.count_moves(&image), rules.count_moves(position));
            assert_eq!(swapped.outcome(&twin, &[]), rules.outcome(position, &[]));
            for mv in rules.legal_moves(position) {
                let (mut child, mut image, mut twin) = (*position, image, twin);
                rules.play_unchecked(&mut child, mv);
                rules.play(&mut image, mv.mapped(symmetry)).unwrap();
                swapped.play(&mut twin, mv).unwrap();
                assert_eq!(
                    (image, twin),
                    (child.mapped(symmetry), child.color_swapped())
                );
            }
        }
        let last = line.last().unwrap();
        assert_eq!(
            last.mapped(symmetry).canonical(&symmetries),
            last.canonical(&symmetries)
        );
    }
}
