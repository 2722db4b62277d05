//! FEN with pockets, promoted men and counts of checks. The rest is left to the FEN of chess.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, iter};

use crate::{
    chess::{
        Color, Kind, Piece, PositionError, Setup, Square,
        notation::fen::{MAX_LENGTH, excerpt},
        variants::{
            Position, PositionFault, Variant, endings::CHECKS_TO_WIN, position::POCKET,
            setup::Extras,
        },
    },
    text::typography::is_space,
};

impl Position {
    /// Reads FEN as a [`chess::Position`](crate::chess::Position) does, with what the variant adds.
    ///
    /// - In crazyhouse, `~` follows a promoted piece. The pockets follow the board, as `[PNq]` or
    ///   `/PNq`. Without them, both are empty.
    /// - In three-check, `3+3` before the counters gives the checks that each side still needs.
    ///   Lichess's `+0+0` after them gives the checks so far. Without either, there were none.
    ///
    /// # Errors
    ///
    /// The field that is wrong, or what [`from_setup`](Self::from_setup) finds.
    pub fn from_fen(variant: Variant, text: &str) -> Result<Self, PositionError> {
        read(variant, text, !variant.has_castling())
    }

    /// As [`from_fen`](Self::from_fen), for Chess960 with `KQkq` naming the outermost rooks.
    ///
    /// # Errors
    ///
    /// Those of [`from_fen`](Self::from_fen).
    pub fn from_xfen(variant: Variant, text: &str) -> Result<Self, PositionError> {
        read(variant, text, true)
    }

    /// The letters of one side's pocket.
    pub(crate) fn pocket_pieces(&self, color: Color) -> impl Iterator<Item = Piece> {
        let men =
            move |kind| iter::repeat_n(Piece::new(color, kind), self.pocket(color, kind).into());
        POCKET.into_iter().flat_map(men)
    }
}

fn read(variant: Variant, text: &str, is_xfen: bool) -> Result<Position, PositionError> {
    if text.len() > MAX_LENGTH {
        return Err(PositionError::TooLong { limit: MAX_LENGTH });
    }
    let mut fields = Vec::from_iter(text.split(is_space).filter(|field| !field.is_empty()));
    let (mut extras, board) = (Extras::default(), fields.first().copied());
    let plain_board;
    if let (Variant::Crazyhouse, Some(board)) = (variant, board) {
        plain_board = read_pockets(board, &mut extras).map_err(PositionError::Variant)?;
        fields[0] = &plain_board;
    }
    if variant == Variant::ThreeCheck
        && let Some(index) = (4..fields.len()).find(|&index| fields[index].contains('+'))
    {
        let field = fields.remove(index);
        extras.checks_given = read_checks(field).ok_or_else(|| {
            let found = excerpt(field);
            PositionError::Variant(PositionFault::Checks { found })
        })?;
    }
    let setup = match is_xfen {
        true => Setup::from_xfen(&fields.join(" "))?,
        false => fields.join(" ").parse()?,
    };
    Position::build(variant, setup, extras)
}

/// Takes the pockets and the marks of promoted men out of the first field.
fn read_pockets(field: &str, extras: &mut Extras) -> Result<String, PositionFault> {
    let ninth_rank = field.match_indices('/').nth(7).map(|(at, _)| at);
    let (board, pockets) = field.split_at(field.find('[').or(ninth_rank).unwrap_or(field.len()));
    let fault = || {
        let found = excerpt(pockets);
        PositionFault::Pockets { found }
    };
    let letters = match pockets.strip_prefix('[') {
        Some(rest) => rest.strip_suffix(']').ok_or_else(fault)?,
        None => pockets.get(1..).unwrap_or_default(),
    };
    // XBoard writes empty pockets as a dash.
    for letter in letters.chars().filter(|_| letters != "-") {
        let piece = Piece::from_char(letter).filter(|piece| piece.kind != Kind::King);
        let Piece { color, kind } = piece.ok_or_else(fault)?;
        let count = &mut extras.pockets[color.index()][kind.index()];
        *count = count.saturating_add(1);
    }
    let mut last = None;
    for (symbol, square) in squares(board) {
        if symbol == '~' {
            extras.promoted |= last.ok_or(PositionFault::PromotedMark)?;
        }
        last = square;
    }
    Ok(board.replace('~', ""))
}

/// Each symbol of a board's text, and its square if it is a man.
fn squares(board: &str) -> impl Iterator<Item = (char, Option<Square>)> {
    board.chars().scan(0, |passed, symbol| {
        let (square, is_man) = (
            Square::wrapping(*passed).flip_rank(),
            symbol.is_alphabetic(),
        );
        *passed += symbol.to_digit(10).unwrap_or(is_man.into());
        Some((symbol, is_man.then_some(square)))
    })
}

fn read_checks(field: &str) -> Option<[u8; 2]> {
    match *field.as_bytes() {
        [b'+', white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => {
            Some([white - b'0', black - b'0'])
        }
        [white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => Some([b'3' - white, b'3' - black]),
        _ => None,
    }
}

/// Writes FEN, with pockets in square brackets and with the checks that each side still needs.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plain = self.board.to_string();
        let mut fields = Vec::from_iter(plain.split(' ').map(String::from));
        if self.variant == Variant::Crazyhouse {
            let marked = squares(&fields[0]).flat_map(|(symbol, square)| {
                let is_promoted = square.is_some_and(|square| self.promoted.contains(square));
                iter::once(symbol).chain(is_promoted.then_some('~'))
            });
            let pockets = Color::ALL.into_iter().flat_map(|it| self.pocket_pieces(it));
            let pockets = String::from_iter(pockets.map(Piece::to_char));
            fields[0] = format!("{}[{pockets}]", String::from_iter(marked));
        } else if self.variant == Variant::ThreeCheck {
            let [white, black] = self.checks_given.map(|given| CHECKS_TO_WIN - given);
            fields.insert(4, format!("{white}+{black}"));
        }
        f.pad(&fields.join(" "))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({}, {self})", self.variant)
    }
}
