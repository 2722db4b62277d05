//! Squares, men, bitboards, moves and attack look-ups.

use plansza::{
    Player,
    chess::{
        Bitboard, CastlingRights, Color, File, Kind, Move, Piece, Position, Rank, Setup,
        Square::{self, *},
        attacks,
    },
};

pub fn set<const N: usize>(squares: [Square; N]) -> Bitboard {
    squares.into_iter().collect()
}

#[test]
fn squares_convert_both_ways() {
    for (index, square) in Square::ALL.into_iter().enumerate() {
        assert_eq!(
            (square.index(), Square::from_index(index)),
            (index, Some(square))
        );
        assert_eq!(Square::new(square.file(), square.rank()), square);
        assert_eq!(square.to_string(), format!("{square:?}").to_lowercase());
        assert_eq!(
            square.to_string(),
            format!("{}{}", square.file(), square.rank())
        );
        assert_eq!(
            File::from_char(square.file().to_char()),
            Some(square.file())
        );
        assert_eq!(
            Rank::from_char(square.rank().to_char()),
            Some(square.rank())
        );
    }
    assert_eq!(Square::from_index(64), None);
    assert_eq!(
        [
            File::from_char('i'),
            File::from_char('`'),
            File::from_char('š')
        ],
        [None; 3]
    );
    assert_eq!([Rank::from_char('0'), Rank::from_char('9')], [None; 2]);
    assert_eq!(
        [
            H4.offset(1, 0),
            A1.offset(0, -1),
            E4.offset(i8::MIN, i8::MAX)
        ],
        [None; 3]
    );
    assert_eq!(
        (B2.flip_rank(), B2.distance(G4), G4.distance(H8)),
        (B7, 5, 4)
    );
}

#[test]
fn men_convert_both_ways() {
    for letter in "PNBRQKpnbrqk".chars() {
        assert_eq!(Piece::from_char(letter).map(Piece::to_char), Some(letter));
    }
    assert_eq!(Piece::from_char('x'), None);
    assert_eq!(
        Color::ALL.map(|color| color.to_string()),
        ["white", "black"]
    );
    assert_eq!(Color::ALL.map(Player::from), Player::ALL);
    assert_eq!(Player::ALL.map(Color::from), Color::ALL);
    assert_eq!(Color::Black.relative_rank(Rank::Second), Rank::Seventh);
}

#[test]
fn bitboards_are_sets() {
    let (a, b) = (set([A1, E4]), set([E4, H8]));
    assert_eq!(
        [a & b, a | b, a ^ b, a - b],
        [set([E4]), set([A1, E4, H8]), set([A1, H8]), set([A1])]
    );
    assert_eq!((a.first(), a.last(), (!a).len()), (Some(A1), Some(E4), 62));
    assert_eq!(
        (Bitboard::EMPTY.first(), Bitboard::EMPTY.last()),
        (None, None)
    );
    assert_eq!((a | b).into_iter().rev().collect::<Vec<_>>(), [H8, E4, A1]);
    assert_eq!((a.into_iter().len(), a.flip_ranks()), (2, set([A8, E5])));
    assert_eq!(
        (Bitboard::from_bits(5), set([B1]).bits()),
        (set([A1, C1]), 2)
    );
    assert_eq!((a | H8 | E4) - A1 - B2, b);
    assert!(Bitboard::DARK.contains(A1) && Bitboard::LIGHT.contains(H1));
}

#[test]
fn a_move_keeps_its_parts_in_two_bytes() {
    assert_eq!(size_of::<Move>(), 2);
    assert!(size_of::<Position>() <= 128);
    for kind in Kind::ALL {
        let mv = Move::new(H7, G8)
            .with_promotion(Kind::Queen)
            .with_promotion(kind);
        assert_eq!((mv.from(), mv.to(), mv.promotion()), (H7, G8, Some(kind)));
    }
    assert_eq!(format!("{:>5}", Move::new(A1, H8)), " a1h8");
}

#[test]
fn castling_rights_are_kept_by_rook() {
    let rights = CastlingRights::STANDARD
        .without(Color::White, File::A)
        .with(Color::Black, File::C);
    assert_eq!(rights.rooks(), set([H1, A8, C8, H8]));
    assert_eq!(rights.with(Color::White, File::H), rights);
    assert!(CastlingRights::NONE.is_empty() && !rights.is_empty());
}

