//! The file: what it says of itself, damage, and the format of the first release.

use std::{fs, path::Path, thread};

use plansza::{
    Game,
    mlynek::{
        Mlynek, Move, Position,
        solver::{Solver, Table, TableError, Value},
    },
};

use crate::{
    checks::{scattered, wins, won},
    games::{self, grid, solve},
    plain::Plain,
};

/// The table of [`grid`] in version 1 of the format. It never changes.
const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/solver/grid-1.table");
/// `six` with four men, whose sections have several pages.
const GOLDEN_FOUR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/solver/four-1.table");

fn answer(table: &Table, position: &Position) -> Result<(Value, Option<Move>), TableError> {
    Ok((table.value(position)?, table.best_move(position)?))
}

#[test]
fn tables_of_version_1_are_read() {
    is_read(GOLDEN, grid());
    is_read(GOLDEN_FOUR, Mlynek::six().with_men(4).unwrap());
}

fn is_read(path: &str, game: Mlynek) {
    assert_eq!(Table::rules_of(path).unwrap(), game);
    let (table, mut plain) = (Table::open(path, &game).unwrap(), Plain::new(&game));
    for position in scattered(&game, 8).take(2000) {
        assert_eq!(table.value(&position).unwrap(), plain.value(&position));
    }
    for position in won(&game, &table, 9).take(100) {
        wins(&game, &table, &position, None);
    }
    for summary in plain.summaries {
        let census = table.census(summary.split.0, summary.split.1).unwrap();
        assert_eq!(census.count(Value::Loss), summary.losses);
    }
}

#[test]
fn a_file_names_its_rules() {
    let odd = Mlynek::six()
        .with_men(3)
        .unwrap()
        .with_quiet_limit(Some(65_535))
        .unwrap();
    for game in [odd.with_repetition_limit(None).unwrap(), games::star()] {
        assert_eq!(Table::rules_of(&solve(&game).path).unwrap(), game);
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let solved = solve(&Mlynek::six().with_men(4).unwrap());
    let path = solved.folder.path().join("alone.table");
    Solver::new(&solved.game)
        .with_threads(1)
        .solve(&path)
        .unwrap();
    assert!(fs::read(path).unwrap() == fs::read(&solved.path).unwrap());
}

#[test]
fn threads_share_a_table() {
    let solved = solve(&grid());
    let answers = || -> Vec<_> {
        let positions = scattered(&solved.game, 10).take(200);
        positions
            .map(|position| answer(&solved.table, &position).unwrap())
            .collect()
    };
    thread::scope(|scope| assert_eq!(scope.spawn(answers).join().unwrap(), answers()));
}

fn open(path: &Path, bytes: &[u8]) -> Result<Table, TableError> {
    fs::write(path, bytes).unwrap();
    Table::open(path, &grid())
}

#[test]
fn a_file_that_is_cut_or_no_table_is_refused() {
    let (folder, whole) = (tempfile::tempdir().unwrap(), fs::read(GOLDEN).unwrap());
    let path = &folder.path().join("table");
    assert!(matches!(Table::open(path, &grid()), Err(TableError::Io(_))));
    for length in (1..60).chain((60..whole.len()).rev().step_by(97)) {
        assert!(
            matches!(open(path, &whole[..length]), Err(TableError::Cut)),
            "{length}"
        );
    }
    for other in [&b""[..], b"1. e4 e5", &[0; 100]] {
        assert!(matches!(open(path, other), Err(TableError::NotATable)));
    }
    assert!(matches!(
        open(path, &[&whole[..], b"\n"].concat()),
        Err(TableError::Damaged)
    ));

    let mut later = whole;
    later[16] = 2;
    assert!(matches!(
        open(path, &later),
        Err(TableError::Version { found: 2 })
    ));
}

#[test]
fn damage_never_changes_an_answer() {
    let (folder, whole) = (tempfile::tempdir().unwrap(), fs::read(GOLDEN).unwrap());
    let (path, sound) = (
        &folder.path().join("table"),
        Table::open(GOLDEN, &grid()).unwrap(),
    );
    let positions: Vec<_> = scattered(&grid(), 11).take(40).collect();
    let expected: Vec<_> = positions
        .iter()
        .map(|position| answer(&sound, position).unwrap())
        .collect();

    let flips = (0..44).chain((44..whole.len()).step_by(23)).map(|at| {
        let mut bytes = whole.clone();
        bytes[at] ^= 1 << (at % 8);
        bytes
    });
    // Every entry of the index then points to a sound page, but to the wrong one.
    let index = u64::from_le_bytes(whole[32..40].try_into().unwrap()) as usize;
    let mut shifted = whole.clone();
    shifted.copy_within(index + 8..whole.len() - 16, index);

    let mut refused_questions = 0;
    for bytes in flips.chain([shifted]) {
        let Ok(table) = open(path, &bytes) else {
            continue;
        };
        for (position, expected) in positions.iter().zip(&expected) {
            match answer(&table, position) {
                Ok(answer) => assert_eq!(answer, *expected),
                Err(TableError::Damaged) => refused_questions += 1,
                Err(error) => panic!("{error}"),
            }
        }
    }
    assert!(refused_questions > 100, "{refused_questions}");
}

#[test]
fn a_file_that_changes_while_it_is_open_gives_errors() {
    let solved = solve(&grid());
    let position = solved.game.start();
    fs::copy(&solve(&grid().with_flying(false)).path, &solved.path).unwrap();
    assert!(solved.table.value(&position).is_err());
    fs::write(&solved.path, "").unwrap();
    assert!(matches!(
        solved.table.value(&position),
        Err(TableError::Cut)
    ));
}
