//! What an analysis board needs: saved trees, reordered lines, comments, material, EPD and UCI.

use plansza::{
    AnyGame, AnyMove, Chess, Game as _, Referee,
    chess::{
        CastlingRights, Color, Epd, EpdError, File, Kind, Move, Piece, Position, PositionError,
        Setup, Square,
        pgn::{EditError, Game, Limit, Node, NodeId, Reader, Token},
    },
};
use serde_json::json;

use crate::common::assert_golden;

fn moves(game: &Game) -> String {
    game.to_string()
        .split("\n\n")
        .nth(1)
        .unwrap()
        .replace('\n', " ")
}

/// The node that these moves lead to.
fn find(game: &Game, line: &str) -> NodeId {
    let step = |node: Node<'_>, san: &str| {
        let mut children = node.children();
        children
            .find(|child| child.san().unwrap() == san)
            .unwrap()
            .id()
    };
    line.split(' ')
        .fold(NodeId::START, |id, san| step(game.node(id).unwrap(), san))
}

fn edited_tree() -> Game {
    let text =
        "[White \"Tal\"] {Start} 1. e4 $1 (1. a3) ({Or} 1. d4 -- 2. c4) e5 {[%clk 0:01:00]} 1-0";
    let mut game: Game = text.parse().unwrap();
    game.edit_at(find(&game, "a3")).unwrap().remove();
    game.edit_at(find(&game, "d4")).unwrap().promote().unwrap();
    game
}

#[test]
fn a_saved_tree_keeps_its_ids_and_its_notes() {
    let mut game = edited_tree();
    let (json, bytes) = (
        serde_json::to_string(&game).unwrap(),
        postcard::to_allocvec(&game).unwrap(),
    );
    assert_golden("game-tree.json", format!("{json}\n").as_bytes());
    assert_golden("game-tree.postcard", &bytes);
    let copies: [Game; 3] = [
        serde_json::from_str(&json).unwrap(),
        postcard::from_bytes(&bytes).unwrap(),
        toml::from_str(&toml::to_string(&game).unwrap()).unwrap(),
    ];
    let notes = |node: Node<'_>| {
        (
            node.san(),
            node.comments_before().to_vec(),
            node.parent().map(Node::id),
        )
    };
    let all_nodes = |game: &Game| Vec::from_iter((0..9).map(|id| game.node(id.into()).map(notes)));
    game.edit().play_text("e6").unwrap();
    for mut copy in copies {
        // The next id is the same too, so a removed node's is never used again.
        copy.edit().play_text("e6").unwrap();
        assert_eq!(all_nodes(&copy), all_nodes(&game));
        assert_eq!(copy, game);
    }
}

