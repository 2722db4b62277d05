//! Chess as text: reading and writing FEN and SAN.

#![allow(missing_docs)]

use std::{hint::black_box, time::Duration};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use plansza::chess::{Move, MoveFormat, Position};

/// Few enough to stay in cache, too many for the branch predictor to learn.
const SAMPLES: usize = 20_000;
const PLIES_A_GAME: usize = 80;

struct Sample {
    position: Position,
    mv: Move,
    fen: String,
    san: String,
    uci: String,
    typed: String,
}

/// The moves of seeded random games.
fn samples() -> Vec<Sample> {
    let mut random = fastrand::Rng::with_seed(960);
    let mut samples = Vec::new();
    while samples.len() < SAMPLES {
        let mut position = Position::start();
        for _ in 0..PLIES_A_GAME {
            let Some(mv) = random.choice(position.legal_moves()) else {
                break;
            };
            let polish = position.format_move(mv, MoveFormat::PolishSan);
            samples.push(Sample {
                position,
                mv,
                fen: position.to_string(),
                san: position.san(mv),
                uci: mv.to_string(),
                typed: format!(" {} !?", polish.replace('x', ":")),
            });
            position.play_unchecked(mv);
        }
    }
    samples.truncate(SAMPLES);
    samples
}

/// Writers append to the string.
type Step = fn(&Sample, &mut String);

const WORKLOADS: [(&str, Step); 7] = [
    ("fen/read", |sample, _| {
        black_box(sample.fen.parse::<Position>().unwrap());
    }),
    ("fen/write", |sample, out| sample.position.append_fen(out)),
    ("san/read", |sample, _| read(sample, &sample.san)),
    ("san/write", |sample, out| {
        write(sample, MoveFormat::San, out)
    }),
    ("uci/read", |sample, _| read(sample, &sample.uci)),
    ("uci/write", |sample, out| {
        write(sample, MoveFormat::Uci, out)
    }),
    ("typed/read", |sample, _| read(sample, &sample.typed)),
];

fn read(sample: &Sample, text: &str) {
    black_box(sample.position.read_move(text).unwrap());
}

fn write(sample: &Sample, format: MoveFormat, out: &mut String) {
    sample.position.append_move(sample.mv, format, out);
}

fn text(criterion: &mut Criterion) {
    let (samples, mut out) = (samples(), String::new());
    let mut group = criterion.benchmark_group("text");
    group.throughput(Throughput::Elements(SAMPLES as u64));
    for (name, step) in WORKLOADS {
        group.bench_function(name, |b| {
            b.iter(|| {
                for sample in &samples {
                    out.clear();
                    step(sample, &mut out);
                    black_box(&out);
                }
            });
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(40)
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(5));
    targets = text
}
criterion_main!(benches);
