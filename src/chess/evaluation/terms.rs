//! What the evaluation counts. Each term has a weight for the middle game and one for the ending.
//!
//! The fitter includes this file, so it uses only the crate's public items.

use crate::chess::{Bitboard, Color, Kind, Position, Square, attacks};

/// Gives each group of terms the index of its first, and lists the groups with their sizes.
macro_rules! groups {
    ($($(#[$doc:meta])* $name:ident: $size:expr,)*) => {
        pub const GROUPS: &[(&str, usize)] = &[$((stringify!($name), $size)),*];
        groups!(@from 0; $($(#[$doc])* $name: $size,)*);
    };
    (@from $first:expr; $(#[$doc:meta])* $name:ident: $size:expr, $($rest:tt)*) => {
        $(#[$doc])*
        const $name: usize = $first;
        groups!(@from $name + $size; $($rest)*);
    };
    (@from $first:expr;) => { pub const TERMS: usize = $first; };
}

groups! {
    /// By kind.
    MATERIAL: 6,
    /// By kind, rank and distance from the nearer side.
    SQUARES: 6 * 32,
    /// For a knight, bishop, rook and queen, by the number of squares that it can safely reach.
    MOBILITY: 4 * 12,
    /// For the same, each square beside the other king that it attacks.
    KING_ATTACKS: 4,
    /// For the same, whether it can give check from a square that no pawn and no king guards.
    CHECKS: 4,
    /// By kind, each piece that a lesser man attacks. The side to move comes first.
    THREATS: 2 * 6,
    /// By rank: with the square ahead empty, and then with it taken.
    PASSED_PAWNS: 2 * 8,
    /// The distance of its own king, and of the other, from a passed pawn, times its advance.
    PASSED_PAWN_KINGS: 2,
    /// Isolated, doubled, defended, and beside another.
    PAWNS: 4,
    /// On a file without its own pawns, and on one without any.
    ROOK_FILES: 2,
    /// Each own pawn in front of the king, and each square from which a queen could check it.
    KING_SHELTER: 2,
    BISHOP_PAIR: 1,
    TEMPO: 1,
    /// The number of pieces that bear on the other king: without a queen on the board, and with one.
    KING_ATTACKERS: 2 * 4,
    /// Each file at or beside the king that has no own pawn, and each that has no pawn at all.
    KING_FILES: 2,
    /// Each knight and each bishop that a pawn guards, and that no pawn can ever attack.
    OUTPOSTS: 2,
}

pub const FULL_PHASE: i32 = 24;

/// From 0 with only kings and pawns to [`FULL_PHASE`] with all the pieces.
#[inline(always)]
pub fn phase(position: &Position) -> i32 {
    let count = |kind| position.by_kind(kind).len() as i32;
    let minors = count(Kind::Knight) + count(Kind::Bishop);
    (minors + 2 * count(Kind::Rook) + 4 * count(Kind::Queen)).min(FULL_PHASE)
}

/// Puts each term's two weights into one number, the ending's in its upper half. One addition then
/// serves both.
pub const fn paired(weights: &[[i16; 2]; TERMS]) -> [i64; TERMS] {
    let (mut pairs, mut term) = ([0; TERMS], 0);
    while term < TERMS {
        pairs[term] = weights[term][0] as i64 + ((weights[term][1] as i64) << 32);
        term += 1;
    }
    pairs
}

/// The score for the side to move.
#[inline(always)]
pub fn evaluate(position: &Position, pairs: &[i64; TERMS]) -> i32 {
    let mut sum = 0;
    count_terms(
        position,
        #[inline(always)]
        |term, count| sum += i64::from(count) * pairs[term],
    );
    let (middle, ending) = (sum as i32, ((sum + (1 << 31)) >> 32) as i32);
    let phase = phase(position);
    let score = (middle * phase + ending * (FULL_PHASE - phase)) / FULL_PHASE;
    let leader = if score > 0 {
        position.turn()
    } else {
        !position.turn()
    };
    if is_drawish(position, leader) {
        return score / 8;
    }
    // A bare king is mated at the edge, with the other king's help.
    let (king, hunted) = (position.king(leader), position.king(!leader));
    let is_bare = position.by_color(!leader).len() == 1;
    let hunt = 20 * from_centre(hunted) - 15 * i32::from(king.distance(hunted));
    score + score.signum() * i32::from(is_bare) * (hunt + 105)
}

/// Whether the leader has no pawn, and at most a minor piece more or two knights alone.
#[inline(always)]
pub fn is_drawish(position: &Position, leader: Color) -> bool {
    let count = |color, kind| position.pieces(color, kind).len() as i32;
    let force = |color| {
        let minors = count(color, Kind::Knight) + count(color, Kind::Bishop);
        3 * minors + 5 * count(color, Kind::Rook) + 9 * count(color, Kind::Queen)
    };
    count(leader, Kind::Pawn) == 0
        && (force(leader) - force(!leader) <= 3
            || (force(leader), count(leader, Kind::Knight)) == (6, 2))
}

#[inline(always)]
fn from_centre(square: Square) -> i32 {
    let distance = |index: usize| (2 * index as i32 - 7).abs() / 2;
    distance(square.file().index()) + distance(square.rank().index())
}

/// Calls `add` with each term and its count, which is negative for the side that is not to move.
#[inline(always)]
#[allow(clippy::redundant_closure, reason = "the closure carries an attribute")]
pub fn count_terms(position: &Position, mut add: impl FnMut(usize, i32)) {
    add(TEMPO, 1);
    let us = position.turn();
    Side::new(position, us).count(
        THREATS,
        #[inline(always)]
        |term, count| add(term, count),
    );
    Side::new(position, !us).count(
        THREATS + 6,
        #[inline(always)]
        |term, count: i32| add(term, -count),
    );
}

/// One side's view of the board, turned so that it plays upwards.
struct Side<'a> {
    position: &'a Position,
    is_white: bool,
    own: Bitboard,
    occupied: Bitboard,
    kings: [Square; 2],
}

impl<'a> Side<'a> {
    #[inline(always)]
    fn new(position: &'a Position, us: Color) -> Self {
        let is_white = us == Color::White;
        let king = |color| {
            let square = position.king(color);
            if is_white { square } else { square.flip_rank() }
        };
        Self {
            position,
            is_white,
            own: turned(position.by_color(us), is_white),
            occupied: turned(position.occupied(), is_white),
            kings: [king(us), king(!us)],
        }
    }

    /// Ours and theirs.
    #[inline(always)]
    fn men(&self, kind: Kind) -> (Bitboard, Bitboard) {
        let men = turned(self.position.by_kind(kind), self.is_white);
        (men & self.own, men - self.own)
    }

    #[inline(always)]
    fn count(&self, threats: usize, mut add: impl FnMut(usize, i32)) {
        let add = &mut add;
        let ((pawns, their_pawns), [king, _]) = (self.men(Kind::Pawn), self.kings);
        add(MATERIAL, count(pawns));
        for pawn in pawns {
            add(square_term(Kind::Pawn, pawn), 1);
        }
        add(square_term(Kind::King, king), 1);
        self.count_pawns(add);

        // Each kind is spelled out, so that its loop has no branches.
        let (by_pawns, mut attackers) = (beside(pawns.offset(0, 1)), 0);
        let by_knights = self.count_pieces(Kind::Knight, &mut attackers, add);
        let by_minors =
            by_pawns | by_knights | self.count_pieces(Kind::Bishop, &mut attackers, add);
        let by_rooks = self.count_pieces(Kind::Rook, &mut attackers, add);
        self.count_pieces(Kind::Queen, &mut attackers, add);
        let [(knights, their_knights), (bishops, their_bishops)] =
            [self.men(Kind::Knight), self.men(Kind::Bishop)];
        let [(rooks, their_rooks), (queens, their_queens)] =
            [self.men(Kind::Rook), self.men(Kind::Queen)];
        add(threats + 1, count(their_knights & by_pawns));
        add(threats + 2, count(their_bishops & by_pawns));
        add(threats + 3, count(their_rooks & by_minors));
        add(threats + 4, count(their_queens & (by_minors | by_rooks)));

        let (own_files, their_files) = (files(pawns), files(their_pawns));
        add(ROOK_FILES, count(rooks - own_files));
        add(ROOK_FILES + 1, count(rooks - own_files - their_files));
        let outposts = by_pawns - below(beside(their_pawns));
        add(OUTPOSTS, count(outposts & knights));
        add(OUTPOSTS + 1, count(outposts & bishops));
        add(BISHOP_PAIR, (bishops.len() > 1).into());

        add(
            KING_ATTACKERS
                + 4 * usize::from(!queens.is_empty())
                + attackers.saturating_sub(1).min(3),
            1,
        );
        let bare = (beside(king.into()) | king) - own_files;
        add(KING_FILES, count(bare));
        add(KING_FILES + 1, count(bare - their_files));
        add(
            KING_SHELTER,
            count((attacks::king(king) | king).offset(0, 1) & pawns),
        );
        add(
            KING_SHELTER + 1,
            count(attacks::queen(king, self.own | their_pawns) - self.own),
        );
    }

    /// Adds those that bear on the other king to `attackers`, and returns what they all attack.
    #[inline(always)]
    fn count_pieces(
        &self,
        kind: Kind,
        attackers: &mut usize,
        add: &mut impl FnMut(usize, i32),
    ) -> Bitboard {
        let (piece, their_king) = (kind.index() - 1, self.kings[1]);
        let safe = !(self.own | beside(self.men(Kind::Pawn).1.offset(0, -1)));
        let zone = attacks::king(their_king);
        let (checks, mut attacked) = (
            (reach(kind, their_king, self.occupied) & safe) - zone,
            Bitboard::EMPTY,
        );
        for square in self.men(kind).0 {
            let reach = reach(kind, square, self.occupied);
            let mobility = (reach & safe).len() >> u8::from(kind == Kind::Queen);
            add(MATERIAL + kind.index(), 1);
            add(square_term(kind, square), 1);
            add(MOBILITY + 12 * piece + mobility.min(11), 1);
            add(KING_ATTACKS + piece, count(reach & zone));
            add(CHECKS + piece, reach.intersects(checks).into());
            *attackers += usize::from(reach.intersects(zone | zone.offset(0, -1)));
            attacked |= reach;
        }
        attacked
    }

    #[inline(always)]
    fn count_pawns(&self, add: &mut impl FnMut(usize, i32)) {
        let (pawns, their_pawns) = self.men(Kind::Pawn);
        add(PAWNS, count(pawns - beside(files(pawns))));
        add(PAWNS + 1, count(pawns & below(pawns)));
        add(PAWNS + 2, count(pawns & beside(pawns.offset(0, 1))));
        add(PAWNS + 3, count(pawns & beside(pawns)));
        for pawn in pawns - below(pawns | their_pawns | beside(their_pawns)) {
            let (rank, ahead) = (pawn.rank().index(), pawn.offset(0, 1).unwrap_or(pawn));
            add(
                PASSED_PAWNS + 8 * usize::from(self.occupied.contains(ahead)) + rank,
                1,
            );
            for (whose, king) in self.kings.into_iter().enumerate() {
                let distance = i32::from(king.distance(ahead)) - 3;
                add(PASSED_PAWN_KINGS + whose, distance * (rank as i32 - 1));
            }
        }
    }
}

#[inline(always)]
fn square_term(kind: Kind, square: Square) -> usize {
    let (file, rank) = (square.file().index(), square.rank().index());
    SQUARES + 32 * kind.index() + 4 * rank + file.min(7 - file)
}

#[inline(always)]
fn turned(squares: Bitboard, is_white: bool) -> Bitboard {
    if is_white {
        squares
    } else {
        squares.flip_ranks()
    }
}

#[inline(always)]
fn reach(kind: Kind, square: Square, occupied: Bitboard) -> Bitboard {
    match kind {
        Kind::Knight => attacks::knight(square),
        Kind::Bishop => attacks::bishop(square, occupied),
        Kind::Rook => attacks::rook(square, occupied),
        _ => attacks::queen(square, occupied),
    }
}

#[inline(always)]
fn count(squares: Bitboard) -> i32 {
    squares.len() as i32
}

#[inline(always)]
fn beside(squares: Bitboard) -> Bitboard {
    squares.offset(-1, 0) | squares.offset(1, 0)
}

/// The squares further down the same files.
#[inline(always)]
fn below(squares: Bitboard) -> Bitboard {
    let spread = |bits: u64, shift| bits | bits >> shift;
    Bitboard::from_bits([8, 16, 32].into_iter().fold(squares.bits() >> 8, spread))
}

#[inline(always)]
fn files(squares: Bitboard) -> Bitboard {
    let first_rank = (squares | below(squares)).bits() & 0xff;
    Bitboard::from_bits(first_rank * 0x0101_0101_0101_0101)
}
