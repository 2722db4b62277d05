//! Encodings, short reads and failed reads.

use std::io::{self, Read};

use plansza::chess::pgn::{Encoding, ErrorKind, Game, Reader};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{common, game, games, moves, read};

const POLISH: &str = "[White \"Żółw 🐢\"]\r\n\r\n1. e4 {Piękny ruch} ♞f6 ½-½\r\n";

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn utf16_is_read_with_or_without_its_mark() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        for mark in ["", "\u{feff}"] {
            let joined = utf16(&format!("{mark}{POLISH}").repeat(2), to_bytes);
            assert_eq!(games(joined), [game(POLISH), game(POLISH)]);
        }
    }
    assert_eq!(game(POLISH).tag("White"), Some("Żółw 🐢"));
}

#[test]
fn one_file_may_mix_utf8_and_windows_1252() {
    let game = game(
        b"[White \"R\xe9ti\"] [Black \"R\xc3\xa9ti\"]\n\
        1.\xa0e2\x96e4 {\x93caf\xe9\x94 caf\xc3\xa9} 1\x85 e5 \xb1 \xbd-\xbd",
    );
    assert_eq!([game.tag("White"), game.tag("Black")], [Some("Réti"); 2]);
    assert_eq!(
        crate::movetext(&game),
        "1. e4 {“café” café} 1... e5 $16 1/2-1/2"
    );
}

#[test]
fn a_named_encoding_reads_what_is_not_unicode() {
    let white = |name, value: &[u8]| {
        let text = [b"[White \"", value, b"\"] *"].concat();
        let mut reader = Reader::with_encoding(&text[..], Encoding::from_name(name).unwrap());
        reader
            .next()
            .unwrap()
            .unwrap()
            .tag("White")
            .unwrap()
            .to_owned()
    };
    assert_eq!(white("cp1250", b"\xa3\xf3d\x9f"), "Łódź");
    assert_eq!(white("Windows_1250", "Łódź".as_bytes()), "Łódź");
    assert_eq!(white("latin-2", b"\xa3\xf3d\xbc"), "Łódź");
    // These two bytes are also a Cyrillic letter in UTF-8.
    assert_eq!(white("cp1250", b"SOK\xd3\xa3"), "SOKÓŁ");
    // The second byte is a backslash in ASCII.
    assert_eq!(white("shift_jis", b"\x95\x5c"), "表");
    assert_eq!(Encoding::from_name("klingon"), None);
}

#[test]
fn an_exact_encoding_takes_nothing_for_utf8() {
    let read = |name, file: &[u8]| {
        let sizes = std::iter::empty();
        let trickle = Trickle { bytes: file, sizes };
        let mut reader = Reader::with_exact_encoding(trickle, Encoding::from_name(name).unwrap());
        let game = reader.next().unwrap().unwrap();
        [game.tag("White").unwrap(), &game.end().comments()[0]].map(String::from)
    };
    for (name, mark, bytes, text) in [
        ("cp1250", "", &b"M\xcd\x8aA"[..], "MÍŠA"),
        ("cp1252", "", b"caf\xc3\xa9", "cafÃ©"),
        ("cp1251", "", b"\xd0\xb8", "Рё"),
        ("utf-8", "", b"R\xe9ti", "R\u{fffd}ti"),
        ("cp1250", "\u{feff}", "MÍŠA".as_bytes(), "MÍŠA"),
    ] {
        let file = [
            mark.as_bytes(),
            b"[White \"",
            bytes,
            b"\"] e4 {",
            bytes,
            b"} *",
        ]
        .concat();
        assert_eq!(read(name, &file), [text; 2]);
    }
}

#[test]
fn places_are_right_far_into_a_file() {
    let text = "[White \"Żółw\"]\r\n\r\n1. e4 {ż\r\n} *\r\n".repeat(5000);
    let long_line = "1. d4 {ż} * ".repeat(10_000);
    let found = read(format!("{text}{long_line}1. d5 *"));
    let error = found.last().unwrap().as_ref().unwrap_err();
    assert_eq!(
        (error.game(), error.line(), error.column()),
        (15_001, 20_001, 120_004)
    );
}

/// Hands out bytes in reads of the given sizes, in which zero is an interruption.
struct Trickle<'a, I> {
    bytes: &'a [u8],
    sizes: I,
}

impl<I: Iterator<Item = usize>> Read for Trickle<'_, I> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        match self.sizes.next().unwrap_or(1).min(out.len()) {
            0 => Err(io::ErrorKind::Interrupted.into()),
            size => self.bytes.read(&mut out[..size]),
        }
    }
}

#[test]
fn the_input_and_the_tags_are_handed_out() {
    let mut reader = Reader::new(io::Cursor::new("[A \"1\"] [B \"2\"] *"));
    let game = reader.next().unwrap().unwrap();
    assert_eq!(Vec::from_iter(game.tags()), [("A", "1"), ("B", "2")]);
    assert_eq!(reader.into_inner().position(), 17);
}

pub struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::TimedOut.into())
    }
}

