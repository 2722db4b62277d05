//! Positions, typed moves, refusals and diagrams.

use plansza::{
    AnyDiagram, AnyGame, Game, Keyed, Language, Notation, Referee,
    chess::{
        self, Diagram, PositionError, Square,
        variants::{
            Move, Position, PositionFault,
            Variant::{self, *},
            VariantChess,
        },
    },
};

use super::game;

#[test]
fn every_form_of_a_fen_is_read_and_one_is_written() {
    let (board, fields) = ("4k3/8/8/8/8/8/8/Q~3K3", "w - - 0 1");
    for pockets in ["[PNqq]", "/PNqq", "[qNqP]"] {
        let text = format!("\u{feff}{board}{pockets}\u{a0} w – -\r\n");
        let position = Position::from_fen(Crazyhouse, &text).unwrap();
        assert_eq!(position.to_string(), format!("{board}[PNqq] {fields}"));
        assert_eq!(position.material_balance(), 9 + 1 + 3 - 18);
    }
    for pockets in ["", "/", "[]", "[-]"] {
        let position = Position::from_fen(Crazyhouse, &format!("{board}{pockets} {fields}"));
        assert_eq!(position.unwrap().to_string(), format!("{board}[] {fields}"));
    }
    for (read, written) in [
        ("1+3 0 1", "1+3"),
        ("0 1 +2+0", "1+3"),
        ("0 1", "3+3"),
        ("2+1", "2+1"),
    ] {
        let position =
            Position::from_fen(ThreeCheck, &format!("4k3/8/8/8/8/8/8/Q3K3 w - - {read}"));
        assert_eq!(
            position.unwrap().to_string(),
            format!("4k3/8/8/8/8/8/8/Q3K3 w - - {written} 0 1")
        );
    }
    let with_rights = chess::Position::start().to_string();
    assert_eq!(
        Position::from_fen(Antichess, &with_rights),
        Ok(Position::start(Antichess))
    );
}

#[test]
fn a_bad_fen_names_its_cause_in_both_languages() {
    let crowded = format!("4k3/8/8/8/8/8/8/4K3[{}] w - -", "P".repeat(300));
    for (variant, fen, cause) in [
        (
            Crazyhouse,
            "4k3/8/8/8/8/8/8/4K3[K] w - -",
            "the pockets are \"[K]\"",
        ),
        (
            Crazyhouse,
            "4k3/8/8/8/8/8/8/4K3[P w - -",
            "the pockets are \"[P\"",
        ),
        (
            Crazyhouse,
            "4k3/8/8/8/8/8/8/4K~3 w - -",
            "a ~ may follow only",
        ),
        (
            Crazyhouse,
            "4k3/8/8/8/8/8/8/4~K3 w - -",
            "a ~ may follow only",
        ),
        (Crazyhouse, &crowded, "more than 128 pieces"),
        (
            Atomic,
            "4k3/8/8/8/8/8/8/4K3[P] w - -",
            "the board field has \"[\"",
        ),
        (
            Atomic,
            "8/8/8/8/8/8/8/R7 w - -",
            "both sides have already won",
        ),
        (
            Atomic,
            "4k3/8/8/8/8/8/8/K3R3 w - -",
            "not to move is in check",
        ),
        (Atomic, "4k3/8/8/8/8/8/8/K3K3 w - -", "White has 2 kings"),
        (
            ThreeCheck,
            "4k3/8/8/8/8/8/8/4K3 w - - 4+3 0 1",
            "the checks are \"4+3\"",
        ),
        (
            ThreeCheck,
            "4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1 +0+0",
            "follows the last field",
        ),
        (
            ThreeCheck,
            "4k3/8/8/8/8/8/8/4K3 w - - 0+0 0 1",
            "both sides have already won",
        ),
        (
            Horde,
            "4k3/8/8/8/8/8/8/4K3 w - -",
            "White has no king in horde",
        ),
        (
            Horde,
            "4k3/8/8/8/8/8/8/Pp6 w - -",
            "a pawn cannot stand on b1",
        ),
        (
            Antichess,
            "8/8/8/8/8/8/8/P6k w - -",
            "a pawn cannot stand on a1",
        ),
        (
            RacingKings,
            "8/8/8/8/8/8/kP6/7K w - -",
            "racing kings has no pawns",
        ),
        (
            RacingKings,
            "8/8/8/8/8/8/kR6/7K b - -",
            "racing kings has no checks",
        ),
    ] {
        let error = Position::from_fen(variant, fen).unwrap_err();
        assert!(error.to_string().contains(cause), "{fen}: {error}");
        let polish = VariantChess::fide(variant).explain_position_error(&error, Language::Polish);
        assert_ne!(polish, error.to_string());
    }
    let fault = Position::from_fen(Horde, "4k3/8/8/8/8/8/8/4K3 w - -");
    assert_eq!(
        fault,
        Err(PositionError::Variant(PositionFault::HordeKing {
            square: Square::E1
        }))
    );
}

