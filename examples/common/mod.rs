//! What the example programs share: how they fail, how they read a text file, and their progress bars.

// Each example uses only some of this.
#![allow(dead_code)]

use std::{
    error::Error,
    fs::File,
    io::{self, Read},
    path::Path,
    process::ExitCode,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Room for a saved game of the greatest length.
const MAX_FILE_BYTES: usize = 16 << 20;

/// The text of a file in UTF-8, or in the encoding that its byte-order mark names.
pub fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    let mut limited = File::open(path)?.take(MAX_FILE_BYTES as u64 + 1);
    if limited.read_to_end(&mut bytes)? > MAX_FILE_BYTES {
        return Err(io::Error::other("the file is larger than 16 MiB"));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Parses the command line. A mistake in it is reported on one line, with status 2.
pub fn arguments<A: clap::Parser>() -> A {
    A::try_parse().unwrap_or_else(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        let text = error.to_string();
        let cause = text.lines().take_while(|line| !line.is_empty());
        eprintln!(
            "{} (see --help)",
            cause.map(str::trim).collect::<Vec<_>>().join(" ")
        );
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
        eprintln!("error: {error}");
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
