//! Polish, whose nouns change with their case and whose adjectives follow the gender.

use alloc::{format, string::String};

use crate::chess::{Chess, Ending, IllegalMove, Kind, PositionError, PositionField};

pub(super) const PLAYERS: [&str; 2] = ["Białe", "Czarne"];

pub(super) fn ending(ending: Ending, rules: &Chess) -> &'static str {
    match ending {
        Ending::Checkmate => "mat",
        Ending::Stalemate => "pat",
        Ending::InsufficientMaterial => "żadna ze stron nie ma dość bierek, by dać mata",
        Ending::DeadPosition => "żadna ze stron nie może już dać mata",
        Ending::PerpetualCheck => "wieczny szach",
        Ending::Repetition if rules.fide => "trzykrotne lub pięciokrotne powtórzenie pozycji",
        Ending::Repetition => "trzykrotne powtórzenie pozycji",
        Ending::MoveLimit if rules.fide => "reguła 50 lub 75 posunięć (bez bicia i ruchu pionkiem)",
        Ending::MoveLimit => "reguła 50 posunięć (bez bicia i ruchu pionkiem)",
        Ending::VariantEnd => "zasada tego wariantu",
    }
}

// One arm a sentence reads best with the patterns left on one line.
#[rustfmt::skip]
pub(super) fn refusal(refusal: IllegalMove) -> String {
    use IllegalMove::*;
    match refusal {
        NoMan { from } => format!("Na polu {from} nie ma żadnej bierki."),
        NotYourMan { kind, from } => format!(
            "{} na {from} należy do przeciwnika.", capitalized(kind)),
        NoSuchMan { kind, file, rank } => match (file, rank) {
            (Some(file), Some(rank)) => format!(
                "Nie masz {} na polu {file}{rank}.", genitive(kind)),
            (Some(file), None) => format!("Nie masz {} na linii {file}.", genitive(kind)),
            (None, Some(rank)) => format!("Nie masz {} w rzędzie {rank}.", genitive(kind)),
            (None, None) => format!("Nie masz {}.", genitive(kind)),
        },
        WrongWay { kind, from, to } if from == to => format!(
            "{} już stoi na {to}, a ruch trzeba wykonać na inne pole.", capitalized(kind)),
        WrongWay { kind, from, to } => format!(
            "{} z {from} nie może pójść na {to}: {}.", capitalized(kind), movement(kind)),
        OutOfReach { kind, to } => format!(
            "{} {} nie może pójść na {to}: {}.",
            agreeing(kind, "Żaden twój", "Żadna twoja"), nominative(kind), movement(kind)),
        Blocked { from, to, blocker, .. } if blocker == to => format!(
            "Pionek na {from} jest zablokowany przez bierkę na {to}: pionek bije tylko na \
             ukos."),
        Blocked { kind, from, to, blocker } => format!(
            "{} z {from} nie może dojść na {to}: drogę zagradza bierka na {blocker}.",
            capitalized(kind)),
        OwnMan { kind, to } => format!(
            "Na polu {to} stoi już {} {}.", agreeing(kind, "twój", "twoja"), nominative(kind)),
        NothingToCapture { kind: Kind::Pawn, to } => format!(
            "Na polu {to} nie ma nic do zbicia, a bez bicia pionek idzie tylko prosto."),
        NothingToCapture { kind, to } => format!(
            "Na polu {to} nie ma nic, co {} {} zbić.",
            nominative(kind), agreeing(kind, "mógłby", "mogłaby")),
        Pinned { kind, from, attacker, attacker_kind } => format!(
            "{} na {from} jest {} przez {} z {attacker}: ten ruch odsłoniłby twojego króla.",
            capitalized(kind), agreeing(kind, "związany", "związana"),
            accusative(attacker_kind)),
        IntoCheck { king, attacker, attacker_kind: Kind::King } => format!(
            "Twój król nie może pójść na {king}: nie wolno mu stanąć obok króla przeciwnika, \
             który jest na {attacker}."),
        IntoCheck { king, attacker, attacker_kind } => format!(
            "Na polu {king} twój król byłby szachowany przez {} z {attacker}.",
            accusative(attacker_kind)),
        StillInCheck { king, attacker, attacker_kind } => format!(
            "Twój król na {king} nadal byłby szachowany przez {} z {attacker}.",
            accusative(attacker_kind)),
        CastlingRightLost { side, .. } => format!(
            "Nie możesz wykonać {} roszady: król lub wieża już się ruszyły albo tej wieży już \
             nie ma.", ["krótkiej", "długiej"][side as usize]),
        CastlingBlocked { blocker } => format!(
            "Nie możesz wykonać roszady: drogę zagradza bierka na {blocker}."),
        CastlingOutOfCheck { king, attacker, attacker_kind } => format!(
            "Nie możesz wykonać roszady, gdy twój król na {king} jest szachowany przez {} z \
             {attacker}.", accusative(attacker_kind)),
        CastlingThroughCheck { passed, attacker, attacker_kind } => format!(
            "Nie możesz wykonać roszady: król przeszedłby przez pole {passed}, atakowane \
             przez {} z {attacker}.", accusative(attacker_kind)),
        CastlingIntoCheck { king, attacker, attacker_kind } => format!(
            "Nie możesz wykonać roszady: król stanąłby na polu {king}, atakowanym przez {} z \
             {attacker}.", accusative(attacker_kind)),
        CastlingSpelling { castling } => format!("Tę roszadę zapisuje się tutaj jako {castling}."),
        EnPassantClosed { from, victim } => format!(
            "Pionek z {from} nie może zbić w przelocie pionka na {victim}: wolno to zrobić \
             tylko zaraz po jego ruchu o dwa pola."),
        NotEnPassant { to } => format!("Ten ruch na {to} nie jest biciem w przelocie."),
        PromotionMissing { from, to } => format!(
            "Pionka z {from} trzeba na polu {to} zamienić na figurę: wybierz hetmana, wieżę, \
             gońca lub skoczka."),
        PromotionMisplaced { kind, to } => format!(
            "Nie możesz zamienić {} na polu {to}: przemiana dotyczy tylko pionka, który \
             dochodzi do ostatniego rzędu.", genitive(kind)),
        PromotionForbidden { promotion, to } => format!(
            "Na polu {to} nie możesz zamienić pionka na {}: wybierz hetmana, wieżę, gońca lub \
             skoczka.", accusative(promotion)),
        #[cfg(feature = "variants")]
        Variant(rule) => crate::chess::variants::notation::polish::broken_rule(rule),
    }
}

