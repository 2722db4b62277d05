//! Published node counts, from the Chess Programming Wiki and the TalkChess forum.

use plansza::{Chess, chess::Position, divide, perft};

#[track_caller]
fn assert_counts(fen: &str, counts: &[u64]) {
    let position: Position = fen.parse().unwrap();
    for (depth, &nodes) in (1..).zip(counts) {
        assert_eq!(
            perft(&Chess::default(), &position, depth),
            nodes,
            "{fen} at depth {depth}"
        );
    }
}

#[test]
fn the_six_standard_positions() {
    assert_counts(
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        &[20, 400, 8_902, 197_281, 4_865_609],
    );
    assert_counts(
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        &[48, 2_039, 97_862, 4_085_603],
    );
    assert_counts(
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
        &[14, 191, 2_812, 43_238, 674_624, 11_030_083],
    );
    assert_counts(
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
        &[6, 264, 9_467, 422_333, 15_833_292],
    );
    assert_counts(
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
        &[44, 1_486, 62_379, 2_103_487],
    );
    assert_counts(
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
        &[46, 2_079, 89_890, 3_894_594],
    );
}

/// Martin Sedlak's positions.
#[test]
fn the_classic_traps() {
    for (trap, fen, depth, nodes) in [
        (
            "en passant pinned on a rank",
            "3k4/3p4/8/K1P4r/8/8/8/8 b - -",
            6,
            1_134_888,
        ),
        (
            "en passant pinned on a diagonal",
            "8/8/4k3/8/2p5/8/B2P2K1/8 w - -",
            6,
            1_015_133,
        ),
        (
            "en passant gives check",
            "8/8/1k6/2b5/2pP4/8/5K2/8 b - d3",
            6,
            1_440_467,
        ),
        (
            "short castling gives check",
            "5k2/8/8/8/8/8/8/4K2R w K -",
            6,
            661_072,
        ),
        (
            "long castling gives check",
            "3k4/8/8/8/8/8/8/R3K3 w Q -",
            6,
            803_711,
        ),
        (
            "castling rights are lost",
            "r3k2r/1b4bq/8/8/8/8/7B/R3K2R w KQkq -",
            4,
            1_274_206,
        ),
        (
            "castling is prevented",
            "r3k2r/8/3Q4/8/8/5q2/8/R3K2R b KQkq -",
            4,
            1_720_476,
        ),
        (
            "promotion out of check",
            "2K2r2/4P3/8/8/8/8/8/3k4 w - -",
            6,
            3_821_001,
        ),
        (
            "discovered check",
            "8/8/1P2K3/8/2n5/1q6/8/5k2 b - -",
            5,
            1_004_658,
        ),
        (
            "promotion gives check",
            "4k3/1P6/8/8/8/8/K7/8 w - -",
            6,
            217_342,
        ),
        (
            "underpromotion gives check",
            "8/P1k5/K7/8/8/8/8/8 w - -",
            6,
            92_683,
        ),
        ("self-stalemate", "K1k5/8/P7/8/8/8/8/8 w - -", 6, 2_217),
        (
            "stalemate and mate",
            "8/k1P5/8/1K6/8/8/8/8 w - -",
            7,
            567_584,
        ),
        ("double check", "8/8/2k5/5q2/5n2/8/5K2/8 b - -", 4, 23_527),
    ] {
        assert_eq!(
            perft(&Chess::default(), &fen.parse().unwrap(), depth),
            nodes,
            "{trap}"
        );
    }
}

#[test]
fn chess960() {
    assert_counts(
        "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
        &[21, 528, 12_189, 326_672],
    );
    assert_counts(
        "b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9",
        &[20, 479, 10_471, 273_318],
    );
    assert_counts(
        "r1k1r2q/p1ppp1pp/8/8/8/8/P1PPP1PP/R1K1R2Q w EAea -",
        &[23, 522, 12_333, 285_754],
    );
    // The rook on b1 shields the king's target from the queen.
    assert_counts(
        "4r3/3k4/8/8/8/8/6PP/qR1K1R2 w FB -",
        &[19, 628, 12_858, 405_636],
    );
}

#[test]
fn positions_that_no_game_reaches() {
    assert_counts("3R4/8/q4k2/2B5/1NK5/3b4/8/8 w - -", &[4, 125, 2_854]);
    assert_counts("1rrrrrk1/1PPPPPPP/8/8/8/8/8/6K1 b - -", &[3, 131, 1_919]);
    assert_counts(
        "kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -",
        &[270, 0],
    );
}

#[test]
fn the_greatest_depth_fits_the_stack() {
    // Each side has one move, for ever.
    let prison = "2b5/kpPp4/1p1P4/1P6/6p1/4p1P1/4PpPK/5B2 w - -"
        .parse()
        .unwrap();
    assert_eq!(perft(&Chess::default(), &prison, u8::MAX), 1);
}

#[test]
fn divide_splits_the_count_by_first_move() {
    let (chess, start) = (Chess::default(), Position::start());
    let counts = divide(&chess, &start, 3);
    assert_eq!(counts.iter().map(|(_, nodes)| nodes).sum::<u64>(), 8_902);
    assert!(
        counts
            .iter()
            .any(|&(mv, nodes)| mv.to_string() == "e2e4" && nodes == 600)
    );
    assert_eq!(perft(&chess, &start, 0), 1);
    assert_eq!(divide(&chess, &start, 0), []);
}
