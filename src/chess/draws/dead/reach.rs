//! An over-estimate of where each man can ever stand.
//!
//! It starts with every man fixed and grows until no move leads out of it. By induction on the
//! moves played, every later position then lies inside it, but for stalemates that end the game.
//! Turns, pins and the men that can move out of the way are ignored, which only allows more.

use crate::chess::{
    Bitboard, Color, Kind, Position, Square, attacks,
    draws::floods::{advance, around, flood, step},
    types::castling::Castling,
};

/// What may happen to the men, each of which is named by the square that it stands on now.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Fates {
    moved: Bitboard,
    taken: Bitboard,
    /// The pawns that may capture, and so leave their file.
    strayed: Bitboard,
    sides: [Side; 2],
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Side {
    king: Bitboard,
    /// Where any other man may stand.
    men: Bitboard,
    /// Where any man may capture.
    strikes: Bitboard,
    /// What a slider may attack along a diagonal, and along a rank or file.
    diagonals: Bitboard,
    straights: Bitboard,
    /// Where castling may put a rook.
    castled: Bitboard,
}

pub(crate) struct Reach<'a> {
    pub(crate) position: &'a Position,
    fates: Fates,
    /// The squares of the pawn that now stands on each square.
    pawns: [Bitboard; 64],
}

impl<'a> Reach<'a> {
    /// The estimate for a position that has a legal move, or `None` if a pawn may promote.
    pub(crate) fn of(position: &'a Position) -> Option<Self> {
        let mut reach = Self {
            position,
            fates: Fates::default(),
            pawns: [Bitboard::EMPTY; 64],
        };
        for color in Color::ALL {
            let side = reach.side_mut(color);
            side.king = position.king(color).into();
            side.men = position.by_color(color) - side.king;
        }
        // A later capture en passant needs no rule: the victim might as well have made one step.
        if let Some(passed) = position.en_passant() {
            let them = !position.turn();
            reach.fates.taken |= passed.shifted(them.forward());
            reach.side_mut(them).men |= passed;
        }
        loop {
            let before = reach.fates;
            for color in Color::ALL {
                reach.grow_castling(color);
                reach.grow_pieces(color);
                reach.grow_king(color);
                reach.grow_pawns(color)?;
            }
            if reach.fates == before {
                return Some(reach);
            }
        }
    }

    /// The men that never move and are never taken.
    pub(crate) fn walls(&self) -> Bitboard {
        self.position.occupied() - self.fates.moved - self.fates.taken
    }

    /// The squares that the walls of this colour attack for ever.
    pub(crate) fn guarded_by(&self, color: Color) -> Bitboard {
        let walls = self.walls() & self.position.by_color(color);
        let mut guarded = Bitboard::EMPTY;
        for kind in Kind::ALL {
            guarded |= step(color, kind, walls & self.position.by_kind(kind));
        }
        guarded
    }

    /// Where a king may stand after this position.
    ///
    /// A king that a wall checks has to leave at once, and never comes back.
    pub(crate) fn king(&self, color: Color) -> Bitboard {
        self.side(color).king - self.guarded_by(!color)
    }

    /// Where the man on this square, which is no king, may stand.
    pub(crate) fn man(&self, color: Color, kind: Kind, square: Square) -> Bitboard {
        if kind == Kind::Pawn {
            self.pawns[square.index()]
        } else if self.position.castling_rights().rooks().contains(square) {
            flood(kind, self.side(color).castled | square, !self.walls())
        } else {
            flood(kind, square.into(), !self.walls())
        }
    }

    /// Whether every move that this side will ever make is a single step of its king.
    pub(crate) fn only_king_moves(&self, color: Color) -> bool {
        let others = self.position.by_color(color) - self.position.king(color);
        !others.intersects(self.fates.moved | self.position.castling_rights().rooks())
    }

    fn side(&self, color: Color) -> &Side {
        &self.fates.sides[color.index()]
    }

    fn side_mut(&mut self, color: Color) -> &mut Side {
        &mut self.fates.sides[color.index()]
    }

    /// In Chess960 a king and a rook that could not move otherwise may still castle.
    fn grow_castling(&mut self, color: Color) {
        let rooks = self.position.castling_rights().rooks() & color.back_rank();
        for rook in rooks.iter().rev() {
            let castling = Castling::new(self.position.king(color), rook);
            let pair = Bitboard::from(rook) | castling.king;
            let targets = Bitboard::from(castling.king_target) | castling.rook_target;
            if !(self.walls() - pair).intersects(targets) {
                self.fates.moved |= pair;
                self.side_mut(color).king |= castling.king_target;
                self.side_mut(color).castled |= castling.rook_target;
            }
        }
    }

