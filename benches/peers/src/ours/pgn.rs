use std::{fs, hint::black_box};

use peers::{
    text::MAX_SAMPLES,
    worker::{Job, Result, Timing, timed},
};
use plansza::chess::pgn::{Entry, Error, Node, Reader, Token};

type Pass = std::result::Result<(), Error>;

/// Returns the number of games that `pass` read without an error.
fn read_games(pgn: &[u8], pass: impl Fn(Entry<&[u8]>) -> Pass) -> u64 {
    let (mut reader, mut games) = (Reader::new(pgn), 0);
    while let Some(entry) = reader.next_entry() {
        games += u64::from(entry.and_then(&pass).is_ok());
    }
    games
}

fn tokenize(entry: Entry<&[u8]>) -> Pass {
    let mut tokens = entry.tokens();
    while let Some(token) = tokens.next_token()? {
        match token {
            Token::Move(text) => _ = black_box(text),
            Token::StartVariation => tokens.skip_variation()?,
            _ => {}
        }
    }
    Ok(())
}

fn play(entry: Entry<&[u8]>) -> Pass {
    let mut replay = entry.replay()?;
    while replay.next_ply()?.is_some() {}
    black_box(replay.position());
    Ok(())
}

/// Counts games.
pub fn run(job: &Job) -> Result<Timing> {
    let pgn = fs::read(&job.input)?;
    let pass: fn(&[u8]) -> u64 = match job.workload.as_str() {
        "pgn-tokenize" => |pgn| read_games(pgn, tokenize),
        "pgn-play" => |pgn| read_games(pgn, play),
        _ => return job.unknown(),
    };
    Ok(timed(|| (0..job.size).map(|_| pass(black_box(&pgn))).sum()))
}

/// The file's first moves, each as a FEN and the SAN played there.
pub fn samples(job: &Job) -> Result<Vec<(String, String)>> {
    let mut samples = Vec::new();
    for game in Reader::new(fs::File::open(&job.input)?) {
        let game = game?;
        let sample = |node: Node| Some((node.parent()?.position().to_string(), node.san()?));
        samples.extend(game.main_line().filter_map(sample));
        if samples.len() >= MAX_SAMPLES {
            samples.truncate(MAX_SAMPLES);
            break;
        }
    }
    Ok(samples)
}
