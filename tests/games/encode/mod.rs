//! The layouts of `Encode`, which never change. Its laws are in `tests/laws`.

mod allocations;
mod chess;
use crate::common;
mod morris;
mod selfplay;

use std::fmt::Write;

use plansza::{Chess, Encode, Morris, Notation, Permutation};

fn action<G: Encode + Notation>(game: &G, position: &str, mv: &str) -> usize {
    let position = game.read_position(position).unwrap();
    let mv = game.read_move(&position, mv).unwrap();
    game.encode_move(&position, mv).unwrap()
}

/// One line for each plane: its one value, or the cells that are not 0.
fn planes<G: Encode + Notation>(game: &G, position: &str) -> Vec<String> {
    let [count, rows, columns] = game.plane_shape();
    let mut planes = vec![0.0; count * rows * columns];
    let position = game.read_position(position).unwrap();
    game.write_planes(&position, &mut planes).unwrap();
    let describe = |plane: &[f32]| {
        if plane.iter().all(|&value| value == plane[0]) {
            return format!("all {}", plane[0]);
        }
        let cells = plane.iter().enumerate().filter(|&(_, &value)| value != 0.0);
        let cells = cells.map(|(cell, &value)| match value {
            1.0 => cell.to_string(),
            _ => format!("{cell}:{value}"),
        });
        cells.collect::<Vec<_>>().join(" ")
    };
    planes.chunks(rows * columns).map(describe).collect()
}

/// Plays by action numbers alone, so that the order of generated moves does not matter.
fn playthrough<G: Encode + Notation>(out: &mut String, name: &str, game: &G, start: G::Position) {
    let (actions, shape) = (game.action_count(), game.plane_shape());
    writeln!(out, "# {name}: {actions} actions, planes {shape:?}").unwrap();
    let (mut position, mut mask) = (start, vec![false; actions]);
    for ply in 0..45 {
        game.write_mask(&position, &mut mask).unwrap();
        let legal: Vec<_> = (0..actions).filter(|&action| mask[action]).collect();
        let Some(&chosen) = legal.get((ply * ply + 7) % legal.len().max(1)) else {
            break;
        };
        let mv = game.decode_move(&position, chosen).unwrap();
        if ply % 11 == 0 {
            let text = game.write_position(&position);
            writeln!(out, "{text}\n  planes {}", planes(game, &text).join(" | ")).unwrap();
            writeln!(out, "  mask {legal:?}").unwrap();
            writeln!(out, "  {chosen} is {}", game.write_move(&position, mv)).unwrap();
        }
        game.play(&mut position, mv).unwrap();
    }
}

#[test]
fn the_layouts_are_those_of_the_golden_file() {
    let mut text = String::new();
    for (name, fen) in [
        (
            "chess",
            "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
        ),
        ("chess960", "1r2k1r1/1p6/8/8/3pP3/8/8/RK5R b HAgb e3 0 1"),
    ] {
        playthrough(&mut text, name, &Chess::fide(), fen.parse().unwrap());
    }
    // A rule set that is added later gets a file of its own.
    for name in &Morris::NAMES[..14] {
        let game: Morris = name.parse().unwrap();
        playthrough(&mut text, name, &game, plansza::Game::start(&game));
    }
    let golden = include_str!("../../golden/encode.txt");
    assert!(text.lines().eq(golden.lines()), "now:\n{text}");
}

#[test]
fn a_permutation_holds_each_index_once() {
    assert!(Permutation::new(vec![1, 0, 2], vec![0]).is_some());
    assert_eq!(Permutation::new(vec![1, 1, 2], vec![0]), None);
    assert_eq!(Permutation::new(vec![1, 0, 2], vec![1]), None);
}

#[test]
fn a_wrong_length_is_named() {
    let error = Chess::fide().write_mask(&Default::default(), &mut [false; 600]);
    let message = error.unwrap_err().to_string();
    assert!(
        message.contains("600") && message.contains("4672"),
        "{message}"
    );
}
