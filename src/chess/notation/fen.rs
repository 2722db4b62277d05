//! FEN, X-FEN and Shredder-FEN.

use core::{fmt, str::FromStr};

use crate::chess::{
    CastlingSide, Color, File, Kind, Piece, Position, Rank, Setup, SetupError, Square,
};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A field is missing or malformed.
    #[error("the {0} field is missing or malformed")]
    Field(&'static str),
    /// The text is well formed, but is no playable position.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

fn read(text: &str, xfen: bool) -> Result<Setup, PositionError> {
    use PositionError::Field;
    let mut fields = text.split_whitespace();
    let mut setup = Setup::empty();
    let mut ranks = fields.next().ok_or(Field("board"))?.split('/');
    for rank in Rank::ALL.into_iter().rev() {
        let mut file = 0;
        for symbol in ranks.next().ok_or(Field("board"))?.chars() {
            if let Some(run) = Rank::from_char(symbol) {
                file += run.index() + 1;
            } else {
                let square = Square::new(File::from_index(file).ok_or(Field("board"))?, rank);
                setup.put(square, Piece::from_char(symbol).ok_or(Field("board"))?);
                file += 1;
            }
        }
        if file != 8 {
            return Err(Field("board"));
        }
    }
    setup.turn = match fields.next() {
        Some("w") => Color::White,
        Some("b") => Color::Black,
        _ => return Err(Field("turn")),
    };
    let rights = fields.next().ok_or(Field("castling"))?;
    setup.chess960 = xfen || rights.contains(|letter| !"KQkq-".contains(letter));
    for letter in rights.chars().filter(|&letter| letter != '-') {
        let color = if letter.is_ascii_uppercase() {
            Color::White
        } else {
            Color::Black
        };
        let rooks = setup.men.pieces(color, Kind::Rook) & color.back_rank();
        let outer = |rook: Option<Square>| rook.filter(|_| setup.chess960).map(Square::file);
        let king = setup.men.king(color);
        let file = match letter.to_ascii_lowercase() {
            'k' => outer((rooks & CastlingSide::Kingside.wing(king)).last()).unwrap_or(File::H),
            'q' => outer((rooks & CastlingSide::Queenside.wing(king)).first()).unwrap_or(File::A),
            letter => File::from_char(letter).ok_or(Field("castling"))?,
        };
        setup.castling = setup.castling.with(color, file);
    }
    setup.en_passant = match fields.next().map(str::as_bytes) {
        Some(b"-") => None,
        Some(&[file, rank]) => Some(Square::new(
            File::from_char(file.into()).ok_or(Field("en passant"))?,
            Rank::from_char(rank.into()).ok_or(Field("en passant"))?,
        )),
        _ => return Err(Field("en passant")),
    };
    let mut counter = || {
        fields
            .next()
            .map(str::parse)
            .transpose()
            .map_err(|_| Field("counter"))
    };
    (setup.halfmove_clock, setup.move_number) = (counter()?, counter()?);
    Ok(setup)
}

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        read(text, false)
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Ok(read(text, false)?.build()?)
    }
}

impl Position {
    /// Reads X-FEN, in which `KQkq` name the outermost rooks.
    ///
    /// # Errors
    ///
    /// The field that is wrong, and why.
    pub fn from_xfen(text: &str) -> Result<Self, PositionError> {
        Ok(read(text, true)?.build()?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in Rank::ALL.into_iter().rev() {
            let mut run = 0;
            for file in File::ALL {
                let piece = self.piece_at(Square::new(file, rank));
                run += u8::from(piece.is_none());
                if run > 0 && (piece.is_some() || file == File::H) {
                    write!(f, "{}", core::mem::take(&mut run))?;
                }
                if let Some(piece) = piece {
                    write!(f, "{}", piece.to_char())?;
                }
            }
            f.write_str(if rank == Rank::First { " " } else { "/" })?;
        }
        f.write_str(["w ", "b "][self.turn.index()])?;
        for color in Color::ALL {
            for (side, letter) in CastlingSide::ALL.into_iter().zip(['k', 'q']) {
                if let Some(rook) = self.castling_rook(color, side) {
                    let letter = if self.chess960 {
                        rook.file().to_char()
                    } else {
                        letter
                    };
                    write!(
                        f,
                        "{}",
                        [letter.to_ascii_uppercase(), letter][color.index()]
                    )?;
                }
            }
        }
        f.write_str(if self.castling.is_empty() { "- " } else { " " })?;
        match self.en_passant {
            Some(square) => write!(f, "{square}")?,
            None => f.write_str("-")?,
        }
        write!(f, " {} {}", self.halfmove_clock(), self.move_number())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
