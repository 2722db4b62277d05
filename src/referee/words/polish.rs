//! The referee's Polish, in which a player's name is a plural and a common noun.

use alloc::format;

use super::Words;

pub(super) const WORDS: Words = Words {
    unreadable: "Tego nie da się odczytać jako ruchu.",
    game_over: "Partia już się skończyła.",
    no_claim: "Nie znaleziono podstaw do żądania remisu.",
    nothing_to_undo: "Nie ma czego cofnąć.",
    too_long: |limit| format!("Partia może mieć najwyżej {limit} ruchów."),
    too_early: "Remis można uzgodnić dopiero wtedy, gdy obie strony wykonają ruch.",
    not_your_turn: "Teraz ruch ma przeciwnik.",
    no_offer: "Przeciwnik nie złożył takiej propozycji.",
    bad_time: "Podany czas wykracza poza rok 9999. Czy to nanosekundy lub mikrosekundy zamiast milisekund?",
    do_you_mean: "Pasuje więcej niż jeden ruch. Chodzi o",
    or: "czy",

    wins: |winner| format!("{winner} wygrywają"),
    draw: "Remis",

    resigned: |loser| format!("{} się poddały", loser.to_lowercase()),
    ran_out_of_time: |loser| format!("{} przekroczyły czas", loser.to_lowercase()),
    drawn_resignation: "jedna strona się poddała, ale druga nie mogła już wygrać",
    drawn_time_out: "jednej stronie skończył się czas, ale druga nie mogła już wygrać",
    agreed: "za zgodą obu stron",
    recorded: "tak podaje zapis partii",
};
