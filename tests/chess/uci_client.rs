//! The client of other engines, against scripted ones, our own and Stockfish.

use std::{
    fs,
    ops::ControlFlow::{Break, Continue},
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use plansza::{
    Chess, Language, Player, Referee,
    chess::{
        Color, Move, Position,
        pgn::Game,
        uci::{Advantage, Engine, EngineError, Limit, OptionKind},
    },
    room::Room,
};
use tempfile::{TempDir, tempdir};

use crate::common::{example, run_example};

/// For engines that answer. Those that hang get less, so that the tests do not wait long.
const PATIENT: Duration = Duration::from_secs(60);
const HASTY: Duration = Duration::from_secs(2);

const GREETING: &str = r"printf '\357\273\277Hello\r\nid name A  script\r\n'
    echo option name Move Overhead type spin default 10 min 0 max 5000
    echo option name Style type combo default Very solid var Very solid var Wild
    echo option name Log File type string default '<empty>'
    echo option name Book type string default my min book
    echo option name Clear Hash type button
    echo option name UCI_Chess960 type check default false
    echo uciok";

/// An engine that logs what it hears, and runs `on_go` for each search.
fn scripted(on_go: &str, timeout: Duration) -> (Engine, TempDir) {
    let script = format!(
        "while read -r line; do echo \"$line\" >>log; case $line in
         uci) {GREETING};; isready) echo readyok;; go*) {on_go};; stop) $on_stop;; quit) exit;; esac; done"
    );
    let folder = tempdir().unwrap();
    (
        Engine::spawn(
            Command::new("sh")
                .args(["-c", &script])
                .current_dir(&folder),
            timeout,
        )
        .unwrap(),
        folder,
    )
}

fn heard(folder: &TempDir) -> Vec<String> {
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    log.lines()
        .skip(1)
        .filter(|line| *line != "isready")
        .map(String::from)
        .collect()
}

fn game(fen: &str, moves: &str) -> Referee<Chess> {
    let start = if fen.is_empty() {
        Position::start()
    } else {
        fen.parse().unwrap()
    };
    let mut referee = Referee::from_position(Chess::fide(), start).unwrap();
    moves
        .split_whitespace()
        .for_each(|mv| _ = referee.play_text(mv).unwrap());
    referee
}

fn uci(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
}

#[test]
fn options_are_listed_checked_and_cannot_smuggle_a_command() {
    let (mut engine, folder) = scripted("", PATIENT);
    assert_eq!(engine.name(), Some("A script"));
    let listed = Vec::from_iter(
        engine
            .options()
            .iter()
            .map(|it| (it.name.as_str(), it.kind.clone(), it.default.as_str())),
    );
    assert_eq!(
        listed[..5],
        [
            (
                "Move Overhead",
                OptionKind::Spin { min: 0, max: 5000 },
                "10"
            ),
            (
                "Style",
                OptionKind::Combo(vec!["Very solid".into(), "Wild".into()]),
                "Very solid"
            ),
            ("Log File", OptionKind::String, ""),
            ("Book", OptionKind::String, "my min book"),
            ("Clear Hash", OptionKind::Button, ""),
        ]
    );
    for (name, value) in [
        ("Log File", "a\nquit"),
        ("Log File", "a\rquit"),
        ("Log File", "a\0"),
        ("Move Overhead", "5001"),
        ("Move Overhead", "1\nquit"),
        ("Style", "Tame"),
        ("Clear Hash", "now"),
        ("UCI_Chess960", "1"),
    ] {
        assert!(
            matches!(
                engine.set_option(name, value),
                Err(EngineError::BadValue { .. })
            ),
            "{value}"
        );
    }
    assert!(matches!(
        engine.set_option("Book\nquit", "a"),
        Err(EngineError::NoSuchOption(_))
    ));
    engine.set_option("move overhead", 30).unwrap();
    engine.set_option("Style", "wild").unwrap();
    engine.set_option("Clear Hash", "").unwrap();
    assert_eq!(
        heard(&folder),
        [
            "setoption name Move Overhead value 30",
            "setoption name Style value Wild",
            "setoption name Clear Hash"
        ]
    );
}

#[test]
fn the_whole_game_is_sent_and_chess960_is_switched() {
    let (mut engine, folder) = scripted("echo bestmove e1h1 ponder a1a1", PATIENT);
    let limit = Limit::default()
        .with_depth(0)
        .with_nodes(9)
        .with_time(Duration::from_millis(50));
    let standard = game("", "e4 e5 Nf3 Nf6 Bc4 Bc5");
    assert_eq!(
        engine.best_move(&standard, &limit).unwrap(),
        "e1g1".parse().ok()
    );
    let shuffled = game("1r2k3/8/8/8/8/8/8/4K2R b Hb - 0 1", "O-O-O");
    assert_eq!(
        engine.best_move(&shuffled, &Limit::default()).unwrap(),
        "e1h1".parse().ok()
    );
    assert_eq!(
        engine.best_move(&game("", "f3 e5 g4 Qh4"), &limit).unwrap(),
        None
    );
    assert_eq!(
        heard(&folder),
        [
            "setoption name UCI_Chess960 value false",
            "position startpos moves e2e4 e7e5 g1f3 g8f6 f1c4 f8c5",
            "go movetime 50 depth 1 nodes 9",
            "setoption name UCI_Chess960 value true",
            "position fen 1r2k3/8/8/8/8/8/8/4K2R b Hb - 0 1 moves e8b8",
            "go movetime 1000",
        ]
    );
}

