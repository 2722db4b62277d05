//! Tokens without brackets: numbers, results, NAGs, signs and moves.

use std::io::Read;

use super::{ErrorKind, LOOKAHEAD, Lexed, Lexeme, Lexer, Number, is_blank};
use crate::pgn::{
    GameResult, Limit, Nag, Rules,
    notes::{after_signs, first_sign},
    result::{Score, is_score_separator},
};
use crate::text::typography::{is_dash, is_space};

const LONGEST_RESULT: usize = 16;
const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "null"];

impl<R: Read, G: Rules> Lexer<R, G> {
    /// The kind and the length of the token.
    pub(super) fn word(&mut self) -> Lexed<G> {
        match self.source.window() {
            [b'1', b'-', b'0', b'\n' | b'\r', ..] => {
                return (Lexeme::Result(GameResult::WhiteWins), 3);
            }
            [b'0', b'-', b'1', b'\n' | b'\r', ..] => {
                return (Lexeme::Result(GameResult::BlackWins), 3);
            }
            [b'1', b'/', b'2', b'-', b'1', b'/', b'2', b'\n' | b'\r', ..] => {
                return (Lexeme::Result(GameResult::Draw), 7);
            }
            _ => {}
        }
        let digits = self.source.span(0, 10, |byte| byte.is_ascii_digit());
        let (dotted, dots) = self.dots(digits);
        let first = self.source.byte(0);
        if (dotted == digits || first == Some(b'0'))
            && let Some((result, length)) = self.result()
        {
            return (Lexeme::Result(result), length);
        }
        let digits_read = self.source.window()[..digits].iter();
        let value = digits_read.map(|digit| u64::from(digit - b'0'));
        let value = value.reduce(|value, digit| 10 * value + digit);
        let number = Lexeme::Number(Number { value, dots });
        if dots > 0 {
            return (number, dotted);
        }
        let length = match self.collect_word() {
            Ok(length) => length,
            Err(refusal) => return refusal,
        };
        // `00` is castling, and four digits may be a move in numeric notation.
        if length == digits && digits <= 3 && first != Some(b'0') && !self.is_numbered_point(length)
        {
            return (number, length);
        }
        let unreadable = (Lexeme::Fault(ErrorKind::Unreadable), length);
        self.known_word(length).unwrap_or(unreadable)
    }

    /// Where the dots after an offset end, and how many they are.
    fn dots(&mut self, from: usize) -> (usize, usize) {
        let (mut at, mut dots) = (from, 0);
        while at < from + LOOKAHEAD
            && let Some((dot @ ('.' | '…'), length)) = self.source.character(at)
        {
            at += length;
            dots += if dot == '.' { 1 } else { 3 };
        }
        (at, dots)
    }

    /// Whether a number without a dot is a move. Before a named point it is that move's number.
    fn is_numbered_point(&mut self, length: usize) -> bool {
        self.source.take(length);
        self.read_move(&self.word).is_some()
            && !(self.peek(true)).is_some_and(|next| matches!(next | 0x20, b'a'..=b'w' | b'.'))
    }

    /// The forfeit or odd score that the token starts, such as `+:-` or `1/2-0`, and its length.
    pub(in crate::pgn) fn unusual_score(&mut self) -> Option<(Score, usize)> {
        self.score(|text| Score::read(text).filter(|score| !score.is_standard()))
    }

    fn result(&mut self) -> Option<(GameResult, usize)> {
        if !matches!(self.source.character(0)?.0, '0' | '1' | '½') {
            return None;
        }
        self.score(GameResult::from_text)
    }

    /// The longest score that starts here. It may hold spaces, as `1/2 - 1/2` does.
    fn score<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Option<(T, usize)> {
        self.word.clear();
        let (mut at, mut longest) = (0, None);
        while at <= LONGEST_RESULT {
            let next = self.source.character(at);
            if next.is_none_or(|(symbol, _)| ends_word(symbol) || symbol == '.')
                && !self.word.ends_with(' ')
                && let Some(result) = read(&self.word)
            {
                longest = Some((result, at));
            }
            let Some((symbol, length)) = next else { break };
            match symbol {
                '\n' | '\r' => break,
                _ if is_space(symbol) => self.word.push(' '),
                '0'..='9' | '½' | '/' | '⁄' | '.' | ',' | '+' | 'F' => self.word.push(symbol),
                _ if is_score_separator(symbol) => self.word.push('-'),
                _ => break,
            }
            at += length;
        }
        longest
    }