#[test]
fn moves_change_pockets_rights_and_counters_as_the_rules_say() {
    for (variant, fen, moves, expected) in [
        (
            Crazyhouse,
            "r3k3/1P6/8/8/8/8/8/r3K2R[] w Kq - 0 1",
            "Ke2 Kd7 bxa8=Q Rxa8",
            "r7/3k4/8/8/8/8/4K3/7R[Rp] w - - 0 3",
        ),
        (
            Crazyhouse,
            "4k3/8/8/8/8/8/8/4K3[Pn] w - - 7 9",
            "@e2 S@a8",
            "n3k3/8/8/8/8/8/4P3/4K3[] w - - 1 10",
        ),
        (
            Atomic,
            "rn2k2r/p7/8/8/8/8/8/R3K3 w Qkq - 0 1",
            "Rxa7",
            "4k2r/8/8/8/8/8/8/4K3 b k - 0 1",
        ),
        (
            Atomic,
            "4k3/2n1p3/2p5/3pP3/2n5/8/8/4K3 w - d6 0 1",
            "exd6",
            "4k3/4p3/2p5/8/2n5/8/8/4K3 b - - 0 1",
        ),
        (
            Atomic,
            "",
            "Nf3 d5 Ne5 a6 Nxf7",
            "rnbq3r/1pp1p1pp/p7/3p4/8/8/PPPPPPPP/RNBQKB1R b KQ - 0 3",
        ),
        (
            Atomic,
            "7k/7p/8/8/8/8/8/1R3K2 w B - 0 1",
            "O-O-O",
            "7k/7p/8/8/8/8/8/2KR4 b - - 1 1",
        ),
        (
            Antichess,
            "8/P6p/8/8/8/8/8/K7 w - - 0 1",
            "a8=K h6 K8b7",
            "8/1K6/7p/8/8/8/8/K7 b - - 1 2",
        ),
        (
            Horde,
            "7k/8/8/8/8/1p6/8/P7 w - - 0 1",
            "a3",
            "7k/8/8/8/8/Pp6/8/8 b - - 0 1",
        ),
        (
            Horde,
            "7k/8/8/8/1p6/8/P7/8 w - - 0 1",
            "a4",
            "7k/8/8/8/Pp6/8/8/8 b - a3 0 1",
        ),
        (
            ThreeCheck,
            "4k3/8/8/8/8/8/4N3/K3R3 w - - 3+3 5 1",
            "Nd4+",
            "4k3/8/8/8/3N4/8/8/K3R3 b - - 2+3 6 1",
        ),
    ] {
        assert_eq!(game(variant, fen, moves).position().to_string(), expected);
    }
}

