//! A file of chess games or of Morris records.

use std::{
    fs::File,
    io::{self, Cursor, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Args, ValueEnum};
use plansza::{
    AnyGame, Language, Morris, Referee,
    chess::pgn,
    mlynek::morris::records::{self, Encoding},
    search::Search,
};

use crate::{
    advisers::Advisers,
    chess_games::{self, ChessGame},
    common::{self, Result},
    perfect,
};

/// So much of a file is read to learn which game it holds.
const SAMPLE_BYTES: u64 = 1 << 18;

#[derive(Args)]
pub struct GamesFile {
    /// A PGN file or a file of Morris records, or - for standard input
    file: PathBuf,
    /// [default: the one that more of the first games are legal in, or else chess]
    #[arg(long)]
    game: Option<Kind>,
    /// The rule set of Morris records that do not say theirs [default: the table's, or standard]
    #[arg(long, value_name = "NAME")]
    rules: Option<Morris>,
    /// The encoding of a file that is not UTF-8, such as windows-1250
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = |name: &str| Encoding::from_name(name).ok_or("no encoding has this name"))]
    encoding: Option<Encoding>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Chess,
    #[value(alias = "mlynek")]
    Morris,
}

impl GamesFile {
    pub fn review(
        mut self,
        search: &Search,
        table: Option<&Path>,
        advisers: &Advisers,
        language: Language,
    ) -> Result<ExitCode> {
        if let (Some(table), None) = (table, &self.rules)
            && let AnyGame::Morris(solved) = perfect::rules(table, &Morris::default().into())?
        {
            self.rules = Some(solved);
        }
        let print = |text: String| Ok(io::stdout().write_all(text.as_bytes())?);
        self.read(
            |game| {
                if table.is_some() {
                    return Err("--table is for Morris, and this is a game of chess".into());
                }
                print(game.review(search, advisers, language)?)
            },
            |mut record| {
                match table {
                    _ if advisers.are_given() => return Err(Advisers::ONLY_CHESS.into()),
                    Some(table) => review_exactly(table, &mut record, search, language)?,
                    None => search.review(&mut record, language)?,
                };
                print(record.to_string())
            },
        )
    }

    pub fn for_each_game(&self, visit: impl Fn(&Referee<AnyGame>) -> Result) -> Result<ExitCode> {
        self.read(
            |game| visit(&game.to_referee()?),
            |record| visit(&Referee::from(&record.to_referee()?)),
        )
    }

    fn read(
        &self,
        chess: impl Fn(ChessGame) -> Result,
        morris: impl Fn(records::Record) -> Result,
    ) -> Result<ExitCode> {
        let at_fault = |error| format!("{}: {error}", self.file.display());
        let mut input: Box<dyn Read> = match self.file.as_os_str() == "-" {
            true => Box::new(io::stdin().lock()),
            false => Box::new(File::open(&self.file).map_err(at_fault)?),
        };
        let mut sample = Vec::new();
        (input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample)).map_err(at_fault)?;
        let kind = self.game.unwrap_or_else(|| self.kind_of(&sample));
        let input = Cursor::new(sample).chain(input);
        match kind {
            Kind::Chess => self.serve(chess_games::read(self.chess_reader(input)), chess),
            Kind::Morris => self.serve(self.morris_reader(input), morris),
        }
    }

    /// A bad game is named, and the next is still served.
    fn serve<T, E: std::fmt::Display>(
        &self,
        games: impl Iterator<Item = std::result::Result<T, E>>,
        serve: impl Fn(T) -> Result,
    ) -> Result<ExitCode> {
        let (mut status, path) = (ExitCode::SUCCESS, self.file.display());
        for (number, game) in (1..).zip(games) {
            let fault = match game.map(&serve) {
                Ok(Ok(())) => continue,
                Ok(Err(error)) if error.is::<io::Error>() => return Err(error),
                Ok(Err(error)) => format!("game {number}: {error}"),
                Err(error) => error.to_string(),
            };
            common::warn(format_args!("error: {path}: {fault}"));
            status = ExitCode::FAILURE;
        }
        Ok(status)
    }

    /// The two have one syntax, and need no tag to say which they are.
    fn kind_of(&self, sample: &[u8]) -> Kind {
        let (mut chess, mut morris) = (
            self.chess_reader(sample).moves_only(),
            self.morris_reader(sample).moves_only(),
        );
        // The legal moves before a fault count too, so that it is reported in the right game's words.
        let (mut as_chess, mut as_morris) = ((0, 0), (0, 0));
        while let Some(game) = chess.next() {
            as_chess.0 += usize::from(game.is_ok());
            as_chess.1 += game
                .as_ref()
                .ok()
                .or(chess.partial())
                .map_or(0, |it| it.main_line().count());
        }
        while let Some(record) = morris.next() {
            as_morris.0 += usize::from(record.is_ok());
            as_morris.1 += record
                .as_ref()
                .ok()
                .or(morris.partial())
                .map_or(0, |it| it.main_line().count());
        }
        let wins_a_tie = self.rules.is_some();
        if as_morris > as_chess || (as_morris == as_chess && wins_a_tie) {
            Kind::Morris
        } else {
            Kind::Chess
        }
    }

    fn chess_reader<R: Read>(&self, input: R) -> pgn::Reader<R> {
        pgn::Reader::with_encoding(input, self.encoding.unwrap_or_default())
    }

    fn morris_reader<R: Read>(&self, input: R) -> records::Reader<R> {
        let reader = records::Reader::with_encoding(input, self.encoding.unwrap_or_default());
        match &self.rules {
            Some(rules) => reader.rules(rules.clone()),
            None => reader,
        }
    }
}

#[cfg(feature = "solver")]
fn review_exactly(
    path: &Path,
    record: &mut records::Record,
    search: &Search,
    language: Language,
) -> Result<usize> {
    let table = plansza::mlynek::solver::Table::open(path, record.rules());
    let faults = table.and_then(|table| table.review(record, search, language));
    Ok(faults.map_err(|error| format!("{}: {error}", path.display()))?)
}

#[cfg(not(feature = "solver"))]
fn review_exactly(_: &Path, _: &mut records::Record, _: &Search, _: Language) -> Result<usize> {
    Err(perfect::NO_SOLVER.into())
}
