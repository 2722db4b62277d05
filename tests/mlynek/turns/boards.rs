//! Drawing boards, and refusing bad ones.

use plansza::{
    Game, Notation,
    mlynek::{Board, BoardBuilder, BoardError, Mlynek},
};

use super::reference::Rules;

/// Points `p0`, `p1`, ... in one row, without lines.
pub fn row(points: i16) -> BoardBuilder {
    (0..points).fold(Board::builder(), |board, x| {
        board.point(format!("p{x}"), x, 0)
    })
}

/// Every point joined to every other, without mills.
pub fn complete(points: i16) -> BoardBuilder {
    let pairs = (0..points).flat_map(|a| (0..a).map(move |b| [a, b]));
    pairs.fold(row(points), |board, pair| {
        board.line(pair.map(|p| format!("p{p}")))
    })
}

/// As many mills as asked for, all through `p0`.
fn hub(mills: usize) -> BoardBuilder {
    let lines = (1..32)
        .flat_map(|a| (1..a).map(move |b| [a, 0, b]))
        .take(mills);
    lines.fold(complete(32), |board, line| {
        board.line(line.map(|p| format!("p{p}")))
    })
}

#[test]
fn the_built_in_boards_are_those_of_the_rules() {
    for name in Mlynek::NAMES {
        let (game, rules) = (name.parse::<Mlynek>().unwrap(), Rules::named(name));
        let board = game.board();
        let names: Vec<_> = board
            .points()
            .iter()
            .map(|p| board.name(p).unwrap())
            .collect();
        assert_eq!(names, rules.names);
        assert_eq!(board.edges().count(), rules.edges.len());
        assert!(
            board
                .edges()
                .all(|(a, b)| rules.adjacent(a.index(), b.index()))
        );
        assert_eq!(board.mills().len(), rules.mills.len());
        for mill in rules.mills {
            let mill = mill.map(crate::turns::random::point).into_iter().collect();
            assert!(board.mills().any(|other| other == mill));
        }
    }
    let board = Board::nine();
    assert_eq!(board.coordinates(board.point("F4").unwrap()), Some((5, 3)));
}

#[test]
fn a_long_line_holds_a_mill_for_every_three_points_unless_the_mills_are_named() {
    let line = || row(6).line(["p0", "p1", "p2", "p3", "p4"]);
    assert_eq!(line().build().unwrap().mills().len(), 3);
    let board = line().mills([["p3", "p1", "p2"]]).build().unwrap();
    assert_eq!(
        board.mills().map(|mill| mill.bits()).collect::<Vec<_>>(),
        [0b1110]
    );
    assert_eq!(board.edges().count(), 4);
}

#[test]
fn boards_are_equal_however_they_were_drawn() {
    let one = row(6).line(["p0", "p1", "p2", "p3"]).build();
    let other = row(6)
        .line(["p3", "p2", "p1"])
        .line(["P0", "p1", "p2"])
        .line(["p1", "p0"]);
    assert_eq!(one, other.build());
    assert_ne!(
        one,
        row(6).line(["p0", "p1", "p2"]).line(["p2", "p3"]).build()
    );
}

#[test]
fn a_bad_board_is_refused_with_the_cause() {
    use BoardError::*;
    let refusal = |board: BoardBuilder| board.build().unwrap_err();
    let too_many = |limit, things| TooMany { things, limit };
    let line = || row(6).line(["p0", "p1", "p2"]).line(["p2", "p3"]);

    assert_eq!(refusal(row(5)), TooFewPoints { limit: 6 });
    assert_eq!(refusal(row(33)), too_many(32, "points"));
    assert_eq!(refusal(hub(257)), too_many(256, "mills"));
    let overdrawn = (0..1025).fold(row(6), |board, _| board.line(["p0", "p1"]));
    assert_eq!(refusal(overdrawn), too_many(1024, "lines"));
    for name in ["", "1a", "ax", "X", "a-b", "a b", "ł1", "abcdefghijklmnopq"] {
        assert_eq!(
            refusal(row(6).point(name, 0, 1)),
            BadName { name: name.into() }
        );
    }
    assert_eq!(
        refusal(row(6).point("P1", 0, 1)),
        RepeatedPoint { name: "P1".into() }
    );
    let points = ["p2", "q"].map(String::from);
    assert_eq!(refusal(row(6).point("q", 2, 0)), SameCoordinates { points });
    assert_eq!(
        refusal(row(6).line(["p0", "q"])),
        UnknownPoint { name: "q".into() }
    );
    assert_eq!(
        refusal(line().mills([["p0", "p1", "q"]])),
        UnknownPoint { name: "q".into() }
    );
    assert_eq!(
        refusal(row(6).line(["p0", "p1", "p0"])),
        RepeatedOnLine { name: "p0".into() }
    );
    assert_eq!(refusal(line().line(["p5"])), ShortLine { index: 2 });
    for mill in [["p0", "p1", "p5"], ["p1", "p2", "p3"]] {
        let points = mill.map(String::from);
        assert_eq!(refusal(line().mills([mill])), MillOffLine { points });
    }
    let twice = [["p0", "p1", "p2"], ["p2", "p1", "p0"]];
    let points = twice[1].map(String::from);
    assert_eq!(refusal(line().mills(twice)), RepeatedMill { points });
}

#[test]
fn the_densest_board_spills_its_moves_and_loses_none() {
    let game = Mlynek::polish()
        .with_board(hub(256).build().unwrap(), 16)
        .unwrap();
    let position = game
        .read_position(".BBBBBBBBWWWWWWWWWW............. b 0 0 0 1")
        .unwrap();
    // Each of 8 men slides to 13 plain points, or to the hub, where he takes any 2 of 10.
    let moves = game.legal_moves(&position);
    assert_eq!(moves.len(), 8 * (13 + 45));
    assert_eq!(game.count_moves(&position), moves.len());
    assert!(moves.iter().all(|&mv| game.check(&position, mv).is_ok()));
}
