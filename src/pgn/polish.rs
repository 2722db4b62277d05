//! Why a record could not be read, in Polish. The English is in [`ErrorKind`] itself.

use alloc::{format, string::String};

use super::{ErrorKind, Limit, Rules, error::list};
use crate::Language::Polish;

pub(super) fn cause<G: Rules>(kind: &ErrorKind<G>, rules: &G) -> String {
    use ErrorKind::{
        Ambiguous, BadTag, Binary, Compressed, Illegal, Io, MisplacedVariation, NoGame,
        NullMoveInCheck, Position, ResultNotOnBoard, SecondGame, Truncated, TwoResults,
        UnclosedComment, UnclosedVariation, Undecodable, UnopenedVariation, Unreadable, Variant,
    };
    match kind {
        Io(error) => format!("nie udało się odczytać danych: {error}"),
        Compressed(format) => format!("dane są spakowane ({format}); najpierw je rozpakuj"),
        Binary => "to dane binarne albo UTF-16 bez znacznika kolejności bajtów".into(),
        Undecodable(encoding) => format!("tekst nie jest zapisany w kodowaniu {encoding}"),
        NoGame => "w tekście nie ma żadnej partii".into(),
        SecondGame => "tu zaczyna się druga partia".into(),
        BadTag => "nagłówek nie ma postaci [Nazwa \"wartość\"]".into(),
        Variant => "to zapis innej gry lub innej jej odmiany".into(),
        ErrorKind::Rules(_) => "nagłówki nie określają żadnych znanych zasad gry".into(),
        Position(error) => {
            let cause = rules.explain_position_error(error, Polish);
            format!("nagłówek FEN nie opisuje pozycji: {cause}")
        }
        Unreadable => "to nie jest ruch, numer ruchu, ocena ani wynik".into(),
        Illegal(error) => rules.explain_error(error, Polish),
        Ambiguous(moves) => format!("zapis pasuje do ruchów {}", list(moves, " i ")),
        NullMoveInCheck => "szachowana strona nie może opuścić ruchu".into(),
        UnclosedComment => "komentarz nie został zamknięty".into(),
        UnclosedVariation => "wariant nie został zamknięty".into(),
        UnopenedVariation => "nawias zamyka wariant, którego nie otwarto".into(),
        MisplacedVariation => "przed wariantem nie ma ruchu, który mógłby on zastąpić".into(),
        TwoResults(tag, other) => format!("nagłówek Result podaje {tag}, a zapis także {other}"),
        ResultNotOnBoard {
            stated,
            shown,
            reason,
        } => {
            let reason = rules.explain_reason(*reason, Polish);
            format!("zapis podaje {stated}, ale z końcowej pozycji wynika {shown}: {reason}")
        }
        Truncated => "tekst kończy się przed wynikiem partii i wygląda na urwany".into(),
        ErrorKind::Limit(limit) => format!("limit to {} {}", limit.max(), unit(*limit)),
    }
}

fn unit(limit: Limit) -> &'static str {
    match limit {
        Limit::Word => "bajtów w słowie",
        Limit::Comment => "bajtów w komentarzu",
        Limit::TagValue => "bajtów w nagłówku",
        Limit::Tags => "nagłówków w partii",
        Limit::Depth => "zagnieżdżonych wariantów",
        Limit::Moves => "ruchów w partii",
        Limit::Notes => "bajtów komentarzy w partii",
    }
}
