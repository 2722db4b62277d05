//! The crate's errors as `PlanszaError`.

use std::fmt::Display;

use plansza::{Game, Language, Refusal, RefusalKind};
use wasm_bindgen::prelude::*;

use super::border::{Referee, Rules};
use crate::game;

#[wasm_bindgen(raw_module = "../errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = errorOf)]
    fn error_of(code: &str, message: &str, squares: &str) -> JsValue;
}

pub type Result<T> = std::result::Result<T, JsValue>;

pub fn error(code: &str, cause: &dyn Display) -> JsValue {
    error_of(code, &cause.to_string(), "")
}

pub fn refused(
    rules: &Rules,
    refusal: &Refusal<<Rules as Game>::MoveError>,
    language: Language,
) -> JsValue {
    let referee = Referee::new(rules.clone());
    let squares = match refusal.kind() {
        RefusalKind::Illegal(cause) => game::squares_of(rules, *cause),
        _ => String::new(),
    };
    let sentence = referee.explain(refusal, language);
    error_of(referee.refusal_code(refusal), &sentence, &squares)
}

pub fn illegal(code: &str, sentence: &str, squares: &str) -> JsValue {
    error_of(code, sentence, squares)
}
