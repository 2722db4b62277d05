//! The opponent: what it finds, how it keeps its limits, and its levels.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use fastrand::Rng;
use plansza::{
    AnyGame, Chess, Game, Mlynek, Morris, Notation, Player, Referee,
    search::{Memory, Score, Search, Searchable},
};

use super::{MORPHY, game};
use crate::{common, laws::tic_tac_toe::TicTacToe, peak_bytes::peak_bytes};

fn best(referee: &Referee<AnyGame>, search: Search) -> String {
    let choice = search.choose(referee).unwrap();
    referee
        .game()
        .write_move(referee.position(), choice.best_move())
}

/// Plays at most 400 moves. A missing player moves at random.
fn winner(
    mut referee: Referee<AnyGame>,
    players: [Option<Search>; 2],
    seed: u64,
) -> Option<Player> {
    let mut rng = Rng::with_seed(seed);
    while !referee.is_over() && referee.moves().len() < 400 {
        let turn = match players[referee.turn() as usize] {
            Some(search) => search
                .with_seed(seed)
                .choose(&referee)
                .unwrap()
                .turn()
                .to_vec(),
            None => vec![rng.choice(referee.legal_moves()).unwrap()],
        };
        turn.into_iter().for_each(|mv| referee.play(mv).unwrap());
    }
    referee.outcome()?.winner()
}

#[test]
fn it_finds_a_mate_in_two() {
    let smothered = "6k1/5ppp/8/2q5/8/7n/6PP/4R2K b - - 0 1";
    for (fen, key) in [(MORPHY, "a1a6"), (smothered, "c5g1")] {
        let (chess, search) = (
            game("chess casual", fen, ""),
            Search::default().with_depth(4),
        );
        assert_eq!(best(&chess, search), key);
        let choice = search.choose(&chess).unwrap();
        assert_eq!((choice.score(), choice.line().len()), (Score::WinIn(3), 3));
    }
    assert_eq!(
        Search::default().choose(&game("chess fide", "", "f3 e5 g4 Qh4#")),
        None
    );
}

#[test]
fn it_beats_a_random_player_under_every_rule_set() {
    let names = Morris::NAMES.iter().map(|name| format!("morris {name}"));
    for names in names.chain(["chess casual", "mlynek polish", "mlynek lasker"].map(String::from)) {
        for (seed, computer) in (0..).zip(Player::ALL) {
            let players =
                Player::ALL.map(|it| (it == computer).then(|| Search::default().with_nodes(1500)));
            assert_eq!(
                winner(game(&names, "", ""), players, seed),
                Some(computer),
                "{names}"
            );
        }
    }
}

#[test]
fn it_mates_a_bare_king() {
    let search = Some(Search::default().with_nodes(10_000));
    for fen in [
        "8/8/8/4k3/8/8/8/KQ6 w - - 0 1",
        "8/8/8/4k3/8/8/8/KR6 w - - 0 1",
    ] {
        assert_eq!(
            winner(game("chess casual", fen, ""), [search; 2], 0),
            Some(Player::First),
            "{fen}"
        );
    }
}

#[test]
fn without_an_evaluation_it_never_loses_tic_tac_toe() {
    fn never_loses(referee: &mut Referee<TicTacToe>, computer: Player) {
        if let Some(outcome) = referee.outcome() {
            return assert_ne!(outcome.winner(), Some(!computer), "{:?}", referee.moves());
        }
        let moves = match referee.turn() == computer {
            true => vec![
                Search::default()
                    .with_depth(9)
                    .choose(referee)
                    .unwrap()
                    .best_move(),
            ],
            false => referee.legal_moves().to_vec(),
        };
        for mv in moves {
            referee.play(mv).unwrap();
            never_loses(referee, computer);
            referee.undo().unwrap();
        }
    }
    for computer in Player::ALL {
        never_loses(&mut Referee::new(TicTacToe), computer);
    }
    // No search of two moves sees why the centre is best. Random games do.
    let centre = |seed| {
        Search::default()
            .with_seed(seed)
            .with_depth(2)
            .choose(&Referee::new(TicTacToe))
            .unwrap()
            .best_move()
            == 5
    };
    assert!((0..20).filter(|&seed| centre(seed)).count() > 10);
}

