//! What makes a record Morris: its moves, and the tags that name its rules and its start.

use alloc::{format, string::String, vec, vec::Vec};
use std::io::Read;

use super::{ErrorKind, Reader, Tags, rule_set};
use crate::{
    Game, Notation, Outcome, Player, ReadMoveError,
    mlynek::{
        Board, Color, Ending, IllegalMove,
        morris::{Morris, Move, Position},
        turns::notation::moves::{self, is_capture_sign},
    },
    pgn::{Rules, Steps, variant_key},
};

impl<R: Read> Reader<R> {
    /// Sets the rules of records whose tags do not say them. Without this, a record that names no
    /// rules is [`Morris::standard`], and one that only says `Custom` is an error.
    #[must_use]
    pub fn rules(self, rules: Morris) -> Self {
        self.with_options(Some(rules))
    }
}

/// The rules that the tags say, or else the caller's. An error comes with the tag at fault.
#[inline]
fn read_rules(callers: Option<&Morris>, tags: &Tags) -> Result<Morris, (&'static str, ErrorKind)> {
    let fault = |tag, cause: &str| (tag, ErrorKind::Rules(cause.into()));
    let [variant, rule_set] = ["Variant", "RuleSet"].map(|tag| {
        tags.get_any_case(tag)
            .filter(|text| !variant_key(text).is_empty())
    });
    let is_custom = variant.is_some_and(|name| variant_key(name) == "custom");
    let of_variant = (variant.filter(|_| !is_custom))
        .map(|name| rule_set::named(name).ok_or(("Variant", ErrorKind::Variant)))
        .transpose()?;
    let of_rule_set = match rule_set {
        Some(text) if text.contains('=') => {
            Some(Morris::read_rule_set(text).map_err(|kind| ("RuleSet", kind))?)
        }
        name => name.and_then(rule_set::named),
    };
    // PlayOK numbers its games, and 70 is Morris.
    let game_type = tags.get_any_case("GameType");
    match (of_variant, of_rule_set) {
        (Some(one), Some(other)) if one != other => {
            let cause = "the Variant tag names other rules than the RuleSet tag";
            Err(fault("RuleSet", cause))
        }
        (_, None) if rule_set.is_some() && callers.is_none() => {
            let known = Morris::NAMES.join(", ");
            let cause = format!("no rule set has this name; choose from {known}");
            Err(fault("RuleSet", &cause))
        }
        (_, Some(rules)) | (Some(rules), None) => Ok(rules),
        _ if is_custom || rule_set.is_some() => {
            let advice = "name them in a RuleSet tag, with Reader::rules or with --rules";
            callers.cloned().ok_or_else(|| fault("Variant", advice))
        }
        _ => match game_type.and_then(|text| text.split(',').next().map(str::trim)) {
            None => Ok(callers.cloned().unwrap_or(Morris::standard())),
            Some("70") => Ok(Morris::standard()),
            Some(_) => Err(("GameType", ErrorKind::Variant)),
        },
    }
}

impl Rules for Morris {
    /// The rules of records that name none.
    type Options = Option<Morris>;
    type Text = String;

    const LONGEST_MOVE: usize = 128;
    /// A custom board may have points named `A` and `ATN`.
    const JOINS_LETTER_SIGNS: bool = false;
    const START_TAGS: &[&str] = &["FEN", "SetUp", "Variant", "RuleSet"];
    const OTHER_VARIANT: &str = "this is no kind of Morris that can be played here";
    const CLAIMS: &[Ending] = &[Ending::Repetition, Ending::MoveLimit];

    fn read_word(callers: &Option<Self>, rules: Option<&Self>, word: &str) -> Option<String> {
        let own = rules.or(callers.as_ref()).map(Self::board);
        let is_move = word.eq_ignore_ascii_case("pass")
            || (word == "--" && own.is_some_and(|own| own.point("pass").is_some()))
            // A number that is no point is a bad move, and must not pass for a move's number.
            || (word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_digit()))
            || (own.into_iter().chain([&Board::nine(), &Board::six()]))
                .any(|board| moves::read(board, word).is_some());
        is_move.then(|| word.into())
    }

    #[inline]
    fn read_start(
        callers: &Option<Self>,
        tags: &Tags,
    ) -> Result<(Self, Position), (&'static str, ErrorKind)> {
        let rules = read_rules(callers.as_ref(), tags)?;
        let read = |fen| rules.read_position(fen);
        let start = tags.fen().map_or(Ok(rules.start()), read);
        let start = start.map_err(|error| ("FEN", ErrorKind::Position(error)))?;
        Ok((rules, start))
    }

    fn resolve(&self, position: &Position, text: &String) -> Result<Steps<Self>, ErrorKind> {
        read_steps(self, position, text).map_err(ErrorKind::of_move)
    }

    fn starts_with_capture(word: &str) -> bool {
        word.starts_with(is_capture_sign)
    }

    /// A win. Other programs' rules may go on where ours draw.
    fn binding_outcome(&self, position: &Position) -> Option<Outcome<Ending>> {
        self.outcome(position, &[])
            .filter(|outcome| !outcome.is_draw())
    }

    fn white(&self) -> Player {
        self.player(Color::Light)
    }

    fn move_number(position: &Position) -> u32 {
        position.move_number()
    }

    fn is_capture_step(mv: Move) -> bool {
        mv.captured().is_some()
    }

    #[inline]
    fn start_tags(&self, start: &Position, old: &Tags) -> Vec<(&'static str, String)> {
        let mut variants = rule_set::VARIANTS.iter();
        let variant = variants.find_map(|(name, rules)| (rules == self).then_some(*name));
        let mut tags = vec![("Variant", variant.unwrap_or("Custom").into())];
        if variant.is_none() {
            tags.push(("RuleSet", self.write_rule_set()));
        }
        if old.fen().is_some() || *start != self.start() {
            // Sanmill's text has no room for other boards, nor for all that a position may hold.
            let texts = old.fen().map(String::from).into_iter();
            let mut texts = texts.chain(self.write_sanmill(start));
            let fen = texts.find(|text| self.read_sanmill(text).as_ref() == Ok(start));
            tags.push(("FEN", fen.unwrap_or_else(|| self.write_position(start))));
            tags.push(("SetUp", "1".into()));
        }
        tags
    }
}

/// The legal steps of one word, such as `a1-a4xd2`.
pub(super) fn read_steps(
    rules: &Morris,
    position: &Position,
    text: &str,
) -> Result<Steps<Morris>, ReadMoveError<Move, IllegalMove>> {
    let mut position = *position;
    let texts = rules.split_turn(&position, text).into_iter();
    let play = |text| {
        let mv = rules.read_move(&position, text)?;
        rules.play_unchecked(&mut position, mv);
        Ok(mv)
    };
    texts.map(play).collect()
}
