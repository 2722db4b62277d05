//! Results: forfeits, odd scores, and those that contradict each other or the board.

use plansza::chess::pgn::{
    Error, ErrorKind, Game,
    GameResult::{self, BlackWins, Draw, Unknown, WhiteWins},
    Reader,
};

use super::{game, games, movetext, read};

const MATE: &str = "1. f3 e5 2. g4 Qh4#";
const STALEMATE: &str = "[FEN \"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1\"] 1. Qf7";

fn replayed(reader: &mut Reader<&[u8]>) -> Result<GameResult, Error> {
    let mut replay = reader.next_entry().unwrap()?.replay()?;
    while replay.next_ply()?.is_some() {}
    Ok(replay.result())
}

#[test]
fn forfeits_and_odd_scores_keep_their_meaning() {
    for (score, result) in [
        ("+--", WhiteWins),
        ("--+", BlackWins),
        ("+:-", WhiteWins),
        ("- : +", BlackWins),
        ("+/-", WhiteWins),
        ("-/+", BlackWins),
        ("+/–", WhiteWins),
        ("1F-0F", WhiteWins),
        ("-/-", Unknown),
        ("-:-", Unknown),
        ("1/2-0", Unknown),
        ("1/2 - 0", Unknown),
        ("0-0.5", Unknown),
        ("0-½", Unknown),
        ("1-1/2", Unknown),
    ] {
        let tag = format!("[Result \"{score}\"]");
        for (text, moves) in [
            (format!("{tag}\n\n{score}"), ""),
            (format!("{tag}\n\n{score}\n"), ""),
            (format!("{tag}\n\n*"), ""),
            (format!("{tag}\n\n1. e4 e5 {score}"), "1. e4 e5 "),
            (format!("{tag}\n\n1. e4 {score} {{late}}"), "1. e4 {late} "),
            (format!("[White \"A\"]\n\n{score}"), ""),
        ] {
            for next in ["", "\n\n[Event \"B\"]\n1. d4 *"] {
                let text = format!("{text}{next}{:100}", "");
                let found = games(&text);
                assert_eq!(found.len(), 1 + next.len().min(1), "{text}");
                for game in [&found[0], &game(found[0].to_string())] {
                    assert_eq!((game.result(), game.tag("Result")), (result, Some(score)));
                    assert_eq!(movetext(game), format!("{moves}{result}"), "{text}");
                }
                assert_eq!(replayed(&mut Reader::new(text.as_bytes())).unwrap(), result);
            }
        }
    }
    assert_eq!(game("1. e4 e5 1/2-0").tag("Result"), Some("1/2-0"));
    assert_eq!(game("[Result \"1-0\"] e4 +:-").tag("Result"), Some("+:-"));
    for (tag, result) in [("adj.", Unknown), ("=-=", Unknown), ("0-1 ff", BlackWins)] {
        let tag = format!("[Result \"{tag}\"]");
        let game = game(format!("{tag} e4 *"));
        assert!(game.to_string().contains(&tag) && game.result() == result);
    }
}

#[test]
fn after_a_move_a_sign_is_an_evaluation_unless_the_tag_says_the_same() {
    for (tag, rest, written) in [
        ("*", "+/-\n", "$16 *"),
        ("1-0", "+/-\n", "$16 1-0"),
        ("+/-", "-/+\n", "$17 1-0"),
        ("+/-", "+/- 1-0", "$16 1-0"),
        ("+/-", "+/- e5 +/-", "$16 e5 1-0"),
        ("+/-", "(1. d4 +/-) +/-", "(1. d4 $16) 1-0"),
    ] {
        let game = game(format!("[Result \"{tag}\"]\n1. e4 {rest}"));
        assert_eq!(movetext(&game), format!("1. e4 {written}"));
    }
    let castled = game("1. e4, e5, 2. Nf3, Nf6, 3. Bc4, Bc5, 4. d3, 0-0,5. c3 *");
    assert_eq!(castled.main_line().count(), 9);
}

