//! Polyglot books, against entries that are spelled out as the format describes them.

use crate::common;

use plansza::chess::{
    Color, Move, Position, Setup,
    book::{Book, BookError, Builder},
};
use proptest::{collection, prelude::*};

/// The keys of the start and of the position after 1. e4, from the format's own description.
const START: u64 = 0x463b_9618_1691_fc9c;
const AFTER_E4: u64 = 0x823c_9b50_fd11_4196;

/// An entry for a move such as `e1h1` or `a7a8q`.
fn entry(key: u64, mv: &str, weight: u16) -> Vec<u8> {
    let square = |name: &[u8]| u16::from(name[0] - b'a') + 8 * u16::from(name[1] - b'1');
    let promotion = ["", "n", "b", "r", "q", "5", "6", "7"]
        .iter()
        .position(|&end| end == &mv[4..]);
    let bits = (promotion.unwrap() as u16) << 12
        | square(mv.as_bytes()) << 6
        | square(&mv.as_bytes()[2..]);
    [
        &key.to_be_bytes()[..],
        &bits.to_be_bytes(),
        &weight.to_be_bytes(),
        &[0; 4],
    ]
    .concat()
}

fn line(moves: &str) -> Vec<Move> {
    moves.split(' ').map(|mv| mv.parse().unwrap()).collect()
}

fn listed(book: &Book, position: &Position, last_move: Option<Move>) -> String {
    let entries = book.look_up(position, last_move).unwrap().into_iter();
    Vec::from_iter(entries.map(|entry| format!("{}:{}", entry.mv(), entry.weight()))).join(" ")
}

#[test]
fn a_position_is_found_wherever_it_stands() {
    for (before, after) in (0..9).flat_map(|before| (0..9).map(move |after| (before, after))) {
        let mut bytes = entry(START - 1, "a2a3", 1).repeat(before);
        bytes.extend([entry(START, "e2e4", 7), entry(START, "g1f3", 65535)].concat());
        bytes.extend(entry(START + 1, "h2h3", 1).repeat(after));
        let book = Book::from_bytes(&bytes).unwrap();
        assert_eq!(listed(&book, &Position::start(), None), "e2e4:7 g1f3:65535");
        assert_eq!(listed(&book, &Position::chess960(0).unwrap(), None), "");
    }
    assert_eq!(
        listed(&Book::from_bytes(&[]).unwrap(), &Position::start(), None),
        ""
    );
}

#[test]
fn illegal_and_deleted_entries_are_left_out() {
    let moves = ["a1a1", "e2e5", "e7e5", "e1h1", "e2e4q", "e2e45", "e2e47"];
    let mut bytes = moves.map(|mv| entry(START, mv, 1)).concat();
    bytes.extend([entry(START, "d2d4", 0), entry(START, "c2c4", 3)].concat());
    *bytes.last_chunk_mut().unwrap() = [1, 2, 3, 4];
    let (book, start) = (Book::from_bytes(bytes).unwrap(), Position::start());
    assert_eq!(listed(&book, &start, None), "c2c4:3");
    assert_eq!(book.look_up(&start, None).unwrap()[0].learn(), 0x0102_0304);
}

#[test]
fn castling_and_promotion_are_spelled_as_the_format_has_them() {
    for (fen, ours, stored) in [
        ("4k3/8/8/8/8/8/8/R3K2R w KQ -", "e1g1", "e1h1"),
        ("r3k2r/8/8/8/8/8/8/4K3 b kq -", "e8c8", "e8a8"),
        ("4k3/8/8/8/8/8/8/1R3KR1 w GB -", "f1g1", "f1g1"),
        ("4k3/8/8/8/8/8/8/1R3KR1 w GB -", "f1b1", "f1b1"),
        ("3k4/8/8/8/8/8/K7/4R3 w - -", "e1h1", "e1h1"),
        ("7k/P7/8/8/8/8/8/K7 w - -", "a7a8n", "a7a8n"),
        ("7k/P7/8/8/8/8/8/K7 w - -", "a7a8q", "a7a8q"),
    ] {
        let position: Position = fen.parse().unwrap();
        let mut builder = Builder::new();
        builder
            .add(&position, None, ours.parse().unwrap(), 9)
            .unwrap();
        assert_eq!(
            builder.to_bytes(),
            entry(position.key(), stored, 9),
            "{fen}"
        );
        for spelling in [stored, ours] {
            let book = Book::from_bytes(entry(position.key(), spelling, 9)).unwrap();
            assert_eq!(listed(&book, &position, None), format!("{ours}:9"), "{fen}");
        }
    }
}

#[test]
fn a_pinned_pawn_counts_in_the_en_passant_key() {
    let before: Position = "4r1k1/3p4/8/4P3/8/8/8/1N2K3 b - - 0 1".parse().unwrap();
    let moves = line("d7d5 b1c3");
    let mut builder = Builder::new();
    builder
        .add_game(&before, moves.clone(), Some(Color::White))
        .unwrap();
    // python-chess gives this key.
    assert_eq!(builder.to_bytes(), entry(0x053e_78ab_5802_91c4, "b1c3", 2));

    let (book, mut after) = (Book::from_bytes(builder.to_bytes()).unwrap(), before);
    after.play(moves[0]).unwrap();
    assert_eq!(listed(&book, &after, Some(moves[0])), "b1c3:2");
    assert_eq!(listed(&book, &after, None), "");
    for (square, count) in [("d6", 1), ("-", 0)] {
        let setup = format!("4r1k1/8/8/3pP3/8/8/8/1N2K3 w - {square}")
            .parse()
            .unwrap();
        assert_eq!(book.look_up_setup(&setup).unwrap().len(), count);
    }
}

