//! The last page: the rules, the arrangements, where each section starts, and the censuses.
//!
//! A list is its length and then its items. Numbers are `u32`, but for counts of pages and positions.

use alloc::{string::String, vec::Vec};
use std::collections::HashMap;

use super::{Section, header::Fields};
use crate::mlynek::{
    Board, Color, Mlynek, Point, PointSet,
    solver::{Census, arrangements::Arrangements},
};

pub(crate) struct Catalogue {
    pub(crate) rules: Mlynek,
    /// By the number of men.
    pub(crate) arrangements: Vec<Arrangements>,
    first_pages: HashMap<u32, u64>,
    /// By the mover's men, and then the other side's.
    pub(crate) censuses: Vec<Census>,
}

impl Catalogue {
    pub(crate) fn first_page(&self, section: Section) -> Option<u64> {
        self.first_pages.get(&section.code()).copied()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let fields = &mut Fields(bytes);
        let rules = read_rules(fields)?;
        let arrangements = (0..=rules.men())
            .map(|men| Some(Arrangements::from_list(men, fields.list(read_points)?)));
        let arrangements = arrangements.collect::<Option<_>>()?;
        let first_pages = fields.list(|fields| Some((fields.u32()?, fields.u64()?)))?;
        let censuses = fields.list(|fields| {
            let (wins, draws, losses) = (fields.u64()?, fields.u64()?, fields.u64()?);
            Some(Census {
                wins,
                draws,
                losses,
            })
        })?;
        let first_pages = first_pages.into_iter().collect();
        Some(Self {
            rules,
            arrangements,
            first_pages,
            censuses,
        })
    }
}

/// A catalogue that is being written.
pub(super) struct Draft(pub(super) Vec<u8>);

impl Draft {
    /// Starts with the rules.
    pub(super) fn new(rules: &Mlynek) -> Self {
        let (mut draft, board) = (Self(Vec::new()), rules.board());
        draft.list(board.points().iter(), |draft, point| {
            let name = board.name(point).unwrap_or_default();
            let (x, y) = board.coordinates(point).unwrap_or_default();
            draft.list(name.bytes(), |draft, byte| draft.0.push(byte));
            draft.numbers([x as u32, y as u32]);
        });
        let edges: Vec<_> = board
            .edges()
            .map(|(a, b)| PointSet::from(a).with(b))
            .collect();
        draft.list(edges.into_iter(), Self::points);
        draft.list(board.mills(), Self::points);
        draft.numbers([
            rules.men() as u32,
            rules.first().index() as u32,
            rules.flying().into(),
            rules.double_mill_takes() as u32,
            rules.slide_while_placing().into(),
            rules.repetition_limit().unwrap_or(0),
            rules.quiet_limit().unwrap_or(0),
        ]);
        draft
    }

    pub(super) fn finish(
        &mut self,
        arrangements: &[Arrangements],
        first_pages: &[(Section, u64)],
        censuses: &[Census],
    ) {
        for arrangements in arrangements {
            self.list(arrangements.list.iter().copied(), Self::points);
        }
        self.list(first_pages.iter(), |draft, (section, page)| {
            draft.numbers([section.code()]);
            draft.0.extend(page.to_le_bytes());
        });
        self.list(censuses.iter(), |draft, census| {
            let counts = [census.wins, census.draws, census.losses];
            draft.0.extend(counts.map(u64::to_le_bytes).as_flattened());
        });
    }

    fn numbers<const COUNT: usize>(&mut self, numbers: [u32; COUNT]) {
        self.0.extend(numbers.map(u32::to_le_bytes).as_flattened());
    }

    fn points(&mut self, points: PointSet) {
        self.numbers([points.bits() as u32]);
    }

    fn list<T>(&mut self, items: impl ExactSizeIterator<Item = T>, write: impl Fn(&mut Self, T)) {
        self.numbers([items.len() as u32]);
        items.for_each(|item| write(self, item));
    }
}

fn read_points(fields: &mut Fields) -> Option<PointSet> {
    PointSet::from_bits(fields.u32()?.into())
}

fn read_rules(fields: &mut Fields) -> Option<Mlynek> {
    let board = read_board(fields)?;
    let mut next = || fields.u32();
    let limit = |limit| (limit > 0).then_some(limit);
    let rules = Mlynek::default().with_board(board, next()? as usize).ok()?;
    let rules = rules.with_first(*Color::ALL.get(next()? as usize)?);
    let rules = rules.with_flying(next()? != 0);
    let rules = rules.with_double_mill_takes(next()? as usize).ok()?;
    let rules = rules.with_slide_while_placing(next()? != 0);
    let rules = rules.with_repetition_limit(limit(next()?)).ok()?;
    rules.with_quiet_limit(limit(next()?)).ok()
}

fn read_board(fields: &mut Fields) -> Option<Board> {
    let places = fields.list(|fields| {
        let length = fields.u32()? as usize;
        let name = str::from_utf8(fields.bytes(length)?).ok()?;
        Some((name, fields.u32()? as i16, fields.u32()? as i16))
    })?;
    let (edges, mills) = (fields.list(read_points)?, fields.list(read_points)?);
    let name = |point: Point| Some(String::from(places.get(point.index())?.0));
    let names = |points: PointSet| points.iter().map(name).collect::<Option<Vec<_>>>();

    let mut builder = Board::builder();
    for &(name, x, y) in &places {
        builder = builder.point(name, x, y);
    }
    for &edge in &edges {
        builder = builder.line(names(edge)?);
    }
    // A line of three is a mill. It bends at a point that is joined to both others.
    for mill in mills {
        let is_middle = |&middle: &Point| {
            (mill.without(middle).iter()).all(|end| edges.contains(&mill.without(end)))
        };
        let middle = mill.iter().find(is_middle)?;
        let mut line = names(mill.without(middle))?;
        line.insert(line.len() / 2, name(middle)?);
        builder = builder.line(line);
    }
    builder.build().ok()
}
