//! Movetext as it is written, with no move played.

use core::fmt;
use std::io::Read;

use super::{Comment, Entry, Error, GameResult, MoveText, Nag, Scanner, Tags};
use crate::pgn::Item;

/// One part of the movetext. Move numbers and marks such as `e.p.` are left out.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[repr(u8)]
pub enum Token<'a> {
    /// A move, which may or may not be legal.
    Move(MoveText),
    /// A null move.
    Null,
    /// A NAG, or a sign that stands for one.
    Nag(Nag),
    /// A comment.
    Comment(Comment<'a>),
    /// `(`
    StartVariation,
    /// `)`
    EndVariation,
}

/// The movetext of a game, token by token. It comes from [`Entry::tokens`](super::Entry::tokens).
///
/// ```
/// use plansza::chess::pgn::{Reader, Token};
///
/// let mut reader = Reader::new("1. e4 {best} (1. d4) c5 *".as_bytes());
/// let mut tokens = reader.next_entry().unwrap()?.tokens();
/// let mut moves = 0;
/// while let Some(token) = tokens.next_token()? {
///     match token {
///         Token::Move(_) => moves += 1,
///         Token::StartVariation => tokens.skip_variation()?,
///         _ => {}
///     }
/// }
/// assert_eq!(moves, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Tokens<'a, R> {
    scanner: &'a mut Scanner<R>,
}

impl<'a, R: Read> Entry<'a, R> {
    /// Goes on to read the movetext without playing it.
    pub fn tokens(self) -> Tokens<'a, R> {
        let scanner = self.scanner;
        Tokens { scanner }
    }
}

impl<R: Read> Tokens<'_, R> {
    /// The next token, or `None` at the end of the game and after an error.
    ///
    /// # Errors
    ///
    /// Text that is not PGN, brackets that do not match, two results, a limit or a failed read.
    #[inline(always)]
    pub fn next_token(&mut self) -> Result<Option<Token<'_>>, Error> {
        Ok(Some(match self.scanner.step()? {
            Item::Move(text) => Token::Move(text),
            Item::Null => Token::Null,
            Item::Nag(nag) => Token::Nag(nag),
            Item::Comment => Token::Comment(self.scanner.comment()),
            Item::Open => Token::StartVariation,
            Item::Close => Token::EndVariation,
            Item::Finish(finish) => {
                return self
                    .scanner
                    .finish::<crate::Chess>(finish, None)
                    .map(|()| None);
            }
            Item::End => return Ok(None),
        }))
    }

    /// Skips the rest of the current variation, with its `)`. On the main line it does nothing.
    ///
    /// # Errors
    ///
    /// The variation or a comment in it is not closed, a limit or a failed read.
    pub fn skip_variation(&mut self) -> Result<(), Error> {
        self.scanner
            .skip_to_depth(self.scanner.depth.saturating_sub(1))
    }

    /// The tags of the game.
    pub fn tags(&self) -> &Tags {
        &self.scanner.tags
    }

    /// The result, as [`Replay::result`](super::Replay::result) gives it.
    pub fn result(&self) -> GameResult {
        self.scanner.result()
    }
}

impl<R> fmt::Debug for Tokens<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tokens")
            .field("tags", &self.scanner.tags)
            .finish_non_exhaustive()
    }
}
