//! FEN, its dialects and EPD.

use plansza::chess::{
    CastlingRights, Color, Faults, File, Kind, Piece, Position, PositionError, PositionField, Rank,
    Setup, Square,
};

use super::{START, after, position};

const KINGS: &str = "4k3/8/8/8/8/8/8/4K3";

fn error(text: &str) -> PositionError {
    text.parse::<Position>().expect_err(text)
}

#[test]
fn each_field_is_read() {
    let position = position("r3k3/8/8/8/4Pp2/8/8/4K2R b Kq e3 0 41");
    assert_eq!(
        position.piece_at(Square::F4),
        Some(Piece::new(Color::Black, Kind::Pawn))
    );
    assert_eq!(position.occupied().len(), 6);
    assert_eq!(position.turn(), Color::Black);
    let rights = CastlingRights::NONE
        .with(Color::White, File::H)
        .with(Color::Black, File::A);
    assert_eq!(position.castling_rights(), rights);
    assert_eq!(position.en_passant(), Some(Square::E3));
    assert_eq!((position.halfmove_clock(), position.move_number()), (0, 41));
}

#[test]
fn pasted_text_is_forgiven() {
    for text in [
        format!("\u{feff}{START}\r\n"),
        format!("  {}\t\n", START.replace(' ', "   ")),
        format!("{START}\u{200b}"),
        START.replace(' ', "\u{a0}"),
        START.replace(' ', "\u{202f}"),
        START.replace(' ', "\t"),
        START.replace(' ', "\r\n"),
        START.replace('-', "–"),
        START.replace('-', "—"),
        START.replace('-', "−"),
        START.replace(" w ", " W "),
        START.replace("KQkq", "qkQK"),
        START.replace("/8/8/", "/11111111/44/"),
        START.replace(" 0 1", " 00 001"),
        START.replace(" 0 1", " 0 0"),
        START.replace(" 0 1", " 0"),
        START.replace(" 0 1", ""),
    ] {
        assert_eq!(text.parse(), Ok(Position::start()), "{text:?}");
    }
}

#[test]
fn a_missing_field_is_named() {
    for (text, field) in [
        (String::new(), PositionField::Board),
        (" \n".into(), PositionField::Board),
        (KINGS.into(), PositionField::Turn),
        (format!("{KINGS} w"), PositionField::Castling),
        (format!("{KINGS} w - "), PositionField::EnPassant),
    ] {
        assert_eq!(error(&text), PositionError::Missing { field });
    }
}

#[test]
fn a_malformed_field_is_named_and_quoted() {
    for (rest, field, found) in [
        ("[] w - - 0 1", PositionField::Board, "["),
        ("ż w - - 0 1", PositionField::Board, "ż"),
        ("9 w - - 0 1", PositionField::Board, "9"),
        ("0 w - - 0 1", PositionField::Board, "0"),
        ("w - - 0 1", PositionField::Board, "w"),
        (" white - - 0 1", PositionField::Turn, "white"),
        (" w KX - 0 1", PositionField::Castling, "KX"),
        (" w KK - 0 1", PositionField::Castling, "KK"),
        (" w -- 0 1", PositionField::Castling, "--"),
        (" w - e9 0 1", PositionField::EnPassant, "e9"),
        (" w - 0 1", PositionField::EnPassant, "0"),
        (" w - - -1 1", PositionField::HalfmoveClock, "-1"),
        (" w - - +1 1", PositionField::HalfmoveClock, "+1"),
        (" w - - bm e4;", PositionField::HalfmoveClock, "bm"),
        (" w - - 0 1;", PositionField::MoveNumber, "1;"),
        (
            " w - - 0 4294967296",
            PositionField::MoveNumber,
            "4294967296",
        ),
    ] {
        let error = error(&format!("{KINGS}{rest}"));
        assert_eq!(
            error,
            PositionError::Malformed {
                field,
                found: found.into()
            }
        );
        assert_eq!(error.field(), Some(field));
        let message = error.to_string();
        assert!(
            message.contains(&field.to_string()) && message.contains(found),
            "{message}"
        );
    }
}

