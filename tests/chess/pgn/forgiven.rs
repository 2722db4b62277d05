//! Departures from the standard whose meaning is plain.

use plansza::chess::pgn::{GameResult, Ply};

use super::{final_fen, game, games, moves, movetext};

#[test]
fn pitfalls_of_other_readers() {
    let cases: [(&str, &[&str]); 9] = [
        (
            "1. d4 Z0 2. c4 -- *",
            &["rnbqkbnr/pppppppp/8/8/2PP4/8/PP2PPPP/RNBQKBNR w KQkq - 1 3"],
        ),
        (
            "[Event \"A\"]\n1. c4 c5 *\n[Event \"B\"]\n1. g3 g6 *\n",
            &[
                "rnbqkbnr/pp1ppppp/8/2p5/2P5/8/PP1PPPPP/RNBQKBNR w KQkq - 0 2",
                "rnbqkbnr/pppppp1p/6p1/8/8/6P1/PPPPPP1P/RNBQKBNR w KQkq - 0 2",
            ],
        ),
        (
            "[Event \"A\"]\n\n\n1. c4 c5 *\n",
            &["rnbqkbnr/pp1ppppp/8/2p5/2P5/8/PP1PPPPP/RNBQKBNR w KQkq - 0 2"],
        ),
        (
            "\u{feff}[White \"Żółw\"]\n\n1. f4 *\n\n\u{feff}[White \"Jeż\"]\n\n1. b3 *\n",
            &[
                "rnbqkbnr/pppppppp/8/8/5P2/8/PPPPP1PP/RNBQKBNR b KQkq - 0 1",
                "rnbqkbnr/pppppppp/8/8/8/1P6/P1PPPPPP/RNBQKBNR b KQkq - 0 1",
            ],
        ),
        (
            "1.g3 g6 2.Bg2 Bg7 3.Nf3 Nf6 4.0-0 4....0-0 0-1",
            &["rnbq1rk1/ppppppbp/5np1/8/8/5NP1/PPPPPPBP/RNBQ1RK1 w - - 6 5"],
        ),
        (
            "1. a4 h6 2. a5 b5 3. axb6e.p. h5 4. c4 h4 5. g4 hxg3 e.p. *",
            &["rnbqkbnr/p1ppppp1/1P6/8/2P5/6p1/1P1PPP1P/RNBQKBNR w KQkq - 0 6"],
        ),
        (
            "1. Sf3 Sc6 2. g3 d6 3. Gg2 Hd7 4. Wg1 *",
            &["r1b1kbnr/pppqpppp/2np4/8/8/5NP1/PPPPPPBP/RNBQK1R1 b Qkq - 3 4"],
        ),
        (
            "1. ♘f3 ♞c6 *",
            &["r1bqkbnr/pppppppp/2n5/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2"],
        ),
        (
            "{Club archive,\n\n[part two]}\n\n[Event \"A\"]\n\n1. c4 ; not c5 {\ne5 {last} *\n",
            &["rnbqkbnr/pppp1ppp/8/4p3/2P5/8/PP1PPPPP/RNBQKBNR w KQkq - 0 2"],
        ),
    ];
    for (text, fens) in cases {
        let found: Vec<_> = games(text).iter().map(final_fen).collect();
        assert_eq!(found, fens, "{text}");
    }
}

#[test]
fn spellings_of_the_same_moves() {
    for text in [
        "1.e4 e5 2.Nf3",
        "e4 e5 Nf3",
        "1 e4 e5 2 Nf3",
        "1. e4 1… e5 2. Nf3",
        "1. e4 1. ... e5 2 . Nf3",
        "1. e4 ...e5 2. Nf3.",
        "1.\u{a0}e4\u{a0}e5\u{202f}2.\tNf3\u{1a}",
        "1. e4, e5, 2. Nf3",
        "1. e2–e4 e7-e5 2. Ng1—f3",
        "e2e4 e7e5 g1f3",
        "1.\r\ne4\re5\n\n\n2.\nNf3",
        "%escape 1. d4\n1. e4\n% d5 {\ne5 2. Nf3",
        "[Event \"A\"] 1. e4 e5 2. Nf3*",
    ] {
        assert_eq!(movetext(&game(text)), "1. e4 e5 2. Nf3 *", "{text}");
    }
}

#[test]
fn promotions_and_en_passant_marks() {
    for promotion in ["b8=Q", "b8Q", "b8(Q)", "b8=H", "b7b8q", "b8/Q+", "b8=♕"] {
        let text = format!("[FEN \"4k3/1P6/8/8/8/8/8/4K3 w - - 0 1\"] 1. {promotion} Kd7 *");
        assert_eq!(moves(&game(text)), "b8=Q+ Kd7", "{promotion}");
    }
    for capture in [
        "exd6ep",
        "exd6 ep",
        "exd6(e.p.)",
        "exd6 (e.p.)",
        "e:d6",
        "e5×d6 e.p",
    ] {
        let text = format!("1. e4 a6 2. e5 d5 3. {capture} a5 *");
        assert_eq!(movetext(&game(text)), "1. e4 a6 2. e5 d5 3. exd6 a5 *");
    }
}

