//! The serialized forms. Rules and positions are maps, even in binary formats, so that a later
//! release can add a key to either.

use alloc::string::String;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error, ser::SerializeMap};

use super::{
    Blocked, DoubleMill, FullBoard, Morris, Move, PlacingMill, Position, moves::Action,
    position::Extras,
};
use crate::{
    mlynek::{self, Board, Color, Point, PointSet, RulesError},
    saved,
};

/// Tells these rules from those of the other games.
const GAME: &str = "morris";
const VERSION: u32 = 1;

/// A struct of optional values, stored as a map of those that are there.
///
/// A derived writer would not do: binary formats store a struct's fields by their places.
macro_rules! map_form {
    ($Form:ident, { $($key:ident: $Value:ty,)* }) => {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct $Form {
            $($key: Option<$Value>,)*
        }

        impl Serialize for $Form {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let length = 0 $(+ usize::from(self.$key.is_some()))*;
                let mut map = serializer.serialize_map(Some(length))?;
                $(if self.$key.is_some() {
                    map.serialize_entry(stringify!($key), &self.$key)?;
                })*
                map.end()
            }
        }
    };
}

fn required<T, E: Error>(value: Option<T>, key: &'static str) -> Result<T, E> {
    value.ok_or_else(|| E::missing_field(key))
}

map_form!(RulesForm, {
    game: String,
    version: u32,
    board: Board,
    men: usize,
    first: Color,
    flying_at: usize,
    double_mill: DoubleMill,
    slide_while_placing: bool,
    mills_protect: bool,
    placing_mill: PlacingMill,
    full_board: FullBoard,
    blocked: Blocked,
    second_slides_first: bool,
    no_going_back: bool,
    mills_count_once: bool,
    repetition_limit: u32,
    quiet_limit: u32,
    endgame_limit: u32,
});

impl RulesForm {
    fn build(self, board: Board, men: usize, first: Color) -> Result<Morris, RulesError> {
        Morris::standard()
            .with_board(board, men)?
            .with_first(first)
            .with_flying_at(self.flying_at)?
            .with_double_mill(self.double_mill.unwrap_or_default())
            .with_slide_while_placing(self.slide_while_placing.unwrap_or(false))?
            .with_mills_protect(self.mills_protect.unwrap_or(true))
            .with_placing_mill(self.placing_mill.unwrap_or_default())?
            .with_full_board(self.full_board.unwrap_or_default())?
            .with_blocked(self.blocked.unwrap_or_default())
            .with_second_slides_first(self.second_slides_first.unwrap_or(false))?
            .with_no_going_back(self.no_going_back.unwrap_or(false))
            .with_mills_count_once(self.mills_count_once.unwrap_or(false))
            .with_repetition_limit(self.repetition_limit)?
            .with_quiet_limit(self.quiet_limit)?
            .with_endgame_limit(self.endgame_limit)
    }
}

