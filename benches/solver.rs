//! How long a table that `examples/solve` has built takes to open and to answer:
//!
//! ```sh
//! PLANSZA_TABLES=polish.table cargo bench --features solver --bench solver
//! ```

#[allow(dead_code, reason = "only the sample of positions is needed")]
#[path = "../tests/solver/checks.rs"]
mod checks;

use std::{env, hint::black_box, time::Instant};

use plansza::mlynek::{Position, solver::Table};

const POSITIONS: usize = 10_000;

fn main() {
    let paths = env::var_os("PLANSZA_TABLES").expect("PLANSZA_TABLES must list the tables");
    for path in env::split_paths(&paths) {
        let (game, started) = (Table::rules_of(&path).unwrap(), Instant::now());
        let table = Table::open(&path, &game).unwrap();
        println!("{}: opened in {:.1?}", path.display(), started.elapsed());

        let positions = checks::scattered(&game, 1).take(POSITIONS);
        let (placing, sliding): (Vec<_>, Vec<_>) =
            positions.partition(|position| position.in_hand(position.turn()) > 0);
        for (phase, positions) in [("placing", placing), ("sliding", sliding)] {
            time(phase, "value", &positions, |p| table.value(p).unwrap());
            time(phase, "best move", &positions, |p| {
                table.best_move(p).unwrap()
            });
        }
    }
}

/// Times each question alone, because the slowest matter too.
fn time<T>(phase: &str, question: &str, positions: &[Position], ask: impl Fn(&Position) -> T) {
    let time = |position| {
        let started = Instant::now();
        black_box(ask(position));
        started.elapsed().as_secs_f64() * 1e6
    };
    let mut times: Vec<_> = positions.iter().map(time).collect();
    times.sort_by(f64::total_cmp);
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let [median, slow, slowest] = [50, 99, 100].map(|rank| times[(times.len() - 1) * rank / 100]);
    println!(
        "  {phase}, {question:9}  mean {mean:.0} µs, median {median:.0}, 99% {slow:.0}, slowest {slowest:.0}"
    );
}
