//! Game records in PGN's shape, for chess and for Morris.
//!
//! Start from `chess::pgn` or `mlynek::morris::records`, which name these types for one game.
//! This page says exactly what is read, repaired and written.
//!
//! # What is read
//!
//! | Part | Accepted |
//! | --- | --- |
//! | Encoding | UTF-8, the encoding that a byte-order mark names, or the one that the caller names. Nothing is guessed. |
//! | Layout | LF, CRLF or CR; missing or extra blank lines; tags and moves on one line; no tags; no result; `;` comments and `%` lines; any kind of space or dash; commas between moves; a forum's `[pgn]` and `[/pgn]` |
//! | Tags | Unescaped quotes and backslashes; missing quotes or `]`; curly quotes; a value wrapped on to a second line. Characters that a name may not hold become `_`. |
//! | Move numbers | `1.`, `1`, `1…`, `1. ...` or none. They are not checked. In chess, two numbers in a row are an error. |
//! | Chess moves | All that `Position::read_move` reads; `e.p.`, attached or apart; the null moves `--`, `Z0`, `0000`, `@@@@` and `null` |
//! | Chess starts | A `FEN` tag counts whatever `SetUp` says. A `Variant` of `Chess960`, `Fischerandom` or `FRC` makes it an X-FEN. |
//! | Signs | `!`, `?!`, `+-`, `=`, `±`, `∞`, `N` and the like become NAGs. The draw offer `(=)` becomes a comment. |
//! | Results | `½-½`, `1/2`, `1 - 0`, `1:0`, and a result that touches the last move. At the end of a variation, a result becomes a comment. |
//! | Forfeits and odd scores | `+:-`, `-/+`, `+--`, `-/-`, `1F-0F`, `0-0`, `1/2-0` and the like, in the tag or at the end of the moves |
//!
//! Some scores look like something else. After a move, `+/-` is an evaluation and `0-0` is castling,
//! unless they end the game and its `Result` tag says the same.
//!
//! A comment belongs to the move before it, even if variations stand between them. A comment after
//! the result belongs to the last move, unless a blank line comes first. Other text between games
//! belongs to no game, and is dropped.
//!
//! After a game without a result, `1.` begins the next game if a blank line comes first. If neither
//! game has tags, a line break is enough once both sides have moved.
//!
//! # What is an error
//!
//! No text inside a game is skipped on a guess. Besides a bad move, these fail one game:
//!
//! - Prose outside a comment, or a stray `}` or `)`.
//! - Two results that differ, or one that the final position rules out. In chess that is a mate or a
//!   stalemate, and in Morris a win. `*` contradicts nothing.
//! - A tag or a comment that is asked for and does not decode. An owned game asks for all of them.
//! - An unclosed comment. A comment runs to the first `}`, unless a line of tags and then another `{`
//!   or the end of the input come first. Reading goes on at those tags.
//! - A line of prose between games that holds moves, since it may be a mistyped game. Only a title
//!   above the first game's tags may hold them.
//! - A last game that seems cut short. It has no result after its moves, and two of these hold: it
//!   stops in the middle of a line, it has a `Result` tag, the game before it had a result. It is
//!   whole if that tag is `*`, or if the board or a last comment such as `{White resigns}` bears the
//!   tag out. Without a board, `tokens` goes by a `#`.
//!
//! A failed read, a compressed or binary file, and a text without any game are
//! [fatal](Error::is_fatal). An interrupted read is tried again.
//!
//! # What lenient reading repairs
//!
//! | Fault | Repair |
//! | --- | --- |
//! | A stray `)` or `}` | It is dropped. |
//! | Prose or a bad move in round brackets | The rest of the brackets becomes a comment. |
//! | Prose before a stray `}`; a comment inside a comment | The text up to that `}` becomes a comment. |
//! | In chess, an `x` on a move that takes nothing | The move is played. |
//! | Results that contradict | The board counts, or else the tag. |
//! | Bytes in a tag or a comment that do not decode | They become U+FFFD. |
//!
//! A lost bracket may have changed which moves are the main line. So after such a repair the next
//! move number must be the right one, or the fault stays an error. A game gets at most 256 repairs.
//!
//! # What the writer changes
//!
//! A game displays as UTF-8 with LF line ends. Every move, variation, comment and NAG is kept.
//!
//! - The seven standard tags come first, with `?` for those that are missing. The others follow in
//!   ASCII order. `FEN`, `SetUp` and `Variant` are spelled as other readers expect.
//! - A forfeit or an odd score stays in the `Result` tag. After the moves comes `1-0`, `0-1` or `*`.
//! - PGN allows a tag once, so a repeated tag is written with its last value. In a name, `-`, `+`,
//!   `#`, `=` and `:` become `_`.
//! - PGN cannot escape a line break in a tag, so it becomes a space.
//! - PGN cannot escape `}` in a comment, so it becomes `)`. Paragraph breaks stay, other runs of
//!   blanks become one space, and `;` comments get braces.
//! - Chess moves are English SAN, and signs are NAGs. After a move come its NAGs, its comments and
//!   its variations, in that order.
//! - A variation on the first move of a variation becomes its sibling. A variation without moves
//!   becomes a note on the move before it.
//! - Lines have fewer than 80 characters, unless a tag or a word is longer. No line of a comment
//!   starts as a tag or an escape does, and `[%clk 0:05:00]` is not split.
//!
//! Tags and comments are changed as they enter a game, so a game shows what will be written.

// Bytes pass from `input` through `source` and `lexer` to `scanner`, which finds the games and their
// tags. `build` plays what it finds into a `tree`, and `write` turns that into text again.

mod build;
pub(crate) mod commands;
mod error;
mod input;
mod lexer;
mod links;
mod node;
mod notes;
mod polish;
mod reader;
mod record;
mod referee;
mod result;
mod rules;
#[cfg(feature = "serde")]
mod saved;
mod scanner;
mod source;
mod tags;
mod tree;
mod write;

pub use error::{EditError, Error, ErrorKind, Limit};
pub use input::Encoding;
pub use node::{Cursor, Node};
pub use notes::{Comment, Nag};
pub use reader::{Entry, Reader};
pub use record::Record;
pub use result::GameResult;
pub use tags::{Tags, TagsIter};
pub use tree::NodeId;

pub(crate) use notes::clean_comment;
pub(crate) use rules::{ReadBy, Rules, Steps};
pub(crate) use scanner::{Finish, Item, Scanner};
pub(crate) use tags::variant_key;
