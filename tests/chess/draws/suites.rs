//! The outside suites: Miguel Ambrona's labelled positions, and a table of perpetual checks.

use plansza::{
    Budget, Chess,
    chess::{Color, Position},
};

use super::{blocked, can_mate, common, has_perpetual, is_called_dead, position};

/// Each position, and whether White and Black can mate.
fn labelled(name: &str) -> Vec<(Position, [bool; 2])> {
    let text = common::read_data(&format!("chess/dead/{name}-even.txt"));
    let entry = |line: &str| {
        let (label, fen) = line.split_once(' ').unwrap();
        (position(fen), ['W', 'B'].map(|mark| label.contains(mark)))
    };
    text.lines().map(entry).collect()
}

/// The share of positions that are decided for both sides. No answer may contradict a label.
fn decided_share(suite: &[(Position, [bool; 2])], budget: Budget) -> f64 {
    let is_decided = |(position, label): &&(Position, [bool; 2])| {
        let answers = Color::ALL.map(|side| can_mate(position, side, budget));
        for (answer, &expected) in answers.iter().zip(label) {
            assert!(answer.is_none_or(|answer| answer == expected), "{position}");
        }
        !answers.contains(&None)
    };
    suite.iter().filter(is_decided).count() as f64 / suite.len() as f64
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn the_quick_test_proves_most_dead_positions_and_no_others() {
    let (mut dead, mut proved) = (0, 0);
    for (position, label) in [labelled("positions"), labelled("lichess")].concat() {
        let [casual, fide] =
            [Chess::casual(), Chess::fide()].map(|rules| is_called_dead(&rules, &position));
        assert!(label == [false; 2] || !(casual || fide), "{position}");
        dead += u32::from(label == [false; 2]);
        proved += u32::from(fide);
    }
    assert!(proved * 100 >= dead * 82, "{proved} of {dead}");
}

/// The hard positions take too long for one test, so each of these three takes a third.
fn decide_hard_positions(third: usize) {
    let suite: Vec<_> = labelled("positions")
        .into_iter()
        .skip(third)
        .step_by(3)
        .collect();
    let share = decided_share(&suite, Budget::new(Budget::default().positions() / 2));
    assert!(share >= 0.98, "{share}");
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn half_the_default_budget_decides_the_first_third_of_the_hard_positions() {
    decide_hard_positions(0);
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn half_the_default_budget_decides_the_second_third_of_the_hard_positions() {
    decide_hard_positions(1);
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn half_the_default_budget_decides_the_last_third_of_the_hard_positions() {
    decide_hard_positions(2);
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn the_search_decides_every_real_position() {
    assert_eq!(decided_share(&labelled("lichess"), Budget::default()), 1.0);
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn no_mate_is_missed_near_a_hard_position() {
    let suite = labelled("positions").into_iter();
    let seeds: Vec<_> = suite
        .filter(|(_, label)| label.contains(&false))
        .map(|(seed, _)| seed)
        .collect();
    blocked::hold_against_search("hard", 3_000, |rng| blocked::changed(&seeds, rng));
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn every_perpetual_of_the_table_is_decided() {
    let table = common::read_data("chess/perpetual.tsv");
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        let answer = has_perpetual(&position(cells[0]), Budget::default());
        assert_eq!(answer, Some(cells[1] == "yes"), "{row}");
    }
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn perpetual_check_is_decided_in_nearly_all_of_a_sample_of_real_positions() {
    let sample: Vec<_> = labelled("lichess").into_iter().step_by(16).collect();
    let budget = Budget::new(Budget::default().positions() / 10);
    let decided = sample
        .iter()
        .filter_map(|(position, _)| has_perpetual(position, budget))
        .count();
    assert!(decided * 100 >= sample.len() * 98, "{decided}");
}
