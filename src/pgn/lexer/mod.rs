//! The tokenizer. `quick` takes the forms that fill most files, and the rest takes everything.

mod ahead;
mod eight_bytes;
mod quick;
mod tag;
mod word;

use alloc::string::String;
use std::io::Read;

use super::{ErrorKind, GameResult, Limit, Nag, Rules, source::Source};
use crate::text::typography::is_space;

use quick::KnownMoves;
pub(super) use {ahead::ends_in_result, quick::Quick, tag::any_start_tag};

/// The writer pads a comment with spaces, which must not take it past the limit.
const COMMENT_SPAN: usize = Limit::Comment.max() + 8;
/// How many blanks a look ahead passes over.
const LOOKAHEAD: usize = 256;

/// The kind of the token that the source holds.
pub(super) enum Lexeme<G: Rules> {
    Move(G::Text),
    Null,
    Number(Number),
    /// A sign that adds nothing, such as `e.p.`.
    Filler,
    Nag(Nag),
    Comment,
    Open,
    Close,
    Result(GameResult),
    /// A tag comes next. The token is empty.
    Tag,
    /// A forum's `[pgn]` or `[/pgn]`.
    ForumTag,
    End,
    Fault(ErrorKind<G>),
}

/// A move number, or dots alone.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) value: Option<u64>,
    pub(super) dots: usize,
}

/// A token and its length.
type Lexed<G> = (Lexeme<G>, usize);

pub(super) struct Lexer<R, G: Rules> {
    pub(super) source: Source<R>,
    pub(super) options: G::Options,
    /// Those of the game being read, once its tags have named them.
    pub(super) rules: Option<G>,
    /// The last word that the general path read.
    pub(super) word: String,
    known: KnownMoves<G::Text>,
}

impl<R: Read, G: Rules> Lexer<R, G> {
    /// The token as a comment.
    #[inline(always)]
    pub(super) fn comment(&self) -> &[u8] {
        let ([b'{', text @ .., _] | [b';', text @ ..] | [text @ .., b'}'] | text) =
            self.source.token();
        text
    }

    pub(super) fn new(source: Source<R>, options: G::Options) -> Self {
        Self {
            source,
            options,
            rules: None,
            word: String::new(),
            known: KnownMoves::new(),
        }
    }

    pub(super) fn set_options(&mut self, options: G::Options) {
        (self.options, self.known) = (options, KnownMoves::new());
    }

    pub(super) fn read_move(&self, word: &str) -> Option<G::Text> {
        G::read_word(&self.options, self.rules.as_ref(), word)
    }

    /// Passes over blanks and `%` lines to the next token, and counts the line breaks.
    pub(super) fn skip_blanks(&mut self) -> usize {
        let mut breaks = 0_usize;
        loop {
            self.source.advance(0, 0);
            let length = match self.source.character(0) {
                Some(('\n', _)) if self.source.byte_before() == b'\r' => 1,
                Some(('\n' | '\r', _)) => {
                    breaks = breaks.saturating_add(1);
                    1
                }
                Some(('%', _)) if self.starts_line() => {
                    while let Err(length @ 1..) = self.source.find(*b"\n\r", 0, LOOKAHEAD) {
                        self.source.advance(length, length);
                    }
                    self.source.find(*b"\n\r", 0, LOOKAHEAD).unwrap_or(0)
                }
                Some((symbol, length)) if is_blank(symbol) => length,
                _ => return breaks,
            };
            self.source.take(length);
        }
    }

    fn starts_line(&self) -> bool {
        // The last is the end of a byte-order mark.
        matches!(self.source.byte_before(), b'\n' | b'\r' | 0xbf)
    }

