//! The `adjudicate` example, on input as people save it.

use std::{io::Write, process::Stdio};

use super::common;

const ALIVE: &str = "6k1/p7/8/8/8/8/8/1N4K1 b - - 0 1";
const DEAD: &str = "8/2k5/8/1p2p2p/1P2P2P/8/5K2/8 w - -";

/// What `adjudicate mate` prints, and whether it succeeds.
fn adjudicate(input: impl AsRef<[u8]>) -> (String, bool) {
    let mut command = common::example("adjudicate");
    command
        .arg("mate")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_ref())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    (
        String::from_utf8(output.stdout).unwrap(),
        output.status.success(),
    )
}

#[test]
fn blank_lines_line_endings_and_byte_order_marks_change_nothing() {
    for input in [
        format!("{ALIVE}\n{DEAD}"),
        format!("{ALIVE}\n{DEAD}\n\n"),
        format!("\n{ALIVE}\n \t\n\n{DEAD}\n "),
        format!("\u{feff}{ALIVE}\r\n\u{feff}{DEAD}\r\n\r\n"),
        format!("\u{feff}\r\n{ALIVE}\r\n{DEAD}\r\n\x1a"),
    ] {
        assert_eq!(adjudicate(&input), ("WB\n--\n".into(), true), "{input:?}");
    }
}

#[test]
fn utf_16_as_powershell_writes_it_is_read() {
    let text = format!("\u{feff}{ALIVE}\r\n{DEAD}\r\n");
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(adjudicate(bytes), ("WB\n--\n".into(), true));
}

#[test]
fn a_bad_line_gets_an_error_and_the_next_is_served() {
    let (output, succeeded) = adjudicate(format!("8/8\n{}\n{DEAD}\n", "8".repeat(5_000)));
    let lines: Vec<_> = output.lines().collect();
    assert!(!succeeded && lines[0].starts_with("error: "), "{output}");
    assert_eq!(
        lines[1..],
        ["error: the line is longer than 4096 bytes", "--"]
    );
}
