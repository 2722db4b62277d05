//! How the computer weighs a position of each game.

use plansza::{
    AnyGame, AnyPosition, Player,
    chess::{self, Kind, Square},
    mlynek::{Board, PointSet},
};

/// How much better `player` stands than the opponent. A pawn or a man is worth 100.
pub fn advantage(game: &AnyGame, position: &AnyPosition, player: Player) -> i32 {
    strength(game, position, player) - strength(game, position, !player)
}

fn strength(game: &AnyGame, position: &AnyPosition, player: Player) -> i32 {
    match (game, position) {
        (_, AnyPosition::Chess(position)) => chess_strength(position, player),
        (AnyGame::Mlynek(game), AnyPosition::Mlynek(position)) => {
            let color = game.color(player);
            let room = room(game.board(), position.on_board(color), position.occupied());
            let threats = game.closing_points(position, color).len();
            (100 * position.men(color) + 12 * threats + 3 * room) as i32
        }
        (AnyGame::Morris(game), AnyPosition::Morris(position)) => {
            let color = game.color(player);
            let room = room(game.board(), position.on_board(color), position.occupied());
            let threats = game.closing_points(position, color).len();
            // A capture that is owed is as good as made.
            let owed = position.captures_owed(color) as i32;
            let worth = if position.takes_own_men(color) {
                -100
            } else {
                100
            };
            (100 * position.men(color) + 12 * threats + 3 * room) as i32 + worth * owed
        }
        _ => 0,
    }
}

/// The number of slides that `men` have.
fn room(board: &Board, men: PointSet, occupied: PointSet) -> usize {
    let slides = |man| (board.neighbors(man) - occupied).len();
    men.into_iter().map(slides).sum()
}

fn chess_strength(position: &chess::Position, player: Player) -> i32 {
    let color = chess::Color::from(player);
    let is_endgame = position.occupied().len() <= 12 || position.by_color(color).len() <= 4;
    let worth = |kind, square: Square| {
        let from_middle = |index: usize| (2 * index as i32 - 7).abs() / 2;
        let central = 6 - from_middle(square.file().index()) - from_middle(square.rank().index());
        let advance = color.relative_rank(square.rank()).index() as i32;
        match kind {
            Kind::Pawn if is_endgame => 100 + advance * advance * 3,
            Kind::Pawn => 100 + central * central,
            Kind::Knight => 300 + central * 8,
            Kind::Bishop => 315 + central * 5,
            Kind::Rook => 500,
            Kind::Queen => 900 + central,
            // A king hides while the board is full. Later it is safest away from the edge.
            Kind::King if is_endgame => central * 12,
            Kind::King => -central * 8,
        }
    };
    let total = |kind| {
        let squares = position.pieces(color, kind).into_iter();
        squares.map(|square| worth(kind, square)).sum::<i32>()
    };
    // A lone king is mated with the other king's help.
    let distance = i32::from(position.king(color).distance(position.king(!color)));
    let is_hunting = position.by_color(!color).len() == 1;
    Kind::ALL.into_iter().map(total).sum::<i32>() - if is_hunting { distance * 10 } else { 0 }
}
