//! Other languages' piece letters.

use plansza::{ReadMoveError, chess::Letters};

use super::{START, position};

/// Each language's king, queen, rook, bishop and knight.
const LANGUAGES: [(&str, &str); 10] = [
    ("en", "K Q R B N"),
    ("pl", "K H W G S"),
    ("de", "K D T L S"),
    ("fr", "R D T F C"),
    ("es", "R D T A C"),
    ("it", "R D T A C"),
    ("nl", "K D T L P"),
    ("cs", "K D V S J"),
    ("hu", "K V B F H"),
    ("ru", "Кр Ф Л С К"),
];

/// Every kind of man can take on d4, and so can the pawns on c3 and e3.
const CROWD: &str = "6k1/1P6/1B6/1N6/R2p3Q/2PKP3/8/8 w - - 0 1";
const CAPTURES: [&str; 5] = ["d3d4", "h4d4", "a4d4", "b6d4", "b5d4"];

#[track_caller]
fn reads(fen: &str, letters: Letters, texts: &str, expected: &str) {
    for text in texts.split('|') {
        let found = match position(fen).read_move_in(text, letters) {
            Ok(mv) => mv.to_string(),
            Err(ReadMoveError::Illegal(refusal)) => refusal.code().into(),
            Err(error) => format!("{error:?}"),
        };
        assert_eq!(found, expected, "{text:?} in {letters:?}");
    }
}

#[test]
fn each_language_reads_and_writes_its_men() {
    let crowd = position(CROWD);
    for (code, men) in LANGUAGES {
        let letters: Letters = code.parse().unwrap();
        assert_eq!(letters.code(), code);
        for (man, uci) in men.split(' ').zip(CAPTURES) {
            assert_eq!(
                crowd.san_in(uci.parse().unwrap(), letters),
                format!("{man}xd4")
            );
            let (from, capital) = (&uci[..2], man.to_uppercase());
            let texts = format!("{man}xd4|{man}d4|{man}{from}:d4|{capital}XD4|1. {man}:d4!");
            reads(CROWD, letters, &texts, uci);
        }
        for (man, uci) in men
            .split(' ')
            .skip(1)
            .zip(["b7b8q", "b7b8r", "b7b8b", "b7b8n"])
        {
            let written = crowd.san_in(uci.parse().unwrap(), letters);
            assert_eq!(written.trim_end_matches('+'), format!("b8={man}"));
            reads(
                CROWD,
                letters,
                &format!("b8={man}|b8{man}+|b7b8({man})"),
                uci,
            );
        }
        reads(CROWD, letters, "cxd4|cd4|c3d4|C3D4|c3xd4", "c3d4");
        reads(CROWD, letters, "♘xd4", "b5d4");
        reads(CROWD, letters, "b8=♕", "b7b8q");
    }
}

#[test]
fn no_other_letter_names_a_man_or_a_file() {
    for (code, men) in LANGUAGES {
        // `E` and `P` are pawns' letters, and Russian's `K` and `C` have their own test.
        let is_foreign = |letter: &char| {
            !men.contains(*letter)
                && !"EPX".contains(*letter)
                && (code != "ru" || !"KC".contains(*letter))
        };
        for letter in ('A'..='Z').chain("КФЛС".chars()).filter(is_foreign) {
            let texts = format!("{letter}xd4|{letter}c4|{letter}3d4|{letter}cd4|b8={letter}");
            reads(CROWD, code.parse().unwrap(), &texts, "Unreadable");
        }
    }
}

#[test]
fn the_dutch_p_is_a_knight() {
    reads(START, Letters::Dutch, "Pf3|pf3|Pg1-f3", "g1f3");
    reads(START, Letters::Dutch, "Pe4", "out-of-reach");
    reads(START, Letters::German, "Pf3|Bf3", "Unreadable");
    reads(START, Letters::French, "Pf3|f3|F3", "f2f3");
    reads(
        "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2",
        Letters::Dutch,
        "exd6 e.p.|exd6ep",
        "e5d6",
    );
}

#[test]
fn with_no_language_p_is_ambiguous_where_a_pawn_and_a_knight_both_fit() {
    let en_passant = "4k3/8/8/3pP3/2N5/8/8/4K3 w - d6 0 2";
    let two_knights = "4k3/8/8/8/8/8/3N1P2/4K1N1 w - - 0 1";
    let pinned_knight = "4k3/8/8/b7/8/8/3N1P2/4K3 w - - 0 1";
    for (fen, texts, expected) in [
        (START, "Pf3|pf3|PF3|2. Pf3+|P-f3", "f2f3 g1f3"),
        (START, "f3|♙f3|Pf2-f3", "f2f3"),
        (START, "Pe4", "e2e4"),
        (two_knights, "Pf3", "d2f3 f2f3 g1f3"),
        (pinned_knight, "Pf3", "f2f3"),
        (CROWD, "Pxd4", "b5d4 c3d4 e3d4"),
        (CROWD, "Pcxd4", "c3d4"),
        (CROWD, "Pb8=Q", "b7b8q"),
        (
            "4k3/8/2N5/8/3p4/2P5/8/4K3 w - - 0 1",
            "Pcxd4|Pcd4",
            "c3d4 c6d4",
        ),
        (en_passant, "Pxd6", "e5d6"),
    ] {
        for text in texts.split('|') {
            let moves = match position(fen).read_move(text) {
                Err(ReadMoveError::Ambiguous(moves)) => moves,
                other => vec![other.unwrap()],
            };
            let mut moves: Vec<_> = moves.iter().map(ToString::to_string).collect();
            moves.sort();
            assert_eq!(moves.join(" "), expected, "{text} in {fen}");
        }
    }
    reads(START, Letters::English, "Pf3", "f2f3");
}

#[test]
fn russian_forgives_letters_that_look_the_same() {
    let russian = Letters::Russian;
    reads(CROWD, russian, "Kpxd4|Кp:d4|Kр:d4|крхd4", "d3d4");
    reads(CROWD, russian, "Kxd4|кd4", "b5d4");
    reads(CROWD, russian, "Cxd4", "b6d4");
    reads(CROWD, russian, "с:d4|сd4", "c3d4");
    reads(START, russian, "е4|е2—е4|Пе4", "e2e4");
    reads("4k3/8/8/8/8/8/8/4K2R w K - 0 1", russian, "О-О|0—0", "e1g1");
    reads(CROWD, russian, "b8=Кр", "promotion-forbidden");
}

#[test]
fn an_unknown_code_lists_the_known() {
    assert_eq!(" DE ".parse(), Ok(Letters::German));
    let error = "sv".parse::<Letters>().unwrap_err().to_string();
    assert!(error.contains("en, pl, de, fr, es, it, nl, cs, hu, ru"));
}
