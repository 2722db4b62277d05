//! Each reason for a refusal: its code, its squares and its words in both languages.

use plansza::{Chess, Language, Notation, ReadMoveError, chess::Bitboard};

use super::{START, position};

/// Asserts what each of the texts, split at spaces, is refused with.
#[track_caller]
fn refused(fen: &str, texts: &str, code: &str, squares: &str, english: &str, polish: &str) {
    let chess = Chess::default();
    let squares = squares.split_whitespace().map(|name| name.parse().unwrap());
    let squares: Bitboard = squares.collect();
    for text in texts.split(' ') {
        let Err(ReadMoveError::Illegal(refusal)) = chess.read_move(&position(fen), text) else {
            panic!("{text} is not illegal in {fen}");
        };
        assert_eq!(
            (chess.error_code(&refusal), refusal.squares()),
            (code, squares),
            "{text}"
        );
        assert_eq!(
            chess.explain_error(&refusal, Language::English),
            refusal.to_string()
        );
        for (language, words) in [(Language::English, english), (Language::Polish, polish)] {
            let sentence = chess.explain_error(&refusal, language);
            assert!(sentence.contains(words), "{text}: {sentence}");
            assert!(sentence.starts_with(char::is_uppercase) && sentence.ends_with('.'));
            for square in squares
                .into_iter()
                .filter(|_| code != "castling-right-lost")
            {
                assert!(sentence.contains(&square.to_string()), "{text}: {sentence}");
            }
        }
    }
}

#[test]
fn the_man_is_not_there_or_not_yours() {
    refused(
        START,
        "e3e4 Ne3-g4",
        "no-man",
        "e3",
        "no piece",
        "nie ma żadnej bierki",
    );
    refused(
        START,
        "b8c6 Nb8c6",
        "not-your-man",
        "b8",
        "knight on b8 belongs",
        "Skoczek na b8 należy",
    );
    refused(
        START,
        "Rb1b3",
        "no-such-man",
        "b1",
        "no rook on b1",
        "Nie masz wieży na polu b1",
    );
    refused(
        START,
        "Nce2",
        "no-such-man",
        "",
        "no knight on the c-file",
        "skoczka na linii c",
    );
    refused(
        START,
        "B3c4",
        "no-such-man",
        "",
        "no bishop on rank 3",
        "gońca w rzędzie 3",
    );
    refused(
        "k7/8/8/8/8/8/8/7K w - -",
        "Qd4",
        "no-such-man",
        "",
        "no queen.",
        "Nie masz hetmana.",
    );
}

#[test]
fn it_does_not_move_that_way() {
    refused(
        START,
        "g1g3 Ngg3",
        "wrong-way",
        "g1 g3",
        "in an L",
        "po literze L",
    );
    refused(
        START,
        "e2e5 e5",
        "wrong-way",
        "e2 e5",
        "one square forward",
        "jedno pole do przodu",
    );
    refused(
        START,
        "c1c3",
        "wrong-way",
        "c1 c3",
        "only diagonally",
        "tylko na ukos",
    );
    refused(
        START,
        "a1b3",
        "wrong-way",
        "a1 b3",
        "only straight",
        "Wieża z a1",
    );
    refused(
        START,
        "Qe3",
        "wrong-way",
        "d1 e3",
        "straight line or diagonally",
        "Hetman z d1",
    );
    refused(
        START,
        "Ke3",
        "wrong-way",
        "e1 e3",
        "only one square",
        "Król z e1",
    );
    refused(
        START,
        "e2e2",
        "wrong-way",
        "e2",
        "already on e2",
        "już stoi na e2",
    );
    refused(
        START,
        "Ne4",
        "out-of-reach",
        "e4",
        "None of your knights",
        "Żaden twój skoczek",
    );
    refused(
        START,
        "Re4",
        "out-of-reach",
        "e4",
        "None of your rooks",
        "Żadna twoja wieża",
    );
}

#[test]
fn a_man_is_in_the_way() {
    refused(
        START,
        "f1c4 Bc4",
        "blocked",
        "f1 c4 e2",
        "on e2 is in the way",
        "bierka na e2",
    );
    refused(
        START,
        "a1a8 Rxa8",
        "blocked",
        "a1 a8 a2",
        "on a2 is in the way",
        "bierka na a2",
    );
    let pawns = "k7/8/8/8/4p3/2n1P3/2P5/7K w - -";
    refused(
        pawns,
        "c4",
        "blocked",
        "c2 c3 c4",
        "on c3 is in the way",
        "bierka na c3",
    );
    refused(
        pawns,
        "e4 e3e4",
        "blocked",
        "e3 e4",
        "captures only diagonally",
        "bije tylko na ukos",
    );
    refused(
        START,
        "g1e2 Ne2",
        "own-man",
        "e2",
        "own pawn",
        "twój pionek",
    );
    refused(START, "Ra1", "own-man", "a1", "own rook", "twoja wieża");
}

