//! Where games end: forfeits, stuck results, games without results, and cuts.

use plansza::chess::pgn::{ErrorKind, GameResult, Reader};

use super::{game, games, moves, movetext, read};

const ITALIAN: &str = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";

#[test]
fn a_double_forfeit_is_no_castling() {
    for score in ["0-0", "0–0", "0 - 0", "0:0"] {
        for after in [
            "",
            "\n",
            " {no show}\n",
            "\r\n\r\n[Event \"B\"]\n*",
            "\n\n1. d4 *",
        ] {
            for (movetext, plies) in [(ITALIAN, 6), ("", 0), ("1. e4", 1), ("1. e4 {a}\n", 1)] {
                let text = format!("[Result \"{score}\"]\n\n{movetext} {score}{after}");
                let found = games(&text);
                assert_eq!(found.len(), 1 + usize::from(after.ends_with('*')), "{text}");
                for game in [found[0].clone(), game(found[0].to_string())] {
                    assert_eq!(game.main_line().count(), plies, "{text}");
                    assert_eq!(game.result(), GameResult::Unknown);
                    assert_eq!(game.tag("Result"), Some("0-0"));
                }
            }
        }
    }
    for untagged in ["[White \"A\"]\n0-0\n", "1. e4 0:0"] {
        assert_eq!(game(untagged).tag("Result"), Some("0-0"));
    }
}

#[test]
fn castling_with_zeros_stays_castling() {
    for (tag, rest, castlings) in [
        ("0-0", "4. 0-0", 1),
        ("0-0", "4.0-0 0-0", 1),
        ("0-0", "0-0 0-0 0-0", 2),
        ("0-0", "4. 0-0 0-0 {safe}\n\n5. d3 0-0", 2),
        ("0-0", "4. 0-0 (4. d3 0-0) 0-0 *", 2),
        ("*", "4. 0-0 0-0", 2),
    ] {
        for padding in [0, 100] {
            let text = format!("[Result \"{tag}\"]\n{ITALIAN} {rest}{:padding$}", "");
            assert_eq!(
                moves(&game(&text)).matches("O-O").count(),
                castlings,
                "{text}"
            );
        }
    }
}

#[test]
fn a_result_may_be_stuck_to_the_last_move() {
    for (last, san) in [
        ("4. d3", "d3"),
        ("4. Rg1", "Rg1"),
        ("4. O-O", "O-O"),
        ("4. 0-0", "O-O"),
        ("4. Bxf7+", "Bxf7+"),
        ("4. Nc3!?", "Nc3"),
        ("4. h1g1", "Rg1"),
        ("4. d3 $1", "d3"),
    ] {
        for (text, result) in [
            ("1-0", GameResult::WhiteWins),
            ("0–1", GameResult::BlackWins),
            ("1/2-1/2", GameResult::Draw),
            ("½-½", GameResult::Draw),
        ] {
            let found = games(format!("{ITALIAN} {last}{text}\n1. d4 *"));
            assert_eq!(
                (found.len(), found[0].result()),
                (2, result),
                "{last}{text}"
            );
            assert_eq!(found[0].end().san().unwrap(), san);
        }
    }
}

#[test]
fn games_without_tags_or_results_part_at_their_first_number() {
    for (text, expected) in [
        ("1. e4 e5\n\n1. d4 d5\n", &["e4 e5", "d4 d5"][..]),
        ("1.e4 e5\r\n1.d4 d5\r\n1.c4", &["e4 e5", "d4 d5", "c4"]),
        ("1. e4\n\n1. d4\n\n1 c4\n", &["e4", "d4", "c4"]),
        ("1. e4 e5 {a}\n\n{b} 1. d4\n", &["e4 e5", "d4"]),
        ("[Event \"A\"]\n1. e4 e5\n\n1. d4 d5\n", &["e4 e5", "d4 d5"]),
        ("1. e4 e5\n\n2. d4 d5\n", &["e4 e5 d4 d5"]),
        ("1. e4\n\n1... e5\n", &["e4 e5"]),
        ("1. e4\n\n1. ... e5\n", &["e4 e5"]),
        ("1. e4\n1. e5\n2. d4\n", &["e4 e5 d4"]),
        ("1. e4 (\n\n1. d4 d5\n) (\n\n1. c4) e5\n", &["e4 e5"]),
    ] {
        for padding in [0, 100] {
            let found = games(format!("{text}{:padding$}", ""));
            assert_eq!(Vec::from_iter(found.iter().map(moves)), expected, "{text}");
        }
    }
    let found = read("1. e4 e4 2. d4\n\n1. d4 d5\n");
    assert!(matches!(found[..], [Err(_), Ok(_)]), "{found:?}");
}

