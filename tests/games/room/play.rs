//! The commands and the saving of `examples/play`.

use std::{fs, time::Duration};

use plansza::{
    AnyGame, Language, Player, Referee,
    diagram::{TextStyle, Theme},
    room::{Offer, Room},
    search::Search,
};

use super::game;
use table::{Settings, Table};

#[allow(clippy::duplicate_mod)]
#[path = "../../../examples/common/advisers.rs"]
mod advisers;
#[path = "../../../examples/common/mod.rs"]
mod common;
#[path = "../../../examples/common/perfect.rs"]
mod perfect;
#[path = "../../../examples/play/storage.rs"]
mod storage;
#[path = "../../../examples/play/table.rs"]
mod table;
#[path = "../../../examples/play/words.rs"]
mod words;

const FOOLS_MATE: &str = "f3 e5 g4 Qh4#";

/// A game by its name and that of its rules, as in `chess fide`.
fn named(names: &str) -> AnyGame {
    let (game, rules) = names.split_once(' ').unwrap();
    AnyGame::new(game, rules).unwrap()
}

fn settings(computer: &'static [Player], language: Language) -> Settings {
    Settings {
        advisers: advisers::Advisers::default(),
        computer,
        opponent: Search::default().with_depth(2),
        is_perfect: true,
        table: None,
        language,
        style: TextStyle::Ascii,
        theme: Theme::Classic,
    }
}

/// What the program prints for these lines of input.
fn run(referee: Referee<AnyGame>, settings: Settings, input: &[u8]) -> common::Result<String> {
    let mut output = Vec::new();
    Table::new(referee.into(), settings, &mut output).run(input)?;
    Ok(String::from_utf8(output)?)
}

fn transcript(
    names: &str,
    computer: &'static [Player],
    language: Language,
    input: &[u8],
) -> String {
    run(
        Referee::new(named(names)),
        settings(computer, language),
        input,
    )
    .unwrap()
}

#[test]
fn two_people_play_to_the_end_whatever_else_they_type() {
    let noise = [&b"\xff\n\nKe2\nsave\n"[..], &[b'a'; 10_000], b"\n"].concat();
    let input = [&noise, FOOLS_MATE.replace(' ', "\n").as_bytes()].concat();
    let output = transcript("chess casual", &[], Language::English, &input);
    assert!(output.contains("Black wins: checkmate"), "{output}");
    assert_eq!(output.matches("too long").count(), 1);
    assert_eq!(output.matches("not UTF-8").count(), 1);
}

#[test]
fn undo_goes_back_to_the_persons_turn() {
    let input = b"d2\ncofnij\nd2\npoddaj\nkoniec\npomoc";
    let output = transcript("mlynek polish", &[Player::Second], Language::Polish, input);
    assert_eq!(output.matches("Jasne: ").count(), 2, "{output}");
    assert!(
        output.contains("Jasne wygrywają") && !output.contains("PLIK"),
        "{output}"
    );
}

#[test]
fn a_draw_is_claimed_by_naming_the_move() {
    let input = b"Nf3\nNf6\nNg1\nNg8\nNf3\nNf6\nNg1\nmoves f6\nclaim Ng8\n";
    let output = transcript("chess fide", &[], Language::English, input);
    assert!(
        output.contains("Nd5 Ne4 Ng4 Ng8 Nh5\n") && output.contains("Draw: "),
        "{output}"
    );
}

#[test]
fn a_game_is_saved_and_loaded_and_a_failed_load_keeps_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my game.json").display().to_string();
    let play = |input: String| transcript("chess casual", &[], Language::English, input.as_bytes());
    play(format!("e4\nsave {file}\nc5\nsave {file}\n"));
    let output = play(format!("load {file}\nload {file}.missing\nrecord\n"));
    assert!(
        output.contains("Could not load") && output.contains("e4 c5\n"),
        "{output}"
    );
}