#[test]
fn a_room_s_clock_becomes_a_limit() {
    let at = Duration::from_secs;
    for (control, expected) in [
        (
            "40/300+2",
            "go wtime 292000 winc 2000 btime 295000 binc 2000 movestogo 40",
        ),
        ("60d3", "go wtime 53000 winc 3000 btime 58000 binc 3000"),
        ("25/move", "go movetime 18000"),
        ("-", "go movetime 1000"),
    ] {
        let (mut engine, folder) = scripted("echo bestmove e7e5", PATIENT);
        let mut room = Room::new(game("", ""), control.parse().unwrap());
        room.start_clock(at(0))
            .and(room.play_turn(Player::First, "e4", at(10)))
            .unwrap();
        engine
            .best_move(
                room.referee(),
                &Limit::default().with_clock(room.clock(), at(15)),
            )
            .unwrap();
        assert_eq!(heard(&folder).pop().unwrap(), expected);
    }
}

#[test]
fn analysis_arrives_typed_and_legal_and_can_be_stopped() {
    let lines = "on_stop='echo bestmove e7e5'
        echo info string score cp 900 pv a7a6
        echo info depth 1 currmove e7e5 currmovenumber 1
        echo info depth 7 multipv 2 score mate -3 nodes 50 pv f7f6 d2d4 d2d4 g7g5
        echo info multipv 99999 score cp 1
        echo info pv e7e5 g1f3 score cp -35 lowerbound depth 8 string pv";
    let (mut engine, _folder) = scripted(lines, PATIENT);
    let (referee, mut reports) = (game("", "e4"), 0);
    let analysis = engine.analyse(&referee, &Limit::infinite(), |info| {
        reports += 1;
        if info.depth < 8 {
            Continue(())
        } else {
            Break(())
        }
    });
    let lines = analysis.unwrap().unwrap().lines;
    let said = Vec::from_iter(lines.iter().map(|it| {
        (
            it.rank,
            it.depth,
            it.nodes,
            it.score.seen_by(Color::White),
            it.is_bound,
            uci(&it.line),
        )
    }));
    assert_eq!(
        said,
        [
            (1, 8, 0, Advantage::Centipawns(35), true, "e7e5 g1f3".into()),
            (2, 7, 50, Advantage::MatesIn(3), false, "f7f6 d2d4".into()),
        ]
    );
    assert_eq!(
        (reports, lines[1].score.seen_by(Color::Black)),
        (2, Advantage::MatedIn(3))
    );

    let flag = AtomicBool::new(false);
    let stop = || flag.load(Ordering::Relaxed);
    thread::scope(|scope| {
        scope.spawn(|| flag.store(true, Ordering::Relaxed));
        assert!(
            engine
                .best_move(&referee, &Limit::infinite().with_stop(&stop))
                .unwrap()
                .is_some()
        );
    });
}

#[test]
fn a_faulty_engine_gives_a_typed_error_and_is_ended() {
    let (timed, deep) = (
        Limit::default().with_time(Duration::from_millis(1)),
        Limit::default().with_depth(9),
    );
    let cases = [
        ("exit 3", &timed, PATIENT, "has exited (exit status: 3)"),
        (r"printf 'info string \377\n'", &timed, PATIENT, "not UTF-8"),
        ("echo bestmove e2e5", &timed, PATIENT, "played \"e2e5\""),
        (
            "echo 'bestmove (none)'",
            &timed,
            PATIENT,
            "played \"(none)\"",
        ),
        ("yes", &Limit::infinite(), PATIENT, "floods"),
        (r"yes | tr -d '\n'", &deep, PATIENT, "floods"),
        (":", &timed, HASTY, "no `bestmove` came"),
        (
            "while :; do echo info depth 1; sleep 0.1; done",
            &deep,
            HASTY,
            "no `bestmove` came",
        ),
        ("sleep 600", &Limit::infinite(), HASTY, "no `readyok` came"),
    ];
    thread::scope(|scope| {
        for (on_go, limit, timeout, cause) in cases {
            scope.spawn(move || {
                let (mut engine, _folder) = scripted(on_go, timeout);
                let error = engine.best_move(&game("", ""), limit).unwrap_err();
                assert!(error.to_string().contains(cause), "{on_go}: {error}");
                assert!(matches!(engine.new_game(), Err(EngineError::Exited(_))));
            });
        }
        let start =
            |script| Engine::spawn(Command::new("sh").args(["-c", script]), HASTY).unwrap_err();
        assert!(matches!(start("sleep 600"), EngineError::Timeout("uciok")));
        assert!(matches!(
            start("yes option name A type button"),
            EngineError::Flood
        ));
        assert!(matches!(
            Engine::start("/no/such/engine"),
            Err(EngineError::Start(_))
        ));
    });
}

