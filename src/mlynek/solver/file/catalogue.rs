//! The last page: the rules, the arrangements, where each section starts, and the censuses.
//!
//! A list is its length and then its items. Numbers are `u32`, but for counts of pages and positions.

use alloc::vec::Vec;
use std::collections::HashMap;

use super::{Arrangements, Board, Census, Color, Fields, Mlynek, Point, PointSet, Section};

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
        let counts = |fields: &mut Fields| Some([fields.u64()?, fields.u64()?, fields.u64()?]);
        let censuses = fields.list(|fields| counts(fields).map(Census))?;
        Some(Self {
            rules,
            arrangements,
            first_pages: HashMap::from_iter(first_pages),
            censuses,
        })
    }
}

/// A catalogue that is being written.
pub(super) struct CatalogueBytes(pub(super) Vec<u8>);

impl CatalogueBytes {
    /// Starts with the rules.
    pub(super) fn new(rules: &Mlynek) -> Self {
        let (mut out, board) = (Self(Vec::new()), rules.board());
        out.list(board.points().iter(), |out, point| {
            let name = board.name(point).unwrap_or_default();
            let (x, y) = board.coordinates(point).unwrap_or_default();
            out.list(name.bytes(), |out, byte| out.0.push(byte));
            out.numbers([x as u32, y as u32]);
        });
        let edges = Vec::from_iter(board.edges().map(|(a, b)| PointSet::from(a).with(b)));
        out.list(edges.into_iter(), Self::points);
        out.list(board.mills(), Self::points);
        out.numbers([
            rules.men() as u32,
            rules.first().index() as u32,
            rules.flying().into(),
            rules.double_mill_takes() as u32,
            rules.slide_while_placing().into(),
            rules.repetition_limit().unwrap_or(0),
            rules.quiet_limit().unwrap_or(0),
        ]);
        out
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
        self.list(first_pages.iter(), |out, (section, page)| {
            out.numbers([section.code()]);
            out.0.extend(page.to_le_bytes());
        });
        self.list(censuses.iter(), |out, census| {
            out.0.extend(census.0.map(u64::to_le_bytes).as_flattened());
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
    let name = |point: Point| Some(places.get(point.index())?.0);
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
