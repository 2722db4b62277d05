//! The export format, and that nothing is lost in it.

use plansza::chess::{
    Position,
    pgn::{Game, GameResult, Nag, Node},
};
use proptest::{collection::vec, prelude::*};

use super::{common, game, moves};

#[test]
fn export_format() {
    let game = game(
        "[WhiteElo \"2400\"] [White \"A \\\"B\\\" C\"] [ECO \"C65\"]\n\
         e4 e5 Sf3 Sc6 Gb5!? {The\nSpanish   game} Sf6 (a6 Ga4 (Gxc6 dxc6) Sf6) 0-0 Sxe4 \
         {[%clk 0:05:00]} d4 Sd6 ½-½",
    );
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\" C"]
[Black "?"]
[Result "1/2-1/2"]
[ECO "C65"]
[WhiteElo "2400"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 $5 {The Spanish game} 3... Nf6 (3... a6 4. Ba4
(4. Bxc6 dxc6) 4... Nf6) 4. O-O Nxe4 {[%clk 0:05:00]} 5. d4 Nd6 1/2-1/2

"#;
    assert_eq!(game.to_string(), expected);
}

#[test]
fn the_start_is_written_in_tags() {
    let fen = "4k3/8/8/8/8/8/8/R3K3 b Q - 3 40";
    let mut game = Game::from_position(fen.parse().unwrap());
    game.edit().play_text("Kd7").unwrap();
    let end = format!("[FEN \"{fen}\"]\n[SetUp \"1\"]\n\n40... Kd7 *\n\n");
    assert!(game.to_string().ends_with(&end), "{game}");

    let game = Game::from_position(Position::chess960(0).unwrap());
    assert_eq!(game.tag("Variant"), Some("Chess960"));
    assert_eq!(
        game.tag("FEN"),
        Some("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1")
    );
    assert!(Game::new().tags().is_empty());
}

#[test]
fn text_stays_text() {
    let mut game = Game::new();
    game.set_tag("White", "x\"]\r\n[Black \"y\\").unwrap();
    let comment = format!("}} 1-0\n[Event \"z\"] {{ {}", "% e5 ".repeat(40));
    game.edit()
        .play_text("e4")
        .unwrap()
        .add_comment(&comment)
        .unwrap();
    let text = game.to_string();
    assert!(!text.contains("\n%") && !text.contains("\n[Event"));

    let back = crate::pgn::game(text);
    assert_eq!(back.tag("White"), Some("x\"] [Black \"y\\"));
    assert_eq!((back.tag("Black"), &*moves(&back)), (Some("?"), "e4"));
    assert!(back.end().comments()[0].starts_with(") 1-0 [Event \"z\"] { % e5"));
}

#[test]
fn paragraphs_survive() {
    for gap in ["\n\n", "\r\n\r\n", " \n \t\n\n ", "\r\r"] {
        let first = game(format!(
            "1. e4 {{one\nline{gap}% two{gap}[Event \"3\"]}} e5 *"
        ));
        for game in [game(first.to_string()), first] {
            let comments = game.start().next().unwrap().comments();
            assert_eq!(comments, ["one line\n\n% two\n\n[Event \"3\"]"]);
        }
    }
}

#[test]
fn tags_are_written_once_under_standard_names() {
    let text =
        "[A-b \"1\"] [C \"2\"] [C \"3\"] [D:e+ \"4\"] [A_b \"5\"] [Site \"6\"] [Site \"7\"] *";
    let written = game(text).to_string();
    let others = "[Result \"*\"]\n[A_b \"5\"]\n[A_b_ \"1\"]\n[C \"3\"]\n[D_e_ \"4\"]\n\n";
    assert!(
        written.contains(others) && written.contains("[Site \"7\"]\n[Date"),
        "{written}"
    );
    assert_eq!(game(&written).to_string(), written);
}

#[test]
fn comments_of_short_words_make_short_lines() {
    for word in [
        "[#]",
        "%#",
        "[%a#",
        "[%clk 0:00:#]",
        "[Event \"#\"]",
        "{ [#]",
        "\u{feff}%#",
    ] {
        let words = (0..40).map(|number| word.replace('#', &number.to_string()));
        let comment = Vec::from_iter(words).join(" ");
        let text = game(format!("1. e4 (1. d4 {{{comment}}}) *")).to_string();
        for line in text.lines().skip(8) {
            let starts_oddly = line.starts_with(['%', '[']) && !line.starts_with("[%");
            assert!(line.chars().count() < 80 && !starts_oddly, "{text}");
        }
        assert_eq!(
            game(&text).start().children().nth(1).unwrap().comments(),
            [comment]
        );
    }
}

