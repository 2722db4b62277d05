//! Reading the format, and refusing what is not in it.
//!
//! The expected values are those that python-chess 2.0.0 reads from the same files.

use std::{fs, path::Path, thread};

use plansza::chess::{
    Position,
    syzygy::{Tablebase, TablebaseError},
};
use tempfile::tempdir;

use super::{
    strewn,
    writer::{BLACK_TO_MOVE, Numbers::*, Part, WINS_IN_PLIES, write},
};

/// Positions without a capture, whose values need only their own file.
fn quiet(pieces: &str) -> impl Iterator<Item = Position> {
    let is_quiet =
        |it: &Position| it.has_moves() && !it.legal_moves().iter().any(|&mv| it.is_capture(mv));
    strewn(pieces, 1).filter(is_quiet)
}

fn choose(n: u64, k: u64) -> u64 {
    (0..k).fold(1, |product, index| {
        product * n.saturating_sub(index) / (index + 1)
    })
}

/// The size of each slice, if so many pawns lead and the other groups have `rest` placings.
fn with_pawns(pawns: u64, rest: u64) -> Vec<u64> {
    let offers = |file: u64| (0..6).map(move |rank| choose(47 - 12 * file - 2 * rank, pawns - 1));
    (0..4)
        .map(|file| offers(file).sum::<u64>() * rest)
        .collect()
}

#[test]
fn every_kind_of_index_finds_its_number() {
    let cases: [(_, _, &[u8], _, _); 9] = [
        (
            "KRvK",
            "RkK",
            &[0],
            vec![31_332],
            "223340100102304412143032023314244100302000103030432343102143",
        ),
        (
            "KNvKN",
            "KkNn",
            &[1],
            vec![31_332 * 61],
            "333023244112213031142322004002311141332112030124023322104221",
        ),
        (
            "KRRvKNN",
            "kKRRnn",
            &[1],
            vec![462 * choose(62, 2) * choose(60, 2)],
            "201003030004243232224332220230403003300043203234141004123320",
        ),
        (
            "KQRBvKN",
            "nKQRBk",
            &[2],
            vec![31_332 * 61 * 60 * 59],
            "120332330141212100402404402424144023103133202001040412411320",
        ),
        (
            "KNNNNNvK",
            "KkNNNNN",
            &[1],
            vec![462 * choose(62, 5)],
            "232243030133000443341422411401310133112321103440131410324042",
        ),
        (
            "KBBBBvKN",
            "KnkBBBB",
            &[0],
            vec![31_332 * choose(61, 4)],
            "031242333020023131344303441000034300203323440402004113043220",
        ),
        (
            "KPPPPPvK",
            "PPPPPkK",
            &[2],
            with_pawns(5, 59 * 58),
            "104424220324144042203201134424034234130443040143221434343243",
        ),
        (
            "KPPvKPP",
            "PPppKk",
            &[3, 0],
            with_pawns(2, choose(46, 2) * 60 * 59),
            "244340334444440140314040024001211031200020323344444220014234",
        ),
        (
            "KPPPvKPP",
            "ppPPPkK",
            &[1, 2],
            with_pawns(2, choose(46, 3) * 59 * 58),
            "244344002023103102312412030300101324302131230111323203240230",
        ),
    ];
    for (name, list, places, slices, expected) in cases {
        let folder = tempdir().unwrap();
        let (first, second) = name.split_once('v').unwrap();
        let sizes = slices
            .iter()
            .flat_map(|&size| vec![size; if first == second { 1 } else { 2 }]);
        let parts = Vec::from_iter(sizes.map(|size| Periodic(size).into()));
        write(
            &folder.path().join(name).with_extension("rtbw"),
            list,
            places,
            &parts,
        );
        let tables = Tablebase::open([folder.path()]).unwrap();
        let digit = |position| (tables.wdl(&position).unwrap() as i8 + 2).to_string();
        assert_eq!(
            String::from_iter(quiet(list).take(60).map(digit)),
            expected,
            "{name}"
        );
    }
}

/// Tables of KRvK in which White's result is the one with this number.
fn write_rook_ending(folder: &Path, result: u8, dtz: Part) {
    write(
        &folder.join("KRvK.rtbw"),
        "KRk",
        &[0],
        &[Constant(result).into(), Constant(4 - result).into()],
    );
    write(&folder.join("KRvK.rtbz"), "RKk", &[0], &[dtz]);
    for name in ["KvK.rtbw", "KvKR.rtbw", "KRvK.txt"] {
        fs::write(folder.join(name), "no table has this name").unwrap();
    }
}

fn mapped(flags: u8, step: u16) -> Part {
    let map = (0..33).map(|entry| entry * step).collect();
    Part {
        flags,
        numbers: LongCodes(31_332),
        map,
    }
}

