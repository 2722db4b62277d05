//! The serialized forms. They are plain data, apart from the layout in memory, and are read back
//! through the public constructors.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    Board, Color, MAX_POINTS, Mlynek, Move, Point, PointSet, Position, RulesError,
    board::{MAX_LINES, MAX_MILLS},
};
use crate::saved;

/// A list that stops being read at its limit, so that a long input allocates no more than that.
#[derive(Serialize)]
#[serde(transparent)]
struct List<T>(Vec<T>);

/// What a [`List`] holds: how many at most, and what they are called.
trait Listed {
    const LIMIT: (usize, &str);
}

impl Listed for Point {
    const LIMIT: (usize, &str) = (MAX_POINTS, "points");
}

impl Listed for PointForm {
    const LIMIT: (usize, &str) = (MAX_POINTS, "points");
}

impl Listed for String {
    const LIMIT: (usize, &str) = (MAX_POINTS, "points on a line");
}

impl Listed for List<String> {
    const LIMIT: (usize, &str) = (MAX_LINES, "lines");
}

impl Listed for [String; 3] {
    const LIMIT: (usize, &str) = (MAX_MILLS, "mills");
}

impl<'de, T: Listed + Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (limit, things) = T::LIMIT;
        saved::read_list(deserializer, limit, things).map(Self)
    }
}

/// A point is its number.
impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.index() as u8)
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = u8::deserialize(deserializer)?;
        let unknown = || Error::custom(format_args!("no board has a point {index}"));
        Self::from_index(index.into()).ok_or_else(unknown)
    }
}

/// A set is the list of its points.
impl Serialize for PointSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for PointSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut set = Self::EMPTY;
        for point in List::<Point>::deserialize(deserializer)?.0 {
            if set.contains(point) {
                let index = point.index();
                return Err(Error::custom(format_args!("point {index} is listed twice")));
            }
            set = set.with(point);
        }
        Ok(set)
    }
}

/// Defines a derived struct, and writes a type as that struct. Each field comes with its value.
macro_rules! form {
    ($(#[$doc:meta])* $Form:ident as $name:literal, |$it:ident: $Type:ty| { $($key:ident: $Value:ty = $value:expr,)* }) => {
        #[derive(Serialize, Deserialize)]
        #[serde(rename = $name, deny_unknown_fields)]
        struct $Form {
            $($key: $Value,)*
        }

        $(#[$doc])*
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $it = self;
                $Form { $($key: $value,)* }.serialize(serializer)
            }
        }
    };
}

form!(MoveForm as "Move", |mv: Move| {
    from: Option<Point> = Move::from(*mv),
    to: Point = mv.to(),
    captures: PointSet = mv.captures(),
});

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let MoveForm { from, to, captures } = MoveForm::deserialize(deserializer)?;
        let step = from.map_or(Self::place(to), |from| Self::step(from, to));
        let too_many = || Error::custom("a move takes at most two men");
        step.taking(captures).ok_or_else(too_many)
    }
}

form!(PositionForm as "Position", |position: Position| {
    dark: PointSet = position.on_board(Color::Dark),
    light: PointSet = position.on_board(Color::Light),
    turn: Color = position.turn(),
    dark_in_hand: usize = position.in_hand(Color::Dark),
    light_in_hand: usize = position.in_hand(Color::Light),
    quiet_plies: u32 = position.quiet_plies(),
    move_number: u32 = position.move_number(),
});

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = PositionForm::deserialize(deserializer)?;
        Self::new(form.turn, form.dark, form.light)
            .and_then(|position| position.with_hands(form.dark_in_hand, form.light_in_hand))
            .and_then(|position| position.with_counters(form.quiet_plies, form.move_number))
            .map_err(Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Point", deny_unknown_fields)]
struct PointForm {
    name: String,
    x: i16,
    y: i16,
}

form!(
    /// Equal boards are written alike, however they were drawn.
    BoardForm as "Board", |board: Board| {
    points: List<PointForm> = List(board.drawn_points().map(point_form).collect()),
    lines: List<List<String>> = List(board.lines().map(line_form).collect()),
    // Absent or null where the lines say it all.
    mills: Option<List<[String; 3]>> = None,
});

fn point_form((name, x, y): (&str, i16, i16)) -> PointForm {
    let name = name.into();
    PointForm { name, x, y }
}

fn line_form(names: Vec<&str>) -> List<String> {
    List(names.into_iter().map(String::from).collect())
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = BoardForm::deserialize(deserializer)?;
        let mut builder = Self::builder();
        for PointForm { name, x, y } in form.points.0 {
            builder = builder.point(name, x, y);
        }
        for List(line) in form.lines.0 {
            builder = builder.line(line);
        }
        if let Some(List(mills)) = form.mills {
            builder = builder.mills(mills);
        }
        builder.build().map_err(Error::custom)
    }
}

form!(RulesForm as "Mlynek", |rules: Mlynek| {
    board: Board = rules.board().clone(),
    men: usize = rules.men(),
    first: Color = rules.first(),
    flying: bool = rules.flying(),
    double_mill_takes: usize = rules.double_mill_takes(),
    slide_while_placing: bool = rules.slide_while_placing(),
    repetition_limit: Option<u32> = rules.repetition_limit(),
    quiet_limit: Option<u32> = rules.quiet_limit(),
});

impl RulesForm {
    fn build(self) -> Result<Mlynek, RulesError> {
        Mlynek::default()
            .with_board(self.board, self.men)?
            .with_first(self.first)
            .with_flying(self.flying)
            .with_double_mill_takes(self.double_mill_takes)?
            .with_slide_while_placing(self.slide_while_placing)
            .with_repetition_limit(self.repetition_limit)?
            .with_quiet_limit(self.quiet_limit)
    }
}

impl<'de> Deserialize<'de> for Mlynek {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = RulesForm::deserialize(deserializer)?;
        form.build().map_err(Error::custom)
    }
}
