//! The opponent, the commands and the saving of `examples/play`.

use std::fs;

use plansza::{
    Chess, Language, Mlynek, Notation, Player, Referee,
    diagram::{TextStyle, Theme},
};

use crate::{FOOLS_MATE, ending, game};
use games::Playable;
use opponent::Evaluate;
use table::{Settings, Table};

#[path = "../../examples/play/games.rs"]
mod games;
#[path = "../../examples/play/opponent.rs"]
mod opponent;
#[path = "../../examples/play/storage.rs"]
mod storage;
#[path = "../../examples/play/table.rs"]
mod table;
#[path = "../../examples/play/words.rs"]
mod words;

#[test]
fn the_opponent_finds_a_mate_in_two() {
    // A rook sacrifice ascribed to Paul Morphy, and a smothered mate for Black.
    for (fen, key) in [
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "a1a6"),
        ("6k1/5ppp/8/2q5/8/7n/6PP/4R2K b - - 0 1", "c5g1"),
    ] {
        let mut chess = game(Chess::casual(), fen, "");
        let (attacker, mut rng) = (chess.turn(), fastrand::Rng::with_seed(1));
        for _ in 0..3 {
            chess
                .play(opponent::choose(&chess, 4, &mut rng).unwrap())
                .unwrap();
        }
        assert_eq!(
            chess.game().write_move(chess.start(), chess.moves()[0]),
            key
        );
        assert_eq!(ending(&chess), Some((Some(attacker), "checkmate")));
        assert_eq!(opponent::choose(&chess, 4, &mut rng), None);
    }
}

fn beats_a_random_player<G: Evaluate + Default>() {
    for (seed, computer) in (0..6).zip(Player::ALL.into_iter().cycle()) {
        let (mut referee, mut rng) = (Referee::<G>::default(), fastrand::Rng::with_seed(seed));
        while !referee.is_over() {
            let mv = if referee.turn() == computer {
                opponent::choose(&referee, 3, &mut rng)
            } else {
                rng.choice(referee.legal_moves())
            };
            referee.play(mv.unwrap()).unwrap();
        }
        assert_eq!(
            referee.outcome().unwrap().winner(),
            Some(computer),
            "seed {seed}"
        );
    }
}

#[test]
fn the_opponent_beats_a_random_player_at_chess() {
    beats_a_random_player::<Chess>();
}

#[test]
fn the_opponent_beats_a_random_player_at_mlynek() {
    beats_a_random_player::<Mlynek>();
}

/// What the program prints for these lines of input.
fn transcript<G: Playable>(
    rules: &str,
    computer: &'static [Player],
    language: Language,
    input: &[u8],
) -> String {
    let settings = Settings {
        computer,
        depth: 2,
        seed: 1,
        language,
        style: TextStyle::Ascii,
        theme: Theme::Classic,
    };
    let (referee, mut output) = (Referee::new(G::named(rules).unwrap()), Vec::new());
    Table::new(referee, settings, &mut output)
        .run(input)
        .unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn two_people_play_to_the_end_whatever_else_they_type() {
    let noise = [&b"\xff\n\nKe2\nsave\n"[..], &[b'a'; 10_000], b"\n"].concat();
    let input = [&noise, FOOLS_MATE.replace(' ', "\n").as_bytes()].concat();
    let output = transcript::<Chess>("casual", &[], Language::English, &input);
    assert!(output.contains("Black wins: checkmate"), "{output}");
    assert_eq!(output.matches("too long").count(), 1);
}

#[test]
fn undo_goes_back_to_the_persons_turn() {
    let input = b"d2\ncofnij\nd2\npoddaj\nkoniec\npomoc";
    let output = transcript::<Mlynek>("polish", &[Player::Second], Language::Polish, input);
    assert_eq!(output.matches("Jasne: ").count(), 2, "{output}");
    assert!(
        output.contains("Jasne wygrywają") && !output.contains("PLIK"),
        "{output}"
    );
}

#[test]
fn a_draw_is_claimed_by_naming_the_move() {
    let input = b"Nf3\nNf6\nNg1\nNg8\nNf3\nNf6\nNg1\nmoves f6\nclaim Ng8\n";
    let output = transcript::<Chess>("fide", &[], Language::English, input);
    assert!(
        output.contains("Nd5 Ne4 Ng4 Ng8 Nh5\n") && output.contains("Draw: "),
        "{output}"
    );
}

#[test]
fn a_game_is_saved_and_loaded_and_a_failed_load_keeps_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my game.json").display().to_string();
    let play =
        |input: String| transcript::<Chess>("casual", &[], Language::English, input.as_bytes());
    play(format!("e4\nsave {file}\nc5\nsave {file}\n"));
    let output = play(format!("load {file}\nload {file}.missing\nrecord\n"));
    assert!(
        output.contains("Could not load") && output.contains("e4 c5\n"),
        "{output}"
    );
}

#[test]
fn a_failed_save_leaves_the_earlier_file() {
    struct Unsavable;
    impl serde::Serialize for Unsavable {
        fn serialize<S: serde::Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
            Err(serde::ser::Error::custom("no"))
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let (path, mill) = (
        folder.path().join("game.json"),
        game(Mlynek::six(), "", "a5"),
    );
    storage::save(&mill, &path).unwrap();
    assert!(storage::save(&Unsavable, &path).is_err());
    assert!(storage::save(&mill, folder.path()).is_err());
    assert_eq!(storage::load::<Referee<Mlynek>>(&path).unwrap(), mill);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
