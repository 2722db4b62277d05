//! The laws of `Game`, `Notation` and `Keyed`, held against every rule set.

#[path = "../common/mod.rs"]
mod common;
#[allow(dead_code, clippy::duplicate_mod)]
#[path = "../../examples/tic_tac_toe.rs"]
mod tic_tac_toe;

use std::{collections::HashSet, ops::ControlFlow};

use plansza::{
    Budget, Chess, Game, Keyed, Language, Mlynek, MoveList, Notation, Outcome, Player, Referee,
    chess, divide, mlynek, perft,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};
use tic_tac_toe::TicTacToe;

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

fn children<G: Game>(game: &G, position: &G::Position) -> Vec<(G::Move, G::Position)> {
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
fn wander<G: Game>(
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
        assert_eq!(game.turn(twin), game.turn(position));
        assert_eq!(move_set(game, twin), move_set(game, position));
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

fn the_winner_could_always_win<G: Game>(game: &G, line: &[G::Position]) {
    let outcome = line.last().and_then(|last| game.outcome(last, &[]));
    if let Some(winner) = outcome.and_then(Outcome::winner) {
        for position in line.iter().rev().take(10) {
            assert!(
                game.can_win(position, winner, Budget::new(200)),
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

/// Holds a game to every law. `candidates` are moves to offer, most of them illegal.
fn obeys_the_laws<G: Notation + Keyed + Clone>(
    game: G,
    starts: Vec<G::Position>,
    candidates: &[G::Move],
) where
    G::Position: 'static,
{
    let lines = (select(starts), vec(any::<u16>(), 0..140));
    let result = TestRunner::new(common::cases(24)).run(&lines, |(start, choices)| {
        let (line, moves) = wander(&game, start, &choices);
        for (ply, position) in line.iter().enumerate() {
            generate_replaces_the_list_with_each_move_once(&game, position);
            check_and_play_accept_exactly_the_generated_moves(&game, position, &moves);
            overrides_agree_with_the_provided_methods(&game, position);
            history_only_adds_draws_by_repetition(&game, position, &line[..ply]);
        }
        for position in line.iter().rev().step_by(8) {
            text_reads_back(&game, position);
        }
        for position in [&line[line.len() / 3], &line[moves.len()]] {
            check_and_play_accept_exactly_the_generated_moves(&game, position, candidates);
        }
        perft_counts_sequences(&game, &line[line.len() / 2]);
        the_winner_could_always_win(&game, &line);
        a_referee_has_moves_until_the_game_is_over(&game, &line, &moves);
        Ok(())
    });
    result.unwrap();
}

#[test]
fn tic_tac_toe_obeys() {
    let candidates: Vec<_> = (0..=u8::MAX).collect();
    obeys_the_laws(TicTacToe, vec![TicTacToe.start()], &candidates);
}

/// The known total of 255,168 games, by their length.
#[test]
fn tic_tac_toe_has_the_known_number_of_games() {
    fn ends(grid: &tic_tac_toe::Grid, ply: usize, by_length: &mut [u32; 10]) {
        by_length[ply] += u32::from(TicTacToe.outcome(grid, &[]).is_some());
        for (_, child) in children(&TicTacToe, grid) {
            ends(&child, ply + 1, by_length);
        }
    }
    let mut by_length = [0; 10];
    ends(&TicTacToe.start(), 0, &mut by_length);
    assert_eq!(
        by_length,
        [0, 0, 0, 0, 0, 1_440, 5_328, 47_952, 72_576, 127_872]
    );
}

#[test]
fn game_is_dyn_compatible() {
    let game: &dyn Game<Position = _, Move = _, MoveError = _, Reason = _> = &Chess::fide();
    assert_eq!(perft(game, &game.start(), 2), 400);
}

fn every_chess_move() -> Vec<chess::Move> {
    let squares = chess::Square::ALL;
    let plain = squares
        .into_iter()
        .flat_map(|from| squares.map(|to| chess::Move::new(from, to)));
    let promoting = |mv: chess::Move| chess::Kind::ALL.map(|kind| mv.with_promotion(kind));
    plain.clone().chain(plain.flat_map(promoting)).collect()
}

fn chess_starts() -> Vec<chess::Position> {
    let fens = [
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
        "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
        "7k/8/5K2/8/8/8/Q7/R7 w - - 90 80",
    ];
    fens.map(|fen| fen.parse().unwrap()).into()
}

fn chess960_starts() -> Vec<chess::Position> {
    let bare = [
        "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1",
        "5rkr/8/8/8/8/8/8/RKR5 w CAhf - 0 1",
    ];
    let bare = bare.map(|fen| fen.parse().unwrap());
    // Castling comes up far sooner with the back ranks bare, so these weigh as much as the rest.
    let numbered = (0..960).map(|number| chess::Position::chess960(number).unwrap());
    numbered.chain(bare.repeat(480)).collect()
}

#[test]
fn casual_chess_obeys() {
    obeys_the_laws(Chess::casual(), chess_starts(), &every_chess_move());
}

#[test]
fn fide_chess_obeys() {
    obeys_the_laws(Chess::fide(), chess_starts(), &every_chess_move());
}

#[test]
fn casual_chess960_obeys() {
    obeys_the_laws(Chess::casual(), chess960_starts(), &every_chess_move());
}

#[test]
fn fide_chess960_obeys() {
    obeys_the_laws(Chess::fide(), chess960_starts(), &every_chess_move());
}

/// Every step between any points that any board could have: bare, taking one man, and taking two.
fn mlynek_moves() -> Vec<mlynek::Move> {
    let points: Vec<_> = (0..).map_while(mlynek::Point::from_index).collect();
    let mut moves = Vec::new();
    for &to in &points {
        let steps = points.iter().map(|&from| mlynek::Move::step(from, to));
        for step in steps.chain([mlynek::Move::place(to)]) {
            moves.push(step);
            for &man in &points {
                // All pairs would be half a million moves, so the second man only varies.
                let pair = [man, points[moves.len() / 2 % 24]];
                moves.extend(step.taking(man.into()));
                moves.extend(step.taking(pair.into_iter().collect()));
            }
        }
    }
    moves
}

/// Starts from the usual start, and from endings that random play would seldom reach.
fn mlynek_obeys(game: Mlynek, endings: &[&str]) {
    let mut starts = vec![game.start(); endings.len()];
    starts.extend(endings.iter().map(|text| game.read_position(text).unwrap()));
    obeys_the_laws(game, starts, &mlynek_moves());
}

const MLYNEK_ENDINGS: [&str; 2] = [
    "BB./.../W.W/.....B/W../B../... b 0 0 90 70",
    "BB./.../W.W/.....B/.../WWW/..B b 2 2 0 8",
];

#[test]
fn polish_mlynek_obeys() {
    mlynek_obeys(Mlynek::polish(), &MLYNEK_ENDINGS);
}

#[test]
fn standard_mlynek_obeys() {
    mlynek_obeys(Mlynek::standard(), &MLYNEK_ENDINGS);
}

#[test]
fn lasker_mlynek_obeys() {
    mlynek_obeys(Mlynek::lasker(), &MLYNEK_ENDINGS);
}

#[test]
fn twelve_mens_mlynek_obeys() {
    mlynek_obeys(Mlynek::twelve(), &MLYNEK_ENDINGS);
}

#[test]
fn six_mens_mlynek_obeys() {
    mlynek_obeys(Mlynek::six(), &["BB./W../W..B/..W/.W. b 0 0 0 20"]);
}
