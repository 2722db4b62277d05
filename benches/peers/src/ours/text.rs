use peers::text::Text;
use plansza::{
    Chess,
    chess::{Move, MoveFormat, Position},
};

use crate::Plansza;

impl Text for Plansza<Chess, false> {
    type Move = Move;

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