impl Serialize for Morris {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = RulesForm {
            game: Some(GAME.into()),
            version: Some(VERSION),
            board: Some(self.board().clone()),
            men: Some(self.men()),
            first: Some(self.first()),
            flying_at: self.flying_at(),
            double_mill: Some(self.double_mill()),
            slide_while_placing: Some(self.slide_while_placing()),
            mills_protect: Some(self.mills_protect()),
            placing_mill: Some(self.placing_mill()),
            full_board: Some(self.full_board()),
            blocked: Some(self.blocked()),
            second_slides_first: Some(self.second_slides_first()),
            no_going_back: Some(self.no_going_back()),
            mills_count_once: Some(self.mills_count_once()),
            repetition_limit: self.repetition_limit(),
            quiet_limit: self.quiet_limit(),
            endgame_limit: self.endgame_limit(),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Morris {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut form: RulesForm = saved::read_map(deserializer, "rules of Morris")?;
        if required(form.game.take(), "game")? != GAME {
            return Err(Error::custom("these are not rules of Morris"));
        }
        let version = required(form.version, "version")?;
        if version != VERSION {
            return Err(Error::custom(format_args!(
                "unknown version {version} of Morris rules: this release reads version {VERSION}"
            )));
        }
        let board = required(form.board.take(), "board")?;
        let (men, first) = (required(form.men, "men")?, required(form.first, "first")?);
        form.build(board, men, first).map_err(Error::custom)
    }
}

map_form!(PositionForm, {
    dark: PointSet,
    light: PointSet,
    turn: Color,
    dark_in_hand: usize,
    light_in_hand: usize,
    quiet_plies: u32,
    move_number: u32,
    dark_owes: i8,
    light_owes: i8,
    ends_placing: bool,
    marked: PointSet,
    dark_earlier_mills: PointSet,
    light_earlier_mills: PointSet,
    dark_last_mill_step: Move,
    light_last_mill_step: Move,
});

fn unless_default<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [dark_owes, light_owes] = self.extras.owed.map(unless_default);
        let form = PositionForm {
            dark: Some(self.on_board(Color::Dark)),
            light: Some(self.on_board(Color::Light)),
            turn: Some(self.turn()),
            dark_in_hand: Some(self.in_hand(Color::Dark)),
            light_in_hand: Some(self.in_hand(Color::Light)),
            quiet_plies: Some(self.quiet_plies()),
            move_number: Some(self.move_number()),
            dark_owes,
            light_owes,
            ends_placing: unless_default(self.extras.ends_placing),
            marked: unless_default(self.marked()),
            dark_earlier_mills: unless_default(self.earlier_mills(Color::Dark)),
            light_earlier_mills: unless_default(self.earlier_mills(Color::Light)),
            dark_last_mill_step: self.last_mill_step(Color::Dark),
            light_last_mill_step: self.last_mill_step(Color::Light),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form: PositionForm = saved::read_map(deserializer, "a position of Morris")?;
        let (dark, light) = (required(form.dark, "dark")?, required(form.light, "light")?);
        let dark_in_hand = required(form.dark_in_hand, "dark_in_hand")?;
        let light_in_hand = required(form.light_in_hand, "light_in_hand")?;
        let quiet_plies = required(form.quiet_plies, "quiet_plies")?;
        let move_number = required(form.move_number, "move_number")?;
        let men = mlynek::Position::new(required(form.turn, "turn")?, dark, light)
            .and_then(|men| men.with_hands(dark_in_hand, light_in_hand))
            .and_then(|men| men.with_counters(quiet_plies, move_number))
            .map_err(Error::custom)?;
        let earlier_mills = [form.dark_earlier_mills, form.light_earlier_mills];
        let extras = Extras {
            marked: form.marked.unwrap_or_default(),
            earlier_mills: earlier_mills.map(Option::unwrap_or_default),
            last_mill_step: [form.dark_last_mill_step, form.light_last_mill_step],
            owed: [form.dark_owes, form.light_owes].map(Option::unwrap_or_default),
            ends_placing: form.ends_placing.unwrap_or_default(),
        };
        Self::assemble(men, extras).map_err(Error::custom)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Move", rename_all = "kebab-case")]
enum MoveForm {
    Place(Point),
    Step([Point; 2]),
    Take(Point),
    Pass,
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.action() {
            Action::Go(step) => match step.from().map(|from| [from, step.to()]) {
                None => saved::write_variant(serializer, ("Move", 0, "place"), &step.to()),
                Some(ends) => saved::write_variant(serializer, ("Move", 1, "step"), &ends),
            },
            Action::Take(point) => saved::write_variant(serializer, ("Move", 2, "take"), &point),
            Action::Pass => serializer.serialize_unit_variant("Move", 3, "pass"),
        }
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match saved::read_enum(deserializer)? {
            MoveForm::Place(to) => Self::place(to),
            MoveForm::Step([from, to]) => Self::step(from, to),
            MoveForm::Take(point) => Self::take(point),
            MoveForm::Pass => Self::PASS,
        })
    }
}
