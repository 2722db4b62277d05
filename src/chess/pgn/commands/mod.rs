//! The commands that comments hold: `%clk`, `%emt`, `%eval`, `%csl` and `%cal`.

mod values;

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{iter, ops::Range, time::Duration};

use super::{Comment, Cursor, EditError, Node};
use crate::{chess::Square, diagram::MarkColor, pgn::clean_comment, text::typography::is_space};

pub use values::Eval;
use values::{color_letter, read_mark, read_time, write_time};

/// Each `[%name value]` of a text: where it stands, and its value.
fn commands<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = (Range<usize>, &'a str)> {
    let mut end = 0;
    iter::from_fn(move || {
        loop {
            let close = end + text[end..].find(']')?;
            let start = text[end..close].rfind("[%").map(|at| end + at);
            end = close + 1;
            if let Some(start) = start
                && let Some(value) = text[start + 2..close].strip_prefix(name)
                && value.starts_with(is_space)
            {
                return Some((start..end, value.trim_matches(is_space)));
            }
        }
    })
}

fn first<T>(texts: &[impl AsRef<str>], name: &str, read: fn(&str) -> Option<T>) -> Option<T> {
    let mut all = texts.iter().flat_map(|text| commands(text.as_ref(), name));
    all.find_map(|(_, value)| read(value))
}

fn marks<const N: usize>(texts: &[impl AsRef<str>], name: &str) -> Vec<([Square; N], MarkColor)> {
    let all = texts.iter().flat_map(|text| commands(text.as_ref(), name));
    let items = all.flat_map(|(_, list)| list.split(|symbol| symbol == ',' || is_space(symbol)));
    items.filter_map(read_mark).collect()
}

/// The same five readers for a node's comments and for one comment as it is read.
macro_rules! readers {
    ($this:ident => $texts:expr) => {
        /// `%clk`: the mover's time after the move. A malformed command counts as none, and so
        /// does a time that lacks one of hours, minutes and seconds.
        #[must_use]
        #[inline]
        pub fn clock($this) -> Option<Duration> {
            first($texts, "clk", read_time)
        }

        /// `%emt`: the time that the move took.
        #[must_use]
        #[inline]
        pub fn elapsed($this) -> Option<Duration> {
            first($texts, "emt", read_time)
        }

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

impl Node<'_> {
    readers!(self => self.comments());
}

impl Comment<'_> {
    readers!(self => &[self.lossy_text()]);
}

#[allow(clippy::missing_errors_doc)]
impl Cursor<'_> {
    /// Sets or removes the move's `%clk`. The rest of its comments stays.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::chess::pgn::Game;
    ///
    /// let mut game: Game = "1. e4 {Best. [%clk 0:05:00]} *".parse()?;
    /// assert_eq!(game.end().clock(), Some(Duration::from_secs(300)));
    /// game.edit().set_clock(Some(Duration::from_millis(61_500)))?;
    /// assert_eq!(game.end().comments(), ["Best. [%clk 0:01:01.5]"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A limit is passed. The same holds for the setters below.
    #[inline]
    pub fn set_clock(&mut self, time: Option<Duration>) -> Result<&mut Self, EditError> {
        self.set_command("clk", time.map(write_time))
    }

    /// Sets or removes the move's `%emt`.
    #[inline]
    pub fn set_elapsed(&mut self, time: Option<Duration>) -> Result<&mut Self, EditError> {
        self.set_command("emt", time.map(write_time))
    }

    /// Sets or removes the move's `%eval`.
    #[inline]
    pub fn set_eval(&mut self, eval: Option<Eval>) -> Result<&mut Self, EditError> {
        self.set_command("eval", eval.as_ref().map(Eval::to_string))
    }

    /// Sets the move's `%csl`, or with no squares removes it.
    #[inline]
    pub fn set_marked_squares(
        &mut self,
        squares: &[(Square, MarkColor)],
    ) -> Result<&mut Self, EditError> {
        let write = |&(at, color)| format!("{}{at}", color_letter(color));
        self.set_command("csl", squares.iter().map(write))
    }

    /// Sets the move's `%cal`, or with no arrows removes it.
    #[inline]
    pub fn set_arrows(
        &mut self,
        arrows: &[(Square, Square, MarkColor)],
    ) -> Result<&mut Self, EditError> {
        let write = |&(from, to, color)| format!("{}{from}{to}", color_letter(color));
        self.set_command("cal", arrows.iter().map(write))
    }

    fn set_command(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = String>,
    ) -> Result<&mut Self, EditError> {
        let values = Vec::from_iter(values).join(",");
        let mut new = (!values.is_empty()).then(|| format!("[%{name} {values}]"));
        let mut comments = Vec::new();
        for old in self.node().comments() {
            // The new command takes the place of the first old one.
            let (mut text, mut copied) = (String::new(), 0);
            for (range, _) in commands(old, name) {
                text += &old[copied..range.start];
                text += new.take().as_deref().unwrap_or(" ");
                copied = range.end;
            }
            let text = clean_comment(&(text + &old[copied..]));
            if !text.is_empty() || old.is_empty() {
                comments.push(text);
            }
        }
        match (new, comments.iter_mut().find(|text| text.contains("[%"))) {
            (Some(new), Some(others)) => others.extend([" ", &new]),
            (new, _) => comments.extend(new),
        }
        let set = self.tree.set_comments(self.at, comments);
        set.map_err(EditError::Limit)?;
        Ok(self)
    }
}
