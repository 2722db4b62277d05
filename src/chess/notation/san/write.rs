//! Writing a move.

use alloc::string::String;
use core::fmt::Write;

use crate::chess::{Bitboard, CastlingSide, Color, Kind, Move, Piece, Position, Square, attacks};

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
    pub fn append_move(&self, mv: Move, format: MoveFormat, out: &mut String) {
        match self.piece_at(mv.from()) {
            Some(man) if format != MoveFormat::Uci && self.is_legal(mv) => {
                self.append_algebraic(man, mv, format, out);
            }
            _ => write!(out, "{mv}").expect("a string takes any text"),
        }
    }

    /// Appends a move in English SAN.
    #[inline]
    #[cfg_attr(not(test), allow(dead_code))]
    pub(crate) fn append_san(&self, mv: Move, out: &mut String) {
        self.append_move(mv, MoveFormat::San, out);
    }

    #[inline(always)]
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