    fn grow_pieces(&mut self, color: Color) {
        let position = self.position;
        let solid = position.by_color(color) | position.king(!color);
        for kind in Kind::PROMOTIONS {
            let mut pieces = position.pieces(color, kind);
            if pieces.is_empty() {
                continue;
            }
            self.fates.moved |= pieces & step(color, kind, !(self.walls() & solid));
            if kind == Kind::Rook {
                pieces |= self.side(color).castled;
            }
            let squares = flood(kind, pieces, !self.walls());
            let attacked = step(color, kind, squares);
            let side = self.side_mut(color);
            side.men |= squares;
            if matches!(kind, Kind::Bishop | Kind::Queen) {
                side.diagonals |= attacked;
            }
            if matches!(kind, Kind::Rook | Kind::Queen) {
                side.straights |= attacked;
            }
            self.strike(color, attacked);
        }
    }

    fn grow_king(&mut self, color: Color) {
        let king = self.position.king(color);
        let forbidden = self.guarded_by(!color) | self.shadow(!color);
        let open = !(self.walls() | forbidden);
        let squares = flood(Kind::King, self.side(color).king, open);
        self.side_mut(color).king = squares;
        let mut targets = around(squares) - forbidden;
        if squares.has_several() {
            self.fates.moved |= king;
            if self.only_king_moves(!color) {
                for victim in targets & self.walls() {
                    if self.capture_stalemates(color, victim) {
                        targets -= victim;
                    }
                }
            }
        }
        self.strike(color, targets);
    }

    /// The squares that a king touches wherever it stands, which the other king never enters.
    fn shadow(&self, color: Color) -> Bitboard {
        let mut shadow = Bitboard::FULL;
        for square in self.side(color).king {
            shadow &= attacks::king(square) | square;
            if shadow.is_empty() {
                break;
            }
        }
        shadow
    }

    /// Whether a king that takes this wall always stalemates a side that has only king moves.
    ///
    /// The capturing king was no wall and now stands in the victim's place, so it frees nobody.
    /// The other king must have no step left, and no slider may be able to check it by discovery.
    fn capture_stalemates(&self, color: Color, victim: Square) -> bool {
        let near = attacks::king(victim) | victim;
        let stands = self.side(!color).king - near;
        let own_walls =
            (self.walls() & self.position.by_color(!color)) - self.position.king(!color);
        let flights = around(stands) - near - own_walls - self.guarded_by(color);
        let side = self.side(color);
        let origins = attacks::king(victim) & side.king;
        let may_be_uncovered = |king| {
            let lines = (attacks::bishop(king, self.walls()) & side.diagonals)
                | (attacks::rook(king, self.walls()) & side.straights);
            (side.diagonals | side.straights).contains(king) && lines.intersects(origins)
        };
        flights.is_empty() && !stands.into_iter().any(may_be_uncovered)
    }

    /// Fails if a pawn may promote.
    fn grow_pawns(&mut self, color: Color) -> Option<()> {
        let position = self.position;
        let enemy = *self.side(!color);
        // A pawn that stays on its file for ever is passed by no other pawn that is there now.
        let anchors = position.by_kind(Kind::Pawn) - self.fates.taken - self.fates.strayed;
        let mut stops = anchors & position.by_color(!color);
        let mut rest = position.pieces(color, Kind::Pawn);
        let mut all = Bitboard::EMPTY;
        while let Some(pawn) = foremost(color, rest) {
            rest -= pawn;
            let walls = self.walls();
            let on_file = advance(color, pawn.into(), walls | stops);
            let mut squares = on_file;
            let mut captures = squares.pawn_attacks(color) & enemy.men;
            if !captures.is_empty() {
                self.fates.strayed |= pawn;
            } else if anchors.contains(pawn) {
                stops |= foremost(color, on_file).unwrap_or(pawn);
            }
            while !captures.is_empty() {
                let beyond = advance(color, captures, walls);
                squares |= beyond;
                captures = beyond.pawn_attacks(color) & enemy.men;
            }
            if squares.intersects((!color).back_rank().into()) {
                return None;
            }
            if squares.has_several() {
                self.fates.moved |= pawn;
            }
            if squares.intersects(enemy.strikes) {
                self.fates.taken |= pawn;
            }
            self.pawns[pawn.index()] = squares;
            all |= squares;
        }
        self.side_mut(color).men |= all;
        self.strike(color, all.pawn_attacks(color));
        Some(())
    }

    fn strike(&mut self, color: Color, squares: Bitboard) {
        self.side_mut(color).strikes |= squares;
        self.fates.taken |= (squares & self.position.by_color(!color)) - self.position.king(!color);
    }
}

fn foremost(color: Color, squares: Bitboard) -> Option<Square> {
    match color {
        Color::White => squares.last(),
        Color::Black => squares.first(),
    }
}
