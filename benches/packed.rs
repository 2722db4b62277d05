//! Packed games beside their PGN.
//!
//! `PLANSZA_PGN` names a file of games. Without it they are random, and pack worse than real ones.

use std::{env, fs, hint::black_box};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use plansza::{
    Chess, Referee,
    chess::pgn::{Game, Reader},
};

fn random_games() -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(1);
    let game = |_| {
        let mut chess = Referee::new(Chess::fide());
        while let Some(mv) = rng
            .choice(chess.legal_moves())
            .filter(|_| chess.moves().len() < 80)
        {
            chess.play(mv).unwrap();
        }
        Game::from_referee(&chess).to_string() + "\n"
    };
    (0..500).map(game).collect::<String>().into()
}

fn packed(criterion: &mut Criterion) {
    let pgn = env::var_os("PLANSZA_PGN").map_or_else(random_games, |path| fs::read(path).unwrap());
    let read =
        || Reader::new(&pgn[..]).filter_map(|game| game.ok()?.to_referee(Chess::fide()).ok());
    let games: Vec<_> = read().collect();
    let packed: Vec<_> = games.iter().map(Referee::pack).collect();
    let plies: usize = games.iter().map(|game| game.moves().len()).sum();
    let bits = 8 * packed.concat().len();
    println!(
        "{} games: {:.2} bits a ply",
        games.len(),
        bits as f64 / plies as f64
    );

    let mut group = criterion.benchmark_group("packed");
    group.throughput(Throughput::Elements(plies as u64));
    group.bench_function("pack", |bencher| {
        bencher.iter(|| games.iter().for_each(|game| drop(black_box(game.pack()))));
    });
    group.bench_function("unpack", |bencher| {
        bencher.iter(|| {
            for bytes in &packed {
                black_box(Referee::<Chess>::unpack(bytes).unwrap());
            }
        });
    });
    group.bench_function("read PGN into referees", |bencher| {
        bencher.iter(|| read().for_each(|game| drop(black_box(game))));
    });
    group.bench_function("replay PGN, keeping nothing", |bencher| {
        bencher.iter(|| {
            let mut reader = Reader::new(&pgn[..]);
            while let Some(entry) = reader.next_entry() {
                if let Ok(mut replay) = entry.and_then(|entry| entry.replay()) {
                    while let Ok(Some(_)) = replay.next_ply() {}
                    black_box(replay.position());
                }
            }
        });
    });
}

criterion_group!(benches, packed);
criterion_main!(benches);
