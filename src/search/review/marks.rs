//! Writing the mistakes of a game into its record.

use alloc::{format, vec::Vec};

use super::words::{fault_of, heading, is_heading, sentence};
use crate::{
    Language,
    game::turns::first_turn,
    pgn::{EditError, Nag, NodeId, Record, Rules},
};

/// A search's line is less sure the further it goes, so only so many moves of it are shown.
const SHOWN_MOVES: usize = 5;

/// Who has judged a game.
#[derive(Clone, Copy)]
pub(crate) enum Judge {
    Search,
    /// The solver's.
    Table,
    /// A search, and Syzygy's tables where they reach.
    Tablebase,
    Engine,
}

/// What is wrong with a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    Inaccuracy,
    Mistake,
    Blunder,
    /// The rest are exact. With `true`, a win on either side is one that a draw rule may spoil.
    WinToDraw(bool),
    DrawToLoss(bool),
    WinToLoss(bool),
}

/// A fault, and a line that starts with a better turn.
pub(crate) type Finding<M> = Option<(Fault, Vec<M>)>;

/// Has `find` judge each turn of the main line, given the positions up to its end and its moves.
/// Returns the number of faults.
pub(crate) fn annotate<G: Rules, E: From<EditError<G>>>(
    record: &mut Record<G>,
    language: Language,
    judge: Judge,
    mut find: impl FnMut(&[G::Position], &[G::Move]) -> Result<Finding<G::Move>, E>,
) -> Result<usize, E> {
    let (game, mut reviewed) = (&record.tree.rules, record.clone());
    let ids = Vec::from_iter(
        [NodeId::START]
            .into_iter()
            .chain(record.main_line().map(|it| it.id())),
    );
    let positions = Vec::from_iter(ids.iter().map(|&id| record.tree[id].position));
    let (mut start, mut faults) = (0, 0);
    if record.start().comments().iter().any(|it| is_heading(it)) {
        ids.iter()
            .for_each(|&id| remove_old_marks(&mut reviewed, id));
    }
    reviewed
        .cursor(NodeId::START)
        .add_comment(heading(judge, language))?;
    while start + 1 < ids.len() {
        // No turn is longer. A null move is not judged.
        let moves = ids[start + 1..].iter().take(64);
        let moves = Vec::from_iter(moves.map_while(|&id| record.tree[id].mv));
        let turn = first_turn(game, &positions[start], &moves);
        let end = start + turn.len().max(1);
        if !turn.is_empty()
            && let Some((fault, line)) = find(&positions[..=end], turn)?
        {
            let better = first_turn(game, &positions[start], &line);
            let text = game.record_turn(&positions[start], better, language);
            mark(
                &mut reviewed,
                ids[end],
                fault,
                &sentence(fault, &text, language),
            )?;
            add_variation(&mut reviewed, ids[start], &line)?;
            faults += 1;
        }
        start = end;
    }
    *record = reviewed;
    Ok(faults)
}

fn mark<G: Rules>(
    record: &mut Record<G>,
    id: NodeId,
    fault: Fault,
    text: &str,
) -> Result<(), EditError<G>> {
    let mut cursor = record.cursor(id);
    // An annotator's own `!` or `?` stands. The brackets tell a later review to leave it.
    if (cursor.node().nags().iter()).any(|nag| (Nag::GOOD.0..=Nag::DUBIOUS.0).contains(&nag.0)) {
        return cursor.add_comment(&format!("({text})")).map(drop);
    }
    cursor.add_nag(nag(fault))?;
    cursor.add_comment(text).map(drop)
}

fn nag(fault: Fault) -> Nag {
    match fault {
        Fault::Inaccuracy => Nag::DUBIOUS,
        Fault::Mistake | Fault::WinToDraw(_) => Nag::MISTAKE,
        Fault::Blunder | Fault::DrawToLoss(_) | Fault::WinToLoss(_) => Nag::BLUNDER,
    }
}

fn remove_old_marks<G: Rules>(record: &mut Record<G>, id: NodeId) {
    record.tree.clear_notes(id, |notes| {
        for fault in notes.after.iter().filter_map(|text| fault_of(text)) {
            notes.nags.retain(|&old| old != nag(fault));
        }
        notes
            .after
            .retain(|text| fault_of(text.trim_matches(['(', ')'])).is_none() && !is_heading(text));
    });
}

/// Adds the first whole turns of a line.
fn add_variation<G: Rules>(
    record: &mut Record<G>,
    id: NodeId,
    mut line: &[G::Move],
) -> Result<(), EditError<G>> {
    let (mut cursor, mut shown) = (record.cursor(id), 0);
    while shown < SHOWN_MOVES && !line.is_empty() {
        let turn = first_turn(&cursor.tree.rules, cursor.node().position(), line);
        turn.iter().try_for_each(|&mv| cursor.play(mv).map(drop))?;
        (line, shown) = (&line[turn.len()..], shown + turn.len());
    }
    Ok(())
}
