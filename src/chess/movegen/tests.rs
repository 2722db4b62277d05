//! Every CPU path against the move checker.
//!
//! The two share the attack tables, the squares of a castling and the test of en passant, so a
//! fault in those is left to the naive reference in `tests/`.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use fastrand::Rng;

use crate::{
    MoveList,
    chess::{Bitboard, CastlingRights, Color, Kind, Move, Piece, Position, Rank, Setup, Square},
    cpu::on_each_path,
};

/// Planes strewn at random, with castling and en passant made likely.
fn random_position(rng: &mut Rng) -> Option<Position> {
    let mut setup = Setup::empty();
    let anywhere = |rng: &mut Rng| Square::ALL[rng.usize(..64)];
    for _ in 0..rng.u32(..48) {
        let (square, kind) = (anywhere(rng), Kind::ALL[rng.usize(..7) % 5]);
        if kind != Kind::Pawn || (Square::A2..Square::A8).contains(&square) {
            setup.put(square, Piece::new(Color::ALL[rng.usize(..2)], kind));
        }
    }
    let (turn, mut rights) = (Color::ALL[rng.usize(..2)], CastlingRights::NONE);
    let passed = Square::new(anywhere(rng).file(), turn.relative_rank(Rank::Sixth));
    setup.remove(passed).remove(passed.shifted(turn.forward()));
    setup.put(
        passed.shifted(-turn.forward()),
        Piece::new(!turn, Kind::Pawn),
    );
    let chess960 = rng.bool();
    for color in Color::ALL {
        let standard = [Square::A1, Square::H1, Square::E1];
        let [a, b, king] = standard
            .map(|square| if chess960 { anywhere(rng) } else { square })
            .map(|square| Square::new(square.file(), color.back_rank()));
        for rook in [a, b] {
            setup.put(rook, Piece::new(color, Kind::Rook));
            rights = rights.with(color, rook.file());
        }
        setup.put(
            if rng.bool() { king } else { anywhere(rng) },
            Piece::new(color, Kind::King),
        );
    }
    setup
        .set_turn(turn)
        .set_en_passant(Some(passed))
        .set_castling_rights(rights);
    setup.set_chess960(chess960).build().ok()
}

fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut moves: Vec<_> = moves.into_iter().collect();
    moves.sort_by_key(|mv| (mv.from(), mv.to(), mv.promotion()));
    moves
}

fn accepted_moves(position: &Position) -> Vec<Move> {
    let men = position.by_color(position.turn()).into_iter();
    let plain = men.flat_map(|from| Square::ALL.map(|to| Move::new(from, to)));
    let all = plain.flat_map(|mv| {
        Kind::ALL
            .map(|kind| mv.with_promotion(kind))
            .into_iter()
            .chain([mv])
    });
    sorted(all.filter(|&mv| position.is_legal(mv)))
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

#[test]
fn every_path_generates_what_the_checker_accepts() {
    let mut rng = Rng::with_seed(960);
    let crowded = "kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -"
        .parse()
        .ok();
    for position in (0..20_000)
        .filter_map(|_| random_position(&mut rng))
        .chain(crowded)
    {
        let expected = accepted_moves(&position);
        let masks = [position.key(), position.key().rotate_left(29)].map(Bitboard);
        on_each_path(|| {
            assert_eq!(sorted(position.legal_moves()), expected, "{position}");
            assert_eq!(position.count_moves(), expected.len(), "{position}");
            // AVX-512's way of counting, which AVX2 can check too.
            #[cfg(all(target_arch = "x86_64", feature = "std"))]
            if let Some(cpu) = crate::cpu::Avx2::detect() {
                let counted = super::simd::count::count_by(true, cpu, cpu, &position);
                assert_eq!(counted, expected.len(), "{position}");
            }

            parts_are_the_filtered_list(&position, &expected, masks);

            let mut visited = Vec::new();
            let _ = position.for_each_child(|mv, child| {
                let mut played = position;
                played.play_unchecked(mv);
                assert_eq!(*child, played, "{mv} in {position}");
                assert_eq!(
                    Setup::from(played).build(),
                    Ok(played),
                    "{mv} in {position}"
                );
                visited.push(mv);
                ControlFlow::<()>::Continue(())
            });
            assert_eq!(sorted(visited), expected, "{position}");
        });
    }
}
