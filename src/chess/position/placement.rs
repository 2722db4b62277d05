//! Where the men stand.

use core::hint::select_unpredictable;

use super::play::ends;
use crate::{
    chess::{Bitboard, Color, Kind, Move, Piece, Square, attacks},
    cpu,
};

/// What stands on a square, as its bit in each of the planes of [`Placement`].
///
/// | Plane | Bishop | Rook | Queen | Pawn | Knight | King |
/// | --- | --- | --- | --- | --- | --- | --- |
/// | 0 | x | | x | | x | |
/// | 1 | | x | x | | | x |
/// | 2 | | | | x | x | x |
///
/// Plane 3 marks Black's men. The sets that move generation asks for cost one operation each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Code(u8);

impl Code {
    pub(crate) const EMPTY: Self = Self(0);

    #[inline(always)]
    pub(crate) const fn new(color: Color, kind: Kind) -> Self {
        const CODES: &[u8; 6] = &[4, 5, 1, 2, 3, 6];
        Self(CODES[kind.index()] | (color as u8) << 3)
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 16
    }

    #[inline(always)]
    pub(crate) const fn is(self, kind: Kind) -> bool {
        self.0 & 7 == Self::new(Color::White, kind).0
    }

    #[inline(always)]
    pub(crate) const fn kind(self) -> Option<Kind> {
        const KINDS: [Option<Kind>; 8] = {
            let (mut kinds, mut index) = ([None; 8], 0);
            while let Some(kind) = Kind::from_index(index) {
                kinds[Code::new(Color::White, kind).index()] = Some(kind);
                index += 1;
            }
            kinds
        };
        KINDS[self.0 as usize % 8]
    }

    #[inline(always)]
    pub(crate) fn piece(self) -> Option<Piece> {
        let color = Color::white_if(self.0 & 8 == 0);
        Some(Piece::new(color, self.kind()?))
    }
}

/// For each code, all ones in the planes that it has a bit in.
static PLANE_MASKS: [[u64; 4]; 16] = {
    let mut masks = [[0; 4]; 16];
    let mut index = 0;
    while index < 16 * 4 {
        let (code, plane) = (index / 4, index % 4);
        masks[code][plane] = if code >> plane & 1 == 1 { !0 } else { 0 };
        index += 1;
    }
    masks
};

/// The men on the board, as four bitboards that spell a [`Code`] for each square.
///
/// That is half the size of a bitboard for each kind and colour, and a move changes it without
/// branching on what moves or what is taken.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Placement(pub(crate) [u64; 4]);

impl Placement {
    /// The squares that the knights, bishops, rooks and queens among `men` attack.
    #[inline(always)]
    pub(crate) fn piece_attacks(&self, men: Bitboard, occupied: Bitboard) -> Bitboard {
        let mut attacked = Bitboard::EMPTY;
        for from in men & self.by_kind(Kind::Knight) {
            attacked |= attacks::knight(from);
        }
        for from in men & self.diagonal_sliders() {
            attacked |= attacks::bishop(from, occupied);
        }
        for from in men & self.straight_sliders() {
            attacked |= attacks::rook(from, occupied);
        }
        attacked
    }

