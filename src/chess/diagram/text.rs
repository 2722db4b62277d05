//! A chess diagram in characters.

use alloc::{format, string::String, vec::Vec};

use super::{Diagram, Mark};
use crate::{
    chess::{Bitboard, Color, Piece, Square},
    diagram::{ALARM, Ink, LAST_MOVE, RESET, TARGET, TextStyle},
};

const OUTLINED: [char; 6] = ['♙', '♘', '♗', '♖', '♕', '♔'];
const SOLID: [char; 6] = ['♟', '♞', '♝', '♜', '♛', '♚'];

pub(super) fn draw(diagram: &Diagram, style: TextStyle) -> String {
    let (files, ranks) = diagram.axes();
    let marks = diagram.marks();
    let mut lines = Vec::new();
    for rank in ranks {
        let mut line = String::new();
        if diagram.has_coordinates {
            line.extend([rank.to_char(), ' ']);
        }
        for square in files.map(|file| Square::new(file, rank)) {
            let mark = marks.iter().find(|(_, squares)| squares.contains(square));
            let mark = mark.map(|&(mark, _)| mark);
            match style {
                TextStyle::Ansi => line += &colored(diagram, square, mark),
                _ => line.extend(plain(diagram.position.piece_at(square), mark, style)),
            }
        }
        match style {
            TextStyle::Ansi => line += RESET,
            _ => line.truncate(line.trim_end().len()),
        }
        lines.push(line);
    }
    if diagram.has_coordinates {
        let names = files
            .into_iter()
            .flat_map(|file| [' ', ' ', file.to_char()]);
        lines.push([' '].into_iter().chain(names).collect());
    }
    lines.join("\n")
}

fn plain(piece: Option<Piece>, mark: Option<Mark>, style: TextStyle) -> [char; 3] {
    let symbol = match (piece, style) {
        (Some(piece), TextStyle::Ascii) => piece.to_char(),
        (Some(piece), _) if piece.color == Color::White => OUTLINED[piece.kind.index()],
        (Some(piece), _) => SOLID[piece.kind.index()],
        (None, TextStyle::Ascii) => '.',
        (None, _) => '·',
    };
    match mark {
        Some(Mark::Target) => ['(', symbol, ')'],
        Some(Mark::Check) => ['!', symbol, '!'],
        Some(Mark::Selected) => ['<', symbol, '>'],
        Some(Mark::LastMove) => ['[', symbol, ']'],
        None => [' ', symbol, ' '],
    }
}

fn colored(diagram: &Diagram, square: Square, mark: Option<Mark>) -> String {
    let palette = diagram.theme.palette();
    let ground = match mark {
        Some(Mark::Target | Mark::Selected) => TARGET,
        Some(Mark::Check) => ALARM,
        Some(Mark::LastMove) => LAST_MOVE,
        None => palette.terminal_grounds[usize::from(Bitboard::DARK.contains(square))],
    };
    let piece = diagram.position.piece_at(square);
    let text = match piece.map(|piece| piece.color) {
        Some(Color::White) => palette.light_men.glyph,
        _ => palette.dark_men.glyph,
    };
    let symbol = piece.map_or(' ', |piece| SOLID[piece.kind.index()]);
    format!("{} {symbol} ", Ink { text, ground })
}
