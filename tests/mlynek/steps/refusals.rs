//! Why a step is illegal, in code and in words.

use plansza::{Language, Morris};

use super::game;

const OWING: &str = "WWW/B../.../....../.../.../BBB w 5 5 0 5 w-takes:1";
const GIVING: &str = "WW./W../W../....../..B/..B/BB. w 0 0 0 13 w-gives:1 b-gives:1";
const MARKED: &str = "WWW/X../B../....../.../.../BB. b 2 1 0 9";
const RETURNING: &str = "WWW/W.W/.../B..B../.../.../BB. w 0 0 1 21 w-closed:d6-d7";

#[test]
fn every_refusal_has_its_code_and_names_its_points_in_both_languages() {
    for (rules, position, text, code, named) in [
        ("standard", OWING, "d2", "capture-owed", ""),
        ("standard", OWING, "pass", "capture-owed", ""),
        ("standard", OWING, "xa1", "safe-in-mill", "a1"),
        ("standard", OWING, "xa7", "takes-own-man", "a7"),
        ("standard", OWING, "xd2", "nothing-to-take", "d2"),
        ("standard", "", "xd2", "no-capture-owed", "d2"),
        ("standard", "", "d2xa1", "one-step-at-a-time", ""),
        ("standard", "", "pass", "cannot-pass", ""),
        ("standard", "", "d2-d3", "men-in-hand", ""),
        ("el-filja", GIVING, "xa1", "must-give-up", ""),
        ("el-filja", GIVING, "d7-g7", "must-give-up", ""),
        ("zhi-qi", MARKED, "b6", "point-marked", "b6"),
        ("morabaraba", RETURNING, "d7-d6", "no-going-back", "d7 d6"),
        ("morabaraba", RETURNING, "d7-d5", "not-adjacent", "d7 d5"),
    ] {
        let mut game = game(rules.parse().unwrap(), position, "");
        let refusal = game.play_text(text).unwrap_err();
        assert_eq!((game.refusal_code(&refusal), game.moves()), (code, &[][..]));
        let sentences = [Language::English, Language::Polish].map(|l| game.explain(&refusal, l));
        assert_ne!(sentences[0], sentences[1]);
        for sentence in sentences {
            assert!(sentence.starts_with(char::is_uppercase) && sentence.ends_with('.'));
            assert!(
                named.split(' ').all(|name| sentence.contains(name)),
                "{sentence}"
            );
        }
    }
}

#[test]
fn a_point_typed_for_a_capture_gets_a_hint_if_that_man_may_be_taken() {
    let mut game = game(Morris::standard(), "", "a1 b2 d1 d2 g1");
    for (text, hint) in [("B2", Some("xb2")), ("a1", None), ("f6", None)] {
        let refusal = game.play_text(text).unwrap_err();
        assert_eq!(game.refusal_code(&refusal), "capture-owed");
        for language in [Language::English, Language::Polish] {
            let sentence = game.explain(&refusal, language);
            let mut words = sentence.split([' ', '.']);
            assert_eq!(words.find(|word| word.starts_with('x')), hint);
        }
    }
}

#[test]
fn a_whole_turn_is_played_whole_or_not_at_all() {
    let mut game = game(Morris::standard(), "", "a1 b2 d1 d2");
    for (turn, code) in [
        ("g1xa1", "takes-own-man"),
        ("g4xb2", "no-capture-owed"),
        ("g1xb2xd2", "no-capture-owed"),
        ("g1x", "unreadable"),
    ] {
        let refusal = game.play_turn(turn).unwrap_err();
        assert_eq!((game.refusal_code(&refusal), game.moves().len()), (code, 4));
    }
}
