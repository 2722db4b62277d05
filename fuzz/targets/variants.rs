//! The variants of chess: the generator against the checker, text against itself, and both against
//! shakmaty.
//!
//! The input is a line of FEN, a variant, then choices that play moves and change the board by hand.

#![no_main]

use libfuzzer_sys::fuzz_target;
use plansza::{
    Budget, Game, Language, Notation, Pack, Player,
    chess::{
        Color, Kind, Piece, Setup, Square,
        variants::{Move, Position, Variant, VariantChess},
    },
};
use plansza_fuzz::{Choices, chess, laws};
use shakmaty::{
    CastlingMode, EnPassantMode, Position as _, PositionError,
    fen::Fen,
    san::SanPlus,
    variant::{self, VariantPosition},
};

fuzz_target!(|data: &[u8]| {
    let choices = &mut Choices::new(data);
    let (fen, typed) = (choices.line(), choices.line());
    let game = VariantChess::fide(choices.one_of(Variant::ALL));
    let mut position = game.read_position(fen).unwrap_or_else(|_| game.start());
    while !choices.is_empty() {
        let before = position;
        position = next(&game, &position, choices).unwrap_or(position);
        if let Some(winner) = winner(&game, &position)
            && game
                .legal_moves(&before)
                .iter()
                .any(|&mv| after(&game, &before, mv) == position)
        {
            // Lichess draws a few locked positions that could still be won.
            let is_drawn = game.outcome(&before, &[]).is_some();
            assert!(
                is_drawn || game.can_win(&before, winner, Budget::default()),
                "{before:?}"
            );
        }
    }

    let legal = laws::agreed_moves(&game, &position, rank);
    laws::perft_counts_replies(&game, &position, &legal);
    laws::position_reads_back(&game, &position);
    assert_eq!(
        game.unpack_position(&game.pack_position(&position)),
        Ok(position)
    );
    checker_finds_the_same_moves(&game, &position, &legal);
    if let Ok(mv) = game.read_move(&position, typed) {
        assert!(legal.contains(&mv), "{typed} in {position:?}");
    }
    for &mv in &legal {
        let san = game.record_move(&position, mv, Language::English);
        assert_eq!(game.read_move(&position, &san), Ok(mv), "{position:?}");
        laws::position_reads_back(&game, &after(&game, &position, mv));
    }
    if let Some(peer) = peer(&position).filter(|_| legal.len() < 200) {
        shakmaty_agrees(&game, &position, &legal, &peer);
    }
});

fn rank(mv: Move) -> u64 {
    let kind = mv
        .promotion()
        .or(mv.dropped())
        .map_or(0, |kind| kind.index() + 1);
    (mv.from().map_or(64, Square::index) << 9 | mv.to().index() << 3 | kind) as u64
}

fn after(game: &VariantChess, position: &Position, mv: Move) -> Position {
    let mut child = *position;
    game.play_unchecked(&mut child, mv);
    child
}

fn winner(game: &VariantChess, position: &Position) -> Option<Player> {
    game.outcome(position, &[])?.winner()
}

fn next(game: &VariantChess, position: &Position, choices: &mut Choices) -> Option<Position> {
    let choice = choices.byte();
    if choice >= 48 {
        let moves = game.legal_moves(position);
        let index = choices.below(moves.len().max(1));
        return Some(after(game, position, *moves.get(index)?));
    }
    let mut setup = Setup::empty();
    for square in Square::ALL {
        position
            .piece_at(square)
            .map(|piece| setup.put(square, piece));
    }
    setup
        .set_turn(position.turn())
        .set_castling_rights(position.castling_rights());
    let (color, square) = (choices.one_of(&Color::ALL), chess::square(choices));
    match choice % 8 {
        0 => setup.remove(square),
        1 => setup.set_castling_rights(position.castling_rights().with(color, square.file())),
        kind => setup.put(square, Piece::new(color, Kind::ALL[usize::from(kind) - 2])),
    };
    Position::from_setup(game.variant(), setup.set_chess960(choices.flag())).ok()
}

