//! `Envs`, against one referee for each game.

use std::convert::Infallible;

use fastrand::Rng;
use plansza::{
    AnyGame, Chess, Encode, Game, Mlynek, Morris, MoveList, Notation, Outcome, Player, Referee,
    WrongLength,
    batch::{Envs, EnvsError, Outputs, Planes},
};

use crate::peak_bytes::peak_bytes;

#[derive(Clone, Debug, PartialEq)]
struct Arrays {
    masks: Vec<bool>,
    floats: Vec<f32>,
    cells: Vec<i8>,
    scales: Vec<f32>,
    players: Vec<u8>,
    rewards: Vec<f32>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
}

impl Arrays {
    /// They start full of rubbish, which must not show.
    fn new(game: &impl Encode, games: usize) -> Self {
        let [planes, rows, columns] = game.plane_shape();
        Self {
            masks: vec![true; games * game.action_count()],
            floats: vec![7.0; games * planes * rows * columns],
            cells: vec![7; games * planes * rows * columns],
            scales: vec![7.0; games * planes],
            players: vec![7; games],
            rewards: vec![7.0; 2 * games],
            terminated: vec![true; games],
            truncated: vec![true; games],
        }
    }

    fn outputs(&mut self, as_bytes: bool) -> Outputs<'_> {
        let (cells, scales) = (&mut self.cells[..], &mut self.scales[..]);
        Outputs {
            masks: &mut self.masks,
            planes: match as_bytes {
                true => Planes::Bytes { cells, scales },
                false => Planes::Floats(&mut self.floats),
            },
            players: &mut self.players,
            rewards: &mut self.rewards,
            terminated: &mut self.terminated,
            truncated: &mut self.truncated,
        }
    }

    fn scaled_cells(&self) -> Vec<f32> {
        let planes = self.cells.chunks(self.cells.len() / self.scales.len());
        let planes = planes.zip(&self.scales);
        planes
            .flat_map(|(cells, scale)| cells.iter().map(move |&cell| f32::from(cell) * scale))
            .collect()
    }
}

/// Plays random actions. Returns the reasons why games ended, with `None` for a truncation.
fn step_beside_referees<G: Encode + Clone>(
    game: G,
    start: G::Position,
    max_moves: usize,
    steps: usize,
) -> Vec<Option<G::Reason>> {
    const GAMES: usize = 3;
    let fresh = || Referee::from_position(game.clone(), start.clone()).unwrap();
    let mut envs = Envs::new(game.clone(), GAMES, max_moves).unwrap();
    (0..GAMES).for_each(|index| envs.restart(index, start.clone()).unwrap());
    let (mut referees, mut arrays) = ([(); GAMES].map(|()| fresh()), Arrays::new(&game, GAMES));
    let (mut rng, mut reasons) = (Rng::with_seed(23), Vec::new());
    for step in 0..steps {
        let moves = referees
            .each_ref()
            .map(|it| rng.choice(it.legal_moves()).unwrap());
        let actions = [0, 1, 2].map(|at| {
            game.encode_move(referees[at].position(), moves[at])
                .unwrap()
        });
        let as_bytes = step % 8 == 0;
        assert_eq!(
            peak_bytes(|| envs.step(&actions, &mut arrays.outputs(as_bytes)).unwrap()),
            0
        );
        if as_bytes {
            arrays.floats = arrays.scaled_cells();
        }

        let mut one = Arrays::new(&game, 1);
        for (at, referee) in referees.iter_mut().enumerate() {
            referee.play(moves[at]).unwrap();
            let outcome = game.outcome(referee.position(), referee.past());
            let is_cut = outcome.is_none() && referee.moves().len() == max_moves;
            let rewards =
                Player::ALL.map(|player| outcome.map_or(0.0, |end| end.score(player).into()));
            assert_eq!(arrays.rewards[2 * at..][..2], rewards);
            assert_eq!(
                (arrays.terminated[at], arrays.truncated[at]),
                (outcome.is_some(), is_cut)
            );
            let ended = (outcome.is_some() || is_cut).then(|| (referee.position(), outcome));
            assert_eq!(envs.finished(at), ended);
            if ended.is_some() {
                reasons.push(outcome.map(Outcome::reason));
                *referee = fresh();
            }
            game.write_mask(referee.position(), &mut one.masks).unwrap();
            game.write_planes(referee.position(), &mut one.floats)
                .unwrap();
            assert!(arrays.masks[at * one.masks.len()..].starts_with(&one.masks));
            assert!(arrays.floats[at * one.floats.len()..].starts_with(&one.floats));
            assert_eq!(
                arrays.players[at],
                u8::from(referee.turn() == Player::Second)
            );
        }
        assert!(envs.positions().eq(referees.iter().map(Referee::position)));
    }
    reasons
}

#[test]
fn chess_steps_as_the_referee_does() {
    use plansza::chess::Ending::{Checkmate, Repetition};
    let game = Chess::casual();
    assert!(step_beside_referees(game.clone(), game.start(), 50, 200).contains(&None));
    let shuffling = "7k/5p1p/5P1P/8/8/p1p5/P1P4P/K7 w - - 0 1".parse().unwrap();
    assert!(step_beside_referees(game.clone(), shuffling, 60, 300).contains(&Some(Repetition)));
    // A mate on the last allowed move is an ending.
    let mating = "7k/5K2/8/8/8/8/8/R7 w - - 0 1".parse().unwrap();
    assert!(step_beside_referees(game, mating, 1, 60).contains(&Some(Checkmate)));
}

#[test]
fn morris_steps_as_the_referee_does_under_every_rule_set() {
    for name in Morris::NAMES {
        let game = AnyGame::new("morris", *name).unwrap();
        let reasons = step_beside_referees(game.clone(), game.start(), 400, 500);
        assert!(reasons.iter().any(Option::is_some), "{name}");
    }
}

