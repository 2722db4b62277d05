//! Solves the endings of Młynek by retrograde analysis, with the public API alone.

#[path = "../common/mod.rs"]
mod common;
mod solver;

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Instant,
};

use clap::{Parser, builder::PossibleValuesParser};
use plansza::mlynek::Mlynek;
use solver::{Solver, Summary};

/// Solves every Młynek ending without men in hand.
///
/// Prints a tab-separated line for each split: mover's men, other's men, positions, wins, draws,
/// losses, longest in plies. Symmetric positions count once, and move limits are ignored.
#[derive(Parser)]
#[command(name = "endgames")]
struct Arguments {
    /// The rule set
    #[arg(long, default_value = "polish", value_parser = PossibleValuesParser::new(Mlynek::NAMES))]
    rules: String,
    /// The most men on the board, both sides together
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u8).range(6..))]
    men: u8,
    /// Add a column: the positions in which the mover is blocked
    #[arg(long)]
    blocked: bool,
    /// Solve nothing, and print in how many ways each number of one colour's men can stand
    #[arg(long, conflicts_with_all = ["men", "blocked"])]
    arrangements: bool,
    /// Refuse a run whose tables need more than this
    #[arg(long, value_name = "MIB", default_value_t = 2048)]
    memory: usize,
}

fn main() -> ExitCode {
    common::exit(run(&common::arguments()).map(|()| ExitCode::SUCCESS))
}

fn run(arguments: &Arguments) -> common::Result {
    let game = arguments.rules.parse::<Mlynek>()?;
    let (most, mut solver) = (game.men(), Solver::new(game)?);
    let mut out = io::stdout().lock();
    if arguments.arrangements {
        for men in 1..=most {
            writeln!(out, "{men}\t{}", solver.arrangements(men).len())?;
        }
        return Ok(());
    }

    let totals = 6..=usize::from(arguments.men);
    let splits = totals.flat_map(|total| (3..=total - 3).map(move |mover| (mover, total - mover)));
    let splits: Vec<_> = splits
        .filter(|&(mover, other)| mover.max(other) <= most)
        .collect();
    let mut entries = 0;
    for &split in &splits {
        entries += solver.entries(split);
        if entries / ((1 << 20) / Solver::ENTRY_BYTES) >= arguments.memory {
            let (men, memory) = (split.0 + split.1, arguments.memory);
            return Err(
                format!("endings of {men} men need over {memory} MiB (see --memory)").into(),
            );
        }
    }

    let (started, bar) = (Instant::now(), common::progress_bar(entries as u64));
    for (few, many) in splits.into_iter().filter(|(mover, other)| mover <= other) {
        bar.set_message(format!("{few} v {many}"));
        for summary in solver.solve(few, many, |entries| bar.inc(entries as u64)) {
            bar.suspend(|| print(&mut out, &summary, arguments.blocked))?;
        }
    }
    drop(bar);
    let seconds = started.elapsed().as_secs_f64();
    common::warn(format_args!("Solved in {seconds:.1} s"));
    Ok(())
}

fn print(out: &mut impl Write, summary: &Summary, with_blocked: bool) -> io::Result<()> {
    let Summary {
        split: (mover, other),
        positions,
        wins,
        draws,
        losses,
        longest,
        blocked,
    } = summary;
    write!(
        out,
        "{mover}\t{other}\t{positions}\t{wins}\t{draws}\t{losses}\t{longest}"
    )?;
    if with_blocked {
        write!(out, "\t{blocked}")?;
    }
    writeln!(out)
}
