//! Writes table files. Their values are made up, but their form is Syzygy's.

use std::{
    fs::File,
    io::{Seek, SeekFrom, Write},
    path::Path,
};

pub const BLACK_TO_MOVE: u8 = 1;
pub const WINS_IN_PLIES: u8 = 4;
const LEAF: u32 = 4095;
/// A prime, so that a wrong index is unlikely to give the right number.
const PERIOD: u64 = 251;

/// The number that a made-up array holds at an index.
fn scrambled(index: u64, values: u64) -> u32 {
    (((index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) % values) as u32
}

pub enum Numbers {
    Constant(u8),
    /// So many results, which repeat. One symbol stands for a period, and the blocks are holes in
    /// the file. So an array of billions takes little room.
    Periodic(u64),
    /// So many numbers below 33, whose codes have from 1 to 32 bits.
    LongCodes(u64),
}

pub struct Part {
    pub flags: u8,
    pub numbers: Numbers,
    /// Its entries serve every result. If one is over 255, the map is wide.
    pub map: Vec<u16>,
}

impl From<Numbers> for Part {
    fn from(numbers: Numbers) -> Self {
        let (flags, map) = (0, Vec::new());
        Self {
            flags,
            numbers,
            map,
        }
    }
}

#[derive(Default)]
struct Sections {
    header: Vec<u8>,
    sparse_index: Vec<u8>,
    counts: Vec<u8>,
    blocks: Vec<u8>,
    block_bytes: u64,
}

fn push(bytes: &mut Vec<u8>, number: u64, length: usize) {
    bytes.extend(&number.to_le_bytes()[..length]);
}

/// Writes a file. `list` has the FEN letters of the pieces, and `places` are those of the first groups.
pub fn write(path: &Path, list: &str, places: &[u8], parts: &[Part]) {
    let is_dtz = path.extension().unwrap() == "rtbz";
    let (first, second) = path
        .file_stem()
        .unwrap()
        .to_str()
        .unwrap()
        .split_once('v')
        .unwrap();
    let has_pawns = list.contains(['P', 'p']);
    let mut bytes = Vec::from(if is_dtz {
        [0xd7, 0x66, 0x0c, 0xa5]
    } else {
        [0x71, 0xe8, 0x23, 0x5d]
    });
    bytes.push(u8::from(first != second) | u8::from(has_pawns) << 1 | (list.len() as u8) << 4);
    let codes = list
        .chars()
        .map(|letter| "-PNBRQK--pnbrqk".find(letter).unwrap() as u8);
    let arrangement = Vec::from_iter(places.iter().copied().chain(codes).map(|half| half * 17));
    bytes.extend(arrangement.repeat(if has_pawns { 4 } else { 1 }));
    let pad = |bytes: &mut Vec<u8>| bytes.resize(bytes.len().next_multiple_of(2), 0);
    pad(&mut bytes);

    let sections = Vec::from_iter(parts.iter().map(sections));
    bytes.extend(sections.iter().flat_map(|it| &it.header));
    for part in parts.iter().filter(|part| !part.map.is_empty()) {
        let width = if is_wide(part) { 2 } else { 1 };
        if is_wide(part) {
            pad(&mut bytes);
        }
        for list in 0..4 {
            push(&mut bytes, part.map.len() as u64, width);
            part.map
                .iter()
                .for_each(|&entry| push(&mut bytes, u64::from(entry) + list, width));
        }
    }
    pad(&mut bytes);
    bytes.extend(sections.iter().flat_map(|it| &it.sparse_index));
    bytes.extend(sections.iter().flat_map(|it| &it.counts));

    let (mut file, mut end) = (File::create(path).unwrap(), bytes.len() as u64);
    file.write_all(&bytes).unwrap();
    for part in &sections {
        end = file
            .seek(SeekFrom::Start(end.next_multiple_of(64)))
            .unwrap()
            + part.block_bytes;
        file.write_all(&part.blocks).unwrap();
    }
    file.set_len(end.next_multiple_of(64) + 16).unwrap();
}

fn is_wide(part: &Part) -> bool {
    part.map.iter().any(|&entry| entry > 250)
}

fn sections(part: &Part) -> Sections {
    let flags = part.flags | u8::from(!part.map.is_empty()) << 1 | u8::from(is_wide(part)) << 4;
    match part.numbers {
        Numbers::Constant(number) => Sections {
            header: vec![flags | 128, number],
            ..Sections::default()
        },
        Numbers::Periodic(size) => {
            // Symbol 0 is the whole period, and each after it is one number shorter. The five results come last.
            let leaf = |index| PERIOD as u32 - 1 + scrambled(index, 5);
            let rest = |index| {
                if index + 2 < PERIOD {
                    index as u32 + 1
                } else {
                    leaf(index + 1)
                }
            };
            let pairs = (0..PERIOD - 1).map(|index| (leaf(index), rest(index)));
            let symbols = Vec::from_iter(pairs.chain((0..5).map(|number| (number, LEAF))));
            let counts = vec![256 * PERIOD; size.div_ceil(256 * PERIOD) as usize];
            compressed(flags, (5, 20), size, &counts, &[0], &symbols)
        }
        Numbers::LongCodes(size) => {
            // Symbols 0 and 1 have 32 bits. Each later one is a 1 with one zero fewer before it.
            let firsts = Vec::from_iter((1..32).map(|length| 33 - length).chain([0]));
            let symbols = Vec::from_iter((0..33).map(|number| (number, LEAF)));
            let (mut blocks, mut counts, mut bit) = (Vec::new(), Vec::new(), 512);
            for symbol in (0..size).map(|index| scrambled(index, 33) as usize) {
                let length = (33 - symbol).min(32);
                if bit + length > 512 {
                    (blocks, bit) = ([blocks, vec![0; 64]].concat(), 0);
                    counts.push(0);
                }
                bit += length;
                let byte = blocks.len() - 64 + (bit - 1) / 8;
                blocks[byte] |= u8::from(symbol > 0) << (7 - (bit - 1) % 8);
                *counts.last_mut().unwrap() += 1;
            }
            Sections {
                blocks,
                ..compressed(flags, (6, 8), size, &counts, &firsts, &symbols)
            }
        }
    }
}

/// `counts` are the numbers in each block, and `firsts` the first symbols of the lengths from 1 up.
fn compressed(
    flags: u8,
    (block_bits, stretch_bits): (u8, u8),
    size: u64,
    counts: &[u64],
    firsts: &[u64],
    symbols: &[(u32, u32)],
) -> Sections {
    let (stretch, mut sections) = (1_u64 << stretch_bits, Sections::default());
    let imaginary = [65_536; 9];
    let (all, mut block, mut start) = ([counts, &imaginary].concat(), 0, 0);
    for middle in (0..size.div_ceil(stretch)).map(|entry| entry * stretch + stretch / 2) {
        while start + all[block] <= middle {
            (start, block) = (start + all[block], block + 1);
        }
        push(
            &mut sections.sparse_index,
            block as u64 | (middle - start) << 32,
            6,
        );
    }
    all.iter()
        .for_each(|count| push(&mut sections.counts, count - 1, 2));
    sections.block_bytes = (counts.len() as u64) << block_bits;

    let header = &mut sections.header;
    header.extend([flags, block_bits, stretch_bits, imaginary.len() as u8]);
    push(header, counts.len() as u64, 4);
    header.extend([firsts.len() as u8, 1]);
    firsts.iter().for_each(|&first| push(header, first, 2));
    push(header, symbols.len() as u64, 2);
    symbols
        .iter()
        .for_each(|&(left, right)| push(header, (left | right << 12).into(), 3));
    push(header, 0, symbols.len() % 2);
    sections
}
