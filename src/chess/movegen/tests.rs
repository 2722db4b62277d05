//! Every CPU path against the naive reference.

#[path = "../../../tests/chess/reference/naive.rs"]
mod reference;
#[path = "../../../tests/chess/reference/strewn.rs"]
mod strewn;

use alloc::{string::ToString, vec::Vec};
use core::ops::ControlFlow;

use fastrand::Rng;
use reference::Reference;

use crate::{
    MoveList,
    chess::{Bitboard, CastlingRights, Color, Kind, Move, Piece, Position, Rank, Setup, Square},
    cpu::on_each_path,
};

/// What chance would not make.
const RARITIES: [&str; 7] = [
    // More moves than a list holds inline, and the most that a game can reach.
    "kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -",
    "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -",
    // Sixteen single steps, which is more than a batch holds.
    "7k/8/8/8/PPPPPPPP/8/PPPPPPPP/K7 w - -",
    // Each checker is guarded by the other, through the king.
    "7k/8/8/8/2rKr3/8/8/8 w - -",
    // Stalemate, mate, and a check that only en passant answers.
    "7k/5Q2/8/8/8/8/8/K7 b - -",
    "R5k1/5ppp/8/8/8/8/8/K7 b - -",
    "8/8/2Q5/k7/1Pp5/K7/8/8 b - b3",
];

/// Strewn positions of both colours, and then rook and pawn endings, which have their own kernel.
fn positions(attempts: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(960);
    let mut positions = RARITIES.map(|fen| fen.parse().unwrap()).to_vec();
    for attempt in 0..attempts {
        let mut setup = strewn::strewn(&mut rng);
        for square in Square::ALL {
            let kind = setup.piece_at(square).map(|piece| piece.kind);
            if attempt > attempts * 3 / 4
                && matches!(kind, Some(Kind::Knight | Kind::Bishop | Kind::Queen))
            {
                setup.remove(square);
            }
        }
        positions.extend(setup.build());
    }
    positions
}

fn reference(position: &Position) -> Reference {
    Reference::from_fen(&position.to_string())
}

fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut moves: Vec<_> = moves.into_iter().collect();
    moves.sort_by_key(|mv| (mv.from(), mv.to(), mv.promotion()));
    moves
}

fn parts_are_the_filtered_list(position: &Position, all: &[Move], [from, to]: [Bitboard; 2]) {
    let assert_part = |generate: &dyn Fn(&mut MoveList<Move>), keep: &dyn Fn(Move) -> bool| {
        let mut moves = position.legal_moves();
        generate(&mut moves);
        let expected = all.iter().copied().filter(|&mv| keep(mv));
        assert_eq!(sorted(moves), sorted(expected), "{position}");
    };
    let takes = |mv| position.is_capture(mv);
    assert_part(&|moves| position.generate_captures(moves), &takes);
    assert_part(&|moves| position.generate_quiets(moves), &|mv| !takes(mv));
    assert_part(&|moves| position.generate_noisy(moves), &|mv| {
        takes(mv) || mv.promotion().is_some()
    });
    assert_part(&|moves| position.generate_masked(from, to, moves), &|mv| {
        from.contains(mv.from()) && to.contains(mv.to())
    });
    for from in [position.king(position.turn()), from.lowest(), Square::E5] {
        let targets = all.iter().filter(|mv| mv.from() == from).map(|mv| mv.to());
        assert_eq!(position.destinations(from), targets.collect(), "{position}");
    }
}

fn children_are_the_moves_played(position: &Position, all: &[Move]) {
    let mut visited = Vec::new();
    let _ = position.for_each_child(|mv, child| {
        let mut played = *position;
        played.play_unchecked(mv);
        assert_eq!(*child, played, "{mv} in {position}");
        visited.push(mv);
        ControlFlow::<()>::Continue(())
    });
    assert_eq!(sorted(visited), all, "{position}");
}

#[test]
fn every_path_generates_the_moves_of_the_reference() {
    for position in positions(20_000) {
        let moves = reference(&position).moves();
        let expected = sorted(moves.iter().map(|uci| uci.parse().unwrap()));
        let masks = [position.key(), position.key().rotate_left(29)].map(Bitboard);
        on_each_path(|| {
            assert_eq!(sorted(position.legal_moves()), expected, "{position}");
            assert_eq!(position.count_moves(), expected.len(), "{position}");
            assert_eq!(position.has_moves(), !expected.is_empty(), "{position}");
            parts_are_the_filtered_list(&position, &expected, masks);
            children_are_the_moves_played(&position, &expected);
        });
        // AVX-512's way of counting, which AVX2 can check too.
        #[cfg(all(target_arch = "x86_64", feature = "std"))]
        if let Some(cpu) = crate::cpu::Avx2::detect() {
            let counted = super::simd::count_wide(position.turn(), cpu, cpu, &position)
                + super::generator::count_unusual_moves(&position);
            assert_eq!(counted, expected.len(), "{position}");
        }
    }
}

#[test]
fn moves_do_what_they_do_in_the_reference() {
    for position in positions(8_000) {
        for successor in reference(&position).successors() {
            let (mv, mut child) = (successor.uci.parse().unwrap(), position);
            child.play_unchecked(mv);
            // Reading a FEN works out the key and the rights afresh.
            let (fen, is_check) = (successor.position.fen(), successor.position.is_check());
            assert_eq!(fen.parse(), Ok(child), "{mv} in {position}");
            assert_eq!(position.gives_check(mv), is_check, "{mv} in {position}");
        }
    }
}

#[test]
fn every_path_counts_in_bulk_as_the_reference_does() {
    let positions = positions(20_000);
    let references = positions.iter().map(reference);
    let expected: Vec<_> = references
        .map(|it| (it.moves().len(), it.is_check()))
        .collect();
    on_each_path(|| {
        // Slices that end inside a vector, at the end of a batch, and just after it.
        for len in [0, 1, 7, 9, 127, 128, 129, positions.len()] {
            let counts: Vec<_> = Position::count_moves_in_bulk(&positions[..len]).collect();
            assert_eq!(counts.len(), len);
            for (index, count) in counts.iter().enumerate() {
                let ((moves, is_check), position) = (expected[index], positions[index]);
                assert_eq!(count.moves(), moves, "{position}");
                assert_eq!(count.is_check(), is_check, "{position}");
                assert_eq!(count.is_checkmate(), moves == 0 && is_check, "{position}");
                assert_eq!(count.is_stalemate(), moves == 0 && !is_check, "{position}");
            }
        }
    });
}

#[test]
fn every_path_counts_the_replies_of_the_reference() {
    for position in positions(1_500) {
        let successors = reference(&position).successors();
        let replies = successors.iter().map(|it| it.position.moves().len() as u64);
        let replies: u64 = replies.sum();
        on_each_path(|| assert_eq!(position.perft(2), replies, "{position}"));
    }
}
