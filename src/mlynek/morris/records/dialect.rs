//! What makes a record Morris: its moves, and the tags that name its rules and its start.

use alloc::{string::String, vec, vec::Vec};

use super::{Error, ErrorKind, Tags};
use crate::{
    Game, Notation, Player, ReadMoveError,
    mlynek::{
        Board, Color, IllegalMove,
        morris::{FullBoard, Morris, Move, Position},
        notation::moves::{self, is_capture_sign},
    },
    pgn::{Dialect, Rules, Steps, variant_key},
};

/// Our own tag, for the named rules that Sanmill can only call `Custom`.
const RULE_SET: &str = "RuleSet";

/// Sanmill's names for its rules.
fn variants() -> [(&'static str, Morris); 12] {
    let twelve = Morris::twelve().with_full_board(FullBoard::FirstLoses);
    [
        ("Nine Men's Morris", Morris::standard()),
        ("Twelve Men's Morris", twelve.expect("the board can fill")),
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
    ]
}

/// Points by name or by PlayOK's numbers, with the rules for records that name none.
#[derive(Clone)]
pub(super) struct Points(pub(super) Morris);

impl Points {
    fn rules(&self, tags: &Tags) -> Result<Morris, &'static str> {
        match (tags.variant().as_str(), tags.get("GameType")) {
            ("custom", _) | ("", None) => {
                let named = tags.get(RULE_SET).and_then(|name| name.parse().ok());
                Ok(named.unwrap_or_else(|| self.0.clone()))
            }
            ("", Some(_)) if tags.says_play_ok_morris() => Ok(Morris::standard()),
            ("", Some(_)) => Err("GameType"),
            (key, _) => (variants().into_iter())
                .find_map(|(name, rules)| (variant_key(name) == key).then_some(rules))
                .ok_or("Variant"),
        }
    }
}

impl Dialect for Points {
    type Rules = Morris;
    type Text = String;
    type Kind = ErrorKind;
    type Error = Error;

    const LONGEST_MOVE: usize = 128;

    /// Tags may name other rules than the caller's, whose points have the names of two boards.
    fn read(&self, word: &str) -> Option<String> {
        let own = self.0.board();
        let is_move = word.eq_ignore_ascii_case("pass")
            || (word == "--" && own.point("pass").is_some())
            // A number that is no point is a bad move, and must not pass for a move's number.
            || (word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_digit()))
            || [own, &Board::nine(), &Board::six()].iter().any(|board| moves::read(board, word).is_some());
        is_move.then(|| word.into())
    }

    fn start(&self, tags: &Tags) -> Result<(Morris, Position), (&'static str, ErrorKind)> {
        let rules = self.rules(tags).map_err(|tag| (tag, ErrorKind::Variant))?;
        let start = tags
            .fen()
            .map_or(Ok(rules.start()), |fen| rules.read_position(fen));
        let start = start.map_err(|error| ("FEN", ErrorKind::Position(error)))?;
        Ok((rules, start))
    }

    fn resolve(
        rules: &Morris,
        position: &Position,
        text: &String,
    ) -> Result<Steps<Morris>, ErrorKind> {
        read_steps(rules, position, text).map_err(|error| match error {
            ReadMoveError::Illegal(reason) => ErrorKind::Illegal(reason),
            ReadMoveError::Unreadable | ReadMoveError::Ambiguous(_) => ErrorKind::Unreadable,
        })
    }

    fn is_sequel(text: &String) -> bool {
        text.starts_with(is_capture_sign)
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

impl Rules for Morris {
    fn white(&self) -> Player {
        self.player(Color::Light)
    }

    fn move_number(position: &Position) -> u32 {
        position.move_number()
    }

    fn is_sequel(mv: Move) -> bool {
        mv.captured().is_some()
    }

    fn start_tags(&self, start: &Position, old: &Tags) -> Vec<(&'static str, String)> {
        let variant = variants().into_iter().find(|(_, rules)| rules == self);
        let variant = variant.map(|(name, _)| name);
        let mut tags = vec![("Variant", variant.unwrap_or("Custom").into())];
        if variant.is_none() {
            // A tag from elsewhere must not pass these rules off as named ones.
            let name = self.name().or(old.get(RULE_SET).and(Some("?")));
            tags.extend(name.map(|name| (RULE_SET, name.into())));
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
