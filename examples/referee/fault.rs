//! Why no game could be set up, in either language.

use plansza::Language;
use serde_json::json;

/// A message may quote its request, which can be far longer than anyone would read.
const MAX_MESSAGE_CHARS: usize = 500;

/// English, then Polish.
type Words = [&'static str; 2];
/// A code and its words.
type Kind = (&'static str, Words);

pub const REQUEST: Kind = ("bad-request", ["Bad request", "Błędne żądanie"]);
pub const RULES: Kind = ("unknown-rules", ["Unknown rules", "Nieznane zasady"]);
pub const POSITION: Kind = ("bad-position", ["Bad position", "Błędna pozycja"]);
pub const SAVE: Kind = ("bad-save", ["Bad saved game", "Błędny zapis gry"]);

pub const TOO_LONG: Words = ["a line holds at most 16 MiB", "wiersz ma ponad 16 MiB"];
pub const NO_OBJECT: Words = ["expected a JSON object", "oczekiwano obiektu JSON"];
pub const NO_GAME: Words = ["missing field `game`", "brakuje klucza `game`"];
pub const NO_PLAYER: Words = ["this game has no such `player`", "nie ma takiego gracza"];
pub const NO_TIME: Words = ["a clock needs `now`", "zegar wymaga klucza `now`"];
pub const BAD_TIME: Words = [
    "`now` is past the year 9999: it counts milliseconds, not microseconds or nanoseconds",
    "`now` wykracza poza rok 9999: to milisekundy, a nie mikrosekundy ani nanosekundy",
];
pub const NO_ACTIONS: Words = ["this game has no `actions`", "ta gra nie ma `actions`"];
pub const STRAY_MILLIS: Words = [
    "`millis` and `add-time` or `take-time` go together",
    "`millis` występuje razem z `add-time` albo `take-time`",
];
pub const NOT_CHESS: Words = ["`chess960` is for chess", "`chess960` dotyczy szachów"];
pub const SET_UP_TWICE: Words = [
    "`saved` takes the place of `rules`, `position`, `chess960` and the clock's settings",
    "`saved` zastępuje `rules`, `position`, `chess960` i ustawienia zegara",
];

pub struct Fault(Kind, [String; 2]);

/// A bad request, unless the condition holds.
pub fn require(holds: bool, otherwise: Words) -> Result<(), Fault> {
    let fault = || Fault(REQUEST, otherwise.map(String::from));
    holds.then_some(()).ok_or_else(fault)
}

impl Fault {
    pub fn new(kind: Kind, english: impl ToString, polish: impl ToString) -> Self {
        Self(kind, [english.to_string(), polish.to_string()])
    }

    /// The reply to the request in `line`, which may have failed before its language was read.
    pub fn reply(self, line: &[u8]) -> String {
        #[derive(serde::Deserialize)]
        struct Spoken {
            language: String,
        }
        let Self((code, words), causes) = self;
        let [english, polish]: [String; 2] = [0, 1].map(|index| {
            let message = format!("{}: {}", words[index], causes[index]);
            message.chars().take(MAX_MESSAGE_CHARS).collect()
        });
        let spoken = super::request::read(&String::from_utf8_lossy(line));
        let error = match spoken.map(|Spoken { language }| language.parse()) {
            // The JSON reader speaks only English, and may have more to say.
            Ok(Ok(Language::Polish)) => {
                json!({"code": code, "message": polish, "english": english, "move": null})
            }
            _ => json!({"code": code, "message": english, "move": null}),
        };
        json!({ "error": error }).to_string()
    }
}
