//! Playing random games in vector lanes, one game in each.
//!
//! A game's [`Kernel`] plays a move in every lane without a branch. It does not decide that a game
//! is over. It only points at the lanes where it might be, and [`Game::outcome`] judges those.

use alloc::{vec, vec::Vec};
use core::iter;

use crate::{
    ForeignPosition, Game, Playout, RandomGame,
    cpu::{Cpu, Register, Twice, Word, dispatch},
    game::{
        playout::{self, RandomGames},
        random::{Random, split_mix},
    },
};

/// Several registers' worth, so that the CPU has other work while one waits for a result.
const GAMES: usize = 32;

type Position<K, const N: usize> = <<K as Kernel<N>>::Game as Game>::Position;
type Move<K, const N: usize> = <<K as Kernel<N>>::Game as Game>::Move;

/// The rules of a game, for positions that are `N` words in a lane.
///
/// The first word counts the moves since the last one that can never be undone.
pub(crate) trait Kernel<const N: usize> {
    type Game: Game;
    /// Whether a step is mostly one chain of operations, so that two registers run as fast as one.
    const WAITS_ON_ITSELF: bool;

    fn to_words(&self, position: &Position<Self, N>) -> [u64; N];

    /// A position with the same moves and outcome. Its key and move number may be anything.
    fn to_position(&self, words: [u64; N]) -> Position<Self, N>;

    fn to_bits(mv: Move<Self, N>) -> u16;

    fn to_move(bits: u16) -> Move<Self, N>;

    /// A word that is equal for positions that repeat, and seldom for others.
    fn digest<W: Register>(words: [W; N]) -> W;

    fn step<W: Register>(&mut self, words: [W; N], random: W) -> Step<W, N>;

    /// The move to play in place of the one that [`step`](Self::step) drew with this number, if any.
    fn rare_move(&self, _position: &Position<Self, N>, _random: u32) -> Option<Move<Self, N>> {
        None
    }
}

/// A random move in each lane.
pub(crate) struct Step<W, const N: usize> {
    pub(crate) mv: W,
    pub(crate) after: [W; N],
    /// Not zero wherever the game was over before the move, unless only by repetition.
    pub(crate) may_be_over: W,
    /// Not zero wherever [`Kernel::rare_move`] has a move.
    pub(crate) may_be_rare: W,
}

/// A value for each game.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Column<T>([T; GAMES]);

/// What is remembered of one step of all the games.
#[derive(Clone, Copy, Default)]
struct Round {
    /// Of the positions before the moves.
    hashes: Column<u16>,
    moves: Column<u16>,
}

/// The games in progress, as the kernel reads and writes them.
struct Lanes<const N: usize> {
    words: [Column<u64>; N],
    /// The words before the last step. The columns below are of that step too.
    before: [Column<u64>; N],
    random: Column<u64>,
    may_be_over: Column<u64>,
    may_be_rare: Column<u64>,
    /// How many earlier positions had the same hash.
    matches: Column<u16>,
    /// So many earlier occurrences end a game.
    most_matches: Option<u16>,
    generators: Column<Random>,
    /// Part of each hash, so that a game does not match an earlier one in its lane.
    salts: Column<u16>,
    /// The number of moves that are left to each game, the last step's among them.
    moves_left: Column<u64>,
    /// A bit for each lane that holds a game.
    busy: u32,
    /// The latest rounds. A game's past is written into those before its start.
    history: Vec<Round>,
}

#[inline(always)]
fn hash(digest: u64, salt: u16) -> u16 {
    let [low, high] = [digest as u32, (digest >> 32) as u32].map(u64::from);
    ((low * 0x9e37_79b9).wrapping_add(high * 0x85eb_ca6b) >> 24) as u16 ^ salt
}

dispatch! {
    /// Plays a move in every game, and returns a bit for each lane that needs a look.
    fn step_all[K: Kernel<N>, const N: usize](kernel: &mut K, lanes: &mut Lanes<N>) -> u32 = |cpu| {
        lanes.step_on(cpu, kernel)
    }, registers: true;
}

impl<const N: usize> Lanes<N> {
    #[inline(always)]
    fn step_on<C: Cpu, K: Kernel<N>>(&mut self, cpu: C, kernel: &mut K) -> u32 {
        match cpu.register() {
            Some(zero) if const { K::WAITS_ON_ITSELF && !C::ONE_COPY } => {
                self.step(kernel, Twice(zero, zero))
            }
            Some(zero) => self.step(kernel, zero),
            None => self.step(kernel, Word(0)),
        }
    }

