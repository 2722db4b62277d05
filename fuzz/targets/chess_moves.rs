//! Chess movement: against the checker, the portable path, a fresh key and shakmaty.
//!
//! The input is a line of FEN, then choices that play moves and change the board by hand.

#![no_main]

use libfuzzer_sys::fuzz_target;
use plansza::{
    Chess, MoveList,
    chess::{Kind, Move, Position, Setup, Square},
};
use plansza_fuzz::{Choices, chess, laws};
use shakmaty::{EnPassantMode, Position as _, fen::Fen, san::SanPlus, zobrist::Zobrist64};

fuzz_target!(|data: &[u8]| {
    let choices = &mut Choices::new(data);
    let mut position = chess::start(choices);
    let probes = [(); 2].map(|()| chess::any_move(choices));
    // Only the last position is examined, which is quick and keeps the inputs short.
    while !choices.is_empty() {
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
    captures_and_quiets_make_up_the_list(&position, &legal);
    for &mv in &legal {
        let mut child = position;
        child.play_unchecked(mv);
        // Building computes the key, the rights and the en passant square afresh.
        assert_eq!(Setup::from(child).build(), Ok(child), "{mv} in {position}");
    }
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

fn captures_and_quiets_make_up_the_list(position: &Position, legal: &[Move]) {
    let listed = laws::on_every_path(|| {
        [Position::generate_captures, Position::generate_quiets].map(|generate| {
            let mut moves = MoveList::new();
            generate(position, &mut moves);
            moves.sort_unstable_by_key(|&mv| chess::rank(mv));
            moves.to_vec()
        })
    });
    let expected: (Vec<_>, Vec<_>) = legal.iter().partition(|&&mv| position.is_capture(mv));
    assert_eq!(listed, <[_; 2]>::from(expected), "{position}");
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
