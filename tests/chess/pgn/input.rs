//! Encodings, short reads and failed reads.

use std::io::{self, Read};

use plansza::chess::pgn::{Encoding, Error, ErrorKind, Event, Game, Reader};
use proptest::{collection::vec, prelude::*, sample::select};

use super::{common, game, games, moves, read};

const POLISH: &str = "[White \"Żółw 🐢\"]\r\n\r\n1. e4 {Piękny ruch} ♞f6 ½-½\r\n";

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn named<'a>(name: &str, file: &'a [u8]) -> Reader<&'a [u8]> {
    Reader::with_encoding(file, Encoding::from_name(name).unwrap())
}

#[test]
fn utf16_is_read_by_its_mark_or_its_name() {
    let both = [game(POLISH), game(POLISH)];
    let little: fn(u16) -> [u8; 2] = u16::to_le_bytes;
    for (name, to_bytes) in [("utf-16le", little), ("utf-16be", u16::to_be_bytes)] {
        assert_eq!(
            games(utf16(&format!("\u{feff}{POLISH}").repeat(2), to_bytes)),
            both
        );
        let unmarked = utf16(&POLISH.repeat(2), to_bytes);
        assert_eq!(Vec::from_iter(named(name, &unmarked).flatten()), both);
        let [Err(error)] = &read(unmarked)[..] else {
            panic!("UTF-16 was guessed")
        };
        assert!(error.is_fatal() && error.to_string().contains("UTF-16"));
    }
    let joined = read([&b"1. e4 *\n"[..], &utf16(POLISH, u16::to_be_bytes)].concat());
    assert!(matches!(joined[..], [Ok(_), Err(_), ..]));
    assert_eq!(game(POLISH).tag("White"), Some("Żółw 🐢"));
}

#[test]
fn a_named_encoding_is_the_only_one_tried() {
    for (name, mark, bytes, text) in [
        ("Windows_1250", "", &b"\xaf\xf3\xb3w"[..], "Żółw"),
        ("latin-2", "", b"\xa3\xf3d\xbc", "Łódź"),
        // These four are valid UTF-8 too.
        ("cp1250", "", b"M\xcd\x8aA", "MÍŠA"),
        ("cp1250", "", b"SOK\xd3\xa3", "SOKÓŁ"),
        ("cp1252", "", b"caf\xc3\xa9", "cafÃ©"),
        ("cp1251", "", b"\xd0\xb8", "Рё"),
        // The second byte is a backslash in ASCII.
        ("shift_jis", "", b"\x95\x5c", "表"),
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
        let trickle: &mut dyn Read = &mut Trickle {
            bytes: &file,
            sizes: &[],
        };
        let mut reader = Reader::with_encoding(trickle, Encoding::from_name(name).unwrap());
        let game = reader.next().unwrap().unwrap();
        assert_eq!(
            [game.tag("White").unwrap(), &game.end().comments()[0]],
            [text; 2]
        );
    }
    let signs = named("cp1252", b"1.\xa0e2\x96e4 1\x85 e5 \xb1 \xbd-\xbd").next();
    assert_eq!(
        crate::pgn::movetext(&signs.unwrap().unwrap()),
        "1. e4 e5 $16 1/2-1/2"
    );
    assert_eq!(Encoding::from_name("klingon"), None);
}

fn is_undecodable(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::Undecodable(_)) && error.to_string().contains("--encoding")
}

#[test]
fn text_that_does_not_decode_fails_only_its_own_game() {
    for (bad, column) in [
        (&b"[White \"\xaf\"] 1. e4 *"[..], 1),
        (b"[Bia\xb3e \"A\"] 1. e4 *", 1),
        (b"1. e4 (1. d4 {\xaf}) *", 14),
        (b"[White \"A\"] {\xaf} 1. e4 *", 13),
        (b"1. e4 * ;\xaf", 9),
    ] {
        for encoding in ["utf-8", "iso-8859-6"] {
            let file = [b"1. a3 *\n\n", bad, b"\n\n[White \"C\"] 1. h3 *"].concat();
            let found = Vec::from_iter(named(encoding, &file));
            let [Ok(_), Err(error), Ok(_)] = &found[..] else {
                panic!("{found:?}")
            };
            assert!(is_undecodable(error), "{error}");
            assert_eq!((error.game(), error.line()), (2, 3));
            assert_eq!(error.column(), column, "{error}");

            let lines = named(encoding, &file)
                .moves_only()
                .map(|game| moves(&game.unwrap()));
            assert_eq!(Vec::from_iter(lines), ["a3", "e4", "h3"]);
            let mut lenient = named(encoding, &file).lenient();
            let repaired = lenient.nth(1).unwrap().unwrap().to_string();
            assert!(repaired.contains('\u{fffd}') || repaired.contains("Bia_e"));
            assert!(matches!(&lenient.take_repairs()[..], [only] if is_undecodable(only)));
        }
    }
    for needed in [
        &b"1.\xa0e4 *"[..],
        b"[A \"\"] e4 \xb1 *",
        b"[FEN\xa0\"x\"] *",
        b"[Variant \"\xd1\"] *",
        b"[Result \"\xbd-\xbd\"] *",
    ] {
        let error = Reader::new(needed)
            .moves_only()
            .next()
            .unwrap()
            .unwrap_err();
        assert!(is_undecodable(&error), "{error}");
    }
}