#[test]
fn a_room_is_opened_and_loses_its_clock_only_with_a_word() {
    let folder = tempfile::tempdir().unwrap();
    let [source, same, later] = ["source", "same", "later"].map(|name| folder.path().join(name));
    let mut room = Room::new(Referee::new(named("chess fide")), "180+2".parse().unwrap());
    let now = Duration::from_secs(5);
    room.play_turn(Player::First, "e4", now).unwrap();
    room.offer(Player::First, Offer::Draw, now).unwrap();

    let saved = serde_json::to_string(&room).unwrap();
    for text in [format!(r#"{{"turn": "black", "saved": {saved}}}"#), saved] {
        fs::write(&source, text).unwrap();
        let [from, first, second] = [&source, &same, &later].map(|path| path.display());
        let input = format!("load {from}\nsave {first}\nc5\nsave {second}\n");
        let output = transcript("chess casual", &[], Language::English, input.as_bytes());
        assert!(output.contains("has a clock or an offer"), "{output}");
        assert!(output.contains("same\n") && output.contains("later, without the clock"));
        assert_eq!(storage::load(&same, None).unwrap(), room);
        let later = storage::load(&later, None).unwrap();
        assert_eq!(later.referee().record(Language::English), ["e4", "c5"]);
    }
}

#[test]
fn undo_takes_back_one_of_two_turns_in_a_row() {
    let start = "WW./.../W.W/.....B/.../B../B.. b 1 0 0 12";
    let mill = game(named("morris nerenchi"), start, "d2 d2-d3");
    let output = run(mill, settings(&[], Language::English), b"undo\nrecord\n").unwrap();
    assert!(output.contains("> d2\n"), "{output}");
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
        game(named("mlynek six"), "", "a5"),
    );
    storage::save(&mill, &path, None).unwrap();
    assert!(storage::save(&Unsavable, &path, None).is_err());
    assert!(storage::save(&mill, folder.path(), None).is_err());
    assert!(storage::save(&0, &path, Some(&path)).is_err());
    assert_eq!(storage::load(&path, None).unwrap().referee(), &mill);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn closing_a_mill_asks_which_man_to_take() {
    let input = b"a1\nb2\nd1\nd2\ng1\na1\nB2\nundo\nrecord\ng1xd2\nrecord\n";
    let output = transcript("morris standard", &[], Language::English, input);
    assert_eq!(
        output
            .matches("Which man do you take? xb2 xd2\nLight> ")
            .count(),
        1
    );
    assert!(output.contains("> a1 b2 d1 d2\n"), "{output}");
    assert!(output.contains("> a1 b2 d1 d2 g1xd2\n"), "{output}");
}

#[test]
fn a_hint_is_a_whole_turn_and_names_a_proved_win() {
    let hint = |names, position, language, input| {
        run(
            game(named(names), position, ""),
            settings(&[], language),
            input,
        )
        .unwrap()
    };
    let output = hint(
        "chess fide",
        "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1",
        Language::English,
        &b"hint\n"[..],
    );
    assert!(
        output.contains("Hint: Ra6. It wins. Turns to the end, counting both players': 3."),
        "{output}"
    );
    let position = "WW./B../.../.....W/.../.W./BB. w 0 0 0 20";
    let output = hint(
        "morris standard",
        position,
        Language::Polish,
        "podpowiedź\n".as_bytes(),
    );
    assert!(output.contains("Podpowiedź: g4-g7x"), "{output}");
}

#[test]
fn morris_opens_a_save_of_mlynek_with_its_clock() {
    let folder = tempfile::tempdir().unwrap();
    let (path, turns) = (folder.path().join("a.json"), "a1 b2 d1 d2 g1xb2 b2");
    let saved = super::room(named("mlynek polish"), "60+1", turns);
    fs::write(&path, serde_json::to_string(&saved).unwrap()).unwrap();
    let opened = storage::load(&path, Some("morris")).unwrap();
    assert_eq!(opened, super::room(named("morris polish"), "60+1", turns));
}

#[test]
fn mlynek_hints_at_the_whole_turn() {
    let input = b"a1\nb2\nd1\nd2\ng1\nxb2\n";
    let output = transcript("mlynek standard", &[], Language::English, input);
    assert_eq!(output.matches("g1xb2").count(), 2, "{output}");
}

#[test]
fn a_save_loads_behind_a_byte_order_mark_but_not_as_another_game() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mill) = (
        folder.path().join("a.json"),
        game(named("morris dooz"), "", "a1"),
    );
    let marked = format!("\u{feff}{}\r\n", serde_json::to_string(&mill).unwrap());
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, marked.into_bytes()] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(
            storage::load(&path, Some("morris")).unwrap().referee(),
            &mill
        );
    }
    assert!(storage::load(&path, Some("mlynek")).is_err());

    let damaged = serde_json::to_string(&mill).unwrap().replace("a7", "a\0");
    let damaged = damaged
        .bytes()
        .map(|byte| if byte == 0 { 0xb3 } else { byte });
    fs::write(&path, Vec::from_iter(damaged)).unwrap();
    let error = storage::load(&path, None).unwrap_err();
    assert_eq!(error.to_string(), "the file is not UTF-8");
}

#[cfg(feature = "solver")]
#[test]
fn a_table_says_what_each_move_is_worth_and_wins_what_can_be_won() {
    let folder = tempfile::tempdir().unwrap();
    let (path, rules) = (
        folder.path().join("table"),
        plansza::Mlynek::six().with_men(3).unwrap(),
    );
    plansza::mlynek::solver::Solver::new(&rules)
        .solve(&path)
        .unwrap();
    let with_table = |computer| Settings {
        table: Some(path.clone()),
        ..settings(computer, Language::English)
    };
    // Light closes a mill on e5, and loses to one on e1 unless it does that or takes the point.
    for (names, win) in [("mlynek six", "e5xa1 e5xc1"), ("morris six", "e5")] {
        let rules = perfect::rules(&path, &named(names)).unwrap();
        let mill = game(rules, "", "a5 a1 c5 c1");
        let output = run(mill.clone(), with_table(&[]), b"values\n").unwrap();
        let wins = output.lines().find(|line| line.contains("win: ")).unwrap();
        assert!(
            wins.contains(win) && output.contains("loss: a3 b2 "),
            "{output}"
        );

        let output = run(mill.clone(), with_table(&[]), b"hint\n").unwrap();
        assert!(
            output.contains("Hint: e5x") && output.contains("It wins."),
            "{output}"
        );

        let output = run(mill, with_table(&[Player::First]), b"").unwrap();
        assert!(output.contains("Light wins"), "{output}");
    }
    for names in ["mlynek six", "chess fide"] {
        assert!(run(Referee::new(named(names)), with_table(&[]), b"").is_err());
    }
}
