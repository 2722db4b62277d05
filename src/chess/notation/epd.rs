//! An EPD line with its operations.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, mem, str::FromStr};

use super::fen::{MAX_EPD, excerpt};
use crate::{
    ReadMoveError,
    chess::{IllegalMove, Move, Position, PositionError},
    text::typography::is_space,
};

/// A position with operations, such as its best moves and its name. It parses from a line of EPD,
/// and displays as one.
///
/// The operands of `bm`, `am`, `pm` and `sm` are legal moves of the position. Those of `pv` and `sv`
/// are a legal line from it. The operations `hmvc` and `fmvn` are the position's counters.
///
/// ```
/// use plansza::chess::Epd;
///
/// let mut epd: Epd = r#"7k/8/6K1/8/8/8/8/R7 w - - bm Ra8; id "back rank";"#.parse()?;
/// assert_eq!(epd.moves("bm"), ["a1a8".parse()?]);
/// assert_eq!(epd.get("id").unwrap(), ["back rank"]);
///
/// epd.set_moves("am", &["a1a7".parse()?])?.set("acd", &["12"])?.remove("id");
/// assert_eq!(epd.to_string(), "7k/8/6K1/8/8/8/8/R7 w - - bm Ra8#; am Ra7; acd 12;");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Epd {
    position: Position,
    operations: Vec<Operation>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Operation {
    opcode: String,
    /// Moves are in SAN.
    operands: Vec<String>,
    moves: Vec<Move>,
}

/// Why a line is not EPD, or why an operation was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EpdError {
    /// The position is wrong, or the line would be longer than 16,384 bytes.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The text is no opcode, or is one of the two that the position decides.
    #[error(
        "{0:?} is no opcode, which is a letter and then letters, digits or `_`; `hmvc` and `fmvn` are set in the position"
    )]
    Opcode(String),
    /// A line has this opcode twice.
    #[error("the line has two {0} operations")]
    Repeated(String),
    /// A quoted operand does not end.
    #[error("a quotation mark is never closed")]
    UnclosedQuote,
    /// An operand should be a legal move, and is not.
    #[error("{opcode} has {text:?}: {cause}")]
    #[non_exhaustive]
    Move {
        /// The operation.
        opcode: String,
        /// The operand, cut short if it is long.
        text: String,
        /// What is wrong with it.
        cause: ReadMoveError<Move, IllegalMove>,
    },
}

const CHOICES: [&str; 4] = ["am", "bm", "pm", "sm"];
const LINES: [&str; 2] = ["pv", "sv"];
const COUNTERS: [&str; 2] = ["hmvc", "fmvn"];

impl Epd {
    /// The position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Each opcode with its operands, in the order of the line.
    pub fn operations(&self) -> impl Iterator<Item = (&str, &[String])> {
        (self.operations.iter()).map(|it| (it.opcode.as_str(), &it.operands[..]))
    }

    /// The operands of an operation, without their quotation marks.
    pub fn get(&self, opcode: &str) -> Option<&[String]> {
        self.find(opcode).map(|it| &it.operands[..])
    }

    /// The moves of an operation such as `bm`, `am` or `pv`. Any other has none.
    pub fn moves(&self, opcode: &str) -> &[Move] {
        self.find(opcode).map_or(&[], |it| &it.moves)
    }

    /// Adds or replaces an operation. A line break or another control character becomes a space.
    ///
    /// # Errors
    ///
    /// The opcode is not valid, a move is not legal, or the line would be too long. Nothing changes.
    pub fn set(
        &mut self,
        opcode: &str,
        operands: &[impl AsRef<str>],
    ) -> Result<&mut Self, EpdError> {
        let operands = Vec::from_iter(operands.iter().map(AsRef::as_ref));
        let (new, mut changed) = (self.operation(opcode, &operands)?, self.clone());
        match changed.operations.iter_mut().find(|it| it.opcode == opcode) {
            Some(old) => *old = new,
            None => changed.operations.push(new),
        }
        *self = changed.within_limit()?;
        Ok(self)
    }

    /// [`set`](Self::set), for an operation of moves.
    ///
    /// # Errors
    ///
    /// Those of [`set`](Self::set).
    pub fn set_moves(&mut self, opcode: &str, moves: &[Move]) -> Result<&mut Self, EpdError> {
        self.set(opcode, &Vec::from_iter(moves.iter().map(Move::to_string)))
    }

    /// Removes an operation, if the line has it.
    pub fn remove(&mut self, opcode: &str) -> &mut Self {
        self.operations.retain(|it| it.opcode != opcode);
        self
    }

    fn find(&self, opcode: &str) -> Option<&Operation> {
        self.operations.iter().find(|it| it.opcode == opcode)
    }

    /// What is written must read back.
    fn within_limit(self) -> Result<Self, EpdError> {
        let fits = self.to_string().len() <= MAX_EPD;
        (fits.then_some(self)).ok_or(PositionError::TooLong { limit: MAX_EPD }.into())
    }

