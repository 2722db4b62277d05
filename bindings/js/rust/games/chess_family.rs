//! What the shared code needs of chess and of its variants alike.

use std::fmt::Write;

use plansza::{
    chess::{Color, IllegalMove, Kind},
    pgn::{Cursor, EditError, Node},
};

use crate::{
    game::{append_fen, append_move, origin},
    shared::{
        border::{Ply, Position, Reader, Record, Referee, Rules, rows},
        errors::{Result, error},
    },
};

pub const HAS_NULL_MOVES: bool = true;

pub fn color(is_white: bool) -> Color {
    if is_white { Color::White } else { Color::Black }
}

pub fn after_null_move(position: &Position) -> Option<Position> {
    position.after_null_move()
}

pub fn add_null_move(cursor: &mut Cursor<'_, Rules>) -> std::result::Result<(), EditError<Rules>> {
    cursor.pass().map(drop)
}

pub fn ply_of(node: Node<'_, Rules>) -> Ply {
    node.ply()?.to_move()
}

pub fn reader<'a>(text: &'a str, _: Option<&Rules>) -> Reader<'a> {
    Reader::from_text(text)
}

pub fn to_referee(record: &Record, rules: &Rules) -> Result<Referee> {
    (record.to_referee(rules.clone())).map_err(|cause| error("bad-record", &cause))
}

pub fn read_save(text: &str) -> serde_json::Result<Referee> {
    serde_json::from_str(text)
}

pub fn squares_of(_: &Rules, cause: IllegalMove) -> String {
    rows(cause.squares(), |square, out| {
        out.extend([square.file().to_char(), square.rank().to_char()])
    })
}

/// Appends a move's SAN, its UCI, the piece, what it takes, chess.js's flags, and the FEN after it.
pub fn describe(rules: &Rules, position: &Position, ply: Ply, after: &Position, out: &mut String) {
    let Some(mv) = ply else {
        out.push_str("--\ta8a8\tk\t\t-\t");
        return append_fen(after, out);
    };
    let start = out.len();
    append_move(rules, position, mv, out);
    let san = &out[start..];
    let castling = [("O-O-O", "q"), ("O-O", "k")]
        .into_iter()
        .find(|(text, _)| san.starts_with(text));
    let (from, to) = (origin(mv), mv.to());
    let kind = from
        .and_then(|from| position.piece_at(from))
        .map(|piece| piece.kind);
    let pawn = from.filter(|_| kind == Some(Kind::Pawn));
    let target = position.piece_at(to).map(|piece| piece.kind);
    let (captured, flag) = match (castling, target, pawn) {
        (Some((_, flag)), _, _) => (None, flag),
        (_, Some(target), _) => (Some(target), "c"),
        (_, _, Some(from)) if from.file() != to.file() => (Some(Kind::Pawn), "e"),
        (_, _, Some(from)) if from.distance(to) == 2 => (None, "b"),
        _ => (None, "n"),
    };
    let letter = |kind: Kind| kind.to_char().to_ascii_lowercase();
    write!(out, "\t{mv}\t").expect("a string takes any text");
    out.extend(kind.map(letter));
    out.push('\t');
    out.extend(captured.map(letter));
    out.extend([
        "\t",
        flag,
        if mv.promotion().is_some() {
            "p\t"
        } else {
            "\t"
        },
    ]);
    append_fen(after, out);
}
