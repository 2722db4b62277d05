//! Moves as people type them.

use plansza::{
    ReadMoveError,
    chess::{Kind, Move, ParseMoveError, Square},
};

use super::{START, after, position};

/// Asserts that each of the texts, split at `|`, gives a move in UCI or the code of a refusal.
#[track_caller]
fn reads(fen: &str, texts: &str, expected: &str) {
    let position = position(fen);
    for text in texts.split('|') {
        let found = match position.read_move(text) {
            Ok(mv) => mv.to_string(),
            Err(ReadMoveError::Illegal(refusal)) => refusal.code().into(),
            Err(ReadMoveError::Ambiguous(moves)) => format!("{moves:?}"),
            Err(_) => "unreadable".into(),
        };
        assert_eq!(found, expected, "{text:?} in {fen}");
    }
}

#[test]
fn a_piece_move() {
    reads(
        START,
        "Nf3|Ngf3|N1f3|Ng1f3|Ng1-f3|N-f3|nf3|NF3|Sf3|Sg1-f3|sf3",
        "g1f3",
    );
    reads(START, "g1f3|G1F3|g1-f3|G1-F3|g1F3", "g1f3");
    reads(START, "♘f3|♞f3|♘g1–f3|♘\u{fe0f}f3", "g1f3");
}

#[test]
fn a_pawn_move() {
    reads(START, "e4|E4|e2e4|E2E4|E2e4|e2-e4|Pe4|Pe2-e4|♙e4", "e2e4");
}

#[test]
fn spaces_dashes_and_marks_do_not_matter() {
    reads(
        START,
        " e4 |e4\r\n|\u{feff}e4|e2 e4|e2 - e4|e2\u{a0}e4|e 4",
        "e2e4",
    );
    reads(START, "e2–e4|e2—e4|e2‑e4|e2−e4", "e2e4");
    reads(
        START,
        "e4+|e4++|e4#|e4X|e4!|e4!?|e4??|e4+!!|e4 !?|e4⁉|e4†",
        "e2e4",
    );
}

#[test]
fn a_number_and_a_draw_offer_do_not_matter() {
    reads(
        START,
        "1. e4|1.e4|1 e4|1.\u{a0}e2-e4!|e4(=)|e4 (=)|1. e4!? (=)|e4(!)",
        "e2e4",
    );
    let fen = "r3k3/8/8/8/3pP3/8/6p1/4K3 b q e3 0 12";
    reads(
        fen,
        "12... 0-0-0|12...0-0-0|12…O-O-O|12. ... O-O-O (=)|...0-0-0",
        "e8c8",
    );
    reads(fen, "12... g1=Q+(=)|g1(Q)(=)|g1Q (=)", "g2g1q");
    reads(fen, "g1(=)", "promotion-missing");
    reads(fen, "12... dxe3 e.p. (=)", "d4e3");
    reads(START, &format!("{:>65}", "1. e4"), "unreadable");
}

#[test]
fn the_null_move_is_no_move() {
    assert_eq!(Move::read_uci(" 0000\r\n"), Ok(None));
    let mv = Move::new(Square::A1, Square::A1);
    assert_eq!(Move::read_uci("a1a1"), Ok(Some(mv)));
    assert_eq!([None, Some(mv)].map(Move::write_uci), ["0000", "a1a1"]);
    for text in ["", "000", "00000", "0000q"] {
        assert!(Move::read_uci(text).is_err(), "{text}");
    }
}

#[test]
fn a_capture() {
    let fen = "4k3/8/8/3p4/4P3/2N5/8/4K3 w - - 0 1";
    reads(
        fen,
        "exd5|e:d5|ed5|ed5:|e×d5|EXD5|Exd5|Pexd5|e4xd5|e4:d5|e4d5|e4-d5",
        "e4d5",
    );
    reads(fen, "Nxd5|Nd5|S:d5|Sd5:|Nc3xd5|NXD5|c3xd5|♘xd5", "c3d5");
    reads(
        fen,
        "Nxb5|S:b5|Sb5:|Nc3xb5|c3xb5|exf5|ef5|e4xe5",
        "nothing-to-capture",
    );
}

