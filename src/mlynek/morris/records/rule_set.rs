//! The tags that name a record's rules: Sanmill's `Variant`, and our own `RuleSet`.
//!
//! A `RuleSet` is a name, and then the settings in which the rules differ from those of that name:
//! `polish version=1 men=8 flying-at=none`.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::{error::Error, str::FromStr};

use super::ErrorKind;
use crate::{
    UnknownName,
    mlynek::{
        Board, Color,
        morris::{Blocked, DoubleMill, FullBoard, Morris, PlacingMill},
    },
    pgn::variant_key,
};

const VERSION: &str = "1";

type Reading<T> = Result<T, Box<dyn Error>>;
/// Each setting's name and value.
type Settings = Vec<(&'static str, String)>;

const SWITCHES: &[(&str, bool)] = &[("yes", true), ("no", false)];
const COLORS: &[(&str, Color)] = &[("dark", Color::Dark), ("light", Color::Light)];
const DOUBLE_MILLS: &[(&str, DoubleMill)] = &[
    ("takes-one", DoubleMill::TakesOne),
    ("takes-two", DoubleMill::TakesTwo),
    ("takes-one-each", DoubleMill::TakesOneEach),
];
const PLACING_MILLS: &[(&str, PlacingMill)] = &[
    ("takes", PlacingMill::Takes),
    ("takes-from-hand", PlacingMill::TakesFromHand),
    ("marks", PlacingMill::Marks),
    ("counted-later", PlacingMill::CountedLater),
];
const FULL_BOARDS: &[(&str, FullBoard)] = &[
    ("draws", FullBoard::Draws),
    ("first-loses", FullBoard::FirstLoses),
    ("first-takes", FullBoard::FirstTakes),
    ("each-takes", FullBoard::EachTakes),
];
const BLOCKED: &[(&str, Blocked)] = &[
    ("loses", Blocked::Loses),
    ("passes", Blocked::Passes),
    ("draws", Blocked::Draws),
];
const BOARDS: &[(&str, Board)] = &[
    ("nine", Board::nine()),
    ("twelve", Board::twelve()),
    ("six", Board::six()),
];

/// Sanmill's names for its rules. Of two names for the same rules, the first is written.
pub(super) const VARIANTS: &[(&str, Morris)] = &[
    ("Nine Men's Morris", Morris::standard()),
    ("standard_9mm", Morris::standard()),
    ("Twelve Men's Morris", sanmill_twelve()),
    ("Lasker Morris", Morris::lasker()),
    ("Russian Mill", Morris::one_time_mill()),
    ("Morabaraba", Morris::morabaraba()),
    ("Dooz", Morris::dooz()),
    ("Cham Gonu", Morris::cham_gonu()),
    ("Zhi Qi", Morris::zhi_qi()),
    ("Cheng San Qi", Morris::cheng_san_qi()),
    ("Da San Qi", Morris::da_san_qi()),
    ("Nerenchi", Morris::nerenchi()),
    ("El Filja", Morris::el_filja()),
];

const fn sanmill_twelve() -> Morris {
    let mut game = Morris::twelve();
    game.kind.full_board = FullBoard::FirstLoses;
    game
}

/// The rules that Sanmill or we call so. Letter case, spaces and punctuation do not matter.
pub(super) fn named(text: &str) -> Option<Morris> {
    let key = variant_key(text);
    let mut all = VARIANTS.iter().cloned().chain(Morris::rule_sets());
    all.find_map(|(name, rules)| (variant_key(name) == key).then_some(rules))
}

impl Morris {
    /// Any rules as one line of text, which is the value of a record's `RuleSet` tag: the name of
    /// the nearest rule set, and then each setting that differs.
    ///
    /// ```
    /// use plansza::Morris;
    ///
    /// let rules = Morris::polish().with_flying_at(None)?;
    /// assert_eq!(rules.write_rule_set(), "polish version=1 flying-at=none");
    /// assert_eq!(Morris::read_rule_set("polish flying-at=none")?, rules);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn write_rule_set(&self) -> String {
        write(self)
    }

    /// Reads what [`write_rule_set`](Self::write_rule_set) writes.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Rules`], with the name or the setting that is wrong.
    #[inline]
    pub fn read_rule_set(text: &str) -> Result<Self, ErrorKind> {
        read(text).map_err(|cause| ErrorKind::Rules(cause.to_string()))
    }
}

#[inline]
fn write(rules: &Morris) -> String {
    let own = settings(rules);
    let differences = Morris::rule_sets().map(|(name, named)| {
        let named = settings(&named);
        let differing = own.iter().filter(|setting| !named.contains(setting));
        let words = differing.map(|(setting, value)| format!("{setting}={value}"));
        (name, Vec::from_iter(words))
    });
    match differences.min_by_key(|(_, words)| words.len()) {
        Some((name, words)) if !words.is_empty() => {
            format!("{name} version={VERSION} {}", words.join(" "))
        }
        nearest => nearest.unwrap_or_default().0.into(),
    }
}

#[inline]
fn read(text: &str) -> Reading<Morris> {
    let mut words = text.split_whitespace();
    let mut settings = settings(&words.next().unwrap_or_default().parse()?);
    for word in words {
        let (setting, value) = word.split_once('=').unwrap_or((word, ""));
        if setting != "version" {
            let places = settings.iter_mut().map(|(name, place)| (*name, place));
            *UnknownName::look_up("setting", setting, places)? = value.into();
        } else if value != VERSION {
            let cause = format!("this release reads only version {VERSION} of the settings");
            return Err(cause.into());
        }
    }
    build(&settings)
}

