//! Checks that need no test harness, so that `.ci/portability` can run them on any CPU.
//!
//! A wrong value panics. What is printed has no outside source, and must be the same everywhere.

mod console;
#[path = "../../chess/reference/naive.rs"]
mod reference;
#[path = "../../chess/reference/strewn.rs"]
mod strewn;

use std::ops::ControlFlow;

use fastrand::Rng;
use plansza::{
    Budget, Chess, Game, Keyed, Mlynek, Morris, Notation, Playout, Referee,
    chess::{CastlingRights, Color, Kind, Piece, Position, Rank, Setup, Square, draws},
    perft,
    search::{Search, Searchable},
};
use reference::Reference;

/// Published counts, as in `tests/chess/perft.rs`.
#[rustfmt::skip]
const CHESS_COUNTS: [(&str, u8, u64); 7] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4_865_609),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11_030_083),
    ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 5, 15_833_292),
    ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2_103_487),
    ("r1k1r2q/p1ppp1pp/8/8/8/8/P1PPP1PP/R1K1R2Q w EAea -", 4, 285_754),
    ("kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -", 1, 270),
];

/// Polyglot keys, from python-chess.
const CHESS_KEYS: [(&str, u64); 5] = [
    ("", 0x463b_9618_1691_fc9c),
    ("e4 d5 e5 f5", 0x22a4_8b5a_8e47_ff78),
    ("e4 d5 e5 f5 Ke2 Kf7", 0x00fd_d303_c946_bdd9),
    ("a4 b5 h4 b4 c4", 0x3c81_23ea_7b06_7637),
    ("a4 b5 h4 b4 c4 bxc3 Ra3", 0x5c3f_9b82_9b27_9560),
];

/// Other programs' counts, as in `tests/mlynek/perft.rs`.
#[rustfmt::skip]
const MLYNEK_COUNTS: [(&str, &str, u8, u64); 6] = [
    ("polish", "B.B/..B/W../WWW..B/.WW/.../BB. w 2 3 0 7", 5, 1_612_812),
    ("polish", "WW./W.W/B../.....W/B.B/..W/WW. b 0 0 28 48", 4, 428_916),
    ("standard", "WWB/BBW/BB./.WWB.W/B.W/B.B/W.W w 0 0 98 59", 5, 533_747),
    ("lasker", ".../.../.../....../.../.../... w 10 10 0 1", 3, 13_552),
    ("twelve", ".BW/WWB/BBW/WWBB.B/.WW/BWB/WBW b 2 1 0 11", 2, 231),
    ("six", "B.B/.W./BW.B/W../.BB w 0 0 2 10", 9, 2_880_002),
];

/// The keys that `tests/golden/mlynek.txt` pins.
#[rustfmt::skip]
const MLYNEK_KEYS: [(&str, u64); 3] = [
    (".../.../.../....../.../.../... b 9 9 0 1", 0x9a73_f594_32e4_0110),
    (".BB/W../W../B....B/.../WWW/B.. b 4 3 0 6", 0x5f81_5080_8e31_82dc),
    (".WW/B../.../W...../.../..B/.BB w 0 0 300 160", 0x74c0_01bb_1a36_b449),
];

fn main() {
    console::report_panics();
    chess();
    chess_against_the_reference();
    mlynek();
    print_keys("morris", &Morris::default());
    print_random_games("chess", &Chess::fide());
    print_random_games("morris", &Morris::default());
    print_own_game("chess", Chess::fide());
    print_own_game("morris", Morris::default());
    print_searches();
    console::print("every count and key is right");
}

fn chess() {
    let chess = Chess::default();
    for (fen, depth, nodes) in CHESS_COUNTS {
        assert_eq!(perft(&chess, &fen.parse().unwrap(), depth), nodes, "{fen}");
    }
    for (line, key) in CHESS_KEYS {
        let mut position = chess.start();
        for text in line.split_whitespace() {
            position
                .play(chess.read_move(&position, text).unwrap())
                .unwrap();
        }
        assert_eq!(chess.key(&position), key, "{line}");
    }
    print_keys("chess", &chess);
}