#[test]
fn a_start_that_comes_again_is_a_repetition() {
    let game = Morris::six().with_repetition_limit(Some(2)).unwrap();
    let start = game
        .read_position("WB./B../W..B/..W/B.W w 0 0 0 9")
        .unwrap();
    let reasons = step_beside_referees(game, start, 4, 600);
    assert!(reasons.contains(&Some(plansza::mlynek::Ending::Repetition)));
}

#[test]
fn a_refused_step_changes_nothing() {
    let game = Morris::standard();
    let (mut envs, mut arrays) = (
        Envs::new(game.clone(), 3, 9).unwrap(),
        Arrays::new(&game, 3),
    );
    envs.step(&[0, 1, 2], &mut arrays.outputs(false)).unwrap();
    arrays.rewards.fill(7.0);
    let positions = Vec::from_iter(envs.positions().copied());
    let mut refuse = |actions: &[usize], mut arrays: Arrays, as_bytes| {
        let before = arrays.clone();
        let error = envs
            .step(actions, &mut arrays.outputs(as_bytes))
            .unwrap_err();
        assert!(arrays == before && envs.positions().eq(&positions));
        error.to_string()
    };
    assert_eq!(
        refuse(&[5, 5, 2], arrays.clone(), false),
        "action 2 is illegal in game 2"
    );
    assert_eq!(
        refuse(&[5, 600, 2], arrays.clone(), false),
        "action 600 is illegal in game 1"
    );
    assert_eq!(
        refuse(&[5, 5], arrays.clone(), false),
        "`actions` has 2 entries, and must have 3"
    );
    let spoilers: [(_, fn(&mut Arrays)); 8] = [
        ("masks", |it| it.masks.push(true)),
        ("planes", |it| it.floats.clear()),
        ("cells", |it| it.cells.push(0)),
        ("scales", |it| it.scales.push(0.0)),
        ("players", |it| it.players.push(0)),
        ("rewards", |it| it.rewards.truncate(3)),
        ("terminated", |it| it.terminated.clear()),
        ("truncated", |it| it.truncated.clear()),
    ];
    for (name, spoil) in spoilers {
        let mut spoilt = arrays.clone();
        spoil(&mut spoilt);
        assert!(refuse(&[5; 3], spoilt, name != "planes").starts_with(&format!("`{name}`")));
    }
}

#[test]
fn games_that_cannot_be_stepped_are_refused() {
    let whole_turns = AnyGame::from(Mlynek::standard());
    assert!(matches!(
        Envs::new(whole_turns, 1, 9),
        Err(EnvsError::NoActions)
    ));
    for (games, moves) in [
        (1, 0),
        (1, 250_001),
        (1 << 20, 257),
        (usize::MAX, usize::MAX),
    ] {
        assert!(matches!(
            Envs::new(Chess::fide(), games, moves),
            Err(EnvsError::Size { .. })
        ));
    }
    let game = Morris::six();
    let mut envs = Envs::new(game.clone(), 1, 9).unwrap();
    let lost = game
        .read_position("WW./B../B..B/.../... w 0 0 0 9")
        .unwrap();
    assert!(matches!(
        envs.restart(1, game.start()),
        Err(EnvsError::NoSuchGame { index: 1 })
    ));
    assert!(matches!(envs.restart(0, lost), Err(EnvsError::GameOver)));
    assert!(matches!(
        envs.restart(0, Morris::lasker().start()),
        Err(EnvsError::Position(_))
    ));
    assert!(envs.positions().eq([&game.start()]));
}

/// A game without an end, whose one plane holds numbers of several sizes.
struct Ramp;

impl Game for Ramp {
    type Position = ();
    type Move = ();
    type MoveError = Infallible;
    type Reason = bool;

    fn start(&self) {}
    fn turn(&self, (): &()) -> Player {
        Player::First
    }
    fn generate(&self, (): &(), moves: &mut MoveList<()>) {
        *moves = MoveList::from_iter([()]);
    }
    fn check(&self, (): &(), (): ()) -> Result<(), Infallible> {
        Ok(())
    }
    fn play_unchecked(&self, (): &mut (), (): ()) {}
    fn outcome(&self, (): &(), _: &[()]) -> Option<Outcome<bool>> {
        None
    }
}

impl Encode for Ramp {
    fn action_count(&self) -> usize {
        1
    }
    fn encode_move(&self, (): &(), (): ()) -> Option<usize> {
        Some(0)
    }
    fn decode_move(&self, (): &(), action: usize) -> Option<()> {
        (action == 0).then_some(())
    }
    fn plane_shape(&self) -> [usize; 3] {
        [1, 1, 4]
    }
    fn write_planes(&self, (): &(), planes: &mut [f32]) -> Result<(), WrongLength> {
        planes.copy_from_slice(&[-254.0, 0.0, 3.2, 100.0]);
        Ok(())
    }
}

#[test]
fn a_plane_of_several_sizes_is_rounded_to_bytes() {
    let (mut envs, mut arrays) = (Envs::new(Ramp, 1, 9).unwrap(), Arrays::new(&Ramp, 1));
    envs.observe(&mut arrays.outputs(true)).unwrap();
    assert_eq!(arrays.scaled_cells(), [-254.0, 0.0, 4.0, 100.0]);
    assert_eq!(
        (arrays.rewards, arrays.terminated, arrays.truncated),
        (vec![0.0; 2], vec![false], vec![false])
    );
}

#[test]
fn a_game_that_never_ends_stops_its_playouts() {
    let games = Ramp.play_out(&[plansza::Playout::new(&(), 0)]).unwrap();
    assert_eq!((games[0].outcome(), games[0].length()), (None, 250_000));
}