    #[inline(always)]
    fn step<K: Kernel<N>, W: Register>(&mut self, kernel: &mut K, zero: W) -> u32 {
        for lane in 0..GAMES {
            self.random.0[lane] = self.generators.0[lane].next().into();
        }
        let (mut digests, mut moves) = (Column::default(), Column::default());
        for register in 0..GAMES / W::LANES {
            let (at, mut words) = (register * W::LANES, [zero; N]);
            if self.busy >> at & (u32::MAX >> (32 - W::LANES)) == 0 {
                continue;
            }
            for (index, word) in words.iter_mut().enumerate() {
                *word = zero.load(&self.words[index].0[at..]);
                word.store(&mut self.before[index].0[at..]);
            }
            K::digest(words).store(&mut digests.0[at..]);
            let step = kernel.step(words, zero.load(&self.random.0[at..]));
            for (word, column) in step.after.iter().zip(&mut self.words) {
                word.store(&mut column.0[at..]);
            }
            step.mv.store(&mut moves.0[at..]);
            step.may_be_over.store(&mut self.may_be_over.0[at..]);
            step.may_be_rare.store(&mut self.may_be_rare.0[at..]);
        }

        let mut round = Round::default();
        for lane in 0..GAMES {
            round.hashes.0[lane] = hash(digests.0[lane], self.salts.0[lane]);
            round.moves.0[lane] = moves.0[lane] as u16;
        }
        if self.most_matches.is_some() {
            self.count_matches(round.hashes);
        }
        self.history.push(round);

        let (mut wanted, most_matches) = (0, self.most_matches.unwrap_or(1));
        for lane in 0..GAMES {
            let is_wanted = (self.may_be_over.0[lane] | self.may_be_rare.0[lane] != 0)
                | (self.matches.0[lane] >= most_matches)
                | (self.moves_left.0[lane] == 0);
            self.moves_left.0[lane] = self.moves_left.0[lane].wrapping_sub(1);
            wanted |= u32::from(is_wanted) << lane;
        }
        wanted & self.busy
    }

    /// Looks as far back as any of the games could repeat, at the rounds of the same side to move.
    #[inline(always)]
    fn count_matches(&mut self, hashes: Column<u16>) {
        let reach = self.before[0]
            .0
            .iter()
            .fold(0, |most, &moves| moves.max(most));
        let mut matches = Column::<u16>::default();
        let recent = &self.history[self.history.len().saturating_sub(reach as usize)..];
        for pair in recent.as_rchunks::<2>().1 {
            for lane in 0..GAMES {
                let is_match = pair[0].hashes.0[lane] == hashes.0[lane];
                // A plain sum would tempt the compiler to vectorize the outer loop instead.
                let one_more = matches.0[lane].saturating_add(1);
                matches.0[lane] = if is_match { one_more } else { matches.0[lane] };
            }
        }
        self.matches = matches;
    }

    fn set(&mut self, lane: usize, words: [u64; N]) {
        for (column, word) in self.words.iter_mut().zip(words) {
            column.0[lane] = word;
        }
    }
}

/// One call of [`play_out`]: which game is in which lane, and the results.
struct Run<'a, K: Kernel<N>, const N: usize> {
    game: &'a K::Game,
    kernel: K,
    lanes: Lanes<N>,
    playouts: &'a [Playout<'a, Position<K, N>>],
    /// The index of each lane's playout.
    playing: [usize; GAMES],
    /// One for each playout that has been started.
    results: RandomGames<K::Game>,
}

