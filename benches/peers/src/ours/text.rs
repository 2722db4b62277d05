use peers::text::Text;
use plansza::{
    Chess,
    chess::{Move, MoveFormat, Position},
};

use crate::Plansza;

impl Text for Plansza<Chess, false> {
    type Move = Move;

    fn count_all(&self, positions: &[Position]) -> u64 {
        let counts = Position::count_moves_in_bulk(positions);
        counts.map(|count| count.moves() as u64).sum()
    }

    fn write_fen(position: &Position, out: &mut String) {
        position.append_fen(out);
    }

    fn read_san(position: &Position, san: &str) -> Option<Move> {
        position.read_move(san).ok()
    }

    fn write_san(position: &Position, mv: Move, out: &mut String) {
        position.append_move(mv, MoveFormat::San, out);
    }
}
