//! Probing endgame tables in random positions.

use fastrand::Rng;

use crate::worker::{Job, Result, Timing, timed};

/// The folder must have these, and what their captures and promotions lead to.
const ENDINGS: [&str; 8] = [
    "KPk", "KQkr", "KRkp", "KPkp", "KBNk", "KRBkr", "KBBkn", "KNNkp",
];

/// `read` refuses an illegal position or one in check. `probe` gives a WDL or a DTZ.
///
/// The timed positions are new, so a contender gains from a cache only as a user's would.
pub fn run<P>(
    job: &Job,
    read: impl Fn(&str) -> Option<P>,
    probe: impl Fn(&P) -> Option<i32>,
) -> Result<Timing> {
    let (mut rng, count) = (Rng::with_seed(26), 1000 * usize::from(job.size));
    let fens = ENDINGS
        .iter()
        .cycle()
        .map(|pieces| strewn(pieces, &mut rng));
    let positions = Vec::from_iter(fens.filter_map(|fen| read(&fen)).take(count + 1000));
    let sum = |positions: &[P]| {
        positions
            .iter()
            .map(|it| probe(it).map(i64::from))
            .sum::<Option<i64>>()
    };
    sum(&positions[count..]).ok_or("a table is missing")?;
    let mut answer = None;
    let timing = timed(|| {
        answer = sum(&positions[..count]);
        count as u64
    });
    let answer = answer.ok_or("a probe failed")?;
    Ok(Timing { answer, ..timing })
}

fn strewn(pieces: &str, rng: &mut Rng) -> String {
    let mut board = ['1'; 64];
    board
        .iter_mut()
        .zip(pieces.chars())
        .for_each(|(square, piece)| *square = piece);
    rng.shuffle(&mut board);
    let mut fen = Vec::from_iter(board.chunks(8).map(String::from_iter)).join("/");
    for run in (2..=8).rev() {
        fen = fen.replace(&"1".repeat(run), &run.to_string());
    }
    fen + if rng.bool() {
        " w - - 0 1"
    } else {
        " b - - 0 1"
    }
}