fn checker_finds_the_same_moves(game: &VariantChess, position: &Position, legal: &[Move]) {
    let mut moves = Vec::new();
    for to in Square::ALL {
        moves.extend(Kind::ALL.map(|kind| Move::drop(kind, to)));
        for from in position.by_color(position.turn()) {
            let mv = plansza::chess::Move::new(from, to);
            let kinds = Kind::ALL.iter().filter(|_| from.distance(to) == 1);
            let promotions = kinds.map(|&kind| mv.with_promotion(kind));
            moves.extend(promotions.chain([mv]).map(Into::<Move>::into));
        }
    }
    moves.retain(|&mv| game.check(position, mv).is_ok());
    moves.sort_unstable_by_key(|&mv| rank(mv));
    assert_eq!(moves, legal, "{position:?}");
}

fn castling_mode(position: &Position) -> CastlingMode {
    let fen = position.to_string();
    let rights = fen.split(' ').nth(2).unwrap();
    CastlingMode::from_chess960(rights.contains(|letter| !"KQkq-".contains(letter)))
}

/// The position as shakmaty reads it, if it takes it.
fn peer(position: &Position) -> Option<VariantPosition> {
    let variant = match position.variant() {
        Variant::Crazyhouse => variant::Variant::Crazyhouse,
        Variant::Atomic => variant::Variant::Atomic,
        Variant::Antichess => variant::Variant::Antichess,
        Variant::ThreeCheck => variant::Variant::ThreeCheck,
        Variant::KingOfTheHill => variant::Variant::KingOfTheHill,
        Variant::Horde => variant::Variant::Horde,
        _ => variant::Variant::RacingKings,
    };
    let setup = position.to_string().parse::<Fen>().ok()?.into_setup();
    let peer = VariantPosition::from_setup(variant, setup, castling_mode(position));
    peer.or_else(PositionError::ignore_too_much_material)
        .ok()
        .filter(|_| {
            // Its move list has a fixed size.
            let queens = Color::ALL.map(|color| position.pieces(color, Kind::Queen).len());
            let men = Color::ALL
                .map(|color| position.by_color(color) - position.pieces(color, Kind::Pawn));
            queens.iter().all(|&count| count < 5) && men.iter().all(|men| men.len() < 12)
        })
}

fn shakmaty_agrees(
    game: &VariantChess,
    position: &Position,
    legal: &[Move],
    peer: &VariantPosition,
) {
    assert_eq!(position.is_check(), peer.is_check(), "{position:?}");
    let theirs = peer.legal_moves();
    assert_eq!(legal.len(), theirs.len(), "{position:?}");
    for their_move in theirs {
        let uci = their_move.to_uci(castling_mode(position)).to_string();
        let mv: Move = uci.parse().unwrap();
        assert!(legal.contains(&mv), "{mv} in {position:?}");

        let (child, mut their_child) = (after(game, position, mv), peer.clone());
        let san = SanPlus::from_move_and_play_unchecked(&mut their_child, their_move).to_string();
        let ours = game.record_move(position, mv, Language::English);
        assert_eq!(ours.replace("P@", "@"), san, "{position:?}");

        let their_winner = their_child
            .outcome()
            .winner()
            .map(|it| Player::ALL[usize::from(it.is_black())]);
        assert_eq!(winner(game, &child), their_winner, "{mv} in {position:?}");
        let fen = Fen::from_position(&their_child, EnPassantMode::Legal).to_string();
        let read = Position::from_xfen(game.variant(), &fen);
        // Our clock stops at 65,535, and theirs runs on.
        if let (Ok(read), true) = (read, position.halfmove_clock() < 65_535) {
            assert!(
                game.same_position(&read, &child),
                "{mv} in {position:?}: {fen}"
            );
            assert_eq!(
                read.halfmove_clock(),
                child.halfmove_clock(),
                "{mv} in {position:?}"
            );
        }
    }
}