#[rustfmt::skip]
pub(super) fn position_error(error: &PositionError) -> String {
    use PositionError::*;
    match error {
        TooLong { limit } => format!("tekst przekracza limit bajtów, który wynosi {limit}"),
        Missing { field } => format!("w zapisie brakuje części „{}”", field_words(*field).0),
        Malformed { field, found } => {
            let (name, expected) = field_words(*field);
            format!("część „{name}” zawiera {found:?}, a przyjmuje {expected}")
        }
        RankCount { count } => format!("szachownica musi mieć 8 rzędów, a ma {count}"),
        RankLength { rank, squares } => format!(
            "rząd {rank} szachownicy musi mieć 8 pól, a ma {squares}"),
        AmbiguousCastling { standard, chess960 } => format!(
            "część „roszady” jest niejednoznaczna: wpisz {standard:?} dla zwykłych szachów albo {chess960:?} dla szachów 960"),
        Trailing { found } => format!("po ostatniej części zapisu jest jeszcze {found:?}"),
        Kings { color, count } => format!(
            "{} muszą mieć jednego króla, a mają {count}", PLAYERS[color.index()].to_lowercase()),
        PawnOnBackRank { square } => format!("pionek nie może stać na polu {square}"),
        OpponentInCheck { checker } => format!(
            "król strony, która nie jest na posunięciu, jest szachowany z pola {checker}"),
        HalfmoveClock { plies } => format!("licznik półruchów wynosi {plies}, a limit to 65535"),
        Faulty { faults } => format!("pozycja nie przechodzi ścisłej kontroli: {}", faults.list([
            "za dużo bierek",
            "niemożliwy szach",
            "nieaktualne prawo do roszady",
            "niemożliwe pole bicia w przelocie",
            "niedozwolone bicie w przelocie",
            "brak licznika",
            "zerowy numer posunięcia",
        ])),
        #[cfg(feature = "variants")]
        Variant(fault) => crate::chess::variants::notation::polish::position_fault(fault),
    }
}

/// The name of a FEN's field, and what it takes. It is a "część", since a "pole" is a square.
#[rustfmt::skip]
fn field_words(field: PositionField) -> (&'static str, &'static str) {
    use PositionField::*;
    match field {
        Board => ("szachownica", "wielkie i małe litery PNBRQK, cyfry od 1 do 8 oraz /"),
        Turn => ("strona na posunięciu", "w albo b"),
        Castling => ("roszady", "- albo litery KQkq lub linie wież, każde prawo tylko raz"),
        EnPassant => ("bicie w przelocie", "- albo nazwę pola"),
        HalfmoveClock => ("licznik półruchów", "liczbę całkowitą od 0 do 65535"),
        MoveNumber => ("numer posunięcia", "liczbę całkowitą od 0 do 4294967295"),
    }
}

fn nominative(kind: Kind) -> &'static str {
    ["pionek", "skoczek", "goniec", "wieża", "hetman", "król"][kind.index()]
}

fn capitalized(kind: Kind) -> &'static str {
    ["Pionek", "Skoczek", "Goniec", "Wieża", "Hetman", "Król"][kind.index()]
}

pub(in crate::chess) fn genitive(kind: Kind) -> &'static str {
    ["pionka", "skoczka", "gońca", "wieży", "hetmana", "króla"][kind.index()]
}

/// The masculine men decline as living things do, with the genitive for the accusative.
fn accusative(kind: Kind) -> &'static str {
    agreeing(kind, genitive(kind), "wieżę")
}

/// The rook is the one feminine man.
fn agreeing(kind: Kind, masculine: &'static str, feminine: &'static str) -> &'static str {
    if kind == Kind::Rook {
        feminine
    } else {
        masculine
    }
}

fn movement(kind: Kind) -> &'static str {
    match kind {
        Kind::Pawn => {
            "pionek idzie o jedno pole do przodu, w pierwszym ruchu także o dwa, a bije o jedno \
             pole do przodu na ukos"
        }
        Kind::Knight => "skoczek skacze po literze L, o dwa pola prosto i jedno w bok",
        Kind::Bishop => "goniec porusza się tylko na ukos",
        Kind::Rook => "wieża porusza się tylko w pionie lub w poziomie",
        Kind::Queen => "hetman porusza się tylko w pionie, w poziomie lub na ukos",
        Kind::King => "król porusza się tylko o jedno pole, chyba że wykonuje roszadę",
    }
}
