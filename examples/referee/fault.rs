//! Why no game could be set up, in either language.

use plansza::Language;
use serde_json::json;

/// A message may quote its request, which can be far longer than anyone would read.
const MAX_MESSAGE_CHARS: usize = 500;

/// A code, then its words in English and in Polish.
type Kind = (&'static str, [&'static str; 2]);

pub const REQUEST: Kind = ("bad-request", ["Bad request", "Błędne żądanie"]);
pub const RULES: Kind = ("unknown-rules", ["Unknown rules", "Nieznane zasady"]);
pub const POSITION: Kind = ("bad-position", ["Bad position", "Błędna pozycja"]);
pub const SAVE: Kind = ("bad-save", ["Bad saved game", "Błędny zapis gry"]);

pub struct Fault(Kind, [String; 2]);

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
        let spoken = super::request::read(&String::from_utf8_lossy(line));
        let is_polish = spoken.is_ok_and(|it: Spoken| it.language.parse() == Ok(Language::Polish));
        let Self((code, words), causes) = self;
        let messages = [0, 1].map(|index| {
            let message = format!("{}: {}", words[index], causes[index]);
            message.chars().take(MAX_MESSAGE_CHARS).collect::<String>()
        });
        let mut error =
            json!({"code": code, "message": messages[usize::from(is_polish)], "move": null});
        if is_polish {
            // The JSON reader speaks only English, and may have more to say.
            error["english"] = json!(messages[0]);
        }
        json!({ "error": error }).to_string()
    }
}