#[inline]
fn settings(rules: &Morris) -> Settings {
    fn word<T: PartialEq>(names: &[(&str, T)], value: T) -> String {
        let found = names.iter().find(|(_, other)| *other == value);
        found.map_or("custom", |(name, _)| name).into()
    }
    fn number(value: Option<impl ToString>) -> String {
        value.map_or("none".into(), |value| value.to_string())
    }
    let switch = |is_on| word(SWITCHES, is_on);
    let board = word(BOARDS, rules.board().clone());
    let [points, lines, mills] = match board.as_str() {
        "custom" => draw(rules.board()),
        _ => Default::default(),
    };
    vec![
        ("men", rules.men().to_string()),
        ("first", word(COLORS, rules.first())),
        ("flying-at", number(rules.flying_at())),
        ("double-mill", word(DOUBLE_MILLS, rules.double_mill())),
        ("slide-while-placing", switch(rules.slide_while_placing())),
        ("mills-protect", switch(rules.mills_protect())),
        ("placing-mill", word(PLACING_MILLS, rules.placing_mill())),
        ("full-board", word(FULL_BOARDS, rules.full_board())),
        ("blocked", word(BLOCKED, rules.blocked())),
        ("second-slides-first", switch(rules.second_slides_first())),
        ("no-going-back", switch(rules.no_going_back())),
        ("mills-count-once", switch(rules.mills_count_once())),
        ("repetition-limit", number(rules.repetition_limit())),
        ("quiet-limit", number(rules.quiet_limit())),
        ("endgame-limit", number(rules.endgame_limit())),
        ("board", board),
        ("points", points),
        ("lines", lines),
        ("mills", mills),
    ]
}

/// Starts from rules that any setting can be added to, so that only a real conflict is refused.
#[inline]
fn build(settings: &Settings) -> Reading<Morris> {
    fn word<T: Clone>(names: &[(&'static str, T)], text: &str) -> Result<T, UnknownName> {
        UnknownName::look_up("value", text, names.iter().cloned())
    }
    fn number<T: FromStr>(text: &str) -> Reading<Option<T>> {
        let number = (text != "none").then(|| text.parse().ok().ok_or("a setting takes a number"));
        Ok(number.transpose()?)
    }
    let get = |wanted| {
        let found = settings.iter().find(|(name, _)| *name == wanted);
        found.map_or("", |(_, value)| value)
    };
    let board = match ["points", "lines", "mills"].map(get) {
        ["", "", ""] => word(BOARDS, get("board"))?,
        drawing => build_board(drawing)?,
    };
    Ok(Morris::standard()
        .with_board(board, number(get("men"))?.unwrap_or(0))?
        .with_first(word(COLORS, get("first"))?)
        .with_flying_at(number(get("flying-at"))?)?
        .with_double_mill(word(DOUBLE_MILLS, get("double-mill"))?)
        .with_slide_while_placing(word(SWITCHES, get("slide-while-placing"))?)?
        .with_mills_protect(word(SWITCHES, get("mills-protect"))?)
        .with_placing_mill(word(PLACING_MILLS, get("placing-mill"))?)?
        .with_full_board(word(FULL_BOARDS, get("full-board"))?)?
        .with_blocked(word(BLOCKED, get("blocked"))?)
        .with_second_slides_first(word(SWITCHES, get("second-slides-first"))?)?
        .with_no_going_back(word(SWITCHES, get("no-going-back"))?)
        .with_mills_count_once(word(SWITCHES, get("mills-count-once"))?)
        .with_repetition_limit(number(get("repetition-limit"))?)?
        .with_quiet_limit(number(get("quiet-limit"))?)?
        .with_endgame_limit(number(get("endgame-limit"))?)?)
}

/// A board's points as `a1:0:0`, its edges outside mills as `a1-b1`, and its mills as `a1-b1-c1`.
#[inline]
fn draw(board: &Board) -> [String; 3] {
    let point = |(name, x, y)| format!("{name}:{x}:{y}");
    let points = Vec::from_iter(board.drawn_points().map(point));
    let lines = Vec::from_iter(board.lines().map(|line| line.join("-")));
    let (mills, edges) = lines.split_at(board.mills().len());
    [&points[..], edges, mills].map(|items| items.join(","))
}

#[inline]
fn build_board([points, lines, mills]: [&str; 3]) -> Reading<Board> {
    fn three(text: &str, between: char) -> Reading<[&str; 3]> {
        let parts = Vec::from_iter(text.split(between)).try_into().ok();
        Ok(parts.ok_or("a point is name:x:y, and a mill is three names with hyphens")?)
    }
    let mut builder = Board::builder();
    for point in points.split_terminator(',') {
        let [name, x, y] = three(point, ':')?;
        builder = builder.point(name, x.parse()?, y.parse()?);
    }
    let mills = mills.split_terminator(',');
    for line in lines.split_terminator(',').chain(mills.clone()) {
        builder = builder.line(line.split('-'));
    }
    let mills = mills.map(|mill| three(mill, '-'));
    Ok(builder.mills(mills.collect::<Reading<Vec<_>>>()?).build()?)
}
