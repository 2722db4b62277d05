//! What a database needs: typed commands, offsets, parts for threads, and other letters.

use std::{io::Read, time::Duration};

use plansza::{
    chess::{
        Letters, Square,
        pgn::{Encoding, Eval, Event, Reader},
    },
    diagram::MarkColor::{Blue, Green, Red, Yellow},
};
use proptest::{collection::vec, prelude::*, sample::select};

use super::{common, game, input::soup, moves, movetext};

#[test]
fn times_and_evaluations_are_read() {
    let after = |comment: &str| game(format!("1. e4 {{{comment}}} *"));
    for (text, milliseconds) in [
        ("1:02:03", Some(3_723_000)),
        ("0:00:09.7", Some(9700)),
        ("\n240:00:00 ", Some(864_000_000)),
        ("0:00:\n11", Some(11_000)),
        ("0\r\n:01:02.\n5", Some(62_500)),
        ("1:55", None),
        ("1.25", None),
        ("0:00:05 3", None),
        ("-0:00:01", None),
        ("1:2:3:4", None),
        ("9999999999999999:00:00", None),
        ("", None),
    ] {
        let game = after(&format!("[x] [%clkx 0:00:01] [%clk {text}][%emt {text}]"));
        let time = milliseconds.map(Duration::from_millis);
        assert_eq!(
            [game.end().clock(), game.end().elapsed()],
            [time; 2],
            "{text}"
        );
    }
    for (text, eval) in [
        ("0.29", Some(Eval::from_centipawns(29))),
        ("-1.5,24", Some(Eval::from_centipawns(-150).with_depth(24))),
        ("+3", Some(Eval::from_centipawns(300))),
        ("−.126", Some(Eval::from_centipawns(-13))),
        ("23,13", Some(Eval::from_centipawns(23).with_depth(13))),
        (
            "-\n140,\n0",
            Some(Eval::from_centipawns(-140).with_depth(0)),
        ),
        ("0.31/14", Some(Eval::from_centipawns(31).with_depth(14))),
        ("-M1", Some(Eval::from_mate(-1))),
        ("+M3/20", Some(Eval::from_mate(3).with_depth(20))),
        ("M-2", Some(Eval::from_mate(-2))),
        ("--1", None),
        ("#-4", Some(Eval::from_mate(-4))),
        ("#12,40", Some(Eval::from_mate(12).with_depth(40))),
        ("99999999999", None),
        ("NaN", None),
    ] {
        assert_eq!(
            after(&format!("[%eval {text}]")).end().eval(),
            eval,
            "{text}"
        );
    }
}

#[test]
fn commands_are_read_while_streaming() {
    let text = "1. e4 { [%csl Gd4,\r\nRf7,Xa1] [%cal Bg1f3, Ye2e9] [%cal Yd2d4] [%clk 0:01:00] } *";
    let mut reader = Reader::new(text.as_bytes());
    let mut replay = reader.next_entry().unwrap().unwrap().replay().unwrap();
    replay.next_ply().unwrap();
    let Some(Event::Comment(comment)) = replay.next_event().unwrap() else {
        panic!("a comment was expected");
    };
    assert_eq!(comment.clock(), Some(Duration::from_secs(60)));
    assert_eq!(
        comment.marked_squares(),
        [(Square::D4, Green), (Square::F7, Red)]
    );
    let arrows = [
        (Square::G1, Square::F3, Blue),
        (Square::D2, Square::D4, Yellow),
    ];
    assert_eq!(comment.arrows(), arrows);
    assert_eq!(game(text).end().arrows(), arrows);
}

#[test]
fn a_comment_after_a_variation_belongs_to_the_move_before_it() {
    for rest in ["2. Nf3", "(1... e6) 2. Nf3", ""] {
        let first = game(format!("1. e4 e5 (1... c5) {{[%clk 0:03:00]}} {rest} *"));
        for game in [game(first.to_string()), first] {
            let clocks = game.main_line().map(|node| node.clock()).take(2);
            assert!(clocks.eq([None, Some(Duration::from_secs(180))]));
        }
    }
}

