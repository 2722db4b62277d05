//! FEN and EPD as python-chess reads and writes them.

use plansza::{
    AnyPosition, Notation,
    chess::{
        Epd, Setup,
        variants::{self, Variant},
    },
};
use pyo3::{
    prelude::*,
    types::{PyDict, PyString},
};

use super::{Move, line::Line};
use crate::{
    arguments::Int,
    errors::{bad_argument, bad_position},
};

const EN_PASSANT_FIELD: usize = 3;
const CHECKS_FIELD: usize = 4;

fn pockets(first_field: &str) -> &str {
    first_field
        .find('[')
        .map_or("", |start| &first_field[start..])
}

/// A variant's start with the pockets and checks of a FEN, and that FEN without them.
fn set_extras_apart(fen: &str, start: &str) -> (String, String) {
    let (checks, mut plain): (Vec<_>, Vec<_>) =
        fen.split_whitespace().partition(|it| it.contains('+'));
    let pockets = plain.first().map_or("", |&first| pockets(first));
    if let Some(first) = plain.first_mut() {
        *first = &first[..first.len() - pockets.len()];
    }
    let pieces = start.split([' ', '[']).next().unwrap_or_default();
    (
        format!("{pieces}{pockets} w - - {}", checks.join(" ")),
        plain.join(" "),
    )
}

impl Line {
    /// Reads any board that FEN can describe, whether or not it can be played.
    #[inline]
    pub fn from_fen(variant: Option<Variant>, text: &str, is_chess960: bool) -> PyResult<Self> {
        if variant.is_none()
            && !is_chess960
            && let Ok(setup) = text.parse::<Setup>()
            && !setup.is_chess960()
            && let Ok(position) = setup.build()
            && Setup::from(position) == setup
        {
            return Ok(Self::new(AnyPosition::Chess(position)));
        }
        Self::from_any_fen(variant, text, is_chess960)
    }

    fn from_any_fen(variant: Option<Variant>, text: &str, is_chess960: bool) -> PyResult<Self> {
        // As in python-chess, the pieces alone will do.
        let missing = ["", " w - -", " - -", " -"].get(text.split_whitespace().take(4).count());
        let text = &[text, missing.unwrap_or(&"")].concat();
        let read = if is_chess960 {
            Setup::from_xfen
        } else {
            str::parse
        };
        let read_variant = if is_chess960 {
            variants::Position::from_xfen
        } else {
            variants::Position::from_fen
        };
        let (mut line, setup) = match variant.map(|variant| read_variant(variant, text)) {
            None => (Self::start(None), read(text)),
            Some(Ok(own)) => {
                // The position has forgotten an en passant square that is of no use.
                let passed = text
                    .split_whitespace()
                    .nth(EN_PASSANT_FIELD)
                    .and_then(|it| it.parse().ok());
                (
                    Self::new(AnyPosition::VariantChess(own)),
                    Ok(Setup::from(own).set_en_passant(passed).clone()),
                )
            }
            Some(Err(fault)) => {
                let (stand_in, plain) = set_extras_apart(text, &Self::start(variant).fen());
                let mut line = Self::start(variant);
                line.position = line
                    .game
                    .read_position(&stand_in)
                    .map_err(|_| bad_position(&fault))?;
                (line, read(&plain).map_err(|_| fault))
            }
        };
        let mut setup = setup.map_err(bad_position)?;
        let (clock, number) = (
            setup.halfmove_clock().unwrap_or(0),
            setup.move_number().unwrap_or(1),
        );
        setup
            .set_halfmove_clock(clock)
            .set_move_number(number.max(1));
        let was_read_as_chess960 = setup.is_chess960();
        line.replace(
            setup
                .set_chess960(is_chess960 || was_read_as_chess960)
                .clone(),
        )?;
        if was_read_as_chess960 && !is_chess960 {
            line.is_chess960_unasked = true;
            // `HAha` is standard chess if that loses no right.
            let mut standard = line.clone();
            standard.change(|setup| setup.set_chess960(false))?;
            if standard.clean_setup().castling_rights() == line.clean_setup().castling_rights() {
                line = standard;
            }
        }
        Ok(line)
    }

    /// The FEN that python-chess writes by default, which for Chess960 is X-FEN.
    #[inline]
    pub fn fen(&self) -> String {
        match &self.position {
            AnyPosition::Chess(position) if self.fault().is_none() => position.to_xfen(),
            _ => self.fen_as(false, false),
        }
    }

    pub fn fen_as(&self, is_shredder: bool, has_any_en_passant: bool) -> String {
        let mut setup = self.clean_setup();
        if has_any_en_passant {
            setup.set_en_passant(self.full_setup().en_passant());
        }
        let plain = match (is_shredder, setup.is_chess960()) {
            (true, _) => setup.to_shredder_fen(),
            (false, true) => setup.to_xfen(),
            (false, false) => setup.to_string(),
        };
        let AnyPosition::VariantChess(position) = &self.position else {
            return plain;
        };
        let text = position.to_string();
        let (own, mut fields) = (
            Vec::from_iter(text.split(' ')),
            Vec::from_iter(plain.split(' ')),
        );
        let edited = [fields[0], pockets(own[0])].concat();
        fields[0] = if self.fault().is_some() {
            &edited
        } else {
            own[0]
        };
        fields.splice(
            CHECKS_FIELD..CHECKS_FIELD,
            own.into_iter().filter(|it| it.contains('+')),
        );
        fields.join(" ")
    }

    pub fn epd(&self, operations: &Bound<'_, PyDict>) -> PyResult<String> {
        let fen = self.fen();
        let mut text = fen.rsplitn(3, ' ').last().unwrap_or_default().to_owned();
        if operations.is_empty() {
            return Ok(text);
        }
        // The counters are written only where they are asked for.
        let mut uncounted = Setup::from(*self.standard("an EPD operation")?);
        uncounted.set_halfmove_clock(0).set_move_number(1);
        let position = uncounted.build().map_err(bad_position)?;
        let (mut epd, mut counters) = (Epd::from(position), String::new());
        for (opcode, value) in operations {
            let opcode: String = opcode.extract()?;
            if matches!(&opcode[..], "hmvc" | "fmvn") {
                counters += &format!(" {opcode} {};", value.extract::<Int<u32>>()?.0);
            } else {
                epd.set(&opcode, &operands(&value)?).map_err(bad_argument)?;
            }
        }
        text += &epd.to_string()[position.to_epd().len()..];
        Ok(text + &counters)
    }
}

fn operands(value: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
    match value.try_iter() {
        _ if value.is_none() => Ok(Vec::new()),
        Ok(moves) if !value.is_instance_of::<PyString>() => {
            moves.map(|mv| Ok(mv?.extract::<Move>()?.uci())).collect()
        }
        _ => Ok(vec![value.str()?.to_string()]),
    }
}
