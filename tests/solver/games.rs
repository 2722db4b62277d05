//! Small games, each with something that a solver could get wrong, and their tables.

use std::{path::PathBuf, sync::LazyLock};

use plansza::mlynek::{
    Board, Mlynek,
    solver::{Solver, Table},
};
use tempfile::TempDir;

/// A board from its lines. A point is a letter, and `letters` stand in one row.
fn board(letters: &str, lines: &str) -> Board {
    let points = letters.chars().zip(0..);
    let builder = points.fold(Board::builder(), |board, (name, x)| board.point(name, x, 0));
    let lines = lines.split(' ');
    let builder = lines.fold(builder, |board, line| board.line(line.chars()));
    builder.build().unwrap()
}

/// Three by three with diagonals, and a point off the middle, from which a slide closes two mills.
pub fn grid() -> Mlynek {
    let board = board("abcdefghij", "abc def ghi adg beh cfi aei ceg ej");
    Mlynek::polish().with_board(board, 5).unwrap()
}

/// More symmetries than a board will list.
pub fn star() -> Mlynek {
    let board = board("abcdefghijk", "abc bd be bf bg bh bi bj cka");
    assert!(board.symmetries().is_err());
    Mlynek::polish().with_board(board, 4).unwrap()
}

pub fn small() -> Vec<(&'static str, Mlynek)> {
    let on = |letters, lines, men| {
        let board = board(letters, lines);
        Mlynek::polish().with_board(board, men).unwrap()
    };
    let crooked = on("abcdefghijk", "abcd aef bgh dhi fgj ijk ek cgk", 5);
    vec![
        (
            "the smallest board, which fills up",
            on("abcdef", "abc def be", 3),
        ),
        (
            "mills that overlap",
            on("abcdefgh", "abcd efgh ae dh bf", 4),
        ),
        ("a grid", grid()),
        (
            "a grid where a double mill takes one",
            grid().with_double_mill_takes(1).unwrap(),
        ),
        ("a grid without flying", grid().with_flying(false)),
        (
            "no mills, and a point apart",
            on("abcdefg", "ab bc cd de ef bf", 3).with_flying(false),
        ),
        ("no symmetry", crooked.clone()),
        ("no symmetry or flying", crooked.with_flying(false)),
        (
            "three by four",
            on("abcdefghijkl", "abcd efgh ijkl aei bfj cgk dhl", 6),
        ),
    ]
}

/// A table, and the folder that holds it for as long as it lives.
pub struct Solved {
    pub game: Mlynek,
    pub table: Table,
    pub path: PathBuf,
    pub folder: TempDir,
}

pub fn solve(game: &Mlynek) -> Solved {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.table");
    Solver::new(game).solve(&path).unwrap();
    let (game, table) = (game.clone(), Table::open(&path, game).unwrap());
    Solved {
        game,
        table,
        path,
        folder,
    }
}

/// A static is never dropped, so the file lies among the build's.
pub static SIX: LazyLock<Table> = LazyLock::new(|| {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/six.table");
    Solver::new(&Mlynek::six()).solve(path).unwrap();
    Table::open(path, &Mlynek::six()).unwrap()
});
