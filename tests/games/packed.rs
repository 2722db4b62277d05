//! The packed form of games and positions.

use crate::common;

use std::{fmt::Debug, fs, path::Path};

use fastrand::Rng;
use plansza::{
    AnyGame, Budget, Chess, Game, Mlynek, Morris, Notation, Pack, Player, Referee, UnpackError,
    chess::Position,
};

/// Positions with castling, en passant, promotions, checks and more men than a game has.
const FENS: &[&str] = &[
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "8/8/8/2k5/3Pp3/8/8/4K3 b - d3 0 1",
    "rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w GAga - 7 30",
    "4rkr1/8/8/8/8/8/8/R4KR1 w GAge - 0 1",
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha - 0 1",
    "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQRQQQK w - - 65535 4294967295",
];

/// Random moves, and then a random way to stop.
fn random_game<G: Game>(rules: G, start: G::Position, rng: &mut Rng) -> Referee<G> {
    let mut referee = Referee::from_position(rules, start).unwrap();
    referee.set_budget(Budget::new(10));
    for _ in 0..rng.usize(..200) {
        let Some(mv) = rng.choice(referee.legal_moves()) else {
            break;
        };
        referee.play(mv).unwrap();
    }
    let player = Player::ALL[rng.usize(..2)];
    let _ = match rng.usize(..4) {
        0 => referee.resign(player),
        1 => referee.time_out(player),
        2 => referee.agree_draw(),
        _ => Ok(()),
    };
    referee
}

/// Plays random games, each from a position of the one before, and reads everything back.
fn reads_back<G: Pack + Clone + PartialEq + Debug>(rules: G, start: G::Position) {
    let mut rng = Rng::with_seed(18);
    for _ in 0..5 * common::scale() {
        let mut start = start.clone();
        for _ in 0..2 {
            let game = random_game(rules.clone(), start, &mut rng);
            assert_eq!(Referee::unpack(&game.pack()).as_ref(), Ok(&game));
            for position in game.positions() {
                let bytes = rules.pack_position(position);
                assert_eq!(rules.unpack_position(&bytes).as_ref(), Ok(position));
            }
            start = rng.choice(game.positions()).unwrap().clone();
        }
    }
}

#[test]
fn games_of_chess_read_back() {
    reads_back(Chess::casual(), Position::start());
    for fen in FENS {
        reads_back(Chess::fide(), fen.parse().unwrap());
    }
}

#[test]
fn every_legal_move_of_chess_reads_back() {
    for fen in FENS {
        let chess = Referee::from_record(Chess::fide(), fen.parse().unwrap(), [], None).unwrap();
        for first in chess.position().legal_moves() {
            let mut after = *chess.position();
            after.play_unchecked(first);
            for second in after.legal_moves() {
                let game =
                    Referee::from_record(Chess::fide(), *chess.start(), [first, second], None)
                        .unwrap();
                assert_eq!(Referee::unpack(&game.pack()), Ok(game));
            }
        }
    }
}

#[test]
fn games_of_mlynek_and_morris_read_back_under_any_rules() {
    let custom = Mlynek::six().with_men(4).unwrap();
    for rules in Mlynek::NAMES
        .iter()
        .map(|name| name.parse().unwrap())
        .chain([custom.clone()])
    {
        reads_back(rules.clone(), rules.start());
    }
    for rules in Morris::NAMES
        .iter()
        .map(|name| name.parse().unwrap())
        .chain([Morris::from(custom)])
    {
        reads_back(rules.clone(), rules.start());
    }
}

#[test]
fn an_empty_game_takes_under_16_bytes_and_a_chess_position_at_most_32() {
    fn longest_empty_game<G: Pack + std::str::FromStr<Err: Debug>>(names: &[&str]) -> usize {
        let size = |name: &&str| Referee::new(name.parse::<G>().unwrap()).pack().len();
        names.iter().map(size).max().unwrap()
    }
    assert!(longest_empty_game::<Chess>(Chess::NAMES) < 16);
    assert!(longest_empty_game::<Mlynek>(Mlynek::NAMES) < 16);
    assert!(longest_empty_game::<Morris>(Morris::NAMES) < 16);

    let (chess, mut rng) = (Chess::fide(), Rng::with_seed(32));
    let fullest = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 149 5949";
    for start in [
        Position::start(),
        fullest.parse().unwrap(),
        Position::chess960(0).unwrap(),
    ] {
        for position in random_game(chess.clone(), start, &mut rng).positions() {
            assert!(chess.pack_position(position).len() <= 32, "{position}");
        }
    }
}

fn played<G: Notation>(rules: G, position: Option<&str>, moves: &str) -> Referee<G> {
    let start = position.map_or(rules.start(), |text| rules.read_position(text).unwrap());
    let mut referee = Referee::from_position(rules, start).unwrap();
    moves
        .split_whitespace()
        .for_each(|mv| referee.play_turn(mv).unwrap());
    referee
}

fn opera_game() -> Referee<Chess> {
    let moves = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 \
        Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";
    played(Chess::casual(), None, moves)
}

