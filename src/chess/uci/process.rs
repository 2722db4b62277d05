//! The engine's program. A thread serves each of its pipes, so that no read or write can block us.

use alloc::{string::String, vec::Vec};
use core::time::Duration;
use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdout, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    thread,
    time::Instant,
};

use super::EngineError;
use crate::text::typography::is_space;

const LONGEST_LINE: usize = 64 << 10;
/// One answer may have this many bytes, and `BYTES_A_SECOND` more for each second that it takes.
const MOST_BYTES: u64 = 64 << 20;
const BYTES_A_SECOND: u64 = 1 << 20;
/// What a line counts for besides its text, so that empty ones make a flood too.
const LINE_COST: u64 = 256;
/// How long an engine has to quit by itself.
const GRACE: Duration = Duration::from_millis(500);

type Line = Result<String, EngineError>;

pub(super) struct Process {
    /// Once it has been ended, its status takes its place.
    child: Result<Child, Option<ExitStatus>>,
    commands: Sender<String>,
    lines: Receiver<Line>,
}

/// What one answer has cost so far. The caller's own time between lines does not count.
#[derive(Default)]
pub(super) struct Cost {
    pub(super) waited: Duration,
    bytes: u64,
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> Result<Self, EngineError> {
        // An engine is often a script, whose children must end with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(EngineError::Start)?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (mut input, output) = pipes.expect("both were asked for");
        let ((commands, to_write), (read, lines)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(256));
        let process = Self {
            child: Ok(child),
            commands,
            lines,
        };
        let write = move || {
            to_write
                .iter()
                .try_for_each(|text| input.write_all(text.as_bytes()))
        };
        thread::Builder::new()
            .spawn(write)
            .map_err(EngineError::Start)?;
        (thread::Builder::new().spawn(move || read_lines(output, &read)))
            .map_err(EngineError::Start)?;
        Ok(process)
    }

    /// A write that fails shows in the answer that does not come.
    pub(super) fn send(&self, command: &str) {
        _ = self.commands.send([command, "\n"].concat());
    }

    /// Sends a command, and gives `visit` the words of each line before `answer`.
    pub(super) fn ask(
        &mut self,
        command: &str,
        answer: &'static str,
        timeout: Duration,
        mut visit: impl FnMut(&[&str]) -> Result<(), EngineError>,
    ) -> Result<(), EngineError> {
        self.send(command);
        self.or_end(|process| {
            let mut cost = Cost::default();
            while cost.waited < timeout {
                let line = process.receive(timeout - cost.waited, &mut cost)?;
                match &words(line.as_deref().unwrap_or_default())[..] {
                    [first, ..] if *first == answer => return Ok(()),
                    words => visit(words)?,
                }
            }
            Err(EngineError::Timeout(answer))
        })
    }

    /// The next line, if one comes within `wait`.
    pub(super) fn receive(
        &mut self,
        wait: Duration,
        cost: &mut Cost,
    ) -> Result<Option<String>, EngineError> {
        let started = Instant::now();
        let received = self.lines.recv_timeout(wait);
        cost.waited += started.elapsed();
        let line = match received {
            Ok(line) => line?,
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => return Err(EngineError::Exited(self.end())),
        };
        cost.bytes += LINE_COST + line.len() as u64;
        let is_flood = cost.bytes > MOST_BYTES + BYTES_A_SECOND * cost.waited.as_secs();
        if is_flood {
            Err(EngineError::Flood)
        } else {
            Ok(Some(line))
        }
    }

    /// Holds a conversation. If it fails or panics, the engine's state is not known, so it is ended.
    pub(super) fn or_end<T>(
        &mut self,
        talk: impl FnOnce(&mut Self) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        struct Unfinished<'a>(&'a mut Process, bool);

        impl Drop for Unfinished<'_> {
            fn drop(&mut self) {
                if self.1 {
                    self.0.end();
                }
            }
        }

        self.child
            .as_ref()
            .map_err(|&status| EngineError::Exited(status))?;
        let mut guard = Unfinished(self, true);
        let answer = talk(guard.0);
        guard.1 = answer.is_err();
        answer
    }

    fn end(&mut self) -> Option<ExitStatus> {
        let status = match &mut self.child {
            Err(status) => *status,
            Ok(child) => {
                #[cfg(unix)]
                {
                    use rustix::process::{Pid, Signal, kill_process_group};
                    _ = kill_process_group(Pid::from_child(child), Signal::KILL);
                }
                _ = child.kill();
                child.wait().ok()
            }
        };
        self.child = Err(status);
        status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        let started = Instant::now();
        while let Some(left) = GRACE.checked_sub(started.elapsed())
            && self.child.is_ok()
            && self.lines.recv_timeout(left).is_ok()
        {}
        self.end();
    }
}

pub(super) fn words(line: &str) -> Vec<&str> {
    line.split(is_space)
        .filter(|word| !word.is_empty())
        .collect()
}

/// Runs until the output ends, or nobody listens.
fn read_lines(output: ChildStdout, lines: &SyncSender<Line>) {
    let mut output = BufReader::new(output);
    loop {
        let mut bytes = Vec::new();
        let line = match (&mut output)
            .take(LONGEST_LINE as u64 + 1)
            .read_until(b'\n', &mut bytes)
        {
            Ok(0) | Err(_) => return,
            Ok(length) if length > LONGEST_LINE => Err(EngineError::Flood),
            Ok(_) => String::from_utf8(bytes).map_err(|_| EngineError::NotUtf8),
        };
        if lines.send(line).is_err() {
            return;
        }
    }
}
