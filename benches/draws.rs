//! Dead positions and perpetual check.
//!
//! It first prints two ratios, each measured with its two sides interleaved. They are taken over
//! the Lichess positions if `PLANSZA_TEST_DATA` is set, and otherwise over random games.

#![allow(missing_docs)]

use std::{
    env, fs,
    hint::black_box,
    path::Path,
    time::{Duration, Instant},
};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use plansza::{
    Budget, Chess, Game, MoveList,
    chess::{Color, Position, draws},
};

const BLOCKED: [(&str, &str); 3] = [
    ("wall", "8/2k5/8/1p2p2p/1P2P2P/8/5K2/8 w - -"),
    ("bishops", "2k5/b7/8/p1p1p1p1/P1P1P1P1/8/B5B1/4K3 w - -"),
    ("forced", "k7/2Q5/8/8/8/8/6q1/7K w - -"),
];
const MATES: [(&str, &str); 3] = [
    (
        "start",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
    ),
    ("knight against pawn", "6k1/p7/8/8/8/8/8/1N4K1 b - -"),
    ("exhaustive no", "1k6/1P5p/BP3p2/1P6/8/8/5PKP/8 w - -"),
];
const PERPETUALS: [(&str, &str); 3] = [
    ("short yes", "6k1/6p1/8/7Q/8/8/rq4PP/7K w - -"),
    ("long yes", "8/8/8/4k3/8/8/8/KQ6 w - -"),
    ("no", "8/8/8/4k3/8/8/8/KR6 w - -"),
];

/// Every position of some seeded random games.
fn random_positions() -> Vec<Position> {
    let (chess, mut rng) = (Chess::casual(), fastrand::Rng::with_seed(960));
    let mut positions = Vec::new();
    for _ in 0..60 {
        let mut position = chess.start();
        while chess.outcome(&position, &[]).is_none() {
            positions.push(position);
            let moves = position.legal_moves();
            position.play_unchecked(moves[rng.usize(..moves.len())]);
        }
    }
    positions
}

fn lichess_positions() -> Option<Vec<Position>> {
    let path = Path::new(&env::var_os("PLANSZA_TEST_DATA")?).join("chess/dead/lichess-even.txt");
    let text = fs::read_to_string(path).expect("the Lichess positions are readable");
    Some(
        text.lines()
            .map(|line| line[3..].parse().unwrap())
            .collect(),
    )
}

/// Perft in which every leaf is played.
fn play_leaves(position: &Position, depth: u8) -> u64 {
    let mut leaves = 0;
    for &mv in &position.legal_moves() {
        let mut child = *position;
        child.play_unchecked(mv);
        black_box(&child);
        leaves += if depth == 1 {
            1
        } else {
            play_leaves(&child, depth - 1)
        };
    }
    leaves
}

/// The mean nanoseconds that `work` takes on a position.
fn mean_time<T>(positions: &[Position], mut work: impl FnMut(&Position) -> T) -> f64 {
    let start = Instant::now();
    for position in positions {
        black_box(work(black_box(position)));
    }
    start.elapsed().as_secs_f64() * 1e9 / positions.len() as f64
}

fn ratios(_: &mut Criterion) {
    let positions = lichess_positions().unwrap_or_else(random_positions);
    let (casual, fide, budget) = (Chess::casual(), Chess::fide(), Budget::default());
    let (start, mut moves) = ([Position::start()], MoveList::new());
    let tens_of_thousands = play_leaves(&start[0], 5) as f64 / 1e4;
    let mut best = [f64::INFINITY; 5];
    for _ in 0..9 {
        let times = [
            mean_time(&positions, |p| p.generate(black_box(&mut moves))),
            mean_time(&positions, |p| casual.outcome(p, &[])),
            mean_time(&positions, |p| fide.outcome(p, &[])),
            mean_time(&start, |p| play_leaves(p, 5)) / tens_of_thousands,
            mean_time(&positions, |p| {
                Color::ALL.map(|side| draws::can_mate(p, side, budget))
            }),
        ];
        best = std::array::from_fn(|index| best[index].min(times[index]));
    }
    let [list, casual, fide, leaves, both] = best;
    println!("{} positions, best of 9 rounds", positions.len());
    println!("listing the moves     {list:8.1} ns");
    println!(
        "outcome, casual       {casual:8.1} ns  {:.2} x",
        casual / list
    );
    println!("outcome, fide         {fide:8.1} ns  {:.2} x", fide / list);
    println!("10,000 leaves played  {:8.1} µs", leaves / 1e3);
    println!(
        "can_mate, both sides  {:8.1} µs  {:.2} x\n",
        both / 1e3,
        both / leaves
    );
}

fn outcomes(criterion: &mut Criterion) {
    let positions = random_positions();
    let mut group = criterion.benchmark_group("outcome");
    for (name, fen) in BLOCKED {
        let position: Position = fen.parse().unwrap();
        group.bench_function(name, |b| {
            b.iter(|| Chess::fide().outcome(black_box(&position), &[]))
        });
    }
    group.throughput(Throughput::Elements(positions.len() as u64));
    for (name, rules) in [("casual", Chess::casual()), ("fide", Chess::fide())] {
        group.bench_function(format!("random games, {name}"), |b| {
            b.iter(|| {
                positions
                    .iter()
                    .filter_map(|p| rules.outcome(black_box(p), &[]))
                    .count()
            });
        });
    }
}

fn searches(criterion: &mut Criterion) {
    for (name, fen) in MATES {
        let position: Position = fen.parse().unwrap();
        criterion.bench_function(&format!("can_mate/{name}"), |b| {
            b.iter(|| draws::can_mate(black_box(&position), Color::White, Budget::default()));
        });
    }
    for (name, fen) in PERPETUALS {
        let position: Position = fen.parse().unwrap();
        criterion.bench_function(&format!("perpetual_check/{name}"), |b| {
            b.iter(|| draws::perpetual_check(black_box(&position), Budget::default()));
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(3));
    targets = ratios, outcomes, searches
}
criterion_main!(benches);
