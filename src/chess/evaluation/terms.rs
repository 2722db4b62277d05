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

/// The score for the side to move.
#[inline(always)]
pub fn evaluate(position: &Position, weights: &[[i16; 2]; TERMS]) -> i32 {
    let (mut middle, mut ending) = (0, 0);
    count_terms(
        position,
        #[inline(always)]
        |term, count| {
            middle += count * i32::from(weights[term][0]);
            ending += count * i32::from(weights[term][1]);
        },
    );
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
pub fn count_terms(position: &Position, mut add: impl FnMut(usize, i32)) {
    add(TEMPO, 1);
    for (us, sign) in [(position.turn(), 1), (!position.turn(), -1)] {
        let side = Side::new(position, us);
        side.count_men(
            #[inline(always)]
            |term, count| add(term, sign * count),
        );
        side.count_pawns(
            #[inline(always)]
            |term, count| add(term, sign * count),
        );
    }
}

/// One side's view of the board, turned so that it plays upwards.
struct Side {
    ours: [Bitboard; 6],
    theirs: [Bitboard; 6],
    own: Bitboard,
    occupied: Bitboard,
    kings: [Square; 2],
    is_to_move: bool,
}

impl Side {
    #[inline(always)]
    fn new(position: &Position, us: Color) -> Self {
        let is_white = us == Color::White;
        let turned = |men: Bitboard| if is_white { men } else { men.flip_ranks() };
        let [mut ours, mut theirs] = [[Bitboard::EMPTY; 6]; 2];
        for kind in Kind::ALL {
            ours[kind.index()] = turned(position.pieces(us, kind));
            theirs[kind.index()] = turned(position.pieces(!us, kind));
        }
        let kings = [position.king(us), position.king(!us)];
        Self {
            ours,
            theirs,
            own: turned(position.by_color(us)),
            occupied: turned(position.occupied()),
            kings: if is_white {
                kings
            } else {
                kings.map(Square::flip_rank)
            },
            is_to_move: us == position.turn(),
        }
    }

    #[inline(always)]
    fn count_men(&self, mut add: impl FnMut(usize, i32)) {
        let ([pawns, _, bishops, ..], [their_pawns, ..]) = (self.ours, self.theirs);
        let ([king, their_king], occupied) = (self.kings, self.occupied);
        let (safe, zone) = (
            !(self.own | beside(their_pawns.offset(0, -1))),
            attacks::king(their_king),
        );
        let [diagonal, straight] = [
            attacks::bishop(their_king, occupied),
            attacks::rook(their_king, occupied),
        ];
        let checks = [
            attacks::knight(their_king),
            diagonal,
            straight,
            diagonal | straight,
        ];
        let mut attacked = beside(pawns.offset(0, 1));
        let mut attackers = 0;
        let threats = THREATS + 6 * usize::from(!self.is_to_move);
        for kind in Kind::ALL {
            let index = kind.index();
            // A bishop is worth no more than a knight.
            let by_lesser = if kind == Kind::Bishop {
                beside(pawns.offset(0, 1))
            } else {
                attacked
            };
            if !matches!(kind, Kind::Pawn | Kind::King) {
                add(threats + index, count(self.theirs[index] & by_lesser));
            }
            add(MATERIAL + index, count(self.ours[index]));
            for square in self.ours[index] {
                let (file, rank) = (square.file().index(), square.rank().index());
                add(SQUARES + 32 * index + 4 * rank + file.min(7 - file), 1);
                let reach = match kind {
                    Kind::Pawn | Kind::King => continue,
                    Kind::Knight => attacks::knight(square),
                    Kind::Bishop => attacks::bishop(square, occupied),
                    Kind::Rook => attacks::rook(square, occupied),
                    Kind::Queen => attacks::queen(square, occupied),
                };
                let (piece, mobility) = (
                    index - 1,
                    (reach & safe).len() >> u8::from(kind == Kind::Queen),
                );
                add(MOBILITY + 12 * piece + mobility.min(11), 1);
                add(KING_ATTACKS + piece, count(reach & zone));
                add(
                    CHECKS + piece,
                    (reach & safe).intersects(checks[piece] - zone).into(),
                );
                attackers += usize::from(reach.intersects(zone | zone.offset(0, -1)));
                attacked |= reach;
            }
        }
        let has_queen = !self.ours[Kind::Queen.index()].is_empty();
        add(
            KING_ATTACKERS + 4 * usize::from(has_queen) + attackers.saturating_sub(1).min(3),
            1,
        );
        let bare = (beside(king.into()) | king) - files(pawns);
        add(KING_FILES, count(bare));
        add(KING_FILES + 1, count(bare - files(their_pawns)));
        let outposts = beside(pawns.offset(0, 1)) - below(beside(their_pawns));
        add(OUTPOSTS, count(outposts & self.ours[Kind::Knight.index()]));
        add(OUTPOSTS + 1, count(outposts & bishops));
        let rooks = self.ours[Kind::Rook.index()] - files(pawns);
        add(ROOK_FILES, count(rooks));
        add(ROOK_FILES + 1, count(rooks - files(their_pawns)));
        let shield = (attacks::king(king) | king).offset(0, 1);
        add(KING_SHELTER, count(shield & pawns));
        add(
            KING_SHELTER + 1,
            count(attacks::queen(king, self.own | their_pawns) - self.own),
        );
        add(BISHOP_PAIR, (bishops.len() > 1).into());
    }

    #[inline(always)]
    fn count_pawns(&self, mut add: impl FnMut(usize, i32)) {
        let (pawns, their_pawns) = (self.ours[0], self.theirs[0]);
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