#[test]
fn attack_tables_follow_the_geometry() {
    for from in Square::ALL {
        for to in Square::ALL {
            let files = to.file() as i8 - from.file() as i8;
            let ranks = to.rank() as i8 - from.rank() as i8;
            let diagonal = from != to && files.abs() == ranks.abs();
            let straight = from != to && files * ranks == 0;
            for (piece, expected) in [
                ('P', files.abs() == 1 && ranks == 1),
                ('p', files.abs() == 1 && ranks == -1),
                ('N', (files * ranks).abs() == 2),
                ('B', diagonal),
                ('R', straight),
                ('Q', diagonal || straight),
                ('K', files.abs().max(ranks.abs()) == 1),
            ] {
                let attacked =
                    attacks::piece(Piece::from_char(piece).unwrap(), from, Bitboard::EMPTY);
                assert_eq!(
                    attacked.contains(to),
                    expected,
                    "{piece} from {from} to {to}"
                );
            }
            let along = |steps: std::ops::Range<i8>| -> Bitboard {
                let steps = steps.filter(|_| diagonal || straight);
                steps
                    .filter_map(|n| from.offset(n * files.signum(), n * ranks.signum()))
                    .collect()
            };
            assert_eq!(
                attacks::between(from, to),
                along(1..from.distance(to) as i8)
            );
            assert_eq!(attacks::line(from, to), along(-7..8));
        }
    }
}

#[test]
fn debug_output_names_the_squares() {
    let rights = CastlingRights::NONE.with(Color::White, File::H);
    assert!(format!("{rights:?}").to_lowercase().contains("h1"));

    let position: Position = "k7/8/8/8/8/8/8/3K4 w - -".parse().unwrap();
    let setup = format!("{:?}", Setup::from(position)).to_lowercase();
    assert!(setup.contains("a8") && setup.contains("d1"), "{setup}");
}

#[test]
fn a_kind_comes_back_from_its_index() {
    for kind in Kind::ALL {
        assert_eq!(Kind::from_index(kind.index()), Some(kind));
    }
    assert_eq!(Kind::from_index(6), None);
}

#[test]
fn a_bitboard_is_also_a_number() {
    let corners = set([A1, B2, D2, H8]);
    assert_eq!(u64::from(corners), 0x8000_0000_0000_0a01);
    assert_eq!(Bitboard::from(0x8000_0000_0000_0a01_u64), corners);
    assert_eq!(Bitboard::from(i64::MIN + 0xa01), corners);
    let low = corners - H8;
    assert_eq!(
        format!("{low:x} {low:#06X} {low:b}"),
        "a01 0x0A01 101000000001"
    );
}

#[test]
fn a_bitboard_moves_as_its_squares_do() {
    let offsets = || (-9..=9).chain([i8::MIN, i8::MAX]);
    for squares in [Bitboard::FULL, Bitboard::DARK, set([A1, C7, H4, H8])] {
        for (files, ranks) in offsets().flat_map(|files| offsets().map(move |ranks| (files, ranks)))
        {
            let moved = squares.iter().filter_map(|one| one.offset(files, ranks));
            assert_eq!(squares.offset(files, ranks), moved.collect());
        }
    }
    assert_eq!([A1, C7].map(Square::flip_file), [H1, F7]);
}

#[test]
fn moves_sort_by_origin_target_and_promotion() {
    let moves = (0..=u16::MAX).filter_map(Move::from_bits);
    let mut moves: Vec<_> = moves.collect();
    moves.sort();
    assert!(moves.is_sorted_by_key(|mv| (mv.from(), mv.to(), mv.promotion())));
}

/// Users store these numbers, so they never change.
#[test]
fn the_bits_of_a_move_are_stable() {
    for (text, bits) in [
        ("a1b1", 0x0001),
        ("b1a1", 0x0040),
        ("e2e4", 0x031c),
        ("e1g1", 0x0106),
        ("h8a1", 0x0fc0),
        ("a7a8n", 0x2c38),
        ("a7a8b", 0x3c38),
        ("a7b8r", 0x4c39),
        ("h2h1q", 0x53c7),
    ] {
        let mv: Move = text.parse().unwrap();
        assert_eq!((mv.bits(), Move::from_bits(bits)), (bits, Some(mv)));
    }
    let moves = (0..=u16::MAX).filter_map(Move::from_bits);
    // Each pair of squares, bare or with one of six kinds, but for 0.
    assert_eq!(moves.clone().count(), 64 * 64 * 7 - 1);
    for mv in moves {
        let bare = Move::new(mv.from(), mv.to());
        let rebuilt = mv
            .promotion()
            .map_or(bare, |kind| bare.with_promotion(kind));
        assert_eq!(rebuilt, mv);
    }
    assert_eq!(Move::from_bits(0), None);
}
