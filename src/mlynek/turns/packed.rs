//! Młynek in the packed form.

use alloc::vec::Vec;

use crate::{
    mlynek::{Color, Ending, MAX_POINTS, Mlynek, Move, Point, PointSet, Position},
    packed::{Codec, Context, Decoder, Encoder, Pack, UnpackError, Unpacked, rules_by_name},
};

const GAME: usize = 1;
/// The format numbers this many rule sets, however many there come to be.
const NAMES: &[&str] = Mlynek::NAMES.split_at(5).0;
pub(crate) const ENDINGS: &[Ending] = &[
    Ending::TooFewMen,
    Ending::FullBoard,
    Ending::Blocked,
    Ending::Repetition,
    Ending::MoveLimit,
];

impl Pack for Mlynek {}

impl Codec for Mlynek {
    rules_by_name!();

    fn encode_position(&self, position: &Position, output: &mut Encoder) {
        output.game(GAME);
        encode_position(position, output);
    }

    fn decode_position(&self, input: &mut Decoder<'_>) -> Unpacked<Position> {
        input.game(GAME)?;
        decode_position(input)
    }

    fn encode_move(&self, at: Context<'_, Self>, mv: Move, output: &mut Encoder) {
        output.ranked_move(self, at.position, mv, Move::bits);
    }

    fn decode_move(&self, at: Context<'_, Self>, input: &mut Decoder<'_>) -> Unpacked<Move> {
        input.ranked_move(self, at.position, Move::bits)
    }

    fn endings(&self) -> Vec<Ending> {
        ENDINGS.into()
    }
}

pub(crate) fn encode_position(position: &Position, output: &mut Encoder) {
    // The points up to the last man, so that reading them needs no board.
    let last = position.occupied().iter().last();
    let points = last.map_or(0, |last| last.index() + 1);
    output.index(points, MAX_POINTS + 1);
    for point in (0..points).map(Point::at) {
        let man = position.color_at(point);
        output.index(man.map_or(2, Color::index), 3);
    }
    output.index(position.turn() as usize, 2);
    for color in Color::ALL {
        output.number(position.in_hand(color) as u32);
    }
    output.number(position.quiet_plies());
    output.number(position.move_number());
}

pub(crate) fn decode_position(input: &mut Decoder<'_>) -> Unpacked<Position> {
    let mut sets = [PointSet::EMPTY; 3];
    for point in (0..input.index(MAX_POINTS + 1)?).map(Point::at) {
        sets[input.index(3)?] |= point;
    }
    let [dark, light, _] = sets;
    let turn = Color::ALL[input.index(2)?];
    let (dark_hand, light_hand) = (input.number()? as usize, input.number()? as usize);
    let (quiet_plies, move_number) = (input.number()?, input.number()?);
    Position::new(turn, dark, light)
        .and_then(|position| position.with_hands(dark_hand, light_hand))
        .and_then(|position| position.with_counters(quiet_plies, move_number))
        .map_err(|_| UnpackError::Damaged)
}