#[derive(Clone, Debug)]
enum Edit {
    Play(usize),
    Pass,
    Back,
    Promote,
    Remove,
    Nag(u8),
    Comment(String),
    CommentBefore(String),
    Tag(String, String),
}

fn edit() -> impl Strategy<Value = Edit> {
    let text = r#"([a-zż\{\}\[\]\(\)"\\%;$*\n\r\t \u{a0}\u{feff}]|1-0|\n\n|\[Event "a"\]|\[fen a|e4 |.){0,30}"#;
    prop_oneof![
        12 => any::<usize>().prop_map(Edit::Play),
        1 => Just(Edit::Pass),
        7 => Just(Edit::Back),
        1 => Just(Edit::Promote),
        1 => Just(Edit::Remove),
        2 => any::<u8>().prop_map(Edit::Nag),
        2 => text.prop_map(Edit::Comment),
        1 => text.prop_map(Edit::CommentBefore),
        1 => ("White|Event|X[a-z0-9_]{0,3}", text).prop_map(|(name, value)| Edit::Tag(name, value)),
    ]
}

fn build(start: Position, edits: &[Edit]) -> Game {
    let mut game = Game::from_position(start);
    let mut at = game.start().id();
    for edit in edits {
        if let Edit::Tag(name, value) = edit {
            game.set_tag(name, value).unwrap();
        }
        let mut cursor = game.edit_at(at).unwrap();
        let legal = cursor.node().position().legal_moves();
        match edit {
            Edit::Play(choice) if !legal.is_empty() => {
                _ = cursor.play(legal[choice % legal.len()]).unwrap()
            }
            Edit::Pass => _ = cursor.pass(),
            Edit::Back => _ = cursor.back(),
            Edit::Promote => _ = cursor.promote().unwrap(),
            Edit::Remove => _ = cursor.remove(),
            Edit::Nag(nag) => _ = cursor.add_nag(Nag(*nag)),
            Edit::Comment(text) => _ = cursor.add_comment(text).unwrap(),
            Edit::CommentBefore(text) => _ = cursor.add_comment_before(text).unwrap(),
            Edit::Play(_) | Edit::Tag(..) => {}
        }
        at = cursor.node().id();
    }
    game
}

/// All that follows a node, in the order of the text but without the writer.
fn contents(node: Node<'_>, found: &mut Vec<String>) {
    let own = |node: Node<'_>, found: &mut Vec<String>| {
        found.push(format!(
            "{:?} {:?} {}",
            node.ply(),
            node.nags(),
            node.position()
        ));
        found.extend_from_slice(node.comments());
        found.extend_from_slice(node.next().map_or(&[], Node::comments_before));
    };
    if node.parent().is_none() {
        own(node, found);
    }
    let Some(main) = node.next() else { return };
    own(main, found);
    for variation in node.children().skip(1) {
        found.push("(".into());
        found.extend_from_slice(variation.comments_before());
        own(variation, found);
        contents(variation, found);
        found.push(")".into());
    }
    contents(main, found);
}

proptest! {
    #![proptest_config(common::cases(200))]

    #[test]
    fn writing_keeps_everything_and_is_idempotent(
        number in 0..1920_u32,
        edits in vec(edit(), 0..120),
    ) {
        let mut game = build(Position::chess960(number).unwrap_or_else(Position::start), &edits);
        game.set_result([GameResult::Draw, GameResult::Unknown][number as usize % 2]);
        let text = game.to_string();
        let back: Game = text.parse()?;
        prop_assert_eq!(back.to_string(), text);

        let [mut written, mut read] = [vec![], vec![]];
        contents(game.start(), &mut written);
        contents(back.start(), &mut read);
        prop_assert_eq!(read, written);
        prop_assert_eq!(back.result(), game.result());
        for (name, value) in game.tags().iter() {
            prop_assert_eq!(back.tag(name), Some(value));
        }
    }
}