    #[inline(always)]
    pub(super) fn word_by_word(&self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a, b, c, d])
    }

    #[inline(always)]
    pub(crate) fn planes(&self) -> [u64; 4] {
        self.0
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard {
        Bitboard(self.0[0] | self.0[1] | self.0[2])
    }

    #[inline(always)]
    pub(crate) fn by_color(&self, color: Color) -> Bitboard {
        match color {
            Color::White => self.occupied() - Bitboard(self.0[3]),
            Color::Black => Bitboard(self.0[3]),
        }
    }

    #[inline(always)]
    pub(crate) fn by_kind(&self, kind: Kind) -> Bitboard {
        let [diagonal, straight, stepping, _] = self.0;
        Bitboard(match kind {
            Kind::Pawn => stepping & !(diagonal | straight),
            Kind::Knight => stepping & diagonal,
            Kind::Bishop => diagonal & !(straight | stepping),
            Kind::Rook => straight & !(diagonal | stepping),
            Kind::Queen => diagonal & straight,
            Kind::King => stepping & straight,
        })
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, color: Color, kind: Kind) -> Bitboard {
        self.by_color(color) & self.by_kind(kind)
    }

    /// Bishops and queens.
    #[inline(always)]
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        Bitboard(self.0[0] & !self.0[2])
    }

    /// Rooks and queens.
    #[inline(always)]
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        Bitboard(self.0[1] & !self.0[2])
    }

    #[inline(always)]
    pub(crate) fn king(&self, color: Color) -> Square {
        self.pieces(color, Kind::King).lowest()
    }

    #[inline(always)]
    pub(crate) fn at(&self, square: Square) -> Code {
        Code(cpu::gather_bit(self.0, square as u32))
    }

    /// Puts `code` on each of these squares that is empty, and takes it off each that holds it.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, code: Code, squares: Bitboard) {
        *self = self.toggled(code, squares);
    }

    #[inline(always)]
    pub(crate) fn toggled(self, code: Code, squares: Bitboard) -> Self {
        let ([a, b, c, d], masks, bits) = (self.0, &PLANE_MASKS[code.index()], squares.0);
        Self([
            a ^ masks[0] & bits,
            b ^ masks[1] & bits,
            c ^ masks[2] & bits,
            d ^ masks[3] & bits,
        ])
    }

    /// Moves a man onto another square. Returns him, and whatever stood there.
    #[inline(always)]
    pub(super) fn relocate(&mut self, mv: Move) -> (Code, Code) {
        let (from, to) = (63 - mv.from().index(), 63 - mv.to().index());
        let (mut mover, mut victim) = (self.0, self.0);
        for (index, plane) in self.0.iter_mut().enumerate() {
            mover[index] <<= from;
            victim[index] <<= to;
            *plane = *plane & !ends(mv).0 | (mover[index] & 1 << 63) >> to;
        }
        (
            Code(cpu::gather_bit(mover, 63)),
            Code(cpu::gather_bit(victim, 63)),
        )
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self, squares: Bitboard) {
        let ([a, b, c, d], keep) = (self.0, !squares.0);
        self.0 = [a & keep, b & keep, c & keep, d & keep];
    }

    /// The men of colour `by` that attack `square`, were the men that block on `occupied`.
    #[inline(always)]
    pub(crate) fn attackers(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        let attackers = (attacks::pawn(!by, square) & self.by_kind(Kind::Pawn))
            | (attacks::knight(square) & self.by_kind(Kind::Knight))
            | (attacks::king(square) & self.by_kind(Kind::King))
            | (attacks::bishop(square, occupied) & self.diagonal_sliders())
            | (attacks::rook(square, occupied) & self.straight_sliders());
        attackers & self.by_color(by)
    }

    /// The enemy sliders that check this side's king, and the men of either colour that stand alone
    /// between that king and one.
    #[inline(always)]
    pub(crate) fn slider_checks_and_pins(&self, us: Color) -> (Bitboard, Bitboard) {
        let king = self.king(us);
        let lined_up = (attacks::diagonals(king) & self.diagonal_sliders())
            | (attacks::straights(king) & self.straight_sliders());
        let (mut checkers, mut pinned) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for slider in lined_up & self.by_color(!us) {
            let between = attacks::between(king, slider) & self.occupied();
            checkers |= Bitboard(u64::from(between.is_empty()) << slider.index());
            pinned |= select_unpredictable(between.has_several(), Bitboard::EMPTY, between);
        }
        (checkers, pinned)
    }

    /// The men that give check to the king of this colour.
    #[inline(always)]
    pub(crate) fn checkers(&self, color: Color) -> Bitboard {
        self.attackers(self.king(color), !color, self.occupied())
    }

    /// The pawns of colour `us` that may legally capture en passant onto `target`.
    ///
    /// Two men leave one rank at once, which no pin describes, so each capture is tried out.
    #[inline(never)]
    pub(crate) fn en_passant_capturers(&self, us: Color, target: Square) -> Bitboard {
        let victim = target.shifted(-us.forward());
        let mut capturers = attacks::pawn(!us, target) & self.pieces(us, Kind::Pawn);
        for from in capturers {
            let occupied = (self.occupied() - from - victim) | target;
            if !(self.attackers(self.king(us), !us, occupied) - victim).is_empty() {
                capturers -= from;
            }
        }
        capturers
    }
}

impl core::fmt::Debug for Placement {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let man = |square| Some((square, self.at(square).piece()?.to_char()));
        let men = self.occupied().into_iter().filter_map(man);
        f.debug_map().entries(men).finish()
    }
}
