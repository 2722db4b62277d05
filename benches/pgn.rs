//! Editing large games. Each runs at two sizes, and the rate per edit should be the same at both.

#![allow(missing_docs)]

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use plansza::chess::pgn::{Game, Node, NodeId};

const KNIGHTS: [&str; 4] = ["Nf3", "Nf6", "Ng1", "Ng8"];

fn siblings(count: usize) -> Game {
    let text = format!("1. e4 {}*", "(1. d4) ".repeat(count));
    text.parse().unwrap()
}

fn two_long_lines(plies: usize) -> Game {
    let line = format!("{} ", KNIGHTS.join(" ")).repeat(plies / 4);
    format!("1. e4 (1. d4 d5 {line}) e5 {line}*")
        .parse()
        .unwrap()
}

fn first_moves(game: &Game) -> Vec<NodeId> {
    game.start().children().map(Node::id).collect()
}

fn remove_each(game: &mut Game, _: usize) {
    for id in first_moves(game) {
        game.edit_at(id).unwrap().remove();
    }
}

fn promote_in_turn(game: &mut Game, edits: usize) {
    for id in first_moves(game).into_iter().cycle().take(edits) {
        game.edit_at(id).unwrap().promote().unwrap();
    }
}

/// At every ply a move is tried, and another takes its place.
fn promote_while_playing(game: &mut Game, edits: usize) {
    let pairs = ["a3", "a6"].into_iter().cycle().zip(KNIGHTS.iter().cycle());
    for (tried, played) in pairs.take(edits) {
        let mut cursor = game.edit();
        cursor.play_text(tried).unwrap().back();
        cursor.play_text(played).unwrap().promote().unwrap();
    }
}

fn editing(criterion: &mut Criterion) {
    type Case = (&'static str, fn(usize) -> Game, fn(&mut Game, usize));
    let cases: [Case; 4] = [
        ("remove-siblings", siblings, remove_each),
        ("promote-siblings", siblings, promote_in_turn),
        ("promote-long-lines", two_long_lines, promote_in_turn),
        (
            "promote-while-playing",
            |_| Game::new(),
            promote_while_playing,
        ),
    ];
    let mut group = criterion.benchmark_group("pgn");
    group.sample_size(10);
    for (name, make, edit) in cases {
        for edits in [10_000, 100_000] {
            group.throughput(Throughput::Elements(edits as u64));
            group.bench_function(BenchmarkId::new(name, edits), |bencher| {
                let game = make(edits);
                let edit = |game: &mut Game| edit(game, edits);
                bencher.iter_batched_ref(|| game.clone(), edit, BatchSize::PerIteration);
            });
        }
    }
    group.finish();
}

criterion_group!(benches, editing);
criterion_main!(benches);
