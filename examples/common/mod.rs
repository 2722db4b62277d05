//! What the example programs share: how they fail, read text and write files, and their progress bars.

// Each example uses only some of this.
#![allow(dead_code)]

pub mod output;

use std::{
    error::Error,
    fmt::Display,
    fs::File,
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
    process::ExitCode,
};

use encoding_rs_io::DecodeReaderBytes;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Room for a saved game of the greatest length.
const MAX_FILE_BYTES: usize = 16 << 20;
/// No position's text comes near this.
const MAX_POSITION_BYTES: usize = 4096;

/// The text of a file in UTF-8, or in the encoding that its byte-order mark names.
pub fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    let mut limited = File::open(path)?.take(MAX_FILE_BYTES as u64 + 1);
    if limited.read_to_end(&mut bytes)? > MAX_FILE_BYTES {
        return Err(io::Error::other("the file is larger than 16 MiB"));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (_, encoding, true) => Err(io::Error::other(format!(
            "the file is not {}",
            encoding.name()
        ))),
    }
}

/// The next line without its break, or enough of its start to show that it is longer than `limit`.
pub fn read_line(input: &mut impl BufRead, limit: usize) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    if input.take(limit as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > limit {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line))
}

/// Visits each line of standard input that is not blank, with its number, as soon as it has come.
pub fn for_each_position(visit: impl FnMut(u64, Result<&str>) -> Result) -> Result {
    for_each_line(MAX_POSITION_BYTES, visit)
}

/// The same, for lines of up to `limit` bytes.
pub fn for_each_line(limit: usize, mut visit: impl FnMut(u64, Result<&str>) -> Result) -> Result {
    let mut input = BufReader::new(DecodeReaderBytes::new(io::stdin().lock()));
    let mut number = 0;
    while let Some(line) = read_line(&mut input, limit)? {
        number += 1;
        match line_text(&line, limit) {
            Ok("") => {}
            text => visit(number, text)?,
        }
    }
    Ok(())
}

fn line_text(line: &[u8], limit: usize) -> Result<&str> {
    if line.len() > limit {
        return Err(format!("the line is longer than {limit} bytes").into());
    }
    let text = str::from_utf8(line).map_err(|_| "the line is not UTF-8")?;
    // Joined files keep their byte-order marks, and DOS ends a text with Ctrl-Z.
    Ok(text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\x1a'))
}

/// Writes a line to standard error. Unlike `eprintln!`, it carries on if that is closed or full.
pub fn warn(text: impl Display) {
    _ = writeln!(io::stderr(), "{text}");
}

/// Parses the command line. A mistake in it is reported on one line, with status 2.
pub fn arguments<A: clap::Parser>() -> A {
    A::try_parse().unwrap_or_else(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        let text = error.to_string();
        let cause = text.lines().take_while(|line| !line.is_empty());
        let cause = Vec::from_iter(cause.map(str::trim)).join(" ");
        warn(format_args!("{cause} (see --help)"));
        std::process::exit(2)
    })
}

/// Turns the result of a program into its status: an error is one line, a closed pipe is quiet.
pub fn exit(result: Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if kind == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        warn(format_args!("error: {error}"));
        ExitCode::FAILURE
    })
}

/// A bar on standard error that shows only on a terminal and clears itself when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {eta} left");
    ProgressBar::new(length)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}