/// The game and its last position must pack to the bytes of their golden files.
fn is_pinned<G: Pack + PartialEq + Debug>(name: &str, game: Referee<G>) {
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("golden");
    let read = |kind| fs::read(golden.join(format!("packed-{name}.{kind}"))).unwrap();
    assert_eq!(game.pack(), read("game"));
    assert_eq!(game.game().pack_position(game.position()), read("position"));
    assert_eq!(
        game.game().unpack_position(&read("position")).as_ref(),
        Ok(game.position())
    );
    assert_eq!(Referee::unpack(&read("game")), Ok(game));
    assert_eq!(
        Referee::<AnyGame>::unpack(&read("game")).unwrap().pack(),
        read("game")
    );
}

/// A long game in which the moves are chosen by their text, and so by no generator's order.
fn wandering<G: Notation>(rules: G, position: Option<&str>) -> Referee<G> {
    let mut referee = played(rules, position, "");
    while !referee.is_over() && referee.moves().len() < 300 {
        let mut moves = referee.legal_moves();
        moves.sort_by_cached_key(|&mv| referee.game().write_move(referee.position(), mv));
        referee
            .play(moves[referee.moves().len() * 7919 % moves.len()])
            .unwrap();
    }
    referee
}

#[test]
fn format_version_1_is_pinned() {
    is_pinned("chess-mate", opera_game());
    is_pinned("chess-long", wandering(Chess::fide(), Some(FENS[2])));
    let mut chess960 = played(
        Chess::fide(),
        Some("1r2k1r1/3p3P/8/4P3/8/8/8/1R2K1R1 w GBgb - 0 1"),
        "O-O-O d5 exd6 Kd7 hxg8=N",
    );
    chess960.resign(Player::Second).unwrap();
    is_pinned("chess960", chess960);
    is_pinned("mlynek", wandering(Mlynek::polish(), None));
    is_pinned(
        "mlynek-custom",
        wandering(Mlynek::six().with_men(4).unwrap(), None),
    );
    is_pinned(
        "morris",
        wandering("morabaraba".parse::<Morris>().unwrap(), None),
    );
    is_pinned(
        "morris-owing",
        played(Morris::standard(), None, "a1 b2 d1 d2 g1"),
    );
}

#[test]
fn version_2_keeps_a_budget_that_was_set() {
    let mut game = opera_game();
    game.set_budget(Budget::new(70_000));
    let golden = include_bytes!("../golden/packed-chess-budget.game");
    assert_eq!(game.pack(), golden);
    assert_eq!(
        Referee::<AnyGame>::unpack(golden).unwrap().budget(),
        game.budget()
    );
    assert_eq!(Referee::unpack(golden), Ok(game));
}

#[test]
fn any_cut_or_changed_byte_is_refused() {
    let bytes = opera_game().pack();
    let unpack = |bytes: &[u8]| Referee::<Chess>::unpack(bytes).unwrap_err();
    for place in 0..bytes.len() {
        assert_eq!(unpack(&bytes[..place]), UnpackError::Damaged);
        for change in 1..=u8::MAX {
            let mut changed = bytes.clone();
            changed[place] ^= change;
            let expected = match place {
                0 if !matches!(changed[0], 2 | 3) => UnpackError::UnknownVersion(changed[0]),
                _ => UnpackError::Damaged,
            };
            assert_eq!(unpack(&changed), expected);
        }
    }
    for extra in [&[0][..], &[0, 0], &[7], &bytes] {
        assert_eq!(unpack(&[&bytes, extra].concat()), UnpackError::Damaged);
    }
}

#[test]
fn bytes_of_something_else_are_named_as_such() {
    let (chess, mlynek) = (Chess::default(), Mlynek::polish());
    let (game, position) = (opera_game().pack(), mlynek.pack_position(&mlynek.start()));
    assert_eq!(
        Referee::<Mlynek>::unpack(&game),
        Err(UnpackError::OtherGame)
    );
    assert_eq!(
        Referee::<Mlynek>::unpack(&position),
        Err(UnpackError::OtherKind)
    );
    assert_eq!(chess.unpack_position(&game), Err(UnpackError::OtherKind));
    assert_eq!(
        chess.unpack_position(&position),
        Err(UnpackError::OtherGame)
    );
    assert_eq!(
        Mlynek::six().unpack_position(&position),
        Err(UnpackError::OtherGame)
    );
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn lichess_games_take_under_six_bits_a_ply() {
    let pgn = fs::read(common::data_path("chess/pgn/lichess/lichess_db_1000k.pgn")).unwrap();
    let (mut bits, mut plies) = (0, 0);
    for game in plansza::chess::pgn::Reader::new(&pgn[..]).flatten() {
        let game = game.to_referee(Chess::fide()).unwrap();
        let bytes = game.pack();
        (bits, plies) = (bits + 8 * bytes.len(), plies + game.moves().len());
        assert_eq!(Referee::unpack(&bytes), Ok(game));
    }
    println!("{:.2} bits a ply", bits as f64 / plies as f64);
    assert!(bits < 6 * plies);
}
