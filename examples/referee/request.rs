//! Reading a request, and doing what it asks.

use std::time::Duration;

use plansza::{
    AnyGame, AnyMoveError, AnyPosition, AnyPositionError, Game, Language, Notation, Player,
    Referee, Refusal, chess,
    room::{Offer, Room, TimeControl},
};
use serde::{Deserialize, de::IgnoredAny};

use super::{
    MAX_LINE_BYTES,
    fault::{Fault, POSITION, REQUEST, RULES, SAVE},
    reply,
};

/// The usual array among the Chess960 starts.
const USUAL_ARRAY: u32 = 518;

/// A refusal, with the index of its move if it was a move.
pub type Refused = (Refusal<AnyMoveError>, Option<usize>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request<'a> {
    #[serde(skip)]
    text: &'a str,
    game: Option<String>,
    rules: Option<String>,
    position: Option<String>,
    chess960: Option<bool>,
    time_control: Option<TimeControl>,
    /// Read from `text` afterwards, so that its faults have a code of their own.
    saved: Option<IgnoredAny>,
    now: Option<u64>,
    player: Option<String>,
    moves: Option<Vec<Box<str>>>,
    then: Option<Action>,
    actions: Option<bool>,
    language: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Claim,
    Resign,
    Timeout,
    Agree,
    Undo,
    StartClock,
    StopClock,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    OfferTakeBack,
    AcceptTakeBack,
    DeclineTakeBack,
}

pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> serde_json::Result<T> {
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
}

fn require(holds: bool, english: &str, polish: &str) -> Result<(), Fault> {
    holds
        .then_some(())
        .ok_or_else(|| Fault::new(REQUEST, english, polish))
}

impl<'a> Request<'a> {
    pub fn parse(line: &'a [u8]) -> Result<Self, Fault> {
        let fits = line.len() <= MAX_LINE_BYTES;
        require(
            fits,
            "a line holds at most 16 MiB",
            "wiersz może mieć najwyżej 16 MiB",
        )?;
        let text =
            str::from_utf8(line).map_err(|it| Fault::new(REQUEST, it, "to nie jest UTF-8"))?;
        // serde would also read an array, taking the keys in order.
        let is_object = text
            .trim_start_matches('\u{feff}')
            .trim_start()
            .starts_with('{');
        require(
            is_object,
            "expected a JSON object",
            "oczekiwano obiektu JSON",
        )?;
        let request = read(text).map_err(|error| {
            let polish = format!("zły klucz lub wartość w kolumnie {}", error.column());
            Fault::new(REQUEST, error, polish)
        })?;
        Ok(Self { text, ..request })
    }

    pub fn answer(&self) -> Result<String, Fault> {
        let language = self
            .language
            .as_deref()
            .map_or(Ok(Language::English), str::parse);
        let language = language.map_err(|error| Fault::new(REQUEST, error, "nieznany język"))?;
        let mut room = match self.saved {
            Some(_) => self.load()?,
            None => self.set_up()?,
        };
        let game = room.referee().game();
        let is_named = |&player: &Player| Some(game.player_code(player)) == self.player.as_deref();
        let player = Player::ALL.into_iter().find(is_named);
        let is_known = player.is_some() || self.player.is_none();
        require(
            is_known,
            "this game has no such `player`",
            "w tej grze nie ma takiego gracza",
        )?;
        let has_time = self.now.is_some() || !reply::is_timed(&room);
        require(
            has_time,
            "a game with a clock needs `now`",
            "gra z zegarem wymaga klucza `now`",
        )?;
        let has_actions = self.actions == Some(true);
        let is_numbered = !has_actions || game.name() != "mlynek";
        require(
            is_numbered,
            "`actions` is for chess and morris",
            "młynek nie ma `actions`",
        )?;

        let now = Duration::from_millis(self.now.unwrap_or(0));
        let refused = self.apply(&mut room, player, now).err();
        reply::write(&room, refused, now, language, has_actions)
            .map_err(|error| Fault::new(SAVE, error, "nie da się go zapisać"))
    }

