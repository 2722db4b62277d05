//! Text and SVG diagrams of both games.

use crate::common;

use plansza::{
    Chess, Game, Mlynek, Notation, Referee,
    chess::{self, Square},
    diagram::{TextStyle, Theme},
    mlynek::{self, Board},
};
use proptest::{collection, prelude::*};

fn game<G: Notation>(rules: G, moves: &str) -> Referee<G> {
    let mut referee = Referee::new(rules);
    for mv in moves.split_whitespace() {
        referee.play_text(mv).unwrap();
    }
    referee
}

fn chess_after(moves: &str) -> chess::Diagram {
    let chess = game(Chess::casual(), moves);
    chess::Diagram::new(chess.position()).last_move(chess.moves().last().copied())
}

/// How many elements of a picture have each class.
fn count<const N: usize>(svg: &str, classes: [&str; N]) -> [usize; N] {
    classes.map(|class| svg.matches(&format!(r#"class="{class}""#)).count())
}

fn without_colors(text: &str) -> String {
    let parts = text.split('\x1b').enumerate();
    let rest = |(index, part): (_, &str)| {
        if index == 0 {
            part.to_owned()
        } else {
            part.split_once('m').unwrap().1.to_owned()
        }
    };
    parts.map(rest).collect()
}

#[test]
fn chess_text_marks_the_last_move_a_check_and_targets() {
    let expected = "\
8  r  n  b  q !k! b  n  r
7  p  p  p  p  p  . <p> p
6  .  .  .  .  .  . (.) .
5  .  .  .  .  .  p  . [Q]
4  .  .  .  .  P  .  .  .
3  .  .  .  .  .  .  .  .
2  P  P  P  P  .  P  P  P
1  R  N  B [.] K  B  N  R
   a  b  c  d  e  f  g  h";
    assert_eq!(
        chess_after("e4 f5 Qh5").select(Square::G7).to_string(),
        expected
    );
}

#[test]
fn chess_text_turns_round_and_has_figurines() {
    let diagram = chess_after("").seen_by(chess::Color::Black);
    let text = diagram.to_text(TextStyle::Unicode);
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[0], "1  ♖  ♘  ♗  ♔  ♕  ♗  ♘  ♖");
    assert_eq!(lines[6], "7  ♟  ♟  ♟  ♟  ♟  ♟  ♟  ♟");
    assert_eq!(lines[8], "   h  g  f  e  d  c  b  a");
    let bare = diagram.coordinates(false).to_string();
    assert_eq!(bare.lines().last(), Some(" r  n  b  k  q  b  n  r"));
}

#[test]
fn chess_svg_has_every_man_and_mark() {
    let svg = chess_after("e4 d5 Bb5 c6").select(Square::B5).to_svg();
    // The bishop reaches a4, a6, c6, c4, d3, e2 and f1.
    assert_eq!(
        count(&svg, ["man", "dark-square", "last-move", "target", "check"]),
        [32, 32, 2, 7, 0]
    );
    assert_eq!(
        count(&chess_after("e4 d5 Bb5").to_svg(), ["check", "target"]),
        [1, 0]
    );
    assert_eq!(svg.matches("<text").count(), 16);
}

#[test]
fn the_top_left_square_is_light_from_either_side() {
    for viewer in chess::Color::ALL {
        let svg = chess_after("").seen_by(viewer).to_svg();
        assert!(svg.find("light-square") < svg.find("dark-square"));
    }
}

#[test]
fn mlynek_text_marks_the_last_move_the_man_taken_and_mills() {
    let mill = game(Mlynek::polish(), "a7 b2 d7 c3 g7xb2");
    let diagram = mlynek::Diagram::new(mill.game(), mill.position()).last_move(mill.moves()[4]);
    let expected = "\
7 *B*---------*B*---------[B]
   |           |           |
6  |   . ----- . ----- .   |
   |   |       |       |   |
5  |   |   . - . - .   |   |
   |   |   |       |   |   |
4  . - . - .       . - . - .
   |   |   |       |   |   |
3  |   |   W - . - .   |   |
   |   |       |       |   |
2  |   x ----- . ----- .   |
   |           |           |
1  . --------- . --------- .
   a   b   c   d   e   f   g

   B B B B B B
   W W W W W W W";
    assert_eq!(diagram.to_string(), expected);
    let classes = ["edge", "mill", "man", "in-hand", "last-move", "taken"];
    assert_eq!(count(&diagram.to_svg(), classes), [32, 2, 4, 13, 1, 1]);
}

#[test]
fn mlynek_text_turns_round_and_marks_targets() {
    let rules = Mlynek::six();
    let position = rules
        .read_position("WB./W../W..B/..B/.W. w 0 0 0 20")
        .unwrap();
    let diagram = mlynek::Diagram::new(&rules, &position).seen_by(mlynek::Color::Dark);
    let expected = "\
1 (.)-----<W>-----(.)
   |       |       |
2  |   B -(.)- .   |
   |   |       |   |
3  B - .       . - W
   |   |       |   |
4  |   . - . - W   |
   |       |       |
5  . ----- B ----- W
   e   d   c   b   a";
    assert_eq!(
        diagram
            .clone()
            .select(rules.board().point("c1"))
            .to_string(),
        expected
    );
    // It is not this man's turn.
    assert_eq!(
        count(
            &diagram.select(rules.board().point("c5")).to_svg(),
            ["target"]
        ),
        [0]
    );
}

#[test]
fn the_twelve_mens_board_has_its_diagonals() {
    let rules = Mlynek::twelve();
    let text = mlynek::Diagram::new(&rules, &rules.start()).to_string();
    assert_eq!(text.lines().nth(1), Some(r"   | \         |         / |"));
    assert_eq!(
        (text.matches('/').count(), text.matches('\\').count()),
        (4, 4)
    );
}

#[test]
fn colors_change_only_the_colors() {
    let rules = Mlynek::polish();
    let chess = |theme| chess_after("e4").theme(theme).coordinates(false);
    let mill = |theme| {
        mlynek::Diagram::new(&rules, &rules.start())
            .theme(theme)
            .coordinates(false)
    };
    let draw = |theme| {
        [
            chess(theme).to_text(TextStyle::Ansi),
            mill(theme).to_text(TextStyle::Ansi),
        ]
    };
    for (classic, bright) in draw(Theme::Classic).iter().zip(&draw(Theme::RedAndBlue)) {
        assert_ne!(classic, bright);
        assert_eq!(without_colors(classic), without_colors(bright));
        assert!(classic.lines().all(|line| line.ends_with("\x1b[0m")));
    }
    for svg in [
        chess(Theme::RedAndBlue).to_svg(),
        mill(Theme::RedAndBlue).to_svg(),
    ] {
        assert!(!svg.contains("<text") && !svg.contains("href"));
    }
}

#[test]
fn a_position_or_a_mark_of_another_board_is_left_out() {
    let (six, nine) = (Mlynek::six(), game(Mlynek::polish(), "g1 a7"));
    let diagram = mlynek::Diagram::new(&six, nine.position())
        .last_move(nine.moves()[0])
        .select(nine.moves()[0].to());
    assert_eq!(
        count(&diagram.to_svg(), ["man", "last-move", "selected"]),
        [1, 0, 0]
    );
    assert!(!diagram.to_string().contains(['[', '<']));
}

fn coordinate() -> impl Strategy<Value = i16> {
    prop_oneof![8 => -6..6i16, 1 => -100..100i16, 1 => any::<i16>()]
}

proptest! {
    #![proptest_config(common::cases(64))]

    #[test]
    fn any_board_shows_every_point_in_a_bounded_picture(
        places in collection::hash_set((coordinate(), coordinate()), 6..=32),
        stem in "[c-v]{3,14}",
        is_turned in any::<bool>(),
    ) {
        let names: Vec<_> = (0..places.len()).map(|index| format!("{stem}{index:02}")).collect();
        let points = names.iter().zip(places);
        let builder = points.fold(Board::builder(), |board, (name, (x, y))| board.point(name, x, y));
        let board = builder.line(&names).build().unwrap();
        let rules = Mlynek::polish().with_board(board, 3).unwrap();
        let viewer = if is_turned { !rules.first() } else { rules.first() };
        let diagram = mlynek::Diagram::new(&rules, &rules.start()).seen_by(viewer);

        let (text, svg) = (diagram.to_string(), diagram.to_svg());
        prop_assert_eq!(text.matches('.').count(), names.len());
        prop_assert_eq!(count(&svg, ["point", "edge"]), [names.len(), names.len() - 1]);
        for name in &names {
            prop_assert!(text.contains(name.as_str()) && svg.contains(name.as_str()), "{}", text);
        }
        prop_assert!(text.lines().count() <= 70 && text.len() < 50_000);
    }
}
