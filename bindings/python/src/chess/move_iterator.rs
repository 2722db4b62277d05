//! An iterator of moves, written against Python's C API.
//!
//! Listing the moves is most of what a Python program asks of us. PyO3's wrapper of `__next__` costs
//! more than the step itself, and filling a tuple to iterate costs nearly as much again.

#![allow(unsafe_code)]

use std::{ffi::c_void, mem::MaybeUninit, ptr};

use pyo3::{ffi, prelude::*, sync::PyOnceLock, types::PyTuple};

use super::moves::{Shared, ready};

/// A position with more moves gets a tuple.
const CAPACITY: usize = 56;

#[repr(C)]
struct MoveIterator {
    base: ffi::PyObject,
    next: usize,
    /// Null after the last. The objects are never freed, so these need not be counted.
    moves: [MaybeUninit<*mut ffi::PyObject>; CAPACITY + 1],
}

unsafe extern "C" fn next(object: *mut ffi::PyObject) -> *mut ffi::PyObject {
    // SAFETY: Python passes an instance of this type, and holds the GIL. `next` stops at the first
    // null, and all entries up to there have been set.
    unsafe {
        let iterator = object.cast::<MoveIterator>();
        let mv = (*iterator).moves[(*iterator).next].assume_init();
        if !mv.is_null() {
            (*iterator).next += 1;
            ffi::Py_INCREF(mv);
        }
        mv
    }
}

fn make_type(py: Python<'_>) -> PyResult<Py<PyAny>> {
    let slot = |slot, pfunc| ffi::PyType_Slot { slot, pfunc };
    let mut slots = [
        slot(ffi::Py_tp_iter, ffi::PyObject_SelfIter as *mut c_void),
        slot(ffi::Py_tp_iternext, next as *mut c_void),
        slot(0, ptr::null_mut()),
    ];
    let mut spec = ffi::PyType_Spec {
        name: c"plansza._native.MoveIterator".as_ptr(),
        basicsize: size_of::<MoveIterator>() as _,
        itemsize: 0,
        flags: (ffi::Py_TPFLAGS_DEFAULT | ffi::Py_TPFLAGS_DISALLOW_INSTANTIATION) as _,
        slots: slots.as_mut_ptr(),
    };
    // SAFETY: the name is static, and the slots end with 0 and have the signatures that they need.
    unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyType_FromSpec(&mut spec)) }.map(Bound::unbind)
}

#[inline]
pub fn iterate<'py, M: Copy + Into<super::Move>>(
    py: Python<'py>,
    moves: &[M],
) -> PyResult<Bound<'py, PyAny>> {
    static TYPE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if moves.len() > CAPACITY {
        let tuple = PyTuple::new(py, moves.iter().map(|&mv| Shared(mv.into())))?;
        return Ok(tuple.try_iter()?.into_any());
    }
    let class = TYPE.get_or_try_init(py, || make_type(py))?.as_ptr().cast();
    // SAFETY: that is a type with this layout, and the result is a new reference or null. Its fields
    // start unset. They are written through pointers, within bounds, before anything can read them.
    unsafe {
        let iterator = ffi::PyObject_New::<MoveIterator>(class);
        let object = Bound::from_owned_ptr_or_err(py, iterator.cast())?;
        let slots = (&raw mut (*iterator).moves).cast::<*mut ffi::PyObject>();
        for (index, &mv) in moves.iter().enumerate() {
            slots.add(index).write(ready(py, mv.into())?.as_ptr());
        }
        slots.add(moves.len()).write(ptr::null_mut());
        (&raw mut (*iterator).next).write(0);
        Ok(object)
    }
}
