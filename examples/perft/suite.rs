//! Checking a file of `FEN ;D1 20 ;D2 400` lines.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
    process::ExitCode,
};

use plansza::Notation;

use crate::{
    common::Result,
    count::{Countable, Counter},
};

const MAX_BYTES: u64 = 64 << 20;

type ReadFen<'a, P> = &'a dyn Fn(&str) -> Result<P>;

struct Case<P> {
    line: usize,
    position: P,
    depth: u8,
    nodes: u64,
}

pub fn check<G: Countable + Notation>(
    counter: &Counter,
    game: &G,
    path: &Path,
    read_fen: ReadFen<'_, G::Position>,
    max_nodes: u64,
) -> Result<ExitCode> {
    let cases = read(path, read_fen).map_err(|error| format!("{}: {error}", path.display()))?;
    let (mut passed, mut failed, mut out) = (0, 0, io::stdout().lock());
    for Case {
        line,
        position,
        depth,
        nodes,
    } in cases.iter().filter(|case| case.nodes <= max_nodes)
    {
        let (counted, _) = counter.divide(game, position, *depth)?;
        if counted == *nodes {
            passed += 1;
        } else {
            failed += 1;
            let position = game.write_position(position);
            writeln!(
                out,
                "line {line}: {position} has {counted} at depth {depth}, not {nodes}"
            )?;
        }
    }
    writeln!(
        out,
        "{passed} passed, {failed} failed, {} skipped",
        cases.len() - passed - failed
    )?;
    Ok(if failed == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn read<P: Clone>(path: &Path, read_fen: ReadFen<'_, P>) -> Result<Vec<Case<P>>> {
    let mut bytes = Vec::new();
    if File::open(path)?
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)? as u64
        > MAX_BYTES
    {
        return Err("the file is larger than 64 MiB".into());
    }
    // A byte that does not decode is harmless in a comment, and an error anywhere else.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut cases = Vec::new();
    for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        // Byte-order marks also stand between joined files, and DOS ended a file with Ctrl-Z.
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\x1a');
        if !text.is_empty() && !text.starts_with('#') {
            let (position, counts) =
                read_line(text, read_fen).map_err(|error| format!("line {line}: {error}"))?;
            cases.extend(counts.into_iter().map(|(depth, nodes)| Case {
                line,
                position: position.clone(),
                depth,
                nodes,
            }));
        }
    }
    if cases.is_empty() {
        return Err("the file holds no count to check".into());
    }
    Ok(cases)
}

fn read_line<P>(text: &str, read_fen: ReadFen<'_, P>) -> Result<(P, Vec<(u8, u64)>)> {
    let (fen, operations) = text.split_once(';').unwrap_or((text, ""));
    let position = read_fen(fen)?;
    let operations = operations
        .split(';')
        .map(str::trim)
        .filter(|text| !text.is_empty());
    let counts = operations.map(|text| {
        read_count(text)
            .ok_or_else(|| format!("{text:?} is not a depth and a count, like `D2 400`"))
    });
    let counts: Vec<_> = counts.collect::<std::result::Result<_, _>>()?;
    if counts.is_empty() {
        return Err("no count, like `;D2 400`, follows the position".into());
    }
    Ok((position, counts))
}

fn read_count(text: &str) -> Option<(u8, u64)> {
    let (depth, nodes) = text
        .strip_prefix(['D', 'd'])?
        .split_once(char::is_whitespace)?;
    Some((depth.parse().ok()?, nodes.trim().parse().ok()?))
}
