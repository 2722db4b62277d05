//! Młynek: generating moves, playing them, and perft.

use std::{hint::black_box, ops::ControlFlow, time::Duration};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use plansza::{
    Game, MoveList, Notation,
    mlynek::{Mlynek, Position},
};

/// A name, a rule set, a position and a perft depth.
#[rustfmt::skip]
const CASES: [(&str, &str, &str, u8); 5] = [
    ("start",       "standard", ".../.../.../....../.../.../... w 9 9 0 1", 5),
    ("middle-game", "standard", ".B./.BW/BWB/W.BBW./BWW/..W/BW. w 0 0 0 10", 6),
    ("flying",      "standard", ".BB/.B./W../WWW.W./.W./W../... b 0 0 2 40", 4),
    ("double-mill", "polish",   ".BB/W../W../B....B/.../WWW/B.. b 4 4 0 6", 4),
    ("diagonals",   "twelve",   "WBB/WBB/WWB/BWWB.B/W../.WW/WBB w 0 0 0 13", 5),
];

fn cases() -> impl Iterator<Item = (&'static str, Mlynek, Position, u8)> {
    CASES.into_iter().map(|(name, rules, text, depth)| {
        let game = rules.parse::<Mlynek>().unwrap();
        let position = game.read_position(text).unwrap();
        (name, game, position, depth)
    })
}

fn generate(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("mlynek/generate");
    for (name, game, position, _) in cases() {
        let mut moves = MoveList::new();
        group.throughput(Throughput::Elements(game.perft(&position, 1)));
        group.bench_function(name, |bencher| {
            bencher.iter(|| game.generate(black_box(&position), black_box(&mut moves)));
        });
    }
}

fn play(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("mlynek/play");
    for (name, game, position, _) in cases() {
        let moves = game.legal_moves(&position);
        group.throughput(Throughput::Elements(moves.len() as u64));
        group.bench_function(format!("{name}/play_unchecked"), |bencher| {
            bencher.iter(|| {
                for &mv in black_box(&moves) {
                    let mut child = position;
                    game.play_unchecked(&mut child, mv);
                    black_box(&child);
                }
            });
        });
        group.bench_function(format!("{name}/for_each_child"), |bencher| {
            bencher.iter(|| {
                game.for_each_child::<()>(black_box(&position), |_, child| {
                    black_box(child);
                    ControlFlow::Continue(())
                })
            });
        });
    }
}

fn perft(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("mlynek/perft");
    for (name, game, position, depth) in cases() {
        group.throughput(Throughput::Elements(game.perft(&position, depth)));
        group.bench_function(name, |bencher| {
            bencher.iter(|| game.perft(black_box(&position), depth));
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_millis(1500))
        .sample_size(30);
    targets = generate, play, perft
}
criterion_main!(benches);
