//! FEN, X-FEN, Shredder-FEN and EPD.

mod board;
mod error;
mod read;
mod write;

pub(in crate::chess) use error::excerpt;
pub use error::{PositionError, PositionField};

use alloc::string::{String, ToString};

use crate::chess::{
    Bitboard, CastlingRights, CastlingSide, Color, File, Kind, Setup, Square,
    position::placement::Placement,
};

/// Ten times the longest FEN, which leaves room for any spacing.
pub(in crate::chess) const MAX_LENGTH: usize = 1024;
/// The standard allows 4,095 characters, and comments need not be ASCII.
pub(super) const MAX_EPD: usize = 16 * 1024;

/// The file that `K` or `Q` names in X-FEN: the outermost rook's, or the corner's if there is none.
fn outermost_rook(men: &Placement, color: Color, side: CastlingSide) -> File {
    let rook = men.pieces(color, Kind::King).first().and_then(|king| {
        let rooks = men.pieces(color, Kind::Rook) & color.back_rank() & side.wing(king);
        match side {
            CastlingSide::Kingside => rooks.last(),
            CastlingSide::Queenside => rooks.first(),
        }
    });
    rook.map_or(side.corner(), Square::file)
}

impl Setup {
    /// The rights whose king and rook stand as in standard chess.
    #[inline(always)]
    fn standard_rights(&self) -> CastlingRights {
        let mut rooks = Bitboard::EMPTY;
        for color in Color::ALL {
            let home = Square::new(File::E, color.back_rank());
            if self.men.pieces(color, Kind::King).contains(home) {
                rooks |= self.men.pieces(color, Kind::Rook) & color.back_rank();
            }
        }
        CastlingRights(rooks & self.castling.rooks() & CastlingRights::STANDARD.rooks())
    }

    /// This setup as Chess960, if its corner rights do not fit standard chess but X-FEN explains
    /// them, and whether that is beyond doubt.
    #[cold]
    fn as_xfen(&self) -> Option<(Self, bool)> {
        let mut xfen = self.clone();
        (xfen.chess960, xfen.castling) = (true, CastlingRights::NONE);
        // Both sides start on the same files, so whoever still has a right stands on them.
        let (mut kings, mut rooks) = ([None; 2], [[None; 2]; 2]);
        for color in Color::ALL {
            for (wing, side) in CastlingSide::ALL.into_iter().enumerate() {
                if self.castling.contains(color, side.corner()) {
                    let at_home = |kind| self.men.pieces(color, kind) & color.back_rank();
                    let king = at_home(Kind::King).first()?;
                    (at_home(Kind::Rook) & side.wing(king)).first()?;
                    let rook = outermost_rook(&self.men, color, side);
                    kings[color.index()] = Some(king.file());
                    rooks[wing][color.index()] = Some(rook);
                    xfen.castling = xfen.castling.with(color, rook);
                }
            }
        }
        let mut is_certain = self.is_starting_array();
        for (files, usual) in [(kings, File::E), (rooks[0], File::H), (rooks[1], File::A)] {
            match files {
                [Some(white), Some(black)] if white != black => return None,
                [Some(file), Some(_)] => is_certain |= file != usual,
                _ => {}
            }
        }
        let fits_standard = xfen.castling == self.standard_rights();
        (!fits_standard).then_some((xfen, is_certain))
    }

    /// Decides what `KQkq` mean where they do not all fit standard chess.
    #[cold]
    fn settle_rights(&mut self) -> Result<(), PositionError> {
        match self.as_xfen() {
            None => {}
            Some((xfen, true)) => *self = xfen,
            Some((xfen, false)) => {
                let field = |setup: &Self| setup.to_string().split(' ').nth(2).map(String::from);
                return Err(PositionError::AmbiguousCastling {
                    standard: field(self).unwrap_or_default(),
                    chess960: field(&xfen).unwrap_or_default(),
                });
            }
        }
        Ok(())
    }
}
