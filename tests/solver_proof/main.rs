//! Checks of large tables, which `examples/solve` must have built. `cargo test` leaves them out:
//!
//! ```sh
//! PLANSZA_TABLES=polish.table:standard.table PLANSZA_TEST_DATA=data \
//!     cargo test --release --features solver --test solver_proof -- --nocapture
//! ```

#[path = "../solver/checks.rs"]
mod checks;
#[path = "../common/mod.rs"]
mod common;

use std::env;

use checks::{follows_from_its_children, scattered, wins, won};
use fastrand::Rng;
use plansza::{
    Notation,
    mlynek::{
        Mlynek,
        solver::{Table, Value},
    },
};

fn tables() -> impl Iterator<Item = (&'static str, Mlynek, Table)> {
    let paths = env::var_os("PLANSZA_TABLES").expect("PLANSZA_TABLES must list the tables");
    let paths: Vec<_> = env::split_paths(&paths).collect();
    paths.into_iter().map(|path| {
        let game = Table::rules_of(&path).unwrap();
        let table = Table::open(&path, &game).unwrap();
        (game.name().unwrap_or("custom"), game, table)
    })
}

/// The tables that the test data speaks of.
fn nine_mens_tables() -> Vec<(&'static str, Mlynek, Table)> {
    let tables: Vec<_> = tables()
        .filter(|(name, ..)| ["polish", "standard"].contains(name))
        .collect();
    assert!(!tables.is_empty(), "no table is for polish or standard");
    tables
}

fn rows(data: &str) -> impl Iterator<Item = Vec<&str>> {
    data.lines().skip(1).map(|line| line.split('\t').collect())
}

#[test]
fn the_known_values_are_found() {
    let data = common::read_data("mlynek/values.tsv");
    for (name, game, table) in nine_mens_tables() {
        let rows: Vec<_> = rows(&data).filter(|row| row[0] == name).collect();
        assert!(!rows.is_empty());
        for row in &rows {
            let value = table.value(&game.read_position(row[1]).unwrap()).unwrap();
            assert_eq!(value.code(), row[2], "{row:?}");
        }
        println!("{name}: {} known values", rows.len());
    }
}

#[test]
fn the_known_endings_are_counted() {
    let data = common::read_data("mlynek/endings.tsv");
    assert_eq!(rows(&data).count(), 49);
    for (name, _, table) in nine_mens_tables() {
        for row in rows(&data) {
            let row: Vec<u64> = row.iter().map(|field| field.parse().unwrap()).collect();
            let census = table.census(row[0] as usize, row[1] as usize).unwrap();
            let counts = [Value::Win, Value::Draw, Value::Loss].map(|value| census.count(value));
            assert_eq!(
                (counts.iter().sum::<u64>(), &counts[..]),
                (row[2], &row[3..]),
                "{name}: {row:?}"
            );
        }
    }
}

#[test]
fn values_follow_from_their_children() {
    for (name, game, table) in tables() {
        let count = 20_000 * common::scale() as usize;
        for position in scattered(&game, 1).take(count) {
            follows_from_its_children(&game, &table, &position);
        }
        println!("{name}: {count} values follow from their children");
    }
}

#[test]
fn best_moves_win_a_thousand_won_positions() {
    for (name, game, table) in tables() {
        let (mut rng, mut games) = (Rng::with_seed(2), Vec::new());
        for position in won(&game, &table, 3).take(1000 * common::scale() as usize) {
            games.push(wins(&game, &table, &position, None));
            wins(&game, &table, &position, Some(&mut rng));
        }
        let (plies, quiet): (Vec<_>, Vec<_>) = games.into_iter().unzip();
        println!(
            "{name}: {} wins against the table, in {} plies on average and {} at most, with up to {} quiet ones in a row",
            plies.len(),
            plies.iter().sum::<usize>() / plies.len(),
            plies.iter().max().unwrap(),
            quiet.iter().max().unwrap(),
        );
    }
}
