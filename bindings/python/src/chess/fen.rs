//! FEN and EPD as python-chess reads and writes them.

use plansza::{
    AnyPosition,
    chess::{
        self, Epd, PositionError, Setup,
        variants::{self, Variant},
    },
};
use pyo3::{
    prelude::*,
    types::{PyDict, PyString},
};

use super::{Move, line::Line};
use crate::errors::{bad_argument, bad_position};

const CASTLING_FIELD: usize = 2;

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
                    .nth(CASTLING_FIELD + 1)
                    .and_then(|it| it.parse().ok());
                (
                    Self::new(AnyPosition::VariantChess(own)),
                    Ok(Setup::from(own).set_en_passant(passed).clone()),
                )
            }
            Some(Err(fault)) => (Self::start(variant), read(text).map_err(|_| fault)),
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
        let (AnyPosition::VariantChess(position), None) = (&self.position, self.fault()) else {
            return plain;
        };
        let text = position.to_string();
        let mut fields = Vec::from_iter(text.split(' '));
        fields.splice(
            CASTLING_FIELD..CASTLING_FIELD + 2,
            plain.split(' ').skip(CASTLING_FIELD).take(2),
        );
        fields.join(" ")
    }

    pub fn epd(&self, operations: &Bound<'_, PyDict>) -> PyResult<String> {
        let fen = self.fen();
        let mut text = fen.rsplitn(3, ' ').last().unwrap_or_default().to_owned();
        if operations.is_empty() {
            return Ok(text);
        }
        let uncounted = self
            .setup()
            .set_halfmove_clock(0)
            .set_move_number(1)
            .build();
        let position: chess::Position = self
            .standard("an EPD operation")
            .and(uncounted.map_err(|it: PositionError| bad_position(it)))?;
        let (mut epd, mut counters) = (Epd::from(position), String::new());
        for (opcode, value) in operations {
            let opcode: String = opcode.extract()?;
            if matches!(&opcode[..], "hmvc" | "fmvn") {
                counters += &format!(
                    " {opcode} {};",
                    value.extract::<crate::arguments::Int<u32>>()?.0
                );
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
