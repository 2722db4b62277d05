//! The command line and output of `examples/perft`.

use std::{fs, process::Output};

use crate::common;

fn perft(arguments: &[&str]) -> (Option<i32>, String, String) {
    let Output {
        status,
        stdout,
        stderr,
    } = common::example("perft").args(arguments).output().unwrap();
    (
        status.code(),
        String::from_utf8(stdout).unwrap(),
        String::from_utf8(stderr).unwrap(),
    )
}

#[test]
fn every_way_of_counting_gives_the_published_count() {
    for options in [
        "--leaves count",
        "--leaves list",
        "--leaves play",
        "--threads 3",
        "--hash 1 --threads 2",
    ] {
        // Nothing can be taken before the fifth ply of Młynek.
        for (job, nodes) in [
            ("chess 5", 4_865_609),
            ("mlynek 4", 24 * 23 * 22 * 21),
            ("morris 4 --rules dooz", 24 * 23 * 22 * 21),
            // Dark has taken one of two men, so light has 20 points and dark 19.
            ("morris 2 --moves a1 b2 d1 d2 g1xb2", 20 * 19),
            ("chess 0", 1),
        ] {
            let arguments: Vec<_> = job.split(' ').chain(options.split(' ')).collect();
            assert_eq!(
                perft(&arguments).1,
                format!("Nodes searched: {nodes}\n"),
                "{arguments:?}"
            );
        }
    }
}

#[test]
fn divide_prints_each_first_move() {
    let fen = "7k/8/8/8/8/p7/P7/K7 b - - 0 1";
    let (_, out, _) = perft(&[
        "chess",
        "2",
        "--position",
        fen,
        "--moves",
        "h8g8",
        "--divide",
    ]);
    assert_eq!(out, "a1b1: 5\n\nNodes searched: 5\n");
    assert!(
        perft(&["mlynek", "2", "--rules", "six", "--divide"])
            .1
            .starts_with("a1: 15\na3: 15\n")
    );
    let xfen = "k7/8/8/8/8/8/8/5K1R w K - 0 1";
    assert!(
        perft(&["chess", "1", "--position", xfen, "--chess960", "--divide"])
            .1
            .contains("f1h1: 1\n")
    );
}

#[test]
fn a_suite_fails_on_a_mismatch() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let line = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 ;D1 20 ;D2 401";
    let text = format!("\u{feff}# The start\r\n\r\n{line}\r\n");
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        fs::write(path, bytes).unwrap();
        let (status, out, _) = perft(&["chess", "--suite", path]);
        assert!(status == Some(1) && out.starts_with("line 3: "), "{out}");
        let (status, out, _) = perft(&["chess", "--suite", path, "--max-nodes", "20"]);
        assert_eq!(
            (status, out.as_str()),
            (Some(0), "1 passed, 0 failed, 1 skipped\n")
        );
    }
}

#[test]
fn bad_input_gives_one_line() {
    let kings = "k7/8/8/8/8/8/8/K7 w - -";
    for (arguments, cause) in [
        (&["chess", "256"][..], "256"),
        (&["chess", "1", "--threads", "0"], "--threads"),
        (
            &["chess", "1", "--position", "8/8/8/8/8/8/8/8 w - -"],
            "kings",
        ),
        (&["chess", "1", "--moves", "e2e5"], "e2e5"),
        (&["chess", "--suite", "no such file"], "no such file"),
        (&["mlynek", "1", "--rules", "nine"], "lasker"),
        (&["morris", "1", "--rules", "nine"], "el-filja"),
        (
            &["chess", "40", "--position", kings, "--hash", "16"],
            "64 bits",
        ),
    ] {
        let (status, out, error) = perft(arguments);
        assert!(
            matches!(status, Some(1 | 2)) && out.is_empty(),
            "{arguments:?}"
        );
        assert!(
            error.lines().count() == 1 && error.contains(cause),
            "{arguments:?}: {error}"
        );
    }
}
