//! Games that Sanmill's engine played, with its number of legal steps at each of them.

use plansza::{Morris, Referee};

use super::common;

#[test]
#[ignore = "reads the outside test data"]
fn every_game_replays_with_the_same_turns_counts_and_ending() {
    let data = common::read_data("mlynek/morris-games.tsv");
    let rows = data.lines().filter(|row| !row.starts_with('#'));
    let mut games = 0;
    for row in rows {
        let [rules, ending, steps] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        games += 1;
        let mut game = Referee::new(rules.parse::<Morris>().unwrap());
        let letter = |game: &Referee<Morris>, player| ["b", "w"][game.game().color(player).index()];
        for (index, step) in steps.split(' ').enumerate() {
            let (expected, text) = step.split_once(':').unwrap();
            let found = format!("{}{}", letter(&game, game.turn()), game.legal_moves().len());
            assert_eq!(found, expected, "game {games}, {rules}, step {index}");
            game.play_text(text).unwrap();
        }
        let verdict = game.outcome().unwrap_or_else(|| panic!("game {games}"));
        let winner = verdict.winner().map_or("-", |winner| letter(&game, winner));
        assert_eq!(
            format!("{winner} {}", verdict.code()),
            ending,
            "game {games}"
        );
    }
    assert!(games >= 500);
}
