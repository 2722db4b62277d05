//! What must hold in any game.

use std::{fmt::Debug, ops::ControlFlow};

use plansza::{Game, Language, Notation, ReadMoveError, on_each_path};

pub const LANGUAGES: [Language; 2] = [Language::English, Language::Polish];

/// The answer of `work`, which must be the same on every CPU path.
#[track_caller]
pub fn on_every_path<T: PartialEq + Debug>(work: impl FnMut() -> T) -> T {
    let mut answers = on_each_path(work).into_iter();
    let portable = answers.next().unwrap();
    for tuned in answers {
        assert_eq!(tuned, portable, "a tuned path differs from the portable");
    }
    portable
}

/// The legal moves in the order of `rank`, once every way to list, count and play them agrees.
pub fn agreed_moves<G: Game>(
    game: &G,
    position: &G::Position,
    rank: impl Fn(G::Move) -> u64,
) -> Vec<G::Move> {
    let children = on_every_path(|| {
        let mut listed = game.legal_moves(position).to_vec();
        listed.sort_by_cached_key(|&mv| rank(mv));
        assert_eq!(game.count_moves(position), listed.len());
        assert_eq!(game.has_moves(position), !listed.is_empty());

        let mut children = Vec::with_capacity(listed.len());
        let _ = game.for_each_child::<()>(position, |mv, child| {
            children.push((mv, child.clone()));
            ControlFlow::Continue(())
        });
        children.sort_by_cached_key(|&(mv, _)| rank(mv));
        assert!(children.iter().map(|(mv, _)| mv).eq(&listed), "{listed:?}");
        children
    });
    for (mv, child) in &children {
        let mut played = position.clone();
        game.play(&mut played, *mv).unwrap();
        assert_eq!(&played, child, "{mv:?} in {position:?}");
    }
    let moves: Vec<_> = children.into_iter().map(|(mv, _)| mv).collect();
    assert!(moves.windows(2).all(|pair| pair[0] != pair[1]), "{moves:?}");
    moves
}

/// `perft` to depth 2, which has code of its own, counts the replies to each legal move.
pub fn perft_counts_replies<G: Game>(game: &G, position: &G::Position, legal: &[G::Move]) {
    let replies = |&mv: &G::Move| {
        let mut child = position.clone();
        game.play_unchecked(&mut child, mv);
        game.legal_moves(&child).len() as u64
    };
    let expected: u64 = legal.iter().map(replies).sum();
    let counted = on_every_path(|| game.perft(position, 2));
    assert_eq!(counted, expected, "{position:?}");
}

/// A move is accepted exactly if it is listed. A refusal has words, and changes nothing.
pub fn check_agrees<G: Notation>(game: &G, position: &G::Position, legal: &[G::Move], mv: G::Move) {
    let mut after = position.clone();
    let played = game.play(&mut after, mv);
    assert_eq!(played.is_ok(), legal.contains(&mv), "{mv:?} {position:?}");
    if let Err(error) = played {
        assert_eq!(&after, position);
        has_words(game, &error);
    }
}

/// Reads a typed move. What is accepted is legal, and is written and read back the same.
pub fn read_move<G>(game: &G, position: &G::Position, text: &str) -> Option<G::Move>
where
    G: Notation<MoveError: PartialEq>,
{
    let legal = game.legal_moves(position);
    match on_every_path(|| game.read_move(position, text)) {
        Ok(mv) => {
            assert!(legal.contains(&mv), "{text:?} is read as {mv:?}");
            move_reads_back(game, position, mv);
            return Some(mv);
        }
        Err(ReadMoveError::Ambiguous(moves)) => {
            assert!(moves.len() > 1 && moves.iter().all(|mv| legal.contains(mv)));
        }
        Err(ReadMoveError::Illegal(error)) => has_words(game, &error),
        Err(_) => {}
    }
    None
}

pub fn move_reads_back<G: Notation>(game: &G, position: &G::Position, mv: G::Move) {
    let [english, polish] = LANGUAGES.map(|language| game.record_move(position, mv, language));
    for text in [game.write_move(position, mv), english, polish] {
        let read = game.read_move(position, &text);
        assert_eq!(read.ok(), Some(mv), "{text} in {position:?}");
    }
}

pub fn position_reads_back<G: Notation>(game: &G, position: &G::Position) {
    let text = game.write_position(position);
    assert_eq!(&game.read_position(&text).expect(&text), position);
    game.validate(position).expect(&text);
}

/// An error is one short line, whatever the input held.
#[track_caller]
pub fn is_one_line(error: &impl ToString) {
    let message = error.to_string();
    assert!((1..2000).contains(&message.len()), "{message:?}");
    assert!(!message.contains(char::is_control), "{message:?}");
}

fn has_words<G: Notation>(game: &G, error: &G::MoveError) {
    assert!(!game.error_code(error).is_empty());
    is_one_line(error);
    for language in LANGUAGES {
        is_one_line(&game.explain_error(error, language));
    }
}