    fn game(&self) -> Result<AnyGame, Fault> {
        let name = self.game.as_deref().unwrap_or_default();
        let polish = format!("`game` to jedno z: {}", AnyGame::NAMES.join(", "));
        AnyGame::new(name, None).map_err(|error| Fault::new(REQUEST, error, polish))
    }

    fn load(&self) -> Result<Room<AnyGame>, Fault> {
        #[derive(Deserialize)]
        struct WithSaved {
            saved: Room<AnyGame>,
        }
        let sets_up =
            self.rules.is_some() || self.position.is_some() || self.time_control.is_some();
        require(
            !sets_up && self.chess960 != Some(true),
            "`saved` takes the place of `rules`, `position`, `chess960` and `time_control`",
            "`saved` zastępuje `rules`, `position`, `chess960` i `time_control`",
        )?;
        let named = self.game.as_ref().map(|_| self.game()).transpose()?;
        let polish = "jest uszkodzony albo pochodzi z nowszej wersji programu";
        let WithSaved { saved } = read(self.text).map_err(|it| Fault::new(SAVE, it, polish))?;
        let found = saved.referee().game().name();
        if named.is_some_and(|game| game.name() != found) {
            return Err(Fault::new(
                SAVE,
                format!("it is of {found}"),
                format!("to zapis gry {found}"),
            ));
        }
        Ok(saved)
    }

    fn set_up(&self) -> Result<Room<AnyGame>, Fault> {
        let (game, is_chess960) = (self.game()?, self.chess960 == Some(true));
        let fits = !is_chess960 || game.name() == "chess";
        require(
            fits,
            "`chess960` is for chess",
            "`chess960` dotyczy tylko szachów",
        )?;
        let game = AnyGame::new(game.name(), self.rules.as_deref()).map_err(|error| {
            Fault::new(
                RULES,
                error,
                format!("do wyboru są {}", game.rule_sets().join(", ")),
            )
        })?;
        let start = match (&self.position, is_chess960) {
            (None, false) => Ok(game.start()),
            (Some(text), false) => game.read_position(text),
            (None, true) => Ok(AnyPosition::Chess(
                chess::Position::chess960(USUAL_ARRAY).expect("the number is below 960"),
            )),
            (Some(text), true) => chess::Position::from_xfen(text)
                .map(AnyPosition::Chess)
                .map_err(AnyPositionError::Chess),
        };
        let start = start.map_err(|error| {
            let polish = game.explain_position_error(&error, Language::Polish);
            Fault::new(POSITION, error, polish)
        })?;
        let referee = Referee::from_position(game, start)
            .map_err(|error| Fault::new(POSITION, error, "nie pasuje do zasad"))?;
        Ok(Room::new(
            referee,
            self.time_control.clone().unwrap_or_default(),
        ))
    }

    /// Stops at the first refusal.
    fn apply(
        &self,
        room: &mut Room<AnyGame>,
        player: Option<Player>,
        now: Duration,
    ) -> Result<(), Refused> {
        room.tick(now);
        for (index, text) in self.moves.iter().flatten().enumerate() {
            let played = room.play_text(player.unwrap_or(room.referee().turn()), text, now);
            played.map_err(|refusal| (refusal, Some(index)))?;
        }
        let player = player.unwrap_or(room.referee().turn());
        let done = self.then.map_or(Ok(()), |action| match action {
            Action::Claim => room.claim_draw(player, now).map(drop),
            Action::Resign => room.resign(player, now),
            Action::Timeout => room.time_out(player, now),
            Action::Agree => room.agree_draw(now),
            Action::Undo => room.undo(now).map(drop),
            Action::StartClock => room.start_clock(now),
            Action::StopClock => room.stop_clock(now),
            Action::OfferDraw => room.offer(player, Offer::Draw, now),
            Action::AcceptDraw => room.accept(player, Offer::Draw, now),
            Action::DeclineDraw => room.decline(player, Offer::Draw, now),
            Action::OfferTakeBack => room.offer(player, Offer::TakeBack, now),
            Action::AcceptTakeBack => room.accept(player, Offer::TakeBack, now),
            Action::DeclineTakeBack => room.decline(player, Offer::TakeBack, now),
        });
        done.map_err(|refusal| (refusal, None))
    }
}