#[test]
fn dropping_the_client_leaves_no_process() {
    // The child holds the write end of a pipe, whose reader sees the end only once it has gone.
    let (reader, writer) = std::io::pipe().unwrap();
    let mut command = Command::new("sh");
    let engine = Engine::spawn(
        command
            .args(["-c", "sleep 600 & echo uciok; trap '' TERM; wait"])
            .stderr(writer),
        PATIENT,
    );
    drop((command, engine.unwrap()));
    assert_eq!(std::io::read_to_string(reader).unwrap(), "");
}

const SCHOLAR: &str = "1. e4 {[%clk 0:03:00]} e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# (4. a3) 1-0";

fn finds_mates_and_blunders(mut engine: Engine) {
    let limit = Limit::default().with_nodes(5000);
    let analysis = engine
        .analyse(&game("", "f3 e5 g4"), &limit, |_| Continue(()))
        .unwrap()
        .unwrap();
    assert_eq!(
        (
            uci(&[analysis.best_move]),
            analysis.lines[0].score.seen_by(Color::White)
        ),
        ("d8h4".into(), Advantage::MatedIn(1))
    );
    // Only castling mates.
    let shuffled = game("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", "");
    let mates = Vec::from_iter(
        shuffled
            .legal_moves()
            .into_iter()
            .filter(|&mv| shuffled.position().san(mv).ends_with('#')),
    );
    assert!(mates.contains(&"b1a1".parse().unwrap()));
    assert!(mates.contains(&engine.best_move(&shuffled, &limit).unwrap().unwrap()));

    let mut game: Game = SCHOLAR.parse().unwrap();
    assert!(engine.review(&mut game, &limit, Language::English).unwrap() >= 1);
    let text = game.to_string().replace('\n', " ");
    assert!(
        text.contains("Nf6 $4 {A blunder. Better was ") && text.contains("{[%eval #1]} (3... "),
        "{text}"
    );
    assert!(
        game.main_line().take(6).all(|node| node.eval().is_some())
            && text.contains("[%clk 0:03:00]")
    );
}

#[test]
fn our_own_engine_analyses_reviews_and_plays() {
    let program = example("uci").get_program().to_str().unwrap().to_owned();
    finds_mates_and_blunders(Engine::spawn(&mut Command::new(&program), PATIENT).unwrap());
    let reviewed = run_example(
        "coach",
        &[
            "review", "-", "--engine", &program, "--nodes", "2000", "--option", "Hash=1",
        ],
        SCHOLAR,
    );
    assert!(reviewed.contains("Nf6 $4") && reviewed.contains("[%eval "));
    let position = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";
    let played = run_example(
        "play",
        &[
            "--engine",
            &program,
            "--depth",
            "2",
            "--computer",
            "first",
            "--position",
            position,
        ],
        "",
    );
    assert!(played.contains("White: Ra8#"));
}

fn stockfish() -> Engine {
    Engine::start(std::env::var_os("STOCKFISH").expect("STOCKFISH must name the program")).unwrap()
}

#[test]
#[ignore = "needs STOCKFISH"]
fn stockfish_analyses_reviews_and_plays() {
    finds_mates_and_blunders(stockfish());
    let mut engine = stockfish();
    assert!(engine.name().unwrap().starts_with("Stockfish"));
    engine.set_option("MultiPV", 3).unwrap();
    let report = |info: &plansza::chess::uci::Info| {
        if info.depth < 8 {
            Continue(())
        } else {
            Break(())
        }
    };
    let lines = engine
        .analyse(&game("", ""), &Limit::infinite(), report)
        .unwrap()
        .unwrap()
        .lines;
    assert_eq!(Vec::from_iter(lines.iter().map(|it| it.rank)), [1, 2, 3]);
    engine.set_option("MultiPV", 1).unwrap();

    // A queen down, it takes the repetition that only the whole game shows.
    let repeated = game(
        "4k1n1/8/8/8/8/8/8/1Q2K1N1 w - - 0 1",
        "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1",
    );
    assert_eq!(
        engine
            .best_move(&repeated, &Limit::default().with_depth(8))
            .unwrap(),
        "f6g8".parse().ok()
    );

    let start = Referee::from_position(Chess::casual(), Position::chess960(7).unwrap()).unwrap();
    let mut room = Room::new(start, "1+0.01".parse().unwrap());
    // The room's time stands still, so that a busy machine loses no game.
    let now = Duration::ZERO;
    while let Some(mv) = engine
        .best_move(
            room.referee(),
            &Limit::default().with_clock(room.clock(), now),
        )
        .unwrap()
    {
        room.play(room.referee().turn(), mv, now).unwrap();
    }
    assert!(room.referee().moves().len() > 10);
}
