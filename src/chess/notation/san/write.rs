//! Writing a move.

use alloc::string::String;
use core::{fmt::Write, hint::select_unpredictable};

use crate::{
    chess::{Bitboard, CastlingSide, Color, Kind, Move, Piece, Position, Square, attacks},
    cpu::dispatch,
};

/// By kind: pion, skoczek, goniec, wieża, hetman, król.
pub(super) const POLISH_LETTERS: [char; 6] = ['P', 'S', 'G', 'W', 'H', 'K'];

const FIGURINES: [[char; 6]; 2] = [
    ['♙', '♘', '♗', '♖', '♕', '♔'],
    ['♟', '♞', '♝', '♜', '♛', '♚'],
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

impl MoveFormat {
    #[inline(always)]
    fn letter(self, color: Color, kind: Kind) -> char {
        match self {
            Self::PolishSan => POLISH_LETTERS[kind.index()],
            Self::FigurineSan => FIGURINES[color.index()][kind.index()],
            _ => kind.to_char(),
        }
    }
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
    #[inline]
    pub fn append_move(&self, mv: Move, format: MoveFormat, out: &mut String) {
        match format {
            MoveFormat::San => self.append_san(mv, out),
            _ => self.append_any_move(mv, format, out),
        }
    }

    /// Appends a move in English SAN.
    #[inline]
    pub(crate) fn append_san(&self, mv: Move, out: &mut String) {
        append_san(self, mv, out);
    }

    /// Appends the SAN of a legal plain move that no other man of its kind could make.
    #[inline(always)]
    fn append_common_san(&self, mv: Move, out: &mut String) -> Option<()> {
        let (from, to) = (mv.from(), mv.to());
        let kind = self.piece_at(from)?.kind;
        if (self.plain_origins(kind, to) != from.into())
            | mv.promotion().is_some()
            | !self.is_plain_move_safe(from, to)
        {
            return None;
        }
        let (is_piece, is_capture) = (kind != Kind::Pawn, self.occupied().contains(to));
        let first = select_unpredictable(is_piece, kind.to_char(), from.file().to_char());
        push_if(out, first, is_piece | is_capture);
        push_if(out, 'x', is_capture);
        out.push(to.file().to_char());
        out.push(to.rank().to_char());
        if self.does_plain_move_check(kind, from, to) {
            self.append_check_mark(mv, out);
        }
        Some(())
    }

    #[inline(never)]
    fn append_any_move(&self, mv: Move, format: MoveFormat, out: &mut String) {
        match self.piece_at(mv.from()) {
            Some(man) if format != MoveFormat::Uci && self.is_legal(mv) => {
                self.append_algebraic(man, mv, format, out);
            }
            _ => write!(out, "{mv}").expect("a string takes any text"),
        }
    }

    fn append_algebraic(&self, man: Piece, mv: Move, format: MoveFormat, out: &mut String) {
        let (from, to) = (mv.from(), mv.to());
        if man.kind == Kind::King
            && let Some(side) = self.castling_side(mv)
        {
            out.push_str(match side {
                CastlingSide::Kingside => "O-O",
                CastlingSide::Queenside => "O-O-O",
            });
        } else {
            let (is_capture, is_long) = (self.is_capture(mv), format == MoveFormat::LongAlgebraic);
            let (needs_file, needs_rank) = if man.kind == Kind::Pawn {
                (is_capture, false)
            } else {
                out.push(format.letter(man.color, man.kind));
                self.disambiguation(man, from, to)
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
                out.push(format.letter(man.color, kind));
            }
        }
        self.append_check_mark(mv, out);
    }

    #[inline(never)]
    fn append_check_mark(&self, mv: Move, out: &mut String) {
        let mut after = *self;
        after.play_unchecked(mv);
        if after.is_check() {
            out.push(if after.has_moves() { '+' } else { '#' });
        }
    }

    /// Whether SAN needs a piece's file and its rank. A rival that may not move does not count.
    #[inline(always)]
    fn disambiguation(&self, man: Piece, from: Square, to: Square) -> (bool, bool) {
        let others = self.pieces(man.color, man.kind) - from;
        let rivals: Bitboard = (attacks::piece(man, to, self.occupied()) & others)
            .into_iter()
            .filter(|&rival| self.threats_after(rival, to).is_empty())
            .collect();
        if rivals.is_empty() {
            return (false, false);
        }
        let shares_file = rivals.intersects(from.file().into());
        (
            !shares_file || rivals.intersects(from.rank().into()),
            shares_file,
        )
    }
}

dispatch! {
    fn append_san(position: &Position, mv: Move, out: &mut String) = |_| {
        if position.append_common_san(mv, out).is_none() {
            position.append_any_move(mv, MoveFormat::San, out);
        }
    };
}

/// Appends an ASCII symbol or not, without a branch.
#[inline(always)]
fn push_if(out: &mut String, symbol: char, is_wanted: bool) {
    let length = out.len() + usize::from(is_wanted);
    out.push(char::from(symbol as u8 & 0x7f));
    out.truncate(length);
}
