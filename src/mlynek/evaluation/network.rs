//! A small neural network that judges positions of the nine men's game.
//!
//! There is one for placing and one for sliding. Each has two hidden layers with ReLU, and computes
//! in integers, so that every machine gets the same score. The trainer includes this file, so it
//! uses only the crate's public items.

use crate::mlynek::{PointSet, Position};

pub const FIRST_WIDTH: usize = 128;
pub const SECOND_WIDTH: usize = 32;
/// What stands for 1 in the hidden layers' weights and values.
pub const ONE: i32 = 64;
/// What stands for 1 in the output's weights.
pub const OUTPUT_ONE: i32 = 256;
/// With an output `s`, the mover wins with the chance `σ(s - 4)`, and loses with `σ(-s - 4)`.
pub const EVEN_ODDS: i32 = 4;
/// The score for an output of 1.
pub const SCALE: i32 = 40;

// The inputs come in groups, and one of each group is on. The mover's come before the other side's.

/// For each of the 16 lines, what stands on its three points.
const LINES: usize = 0;
/// Both sides' numbers of men, from 3 to 9.
const MEN: usize = LINES + 16 * 27;
/// For each side, its number of slides.
const SLIDES: usize = MEN + 7 * 7;
/// For each side, the points on which it could close a mill, and how many of them a slide reaches.
const CLOSING: usize = SLIDES + 2 * 16;
/// Only while placing: the mover's men in hand, who began, and what a double mill takes.
const HANDS: usize = CLOSING + 2 * 10;

/// The number of inputs while sliding, and while placing.
pub const INPUTS: [usize; 2] = [HANDS, HANDS + 9 * 2 * 2];

/// The bytes of the two networks, the sliding one first.
///
/// Each has `i8` weights by input, then `i8` weights by second unit. Then come the second layer's
/// biases, the output's weights and its bias, all as little-endian `i16`.
pub const BYTES: usize = size(INPUTS[0]) + size(INPUTS[1]);

const fn size(inputs: usize) -> usize {
    (inputs + SECOND_WIDTH) * FIRST_WIDTH + 2 * (2 * SECOND_WIDTH + 1)
}

#[inline(always)]
pub fn is_placing(position: &Position) -> bool {
    position.in_hand(position.turn()) + position.in_hand(!position.turn()) > 0
}

/// The score for the side to move.
#[inline(always)]
pub fn evaluate(bytes: &[u8; BYTES], position: &Position, double_mill_takes: usize) -> i32 {
    let is_placing = is_placing(position);
    let own = &bytes[usize::from(is_placing) * size(INPUTS[0])..];
    let (rows, rest) = own.split_at((INPUTS[usize::from(is_placing)] + SECOND_WIDTH) * FIRST_WIDTH);
    let (rows, words) = (rows.as_chunks::<FIRST_WIDTH>().0, rest.as_chunks::<2>().0);
    let word = |index: usize| i32::from(i16::from_le_bytes(words[index]));

    let (inputs, mut first) = (inputs(position, double_mill_takes), [0_i16; FIRST_WIDTH]);
    for &input in &inputs[..inputs.len() - usize::from(!is_placing)] {
        for (sum, &weight) in first.iter_mut().zip(&rows[usize::from(input)]) {
            *sum += i16::from(weight as i8);
        }
    }
    first.iter_mut().for_each(|sum| *sum = (*sum).max(0));
    let mut output = word(2 * SECOND_WIDTH) * ONE;
    for (unit, weights) in rows[rows.len() - SECOND_WIDTH..].iter().enumerate() {
        let mut sum = 0;
        for (&value, &weight) in first.iter().zip(weights) {
            sum += i32::from(value) * i32::from(weight as i8);
        }
        output += (sum / ONE + word(unit)).max(0) * word(SECOND_WIDTH + unit);
    }
    let score = output / OUTPUT_ONE * SCALE / ONE;

    // The network knows only who wins. Where that is clear, taking men brings the end nearer.
    let lead = position.men(position.turn()) as i32 - position.men(!position.turn()) as i32;
    let clarity = (score.abs() - 2 * EVEN_ODDS * SCALE).clamp(0, 100);
    score + lead * clarity
}

