//! From where the men stand to a place in a part's array.

use alloc::vec::Vec;

use super::material::{MOST_MEN, Material};
use crate::chess::{Bitboard, Color, File, Kind, Piece, Position, Rank, Square};

/// A position as its table sees it: with the colours swapped if need be.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) position: &'a Position,
    pub(super) is_turned: bool,
}

impl View<'_> {
    pub(super) fn turn(self) -> Color {
        Color::white_if((self.position.turn() == Color::White) != self.is_turned)
    }

    #[inline]
    fn squares(self, Piece { color, kind }: Piece) -> Bitboard {
        match self.is_turned {
            true => self.position.pieces(!color, kind).flip_ranks(),
            false => self.position.pieces(color, kind),
        }
    }
}

/// How a part numbers its positions. The index is a number with one digit for each group of men.
pub(super) struct Arrangement {
    /// Each kind of man of each colour, in the order of the file's list.
    pieces: Vec<Piece>,
    lead: Lead,
    groups: Vec<Group>,
    pub(super) size: u64,
}

/// What the first group holds. It decides how the board is reflected.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lead {
    Kings,
    ThreeMen,
    Pawns,
}

struct Group {
    men: usize,
    /// Whether these are the pawns that do not lead, which have only 48 squares.
    are_pawns: bool,
    /// What one step of its digit adds to the index.
    weight: u64,
}

impl Arrangement {
    /// `places` are those of the leading group's digit and of the other side's pawns, if any. `None`
    /// if the list does not go with the material.
    pub(super) fn new(
        material: Material,
        list: &[Piece],
        places: &[usize],
        file: File,
    ) -> Option<Self> {
        let runs = Vec::from_iter(list.chunk_by(|a, b| a == b));
        let pieces = Vec::from_iter(runs.iter().map(|run| run[0]));
        let is_whole = |(index, run): (usize, &&[Piece])| {
            run.len() == material.count(run[0]) && !pieces[..index].contains(&run[0])
        };
        let lone = runs.iter().filter(|run| run.len() == 1).count();
        let (lead, leading_runs) = match material.sides_with_pawns() {
            0 if lone >= 3 => (Lead::ThreeMen, 3),
            0 => (Lead::Kings, 2),
            _ => (Lead::Pawns, 1),
        };
        let is_in_order = match lead {
            Lead::Pawns => pieces
                .iter()
                .take(places.len())
                .all(|it| it.kind == Kind::Pawn),
            _ => runs.iter().take(leading_runs).all(|run| run.len() == 1),
        };
        if !is_in_order || !runs.iter().enumerate().all(is_whole) {
            return None;
        }

        let mut earlier = runs[..leading_runs].iter().map(|run| run.len()).sum();
        let leading_range = match lead {
            Lead::Kings => 462,
            Lead::ThreeMen => 31_332,
            Lead::Pawns => lower_pawn_placings(Square::new(file, Rank::Eighth), earlier),
        };
        let (mut groups, mut ranges) = (
            Vec::from([Group::new(earlier, false)]),
            Vec::from([leading_range]),
        );
        for run in &runs[leading_runs..] {
            let group = Group::new(run.len(), run[0].kind == Kind::Pawn);
            ranges.push(CHOOSE[group.men][if group.are_pawns { 48 } else { 64 } - earlier]);
            earlier += group.men;
            groups.push(group);
        }

        let (mut others, mut size) = (places.len()..groups.len(), 1);
        for place in 0..groups.len() {
            let index = (places.iter().position(|&it| it == place)).or_else(|| others.next())?;
            groups[index].weight = size;
            size *= ranges[index];
        }
        Some(Self {
            pieces,
            lead,
            groups,
            size,
        })
    }

    /// The first man of the list, which with pawns says whose pawns lead.
    pub(super) fn leader(&self) -> Piece {
        self.pieces[0]
    }

    /// With pawns, the slice that holds a position: the file of the leading pawn, from a to d.
    #[inline]
    pub(super) fn slice(&self, view: View<'_>) -> usize {
        let from_edge = |pawn: Square| pawn.file().index().min(7 - pawn.file().index());
        let pawns = view
            .squares(self.leader())
            .iter()
            .filter(|_| self.lead == Lead::Pawns);
        pawns.map(from_edge).min().unwrap_or(0)
    }

    /// The index of a position with this part's material and slice.
    #[inline]
    pub(super) fn index(&self, view: View<'_>) -> u64 {
        let (mut list, mut count) = ([Square::A1; MOST_MEN], 0);
        for square in self.pieces.iter().flat_map(|&piece| view.squares(piece)) {
            list[count] = square;
            count += 1;
        }
        let (list, leading) = (&mut list[..count], self.groups[0].men);
        let digit = match self.lead {
            Lead::Pawns => leading_pawns(list, leading),
            _ => leading_pieces(list, leading),
        };
        let mut index = digit * self.groups[0].weight;
        let (mut earlier, mut rest) = (
            Bitboard::from_iter(list[..leading].iter().copied()),
            &list[leading..],
        );
        for group in &self.groups[1..] {
            let men = Bitboard::from_iter(rest[..group.men].iter().copied());
            let free = men
                .iter()
                .map(|square| free_square(square, earlier) - 8 * usize::from(group.are_pawns));
            index += set_number(free) * group.weight;
            (earlier, rest) = (earlier | men, &rest[group.men..]);
        }
        index
    }
}

impl Group {
    fn new(men: usize, are_pawns: bool) -> Self {
        Self {
            men,
            are_pawns,
            weight: 0,
        }
    }
}