#[test]
fn the_board_is_eight_by_eight() {
    let ranks = |count| PositionError::RankCount { count };
    let squares = |rank, squares| PositionError::RankLength { rank, squares };
    for (board, expected) in [
        ("4k3/8/8/8/8/8/4K3", ranks(7)),
        ("4k3/8/8/8/8/8/8/4K3/", ranks(9)),
        ("4k3/8/8/8/8/8/8/8/4K3", ranks(9)),
        ("4k38888884K3", ranks(1)),
        ("4k4/8/8/8/8/8/8/4K2", squares(Rank::Eighth, 9)),
        ("4k3/88//8/8/8/8/4K3", squares(Rank::Seventh, 16)),
        ("/4k38/8/8/8/8/8/4K3", squares(Rank::Eighth, 0)),
        ("4k3/888888888/8/8/8/8/8/4K3", squares(Rank::Seventh, 72)),
        ("4k3/8/8/8/8/8/8/4K4", squares(Rank::First, 9)),
    ] {
        assert_eq!(error(&format!("{board} w - - 0 1")), expected, "{board}");
    }
    let full = ["11111111"; 8].join("/");
    assert_eq!(format!("{full} w - - 0 1").parse(), Ok(Setup::empty()));
    assert_eq!(
        error(&format!("{full}1 w - - 0 1")),
        squares(Rank::First, 9)
    );
}

#[test]
fn nothing_may_follow_and_the_length_is_limited() {
    let found = "moves e2e4".into();
    assert_eq!(
        error(&format!("{START} moves e2e4\n")),
        PositionError::Trailing { found }
    );
    assert_eq!(format!("{START:1024}").parse(), Ok(Position::start()));
    assert_eq!(
        error(&format!("{START:1025}")),
        PositionError::TooLong { limit: 1024 }
    );
    assert!(
        error(&format!("{START} {}", "ż".repeat(400)))
            .to_string()
            .len()
            < 100
    );
}

#[test]
fn counters_reach_their_limits() {
    for counters in ["9 10", "99 100", "65535 4294967295"] {
        let text = format!("{KINGS} w - - {counters}");
        assert_eq!(position(&text).to_string(), text);
    }
    let error = error(&format!("{KINGS} w - - 65536 1"));
    assert_eq!(error, PositionError::HalfmoveClock { plies: 65536 });
    assert_eq!(error.field(), Some(PositionField::HalfmoveClock));
}

#[test]
fn an_unplayable_position_is_a_setup_and_no_more() {
    for text in [
        "8/8/8/8/8/8/8/8 w KQkq - 0 1",
        "P3k3/8/8/8/8/8/8/4K3 w - e6 0 0",
    ] {
        assert_eq!(error(text).field(), Some(PositionField::Board));
        assert_eq!(text.parse::<Setup>().unwrap().to_string(), text);
        assert_eq!(Setup::from_xfen(text).unwrap().to_xfen(), text);
    }
}

#[test]
fn a_setup_keeps_what_the_text_says() {
    let setup: Setup = format!("{KINGS} w C e6 70000").parse().unwrap();
    assert_eq!(
        (setup.halfmove_clock(), setup.move_number()),
        (Some(70000), None)
    );
    assert_eq!(setup.en_passant(), Some(Square::E6));
    assert!(setup.is_chess960());
}

#[test]
fn the_longest_setup_is_written() {
    let board = ["pnbrqkPN"; 8].join("/");
    let text = format!("{board} b HGFEDCBAhgfedcba e3 4294967295 4294967295");
    assert_eq!(text.parse::<Setup>().unwrap().to_string(), text);
}

#[test]
fn the_dialects_differ_in_their_castling_letters() {
    let with = |rights| format!("rr2k1r1/8/8/8/8/8/8/1R2K1RR w {rights} - 0 1");
    let chess960 = position(&with("GBga"));
    assert!(chess960.is_chess960());
    assert_eq!(chess960.to_string(), with("GBga"));
    assert_eq!(chess960.to_shredder_fen(), with("GBga"));
    assert_eq!(chess960.to_xfen(), with("GQkq"));
    assert_eq!(Position::from_xfen(&with("GQkq")), Ok(chess960));
    assert_eq!(position(&with("GQkq")), chess960);

    assert_eq!(
        Position::from_xfen(&with("KQkq")).unwrap().to_string(),
        with("HBga")
    );
    let standard = position(&with("Kq"));
    assert!(!standard.is_chess960());
    assert_eq!(standard.to_string(), with("Kq"));
    assert_eq!(standard.to_xfen(), with("Kq"));
    assert_eq!(standard.to_shredder_fen(), with("Ha"));
}

