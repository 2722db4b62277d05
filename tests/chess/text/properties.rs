//! Round trips and agreement with the move generator, over random games.

use plansza::{
    Chess, ReadMoveError,
    chess::{IllegalMove, Kind, Move, MoveFormat, Position, Setup, Square},
};
use proptest::{collection::vec, prelude::*, sample::select};

use super::{START, common, position, writing::FORMATS};

/// Rich in castling, en passant, promotion and rival pieces.
const STARTS: [&str; 7] = [
    START,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "4k3/p1p1p1p1/8/1P1P1P1P/p1p1p1p1/8/1P1P1P1P/4K3 w - - 0 1",
    "k7/pp1q1q2/8/1b1q1b2/2B1Q1B1/8/2Q1Q1PP/1B5K w - - 0 1",
    "rr2k1rr/8/8/8/8/8/8/RR3KRR w GBha - 0 1",
];

fn start() -> impl Strategy<Value = Position> {
    let chess960 = || (0..960_u32).prop_map(|number| Position::chess960(number).unwrap());
    // Without the other men, castling is on the board at once.
    let kings_and_rooks = chess960().prop_map(|full| {
        let mut setup = Setup::from(full);
        for square in full.occupied() - full.by_kind(Kind::King) - full.by_kind(Kind::Rook) {
            setup.remove(square);
        }
        setup.build().unwrap()
    });
    prop_oneof![
        4 => select(&STARTS[..]).prop_map(position),
        1 => chess960(),
        2 => kings_and_rooks,
    ]
}

fn game(plies: usize) -> impl Strategy<Value = Vec<Position>> {
    (start(), vec(any::<u16>(), 0..plies))
        .prop_map(|(start, choices)| common::playout(&Chess::default(), start, &choices))
}

fn any_position() -> impl Strategy<Value = Position> {
    prop_oneof![game(4), game(40)].prop_map(|positions| *positions.last().unwrap())
}

fn every_move_value() -> impl Iterator<Item = Move> {
    let moves = Square::ALL
        .into_iter()
        .flat_map(|from| Square::ALL.map(|to| Move::new(from, to)));
    moves.flat_map(|mv| {
        Kind::ALL
            .map(|kind| mv.with_promotion(kind))
            .into_iter()
            .chain([mv])
    })
}

/// Whether what a refusal says about the board is so.
fn is_true(position: &Position, refusal: IllegalMove) -> bool {
    let us = position.turn();
    match refusal {
        IllegalMove::NoMan { from } => position.piece_at(from).is_none(),
        IllegalMove::NotYourMan { kind, from } => position.pieces(!us, kind).contains(from),
        IllegalMove::OwnMan { kind, to } => position.pieces(us, kind).contains(to),
        IllegalMove::NothingToCapture { to, .. } => position.piece_at(to).is_none(),
        IllegalMove::Blocked { blocker, .. } | IllegalMove::CastlingBlocked { blocker } => {
            position.piece_at(blocker).is_some()
        }
        IllegalMove::Pinned {
            from,
            attacker,
            attacker_kind,
            ..
        } => {
            position.pinned(us).contains(from)
                && position.attackers(from, !us).contains(attacker)
                && position.pieces(!us, attacker_kind).contains(attacker)
        }
        IllegalMove::StillInCheck { attacker, .. }
        | IllegalMove::CastlingOutOfCheck { attacker, .. } => {
            position.checkers().contains(attacker)
        }
        IllegalMove::CastlingThroughCheck {
            passed, attacker, ..
        } => position.attackers(passed, !us).contains(attacker),
        IllegalMove::CastlingRightLost { side, .. } => position.castling_move(side).is_none(),
        _ => true,
    }
}