    fn operation(&self, opcode: &str, texts: &[&str]) -> Result<Operation, EpdError> {
        let is_opcode = opcode.starts_with(|first: char| first.is_ascii_alphabetic())
            && opcode
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if !is_opcode || COUNTERS.contains(&opcode) {
            return Err(EpdError::Opcode(excerpt(opcode)));
        }
        let (mut operands, mut moves, mut position) = (Vec::new(), Vec::new(), self.position);
        if !CHOICES.contains(&opcode) && !LINES.contains(&opcode) {
            operands.extend(texts.iter().map(|text| text.replace(char::is_control, " ")));
        } else {
            // Suites part their moves by commas too, and number them.
            let words = texts
                .iter()
                .flat_map(|text| text.split(|it| it == ',' || is_space(it)));
            let is_number = |word: &str| {
                word.contains('.') && word.chars().all(|it| it == '.' || it.is_ascii_digit())
            };
            for text in words.filter(|word| !word.is_empty() && !is_number(word)) {
                let mv = position.read_move(text).map_err(|cause| EpdError::Move {
                    opcode: opcode.into(),
                    text: excerpt(text),
                    cause,
                })?;
                operands.push(position.san(mv));
                moves.push(mv);
                if LINES.contains(&opcode) {
                    position = position.after(mv);
                }
            }
        }
        let opcode = opcode.into();
        Ok(Operation {
            opcode,
            operands,
            moves,
        })
    }
}

/// A line without operations.
impl From<Position> for Epd {
    fn from(position: Position) -> Self {
        let operations = Vec::new();
        Self {
            position,
            operations,
        }
    }
}

/// Reads what [`Position::from_epd`] does. The last semicolon may be missing.
impl FromStr for Epd {
    type Err = EpdError;

    #[inline]
    fn from_str(line: &str) -> Result<Self, EpdError> {
        let (position, operations) = Position::from_epd(line)?;
        let mut epd = Self::from(position);
        for words in split(operations)? {
            match &Vec::from_iter(words.iter().map(String::as_str))[..] {
                [opcode, ..] if epd.find(opcode).is_some() => {
                    return Err(EpdError::Repeated(excerpt(opcode)));
                }
                [opcode, operands @ ..] if !COUNTERS.contains(opcode) => {
                    epd.operations.push(epd.operation(opcode, operands)?);
                }
                _ => {}
            }
        }
        epd.within_limit()
    }
}

/// The words of each operation.
fn split(text: &str) -> Result<Vec<Vec<String>>, EpdError> {
    let (mut operations, mut words) = (Vec::new(), Vec::new());
    let mut symbols = text.chars().chain([';']).peekable();
    while let Some(first) = symbols.next() {
        let mut word = String::new();
        match first {
            ';' => operations.push(mem::take(&mut words)),
            _ if is_space(first) => {}
            '"' | '“' | '„' => {
                let closes =
                    |symbol| symbol == '"' || (first != '"' && matches!(symbol, '“' | '”'));
                loop {
                    match symbols.next().ok_or(EpdError::UnclosedQuote)? {
                        '\\' => word.push(
                            symbols
                                .next_if(|it| matches!(it, '"' | '\\'))
                                .unwrap_or('\\'),
                        ),
                        symbol if closes(symbol) => break,
                        symbol => word.push(symbol),
                    }
                }
                words.push(word);
            }
            _ => {
                word.push(first);
                word.extend(core::iter::from_fn(|| {
                    symbols.next_if(|&it| !matches!(it, ';' | '"') && !is_space(it))
                }));
                words.push(word);
            }
        }
    }
    Ok(operations)
}

/// Writes the counters only where they are not 0 and 1.
impl fmt::Display for Epd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.position.to_epd())?;
        for (opcode, operands) in self.operations() {
            write!(f, " {opcode}")?;
            // The standard gives these strings, whatever they hold.
            let is_text = matches!(
                opcode.as_bytes(),
                b"id" | b"eco" | b"nic" | [b'c' | b'v', b'0'..=b'9']
            );
            let is_bare = |byte: u8| byte.is_ascii_graphic() && !b"\";\\".contains(&byte);
            for operand in operands {
                if is_text || operand.is_empty() || !operand.bytes().all(is_bare) {
                    write!(
                        f,
                        " \"{}\"",
                        operand.replace('\\', "\\\\").replace('"', "\\\"")
                    )?;
                } else {
                    write!(f, " {operand}")?;
                }
            }
            f.write_str(";")?;
        }
        let counters = [self.position.halfmove_clock(), self.position.move_number()];
        for ((opcode, counter), usual) in COUNTERS.into_iter().zip(counters).zip(0..) {
            if counter != usual {
                write!(f, " {opcode} {counter};")?;
            }
        }
        Ok(())
    }
}