#[test]
fn castling() {
    let fen = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
    reads(
        fen,
        "O-O|0-0|o-o|OO|O–O|0 - 0|O-O+|0-0X|e1g1|e1h1|E1H1|e1-g1|Ke1-g1",
        "e1g1",
    );
    reads(fen, "O-O-O|0-0-0|o-o-o|OOO|0—0—0|O-O-O!?|e1c1|e1a1", "e1c1");
    reads(&fen.replace(" w ", " b "), "O-O|e8g8|e8h8", "e8g8");
    reads(fen, "Kg1|Kc1|Kxh1|e1b1|e1xh1", "wrong-way");
    reads(fen, "e1xg1", "nothing-to-capture");
    reads(fen, "e1g1q", "promotion-misplaced");
    reads(
        &fen.replace("KQkq", "Qkq"),
        "O-O|e1g1|e1h1",
        "castling-right-lost",
    );
    reads("7k/8/8/8/8/8/K7/4R3 w - - 0 1", "e1g1", "e1g1");
}

#[test]
fn castling_in_chess960() {
    let fen = "4k3/8/8/8/8/8/8/1R3K1R w HB - 0 1";
    reads(fen, "O-O|f1h1", "f1h1");
    reads(fen, "f1g1|Kg1|Kf1-g1", "f1g1");
    reads(fen, "O-O-O|f1b1|f1c1", "f1b1");
    let fen = "4k3/8/8/8/8/8/8/5KR1 w G - 0 1";
    reads(fen, "O-O|f1g1", "f1g1");
    reads(fen, "Kg1", "own-man");
    reads("4k3/8/8/8/8/8/8/6KR w H - 0 1", "O-O|g1h1", "g1h1");
}

#[test]
fn a_promotion() {
    let fen = "3r4/1P2P3/8/8/8/k7/8/4K3 w - - 0 1";
    reads(
        fen,
        "e8Q|e8=Q|e8=q|e8q|e8(Q)|e8/Q|e8 = Q|e8H|e8=H+|e8=♕|E8Q",
        "e7e8q",
    );
    reads(fen, "e7e8q|e7e8Q|E7E8Q|e7-e8=Q|e7e8h", "e7e8q");
    reads(fen, "exd8=N|e:d8S|ed8n", "e7d8n");
    reads(fen, "b8=B|b8b|b8G|B8=B|b7b8b|B7B8B", "b7b8b");
    reads(fen, "e8=R|e8W", "e7e8r");
    reads(fen, "e8|e7e8|exd8+", "promotion-missing");
    reads(fen, "e8=K|e7e8k|e8P", "promotion-forbidden");
    reads(START, "e2e4k|e2e4q|e4=Q|Nf3Q", "promotion-misplaced");
}

#[test]
fn en_passant() {
    let fen = "4k3/8/5n2/3pP3/8/8/8/4K3 w - d6 0 2";
    reads(
        fen,
        "exd6|exd6 e.p.|exd6e.p.|exd6ep|exd6 (e.p.)|exd6+ e.p.|exd6 E.P.!",
        "e5d6",
    );
    reads(
        fen,
        "ed6|e5d6|e5xd6|Pxd6|e:d6 w przelocie|e:d6 w.p.",
        "e5d6",
    );
    reads(fen, "exf6 e.p.|e6 e.p.", "not-en-passant");
}

#[test]
fn the_letters_b_g_and_h() {
    // A bishop or a queen could answer to each of the texts that name a pawn or a knight.
    let fen = "k7/8/8/8/2n5/1P6/4B1PP/3Q2NK w - - 0 1";
    reads(fen, "bxc4|bc4|b3c4|B3C4|B3xC4", "b3c4");
    reads(fen, "Bxc4|Bc4|BC4|Gc4|G:c4|B2c4|♗2C4", "e2c4");
    reads(fen, "b4|B4|B4+", "b3b4");
    reads(fen, "G4", "g2g4");
    reads(fen, "Gg4|Bg4", "e2g4");
    reads(fen, "H3", "h2h3");
    reads(fen, "Hd4|H1d4|Qd4", "d1d4");
    reads(fen, "G1F3|g1f3", "g1f3");
    reads(fen, "G2f3", "e2f3");
    reads(fen, "G1f3|B3c4|H2h3", "no-such-man");
    reads(fen, "bb4|gg4", "unreadable");
}

