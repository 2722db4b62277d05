//! Listing and counting the legal moves, from the parts of the generator of chess.

use super::{Move, Position, Variant, position::POCKET};
use crate::{
    MoveList,
    chess::{
        self, Bitboard, Color, Kind, Rank, Square, attacks,
        movegen::{
            generator::{self, Movers, Wanted},
            sinks::{Counter, Sink},
        },
        types::castling::Castling,
    },
    cpu::{Cpu, dispatch},
};

impl Position {
    /// The squares to which the piece on `from` can legally go.
    pub fn destinations(&self, from: Square) -> Bitboard {
        let mut moves = MoveList::new();
        self.generate(&mut moves);
        let own = moves.iter().filter(|mv| (**mv).from() == Some(from));
        own.map(|mv| mv.to()).collect()
    }

    /// As [`chess::Position::premoves`]: where a piece of the waiting side might go after any reply.
    pub fn premoves(&self, from: Square) -> Bitboard {
        let mut replies = MoveList::new();
        self.generate(&mut replies);
        let targets = replies
            .iter()
            .map(|&reply| self.after(reply).destinations(from));
        targets.fold(Bitboard::EMPTY, |all, more| all | more)
    }

    /// Replaces the contents of `moves` with the legal moves, in the same order on every CPU.
    pub(super) fn generate(&self, moves: &mut MoveList<Move>) {
        moves.clear();
        if self.own_ending().is_none() {
            list_on_board(self, moves);
            self.for_each_drop(|kind, targets| {
                moves.extend(targets.iter().map(|to| Move::drop(kind, to)));
            });
        }
    }

    #[inline]
    pub(super) fn count_moves(&self) -> usize {
        match self.own_ending() {
            Some(_) => 0,
            None => count(self),
        }
    }

    /// Whether there would be a move if the variant's own ending did not count.
    #[inline]
    pub(super) fn can_move(&self) -> bool {
        count(self) > 0
    }

    /// The enemy men that the side to move attacks, whether or not it may take them.
    #[inline(always)]
    fn victims(&self) -> Bitboard {
        let (us, men) = (self.turn(), &self.board.men);
        let mut attacked = men.piece_attacks(men.by_color(us), men.occupied())
            | men.pieces(us, Kind::Pawn).pawn_attacks(us);
        for king in men.pieces(us, Kind::King) {
            attacked |= attacks::king(king);
        }
        attacked & men.by_color(!us)
    }

    #[inline(always)]
    pub(super) fn must_capture(&self) -> bool {
        self.variant == Variant::Antichess
            && (self.en_passant().is_some() || !self.victims().is_empty())
    }

    /// Visits each kind in the mover's pocket, with the squares on which it may be dropped.
    #[inline(always)]
    fn for_each_drop(&self, mut visit: impl FnMut(Kind, Bitboard)) {
        let (us, board) = (self.turn(), &self.board);
        if self.pockets[us.index()] == [0; POCKET.len()] {
            return;
        }
        let targets = match board.checkers() {
            Bitboard::EMPTY => !board.occupied(),
            checkers => generator::answers(board.king(us), checkers) - checkers,
        };
        for kind in POCKET {
            match kind {
                _ if self.pocket(us, kind) == 0 => {}
                Kind::Pawn => visit(kind, targets - Rank::First - Rank::Eighth),
                _ => visit(kind, targets),
            }
        }
    }
}

dispatch! {
    fn list_on_board(position: &Position, moves: &mut MoveList<Move>) =
        |cpu| board_moves(cpu, position, moves);
}

