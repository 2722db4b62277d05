//! Passing over variations and games without reading them, and cutting the input between games.

use std::io::{self, Read};

use memchr::{memrchr, memrchr2};

use super::{Error, Lexeme, Phase, Quick, Rules, Scanner, Wanted, ending::Last};

/// What a part holds beyond its last game, so that it looks ahead as the whole file would.
const OVERLAP: usize = 2048;
/// How far a boundary is looked for, unless larger parts are wanted.
const LONGEST_SEARCH: usize = 16 << 20;

impl<R: Read, G: Rules> Scanner<R, G> {
    /// Skips variations, unread, until only `depth` of them are open.
    pub(crate) fn skip_to_depth(&mut self, depth: usize) -> Result<(), Error<G>> {
        while self.depth > depth && matches!(self.phase, Phase::Moves | Phase::Unconfirmed) {
            self.lexer.skim();
            self.step_as(Wanted::Brackets)?;
        }
        Ok(())
    }

    /// Whether the result just read ends a game that is not understood. In the middle of a line
    /// it may be part of a remark, and the next tag is the safer sign.
    pub(super) fn closes_failed_game(&mut self) -> bool {
        self.tags.is_empty() || self.lexer.ends_line()
    }

    /// Skips what is left of the game, whatever is wrong with it. Only a failed read is an error.
    pub(super) fn skip_game(&mut self) -> Result<(), Error<G>> {
        // Up to its first fault a game is followed as in reading, so it ends in the same place.
        while self.phase.is_in_moves() {
            if let Err(error) = self.step_past_comments()
                && self.phase == Phase::Finished
            {
                return Err(error);
            }
        }
        while self.phase == Phase::Failed {
            self.skip_failed_token();
        }
        while self.phase == Phase::Closing && self.after_result().is_ok() {}
        self.check_input()
    }

    fn skip_failed_token(&mut self) {
        // Brackets mean nothing in such a game.
        self.depth = 0;
        match self.lexer.quick(false, true) {
            Quick::Other => {}
            Quick::Move(_) => return self.plies += 1,
            _ => return,
        }
        let breaks = self.lexer.skip_blanks();
        match self.lexer.lex() {
            Lexeme::Move(_) => self.plies += 1,
            Lexeme::Number(number) if self.starts_next_game(number, breaks, Last::Other) => {
                self.end_game();
            }
            Lexeme::Tag | Lexeme::ForumTag | Lexeme::End => self.phase = Phase::Between,
            Lexeme::Result(result)
                if self.lexer.peek(false) != Some(b')') && self.closes_failed_game() =>
            {
                self.marker = Some(result.as_str().into());
                self.phase = Phase::Closing;
            }
            _ => {}
        }
    }

    /// Takes the games of about the next `size` bytes, if it is certain where one of them ends.
    pub(crate) fn split_off(&mut self, size: usize) -> Option<Scanner<io::Empty, G>> {
        if self.phase != Phase::Between || self.tags.asked.get().is_some() {
            return None;
        }
        let source = &mut self.lexer.source;
        source.advance(0, 0);
        let mut span = size.clamp(64, usize::MAX / 4);
        let length = loop {
            source.look_ahead(|source| source.byte(span + OVERLAP))?;
            // Whether the last game is cut depends on the game before it, so they stay together.
            let text = &source.window()[..span];
            match last_boundary(text).and_then(|last| last_boundary(&text[..last])) {
                Some(length) => break length,
                None if span < LONGEST_SEARCH => span *= 2,
                None => return None,
            }
        };
        let part = source.split_off(length, OVERLAP);
        let part = Scanner {
            end: source.offset(),
            starts_file: self.starts_file && self.game == 0,
            settings: self.settings,
            ..Scanner::new(part, self.lexer.options.clone())
        };
        (self.game, self.starts_file) = (0, false);
        Some(part)
    }
}

/// The last place in a text that is between games, whatever came before: a line that starts as a
/// game does, after one that ends in a result that no comment can hold.
fn last_boundary(mut text: &[u8]) -> Option<usize> {
    loop {
        let line_break = memrchr2(b'\n', b'\r', text)?;
        let boundary = text.len() - text[line_break..].trim_ascii_start().len();
        let next = &text[boundary..];
        text = text[..line_break].trim_ascii_end();
        if !starts_game(next) || !ends_in_bare_result(text) {
            continue;
        }
        match memrchr2(b'{', b'}', text) {
            Some(brace) if text[brace] == b'{' => text = &text[..brace],
            _ => return Some(boundary),
        }
    }
}

/// Whether a line starts with a tag or a first move, and so is no title.
fn starts_game(line: &[u8]) -> bool {
    let (text, is_tag) = match line {
        [b'[', text @ ..] => (text, true),
        [b'1', b'.', b' ', text @ ..] | [b'1', b'.', text @ ..] => (text, false),
        _ => return false,
    };
    let word = (text.iter().take(32)).take_while(|byte| byte.is_ascii_alphanumeric());
    match text.split_at(word.count()) {
        ([_, ..], [b' ', b'"', ..]) if is_tag => true,
        ([.., b'a'..=b'h', b'1'..=b'8'], [b' ', ..]) => !is_tag,
        _ => false,
    }
}

/// Whether the last line ends in a result, and is no tag, no `%` line and has no `;` comment.
fn ends_in_bare_result(text: &[u8]) -> bool {
    let word = text.rsplit(u8::is_ascii_whitespace).next();
    if !matches!(word, Some(b"1-0" | b"0-1" | b"1/2-1/2" | b"*")) {
        return false;
    }
    let line = &text[memrchr2(b'\n', b'\r', text).map_or(0, |at| at + 1)..];
    let after = |bracket: usize| &line[bracket..];
    let is_in_tag = memrchr(b'[', line).is_some_and(|at| !after(at).contains(&b']'));
    // The byte is the end of a byte-order mark.
    let is_escaped = line.starts_with(b"%") || line.windows(2).any(|pair| pair == b"\xbf%");
    !is_in_tag && !is_escaped && !line.contains(&b';')
}
