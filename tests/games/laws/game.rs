//! The laws of `Game`, `Notation` and `Keyed`.

use std::{collections::HashSet, ops::ControlFlow};

use plansza::{
    Budget, Game, Keyed, Language, MoveList, Notation, Outcome, Player, Referee, divide, perft,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};

use super::common;

/// A game without its overrides.
struct Provided<'a, G>(&'a G);

impl<G: Game> Game for Provided<'_, G> {
    type Position = G::Position;
    type Move = G::Move;
    type MoveError = G::MoveError;
    type Reason = G::Reason;

    fn start(&self) -> G::Position {
        self.0.start()
    }

    fn turn(&self, position: &G::Position) -> Player {
        self.0.turn(position)
    }

    fn generate(&self, position: &G::Position, moves: &mut MoveList<G::Move>) {
        self.0.generate(position, moves);
    }

    fn check(&self, position: &G::Position, mv: G::Move) -> Result<(), G::MoveError> {
        self.0.check(position, mv)
    }

    fn play_unchecked(&self, position: &mut G::Position, mv: G::Move) {
        self.0.play_unchecked(position, mv);
    }

    fn outcome(&self, position: &G::Position, past: &[G::Position]) -> Option<Outcome<G::Reason>> {
        self.0.outcome(position, past)
    }
}

pub fn children<G: Game>(game: &G, position: &G::Position) -> Vec<(G::Move, G::Position)> {
    let mut children = Vec::new();
    let flow = game.for_each_child(position, |mv, child| {
        children.push((mv, child.clone()));
        ControlFlow::<()>::Continue(())
    });
    assert!(flow.is_continue());
    children
}

fn move_set<G: Game>(game: &G, position: &G::Position) -> HashSet<G::Move> {
    game.legal_moves(position).into_iter().collect()
}

/// A line of play that goes on past draws. Random moves hardly ever repeat a position, so most
/// choices return to a recent one where they can.
pub fn wander<G: Game>(
    game: &G,
    start: G::Position,
    choices: &[u16],
) -> (Vec<G::Position>, Vec<G::Move>) {
    let (mut line, mut moves) = (vec![start], Vec::new());
    for (ply, &choice) in choices.iter().enumerate() {
        let children = children(game, &line[ply]);
        if children.is_empty() {
            break;
        }
        let recent = &line[ply.saturating_sub(4)..];
        let is_old = |child| recent.iter().any(|old| game.same_position(old, child));
        let back = children.iter().find(|(_, child)| is_old(child));
        let any = &children[usize::from(choice / 8) % children.len()];
        let (mv, child) = back.filter(|_| choice % 8 > 0).unwrap_or(any).clone();
        line.push(child);
        moves.push(mv);
    }
    (line, moves)
}

fn generate_replaces_the_list_with_each_move_once<G: Game>(game: &G, position: &G::Position) {
    let mut moves = game.legal_moves(&game.start());
    game.generate(position, &mut moves);
    let distinct: HashSet<_> = moves.iter().copied().collect();
    assert_eq!(distinct.len(), moves.len(), "{position:?}");
    assert_eq!(distinct, move_set(game, position), "{position:?}");
}

fn check_and_play_accept_exactly_the_generated_moves<G: Game>(
    game: &G,
    position: &G::Position,
    candidates: &[G::Move],
) {
    let legal = move_set(game, position);
    for &mv in legal.iter().chain(candidates) {
        let is_legal = legal.contains(&mv);
        assert_eq!(
            game.check(position, mv).is_ok(),
            is_legal,
            "{mv:?} in {position:?}"
        );
        let (mut played, mut expected) = (position.clone(), position.clone());
        assert_eq!(
            game.play(&mut played, mv).is_ok(),
            is_legal,
            "{mv:?} in {position:?}"
        );
        if is_legal {
            game.play_unchecked(&mut expected, mv);
        }
        assert_eq!(played, expected, "{mv:?} in {position:?}");
    }
}

fn overrides_agree_with_the_provided_methods<G: Game>(game: &G, position: &G::Position) {
    let provided = Provided(game);
    assert_eq!(move_set(game, position), move_set(&provided, position));
    assert_eq!(game.count_moves(position), provided.count_moves(position));
    assert_eq!(game.has_moves(position), provided.has_moves(position));

    let (own, plain) = (children(game, position), children(&provided, position));
    assert_eq!(own.len(), plain.len(), "{position:?}");
    assert_eq!(HashSet::<_>::from_iter(&own), HashSet::from_iter(&plain));

    let mut visits = 0;
    let flow = game.for_each_child(position, |_, _| {
        visits += 1;
        if visits == 2 {
            ControlFlow::Break("stop")
        } else {
            ControlFlow::Continue(())
        }
    });
    assert_eq!(visits, own.len().min(2));
    assert_eq!(flow.break_value(), (own.len() >= 2).then_some("stop"));
}