#[test]
fn a_morris_record_is_an_error() {
    for record in [
        "1. 5 20 2. 14 11 1-0",
        "1. 5 20\n2. 14 11\n1-0",
        "1.5 20 2.14 11",
        "[White \"A\"]\n1. 5 *",
        "[White \"A\"]\n5 20 14 11 0-1",
        "[White \"A\"]\n1. 5 {a} 20 2. 23-24 10-1x23 *",
        "[GameType \"70,0\"]\n*",
        "[Variant \"Nine Men's Morris\"]\n1. d3 d6 *",
        "1. d6 f4 2. d7 g7 *",
    ] {
        for before in ["", "1. e4 *\n"] {
            let found = read(format!("{before}{record}{:100}\n", ""));
            assert_eq!(found.len(), 1 + before.len().min(1), "{record}");
            assert!(found.last().unwrap().is_err(), "{record}");
        }
    }
}

/// Whether the last game is called cut short, which reading it whole and replaying it agree on.
fn is_cut(text: &str) -> bool {
    let is_cut = |kind: Option<ErrorKind>| match kind {
        Some(kind) => matches!(kind, ErrorKind::Truncated) || panic!("{kind} in {text}"),
        None => false,
    };
    let (mut reader, mut replayed) = (Reader::new(text.as_bytes()), Ok(None));
    while let Some(entry) = reader.next_entry() {
        let mut replay = entry.unwrap().replay().unwrap();
        while let Ok(Some(_)) = {
            replayed = replay.next_ply();
            &replayed
        } {}
    }
    let owned = is_cut(
        read(text)
            .pop()
            .unwrap()
            .err()
            .map(|error| error.into_kind()),
    );
    assert_eq!(is_cut(replayed.err().map(|error| error.into_kind())), owned);
    owned
}

#[test]
fn a_last_game_is_whole_if_its_tag_board_or_comment_says_so() {
    let stalemate = "[FEN \"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1\"] 1. Qf7";
    for (result, rest, expected) in [
        ("0-1", "1. f3 e5 2. g4 Qh4# {0-1}", false),
        ("0-1", "1. f3 e5 2. g4 Qh4", false),
        ("0-1", "1. f3 e5 2. g4 Qh4# {ouch}", false),
        ("*", "1. e4 e5 2. Nf3", false),
        ("1/2-1/2", stalemate, false),
        ("1/2-1/2", "1. e4 {½ - ½}", false),
        ("1/2-1/2", "1. e4 {Draw agreed}", false),
        ("1-0", "1. e4 { 1-0 Black resigns. }", false),
        ("1-0", "1. e4 ; White wins on time", false),
        ("1-0", "1. e4 {Black resigns}", false),
        ("1-0", "1. e4#", true),
        ("1-0", "1. e4 {0-1}", true),
        ("1-0", "1. e4 {White resigns}", true),
        ("1-0", "1. e4 {White wins a pawn}", true),
        ("1-0", "1. e4 {1-0} e5", true),
        ("1-0", "1. e4 {[%clk 0:01:00]}", true),
    ] {
        for (before, padding) in [("", 0), ("1. d4 *\n\n", 0), ("", 100)] {
            let text = format!("{before}[Result \"{result}\"]\n\n{rest}{:padding$}", "");
            assert_eq!(is_cut(&text), expected, "{text}");
        }
    }
}

#[test]
fn games_that_are_only_tags_need_no_last_line_break() {
    let tags = "[Event \"A\"]\n[Result \"1-0\"]";
    for count in [1, 3] {
        assert_eq!(games(vec![tags; count].join("\n\n")).len(), count);
    }
    assert!(is_cut(&format!("{tags}\n\n1.")));
}

#[test]
fn a_forums_brackets_hold_games() {
    for (text, expected) in [
        ("[pgn]1. c4 e5 2. g3[/pgn]", &["c4 e5 g3"][..]),
        ("[PGN]\n[Result \"1-0\"]\n1. c4\n[/PGN]\nThanks!", &["c4"]),
        ("[pgn height=500][White \"A\"] 1. c4 *[/pgn]", &["c4"]),
        (
            "I play 1. e4, but: [pgn]1. c4[/pgn] or [pgn]1. d4 d5[/pgn]",
            &["c4", "d4 d5"],
        ),
    ] {
        for padding in [0, 100] {
            let found = games(format!("{text}{:padding$}", ""));
            assert_eq!(Vec::from_iter(found.iter().map(moves)), expected, "{text}");
        }
    }
}

#[test]
fn a_draw_offer_is_no_evaluation() {
    for text in ["e4(=)", "e4 (=)", "e4 ( = )", "e4\n(=\u{a0})"] {
        let first = game(format!("1. {text} e5 *{:100}", ""));
        for game in [game(first.to_string()), first] {
            let offers: Vec<_> = game.main_line().map(|node| node.offers_draw()).collect();
            assert_eq!(offers, [true, false], "{text}");
            assert!(game.main_line().all(|node| node.nags().is_empty()));
        }
    }
    let mut game = game("1. e4!(=) e5= *");
    game.edit().offer_draw().unwrap().offer_draw().unwrap();
    assert_eq!(movetext(&game), "1. e4 $1 {(=)} 1... e5 $10 {(=)} *");
}
