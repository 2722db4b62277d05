//! The core of a game server: one JSON request a line in, one JSON reply a line out.
//!
//! It keeps no state. A client goes on with a game by sending back the `saved` value of a reply.
//! `docs/referee.md` lists the keys.

mod common;

use std::{
    fmt::Display,
    io::{self, BufRead, Read, Write},
    process::ExitCode,
};

use plansza::{Chess, Language, Mlynek, Notation, Referee, Refusal, chess};
use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};

/// Room for a saved game of the greatest length.
pub(crate) const MAX_LINE_BYTES: usize = 16 << 20;
/// A message may quote its request, which can be far longer than anyone would read.
const MAX_MESSAGE_CHARS: usize = 500;
/// The usual array among the Chess960 starts.
const USUAL_ARRAY: u32 = 518;

/// Referees chess and Młynek: one JSON request a line on standard input, one reply a line.
#[derive(clap::Parser)]
#[command(after_help = r#"Request keys:
  game      "chess" or "mlynek"; the only required key
  rules     casual, fide; polish, standard, lasker, twelve, six
  position  the start, as FEN or Młynek text
  chess960  true to read the position as X-FEN
  saved     the `saved` value of an earlier reply, in place of those three
  moves     moves as a person typed them, played up to the first that is refused
  then      claim, resign, timeout, agree or undo, after the moves
  language  "en" or "pl"

Reply keys: position, legal, record, outcome, error, saved

Example: {"game": "chess", "moves": ["f3", "e5", "g4", "Qh4#"]}"#)]
struct Arguments {}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request<'a> {
    #[serde(skip)]
    text: &'a str,
    game: GameName,
    rules: Option<String>,
    position: Option<String>,
    chess960: Option<bool>,
    /// Read from `text` once the game is known. A JSON tree could take 90 times its size.
    saved: Option<IgnoredAny>,
    moves: Option<Vec<String>>,
    then: Option<Action>,
    language: Option<LanguageCode>,
}