#[test]
fn results_that_contradict_are_an_error_that_names_both() {
    for (tag, rest, named, lenient) in [
        ("1-0", MATE, ["1-0", "0-1"], BlackWins),
        ("1-0", &format!("{MATE} 1-0"), ["1-0", "0-1"], BlackWins),
        ("1-0", &format!("{MATE} 0-1"), ["1-0", "0-1"], BlackWins),
        ("0-1", &format!("{MATE} 1-0"), ["1-0", "0-1"], BlackWins),
        ("*", &format!("{MATE} ½-½"), ["1/2-1/2", "0-1"], BlackWins),
        ("+:-", &format!("{MATE} *"), ["+:-", "0-1"], BlackWins),
        ("1-0", STALEMATE, ["1-0", "1/2-1/2"], Draw),
        ("1-0", "1. e4 0-1", ["1-0", "0-1"], WhiteWins),
        ("1/2-1/2", "1. e4 1-0", ["1/2-1/2", "1-0"], Draw),
        ("1-0 (time)", "1. e4 0-1", ["1-0 (time)", "0-1"], WhiteWins),
        ("0-0", "1. e4 1-0", ["0-0", "1-0"], Unknown),
        ("0-1", "1. e4 +:-", ["0-1", "+:-"], BlackWins),
        ("1-0", "[Result \"0-1\"] 1. e4 *", ["0-1", "1-0"], BlackWins),
    ] {
        for next in ["", "\n", "\n\n[Event \"B\"]\n1. d4 *"] {
            let text = format!("[Result \"{tag}\"] {rest}{next}");
            let found = read(&text);
            let message = found[0].as_ref().expect_err(&text).kind().to_string();
            assert!(
                named.iter().all(|result| message.contains(result)),
                "{message}"
            );
            assert_eq!(found.iter().flatten().count(), usize::from(next.len() > 1));
            let streamed = replayed(&mut Reader::new(text.as_bytes())).unwrap_err();
            assert_eq!(streamed.kind().to_string(), message);

            let mut reader = Reader::new(text.as_bytes()).lenient();
            let repaired = reader.next().unwrap().unwrap();
            assert_eq!(
                (repaired.result(), reader.take_repairs().len()),
                (lenient, 1)
            );
            assert_eq!(game(repaired.to_string()).result(), lenient);
            let mut reader = Reader::new(text.as_bytes()).lenient();
            assert_eq!(replayed(&mut reader).unwrap(), lenient);
        }
    }
    let mut reader = Reader::new(&b"[Result \"1-0\"] 0-1"[..]);
    let error = reader
        .next_entry()
        .unwrap()
        .unwrap()
        .tokens()
        .next_token()
        .unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::TwoResults(..)));
}

#[test]
fn nothing_else_contradicts_a_result() {
    let repeated = "Nf3 Nf6 Ng1 Ng8 ".repeat(30);
    for (text, result) in [
        (format!("[Result \"*\"] {MATE} *"), Unknown),
        (format!("[Result \"0-1\"] {MATE} *"), BlackWins),
        ("[Result \"*\"] e4 1-0".into(), WhiteWins),
        (
            "[Result \"1-0\"] f3 e5 g4 a6 (Qh4# 0-1) 1-0".into(),
            WhiteWins,
        ),
        ("[FEN \"k7/8/8/8/8/8/8/K7 w - -\"] 1-0".into(), WhiteWins),
        (format!("{repeated} 0-1"), BlackWins),
    ] {
        assert_eq!(game(text).result(), result);
    }
}

#[test]
fn no_edit_makes_a_game_that_cannot_be_read_back() {
    let mut resigned = game("1. f3 e5 2. g4 1-0");
    resigned.edit().play_text("Qh4").unwrap();
    assert_eq!(movetext(&game(resigned.to_string())), format!("{MATE} 0-1"));
    assert_eq!(resigned.result(), BlackWins);
    resigned.edit().remove();
    assert_eq!(resigned.result(), WhiteWins);
}

#[test]
fn a_comment_under_the_result_belongs_to_that_game() {
    let comments =
        |game: &Game| game.start().comments().join("") + "|" + &game.end().comments().join("");
    for line_end in ["\n", "\r\n", "\r"] {
        for (between, expected) in [
            ("\n{a}\n\n1. d4 *", ["|a", "|"]),
            ("\n  {a}\n;b\n[Event \"B\"]\n1. d4 *", ["|ab", "|"]),
            (" {a}\n{b}\n\n{c} 1. d4 *", ["|ab", "c|"]),
            ("\n\n{c}\n1. d4 *", ["|", "c|"]),
        ] {
            let found = games(format!("1. e4 1-0{between}").replace('\n', line_end));
            assert_eq!(Vec::from_iter(found.iter().map(comments)), expected);
        }
    }
    assert_eq!(movetext(&game("1. e4 1-0\n{last}")), "1. e4 {last} 1-0");
}