#[test]
fn signs_become_nags() {
    for (text, nags) in [
        ("e4!", "$1"),
        ("e4 ?", "$2"),
        ("e4!!", "$3"),
        ("e4???", "$4"),
        ("e4!?$14", "$5 $14"),
        ("e4?! ±", "$6 $16"),
        ("e4+-", "$18"),
        ("e4 –+", "$19"),
        ("e4 +/= N", "$14 $146"),
        ("e4=", "$10"),
        ("e4?+", "$2"),
        ("e4 (?)", "$2"),
        ("e4 $255 $0", "$255 $0"),
    ] {
        let text = format!("1. {text} 1... e5 2. Nf3 Nc6 *");
        assert_eq!(
            movetext(&game(text)),
            format!("1. e4 {nags} e5 2. Nf3 Nc6 *")
        );
    }
}

#[test]
fn spellings_of_results() {
    use GameResult::{BlackWins, Draw, Unknown, WhiteWins};
    for (text, result) in [
        ("1-0", WhiteWins),
        ("1–0.", WhiteWins),
        ("1－0", WhiteWins),
        ("1\u{202f}﹣\u{200e}0", WhiteWins),
        ("1 : 0", WhiteWins),
        ("0 - 1", BlackWins),
        ("½-½", Draw),
        ("1/2 - 1/2", Draw),
        ("1/2", Draw),
        ("0.5-0.5", Draw),
        ("*", Unknown),
    ] {
        let found = games(format!("1. e4 e5 2. {text}\n1. d4 {text}"));
        let found: Vec<_> = found
            .iter()
            .map(|game| (moves(game), game.result()))
            .collect();
        assert_eq!(
            found,
            [("e4 e5".into(), result), ("d4".into(), result)],
            "{text}"
        );
    }
    assert_eq!(game("[Result \"½-½\"] e4 *").result(), Draw);
    assert_eq!(game("[Result \"?\"] e4 0-1").result(), BlackWins);
}

#[test]
fn titles_are_not_games() {
    for title in [
        "Club championship",
        "1. Liga 2024 (round 3",
        "Games with 1.e4 c5",
        "1.e4 e5 openings\n",
        "Kasparov - Karpov 1-0",
        "*** Archive ***\n--\n------\n* * *",
        "[part two] }",
        "[Part two]\n",
        "; saved on Monday\n{by the club}",
    ] {
        let game = game(format!("{title}\n[White \"A\"]\n\n1. e4 *\n\nThe end\n"));
        assert_eq!(
            (game.tag("White"), &*movetext(&game)),
            (Some("A"), "1. e4 *"),
            "{title}"
        );
    }
    assert_eq!(games("Game one\n1. e4 *\nGroup B1\n1. d4 *\n").len(), 2);
}

#[test]
fn games_part_without_results_or_moves() {
    let text = "[Event \"A\"]\n1. e4\n[Event \"B\"]\n[Event \"C\"]\n\n[White \"W\"]\n\n\
                [White \"X\"]\n1. d4\n";
    let found: Vec<_> = games(text)
        .iter()
        .map(|game| (game.tags().len(), moves(game)))
        .collect();
    let expected = [(1, "e4"), (1, ""), (2, ""), (1, "d4")];
    assert_eq!(found, expected.map(|(tags, moves)| (tags, moves.into())));
    assert!(games("").is_empty() && games("\u{feff}\r\n").is_empty());
}

