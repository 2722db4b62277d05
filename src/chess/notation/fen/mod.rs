//! FEN, X-FEN, Shredder-FEN and EPD.

mod board;
mod castling;
mod epd;
mod error;
mod read;
mod write;

pub use error::{PositionError, PositionField};
pub(super) use read::read_position;
pub(super) use write::append;

use crate::chess::{CastlingSide, Color, File, Kind, Square, position::planes::Planes};

/// The file that `K` or `Q` names in X-FEN: the outermost rook's, or the corner's if there is none.
fn outermost_rook(men: &Planes, color: Color, side: CastlingSide) -> File {
    let rook = men.pieces(color, Kind::King).first().and_then(|king| {
        let rooks = men.pieces(color, Kind::Rook) & color.back_rank() & side.wing(king);
        match side {
            CastlingSide::Kingside => rooks.last(),
            CastlingSide::Queenside => rooks.first(),
        }
    });
    rook.map_or(side.corner(), Square::file)
}
