//! Large and hostile input.

use std::{
    io::{self, Read},
    thread,
};

use plansza::chess::pgn::{EditError, ErrorKind, Game, Limit, NodeId, Reader};

use super::{game, moves, read};

#[track_caller]
fn assert_refused(text: &str, limit: Limit) {
    let found = read(format!("{text}\n\n[Event \"next\"]\n1. h3 *"));
    let [Err(error), Ok(next)] = &found[..] else {
        panic!("{limit}: {} games", found.len());
    };
    assert!(
        matches!(error.kind(), ErrorKind::Limit(found) if *found == limit),
        "{error}"
    );
    assert!(error.to_string().len() < 200);
    assert_eq!(moves(next), "h3");
}

fn nested(depth: usize) -> String {
    format!("1. -- {}{} *", "(-- -- ".repeat(depth), ")".repeat(depth))
}

#[test]
fn the_deepest_game_needs_no_stack() {
    let work = || {
        let mut deep = game(nested(Limit::Depth.max()));
        let text = deep.clone().to_string();
        assert_eq!(text.matches('(').count(), Limit::Depth.max());
        assert!(text.lines().all(|line| line.len() < 80));
        assert!(game(&text) == deep);

        let mut node = deep.start();
        while let Some(last) = node.children().last() {
            node = last;
        }
        let (deepest, too_deep) = (node.id(), EditError::Limit(Limit::Depth));
        let mut cursor = deep.edit_at(deepest).unwrap();
        let mv = cursor.back().node().position().legal_moves()[0];
        assert_eq!(cursor.play(mv).unwrap_err(), too_deep);
        let variation = deep.start().children().nth(1).unwrap().id();
        deep.edit_at(variation).unwrap().promote().unwrap();
        deep.edit_at(deepest).unwrap().back().play(mv).unwrap();
        let mut cursor = deep.edit_at(NodeId::START).unwrap();
        assert_eq!(
            cursor.play_text("e4").unwrap().promote().unwrap_err(),
            too_deep
        );
        assert!(game(deep.to_string()) == deep);
    };
    let small_stack = thread::Builder::new().stack_size(128 * 1024);
    small_stack.spawn(work).unwrap().join().unwrap();
    assert_refused(&nested(Limit::Depth.max() + 1), Limit::Depth);
}

#[test]
fn each_limit_holds_exactly() {
    let comment = |length| format!("e4 {{{}}} *", "c".repeat(length));
    let tag = |length| format!("[Site \"{}\"]\ne4 *", "\\\\".repeat(length));
    let tags = |count| {
        (0..count)
            .map(|index| format!("[T{index} \"\"]\n"))
            .collect::<String>()
            + "*"
    };
    let cases: [(&dyn Fn(usize) -> String, _); 3] = [
        (&comment, Limit::Comment),
        (&tag, Limit::TagValue),
        (&tags, Limit::Tags),
    ];
    for (make, limit) in cases {
        let largest = game(make(limit.max()));
        assert!(game(largest.to_string()) == largest);
        assert_refused(&make(limit.max() + 1), limit);
        assert_refused(&make(limit.max() * 3), limit);
    }
    assert_refused(
        &format!("e4 {} *", "w".repeat(Limit::Word.max() + 1)),
        Limit::Word,
    );
    assert_refused(
        &"Nf3 Nf6 Ng1 Ng8 ".repeat(Limit::Moves.max() / 4 + 1),
        Limit::Moves,
    );
    let longest = format!("{{{}}} ", "c".repeat(Limit::Comment.max()));
    assert_refused(&format!("e4 {} *", longest.repeat(32)), Limit::Notes);
}

#[test]
fn editing_stops_at_the_limits_too() {
    let mut game = Game::new();
    let long = |limit: Limit| "x".repeat(limit.max() + 1);
    let refusal = game.edit().add_comment(&long(Limit::Comment)).unwrap_err();
    assert_eq!(refusal, EditError::Limit(Limit::Comment));
    let refusal = game.set_tag("Site", &long(Limit::TagValue)).unwrap_err();
    assert_eq!(refusal, EditError::Limit(Limit::TagValue));
    assert_eq!(game, Game::new());

    for index in 0..Limit::Tags.max() {
        game.set_tag(&format!("T{index}"), "").unwrap();
    }
    assert_eq!(
        game.set_tag("More", "").unwrap_err(),
        EditError::Limit(Limit::Tags)
    );
    game.set_tag("Result", "1-0").unwrap();
    assert_eq!(crate::pgn::game(game.to_string()), game);
}

#[test]
fn an_endless_token_is_refused() {
    for (start, byte) in [
        ("", b'w'),
        ("", 0),
        ("e4 {", b'c'),
        ("e4 ;", b'c'),
        ("[Site \"", b'v'),
        ("e4 ", b'7'),
    ] {
        let mut reader = Reader::new(start.as_bytes().chain(io::repeat(byte)));
        assert!(reader.next().unwrap().is_err(), "{start}");
    }
}

/// Work that grew with the square of the size would keep this from finishing.
#[test]
fn repeated_faults_are_read_through() {
    const COUNT: usize = 30_000;
    for (piece, games) in [
        ("[Event \"A\"]\ne4 {\n", COUNT),
        ("e5 * ", COUNT),
        ("[Event \"A\"] ", COUNT),
        ("[Event \"A\"] e4 ( ", COUNT),
        ("{ [a [", 1),
        ("[a \"", 1),
        ("!?!?!?!?", 1),
    ] {
        assert_eq!(
            Reader::new(piece.repeat(COUNT).as_bytes()).count(),
            games,
            "{piece}"
        );
    }
    let siblings = game(format!("e4 {} *", "(d4) {or} ".repeat(COUNT)));
    assert_eq!(siblings.start().children().len(), COUNT + 1);
}
