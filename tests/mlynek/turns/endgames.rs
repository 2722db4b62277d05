//! The solver of `examples/endgames` against the published solution: the Malom databases of Gévay
//! and Danner, and Gasser's counts.

use plansza::mlynek::Mlynek;

use super::solver::{Solver, Summary};

/// Positions, wins, draws, losses and the longest ending, with the fewer men to move and then the more.
fn solve(solver: &mut Solver, few: usize, many: usize) -> Vec<[u64; 5]> {
    let row = |s: Summary| [s.positions, s.wins, s.draws, s.losses, s.longest.into()];
    solver
        .solve(few, many, |_| {})
        .into_iter()
        .map(row)
        .collect()
}

#[test]
fn three_men_against_three() {
    let mut solver = Solver::new(Mlynek::standard()).unwrap();
    assert_eq!(
        solve(&mut solver, 3, 3),
        [[169_626, 140_621, 269, 28_736, 26]]
    );
}

#[test]
fn the_ways_in_which_one_colour_can_stand() {
    let solver = Solver::new(Mlynek::standard()).unwrap();
    let ways: Vec<_> = (1..=9).map(|men| solver.arrangements(men).len()).collect();
    assert_eq!(
        ways,
        [4, 30, 158, 757, 2_830, 8_774, 22_188, 46_879, 82_880]
    );
}

#[test]
#[ignore = "takes several seconds"]
fn up_to_four_men_against_four() {
    let mut solver = Solver::new(Mlynek::polish()).unwrap();
    solve(&mut solver, 3, 3);
    let expected = [
        [760_398, 102_281, 658_117, 0, 33],
        [760_398, 75_397, 681_906, 3_095, 32],
    ];
    assert_eq!(solve(&mut solver, 3, 4), expected);
    let summary = &solver.solve(4, 4, |_| {})[0];
    assert_eq!(summary.split, (4, 4));
    assert_eq!((summary.positions, summary.blocked), (3_225_597, 6));
}
