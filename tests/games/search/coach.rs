//! The command line and output of `examples/coach`.

use std::{
    io::Write,
    process::{Command, Stdio},
    sync::LazyLock,
};

use super::{MORPHY, game};
use crate::common;

/// The output and the errors. The status must say whether there was an error.
fn coach(arguments: &str, input: impl AsRef<[u8]>) -> (String, String) {
    static PROGRAM: LazyLock<Command> = LazyLock::new(|| common::example("coach"));
    let mut command = Command::new(PROGRAM.get_program());
    let command = command.args(arguments.split(' ')).stdin(Stdio::piped());
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A program that refuses its arguments does not wait for its input.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.success(), output.stderr.is_empty());
    [output.stdout, output.stderr]
        .map(|bytes| String::from_utf8(bytes).unwrap())
        .into()
}

#[test]
fn it_moves_in_each_game_however_the_lines_are_saved() {
    let lines = format!("{MORPHY}\n\n{MORPHY}\ta1a6 b7a6\n{MORPHY}\tRa6 bxa6 b7#\n");
    let windows = format!("\u{feff}{}", lines.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for input in [lines.into_bytes(), windows.into_bytes(), utf16] {
        assert_eq!(coach("move chess --nodes 5000", input).0, "a1a6\nb6b7\n-\n");
    }
    let mill = "WW./B../.../.....W/.../.W./BB. w 0 0 0 20";
    assert_eq!(
        coach("move morris --rules standard --millis 500", mill).0,
        "g4-g7\n"
    );
    assert!(
        coach("move morris --rules standard", format!("{mill}\tg4-g7"))
            .0
            .starts_with('x')
    );
}

#[test]
fn it_proves_refutes_or_gives_up() {
    let (output, _) = coach("prove chess --plies 5", MORPHY);
    let line = output.strip_prefix("3\ta1a6 ").unwrap();
    assert!(game("chess casual", MORPHY, &format!("a1a6 {line}")).is_over());
    assert_eq!(coach("prove chess --plies 2", MORPHY).0, "-\n");
    assert_eq!(coach("prove chess --plies 5 --nodes 3", MORPHY).0, "?\n");
}

#[test]
fn it_tells_the_games_apart_and_goes_on_after_a_bad_one() {
    let games = "1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 e5 2. Ke3 *\n\n1. e4 *\n";
    let (output, errors) = coach("review - --nodes 5000", games);
    assert!(
        output.contains("g4 $4") && output.matches("estimates").count() == 2,
        "{output}"
    );
    assert!(
        errors.contains("Ke3") && errors.lines().count() == 1,
        "{errors}"
    );
    let (output, _) = coach(
        "review - --nodes 5000 --language pl",
        "1. a1 b2 2. d1 d2 3. g1xb2 *",
    );
    assert!(
        output.contains("szacunkowe") && output.contains("Lepsze było g1."),
        "{output}"
    );
}

#[test]
fn it_finds_each_puzzle_once() {
    let (output, _) = coach(
        "puzzles -",
        format!("[FEN \"{MORPHY}\"] 1. Ra6 bxa6 2. b7# 1-0"),
    );
    assert!(
        output.starts_with(&format!("{MORPHY}\t3\ta1a6 ")),
        "{output}"
    );
    assert_eq!(output.lines().count(), 1, "{output}");
    let (output, _) = coach("puzzles -", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 1-0");
    assert!(output.ends_with("\t1\th5f7\n"), "{output}");
}

#[test]
fn bad_input_gives_one_line() {
    for (arguments, input, cause) in [
        ("move go", "", "go"),
        ("move chess --level 11", "", "11"),
        ("move chess --rules polish", "", "polish"),
        ("move chess", "8/8 w", "line 1"),
        ("move chess", &format!("{MORPHY}\ta1b2"), "a1b2"),
        ("prove chess --plies 256", "", "256"),
        ("move mlynek --table no.table", "", "table"),
        ("review no-such-file", "", "no-such-file"),
    ] {
        let (output, errors) = coach(arguments, input);
        assert!(output.is_empty() && errors.lines().count() == 1, "{errors}");
        assert!(errors.contains(cause), "{errors}");
    }
}