#[test]
fn kqkq_is_standard_chess_or_chess960_or_ambiguous() {
    for (black, white, rights, expected) in [
        // All fit standard chess.
        ("r3k2r", "RR2K1RR", "KQkq", Ok("KQkq")),
        // One fits neither reading.
        ("r3k2r", "R4K2", "KQkq", Ok("kq")),
        ("rk6", "RK2R3", "KQkq", Ok("-")),
        ("4k3", "1R2K3", "KQ", Ok("-")),
        // The kings, or the rooks of one wing, are on different files.
        ("r3k2r", "R4K1R", "KQkq", Ok("kq")),
        ("r3k2r", "R3K1R1", "KQkq", Ok("Qkq")),
        ("rk3r2", "RK2R3", "KQkq", Ok("-")),
        // The kings, or the rooks of one wing, share an unusual file.
        ("rk2r3", "RK2R3", "KQkq", Ok("EAea")),
        ("rk6", "1K2R3", "Kq", Ok("Ea")),
        ("r3k1r1", "R3K1R1", "KQkq", Ok("GAga")),
        ("1r2k3", "1R2K2R", "KQq", Ok("HBb")),
        // Nothing tells.
        ("4k3", "R4K1R", "KQ", Err(["-", "HA"])),
        ("rk2r3", "RK2R3", "kq", Err(["-", "ea"])),
        ("r3k3", "4K1R1", "Kq", Err(["q", "Ga"])),
        ("r3k2r", "R3K1R1", "KQq", Err(["Qq", "GAa"])),
    ] {
        let with = |rights| format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/{white} w {rights} - 0 5");
        let fen = with(rights);
        let expected = expected.map(with).map_err(|fields| {
            let [standard, chess960] = fields.map(String::from);
            PositionError::AmbiguousCastling { standard, chess960 }
        });
        let readings = [
            fen.parse(),
            Position::from_epd(&fen).map(|(position, _)| position),
            fen.parse().map(|setup: Setup| setup.build().unwrap()),
        ];
        for read in readings {
            assert_eq!(read.map(|read| read.to_string()), expected, "{fen}");
        }
    }
    assert_eq!(
        error("4k3/8/8/8/8/8/8/R4K1R w KQ -").to_string(),
        r#"the castling field is ambiguous: write "-" for standard chess, or "HA" for Chess960"#
    );
}

#[test]
fn a_setup_with_stale_rights_reads_back_as_the_same_position() {
    let ranks = ["r3k2r", "rk2r3", "r4k1r", "1r2k2r", "4k3"];
    for (black, white) in ranks
        .iter()
        .flat_map(|a| ranks.map(|b| (a, b.to_uppercase())))
    {
        let text = format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/{white} w - -");
        let mut setup: Setup = text.parse().unwrap();
        let without_white = [File::A, File::H]
            .into_iter()
            .fold(CastlingRights::STANDARD, |rights, file| {
                rights.without(Color::White, file)
            });
        for rights in [CastlingRights::STANDARD, without_white] {
            setup.set_castling_rights(rights);
            assert_eq!(position(&setup.to_string()), setup.build().unwrap());
        }
    }
}

fn array(rank: &str, rights: &str) -> String {
    let white = rank.to_uppercase();
    format!("{rank}/pppppppp/8/8/8/8/PPPPPPPP/{white} w {rights} - 0 1")
}

#[test]
fn no_right_is_dropped_on_a_starting_array() {
    let fen = array("rnbbqkrn", "KQkq");
    assert_eq!(position(&fen).to_string(), array("rnbbqkrn", "GAga"));
    assert_eq!(Position::from_epd(&fen).unwrap().0, position(&fen));
    assert_eq!(fen.parse::<Setup>().unwrap().faults(), Ok(Faults::NONE));
    assert!(position(&fen.replace(" w ", " b ")).is_chess960());

    for number in 0..960 {
        let rank = &Position::chess960(number).unwrap().to_string()[..8];
        for rights in ["KQkq", "KQk", "Kk", "Qq", "Kq", "Q", "k", "-"] {
            let fen = array(rank, rights);
            let (read, as_xfen) = (position(&fen), Position::from_xfen(&fen).unwrap());
            assert_eq!(read.castling_rights(), as_xfen.castling_rights(), "{fen}");
            let fits_standard = rights.to_lowercase().chars().all(|right| match right {
                'k' => &rank[4..5] == "k" && rank.ends_with('r'),
                'q' => &rank[4..5] == "k" && rank.starts_with('r'),
                _ => true,
            });
            assert_eq!(read.is_chess960(), !fits_standard, "{fen}");
            assert_eq!(position(&read.to_string()), read, "{fen}");
        }
    }
}