#[test]
fn a_bad_tree_is_refused_with_its_cause() {
    for (pointer, value, cause) in [
        ("/version", json!(2), "unknown format version 2"),
        (
            "/nodes/1/move",
            json!("e2e5"),
            "node 1: The pawn on e2 cannot go",
        ),
        (
            "/nodes/1/children",
            json!([1]),
            "node 1 cannot follow node 1",
        ),
        (
            "/nodes/1/children",
            json!([3]),
            "node 3 cannot follow node 1",
        ),
        (
            "/nodes/1/children",
            json!([4_000_000_000_u32]),
            "cannot follow node 1",
        ),
        (
            "/nodes/0/children",
            json!([1]),
            "node 3: it follows no other node",
        ),
        ("/nodes/0/nags", json!([1]), "node 0"),
        ("/tags/0/0", json!("a\"]"), "is no tag name"),
        ("/result", json!("2-0"), "is no result"),
    ] {
        let mut saved = serde_json::to_value(edited_tree()).unwrap();
        *saved.pointer_mut(pointer).unwrap() = value;
        let error = serde_json::from_value::<Game>(saved).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_setup_is_saved_with_what_a_fen_would_lose() {
    let mut setup: Setup = "P7/8/8/8/8/8/8/8 b - e5".parse().unwrap();
    setup
        .set_castling_rights(CastlingRights::NONE.with(Color::White, File::C))
        .set_move_number(0);
    let json = serde_json::to_string(&setup).unwrap();
    assert_golden("setup.json", format!("{json}\n").as_bytes());
    assert_golden("setup.postcard", &postcard::to_allocvec(&setup).unwrap());
    for is_chess960 in [false, true] {
        setup.set_chess960(is_chess960);
        assert_eq!(
            serde_json::from_str::<Setup>(&serde_json::to_string(&setup).unwrap()).unwrap(),
            setup
        );
        assert_eq!(
            postcard::from_bytes(&postcard::to_allocvec(&setup).unwrap()),
            Ok(setup.clone())
        );
    }
    for (old, new) in [("c1", "c4"), ("P7/", "P8/"), ("/8\"", "/8 w KQ -\"")] {
        assert!(
            serde_json::from_str::<Setup>(&json.replace(old, new)).is_err(),
            "{new}"
        );
    }
}

#[test]
fn a_variation_is_demoted_step_by_step_or_made_the_main_line() {
    let mut game: Game = "1. e4 (1. d4 d5 (1... f5 2. g3)) (1. c4) e5 *"
        .parse()
        .unwrap();
    let (e4, g3) = (find(&game, "e4"), find(&game, "d4 f5 g3"));
    game.edit_at(e4).unwrap().demote().unwrap();
    assert_eq!(
        moves(&game),
        "1. d4 (1. e4 e5) (1. c4) 1... d5 (1... f5 2. g3) *"
    );
    assert_eq!(game.end().san().unwrap(), "d5");
    for _ in 0..2 {
        game.edit_at(e4).unwrap().demote().unwrap();
        assert_eq!(
            moves(&game),
            "1. d4 (1. c4) (1. e4 e5) 1... d5 (1... f5 2. g3) *"
        );
    }
    game.edit_at(e4).unwrap().make_main_line().unwrap();
    game.edit_at(g3).unwrap().make_main_line().unwrap();
    assert_eq!(
        moves(&game),
        "1. d4 (1. e4 e5) (1. c4) 1... f5 (1... d5) 2. g3 *"
    );
    assert_eq!(game.end().id(), g3);
}

#[test]
fn reordering_that_would_nest_too_deep_changes_nothing() {
    let shuffle = [
        ("Nf3", "Nc3"),
        ("Nf6", "Nc6"),
        ("Ng1", "Nh4"),
        ("Ng8", "Nh5"),
    ];
    let forks = shuffle.iter().cycle().take(Limit::Depth.max());
    let nested = String::from_iter(forks.map(|(variation, main)| format!("{main} ({variation} ")));
    let text = format!(
        "a3 (h3 h6 (g6)) a6 {nested}{} *",
        ")".repeat(Limit::Depth.max())
    );
    let mut game: Game = text.parse().unwrap();
    let (before, a3, g6) = (game.clone(), find(&game, "a3"), find(&game, "h3 g6"));
    assert_eq!(
        game.edit_at(a3).unwrap().demote().unwrap_err(),
        EditError::Limit(Limit::Depth)
    );
    assert!(game.edit_at(g6).unwrap().make_main_line().is_err());
    assert!(game == before);
}

#[test]
fn a_comment_s_text_changes_and_its_commands_stay() {
    let mut game: Game = "1. e4 (=) {Good [%eval 0.30] move.} {[%clk 0:05:00][%foo x] Yes} *"
        .parse()
        .unwrap();
    assert_eq!(game.end().comment_text(), "Good move. Yes");
    for (text, read) in [
        ("A } b", "A ) b"),
        ("[%clk 9:00:00]", "[ %clk 9:00:00]"),
        ("(=)", "\"(=)\""),
        ("", ""),
    ] {
        game.edit().set_comment_text(text).unwrap();
        let copy: Game = game.to_string().parse().unwrap();
        let node = copy.end();
        assert_eq!(node.comment_text(), read);
        assert_eq!(
            (
                node.clock().unwrap().as_secs(),
                node.eval().unwrap().centipawns()
            ),
            (300, Some(30))
        );
        assert!(node.offers_draw() && node.comments().concat().contains("[%foo x]"));
    }
    let mut bare: Game = "1. e4 {Old} *".parse().unwrap();
    bare.edit().set_comment_text(" ").unwrap();
    assert_eq!(moves(&bare), "1. e4 *");
    assert!(bare.edit().set_comment_text(&"a".repeat(2 << 20)).is_err());
}

#[test]
fn captured_pieces_follow_the_moves_and_the_balance_follows_the_board() {
    let text = "1. e4 a6 2. e5 d5 3. exd6 a5 4. dxc7 a4 5. cxb8=Q Rxb8 *";
    let game: Game = text.parse().unwrap();
    let black = |kind| Piece::new(Color::Black, kind);
    let taken = [
        black(Kind::Pawn),
        black(Kind::Pawn),
        black(Kind::Knight),
        Piece::new(Color::White, Kind::Queen),
    ];
    assert_eq!(game.end().captured_pieces(), taken);
    assert_eq!(
        game.to_referee(Chess::fide()).unwrap().captured_pieces(),
        taken
    );
    assert_eq!(game.end().position().material_balance(), 1 + 1 + 3 - 1);
}

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";

#[test]
fn epd_operations_are_read_as_suites_write_them() {
    let written =
        format!(r#"{START} bm e4 d4; pv e4 e5 Nf3; id "a; \"b\""; noop; ce -12; hmvc 3; fmvn 9;"#);
    for text in [
        written.clone(),
        format!(
            "\u{feff}{START} 3 9 bm e2e4, d4!;;pv 1. e4 e5 2.Nf3 ; id “a; \\\"b\\\"”; noop ;ce \"-12\"\r\n"
        ),
    ] {
        let epd: Epd = text.parse().unwrap();
        assert_eq!(epd.to_string(), written);
        let line = ["e2e4", "e7e5", "g1f3"].map(|uci| uci.parse::<Move>().unwrap());
        assert_eq!(
            (epd.moves("pv"), epd.moves("bm").len(), epd.moves("am")),
            (&line[..], 2, &[][..])
        );
        assert_eq!(epd.get("id").unwrap(), ["a; \"b\""]);
        assert_eq!(epd.position().move_number(), 9);
    }
}

#[test]
fn a_bad_epd_operation_is_refused_and_text_stays_text() {
    for (operations, cause) in [
        ("bm e5;", "bm has \"e5\""),
        ("pv e4 d4;", "pv has \"d4\""),
        ("id \"open;", "never closed"),
        ("bm e4; bm d4;", "two bm operations"),
        ("a-b 1;", "\"a-b\" is no opcode"),
    ] {
        let error = format!("{START} {operations}").parse::<Epd>().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let mut epd = Epd::from(Position::start());
    epd.set("c0", &["x\"; bm a3;\n\\"])
        .unwrap()
        .set("tag", &["", "é", "a;"])
        .unwrap();
    let before = epd.clone();
    assert_eq!(epd.to_string().parse(), Ok(before.clone()));
    assert!(matches!(epd.set("hmvc", &["1"]), Err(EpdError::Opcode(_))));
    assert!(
        epd.set_moves("am", &[Move::new(Square::A1, Square::A8)])
            .is_err()
    );
    assert!(matches!(
        epd.set("c1", &["a".repeat(20_000)]),
        Err(EpdError::Position(PositionError::TooLong { .. }))
    ));
    assert_eq!(epd, before);
}

#[test]
fn castling_is_played_in_either_style_of_uci() {
    for (fen, other, own) in [
        ("4k3/8/8/8/8/8/8/R3K2R w KQ -", "e1h1", "e1g1"),
        ("r3k3/8/8/8/8/8/8/4K3 b q -", "e8a8", "e8c8"),
        ("4k3/8/8/8/8/8/8/4K2R w H -", "e1g1", "e1h1"),
    ] {
        let (start, [other, own]): (Position, _) = (
            fen.parse().unwrap(),
            [other, own].map(|it| it.parse::<Move>().unwrap()),
        );
        let refusal = start.check(other).unwrap_err();
        assert_eq!(refusal.code(), "castling-spelling");
        assert!(refusal.to_string().contains(&own.to_string()));

        let mut referee = Referee::from_position(Chess::fide(), start).unwrap();
        let mut any = Referee::<AnyGame>::from(&referee);
        referee.play(other).unwrap();
        any.play(AnyMove::Chess(other)).unwrap();
        assert_eq!(
            (referee.moves(), any.moves()),
            (&[own][..], &[AnyMove::Chess(own)][..])
        );
        assert_eq!(
            Referee::from_record(Chess::fide(), start, [other], None).unwrap(),
            referee
        );
        let (mut position, mut game) = (start, Game::from_position(start));
        position.play(other).unwrap();
        game.edit().play(other).unwrap();
        assert_eq!([&position, game.end().position()], [referee.position(); 2]);
    }
    let blocked: Position = "4k3/8/8/8/8/8/8/4KB1R w K -".parse().unwrap();
    assert_eq!(
        Chess::fide()
            .check(&blocked, "e1h1".parse().unwrap())
            .unwrap_err()
            .code(),
        "castling-blocked"
    );
}

#[test]
fn tokens_split_the_moves_of_any_variant() {
    let text = "[Variant \"Crazyhouse\"] 1. P@e4 @d5 2. N@f3+ Q@h8#! 3. a8=K (3.b@c3) Kab1 *";
    let mut reader = Reader::new(text.as_bytes());
    let mut tokens = reader.next_entry().unwrap().unwrap().tokens();
    let mut moves = 0;
    while let Some(token) = tokens.next_token().unwrap() {
        moves += usize::from(matches!(token, Token::Move(_)));
    }
    assert_eq!(moves, 7);
    assert!("1. P@e4 *".parse::<Game>().is_err());
}
