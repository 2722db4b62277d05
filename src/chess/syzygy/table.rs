//! One file: its header, and the value that it stores for a position.

use alloc::{boxed::Box, vec::Vec};

use super::{
    Wdl,
    error::Result,
    index::{Arrangement, View},
    material::Material,
    pages::{CUT_SHORT, Header, Pages, Source},
    part::Blocks,
};
use crate::chess::{Color, File, Kind, Piece};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Metric {
    Wdl,
    Dtz,
}

impl Metric {
    pub(super) fn extension(self) -> &'static str {
        ["rtbw", "rtbz"][self as usize]
    }

    fn signature(self) -> u32 {
        [0x5d23_e871, 0xa50c_66d7][self as usize]
    }
}

const BLACK_TO_MOVE: u32 = 1;
const MAPPED: u32 = 1 << 1;
const WINS_IN_PLIES: u32 = 1 << 2;
const LOSSES_IN_PLIES: u32 = 1 << 3;
const WIDE_MAP: u32 = 1 << 4;
const CONSTANT: u32 = 1 << 7;
const CHECKSUM_BYTES: u64 = 16;

pub(super) struct Table {
    /// Slice by slice, and in each White's before Black's.
    parts: Vec<Part>,
    parts_in_slice: usize,
}

struct Part {
    arrangement: Arrangement,
    flags: u32,
    numbers: Numbers,
    /// What the numbers of a DTZ part stand for, in a win, a loss, a cursed win and a blessed loss.
    map: Option<[Vec<u32>; 4]>,
}

enum Numbers {
    Constant(u16),
    Compressed(Box<Blocks>),
}

impl Table {
    pub(super) fn read(source: &Source, material: Material, metric: Metric) -> Result<Self> {
        let header = &mut Header::open(source)?;
        let (signature, kind) = (header.number(4)?, header.number(1)? as usize);
        header.require(
            signature == metric.signature(),
            "it does not start as such a table does",
        )?;
        header.require(
            header.length % 64 == CHECKSUM_BYTES,
            "it is cut short, or has bytes added",
        )?;
        let (is_asymmetric, has_pawns) =
            (!material.is_symmetric(), material.sides_with_pawns() > 0);
        let expected =
            usize::from(is_asymmetric) | usize::from(has_pawns) << 1 | material.men() << 4;
        header.require(kind & 0xf3 == expected, OTHER_MEN)?;

        let parts_in_slice = 1 + usize::from(is_asymmetric && metric == Metric::Wdl);
        let mut arrangements = Vec::new();
        for &file in &File::ALL[..if has_pawns { 4 } else { 1 }] {
            arrangements.extend(read_slice(header, material, file, parts_in_slice)?);
        }
        let leader = arrangements[0].leader();
        header.require(
            !has_pawns || arrangements.iter().all(|it| it.leader() == leader),
            OTHER_MEN,
        )?;
        header.pad_to_even()?;

        let parts = arrangements
            .into_iter()
            .map(|it| Part::read(header, it, metric));
        let mut parts = parts.collect::<Result<Vec<_>>>()?;
        if metric == Metric::Dtz {
            parts
                .iter_mut()
                .try_for_each(|part| part.read_map(header))?;
            header.pad_to_even()?;
        }
        let end = place_sections(&mut parts, header.offset);
        header.require(end + CHECKSUM_BYTES <= header.length, CUT_SHORT)?;
        Ok(Self {
            parts,
            parts_in_slice,
        })
    }

    /// It may be too low where a capture is among the best moves.
    #[inline]
    pub(super) fn wdl(&self, pages: &Pages, source: &Source, view: View<'_>) -> Result<Wdl> {
        let number = self.part(view).number(pages, source, view)?;
        let wdl = Wdl::ALL.get(usize::from(number)).copied();
        wdl.ok_or_else(|| source.damaged("it holds an impossible result"))
    }