/// Reflects the list so that the heaviest pawn is on the left, and gives the first digit.
#[inline]
fn leading_pawns(list: &mut [Square], pawns: usize) -> u64 {
    let heaviest = list[..pawns]
        .iter()
        .copied()
        .max_by_key(|&pawn| pawn_weight(pawn));
    if heaviest.is_some_and(|pawn| pawn.file() > File::D) {
        reflect(list, Square::flip_file);
    }
    list[..pawns].sort_unstable_by_key(|&pawn| pawn_weight(pawn));
    let others = list[..pawns - 1].iter().map(|&pawn| pawn_weight(pawn));
    lower_pawn_placings(list[pawns - 1], pawns) + set_number(others)
}

/// From 47 down to 0: a2, h2, a3, h3 and so on, and then the files further in.
#[inline]
fn pawn_weight(pawn: Square) -> usize {
    let (file, rank) = (pawn.file().index(), pawn.rank().index());
    47 - 12 * file.min(7 - file) - 2 * (rank - 1) - usize::from(file > 3)
}

/// The placings of so many pawns, whose heaviest is on this file and on a lower rank.
#[inline]
fn lower_pawn_placings(square: Square, pawns: usize) -> u64 {
    let lower = Rank::ALL[1..square.rank().index()].iter();
    lower
        .map(|&rank| CHOOSE[pawns - 1][pawn_weight(Square::new(square.file(), rank))])
        .sum()
}

/// Reflects the list so that its first man is on a home square, and gives the first digit.
#[inline]
fn leading_pieces(list: &mut [Square], men: usize) -> u64 {
    if list[0].file() > File::D {
        reflect(list, Square::flip_file);
    }
    if list[0].rank() > Rank::Fourth {
        reflect(list, Square::flip_rank);
    }
    let off_diagonal = list[..men]
        .iter()
        .position(|&square| !DIAGONAL.contains(square));
    if off_diagonal.is_some_and(|man| !BELOW.contains(list[man])) {
        reflect(list, |square| {
            Square::wrapping((square.file().index() * 8 + square.rank().index()) as u32)
        });
    }
    let [a, b, z] = [list[0], list[1], list[2]];
    let home = HOMES.iter().position(|&home| home == a).unwrap_or(0);
    if men == 2 {
        return KING_PLACINGS[home][b.index()].into();
    }
    let (before_b, before_z) = (Bitboard::from(a), Bitboard::from(a) | b);
    let low = |square| (BELOW & lower(square)).len();
    let free_rank =
        |square: Square, earlier: Bitboard| square.rank().index() - (earlier & lower(square)).len();
    let rank = a.rank().index();
    (match off_diagonal {
        Some(0) => (home * 63 + free_square(b, before_b)) * 62 + free_square(z, before_z),
        Some(1) => 23_436 + (rank * 28 + low(b)) * 62 + free_square(z, before_z),
        Some(_) => 30_380 + (rank * 7 + free_rank(b, before_b)) * 28 + low(z),
        None => 31_164 + (rank * 7 + free_rank(b, before_b)) * 6 + free_rank(z, before_z),
    }) as u64
}

#[inline]
fn reflect(list: &mut [Square], image: impl Fn(Square) -> Square) {
    list.iter_mut().for_each(|square| *square = image(*square));
}

/// The squares with lower numbers.
#[inline]
fn lower(square: Square) -> Bitboard {
    Bitboard::from_bits((1 << square.index()) - 1)
}

/// A square's number among those that the earlier men have left free.
#[inline]
fn free_square(square: Square, earlier: Bitboard) -> usize {
    square.index() - (earlier & lower(square)).len()
}

/// The place of a set among all of its size, given its numbers in rising order.
#[inline]
fn set_number(numbers: impl Iterator<Item = usize>) -> u64 {
    numbers
        .zip(&CHOOSE[1..])
        .map(|(number, row)| row[number])
        .sum()
}

const DIAGONAL: Bitboard = Bitboard::from_bits(0x8040_2010_0804_0201);
/// The squares whose file exceeds their rank.
const BELOW: Bitboard = Bitboard::from_bits(0x0080_c0e0_f0f8_fcfe);
const HOMES: [Square; 10] = {
    use Square::*;
    [B1, C1, D1, C2, D2, D3, A1, B2, C3, D4]
};

/// The number of ways to choose `k` of `n`, at `[k][n]`.
static CHOOSE: [[u64; 65]; 6] = {
    let (mut table, mut k) = ([[1; 65]; 6], 1);
    while k < 6 {
        table[k][0] = 0;
        let mut n = 1;
        while n <= 64 {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    table
};

/// The digit of two kings, by the first's home and the second's square.
static KING_PLACINGS: [[u16; 64]; 10] = {
    let (mut table, mut next, mut step) = ([[0; 64]; 10], 0, 0);
    // The second round numbers the placings that have both on the diagonal.
    while step < 2 * 640 {
        let (home, b) = (step / 64 % 10, Square::ALL[step % 64]);
        let is_on_diagonal = DIAGONAL.contains(HOMES[home]);
        let is_in_round = match step < 640 {
            true => !is_on_diagonal || BELOW.contains(b),
            false => is_on_diagonal && DIAGONAL.contains(b),
        };
        if is_in_round && HOMES[home].distance(b) > 1 {
            table[home][b.index()] = next;
            next += 1;
        }
        step += 1;
    }
    assert!(next == 462);
    table
};
