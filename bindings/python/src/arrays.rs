//! Positions as NumPy arrays.

use numpy::{PyArray1, PyArray3, PyArray4, PyArrayMethods};
use plansza::{Encode, batch::EnvsError};
use pyo3::prelude::*;

use crate::{
    errors::{bad_argument, error},
    referee::AnyReferee,
};

/// Where an image takes each cell of the planes from, and each action.
pub type Symmetry<'py> = (Bound<'py, PyArray3<i64>>, Bound<'py, PyArray1<i64>>);

/// The planes of each position, the action that was played in it, and who played it.
pub type Examples<'py> = (
    Bound<'py, PyArray4<f32>>,
    Bound<'py, PyArray1<i64>>,
    Bound<'py, PyArray1<u8>>,
);

pub fn no_actions() -> PyErr {
    error("no-actions", EnvsError::NoActions)
}

fn require_actions(game: &impl Encode) -> PyResult<()> {
    (game.action_count() > 0)
        .then_some(())
        .ok_or_else(no_actions)
}

pub fn planes<'py, G: Encode>(
    py: Python<'py>,
    game: &G,
    position: &G::Position,
) -> PyResult<Bound<'py, PyArray3<f32>>> {
    require_actions(game)?;
    let array = PyArray3::zeros(py, game.plane_shape(), false);
    (game.write_planes(position, array.readwrite().as_slice_mut()?)).map_err(bad_argument)?;
    Ok(array)
}

pub fn mask<'py>(py: Python<'py>, referee: &AnyReferee) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let game = referee.game();
    require_actions(game)?;
    let mut mask = vec![false; game.action_count()];
    if !referee.is_over() {
        (game.write_mask(referee.position(), &mut mask)).map_err(bad_argument)?;
    }
    Ok(PyArray1::from_vec(py, mask))
}

pub fn symmetries<'py>(py: Python<'py>, referee: &AnyReferee) -> PyResult<Vec<Symmetry<'py>>> {
    let game = referee.game();
    require_actions(game)?;
    let mut symmetries = game.symmetries();
    if !game.has_symmetries(referee.position()) {
        symmetries.truncate(1);
    }
    let array = |indices: &[usize]| PyArray1::from_iter(py, indices.iter().map(|&it| it as i64));
    let arrays = symmetries.iter().map(|symmetry| {
        let cells = array(symmetry.planes()).reshape(game.plane_shape())?;
        Ok((cells, array(symmetry.actions())))
    });
    arrays.collect()
}

pub fn examples<'py, G: Encode>(
    py: Python<'py>,
    game: &G,
    plays: &[(G::Position, G::Move)],
) -> PyResult<Examples<'py>> {
    require_actions(game)?;
    let [count, rows, columns] = game.plane_shape();
    let planes = PyArray4::zeros(py, [plays.len(), count, rows, columns], false);
    let (mut cells, size) = (planes.readwrite(), count * rows * columns);
    for (cells, (position, _)) in cells.as_slice_mut()?.chunks_mut(size).zip(plays) {
        game.write_planes(position, cells).map_err(bad_argument)?;
    }
    let action = |(position, mv): &(_, _)| game.encode_move(position, *mv).expect("it is legal");
    Ok((
        planes,
        PyArray1::from_iter(py, plays.iter().map(|play| action(play) as i64)),
        PyArray1::from_iter(py, plays.iter().map(|play| game.turn(&play.0) as u8)),
    ))
}
