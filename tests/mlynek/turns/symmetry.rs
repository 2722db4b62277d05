//! Symmetries: how many there are, and that they change nothing about the game.

use std::collections::HashSet;

use plansza::{
    Game, Notation,
    mlynek::{Board, Mlynek, Move, SymmetryError},
};
use proptest::prelude::*;

use super::{
    boards::{complete, row},
    common,
    random::{self, Case},
    reference::Rules,
};

/// Tries every way to go on from the renumbering `image`, and counts the symmetries.
fn count_by_trial(rules: &Rules, image: &mut Vec<usize>) -> usize {
    if image.len() == rules.names.len() {
        let is_mill = |m: [usize; 3]| rules.mills.iter().any(|o| m.iter().all(|p| o.contains(p)));
        let edges = rules
            .edges
            .iter()
            .all(|&[a, b]| rules.adjacent(image[a], image[b]));
        return usize::from(
            edges
                && rules
                    .mills
                    .iter()
                    .all(|mill| is_mill(mill.map(|p| image[p]))),
        );
    }
    let mut count = 0;
    for point in 0..rules.names.len() {
        if !image.contains(&point) {
            image.push(point);
            count += count_by_trial(rules, image);
            image.pop();
        }
    }
    count
}

#[test]
fn the_built_in_boards_turn_flip_and_turn_inside_out() {
    for board in [Board::nine(), Board::twelve(), Board::six()] {
        let symmetries = board.symmetries().unwrap();
        assert_eq!(symmetries.len(), 16);
        assert!(
            board
                .points()
                .iter()
                .all(|point| symmetries[0].map_point(point) == point)
        );
    }
}

#[test]
fn a_five_dimensional_cube_has_3840() {
    let edges = (0..32).flat_map(|a| (0..5).map(move |axis| [a, a ^ (1 << axis)]));
    let cube = edges.fold(row(32), |board, edge| {
        board.line(edge.map(|p| format!("p{p}")))
    });
    assert_eq!(cube.build().unwrap().symmetries().unwrap().len(), 3840);
}

#[test]
fn a_board_of_points_that_are_all_alike_is_refused_at_once() {
    for board in [row(32), complete(32), complete(32).line(["p0", "p1", "p2"])] {
        let refusal = board.build().unwrap().symmetries();
        assert_eq!(refusal, Err(SymmetryError::TooMany { limit: 4096 }));
    }
}

proptest! {
    #![proptest_config(common::cases(100))]

    #[test]
    fn none_is_missed(case in random::custom(7)) {
        let expected = Some(count_by_trial(&case.rules, &mut Vec::new())).filter(|&n| n <= 4096);
        assert_eq!(case.game.board().symmetries().ok().map(|all| all.len()), expected);
    }

    #[test]
    fn the_game_goes_the_same_way_in_every_image(case in random::case()) {
        let Case { game, position, .. } = case;
        let symmetries = game.board().symmetries();
        prop_assume!(symmetries.is_ok());
        let symmetries = symmetries.unwrap();
        let (moves, canonical) = (game.legal_moves(&position), symmetries.canonical(&position));
        assert!(symmetries.iter().any(|symmetry| symmetry.map_position(&position) == canonical));
        for symmetry in symmetries.iter().rev().take(16) {
            let image = symmetry.map_position(&position);
            assert_eq!(symmetry.inverse().map_position(&image), position);
            assert_eq!(symmetries.canonical(&image), canonical);

            let mapped: HashSet<Move> = moves.iter().map(|&mv| symmetry.map_move(mv)).collect();
            assert_eq!(mapped, game.legal_moves(&image).into_iter().collect());
            for &mv in &moves {
                let (mut child, mut child_image) = (position, image);
                game.play_unchecked(&mut child, mv);
                game.play_unchecked(&mut child_image, symmetry.map_move(mv));
                assert_eq!(symmetry.map_position(&child), child_image);
            }
        }
    }
}

#[test]
fn a_representative_forgets_the_counters() {
    let game = Mlynek::standard();
    let symmetries = game.board().symmetries().unwrap();
    let [early, late] = [
        "WW./W../.../....../..B/..B/B.. b 0 0 0 12",
        ".WW/..W/.../....../B../B../..B b 0 0 8 40",
    ]
    .map(|text| game.read_position(text).unwrap());
    assert_ne!(symmetries.canonical(&early), symmetries.canonical(&late));
    assert_eq!(
        symmetries.representative(&early),
        symmetries.representative(&late)
    );
    let mirrored = game.board().mirror().unwrap().map_position(&early);
    assert!(game.same_position(&mirrored, &late));
}

#[test]
fn a_board_has_a_mirror_only_if_its_points_and_lines_do() {
    for board in [Board::nine(), Board::twelve(), Board::six()] {
        assert!(board.symmetries().unwrap()[1..].contains(&board.mirror().unwrap()));
    }
    let draw = |columns: [i16; 4], line: &[&str]| {
        let points = ["a", "b", "c", "d"].into_iter().zip(columns);
        let board = points.fold(Board::builder(), |board, (name, x)| board.point(name, x, 0));
        board
            .point("e", 0, 1)
            .point("f", 0, 2)
            .line(line.iter().copied())
            .build()
            .unwrap()
            .mirror()
    };
    assert!(draw([-2, -1, 1, 2], &["b", "c"]).is_some());
    assert_eq!(draw([-2, -1, 1, 2], &["a", "b"]), None);
    assert_eq!(draw([-3, -1, 2, 3], &["b", "c"]), None);
}
