//! A whole record in memory, and the types that walk and change it.

use alloc::string::String;
use core::fmt;

use super::{GameResult, Limit, Nag, NodeId, Tags, dialect::read_steps};
use crate::{
    ForeignPosition, Game, Notation, ReadMoveError, RecordError, Referee,
    mlynek::{
        IllegalMove,
        morris::{Morris, Move, Position},
    },
    pgn::{self, api},
};

api::record! {
    /// A game with its rules, tags, variations, comments, NAGs and result.
    ///
    /// Its steps are always legal. It displays in Sanmill's form, ending in a blank line, so that
    /// records written one after another make a file. Two are equal if they are written alike.
    ///
    /// ```
    /// use plansza::{Morris, mlynek::morris::records::Record};
    ///
    /// let mut record = Record::new(Morris::morabaraba());
    /// record.set_tag("White", "Thabo")?;
    /// record.edit().play_text("d6")?.play_text("f4")?.back().play_text("b4")?;
    /// assert!(record.to_string().ends_with("[Variant \"Morabaraba\"]\n\n1. d6 f4 (1... b4) *\n\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub struct Record(Morris);

    pub enum EditError {}
}

impl Record {
    /// A record from the start of these rules, with no steps or result.
    #[must_use]
    pub fn new(rules: Morris) -> Self {
        let start = rules.start();
        Self(pgn::Record::new(rules, start))
    }

    /// A record from any position. The `FEN`, `SetUp` and `Variant` tags are set as it needs them.
    ///
    /// # Errors
    ///
    /// The position does not belong to the rules.
    pub fn from_position(rules: Morris, start: Position) -> Result<Self, ForeignPosition> {
        rules.validate(&start)?;
        Ok(Self(pgn::Record::new(rules, start)))
    }

    /// The record of a refereed game: its rules, first position, steps and result.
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
    #[must_use]
    pub fn from_referee(referee: &Referee<Morris>) -> Self {
        Self(pgn::Record::from_referee(referee))
    }

    /// A referee that has played the main line, even on past a draw.
    ///
    /// A result that the final position does not show is [`Recorded`](crate::Reason::Recorded),
    /// or a time-out if the `Termination` tag says so. With no result, the position is judged.
    ///
    /// # Errors
    ///
    /// The main line has more than [`Referee::MAX_MOVES`] steps.
    pub fn to_referee(&self) -> Result<Referee<Morris>, RecordError<IllegalMove>> {
        let steps: alloc::vec::Vec<_> = self.main_line().filter_map(Node::step).collect();
        self.0.to_referee(self.rules().clone(), &steps)
    }

    /// The rules that the game is played by.
    #[must_use]
    pub fn rules(&self) -> &Morris {
        &self.0.tree.rules
    }

    /// The result. When a file gives two, the `Result` tag counts, unless it is `*`.
    #[must_use]
    pub fn result(&self) -> GameResult {
        GameResult::from_pgn(self.0.result)
    }

    /// Sets the result and the `Result` tag.
    pub fn set_result(&mut self, result: GameResult) -> &mut Self {
        self.0.set_result(result.to_pgn());
        self
    }
}

impl From<&Referee<Morris>> for Record {
    fn from(referee: &Referee<Morris>) -> Self {
        Self::from_referee(referee)
    }
}

/// Writes Sanmill's form, and then a blank line.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write(f, |position, mv, word| {
            word.push_str(&self.rules().write_move(position, mv));
        })
    }
}

api::node! {
    /// A point in a record: one step with its notes and the position after it, or the start.
    ///
    /// ```
    /// use plansza::mlynek::morris::records::{Node, Record};
    ///
    /// let record: Record = "1. a1 b2 2. d1 d2 3. g1xb2 {first blood} *".parse()?;
    /// let steps: Vec<_> = record.main_line().filter_map(Node::text).collect();
    /// assert_eq!(steps, ["a1", "b2", "d1", "d2", "g1", "xb2"]);
    /// assert_eq!(record.end().comments(), ["first blood"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub struct Node(Morris);
}

impl Node<'_> {
    /// The step that leads here. The start has none.
    #[must_use]
    pub fn step(self) -> Option<Move> {
        self.tree[self.id].mv
    }

    /// That step as text, such as `d2-d3` or `xa1`.
    #[must_use]
    pub fn text(self) -> Option<String> {
        Some((self.tree.rules).write_move(self.parent()?.position(), self.step()?))
    }
}

api::cursor! {
    /// A place in a [`Record`] at which to add, annotate and remove steps.
    ///
    /// A step that is played where the line already goes on starts a variation.
    ///
    /// ```
    /// use plansza::mlynek::morris::records::Record;
    ///
    /// let mut record: Record = "1. a1 b2 2. d1 d2 *".parse()?;
    /// record.edit().play_text("g1xb2")?.back().play_text("xd2")?.add_comment("or this")?;
    /// assert!(record.to_string().contains("3. g1 xb2 (3. xd2 {or this}) *"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub struct Cursor(Morris);
}

impl Cursor<'_> {
    /// [`play`](Self::play), for the text of a step or of a whole turn.
    ///
    /// # Errors
    ///
    /// A step is unreadable or illegal, or a limit is passed.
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
