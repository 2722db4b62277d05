//! Solves Młynek into a table, and asks the table about positions.

mod common;

use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

use clap::{Args, Parser, builder::PossibleValuesParser, value_parser};
use plansza::{
    Game, Notation,
    mlynek::{
        Mlynek,
        solver::{SolveError, Solver, Table, TableError, Value},
    },
};

/// Solves Młynek into a table, and asks the table about positions.
#[derive(Parser)]
#[command(name = "solve", arg_required_else_help = false)]
enum Command {
    /// Solve a rule set, write its table, and print the value of the start
    Build(Build),
    /// For each position on standard input, print its value for the side to move and a best move
    Ask {
        /// The table
        file: PathBuf,
    },
    /// Print for each ending without men in hand: mover's men, other's men, positions, wins, draws, losses
    Census {
        /// The table
        file: PathBuf,
    },
}

#[derive(Args)]
struct Build {
    /// Where to write the table
    file: PathBuf,
    /// The rule set
    #[arg(long, default_value = "polish", value_parser = PossibleValuesParser::new(Mlynek::NAMES))]
    rules: String,
    /// The number of men a side, if not the rule set's
    #[arg(long, value_name = "N")]
    men: Option<usize>,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    threads: Option<u32>,
    /// Refuse rules that need more memory than this
    #[arg(long, value_name = "MIB", default_value_t = 8192)]
    memory: u64,
}

fn main() -> ExitCode {
    let result = match common::arguments() {
        Command::Build(arguments) => build(&arguments),
        Command::Ask { file } => ask(&file),
        Command::Census { file } => census(&file),
    };
    common::exit(result.map(|()| ExitCode::SUCCESS))
}

fn build(arguments: &Build) -> common::Result {
    const STEPS: u64 = 1000;
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);

    let mut game = arguments.rules.parse::<Mlynek>()?;
    if let Some(men) = arguments.men {
        game = game.with_men(men)?;
    }
    let mut solver = Solver::new(&game).with_memory(arguments.memory.saturating_mul(1 << 20));
    if let Some(threads) = arguments.threads {
        solver = solver.with_threads(threads as usize);
    }

    // Except on Linux the unfinished file has a name, and only cancelling deletes it.
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    let (started, bar) = (Instant::now(), common::progress_bar(STEPS));
    bar.set_message("Solving");
    let solved = solver.solve_watched(&arguments.file, |done| {
        bar.set_position((done * STEPS as f64) as u64);
        match INTERRUPTED.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    drop(bar);
    solved.map_err(|error| match error {
        SolveError::Io(_) => format!("{}: {error}", arguments.file.display()),
        SolveError::TooLarge { .. } => format!("{error} (see --memory)"),
        _ => error.to_string(),
    })?;
    let seconds = started.elapsed().as_secs_f64();
    common::warn(format_args!("Solved in {seconds:.1} s"));

    let (game, table) = open(&arguments.file)?;
    Ok(writeln!(
        io::stdout(),
        "start: {}",
        table.value(&game.start())?
    )?)
}

fn ask(file: &Path) -> common::Result {
    let (game, table) = open(file)?;
    let answer = |text: &str| -> common::Result<String> {
        let position = game.read_position(text)?;
        let best = table.best_move(&position)?;
        let best = best.map_or_else(|| "-".into(), |mv| game.write_move(&position, mv));
        Ok(format!("{}\t{best}", table.value(&position)?))
    };

    let mut out = io::stdout().lock();
    common::for_each_position(|number, text| {
        let answer = text.and_then(answer);
        let answer = answer.map_err(|error| format!("line {number}: {error}"))?;
        writeln!(out, "{answer}")?;
        Ok(out.flush()?)
    })
}

fn census(file: &Path) -> common::Result {
    let ((game, table), mut out) = (open(file)?, io::stdout().lock());
    for mover in 0..=game.men() {
        for other in 0..=game.men() {
            if let Some(census) = table.census(mover, other) {
                let [wins, draws, losses] =
                    [Value::Win, Value::Draw, Value::Loss].map(|value| census.count(value));
                let positions = wins + draws + losses;
                writeln!(
                    out,
                    "{mover}\t{other}\t{positions}\t{wins}\t{draws}\t{losses}"
                )?;
            }
        }
    }
    Ok(())
}

fn open(file: &Path) -> common::Result<(Mlynek, Table)> {
    let with_name = |error: TableError| format!("{}: {error}", file.display());
    let game = Table::rules_of(file).map_err(with_name)?;
    let table = Table::open(file, &game).map_err(with_name)?;
    Ok((game, table))
}
