//! The `uci` example, as a GUI drives it. `tests/clients` has it play whole games.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Stdio},
    sync::LazyLock,
};

use super::common;

fn start() -> Child {
    static PROGRAM: LazyLock<std::process::Command> = LazyLock::new(|| common::example("uci"));
    let mut command = std::process::Command::new(PROGRAM.get_program());
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

/// The output and the errors. The status must say whether there was an error.
fn run(commands: impl AsRef<[u8]>) -> (String, String) {
    let mut engine = start();
    engine
        .stdin
        .take()
        .unwrap()
        .write_all(commands.as_ref())
        .unwrap();
    let output = engine.wait_with_output().unwrap();
    assert_eq!(
        output.status.code(),
        Some((!output.stderr.is_empty()).into())
    );
    [output.stdout, output.stderr]
        .map(|bytes| String::from_utf8(bytes).unwrap())
        .into()
}

#[test]
fn it_finds_a_mate_in_three() {
    let fen = "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1";
    let (output, _) = run(format!("position fen {fen}\r\ngo mate 3\r\n"));
    assert!(output.contains("score mate 3"), "{output}");
    assert!(output.ends_with("bestmove f8c5\n"), "{output}");
}

#[test]
fn it_announces_no_mate_that_a_repetition_spoils() {
    let moves = "a1a6 b8c7 a6a1 c7b8 a1a6 b8c7 a6a1";
    let fen = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";
    let (output, _) = run(format!(
        "position fen {fen} moves {moves} c7b8\ngo mate 2\n"
    ));
    assert!(!output.contains("score mate"), "{output}");
}

#[test]
fn it_spells_castling_as_the_option_says() {
    let go = "position fen 4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1\ngo depth 2 searchmoves e1g1 e1e2";
    assert!(run(go).0.ends_with("bestmove e1g1\n"));
    let option = "setoption name uci_CHESS960 value True";
    assert!(
        run(format!("{option}\n{go}"))
            .0
            .ends_with("bestmove e1h1\n")
    );
}

#[test]
fn it_has_no_move_once_mated() {
    let (output, errors) = run("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3\n");
    assert_eq!((&*output, &*errors), ("bestmove 0000\n", ""));
}

#[test]
fn an_endless_search_answers_isready_and_waits_for_stop() {
    let mut engine = start();
    let mut input = engine.stdin.take().unwrap();
    let lines = BufReader::new(engine.stdout.take().unwrap()).lines();
    let mut lines = lines.map(Result::unwrap);
    // The search ends with the mate, and still must not answer.
    writeln!(
        input,
        "position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1\ngo infinite"
    )
    .unwrap();
    assert!(lines.next().unwrap().contains("score mate 1"));
    writeln!(input, "isready").unwrap();
    assert_eq!(lines.next().unwrap(), "readyok");
    writeln!(input, "stop").unwrap();
    assert_eq!(lines.next().unwrap(), "bestmove a1a8");

    writeln!(input, "position startpos\ngo depth 64\nstop\nquit").unwrap();
    assert!(lines.last().unwrap().starts_with("bestmove "));
    assert!(engine.wait().unwrap().success());
}

#[test]
fn it_moves_with_no_time_left() {
    let (output, errors) = run("go wtime -5 btime 1000\ngo nodes 0\ngo movetime 0\n");
    assert_eq!(output.matches("bestmove").count(), 3);
    assert!(errors.is_empty() && !output.contains("0000"), "{output}");
}

#[test]
fn a_bad_command_is_named_and_never_misread() {
    for (commands, cause) in [
        ("position startpos moves e2e5\ngo depth 1", "e2e5"),
        ("position fen 8/8 w\ngo depth 1", "rank"),
        ("position startpos e2e4\ngo depth 1", "startpos"),
        ("position startpos moves e2e4 Nf6\ngo depth 1", "Nf6"),
        ("go depth 1 searchmoves e2e5", "searchmoves"),
        ("go depth deep", "depth needs a whole number"),
    ] {
        let (output, errors) = run(commands);
        assert_eq!(output, "bestmove 0000\n");
        assert!(errors.contains(cause), "{errors}");
    }
    let (output, errors) = run("setoption name Hash value 99999\nhello\nisready\n");
    assert_eq!((&*output, errors.lines().count()), ("readyok\n", 2));
}

#[test]
fn unknown_words_are_skipped() {
    for commands in [
        &b"joho isready\nposition startpos moves f2f3 e7e5 g2g4\ngo depth 2 foo\n"[..],
        b"\xff isready \xb3\nposition x startpos y moves f2f3 z e7e5 g2g4\nx go y depth z 2\n",
        b"\xef\xbb\xbfisready\rposition startpos moves f2f3 e7e5 g2g4\rgo depth 2 wtime x\r",
        b"setoption x name HASH value 1 MiB\nisready\n\
          position fen rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2 x\n\
          go searchmoves x a7a6 e2e4 d8h4 depth 2",
    ] {
        let (output, errors) = run(commands);
        assert!(output.starts_with("readyok\n"), "{output}");
        assert!(output.ends_with("bestmove d8h4\n"), "{output}");
        assert_eq!(errors, "");
    }
}

#[test]
fn every_command_is_heard_during_a_search() {
    let answers = |commands: &str| {
        let (output, errors) = run(commands);
        assert!(errors.is_empty() && !output.contains("0000\n"), "{output}");
        let words = output.lines().filter_map(|line| line.split(' ').next());
        Vec::from_iter(words.filter(|&word| word != "info")).join(" ")
    };
    for go in ["go depth 64", "go infinite", "go ponder movetime 1"] {
        for command in [
            "setoption name Hash value 2",
            "position startpos",
            "debug on",
        ] {
            let commands = format!("{go}\n{command}\nisready\nstop now\nisready\n");
            assert_eq!(answers(&commands), "readyok bestmove readyok");
        }
        let commands = format!("{go}\nucinewgame\nisready\ngo depth 1\n");
        assert_eq!(answers(&commands), "bestmove readyok bestmove");
        assert_eq!(
            answers(&format!("{go}\n{go}\nquit now")),
            "bestmove bestmove"
        );
    }
}

#[test]
fn a_scripts_searches_each_reach_their_limit() {
    let (output, _) = run("go depth 4\nsetoption name Hash value 1\ngo infinite\ngo depth 4\n");
    let searches = Vec::from_iter(output.split("bestmove"));
    assert_eq!(searches.len(), 4, "{output}");
    assert!(searches[0].contains("depth 4") && searches[2].contains("depth 4"));
}

#[test]
fn a_closed_standard_error_stops_nothing() {
    let mut engine = start();
    drop(engine.stderr.take());
    write!(engine.stdin.take().unwrap(), "hello\nisready\n").unwrap();
    let output = engine.wait_with_output().unwrap();
    assert_eq!(output.stdout, b"readyok\n");
    assert_eq!(output.status.code(), Some(1));
}
