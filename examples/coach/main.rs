//! Chooses moves, proves wins, reviews games and finds puzzles in them.
//!
//! ```text
//! $ echo 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1' | cargo run --release --example coach -- prove chess --plies 5
//! $ cargo run --release --example coach -- review games.pgn
//! ```

#[path = "../common/advisers.rs"]
mod advisers;
mod chess_games;
#[path = "../common/mod.rs"]
mod common;
mod files;
#[path = "../common/perfect.rs"]
mod perfect;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use advisers::{AdviserArguments, EngineEffort};
use clap::{Args, Parser, value_parser};
use common::Result;
use files::GamesFile;
use plansza::{
    AnyGame, AnyMove, AnyPosition, Game, Language, Notation, Referee,
    search::{Proof, Search, Win},
};

/// Room for a game of the greatest length.
const MAX_LINE_BYTES: usize = 4 << 20;
/// What `review` and `puzzles` examine in each position, unless they are told.
const NODES_A_POSITION: u64 = 100_000;

/// Chooses moves, proves wins, reviews games and finds puzzles in them.
#[derive(Parser)]
enum Command {
    /// Prints the move to play in each game, or `-` if it is over
    Move {
        #[command(flatten)]
        games: Games,
        /// From 1 to 10. Only level 10 plays by a table.
        #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u8).range(1..=10))]
        level: u8,
        /// Another seed gives other games
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        advisers: AdviserArguments,
        #[command(flatten)]
        effort: Effort,
    },
    /// Prints the plies of the mover's shortest win and its moves; `-` if there is none, and `?` if a
    /// limit stopped the search
    Prove {
        #[command(flatten)]
        games: Games,
        /// The most turns, counting both players'
        #[arg(long, value_name = "N")]
        plies: u8,
        #[command(flatten)]
        effort: Effort,
    },
    /// Prints the games of a file, with each mistake marked and a better move given
    Review {
        #[command(flatten)]
        file: GamesFile,
        /// Review Morris exactly, by a table that `solve` has built
        #[arg(long, value_name = "FILE")]
        table: Option<PathBuf>,
        /// en or pl
        #[arg(long, default_value = "en")]
        language: Language,
        #[command(flatten)]
        advisers: AdviserArguments,
        #[command(flatten)]
        effort: Effort,
    },
    /// Prints the positions of a file's games in which one turn alone wins soonest, each with its
    /// plies and its moves
    Puzzles {
        #[command(flatten)]
        file: GamesFile,
        /// The most turns, counting both players'
        #[arg(long, value_name = "N", default_value_t = 5)]
        plies: u8,
        #[command(flatten)]
        effort: Effort,
    },
}

/// Each line of standard input is a game: a position and then, optionally, a tab and the moves
/// played from it.
#[derive(Args)]
struct Games {
    #[arg(help = AnyGame::NAMES.join(", "))]
    game: String,
    /// The rule set, if not the game's default or the table's
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    /// A table that `solve` has built
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
}

#[derive(Args)]
struct Effort {
    /// The most milliseconds for each position
    #[arg(long, value_name = "N")]
    millis: Option<u64>,
    /// The most positions to examine for each
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
}

impl Effort {
    fn of_engine(&self, default_nodes: Option<u64>) -> EngineEffort {
        EngineEffort {
            time: self.millis.map(Duration::from_millis),
            depth: None,
            nodes: self
                .nodes
                .or(default_nodes.filter(|_| self.millis.is_none())),
        }
    }

    fn limit<'a>(&self, mut search: Search<'a>, default_nodes: Option<u64>) -> Search<'a> {
        let EngineEffort { time, nodes, .. } = self.of_engine(default_nodes);
        search = time.map_or(search, |time| search.with_time(time));
        nodes.map_or(search, |nodes| search.with_nodes(nodes))
    }
}

