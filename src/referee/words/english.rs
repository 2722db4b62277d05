//! The referee's English.

use alloc::format;

use super::Words;

pub(super) const WORDS: Words = Words {
    unreadable: "That cannot be read as a move.",
    game_over: "The game is already over.",
    no_claim: "No ground for claiming a draw was found.",
    nothing_to_undo: "There is nothing to take back.",
    too_long: |limit| format!("A game holds at most {limit} moves."),
    too_early: "A draw cannot be agreed until both players have moved.",
    not_your_turn: "It is the other player's turn.",
    no_offer: "The other player has made no such offer.",
    bad_time: "The time is past the year 9999. Were nanoseconds or microseconds taken for milliseconds?",
    do_you_mean: "More than one move fits. Do you mean",
    or: "or",

    wins: |winner| format!("{winner} wins"),
    draw: "Draw",

    resigned: |loser| format!("{loser} resigned"),
    ran_out_of_time: |loser| format!("{loser} ran out of time"),
    drawn_resignation: "one player resigned, but the other could not have won",
    drawn_time_out: "one player ran out of time, but the other could not have won",
    agreed: "the players agreed to it",
    recorded: "the record says so",
};
