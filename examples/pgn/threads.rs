//! Sharing one input among threads.

use std::{
    io::Read,
    sync::{Mutex, mpsc},
    thread,
};

use plansza::chess::pgn::Reader;

use crate::{
    Arguments,
    common::Result,
    finding::{Finding, findings},
};

const PART_BYTES: usize = 1 << 20;

/// Reports the games in the order of the file, however many threads read them.
pub fn for_each_game(
    mut reader: Reader<impl Read + Send>,
    arguments: &Arguments,
    mut report: impl FnMut(Finding) -> Result,
) -> Result {
    let mut games = 0;
    if arguments.threads > 1 {
        for_each_part(&mut reader, arguments, |part| {
            let earlier = games;
            games += part.len() as u64;
            (part.into_iter()).try_for_each(|finding| report(finding.after_games(earlier)))
        })?;
    }
    findings(reader, arguments).try_for_each(|finding| report(finding.after_games(games)))
}

/// Reads as much as can be split off.
fn for_each_part(
    reader: &mut Reader<impl Read + Send>,
    arguments: &Arguments,
    mut report: impl FnMut(Vec<Finding>) -> Result,
) -> Result {
    // Each part queues a channel for its findings, which keeps the order and bounds the memory.
    let (queue, parts) = mpsc::sync_channel(2 * usize::from(arguments.threads));
    let shared = Mutex::new(Some((reader, queue)));
    let take_part = || {
        let mut shared = shared.lock().ok()?;
        let (reader, queue) = shared.take()?;
        let part = reader.split_off(PART_BYTES)?;
        let (sender, receiver) = mpsc::channel();
        queue.send(receiver).ok()?;
        *shared = Some((reader, queue));
        Some((part, sender))
    };
    thread::scope(|scope| {
        // Dropping this on an error stops the threads.
        let parts = parts;
        for _ in 0..arguments.threads {
            thread::Builder::new().spawn_scoped(scope, || {
                while let Some((part, sender)) = take_part() {
                    _ = sender.send(findings(part, arguments).collect());
                }
            })?;
        }
        parts.iter().try_for_each(|part| report(part.recv()?))
    })
}
