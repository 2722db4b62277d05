//! What a position is worth, in hundredths of a pawn.

use plansza::chess::{Color, Kind, Move, Piece, Position, Square};

pub const VALUES: [i32; 6] = [100, 310, 325, 500, 950, 0];

/// A position, with the worth of its men to White kept up move by move.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    balance: i32,
}

impl Node {
    pub fn new(position: Position) -> Self {
        let man = |square| Some((position.piece_at(square)?, square));
        let balance = total(position.occupied().iter().filter_map(man));
        Self { position, balance }
    }

    pub fn after(mut self, mv: Move) -> Self {
        let changes = self.position.changes(mv);
        self.balance += total(changes.added()) - total(changes.removed());
        self.position.play_unchecked(mv);
        self
    }

    /// The worth to the side to move.
    pub fn evaluate(&self) -> i32 {
        // A king hides from a queen, and otherwise belongs in the centre.
        let king = |color: Color| {
            let is_safe = self.position.pieces(!color, Kind::Queen).is_empty();
            let is_armed = self.position.by_color(color).len() > 4;
            centrality(self.position.king(color)) * if is_safe || !is_armed { 10 } else { -10 }
        };
        let us = self.position.turn();
        sign(us) * self.balance + king(us) - king(!us)
    }
}

fn total(men: impl Iterator<Item = (Piece, Square)>) -> i32 {
    men.map(|(piece, square)| sign(piece.color) * worth(piece, square))
        .sum()
}

fn worth(piece: Piece, square: Square) -> i32 {
    let advance = piece.color.relative_rank(square.rank()).index() as i32;
    let placement = match piece.kind {
        Kind::Pawn => 2 * advance * advance + 3 * centrality(square),
        Kind::Knight => 8 * centrality(square),
        Kind::Bishop => 5 * centrality(square),
        Kind::Rook | Kind::Queen => 2 * centrality(square),
        Kind::King => 0,
    };
    VALUES[piece.kind.index()] + placement
}

/// From 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> i32 {
    let from_edge = |index: usize| index.min(7 - index) as i32;
    from_edge(square.file().index()) + from_edge(square.rank().index())
}

fn sign(color: Color) -> i32 {
    if color == Color::White { 1 } else { -1 }
}