dispatch! {
    fn count(position: &Position) -> usize = |cpu| {
        let mut counter: Counter = Counter(0);
        if position.variant.moves_as_chess() {
            counter.0 = position.board.count_moves();
            position.for_each_drop(#[inline(always)] |_, targets| counter.0 += targets.len());
        } else {
            board_moves(cpu, position, &mut counter);
        }
        counter.0
    };
}

#[inline(always)]
fn board_moves(cpu: impl Cpu, position: &Position, sink: &mut impl Sink) {
    let board = &position.board;
    match position.variant {
        Variant::Crazyhouse | Variant::ThreeCheck | Variant::KingOfTheHill => {
            generator::generate(cpu, board, Wanted::ALL, sink);
        }
        Variant::RacingKings => {
            let mut sink = WithoutChecks::new(board, sink);
            generator::generate(cpu, board, Wanted::ALL, &mut sink);
        }
        Variant::Atomic => atomic(cpu, position, sink),
        Variant::Antichess => antichess(cpu, position, sink),
        Variant::Horde => horde(cpu, position, sink),
    }
}

#[inline(always)]
fn atomic(cpu: impl Cpu, position: &Position, sink: &mut impl Sink) {
    let (us, men) = (position.turn(), &position.board.men);
    let (near_ours, free) = (attacks::king(men.king(us)), Movers::unpinned(men, us));
    // While the kings touch, there is no check and so no pin.
    let stepping = match near_ours.contains(men.king(!us)) {
        true => free,
        false => Movers::new(men, us, Bitboard::FULL),
    };
    stepping.all(cpu, !men.occupied(), sink);
    // A blast can open or close any line, so each capture is tried out.
    let targets = men.by_color(!us) - near_ours;
    free.all(cpu, targets, &mut SafeCaptures { position, sink });
    king_moves(cpu, position, !men.occupied(), sink);
    en_passant(position, sink);
}

#[inline(always)]
fn antichess(cpu: impl Cpu, position: &Position, sink: &mut impl Sink) {
    let (us, men) = (position.turn(), &position.board.men);
    let targets = match position.must_capture() {
        true => men.by_color(!us),
        false => !men.occupied(),
    };
    Movers::unpinned(men, us).all(cpu, targets, sink);
    for king in men.pieces(us, Kind::King) {
        sink.man(cpu, king, attacks::king(king) & targets);
    }
    for from in men.pieces(us, Kind::Pawn) & us.relative_rank(Rank::Seventh) {
        let step = Bitboard::from(from).pawn_steps(us, men.occupied());
        for to in (step | (attacks::pawn(us, from) & men.by_color(!us))) & targets {
            sink.one(chess::Move::new(from, to).with_promotion(Kind::King));
        }
    }
    en_passant(position, sink);
}

#[inline(always)]
fn horde(cpu: impl Cpu, position: &Position, sink: &mut impl Sink) {
    let (us, men) = (position.turn(), &position.board.men);
    if us == Color::White {
        Movers::unpinned(men, us).all(cpu, Bitboard::FULL, sink);
        let stepped = (men.pieces(us, Kind::Pawn) & Rank::First).pawn_steps(us, men.occupied());
        sink.pawns(cpu, 16, stepped.pawn_steps(us, men.occupied()));
    } else {
        Movers::new(men, us, Bitboard::FULL).all(cpu, Bitboard::FULL, sink);
        king_moves(cpu, position, !men.by_color(us), sink);
    }
    en_passant(position, sink);
}

/// Castling, and the steps of a side's only king to those of `targets` that are safe.
#[inline(always)]
fn king_moves(cpu: impl Cpu, position: &Position, targets: Bitboard, sink: &mut impl Sink) {
    let (us, board) = (position.turn(), &position.board);
    let (king, mut steps) = (board.king(us), Bitboard::EMPTY);
    for to in attacks::king(king) & targets {
        if position.threats(to, board.occupied() - king).is_empty() {
            steps |= to;
        }
    }
    sink.man(cpu, king, steps);
    for rook in board.castling_rights().rooks() & us.back_rank() {
        let castling = Castling::new(king, rook);
        if !castling.crossed().intersects(board.occupied())
            && position.check_castling(castling).is_ok()
        {
            sink.one(castling.to_move(board.is_chess960()));
        }
    }
}

#[inline(always)]
fn en_passant(position: &Position, sink: &mut impl Sink) {
    if let Some(to) = position.en_passant() {
        for from in position.en_passant_capturers(to) {
            sink.one(chess::Move::new(from, to));
        }
    }
}

impl Sink for MoveList<Move> {
    #[inline(always)]
    fn one(&mut self, mv: chess::Move) {
        self.push(mv.into());
    }
}

/// Passes on the captures that leave the mover's king safe.
struct SafeCaptures<'a, S> {
    position: &'a Position,
    sink: &'a mut S,
}

impl<S: Sink> Sink for SafeCaptures<'_, S> {
    #[inline(always)]
    fn one(&mut self, mv: chess::Move) {
        let men = self.position.men_after(mv.from(), mv.to(), mv.to());
        if self.position.is_safe(&men) {
            self.sink.one(mv);
        }
    }
}

/// Passes on the moves that give no check, where there are no pawns and no castling.
struct WithoutChecks<'a, S> {
    board: &'a chess::Position,
    /// By kind, the squares from which a man would check.
    checking: [Bitboard; 6],
    /// The men that stand alone between one of the mover's sliders and the other king.
    screens: Bitboard,
    sink: &'a mut S,
}

impl<'a, S> WithoutChecks<'a, S> {
    #[inline(always)]
    fn new(board: &'a chess::Position, sink: &'a mut S) -> Self {
        Self {
            board,
            checking: board.checking_squares(board.occupied()),
            screens: board.men.slider_checks_and_pins(!board.turn()).1,
            sink,
        }
    }

    #[inline(always)]
    fn allowed(&self, from: Square) -> Bitboard {
        let kind = self.board.men.at(from).kind().unwrap_or(Kind::King);
        let mut allowed = !self.checking[kind.index()];
        if self.screens.contains(from) {
            allowed &= attacks::line(self.board.king(!self.board.turn()), from);
        }
        allowed
    }
}

impl<S: Sink> Sink for WithoutChecks<'_, S> {
    #[inline(always)]
    fn one(&mut self, mv: chess::Move) {
        if self.allowed(mv.from()).contains(mv.to()) {
            self.sink.one(mv);
        }
    }

    #[inline(always)]
    fn man(&mut self, cpu: impl Cpu, from: Square, targets: Bitboard) {
        let allowed = self.allowed(from);
        self.sink.man(cpu, from, targets & allowed);
    }
}