    /// Decodes the word, with every dash a hyphen, and gives its length in the source.
    fn collect_word(&mut self) -> Result<usize, Lexed<G>> {
        self.word.clear();
        let mut at = 0;
        while let Some((symbol, length)) = self.source.character(at) {
            if at > 0 && ends_word(symbol) {
                let Some((letter, length)) = self.bracketed_promotion(at) else {
                    break;
                };
                self.word.extend(['(', letter, ')']);
                at += length + 2;
                continue;
            }
            at += length;
            if symbol.is_ascii_control() {
                return Err((Lexeme::Fault(ErrorKind::Binary), at));
            }
            if at > Limit::Word.max() {
                return Err((Lexeme::Fault(ErrorKind::Limit(Limit::Word)), at));
            }
            self.word.push(if is_dash(symbol) { '-' } else { symbol });
        }
        Ok(at)
    }

    /// The piece of `e8(Q)`, whose brackets are no variation.
    fn bracketed_promotion(&mut self, at: usize) -> Option<(char, usize)> {
        if !self.word.ends_with(['1', '8']) || self.source.byte(at) != Some(b'(') {
            return None;
        }
        let (letter, length) = self.source.character(at + 1)?;
        let is_piece = letter.is_uppercase() || matches!(letter, '♔'..='♟');
        (is_piece && self.source.byte(at + 1 + length)? == b')').then_some((letter, length))
    }

    /// The move, NAG or sign that begins the word, if all of the word can be read.
    fn known_word(&mut self, length: usize) -> Option<Lexed<G>> {
        if self.word.len() > G::LONGEST_MOVE {
            return None;
        }
        if self.word == "N" && self.read_move("N").is_none() {
            // A novelty, unless it is a knight that has come apart from its square.
            self.source.take(length);
            let is_apart = matches!(self.peek(false), Some(b'a'..=b'h' | b'x'));
            return (!is_apart).then_some((Lexeme::Nag(Nag(146)), length));
        }
        let word = &self.word;
        let (lexeme, known) = self.begin_word(word).or_else(|| {
            // A result may be stuck to the last move, as in `Nf31-0`.
            let starts = word.match_indices(['0', '1', '½']).map(|(at, _)| at);
            let mut results = starts.filter(|&at| GameResult::from_text(&word[at..]).is_some());
            results.find_map(|at| self.begin_word(&word[..at]))
        })?;
        let mut length = 0;
        for _ in 0..self.word[..known].chars().count() {
            length += self.source.character(length)?.1;
        }
        Some((lexeme, length))
    }

    /// The first token of a word and its length. Only signs may follow it, and after them a capture.
    fn begin_word(&self, word: &str) -> Option<Lexed<G>> {
        let is_tail = |text| {
            let rest = after_signs(text);
            rest.is_empty() || G::starts_with_capture(rest)
        };
        if let Some(number) = word.strip_prefix('$') {
            let digits = number.bytes().take_while(u8::is_ascii_digit).count();
            let nag = Nag(number[..digits].parse().ok()?);
            return is_tail(&number[digits..]).then_some((Lexeme::Nag(nag), 1 + digits));
        }
        // The shortest move is taken, so that the `+` of `Nf3+-` stays with its sign.
        for end in (1..=word.len()).filter(|&end| word.is_char_boundary(end)) {
            let (text, signs) = word.split_at(end);
            let sign = first_sign(signs).map(|(sign, _)| sign);
            let may_touch =
                |sign: &str| G::JOINS_LETTER_SIGNS || !sign.starts_with(char::is_alphabetic);
            if !(signs.is_empty() || (sign.is_some_and(may_touch) && is_tail(signs))) {
                continue;
            }
            if let Some(text) = self.read_move(text) {
                let is_check = matches!(sign, Some("+" | "#"));
                return Some((Lexeme::Move(text), end + usize::from(is_check)));
            }
            if NULL_MOVES.contains(&text) && word != "--+" {
                return Some((Lexeme::Null, end));
            }
        }
        let (sign, nag) = first_sign(word).filter(|_| is_tail(word))?;
        Some((nag.map_or(Lexeme::Filler, Lexeme::Nag), sign.len()))
    }
}

fn ends_word(symbol: char) -> bool {
    is_blank(symbol) || matches!(symbol, '{' | '}' | '(' | ')' | '[' | ';' | '$' | '*')
}
