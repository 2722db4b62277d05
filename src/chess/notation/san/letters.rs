//! What each language calls the men.

use core::str::FromStr;

use crate::{Language, UnknownName, chess::Kind};

/// The piece letters of one language.
///
/// Languages share letters and mean different men by them, so the caller names the language.
/// Figurines are read in all of them.
///
/// ```
/// use plansza::chess::{Letters, Position};
///
/// let start = Position::start();
/// let mv = start.read_move_in("Pf3", Letters::Dutch)?;
/// assert_eq!(start.san(mv), "Nf3");
/// assert_eq!(start.san_in(mv, "fr".parse()?), "Cf3");
/// assert!(start.read_move_in("Nf3", Letters::Dutch).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Letters {
    /// `en`: K, Q, R, B and N, for king, queen, rook, bishop and knight.
    English,
    /// `pl`: K, H, W, G and S.
    Polish,
    /// `de`: K, D, T, L and S.
    German,
    /// `fr`: R, D, T, F and C.
    French,
    /// `es`: R, D, T, A and C.
    Spanish,
    /// `it`: R, D, T, A and C.
    Italian,
    /// `nl`: K, D, T, L and P.
    Dutch,
    /// `cs`: K, D, V, S and J.
    Czech,
    /// `hu`: K, V, B, F and H.
    Hungarian,
    /// `ru`: Кр, Ф, Л, С and К, in Cyrillic.
    Russian,
}

/// Each language in the order of the variants, its code, and its letters by kind.
///
/// A pawn's letter is only read. German has none, lest the English `Bc4` pass for a pawn's move.
const LANGUAGES: [(Letters, &str, [&str; 6]); 10] = [
    (Letters::English, "en", ["P", "N", "B", "R", "Q", "K"]),
    (Letters::Polish, "pl", ["P", "S", "G", "W", "H", "K"]),
    (Letters::German, "de", ["", "S", "L", "T", "D", "K"]),
    (Letters::French, "fr", ["P", "C", "F", "T", "D", "R"]),
    (Letters::Spanish, "es", ["P", "C", "A", "T", "D", "R"]),
    (Letters::Italian, "it", ["P", "C", "A", "T", "D", "R"]),
    (Letters::Dutch, "nl", ["", "P", "L", "T", "D", "K"]),
    (Letters::Czech, "cs", ["P", "J", "S", "V", "D", "K"]),
    (Letters::Hungarian, "hu", ["", "H", "F", "B", "V", "K"]),
    (Letters::Russian, "ru", ["П", "К", "С", "Л", "Ф", "Кр"]),
];

impl Letters {
    /// The language's ISO 639-1 code, such as `de`.
    pub const fn code(self) -> &'static str {
        LANGUAGES[self as usize].1
    }

    /// By kind.
    pub(in crate::chess) const fn of_men(self) -> &'static [&'static str; 6] {
        &LANGUAGES[self as usize].2
    }
}

impl From<Language> for Letters {
    fn from(language: Language) -> Self {
        match language {
            Language::English => Self::English,
            Language::Polish => Self::Polish,
        }
    }
}

/// Reads a [`code`](Letters::code), in either letter case.
impl FromStr for Letters {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let named = LANGUAGES.map(|(letters, code, _)| (code, letters));
        UnknownName::look_up("language of piece letters", text, named)
    }
}

/// The man that each byte of a tidied move names.
pub(super) type Men = [Option<Kind>; 256];

/// A figurine is tidied to this byte plus its kind's index, so that it is never taken for a file.
/// So is a Cyrillic letter.
pub(super) const FIGURINE: u8 = 0x80;

/// The men of a language, or with `None` those of English and Polish, which do not collide.
#[inline(always)]
pub(super) fn men(letters: Option<Letters>) -> &'static Men {
    static UNNAMED: Men = table(&[Letters::English, Letters::Polish]);
    static NAMED: [Men; LANGUAGES.len()] = {
        let mut tables = [[None; 256]; LANGUAGES.len()];
        let mut index = 0;
        while index < tables.len() {
            tables[index] = table(&[LANGUAGES[index].0]);
            index += 1;
        }
        // Russians often type these two with the Latin letters that look the same.
        tables[Letters::Russian as usize][b'K' as usize] = Some(Kind::Knight);
        tables[Letters::Russian as usize][b'C' as usize] = Some(Kind::Bishop);
        tables
    };
    letters.map_or(&UNNAMED, |letters| &NAMED[letters as usize])
}

const fn table(languages: &[Letters]) -> Men {
    let mut table = [None; 256];
    let mut index = 0;
    while index < 6 * languages.len() {
        let kind = Kind::ALL[index % 6];
        table[FIGURINE as usize + kind.index()] = Some(kind);
        if let [letter] = *languages[index / 6].of_men()[kind.index()].as_bytes() {
            table[letter as usize] = Some(kind);
        }
        index += 1;
    }
    table
}
