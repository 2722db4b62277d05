//! Reading a request, and doing what it asks.

use std::time::Duration;

use plansza::{
    AnyGame, AnyMoveError, AnyPosition, AnyPositionError, Game, Language, Notation, Player,
    Referee, Refusal, chess,
    room::{Clock, Offer, Room},
};
use serde::{Deserialize, de::IgnoredAny};

use super::{MAX_LINE_BYTES, fault::*, reply};

const BYTE_ORDER_MARK: char = '\u{feff}';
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
    time_control: Option<String>,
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
    serde_json::from_str(text.trim_start_matches(BYTE_ORDER_MARK))
}

impl<'a> Request<'a> {
    pub fn parse(line: &'a [u8]) -> Result<Self, Fault> {
        require(line.len() <= MAX_LINE_BYTES, TOO_LONG)?;
        let text = str::from_utf8(line);
        let text = text.map_err(|error| Fault::new(REQUEST, error, "to nie jest UTF-8"))?;
        // serde would also read an array, taking the keys in order.
        let start = text.trim_start_matches(BYTE_ORDER_MARK).trim_start();
        require(start.starts_with('{'), NO_OBJECT)?;
        let request = read(text).map_err(|error| {
            let polish = format!("zły klucz lub wartość w kolumnie {}", error.column());
            Fault::new(REQUEST, error, polish)
        })?;
        Ok(Self { text, ..request })
    }

    pub fn answer(&self) -> Result<String, Fault> {
        let language = self.language.as_deref().unwrap_or("en").parse();
        let language = language.map_err(|error| Fault::new(REQUEST, error, "nieznany język"))?;
        let mut room = match self.saved {
            Some(_) => self.load()?,
            None => self.set_up()?,
        };
        let (game, has_actions) = (room.referee().game(), self.actions == Some(true));
        let is_named = |&player: &Player| Some(game.player_code(player)) == self.player.as_deref();
        let player = Player::ALL.into_iter().find(is_named);
        require(player.is_some() || self.player.is_none(), NO_PLAYER)?;
        require(self.now.is_some() || !reply::is_timed(&room), NO_TIME)?;
        require(!has_actions || game.name() != "mlynek", NO_ACTIONS)?;

        let now = Duration::from_millis(self.now.unwrap_or(0));
        require(now <= Clock::MAX_NOW, BAD_TIME)?;
        let refused = self.apply(&mut room, player, now).err();
        reply::write(&room, refused, now, language, has_actions)
            .map_err(|error| Fault::new(SAVE, error, "nie da się go zapisać"))
    }

    fn game(&self) -> Result<AnyGame, Fault> {
        require(self.game.is_some(), NO_GAME)?;
        let game = AnyGame::new(self.game.as_deref().unwrap_or_default(), None);
        let polish = format!("`game` to jedno z: {}", AnyGame::NAMES.join(", "));
        game.map_err(|error| Fault::new(REQUEST, error, polish))
    }

    fn load(&self) -> Result<Room<AnyGame>, Fault> {
        #[derive(Deserialize)]
        struct WithSaved {
            saved: Room<AnyGame>,
        }
        let has_start = self.position.is_some() || self.chess960 == Some(true);
        let has_rules = self.rules.is_some() || self.time_control.is_some();
        require(!has_start && !has_rules, SET_UP_TWICE)?;
        let named = self.game.as_ref().map(|_| self.game()).transpose()?;
        let polish = "jest uszkodzony albo pochodzi z nowszej wersji programu";
        let WithSaved { saved } = read(self.text).map_err(|it| Fault::new(SAVE, it, polish))?;
        let found = saved.referee().game().name();
        if let (Some(AnyGame::Morris(_)), "mlynek") = (&named, found) {
            let steps = Room::<plansza::Morris>::try_from(&saved);
            return Ok((&steps.map_err(|it| Fault::new(SAVE, it, "jest za długi"))?).into());
        }
        if named.is_some_and(|game| game.name() != found) {
            let polish = format!("to partia gry {found}");
            return Err(Fault::new(SAVE, format!("it is a game of {found}"), polish));
        }
        Ok(saved)
    }

    fn set_up(&self) -> Result<Room<AnyGame>, Fault> {
        let (game, is_chess960) = (self.game()?, self.chess960 == Some(true));
        require(!is_chess960 || game.name() == "chess", NOT_CHESS)?;
        let polish = format!("do wyboru są {}", game.rule_sets().join(", "));
        let game = AnyGame::new(game.name(), self.rules.as_deref());
        let game = game.map_err(|error| Fault::new(RULES, error, polish))?;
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
        let control = self.time_control.as_deref().unwrap_or("-").parse();
        let polish = "zła wartość `time_control`; dobre to np. 180+2 lub 40/5400+30:1800+30";
        let control = control.map_err(|error| Fault::new(REQUEST, error, polish))?;
        Ok(Room::new(referee, control))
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
            let played = room.play_turn(player.unwrap_or(room.referee().turn()), text, now);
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
