//! The referee's English.

use alloc::{format, string::String};

use super::{Language, MAX_MOVES, Notation, Reason, RefusalKind, Verdict, list};

pub(super) fn refusal<E>(kind: &RefusalKind<E>, illegal: impl Fn(&E) -> String) -> String {
    String::from(match kind {
        RefusalKind::Illegal(error) => return illegal(error),
        RefusalKind::Ambiguous(moves) => {
            let moves = list(moves, "or");
            return format!("More than one move fits. Do you mean {moves}?");
        }
        RefusalKind::TooLong => return format!("A game holds at most {MAX_MOVES} moves."),
        RefusalKind::Unreadable => "That cannot be read as a move.",
        RefusalKind::GameOver => "The game is already over.",
        RefusalKind::NoClaim => "No ground for claiming a draw was found.",
        RefusalKind::NothingToUndo => "There is nothing to take back.",
        RefusalKind::TooEarly => "A draw cannot be agreed until both players have moved.",
        RefusalKind::NotYourTurn => "It is the other player's turn.",
        RefusalKind::NoOffer => "The other player has made no such offer.",
        RefusalKind::Paused => "The game is paused.",
        RefusalKind::TooLate => "A player's time control cannot be changed after their first move.",
        RefusalKind::TooMuchTime => "A clock cannot show more than 4,294,967,295 seconds.",
        RefusalKind::BadTime => {
            "The time is past the year 9999. Were nanoseconds or microseconds taken for milliseconds?"
        }
    })
}

pub(super) fn verdict<G: Notation>(verdict: Verdict<'_, G>) -> String {
    let name = |player| verdict.game.player_name(player, Language::English);
    let loser = verdict.winner().map(|winner| name(!winner));
    let why = match (verdict.reason(), loser) {
        (Reason::Rules(reason), _) => &verdict.game.explain_reason(reason, Language::English),
        (Reason::Resignation, Some(loser)) => &format!("{loser} resigned"),
        (Reason::Resignation, None) => "one player resigned, but the other could not have won",
        (Reason::Timeout, Some(loser)) => &format!("{loser} ran out of time"),
        (Reason::Timeout, None) => "one player ran out of time, but the other could not have won",
        (Reason::Agreement, _) => "the players agreed to it",
        (Reason::Recorded, _) => "the record says so",
        (Reason::Aborted, _) => return "No result: the game was aborted".into(),
    };
    match verdict.winner().map(name) {
        Some(winner) => format!("{winner} wins: {why}"),
        None => format!("Draw: {why}"),
    }
}
