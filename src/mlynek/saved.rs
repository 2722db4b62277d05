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

#[derive(Serialize, Deserialize)]
#[serde(rename = "Move", deny_unknown_fields)]
struct MoveForm {
    from: Option<Point>,
    to: Point,
    captures: PointSet,
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (from, to, captures) = (Self::from(*self), self.to(), self.captures());
        MoveForm { from, to, captures }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let MoveForm { from, to, captures } = MoveForm::deserialize(deserializer)?;
        let step = from.map_or(Self::place(to), |from| Self::step(from, to));
        let too_many = || Error::custom("a move takes at most two men");
        step.taking(captures).ok_or_else(too_many)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", deny_unknown_fields)]
struct PositionForm {
    dark: PointSet,
    light: PointSet,
    turn: Color,
    dark_in_hand: usize,
    light_in_hand: usize,
    quiet_plies: u32,
    move_number: u32,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = PositionForm {
            dark: self.on_board(Color::Dark),
            light: self.on_board(Color::Light),
            turn: self.turn(),
            dark_in_hand: self.in_hand(Color::Dark),
            light_in_hand: self.in_hand(Color::Light),
            quiet_plies: self.quiet_plies(),
            move_number: self.move_number(),
        };
        form.serialize(serializer)
    }
}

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

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
struct BoardForm {
    points: List<PointForm>,
    lines: List<List<String>>,
    /// Absent or null where the lines say it all.
    mills: Option<List<[String; 3]>>,
}

/// Equal boards are written alike, however they were drawn.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let names = |line: Vec<&str>| List(line.into_iter().map(String::from).collect());
        let point = |(name, x, y)| {
            let name = String::from(name);
            PointForm { name, x, y }
        };
        let form = BoardForm {
            points: List(self.drawn_points().map(point).collect()),
            lines: List(self.lines().map(names).collect()),
            mills: None,
        };
        form.serialize(serializer)
    }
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

#[derive(Serialize, Deserialize)]
#[serde(rename = "Mlynek", deny_unknown_fields)]
struct RulesForm {
    board: Board,
    men: usize,
    first: Color,
    flying: bool,
    double_mill_takes: usize,
    slide_while_placing: bool,
    repetition_limit: Option<u32>,
    quiet_limit: Option<u32>,
}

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

impl Serialize for Mlynek {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = RulesForm {
            board: self.board().clone(),
            men: self.men(),
            first: self.first(),
            flying: self.flying(),
            double_mill_takes: self.double_mill_takes(),
            slide_while_placing: self.slide_while_placing(),
            repetition_limit: self.repetition_limit(),
            quiet_limit: self.quiet_limit(),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Mlynek {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = RulesForm::deserialize(deserializer)?;
        form.build().map_err(Error::custom)
    }
}
