//! The referee's Polish, in which a player's name is a plural and a common noun.

use alloc::{format, string::String};

use super::{Language, MAX_MOVES, Notation, Reason, RefusalKind, Verdict, list};

pub(super) fn refusal<E>(kind: &RefusalKind<E>, illegal: impl Fn(&E) -> String) -> String {
    String::from(match kind {
        RefusalKind::Illegal(error) => return illegal(error),
        RefusalKind::Ambiguous(moves) => {
            let moves = list(moves, "czy");
            return format!("Pasuje więcej niż jeden ruch. Chodzi o {moves}?");
        }
        RefusalKind::TooLong => return format!("Partia może mieć najwyżej {MAX_MOVES} ruchów."),
        RefusalKind::Unreadable => "Tego nie da się odczytać jako ruchu.",
        RefusalKind::GameOver => "Partia już się skończyła.",
        RefusalKind::NoClaim => "Nie znaleziono podstaw do żądania remisu.",
        RefusalKind::NothingToUndo => "Nie ma czego cofnąć.",
        RefusalKind::TooEarly => {
            "Remis można uzgodnić dopiero wtedy, gdy obie strony wykonają ruch."
        }
        RefusalKind::NotYourTurn => "Teraz ruch ma przeciwnik.",
        RefusalKind::NoOffer => "Przeciwnik nie złożył takiej propozycji.",
        RefusalKind::Paused => "Partia jest wstrzymana.",
        RefusalKind::TooLate => "Tempa gry nie można zmienić po pierwszym ruchu gracza.",
        RefusalKind::TooMuchTime => "Zegar nie może pokazywać więcej niż 4 294 967 295 sekund.",
        RefusalKind::BadTime => {
            "Podany czas wykracza poza rok 9999. Czy to nanosekundy lub mikrosekundy zamiast milisekund?"
        }
    })
}

pub(super) fn verdict<G: Notation>(verdict: Verdict<'_, G>) -> String {
    let name = |player| verdict.game.player_name(player, Language::Polish);
    let loser = verdict.winner().map(|winner| name(!winner).to_lowercase());
    let why = match (verdict.reason(), loser) {
        (Reason::Rules(reason), _) => &verdict.game.explain_reason(reason, Language::Polish),
        (Reason::Resignation, Some(loser)) => &format!("{loser} się poddały"),
        (Reason::Resignation, None) => "jedna strona się poddała, ale druga nie mogła już wygrać",
        (Reason::Timeout, Some(loser)) => &format!("{loser} przekroczyły czas"),
        (Reason::Timeout, None) => {
            "jednej stronie skończył się czas, ale druga nie mogła już wygrać"
        }
        (Reason::Agreement, _) => "za zgodą obu stron",
        (Reason::Recorded, _) => "tak podaje zapis partii",
        (Reason::Aborted, _) => return "Bez wyniku: partia została anulowana".into(),
    };
    match verdict.winner().map(name) {
        Some(winner) => format!("{winner} wygrywają: {why}"),
        None => format!("Remis: {why}"),
    }
}
