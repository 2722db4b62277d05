//! Faults that fuzzing and trying the limits found, each as the smallest case that shows it.

use plansza::chess::pgn::{ErrorKind, Reader};

/// The `White` tag of each game, with no movetext read.
fn skipped(text: &str) -> Vec<Option<String>> {
    let (mut reader, mut names) = (Reader::new(text.as_bytes()), Vec::new());
    while let Some(entry) = reader.next_entry() {
        names.push(entry.unwrap().tag("White").map(String::from));
    }
    names
}

#[test]
fn skipping_a_game_does_not_swallow_a_game_without_tags_on_its_last_line() {
    for moves in ["1. e4", "1. e4 (1. c4 1-0 {quoted}) e5"] {
        let text = format!("[White \"a\"]\n{moves} 1-0 1. d4 0-1\n\n[White \"c\"]\n1. c4 *\n");
        assert_eq!(Reader::new(text.as_bytes()).flatten().count(), 3);
        assert_eq!(skipped(&text), [Some("a".into()), None, Some("c".into())]);
    }
}

#[test]
fn skipping_a_game_does_not_end_it_at_a_result_in_a_variation() {
    let text = "[White \"a\"]\n1. e4 (1. c4 1-0\n{quoted} (1. d4)) e5 *\n";
    assert_eq!(Reader::new(text.as_bytes()).flatten().count(), 1);
    assert_eq!(skipped(text), [Some("a".into())]);
}

#[test]
fn the_end_of_an_overlong_tag_name_is_not_read_as_its_value() {
    let (longest, too_long) = ("N".repeat(255), "N".repeat(256));
    let game = |name| format!("[White \"a\"]\n[{name} \"value\"]\n\n1. e4 *\n\n");
    let text = game(&too_long) + &game(&longest);
    let games: Vec<_> = Reader::new(text.as_bytes()).collect();
    let [Err(error), Ok(next)] = &games[..] else {
        panic!("{games:?}");
    };
    assert!(matches!(error.kind(), ErrorKind::BadTag), "{error}");
    assert_eq!(next.tag(&longest), Some("value"));
}