#[test]
fn mistyped_tags() {
    for (tag, value) in [
        (r#"[Site "a \"b\" \\ c"]"#, r#"a "b" \ c"#),
        (r#"[Site "a [b] {c} ;d"]"#, "a [b] {c} ;d"),
        (r#"[Site "C:\games\"]"#, r"C:\games\"),
        (r#"[Site "the "Big" one"]"#, r#"the "Big" one"#),
        ("[ Site\t\"x\" ]", "x"),
        ("[Site\"x\"]", "x"),
        ("[Site\n\"x\"]", "x"),
        ("[Site \"x]", "x"),
        ("[Site \"x\"", "x"),
        ("[Site x y]", "x y"),
        ("[Site „x”]", "x"),
        ("[Site \"two\r\nlines\"]", "two lines"),
        ("[Site \"\"]", ""),
    ] {
        let game = game(format!("[Event \"A\"]\n{tag}\n[Round \"1\"]\n\n1. e4 *"));
        let tags: Vec<_> = game.tags().iter().collect();
        assert_eq!(
            tags,
            [("Event", "A"), ("Site", value), ("Round", "1")],
            "{tag}"
        );
    }
    assert_eq!(
        game("[White Elo \"2000\"] *").tag("White_Elo"),
        Some("2000")
    );
}

#[test]
fn a_first_tag_without_quotes_counts_as_it_does_further_down() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    for before in ["", "Title\n", "1. d4 *\n", "1. d4\n\n", "[Event \"A\"]\n"] {
        for name in ["FEN", "fen", "FEN:"] {
            let found = games(format!("{before}[{name} {fen}]\n\n1. e4 *"));
            assert_eq!(found.last().unwrap().start().position().to_string(), fen);
        }
        let atomic = crate::pgn::read(format!("{before}[Variant Atomic]\n1. e4 *"));
        assert_eq!(
            atomic.last().unwrap().as_ref().unwrap_err().token(),
            "Atomic"
        );
    }
    for rest in ["[Black \"B\"]\n1. e4 *", "\n1. e4 *"] {
        assert_eq!(
            game(format!("[White Tal, M]\n{rest}")).tag("White"),
            Some("Tal, M")
        );
    }
}

#[test]
fn any_space_may_stand_in_a_tag() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    let spaces = "\u{a0}\t\u{2009}\u{202f}\u{3000}\u{200b}\u{feff}"
        .chars()
        .map(|space| space.to_string().into_bytes());
    for space in spaces.chain([b" \xc2\xa0 ".to_vec()]) {
        for tag in [
            "[FEN_\"@\"]",
            "_[_FEN_\"@\"_]_",
            "[FEN_“@”]",
            "[FEN \"_@_\"]",
        ] {
            for before in ["", "[Event \"A\"]\n"] {
                let text = format!("{before}{}\n\n1. O-O *", tag.replace('@', fen));
                let pieces: Vec<_> = text.split('_').map(str::as_bytes).collect();
                assert_eq!(
                    game(pieces.join(&space[..])).start().position().to_string(),
                    fen
                );
            }
        }
    }
    let game = game("[White\u{a0}Elo\u{a0}\"1\u{a0}2\"] [Result \"1\u{a0}-\u{a0}0\"] *");
    assert_eq!(
        (game.tag("White_Elo"), game.result()),
        (Some("1\u{a0}2"), GameResult::WhiteWins)
    );
}

#[test]
fn a_chess960_array_keeps_its_castling_without_a_variant_tag() {
    let fen = "[FEN \"rnbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/RNBBQKRN w KQkq - 0 1\"]";
    let game = game(format!("{fen} 1. O-O O-O *"));
    assert_eq!(
        final_fen(&game),
        "rnbbqrkn/pppppppp/8/8/8/8/PPPPPPPP/RNBBQRKN w - - 2 2"
    );
    assert!(
        game.to_string()
            .contains(&format!("{fen}\n[SetUp \"1\"]\n[Variant \"Chess960\"]"))
    );
}

#[test]
fn comments_stay_where_they_stood() {
    for (text, written) in [
        ("{a} 1. {b} e4 {c} {d} *", "{a} {b} 1. e4 {c} {d} *"),
        (
            "1. e4 ({a} 1. d4 {b}) {c} e5 *",
            "1. e4 {c} ({a} 1. d4 {b}) 1... e5 *",
        ),
        (
            "1. e4 (1. d4) {or} (1. c4) *",
            "1. e4 {or} (1. d4) (1. c4) *",
        ),
        ("1. e4 (1. d4 (1. c4) d5) *", "1. e4 (1. d4 d5) (1. c4) *"),
        ("1. e4 (1. e4 e5) c5 *", "1. e4 (1. e4 e5) 1... c5 *"),
        (
            "1. e4 ($142 1. d4) ({only words}) *",
            "1. e4 {only words} (1. d4 $142) *",
        ),
        (
            "1. e4 (1. d4 1-0) 0-1 {resigns}\n",
            "1. e4 {resigns} (1. d4 {1-0}) 0-1",
        ),
        ("1. e4 ;a } b\n*", "1. e4 {a ) b} *"),
        (
            "1. e4 {a { b\n\n[Event \"quoted\"]\n1-0} *",
            "1. e4 {a { b   [Event \"quoted\"] 1-0} *",
        ),
    ] {
        assert_eq!(movetext(&game(text)), written);
    }
}

#[test]
fn a_null_move_may_have_variations() {
    let game = game("1. e4 -- (1... e5) 2. d4 *");
    assert_eq!(game.main_line().nth(1).unwrap().ply(), Some(Ply::Null));
    assert_eq!(movetext(&game), "1. e4 -- (1... e5) 2. d4 *");
}

#[test]
fn the_variant_tag_selects_x_fen() {
    let fen = "[FEN \"6k1/7p/8/8/8/8/8/1R3K2 w Q - 0 1\"]";
    for variant in ["Chess960", "chess 960", "fischerandom", "Fischer Random"] {
        let game = game(format!("[Variant \"{variant}\"] {fen} 1. O-O-O *"));
        assert_eq!(final_fen(&game), "6k1/7p/8/8/8/8/8/2KR4 b - - 1 1");
    }
    assert!(crate::pgn::read(format!("{fen} 1. O-O-O *"))[0].is_err());
    assert_eq!(
        moves(&game(
            "[Variant \"From Position\"] [fen \"k7/8/8/8/8/8/8/K7 b - -\"] Kb7 *"
        )),
        "Kb7"
    );
}
