//! Any bytes as an endgame table: every probe gives a value or an error.
//!
//! The input is a byte that chooses the file's name, and then the file. Holes make it longer.

#![no_main]

use std::{fs::File, io::Write};

use libfuzzer_sys::fuzz_target;
use plansza::chess::{Piece, Setup, Square, syzygy::Tablebase};

const NAMES: [&str; 7] = [
    "KRvK", "KPvK", "KNvKN", "KPvKP", "KRRvKNN", "KNNNNNvK", "KPPPvKPP",
];

fuzz_target!(|data: &[u8]| {
    let [choice, bytes @ ..] = data else { return };
    let (name, is_dtz) = (
        NAMES[usize::from(choice / 2) % NAMES.len()],
        choice % 2 == 1,
    );
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, extension, bytes: &[u8]| {
        let mut file = File::create(folder.path().join(name).with_extension(extension)).unwrap();
        file.write_all(bytes).unwrap();
        file.set_len((1 << 26) + 16).unwrap();
    };
    write(name, if is_dtz { "rtbz" } else { "rtbw" }, bytes);
    if is_dtz {
        // Each of these files says that White wins. With any other material, the probe stops sooner.
        write(
            "KRvK",
            "rtbw",
            b"\x71\xe8\x23\x5d\x31\x00\x66\x44\xee\x00\x80\x04\x80\x00",
        );
        let slices = [
            b"\x00\x11\x66\xee".repeat(4),
            vec![0],
            b"\x80\x03\x80\x01".repeat(4),
        ];
        write(
            "KPvK",
            "rtbw",
            &[b"\x71\xe8\x23\x5d\x33".to_vec(), slices.concat()].concat(),
        );
    }

    let tables = Tablebase::open([&folder]).unwrap();
    let (white, black) = name.split_once('v').unwrap();
    let pieces = white.to_owned() + &black.to_lowercase();
    let mut state = u64::from(*choice);
    for _ in 0..16 {
        let mut setup = Setup::empty();
        for letter in pieces.chars() {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            setup.put(
                Square::ALL[(state >> 58) as usize],
                Piece::from_char(letter).unwrap(),
            );
        }
        let Ok(position) = setup.build() else {
            continue;
        };
        for position in [Some(position), position.after_null_move()]
            .iter()
            .flatten()
        {
            if let (Ok(wdl), Ok(dtz)) = (tables.wdl(position), tables.dtz(position)) {
                assert_eq!(i32::from(wdl as i8).signum(), dtz.signum());
            }
        }
    }
});
