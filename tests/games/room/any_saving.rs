//! Saves that load without being told which game they hold.

use plansza::{
    AnyGame, Chess, Mlynek, Morris, Referee,
    mlynek::Board,
    room::{Room, TimeControl},
};
use serde_json::{Value, json};

use super::{
    at, game,
    peak_bytes::peak_bytes,
    room,
    saving::{always_reads_back, golden, matches_golden_files, reads_back},
};

#[test]
fn released_saves_load_and_are_written_as_they_were() {
    for name in [
        "chess-mate",
        "chess960-resignation",
        "mlynek-agreement",
        "mlynek-double-mill",
        "mlynek-open",
    ] {
        let (json, bytes) = golden(&format!("saved-{name}"));
        let named: Referee<AnyGame> = match &name[..5] {
            "chess" => (&postcard::from_bytes::<Referee<Chess>>(&bytes).unwrap()).into(),
            _ => (&postcard::from_bytes::<Referee<Mlynek>>(&bytes).unwrap()).into(),
        };
        assert_eq!(serde_json::to_string(&named).unwrap(), json);
        assert!(postcard::from_bytes::<Referee<AnyGame>>(&bytes).is_err());

        let sorted = serde_json::from_str::<Value>(&json).unwrap().to_string();
        for json in [json, sorted] {
            assert_eq!(
                serde_json::from_str::<Referee<AnyGame>>(&json).unwrap(),
                named
            );
            assert_eq!(
                serde_json::from_str::<Room<AnyGame>>(&json).unwrap(),
                named.clone().into()
            );
        }
    }
}

#[test]
fn every_rule_set_and_a_custom_board_read_back() {
    let mut board = Board::builder();
    for (y, line) in [(-1, ["a", "b", "c"]), (-300, ["d", "e", "f"])] {
        board = (0..)
            .zip(line)
            .fold(board, |it, (x, name)| it.point(name, x, y))
            .line(line);
    }
    let custom = Mlynek::six()
        .with_board(board.line(["a", "d"]).build().unwrap(), 3)
        .unwrap();
    let mut games = vec![AnyGame::Morris(custom.clone().into()), custom.into()];
    for name in AnyGame::NAMES {
        let rule_sets = AnyGame::new(name, None).unwrap().rule_sets();
        games.extend(
            rule_sets
                .iter()
                .map(|&rules| AnyGame::new(name, rules).unwrap()),
        );
    }
    for rules in games {
        reads_back(&rules);
        let mut referee = Referee::new(rules);
        while let Some(&mv) = referee.legal_moves().first() {
            referee.play(mv).unwrap();
        }
        reads_back(&referee);
        let bytes = postcard::to_allocvec(&referee).unwrap();
        let room: Room<AnyGame> = postcard::from_bytes(&bytes).unwrap();
        assert_eq!(room, Room::new(referee, TimeControl::default()));
    }
}

#[test]
fn any_room_reads_back() {
    always_reads_back(AnyGame::from(Morris::six()), "20+1");
}

#[test]
fn the_tags_are_pinned() {
    matches_golden_files("any-chess", &game(AnyGame::from(Chess::fide()), "", "e4"));
    matches_golden_files("any-mlynek-rules", &AnyGame::from(Mlynek::six()));
    let owing = room(AnyGame::from(Morris::six()), "*60", "a5 a1 c5 c1 e5");
    matches_golden_files("any-morris-room", &owing);
}

#[test]
fn a_fault_is_named() {
    let mut illegal = serde_json::to_value(game(Morris::six(), "", "a5 a1")).unwrap();
    illegal["moves"][1] = illegal["moves"][0].clone();
    for (saved, named) in [
        (json!({"version": 7, "rules": [1]}), "version 7"),
        (
            json!({"version": 7, "rules": {"game": "chess"}}),
            "version 7",
        ),
        (json!({"version": 1, "rules": {"game": "go"}}), "\"go\""),
        (json!({"version": 1}), "`rules`"),
        (json!("e4"), "a saved game"),
        (illegal, "move 2 of the record, a5,"),
    ] {
        let error = serde_json::from_value::<Referee<AnyGame>>(saved).unwrap_err();
        assert!(error.to_string().contains(named), "{error}");
    }
}

#[test]
fn a_list_past_every_limit_is_refused_before_its_end() {
    for item in ["0", "[0]", "0.1", r#"{"":0}"#, r#""e2e4""#] {
        let peak = |items| {
            let json = format!(r#"{{"moves":[{}"#, format!("{item},").repeat(items));
            peak_bytes(|| {
                let error = serde_json::from_str::<Room<AnyGame>>(&json).unwrap_err();
                assert!(error.to_string().contains("too long"), "{error}");
            })
        };
        assert_eq!(peak(300_000), peak(600_000), "{item}");
    }
}

#[test]
fn many_short_lists_are_refused_before_their_end() {
    let list = format!("[{}0],", "0,".repeat(99));
    let json = format!(r#"{{"moves":[{}"#, list.repeat(31_000));
    let error = serde_json::from_str::<Room<AnyGame>>(&json).unwrap_err();
    assert!(error.to_string().contains("too long"), "{error}");
}

#[test]
fn the_longest_room_of_mlynek_fits_the_buffer() {
    let rules = Mlynek::six().with_repetition_limit(None).unwrap();
    let start = game(
        rules.with_quiet_limit(None).unwrap(),
        "BB./B.W/.W.W/B../..W b 0 0 0 20",
        "",
    );
    let mut room = Room::from(start);
    let mut round = Vec::new();
    for text in ["a5-a3", "e1-c1", "a3-a5", "c1-e1"] {
        round.push(room.referee().read_move(text).unwrap());
        room.play_turn(room.referee().turn(), text, at(0)).unwrap();
    }
    for &mv in round.iter().cycle().take(Referee::<Mlynek>::MAX_MOVES - 4) {
        room.play(room.referee().turn(), mv, at(0)).unwrap();
    }
    let json = serde_json::to_string(&room).unwrap();
    // With the version last, the whole room is buffered.
    let json = json.replacen(r#""version":2,"#, "", 1);
    let json = format!(r#"{},"version":2}}"#, &json[..json.len() - 1]);
    assert!(serde_json::from_str::<Room<Mlynek>>(&json).unwrap() == room);
}
