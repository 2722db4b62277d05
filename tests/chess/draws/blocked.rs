//! Every "no" on random blocked positions, held against a plain exhaustive search.

use std::{
    cell::RefCell,
    collections::{HashSet, VecDeque},
};

use fastrand::Rng;
use plansza::{
    Budget, Chess,
    chess::{CastlingRights, Color, File, Kind, Piece, Position, Setup, Square},
};
use proptest::{prelude::any, test_runner::TestRunner};

use super::{can_mate, common, is_called_dead, position};

/// The exhaustive search gives up after this many positions.
const MOST_POSITIONS: usize = 6_000;

/// Positions in which one detail decides, so that a small change to them is a hard test.
const DELICATE: [&str; 8] = [
    "8/8/3b3p/5p1P/3b1p1K/5Pp1/6P1/5kb1 w - -",
    "1k6/b7/7p/5p1P/5p2/5PpK/6P1/8 w - -",
    "6k1/6p1/6P1/6PK/6P1/6PP/8/8 w - -",
    "k1bK4/1p1p4/1P1Pp3/1p2Pp2/1p3P2/1P1p1P2/3P1P2/8 w - -",
    "k7/1b6/8/8/8/1pB5/pP6/K7 w - -",
    "K1k5/PpPpB3/1P1P4/8/b7/8/8/8 w - -",
    "Bb1k1b2/bKp1p1p1/1pP1P1P1/1P4P1/p7/P7/8/8 b - -",
    "4k3/8/8/8/3p1p1p/3PpPpP/4P1P1/5KRB w G -",
];

#[test]
fn no_mate_is_missed_behind_a_pawn_wall() {
    hold_against_search("walls", 1_000, wall);
}

#[test]
fn no_mate_is_missed_near_a_delicate_position() {
    let seeds = DELICATE.map(position);
    hold_against_search("changes", 1_000, |rng| changed(&seeds, rng));
}

#[test]
fn no_mate_is_missed_with_little_material() {
    hold_against_search("material", 100, cornered);
}

#[derive(Debug, Default)]
struct Tally {
    positions: u64,
    noes: u64,
    /// The noes for which the exhaustive search came to its end.
    confirmed: u64,
}

pub fn hold_against_search(name: &str, cases: u32, make: impl Fn(&mut Rng) -> Setup) {
    let tally = RefCell::new(Tally::default());
    let result = TestRunner::new(common::cases(cases)).run(&any::<u64>(), |seed| {
        let mut rng = Rng::with_seed(seed);
        let valid = std::iter::repeat_with(|| make(&mut rng).build()).find_map(Result::ok);
        let mut position = valid.unwrap();
        // A move played gives checks, and chances to take en passant.
        if let Some(&mv) = rng
            .choice(position.legal_moves().iter())
            .filter(|_| rng.bool())
        {
            position.play_unchecked(mv);
        }
        // A small budget leaves the noes that rest on reasoning, which are the ones in doubt.
        check(
            &position,
            Budget::new([0, 0, 0, 16_000][rng.usize(..4)]),
            &mut tally.borrow_mut(),
        );
        Ok(())
    });
    result.unwrap();
    let tally = tally.into_inner();
    println!("{name}: {tally:?}");
    assert!(tally.noes * 20 > tally.positions, "{tally:?}");
}

fn check(position: &Position, budget: Budget, tally: &mut Tally) {
    let is_dead = is_called_dead(&Chess::fide(), position);
    assert!(
        is_dead || !is_called_dead(&Chess::casual(), position),
        "{position}"
    );
    let denied = Color::ALL.map(|side| can_mate(position, side, budget) == Some(false) || is_dead);
    let noes = denied.iter().filter(|&&no| no).count() as u64;
    tally.positions += 1;
    tally.noes += noes;
    if noes > 0 && search_everything(position, denied) {
        tally.confirmed += noes;
    }
}

/// Panics at a mate by a side that is `denied` one, and tells whether it saw every position.
fn search_everything(start: &Position, denied: [bool; 2]) -> bool {
    let (mut seen, mut open) = (HashSet::from([start.key()]), VecDeque::from([*start]));
    while let Some(position) = open.pop_front() {
        let moves = position.legal_moves();
        if moves.is_empty() && position.is_check() {
            assert!(
                !denied[(!position.turn()).index()],
                "{start} leads to {position}"
            );
        }
        if seen.len() < MOST_POSITIONS {
            for &mv in &moves {
                let mut next = position;
                next.play_unchecked(mv);
                if seen.insert(next.key()) {
                    // Some searches go deep and some go wide, in case they cannot finish.
                    if start.key().is_multiple_of(2) {
                        open.push_front(next);
                    } else {
                        open.push_back(next);
                    }
                }
            }
        }
    }
    seen.len() < MOST_POSITIONS
}

