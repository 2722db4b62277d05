//! Long games in a referee. Ten times the moves should take about ten times as long.

#[path = "../tests/common/long_walk.rs"]
mod long_walk;

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use plansza::{Chess, Game, Mlynek, Referee};

const LENGTHS: [usize; 2] = [25_000, 250_000];

fn undo_all<G: Game>(referee: &mut Referee<G>) {
    while referee.undo().is_ok() {}
}

fn long_games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("referee");
    group.sample_size(10);
    for plies in LENGTHS {
        group.throughput(Throughput::Elements(plies as u64));
        let (start, slides) = long_walk::long_walk(plies);
        group.bench_function(BenchmarkId::new("play and undo slides", plies), |bencher| {
            bencher.iter(|| {
                let mut mill = Referee::from_position(Mlynek::polish(), start).unwrap();
                slides.iter().for_each(|&mv| mill.play(mv).unwrap());
                undo_all(&mut mill);
            });
        });

        let round = ["g1f3", "g8f6", "f3g1", "f6g8"].map(|mv| mv.parse().unwrap());
        let (chess, moves) = (Chess::casual(), round.repeat(plies / 4));
        let knights = Referee::from_record(chess.clone(), chess.start(), moves, None).unwrap();
        group.bench_function(
            BenchmarkId::new("undo repeated knight moves", plies),
            |bencher| {
                bencher.iter_batched_ref(|| knights.clone(), undo_all, BatchSize::LargeInput);
            },
        );
    }
}

criterion_group!(benches, long_games);
criterion_main!(benches);
