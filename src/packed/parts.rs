//! Ways to pack a part of a game that any game can use.

use alloc::vec::Vec;

use serde::{Serialize, de::DeserializeOwned};

use super::{Damaged, Decoder, Encoder, UnpackError, Unpacked};
use crate::Game;

/// The games that the format can tell apart, of which the first is chess.
const GAMES: [u32; 8] = [24, 2, 2, 1, 1, 1, 1, 1];

/// The two methods of [`Codec`](super::Codec) for rules that are one of `NAMES`, or else are saved.
///
/// They are inline so that only a program that packs compiles the rules' serde code.
macro_rules! rules_by_name {
    () => {
        #[inline]
        fn encode_rules(&self, output: &mut Encoder) {
            output.game(GAME);
            if !output.place(&self.name().unwrap_or_default(), NAMES) {
                output.serialized(self);
            }
        }

        #[inline]
        fn decode_rules(input: &mut Decoder<'_>) -> Unpacked<Self> {
            input.game(GAME)?;
            match input.place(NAMES)? {
                Some(name) => name.parse().map_err(|_| UnpackError::Damaged),
                None => input.serialized(),
            }
        }
    };
}
pub(crate) use rules_by_name;

impl Encoder {
    /// Something rare, in its binary serde form.
    pub(crate) fn serialized(&mut self, value: &impl Serialize) {
        let bytes = postcard::to_allocvec(value).expect("the built-in games always serialize");
        self.number(bytes.len() as u32);
        bytes.iter().for_each(|&byte| self.index(byte.into(), 256));
    }

    /// The place of a value in `list`, or the place after the last. Says whether it was there.
    pub(crate) fn place<T: PartialEq>(&mut self, value: &T, list: &[T]) -> bool {
        let place = list.iter().position(|other| other == value);
        self.index(place.unwrap_or(list.len()), list.len() + 1);
        place.is_some()
    }

    /// Which game the rest is of.
    pub(crate) fn game(&mut self, game: usize) {
        self.weighted(game, &GAMES);
    }

    /// A legal move, by how many others have a lower `key`.
    pub(crate) fn ranked_move<G: Game>(
        &mut self,
        game: &G,
        position: &G::Position,
        mv: G::Move,
        key: fn(G::Move) -> u32,
    ) {
        let moves = game.legal_moves(position);
        let lower = moves.iter().filter(|&&other| key(other) < key(mv));
        self.index(lower.count(), moves.len());
    }
}

impl Decoder<'_> {
    pub(crate) fn serialized<T: DeserializeOwned>(&mut self) -> Unpacked<T> {
        let bytes = (0..self.number()?).map(|_| Ok(self.index(256)? as u8));
        let bytes = bytes.collect::<Unpacked<Vec<u8>>>()?;
        match postcard::take_from_bytes(&bytes) {
            Ok((value, [])) => Ok(value),
            _ => Err(Damaged),
        }
    }

    pub(crate) fn place<T: Copy>(&mut self, list: &[T]) -> Unpacked<Option<T>> {
        Ok(list.get(self.index(list.len() + 1)?).copied())
    }

    pub(crate) fn game(&mut self, game: usize) -> Unpacked<()> {
        let is_same = self.weighted(&GAMES)? == game;
        is_same.then_some(()).ok_or(UnpackError::OtherGame)
    }

    pub(crate) fn ranked_move<G: Game>(
        &mut self,
        game: &G,
        position: &G::Position,
        key: fn(G::Move) -> u32,
    ) -> Unpacked<G::Move> {
        let mut moves = game.legal_moves(position);
        let rank = self.index(moves.len())?;
        Ok(*moves.select_nth_unstable_by_key(rank, |&mv| key(mv)).1)
    }
}