fn square(file: usize, rank: usize) -> Square {
    Square::ALL[8 * rank + file]
}

fn any_color(rng: &mut Rng) -> Color {
    Color::ALL[rng.usize(..2)]
}

fn any_man(rng: &mut Rng) -> Piece {
    use Kind::{Bishop, Knight, Pawn, Queen, Rook};
    let kinds = [
        Bishop, Bishop, Bishop, Bishop, Pawn, Pawn, Pawn, Knight, Rook, Queen,
    ];
    Piece::new(any_color(rng), kinds[rng.usize(..kinds.len())])
}

/// Puts a man on an empty square that `choose` gives, if it finds one soon.
fn place(setup: &mut Setup, piece: Piece, choose: impl FnMut() -> Square) {
    let mut squares = std::iter::repeat_with(choose).take(20);
    if let Some(square) = squares.find(|&square| setup.piece_at(square).is_none()) {
        setup.put(square, piece);
    }
}

/// Locked pawns across the board, with the kings and a few other men, mostly on their own side.
fn wall(rng: &mut Rng) -> Setup {
    let mut setup = Setup::empty();
    let (base, parity) = (rng.usize(1..5), rng.usize(..2));
    let is_zigzag = rng.bool();
    for file in 0..8 {
        let is_post = file % 2 == parity;
        if (is_post || is_zigzag) != (rng.u8(..12) == 0) {
            let rank = base + usize::from(!is_post);
            let gap = if rng.u8(..10) == 0 {
                rng.usize(1..3)
            } else {
                0
            };
            setup.put(square(file, rank), Piece::new(Color::White, Kind::Pawn));
            let facing = square(file, (rank + 1 + gap).min(6));
            setup.put(facing, Piece::new(Color::Black, Kind::Pawn));
        }
    }
    let kings = Color::ALL.map(|color| Piece::new(color, Kind::King));
    let others: Vec<_> = (0..rng.usize(..5)).map(|_| any_man(rng)).collect();
    for piece in kings.into_iter().chain(others) {
        let is_below = (piece.color == Color::White) != (rng.u8(..8) == 0);
        let ranks = if is_below { 0..base + 1 } else { base + 1..8 };
        place(&mut setup, piece, || {
            square(rng.usize(..8), rng.usize(ranks.clone()))
        });
    }
    finish(setup, rng)
}

/// One of `seeds`, with up to three men added, taken off or moved.
pub fn changed(seeds: &[Position], rng: &mut Rng) -> Setup {
    let seed = rng.choice(seeds).unwrap();
    let men: Vec<_> = seed.occupied().into_iter().collect();
    let mut setup = Setup::from(*seed);
    for _ in 0..rng.usize(1..4) {
        let from = men[rng.usize(..men.len())];
        let (piece, change) = (setup.piece_at(from), rng.u8(..4));
        if change > 0 {
            setup.remove(from);
        }
        let piece = piece.filter(|_| change > 1).unwrap_or_else(|| any_man(rng));
        if change != 1 || rng.bool() {
            place(&mut setup, piece, || {
                from.offset(rng.i8(-2..3), rng.i8(-2..3)).unwrap_or(from)
            });
        }
    }
    finish(setup, rng)
}

/// Minor pieces against a few men, all in one corner, where a mate would be near.
fn cornered(rng: &mut Rng) -> Setup {
    let mut setup = Setup::empty();
    let minor = [Kind::Knight, Kind::Bishop][rng.usize(..2)];
    let mut men = Color::ALL
        .map(|color| Piece::new(color, Kind::King))
        .to_vec();
    men.extend([Piece::new(Color::White, minor)].repeat(rng.usize(1..3)));
    for _ in 0..rng.usize(..4) {
        men.push(Piece::new(Color::Black, Kind::ALL[rng.usize(..5)]));
    }
    for piece in men {
        place(&mut setup, piece, || square(rng.usize(..4), rng.usize(..4)));
    }
    finish(setup, rng)
}

/// Draws the side to move, and grants every Chess960 castling right that the men allow.
fn finish(mut setup: Setup, rng: &mut Rng) -> Setup {
    let mut rights = CastlingRights::NONE;
    for (color, rank) in [(Color::White, 0), (Color::Black, 7)] {
        for file in File::ALL {
            if setup.piece_at(square(file.index(), rank)) == Some(Piece::new(color, Kind::Rook)) {
                rights = rights.with(color, file);
            }
        }
    }
    setup
        .set_turn(any_color(rng))
        .set_castling_rights(rights)
        .set_chess960(true);
    setup
}
