//! Chess and Chess960 as the Laws put them, on a plain array, with no thought for speed.
//!
//! It uses nothing of the crate and speaks only FEN and UCI, so any test or fuzz target can
//! include it with `#[path]`.

// Each user needs only some of this.
#![allow(dead_code)]

// Named in full, because the library's unit tests have no `std` prelude.
use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

/// A file and a rank, each from 0 to 7.
type Square = (i32, i32);

/// A position. Men are their FEN letters.
#[derive(Clone, Debug)]
pub struct Reference {
    men: [[Option<char>; 8]; 8],
    white_to_move: bool,
    /// The rooks that may still castle.
    castling_rooks: Vec<Square>,
    chess960: bool,
    /// The square that a pawn has just passed over, whether or not it can be taken.
    passed: Option<Square>,
    halfmove_clock: u64,
    move_number: u64,
}

/// A legal move.
#[derive(Clone, Debug)]
pub struct Successor {
    /// The move. Castling in Chess960 is written as king takes rook.
    pub uci: String,
    pub is_capture: bool,
    pub is_en_passant: bool,
    pub position: Reference,
}

impl Reference {
    /// Reads a FEN without faults. `KQkq` mean standard chess, and file letters Chess960.
    pub fn from_fen(fen: &str) -> Self {
        let fields: Vec<_> = fen.split(' ').collect();
        let mut men = [[None; 8]; 8];
        for (rank, row) in fields[0].rsplit('/').enumerate() {
            let mut file = 0;
            for symbol in row.chars() {
                men[file][rank] = symbol.is_alphabetic().then_some(symbol);
                file += symbol.to_digit(10).unwrap_or(1) as usize;
            }
        }
        let rights = || fields[2].chars().filter(|&letter| letter != '-');
        let rook = |letter: char| {
            let file = match letter.to_ascii_lowercase() {
                'k' => 'h',
                'q' => 'a',
                file => file,
            };
            (file as i32 - 'a' as i32, back_rank(letter.is_uppercase()))
        };
        let counter = |field, default| {
            fields
                .get(field)
                .map_or(default, |text: &&str| text.parse().unwrap())
        };
        Self {
            men,
            white_to_move: fields[1] == "w",
            castling_rooks: rights().map(rook).collect(),
            chess960: rights().any(|letter| !"KQkq".contains(letter)),
            passed: squares().find(|&square| name(square) == fields[3]),
            halfmove_clock: counter(4, 0),
            move_number: counter(5, 1),
        }
    }

    /// The FEN, with an en passant square only where the capture is legal.
    pub fn fen(&self) -> String {
        let row = |rank| {
            let row: String = (0..8)
                .map(|file| self.at((file, rank)).unwrap_or('1'))
                .collect();
            (2..=8).rev().fold(row, |row, run| {
                row.replace(&"1".repeat(run), &run.to_string())
            })
        };
        let rows: Vec<_> = (0..8).rev().map(row).collect();

        let mut rooks = self.castling_rooks.clone();
        rooks.sort_by_key(|&(file, rank)| (rank, -file));
        let letter = |(file, rank)| {
            let letter = match file {
                _ if self.chess960 => file_letter(file),
                0 => 'q',
                _ => 'k',
            };
            man(letter, rank == 0)
        };
        let rights: String = rooks.into_iter().map(letter).collect();

        let can_take = |_: &Square| self.successors().iter().any(|next| next.is_en_passant);
        format!(
            "{} {} {} {} {} {}",
            rows.join("/"),
            if self.white_to_move { 'w' } else { 'b' },
            if rights.is_empty() { "-" } else { &rights },
            self.passed.filter(can_take).map_or("-".into(), name),
            self.halfmove_clock,
            self.move_number,
        )
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        self.is_in_check(self.white_to_move)
    }

    /// The legal moves in UCI, sorted.
    pub fn moves(&self) -> Vec<String> {
        self.successors().into_iter().map(|next| next.uci).collect()
    }

    /// The legal moves and where they lead, sorted by their UCI.
    pub fn successors(&self) -> Vec<Successor> {
        let white = self.white_to_move;
        let mut all = Vec::new();
        for from in squares().filter(|&from| self.holds(from, white)) {
            for to in squares().filter(|&to| self.can_move(from, to)) {
                if self.at(from) == Some(man('p', white)) && to.1 == back_rank(!white) {
                    all.extend("nbrq".chars().map(|kind| self.play(from, to, Some(kind))));
                } else {
                    all.push(self.play(from, to, None));
                }
            }
        }
        all.extend(
            self.castling_rooks
                .iter()
                .filter_map(|&rook| self.castle(rook)),
        );
        all.retain(|next| !next.position.is_in_check(white));
        all.sort_by(|a, b| a.uci.cmp(&b.uci));
        all
    }

    fn at(&self, (file, rank): Square) -> Option<char> {
        self.men[file as usize][rank as usize]
    }

    fn set(&mut self, (file, rank): Square, man: Option<char>) {
        self.men[file as usize][rank as usize] = man;
    }

    fn holds(&self, square: Square, white: bool) -> bool {
        self.at(square)
            .is_some_and(|man| man.is_ascii_uppercase() == white)
    }

    fn king(&self, white: bool) -> Square {
        squares()
            .find(|&square| self.at(square) == Some(man('k', white)))
            .expect("each side has a king")
    }

