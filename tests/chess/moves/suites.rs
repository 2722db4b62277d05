//! The outside perft suites.

use plansza::{Chess, chess::Position, perft};

use super::common::{read_data, scale};

/// Checks a count that is under the cap, and says whether it was.
fn check(position: &Position, depth_and_nodes: &str) -> bool {
    let (depth, nodes) = depth_and_nodes.trim().split_once(' ').unwrap();
    let (depth, nodes): (u8, u64) = (depth.parse().unwrap(), nodes.parse().unwrap());
    let is_small = nodes <= 3_000_000 * u64::from(scale());
    if is_small {
        assert_eq!(
            perft(&Chess::default(), position, depth),
            nodes,
            "{position} at depth {depth}"
        );
    }
    is_small
}

fn check_epd(file: &str) -> usize {
    let text = read_data(file);
    let checked = text.lines().map(|line| {
        let mut fields = line.split(";D");
        let position = fields.next().unwrap().parse().unwrap();
        fields.filter(|count| check(&position, count)).count()
    });
    checked.sum()
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn standard() {
    assert!(check_epd("chess/perft/standard.epd") >= 126 * 4);
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn chess960() {
    assert!(check_epd("chess/perft/fischer.epd") >= 960 * 4);
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn tricky() {
    let (mut position, mut checked) = (None, 0);
    for line in read_data("chess/perft/tricky.perft").lines() {
        match line.split_once(' ') {
            Some(("epd", fen)) => position = Some(Position::from_xfen(fen).unwrap()),
            Some(("perft", count)) => checked += usize::from(check(&position.unwrap(), count)),
            _ => {}
        }
    }
    assert!(checked >= 26 * 3);
}
