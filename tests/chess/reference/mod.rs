//! Chess movement against a naive reference that shares no code with the crate.

use crate::common;
mod naive;
use naive as reference;
mod strewn;

use std::ops::ControlFlow;

use fastrand::Rng;
use plansza::{
    Chess, Game, MoveList,
    chess::{CastlingRights, Color, Kind, Move, Piece, Position, Rank, Setup, Square},
};
use reference::{Reference, Successor};
use strewn::strewn;

/// Positions where generators go wrong, each with a published count of its move sequences.
const ODD_POSITIONS: [(&str, u8, u64); 10] = [
    (
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        3,
        97_862,
    ),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4, 43_238),
    (
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
        3,
        9_467,
    ),
    (
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
        3,
        62_379,
    ),
    (
        "b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9",
        3,
        10_471,
    ),
    (
        "r1k1r2q/p1ppp1pp/8/8/8/8/P1PPP1PP/R1K1R2Q w EAea - 0 1",
        3,
        12_333,
    ),
    ("4r3/3k4/8/8/8/8/6PP/qR1K1R2 w FB - 0 1", 3, 12_858),
    ("3R4/8/q4k2/2B5/1NK5/3b4/8/8 w - - 0 1", 3, 2_854),
    ("1rrrrrk1/1PPPPPPP/8/8/8/8/8/6K1 b - - 0 1", 3, 1_919),
    (
        "kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1",
        1,
        270,
    ),
];

fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    let mut texts: Vec<_> = moves.into_iter().map(|mv| mv.to_string()).collect();
    texts.sort();
    texts
}

/// Every move from every square, and every promotion from a man's.
fn candidates(position: &Position) -> impl Iterator<Item = Move> {
    let from = |from| Square::ALL.map(|to| Move::new(from, to));
    let promotions = position
        .by_color(position.turn())
        .into_iter()
        .flat_map(from);
    let promotions = promotions.flat_map(|mv| Kind::ALL.map(|kind| mv.with_promotion(kind)));
    Square::ALL.into_iter().flat_map(from).chain(promotions)
}

/// Holds all that the crate says of a position against the reference, and returns the children.
fn assert_agreement(position: &Position, reference: &Reference) -> Vec<(Position, Successor)> {
    let successors = reference.successors();
    let moves = |wanted: fn(&Successor) -> bool| -> Vec<_> {
        successors
            .iter()
            .filter(|next| wanted(next))
            .map(|next| next.uci.clone())
            .collect()
    };
    let expected = moves(|_| true);
    assert_eq!(position.to_string(), reference.fen());
    assert_eq!(position.is_check(), reference.is_check(), "{position}");
    assert_eq!(position.count_moves(), expected.len(), "{position}");

    let mut list = MoveList::new();
    position.generate(&mut list);
    assert_eq!(sorted(list.iter().copied()), expected, "{position}");
    position.generate_captures(&mut list);
    assert_eq!(
        sorted(list.iter().copied()),
        moves(|next| next.is_capture),
        "{position}"
    );
    position.generate_quiets(&mut list);
    assert_eq!(
        sorted(list.iter().copied()),
        moves(|next| !next.is_capture),
        "{position}"
    );

    let accepted = candidates(position).filter(|&mv| {
        let is_legal = position.is_legal(mv);
        assert_eq!(position.check(mv).is_ok(), is_legal, "{mv} in {position}");
        is_legal
    });
    assert_eq!(sorted(accepted), expected, "{position}");

    let mut children = Vec::new();
    let _ = Chess::default().for_each_child(position, |mv, &child| {
        children.push((mv, child));
        ControlFlow::<()>::Continue(())
    });
    children.sort_by_cached_key(|(mv, _)| mv.to_string());
    assert_eq!(
        sorted(children.iter().map(|&(mv, _)| mv)),
        expected,
        "{position}"
    );

    for (&(mv, child), next) in children.iter().zip(&successors) {
        let mut played = *position;
        played.play(mv).unwrap();
        assert_eq!(played, child, "{mv} in {position}");
        assert_eq!(
            (
                played.to_string(),
                position.gives_check(mv),
                position.is_capture(mv),
                position.is_en_passant(mv)
            ),
            (
                next.position.fen(),
                next.position.is_check(),
                next.is_capture,
                next.is_en_passant
            ),
            "{mv} in {position}"
        );
    }
    children
        .into_iter()
        .map(|(_, child)| child)
        .zip(successors)
        .collect()
}

/// Plays at random. The reference keeps its own position, so that a lost right would show.
fn assert_agreement_in_game(fen: &str, plies: u32, rng: &mut Rng) {
    let (mut position, mut reference) = (fen.parse().unwrap(), Reference::from_fen(fen));
    for _ in 0..plies {
        let Some((child, next)) = rng.choice(assert_agreement(&position, &reference)) else {
            return;
        };
        (position, reference) = (child, next.position);
    }
}

#[test]
fn the_reference_gives_published_counts() {
    fn count(position: &Reference, depth: u8) -> u64 {
        let below = |next: &Successor| count(&next.position, depth - 1);
        if depth == 0 {
            1
        } else {
            position.successors().iter().map(below).sum()
        }
    }
    for (fen, depth, nodes) in ODD_POSITIONS {
        assert_eq!(count(&Reference::from_fen(fen), depth), nodes, "{fen}");
    }
}

#[test]
fn odd_positions_and_their_children() {
    for (fen, ..) in ODD_POSITIONS {
        for (child, next) in assert_agreement(&fen.parse().unwrap(), &Reference::from_fen(fen)) {
            assert_agreement(&child, &next.position);
        }
    }
}

#[test]
fn random_games() {
    let mut rng = Rng::with_seed(960);
    for _ in 0..6 * common::scale() {
        let chess960 = Position::chess960(rng.u32(..960)).unwrap();
        for start in [Position::start(), chess960] {
            assert_agreement_in_game(&start.to_string(), 250, &mut rng);
        }
    }
}

#[test]
fn strewn_men() {
    let mut rng = Rng::with_seed(960);
    let mut playable = 0;
    for _ in 0..8_000 * common::scale() {
        let setup = strewn(&mut rng);
        let Ok(position) = setup.build() else {
            continue;
        };
        // The reference is told of the double step even where the crate sees no capture.
        let fen = position.to_string();
        let mut fields: Vec<_> = fen.split(' ').collect();
        let passed = setup.en_passant().unwrap();
        let square = |rank| Square::new(passed.file(), position.turn().relative_rank(rank));
        let stepped = position
            .pieces(!position.turn(), Kind::Pawn)
            .contains(square(Rank::Fifth))
            && [Rank::Sixth, Rank::Seventh]
                .iter()
                .all(|&rank| position.piece_at(square(rank)).is_none());
        let name = passed.to_string();
        if stepped {
            fields[3] = &name;
        }
        assert_agreement_in_game(&fields.join(" "), 1, &mut rng);
        playable += 1;
    }
    assert!(playable > 2_000, "only {playable} positions were playable");
}
