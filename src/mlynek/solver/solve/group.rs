//! A group: the rows of all arrangements of one number of the attacker's men.

use alloc::vec::Vec;
use core::{cell::OnceCell, ops::Range};

use rayon::{iter::repeat_n, prelude::*};
use smallvec::SmallVec;

use super::{
    Arrangements, Block, Change, Geometry, Image, Point, PointSet, Row, SolveError, members,
};

/// The threads share the rows of about so many bytes, and then meet.
pub(super) const BATCH_BYTES: usize = 8 << 20;
const FEWEST_BATCHES: usize = 4;

pub(super) struct Group<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) arrangements: &'a Arrangements,
    width: usize,
    blocks: Vec<Block>,
}

impl<'a> Group<'a> {
    pub(super) fn empty(
        geometry: &'a Geometry,
        arrangements: &'a Arrangements,
    ) -> Result<Self, SolveError> {
        let width = Row::width(geometry.board.points().len() - arrangements.men);
        let (mut blocks, length) = (Vec::new(), width * arrangements.list.len());
        (blocks.try_reserve_exact(length)).map_err(|_| SolveError::OutOfMemory)?;
        blocks.par_extend(repeat_n(Block::EMPTY, length));
        Ok(Self {
            geometry,
            arrangements,
            width,
            blocks,
        })
    }

    pub(super) fn men(&self) -> usize {
        self.arrangements.men
    }

    pub(super) fn variables(&self) -> usize {
        self.geometry.board.points().len() - self.men()
    }

    pub(super) fn rows(&self) -> usize {
        self.arrangements.list.len()
    }

    pub(super) fn bytes(&self, rows: usize) -> usize {
        rows * self.width * size_of::<Block>()
    }

    pub(super) fn board(&self, row: usize) -> RowBoard<'a> {
        RowBoard::new(self.geometry, self.arrangements.list[row])
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[Block] {
        &self.blocks[row * self.width..][..self.width]
    }

    /// The rows in batches, which do not depend on the number of threads.
    pub(super) fn batches(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let rows = self.rows();
        let size = (BATCH_BYTES / self.bytes(1)).clamp(1, rows.div_ceil(FEWEST_BATCHES));
        let starts = (0..rows).step_by(size);
        starts.map(move |start| start..rows.min(start + size))
    }

    /// Some rows with their numbers, for the threads to share.
    pub(super) fn batch_mut(
        &mut self,
        rows: Range<usize>,
    ) -> impl IndexedParallelIterator<Item = (usize, &mut [Block])> {
        let blocks = &mut self.blocks[rows.start * self.width..rows.end * self.width];
        rows.into_par_iter().zip(blocks.par_chunks_mut(self.width))
    }

    pub(super) fn find(&self, men: PointSet) -> Image {
        (self.arrangements.find(self.geometry, men)).expect("every arrangement has a row")
    }

    /// The row of another arrangement, turned back and put in the variables of `board`.
    ///
    /// A point that the attacker has left is empty. For sets that hold a point which he has
    /// entered, the row is meaningless.
    pub(super) fn fetch(&self, image: Image, board: &RowBoard) -> Row {
        Row::renumbered(self.row(image.row as usize), self.origins(image, board))
    }

    /// As [`fetch`](Self::fetch), for only some `sets` of that row.
    pub(super) fn fetch_sets<'s>(
        &self,
        image: Image,
        board: &RowBoard,
        sets: &'s [u32],
    ) -> impl Iterator<Item = usize> + use<'s> {
        let (mut variables, mut kept) = ([0; 32], 0);
        for (variable, origin) in board.variables().zip(self.origins(image, board)) {
            if let Some(origin) = origin {
                variables[origin] = variable;
                kept |= 1 << origin;
            }
        }
        let sets = sets.iter().filter(move |&&set| set & !kept == 0);
        sets.map(move |&set| members(set as usize).map(|origin| variables[origin]).sum())
    }

    /// For each variable of `board`, the number that it has in the row of `image`.
    fn origins(&self, image: Image, board: &RowBoard) -> impl Iterator<Item = Option<usize>> {
        let men = self.arrangements.list[image.row as usize];
        let symmetry = &self.geometry.symmetries[usize::from(image.symmetry)];
        board.points.iter().map(move |&point| {
            let point = symmetry.map_point(point);
            (!men.contains(point)).then(|| self.geometry.variable(men, point))
        })
    }
}

/// The board around one arrangement of the attacker's men, in terms of its row's variables.
pub(super) struct RowBoard<'a> {
    pub(super) geometry: &'a Geometry,
    /// The attacker's men.
    pub(super) men: PointSet,
    /// The point of each variable.
    pub(super) points: SmallVec<[Point; 32]>,
    /// The mills that the defender can close.
    pub(super) mills: SmallVec<[usize; 32]>,
    all_in_mills: OnceCell<Row>,
}

impl<'a> RowBoard<'a> {
    pub(super) fn new(geometry: &'a Geometry, men: PointSet) -> Self {
        let points = geometry.order.iter().copied();
        let mills = geometry.board.mills().filter(|mill| !mill.intersects(men));
        Self {
            geometry,
            men,
            points: points.filter(|&point| !men.contains(point)).collect(),
            mills: mills.map(|mill| geometry.index(men, mill)).collect(),
            all_in_mills: OnceCell::new(),
        }
    }

    pub(super) fn empty_row(&self) -> Row {
        Row::empty(self.points.len())
    }

    pub(super) fn full_row(&self) -> Row {
        Row::full(self.points.len())
    }

    /// Each variable, as the set of it alone.
    pub(super) fn variables(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.points.len()).map(|variable| 1 << variable)
    }

    /// The set of one free point.
    pub(super) fn variable(&self, point: Point) -> usize {
        1 << self.geometry.variable(self.men, point)
    }

    pub(super) fn neighbors(&self, variable: usize) -> impl Iterator<Item = usize> {
        let point = self.points[variable.trailing_zeros() as usize];
        let neighbors = self.geometry.board.neighbors(point) - self.men;
        neighbors.iter().map(|point| self.variable(point))
    }

    pub(super) fn mills_through(&self, variable: usize) -> impl Iterator<Item = usize> {
        (self.mills.iter().copied()).filter(move |mill| mill & variable != 0)
    }

    pub(super) fn is_takeable(&self, man: usize, set: usize) -> bool {
        let closed = |&mill: &usize| if mill & !set == 0 { mill } else { 0 };
        let in_mills = self.mills.iter().fold(0, |men, mill| men | closed(mill));
        man & in_mills == 0 || in_mills == set
    }

    /// The sets in which every man stands in a mill, so that none is safe.
    pub(super) fn all_in_mills(&self) -> &Row {
        self.all_in_mills.get_or_init(|| {
            let (nothing, everything) = (self.empty_row(), self.full_row());
            let (mut all, mut in_mill) = (self.full_row(), self.empty_row());
            for man in self.variables() {
                in_mill.assign(&nothing, Change::holding(man));
                for mill in self.mills_through(man) {
                    in_mill.assign(&everything, Change::holding(mill));
                }
                all.and(&in_mill, Change::holding(man));
            }
            all
        })
    }
}
