//! The mill games in Polish.

use alloc::{format, string::String};

use super::Words;
use crate::mlynek::{
    Board, Color, Ending, IllegalMove, PositionError, PositionField, turns::notation::name,
};

pub(super) const WORDS: Words = Words {
    colors: ["Ciemne", "Jasne"],
    mover_blocked: "gracz, na którego przypada kolej, nie może wykonać ruchu",
    both_blocked: "żaden z graczy nie może wykonać ruchu",
    turn_hint: "Wpisz cały ruch naraz, na przykład",
    capture_hint: "Aby zbić ten pionek, wpisz",
    ending,
    refusal,
    position_error,
};

fn ending(ending: Ending, repetitions: Option<u32>) -> String {
    match (ending, repetitions) {
        (Ending::TooFewMen, _) => "przeciwnik ma mniej niż trzy pionki".into(),
        (Ending::FullBoard, _) => "wszystkie pola są zajęte".into(),
        (Ending::Blocked, _) => "przeciwnik nie może wykonać żadnego ruchu".into(),
        (Ending::Repetition, Some(3)) => "trzykrotne powtórzenie pozycji".into(),
        (Ending::Repetition, Some(times)) => format!("{times}-krotne powtórzenie pozycji"),
        (Ending::Repetition, None) => "powtórzenie pozycji".into(),
        (Ending::MoveLimit, _) => {
            "osiągnięto limit ruchów bez postawienia ani zbicia pionka".into()
        }
    }
}

#[rustfmt::skip]
fn refusal(board: &Board, error: IllegalMove) -> String {
    use IllegalMove::*;
    let at = |point| name(board, point);
    match error {
        TooFewMen => "Gra się skończyła, bo jeden z graczy ma mniej niż trzy pionki.".into(),
        NoSuchPoint { .. } => "Na tej planszy nie ma takiego pola.".into(),
        NoneInHand =>
            "Nie masz już pionków do postawienia, więc przesuń jeden z tych na planszy.".into(),
        MenInHand { men: 1 } =>
            "Masz w ręku jeszcze jeden pionek i musisz go postawić, zanim zaczniesz przesuwać pionki.".into(),
        MenInHand { men } => format!(
            "Masz w ręku jeszcze {men} {} i musisz je postawić, zanim zaczniesz przesuwać pionki.",
            men_noun(men),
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
        SafeAfterFirstCapture { first, point } => format!(
            "Zbicie pionka na polu {} otwiera młynek, więc drugi pionek trzeba zbić z tego \
             młynka, a nie z pola {}.",
            at(first), at(point),
        ),
        CaptureAlone { point } => format!(
            "Aby zbić pionek na polu {}, dopisz bicie do ruchu, który zamyka młynek.", at(point),
        ),
        OneStepAtATime => "Wykonuj po jednym kroku: każde bicie jest osobnym ruchem.".into(),
        CaptureOwed { owed } =>
            format!("Najpierw musisz zbić {owed} {} przeciwnika.", men_noun(owed)),
        NoCaptureOwed { point } =>
            format!("Nie przysługuje ci teraz bicie, więc nie możesz bić na polu {}.", at(point)),
        MustGiveUp { owed } => format!(
            "Nikt nie ma młynka, więc musisz zdjąć {owed} {} własnego koloru.", men_noun(owed),
        ),
        PointMarked { point } => format!(
            "Na polu {} zbito pionek, więc jest ono zablokowane do końca rozstawiania.", at(point),
        ),
        NoGoingBack { from, to } => format!(
            "Pionek na polu {} właśnie zamknął młynek i nie może od razu wrócić na pole {}, \
             by zamknąć następny.",
            at(from), at(to),
        ),
        CannotPass =>
            "Spasować można tylko wtedy, gdy nie ma innego ruchu, a zasady na to pozwalają.".into(),
    }
}

#[rustfmt::skip]
fn position_error(error: PositionError) -> String {
    use PositionError::*;
    match error {
        TooLong { limit } => format!("tekst jest za długi (limit bajtów: {limit})"),
        FieldCount { found } => format!(
            "zapis pozycji ma 6 części (pionki, strona na ruchu, pionki w ręku obu stron, \
             ciche ruchy, numer ruchu), a nie {found}",
        ),
        RankCount { expected, found } =>
            format!("liczba rzędów planszy to {expected}, a nie {found}"),
        RankLength { rank, expected, found } =>
            format!("liczba pól w {rank}. rzędzie od góry to {expected}, a nie {found}"),
        Symbol { symbol } => format!("pole zapisuje się jako B, W lub kropkę, a nie {symbol:?}"),
        Turn => "stronę na ruchu zapisuje się jako b lub w".into(),
        NotANumber { field } => format!("{}: oczekiwano cyfr", field_name(field)),
        OutOfRange { field } => format!("{} wykracza poza zakres", field_name(field)),
        SharedPoint { point } => format!("na polu numer {} stoją dwa pionki", point.index()),
        NoSuchPoint { point } =>
            format!("pionek stoi na polu numer {}, którego nie ma na tej planszy", point.index()),
        TooManyMen { color, men, limit } =>
            format!("{} mają {men} {}, a mogą mieć najwyżej {limit}", side(color), men_noun(men)),
        BothTooFew => "obie strony mają mniej niż trzy pionki".into(),
        Field { field } => format!("nie da się odczytać {field}. części zapisu pozycji"),
        Marks => "zablokowane mogą być tylko puste pola, w czasie rozstawiania i gdy zasady \
                  to przewidują".into(),
        CapturesOwed { color } =>
            format!("{} nie mogą mieć w tej pozycji takich bić do wykonania", side(color)),
        FullBoard => "plansza jest pełna, więc według tych zasad musi nastąpić bicie".into(),
        EarlierMills => "te zasady nie pamiętają takich wcześniejszych młynków".into(),
        SanmillBoard =>
            "zapis programu Sanmill dotyczy tylko plansz dla dziewięciu i dwunastu pionków".into(),
        SanmillFieldCount { found } =>
            format!("zapis pozycji programu Sanmill ma 12 lub 17 części, a nie {found}"),
        SanmillMenCount { color, stated, found } => format!(
            "według zapisu {} mają na planszy {stated} {}, a widać {found}",
            side(color), men_noun(stated),
        ),
    }
}

fn side(color: Color) -> String {
    WORDS.colors[color.index()].to_lowercase()
}

/// The form of "man" that follows a number.
fn men_noun(men: usize) -> &'static str {
    match (men, men % 10, men / 10 % 10) {
        (1, ..) => "pionek",
        (_, 2..=4, 0 | 2..) => "pionki",
        _ => "pionków",
    }
}

fn field_name(field: PositionField) -> &'static str {
    match field {
        PositionField::DarkInHand => "liczba ciemnych pionków w ręku",
        PositionField::LightInHand => "liczba jasnych pionków w ręku",
        PositionField::QuietPlies => "liczba cichych ruchów",
        PositionField::MoveNumber => "numer ruchu",
    }
}