/// The inputs that are on. The last counts only while placing.
#[inline(always)]
pub fn inputs(position: &Position, double_mill_takes: usize) -> [u16; 22] {
    let (us, them) = (position.turn(), !position.turn());
    let [ours, theirs] = [
        Lines::of(position.on_board(us)),
        Lines::of(position.on_board(them)),
    ];
    let mut inputs = [0; 22];
    for (line, input) in inputs[..16].iter_mut().enumerate() {
        let ternary = |men: Lines| [0, 1, 3, 4, 9, 10, 12, 13][(men.0 >> (3 * line)) as usize % 8];
        *input = (LINES + 27 * line + ternary(ours) + 2 * ternary(theirs)) as u16;
    }
    let men = |color| position.men(color).clamp(3, 9) - 3;
    inputs[16] = (MEN + 7 * men(us) + men(them)) as u16;
    for (side, men) in [ours, theirs].into_iter().enumerate() {
        let empty = !(ours.0 | theirs.0);
        let ([first, middle, last], [_, empty_middle, _]) = (men.places(), Lines(empty).places());
        let outwards = (middle | middle << 2) & empty;
        let slides = (outwards | (first & empty_middle) << 1).count_ones()
            + (last & empty_middle).count_ones();
        inputs[17 + side] = (SLIDES + 16 * side + slides.min(15) as usize) as u16;

        let closing = ((middle & last) | (first & last) << 1 | (first & middle) << 2) & empty;
        // A man closes a mill from the other line through the point.
        let reached = closing & Lines(outwards | (first | last) << 1).crossed().0;
        let points =
            |marks: u64| ((marks | Lines(marks).crossed().0).count_ones() as usize / 2).min(3);
        let (all, reached) = (points(closing), points(reached));
        inputs[19 + side] = (CLOSING + 10 * side + all * (all + 1) / 2 + reached) as u16;
    }
    let is_second = position.in_hand(us) > position.in_hand(them);
    let hands = 2 * (position.in_hand(us).clamp(1, 9) - 1) + usize::from(is_second);
    inputs[21] = (HANDS + 2 * hands + usize::from(double_mill_takes > 1)) as u16;
    inputs
}

/// Three bits for each of the 8 rows and then the 8 columns. So each point has two bits.
#[derive(Clone, Copy)]
struct Lines(u64);

/// The points of each column. Those of the rows are simply in order.
#[rustfmt::skip]
const COLUMNS: [usize; 24] = [
    0, 9, 21,  3, 10, 18,  6, 11, 15,  1, 4, 7,  16, 19, 22,  8, 12, 17,  5, 13, 20,  2, 14, 23,
];

/// For each byte of a [`Lines`], the other bits of the same points.
static CROSSED: [[u64; 256]; 6] = {
    let mut table = [[0; 256]; 6];
    let mut index = 0;
    while index < 24 * 256 {
        let (place, byte) = (index / 256, index % 256);
        let (in_row, in_column) = (COLUMNS[place], 24 + place);
        table[in_row / 8][byte] |= (byte as u64 >> (in_row % 8) & 1) << in_column;
        table[in_column / 8][byte] |= (byte as u64 >> (in_column % 8) & 1) << in_row;
        index += 1;
    }
    table
};

impl Lines {
    #[inline(always)]
    fn of(men: PointSet) -> Self {
        let rows = men.bits() & 0xff_ffff;
        Self(rows | Self(rows).crossed().0)
    }

    /// Each point's bit in its row becomes that in its column, and the other way round.
    #[inline(always)]
    fn crossed(self) -> Self {
        let bytes = CROSSED.iter().zip(self.0.to_le_bytes());
        Self(bytes.fold(0, |bits, (table, byte)| bits | table[usize::from(byte)]))
    }

    /// The first, middle and last point of each line, all at the line's lowest bit.
    #[inline(always)]
    fn places(self) -> [u64; 3] {
        const LOWEST: u64 = 0o1111_1111_1111_1111;
        [self.0 & LOWEST, self.0 >> 1 & LOWEST, self.0 >> 2 & LOWEST]
    }
}