    /// How much further from zero the DTZ is than the least for this `wdl`. `None` if the file holds
    /// only the other side to move.
    pub(super) fn extra_plies(
        &self,
        pages: &Pages,
        source: &Source,
        view: View<'_>,
        wdl: Wdl,
    ) -> Result<Option<u32>> {
        let part = self.part(view);
        if view.turn() != Color::white_if(part.flags & BLACK_TO_MOVE == 0) {
            return Ok(None);
        }
        let (list, in_plies) = match wdl {
            Wdl::Win => (0, WINS_IN_PLIES),
            Wdl::Loss => (1, LOSSES_IN_PLIES),
            Wdl::CursedWin => (2, 0),
            Wdl::BlessedLoss | Wdl::Draw => (3, 0),
        };
        let mut number = u32::from(part.number(pages, source, view)?);
        if let Some(map) = &part.map {
            let mapped = map[list].get(number as usize);
            number = *mapped.ok_or_else(|| source.damaged("a number is not in its map"))?;
        }
        Ok(Some(if part.flags & in_plies == 0 {
            2 * number
        } else {
            number
        }))
    }

    #[inline]
    fn part(&self, view: View<'_>) -> &Part {
        let slice = self.parts[0].arrangement.slice(view);
        &self.parts[slice * self.parts_in_slice + view.turn().index() % self.parts_in_slice]
    }
}

const OTHER_MEN: &str = "its list of pieces does not go with its name";

/// The arrangements of a slice's parts, which take the low and the high halves of the same bytes.
fn read_slice(
    header: &mut Header<'_>,
    material: Material,
    file: File,
    parts: usize,
) -> Result<Vec<Arrangement>> {
    let places = header.numbers(material.sides_with_pawns().max(1), 1)?;
    let list = header.numbers(material.men(), 1)?;
    let arrangement = |part: usize| {
        let half = |byte: &u32| (byte >> (4 * part) & 15) as usize;
        let piece = |code: usize| {
            Some(Piece::new(
                Color::ALL[code / 8],
                Kind::from_index((code % 8).checked_sub(1)?)?,
            ))
        };
        let list: Vec<_> = list.iter().map(half).map(piece).collect::<Option<_>>()?;
        Arrangement::new(
            material,
            &list,
            &Vec::from_iter(places.iter().map(half)),
            file,
        )
    };
    let arrangements: Option<_> = (0..parts).map(arrangement).collect();
    arrangements.ok_or_else(|| header.source.damaged(OTHER_MEN))
}

/// Tells each part where its sections lie, and gives the end of the last.
fn place_sections(parts: &mut [Part], mut offset: u64) -> u64 {
    for (section, alignment) in [1, 1, 64].into_iter().enumerate() {
        for part in &mut *parts {
            if let Numbers::Compressed(blocks) = &mut part.numbers {
                blocks.offsets[section] = offset.next_multiple_of(alignment);
                offset = blocks.offsets[section] + blocks.sections(part.arrangement.size)[section];
            }
        }
    }
    offset
}

impl Part {
    fn read(header: &mut Header<'_>, arrangement: Arrangement, metric: Metric) -> Result<Self> {
        let flags = header.number(1)?;
        let numbers = match (flags & CONSTANT, metric) {
            (0, _) => Numbers::Compressed(Blocks::read(header)?.into()),
            (_, Metric::Wdl) => Numbers::Constant(header.number(1)? as u16),
            (_, Metric::Dtz) => header.number(1).map(|_| Numbers::Constant(0))?,
        };
        Ok(Self {
            arrangement,
            flags,
            numbers,
            map: None,
        })
    }

    fn read_map(&mut self, header: &mut Header<'_>) -> Result<()> {
        if self.flags & MAPPED == 0 {
            return Ok(());
        }
        let bytes = if self.flags & WIDE_MAP == 0 { 1 } else { 2 };
        if bytes == 2 {
            header.pad_to_even()?;
        }
        for list in self.map.insert(Default::default()) {
            let length = header.number(bytes)?;
            *list = header.numbers(length as usize, bytes)?;
        }
        Ok(())
    }

    #[inline]
    fn number(&self, pages: &Pages, source: &Source, view: View<'_>) -> Result<u16> {
        match &self.numbers {
            Numbers::Constant(number) => Ok(*number),
            Numbers::Compressed(blocks) => {
                blocks.number(pages, source, self.arrangement.index(view))
            }
        }
    }
}
