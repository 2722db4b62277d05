//! What is not solved, what is not answered, and stopping half way.

use std::{fs, io::ErrorKind, ops::ControlFlow};

use plansza::{
    Game, Notation,
    mlynek::{
        Board, Mlynek,
        solver::{SolveError, Solver, Table, TableError},
    },
};

use crate::games::{SIX, grid, solve};

const GIB: u64 = 1 << 30;

/// The error of a solver that must neither start to work nor leave a file.
fn refusal(solver: &Solver) -> SolveError {
    let folder = tempfile::tempdir().unwrap();
    let solved = solver.solve_watched(folder.path().join("table"), |_| panic!("it began"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    solved.unwrap_err()
}

#[test]
fn what_does_not_fit_is_refused_with_its_size() {
    let solver = Solver::new(&Mlynek::polish())
        .with_threads(2)
        .with_memory(GIB);
    let SolveError::TooLarge { needed, allowed } = refusal(&solver) else {
        panic!("another error");
    };
    assert_eq!((needed, allowed), (solver.memory_needed(), GIB));
    assert!((3 * GIB..4 * GIB).contains(&needed), "{needed}");
}

#[test]
fn the_largest_board_is_refused() {
    let names: Vec<_> = (0..32).map(|number| format!("p{number}")).collect();
    let points = names.iter().zip(0..);
    let board = points.fold(Board::builder(), |board, (name, x)| board.point(name, x, 0));
    let board = board.line(&names).build().unwrap();
    let solver = Solver::new(&Mlynek::polish().with_board(board, 16).unwrap());
    assert!(matches!(refusal(&solver), SolveError::TooLarge { needed, .. } if needed > 1000 * GIB));
}

#[test]
fn sliding_while_placing_is_refused() {
    let error = refusal(&Solver::new(&Mlynek::lasker()).with_memory(u64::MAX));
    assert!(matches!(error, SolveError::SlideWhilePlacing { needed } if needed > 3 * GIB));
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_work() {
    let folder = tempfile::tempdir().unwrap();
    for (path, kind) in [
        (folder.path().to_owned(), ErrorKind::IsADirectory),
        (folder.path().join("new/"), ErrorKind::IsADirectory),
        (folder.path().join("missing/table"), ErrorKind::NotFound),
    ] {
        let solved = Solver::new(&grid()).solve_watched(path, |_| panic!("it began"));
        assert!(matches!(solved, Err(SolveError::Io(error)) if error.kind() == kind));
    }
}

#[test]
fn progress_rises_to_one_and_cancelling_leaves_the_old_file() {
    let solved = solve(&grid());
    let (solver, mut reports) = (Solver::new(&grid()), Vec::new());
    let watch = |done| {
        reports.push(done);
        ControlFlow::Continue(())
    };
    solver.solve_watched(&solved.path, watch).unwrap();
    assert!(reports.is_sorted() && (0.0..0.1).contains(&reports[0]));
    assert_eq!(reports.last(), Some(&1.0));

    fs::write(&solved.path, "old").unwrap();
    for mut left in [1, reports.len() / 2, reports.len()] {
        let cancelled = solver.solve_watched(&solved.path, |_| {
            left -= 1;
            if left == 0 {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        assert!(matches!(cancelled, Err(SolveError::Cancelled)));
        assert_eq!(fs::read(&solved.path).unwrap(), b"old");
        assert_eq!(fs::read_dir(&solved.folder).unwrap().count(), 1);
    }
}

/// The errors of all three questions.
fn errors(position: &plansza::mlynek::Position) -> [Option<TableError>; 3] {
    [
        SIX.value(position).err(),
        SIX.moves(position).err(),
        SIX.best_move(position).err(),
    ]
}

#[test]
fn hands_and_turns_that_cannot_arise_are_refused() {
    let game = Mlynek::six();
    for turn in ["w", "b"] {
        for (dark, light) in (0..=3).flat_map(|dark| (0..=3).map(move |light| (dark, light))) {
            let text = format!("WW./W../..../B../BB. {turn} {dark} {light} 0 1");
            let arises = dark + light == 0 || dark == light + usize::from(turn == "b");
            for error in errors(&game.read_position(&text).unwrap()) {
                match error {
                    None => assert!(arises, "{text}"),
                    Some(error) => assert!(
                        !arises && matches!(error, TableError::Unreachable),
                        "{text}"
                    ),
                }
            }
        }
    }
}

#[test]
fn positions_of_other_rules_are_refused() {
    let nine = Mlynek::standard();
    let off_the_board = nine.read_position("WWW/.../.../....../.../.../BBB w 0 0 0 9");
    for position in [nine.start(), off_the_board.unwrap()] {
        assert!(
            errors(&position)
                .iter()
                .all(|error| matches!(error, Some(TableError::Position(_))))
        );
    }
}

#[test]
fn a_table_serves_only_rules_that_differ_in_their_limits() {
    let solved = solve(&grid());
    let limited = grid()
        .with_quiet_limit(Some(1))
        .unwrap()
        .with_repetition_limit(Some(2))
        .unwrap();
    let table = Table::open(&solved.path, &limited).unwrap();
    for position in crate::checks::scattered(&limited, 7).take(100) {
        let late = position.with_counters(50, 60).unwrap();
        assert_eq!(
            table.value(&late).unwrap(),
            solved.table.value(&position).unwrap()
        );
        assert_eq!(
            table.best_move(&late).unwrap(),
            solved.table.best_move(&position).unwrap()
        );
    }

    for other in [
        Mlynek::polish(),
        grid().with_men(3).unwrap(),
        grid().with_flying(false),
        grid().with_first(!grid().first()),
        grid().with_double_mill_takes(1).unwrap(),
        grid().with_slide_while_placing(true),
    ] {
        assert!(matches!(
            Table::open(&solved.path, &other),
            Err(TableError::OtherRules)
        ));
    }
}