#[derive(Deserialize)]
struct WithSaved<T> {
    saved: T,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum GameName {
    Chess,
    Mlynek,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Claim,
    Resign,
    Timeout,
    Agree,
    Undo,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum LanguageCode {
    En,
    Pl,
}

#[derive(Serialize)]
struct Reply<S> {
    position: String,
    legal: Vec<String>,
    record: Vec<String>,
    outcome: Option<Ending>,
    error: Option<Fault>,
    saved: S,
}

#[derive(Serialize)]
struct Ending {
    winner: Option<&'static str>,
    reason: &'static str,
}

#[derive(Serialize)]
struct Fault {
    code: &'static str,
    message: String,
    #[serde(rename = "move")]
    index: Option<usize>,
}

/// What kept a game from being set up.
#[derive(Clone, Copy)]
enum Bad {
    Request,
    Rules,
    Position,
    Save,
}

impl Bad {
    fn because(self, cause: impl Display, language: Language) -> Fault {
        let (code, english, polish) = match self {
            Self::Request => ("bad-request", "Bad request", "Błędne żądanie"),
            Self::Rules => ("unknown-rules", "Unknown rules", "Nieznane zasady"),
            Self::Position => ("bad-position", "Bad position", "Błędna pozycja"),
            Self::Save => ("bad-save", "Bad saved game", "Błędny zapis gry"),
        };
        let what = if language == Language::Polish {
            polish
        } else {
            english
        };
        let message = format!("{what}: {cause}");
        Fault {
            code,
            message: message.chars().take(MAX_MESSAGE_CHARS).collect(),
            index: None,
        }
    }
}

impl<'a> Request<'a> {
    fn parse(line: &'a [u8]) -> Result<Self, Fault> {
        let bad = |cause: &dyn Display| Bad::Request.because(cause, Language::English);
        if line.len() > MAX_LINE_BYTES {
            return Err(bad(&format_args!(
                "a line holds at most {MAX_LINE_BYTES} bytes"
            )));
        }
        let text = str::from_utf8(line).map_err(|error| bad(&error))?;
        let text = text.trim_start_matches('\u{feff}');
        // serde would also read an array, taking the keys in order.
        if !text.trim_start().starts_with('{') {
            return Err(bad(&"expected a JSON object"));
        }
        let request = serde_json::from_str(text).map_err(|error| bad(&error))?;
        Ok(Self { text, ..request })
    }

    fn language(&self) -> Language {
        match self.language {
            Some(LanguageCode::Pl) => Language::Polish,
            Some(LanguageCode::En) | None => Language::English,
        }
    }

    fn bad(&self, what: Bad, cause: impl Display) -> Fault {
        what.because(cause, self.language())
    }

    fn answer(&self) -> Result<String, Fault> {
        let is_chess960 = self.chess960 == Some(true);
        if self.saved.is_some() && (self.rules.is_some() || self.position.is_some() || is_chess960)
        {
            let cause = "`saved` takes the place of `rules`, `position` and `chess960`";
            return Err(self.bad(Bad::Request, cause));
        }
        match (self.game, is_chess960) {
            (GameName::Chess, false) => self.run(self.set_up(Chess::from_name)?),
            (GameName::Chess, true) => self.run(self.set_up_chess960()?),
            (GameName::Mlynek, false) => self.run(self.set_up(Mlynek::from_name)?),
            (GameName::Mlynek, true) => Err(self.bad(Bad::Request, "`chess960` is for chess")),
        }
    }

    fn rules<G: Default>(&self, from_name: fn(&str) -> Option<G>) -> Result<G, Fault> {
        match &self.rules {
            Some(name) => from_name(name).ok_or_else(|| self.bad(Bad::Rules, format!("{name:?}"))),
            None => Ok(G::default()),
        }
    }

    fn set_up<G>(&self, from_name: fn(&str) -> Option<G>) -> Result<Referee<G>, Fault>
    where
        G: Notation + Default,
        Referee<G>: DeserializeOwned,
    {
        if self.saved.is_some() {
            let read = serde_json::from_str(self.text).map(|WithSaved { saved }| saved);
            return read.map_err(|error| self.bad(Bad::Save, error));
        }
        let game = self.rules(from_name)?;
        let start = match &self.position {
            Some(text) => game.read_position(text),
            None => Ok(game.start()),
        };
        let start = start.map_err(|error| self.bad(Bad::Position, error))?;
        Referee::from_position(game, start).map_err(|error| self.bad(Bad::Position, error))
    }

    fn set_up_chess960(&self) -> Result<Referee<Chess>, Fault> {
        let game = self.rules(Chess::from_name)?;
        let start = match &self.position {
            Some(text) => chess::Position::from_xfen(text),
            None => Ok(chess::Position::chess960(USUAL_ARRAY).expect("the number is below 960")),
        };
        let start = start.map_err(|error| self.bad(Bad::Position, error))?;
        Referee::from_position(game, start).map_err(|error| self.bad(Bad::Position, error))
    }

    fn run<G: Notation>(&self, mut referee: Referee<G>) -> Result<String, Fault>
    where
        Referee<G>: Serialize,
    {
        let error = self
            .apply(&mut referee)
            .err()
            .map(|(refusal, index)| Fault {
                code: referee.refusal_code(&refusal),
                message: referee.explain(&refusal, self.language()),
                index,
            });
        let (game, position) = (referee.game(), referee.position());
        let legal = referee.legal_moves().into_iter();
        let reply = Reply {
            position: game.write_position(position),
            legal: legal.map(|mv| game.write_move(position, mv)).collect(),
            record: referee.record(self.language()),
            outcome: referee.outcome().map(|outcome| Ending {
                winner: outcome.winner().map(|winner| game.player_code(winner)),
                reason: outcome.code(),
            }),
            error,
            saved: &referee,
        };
        serde_json::to_string(&reply).map_err(|error| self.bad(Bad::Save, error))
    }

    /// Stops at the first refusal, and gives it with the index of its move, if it was a move.
    fn apply<G: Notation>(
        &self,
        referee: &mut Referee<G>,
    ) -> Result<(), (Refusal<G::MoveError>, Option<usize>)> {
        for (index, text) in self.moves.iter().flatten().enumerate() {
            referee
                .play_text(text)
                .map_err(|refusal| (refusal, Some(index)))?;
        }
        let done = match self.then {
            Some(Action::Claim) => referee.claim_draw().map(drop),
            Some(Action::Resign) => referee.resign(referee.turn()),
            Some(Action::Timeout) => referee.time_out(referee.turn()),
            Some(Action::Agree) => referee.agree_draw(),
            Some(Action::Undo) => referee.undo().map(drop),
            None => Ok(()),
        };
        done.map_err(|refusal| (refusal, None))
    }
}

/// Answers every line of `input`.
pub(crate) fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    loop {
        line.clear();
        // One byte over the limit tells a line that is too long, without holding all of it.
        let mut limited = input.by_ref().take(MAX_LINE_BYTES as u64 + 1);
        if limited.read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        if line.pop_if(|last| *last == b'\n').is_none() && line.len() > MAX_LINE_BYTES {
            input.skip_until(b'\n')?;
        }
        let reply = Request::parse(&line).and_then(|request| request.answer());
        let reply = reply.unwrap_or_else(|fault| serde_json::json!({ "error": fault }).to_string());
        writeln!(output, "{reply}")?;
        output.flush()?;
    }
}

fn main() -> ExitCode {
    let Arguments {} = common::arguments();
    let served = serve(io::stdin().lock(), io::stdout().lock());
    common::exit(served.map(|()| ExitCode::SUCCESS).map_err(Into::into))
}
