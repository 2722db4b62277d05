//! Retrograde analysis: from the finished games backwards, one ply at a time.
//!
//! Positions are seen from the mover's side and kept once for all their symmetric images. A
//! position is won as soon as one child is lost, and lost once every child is won.

use std::{collections::BTreeMap, iter};

use plansza::{
    Game, MoveList,
    mlynek::{Color, Ending, Mlynek, Point, PointSet, Position, Symmetries, SymmetryError},
};

/// Plies to the end with best play: odd if the mover wins, even if he loses.
pub type Plies = u16;
/// A draw, unless it is decided later.
pub const OPEN: Plies = Plies::MAX;

/// The numbers of the mover's men and of the other side's.
type Split = (usize, usize);

/// The results of one split, counted from the mover's side.
#[derive(Debug, Default)]
pub struct Summary {
    pub split: Split,
    pub positions: u64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    pub longest: Plies,
    pub blocked: u64,
}

#[derive(Clone, Copy)]
struct Entry {
    plies: Plies,
    /// How long the best capture holds out, or `OPEN` if it does not lose.
    resistance: Plies,
    /// The moves without a capture that are not yet known to lose, summed over all images.
    escapes: u16,
    /// The number of positions that this one stands for, or 0 if it is not canonical.
    images: u16,
}

impl Entry {
    const UNUSED: Self = Self {
        plies: OPEN,
        resistance: OPEN,
        escapes: 0,
        images: 0,
    };
}

/// The positions of one split: a row for each canonical arrangement of the mover's men, and a
/// column for each choice of the other side's among the points that are left.
struct Table {
    rows: Vec<PointSet>,
    columns: usize,
    entries: Vec<Entry>,
}

impl Table {
    fn index(&self, canonical: &Position) -> usize {
        let (us, them) = sides(canonical);
        let row = self.rows.partition_point(|row| row.bits() < us.bits());
        let gap = |man: Point| man.index() - (us.bits() % (1 << man.index())).count_ones() as usize;
        let column: usize = them
            .iter()
            .zip(1..)
            .map(|(man, nth)| CHOOSE[gap(man)][nth])
            .sum();
        row * self.columns + column
    }
}

/// Positions whose result may be final, by its plies.
type Agenda = BTreeMap<Plies, Vec<Position>>;

/// Solves the endings without men in hand, and remembers them.
pub struct Solver {
    game: Mlynek,
    symmetries: Symmetries,
    tables: BTreeMap<Split, Table>,
}

impl Solver {
    pub fn new(game: Mlynek) -> Result<Self, SymmetryError> {
        let (symmetries, tables) = (game.board().symmetries()?, BTreeMap::new());
        Ok(Self {
            game,
            symmetries,
            tables,
        })
    }

    /// The ways in which `men` men of one colour can stand, in ascending order.
    pub fn arrangements(&self, men: usize) -> Vec<PointSet> {
        let is_least = |&set: &PointSet| {
            self.symmetries
                .iter()
                .all(|symmetry| symmetry.map_points(set).bits() >= set.bits())
        };
        subsets(self.game.board().points(), men)
            .filter(is_least)
            .collect()
    }

    /// Solves `a` men against `b`, with either to move. Endings with fewer men must be solved first.
    ///
    /// `progress` is told of each batch of positions that is looked at, out of [`Self::entries`].
    pub fn solve(&mut self, a: usize, b: usize, progress: impl Fn(usize)) -> Vec<Summary> {
        let mut splits = vec![(a, b), (b, a)];
        splits.dedup();
        let mut agenda = Agenda::new();
        let blocked: Vec<_> = splits
            .iter()
            .map(|&s| self.open(s, &mut agenda, &progress))
            .collect();
        while let Some((plies, positions)) = agenda.pop_first() {
            for position in positions {
                self.pass_back(&position, plies, &mut agenda);
            }
        }
        iter::zip(splits, blocked)
            .map(|(split, blocked)| self.summary(split, blocked))
            .collect()
    }

    /// Makes a split's table from what the first ply shows, and counts the blocked positions.
    fn open(&mut self, split: Split, agenda: &mut Agenda, progress: impl Fn(usize)) -> u64 {
        let points = self.game.board().points();
        let (rows, columns) = (
            self.arrangements(split.0),
            CHOOSE[points.len() - split.0][split.1],
        );
        let mut entries = Vec::with_capacity(rows.len() * columns);
        let mut blocked = 0;
        for &us in &rows {
            // Only a symmetry that leaves the mover's men in place can give a lesser position.
            let fixing: Vec<_> = self
                .symmetries
                .iter()
                .filter(|s| s.map_points(us) == us)
                .collect();
            for them in subsets(points - us, split.1) {
                let images = || fixing.iter().map(|symmetry| symmetry.map_points(them));
                if images().any(|image| image.bits() < them.bits()) {
                    entries.push(Entry::UNUSED);
                    continue;
                }
                let images =
                    self.symmetries.len() / images().filter(|&image| image == them).count();
                let position = Position::new(Color::Dark, us, them).expect("the men stand apart");
                let entry = self.first_look(&position, images as u16);
                if entry.plies != OPEN {
                    agenda.entry(entry.plies).or_default().push(position);
                }
                blocked += u64::from(entry.plies == 0);
                entries.push(entry);
            }
            progress(columns);
        }
        self.tables.insert(
            split,
            Table {
                rows,
                columns,
                entries,
            },
        );
        blocked
    }