fn perft_counts_sequences<G: Game>(game: &G, position: &G::Position) {
    fn count<G: Game>(game: &G, position: &G::Position, depth: u8) -> u64 {
        if depth == 0 {
            return 1;
        }
        let below = |(_, child): &(_, _)| count(game, child, depth - 1);
        children(game, position).iter().map(below).sum()
    }
    let deepest = if game.count_moves(position) > 30 {
        2
    } else {
        3
    };
    for depth in 0..=deepest {
        let expected = count(&Provided(game), position, depth);
        assert_eq!(perft(game, position, depth), expected, "{position:?}");
        assert_eq!(Provided(game).perft(position, depth), expected);
        if depth > 0 {
            let parts = divide(game, position, depth).into_iter();
            assert_eq!(parts.map(|(_, nodes)| nodes).sum::<u64>(), expected);
        }
    }
}

fn history_only_adds_draws_by_repetition<G: Keyed>(
    game: &G,
    position: &G::Position,
    past: &[G::Position],
) {
    let (alone, outcome) = (game.outcome(position, &[]), game.outcome(position, past));
    assert!(game.has_moves(position) || alone.is_some(), "{position:?}");
    assert!(game.same_position(position, position));

    let twins: Vec<_> = past
        .iter()
        .filter(|old| game.same_position(old, position))
        .collect();
    if twins.len() < 2 || alone.is_some_and(|alone| !alone.is_draw()) {
        assert_eq!(outcome, alone, "{position:?}");
    } else {
        let is_drawn = outcome.is_some_and(Outcome::is_draw);
        assert!(
            is_drawn || game.claimable_draw(position, past).is_some(),
            "{position:?}"
        );
    }
    // Twins differ in their counters, so this also shows that no move limit empties the list.
    for twin in twins {
        assert!(game.same_position(position, twin));
        assert_eq!(game.key(twin), game.key(position));
        assert_eq!(game.repetition_rule(twin), game.repetition_rule(position));
        assert_eq!(game.turn(twin), game.turn(position));
        assert_eq!(move_set(game, twin), move_set(game, position));
    }
}

fn occurrences_are_counted_and_judged<G: Game>(
    game: &G,
    position: &G::Position,
    past: &[G::Position],
) {
    let twins = past.iter().filter(|old| game.same_position(old, position));
    let (occurrences, outcome) = (
        game.occurrences(position, past),
        game.outcome(position, past),
    );
    assert_eq!(occurrences, twins.count() + 1, "{position:?}");
    if let Some((_, limit)) = game.repetition_rule(position) {
        let alone = game.outcome(position, &[]);
        assert!(occurrences >= limit || outcome == alone, "{position:?}");
        assert!(occurrences < limit || outcome.is_some(), "{position:?}");
    }
    // The past may end with the position itself.
    let whole = [past, std::slice::from_ref(position)].concat();
    assert_eq!(game.occurrences(position, &whole), occurrences);
    assert_eq!(game.outcome(position, &whole), outcome, "{position:?}");
    assert_eq!(
        game.claimable_draw(position, &whole),
        game.claimable_draw(position, past)
    );
    // A referee relies on all positions having a key, or none.
    assert_eq!(
        game.repetition_rule(position).is_some(),
        game.repetition_rule(&game.start()).is_some()
    );
}

fn nothing_comes_again_after_an_irreversible_move<G: Game>(
    game: &G,
    line: &[G::Position],
    moves: &[G::Move],
) {
    let mut forgotten = 0;
    for (ply, &mv) in moves.iter().enumerate() {
        if game.is_irreversible(&line[ply], mv) {
            forgotten = ply + 1;
        }
        let is_back = |old| game.same_position(old, &line[ply + 1]);
        assert!(
            !line[..forgotten].iter().any(is_back),
            "{:?}",
            line[ply + 1]
        );
    }
}

fn text_reads_back<G: Notation + Keyed>(game: &G, position: &G::Position) {
    game.validate(position).unwrap();
    let read = game.read_position(&game.write_position(position)).unwrap();
    assert_eq!((&read, game.key(&read)), (position, game.key(position)));
    for mv in game.legal_moves(position) {
        for text in [
            game.write_move(position, mv),
            game.record_move(position, mv, Language::English),
            game.record_move(position, mv, Language::Polish),
        ] {
            assert_eq!(
                game.read_move(position, &text).ok(),
                Some(mv),
                "{text} in {position:?}"
            );
        }
    }
}

