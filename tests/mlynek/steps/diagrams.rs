//! What a diagram of Morris adds to that of whole turns.

use plansza::{Morris, diagram::MarkColor, mlynek::morris::Diagram};

use super::game;

#[test]
fn marks_and_the_men_that_may_be_taken_are_shown() {
    let game = game(
        Morris::cheng_san_qi(),
        "WW./X../BBB/B....B/.../.../... w 3 5 0 6",
        "g7",
    );
    let diagram = Diagram::new(game.game(), game.position()).last_move(game.moves()[0]);
    let expected = "\
7 *W*---------*W*---------[W]
   |           |           |
6  |   # ----- . ----- .   |
   |   |       |       |   |
5  |   |  *B*-*B*-*B*  |   |
   |   |   |       |   |   |
4 {B}- . - .       . - . -{B}
";
    assert!(diagram.to_string().starts_with(expected), "{diagram}");

    let point = |name| game.game().board().point(name).unwrap();
    let svg = diagram
        .arrow(point("a1"), point("d1"), MarkColor::Red)
        .to_svg();
    let count = |class| svg.matches(&format!("class=\"{class}\"")).count();
    assert_eq!(
        ["marked", "takeable", "last-move", "arrow"].map(count),
        [1, 2, 1, 1]
    );
    assert!(svg.contains("w-takes:1</title>"));
}

#[test]
fn a_selected_man_shows_only_his_legal_targets() {
    let position = "WWW/W.W/.../B..B../.../.../BB. w 0 0 1 21 w-closed:d6-d7";
    let game = game(Morris::morabaraba(), position, "");
    for (name, targets) in [("d7", 0), ("g7", 1), ("a1", 0)] {
        let diagram =
            Diagram::new(game.game(), game.position()).select(game.game().board().point(name));
        assert_eq!(diagram.to_string().matches("(.)").count(), targets);
    }
}
