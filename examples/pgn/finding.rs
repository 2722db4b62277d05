//! What each command does with one game.

use std::{io::Read, iter};

use plansza::chess::pgn::{Entry, Error, Event, Reader};

use crate::{Arguments, Command, common};

pub struct Finding {
    /// What the command prints of the game.
    pub output: Vec<u8>,
    /// Why it cannot, though the game is good.
    pub refusal: Option<String>,
    pub error: Option<Error>,
    pub repairs: Vec<Error>,
}

impl Finding {
    /// The same, numbered as in a file with more games before it.
    pub fn after_games(self, games: u64) -> Self {
        let renumber = |error: Error| error.after_games(games);
        Self {
            error: self.error.map(renumber),
            repairs: self.repairs.into_iter().map(renumber).collect(),
            ..self
        }
    }
}

pub fn findings(
    mut reader: Reader<impl Read>,
    arguments: &Arguments,
) -> impl Iterator<Item = Finding> {
    iter::from_fn(move || {
        let entry = reader.next_entry()?;
        let mut output: common::Result<_> = Ok(Vec::new());
        if arguments.command == Command::Check {
            output = Ok(b"0\t".into());
        }
        let read = entry.and_then(|entry| examine(entry, arguments, &mut output));
        Some(Finding {
            refusal: output.as_ref().err().map(ToString::to_string),
            output: output.unwrap_or_default(),
            error: read.err(),
            repairs: reader.take_repairs(),
        })
    })
}

/// Chess and its variants have the same methods, but no public trait in common.
macro_rules! examine {
    ($entry:ident, $arguments:ident, $output:ident, $replay:ident, $into_game:ident, $rules:expr) => {
        match $arguments.command {
            Command::Check => {
                let mut replay = $entry.$replay()?;
                // How far the main line got.
                let (mut plies, mut position) = (0, *replay.position());
                let mut play_all = || {
                    while let Some(event) = replay.next_event()? {
                        if matches!(event, Event::Ply(_)) && replay.depth() == 0 {
                            (plies, position) = (plies + 1, *replay.position());
                        }
                    }
                    Ok(())
                };
                let played = play_all();
                *$output = Ok(format!("{plies}\t{position}").into());
                played
            }
            Command::Count => {
                let mut replay = $entry.$replay()?;
                while replay.next_ply()?.is_some() {}
                Ok(())
            }
            Command::Rewrite => $entry.$into_game().map(|game| {
                *$output = Ok(game.display_in($arguments.write_letters).to_string().into());
            }),
            #[cfg(feature = "packed")]
            Command::Pack | Command::Unpack => $entry.$into_game().map(|game| {
                let referee = game.to_referee($rules).map_err(Into::into);
                *$output = referee
                    .and_then(|it| crate::packing::pack(&it, game.result(), game.tag("Result")));
            }),
        }
    };
}

fn examine(
    entry: Entry<'_, impl Read>,
    arguments: &Arguments,
    output: &mut common::Result<Vec<u8>>,
) -> Result<(), Error> {
    #[cfg(feature = "variants")]
    if let Some(_variant) = entry.variant() {
        return examine!(
            entry,
            arguments,
            output,
            replay_variant,
            into_variant_game,
            plansza::chess::variants::VariantChess::fide(_variant)
        );
    }
    examine!(
        entry,
        arguments,
        output,
        replay,
        into_game,
        plansza::Chess::fide()
    )
}
