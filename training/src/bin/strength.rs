//! Measures how well the library's opponent plays.

use std::{fs, path::PathBuf, process::ExitCode, time::Duration};

use clap::Parser;
use plansza::{AnyGame, Mlynek, Notation, Player, Referee, mlynek::solver::Table, search::Search};
use plansza_training::Result;
use rayon::prelude::*;

/// A longer game counts as drawn.
const LONGEST_GAME: usize = 600;

/// Measures how well the opponent plays.
#[derive(Parser)]
enum Command {
    /// Has each level play the one two below, and prints its share of the points
    Levels {
        game: String,
        #[arg(long)]
        rules: Option<String>,
        #[arg(long, default_value_t = 200)]
        games: u64,
        /// The positions for each move
        #[arg(long, default_value_t = 50_000)]
        nodes: u64,
    },
    /// Counts the wrong moves in `standard` positions. After a heading, each line of the file has
    /// a position, its value and the moves that keep it, split by tabs.
    Errors {
        file: PathBuf,
        #[arg(long, default_value_t = 50)]
        millis: u64,
    },
    /// Plays from the start against a solver's table, which sets traps
    Table {
        file: PathBuf,
        #[arg(long, default_value_t = 100)]
        games: u64,
        #[arg(long, default_value_t = 50)]
        millis: u64,
        /// Moves after which a game that is still drawn is stopped
        #[arg(long, default_value_t = 150)]
        moves: usize,
    },
}

fn main() -> ExitCode {
    let timed = |millis| Search::default().with_time(Duration::from_millis(millis));
    plansza_training::exit(match Command::parse() {
        Command::Levels {
            game,
            rules,
            games,
            nodes,
        } => levels(&game, rules.as_deref(), games, nodes),
        Command::Errors { file, millis } => errors(file, timed(millis)),
        Command::Table {
            file,
            games,
            millis,
            moves,
        } => against_table(file, games, moves, timed(millis)),
    })
}

fn levels(game: &str, rules: Option<&str>, games: u64, nodes: u64) -> Result {
    let game = AnyGame::new(game, rules)?;
    for level in 3..=10 {
        let players = [Search::new(level)?, Search::new(level - 2)?];
        let points = |seed| {
            let (mut referee, stronger) =
                (Referee::new(game.clone()), Player::ALL[seed as usize % 2]);
            while referee.moves().len() < LONGEST_GAME {
                let search = players[usize::from(referee.turn() != stronger)];
                let Some(choice) = search.with_nodes(nodes).with_seed(seed).choose(&referee) else {
                    break;
                };
                choice.turn().iter().try_for_each(|&mv| referee.play(mv))?;
            }
            let winner = referee.outcome().and_then(|outcome| outcome.winner());
            Ok(winner.map_or(0.5, |winner| f64::from(winner == stronger)))
        };
        let total: f64 = (0..games)
            .into_par_iter()
            .map(points)
            .sum::<Result<f64>>()?;
        println!(
            "{level} against {}: {:.0}%",
            level - 2,
            100.0 * total / games as f64
        );
    }
    Ok(())
}

fn errors(file: PathBuf, search: Search<'_>) -> Result {
    let (game, mut counts) = (Mlynek::standard(), [[0; 2]; 2]);
    for line in fs::read_to_string(file)?.lines().skip(1) {
        let [position, _, good] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("{line:?} does not have three fields").into());
        };
        let position = game.read_position(position)?;
        let choice = search.choose(&Referee::from_position(game.clone(), position)?);
        let chosen = game.write_move(&position, choice.ok_or("a game is over")?.best_move());
        let [wrong, all] = &mut counts[usize::from(position.in_hand(position.turn()) == 0)];
        (*wrong, *all) = (
            *wrong + usize::from(!good.split(' ').any(|mv| mv == chosen)),
            *all + 1,
        );
    }
    for (phase, [wrong, all]) in ["placing", "sliding"].into_iter().zip(counts) {
        println!("{phase}: {wrong} wrong of {all}");
    }
    Ok(())
}

fn against_table(file: PathBuf, games: u64, moves: usize, search: Search<'_>) -> Result {
    let game = Table::rules_of(&file)?;
    let table = Table::open(&file, &game)?;
    let is_lost = |seed| {
        let (mut mill, search) = (Referee::new(game.clone()), search.with_seed(seed));
        let perfect = Player::ALL[seed as usize % 2];
        while !mill.is_over() && mill.moves().len() < moves {
            let mv = if mill.turn() == perfect {
                let advice = table.choose(&mill, &search)?.ok_or("the game is over")?;
                // A game counts as lost from the first error, even if the move limit would save it.
                if advice.value == plansza::mlynek::solver::Value::Win {
                    println!(
                        "game {seed}: {}",
                        game.write_position(&mill.past()[mill.past().len() - 1])
                    );
                    return Ok(1);
                }
                advice.turn[0]
            } else {
                search.choose(&mill).ok_or("the game is over")?.best_move()
            };
            mill.play(mv)?;
        }
        Ok(0)
    };
    let lost: u64 = (0..games)
        .into_par_iter()
        .map(is_lost)
        .sum::<Result<u64>>()?;
    println!("lost {lost} of {games} games");
    Ok(())
}
