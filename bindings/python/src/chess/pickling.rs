//! A board's pickled state: a version, and the crate's own stable text forms.

use plansza::{Notation, chess::Setup};
use pyo3::prelude::*;

use super::{Move, line::Line};
use crate::{
    arguments::Int,
    errors::{bad_position, bad_save, unknown_name},
};

const VERSION: u32 = 1;

/// A position that no move led to: the ply, its text, and the board as it was given.
type Restart = (usize, String, Option<(String, bool)>);

/// The version, the variant, the restarts, and the moves in UCI.
pub type State = (u32, Option<String>, Vec<Restart>, Vec<String>);

impl Line {
    pub fn state(&self) -> State {
        let restart = |ply| {
            let line = self.at(ply);
            let is_given = line.edit().is_some() || line.is_chess960();
            let given = is_given.then(|| (line.setup().to_string(), line.is_chess960()));
            (ply, self.game.write_position(&line.position), given)
        };
        let edited = self
            .edits
            .iter()
            .map(|edit| edit.ply)
            .filter(|&ply| ply > 0);
        (
            VERSION,
            self.variant().map(|variant| variant.code().into()),
            [0].into_iter().chain(edited).map(restart).collect(),
            self.moves.iter().map(Move::uci).collect(),
        )
    }

    pub fn from_state(state: &Bound<'_, PyAny>) -> PyResult<Self> {
        let Int::<u32>(version) = state.get_item(0)?.extract()?;
        if version != VERSION {
            return Err(bad_save(format_args!(
                "version {version} needs a later plansza"
            )));
        }
        let (_, variant, restarts, moves): State = state.extract()?;
        let variant = variant
            .map(|code| code.parse())
            .transpose()
            .map_err(unknown_name)?;
        let (mut line, mut restarts) = (Self::start(variant), restarts.into_iter().peekable());
        for ply in 0..=moves.len() {
            if let Some((_, position, given)) = restarts.next_if(|restart| restart.0 == ply) {
                line.position = line.game.read_position(&position).map_err(bad_position)?;
                if let Some((text, is_chess960)) = given {
                    let mut setup: Setup = text.parse().map_err(bad_position)?;
                    line.replace(setup.set_chess960(is_chess960).clone())?;
                }
            }
            if let Some(text) = moves.get(ply) {
                line.push(Move::read_uci(text)?)?;
            }
        }
        Ok(line)
    }
}
