//! Saves, packed games and PGN.

use plansza::{
    AnyGame, Chess, Game as _, Pack, Playout, Referee, UnpackError,
    batch::Envs,
    chess::{
        pgn::{ErrorKind, GameResult, Reader},
        variants::{
            Position,
            Variant::{self, *},
            VariantChess,
            pgn::Game,
        },
    },
};

use super::game;
use crate::common::assert_golden;

fn random_game(variant: Variant, seed: u64) -> Referee<VariantChess> {
    let rules = [VariantChess::fide, VariantChess::casual][seed as usize % 2](variant);
    let shuffled = plansza::chess::Position::chess960(seed as u32)
        .unwrap()
        .into();
    let start = Position::from_setup(variant, &shuffled)
        .ok()
        .filter(|_| seed > 1)
        .unwrap_or(rules.start());
    let playout = Playout::new(&start, seed)
        .with_moves(true)
        .with_max_moves(300);
    let moves = rules.play_out(&[playout]).unwrap()[0].moves().to_vec();
    Referee::from_record(rules, start, moves, None).unwrap()
}

#[test]
fn random_games_survive_every_form() {
    for (&variant, seed) in Variant::ALL
        .iter()
        .flat_map(|it| (0..4).map(move |seed| (it, seed)))
    {
        let referee = random_game(variant, seed);
        let (rules, any) = (referee.game(), Referee::<AnyGame>::from(&referee));
        let json = serde_json::to_string(&referee).unwrap();
        assert_eq!(
            serde_json::from_str::<Referee<AnyGame>>(&json).unwrap(),
            any
        );
        assert_eq!(
            postcard::from_bytes(&postcard::to_allocvec(&any).unwrap()),
            Ok(any.clone())
        );
        assert_eq!(Referee::unpack(&referee.pack()), Ok(any));
        assert_eq!(
            Referee::<Chess>::unpack(&referee.pack()),
            Err(UnpackError::OtherGame)
        );
        for position in referee.positions().iter().rev().step_by(20) {
            assert_eq!(
                rules.unpack_position(&rules.pack_position(position)),
                Ok(*position)
            );
        }
        let read: Game = Game::from_referee(&referee).to_string().parse().unwrap();
        assert_eq!(read.to_referee(rules.clone()).unwrap(), referee);
    }
}

#[test]
fn the_stored_forms_are_pinned() {
    for (name, referee) in [
        (
            "crazyhouse",
            game(
                Crazyhouse,
                "r3k3/1P6/8/8/8/8/8/Q~3K2R[Pnn] w Kq -",
                "bxa8=R+ N@d8 O-O N@f3+",
            ),
        ),
        (
            "three-check",
            game(ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - - 1+2", "Ra8#"),
        ),
        ("antichess", game(Antichess, "", "e3 b5 Bxb5")),
    ] {
        let any = Referee::<AnyGame>::from(&referee);
        let json = serde_json::to_string(&any).unwrap() + "\n";
        assert_golden(&format!("any-{name}.json"), json.as_bytes());
        assert_golden(
            &format!("any-{name}.postcard"),
            &postcard::to_allocvec(&any).unwrap(),
        );
        assert_golden(&format!("packed-{name}.game"), &referee.pack());
        assert_golden(
            &format!("packed-{name}.position"),
            &referee.game().pack_position(referee.position()),
        );
    }
}

#[test]
fn a_bad_save_names_its_cause() {
    let json = serde_json::to_string(&game(Atomic, "", "e4")).unwrap();
    for (old, new, cause) in [
        (
            "\"version\":1,\"draws\"",
            "\"version\":2,\"draws\"",
            "unknown format version 2",
        ),
        (
            "\"variant\":\"atomic\"",
            "\"variant\":\"three-check\"",
            "it is one of Three-check",
        ),
        ("e2e4", "P@e4", "Only crazyhouse"),
        ("fide", "blitz", "blitz"),
    ] {
        let error = serde_json::from_str::<Referee<AnyGame>>(&json.replace(old, new)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn variants_have_no_numbers_for_learning() {
    assert!(Envs::new(AnyGame::new("atomic", None).unwrap(), 4, 100).is_err());
}

#[test]
fn one_reader_serves_a_file_of_several_variants() {
    let file = "[Variant \"zh\"]\n1. e4 d5 2. exd5 (2. e5 {[%clk 0:01:00]}) Qxd5 3. @e4!? *\n\n\
                [Variant \"Atomic\"]\n1. Nf3 d5 2. Ne5 a6 3. Nxf7# 0-1\n\n\
                [Variant \"Antichess\"]\n1. e4 d5 2. e5 *\n\n\
                [Variant \"Giveaway\"]\n1. e4 *\n\n1. d4 1-0";
    let mut reader = Reader::new(file.as_bytes());
    let mut next = || reader.next_entry().unwrap().unwrap().into_variant_game();
    let house = next().unwrap().to_string();
    assert!(house.contains("[Variant \"Crazyhouse\"]") && !house.contains("FEN"));
    assert!(house.contains("(2. e5 {[%clk 0:01:00]}) 2... Qxd5 3. P@e4 $5 *"));
    assert!(matches!(
        next().unwrap_err().kind(),
        ErrorKind::ResultNotOnBoard {
            shown: GameResult::WhiteWins,
            ..
        }
    ));
    let error = next().unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::Illegal(it) if it.code() == "must-capture"));
    assert_eq!((error.game(), error.line(), error.token()), (3, 8, "e5"));
    assert!(
        next()
            .unwrap_err()
            .to_string()
            .contains("none of the seven variants")
    );
    assert_eq!(reader.next().unwrap().unwrap().main_line().count(), 1);
}

#[test]
fn a_variant_s_chess960_game_is_read_from_its_middle() {
    let fen = "nb4kr/1p1bprpp/2pp1p2/p4qn1/3P3P/1N2PPP1/PPP2R1R/1BQNBK2 w k - 1 13";
    let game: Game = format!("[Variant \"Atomic\"] [FEN \"{fen}\"] 13. a3 O-O *")
        .parse()
        .unwrap();
    assert!(game.end().position().to_string().starts_with("nb3rk1/"));
}
