//! Runs `plansza` and its peers in turn, checks that they agree and prints a table of ratios.

mod programs;
mod rows;

use std::{
    collections::{HashMap, hash_map::Entry},
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;
use peers::worker::Result;

use crate::{programs::Program, rows::Row};

/// Times plansza beside other crates. Run it with nothing else running.
#[derive(Parser)]
struct Arguments {
    /// Run only the rows whose title holds one of these words
    only: Vec<String>,
    /// Interleaved runs, of which each contender's best counts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Games from the standard start, for the FEN, SAN and PGN rows, which are otherwise left out
    #[arg(long, value_name = "FILE")]
    pgn: Option<String>,
    /// Games with variations and comments, for two more PGN rows
    #[arg(long, value_name = "FILE")]
    annotated: Option<String>,
    /// A folder of Syzygy tables, for the rows that probe them
    #[arg(long, value_name = "FOLDER")]
    syzygy: Option<String>,
    /// Add the WebAssembly rows, which need node and the target wasm32-unknown-unknown
    #[arg(long)]
    wasm: bool,
}

/// Each contender's items a second: the geometric mean of its best run of each case.
fn measure(row: &Row, rounds: u32, built: &HashMap<Program, PathBuf>) -> Result<Vec<f64>> {
    let mut means = vec![1.0; row.contenders.len()];
    for (size, input) in &row.cases {
        let (mut best, mut agreed) = (vec![0.0_f64; means.len()], None);
        for _ in 0..rounds {
            for (contender, best) in row.contenders.iter().zip(&mut best) {
                let job = [contender.name, contender.workload, &size.to_string(), input];
                let timing = contender.program.run(&built[&contender.program], job)?;
                let expected = *agreed.get_or_insert(timing.answer);
                if timing.answer != expected {
                    return Err(format!("{job:?} gave {}, not {expected}", timing.answer).into());
                }
                *best = best.max(timing.items as f64 / timing.seconds);
            }
        }
        for (mean, best) in means.iter_mut().zip(best) {
            *mean *= best.powf(1.0 / row.cases.len() as f64);
        }
    }
    Ok(means)
}

fn print(row: &Row, rates: &[f64]) {
    let (scale, unit) = row.unit;
    let figure = |rate: f64| format!("{:.*}", usize::from(rate < 100.0 * scale), rate / scale);
    let (mut peers, mut variants) = (Vec::new(), Vec::new());
    for (contender, &rate) in row.contenders.iter().zip(rates).skip(1) {
        let is_variant = matches!(contender.program, Program::Ours(_));
        if is_variant {
            variants.push(format!("{} {:.2}x", contender.label, rate / rates[0]));
        } else {
            peers.push((
                rate,
                format!(
                    "{:.2}x {} ({})",
                    rates[0] / rate,
                    contender.label,
                    figure(rate)
                ),
            ));
        }
    }
    peers.sort_by(|a, b| b.0.total_cmp(&a.0));
    let peers: Vec<_> = peers.into_iter().map(|(_, text)| text).collect();
    let (peers, variants) = (peers.join(", "), variants.join(", "));
    println!(
        "| {} | {} {unit} | {peers} | {variants} |",
        row.title,
        figure(rates[0])
    );
}

fn compare(arguments: &Arguments) -> Result<()> {
    let mut rows = rows::all(arguments);
    let only = &arguments.only;
    rows.retain(|row| only.is_empty() || only.iter().any(|word| row.title.contains(word)));
    if rows.is_empty() {
        return Err(
            "no row has such a title; some need --pgn, --annotated, --syzygy or --wasm".into(),
        );
    }
    eprintln!("building");
    let mut built = HashMap::new();
    for contender in rows.iter().flat_map(|row| &row.contenders) {
        if let Entry::Vacant(slot) = built.entry(contender.program) {
            slot.insert(contender.program.build()?);
        }
    }
    println!("| Workload | plansza | Times as fast as | Our other builds and loops |");
    println!("| --- | --- | --- | --- |");
    for row in &rows {
        print(row, &measure(row, arguments.rounds, &built)?);
    }
    Ok(())
}

fn main() -> ExitCode {
    if let Err(error) = compare(&Arguments::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