#[test]
fn it_repeats_when_behind_and_not_when_ahead() {
    let search = Search::default().with_nodes(20_000);
    let fen = "6k1/8/8/8/8/8/8/KQR5 w - - 0 1";
    for rules in ["chess casual", "chess fide"] {
        let behind = game(rules, fen, "Ka2 Kh8 Ka1 Kg8 Ka2 Kh8 Ka1");
        assert_eq!(best(&behind, search), "h8g8");
        assert_eq!(search.choose(&behind).unwrap().score(), Score::Estimate(0));
    }
    // The natural move would bring a position for the third time.
    let fen = "4k3/pppp4/8/8/8/2N5/PPPP4/R3K3 b - - 0 1";
    let (chess, only) = (
        game("chess casual", fen, "Kf8 Nb1 Ke8 Nc3 Kf8 Nb1 Ke8"),
        ["Nc3", "Na3"],
    );
    let moves = only.map(|text| chess.read_move(text).unwrap());
    let chosen = |past| {
        let choice = search.analyse(
            chess.game(),
            chess.position(),
            past,
            &moves,
            &mut Memory::default(),
            |_| {},
        );
        choice.unwrap().unwrap().best_move()
    };
    assert_eq!(chosen(chess.past()), moves[1]);
}

#[test]
fn it_moves_a_pawn_before_the_move_limit() {
    let chess = game("chess fide", "4k3/8/8/8/8/8/P7/RR2K3 w - - 99 80", "");
    assert!(best(&chess, Search::default().with_nodes(5000)).starts_with("a2"));
}

#[test]
fn every_limit_gives_a_whole_legal_turn() {
    let double_mill = game(
        "morris polish",
        ".BB/W../.../B...../.../.WW/B.W b 5 5 0 5",
        "",
    );
    let queens = game(
        "chess fide",
        "k7/pqqqqqqq/8/qqqqqq2/2QQQQQQ/8/QQQQQQQP/7K w - - 0 1",
        "",
    );
    let stop = || true;
    let searches = [0, 1, 7, 50, 1000].map(|nodes| Search::default().with_nodes(nodes));
    let others = [
        Search::default().with_time(Duration::ZERO),
        Search::default().with_stop(&stop),
    ];
    for referee in [double_mill, queens] {
        for search in searches.into_iter().chain(others) {
            let (choice, mut played) = (search.choose(&referee).unwrap(), referee.clone());
            assert!(choice.nodes() <= 1001);
            choice
                .turn()
                .iter()
                .for_each(|&mv| played.play(mv).unwrap());
            assert_ne!(played.turn(), referee.turn());
            choice.line()[choice.turn().len()..]
                .iter()
                .for_each(|&mv| played.play(mv).unwrap());
        }
    }
}

#[test]
fn a_stop_is_heard_soon_and_memory_is_kept_to() {
    let calls = AtomicU32::new(0);
    let stop = || calls.fetch_add(1, Ordering::Relaxed) == 100;
    let chess = Referee::new(Chess::fide());
    assert!(
        Search::default()
            .with_stop(&stop)
            .choose(&chess)
            .unwrap()
            .nodes()
            < 100 * 100
    );

    let search = Search::default().with_nodes(300_000).with_memory(1 << 16);
    assert!(peak_bytes(|| search.choose(&chess)) < 1 << 18);
    assert!(peak_bytes(|| Search::default().with_nodes(1000).choose(&chess)) < 1 << 17);
}

#[test]
fn a_seed_repeats_its_game_and_others_vary() {
    for names in ["chess casual", "mlynek polish"] {
        let opening = |seed| {
            let (mut referee, search) =
                (game(names, "", ""), Search::new(3).unwrap().with_seed(seed));
            for _ in 0..6 {
                referee
                    .play(search.choose(&referee).unwrap().best_move())
                    .unwrap();
            }
            referee.moves().to_vec()
        };
        assert_eq!(opening(1), opening(1));
        assert!(HashSet::<_>::from_iter((0..20).map(opening)).len() > 17);
    }
}

