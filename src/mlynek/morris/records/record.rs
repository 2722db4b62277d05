//! What a record, a node and a cursor have in Morris alone.

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::{Cursor, EditError, Node, Record, rules::read_steps};
use crate::{
    ForeignPosition, Game, Notation, RecordError, Referee,
    mlynek::{
        Color, IllegalMove,
        morris::{Morris, Move, Position},
    },
    pgn,
};

impl Record {
    /// A record from the start of these rules, with no steps or result.
    #[must_use]
    pub fn new(rules: Morris) -> Self {
        let start = rules.start();
        Self::starting(rules, start)
    }

    /// A record from any position. The `FEN`, `SetUp` and `Variant` tags are set as it needs them.
    ///
    /// # Errors
    ///
    /// The position does not belong to the rules.
    ///
    /// ```
    /// # use plansza::{Game, Morris, mlynek::morris::records::Record};
    /// let late = Morris::six().start().with_counters(0, 5)?;
    /// assert!(Record::from_position(Morris::six(), late)?.to_string().contains("[SetUp"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(rules: Morris, start: Position) -> Result<Self, ForeignPosition> {
        rules.validate(&start)?;
        Ok(Self::starting(rules, start))
    }

    /// A referee that has played the main line, even on past a draw.
    ///
    /// A result that the final position does not show has the reason that the `Termination` tag
    /// gives, or else [`Recorded`](crate::Reason::Recorded). With no result, the position is judged.
    ///
    /// ```
    /// use plansza::{Morris, Referee, mlynek::morris::records::Record};
    ///
    /// let mut mill = Referee::new(Morris::lasker());
    /// mill.play_text("d2")?;
    /// let text = Record::from_referee(&mill).to_string();
    /// assert_eq!(text.parse::<Record>()?.to_referee()?, mill);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The main line has more than [`Referee::MAX_MOVES`] steps.
    #[inline]
    pub fn to_referee(&self) -> Result<Referee<Morris>, RecordError<IllegalMove>> {
        let steps: Vec<_> = self.main_line().filter_map(Node::step).collect();
        self.replay(self.rules().clone(), &steps)
    }

    /// The rules that the game is played by.
    #[must_use]
    pub fn rules(&self) -> &Morris {
        &self.tree.rules
    }

    /// The result that was read or set. If an edit leaves a win on the board that contradicts it,
    /// the board counts.
    #[must_use]
    pub fn result(&self) -> GameResult {
        match self.pgn_result() {
            pgn::GameResult::WhiteWins => GameResult::LightWins,
            pgn::GameResult::BlackWins => GameResult::DarkWins,
            pgn::GameResult::Draw => GameResult::Draw,
            pgn::GameResult::Unknown => GameResult::Unknown,
        }
    }

    /// Sets the result and the `Result` tag.
    pub fn set_result(&mut self, result: GameResult) -> &mut Self {
        self.state_result(result.to_pgn().as_str());
        self
    }
}

impl Node<'_> {
    /// The step that leads here. The start has none.
    #[must_use]
    pub fn step(self) -> Option<Move> {
        self.tree[self.id()].mv
    }

    /// That step as text, such as `d2-d3` or `xa1`.
    #[must_use]
    pub fn text(self) -> Option<String> {
        Some((self.tree.rules).write_move(self.parent()?.position(), self.step()?))
    }
}

impl Cursor<'_> {
    /// [`play`](Self::play), for the text of a step or of a whole turn.
    ///
    /// # Errors
    ///
    /// A step is unreadable or illegal, or a limit is passed.
    #[inline]
    pub fn play_text(&mut self, text: &str) -> Result<&mut Self, EditError> {
        let steps = read_steps(&self.tree.rules, self.node().position(), text)?;
        self.tree.has_room(steps.len()).map_err(EditError::Limit)?;
        // Only the first step that is new can nest too deep, so a refusal has added nothing.
        let start = self.at;
        let played = steps.into_iter().try_for_each(|mv| self.play(mv).map(drop));
        played.inspect_err(|_| self.at = start)?;
        Ok(self)
    }
}

/// The result that a record gives. It displays as in the record, where light is White.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// `1-0`
    LightWins,
    /// `0-1`
    DarkWins,
    /// `1/2-1/2`
    Draw,
    /// `*`: the game goes on, was abandoned, or its result is not known.
    #[default]
    Unknown,
}

impl GameResult {
    /// The side that won, if one did.
    #[must_use]
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::LightWins => Some(Color::Light),
            Self::DarkWins => Some(Color::Dark),
            Self::Draw | Self::Unknown => None,
        }
    }

    fn to_pgn(self) -> pgn::GameResult {
        match self {
            Self::LightWins => pgn::GameResult::WhiteWins,
            Self::DarkWins => pgn::GameResult::BlackWins,
            Self::Draw => pgn::GameResult::Draw,
            Self::Unknown => pgn::GameResult::Unknown,
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_pgn().fmt(f)
    }
}
