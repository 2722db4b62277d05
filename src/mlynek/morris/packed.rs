//! Morris in the packed form.

use alloc::vec::Vec;

use super::{Morris, Move, Position, position::Extras};
use crate::{
    mlynek::{
        self, Ending, Point, PointSet,
        turns::packed::{ENDINGS, decode_position, encode_position},
    },
    packed::{Codec, Context, Decoder, Encoder, Pack, UnpackError, Unpacked, rules_by_name},
};

const GAME: usize = 2;
/// The format numbers this many rule sets, however many there come to be.
const NAMES: &[&str] = Morris::NAMES.split_at(14).0;

impl Pack for Morris {}

impl Codec for Morris {
    rules_by_name!();

    fn encode_position(&self, position: &Position, output: &mut Encoder) {
        output.game(GAME);
        encode_position(&position.men, output);
        let extras = position.extras;
        output.flag(extras != Extras::default());
        if extras == Extras::default() {
            return;
        }
        output.number(extras.marked.0);
        for side in 0..2 {
            output.number(extras.earlier_mills[side].0);
            output.number(extras.last_mill_step[side].map_or(0, key));
            output.flag(extras.owed[side] < 0);
            output.number(extras.owed[side].unsigned_abs().into());
        }
        output.flag(extras.ends_placing);
    }

    fn decode_position(&self, input: &mut Decoder<'_>) -> Unpacked<Position> {
        input.game(GAME)?;
        let (men, mut extras) = (decode_position(input)?, Extras::default());
        if !input.flag()? {
            return Ok(men.into());
        }
        extras.marked = PointSet(input.number()?);
        for side in 0..2 {
            extras.earlier_mills[side] = PointSet(input.number()?);
            extras.last_mill_step[side] = mlynek::Move::from_bits(input.number()?).map(Move::going);
            let sign = if input.flag()? { -1 } else { 1 };
            extras.owed[side] =
                sign * i8::try_from(input.number()?).map_err(|_| UnpackError::Damaged)?;
        }
        extras.ends_placing = input.flag()?;
        Position::assemble(men, extras).map_err(|_| UnpackError::Damaged)
    }

    fn encode_move(&self, at: Context<'_, Self>, mv: Move, output: &mut Encoder) {
        output.ranked_move(self, at.position, mv, key);
    }

    fn decode_move(&self, at: Context<'_, Self>, input: &mut Decoder<'_>) -> Unpacked<Move> {
        input.ranked_move(self, at.position, key)
    }

    fn endings(&self) -> Vec<Ending> {
        ENDINGS.into()
    }
}

/// For a slide or a flight, these are the bits of the same move in Młynek.
fn key(mv: Move) -> u32 {
    let byte = |point: Option<Point>| point.map_or(0, |point| point.index() as u8 + 1);
    u32::from_le_bytes([mv.to(), mv.from(), mv.captured(), None].map(byte))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Notation;

    #[test]
    fn a_position_that_contradicts_itself_is_refused_despite_its_checksum() {
        let game = Morris::zhi_qi();
        let sound = game.read_position("W../B../.../....../.../.../... w 11 11 0 2");
        let faults: [fn(&mut Extras); 2] = [
            |extras| extras.marked = Point::at(0).into(),
            |extras| extras.owed = [2; 2],
        ];
        for spoil in faults {
            let mut position = sound.unwrap();
            spoil(&mut position.extras);
            let unpacked = game.unpack_position(&game.pack_position(&position));
            assert_eq!(unpacked, Err(UnpackError::Damaged));
        }
    }
}
