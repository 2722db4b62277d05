//! What the integration tests share.

// Each test program uses only some of this.
#![allow(dead_code)]

use std::{
    env, fs,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

use plansza::Game;
use proptest::test_runner::{Config, RngSeed};

/// A file of the outside test suites.
pub fn data_path(relative: &str) -> PathBuf {
    let root = env::var_os("PLANSZA_TEST_DATA");
    PathBuf::from(root.expect("PLANSZA_TEST_DATA must name the folder of test data")).join(relative)
}

/// The text of a file of the outside test suites.
pub fn read_data(relative: &str) -> String {
    let path = data_path(relative);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A command that runs an example program, which is first brought up to date.
pub fn example(name: &str) -> Command {
    let build = Command::new(env!("CARGO"))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .args([
            "build",
            "--quiet",
            "--message-format=json",
            "--example",
            name,
        ])
        .args((!cfg!(debug_assertions)).then_some("--release"))
        .args(
            cfg!(any(
                feature = "solver",
                feature = "variants",
                feature = "syzygy",
                feature = "engine"
            ))
            .then_some("--all-features"),
        )
        .output()
        .expect("cargo runs");
    assert!(
        build.status.success(),
        "{}",
        String::from_utf8_lossy(&build.stderr)
    );
    let messages = serde_json::Deserializer::from_slice(&build.stdout).into_iter();
    let mut programs = messages.filter_map(|message: serde_json::Result<serde_json::Value>| {
        message.ok()?["executable"].as_str().map(Command::new)
    });
    programs.next().expect("cargo names the program")
}

/// What an example prints for this input. It must succeed.
pub fn run_example(name: &str, arguments: &[&str], input: &str) -> String {
    let mut command = example(name);
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// Holds bytes against a file of `tests/golden`. `PLANSZA_NEW_GOLDEN` has a missing one written.
#[track_caller]
pub fn assert_golden(name: &str, bytes: &[u8]) {
    let path = PathBuf::from(env!("CARGO_MANIFEST_DIR"))
        .join("golden")
        .join(name);
    if env::var_os("PLANSZA_NEW_GOLDEN").is_some() && !path.exists() {
        fs::write(&path, bytes).unwrap();
    }
    let golden = fs::read(path).expect(name);
    assert!(
        golden == bytes,
        "{name}: {}",
        String::from_utf8_lossy(bytes)
    );
}

/// How many times longer than usual the random tests run.
pub fn scale() -> u32 {
    env::var("PLANSZA_TEST_SCALE").map_or(1, |scale| {
        scale
            .parse()
            .expect("PLANSZA_TEST_SCALE must be a whole number")
    })
}

/// A seeded configuration of `cases` cases, times [`scale`].
pub fn cases(cases: u32) -> Config {
    Config {
        cases: cases.saturating_mul(scale()),
        rng_seed: RngSeed::Fixed(960),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The positions of a game in which `choices` pick the moves, the start first.
///
/// It plays on past a draw, and stops early only where there is no move.
pub fn playout<G: Game>(game: &G, start: G::Position, choices: &[u16]) -> Vec<G::Position> {
    let mut position = start;
    let mut positions = vec![position.clone()];
    for &choice in choices {
        let moves = game.legal_moves(&position);
        if moves.is_empty() {
            break;
        }
        game.play_unchecked(&mut position, moves[usize::from(choice) % moves.len()]);
        positions.push(position.clone());
    }
    positions
}
