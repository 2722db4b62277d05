//! Any built-in game in the packed form. The bytes are those of the game that is held.

use alloc::vec::Vec;

use super::{AnyEnding, AnyGame, AnyMove, AnyPosition, values::Holds};
use crate::packed::{Codec, Context, Decoder, Encoder, Pack, UnpackError, Unpacked};

impl Pack for AnyGame {}

impl Codec for AnyGame {
    #[inline]
    fn encode_rules(&self, output: &mut Encoder) {
        each!(self, Self(game) => game.encode_rules(output));
    }

    #[inline]
    fn decode_rules(input: &mut Decoder<'_>) -> Unpacked<Self> {
        let start = input.clone();
        macro_rules! try_game {
            ($game:ident) => {
                *input = start.clone();
                match super::$game::decode_rules(input) {
                    Err(UnpackError::OtherGame) => {}
                    rules => return rules.map(Self::$game),
                }
            };
        }
        for_each_game!(try_game);
        Err(UnpackError::OtherGame)
    }

    fn encode_position(&self, position: &AnyPosition, output: &mut Encoder) {
        each!(self, Self(game) => game.encode_position(position.of(game), output));
    }

    fn decode_position(&self, input: &mut Decoder<'_>) -> Unpacked<AnyPosition> {
        each!(self, Self(game) => Ok(AnyPosition::holding(game, game.decode_position(input)?)))
    }

    #[inline]
    fn encode_move(&self, at: Context<'_, Self>, mv: AnyMove, output: &mut Encoder) {
        each!(self, Self(game) => game.encode_move(own(at, game), *mv.of(game), output));
    }

    #[inline]
    fn decode_move(&self, at: Context<'_, Self>, input: &mut Decoder<'_>) -> Unpacked<AnyMove> {
        each!(self, Self(game) => Ok(AnyMove::holding(game, game.decode_move(own(at, game), input)?)))
    }

    fn endings(&self) -> Vec<AnyEnding> {
        each!(self, Self(game) => game.endings().into_iter().map(|it| Holds::holding(game, it)).collect())
    }
}

fn own<'a, G: Codec>(at: Context<'a, AnyGame>, game: &G) -> Context<'a, G>
where
    AnyPosition: Holds<G, Own = G::Position>,
    AnyMove: Holds<G, Own = G::Move>,
{
    let last = at.last.map(|(before, mv)| (before.of(game), *mv.of(game)));
    let position = at.position.of(game);
    Context { position, last }
}