/// [`Game::play_out`], for a game that has a kernel.
pub(crate) fn play_out<K: Kernel<N>, const N: usize>(
    game: &K::Game,
    kernel: K,
    playouts: &[Playout<'_, Position<K, N>>],
) -> Result<RandomGames<K::Game>, ForeignPosition> {
    playout::validate(game, playouts)?;
    let occurrences = game.repetition_rule(&game.start());
    let lanes = Lanes {
        words: [Column::default(); N],
        before: [Column::default(); N],
        random: Column::default(),
        may_be_over: Column::default(),
        may_be_rare: Column::default(),
        matches: Column::default(),
        most_matches: occurrences.map(|(_, occurrences)| occurrences as u16 - 1),
        generators: Column::default(),
        salts: Column::default(),
        moves_left: Column::default(),
        busy: 0,
        history: vec![],
    };
    let mut run = Run {
        game,
        kernel,
        lanes,
        playouts,
        playing: [0; GAMES],
        results: Vec::with_capacity(playouts.len()),
    };
    (0..GAMES).for_each(|lane| run.start_next(lane));
    while run.lanes.busy != 0 {
        if run.lanes.history.len() == run.lanes.history.capacity() {
            run.forget_old_rounds();
        }
        set_bits(step_all(&mut run.kernel, &mut run.lanes)).for_each(|lane| run.look_at(lane));
    }
    Ok(run.results)
}

fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

impl<K: Kernel<N>, const N: usize> Run<'_, K, N> {
    /// Gives a lane the next playout that is not over from the start, if there is one.
    fn start_next(&mut self, lane: usize) {
        self.lanes.busy &= !(1 << lane);
        while let Some(playout) = self.playouts.get(self.results.len()) {
            let outcome = self.game.outcome(playout.position, playout.past);
            self.playing[lane] = self.results.len();
            self.results.push(RandomGame {
                outcome,
                length: 0,
                moves: Vec::new(),
            });
            if outcome.is_none() {
                return self.start(lane, playout);
            }
        }
    }

    fn start(&mut self, lane: usize, playout: &Playout<'_, Position<K, N>>) {
        let (lanes, words) = (&mut self.lanes, self.kernel.to_words(playout.position));
        let salt = split_mix(self.playing[lane] as u64) as u16;
        lanes.set(lane, words);
        lanes.generators.0[lane] = Random::new(playout.seed);
        lanes.salts.0[lane] = salt;
        lanes.moves_left.0[lane] = playout.max_moves as u64;
        lanes.busy |= 1 << lane;

        let recent = playout.earlier().iter().rev().take(words[0] as usize);
        if let missing @ 1.. = recent.len().saturating_sub(lanes.history.len()) {
            let blank = iter::repeat_n(Round::default(), missing);
            lanes.history.splice(..0, blank);
        }
        for (round, earlier) in lanes.history.iter_mut().rev().zip(recent) {
            let Word(digest) = K::digest(self.kernel.to_words(earlier).map(Word));
            round.hashes.0[lane] = hash(digest, salt);
        }
    }

    /// The number of moves that a lane has played, the last step's among them.
    fn steps(&self, lane: usize) -> usize {
        let max_moves = self.playouts[self.playing[lane]].max_moves as u64;
        max_moves.wrapping_sub(self.lanes.moves_left.0[lane]) as usize
    }

    /// Ends a lane's game where it stood before the last step, or else lets it go on.
    fn look_at(&mut self, lane: usize) {
        let (lanes, playout) = (&self.lanes, &self.playouts[self.playing[lane]]);
        let words = lanes.before.each_ref().map(|column| column.0[lane]);
        let (mut position, length) = (self.kernel.to_position(words), self.steps(lane) - 1);
        let rounds = &lanes.history[lanes.history.len() - 1 - length..][..length];
        let moves = rounds.iter().map(|round| K::to_move(round.moves.0[lane]));

        let outcome = if lanes.matches.0[lane] >= lanes.most_matches.unwrap_or(1) {
            // Hashes can collide, so the game is replayed and its positions are compared in full.
            let (mut past, mut replayed) = (playout.earlier().to_vec(), playout.position.clone());
            for mv in moves.clone() {
                past.push(replayed.clone());
                self.game.play_unchecked(&mut replayed, mv);
            }
            self.game.outcome(&replayed, &past)
        } else if lanes.may_be_over.0[lane] != 0 {
            self.game.outcome(&position, &[])
        } else {
            None
        };

        if outcome.is_some() || length == playout.max_moves {
            let result = &mut self.results[self.playing[lane]];
            (result.outcome, result.length) = (outcome, length);
            if playout.keeps_moves {
                result.moves.extend(moves);
            }
            self.start_next(lane);
        } else if lanes.may_be_rare.0[lane] != 0
            && let Some(mv) = self
                .kernel
                .rare_move(&position, lanes.random.0[lane] as u32)
            && let Some(round) = self.lanes.history.last_mut()
        {
            round.moves.0[lane] = K::to_bits(mv);
            self.game.play_unchecked(&mut position, mv);
            self.lanes.set(lane, self.kernel.to_words(&position));
        }
    }

    /// Keeps every game's moves, and the positions that it could repeat.
    fn forget_old_rounds(&mut self) {
        let needs = |lane| self.steps(lane).max(self.lanes.words[0].0[lane] as usize);
        let kept = set_bits(self.lanes.busy).map(needs).max().unwrap_or(0);
        let history = &mut self.lanes.history;
        history.drain(..history.len().saturating_sub(kept));
        history.reserve(history.len().max(256));
    }
}
