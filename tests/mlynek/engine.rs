//! What engines ask of Młynek.

use plansza::{
    Game, Mlynek, MoveList, Notation,
    mlynek::{Color, Move, Position},
};

/// Calls `check` on the positions of some random games of every rule set.
fn on_random_positions(check: impl Fn(&Mlynek, &Position, &[Move])) {
    let mut rng = fastrand::Rng::with_seed(17);
    for name in Mlynek::NAMES {
        let game: Mlynek = name.parse().unwrap();
        let mut position = game.start();
        for _ in 0..3000 {
            let moves = game.legal_moves(&position);
            check(&game, &position, &moves);
            match rng.choice(moves) {
                Some(mv) => game.play_unchecked(&mut position, mv),
                None => position = game.start(),
            }
        }
    }
}

fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut moves = Vec::from_iter(moves);
    moves.sort();
    moves
}

#[test]
fn the_captures_are_the_legal_moves_that_take() {
    on_random_positions(|game, position, moves| {
        let mut captures = MoveList::from_iter(moves.iter().copied());
        game.generate_captures(position, &mut captures);
        let expected = moves.iter().copied().filter(|mv| mv.is_capture());
        assert_eq!(sorted(captures), sorted(expected));
    });
}

#[test]
fn swapping_the_colours_keeps_the_moves() {
    on_random_positions(|game, position, moves| {
        let swapped = position.color_swapped();
        assert_eq!(swapped.turn(), !position.turn());
        for color in Color::ALL {
            assert_eq!(swapped.on_board(color), position.on_board(!color));
            assert_eq!(swapped.in_hand(color), position.in_hand(!color));
        }
        assert_eq!(sorted(game.legal_moves(&swapped)), sorted(moves.to_vec()));
    });
}

#[test]
fn a_move_and_its_number_name_each_other() {
    on_random_positions(|_, _, moves| {
        for &mv in moves {
            assert_eq!(Move::from_bits(mv.bits()), Some(mv));
        }
    });
    // The points count from a7 = 0 in reading order: b6 is 3, and d2 is 19.
    let game = Mlynek::polish();
    let position = game
        .read_position(".BB/W../.../B...../.../.WW/B.W b 5 5 0 5")
        .unwrap();
    assert_eq!(
        game.read_move(&position, "a7xd2xb6").unwrap().bits(),
        0x14_04_00_01
    );
    for no_move in [
        0,
        33,
        0x01_00,
        0x21_01,
        0x04_14_00_01,
        0x04_04_00_01,
        0x04_00_00_01,
    ] {
        assert_eq!(Move::from_bits(no_move), None, "{no_move:x}");
    }
}