impl Games {
    /// Prints one answer for each line. It stops at the first that it cannot answer.
    fn answer(&self, answer: impl Fn(&Referee<AnyGame>) -> Result<String>) -> Result<ExitCode> {
        let mut game = AnyGame::new(&self.game, self.rules.as_deref())?;
        if let Some(table) = &self.table {
            let solved = perfect::rules(table, &game)?;
            game = if self.rules.is_some() { game } else { solved };
        }
        common::for_each_line(MAX_LINE_BYTES, |number, line| {
            let text = line.and_then(|line| answer(&replay(&game, line)?));
            let text = text.map_err(|error| format!("line {number}: {error}"))?;
            Ok(writeln!(io::stdout(), "{text}")?)
        })?;
        Ok(ExitCode::SUCCESS)
    }
}

fn replay(game: &AnyGame, line: &str) -> Result<Referee<AnyGame>> {
    let (position, moves) = line.split_once('\t').unwrap_or((line, ""));
    let mut referee = Referee::from_position(game.clone(), game.read_position(position)?)?;
    for text in moves.split_whitespace() {
        let played = referee.play_turn(text);
        played.map_err(|refusal| format!("{text:.40}: {refusal}"))?;
    }
    Ok(referee)
}

/// The plies, a tab and the moves.
fn write_win(game: &AnyGame, mut position: AnyPosition, win: &Win<AnyMove>) -> String {
    let write = |&mv| {
        let text = game.write_move(&position, mv);
        game.play_unchecked(&mut position, mv);
        text
    };
    let line = Vec::from_iter(win.line.iter().map(write));
    format!("{}\t{}", win.plies, line.join(" "))
}

fn print_puzzles(played: &Referee<AnyGame>, plies: u8, search: &Search) -> Result {
    let (game, mut solved_until) = (played.game(), 0);
    for (index, position) in played.positions().iter().enumerate() {
        let is_mid_turn =
            index > 0 && !game.ends_turn(&played.past()[index - 1], played.moves()[index - 1]);
        if is_mid_turn || index < solved_until {
            continue;
        }
        // A puzzle is set without the game's past.
        let puzzle = Referee::from_position(game.clone(), *position)?;
        if let Proof::Win(win) = search.prove(&puzzle, plies)
            && win.is_only == Some(true)
        {
            let text = game.write_position(position);
            writeln!(io::stdout(), "{text}\t{}", write_win(game, *position, &win))?;
            // The rest of its solution is no new puzzle.
            solved_until = index + win.line.len();
        }
    }
    Ok(())
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Move {
            games,
            level,
            seed,
            advisers,
            effort,
        } => {
            let search = effort.limit(Search::new(level)?.with_seed(seed), None);
            let advisers = advisers.open(effort.of_engine(None))?;
            games.answer(|referee| {
                let mv = match games.table.as_deref().filter(|_| level == 10) {
                    Some(table) => perfect::choose(table, referee, &search)?.map(|it| it.turn[0]),
                    None => advisers.choose(referee, &search)?.map(|turn| turn[0]),
                };
                Ok(mv.map_or("-".into(), |mv| {
                    referee.game().write_move(referee.position(), mv)
                }))
            })
        }
        Command::Prove {
            games,
            plies,
            effort,
        } => {
            let search = effort.limit(Search::default(), Some(u64::MAX));
            games.answer(|referee| {
                let proof = match &games.table {
                    Some(table) => perfect::prove(table, referee, plies, &search)?,
                    None => search.prove(referee, plies),
                };
                Ok(match proof {
                    Proof::Win(win) => write_win(referee.game(), *referee.position(), &win),
                    Proof::NoWin => "-".into(),
                    Proof::Unknown => "?".into(),
                })
            })
        }
        Command::Review {
            file,
            table,
            language,
            advisers,
            effort,
        } => {
            let search = effort.limit(Search::default(), Some(NODES_A_POSITION));
            let advisers = advisers.open(effort.of_engine(Some(NODES_A_POSITION)))?;
            file.review(&search, table.as_deref(), &advisers, language)
        }
        Command::Puzzles {
            file,
            plies,
            effort,
        } => {
            let search = effort.limit(Search::default(), Some(NODES_A_POSITION));
            file.for_each_game(|played| print_puzzles(played, plies, &search))
        }
    }
}

fn main() -> ExitCode {
    common::exit(run(common::arguments()))
}
