//! Morris, with the numbers worked out from the manual.

use plansza::{
    Encode, Game, Morris, Notation,
    mlynek::morris::{Blocked, Move},
};

use super::{action, planes};

/// The position after these steps.
fn after(game: &Morris, start: &str, steps: &[&str]) -> String {
    let mut position = game.read_position(start).unwrap();
    for step in steps {
        let mv = game.read_move(&position, step).unwrap();
        game.play(&mut position, mv).unwrap();
    }
    game.write_position(&position)
}

const SLIDING: &str = "WW./.../.W./B....W/.../B../BB. w 0 0 25 20";

#[test]
fn the_actions_are_openspiels() {
    let game = Morris::standard();
    let start = game.write_position(&game.start());
    assert_eq!(game.action_count(), 600);
    assert_eq!(
        ["a7", "g4", "g1"].map(|to| action(&game, &start, to)),
        [0, 14, 23]
    );
    assert_eq!(action(&game, SLIDING, "g4-g7"), 24 + 14 * 24 + 2);
    assert_eq!(action(&game, &after(&game, SLIDING, &["g4-g7"]), "xa1"), 21);

    let six = Morris::six();
    assert_eq!(six.action_count(), 16 + 16 * 16);
    let sliding = "BB./W../W..B/..W/.W. b 0 0 0 20";
    assert_eq!(action(&six, sliding, "c5-e5"), 16 + 16 + 2);
}

#[test]
fn a_pass_comes_last() {
    let game = Morris::standard().with_blocked(Blocked::Passes);
    let blocked = game
        .read_position("WWW/.B./.../WB...B/.../.../B.. w 0 0 0 30")
        .unwrap();
    assert_eq!(game.action_count(), 601);
    assert_eq!(game.encode_move(&blocked, Move::PASS), Some(600));
    assert_eq!(game.decode_move(&blocked, 600), Some(Move::PASS));
    assert_eq!(game.decode_move(&game.start(), 600), None);
    assert_eq!(Morris::standard().decode_move(&blocked, 600), None);
}

#[test]
fn the_planes_show_the_movers_side() {
    let game = Morris::standard().with_men(8).unwrap();
    let placing = planes(&game, "WW./BWB/WBW/BW..../.../.../... b 4 2 0 6");
    let empty = "2 11 12 13 14 15 16 17 18 19 20 21 22 23";
    assert_eq!(
        placing,
        [
            "3 5 7 9",
            "0 1 4 6 8 10",
            empty,
            "all 0.5",
            "all 0.25",
            "all 0",
            "all 0"
        ]
    );
    let taking = planes(&game, &after(&game, SLIDING, &["g4-g7"]));
    assert_eq!(taking[..2], ["0 1 2 7", "9 18 21 22"]);
    assert_eq!(taking[3..], ["all 0", "all 0", "all 1", "all 0.26"]);
}

#[test]
fn a_marked_point_is_not_free() {
    let game = Morris::cheng_san_qi();
    let marked = planes(&game, "WWW/BX./.../....../.../.../... b 7 6 0 3");
    assert_eq!(marked[..2], ["3", "0 1 2"]);
    assert!(marked[2].starts_with("5 6 7"), "{marked:?}");
}

#[test]
fn local_rules_add_what_they_remember() {
    let game = Morris::standard()
        .with_mills_count_once(true)
        .with_no_going_back(true);
    let taking = after(&game, SLIDING, &["g4-g7"]);
    assert_eq!(
        planes(&game, &taking)[7..],
        ["0 1 2", "all 0", "2 14:-1", "all 0"]
    );
    let taken = after(&game, &taking, &["xa1"]);
    assert_eq!(
        planes(&game, &taken)[7..],
        ["all 0", "0 1 2", "all 0", "2 14:-1"]
    );
}

#[test]
fn local_rules_add_how_the_placing_ends() {
    let game = Morris::el_filja();
    let last = "WB./.../.../WB..../.../.../.BW b 1 0 0 12";
    assert_eq!(planes(&game, last)[7..], ["all 0", "all 1", "all 0"]);
    // Nobody has a mill, so each gives up a man.
    let giving_up = planes(&game, &after(&game, last, &["e5"]));
    assert_eq!(
        giving_up[5..],
        ["all -1", "all 0", "all 1", "all 0", "all -1"]
    );
}

#[test]
fn a_position_of_another_board_causes_no_panic() {
    let (six, foreign) = (
        Morris::six(),
        Morris::standard().read_position(SLIDING).unwrap(),
    );
    assert!(six.validate(&foreign).is_err());
    six.write_mask(&foreign, &mut [false; 272]).unwrap();
    six.write_planes(&foreign, &mut [0.0; 7 * 16]).unwrap();
}