#[test]
fn one_sides_rights_are_ambiguous_on_what_only_resembles_a_starting_array() {
    let start = array("rnbbqkrn", "KQ");
    for fen in [
        array("rnbqbkrn", "KQ"), // bishops of one colour
        array("rnbbqrkn", "Q"),  // the king outside its rooks
        array("knbbqrrn", "K"),
        array("rnbbnkrn", "KQ"), // no queen
        start.replace("rnbbqkrn", "rnbbqknr"),
        start.replace("8/PPPPPPPP", "P7/1PPPPPPP"),
        start.replace("pppppppp", "ppppppp1"),
        start.replace("/8/8/8/8/", "/8/n7/8/8/"),
    ] {
        assert!(
            matches!(error(&fen), PositionError::AmbiguousCastling { .. }),
            "{fen}"
        );
    }
}

#[test]
fn two_rights_on_one_wing_share_a_key() {
    let [inner, outer] =
        ["G", "H"].map(|right| position(&format!("k7/8/8/8/8/8/8/4K1RR w {right} -")));
    assert_eq!(inner.key(), outer.key());
    assert!(!plansza::Game::same_position(
        &plansza::Chess::default(),
        &inner,
        &outer
    ));
}

#[test]
fn the_strict_check_reads_xfen() {
    let faults = |text| Setup::from_xfen(text).unwrap().faults();
    assert_eq!(
        faults("1rk5/8/8/8/8/8/8/2K2R2 w Kq - 0 1"),
        Ok(Faults::NONE)
    );
    assert_eq!(
        faults("1rk5/8/8/8/8/8/8/2K2R2 w KQq - 0 1"),
        Ok(Faults::STALE_CASTLING_RIGHT)
    );
}

#[test]
fn a_fen_is_appended_and_padded() {
    let mut line = String::from("position fen ");
    Position::start().append_fen(&mut line);
    assert_eq!(line, format!("position fen {START}"));
    assert_eq!(format!("{:>70}", Position::start()), format!("{START:>70}"));
}

#[test]
fn epd_leaves_its_operations_and_honours_the_counters() {
    let played = after(START, "e4");
    assert_eq!(
        played.to_epd(),
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -"
    );
    for (rest, counters, operations) in [
        ("", "0 1", ""),
        (" bm Kd1; id \"żółw\";\r\n", "0 1", "bm Kd1; id \"żółw\";"),
        (" hmvc 7; fmvn 30;", "7 30", "hmvc 7; fmvn 30;"),
        (" fmvn  30 ", "0 30", "fmvn  30"),
        (
            r#" c0 "a\"; hmvc 9;"; hmvc 2;"#,
            "2 1",
            r#"c0 "a\"; hmvc 9;"; hmvc 2;"#,
        ),
        (" 3 9 ;D1 5 ;D2 25", "3 9", ";D1 5 ;D2 25"),
        (" 3 9;D1 5", "3 9", ";D1 5"),
        (";D1 5", "0 1", ";D1 5"),
    ] {
        let expected = position(&format!("{KINGS} w - - {counters}"));
        let line = format!("{KINGS} w - -{rest}");
        assert_eq!(Position::from_epd(&line), Ok((expected, operations)));
    }
    for (rest, field) in [
        ("hmvc many;", PositionField::HalfmoveClock),
        ("hmvc 1 2;", PositionField::HalfmoveClock),
        ("fmvn;", PositionField::MoveNumber),
        ("0 -1 bm Kd1;", PositionField::MoveNumber),
    ] {
        let error = Position::from_epd(&format!("{KINGS} w - - {rest}")).unwrap_err();
        assert_eq!(error.field(), Some(field), "{rest}");
    }
    let found = "8/8/8".into();
    assert_eq!(
        Position::from_epd(&format!("{KINGS} w - - bm Kd1;\r8/8/8")),
        Err(PositionError::Trailing { found })
    );
    let too_long = PositionError::TooLong { limit: 16384 };
    assert_eq!(Position::from_epd(&format!("{START:16385}")), Err(too_long));
}
