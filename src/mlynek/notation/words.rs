//! Colours, refusals and endings in English and in Polish.

use alloc::{format, string::String};

use super::name;
use crate::{
    Language,
    mlynek::{Color, Ending, IllegalMove, Mlynek},
};

pub(super) fn color(color: Color, language: Language) -> &'static str {
    match (language, color) {
        (Language::English, Color::Dark) => "Dark",
        (Language::English, Color::Light) => "Light",
        (Language::Polish, Color::Dark) => "Ciemne",
        (Language::Polish, Color::Light) => "Jasne",
    }
}

pub(super) fn ending_in_polish(ending: Ending) -> &'static str {
    match ending {
        Ending::TooFewMen => "przeciwnik ma mniej niż trzy pionki",
        Ending::FullBoard => "wszystkie pola są zajęte",
        Ending::Blocked => "przeciwnik nie może wykonać żadnego ruchu",
        Ending::Repetition => "powtórzyło się to samo ustawienie pionków",
        Ending::MoveLimit => "zbyt wiele ruchów bez postawienia ani zbicia pionka",
    }
}

#[rustfmt::skip]
pub(super) fn refusal_in_english(rules: &Mlynek, error: IllegalMove) -> String {
    use IllegalMove::*;
    let at = |point| name(rules.board(), point);
    match error {
        TooFewMen => "The game is over, because a player has fewer than three men left.".into(),
        NoSuchPoint { .. } => "There is no such point on this board.".into(),
        NoneInHand => "You have no men left to place, so move one that is on the board.".into(),
        MenInHand { men: 1 } =>
            "You still have a man in hand, and must place it before you move any.".into(),
        MenInHand { men } =>
            format!("You still have {men} men in hand, and must place them before you move any."),
        NoMan { point } => format!("There is no man on {} to move.", at(point)),
        NotYourMan { point } =>
            format!("The man on {} is your opponent's, so you cannot move it.", at(point)),
        PointTaken { point } => format!("There is already a man on {}.", at(point)),
        NotAdjacent { from, to } => format!(
            "A man slides along a line to the next point, and {} is not next to {}.",
            at(to), at(from),
        ),
        MustTake { point, owed: 1 } => format!(
            "You close a mill on {}, so you must take one of your opponent's men.", at(point),
        ),
        MustTake { point, .. } => format!(
            "You close a double mill on {}, so you must take two of your opponent's men.",
            at(point),
        ),
        NoMill { point } =>
            format!("You close no mill on {}, so you cannot take a man.", at(point)),
        TakesOnlyOne { point } =>
            format!("For the mill on {} you may take only one man.", at(point)),
        NothingToTake { point } => format!("There is no man on {} to take.", at(point)),
        TakesOwnMan { point } =>
            format!("The man on {} is your own, so you cannot take it.", at(point)),
        TakenTwice { point } => format!("You cannot take the man on {} twice.", at(point)),
        SafeInMill { point } => format!(
            "The man on {} is safe in a mill, so take one that is not in a mill.", at(point),
        ),
    }
}

#[rustfmt::skip]
pub(super) fn refusal_in_polish(rules: &Mlynek, error: IllegalMove) -> String {
    use IllegalMove::*;
    let at = |point| name(rules.board(), point);
    match error {
        TooFewMen => "Gra się skończyła, bo jeden z graczy ma mniej niż trzy pionki.".into(),
        NoSuchPoint { .. } => "Na tej planszy nie ma takiego pola.".into(),
        NoneInHand =>
            "Nie masz już pionków do postawienia, więc przesuń jeden z tych na planszy.".into(),
        MenInHand { men: 1 } =>
            "Masz w ręku jeszcze jeden pionek i musisz go postawić, zanim zaczniesz przesuwać pionki.".into(),
        MenInHand { men } => format!(
            "Masz w ręku jeszcze {men} {} i musisz je postawić, zanim zaczniesz przesuwać pionki.",
            // A hand never holds 22, where the short form would return.
            if men < 5 { "pionki" } else { "pionków" },
        ),
        NoMan { point } => format!("Na polu {} nie ma pionka do przesunięcia.", at(point)),
        NotYourMan { point } => format!(
            "Pionek na polu {} należy do przeciwnika, więc nie możesz go przesunąć.", at(point),
        ),
        PointTaken { point } => format!("Na polu {} stoi już pionek.", at(point)),
        NotAdjacent { from, to } => format!(
            "Pionek przesuwa się po linii na sąsiednie pole, a pole {} nie sąsiaduje z polem {}.",
            at(to), at(from),
        ),
        MustTake { point, owed: 1 } => format!(
            "Na polu {} zamykasz młynek, więc musisz zbić jeden pionek przeciwnika.", at(point),
        ),
        MustTake { point, .. } => format!(
            "Na polu {} zamykasz podwójny młynek, więc musisz zbić dwa pionki przeciwnika.",
            at(point),
        ),
        NoMill { point } =>
            format!("Na polu {} nie zamykasz młynka, więc nie możesz zbić pionka.", at(point)),
        TakesOnlyOne { point } =>
            format!("Za młynek na polu {} możesz zbić tylko jeden pionek.", at(point)),
        NothingToTake { point } => format!("Na polu {} nie ma pionka do zbicia.", at(point)),
        TakesOwnMan { point } =>
            format!("Pionek na polu {} jest twój, więc nie możesz go zbić.", at(point)),
        TakenTwice { point } => format!("Pionka na polu {} nie można zbić dwa razy.", at(point)),
        SafeInMill { point } => format!(
            "Pionek na polu {} stoi w młynku i jest bezpieczny, więc zbij pionek spoza młynka.",
            at(point),
        ),
    }
}
