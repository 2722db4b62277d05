//! Writing a move.

use alloc::string::String;
use core::{fmt::Write, hint::select_unpredictable};

use super::{Letters, plain};
use crate::{
    chess::{Bitboard, Kind, Move, Piece, Position, Square, attacks, legality},
    cpu::dispatch,
};

const FIGURINES: [[&str; 6]; 2] = [
    ["♙", "♘", "♗", "♖", "♕", "♔"],
    ["♟", "♞", "♝", "♜", "♛", "♚"],
];

/// A way to write a move. [`Position::read_move`] reads them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveFormat {
    /// Standard algebraic notation, as in PGN: `Nxf3+`, `e8=Q`, `O-O`.
    #[default]
    San,
    /// SAN with the Polish letters K, H, W, G and S: `Sxf3+`, `e8=H`.
    PolishSan,
    /// SAN with figurines of the mover's colour: `♘xf3+`, `e1=♛`.
    FigurineSan,
    /// Long algebraic notation: `Ng1xf3+`, `e7-e8=Q`, `O-O`.
    LongAlgebraic,
    /// What engines speak: `g1f3`, `e7e8q`, `e1g1`.
    Uci,
}

impl Position {
    /// Writes a move in SAN. An illegal move has none, and is written in UCI.
    ///
    /// ```
    /// let position = plansza::chess::Position::start();
    /// assert_eq!(position.san("g1f3".parse()?), "Nf3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn san(&self, mv: Move) -> String {
        self.format_move(mv, MoveFormat::San)
    }

    /// Writes a move as [`san`](Self::san) does, with the [`Letters`] of any language.
    ///
    /// ```
    /// use plansza::chess::{Letters, Position};
    ///
    /// let position = Position::start();
    /// assert_eq!(position.san_in("g1f3".parse()?, Letters::German), "Sf3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn san_in(&self, mv: Move, letters: Letters) -> String {
        let mut text = String::new();
        append_in(self, mv, letters, &mut text);
        text
    }

    /// Writes a move in any format. An illegal move is always written in UCI.
    ///
    /// ```
    /// use plansza::chess::{MoveFormat, Position};
    ///
    /// let position = Position::start();
    /// let mv = position.read_move("Nf3")?;
    /// assert_eq!(position.format_move(mv, MoveFormat::PolishSan), "Sf3");
    /// assert_eq!(position.format_move(mv, MoveFormat::LongAlgebraic), "Ng1-f3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn format_move(&self, mv: Move, format: MoveFormat) -> String {
        let mut text = String::new();
        self.append_move(mv, format, &mut text);
        text
    }

    /// Appends what [`format_move`](Self::format_move) writes. With a string that is reused,
    /// nothing is allocated.
    ///
    /// ```
    /// use plansza::chess::{MoveFormat, Position};
    ///
    /// let position = Position::start();
    /// let mut text = String::from("1. ");
    /// position.append_move("g1f3".parse()?, MoveFormat::San, &mut text);
    /// assert_eq!(text, "1. Nf3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn append_move(&self, mv: Move, format: MoveFormat, out: &mut String) {
        let (english, figurines) = (Letters::English.of_men(), &FIGURINES[self.turn().index()]);
        match format {
            MoveFormat::San => append_in(self, mv, Letters::English, out),
            MoveFormat::PolishSan => append_in(self, mv, Letters::Polish, out),
            MoveFormat::FigurineSan => append_general(self, mv, figurines, false, out),
            MoveFormat::LongAlgebraic => append_general(self, mv, english, true, out),
            MoveFormat::Uci => append_uci(mv, out),
        }
    }
}

dispatch! {
    pub(crate) fn append_in(position: &Position, mv: Move, letters: Letters, out: &mut String) =
        |_| if letters != Letters::English || append_common(position, mv, out).is_none() {
            append_general(position, mv, letters.of_men(), false, out);
        };
}

fn append_uci(mv: Move, out: &mut String) {
    write!(out, "{mv}").expect("a string takes any text");
}