#[test]
fn commands_are_replaced_added_and_removed() {
    let mut game = game("1. e4 {Best} {[%clk 1:00] by [%foo 1] test} {[%clk 2:00]} *");
    let mut cursor = game.edit();
    cursor.set_clock(Some(Duration::from_secs(36_000))).unwrap();
    cursor.set_eval(Some(Eval::from_centipawns(-5))).unwrap();
    cursor.play_text("e5").unwrap();
    cursor.set_elapsed(Some(Duration::from_millis(20))).unwrap();
    cursor
        .set_marked_squares(&[(Square::A1, Red), (Square::H8, Blue)])
        .unwrap();
    cursor
        .set_arrows(&[(Square::G8, Square::F6, Green)])
        .unwrap();
    let first = "1. e4 {Best} {[%clk 10:00:00] by [%foo 1] test [%eval -0.05]}";
    let second = "1... e5 {[%emt 0:00:00.02] [%csl Ra1,Bh8] [%cal Gg8f6]}";
    assert_eq!(movetext(&game), format!("{first} {second} *"));

    let mut cursor = game.edit();
    cursor.set_elapsed(None).unwrap().set_arrows(&[]).unwrap();
    cursor
        .set_marked_squares(&[])
        .unwrap()
        .back()
        .set_clock(None)
        .unwrap();
    assert_eq!(
        movetext(&game),
        "1. e4 {Best} {by [%foo 1] test [%eval -0.05]} 1... e5 *"
    );
}

#[test]
fn other_letters_are_read_and_written_when_named() {
    let start = "[FEN \"4k3/1P6/8/8/8/8/8/RNB1K3 w - - 0 1\"]";
    let english = "Nc3 Kd7 Be3 Ke6 Ra2 Kf5 b8=Q";
    for (code, text) in [
        ("de", "1. Sc3 Kd7 2. Le3 Ke6 3. Ta2 Kf5 4. b8=D"),
        ("fr", "1. Cc3 Rd7 2. Fe3 Re6 3. Ta2 Rf5 4. b8=D"),
        ("nl", "1. Pc3 Kd7 2. Le3 Ke6 3. Ta2 Kf5 4. b8=D"),
        ("hu", "1. Hc3 Kd7 2. Fe3 Ke6 3. Ba2 Kf5 4. b8=V"),
        ("ru", "1. Кc3 Крd7 2. Сe3 Крe6 3. Лa2 Крf5 4. b8=Ф"),
    ] {
        let letters: Letters = code.parse().unwrap();
        let bracketed = format!("{})", text.replace('=', "("));
        // Enough games for the reader to remember moves.
        let file = format!("{start} {text} *\n{start} {bracketed} *\n").repeat(30);
        for game in Reader::new(file.as_bytes()).letters(letters) {
            let game = game.unwrap();
            assert_eq!(moves(&game), english);
            assert!(game.display_in(letters).to_string().contains(text));
        }
        assert!(
            Reader::new(&b"1. Nf3 *"[..])
                .letters(letters)
                .all(|game| game.is_err())
        );
    }
}

