//! The serialized forms. Rules and positions are maps, even in binary formats, so that a later
//! release can add a key to either.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error, ser::SerializeMap};

use super::{
    Blocked, DoubleMill, FullBoard, Morris, Move, PlacingMill, Position, moves::Action,
    position::Extras,
};
use crate::{
    mlynek::{self, Board, Color, Point, PointSet, RulesError},
    saved,
};

const VERSION: u32 = 1;

/// Tells these rules from those of the other games.
struct GameName;

impl Serialize for GameName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str("morris")
    }
}

impl<'de> Deserialize<'de> for GameName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        saved::read_game(deserializer, "morris").map(|()| Self)
    }
}

/// Writes a type as a map of the values that are there, and defines the struct that reads the map.
/// Each key comes with its type and its value, which is an `Option` if the key may be left out.
///
/// A derived writer would not do: binary formats store a struct's fields by their places.
macro_rules! map_form {
    ($Form:ident, |$it:ident: $Type:ty| { $($key:ident: $Value:ty = $value:expr,)* }) => {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct $Form {
            $($key: Option<$Value>,)*
        }

        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $it = self;
                $(let $key: Option<$Value> = $value.into();)*
                let length = 0 $(+ usize::from($key.is_some()))*;
                let mut map = serializer.serialize_map(Some(length))?;
                $(if $key.is_some() {
                    map.serialize_entry(stringify!($key), &$key)?;
                })*
                map.end()
            }
        }
    };
}

fn required<T, E: Error>(value: Option<T>, key: &'static str) -> Result<T, E> {
    value.ok_or_else(|| E::missing_field(key))
}

map_form!(RulesForm, |rules: Morris| {
    game: GameName = GameName,
    version: u32 = VERSION,
    board: Board = rules.board().clone(),
    men: usize = rules.men(),
    first: Color = rules.first(),
    flying_at: usize = rules.flying_at(),
    double_mill: DoubleMill = rules.double_mill(),
    slide_while_placing: bool = rules.slide_while_placing(),
    mills_protect: bool = rules.mills_protect(),
    placing_mill: PlacingMill = rules.placing_mill(),
    full_board: FullBoard = rules.full_board(),
    blocked: Blocked = rules.blocked(),
    second_slides_first: bool = rules.second_slides_first(),
    no_going_back: bool = rules.no_going_back(),
    mills_count_once: bool = rules.mills_count_once(),
    repetition_limit: u32 = rules.repetition_limit(),
    quiet_limit: u32 = rules.quiet_limit(),
    endgame_limit: u32 = rules.endgame_limit(),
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

impl<'de> Deserialize<'de> for Morris {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut form: RulesForm = saved::read_map(deserializer, "rules of Morris")?;
        required(form.game.take(), "game")?;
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

map_form!(PositionForm, |position: Position| {
    dark: PointSet = position.on_board(Color::Dark),
    light: PointSet = position.on_board(Color::Light),
    turn: Color = position.turn(),
    dark_in_hand: usize = position.in_hand(Color::Dark),
    light_in_hand: usize = position.in_hand(Color::Light),
    quiet_plies: u32 = position.quiet_plies(),
    move_number: u32 = position.move_number(),
    dark_owes: i8 = unless_default(position.extras.owed[Color::Dark.index()]),
    light_owes: i8 = unless_default(position.extras.owed[Color::Light.index()]),
    ends_placing: bool = unless_default(position.extras.ends_placing),
    marked: PointSet = unless_default(position.marked()),
    dark_earlier_mills: PointSet = unless_default(position.earlier_mills(Color::Dark)),
    light_earlier_mills: PointSet = unless_default(position.earlier_mills(Color::Light)),
    dark_last_mill_step: Move = position.last_mill_step(Color::Dark),
    light_last_mill_step: Move = position.last_mill_step(Color::Light),
});

fn unless_default<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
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
