//! Adds a game from outside the crate.
//!
//! The six required methods of `Game` bring perft and a referee. `Notation` adds typed moves and
//! words, `Keyed` a key for transposition tables, and `Searchable` an opponent. All are optional.

mod common;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use plansza::{
    Game, Keyed, Language, MoveList, Notation, Outcome, Player, ReadMoveError, Referee, perft,
    search::{Search, Searchable},
};

/// The rules. They have no settings, so they hold no data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TicTacToe;

/// The cells of X and of O, a bit each, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid([u16; 2]);

/// A move: the number of a cell, from 1 to 9 in reading order.
pub(crate) type Cell = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum IllegalMove {
    #[error("There is no cell {0}.")]
    NoSuchCell(Cell),
    #[error("Cell {0} is taken.")]
    Taken(Cell),
    #[error("A line is complete already.")]
    LineComplete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ending {
    Line,
    FullGrid,
}

impl std::fmt::Display for Ending {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Line => "three in a row",
            Self::FullGrid => "the grid is full",
        })
    }
}

/// In octal, each digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421];
const ALL_CELLS: u16 = 0o777;

impl Grid {
    fn filled(self) -> u16 {
        self.0[0] | self.0[1]
    }

    fn winner(self) -> Option<Player> {
        let has_line = |cells: u16| LINES.into_iter().any(|line| line & !cells == 0);
        Player::ALL
            .into_iter()
            .find(|&player| has_line(self.0[player as usize]))
    }
}

impl Game for TicTacToe {
    type Position = Grid;
    type Move = Cell;
    type MoveError = IllegalMove;
    type Reason = Ending;

    fn start(&self) -> Grid {
        Grid([0, 0])
    }

    fn turn(&self, grid: &Grid) -> Player {
        Player::ALL[grid.filled().count_ones() as usize % 2]
    }

    fn generate(&self, grid: &Grid, moves: &mut MoveList<Cell>) {
        moves.clear();
        if grid.winner().is_none() {
            moves.extend((1..=9).filter(|cell| grid.filled() & 1 << (cell - 1) == 0));
        }
    }

    fn check(&self, grid: &Grid, cell: Cell) -> Result<(), IllegalMove> {
        if !(1..=9).contains(&cell) {
            Err(IllegalMove::NoSuchCell(cell))
        } else if grid.winner().is_some() {
            Err(IllegalMove::LineComplete)
        } else if grid.filled() & 1 << (cell - 1) != 0 {
            Err(IllegalMove::Taken(cell))
        } else {
            Ok(())
        }
    }

    fn play_unchecked(&self, grid: &mut Grid, cell: Cell) {
        grid.0[self.turn(grid) as usize] |= 1 << (cell - 1);
    }

    // No position can come again, so the past does not matter here.
    fn outcome(&self, grid: &Grid, _past: &[Grid]) -> Option<Outcome<Ending>> {
        match grid.winner() {
            Some(winner) => Some(Outcome::win(winner, Ending::Line)),
            None => (grid.filled() == ALL_CELLS).then_some(Outcome::draw(Ending::FullGrid)),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a grid is nine of `X`, `O` and `.`, with as many X as O or one more")]
pub(crate) struct BadGrid;

impl Notation for TicTacToe {
    type PositionError = BadGrid;

    fn read_position(&self, text: &str) -> Result<Grid, BadGrid> {
        if text.len() != 9 || text.contains(|mark| !"XO.".contains(mark)) {
            return Err(BadGrid);
        }
        let cells = |mark| text.match_indices(mark).map(|(at, _)| 1 << at).sum::<u16>();
        let (x, o) = (cells('X'), cells('O'));
        match x.count_ones().checked_sub(o.count_ones()) {
            Some(0 | 1) => Ok(Grid([x, o])),
            _ => Err(BadGrid),
        }
    }

    fn write_position(&self, &Grid([x, o]): &Grid) -> String {
        let mark = |at: u16| match (x >> at & 1, o >> at & 1) {
            (1, _) => 'X',
            (_, 1) => 'O',
            _ => '.',
        };
        (0..9).map(mark).collect()
    }

    fn read_move(&self, grid: &Grid, text: &str) -> Result<Cell, ReadMoveError<Cell, IllegalMove>> {
        let cell = text.trim().parse().map_err(|_| ReadMoveError::Unreadable)?;
        self.check(grid, cell)?;
        Ok(cell)
    }

    fn write_move(&self, _: &Grid, cell: Cell) -> String {
        cell.to_string()
    }

    fn player_code(&self, player: Player) -> &'static str {
        ["x", "o"][player as usize]
    }

    fn player_name(&self, player: Player, language: Language) -> String {
        let names = match language {
            Language::Polish => ["Krzyżyki", "Kółka"],
            _ => ["X", "O"],
        };
        names[player as usize].into()
    }

    fn error_code(&self, error: &IllegalMove) -> &'static str {
        match error {
            IllegalMove::NoSuchCell(_) => "no-such-cell",
            IllegalMove::Taken(_) => "taken",
            IllegalMove::LineComplete => "line-complete",
        }
    }

    fn reason_code(&self, ending: Ending) -> &'static str {
        match ending {
            Ending::Line => "line",
            Ending::FullGrid => "full-grid",
        }
    }
}

impl Keyed for TicTacToe {
    fn key(&self, &Grid([x, o]): &Grid) -> u64 {
        // An odd multiplier keeps different grids apart, and the shift mixes the low bits too.
        let key = (u64::from(x) << 9 | u64::from(o)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        key ^ key >> 32
    }
}

impl Searchable for TicTacToe {}

/// Counts the move sequences of tic-tac-toe, then referees one game of it. If that is not over, it
/// suggests a move.
#[derive(clap::Parser)]
struct Arguments {
    /// The cells to play, from 1 to 9 in reading order
    #[arg(default_values = ["5", "1", "3", "3", "2", "7"])]
    moves: Vec<String>,
}

fn run(arguments: Arguments) -> common::Result<ExitCode> {
    let mut out = io::stdout().lock();
    for depth in 1..=9 {
        let count = perft(&TicTacToe, &TicTacToe.start(), depth);
        writeln!(out, "depth {depth}: {count}")?;
    }

    let mut referee = Referee::new(TicTacToe);
    for text in &arguments.moves {
        match referee.play_text(text) {
            Ok(_) => writeln!(
                out,
                "{text}: {}",
                TicTacToe.write_position(referee.position())
            )?,
            Err(refusal) => writeln!(out, "{text}: {refusal}")?,
        }
    }
    if let Some(outcome) = referee.outcome() {
        writeln!(out, "{outcome}")?;
    }
    if let Some(choice) = Search::default().with_depth(9).choose(&referee) {
        writeln!(out, "The computer would play {}.", choice.best_move())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    common::exit(run(common::arguments()))
}
