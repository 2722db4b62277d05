//! The commands that comments hold: `%eval`, `%csl` and `%cal`.

mod values;

use alloc::{format, string::ToString, vec::Vec};

use super::{ChessRules, Comment};
use crate::{
    chess::Square,
    diagram::MarkColor,
    pgn::{
        Cursor, EditError, Node,
        commands::{commands, first},
    },
    text::typography::is_space,
};

pub use values::Eval;
use values::{color_letter, read_mark};

fn marks<const N: usize>(texts: &[impl AsRef<str>], name: &str) -> Vec<([Square; N], MarkColor)> {
    let all = texts.iter().flat_map(|text| commands(text.as_ref(), name));
    let items = all.flat_map(|(_, list)| list.split(|symbol| symbol == ',' || is_space(symbol)));
    items.filter_map(read_mark).collect()
}

/// The same three readers for a node's comments and for one comment as it is read.
macro_rules! readers {
    ($this:ident => $texts:expr) => {
        /// `%eval`: an engine's view of the position after the move.
        #[must_use]
        #[inline]
        pub fn eval($this) -> Option<Eval> {
            first($texts, "eval", Eval::read)
        }

        /// `%csl`: the squares that are marked.
        #[must_use]
        #[inline]
        pub fn marked_squares($this) -> Vec<(Square, MarkColor)> {
            let marks = marks($texts, "csl").into_iter();
            marks.map(|([square], color)| (square, color)).collect()
        }

        /// `%cal`: the arrows, as [`Diagram::arrow`](crate::chess::Diagram::arrow) takes them.
        #[must_use]
        #[inline]
        pub fn arrows($this) -> Vec<(Square, Square, MarkColor)> {
            let marks = marks($texts, "cal").into_iter();
            marks.map(|([from, to], color)| (from, to, color)).collect()
        }
    };
}

impl<G: ChessRules> Node<'_, G> {
    readers!(self => self.comments());
}

impl Comment<'_> {
    readers!(self => &[self.lossy_text()]);
}

#[allow(clippy::missing_errors_doc)]
impl<G: ChessRules> Cursor<'_, G> {
    /// Sets or removes the move's `%eval`.
    ///
    /// # Errors
    ///
    /// A limit is passed. The same holds for the setters below.
    #[inline]
    pub fn set_eval(&mut self, eval: Option<Eval>) -> Result<&mut Self, EditError<G>> {
        self.set_command("eval", eval.as_ref().map(Eval::to_string))
    }

    /// Sets the move's `%csl`, or with no squares removes it.
    #[inline]
    pub fn set_marked_squares(
        &mut self,
        squares: &[(Square, MarkColor)],
    ) -> Result<&mut Self, EditError<G>> {
        let write = |&(at, color)| format!("{}{at}", color_letter(color));
        self.set_command("csl", squares.iter().map(write))
    }

    /// Sets the move's `%cal`, or with no arrows removes it.
    #[inline]
    pub fn set_arrows(
        &mut self,
        arrows: &[(Square, Square, MarkColor)],
    ) -> Result<&mut Self, EditError<G>> {
        let write = |&(from, to, color)| format!("{}{from}{to}", color_letter(color));
        self.set_command("cal", arrows.iter().map(write))
    }
}
