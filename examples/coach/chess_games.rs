//! The games of a PGN file: chess and, if they are built in, its variants.

use std::{io::Read, iter};

#[cfg(feature = "variants")]
use plansza::chess::variants;
use plansza::{AnyGame, Chess, Language, Referee, chess::pgn, search::Search};

use crate::{advisers::Advisers, common::Result};

pub enum ChessGame {
    Standard(pgn::Game),
    #[cfg(feature = "variants")]
    Variant(variants::pgn::Game),
}

pub fn read(
    mut reader: pgn::Reader<impl Read>,
) -> impl Iterator<Item = std::result::Result<ChessGame, pgn::Error>> {
    iter::from_fn(move || {
        Some(reader.next_entry()?.and_then(|entry| {
            #[cfg(feature = "variants")]
            if entry.variant().is_some() {
                return entry.into_variant_game().map(ChessGame::Variant);
            }
            entry.into_game().map(ChessGame::Standard)
        }))
    })
}

impl ChessGame {
    /// The game's text, with its mistakes marked.
    pub fn review(
        self,
        search: &Search,
        advisers: &Advisers,
        language: Language,
    ) -> Result<String> {
        Ok(match self {
            Self::Standard(mut game) => advisers
                .review(&mut game, search, language)
                .map(|_| game.to_string())?,
            #[cfg(feature = "variants")]
            Self::Variant(_) if advisers.are_given() => return Err(Advisers::ONLY_CHESS.into()),
            #[cfg(feature = "variants")]
            Self::Variant(mut game) => search
                .review(&mut game, language)
                .map(|_| game.to_string())?,
        })
    }

    pub fn to_referee(&self) -> Result<Referee<AnyGame>> {
        Ok(match self {
            Self::Standard(game) => (&game.to_referee(Chess::fide())?).into(),
            #[cfg(feature = "variants")]
            Self::Variant(game) => (&game.to_referee(game.rules().clone())?).into(),
        })
    }
}