    fn is_in_check(&self, white: bool) -> bool {
        self.is_attacked(self.king(white), !white)
    }

    fn is_attacked(&self, square: Square, by_white: bool) -> bool {
        squares().any(|from| self.holds(from, by_white) && self.attacks(from, square))
    }

    /// Whether the man on `from` could take a man on `to`.
    fn attacks(&self, from: Square, to: Square) -> bool {
        let (files, ranks) = (to.0 - from.0, to.1 - from.1);
        let distance = files.abs().max(ranks.abs());
        let is_straight = (files == 0) != (ranks == 0);
        let is_diagonal = files != 0 && files.abs() == ranks.abs();
        let on_the_way = |step| {
            (
                from.0 + step * files.signum(),
                from.1 + step * ranks.signum(),
            )
        };
        let is_clear = || (1..distance).all(|step| self.at(on_the_way(step)).is_none());
        match self.at(from) {
            Some('P') => files.abs() == 1 && ranks == 1,
            Some('p') => files.abs() == 1 && ranks == -1,
            Some('N' | 'n') => (files * ranks).abs() == 2,
            Some('B' | 'b') => is_diagonal && is_clear(),
            Some('R' | 'r') => is_straight && is_clear(),
            Some('Q' | 'q') => (is_straight || is_diagonal) && is_clear(),
            Some('K' | 'k') => distance == 1,
            _ => false,
        }
    }

    /// Whether a man of the side to move may go to `to`, were his king never in danger.
    fn can_move(&self, from: Square, to: Square) -> bool {
        let white = self.white_to_move;
        if self.at(from) != Some(man('p', white)) {
            return !self.holds(to, white) && self.attacks(from, to);
        }
        if self.attacks(from, to) {
            return self.holds(to, !white) || self.passed == Some(to);
        }
        let forward = if white { 1 } else { -1 };
        let (one_ahead, two_ahead) = ((from.0, from.1 + forward), (from.0, from.1 + 2 * forward));
        let is_at_home = from.1 == back_rank(white) + forward;
        self.at(to).is_none()
            && (to == one_ahead || to == two_ahead && is_at_home && self.at(one_ahead).is_none())
    }

    fn play(&self, from: Square, to: Square, promotion: Option<char>) -> Successor {
        let white = self.white_to_move;
        let is_pawn = self.at(from) == Some(man('p', white));
        let is_en_passant = is_pawn && from.0 != to.0 && self.at(to).is_none();
        let is_capture = is_en_passant || self.at(to).is_some();

        let mut position = self.next_turn();
        position.set(from, None);
        position.set(to, promotion.map(|kind| man(kind, white)).or(self.at(from)));
        if is_en_passant {
            position.set((to.0, from.1), None);
        }
        if is_pawn && (to.1 - from.1).abs() == 2 {
            position.passed = Some((from.0, (from.1 + to.1) / 2));
        }
        if is_pawn || is_capture {
            position.halfmove_clock = 0;
        }
        position
            .castling_rooks
            .retain(|&rook| rook != from && rook != to);
        if from == self.king(white) {
            position
                .castling_rooks
                .retain(|rook| rook.1 != back_rank(white));
        }

        let mut uci = name(from) + &name(to);
        uci.extend(promotion);
        Successor {
            uci,
            is_capture,
            is_en_passant,
            position,
        }
    }

    fn castle(&self, rook: Square) -> Option<Successor> {
        let white = self.white_to_move;
        let (king, rank) = (self.king(white), back_rank(white));
        let (king_to, rook_to) = if rook.0 > king.0 {
            ((6, rank), (5, rank))
        } else {
            ((2, rank), (3, rank))
        };
        let walk = |a: Square, b: Square| (a.0.min(b.0)..=a.0.max(b.0)).map(|file| (file, rank));
        let is_free = |square| square == king || square == rook || self.at(square).is_none();
        if rook.1 != rank
            || !walk(king, king_to).chain(walk(rook, rook_to)).all(is_free)
            || walk(king, king_to).any(|square| self.is_attacked(square, !white))
        {
            return None;
        }

        let mut position = self.next_turn();
        position.set(king, None);
        position.set(rook, None);
        position.set(king_to, self.at(king));
        position.set(rook_to, self.at(rook));
        position.castling_rooks.retain(|rook| rook.1 != rank);
        Some(Successor {
            uci: name(king) + &name(if self.chess960 { rook } else { king_to }),
            is_capture: false,
            is_en_passant: false,
            position,
        })
    }

    /// What every move changes.
    fn next_turn(&self) -> Self {
        Self {
            white_to_move: !self.white_to_move,
            passed: None,
            halfmove_clock: self.halfmove_clock + 1,
            move_number: self.move_number + u64::from(!self.white_to_move),
            ..self.clone()
        }
    }
}

fn squares() -> impl Iterator<Item = Square> {
    (0..64).map(|index| (index % 8, index / 8))
}

fn back_rank(white: bool) -> i32 {
    if white { 0 } else { 7 }
}

fn man(kind: char, white: bool) -> char {
    if white {
        kind.to_ascii_uppercase()
    } else {
        kind
    }
}

fn file_letter(file: i32) -> char {
    char::from(b'a' + file as u8)
}

fn name((file, rank): Square) -> String {
    format!("{}{}", file_letter(file), rank + 1)
}
