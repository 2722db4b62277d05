//! The command line and output of `examples/pgn`.

use std::{
    ffi::OsString,
    io::{Seek, Write},
    process::{Command, Output},
    sync::LazyLock,
};

use super::common;

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    static PROGRAM: LazyLock<OsString> =
        LazyLock::new(|| common::example("pgn").get_program().into());
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    Command::new(&*PROGRAM)
        .args(arguments)
        .arg("-")
        .stdin(file)
        .output()
        .unwrap()
}

#[test]
fn threads_change_nothing() {
    let long = format!("[Event \"A\"]\n1. e4 {{{}}} e5 1-0\n\n", "so ".repeat(3000));
    let games = format!("{long}[Event \"B\"]\n1. Sf3) Sc6 *\n\n1. e5 *\n\n").repeat(400);
    let run = |command, threads| run(&[command, "--lenient", "--letters=de", threads], &games);
    let checked = run("check", "--threads=1");
    assert!(checked == run("check", "--threads=3"));
    let repairs = String::from_utf8(checked.stderr).unwrap();
    assert_eq!(repairs.lines().count(), 400);
    assert!(repairs.contains("game 1199, line 3197, column 7: `)`"));
    assert_eq!(
        run("count", "--threads=2").stdout,
        b"1200 games, 400 errors\n"
    );
}

#[test]
fn packing_keeps_the_start_the_main_line_and_the_result() {
    let past_a_draw = format!("{}e4 1-0", "Nf3 Nf6 Ng1 Ng8 ".repeat(50));
    let good = [
        "f3 e5 g4 Qh4 0-1",
        "f3 e5 g4 Qh4 *",
        "e4 +:-",
        "e4 0-0.5",
        "[Termination \"resignation\"] e4 1-0",
        "*",
        &past_a_draw,
        "[FEN \"k7/8/8/8/8/8/8/K7 b - - 3 9\"] [SetUp \"1\"] Kb7 *",
    ];
    let good = good.join("\n");
    let packed = run(&["pack"], format!("e4 -- *\ne5 *\n{good}"));
    let errors = String::from_utf8(packed.stderr).unwrap();
    assert!(
        errors.starts_with("game 1: ply 2") && errors.lines().count() == 2,
        "{errors}"
    );
    assert_eq!(packed.status.code(), Some(1));
    assert!(run(&["unpack"], &packed.stdout) == run(&["rewrite"], &good));

    let cut = &packed.stdout[..packed.stdout.len() - 1];
    for (bad, message) in [
        (cut, "error: game 8: "),
        (&[255; 9], "error: game 1: "),
        (&[0; 9], "error: game 1: "),
    ] {
        let output = run(&["unpack"], bad);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            error.starts_with(message) && error.lines().count() == 1,
            "{error}"
        );
        assert_eq!(output.status.code(), Some(1));
    }
}

/// The bytes are those that 0.1.1 packed from `f3 e5 g4 Qh4 1-0`.
#[test]
fn a_packed_result_that_contradicts_its_board_still_opens() {
    let output = run(&["unpack"], [7, 1, 88, 48, 213, 123, 84, 209]);
    assert!(output.stdout.ends_with(b"1. f3 e5 2. g4 Qh4# 1-0\n\n"));
}

#[test]
fn only_rewriting_needs_the_encoding() {
    let file = b"[White \"\xaf\xf3\xb3w\"] 1. e4 {\xb3} 1-0\n";
    for command in ["check", "count", "pack"] {
        let (output, clean) = (run(&[command], file), run(&[command], "1. e4 1-0"));
        assert_eq!((output.status, output.stdout), (clean.status, clean.stdout));
    }
    let refused = run(&["rewrite"], file);
    assert!(!refused.status.success() && refused.stdout.is_empty());
    let named = run(&["rewrite", "--encoding", "windows-1250"], file);
    assert!(String::from_utf8(named.stdout).unwrap().contains("Żółw"));
}
