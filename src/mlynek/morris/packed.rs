//! Morris in the packed form.

use super::{Morris, Move, Position};
use crate::{
    mlynek::{
        Ending, Point,
        packed::{ENDINGS, decode_position, encode_position},
    },
    packed::{Codec, Decoder, Encoder, Pack, UnpackError},
};

const GAME: usize = 2;
const NAMES: &[&str] = &[
    "polish",
    "standard",
    "lasker",
    "twelve",
    "six",
    "morabaraba",
    "dooz",
    "one-time-mill",
    "cham-gonu",
    "zhi-qi",
    "cheng-san-qi",
    "da-san-qi",
    "nerenchi",
    "el-filja",
];

impl Pack for Morris {}

impl Codec for Morris {
    fn encode_rules(&self, output: &mut Encoder) {
        output.rules(GAME, NAMES, self.name(), self);
    }

    fn decode_rules(input: &mut Decoder<'_>) -> Result<Self, UnpackError> {
        input.rules(GAME, NAMES)
    }

    fn encode_position(&self, position: &Position, output: &mut Encoder) {
        output.game(GAME);
        let has_extras = *position != position.men.into();
        output.flag(has_extras);
        if has_extras {
            output.serialized(position);
        } else {
            encode_position(&position.men, output);
        }
    }

    fn decode_position(&self, input: &mut Decoder<'_>) -> Result<Position, UnpackError> {
        input.game(GAME)?;
        if input.flag()? {
            input.serialized()
        } else {
            decode_position(input).map(Position::from)
        }
    }

    fn encode_move(
        &self,
        _: Option<(&Position, Move)>,
        position: &Position,
        mv: Move,
        output: &mut Encoder,
    ) {
        output.ranked_move(self, position, mv, key);
    }

    fn decode_move(
        &self,
        _: Option<(&Position, Move)>,
        position: &Position,
        input: &mut Decoder<'_>,
    ) -> Result<Move, UnpackError> {
        input.ranked_move(self, position, key)
    }

    fn encode_reason(&self, reason: Ending, output: &mut Encoder) {
        output.among(&reason, ENDINGS);
    }

    fn decode_reason(&self, input: &mut Decoder<'_>) -> Result<Ending, UnpackError> {
        input.among(ENDINGS)
    }
}

fn key(mv: Move) -> u32 {
    let byte = |point: Option<Point>| point.map_or(0, |point| point.index() as u8 + 1);
    u32::from_le_bytes([mv.to(), mv.from(), mv.captured(), None].map(byte))
}