#[test]
fn a_refusal_has_a_code_and_a_sentence_in_each_language() {
    let pockets = "4k3/8/8/8/8/8/8/r3K3[PN] w - -";
    for (variant, fen, mv, code, english, polish) in [
        (
            Crazyhouse,
            pockets,
            "Q@c1",
            "not-in-pocket",
            "no queen in your pocket",
            "hetmana w rezerwie",
        ),
        (Crazyhouse, pockets, "N@a1", "drop-on-man", "a1", "a1"),
        (Crazyhouse, pockets, "@c1", "drop-on-back-rank", "c1", "c1"),
        (
            Crazyhouse,
            pockets,
            "N@c3",
            "still-in-check",
            "rook on a1",
            "wieżę z a1",
        ),
        (
            Crazyhouse,
            pockets,
            "Nc1",
            "no-such-man",
            "write N@c1",
            "wpisz S@c1",
        ),
        (
            Antichess,
            "",
            "Ke3",
            "wrong-way",
            "exactly one square",
            "dokładnie o jedno",
        ),
        (
            Atomic,
            "",
            "P@e4",
            "no-drops",
            "Only crazyhouse",
            "tylko w wariancie",
        ),
        (
            Atomic,
            "4k3/8/8/8/8/8/3n4/3RK3 w - -",
            "Rxd2",
            "explodes-own-king",
            "king on e1",
            "króla na e1",
        ),
        (
            Atomic,
            "4k3/8/8/8/8/8/3n4/3RK3 w - -",
            "Kxd2",
            "explodes-own-king",
            "on d2",
            "na d2",
        ),
        (
            Atomic,
            "k3r3/8/8/8/3p4/4N3/8/3QK3 w - -",
            "Qxd4",
            "into-check",
            "rook on e8",
            "wieżę z e8",
        ),
        (
            Atomic,
            "k3r3/8/8/8/8/4N3/8/4K3 w - -",
            "Ng4",
            "pinned",
            "rook on e8",
            "wieżę z e8",
        ),
        (
            Antichess,
            "8/8/8/3p4/4P3/8/8/K7 w - -",
            "Kb1",
            "must-capture",
            "e4 can capture on d5",
            "z e4 może bić na d5",
        ),
        (
            Antichess,
            "7k/8/8/8/8/8/8/4K2R w - -",
            "O-O",
            "no-castling",
            "cannot castle",
            "roszady",
        ),
        (
            Antichess,
            "7k/8/8/8/8/8/7P/4K2R w - -",
            "e1g1",
            "no-castling",
            "cannot castle",
            "roszady",
        ),
        (
            Antichess,
            "7k/P7/8/8/8/8/8/8 w - -",
            "a8",
            "promotion-missing",
            "knight or king",
            "lub króla",
        ),
        (
            Horde,
            "7k/P7/8/8/8/8/8/8 w - -",
            "a8=K",
            "promotion-forbidden",
            "king",
            "króla",
        ),
        (Horde, "", "O-O", "no-castling", "cannot castle", "roszady"),
        (
            RacingKings,
            "",
            "Nc3",
            "gives-check",
            "king on a2",
            "król na a2",
        ),
    ] {
        let mut referee = game(variant, fen, "");
        let refusal = referee.play_text(mv).unwrap_err();
        assert_eq!(referee.refusal_code(&refusal), code, "{mv}");
        for (language, words) in [(Language::English, english), (Language::Polish, polish)] {
            let sentence = referee.explain(&refusal, language);
            assert!(sentence.contains(words), "{sentence}");
        }
    }
}

#[test]
fn san_tells_apart_only_the_pieces_that_may_move() {
    for (variant, fen, uci, english, polish) in [
        (
            Antichess,
            "8/7p/8/8/8/8/8/K1K5 w - -",
            "a1b1",
            "Kab1",
            "Kab1",
        ),
        // The knight on e2 would uncover a check.
        (
            RacingKings,
            "8/8/8/8/8/7K/k3N2R/5N2 w - -",
            "f1g3",
            "Ng3",
            "Sg3",
        ),
        (
            Crazyhouse,
            "4k3/8/8/8/8/8/8/K7[R] w - -",
            "R@e1",
            "R@e1+",
            "W@e1+",
        ),
    ] {
        let referee = game(variant, fen, uci);
        assert_eq!(referee.moves(), [uci.parse::<Move>().unwrap()]);
        assert_eq!(referee.record(Language::English), [english]);
        assert_eq!(referee.record(Language::Polish), [polish]);
    }
}

#[test]
fn a_position_of_another_variant_is_refused() {
    let (rules, horde) = (VariantChess::fide(Atomic), Position::start(Horde));
    assert!(Referee::from_position(rules.clone(), horde).is_err());
    assert_eq!(
        rules
            .check(&horde, "e4e5".parse().unwrap())
            .unwrap_err()
            .code(),
        "other-game"
    );
}