#[test]
fn there_is_nothing_to_capture() {
    refused(
        START,
        "exd3 e2d3",
        "nothing-to-capture",
        "d3",
        "straight ahead",
        "tylko prosto",
    );
    refused(
        START,
        "Nxf3",
        "nothing-to-capture",
        "f3",
        "for the knight",
        "skoczek mógłby",
    );
    let rook = "k7/8/8/8/8/8/8/6RK w - -";
    refused(
        rook,
        "Rxg5",
        "nothing-to-capture",
        "g5",
        "for the rook",
        "wieża mogłaby",
    );
}

#[test]
fn the_man_is_pinned() {
    let knight = "3r2k1/8/8/8/8/8/3N4/N2K4 w - -";
    refused(
        knight,
        "Nf3 d2f3",
        "pinned",
        "d2 d8",
        "pinned by the rook",
        "związany przez wieżę",
    );
    let rook = "6k1/8/8/b7/8/8/3R4/4K3 w - -";
    refused(
        rook,
        "Rd5",
        "pinned",
        "d2 a5",
        "pinned by the bishop",
        "związana przez gońca",
    );
    let pawn = "4r1k1/8/8/3pP3/8/8/8/4K3 w - d6";
    refused(
        pawn,
        "exd6",
        "pinned",
        "e5 e8",
        "pawn on e5 is pinned",
        "Pionek na e5 jest związany",
    );
}

#[test]
fn the_king_would_be_in_check() {
    let fen = "4q3/8/8/8/8/2k5/7P/4K3 w - -";
    refused(
        fen,
        "Ke2",
        "into-check",
        "e2 e8",
        "from the queen",
        "przez hetmana",
    );
    refused(
        fen,
        "Kd2",
        "into-check",
        "d2 c3",
        "next to the other king",
        "obok króla",
    );
    refused(
        fen,
        "h3 h2h4",
        "still-in-check",
        "e1 e8",
        "still be in check",
        "nadal byłby",
    );
    let both_pawns_leave = "7k/8/8/K2pP2r/8/8/8/8 w - d6";
    refused(
        both_pawns_leave,
        "exd6",
        "into-check",
        "a5 h5",
        "from the rook",
        "przez wieżę",
    );
    let double_check = "4r2k/8/8/8/8/5n2/6P1/4K3 w - -";
    refused(
        double_check,
        "gxf3",
        "still-in-check",
        "e1 e8",
        "from the rook",
        "przez wieżę",
    );
}

#[test]
fn each_condition_of_castling() {
    let texts = "O-O e1g1 e1h1";
    let lost = "k7/8/8/8/8/8/8/4K2R w - -";
    refused(
        lost,
        texts,
        "castling-right-lost",
        "e1",
        "kingside",
        "krótkiej roszady",
    );
    refused(
        lost,
        "O-O-O e1c1",
        "castling-right-lost",
        "e1",
        "queenside",
        "długiej roszady",
    );
    refused(
        START,
        texts,
        "castling-blocked",
        "f1",
        "in the way",
        "zagradza",
    );
    let knight = "7k/8/8/8/8/8/8/RN2K3 w Q -";
    refused(
        knight,
        "O-O-O",
        "castling-blocked",
        "b1",
        "in the way",
        "zagradza",
    );
    let rook_on = |rank| format!("k7/{rank}/8/8/8/8/8/4K2R w K -");
    refused(
        &rook_on("4r3"),
        texts,
        "castling-out-of-check",
        "e1 e7",
        "is in check",
        "jest szachowany",
    );
    refused(
        &rook_on("5r2"),
        texts,
        "castling-through-check",
        "f1 f7",
        "pass over",
        "przeszedłby",
    );
    refused(
        &rook_on("6r1"),
        texts,
        "castling-into-check",
        "g1 g7",
        "land on",
        "stanąłby",
    );
    let shielded = "7k/8/8/8/8/8/8/qRK5 w B -";
    refused(
        shielded,
        "O-O-O c1b1",
        "castling-into-check",
        "c1 a1",
        "queen",
        "przez hetmana",
    );
}

#[test]
fn en_passant_is_not_open() {
    let fen = "4k3/8/8/3pP3/8/8/8/4K3 w - -";
    refused(
        fen,
        "exd6 e5d6",
        "en-passant-closed",
        "e5 d5",
        "right after",
        "tylko zaraz po",
    );
    refused(
        fen,
        "e6e.p.",
        "not-en-passant",
        "e6",
        "not a capture en passant",
        "nie jest biciem",
    );
}

#[test]
fn the_promotion_is_wrong() {
    let fen = "8/4P3/8/8/8/k7/7P/4K3 w - -";
    refused(
        fen,
        "e8 e7e8",
        "promotion-missing",
        "e7 e8",
        "choose a queen",
        "wybierz hetmana",
    );
    refused(
        fen,
        "h3=Q h2h3q",
        "promotion-misplaced",
        "h3",
        "last rank",
        "zamienić pionka",
    );
    refused(
        fen,
        "e8=K",
        "promotion-forbidden",
        "e8",
        "to a king",
        "na króla",
    );
}
