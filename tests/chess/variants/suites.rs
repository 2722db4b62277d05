//! Published counts, and the outside suites.

use plansza::{
    Notation,
    chess::variants::{
        Variant::{self, *},
        VariantChess,
    },
    perft,
};

use super::{ending, game};
use crate::common::read_data;

/// From the perft files that python-chess, shakmaty and scalachess share.
#[test]
fn published_counts_hold() {
    for (variant, fen, depth, nodes) in [
        (
            Crazyhouse,
            "2k5/8/8/8/8/8/8/4K3[PNBRQpnbrq] w - -",
            2,
            75_353,
        ),
        (Crazyhouse, "4k3/1Q~6/8/8/4b3/8/Kpp5/8[] b - -", 4, 132_758),
        (Atomic, "", 4, 197_326),
        (Atomic, "8/8/8/8/8/8/2k5/rR4KR w HB -", 4, 61_401),
        (Atomic, "Rr2k1rR/3K4/3p4/8/8/8/7P/8 w gb -", 3, 10_631),
        (Antichess, "", 4, 153_299),
        (
            ThreeCheck,
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 1+1",
            3,
            97_848,
        ),
        (Horde, "", 4, 23_310),
        (RacingKings, "", 4, 296_242),
    ] {
        let referee = game(variant, fen, "");
        assert_eq!(
            perft(referee.game(), referee.position(), depth),
            nodes,
            "{variant} {fen}"
        );
    }
}

fn rows(file: &str) -> Vec<(Variant, Vec<String>)> {
    let text = read_data(&format!("chess/variants/{file}"));
    let row = |line: &str| {
        let (variant, rest) = line.split_once('\t').unwrap();
        (
            variant.parse().unwrap(),
            rest.split('\t').map(String::from).collect(),
        )
    };
    let rows = Vec::from_iter(text.lines().skip(1).map(row));
    assert!(rows.len() >= 84);
    rows
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn every_count_of_the_suite_holds() {
    for (variant, row) in rows("perft.tsv") {
        let rules = VariantChess::fide(variant);
        let position = rules.read_position(&row[0]).expect(&row[0]);
        let nodes = perft(&rules, &position, row[1].parse().unwrap());
        assert_eq!(nodes.to_string(), row[2], "{position:?}");
    }
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn every_game_of_the_suite_ends_as_it_says() {
    for (variant, row) in rows("games.tsv") {
        let referee = game(variant, "", &row[0]);
        assert_eq!(referee.position().to_string(), row[1]);
        assert_eq!(ending(&referee), row[2..].join(" "), "{}", row[1]);
    }
}
