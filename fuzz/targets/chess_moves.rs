//! Chess movement: every CPU path against the checker, the naive reference, a fresh key and shakmaty.
//!
//! The input is a line of FEN, then choices that play moves and change the board by hand.

#![no_main]

#[path = "../../tests/chess/reference/naive.rs"]
mod reference;

use libfuzzer_sys::fuzz_target;
use plansza::{
    Chess, MoveList,
    chess::{Bitboard, Kind, Move, Position, Setup, Square},
};
use plansza_fuzz::{Choices, chess, laws};
use reference::Reference;
use shakmaty::{EnPassantMode, Position as _, fen::Fen, san::SanPlus, zobrist::Zobrist64};

fuzz_target!(|data: &[u8]| {
    let choices = &mut Choices::new(data);
    let mut position = chess::start(choices);
    let probes = [(); 2].map(|()| chess::any_move(choices));
    // Only the last position is examined closely, which is quick and keeps the inputs short.
    let mut line = Vec::new();
    while !choices.is_empty() {
        line.push(position);
        position = next(&position, choices).unwrap_or(position);
    }

    let game = Chess::default();
    let legal = laws::agreed_moves(&game, &position, chess::rank);
    laws::perft_counts_replies(&game, &position, &legal);
    laws::position_reads_back(&game, &position);
    for mv in probes {
        laws::check_agrees(&game, &position, &legal, mv);
    }
    checker_finds_the_same_moves(&position, &legal);
    reference_finds_the_same_moves(&position, &legal);
    parts_are_the_filtered_list(&position, &legal, probes);
    line.push(position);
    for &mv in &legal {
        let mut child = position;
        child.play_unchecked(mv);
        // Building computes the key, the rights and the en passant square afresh.
        assert_eq!(Setup::from(child).build(), Ok(child), "{mv} in {position}");
        assert_eq!(
            position.gives_check(mv),
            child.is_check(),
            "{mv} in {position}"
        );
        line.push(child);
    }
    bulk_counts_are_the_single_ones(&line);
    if let Some(peer) = chess::peer(&position) {
        shakmaty_agrees(&position, &legal, &peer);
    }
});

fn next(position: &Position, choices: &mut Choices) -> Option<Position> {
    match choices.byte() {
        0..96 => chess::edited(position, choices),
        96 => position.after_null_move(),
        choice => {
            let mut moves = position.legal_moves();
            moves.sort_unstable_by_key(|&mv| chess::rank(mv));
            let mut child = *position;
            child.play_unchecked(moves[usize::from(choice).checked_rem(moves.len())?]);
            Some(child)
        }
    }
}

fn checker_finds_the_same_moves(position: &Position, legal: &[Move]) {
    let mut accepted = Vec::new();
    for from in position.by_color(position.turn()) {
        let is_pawn = position.by_kind(Kind::Pawn).contains(from);
        for to in Square::ALL {
            let mv = Move::new(from, to);
            accepted.extend(position.is_legal(mv).then_some(mv));
            if is_pawn && from.distance(to) == 1 {
                let promotions = Kind::ALL.map(|kind| mv.with_promotion(kind));
                accepted.extend(promotions.iter().filter(|&&mv| position.is_legal(mv)));
            }
        }
    }
    assert_eq!(accepted, legal, "{position}");
}

fn reference_finds_the_same_moves(position: &Position, legal: &[Move]) {
    let mut ours: Vec<_> = legal.iter().map(Move::to_string).collect();
    ours.sort();
    assert_eq!(
        ours,
        Reference::from_fen(&position.to_string()).moves(),
        "{position}"
    );
}

fn parts_are_the_filtered_list(position: &Position, legal: &[Move], probes: [Move; 2]) {
    let [from, to] = probes.map(|mv| Bitboard::from(mv.from().file()) | mv.to().rank());
    let assert_part = |generate: &dyn Fn(&mut MoveList<Move>), keep: &dyn Fn(Move) -> bool| {
        let listed = laws::on_every_path(|| {
            let mut moves = MoveList::new();
            generate(&mut moves);
            moves.sort_unstable_by_key(|&mv| chess::rank(mv));
            moves.to_vec()
        });
        let expected: Vec<_> = legal.iter().copied().filter(|&mv| keep(mv)).collect();
        assert_eq!(listed, expected, "{position}");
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
}

fn bulk_counts_are_the_single_ones(positions: &[Position]) {
    let counts: Vec<_> = laws::on_every_path(|| Position::count_moves_in_bulk(positions).collect());
    assert_eq!(counts.len(), positions.len());
    for (count, position) in counts.iter().zip(positions) {
        let expected = (position.legal_moves().len(), position.is_check());
        assert_eq!((count.moves(), count.is_check()), expected, "{position}");
    }
}

fn shakmaty_agrees(position: &Position, legal: &[Move], peer: &shakmaty::Chess) {
    let fen = Fen::from_position(peer, EnPassantMode::Legal);
    assert_eq!(position.to_xfen(), fen.to_string());
    assert_eq!(position.is_check(), peer.is_check(), "{position}");

    let theirs = peer.legal_moves();
    assert_eq!(legal.len(), theirs.len(), "{position}");
    for their_move in theirs {
        let uci = their_move.to_uci(chess::castling_mode(position));
        let mv: Move = uci.to_string().parse().unwrap();
        assert!(legal.contains(&mv), "{mv} in {position}");

        let (mut child, mut their_child) = (*position, peer.clone());
        child.play_unchecked(mv);
        let san = SanPlus::from_move_and_play_unchecked(&mut their_child, their_move).to_string();
        assert_eq!(position.san(mv), san, "{position}");
        assert_eq!(position.read_move(&san), Ok(mv), "{san} in {position}");

        let key: Zobrist64 = their_child.zobrist_hash(EnPassantMode::Legal);
        // Our clock stops at 65,535, and theirs runs on.
        let clock = their_child.halfmoves().min(65_535);
        assert_eq!(
            (child.key(), child.halfmove_clock(), child.move_number()),
            (key.0, clock, their_child.fullmoves().get()),
            "{mv} in {position}"
        );
    }
}
