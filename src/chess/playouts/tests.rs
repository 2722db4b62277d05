//! The lanes against their plain twin, move for move.

#[allow(clippy::duplicate_mod)]
#[path = "../../../tests/chess/reference/strewn.rs"]
mod strewn;

use alloc::{collections::BTreeSet, vec, vec::Vec};

use fastrand::Rng;

use crate::{
    Chess, Playout, RandomGame,
    batch::twin::assert_same_games,
    chess::{CastlingRights, Color, Ending, Kind, Move, Piece, Position, Rank, Setup, Square},
    game::random::Random,
};

/// The files and ranks of a step in each set, in the order of their tickets. The king comes first.
#[rustfmt::skip]
const WAYS: [(i32, i32); 16] = [
    (1, 0), (1, 2), (-1, 0), (-1, -2), (0, 1), (-1, 2), (0, -1), (1, -2),
    (1, 1), (2, 1), (-1, -1), (-2, -1), (-1, 1), (-2, 1), (1, -1), (2, -1),
];

fn choose(position: &Position, random: u32) -> Move {
    let legal = position.legal_moves();
    let is_rare = |mv: &Move| position.is_en_passant(*mv) || position.castling_side(*mv).is_some();
    let (rare, mut common): (Vec<_>, Vec<_>) = legal.iter().copied().partition(is_rare);
    common.sort_by_key(|&mv| {
        if mv.promotion().is_some_and(|kind| kind != Kind::Queen) {
            return None;
        }
        let is_king = mv.from() == position.king(position.turn());
        let is_knight = position.by_kind(Kind::Knight).contains(mv.from());
        let mv = [mv, mv.color_swapped()][position.turn().index()];
        let files = mv.to().file() as i32 - mv.from().file() as i32;
        let ranks = mv.to().rank() as i32 - mv.from().rank() as i32;
        let way = if is_knight {
            (files, ranks)
        } else {
            (files.signum(), ranks.signum())
        };
        let set = WAYS.iter().position(|&other| other == way && !is_king);
        Some((set, mv.to()))
    });
    let fraction = random.wrapping_mul(common.len().max(1) as u32);
    let rare = rare.get(Random::below(fraction, legal.len()));
    *rare.unwrap_or_else(|| &common[Random::below(random, common.len())])
}

/// The games under `casual` and under `fide`.
fn play(playouts: &[Playout<'_, Position>]) -> [Vec<RandomGame<Move, Ending>>; 2] {
    [Chess::casual(), Chess::fide()].map(|rules| assert_same_games(&rules, playouts, choose))
}

fn from_each(starts: &[Position], games: usize, max_moves: usize) -> Vec<Playout<'_, Position>> {
    let playout = |(start, seed)| Playout::new(start, seed).with_max_moves(max_moves);
    let playouts = starts.iter().cycle().zip(0..).take(games).map(playout);
    playouts.map(|playout| playout.with_moves(true)).collect()
}

/// The codes of the endings that came after at least one move.
fn endings(games: &[RandomGame<Move, Ending>]) -> BTreeSet<&'static str> {
    let played = games.iter().filter(|game| game.length() > 0);
    played
        .filter_map(|game| Some(game.outcome()?.reason().code()))
        .collect()
}

#[test]
fn whole_games_are_the_same() {
    let mut starts = vec![Position::start(); 100];
    starts.extend((0..960).step_by(5).flat_map(Position::chess960));
    let [casual, _] = play(&from_each(&starts, 400, usize::MAX));
    let usual = [
        "checkmate",
        "insufficient-material",
        "move-limit",
        "repetition",
        "stalemate",
    ];
    assert!(endings(&casual).is_superset(&usual.into()));
}

#[test]
fn rare_moves_from_strewn_positions_are_the_same() {
    let mut rng = Rng::with_seed(23);
    let starts = (0..40_000).filter_map(|_| strewn::strewn(&mut rng).build().ok());
    let starts = Vec::from_iter(starts);
    let [games, _] = play(&from_each(&starts, 3 * starts.len(), 4));
    let mut counts = [0; 4];
    for (start, game) in starts.iter().cycle().zip(games) {
        if let Some(&mv) = game.moves().first() {
            let castles = start.castling_side(mv).is_some();
            counts[0] += usize::from(castles && start.is_chess960());
            counts[1] += usize::from(castles && !start.is_chess960());
            counts[2] += usize::from(start.is_en_passant(mv));
            counts[3] += usize::from(mv.promotion() == Some(Kind::Knight));
        }
    }
    assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
}

#[test]
fn games_die_at_the_same_move() {
    let starts = [
        // A pawn's step from a wall, and walls with bishops and with shut-in pieces.
        "4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w - - 0 1",
        "2b1k3/8/1p6/3p1p1p/1P1P1P1P/8/8/2B1K3 b - - 0 1",
        "4k3/8/8/p1p4p/P1Pp1p2/3PpPpP/4P1P1/5KRB b - - 0 1",
        "Bb1k1b2/bKp1p1p1/1pP1P1P1/pP6/6P1/P7/8/8 w - - 0 1",
        // Lines that are forced, or soon will be.
        "7k/6pP/6P1/5K2/8/8/8/8 w - - 0 1",
        "k7/8/1K6/8/8/8/8/1R6 w - - 0 1",
        "k7/2K5/8/8/8/8/r7/1R6 w - - 0 1",
        "8/8/8/8/p7/8/P1K5/k7 w - - 0 1",
    ];
    let starts = starts.map(|fen| fen.parse().unwrap());
    for games in play(&from_each(&starts, 4_000, 40)) {
        assert!(endings(&games).contains("dead-position"));
    }
}

#[test]
fn a_past_counts_for_repetition() {
    let mut line = vec![
        "6k1/6p1/8/7Q/8/8/rq4PP/7K w - - 0 1"
            .parse::<Position>()
            .unwrap(),
    ];
    for text in ["Qe8+", "Kh7", "Qh5+", "Kg8"].iter().cycle().take(17) {
        let mut next = line[line.len() - 1];
        next.play_text(text).unwrap();
        line.push(next);
    }
    let mut playouts = Vec::new();
    for (ply, seed) in (0..line.len()).cycle().zip(0..3_000) {
        // Every second past ends with the current position.
        let past = &line[..ply + seed as usize / line.len() % 2];
        let playout = Playout::new(&line[ply], seed).with_past(past);
        playouts.push(playout.with_max_moves(seed as usize % 7));
    }
    let [casual, fide] = play(&playouts);
    assert!(endings(&casual).contains("perpetual-check"));
    assert!(endings(&fide).contains("repetition"));
}
