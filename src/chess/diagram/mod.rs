//! A chess position as a picture.

mod svg;
#[cfg(feature = "variants")]
mod variants;

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use super::{Bitboard, Color, File, Move, Piece, Position, Rank, Square};
use crate::diagram::{ALARM, Ink, LAST_MOVE, MarkColor, RESET, TARGET, TextStyle, Theme};

/// A picture of a position, as text or as SVG. It displays as ASCII text.
///
/// A king in check is always marked.
///
/// ```
/// use plansza::chess::{Color, Diagram, Position, Square};
/// use plansza::diagram::Theme;
///
/// let diagram = Diagram::new(&Position::start()).seen_by(Color::Black);
/// assert!(diagram.to_string().starts_with("1  R  N  B  K  Q  B  N  R\n"));
///
/// let svg = diagram.theme(Theme::RedAndBlue).select(Square::G1).to_svg();
/// assert!(svg.starts_with("<svg"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram {
    /// Of a variant, only its men count.
    position: Position,
    #[cfg(feature = "variants")]
    variant: Option<super::variants::Position>,
    viewer: Color,
    theme: Theme,
    has_coordinates: bool,
    /// The squares of the last move.
    moved: Bitboard,
    selected: Option<Square>,
    arrows: Vec<(Square, Square, MarkColor)>,
}

/// What a square is marked with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Target,
    Check,
    Selected,
    LastMove,
}

impl Diagram {
    /// A diagram with coordinates, from White's side.
    pub fn new(position: &Position) -> Self {
        Self {
            position: *position,
            #[cfg(feature = "variants")]
            variant: None,
            viewer: Color::White,
            theme: Theme::default(),
            has_coordinates: true,
            moved: Bitboard::EMPTY,
            selected: None,
            arrows: Vec::new(),
        }
    }

    /// Puts this side at the bottom.
    pub fn seen_by(self, viewer: Color) -> Self {
        Self { viewer, ..self }
    }

    /// Sets the colours of SVG and of [`TextStyle::Ansi`].
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Shows or hides the names of the files and ranks.
    pub fn coordinates(mut self, has_coordinates: bool) -> Self {
        self.has_coordinates = has_coordinates;
        self
    }

    /// Marks the two squares of the move that led here.
    ///
    /// ```
    /// use plansza::chess::{Diagram, Position};
    ///
    /// let mut position = Position::start();
    /// let mv = position.play_text("e4")?;
    /// assert!(Diagram::new(&position).last_move(mv).to_string().contains("[P]"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn last_move(self, mv: impl Into<Option<Move>>) -> Self {
        let ends = |mv: Move| Bitboard::from(mv.from()) | mv.to();
        let moved = mv.into().map_or(Bitboard::EMPTY, ends);
        Self { moved, ..self }
    }

    /// Marks a man and the targets of its legal moves.
    ///
    /// ```
    /// use plansza::chess::{Diagram, Position, Square};
    ///
    /// let diagram = Diagram::new(&Position::start()).select(Square::G1);
    /// assert!(diagram.to_string().contains("<N>"));
    /// ```
    pub fn select(mut self, square: impl Into<Option<Square>>) -> Self {
        self.selected = square.into();
        self
    }

    /// Adds an arrow to the SVG, over those added before. From a square to itself it is a ring.
    ///
    /// ```
    /// use plansza::chess::{Diagram, Position, Square};
    /// use plansza::diagram::MarkColor;
    ///
    /// let diagram = Diagram::new(&Position::start())
    ///     .arrow(Square::G1, Square::F3, MarkColor::Green)
    ///     .arrow(Square::F7, Square::F7, MarkColor::Red);
    /// assert!(diagram.to_svg().contains("arrow"));
    /// ```
    pub fn arrow(mut self, from: Square, to: Square, color: MarkColor) -> Self {
        self.arrows.push((from, to, color));
        self
    }

    /// The diagram as lines of text, with no line break after the last.
    ///
    /// Without colours, `[ ]` marks the last move, `< >` the selected man, `( )` its targets and
    /// `! !` a king in check.
    ///
    /// ```
    /// use plansza::chess::{Diagram, Position};
    /// use plansza::diagram::TextStyle;
    ///
    /// let diagram = Diagram::new(&Position::start()).coordinates(false);
    /// assert!(diagram.to_text(TextStyle::Ascii).starts_with(" r  n  b  q  k  b  n  r\n"));
    /// ```
    #[must_use]
    pub fn to_text(&self, style: TextStyle) -> String {
        let (files, ranks) = self.axes();
        let mut lines = Vec::new();
        for rank in ranks {
            let mut line = String::new();
            if self.has_coordinates {
                line.extend([rank.to_char(), ' ']);
            }
            for square in files.map(|file| Square::new(file, rank)) {
                let mark = MARKS.into_iter().find(|&mark| self.is_marked(square, mark));
                match style {
                    TextStyle::Ansi => line += &colored(self, square, mark),
                    _ => line.extend(plain(self.position.piece_at(square), mark, style)),
                }
            }
            match style {
                TextStyle::Ansi => line += RESET,
                _ => line.truncate(line.trim_end().len()),
            }
            lines.push(line);
        }
        if self.has_coordinates {
            let names = files.map(|file| file.to_string());
            lines.push(format!("   {}", names.join("  ")));
        }
        #[cfg(feature = "variants")]
        self.add_holdings(style, &mut lines);
        lines.join("\n")
    }

    /// The diagram as a self-contained SVG image. Only the coordinates need a font.
    #[must_use]
    pub fn to_svg(&self) -> String {
        svg::draw(self)
    }

    /// The files from left to right, and the ranks from top to bottom.
    fn axes(&self) -> ([File; 8], [Rank; 8]) {
        let (mut files, mut ranks) = (File::ALL, Rank::ALL);
        match self.viewer {
            Color::White => ranks.reverse(),
            Color::Black => files.reverse(),
        }
        (files, ranks)
    }

    fn is_marked(&self, square: Square, mark: Mark) -> bool {
        #[cfg(feature = "variants")]
        if let Some(is_marked) = self.is_marked_in_variant(square, mark) {
            return is_marked;
        }
        let position = &self.position;
        let can_go_there = |from| position.destinations(from).contains(square);
        match mark {
            Mark::Target => self.selected.is_some_and(can_go_there),
            Mark::Check => square == position.king(position.turn()) && position.is_check(),
            Mark::Selected => self.selected == Some(square),
            Mark::LastMove => self.moved.contains(square),
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(TextStyle::Ascii))
    }
}

/// A square shows the first of these that it has.
const MARKS: [Mark; 4] = [Mark::Target, Mark::Check, Mark::Selected, Mark::LastMove];
const OUTLINED: [char; 6] = ['♙', '♘', '♗', '♖', '♕', '♔'];
const SOLID: [char; 6] = ['♟', '♞', '♝', '♜', '♛', '♚'];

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
