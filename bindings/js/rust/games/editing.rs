//! Standard chess as FEN, which may be that of a board that cannot be played yet.

use plansza::{
    Chess, Notation,
    chess::{CastlingRights, Color, File, Kind, Piece, Position, Setup, Square},
};
use wasm_bindgen::prelude::*;

use crate::game::color;
use crate::shared::{
    border::{self, rows},
    errors::{Result, error},
    line::Line,
};

#[wasm_bindgen]
impl Line {
    pub fn has_insufficient_material(&self) -> bool {
        self.position().has_insufficient_material()
    }
}

#[wasm_bindgen]
pub fn chess960_fen(number: u32) -> Option<String> {
    Position::chess960(number).map(|start| start.to_string())
}

/// A FEN as we write it.
#[wasm_bindgen]
pub fn clean_fen(fen: &str, is_chess960: bool, language: &str) -> Result<String> {
    let language = border::language(language)?;
    let setup = if is_chess960 {
        Setup::from_xfen(fen)
    } else {
        fen.parse()
    };
    let explain = |cause| Chess::default().explain_position_error(&cause, language);
    Ok(write(
        &setup.map_err(|cause| error("bad-position", &explain(cause)))?,
    ))
}

/// Puts a piece on the square of an index, or empties it.
#[wasm_bindgen]
pub fn with_piece(fen: &str, square: usize, letter: Option<char>) -> Result<String> {
    let (mut setup, square) = (read(fen)?, Square::ALL[square % 64]);
    match letter.and_then(Piece::from_char) {
        Some(piece) => setup.put(square, piece),
        None => setup.remove(square),
    };
    setup.set_castling_rights(setup.usable_castling_rights());
    Ok(write(&setup))
}

#[wasm_bindgen]
pub fn can_castle(fen: &str, is_white: bool, is_kingside: bool) -> Result<bool> {
    let (setup, color) = (read(fen)?, color(is_white));
    let rights = setup.usable_castling_rights();
    Ok(wing(&setup, color, is_kingside).any(|file| rights.contains(color, file)))
}

#[wasm_bindgen]
pub fn with_castling(
    fen: &str,
    is_white: bool,
    is_kingside: bool,
    is_allowed: bool,
) -> Result<String> {
    let (mut setup, color) = (read(fen)?, color(is_white));
    let change = if is_allowed {
        CastlingRights::with
    } else {
        CastlingRights::without
    };
    let files = wing(&setup, color, is_kingside);
    setup.set_castling_rights(
        files.fold(setup.castling_rights(), |it, file| change(it, color, file)),
    );
    setup.set_castling_rights(setup.usable_castling_rights());
    Ok(write(&setup))
}

#[wasm_bindgen]
pub fn with_turn(fen: &str, is_white: bool) -> Result<String> {
    Ok(write(
        read(fen)?.set_turn(color(is_white)).set_en_passant(None),
    ))
}

#[wasm_bindgen]
pub fn attackers(fen: &str, square: usize, is_white: bool) -> Result<String> {
    let found = read(fen)?.attackers(Square::ALL[square % 64], color(is_white));
    Ok(rows(found, |square, out| {
        out.extend([square.file().to_char(), square.rank().to_char()])
    }))
}

/// The files on one side of the king.
fn wing(setup: &Setup, color: Color, is_kingside: bool) -> impl Iterator<Item = File> + use<> {
    let king = setup.pieces(color, Kind::King).first().map(Square::file);
    let is_on_wing =
        move |&file: &File| king.is_some_and(|king| file != king && (file > king) == is_kingside);
    File::ALL.into_iter().filter(is_on_wing)
}

fn read(fen: &str) -> Result<Setup> {
    fen.parse().map_err(|cause| error("bad-position", &cause))
}

fn write(setup: &Setup) -> String {
    (setup.build()).map_or_else(|_| setup.to_string(), |position| position.to_string())
}
