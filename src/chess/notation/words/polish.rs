//! Refusals in Polish, whose nouns change with their case and whose adjectives follow the gender.

use core::fmt;

use crate::chess::{CastlingSide, IllegalMove, Kind};

pub(crate) struct Sentence(pub(crate) IllegalMove);

impl fmt::Display for Sentence {
    // One arm a sentence reads best with the patterns left on one line.
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use IllegalMove::*;
        match self.0 {
            NoMan { from } => write!(f, "Na polu {from} nie ma żadnej bierki."),
            NotYourMan { kind, from } => write!(f,
                "{} na {from} należy do przeciwnika.", capitalized(kind)),
            NoSuchMan { kind, file, rank } => {
                write!(f, "Nie masz {}", genitive(kind))?;
                match (file, rank) {
                    (Some(file), Some(rank)) => write!(f, " na polu {file}{rank}."),
                    (Some(file), None) => write!(f, " na linii {file}."),
                    (None, Some(rank)) => write!(f, " w rzędzie {rank}."),
                    (None, None) => f.write_str("."),
                }
            }
            WrongWay { kind, from, to } if from == to => write!(f,
                "{} już stoi na {to}, a ruch trzeba wykonać na inne pole.", capitalized(kind)),
            WrongWay { kind, from, to } => write!(f,
                "{} z {from} nie może pójść na {to}: {}.", capitalized(kind), movement(kind)),
            OutOfReach { kind, to } => write!(f,
                "{} {} nie może pójść na {to}: {}.",
                agreeing(kind, "Żaden twój", "Żadna twoja"), nominative(kind), movement(kind)),
            Blocked { from, to, blocker, .. } if blocker == to => write!(f,
                "Pionek na {from} jest zablokowany przez bierkę na {to}: pionek bije tylko na \
                 ukos."),
            Blocked { kind, from, to, blocker } => write!(f,
                "{} z {from} nie może dojść na {to}: drogę zagradza bierka na {blocker}.",
                capitalized(kind)),
            OwnMan { kind, to } => write!(f,
                "Na polu {to} stoi już {} {}.", agreeing(kind, "twój", "twoja"), nominative(kind)),
            NothingToCapture { kind: Kind::Pawn, to } => write!(f,
                "Na polu {to} nie ma nic do zbicia, a bez bicia pionek idzie tylko prosto."),
            NothingToCapture { kind, to } => write!(f,
                "Na polu {to} nie ma nic, co {} {} zbić.",
                nominative(kind), agreeing(kind, "mógłby", "mogłaby")),
            Pinned { kind, from, attacker, attacker_kind } => write!(f,
                "{} na {from} jest {} przez {} z {attacker}: ten ruch odsłoniłby twojego króla.",
                capitalized(kind), agreeing(kind, "związany", "związana"),
                accusative(attacker_kind)),
            IntoCheck { king, attacker, attacker_kind: Kind::King } => write!(f,
                "Twój król nie może pójść na {king}: nie wolno mu stanąć obok króla przeciwnika, \
                 który jest na {attacker}."),
            IntoCheck { king, attacker, attacker_kind } => write!(f,
                "Na polu {king} twój król byłby szachowany przez {} z {attacker}.",
                accusative(attacker_kind)),
            StillInCheck { king, attacker, attacker_kind } => write!(f,
                "Twój król na {king} nadal byłby szachowany przez {} z {attacker}.",
                accusative(attacker_kind)),
            CastlingRightLost { side, .. } => write!(f,
                "Nie możesz zrobić {} roszady: król lub wieża już się ruszyły albo tej wieży już \
                 nie ma.", length(side)),
            CastlingBlocked { blocker } => write!(f,
                "Nie możesz zrobić roszady: drogę zagradza bierka na {blocker}."),
            CastlingOutOfCheck { king, attacker, attacker_kind } => write!(f,
                "Nie możesz zrobić roszady, gdy twój król na {king} jest szachowany przez {} z \
                 {attacker}.", accusative(attacker_kind)),
            CastlingThroughCheck { passed, attacker, attacker_kind } => write!(f,
                "Nie możesz zrobić roszady: król przeszedłby przez pole {passed}, atakowane przez \
                 {} z {attacker}.", accusative(attacker_kind)),
            CastlingIntoCheck { king, attacker, attacker_kind } => write!(f,
                "Nie możesz zrobić roszady: król stanąłby na polu {king}, atakowanym przez {} z \
                 {attacker}.", accusative(attacker_kind)),
            EnPassantClosed { from, victim } => write!(f,
                "Pionek z {from} nie może zbić w przelocie pionka na {victim}: wolno to zrobić \
                 tylko zaraz po jego ruchu o dwa pola."),
            NotEnPassant { to } => write!(f, "Ten ruch na {to} nie jest biciem w przelocie."),
            PromotionMissing { from, to } => write!(f,
                "Pionka z {from} trzeba na polu {to} zamienić na figurę: wybierz hetmana, wieżę, \
                 gońca lub skoczka."),
            PromotionMisplaced { kind, to } => write!(f,
                "Nie możesz zamienić {} na polu {to}: przemiana dotyczy tylko pionka, który \
                 dochodzi do ostatniego rzędu.", genitive(kind)),
            PromotionForbidden { promotion, to } => write!(f,
                "Na polu {to} nie możesz zamienić pionka na {}: wybierz hetmana, wieżę, gońca lub \
                 skoczka.", accusative(promotion)),
        }
    }
}

fn nominative(kind: Kind) -> &'static str {
    ["pionek", "skoczek", "goniec", "wieża", "hetman", "król"][kind.index()]
}

fn capitalized(kind: Kind) -> &'static str {
    ["Pionek", "Skoczek", "Goniec", "Wieża", "Hetman", "Król"][kind.index()]
}

fn genitive(kind: Kind) -> &'static str {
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

fn length(side: CastlingSide) -> &'static str {
    match side {
        CastlingSide::Kingside => "krótkiej",
        CastlingSide::Queenside => "długiej",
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
        Kind::King => "król porusza się tylko o jedno pole, chyba że robi roszadę",
    }
}
