//! The position text of the Sanmill program.

use alloc::{format, string::String};
use core::str::FromStr;

use super::position::fields;
use crate::{
    Game,
    mlynek::{
        self, Color, Point, PointSet,
        morris::{Morris, Move, PlacingMill, Position, PositionError, position::Extras},
        turns::notation::position::{color_letter, points_with, read_color},
    },
    text::typography::is_dash,
};

/// The inner, middle and outer square, each clockwise from the middle of its top side.
const SQUARES: [[&str; 8]; 3] = [
    ["d5", "e5", "e4", "e3", "d3", "c3", "c4", "c5"],
    ["d6", "f6", "f4", "f2", "d2", "b2", "b4", "b6"],
    ["d7", "g7", "g4", "g1", "d1", "a1", "a4", "a7"],
];

// Where the fields stand. Each colour has two for its men, then one for its captures.
const TURN: usize = 1;
const PHASE: usize = 2;
const ACTION: usize = 3;
const MEN: [(Color, usize); 2] = [(Color::Light, 4), (Color::Dark, 6)];
const LIGHT_OWES: usize = 8;
const DARK_OWES: usize = 9;
const LAST_STEPS: [(Color, usize); 2] = [(Color::Light, 10), (Color::Dark, 12)];
const EARLIER_MILLS: usize = 14;
/// The oldest texts lack the five fields about earlier mills.
const FEWEST_FIELDS: usize = 12;
const ALL_FIELDS: usize = 17;

/// The number of the first point, unless the text has the word [`COUNTS_FROM_ZERO`].
const FIRST_NUMBER: usize = 8;
const COUNTS_FROM_ZERO: &str = "ids:nodes";

/// Whether a text has a symbol of Sanmill's board where ours would have its ranks.
pub(super) fn is_sanmill_text(text: &str) -> bool {
    let is_board = |field: &&str| field.contains(['O', '@', '*']);
    fields(text).is_ok_and(|fields| fields.first().is_some_and(is_board))
}

impl Morris {
    /// Reads a position as the Sanmill program writes it, with or without its five fields about
    /// earlier mills. Of those it keeps what these rules remember. Of the words at the end only
    /// `ids:nodes` counts, which numbers the points from 0 instead of 8.
    ///
    /// # Errors
    ///
    /// The text is malformed or does not fit these rules, or the board is not of three squares.
    ///
    /// # Examples
    ///
    /// ```
    /// use plansza::{Morris, Notation};
    ///
    /// let game = Morris::standard();
    /// let text = "O**@O@@@/O@@O****/*@O@O@OO b m r 8 0 9 0 0 1 0 0 0 0 0 0 1";
    /// let position = game.read_sanmill(text)?;
    /// assert_eq!(game.write_position(&position), "W.B/.WB/BW./W.B.BW/BWB/..W/BWB b 0 0 0 1 b-takes:1");
    /// assert_eq!(game.write_sanmill(&position)?, text);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_sanmill(&self, text: &str) -> Result<Position, PositionError> {
        let mut fields = fields(text)?;
        let is_word = |field: &&str| field.starts_with(char::is_alphabetic);
        let mut first_number = FIRST_NUMBER;
        while fields.len() > DARK_OWES + 1 && fields.last().is_some_and(is_word) {
            if fields.pop() == Some(COUNTS_FROM_ZERO) {
                first_number = 0;
            }
        }
        let found = fields.len();
        if !matches!(found, FEWEST_FIELDS | ALL_FIELDS) {
            return Err(PositionError::SanmillFieldCount { found });
        }
        let [dark, light, marked] = self.read_squares(fields[0])?;
        let turn = read_color(fields[TURN]).ok_or(PositionError::Turn)?;
        for (index, letters) in [
            (PHASE, &["p", "m", "o", "r", "n"][..]),
            (ACTION, &["p", "s", "r", "?"]),
        ] {
            if !letters.contains(&fields[index]) {
                return Err(malformed(index));
            }
        }

        let men = mlynek::Position::new(turn, dark, light)?;
        let mut hands = [0; 2];
        for (color, index) in MEN {
            let (stated, found) = (number(&fields, index)?, men.on_board(color).len());
            if stated != found {
                return Err(PositionError::SanmillMenCount {
                    color,
                    stated,
                    found,
                });
            }
            hands[color.index()] = number(&fields, index + 1)?;
        }
        let mut owed = [number(&fields, DARK_OWES)?, number(&fields, LIGHT_OWES)?];
        if fields[ACTION] == "r" && owed == [0; 2] {
            owed[turn.index()] = 1;
        }
        let men = men
            .with_hands(hands[0], hands[1])?
            .with_counters(number(&fields, found - 2)?, number(&fields, found - 1)?)?;

        let memory = match found {
            ALL_FIELDS => self.read_memory(&fields, first_number)?,
            _ => Extras::default(),
        };