    /// Reads the token that [`skip_blanks`](Self::skip_blanks) stopped at.
    pub(super) fn lex(&mut self) -> Lexeme<G> {
        let (lexeme, length) = match self.source.byte(0) {
            None => (Lexeme::End, 0),
            Some(b'(') => self.draw_offer().unwrap_or((Lexeme::Open, 1)),
            Some(b')') => (Lexeme::Close, 1),
            Some(b'*') => (Lexeme::Result(GameResult::Unknown), 1),
            Some(b'{') => self.brace_comment(),
            Some(b';') => self.line_comment(),
            Some(b'[') if self.is_tag_at(0) => (Lexeme::Tag, 0),
            Some(b'[') => self.forum_tag().unwrap_or_else(|| self.word()),
            Some(_) => self.word(),
        };
        self.source.take(length);
        lexeme
    }

    /// `[pgn]`, with any options, or `[/pgn]`.
    fn forum_tag(&mut self) -> Option<Lexed<G>> {
        let end = self.source.find(*b"]\n", 0, LOOKAHEAD).ok()?;
        let inside = self.source.window()[1..=end].strip_suffix(b"]")?;
        let name = inside.split(|byte| b" =".contains(byte)).next()?;
        let name = name.strip_prefix(b"/").unwrap_or(name);
        name.eq_ignore_ascii_case(b"pgn")
            .then_some((Lexeme::ForumTag, end + 1))
    }

    /// FIDE's `(=)`, which is kept as a comment.
    fn draw_offer(&mut self) -> Option<Lexed<G>> {
        let sign = self.skip_ahead(1, false);
        self.source.byte(sign).filter(|&byte| byte == b'=')?;
        let end = self.skip_ahead(sign + 1, false);
        (self.source.byte(end)? == b')').then_some((Lexeme::Comment, end + 1))
    }

    fn line_comment(&mut self) -> Lexed<G> {
        match self.source.find(*b"\n\r", 1, COMMENT_SPAN) {
            Err(COMMENT_SPAN) => self.overlong(Limit::Comment, COMMENT_SPAN),
            Ok(length) | Err(length) => (Lexeme::Comment, length),
        }
    }

    /// A comment runs to the first `}`, whatever it holds. But a line of tags and then another
    /// `{` show that its own brace is missing, and that the next game would be swallowed.
    fn brace_comment(&mut self) -> Lexed<G> {
        let unclosed = Lexeme::Fault(ErrorKind::UnclosedComment);
        let mut from = 1;
        loop {
            let found = self.source.find(*b"{}", from, COMMENT_SPAN);
            let (Ok(stop) | Err(stop)) = found;
            if found.is_ok() && self.source.byte(stop) == Some(b'}') {
                return (Lexeme::Comment, stop + 1);
            }
            if let Some(tag) = self.tag_line_within(from, stop) {
                return (unclosed, tag);
            }
            match found {
                Ok(_) => from = stop + 1,
                Err(COMMENT_SPAN) => return self.overlong(Limit::Comment, stop),
                Err(_) => return (unclosed, stop),
            }
        }
    }

    fn tag_line_within(&mut self, mut from: usize, stop: usize) -> Option<usize> {
        loop {
            let bracket = self.source.find(*b"[[", from, stop).ok()?;
            let before = &self.source.window()[..bracket];
            let before = before.strip_suffix("\u{feff}".as_bytes()).unwrap_or(before);
            let last = before.iter().rfind(|byte| !matches!(byte, b' ' | b'\t'));
            if matches!(last, Some(b'\n' | b'\r')) && self.is_tag_at(bracket) {
                return Some(bracket);
            }
            from = bracket + 1;
        }
    }

    /// Refuses a token, cut between two characters so that columns stay right.
    fn overlong(&mut self, limit: Limit, length: usize) -> Lexed<G> {
        let length = self.source.span(length, length + 3, |byte| byte >> 6 == 2);
        (Lexeme::Fault(ErrorKind::Limit(limit)), length)
    }
}

/// Whether a character only separates tokens.
#[inline]
fn is_blank(symbol: char) -> bool {
    // DOS ends a file with U+001A.
    is_space(symbol) || matches!(symbol, ',' | '\u{1a}')
}
