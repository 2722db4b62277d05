//! The tag pairs of a game.

use alloc::{string::String, vec::Vec};
use core::{fmt, ops::Range};
use std::sync::OnceLock;

use super::{Limit, Rules, error::excerpt, result::Score, source::Place};
use crate::text::typography::is_space;

pub(super) const LONGEST_NAME: usize = 255;

/// The tags that every exported game has, with the value that stands for "unknown".
pub(super) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// The tags that say where some game starts. Files spell them in any letter case.
pub(super) const START_TAGS: [&str; 5] = ["FEN", "SetUp", "Variant", "RuleSet", "GameType"];

/// The tag pairs of a game, in the order of the file.
///
/// While a game is streamed, a tag may hold bytes that do not decode. Asking for that tag makes
/// the reader's next call give [`Undecodable`](super::ErrorKind::Undecodable) for this game.
/// Until then, [`get`](Self::get) gives `None` and [`iter`](Self::iter) gives U+FFFD.
///
/// ```
/// use plansza::chess::pgn::Game;
///
/// let game: Game = r#"[White "Rubinstein"] [Round "3"] 1. d4 *"#.parse()?;
/// assert_eq!(game.tags().get("White"), Some("Rubinstein"));
/// for (name, value) in game.tags() {
///     println!("{name}: {value}");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Tags {
    /// Valid UTF-8. One buffer serves all, so that streaming allocates nothing for each game.
    text: Vec<u8>,
    pairs: Vec<Pair>,
    /// The index and the place of each tag that did not decode.
    undecoded: Vec<(usize, Place)>,
    /// The first tag or comment of the game that was asked for and did not decode.
    pub(super) asked: OnceLock<(String, Option<Place>)>,
}

#[derive(Clone, Copy, Debug)]
struct Pair {
    name: [usize; 2],
    value: [usize; 2],
}

