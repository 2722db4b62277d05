//! The commands that comments hold in any game, such as `[%clk 0:05:00]`.

use alloc::{format, string::String, vec::Vec};
use core::{iter, ops::Range, time::Duration};

use super::{Comment, Cursor, EditError, Node, Rules, clean_comment};
use crate::text::typography::is_space;

/// FIDE's sign for an offer of a draw, which is kept as a comment of its own.
pub(crate) const DRAW_OFFER: &str = "(=)";

pub(crate) fn is_draw_offer(comment: &str) -> bool {
    comment
        .chars()
        .filter(|&symbol| !is_space(symbol))
        .eq(DRAW_OFFER.chars())
}

/// Where each `[%...]` of a text stands.
fn all_commands(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    iter::from_fn(move || {
        loop {
            let close = end + text[end..].find(']')?;
            let start = text[end..close].rfind("[%").map(|at| end + at);
            end = close + 1;
            if let Some(start) = start {
                return Some(start..end);
            }
        }
    })
}

/// Each `[%name value]` of a text: where it stands, and its value.
pub(crate) fn commands<'a>(
    text: &'a str,
    name: &'a str,
) -> impl Iterator<Item = (Range<usize>, &'a str)> {
    all_commands(text).filter_map(move |range| {
        let value = text[range.start + 2..range.end - 1].strip_prefix(name)?;
        (value.starts_with(is_space)).then(|| (range, value.trim_matches(is_space)))
    })
}

pub(crate) fn first<T>(
    texts: &[impl AsRef<str>],
    name: &str,
    read: fn(&str) -> Option<T>,
) -> Option<T> {
    let mut all = texts.iter().flat_map(|text| commands(text.as_ref(), name));
    all.find_map(|(_, value)| read(value))
}

/// The same two readers for a node's comments and for one comment as it is read.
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
    };
}

impl<G: Rules> Node<'_, G> {
    readers!(self => self.comments());

    /// What the comments after the move say to a reader: their text without commands such as `%clk`,
    /// and without an offer of a draw.
    #[must_use]
    pub fn comment_text(self) -> String {
        let mut pieces = Vec::new();
        for comment in self.comments().iter().filter(|it| !is_draw_offer(it)) {
            let mut copied = 0;
            for command in all_commands(comment) {
                pieces.push(&comment[copied..command.start]);
                copied = command.end;
            }
            pieces.push(&comment[copied..]);
        }
        clean_comment(&pieces.join(" "))
    }
}

impl Comment<'_> {
    readers!(self => &[self.lossy_text()]);
}

impl<G: Rules> Cursor<'_, G> {
    /// Replaces the [`comment_text`](Node::comment_text). Commands and an offer of a draw stay.
    ///
    /// The text is cleaned as by [`add_comment`](Self::add_comment). It never becomes a command:
    /// `[%` in it is written `[ %`.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let mut game: Game = "1. e4 {[%eval 0.30] Best. [%clk 0:05:00]} *".parse()?;
    /// assert_eq!(game.end().comment_text(), "Best.");
    /// game.edit().set_comment_text("Dull.")?;
    /// assert_eq!(game.end().comments(), ["Dull. [%eval 0.30] [%clk 0:05:00]"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A limit is passed.
    pub fn set_comment_text(&mut self, text: &str) -> Result<&mut Self, EditError<G>> {
        let (old, mut text) = (self.node().comments(), text.replace("[%", "[ %"));
        if is_draw_offer(&clean_comment(&text)) {
            text = format!("\"{DRAW_OFFER}\"");
        }
        for comment in old {
            all_commands(comment).for_each(|command| text.extend([" ", &comment[command]]));
        }
        let new = Some(clean_comment(&text)).filter(|text| !text.is_empty());
        let offers = old.iter().filter(|it| is_draw_offer(it)).cloned();
        let set = self.tree.set_comments(self.at, offers.chain(new).collect());
        set.map_err(EditError::Limit)?;
        Ok(self)
    }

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
    /// A limit is passed.
    #[inline]
    pub fn set_clock(&mut self, time: Option<Duration>) -> Result<&mut Self, EditError<G>> {
        self.set_command("clk", time.map(write_time))
    }

    /// Sets or removes the move's `%emt`.
    ///
    /// # Errors
    ///
    /// A limit is passed.
    #[inline]
    pub fn set_elapsed(&mut self, time: Option<Duration>) -> Result<&mut Self, EditError<G>> {
        self.set_command("emt", time.map(write_time))
    }

    pub(crate) fn set_command(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = String>,
    ) -> Result<&mut Self, EditError<G>> {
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

pub(crate) fn whole(digits: &str) -> Option<u64> {
    let digits = digits.trim();
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

/// The whole part of a number, and the first `places` digits of its fraction.
pub(crate) fn decimal(text: &str, places: usize) -> Option<(u64, u64)> {
    let (units, fraction) = text.split_once('.').unwrap_or((text, ""));
    let fraction = fraction.trim();
    let units = match units {
        _ if !fraction.bytes().all(|byte| byte.is_ascii_digit()) => return None,
        "" if !fraction.is_empty() => 0,
        _ => whole(units)?,
    };
    let digits = fraction.bytes().chain(iter::repeat(b'0')).take(places);
    let fraction = digits.fold(0, |sum, digit| 10 * sum + u64::from(digit - b'0'));
    Some((units, fraction))
}

/// `h:mm:ss`, with any fraction. Of two fields, some programs mean hours and others minutes.
fn read_time(text: &str) -> Option<Duration> {
    let (hours, rest) = text.split_once(':')?;
    let (minutes, seconds) = rest.split_once(':')?;
    let (seconds, nanoseconds) = decimal(seconds, 9)?;
    let minutes = whole(hours)?
        .checked_mul(60)?
        .checked_add(whole(minutes)?)?;
    let seconds = minutes.checked_mul(60)?.checked_add(seconds)?;
    Some(Duration::new(seconds, nanoseconds as u32))
}

fn write_time(time: Duration) -> String {
    let (seconds, fraction) = (time.as_secs(), time.subsec_nanos());
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    let text = format!("{hours}:{minutes:02}:{seconds:02}.{fraction:09}");
    text.trim_end_matches('0').trim_end_matches('.').into()
}