#[test]
fn offsets_count_the_bytes_of_the_file() {
    let pieces = [
        ("Tytuł\r\n\r\n", "[White \"Żółw\"]\r\n1. e4 {ż} *\n"),
        ("\n{dropped}\n", "[White \"B\"]\n1. e5 *\n"),
        ("Partia 3\n", "{kept} 1. d4 *"),
        (" ", "1. c4\n"),
        ("\n", "1. g3 *\n"),
    ];
    type Encode = fn(&str) -> Vec<u8>;
    let utf16: Encode = |text| {
        text.replace('ż', "🐢")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let eight_bit: Encode = |text| {
        text.chars()
            .map(|symbol| symbol.try_into().unwrap_or(0xbf))
            .collect()
    };
    for (mark, encode, encoding) in [
        ("\u{feff}", (|text| text.into()) as Encode, "utf-8"),
        ("\u{feff}", utf16, "utf-8"),
        ("", eight_bit, "windows-1250"),
        ("", eight_bit, "utf-8"),
        ("", eight_bit, "iso-8859-6"),
    ] {
        let (mut file, mut expected) = (encode(mark), Vec::new());
        for (between, game) in pieces.repeat(200) {
            file.extend(encode(between));
            expected.push(file.len() as u64);
            file.extend(encode(game));
        }
        let mut reader = Reader::with_encoding(&file[..], Encoding::from_name(encoding).unwrap());
        let offsets: Vec<_> =
            std::iter::from_fn(|| Some(reader.next_entry()?.unwrap().offset())).collect();
        assert_eq!(offsets, expected);
    }
}

/// Adds each game or error, with its offset and repairs, as numbered in the whole file.
fn describe(mut reader: Reader<impl Read>, found: &mut Vec<String>) {
    let earlier = found.len() as u64;
    while let Some(game) = reader.next() {
        let game = game.map_err(|error| error.after_games(earlier).to_string());
        let repairs = reader.take_repairs().into_iter();
        let repairs = Vec::from_iter(repairs.map(|repair| repair.after_games(earlier).to_string()));
        found.push(format!("{} {game:?} {repairs:?}", reader.offset()));
    }
}

/// Checks that the parts give what the whole does, and says how many there were.
fn count_parts(file: &[u8], size: usize, is_lenient: bool) -> usize {
    let [whole, mut reader] = [file; 2].map(|file| match is_lenient {
        true => Reader::new(file).lenient(),
        false => Reader::new(file),
    });
    let (mut expected, mut found, mut parts) = (Vec::new(), Vec::new(), 0);
    describe(whole, &mut expected);
    while let Some(part) = reader.split_off(size) {
        describe(part, &mut found);
        parts += 1;
    }
    describe(reader, &mut found);
    assert_eq!(found, expected, "{}", file.escape_ascii());
    parts
}

#[test]
fn parts_never_begin_inside_a_game() {
    for game in [
        "[Event \"A\"]\r\n\r\n1. e4 {as in 1-0\r\n\r\n[Event \"quoted\"]\r\n1. d4 1-0\r\n1. c4} *\r\n\r\n",
        "[Event \"A\"]\n; 1-0\n[Site \"B\"]\n% 0-1\n[Round \"1\"]\n1. e4 1-0\n",
        "1. e4 e5 1-0\n1. e5 *\n",
        "[Event \"ż\"]\n1. e4 {open 1-0\n\n[Event \"B\"]\n1. d4 {a} (1. c4 0-1\n) *\n",
    ] {
        let file = game.repeat(150);
        let utf16: Vec<_> = ["\u{feff}", &file]
            .concat()
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect();
        for size in [1, 333] {
            assert!(count_parts(file.as_bytes(), size, false) > 1, "{game}");
            assert!(count_parts(&utf16, size, false) > 1, "{game}");
        }
    }
    // The last game is cut by the standard of the game before it, across a title.
    let titled = format!("1. e4 *\n1. Liga 1-0\n[Event \"A\"] 1. d4{:2500}", "");
    count_parts(titled.as_bytes(), 1, false);
    assert_eq!(
        count_parts("1. e4 e5\n".repeat(500).as_bytes(), 100, false),
        0
    );
}

#[test]
fn a_failed_read_comes_after_the_games_before_it() {
    let file = "1. e4 1-0\n".repeat(500);
    let mut reader = Reader::new(file.as_bytes().chain(crate::pgn::input::Broken));
    let parts = std::iter::from_fn(|| reader.split_off(1000));
    let in_parts = parts.flatten().flatten().count();
    let rest: Vec<_> = reader.collect();
    assert_eq!(in_parts + rest.iter().flatten().count(), 500);
    assert!(in_parts > 0 && rest.last().unwrap().as_ref().unwrap_err().is_fatal());
}

proptest! {
    #![proptest_config(common::cases(100))]

    #[test]
    fn parts_give_what_the_whole_does(
        pieces in vec((soup(), select(vec![" 1-0\n[Event \"C\"] ", "} *\r\n\r\n1. e4 ", " 0-1\n1. "])), 1..8),
        size in 0..300_usize,
        is_lenient: bool,
    ) {
        let mut file = b"1. d4 *\n".to_vec();
        for (soup, boundary) in pieces {
            file.extend(soup.into_iter().chain(boundary.bytes()));
        }
        file.extend([b' '; 2500]);
        count_parts(&file, size, is_lenient);
    }
}