fn the_winner_could_always_win<G: Notation>(game: &G, line: &[G::Position]) {
    let outcome = line.last().and_then(|last| game.outcome(last, &[]));
    if let Some(winner) = outcome.and_then(Outcome::winner) {
        assert_eq!(
            [winner, !winner].map(|player| outcome.unwrap().score(player)),
            [1, -1]
        );
        // A line that goes on past the move limit wins nothing.
        let is_within_limit = |position: &&G::Position| {
            let ending = game.outcome(position, &[]);
            ending.is_none_or(|ending| game.reason_code(ending.reason()) != "move-limit")
        };
        for position in line.iter().rev().take(10).take_while(is_within_limit) {
            assert!(
                game.can_win(position, winner, Budget::new(200)),
                "{position:?}"
            );
            assert!(
                game.resignation_loses(position, !winner, Budget::new(200)),
                "{position:?}"
            );
        }
    }
}

fn a_referee_has_moves_until_the_game_is_over<G: Game + Clone>(
    game: &G,
    line: &[G::Position],
    moves: &[G::Move],
) {
    let mut referee = Referee::from_position(game.clone(), line[0].clone()).unwrap();
    for (ply, position) in line.iter().enumerate() {
        let is_over = game.outcome(position, &line[..ply]).is_some();
        assert_eq!(referee.position(), position);
        assert_eq!(referee.outcome().is_some(), is_over);
        assert_eq!(referee.legal_moves().is_empty(), is_over);
        if let Some(&mv) = moves.get(ply) {
            assert_eq!(referee.play(mv).is_err(), is_over);
        }
        if is_over {
            break;
        }
    }
}

fn turns_end_before_the_other_player_moves_and_are_undone_whole<G: Game + Clone>(
    game: &G,
    line: &[G::Position],
    moves: &[G::Move],
) {
    let mut turns = vec![Vec::new()];
    for (ply, &mv) in moves.iter().enumerate() {
        let passes = game.turn(&line[ply]) != game.turn(&line[ply + 1]);
        assert_eq!(Provided(game).ends_turn(&line[ply], mv), passes);
        turns.last_mut().unwrap().push(mv);
        if game.ends_turn(&line[ply], mv) {
            turns.push(Vec::new());
        } else {
            assert!(!passes, "{mv:?} in {:?}", line[ply]);
            assert!(game.has_moves(&line[ply + 1]), "{mv:?} in {:?}", line[ply]);
        }
    }
    let mut referee =
        Referee::from_record(game.clone(), line[0].clone(), moves.to_vec(), None).unwrap();
    for turn in turns.iter().rev().filter(|turn| !turn.is_empty()) {
        assert_eq!(&referee.undo_turn().unwrap(), turn);
    }
    assert!(referee.undo_turn().is_err());
    assert_eq!(referee.position(), &line[0]);
}

/// Holds a game to every law. `candidates` are moves to offer, most of them illegal.
pub fn obeys_the_laws<G: Notation + Keyed + Clone>(
    game: G,
    starts: Vec<G::Position>,
    candidates: &[G::Move],
    cases: u32,
) where
    G::Position: 'static,
{
    let lines = (select(starts), vec(any::<u16>(), 0..140));
    let result = TestRunner::new(common::cases(cases)).run(&lines, |(start, choices)| {
        let (line, moves) = wander(&game, start, &choices);
        for (ply, position) in line.iter().enumerate() {
            generate_replaces_the_list_with_each_move_once(&game, position);
            check_and_play_accept_exactly_the_generated_moves(&game, position, &moves);
            overrides_agree_with_the_provided_methods(&game, position);
            history_only_adds_draws_by_repetition(&game, position, &line[..ply]);
            occurrences_are_counted_and_judged(&game, position, &line[..ply]);
        }
        nothing_comes_again_after_an_irreversible_move(&game, &line, &moves);
        for position in line.iter().rev().step_by(8) {
            text_reads_back(&game, position);
        }
        for position in [&line[line.len() / 3], &line[moves.len()]] {
            check_and_play_accept_exactly_the_generated_moves(&game, position, candidates);
        }
        assert!(
            candidates
                .iter()
                .step_by(97)
                .all(|&mv| !game.describe_move(mv).is_empty())
        );
        perft_counts_sequences(&game, &line[line.len() / 2]);
        the_winner_could_always_win(&game, &line);
        a_referee_has_moves_until_the_game_is_over(&game, &line, &moves);
        turns_end_before_the_other_player_moves_and_are_undone_whole(&game, &line, &moves);
        Ok(())
    });
    result.unwrap();
}
