//! The `uci` example, as a GUI drives it. `tests/clients` has it play whole games.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Stdio},
    sync::LazyLock,
};

use crate::common;

fn start() -> Child {
    static PROGRAM: LazyLock<std::process::Command> = LazyLock::new(|| common::example("uci"));
    let mut command = std::process::Command::new(PROGRAM.get_program());
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

/// The output and the errors. The status must say whether there was an error.
fn run(commands: &str) -> (String, String) {
    let mut engine = start();
    write!(engine.stdin.take().unwrap(), "{commands}").unwrap();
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
    let (output, _) = run(&format!("position fen {fen}\r\ngo mate 3\r\n"));
    assert!(output.contains("score mate 3"), "{output}");
    assert!(output.ends_with("bestmove f8c5\n"), "{output}");
}

#[test]
fn it_spells_castling_as_the_option_says() {
    let go = "position fen 4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1\ngo depth 2 searchmoves e1g1 e1e2";
    assert!(run(go).0.ends_with("bestmove e1g1\n"));
    let option = "setoption name UCI_Chess960 value true";
    assert!(
        run(&format!("{option}\n{go}"))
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
        ("go depth deep", "depth needs a whole number"),
    ] {
        let (output, errors) = run(commands);
        assert_eq!(output, "bestmove 0000\n");
        assert!(errors.contains(cause), "{errors}");
    }
    let (output, errors) = run("setoption name Hash value 99999\nhello\nisready\n");
    assert_eq!((&*output, errors.lines().count()), ("readyok\n", 2));
}
