//! What makes PGN chess: its moves, and the tags that say where a game starts.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use std::io::Read;

use super::{ErrorKind, MoveText, Reader, Tags};
use crate::{
    Chess, Game, Outcome, Player, ReadMoveError,
    chess::{Ending, IllegalMove, Letters, Move, Position, PositionError, notation::san},
    pgn::{ReadBy, Rules, Steps, variant_key},
};

/// Chess or one of its variants. Users cannot name the trait, so it may change.
pub trait ChessRules:
    ReadBy<Chess> + Rules<MoveError = IllegalMove, PositionError = PositionError>
{
    /// The legal move that a text names.
    fn find_move(
        position: &Self::Position,
        text: MoveText,
    ) -> Result<Self::Move, ReadMoveError<Self::Move, IllegalMove>>;

    /// Appends a move in SAN.
    fn append_in(position: &Self::Position, mv: Self::Move, letters: Letters, word: &mut String);
}

impl ChessRules for Chess {
    #[inline(always)]
    fn find_move(
        position: &Position,
        text: MoveText,
    ) -> Result<Move, ReadMoveError<Move, IllegalMove>> {
        text.to_move(position)
    }

    #[inline]
    fn append_in(position: &Position, mv: Move, letters: Letters, word: &mut String) {
        san::append_in(position, mv, letters, word);
    }
}

#[derive(Clone, Debug)]
pub struct Options {
    /// The usual start, which is too slow to build for each game.
    standard: Position,
    letters: Option<Letters>,
}

impl Default for Options {
    fn default() -> Self {
        let (standard, letters) = (Position::start(), None);
        Self { standard, letters }
    }
}

impl<R: Read> Reader<R> {
    /// Reads the piece letters of this language alone, in place of English and Polish ones.
    ///
    /// ```
    /// use plansza::chess::{Letters, pgn::Reader};
    ///
    /// let mut reader = Reader::new("1. e4 e5 2. Pf3 *".as_bytes()).letters(Letters::Dutch);
    /// let game = reader.next().unwrap()?;
    /// assert!(game.to_string().contains("2. Nf3"));
    /// assert!(game.display_in(Letters::French).to_string().contains("2. Cf3"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn letters(self, letters: Letters) -> Self {
        let (options, letters) = (Options::default(), Some(letters));
        self.with_options(Options { letters, ..options })
    }
}

impl Rules for Chess {
    type Options = Options;
    type Text = MoveText;

    const LONGEST_MOVE: usize = 32;
    const JOINS_LETTER_SIGNS: bool = true;
    const START_TAGS: &[&str] = &["FEN", "SetUp", "Variant"];
    const OTHER_VARIANT: &str = if cfg!(feature = "variants") {
        "the variant is neither chess nor Chess960; `into_variant_game` reads Lichess's seven, and no other"
    } else {
        "the variant is neither chess nor Chess960; the `variants` feature reads Lichess's seven"
    };
    const CLAIMS: &[Ending] = &[
        Ending::InsufficientMaterial,
        Ending::DeadPosition,
        Ending::PerpetualCheck,
        Ending::Repetition,
        Ending::MoveLimit,
    ];

    fn read_word(options: &Options, _: Option<&Self>, word: &str) -> Option<MoveText> {
        san::MoveText::parse_in(word.as_bytes(), options.letters).map(MoveText)
    }

    /// Refuses a word that may end in a sign, which would be lost.
    #[inline]
    fn read_plain(options: &Options, word: &[u8]) -> Option<MoveText> {
        let is_marked = matches!(word.last()?, b'+' | b'#');
        let word = &word[..word.len() - usize::from(is_marked)];
        if !matches!(word.last()?, b'1'..=b'8' | b'O' | b'Q') {
            return None;
        }
        san::MoveText::parse_in(word, options.letters).map(MoveText)
    }

    fn read_start(
        options: &Options,
        tags: &Tags,
    ) -> Result<(Chess, Position), (&'static str, ErrorKind)> {
        // PlayOK numbers its games, and 70 is Morris.
        if tags
            .get("GameType")
            .is_some_and(|kind| kind.split(',').next().map(str::trim) == Some("70"))
        {
            return Err(("GameType", ErrorKind::Variant));
        }
        let is_chess960 = is_chess960(tags).ok_or(("Variant", ErrorKind::Variant))?;
        let start = match (is_chess960, tags.fen()) {
            (false, None) => Ok(options.standard),
            (false, Some(fen)) => fen.parse(),
            (true, None) => Position::from_xfen(&options.standard.to_xfen()),
            (true, Some(fen)) => Position::from_xfen(fen),
        };
        let start = start.map_err(|error| ("FEN", ErrorKind::Position(error)))?;
        Ok((Chess::default(), start))
    }

