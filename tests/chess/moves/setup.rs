//! Building positions, the strict check and the Chess960 starts.

use std::collections::HashSet;

use plansza::chess::{
    Bitboard, CastlingRights, CastlingSide, Color, Faults, File, Kind, Piece, Position,
    PositionError, Setup, Square,
};

fn setup(fen: &str) -> Setup {
    fen.parse().unwrap()
}

#[test]
fn a_setup_builds_what_it_was_given() {
    let mut setup = Setup::from(Position::start());
    let pawn = |color| Piece::new(color, Kind::Pawn);
    setup
        .remove(Square::E2)
        .put(Square::E4, pawn(Color::White))
        .put(Square::D4, pawn(Color::White))
        .put(Square::D4, pawn(Color::Black))
        .set_turn(Color::Black)
        .set_en_passant(Some(Square::E3))
        .set_castling_rights(CastlingRights::STANDARD.without(Color::White, File::A))
        .set_halfmove_clock(7)
        .set_move_number(9);
    let position = setup.build().unwrap();
    assert_eq!(
        position.to_string(),
        "rnbqkbnr/pppppppp/8/8/3pP3/8/PPPP1PPP/RNBQKBNR b Kkq e3 7 9"
    );
    assert_eq!(Setup::from(position), setup);
}

#[test]
fn an_unplayable_setup_is_refused_with_the_cause() {
    for (fen, error) in [
        (
            "8/8/8/8/8/8/8/K7 w - -",
            PositionError::Kings {
                color: Color::Black,
                count: 0,
            },
        ),
        (
            "k7/8/8/8/8/8/8/K6K w - -",
            PositionError::Kings {
                color: Color::White,
                count: 2,
            },
        ),
        (
            "k6P/8/8/8/8/8/8/K7 w - -",
            PositionError::PawnOnBackRank { square: Square::H8 },
        ),
        (
            "k7/8/8/8/8/8/8/K6p w - -",
            PositionError::PawnOnBackRank { square: Square::H1 },
        ),
        (
            "k6R/8/8/8/8/8/8/K7 w - -",
            PositionError::OpponentInCheck {
                checker: Square::H8,
            },
        ),
        (
            "8/8/8/8/8/8/k7/K7 w - -",
            PositionError::OpponentInCheck {
                checker: Square::A1,
            },
        ),
    ] {
        assert_eq!(setup(fen).build(), Err(error), "{fen}");
    }
    let late = Setup::from(Position::start())
        .set_halfmove_clock(65_536)
        .build();
    assert_eq!(late, Err(PositionError::HalfmoveClock { plies: 65_536 }));
}

#[test]
fn the_strict_check_names_each_fault() {
    for (fen, faults) in [
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
            Faults::NONE,
        ),
        ("k7/8/8/8/8/8/PPPPPPP1/KQQ5 w - - 0 1", Faults::NONE),
        (
            "k7/8/8/8/8/8/PPPPPPPP/KQQ5 w - - 0 1",
            Faults::TOO_MUCH_MATERIAL,
        ),
        (
            "kb1b4/pppppppp/8/8/8/8/8/K7 w - - 0 1",
            Faults::TOO_MUCH_MATERIAL,
        ),
        (
            "k1b1b3/pppppppp/8/8/8/8/8/K7 w - - 0 1",
            Faults::TOO_MUCH_MATERIAL,
        ),
        ("k3r3/8/8/8/8/5n2/8/4K3 w - - 0 1", Faults::NONE),
        ("k3r3/8/8/b7/8/8/8/4K3 w - - 0 1", Faults::NONE),
        ("k7/8/8/8/8/3n1n2/8/4K3 w - - 0 1", Faults::IMPOSSIBLE_CHECK),
        ("k7/8/8/8/8/8/8/r3K2r w - - 0 1", Faults::IMPOSSIBLE_CHECK),
        (
            "k3r3/8/8/b7/8/5n2/8/4K3 w - - 0 1",
            Faults::IMPOSSIBLE_CHECK,
        ),
        ("k7/8/8/2Pp4/4K3/8/8/8 w - d6 0 2", Faults::NONE),
        (
            "k7/8/8/2Pp4/8/5n2/8/4K3 w - d6 0 2",
            Faults::IMPOSSIBLE_CHECK | Faults::UNUSABLE_EN_PASSANT,
        ),
        (
            "k7/8/8/3p4/8/8/8/4K3 w - d6 0 2",
            Faults::UNUSABLE_EN_PASSANT,
        ),
        (
            "k7/3n4/8/2Pp4/8/8/8/4K3 w - d6 0 2",
            Faults::IMPOSSIBLE_EN_PASSANT,
        ),
        (
            "k7/8/8/2Pn4/8/8/8/4K3 w - d6 0 2",
            Faults::IMPOSSIBLE_EN_PASSANT,
        ),
        (
            "k7/8/8/8/2Pp4/8/8/4K3 w - d5 0 2",
            Faults::IMPOSSIBLE_EN_PASSANT,
        ),
        (
            "k7/8/8/8/8/8/8/3K3R w KQ - 0 1",
            Faults::STALE_CASTLING_RIGHT,
        ),
        (
            "k7/8/8/8/8/8/8/3K2RR w GH - 0 1",
            Faults::STALE_CASTLING_RIGHT,
        ),
        ("k7/8/8/8/8/8/8/K7 w - -", Faults::MISSING_COUNTER),
        ("k7/8/8/8/8/8/8/K7 w - - 0 0", Faults::MOVE_NUMBER_ZERO),
    ] {
        let setup = setup(fen);
        assert_eq!(setup.faults(), Ok(faults), "{fen}");
        let expected = if faults == Faults::NONE {
            setup.build()
        } else {
            Err(PositionError::Faulty { faults })
        };
        assert_eq!(setup.build_strict(), expected, "{fen}");
    }
    let both = Faults::IMPOSSIBLE_CHECK | Faults::MISSING_COUNTER;
    assert_eq!(both.to_string(), "impossible check, missing counter");
    assert!(both.contains(Faults::MISSING_COUNTER) && !Faults::MISSING_COUNTER.contains(both));
    assert_eq!(both - Faults::MISSING_COUNTER, Faults::IMPOSSIBLE_CHECK);
}

#[test]
fn the_chess960_starts_have_their_standard_numbers() {
    for (number, rank) in [
        (0, "bbqnnrkr"),
        (1, "bqnbnrkr"),
        (518, "rnbqkbnr"),
        (959, "rkrnnqbb"),
    ] {
        assert!(
            Position::chess960(number)
                .unwrap()
                .to_string()
                .starts_with(rank),
            "{number}"
        );
    }
    let starts: HashSet<_> = (0..=960).filter_map(Position::chess960).collect();
    assert_eq!(starts.len(), 960);
    for start in starts {
        assert_eq!(Setup::from(start).faults(), Ok(Faults::NONE));
        assert_eq!(
            (start.pieces(Color::White, Kind::Bishop) & Bitboard::DARK).len(),
            1
        );
        assert!(
            CastlingSide::ALL
                .iter()
                .all(|&side| start.castling_rook(Color::Black, side).is_some())
        );
    }
}
