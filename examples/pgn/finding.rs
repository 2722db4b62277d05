//! What each command does with one game.

use std::{io::Read, iter};

use plansza::chess::{
    Position,
    pgn::{Entry, Error, Event, Reader},
};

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
        let read = match arguments.command {
            Command::Check => {
                let mut main_line = MainLine::default();
                let read = entry.and_then(|entry| main_line.check(entry));
                let fen = main_line.position.map(|position| position.to_string());
                output = Ok(format!("{}\t{}", main_line.plies, fen.unwrap_or_default()).into());
                read
            }
            Command::Count => entry.and_then(play),
            Command::Rewrite => entry.and_then(Entry::into_game).map(|game| {
                output = Ok(game.display_in(arguments.write_letters).to_string().into());
            }),
            #[cfg(feature = "packed")]
            Command::Pack | Command::Unpack => entry.and_then(Entry::into_game).map(|game| {
                output = crate::packing::pack(&game);
            }),
        };
        Some(Finding {
            refusal: output.as_ref().err().map(ToString::to_string),
            output: output.unwrap_or_default(),
            error: read.err(),
            repairs: reader.take_repairs(),
        })
    })
}

fn play(entry: Entry<'_, impl Read>) -> Result<(), Error> {
    let mut replay = entry.replay()?;
    while replay.next_ply()?.is_some() {}
    Ok(())
}

/// How far the main line got.
#[derive(Default)]
struct MainLine {
    plies: usize,
    position: Option<Position>,
}

impl MainLine {
    fn check(&mut self, entry: Entry<'_, impl Read>) -> Result<(), Error> {
        let mut replay = entry.replay()?;
        self.position = Some(*replay.position());
        while let Some(event) = replay.next_event()? {
            if matches!(event, Event::Ply(_)) && replay.depth() == 0 {
                self.plies += 1;
                self.position = Some(*replay.position());
            }
        }
        Ok(())
    }
}
