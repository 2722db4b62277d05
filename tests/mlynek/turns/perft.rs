//! Node counts from other programs, chiefly Dirk Farin's Morris.

use plansza::{Notation, mlynek::Mlynek, perft};

use super::common;

fn assert_nodes(rules: &str, text: &str, depth: u8, nodes: u64) {
    let game = rules.parse::<Mlynek>().unwrap();
    let position = game.read_position(text).unwrap();
    assert_eq!(
        perft(&game, &position, depth),
        nodes,
        "{rules} {text}, depth {depth}"
    );
}

#[test]
fn polish() {
    assert_nodes(
        "polish",
        ".../.../.../....../.../.../... b 9 9 0 1",
        6,
        99_274_176,
    );
    for (text, depth, nodes) in [
        ("B.B/..B/W../WWW..B/.WW/.../BB. w 2 3 0 7", 5, 1_612_812),
        ("..B/BB./WWW/....BW/.../..B/WWW b 2 2 0 8", 6, 1_487_880),
        ("WW./W.W/B../.....W/B.B/..W/WW. b 0 0 28 48", 4, 428_916),
        ("BWW/WBW/..B/.B.WBW/BBW/WBW/..B w 0 0 45 32", 1, 0),
    ] {
        assert_nodes("polish", text, depth, nodes);
    }
}

#[test]
fn standard() {
    for (text, depth, nodes) in [
        (".../.../.../....../.../.../... w 9 9 0 1", 6, 99_274_176),
        (".B./.BW/BWB/W.BBW./BWW/..W/BW. w 0 0 0 10", 8, 32_062_798),
        (".BB/.B./W../WWW.W./.W./W../... b 0 0 2 40", 3, 23_841),
        ("WWB/BBW/BB./.WWB.W/B.W/B.B/W.W w 0 0 98 59", 5, 533_747),
    ] {
        assert_nodes("standard", text, depth, nodes);
    }
}

#[test]
fn lasker() {
    for (text, depth, nodes) in [
        (".../.../.../....../.../.../... w 10 10 0 1", 3, 13_552),
        ("BBW/W../.B./....../.../W.W/.WW w 7 4 0 11", 1, 35),
        ("BWB/WBW/WWB/.BW.B./BWB/WBW/.B. w 0 1 10 18", 3, 279),
    ] {
        assert_nodes("lasker", text, depth, nodes);
    }
}

#[test]
fn twelve() {
    for (text, depth, nodes) in [
        ("WWW/WBB/.WW/BBW.WB/W../BB./..B w 3 3 0 10", 2, 122),
        ("WBB/WBB/WWB/BWWB.B/W../.WW/WBB w 0 0 0 13", 2, 153),
        (".BW/WWB/BBW/WWBB.B/.WW/BWB/WBW b 2 1 0 11", 2, 231),
        ("WBW/BWB/WBB/WWBWWB/WBB/BWB/BWW w 0 0 0 13", 1, 0),
    ] {
        assert_nodes("twelve", text, depth, nodes);
    }
}

#[test]
fn six() {
    for (text, depth, nodes) in [
        (".../.../..../.../... w 6 6 0 1", 7, 65_614_176),
        ("B.B/.W./BW.B/W../.BB w 0 0 2 10", 9, 2_880_002),
        ("..B/.../.W.B/.WW/..B w 0 0 0 18", 7, 45_563),
    ] {
        assert_nodes("six", text, depth, nodes);
    }
}

#[test]
#[ignore = "reads the outside test data"]
fn the_whole_suite() {
    let cap = 200_000_000 * u64::from(common::scale());
    let mut rows = 0;
    for line in common::read_data("mlynek/perft.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let nodes = fields[3].parse().unwrap();
        if nodes <= cap {
            assert_nodes(fields[0], fields[1], fields[2].parse().unwrap(), nodes);
            rows += 1;
        }
    }
    assert!(rows > 200, "only {rows} rows were run");
}