impl Tags {
    /// The value of a tag, or the last one if the name is repeated. Letter case matters.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.find(|other| other == name.as_bytes())
    }

    /// Each name with its value.
    pub fn iter(&self) -> TagsIter<'_> {
        TagsIter(self, 0..self.len())
    }

    /// How many tags there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    /// A tag's name and value, which may hold U+FFFD.
    pub(super) fn pair(&self, index: usize) -> (&str, &str) {
        let Pair { name, value } = self.pairs[index];
        (self.text(name), self.text(value))
    }

    /// Whether a tag decoded. If not, that is noted as the game's fault.
    #[inline]
    fn ask(&self, index: usize) -> bool {
        let undecoded = self.undecoded.iter().find(|(other, _)| *other == index);
        undecoded.is_none_or(|&(_, place)| {
            let (name, value) = self.pair(index);
            self.note_undecoded(&[name, " ", value].concat(), Some(place));
            false
        })
    }

    pub(super) fn ask_for_all(&self) {
        if let Some(&(index, _)) = self.undecoded.first() {
            self.ask(index);
        }
    }

    #[cold]
    pub(super) fn note_undecoded(&self, text: &str, place: Option<Place>) {
        self.asked.get_or_init(|| (excerpt(text), place));
    }

    pub(super) fn mark_last_undecoded(&mut self, place: Place) {
        self.undecoded.push((self.len() - 1, place));
    }

    fn text(&self, [start, end]: [usize; 2]) -> &str {
        str::from_utf8(&self.text[start..end]).unwrap_or_default()
    }

    #[inline]
    fn name(&self, pair: &Pair) -> &[u8] {
        &self.text[pair.name[0]..pair.name[1]]
    }

    #[inline]
    fn find(&self, is_wanted: impl Fn(&[u8]) -> bool) -> Option<&str> {
        let mut pairs = self.pairs.iter();
        let index = pairs.rposition(|pair| is_wanted(self.name(pair)))?;
        self.ask(index).then(|| self.text(self.pairs[index].value))
    }

    #[inline]
    pub(crate) fn get_any_case(&self, name: &str) -> Option<&str> {
        self.find(|other| other.eq_ignore_ascii_case(name.as_bytes()))
    }

    #[inline]
    pub(super) fn last_name(&self) -> &[u8] {
        self.pairs.last().map_or(&[], |pair| self.name(pair))
    }

    pub(super) fn last_is_repeated(&self) -> bool {
        let mut earlier = self.pairs.iter().rev().skip(1);
        earlier.any(|pair| self.name(pair) == self.last_name())
    }

    pub(super) fn pop(&mut self) {
        if let Some(pair) = self.pairs.pop() {
            self.text.truncate(pair.name[0]);
        }
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.pairs.clear();
        self.undecoded.clear();
    }

    /// Stores the ASCII text `[Name "value"]`, unless there may be too many tags.
    #[inline]
    pub(super) fn push_plain(&mut self, tag: &[u8], name_length: usize) -> bool {
        if self.len() >= Limit::Tags.max() {
            return false;
        }
        let start = self.text.len() + 1;
        self.text.extend_from_slice(tag);
        self.pairs.push(Pair {
            name: [start, start + name_length],
            value: [start + name_length + 2, self.text.len() - 2],
        });
        true
    }

    /// Stores a tag, with a space for whatever could break its line.
    pub(super) fn push(&mut self, name: &str, value: &str) -> Result<(), Limit> {
        Limit::TagValue.check(value.len())?;
        if self.len() >= Limit::Tags.max() {
            Limit::Tags.check(self.count_extra(name))?;
        }
        let value: String = value.replace("\r\n", " ").replace(breaks_line, " ");
        let start = self.text.len();
        self.text.extend(name.bytes().chain(value.bytes()));
        self.pairs.push(Pair {
            name: [start, start + name.len()],
            value: [start + name.len(), self.text.len()],
        });
        Ok(())
    }

    /// How many tags would count against the limit with one more, called `new`.
    fn count_extra(&self, new: &str) -> usize {
        let has = |name| name == new || (0..self.len()).any(|index| self.pair(index).0 == name);
        let standard = ROSTER.iter().map(|(name, _)| *name).chain(START_TAGS);
        self.len() + 1 - standard.filter(|name| has(*name)).count()
    }

    /// These tags with `value` as the only one of its name, in the place of the first.
    pub(crate) fn with(&self, name: &str, mut value: Option<&str>) -> Result<Self, Limit> {
        let mut tags = Self::default();
        for index in 0..self.len() {
            let (other, old) = self.pair(index);
            if other != name {
                tags.push(other, old)?;
                if let Some(&(_, place)) = self.undecoded.iter().find(|(at, _)| *at == index) {
                    tags.mark_last_undecoded(place);
                }
            } else if let Some(value) = value.take() {
                tags.push(name, value)?;
            }
        }
        if let Some(value) = value {
            tags.push(name, value)?;
        }
        Ok(tags)
    }

    /// The value of each `Result` tag, the last first. Whether it decoded is not asked.
    #[inline]
    pub(super) fn results(&self) -> impl Iterator<Item = &str> + Clone {
        let pairs = self.pairs.iter().rev();
        let results = pairs.filter(|pair| self.name(pair) == b"Result");
        results.map(|pair| self.text(pair.value))
    }

    pub(super) fn score(&self) -> Option<Score> {
        self.results().find_map(Score::read)
    }

    /// The position in the `FEN` tag, unless that is empty or says that none is known.
    pub(crate) fn fen(&self) -> Option<&str> {
        let fen = self.get_any_case("FEN")?;
        (!matches!(fen.trim_matches(is_space), "" | "?" | "-")).then_some(fen)
    }
}

impl<'a> IntoIterator for &'a Tags {
    type Item = (&'a str, &'a str);
    type IntoIter = TagsIter<'a>;

    fn into_iter(self) -> TagsIter<'a> {
        self.iter()
    }
}

/// The names and values of [`Tags`].
#[derive(Clone, Debug)]
pub struct TagsIter<'a>(&'a Tags, Range<usize>);

impl<'a> Iterator for TagsIter<'a> {
    type Item = (&'a str, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let index = self.1.next()?;
        self.0.ask(index);
        Some(self.0.pair(index))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.1.size_hint()
    }
}

impl ExactSizeIterator for TagsIter<'_> {}

impl fmt::Debug for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = (0..self.len()).map(|index| self.pair(index));
        f.debug_map().entries(pairs).finish()
    }
}

/// The letters and digits of a variant's name, in lower case.
pub(crate) fn variant_key(name: &str) -> String {
    let is_letter = |&symbol: &char| symbol.is_alphanumeric() || symbol == '\u{fffd}';
    let letters = name.chars().filter(is_letter);
    letters.flat_map(char::to_lowercase).collect()
}

/// The usual spelling of a tag that follows from a game's start, if this is one.
pub(super) fn start_tag<G: Rules>(name: &str) -> Option<&'static str> {
    let mut tags = G::START_TAGS.iter().copied();
    tags.find(|tag| tag.eq_ignore_ascii_case(name))
}

pub(crate) fn is_valid_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.len() <= LONGEST_NAME
        && name.bytes().all(is_name_byte)
}

#[inline]
pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'+' | b'#' | b'=' | b':')
}

pub(super) fn breaks_line(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}' | '\u{2029}')
}
