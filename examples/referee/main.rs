//! The core of a game server: one JSON request a line in, one JSON reply a line out.
//!
//! It keeps no state. A client goes on with a game by sending back the `saved` value of a reply.
//! `docs/reference/examples.md` lists the keys.

#[path = "../common/mod.rs"]
mod common;
mod fault;
mod reply;
mod request;

use std::{
    io::{self, BufRead, Write},
    process::ExitCode,
};

use request::Request;

/// Room for a saved game of the greatest length.
pub(crate) const MAX_LINE_BYTES: usize = 16 << 20;

/// Referees chess, Młynek and Morris: one JSON request a line on standard input, one reply a line.
#[derive(clap::Parser)]
#[command(after_help = r#"Request keys:
  game          "chess", "mlynek" or "morris"; required without `saved`.
                With the variants feature also "crazyhouse", "atomic" and the others
  rules         casual, fide; polish, standard, lasker, twelve, six; morabaraba and more
  position      the start, as FEN or Młynek text
  chess960      true to read the position as X-FEN
  time_control  as in PGN, such as "180+2", or "86400/move"
  second_time_control  the second player's, where it differs
  increment_first      true to give each increment before its move, as FIDE does
  first_move_millis    makes each side's first move free; after so long the game is aborted
  saved         the `saved` value of an earlier reply, in place of all those but `game`
  now           the time in milliseconds; required with a clock
  player        who acts: white, black, dark or light [default: the side to move]
  moves         moves as a person typed them, played up to the first that is refused
  lag           the milliseconds that the network took, which the first move is not charged
  then          after the moves: claim, resign, timeout, agree, abort, undo, start-clock,
                stop-clock, pause, resume, add-time or take-time with `millis`,
                or offer-, accept- or decline- with draw or take-back
  actions       true to get the action number of each legal move
  language      "en" or "pl"

Reply keys: position, turn, legal, record, outcome, error, clock, paused, offers, actions, saved

Example: {"game": "chess", "moves": ["f3", "e5", "g4", "Qh4#"]}"#)]
struct Arguments {}

/// Answers every line of `input`.
pub(crate) fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    while let Some(line) = common::read_line(&mut input, MAX_LINE_BYTES)? {
        let answered = Request::parse(&line).and_then(|request| request.answer());
        let reply = answered.unwrap_or_else(|fault| fault.reply(&line));
        writeln!(output, "{reply}")?;
        output.flush()?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let Arguments {} = common::arguments();
    let served = serve(io::stdin().lock(), io::stdout().lock());
    common::exit(served.map(|()| ExitCode::SUCCESS).map_err(Into::into))
}
