//! What the variants add to chess's Polish.

use alloc::{format, string::String};

use crate::chess::{
    Ending, IllegalMove, Kind,
    notation::polish::genitive,
    variants::{BrokenRule, PositionFault, Variant, setup::MOST_MEN},
};

/// `None` where the words of chess serve.
pub(super) fn ending(ending: Ending, variant: Variant) -> Option<&'static str> {
    Some(match (ending, variant) {
        (Ending::VariantEnd, Variant::Atomic) => "król przeciwnika wybuchł",
        (Ending::VariantEnd, Variant::Antichess) => "nie mają już bierek albo ruchów",
        (Ending::VariantEnd, Variant::ThreeCheck) => "trzy szachy",
        (Ending::VariantEnd, Variant::KingOfTheHill) => "król dotarł do centrum",
        (Ending::VariantEnd, Variant::Horde) => "horda została rozbita",
        (Ending::VariantEnd, Variant::RacingKings) => "wyścig do ósmego rzędu dobiegł końca",
        (Ending::InsufficientMaterial, _) => "żadna ze stron nie może już wygrać",
        _ => return None,
    })
}

/// `None` where the words of chess serve.
#[rustfmt::skip]
pub(super) fn antichess_refusal(refusal: IllegalMove) -> Option<String> {
    use IllegalMove::*;
    Some(match refusal {
        PromotionMissing { to, .. } | PromotionForbidden { to, .. } => format!(
            "Pionka trzeba na polu {to} zamienić na figurę: wybierz hetmana, wieżę, gońca, skoczka \
             lub króla."),
        WrongWay { kind: Kind::King, to, .. } | OutOfReach { kind: Kind::King, to } => format!(
            "Twój król nie może pójść na {to}: król porusza się dokładnie o jedno pole."),
        _ => return None,
    })
}

#[rustfmt::skip]
pub(in crate::chess) fn broken_rule(rule: BrokenRule) -> String {
    use BrokenRule::*;
    match rule {
        GameOver => "Partia już się skończyła.".into(),
        OtherGame => "To pozycja z innego wariantu.".into(),
        NoDrops => "Bierki można dostawiać tylko w wariancie crazyhouse.".into(),
        NotInPocket { kind } => format!("Nie masz {} w rezerwie.", genitive(kind)),
        DropOnMan { to } => format!("Nie możesz dostawić bierki na {to}: to pole jest zajęte."),
        DropOnBackRank { to } => format!(
            "Nie możesz dostawić pionka na {to}: pionek nie może stać w pierwszym ani w ostatnim \
             rzędzie."),
        NoCastling => "W tym wariancie nie możesz wykonać roszady.".into(),
        MustCapture { from, to } => format!(
            "Bicie jest obowiązkowe, a bierka z {from} może bić na {to}."),
        ExplodesOwnKing { king, to } => format!(
            "Bicie na {to} wysadziłoby twojego króla na {king}."),
        GivesCheck { king, attacker } => format!(
            "W wyścigu królów nie wolno szachować, a król na {king} byłby atakowany z pola \
             {attacker}."),
    }
}

#[rustfmt::skip]
pub(in crate::chess) fn position_fault(fault: &PositionFault) -> String {
    use PositionFault::*;
    match fault {
        Pockets { found } => format!(
            "rezerwa to {found:?}, a przyjmuje wielkie i małe litery PNBRQ, na przykład [Np]"),
        PromotedMark => "znak ~ może stać tylko po skoczku, gońcu, wieży lub hetmanie".into(),
        Checks { found } => format!(
            "licznik szachów to {found:?}, a przyjmuje liczby od 0 do 3, na przykład 3+2 lub +0+1"),
        TooManyMen => format!("na szachownicy i w rezerwie jest ponad {MOST_MEN} bierek"),
        HordeKing { square } => format!("w hordzie białe nie mają króla, a stoi on na {square}"),
        RacingPawn { square } => format!(
            "w wyścigu królów nie ma pionków, a jeden stoi na {square}"),
        RacingCheck { checker } => format!(
            "w wyścigu królów nie ma szachów, a bierka z {checker} szachuje"),
        BothHaveWon => "obie strony już wygrały".into(),
    }
}