/// Appends the English SAN of a legal plain move that no other man of its kind could make.
#[inline(always)]
pub(super) fn append_common(position: &Position, mv: Move, out: &mut String) -> Option<()> {
    let (from, to) = (mv.from(), mv.to());
    let kind = position.piece_at(from)?.kind;
    if (plain::origins(position, kind, to) != from.into())
        | mv.promotion().is_some()
        | !plain::is_safe(position, from, to)
    {
        return None;
    }
    let (is_piece, is_capture) = (kind != Kind::Pawn, position.occupied().contains(to));
    let first = select_unpredictable(is_piece, kind.to_char(), from.file().to_char());
    push_if(out, first, is_piece | is_capture);
    push_if(out, 'x', is_capture);
    out.push(to.file().to_char());
    out.push(to.rank().to_char());
    if plain::gives_check(position, kind, from, to) {
        append_check_mark(position, mv, out);
    }
    Some(())
}

/// Appends any move. `letters` are by kind, and `is_long` asks for long algebraic notation.
#[inline(never)]
pub(super) fn append_general(
    position: &Position,
    mv: Move,
    letters: &[&str; 6],
    is_long: bool,
    out: &mut String,
) {
    let man = position.piece_at(mv.from());
    let Some(man) = man.filter(|_| position.is_legal(mv)) else {
        return append_uci(mv, out);
    };
    let may_move = |rival| legality::threats_after(position, rival, mv.to()).is_empty();
    append_unmarked(position, man.kind, mv, letters, is_long, may_move, out);
    append_check_mark(position, mv, out);
}

/// Appends a legal move without its `+` or `#`. `may_move` says whether another man that attacks
/// the target could legally go there.
pub(crate) fn append_unmarked(
    position: &Position,
    kind: Kind,
    mv: Move,
    letters: &[&str; 6],
    is_long: bool,
    may_move: impl Fn(Square) -> bool,
    out: &mut String,
) {
    let (man, from, to) = (Piece::new(position.turn(), kind), mv.from(), mv.to());
    if man.kind == Kind::King
        && let Some(side) = position.castling_side(mv)
    {
        out.push_str(["O-O", "O-O-O"][side as usize]);
    } else {
        let is_capture = position.is_capture(mv);
        let (needs_file, needs_rank) = if man.kind == Kind::Pawn {
            (is_capture, false)
        } else {
            out.push_str(letters[man.kind.index()]);
            disambiguation(position, man, from, to, may_move)
        };
        if needs_file || is_long {
            out.push(from.file().to_char());
        }
        if needs_rank || is_long {
            out.push(from.rank().to_char());
        }
        if is_capture || is_long {
            out.push(if is_capture { 'x' } else { '-' });
        }
        out.push(to.file().to_char());
        out.push(to.rank().to_char());
        if let Some(kind) = mv.promotion() {
            out.push('=');
            out.push_str(letters[kind.index()]);
        }
    }
}

#[inline(never)]
fn append_check_mark(position: &Position, mv: Move, out: &mut String) {
    let mut after = *position;
    after.play_unchecked(mv);
    if after.is_check() {
        out.push(if after.has_moves() { '+' } else { '#' });
    }
}

/// Whether SAN needs a piece's file and its rank. A rival that may not move does not count.
#[inline(always)]
fn disambiguation(
    position: &Position,
    man: Piece,
    from: Square,
    to: Square,
    may_move: impl Fn(Square) -> bool,
) -> (bool, bool) {
    let others = position.pieces(man.color, man.kind) - from;
    let rivals: Bitboard = (attacks::piece(man, to, position.occupied()) & others)
        .into_iter()
        .filter(|&rival| may_move(rival))
        .collect();
    if rivals.is_empty() {
        return (false, false);
    }
    let shares_file = rivals.intersects(from.file().into());
    let shares_rank = rivals.intersects(from.rank().into());
    (!shares_file || shares_rank, shares_file)
}

/// Appends an ASCII symbol or not, without a branch.
#[inline(always)]
fn push_if(out: &mut String, symbol: char, is_wanted: bool) {
    let length = out.len() + usize::from(is_wanted);
    out.push(char::from(symbol as u8 & 0x7f));
    out.truncate(length);
}
