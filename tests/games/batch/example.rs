//! The command line and output of `examples/playouts`.

use plansza::{AnyGame, Player, Referee};

use crate::common;

fn playouts(arguments: &str, position: Option<&str>) -> (bool, String, String) {
    let mut command = common::example("playouts");
    command.args(arguments.split(' '));
    let output = command
        .args(position.iter().flat_map(|text| ["--position", text]))
        .output()
        .unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.success(), stdout, stderr)
}

#[test]
fn the_last_line_counts_the_games_that_are_shown() {
    for (name, rules) in [
        ("chess", "fide"),
        ("mlynek", "polish"),
        ("morris", "dooz"),
        ("morris", "six"),
    ] {
        let (_, text, _) = playouts(&format!("{name} --rules {rules} --games 12 --show"), None);
        let (games, last) = text.trim_end().rsplit_once('\n').unwrap();
        let mut counts = [0; 4];
        for line in games.lines() {
            let mut referee = Referee::new(AnyGame::new(name, rules).unwrap());
            for word in line.split(' ') {
                referee.play_text(word).unwrap();
            }
            let winner = referee.outcome().unwrap().winner();
            counts[winner.map_or(1, |player| if player == Player::First { 0 } else { 2 })] += 1;
            counts[3] += referee.moves().len();
        }
        assert_eq!(counts[..3].iter().sum::<usize>(), 12);
        assert_eq!(last, counts.map(|count| count.to_string()).join("\t"));
    }
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let games = |options| {
        playouts(
            &format!("morris --rules six --games 5000 --show {options}"),
            None,
        )
        .1
    };
    let one = games("--seed 5");
    assert_eq!(one.lines().count(), 5001);
    assert!(one == games("--seed 5 --threads 3"));
    assert!(!games("--seed 4").contains(one.lines().next().unwrap()));
}

#[test]
fn a_finished_position_gives_games_without_moves() {
    let (_, text, _) = playouts(
        "chess --games 2 --show",
        Some("R5k1/5ppp/8/8/8/8/8/K7 b - - 0 1"),
    );
    assert_eq!(text, "\n\n2\t0\t0\t0\n");
}

#[test]
fn bad_input_gives_one_line() {
    for (arguments, position, cause) in [
        ("go --games 1", None, "go"),
        ("chess", None, "--games"),
        ("chess --games 1 --rules six", None, "six"),
        ("chess --games 1 --threads 0", None, "--threads"),
        ("chess --games 1", Some("8/8/8/8/8/8/8/8 w - -"), "king"),
    ] {
        let (is_success, text, errors) = playouts(arguments, position);
        assert!(!is_success && text.is_empty());
        assert!(
            errors.lines().count() == 1 && errors.contains(cause),
            "{errors}"
        );
    }
}