#[test]
fn distances_are_read_through_long_codes_and_any_map() {
    let cases: [(u8, Part, [i32; 12]); 4] = [
        (
            4,
            LongCodes(31_332).into(),
            [15, 15, 27, -66, 21, -66, -48, 65, -46, -50, -50, -56],
        ),
        (
            4,
            mapped(WINS_IN_PLIES, 3),
            [22, 22, 40, -98, 31, -98, -71, 97, -68, -74, -74, -83],
        ),
        (
            4,
            mapped(BLACK_TO_MOVE, 1),
            [4, 8, 4, -13, 4, -19, -35, 6, -21, -19, -37, -55],
        ),
        (
            3,
            mapped(WINS_IN_PLIES, 15 * 17),
            [
                3675, 3675, 6735, -16426, 5205, -16426, -11836, 16425, -11326, -12346, -12346,
                -13876,
            ],
        ),
    ];
    for (result, dtz, expected) in cases {
        let folder = tempdir().unwrap();
        write_rook_ending(folder.path(), result, dtz);
        let tables = Tablebase::open([folder.path()]).unwrap();
        let read = || Vec::from_iter(quiet("KRk").take(12).map(|it| tables.dtz(&it).unwrap()));
        thread::scope(|scope| {
            let other = scope.spawn(read);
            assert_eq!([read(), other.join().unwrap()], [expected; 2]);
        });
    }
}

#[test]
fn what_the_tables_lack_is_named() {
    let (first, second) = (tempdir().unwrap(), tempdir().unwrap());
    write_rook_ending(first.path(), 4, Constant(0).into());
    fs::rename(
        first.path().join("KRvK.rtbz"),
        second.path().join("krvk.RTBZ"),
    )
    .unwrap();
    let rook = "8/8/8/8/8/2k5/8/K6R w - -".parse().unwrap();
    assert_eq!(
        Tablebase::open([first.path(), second.path()])
            .unwrap()
            .dtz(&rook)
            .unwrap(),
        1
    );

    let tables = Tablebase::open([first.path()]).unwrap();
    assert_eq!(
        (
            tables.max_pieces(),
            tables
                .dtz(&"8/8/8/8/8/2k5/8/K7 w - -".parse().unwrap())
                .unwrap()
        ),
        (3, 0)
    );
    for (fen, cause) in [
        (
            "8/8/8/8/8/2k5/8/K6R w - -",
            "the table KRvK.rtbz is missing",
        ),
        (
            "8/8/8/8/7n/2k4b/8/K6R w - -",
            "the table KRvKN.rtbw is missing",
        ),
        ("4k3/8/8/8/8/8/8/4K2R w K -", "castling rights"),
        ("4k3/pppppp2/8/8/8/8/8/4K3 w - -", "has 8 pieces"),
    ] {
        let error = tables.dtz(&fen.parse().unwrap()).unwrap_err();
        assert!(
            error.to_string().contains(cause) && error.is_not_covered(),
            "{error}"
        );
    }
    assert!(matches!(
        Tablebase::open([first.path().join("absent")]),
        Err(TablebaseError::Io { .. })
    ));
}

#[test]
fn a_cut_or_changed_file_gives_an_error_or_a_value() {
    let folder = tempdir().unwrap();
    write_rook_ending(folder.path(), 4, mapped(0, 300));
    let (path, positions) = (
        folder.path().join("KRvK.rtbz"),
        Vec::from_iter(quiet("KRk").take(6)),
    );
    let sound = fs::read(&path).unwrap();
    let fault = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        let tables = Tablebase::open([folder.path()]).unwrap();
        let error = positions
            .iter()
            .find_map(|position| tables.dtz(position).err())?;
        assert!(matches!(error, TablebaseError::Damaged { .. }), "{error}");
        Some(error.to_string())
    };
    for length in [0, 3, 16, 80, 400, sound.len() - 64, sound.len() - 1] {
        assert!(
            fault(&sound[..length])
                .unwrap()
                .contains("KRvK.rtbz is damaged: it is cut short")
        );
    }
    for (offset, byte, cause) in [
        (0, 0x71, "does not start as"),
        (4, 0x41, "list of pieces"),
        (5, 1, "list of pieces"),
        (6, 5, "list of pieces"),
        (11, 60, "impossible size"),
        (17, 200, "cut short"),
        (18, 33, "impossible lengths"),
        (22, 99, "out of order"),
        (85, 0x7f, "too many symbols"),
        (87, 0, "contains itself"),
    ] {
        let mut changed = sound.clone();
        changed[offset] = byte;
        assert!(fault(&changed).unwrap().contains(cause), "{cause}");
    }
    let mut rng = fastrand::Rng::with_seed(26);
    let faults = (0..400).filter_map(|_| {
        let mut changed = sound.clone();
        for _ in 0..6 {
            changed[rng.usize(..1200)] = rng.u8(..);
        }
        fault(&changed)
    });
    assert!(faults.count() > 100);
    assert_eq!(fault(&sound), None);
}