        // With empty hands, only the phase tells the last placement's capture from a slide's.
        let is_placement = self.placing_mill() != PlacingMill::CountedLater && owed.contains(&0);
        let ends_placing = !marked.is_empty() || (fields[PHASE] == "p" && is_placement);
        let owing = |owed| {
            let extras = Extras {
                marked,
                owed,
                ends_placing,
                ..memory
            };
            let position = Position::assemble(men, extras)?;
            self.validate_position(&position).map(|()| position)
        };
        match owing([0; 2]) {
            // A finished game may still show a capture that nobody will make.
            Ok(last) if fields[PHASE] == "o" && self.outcome(&last, &[]).is_some() => Ok(last),
            _ => owing(owed),
        }
    }

    /// Writes a position for the Sanmill program. See [`read_sanmill`](Self::read_sanmill).
    ///
    /// # Errors
    ///
    /// The board is not of three squares.
    ///
    /// ```
    /// # use plansza::{Game, Morris};
    /// let game = Morris::standard();
    /// assert!(game.write_sanmill(&game.start())?.starts_with("********/********/******** w p p"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_sanmill(&self, position: &Position) -> Result<String, PositionError> {
        let symbol = |point| match position.color_at(point) {
            Some(Color::Light) => 'O',
            Some(Color::Dark) => '@',
            None if position.marked().contains(point) => 'X',
            None => '*',
        };
        let points = self.sanmill_points()?;
        let squares = points.map(|square| String::from_iter(square.map(symbol)));
        let turn = color_letter(position.turn());
        let stage = match (position.owed(), position.in_hand(position.turn())) {
            (0, _) if !self.has_moves(position) => "o ?",
            (0, 0) => "m s",
            (0, _) => "p p",
            _ if position.is_placing() => "p r",
            _ => "m r",
        };
        let [light, dark] = MEN.map(|(color, _)| {
            let (on_board, in_hand) = (position.on_board(color).len(), position.in_hand(color));
            format!("{on_board} {in_hand}")
        });
        let [dark_owes, light_owes] = position.extras.owed;
        let number_of = |point: Option<Point>| {
            let mut points = points.as_flattened().iter();
            let index = points.position(|&it| Some(it) == point);
            index.map_or(0, |index| FIRST_NUMBER + index)
        };
        let [light_step, dark_step] = LAST_STEPS.map(|(color, _)| {
            let step = position.last_mill_step(color).unwrap_or(Move::PASS);
            format!("{} {}", number_of(step.from()), number_of(step.to()))
        });
        let bits = |mills: PointSet| mills.iter().map(|point| 1 << number_of(Some(point))).sum();
        let [dark_mills, light_mills]: [u64; 2] = position.extras.earlier_mills.map(bits);
        let mills = light_mills << 32 | dark_mills;
        let (quiet_plies, move_number) = (position.quiet_plies(), position.move_number());
        Ok(format!(
            "{} {turn} {stage} {light} {dark} {light_owes} {dark_owes} \
             {light_step} {dark_step} {mills} {quiet_plies} {move_number}",
            squares.join("/")
        ))
    }

    /// Reads the five fields about earlier mills. Sanmill fills them under all rules, so those
    /// that ours do not remember need only be numbers.
    fn read_memory(&self, fields: &[&str], first_number: usize) -> Result<Extras, PositionError> {
        let (points, mut memory) = (self.sanmill_points()?, Extras::default());
        let point = |number: usize, index: usize| {
            let found = points.as_flattened().get(number.wrapping_sub(first_number));
            found.copied().ok_or(malformed(index))
        };
        for (color, index) in LAST_STEPS {
            let (from, to): (isize, isize) = (number(fields, index)?, number(fields, index + 1)?);
            // A placement has no origin, and restricts nothing.
            let is_step = from != -1 && (from != 0 || (first_number == 0 && to != 0));
            if is_step && self.no_going_back() {
                let step = Move::step(point(from as usize, index)?, point(to as usize, index + 1)?);
                memory.last_mill_step[color.index()] = Some(step);
            }
        }
        // A program without unsigned numbers writes the highest bit as a sign.
        let signed = number(fields, EARLIER_MILLS).map(i64::cast_unsigned);
        let mills = signed.or_else(|_| number(fields, EARLIER_MILLS))?;
        for bit in (0..64).filter(|bit| self.mills_count_once() && mills >> bit & 1 == 1) {
            let color = if bit < 32 { Color::Dark } else { Color::Light };
            memory.earlier_mills[color.index()] |= point(bit % 32, EARLIER_MILLS)?;
        }
        Ok(memory)
    }

    /// Dark's men, light's men and the marked points.
    fn read_squares(&self, text: &str) -> Result<[PointSet; 3], PositionError> {
        let points = self.sanmill_points()?;
        let is_known = |symbol| matches!(symbol, '@' | 'O' | 'X' | '*' | '/');
        if !text.split('/').map(str::len).eq([8; 3]) || !text.chars().all(is_known) {
            return Err(malformed(0));
        }
        // The text lists the points in Sanmill's order.
        let ours = |theirs: Point| points.as_flattened()[theirs.index()];
        Ok(['@', 'O', 'X'].map(|symbol| points_with(text, symbol).iter().map(ours).collect()))
    }

    fn sanmill_points(&self) -> Result<[[Point; 8]; 3], PositionError> {
        let board = self.board();
        let mut points = [[Point::at(0); 8]; 3];
        let names = SQUARES.as_flattened();
        for (point, name) in points.as_flattened_mut().iter_mut().zip(names) {
            let found = board.point(name).filter(|_| board.points().len() == 24);
            *point = found.ok_or(PositionError::SanmillBoard)?;
        }
        Ok(points)
    }
}

fn number<T: FromStr>(fields: &[&str], index: usize) -> Result<T, PositionError> {
    let number = fields[index].replace(is_dash, "-").parse();
    number.map_err(|_| malformed(index))
}

fn malformed(index: usize) -> PositionError {
    PositionError::Field { field: index + 1 }
}