#[test]
fn a_failed_read_is_reported_once_wherever_it_comes() {
    let text = b"Title\n[Event \"A\"]\n\n1. e4 {a} (1. d4) e5 1-0\n\n1. e5 *\n1. Nf3 *\n";
    for cut in 0..=text.len() {
        let found: Vec<_> = Reader::new(text[..cut].chain(Broken)).collect();
        let (last, earlier) = found.split_last().unwrap();
        let error = last.as_ref().unwrap_err();
        let is_ours = |cause: &io::Error| cause.kind() == io::ErrorKind::TimedOut;
        assert!(
            matches!(error.kind(), ErrorKind::Io(cause) if is_ours(cause)),
            "{error}"
        );
        assert!(error.is_fatal());
        for (found, whole) in earlier.iter().zip(read(text)) {
            assert_eq!(
                found.as_ref().ok().map(moves),
                whole.as_ref().ok().map(moves)
            );
        }

        let mut skipping = Reader::new(text[..cut].chain(Broken));
        let mut failures = 0;
        while let Some(entry) = skipping.next_entry() {
            failures += usize::from(entry.is_err());
        }
        assert_eq!(failures, 1);
    }
}

#[test]
fn moves_that_the_reader_remembers_are_read_as_new_ones_are() {
    let mut random = fastrand::Rng::with_seed(6);
    let mut text = String::new();
    let mut played = Vec::new();
    for _ in 0..60 {
        let mut game = Game::new();
        let mut cursor = game.edit();
        for _ in 0..150 {
            let legal = cursor.node().position().legal_moves();
            if let Some(&mv) = random.choice(legal.iter()) {
                cursor.play(mv).unwrap();
            }
        }
        text += &game.to_string();
        played.push(game);
    }
    assert!(games(text) == played);
}

/// Pieces of PGN, good and bad. Knights that go out and back keep many of the games legal.
pub fn soup() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "[Event \"A\"]\n|[White \"\\\"ż\"]|[Result \"1-0\"]\n|[Site \"x|[FEN |\"]|[|]|\"|\
        1. |12.|1... |123456789. |1|0|.|…|e4 |e5|Nf3|Nf6+ |O-O |0-0|♘c3 |--|a8=Q|Nbd2 |e.p.|x|\
        !|?|+|#|-|=|$1|$14 |e4)|e5!? |?! |(e4 1 - 0|e8(Q)|(=)|( =|5 |Nf31-0|[Result \"0-0\"]\n|Nxf3 |1.e4|$|(|)|(Nc3) |{|}|{a} |{ [%clk 0:01] } |{ [%clk 0:01:00] }|;|%|*|1-0|½-½|1/2|\
        \n|\r|\r\n|\n\n| | | |\u{a0}|\u{feff}|,|word|\u{7f}|\\";
    let mut pieces: Vec<_> = pieces.split('|').map(str::as_bytes).collect();
    pieces.extend([&b"\xe9"[..], b"\xc5", b"\xa0", b"\x85"]);
    let plain = select(vec![
        &b" Nf3 Nf6 Ng1 Ng8 "[..],
        b" Nf3 (1.e4 {a} 1...e5 ",
        b" *\n\n[Event \"B\"]\n\n",
    ]);
    vec(prop_oneof![2 => select(pieces), 1 => plain], 0..60).prop_map(|pieces| pieces.concat())
}

fn everything(input: impl Read) -> Vec<String> {
    Reader::new(input).map(|game| format!("{game:?}")).collect()
}

/// The same without variations, which are skipped by other code.
fn main_lines(input: impl Read) -> Vec<String> {
    let (mut reader, mut found) = (Reader::new(input), Vec::new());
    while let Some(entry) = reader.next_entry() {
        let end = entry.and_then(|entry| {
            let mut replay = entry.replay()?;
            while replay.next_ply()?.is_some() {}
            Ok((*replay.position(), replay.result()))
        });
        found.push(format!("{end:?}"));
    }
    found
}

proptest! {
    #![proptest_config(common::cases(800))]

    /// Byte by byte the fast path is never taken, so this also holds it against the general one.
    #[test]
    fn the_size_of_reads_changes_nothing(
        mut bytes in soup(),
        sizes in vec(0..20_usize, 0..40),
        is_utf16 in proptest::bool::weighted(0.1),
    ) {
        // The fast paths need some bytes in hand.
        bytes.extend([b' '; 320]);
        if is_utf16 {
            bytes = utf16(&format!("\u{feff}{}", String::from_utf8_lossy(&bytes)), u16::to_le_bytes);
        }
        let whole = everything(&bytes[..]);
        let by_bytes = Trickle { bytes: &bytes, sizes: std::iter::empty() };
        prop_assert_eq!(main_lines(by_bytes), main_lines(&bytes[..]), "{}", bytes.escape_ascii());
        for sizes in [sizes, vec![]] {
            let trickle = Trickle { bytes: &bytes, sizes: sizes.into_iter() };
            prop_assert_eq!(&everything(trickle), &whole, "{}", bytes.escape_ascii());
        }
    }

    #[test]
    fn whatever_is_read_is_written_and_read_back(bytes in soup()) {
        for game in read(&bytes).into_iter().flatten() {
            let text = game.to_string();
            prop_assert_eq!(text.parse::<Game>()?.to_string(), text);
        }
    }
}
