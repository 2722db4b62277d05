//! The mill games in English.

use alloc::{
    format,
    string::{String, ToString},
};

use super::Words;
use crate::mlynek::{Board, Ending, IllegalMove, turns::notation::name};

pub(super) const WORDS: Words = Words {
    colors: ["Dark", "Light"],
    mover_blocked: "the player on turn cannot move",
    both_blocked: "neither player can move",
    turn_hint: "Type the whole turn at once, for example",
    capture_hint: "To take that man, type",
    ending,
    refusal,
    position_error: |error| error.to_string(),
};

fn ending(ending: Ending, repetitions: Option<u32>) -> String {
    match (ending, repetitions) {
        (Ending::TooFewMen, _) => "the opponent has fewer than three men left".into(),
        (Ending::FullBoard, _) => "the board is full".into(),
        (Ending::Blocked, _) => "the opponent cannot move".into(),
        (Ending::Repetition, Some(3)) => "threefold repetition of the position".into(),
        (Ending::Repetition, Some(times)) => format!("{times}-fold repetition of the position"),
        (Ending::Repetition, None) => "repetition of the position".into(),
        (Ending::MoveLimit, _) => "the move limit was reached with no man placed or taken".into(),
    }
}

#[rustfmt::skip]
fn refusal(board: &Board, error: IllegalMove) -> String {
    use IllegalMove::*;
    let at = |point| name(board, point);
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
        SafeAfterFirstCapture { first, point } => format!(
            "Taking the man on {} opens a mill, so the second man must come from it, and not \
             from {}.",
            at(first), at(point),
        ),
        CaptureAlone { point } => format!(
            "To take the man on {}, write the capture after the move that closes a mill.",
            at(point),
        ),
        OneStepAtATime => "Make one step at a time: each capture is a move of its own.".into(),
        CaptureOwed { owed: 1 } => "You must first take one of your opponent's men.".into(),
        CaptureOwed { owed } => format!("You must first take {owed} of your opponent's men."),
        NoCaptureOwed { point } =>
            format!("You have no capture to make now, so you cannot take on {}.", at(point)),
        MustGiveUp { owed: 1 } => "Nobody has a mill, so you must take one of your own men.".into(),
        MustGiveUp { owed } =>
            format!("Nobody has a mill, so you must take {owed} of your own men."),
        PointMarked { point } => format!(
            "A man was taken on {}, so that point is barred until the placing ends.", at(point),
        ),
        NoGoingBack { from, to } => format!(
            "The man on {} has just closed a mill, and may not go straight back to close \
             another on {}.",
            at(from), at(to),
        ),
        CannotPass =>
            "You may pass only when you have no other move, and only if the rules allow it.".into(),
    }
}
