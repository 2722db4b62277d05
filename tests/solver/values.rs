//! Tables against a plain analysis.

use plansza::{
    Game, Notation,
    mlynek::{
        Mlynek,
        solver::{Table, Value},
    },
};

use crate::{
    checks::scattered,
    common::scale,
    games::{self, SIX, solve},
    plain::Plain,
};

fn agrees_with_plain_analysis(name: &str, game: &Mlynek, table: &Table) {
    let mut plain = Plain::new(game);
    for summary in &plain.summaries {
        let census = table.census(summary.split.0, summary.split.1).unwrap();
        let counts = [Value::Win, Value::Draw, Value::Loss].map(|value| census.count(value));
        let expected = [summary.wins, summary.draws, summary.losses];
        assert_eq!(counts, expected, "{name}: {:?}", summary.split);
    }
    for position in scattered(game, 1)
        .take(3000 * scale() as usize)
        .chain([game.start()])
    {
        let (value, text) = (
            table.value(&position).unwrap(),
            game.write_position(&position),
        );
        assert_eq!(value, plain.value(&position), "{name}: {text}");
    }
}

#[test]
fn small_boards_agree_with_a_plain_analysis() {
    for (name, game) in games::small() {
        agrees_with_plain_analysis(name, &game, &solve(&game).table);
    }
}

#[test]
fn six_agrees_with_a_plain_analysis() {
    agrees_with_plain_analysis("six", &Mlynek::six(), &SIX);
}

#[test]
fn the_census_has_only_the_endings_of_the_rules() {
    for (mover, other) in [(2, 3), (3, 2), (7, 3), (3, 7), (usize::MAX, usize::MAX)] {
        assert_eq!(SIX.census(mover, other), None);
    }
}
