use std::{hint::black_box, marker::PhantomData};

use fastrand::Rng;
use peers::{
    perft::Perft,
    playouts::{Playout, is_drawn_by_record},
    search::{Node, Traits},
    text::Text,
};
use shakmaty::{
    CastlingMode, Chess, EnPassantMode, FromSetup, Move, Position, Role, fen::Fen, san::SanPlus,
    zobrist::Zobrist64,
};

pub struct Shakmaty<P = Chess>(pub PhantomData<P>);

pub const CHESS: Shakmaty = Shakmaty(PhantomData);

impl<P: Position + FromSetup + Clone> Perft for Shakmaty<P> {
    type Position = P;

    fn read(&self, fen: &str) -> Option<P> {
        let fen = Fen::from_ascii(fen.as_bytes()).ok()?;
        fen.into_position(CastlingMode::Standard).ok()
    }

    fn count(&self, position: &P) -> u64 {
        position.legal_moves().len() as u64
    }

    #[inline(always)]
    fn list(&self, position: &P) -> u64 {
        black_box(&position.legal_moves()).len() as u64
    }

    #[inline(always)]
    fn sum_children(&self, position: &P, mut f: impl FnMut(&P) -> u64) -> u64 {
        let mut sum = 0;
        for &mv in &position.legal_moves() {
            let mut child = position.clone();
            child.play_unchecked(mv);
            sum += f(&child);
        }
        sum
    }

    fn perft(&self, position: &P, depth: u8) -> u64 {
        shakmaty::perft(position, depth.into())
    }
}

impl Text for Shakmaty {
    type Move = Move;

    fn write_fen(position: &Chess, out: &mut String) {
        Fen::from_position(position, EnPassantMode::Legal).append_to_string(out);
    }

    fn read_san(position: &Chess, san: &str) -> Option<Move> {
        let san = SanPlus::from_ascii(san.as_bytes()).ok()?.san;
        san.to_move(position).ok()
    }

    fn write_san(position: &Chess, mv: Move, out: &mut String) {
        SanPlus::from_move(position.clone(), mv).append_to_string(out);
    }
}

impl Playout for Shakmaty {
    type Past = u64;

    fn play_out(&self, start: &Chess, past: &mut Vec<u64>, rng: &mut Rng) -> u64 {
        let mut node = Searched::new(start.clone());
        loop {
            let moves = node.position.legal_moves();
            if moves.is_empty()
                || node.position.is_insufficient_material()
                || is_drawn_by_record(node.key(), past, node.position.halfmoves() as usize)
            {
                return past.len() as u64;
            }
            past.push(node.key());
            node.play(moves[rng.usize(..moves.len())]);
        }
    }
}

/// A position and its key, updated incrementally wherever the crate can.
#[derive(Clone)]
pub struct Searched {
    position: Chess,
    key: Zobrist64,
}

impl Searched {
    fn new(position: Chess) -> Self {
        let key = position.zobrist_hash(EnPassantMode::Legal);
        Self { position, key }
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) {
        let key = self
            .position
            .update_zobrist_hash(self.key, mv, EnPassantMode::Legal);
        self.position.play_unchecked(mv);
        self.key = key.unwrap_or_else(|| self.position.zobrist_hash(EnPassantMode::Legal));
    }
}

impl Node for Searched {
    type Move = Move;

    fn from_fen(fen: &str) -> Option<Self> {
        CHESS.read(fen).map(Self::new)
    }

    fn key(&self) -> u64 {
        self.key.0
    }

    fn is_check(&self) -> bool {
        self.position.is_check()
    }

    #[inline(always)]
    fn men(&self, kind: usize) -> (u64, u64) {
        let men = self.position.board().by_role(Role::ALL[kind]);
        ((men & self.position.us()).0, (men & self.position.them()).0)
    }

    #[inline(always)]
    fn for_each_move(&self, captures_only: bool, mut visit: impl FnMut(Move, Traits)) {
        let position = &self.position;
        let moves = if captures_only {
            position.capture_moves()
        } else {
            position.legal_moves()
        };
        let kind = |role: Role| role as usize - 1;
        for &mv in &moves {
            let traits = Traits {
                from: mv.from().map_or(0, |from| from as usize),
                to: mv.to() as usize,
                mover: kind(mv.role()),
                victim: mv.capture().map(kind),
                promotion: mv.promotion().map(kind),
            };
            visit(mv, traits);
        }
    }

    #[inline(always)]
    fn after(&self, mv: Move) -> Self {
        let mut child = self.clone();
        child.play(mv);
        child
    }
}
