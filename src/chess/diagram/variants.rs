//! What a variant adds to a diagram: its own marks, and the pockets or checks beside the board.

use alloc::{format, string::String, vec::Vec};

use super::{Diagram, Mark, plain, svg::draw_man};
use crate::{
    chess::{
        Color, Kind, Piece, Square,
        variants::{Move, Position, Variant},
    },
    diagram::{ALARM, Svg, TextStyle},
};

/// The height of the strip above the board, and of the one below it.
const STRIP: i32 = 100;

impl Diagram {
    /// A diagram of a variant, with the move that led there marked. It shows the pockets in
    /// crazyhouse, and the checks that each side has given in three-check.
    ///
    /// ```
    /// use plansza::chess::{Diagram, variants::{Position, Variant}};
    ///
    /// let position = Position::from_fen(Variant::Crazyhouse, "4k3/8/8/8/8/8/8/4K3[Nqp] w - -")?;
    /// let text = Diagram::of_variant(&position, None).coordinates(false).to_string();
    /// assert!(text.starts_with("[pq]\n") && text.ends_with("\n[N]"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_variant(position: &Position, last_move: Option<Move>) -> Self {
        let variant = Some(*position);
        Self {
            variant,
            ..Self::new(&position.board).last_move(last_move.map(Move::parts))
        }
    }

    /// `None` where the mark is as in chess.
    pub(super) fn is_marked_in_variant(&self, square: Square, mark: Mark) -> Option<bool> {
        let position = self.variant.as_ref()?;
        match mark {
            Mark::Target => Some(
                self.selected
                    .is_some_and(|from| position.destinations(from).contains(square)),
            ),
            Mark::Check => {
                let kings = position.pieces(position.turn(), Kind::King);
                Some(kings.contains(square) && position.is_check())
            }
            Mark::Selected | Mark::LastMove => None,
        }
    }

    /// The position, if it has pockets or counts checks.
    fn with_holdings(&self) -> Option<&Position> {
        let has_any =
            |it: &&Position| matches!(it.variant(), Variant::Crazyhouse | Variant::ThreeCheck);
        self.variant.as_ref().filter(has_any)
    }

    /// Gives each side a line at its end of the board: `[PPN]` for a pocket, `+2` for its checks.
    pub(super) fn add_holdings(&self, style: TextStyle, lines: &mut Vec<String>) {
        let Some(position) = self.with_holdings() else {
            return;
        };
        let margin = if self.has_coordinates { "  " } else { "" };
        let line = |color| match position.variant() {
            Variant::ThreeCheck => format!("{margin}+{}", position.checks_given(color)),
            _ => {
                let symbol = |piece| plain(Some(piece), None, style)[1];
                let pocket = String::from_iter(position.pocket_pieces(color).map(symbol));
                format!("{margin}[{pocket}]")
            }
        };
        lines.insert(0, line(!self.viewer));
        lines.push(line(self.viewer));
    }

    pub(super) fn strip_height(&self) -> i32 {
        self.with_holdings().map_or(0, |_| STRIP)
    }

    /// Draws both strips, in a picture of this height.
    pub(super) fn draw_holdings(&self, svg: &mut Svg, margin: i32, height: i32) {
        let Some(position) = self.with_holdings() else {
            return;
        };
        for (color, top) in [(!self.viewer, 8), (self.viewer, height - STRIP - 8)] {
            self.draw_strip(svg, position, color, (margin, top));
        }
    }

    fn draw_strip(&self, svg: &mut Svg, position: &Position, color: Color, (x, y): (i32, i32)) {
        let (palette, middle) = (self.theme.palette(), y + STRIP / 2);
        let ground = palette.dark_ground;
        svg.add(format_args!(
            r#"<rect class="holdings" x="{x}" y="{y}" width="800" height="{STRIP}" rx="12" fill="{ground}"/>"#
        ));
        if position.variant() == Variant::ThreeCheck {
            for (index, x) in (0..3).zip((x + 50..).step_by(80)) {
                if index < position.checks_given(color) {
                    svg.disc("check-given", (x, middle), 26, ALARM);
                }
                svg.ring("check-needed", (x, middle), 26, palette.line);
            }
        }
        let held = (Kind::ALL.into_iter()).filter(|&kind| position.pocket(color, kind) > 0);
        for (kind, x) in held.zip((x..).step_by(160)) {
            draw_man(svg, palette, (x, y), Piece::new(color, kind));
            let count = format!("{}", position.pocket(color, kind));
            svg.label((x + 116, middle + 16), 44, palette.line, &count);
        }
    }
}
