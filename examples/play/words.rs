//! What the program itself says. The library words moves, refusals and outcomes.

use plansza::Language;

pub struct Words {
    pub welcome: &'static str,
    pub help: &'static str,
    pub ask_for_help: &'static str,
    pub hint: &'static str,
    /// What a hint leads to: a win, a draw and a loss.
    pub prospects: [&'static str; 3],
    pub plies_left: &'static str,
    pub may_be_spoilt: &'static str,
    pub may_claim: &'static str,
    pub no_moves: &'static str,
    pub computer_declines: &'static str,
    pub needs_file: &'static str,
    pub saved: &'static str,
    pub not_saved: &'static str,
    pub not_loaded: &'static str,
    pub clock_set_aside: &'static str,
    pub without_clock: &'static str,
    pub not_utf8: &'static str,
    pub too_long: &'static str,
    pub which_man: &'static str,
    pub table_help: &'static str,
    pub needs_table: &'static str,
    /// A win, a draw and a loss.
    pub values: [&'static str; 3],
}

impl Words {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::Polish => &POLISH,
            _ => &ENGLISH,
        }
    }
}

const ENGLISH: Words = Words {
    welcome: "Type a move, or `help`.",
    help: "\
MOVE          e4, Nf3, g1f3 or O-O in chess; N@f3 in crazyhouse; d2, d2-d3 or d2-d3xa1 in Młynek
moves [FROM]  list the legal moves, or show those of one man
hint          suggest a move
board         show the board
record        list the moves so far
undo          take back your last move, or the ending
claim [MOVE]  claim a draw, now or by the move that you name
draw          agree to a draw
resign        give up
save FILE     save the game
load FILE     go on with a saved game
quit          leave",
    ask_for_help: "Type `help` for the commands.",
    hint: "Hint",
    prospects: ["It wins", "It holds the draw", "It loses, as any move does"],
    plies_left: "Turns to the end, counting both players'",
    may_be_spoilt: "unless the move limit or a repetition draws the game first",
    may_claim: "You may `claim` a draw",
    no_moves: "There are no such moves.",
    computer_declines: "The computer would rather play on.",
    needs_file: "Name a file too, such as game.json.",
    saved: "Saved",
    not_saved: "Could not save",
    not_loaded: "Could not load",
    clock_set_aside: "This game has a clock or an offer. They do not count here, \
                      and a save keeps them only until the game goes on.",
    without_clock: "without the clock and the offers",
    not_utf8: "That line is not UTF-8.",
    too_long: "That line is too long.",
    which_man: "Which man do you take?",
    table_help: "values        say what each move is worth, with the draw rules left aside",
    needs_table: "Only a table knows that: start with --table FILE.",
    values: ["win", "draw", "loss"],
};

const POLISH: Words = Words {
    welcome: "Wpisz ruch albo `pomoc`.",
    help: "\
RUCH           e4, Sf3, g1f3 lub O-O w szachach; S@f3 w crazyhouse; d2, d2-d3 lub d2-d3xa1 w młynku
ruchy [SKĄD]   wypisz dozwolone ruchy albo pokaż ruchy z jednego pola
podpowiedź     zaproponuj ruch
plansza        pokaż planszę
zapis          wypisz dotychczasowe ruchy
cofnij         cofnij swój ostatni ruch albo zakończenie partii
żądaj [RUCH]   zażądaj remisu, teraz albo po podanym ruchu
remis          zgódź się na remis
poddaj         poddaj partię
zapisz PLIK    zapisz partię
wczytaj PLIK   wczytaj zapisaną partię
koniec         wyjdź",
    ask_for_help: "Wpisz `pomoc`, aby zobaczyć polecenia.",
    hint: "Podpowiedź",
    prospects: [
        "To wygrywa",
        "To utrzymuje remis",
        "To przegrywa, jak każdy inny ruch",
    ],
    plies_left: "Ruchów do końca, licząc obie strony",
    may_be_spoilt: "chyba że wcześniej limit ruchów albo powtórzenie da remis",
    may_claim: "Możesz zażądać remisu (`żądaj`)",
    no_moves: "Nie ma takich ruchów.",
    computer_declines: "Komputer woli grać dalej.",
    needs_file: "Podaj też nazwę pliku, na przykład partia.json.",
    saved: "Zapisano",
    not_saved: "Nie udało się zapisać",
    not_loaded: "Nie udało się wczytać",
    clock_set_aside: "Ta partia ma zegar albo propozycję. Tutaj się one nie liczą, \
                      a zapis zachowa je tylko wtedy, gdy partia nie potoczy się dalej.",
    without_clock: "bez zegara i propozycji",
    not_utf8: "Ten wiersz nie jest w UTF-8.",
    too_long: "Ten wiersz jest za długi.",
    which_man: "Który pionek zbijasz?",
    table_help: "oceny          podaj, ile wart jest każdy ruch, pomijając przepisy o remisie",
    needs_table: "To wie tylko tablica: uruchom program z --table PLIK.",
    values: ["wygrana", "remis", "przegrana"],
};
