//! Reading a request, and doing what it asks.

use std::{mem, time::Duration};

use plansza::{
    AnyGame, AnyMoveError, AnyPosition, AnyPositionError, Encode, Game, Language, Notation, Player,
    Referee, Refusal, chess,
    room::{Clock, Offer, Room, TimeControl},
};
use serde::{Deserialize, de::IgnoredAny};

use super::{MAX_LINE_BYTES, fault::*, reply};

const BYTE_ORDER_MARK: char = '\u{feff}';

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
    second_time_control: Option<String>,
    increment_first: Option<bool>,
    first_move_millis: Option<u64>,
    /// Read from `text` afterwards, so that its faults have a code of their own.
    saved: Option<IgnoredAny>,
    now: Option<u64>,
    player: Option<String>,
    moves: Option<Vec<Box<str>>>,
    lag: Option<u64>,
    then: Option<Action>,
    millis: Option<u64>,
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
    Abort,
    Undo,
    Pause,
    Resume,
    AddTime,
    TakeTime,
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
        require(!has_actions || game.action_count() > 0, NO_ACTIONS)?;
        let needs_millis = matches!(self.then, Some(Action::AddTime | Action::TakeTime));
        require(needs_millis == self.millis.is_some(), STRAY_MILLIS)?;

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
        let has_clock = self.time_control.is_some()
            || self.second_time_control.is_some()
            || self.increment_first == Some(true)
            || self.first_move_millis.is_some();
        require(
            !has_start && !has_clock && self.rules.is_none(),
            SET_UP_TWICE,
        )?;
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
        let game = self.game()?;
        let polish = format!("do wyboru są {}", game.rule_sets().join(", "));
        let game = AnyGame::new(game.name(), self.rules.as_deref());
        let game = game.map_err(|error| Fault::new(RULES, error, polish))?;
        let usual = game.write_position(&game.start());
        let text = self.position.as_ref().unwrap_or(&usual);
        let start = match self.chess960 {
            Some(true) => read_xfen(&game, text)?,
            _ => game.read_position(text),
        };
        let start = start.map_err(|error| {
            let polish = game.explain_position_error(&error, Language::Polish);
            Fault::new(POSITION, error, polish)
        })?;
        let referee = Referee::from_position(game, start)
            .map_err(|error| Fault::new(POSITION, error, "nie pasuje do zasad"))?;
        let control = read_control("time_control", self.time_control.as_deref().unwrap_or("-"))?;
        let mut room = Room::new(referee, control);
        // A game that is over from the start refuses a time control, and has no use for one.
        if let Some(text) = &self.second_time_control {
            let control = read_control("second_time_control", text)?;
            _ = room.set_time_control(Player::Second, control, Duration::ZERO);
        }
        const IS_NEW: &str = "no turn has been timed";
        if self.increment_first == Some(true) {
            room.set_increment_first().expect(IS_NEW);
        }
        if let Some(limit) = self.first_move_millis {
            (room.set_free_first_moves(Duration::from_millis(limit))).expect(IS_NEW);
        }
        Ok(room)
    }

    /// Stops at the first refusal.
    fn apply(
        &self,
        room: &mut Room<AnyGame>,
        player: Option<Player>,
        now: Duration,
    ) -> Result<(), Refused> {
        let mut lag = Duration::from_millis(self.lag.unwrap_or(0));
        for (index, text) in self.moves.iter().flatten().enumerate() {
            let player = player.unwrap_or(room.referee().turn());
            let played = room.with_lag(mem::take(&mut lag), now, |room| {
                room.play_turn(player, text, now)
            });
            played.map_err(|refusal| (refusal, Some(index)))?;
        }
        room.tick(now);
        let millis = Duration::from_millis(self.millis.unwrap_or(0));
        let player = player.unwrap_or(room.referee().turn());
        let done = self.then.map_or(Ok(()), |action| match action {
            Action::Claim => room.claim_draw(player, now).map(drop),
            Action::Resign => room.resign(player, now),
            Action::Timeout => room.time_out(player, now),
            Action::Agree => room.agree_draw(now),
            Action::Abort => room.abort(now),
            Action::Pause => room.pause(now),
            Action::Resume => room.resume(now),
            Action::AddTime => room.add_time(player, millis, now),
            Action::TakeTime => room.take_time(player, millis, now),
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

fn read_control(key: &str, text: &str) -> Result<TimeControl, Fault> {
    let polish = format!("zła wartość `{key}`; dobre to np. 180+2 lub 40/5400+30:1800+30");
    text.parse()
        .map_err(|error| Fault::new(REQUEST, error, polish))
}

fn read_xfen(game: &AnyGame, text: &str) -> Result<Result<AnyPosition, AnyPositionError>, Fault> {
    #[cfg(feature = "variants")]
    if let AnyGame::VariantChess(rules) = game {
        let position = chess::variants::Position::from_xfen(rules.variant(), text);
        return Ok(
            (position.map(AnyPosition::VariantChess)).map_err(AnyPositionError::VariantChess)
        );
    }
    require(game.name() == "chess", NOT_CHESS)?;
    let position = chess::Position::from_xfen(text);
    Ok((position.map(AnyPosition::Chess)).map_err(AnyPositionError::Chess))
}
