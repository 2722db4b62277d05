//! The opponent, the review and `probe`, on tables that call a rook a win and a knight a draw.

use plansza::{
    Chess, Language, Referee,
    chess::{
        pgn::Game,
        syzygy::{Tablebase, Wdl},
    },
    search::{Score, Search},
};
use tempfile::{TempDir, tempdir};

use super::writer::{Numbers::Constant, write};
use crate::common::run_example;

fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    for (name, list, result) in [("KRvK", "KRk", 4), ("KNvK", "KNk", 2)] {
        let path = folder.path().join(name);
        write(
            &path.with_extension("rtbw"),
            list,
            &[0],
            &[Constant(result).into(), Constant(4 - result).into()],
        );
        write(
            &path.with_extension("rtbz"),
            list,
            &[0],
            &[Constant(0).into()],
        );
    }
    folder
}

fn game(fen: &str, moves: &str) -> Referee<Chess> {
    let mut referee = Referee::from_position(Chess::fide(), fen.parse().unwrap()).unwrap();
    moves
        .split_whitespace()
        .for_each(|mv| _ = referee.play_text(mv).unwrap());
    referee
}

#[test]
fn each_move_has_its_value_under_the_fifty_move_rule() {
    let folder = folder();
    let tables = Tablebase::open([&folder]).unwrap();
    let values = |clock: u32| {
        let position = format!("7k/8/6K1/8/8/8/8/R7 w - - {clock} 90")
            .parse()
            .unwrap();
        let values = tables.moves(&position).unwrap();
        assert_eq!(
            (values[0].mv.to_string(), values[0].wdl, values[0].dtz),
            ("a1a8".into(), Wdl::Win, 1)
        );
        let quiet = values
            .iter()
            .find(|it| it.mv.to_string() == "a1a2")
            .unwrap();
        (quiet.wdl, quiet.dtz)
    };
    assert_eq!(
        [0, 97, 98].map(values),
        [(Wdl::Win, 3), (Wdl::Win, 3), (Wdl::CursedWin, 3)]
    );
    let hanging = "8/8/8/8/8/8/6kR/K7 b - -".parse().unwrap();
    assert_eq!(tables.best_move(&hanging).unwrap(), "g2h2".parse().ok());
}

#[test]
fn the_opponent_steers_into_a_won_table_and_does_not_repeat_there() {
    let folder = folder();
    let (tables, search) = (
        Tablebase::open([&folder]).unwrap(),
        Search::default().with_nodes(2000),
    );
    let choice = tables
        .choose(&game("4k3/8/8/8/8/8/7K/R6n w - -", ""), &search)
        .unwrap()
        .unwrap();
    assert!(matches!(choice.score(), Score::Estimate(18_000..)));

    let start = "8/8/8/4k3/8/8/8/KR6 w - -";
    let favourite = tables
        .choose(&game(start, ""), &search)
        .unwrap()
        .unwrap()
        .best_move();
    let cycle = format!(
        "{favourite} Ke6 {}{} Ke5 ",
        favourite.to(),
        favourite.from()
    );
    let choice = tables
        .choose(&game(start, &cycle.repeat(2)), &search)
        .unwrap()
        .unwrap();
    assert_ne!(choice.best_move(), favourite);

    let opening = Referee::new(Chess::fide());
    assert_eq!(
        tables.choose(&opening, &search).unwrap(),
        search.choose(&opening)
    );
    std::fs::write(folder.path().join("KRvK.rtbw"), "").unwrap();
    let damaged = Tablebase::open([&folder]).unwrap();
    assert!(
        damaged
            .choose(&game("4k3/8/8/8/8/8/7K/R6n w - -", ""), &search)
            .is_err()
    );
}

#[test]
fn a_review_is_exact_in_the_tables() {
    let (folder, text) = (
        folder(),
        "[FEN \"8/8/8/4k3/8/8/8/KR6 w - -\"] 1. Rb4 Kd5 2. Rd4+ Ke5 3. Rd1 *",
    );
    let (mut game, search): (Game, _) = (text.parse().unwrap(), Search::default().with_nodes(500));
    let faults = Tablebase::open([&folder])
        .unwrap()
        .review(&mut game, &search, Language::English);
    assert_eq!(faults.unwrap(), 2);
    let reviewed = game.to_string().replace('\n', " ");
    assert!(
        reviewed.contains("Rd4+ $2 {This turns a win into a draw."),
        "{reviewed}"
    );
    assert!(reviewed.contains("Ke5 $4 {This turns a draw into a loss. Better was Kxd4.}"));
    let arguments = [
        "review",
        "-",
        "--nodes",
        "500",
        "--syzygy",
        folder.path().to_str().unwrap(),
    ];
    assert_eq!(run_example("coach", &arguments, text), game.to_string());
}

#[test]
fn probe_answers_each_line_or_names_its_fault() {
    let (folder, input) = (
        folder(),
        "\u{feff}7k/8/6K1/8/8/8/8/R7 w - - 0 1\r\nhello\n4k3/8/8/8/8/8/8/Q3K3 w - -\nR6k/8/6K1/8/8/8/8/8 b - -",
    );
    let output = run_example("probe", &[folder.path().to_str().unwrap()], input);
    let lines = Vec::from_iter(output.lines());
    assert!(lines[1].starts_with("error\tthe board field"));
    assert_eq!(
        [lines[0], lines[2], lines[3]],
        [
            "2\t1\ta1a8",
            "error\tthe table KQvK.rtbw is missing",
            "-2\t-1\t-"
        ]
    );
}