    #[inline]
    fn resolve(&self, position: &Position, text: &MoveText) -> Result<Steps<Chess>, ErrorKind> {
        let mv = text.to_move(position).map_err(ErrorKind::of_move)?;
        Ok(Steps::<Chess>::from_buf_and_len([mv; 4], 1))
    }

    fn without_capture(options: &Options, position: &Position, word: &str) -> Option<MoveText> {
        without_capture::<Self>(options, position, word)
    }

    fn pass(position: &Position) -> Result<Position, ErrorKind> {
        position.after_null_move().ok_or(ErrorKind::NullMoveInCheck)
    }

    fn append(&self, position: &Position, mv: Move, word: &mut String) {
        san::append_in(position, mv, Letters::English, word);
    }

    /// Mate and stalemate. Records go on past the other draws.
    fn binding_outcome(&self, position: &Position) -> Option<Outcome<Ending>> {
        (!self.has_moves(position)).then(|| self.outcome(position, &[]))?
    }

    fn white(&self) -> Player {
        Player::First
    }

    fn move_number(position: &Position) -> u32 {
        position.move_number()
    }

    fn start_tags(&self, start: &Position, tags: &Tags) -> Vec<(&'static str, String)> {
        let mut written = Vec::new();
        let says_chess960 = is_chess960(tags) == Some(true);
        let variant = tags.get_any_case("Variant");
        if says_chess960 || start.is_chess960() {
            let is_well_known = |name: &&str| {
                let known = ["Chess960", "fischerandom"];
                known.iter().any(|known| known.eq_ignore_ascii_case(name))
            };
            let name = variant.filter(is_well_known).unwrap_or("Chess960");
            written.push(("Variant", name.into()));
        } else if let Some(variant) = variant {
            written.push(("Variant", variant.into()));
        }

        let is_usual = *start == Position::start() || (says_chess960 && tags.fen().is_none());
        if tags.fen().is_some() || !is_usual {
            let fen = if says_chess960 || start.is_chess960() {
                start.to_xfen()
            } else {
                start.to_string()
            };
            let kept = tags
                .fen()
                .filter(|old| *old == start.to_string() || differs_in_en_passant(old, &fen));
            written.push(("FEN", kept.map_or(fen, String::from)));
            written.push(("SetUp", "1".into()));
        }
        written
    }
}

/// [`Rules::without_capture`].
pub(in crate::chess) fn without_capture<G: ChessRules>(
    options: &Options,
    position: &G::Position,
    word: &str,
) -> Option<MoveText> {
    let read = |word: &str| Chess::read_word(options, None, word);
    let refusal = G::find_move(position, read(word)?).err()?;
    let ReadMoveError::Illegal(IllegalMove::NothingToCapture { .. }) = refusal else {
        return None;
    };
    let text = read(&word.replace(['x', 'X', ':', '×', '✕', 'х'], ""))?;
    G::find_move(position, text).is_ok().then_some(text)
}

/// Whether the `Variant` tag names Chess960, unless it names no chess at all.
fn is_chess960(tags: &Tags) -> Option<bool> {
    match variant_key(tags.get_any_case("Variant").unwrap_or_default()).as_str() {
        "" | "standard" | "chess" | "normal" | "classical" | "fromposition" | "oddschess" => {
            Some(false)
        }
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess" | "frc"
        | "freestyle" | "wildfr" => Some(true),
        _ => None,
    }
}

/// The standard names the en passant square even when no capture is possible, and we do not.
fn differs_in_en_passant(old: &str, new: &str) -> bool {
    let [old, new] = [old, new].map(|fen| fen.split(' ').collect::<Vec<_>>());
    old.len() == 6
        && (old[..3] == new[..3] && old[4..] == new[4..])
        && matches!(old[3].as_bytes(), b"-" | [b'a'..=b'h', b'3' | b'6'])
}
