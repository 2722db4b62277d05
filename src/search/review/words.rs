//! What a review says.

use alloc::{format, string::String};

use super::{Fault, Judge};
use crate::Language;

const LANGUAGES: [Language; 2] = [Language::English, Language::Polish];

pub(super) fn heading(judge: Judge, language: Language) -> &'static str {
    match (language, judge) {
        (Language::English, Judge::Search) => {
            "The marks in this review are estimates, made by a search."
        }
        (Language::English, Judge::Table) => {
            "The marks in this review are exact, taken from the solver's table."
        }
        (Language::English, Judge::Tablebase) => {
            "The marks in this review are estimates, made by a search. Those that name a win, a draw or a loss come from endgame tables."
        }
        (Language::English, Judge::Engine) => {
            "The marks in this review are estimates, made by an engine."
        }
        (Language::Polish, Judge::Tablebase) => {
            "Oceny w tej analizie są szacunkowe i pochodzą z przeszukiwania. Te, które mówią o wygranej, remisie lub przegranej, pochodzą z tablic końcówek."
        }
        (Language::Polish, Judge::Engine) => {
            "Oceny w tej analizie są szacunkowe i pochodzą z silnika."
        }
        (Language::Polish, Judge::Search) => {
            "Oceny w tej analizie są szacunkowe i pochodzą z przeszukiwania."
        }
        (Language::Polish, Judge::Table) => {
            "Oceny w tej analizie są dokładne i pochodzą z tablicy rozwiązań."
        }
    }
}

/// Whether a review has written this comment above a game.
pub(super) fn is_heading(text: &str) -> bool {
    let is_in = |language| {
        [Judge::Search, Judge::Table, Judge::Tablebase, Judge::Engine]
            .map(|judge| heading(judge, language))
            .contains(&text)
    };
    LANGUAGES.into_iter().any(is_in)
}

/// The fault, if a review has written this comment on a move.
pub(super) fn fault_of(text: &str) -> Option<Fault> {
    let exact = [Fault::WinToDraw, Fault::DrawToLoss, Fault::WinToLoss]
        .map(|fault| [fault(false), fault(true)]);
    let estimates = [Fault::Inaccuracy, Fault::Mistake, Fault::Blunder];
    let (opening, _) = text.strip_suffix('.')?.rsplit_once(' ')?;
    let fits = |&fault: &Fault| {
        LANGUAGES
            .iter()
            .any(|&language| sentence(fault, "", language).strip_suffix(" .") == Some(opening))
    };
    estimates
        .into_iter()
        .chain(exact.into_iter().flatten())
        .find(fits)
}

pub(super) fn sentence(fault: Fault, better: &str, language: Language) -> String {
    let (english, polish) = match fault {
        Fault::Inaccuracy => ("An inaccuracy", "Niedokładność"),
        Fault::Mistake => ("A mistake", "Błąd"),
        Fault::Blunder => ("A blunder", "Poważny błąd"),
        Fault::WinToDraw(_) => (
            "This turns a win into a draw",
            "Ten ruch zmienia wygraną w remis",
        ),
        Fault::DrawToLoss(_) => (
            "This turns a draw into a loss",
            "Ten ruch zmienia remis w przegraną",
        ),
        Fault::WinToLoss(_) => (
            "This turns a win into a loss",
            "Ten ruch zmienia wygraną w przegraną",
        ),
    };
    let may_be_spoilt = matches!(
        fault,
        Fault::WinToDraw(true) | Fault::DrawToLoss(true) | Fault::WinToLoss(true)
    );
    match (language, may_be_spoilt) {
        (Language::English, false) => format!("{english}. Better was {better}."),
        (Language::English, true) => format!(
            "{english}, if the move limit and repetition are left aside. Better was {better}."
        ),
        (Language::Polish, false) => format!("{polish}. Lepsze było {better}."),
        (Language::Polish, true) => {
            format!("{polish}, jeśli pominąć limit ruchów i powtórzenia. Lepsze było {better}.")
        }
    }
}
