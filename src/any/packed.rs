//! Any built-in game in the packed form. The bytes are those of the game that is held.

use super::{AnyEnding, AnyGame, AnyMove, AnyPosition, values::Holds};
use crate::packed::{Codec, Decoder, Encoder, Pack, UnpackError};

impl Pack for AnyGame {}

impl Codec for AnyGame {
    fn encode_rules(&self, output: &mut Encoder) {
        each!(self, Self(game) => game.encode_rules(output));
    }

    fn decode_rules(input: &mut Decoder<'_>) -> Result<Self, UnpackError> {
        let start = input.clone();
        macro_rules! try_game {
            ($game:ident) => {
                *input = start.clone();
                match crate::$game::decode_rules(input) {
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

    fn decode_position(&self, input: &mut Decoder<'_>) -> Result<AnyPosition, UnpackError> {
        each!(self, Self(game) => Ok(AnyPosition::holding(game, game.decode_position(input)?)))
    }

    fn encode_move(
        &self,
        last: Option<(&AnyPosition, AnyMove)>,
        position: &AnyPosition,
        mv: AnyMove,
        output: &mut Encoder,
    ) {
        each!(self, Self(game) => {
            let last = last.map(|(before, mv)| (before.of(game), *mv.of(game)));
            game.encode_move(last, position.of(game), *mv.of(game), output);
        });
    }

    fn decode_move(
        &self,
        last: Option<(&AnyPosition, AnyMove)>,
        position: &AnyPosition,
        input: &mut Decoder<'_>,
    ) -> Result<AnyMove, UnpackError> {
        each!(self, Self(game) => {
            let last = last.map(|(before, mv)| (before.of(game), *mv.of(game)));
            Ok(AnyMove::holding(game, game.decode_move(last, position.of(game), input)?))
        })
    }

    fn encode_reason(&self, reason: AnyEnding, output: &mut Encoder) {
        each!(self, Self(game) => game.encode_reason(*reason.of(game), output));
    }

    fn decode_reason(&self, input: &mut Decoder<'_>) -> Result<AnyEnding, UnpackError> {
        each!(self, Self(game) => Ok(AnyEnding::holding(game, game.decode_reason(input)?)))
    }
}