fn chess_against_the_reference() {
    let mut rng = Rng::with_seed(960);
    let strewn = (0..3_000).filter_map(|_| strewn::strewn(&mut rng).build().ok());
    let positions: Vec<_> = strewn.collect();
    let mut counts = Position::count_moves_in_bulk(&positions);
    for &position in &positions {
        let child = |mv| {
            let mut child = position;
            child.play(mv).unwrap();
            (mv.to_string(), child.to_string())
        };
        let mut ours: Vec<_> = position.legal_moves().into_iter().map(child).collect();
        ours.sort();
        let successors = Reference::from_fen(&position.to_string())
            .successors()
            .into_iter();
        let theirs: Vec<_> = successors
            .map(|next| (next.uci, next.position.fen()))
            .collect();
        assert_eq!(ours, theirs, "{position}");
        assert_eq!(position.count_moves(), theirs.len(), "{position}");
        let in_bulk = counts.next().map(|count| (count.moves(), count.is_check()));
        assert_eq!(
            in_bulk,
            Some((theirs.len(), position.is_check())),
            "{position}"
        );
    }
}

fn mlynek() {
    for (rules, text, depth, nodes) in MLYNEK_COUNTS {
        let game = rules.parse::<Mlynek>().unwrap();
        let position = game.read_position(text).unwrap();
        assert_eq!(perft(&game, &position, depth), nodes, "{rules} {text}");
    }
    let game = Mlynek::default();
    for (text, key) in MLYNEK_KEYS {
        assert_eq!(game.key(&game.read_position(text).unwrap()), key, "{text}");
    }
    print_keys("mlynek", &game);
}

/// Prints the sum of the keys of every position within four moves of the start.
fn print_keys<G: Keyed>(name: &str, game: &G) {
    fn sum<G: Keyed>(game: &G, position: &G::Position, depth: u8) -> u64 {
        let mut total = game.key(position);
        if depth > 0 {
            let _ = game.for_each_child(position, |_, child| {
                total = total.wrapping_add(sum(game, child, depth - 1));
                ControlFlow::<()>::Continue(())
            });
        }
        total
    }
    console::print(&format!(
        "{name} keys: {:016x}",
        sum(game, &game.start(), 4)
    ));
}

/// Prints a sum over the moves of some random games, which must not depend on the machine.
fn print_random_games<G: Keyed>(name: &str, game: &G) {
    let (start, mut sum) = (game.start(), 0_u64);
    let playouts = (0..100).map(|seed| Playout::new(&start, seed).with_moves(true));
    for played in game.play_out(&Vec::from_iter(playouts)).unwrap() {
        let mut position = start.clone();
        for &mv in played.moves() {
            game.play(&mut position, mv).unwrap();
            sum = sum.rotate_left(1).wrapping_add(game.key(&position));
        }
    }
    console::print(&format!("{name} random games: {sum:016x}"));
}

/// Prints where a game of the computer's ends, which must not depend on the machine.
fn print_own_game<G: Searchable + Notation>(name: &str, game: G) {
    let (mut referee, search) = (Referee::new(game), Search::default().with_nodes(3000));
    while let Some(choice) = search
        .choose(&referee)
        .filter(|_| referee.moves().len() < 60)
    {
        referee.play(choice.best_move()).unwrap();
    }
    let end = referee.game().write_position(referee.position());
    console::print(&format!("{name} against itself: {end}"));
}

/// Prints the least budget that decides each search, which must not depend on the machine.
fn print_searches() {
    for fen in [
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
        "6k1/p7/8/8/8/8/8/1N4K1 b - -",
        "1k6/1P5p/BP3p2/1P6/8/8/5PKP/8 w - -",
        "6k1/6p1/8/7Q/8/8/rq4PP/7K w - -",
    ] {
        let position: Position = fen.parse().unwrap();
        let mate = least(|budget| draws::can_mate(&position, Color::White, budget));
        let perpetual = least(|budget| draws::perpetual_check(&position, budget));
        console::print(&format!("{fen}: mate {mate}, perpetual {perpetual}"));
    }
}

fn least<Proof>(search: impl Fn(Budget) -> draws::Answer<Proof>) -> u64 {
    let mut budget = 1;
    while let draws::Answer::Unknown = search(Budget::new(budget)) {
        budget += 1 + budget / 8;
    }
    budget
}