    /// Judges the captures, which lead to endings that are solved, and counts the other moves.
    fn first_look(&self, position: &Position, images: u16) -> Entry {
        let mut entry = Entry {
            plies: OPEN,
            resistance: 0,
            escapes: 0,
            images,
        };
        let mut moves = MoveList::new();
        self.game.generate(position, &mut moves);
        for &mv in &moves {
            if !mv.is_capture() {
                entry.escapes += images;
                continue;
            }
            let mut child = *position;
            self.game.play_unchecked(&mut child, mv);
            match self.look_up(&child) {
                OPEN => entry.resistance = OPEN,
                plies if is_win(plies) => entry.resistance = entry.resistance.max(plies + 1),
                plies => (entry.plies, entry.resistance) = (entry.plies.min(plies + 1), OPEN),
            }
        }
        if entry.escapes == 0 && entry.plies == OPEN {
            let ending = self
                .game
                .outcome(position, &[])
                .map(|outcome| outcome.reason());
            if ending != Some(Ending::FullBoard) {
                entry.plies = entry.resistance;
            }
        }
        entry
    }

    /// The plies that are left in a position of a solved ending.
    pub fn look_up(&self, position: &Position) -> Plies {
        if split(position).0 < 3 {
            return 0;
        }
        let table = &self.tables[&split(position)];
        table.entries[table.index(&self.symmetries.canonical(position))].plies
    }

    /// Tells the positions before `position` that it ends in `plies`.
    fn pass_back(&mut self, position: &Position, plies: Plies, agenda: &mut Agenda) {
        let (mover, other) = split(position);
        let table = &self.tables[&(mover, other)];
        let child = table.entries[table.index(position)];
        if child.plies != plies {
            // It was entered for a capture, and a quicker win has been passed back since.
            return;
        }
        let table = self
            .tables
            .get_mut(&(other, mover))
            .expect("both splits are open");
        for (_, parent) in self
            .game
            .predecessors(position)
            .filter(|(mv, _)| mv.from().is_some())
        {
            let parent = self.symmetries.canonical(&parent);
            let index = table.index(&parent);
            let entry = &mut table.entries[index];
            let mut result = plies + 1;
            if is_win(plies) {
                // Each image of the child has such a move from some image of the parent.
                entry.escapes -= child.images;
                result = if entry.escapes == 0 {
                    result.max(entry.resistance)
                } else {
                    OPEN
                };
            }
            if result < entry.plies {
                entry.plies = result;
                agenda.entry(result).or_default().push(parent);
            }
        }
    }

    fn summary(&self, split: Split, blocked: u64) -> Summary {
        let mut summary = Summary {
            split,
            blocked,
            ..Summary::default()
        };
        for entry in self.tables[&split]
            .entries
            .iter()
            .filter(|entry| entry.images > 0)
        {
            summary.positions += 1;
            match entry.plies {
                OPEN => summary.draws += 1,
                plies if is_win(plies) => summary.wins += 1,
                _ => summary.losses += 1,
            }
            if entry.plies != OPEN {
                summary.longest = summary.longest.max(entry.plies);
            }
        }
        summary
    }
}

/// The size of a table, and so the work of opening it.
#[allow(
    dead_code,
    reason = "the tests include this file, and draw no progress bar"
)]
impl Solver {
    pub const ENTRY_BYTES: usize = size_of::<Entry>();

    pub fn entries(&self, (mover, other): Split) -> usize {
        self.arrangements(mover).len() * CHOOSE[self.game.board().points().len() - mover][other]
    }
}

pub fn is_win(plies: Plies) -> bool {
    plies % 2 == 1
}

fn sides(position: &Position) -> (PointSet, PointSet) {
    (
        position.on_board(position.turn()),
        position.on_board(!position.turn()),
    )
}

fn split(position: &Position) -> Split {
    (
        position.men(position.turn()),
        position.men(!position.turn()),
    )
}

/// Pascal's triangle.
static CHOOSE: [[usize; 33]; 33] = {
    let mut choose = [[0; 33]; 33];
    let mut n = 0;
    while n < choose.len() {
        choose[n][0] = 1;
        let mut k = 1;
        while k <= n {
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    choose
};

/// Every choice of `size` of the `points`, in ascending order.
fn subsets(points: PointSet, size: usize) -> impl Iterator<Item = PointSet> {
    let points: Vec<Point> = points.iter().collect();
    // Gosper's hack: the next number with as many bits set.
    let next = |&bits: &u64| {
        let carried = bits + (bits & bits.wrapping_neg());
        Some(carried | (bits ^ carried) >> 2 >> bits.trailing_zeros())
    };
    let choices = iter::successors(Some((1 << size) - 1), next).take(CHOOSE[points.len()][size]);
    let choices = choices.map_while(PointSet::from_bits);
    choices.map(move |choice| choice.iter().map(|nth| points[nth.index()]).collect())
}
