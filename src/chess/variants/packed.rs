//! The variants in the packed form.

use alloc::vec::Vec;

use super::{
    Move, Position, Variant, VariantChess,
    endings::CHECKS_TO_WIN,
    setup::{Extras, MOST_MEN},
};
use crate::{
    chess::{
        Ending,
        packed::{decode_setup, encode_setup},
    },
    packed::{Codec, Context, Decoder, Encoder, Pack, UnpackError, Unpacked},
};

const GAME: usize = 3;
/// The variants that the format can tell apart.
const VARIANTS: usize = 16;
const CHECK_COUNTS: usize = CHECKS_TO_WIN as usize + 1;

impl Pack for VariantChess {}

impl Codec for VariantChess {
    fn encode_rules(&self, output: &mut Encoder) {
        encode_variant(self.variant, output);
        output.flag(self.draws.fide);
    }

    fn decode_rules(input: &mut Decoder<'_>) -> Unpacked<Self> {
        let variant = decode_variant(input)?;
        Ok(match input.flag()? {
            true => Self::fide(variant),
            false => Self::casual(variant),
        })
    }

    fn encode_position(&self, position: &Position, output: &mut Encoder) {
        encode_variant(position.variant, output);
        encode_setup(&position.board, output);
        if position.variant == Variant::Crazyhouse {
            for square in position.board.occupied() {
                output.weighted(position.promoted.contains(square).into(), &PROMOTED);
            }
            for &count in position.pockets.as_flattened() {
                output.number(count.into());
            }
        } else if position.variant == Variant::ThreeCheck {
            for given in position.checks_given {
                output.index(given.into(), CHECK_COUNTS);
            }
        }
    }

    fn decode_position(&self, input: &mut Decoder<'_>) -> Unpacked<Position> {
        let (variant, mut extras) = (decode_variant(input)?, Extras::default());
        let setup = decode_setup(input)?;
        if variant == Variant::Crazyhouse {
            for square in setup.men.occupied() {
                if input.weighted(&PROMOTED)? == 1 {
                    extras.promoted |= square;
                }
            }
            for count in extras.pockets.as_flattened_mut() {
                *count = input.number()?.min(MOST_MEN as u32) as u8;
            }
        } else if variant == Variant::ThreeCheck {
            for given in &mut extras.checks_given {
                *given = input.index(CHECK_COUNTS)? as u8;
            }
        }
        Position::build(variant, setup, extras).map_err(|_| UnpackError::Damaged)
    }

    fn encode_move(&self, at: Context<'_, Self>, mv: Move, output: &mut Encoder) {
        output.ranked_move(self, at.position, mv, |mv| mv.0.into());
    }

    fn decode_move(&self, at: Context<'_, Self>, input: &mut Decoder<'_>) -> Unpacked<Move> {
        input.ranked_move(self, at.position, |mv| mv.0.into())
    }

    fn endings(&self) -> Vec<Ending> {
        let mut endings = self.draws.endings();
        endings.push(Ending::VariantEnd);
        endings
    }
}

/// A man who is not promoted, and one who is.
const PROMOTED: [u32; 2] = [31, 1];

fn encode_variant(variant: Variant, output: &mut Encoder) {
    output.game(GAME);
    output.index(variant as usize, VARIANTS);
}

fn decode_variant(input: &mut Decoder<'_>) -> Unpacked<Variant> {
    input.game(GAME)?;
    let variant = Variant::ALL.get(input.index(VARIANTS)?);
    variant.copied().ok_or(UnpackError::OtherGame)
}