proptest! {
    #![proptest_config(common::cases(128))]

    #[test]
    fn positions_round_trip(positions in game(80)) {
        for position in positions {
            let fen = position.to_string();
            prop_assert_eq!(fen.parse(), Ok(position));
            prop_assert_eq!(fen.parse(), Ok(Setup::from(position)));

            // These two dialects do not say whether the game is standard chess.
            let chess960 = Setup::from(position).set_chess960(true).build().unwrap();
            prop_assert_eq!(position.to_shredder_fen().parse(), Ok(chess960));
            prop_assert_eq!(Position::from_xfen(&position.to_xfen()), Ok(chess960));

            let (plies, number) = (position.halfmove_clock(), position.move_number());
            let operations = format!("hmvc {plies}; fmvn {number};");
            let line = format!("{} {operations}", position.to_epd());
            prop_assert_eq!(Position::from_epd(&line), Ok((position, &operations[..])));
        }
    }

    #[test]
    fn moves_round_trip(positions in game(40)) {
        for position in positions {
            for mv in position.legal_moves() {
                for format in FORMATS {
                    let text = position.format_move(mv, format);
                    prop_assert_eq!(position.read_move(&text), Ok(mv), "{} in {}", text, position);
                }
                prop_assert_eq!(mv.to_string().parse(), Ok(mv));

                // English SAN has a short cut of its own, which must write what the others do.
                let polish = position.format_move(mv, MoveFormat::PolishSan);
                let letters = [("S", "N"), ("G", "B"), ("W", "R"), ("H", "Q")];
                let english = letters.iter().fold(polish, |text, (a, b)| text.replace(a, b));
                prop_assert_eq!(position.san(mv), english, "{}", position);
            }
        }
    }

    #[test]
    fn check_accepts_just_the_legal_moves_and_tells_the_truth(position in any_position()) {
        let legal = position.legal_moves();
        for mv in every_move_value() {
            let verdict = position.check(mv);
            assert_eq!(verdict.is_ok(), position.is_legal(mv), "{mv} in {position}");
            match verdict {
                Ok(()) => assert!(legal.contains(&mv), "{mv} in {position}"),
                Err(refusal) => assert!(is_true(&position, refusal), "{refusal:?} in {position}"),
            }
        }
        prop_assert!(legal.iter().all(|&mv| position.check(mv).is_ok()));
    }

    #[test]
    fn san_finds_just_the_legal_moves_that_fit(
        position in any_position(),
        origin in "[a-h1-8]",
        promotion in select(&Kind::PROMOTIONS[..]),
    ) {
        let legal = position.legal_moves();
        let shapes = ["", &origin].into_iter().flat_map(|origin| [(origin, ""), (origin, "x")]);
        for ((origin, capture), to) in shapes.flat_map(|shape| Square::ALL.map(|to| (shape, to))) {
            let kinds = Kind::ALL.map(|kind| (kind, None));
            for (kind, promotion) in kinds.into_iter().chain([(Kind::Pawn, Some(promotion))]) {
                let is_pawn = kind == Kind::Pawn;
                let fits = |mv: &Move| {
                    let is_capture = position.is_capture(*mv);
                    (mv.to(), mv.promotion()) == (to, promotion)
                        && position.by_kind(kind).contains(mv.from())
                        && position.castling_side(*mv).is_none()
                        && mv.from().to_string().contains(origin)
                        && (capture.is_empty() || is_capture)
                        // A pawn names its file when it captures, and only then.
                        && (!is_pawn || (is_capture != origin.is_empty() && origin >= "a")
                            || (origin, capture, is_capture) == ("", "", false))
                };
                let mut expected: Vec<_> = legal.iter().copied().filter(fits).collect();
                expected.sort_by_key(|mv| mv.from());

                let letter = if is_pawn { String::new() } else { kind.to_char().into() };
                let suffix = promotion.map_or(String::new(), |kind| format!("={}", kind.to_char()));
                let text = format!("{letter}{origin}{capture}{to}{suffix}");
                let found = match position.read_move(&text) {
                    Ok(mv) => vec![mv],
                    Err(ReadMoveError::Ambiguous(moves)) => moves,
                    Err(_) => Vec::new(),
                };
                assert_eq!(found, expected, "{text} in {position}");
            }
        }
    }
}

proptest! {
    #![proptest_config(common::cases(4000))]

    #[test]
    fn any_text_gives_a_legal_move_or_an_error(
        fen in select(&STARTS[..]),
        text in "[a-hA-HKNRQSWPO0-9x:=+#.( ♘ż–-]{0,3}([a-h][1-8])?[qQhpXe.)♕+]{0,2}",
    ) {
        let position = position(fen);
        if let Ok(mv) = position.read_move(&text) {
            prop_assert!(position.legal_moves().contains(&mv));
        }
    }

    #[test]
    fn a_damaged_fen_gives_a_sound_position_or_an_error(
        fen in select(&STARTS[..]),
        place: prop::sample::Index,
        removed in 0..3_usize,
        inserted in "[kKqQpPrRaH0-9/ ;\"ż–\u{a0}-]{0,2}",
    ) {
        let mut text = fen.to_string();
        let place = place.index(fen.len());
        text.replace_range(place..fen.len().min(place + removed), &inserted);
        let readings = [
            text.parse(),
            Position::from_xfen(&text),
            Position::from_epd(&text).map(|(position, _)| position),
        ];
        for position in readings.into_iter().flatten() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}

proptest! {
    #![proptest_config(common::cases(128))]

    #[test]
    fn serde_round_trips(position in any_position()) {
        let value = (position, position.legal_moves().to_vec(), position.king(position.turn()));
        let json = serde_json::to_string(&value).unwrap();
        prop_assert_eq!(&value, &serde_json::from_str(&json).unwrap());
        let bytes = postcard::to_allocvec(&value).unwrap();
        prop_assert_eq!(&value, &postcard::from_bytes(&bytes).unwrap());
    }
}