#[test]
fn games_are_weighed_by_their_results() {
    let (mut builder, start) = (Builder::new(), Position::start());
    for (moves, winner) in [
        ("d2d4", None),
        ("e2e4 e7e5", Some(Color::White)),
        ("e2e4 c7c5", Some(Color::Black)),
        ("e2e4 c7c5", None),
    ] {
        builder.add_game(&start, line(moves), winner).unwrap();
    }
    assert!(builder.add_game(&start, line("c2c4 c4c5"), None).is_err());
    assert!(builder.add(&start, None, line("e2e5")[0], 1).is_err());
    let entries = [
        entry(START, "e2e4", 3),
        entry(START, "d2d4", 1),
        entry(AFTER_E4, "c7c5", 3),
    ];
    assert_eq!(builder.to_bytes(), entries.concat());
}

#[test]
fn heavy_weights_keep_their_proportions() {
    let (mut builder, start) = (Builder::new(), Position::start());
    for (mv, weight) in line("e2e4 e2e4 e2e4 d2d4 c2c4").into_iter().zip([
        u32::MAX,
        u32::MAX,
        u32::MAX,
        u32::MAX,
        1,
    ]) {
        builder.add(&start, None, mv, weight).unwrap();
    }
    let book = Book::from_bytes(builder.to_bytes()).unwrap();
    assert_eq!(listed(&book, &start, None), "e2e4:65535 d2d4:21845 c2c4:1");
}

#[test]
fn what_is_no_book_is_an_error() {
    let cut = Book::from_bytes(&[0; 31]);
    assert!(matches!(cut, Err(BookError::Size { bytes: 31 })));
    let sorted = Vec::from_iter((0..4096).flat_map(|key| entry(key, "e2e4", 1)));
    let joined = Book::from_bytes(sorted.repeat(2));
    assert!(matches!(
        joined,
        Err(BookError::Unsorted { offset: 65_536 })
    ));
    let book = Book::from_bytes(sorted).unwrap();
    assert!(matches!(
        book.look_up_setup(&Setup::empty()),
        Err(BookError::Setup(_))
    ));
}

#[test]
fn a_file_is_searched_and_not_read() {
    use std::io::{Seek, SeekFrom, Write};

    // The file is sparse: a gibibyte of entries with key 0, and then ours.
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.seek(SeekFrom::Start(1 << 30)).unwrap();
    file.write_all(&entry(START, "e2e4", 5)).unwrap();
    let book = Book::open(file.path()).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(listed(&book, &Position::start(), None), "e2e4:5"));
        }
    });

    file.write_all(&entry(START - 1, "e2e4", 5)).unwrap();
    let appended = Book::open(file.path());
    assert!(matches!(appended, Err(BookError::Unsorted { .. })));

    file.as_file().set_len(16).unwrap();
    assert!(matches!(
        book.look_up(&Position::start(), None),
        Err(BookError::Io(_))
    ));
    let folder = tempfile::tempdir().unwrap();
    for path in [folder.path(), &folder.path().join("missing.bin")] {
        assert!(matches!(Book::open(path), Err(BookError::Io(_))));
    }
}

#[test]
fn the_example_writes_a_book_and_looks_positions_up() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let run = |arguments: &str, input: &str| {
        std::fs::write(path("input"), input).unwrap();
        let mut command = common::example("book");
        command.current_dir(&folder).args(arguments.split(' '));
        let output = command
            .stdin(std::fs::File::open(path("input")).unwrap())
            .output()
            .unwrap();
        let [out, error] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        (output.status.success(), out, error.lines().count())
    };
    let games = "1. e4 e5 2. Nf3 1-0\n\n1. d4 -- 2. c4 *\n\n1. c4 c4 1-0\n";
    std::fs::write(path("games.pgn"), games).unwrap();
    assert_eq!(
        run("book.bin --from games.pgn --plies 2", ""),
        (false, "".into(), 1)
    );
    let book = [entry(START, "e2e4", 2), entry(START, "d2d4", 1)].concat();
    assert_eq!(std::fs::read(path("book.bin")).unwrap(), book);

    let (start, other) = (Position::start(), Position::chess960(0).unwrap());
    let input = format!("\u{feff}{start}\r\n{other}\r\n\r\n");
    assert_eq!(
        run("book.bin", &input),
        (true, "e2e4:2 d2d4:1\n\n".into(), 0)
    );
    let (is_ok, out, _) = run("book.bin", &format!("{}\n{start}", "8".repeat(9000)));
    assert!(
        !is_ok && out.starts_with("error: ") && out.ends_with(" bytes\ne2e4:2 d2d4:1\n"),
        "{out}"
    );
    assert_eq!(run("games.pgn", &input), (false, "".into(), 1));

    // Files named the wrong way round are both kept.
    assert!(!run("games.pgn --from book.bin", "").0);
    assert_eq!(std::fs::read_to_string(path("games.pgn")).unwrap(), games);
}

proptest! {
    #![proptest_config(common::cases(32))]

    #[test]
    fn every_move_that_was_added_is_found(number in 0..1920_u32, choices in collection::vec(any::<u16>(), 100)) {
        let start = Position::chess960(number).unwrap_or_default();
        for position in common::playout(&plansza::Chess::default(), start, &choices) {
            let (mut builder, moves) = (Builder::new(), position.legal_moves());
            for (&mv, weight) in moves.iter().zip((1..1000).rev()) {
                builder.add(&position, None, mv, weight).unwrap();
            }
            let entries = Book::from_bytes(builder.to_bytes()).unwrap().look_up(&position, None).unwrap();
            prop_assert_eq!(&Vec::from_iter(entries.iter().map(|entry| entry.mv()))[..], &moves[..]);
        }
    }
}