#[test]
fn a_higher_level_wins_and_the_lowest_overlooks_things() {
    for names in ["chess casual", "morris standard"] {
        let [strong, weak] = [7, 2].map(|level| Search::new(level).ok());
        let wins =
            |&seed: &u64| winner(game(names, "", ""), [weak, strong], seed) == Some(Player::Second);
        assert!((0..10).filter(wins).count() >= 8, "{names}");
    }
    let hanging_queen = game("chess casual", "", "e4 e5 Qh5 Nf6 a3");
    let takes_it = |level| {
        (0..40)
            .filter(|&seed| {
                best(
                    &hanging_queen,
                    Search::new(level).unwrap().with_nodes(500).with_seed(seed),
                ) == "f6h5"
            })
            .count()
    };
    assert!((10..30).contains(&takes_it(1)));
    assert_eq!(takes_it(10), 40);
    assert!(Search::new(0).is_err());
    assert_eq!(
        Search::new(11).unwrap_err().to_string(),
        "there is no level 11: the levels are 1 to 10"
    );
}

#[test]
fn analysis_refuses_a_foreign_position_and_skips_illegal_moves() {
    let (six, nine) = (Mlynek::six(), Mlynek::standard());
    assert!(
        Search::default()
            .analyse(
                &six,
                &nine.start(),
                &[],
                &[],
                &mut Memory::default(),
                |_| {}
            )
            .is_err()
    );
    let (chess, illegal) = (Chess::fide(), "e2e5".parse().unwrap());
    assert_eq!(
        Search::default()
            .analyse(
                &chess,
                &chess.start(),
                &[],
                &[illegal],
                &mut Memory::default(),
                |_| {}
            )
            .unwrap(),
        None
    );
}

#[test]
fn an_analysis_goes_on_from_its_memory() {
    let (search, mut totals) = (Search::default().with_depth(8), [0; 2]);
    // One search alone may take another course the second time.
    for opening in ["", "e4 e5", "d4 d5 c4", "e4 c5 Nf3 d6", "c4 e5 Nc3"] {
        let (chess, mut memory) = (game("chess casual", "", opening), Memory::default());
        let (rules, moves) = (chess.game(), chess.legal_moves());
        for total in &mut totals {
            let choice = search.analyse(rules, chess.position(), &[], &moves, &mut memory, |_| {});
            *total += choice.unwrap().unwrap().nodes();
        }
    }
    let [first, second] = totals;
    // Without a memory, the two would be equal.
    assert!(second < first, "{totals:?}");
}

#[test]
fn the_evaluations_favour_no_colour() {
    let (chess, mlynek, mut rng) = (Chess::fide(), Mlynek::polish(), Rng::with_seed(5));
    let choices = Vec::from_iter((0..300).map(|_| rng.u16(..)));
    for position in common::playout(&chess, chess.start(), &choices) {
        assert_eq!(
            chess.evaluate(&position),
            chess.evaluate(&position.color_swapped())
        );
        assert_eq!(
            chess.evaluate(&position),
            chess.evaluate(&position.mirrored().unwrap_or(position))
        );
    }
    for position in common::playout(&mlynek, mlynek.start(), &choices) {
        assert_eq!(
            mlynek.evaluate(&position),
            mlynek.evaluate(&position.color_swapped())
        );
        assert_eq!(
            mlynek.evaluate(&position),
            Morris::polish().evaluate(&position.into())
        );
    }
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn even_a_tiny_search_errs_in_under_one_critical_position_in_twenty() {
    let lines = common::read_data("mlynek/critical.tsv");
    let is_error = |line: &&str| {
        let fields = Vec::from_iter(line.split('\t'));
        let chosen = best(
            &game("mlynek standard", fields[0], ""),
            Search::default().with_nodes(1000),
        );
        !fields[2].split(' ').any(|good| good == chosen)
    };
    assert!(lines.lines().skip(1).filter(is_error).count() * 20 < lines.lines().count());
}
