//! Morris obeys, under each rule set and under settings mixed at random.

use fastrand::Rng;
use plansza::{
    Game, Morris, Notation,
    mlynek::{
        Color, Point,
        morris::{Blocked, DoubleMill, FullBoard, Move, PlacingMill, Position},
    },
};

use super::{common, encode::encodes_lawfully, game::obeys_the_laws};

/// Positions that random play would seldom reach: flying, a double mill, a blocked player, and
/// the last point of a board. Those that do not fit a rule set are left out.
const RARE: [&str; 5] = [
    "BB./.../W.W/.....B/W../B../... b 0 0 90 70",
    "BB./.../W.W/.....B/.../WWW/..B b 2 2 0 8",
    "WWW/.B./.../WB...B/.../.../B.. w 0 0 0 30",
    "WBW/BWB/WBW/BWBWBW/WBW/BWB/BW. b 1 0 0 12",
    "BB./W../W..B/..W/.W. b 0 0 0 20",
];

/// Every step between any points that any board could have.
fn every_move() -> Vec<Move> {
    let points = || (0..).map_while(Point::from_index);
    let steps = points().flat_map(|from| points().map(move |to| Move::step(from, to)));
    let others = points().flat_map(|point| [Move::place(point), Move::take(point)]);
    steps.chain(others).chain([Move::PASS]).collect()
}

fn morris_obeys(game: Morris, cases: u32) {
    let mut starts = Vec::from_iter(RARE.iter().filter_map(|text| game.read_position(text).ok()));
    starts.extend(vec![game.start(); starts.len() + 1]);
    let symmetries = game.board().symmetries().unwrap();
    let images = |position: &Position| symmetries.iter().map(|one| position.mapped(one)).collect();
    encodes_lawfully(&game, starts.clone(), &every_move(), images, cases);
    obeys_the_laws(game, starts, &every_move(), cases);
}

#[test]
fn every_rule_set_obeys() {
    assert_eq!(Morris::NAMES.len(), 14);
    for name in Morris::NAMES {
        println!("{name}");
        morris_obeys(name.parse().unwrap(), 10);
    }
}

fn pick<T, const N: usize>(rng: &mut Rng, choices: [T; N]) -> T {
    rng.choice(choices).unwrap()
}

fn mixed_rules(rng: &mut Rng) -> Morris {
    use {DoubleMill::*, FullBoard::*, PlacingMill::*};
    let board = pick(rng, [Morris::six(), Morris::standard(), Morris::twelve()]);
    let most = board.board().points().len() / 2;
    let game = board
        .with_men(pick(rng, [4, most - 2, most]))
        .unwrap()
        .with_first(pick(rng, Color::ALL))
        .with_flying_at(pick(rng, [None, Some(3), Some(5)]))
        .unwrap()
        .with_double_mill(pick(rng, [TakesOne, TakesTwo, TakesOneEach]))
        .with_mills_protect(rng.bool())
        .with_no_going_back(rng.bool())
        .with_mills_count_once(rng.bool())
        .with_blocked(pick(rng, [Blocked::Loses, Blocked::Passes, Blocked::Draws]))
        .with_quiet_limit(pick(rng, [None, Some(20)]))
        .unwrap()
        .with_endgame_limit(pick(rng, [None, Some(6)]))
        .unwrap()
        .with_placing_mill(pick(rng, [Takes, TakesFromHand, Marks, CountedLater]))
        .unwrap();
    // Where one of the last three does not fit, it stays as it was.
    let full_board = pick(rng, [Draws, FirstLoses, FirstTakes, EachTakes]);
    let game = game.clone().with_full_board(full_board).unwrap_or(game);
    let game = game
        .clone()
        .with_slide_while_placing(rng.u8(..3) == 0)
        .unwrap_or(game);
    game.clone()
        .with_second_slides_first(rng.bool())
        .unwrap_or(game)
}

#[test]
fn mixed_settings_obey() {
    let mut rng = Rng::with_seed(960);
    for _ in 0..40 * common::scale().isqrt() {
        let game = mixed_rules(&mut rng);
        println!("{game:?}");
        morris_obeys(game, 3);
    }
}