#[test]
fn nothing_is_read_as_a_move_that_it_does_not_name() {
    let fen = after(START, "d4 d5 c4").to_string();
    reads(&fen, "c4|Pc4", "wrong-way");
    reads(&fen, "dxc4", "d5c4");
    reads(
        "4k3/8/8/8/8/8/5P2/4K3 w - - 0 1",
        "♘f3|Sf3|Nf3|nf3|Nf2-f3",
        "no-such-man",
    );
    reads(START, "Bg1-f3|Pg1f3|Ncf3|N2f3", "no-such-man");
}

#[test]
fn an_ambiguous_move_lists_its_candidates() {
    let fen = "4k3/8/8/8/3p4/2P1P3/8/1N2KN2 w - - 0 1";
    reads(fen, "Nd2|N1d2|Sd2", "[b1d2, f1d2]");
    reads(fen, "Pxd4", "[c3d4, e3d4]");
    reads(fen, "Nbd2", "b1d2");
    reads(fen, "Nxd2", "nothing-to-capture");
    reads("8/7k/8/8/Q7/8/8/Q2Q3K w - - 0 1", "Qad4", "[a1d4, a4d4]");
}

#[test]
fn what_is_no_move() {
    let texts = "| |+|e|4|e9|i4|e44|4e|2e4|xe4|-e4|ee4|e2--e4|e2e4e5|e4=|e4z|e4(Q|e4 Nf6|1.|(=)|1. e4 Nf6|1. 2. e4|e4()|\
                 Zf3|Tf3|NNf3|N|Nf|Nf3.|е4|e4\0|O|O-|O-O-|O-O-O-O|O-O e.p.|0000|--|Z0|1-0|0-1";
    reads(START, texts, "unreadable");
    reads(START, &format!("{:64}", "e4"), "e2e4");
    reads(START, &format!("{:65}", "e4"), "unreadable");
}

#[test]
fn a_refused_text_changes_nothing() {
    let mut played = position(START);
    for text in ["e5", "hello", "Nd2"] {
        assert!(played.play_text(text).is_err());
        assert_eq!(played, position(START));
    }
}

#[test]
fn uci_and_squares_need_no_position() {
    let mv = Move::new(Square::E7, Square::E8);
    assert_eq!("e7e8".parse(), Ok(mv));
    assert_eq!("E7E8\n".parse(), Ok(mv));
    assert_eq!("e7e8n".parse(), Ok(mv.with_promotion(Kind::Knight)));
    for text in ["", "e7", "0000", "e7e9", "e7-e8", "B1c3", "żółw"] {
        assert_eq!(text.parse::<Move>(), Err(ParseMoveError::Squares), "{text}");
    }
    for text in ["e2e4k", "e7e8p", "e7e8qq", "e7e8=q", "e2e4ż"] {
        assert_eq!(
            text.parse::<Move>(),
            Err(ParseMoveError::Promotion),
            "{text}"
        );
    }
    assert_eq!("H8".parse(), Ok(Square::H8));
    for square in Square::ALL {
        assert_eq!(square.to_string().parse(), Ok(square));
    }
    for text in ["", "e", "e0", "i1", "e44", "4e", "ż"] {
        assert!(text.parse::<Square>().is_err(), "{text}");
    }
}

#[test]
fn another_languages_piece_is_not_a_pawns_file() {
    // The German queen on h5 and the pawn on d4 could both take on e5.
    let position = position("k7/8/8/4p2Q/3P4/8/8/K7 w - - 0 1");
    for text in ["Dxe5", "De5", "Fxe5", "Cxd5", "Axb5"] {
        assert_eq!(
            position.read_move(text),
            Err(ReadMoveError::Unreadable),
            "{text}"
        );
    }
    assert_eq!(position.read_move("DXE5").unwrap().to_string(), "d4e5");
}
