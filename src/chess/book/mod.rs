//! Polyglot opening books: looking a position up, and writing a book from games.
//!
//! ```
//! use plansza::chess::book::{Book, Builder};
//! use plansza::chess::{Color, Position};
//!
//! let start = Position::start();
//! let mut builder = Builder::new();
//! builder.add_game(&start, ["e2e4".parse()?, "c7c5".parse()?], Some(Color::White))?;
//! builder.add_game(&start, ["d2d4".parse()?, "d7d5".parse()?], None)?;
//!
//! let book = Book::from_bytes(builder.to_bytes())?; // or Book::open("book.bin")?
//! let entries = book.look_up(&start, None)?;
//! let moves = Vec::from_iter(entries.iter().map(|entry| (start.san(entry.mv()), entry.weight())));
//! assert_eq!(moves, [("e4".into(), 2), ("d4".into(), 1)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod reader;
mod record;

pub use builder::Builder;
pub use reader::{Book, BookError, Entry};
