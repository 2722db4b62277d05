//! What the shared code needs of Morris.

use plansza::{
    Game, Mlynek, Notation,
    mlynek::{
        IllegalMove, PointSet,
        morris::{Move, Position},
    },
    pgn::{Cursor, EditError, Node},
};

use crate::shared::{
    border::{Ply, Reader, Record, Referee, rows},
    errors::{Result, error},
};

pub type Rules = plansza::Morris;

/// A pass is a move like any other, where the rules allow one.
pub const HAS_NULL_MOVES: bool = false;

pub fn after_null_move(_: &Position) -> Option<Position> {
    None
}

pub fn add_null_move(_: &mut Cursor<'_, Rules>) -> std::result::Result<(), EditError<Rules>> {
    Err(plansza::ReadMoveError::Unreadable.into())
}

pub fn read_rules(text: &str) -> Result<Rules> {
    let named = text.parse().or_else(|_| Rules::read_rule_set(text));
    named.map_err(|cause| error("unknown-name", &cause))
}

pub fn write_rules(rules: &Rules) -> String {
    rules
        .name()
        .map_or_else(|| rules.write_rule_set(), String::from)
}

pub fn rules_of(record: &Record, _: &Rules) -> Rules {
    record.rules().clone()
}

pub fn ply_of(node: Node<'_, Rules>) -> Ply {
    node.step()
}

pub fn reader<'a>(text: &'a str, rules: Option<&Rules>) -> Reader<'a> {
    (rules.into_iter()).fold(Reader::from_text(text), |it, rules| it.rules(rules.clone()))
}

pub fn to_referee(record: &Record, _: &Rules) -> Result<Referee> {
    record
        .to_referee()
        .map_err(|cause| error("bad-record", &cause))
}

/// Opens a save of `Mlynek` too.
pub fn read_save(text: &str) -> serde_json::Result<Referee> {
    serde_json::from_str(text).or_else(|cause| {
        let turns = serde_json::from_str::<plansza::Referee<Mlynek>>(text).ok();
        turns
            .and_then(|it| Referee::try_from(&it).ok())
            .ok_or(cause)
    })
}

pub fn names(rules: &Rules, points: PointSet) -> impl Iterator<Item = &str> {
    points
        .into_iter()
        .filter_map(|point| rules.board().name(point))
}

pub fn squares_of(rules: &Rules, cause: IllegalMove) -> String {
    rows(names(rules, cause.points()), |name, out| out.push_str(name))
}

pub fn append_move(rules: &Rules, position: &Position, mv: Move, out: &mut String) {
    out.push_str(&rules.write_move(position, mv));
}

/// Appends a step's text, its three points, whether it ends the turn, and the position after it.
pub fn describe(rules: &Rules, position: &Position, ply: Ply, after: &Position, out: &mut String) {
    let mv = ply.unwrap_or(Move::PASS);
    append_move(rules, position, mv, out);
    for point in [mv.from(), mv.to(), mv.captured()] {
        out.extend([
            "\t",
            point
                .and_then(|it| rules.board().name(it))
                .unwrap_or_default(),
        ]);
    }
    let ends_turn = if rules.ends_turn(position, mv) {
        "\tends\t"
    } else {
        "\t\t"
    };
    out.extend([ends_turn, &rules.write_position(after)]);
}