#[test]
fn streaming_fails_only_on_the_text_that_is_asked_for() {
    let file = b"[White \"\xaf\"] [Black \"B\"] 1. e4 {\xb3 [%clk 0:01:00]} 1-0\n\n1. d4 *";
    let stream = |tag, asks_for_comment: bool| {
        let (mut reader, mut errors, mut entries) = (Reader::new(&file[..]), Vec::new(), 0);
        while let Some(entry) = reader.next_entry() {
            let played = entry.and_then(|entry| {
                entries += 1;
                assert!(matches!(entry.tag(tag), None | Some("B")));
                let mut replay = entry.replay()?;
                while let Some(event) = replay.next_event()? {
                    if let Event::Comment(comment) = event {
                        assert_eq!(comment.clock().unwrap().as_secs(), 60);
                        asks_for_comment.then(|| comment.text());
                    }
                }
                Ok(())
            });
            errors.extend(
                played
                    .err()
                    .filter(is_undecodable)
                    .map(|error| error.game()),
            );
        }
        (entries, errors)
    };
    assert_eq!(stream("Black", false), (2, vec![]));
    assert_eq!(stream("White", false), (2, vec![1]));
    assert_eq!(stream("Black", true), (2, vec![1]));

    // The error still comes if the game is then dropped.
    let mut reader = Reader::new(&file[..]);
    assert_eq!(reader.next_entry().unwrap().unwrap().tag("White"), None);
    assert!(is_undecodable(&reader.next().unwrap().unwrap_err()));
    assert_eq!(moves(&reader.next().unwrap().unwrap()), "d4");
}

#[test]
fn bytes_between_games_fail_no_game() {
    for between in [
        &b"*\n\xff\n"[..],
        b"*\n\nTurniej w \xa3odzi\n",
        b"*\n\n{\xaf}\n",
        b"\n\n\xff\xfe\n",
        b"*\n\0\0\0",
    ] {
        let game = [b"[Event \"A\"]\n1. e4 ", between].concat();
        assert_eq!(
            games([&b"\xaf\xf3\xb3w\n"[..], &game, &game].concat()).len(),
            2
        );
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
struct Trickle<'a> {
    bytes: &'a [u8],
    sizes: &'a [usize],
}

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        match *self.sizes.split_off_first().unwrap_or(&1).min(&out.len()) {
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
        \n|\r|\r\n|\n\n| | | |\u{a0}|\u{feff}|,|word|+/-|+:-|1/2-0|[pgn]|[/pgn]|[Variant x]|{a\n\n[b] {}|\u{7f}|\\";
    let mut pieces: Vec<_> = pieces.split('|').map(str::as_bytes).collect();
    pieces.extend([&b"\xe9"[..], b"\xc5", b"\xa0", b"\x85"]);
    let plain = select(vec![
        &b" Nf3 Nf6 Ng1 Ng8 "[..],
        b" Nf3 (1.e4 {a} 1...e5 ",
        b" *\n\n[Event \"B\"]\n\n",
    ]);
    vec(prop_oneof![2 => select(pieces), 1 => plain], 0..60).prop_map(|pieces| pieces.concat())
}

fn everything(mut input: impl Read) -> Vec<String> {
    Reader::new(&mut input as &mut dyn Read)
        .map(|game| format!("{game:?}"))
        .collect()
}

/// The same without variations, which are skipped by other code.
fn main_lines(mut input: impl Read) -> Vec<String> {
    let (mut reader, mut found) = (Reader::new(&mut input as &mut dyn Read), Vec::new());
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
        let by_bytes = Trickle { bytes: &bytes, sizes: &[] };
        prop_assert_eq!(main_lines(by_bytes), main_lines(&bytes[..]), "{}", bytes.escape_ascii());
        for sizes in [sizes, vec![]] {
            let trickle = Trickle { bytes: &bytes, sizes: &sizes };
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
