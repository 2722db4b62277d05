//! Chess: generating moves, playing them, and perft.

#![allow(missing_docs)]

use std::{hint::black_box, ops::ControlFlow, time::Duration};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use plansza::{Chess, Game, MoveList, chess::Position, perft};

const POSITIONS: [(&str, &str); 3] = [
    (
        "start",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    ),
    (
        "kiwipete",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    ),
    ("ending", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
];

fn chess(criterion: &mut Criterion) {
    let chess = Chess::default();
    for (name, fen) in POSITIONS {
        let position: Position = fen.parse().unwrap();
        let (legal, mut moves) = (position.legal_moves(), MoveList::new());
        let mut group = criterion.benchmark_group(format!("chess/{name}"));

        group.throughput(Throughput::Elements(legal.len() as u64));
        group.bench_function("count_moves", |b| {
            b.iter(|| chess.count_moves(black_box(&position)))
        });
        group.bench_function("generate", |b| {
            b.iter(|| chess.generate(black_box(&position), black_box(&mut moves)));
        });
        group.bench_function("gives_check", |b| {
            b.iter(|| {
                legal
                    .iter()
                    .filter(|&&mv| black_box(&position).gives_check(mv))
                    .count()
            });
        });
        group.bench_function("play_unchecked", |b| {
            b.iter(|| {
                for &mv in &legal {
                    let mut child = *black_box(&position);
                    chess.play_unchecked(&mut child, mv);
                    black_box(&child);
                }
            });
        });
        group.bench_function("for_each_child", |b| {
            b.iter(|| {
                chess.for_each_child(black_box(&position), |_, child| {
                    black_box(child);
                    ControlFlow::<()>::Continue(())
                })
            });
        });

        group.throughput(Throughput::Elements(1));
        group.bench_function("has_moves", |b| b.iter(|| black_box(&position).has_moves()));

        group.throughput(Throughput::Elements(perft(&chess, &position, 4)));
        group.bench_function("perft 4", |b| {
            b.iter(|| perft(&chess, black_box(&position), 4))
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(3));
    targets = chess
}
criterion_main!(benches);