#[test]
fn names_are_read_as_sites_write_them() {
    for (name, variant) in [
        ("ZH", Crazyhouse),
        ("Atomic chess", Atomic),
        ("anti", Antichess),
        ("3-check", ThreeCheck),
        ("Three check chess", ThreeCheck),
        ("kingOfTheHill", KingOfTheHill),
        ("Horde Chess", Horde),
        ("Race", RacingKings),
    ] {
        assert_eq!(name.parse(), Ok(variant));
    }
    for name in ["Giveaway", "Suicide", "Chess960", ""] {
        assert!(name.parse::<Variant>().is_err());
    }
    let codes = Variant::ALL.iter().map(|variant| variant.code());
    assert!(codes.eq(AnyGame::NAMES[3..].iter().copied()));
    assert_eq!(
        AnyGame::new("horde", None),
        Ok(VariantChess::fide(Horde).into())
    );
    assert_eq!(
        AnyGame::new("horde", "casual"),
        Ok(VariantChess::casual(Horde).into())
    );
}

#[test]
fn keys_are_those_of_chess_until_pockets_or_checks_differ() {
    let key = |variant, fen| {
        let referee = game(variant, fen, "");
        referee.game().key(referee.position())
    };
    assert_eq!(key(Crazyhouse, ""), 0x463b_9618_1691_fc9c);
    let mut keys = vec![
        key(Crazyhouse, "4k3/8/8/8/8/8/8/Q3K3[] w - -"),
        key(Crazyhouse, "4k3/8/8/8/8/8/8/Q~3K3[] w - -"),
        key(Crazyhouse, "4k3/8/8/8/8/8/8/Q3K3[P] w - -"),
        key(Crazyhouse, "4k3/8/8/8/8/8/8/Q3K3[p] w - -"),
        key(Crazyhouse, "4k3/8/8/8/8/8/8/Q3K3[PP] w - -"),
        key(ThreeCheck, "4k3/8/8/8/8/8/8/Q3K3 w - - 2+3"),
        key(ThreeCheck, "4k3/8/8/8/8/8/8/Q3K3 w - - 3+2"),
    ];
    crate::common::assert_golden("variant-keys.txt", format!("{keys:#018x?}\n").as_bytes());
    keys.sort_unstable();
    keys.dedup();
    assert_eq!(keys.len(), 7);
}

#[test]
fn a_diagram_shows_pockets_checks_and_the_variant_s_own_marks() {
    let any = |variant, fen, moves| Referee::<AnyGame>::from(&game(variant, fen, moves));
    let house = any(Crazyhouse, "4k3/8/8/8/8/8/8/4K3[PPRn] w - -", "R@a8");
    let text = AnyDiagram::new(&house).to_string();
    assert!(
        text.starts_with("  [n]\n8 [R] .  .  . !k!") && text.ends_with("\n  [PP]"),
        "{text}"
    );
    let flipped = AnyDiagram::new(&house)
        .seen_by(plansza::Player::Second)
        .to_string();
    assert!(flipped.starts_with("  [PP]\n1 "));
    assert_eq!(
        AnyDiagram::new(&house)
            .to_svg()
            .matches("class=\"man\"")
            .count(),
        3 + 2
    );

    let checks = any(ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - - 2+3", "Ra8");
    let text = AnyDiagram::new(&checks).to_string();
    assert!(text.starts_with("  +0\n") && text.ends_with("\n  +2"));
    assert_eq!(
        AnyDiagram::new(&checks)
            .to_svg()
            .matches("check-given")
            .count(),
        2
    );

    // There is no check in antichess, and the king must capture.
    let position = *game(Antichess, "8/8/8/8/8/8/r7/K7 w - -", "").position();
    let text = Diagram::of_variant(&position, None)
        .select(Square::A1)
        .to_string();
    assert!(
        text.contains("2 (r) .") && text.contains("1 <K> ."),
        "{text}"
    );
}

#[test]
fn a_board_gets_targets_premoves_and_a_setup() {
    let position = *game(Antichess, "", "e4 d5").position();
    assert_eq!(position.destinations(Square::E4), Square::D5.into());
    assert_eq!(position.premoves(Square::D8), Square::D5.into());
    assert_eq!(
        Position::from_setup(Antichess, &position.into()),
        Ok(position)
    );
}
