//! Why a move is illegal, in code and in words.

use plansza::{
    Game, Language, Notation, ReadMoveError, Referee,
    mlynek::{Ending, IllegalMove, Mlynek, Move},
};

use super::random::point;

/// Dark closes two mills on a7 and one on g1. Light has a mill, and loose men on b6 and c5.
const PLACING: &str = ".BB/W../W../B....B/.../WWW/B.. b 4 4 0 6";
const SLIDING: &str = ".BB/W../W../B....B/.../WWW/B.. b 0 0 0 16";
const ALL_IN_MILLS: &str = ".BB/WWW/.../B...../WWW/.../B.. b 2 2 0 6";
const OVER: &str = ".BB/W../W../....../.../.../B.. b 0 0 0 30";

fn refusal(position: &str, text: &str) -> IllegalMove {
    let game = Mlynek::polish();
    match game.read_move(&game.read_position(position).unwrap(), text) {
        Err(ReadMoveError::Illegal(error)) => error,
        other => panic!("{text}: {other:?}"),
    }
}

#[test]
fn every_refusal_has_its_code_and_names_its_points_in_both_languages() {
    let game = Mlynek::polish();
    for (position, text, code, named) in [
        (OVER, "a1-a7", "too-few-men", ""),
        (SLIDING, "d1", "none-in-hand", ""),
        (PLACING, "a1-d1", "men-in-hand", "4"),
        (SLIDING, "d1-g1", "no-man", "d1"),
        (SLIDING, "b6-d6", "not-your-man", "b6"),
        (PLACING, "d2", "point-taken", "d2"),
        (SLIDING, "a1-a4", "point-taken", "a4"),
        (SLIDING, "a1-a1", "point-taken", "a1"),
        (SLIDING, "a1-g1", "not-adjacent", "a1 g1"),
        (PLACING, "g1", "must-take", "g1"),
        (PLACING, "a7xb6", "must-take", "a7"),
        (PLACING, "d1xb6", "no-mill", "d1"),
        (SLIDING, "g4-g1xb6", "no-mill", "g1"),
        (PLACING, "g1xb6xc5", "takes-only-one", "g1"),
        (PLACING, "g1xe5", "nothing-to-take", "e5"),
        (PLACING, "g1xa1", "takes-own-man", "a1"),
        (PLACING, "g1xg1", "takes-own-man", "g1"),
        (PLACING, "a7xb6xb6", "taken-twice", "b6"),
        (PLACING, "g1xd2", "safe-in-mill", "d2"),
        (PLACING, "a7xb6xd2", "safe-in-mill", "d2"),
        (ALL_IN_MILLS, "a7xb6xc3", "safe-in-mill", "b6 c3"),
        (PLACING, "xb6", "capture-alone", "b6"),
    ] {
        let error = refusal(position, text);
        assert_eq!(game.error_code(&error), code, "{text}");
        let points = named.split(' ').filter_map(|name| game.board().point(name));
        assert_eq!(error.points(), points.collect(), "{text}");
        let sentences =
            [Language::English, Language::Polish].map(|l| game.explain_error(&error, l));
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
fn a_mill_says_how_many_men_it_owes() {
    let must_take = |index, owed| IllegalMove::MustTake {
        point: point(index),
        owed,
    };
    assert_eq!(refusal(PLACING, "a7"), must_take(0, 2));
    assert_eq!(refusal(PLACING, "g1"), must_take(23, 1));
}

#[test]
fn polish_numerals_take_their_own_noun_forms() {
    for (men, words) in [
        (1, "jeden pionek"),
        (4, "4 pionki"),
        (5, "5 pionków"),
        (12, "12 pionków"),
    ] {
        let error = IllegalMove::MenInHand { men };
        assert!(
            Mlynek::twelve()
                .explain_error(&error, Language::Polish)
                .contains(words)
        );
    }
}

#[test]
fn a_point_of_a_larger_board_is_refused() {
    let (game, point) = (Mlynek::six(), point(16));
    let refusal = game.check(&game.start(), Move::place(point));
    assert_eq!(refusal, Err(IllegalMove::NoSuchPoint { point }));
}

#[test]
fn a_man_is_called_safe_only_if_he_was_before_the_first_capture() {
    let (first, point) = (point(3), point(15));
    for text in ["a7xb6xc3", "a7xc3xb6"] {
        assert_eq!(
            refusal(ALL_IN_MILLS, text),
            IllegalMove::SafeAfterFirstCapture { first, point }
        );
    }
    let two_loose = ".BB/WWW/.../B...../W.W/.../B.. b 2 2 0 6";
    assert_eq!(
        refusal(two_loose, "a7xb6xc3"),
        IllegalMove::SafeInMill { point: first }
    );
}

#[test]
fn half_a_turn_gets_a_legal_whole_one_as_a_hint() {
    let game = Mlynek::polish();
    for (position, text, hint) in [
        (
            ".../.../.../....../.../WW./BB. b 7 7 0 3",
            "g1",
            Some("g1xb2"),
        ),
        (
            ".../.../.../....../.../WW./BB. b 7 7 0 3",
            "xd2",
            Some("g1xd2"),
        ),
        (PLACING, "a7xc5", Some("a7xb6xc5")),
        (
            ".../.../WWW/B....B/.../..W/BB. b 0 0 0 20",
            "g4-g1",
            Some("g4-g1xf2"),
        ),
        (PLACING, "xd2", None),
    ] {
        let referee = Referee::from_position(game.clone(), game.read_position(position).unwrap());
        let referee = referee.unwrap();
        let refusal = referee.read_move(text).unwrap_err();
        for &language in Language::ALL {
            let words = referee.explain(&refusal, language);
            let last = words.trim_end_matches('.').rsplit(' ').next();
            assert_eq!(
                last.filter(|word| referee.read_move(word).is_ok()),
                hint,
                "{words}"
            );
        }
    }
}

#[test]
fn endings_name_their_rule_and_bad_positions_speak_polish() {
    let game = Mlynek::standard();
    let explain = |game: &Mlynek, ending| {
        [Language::English, Language::Polish]
            .map(|l| game.explain_reason(ending, l))
            .concat()
    };
    let repetition = explain(&game, Ending::Repetition);
    assert!(repetition.contains("threefold") && repetition.contains("trzykrotne"));
    let fivefold = game.clone().with_repetition_limit(Some(5)).unwrap();
    assert_eq!(
        explain(&fivefold, Ending::Repetition).matches('5').count(),
        2
    );
    assert_eq!(
        explain(&game, Ending::MoveLimit).matches("limit").count(),
        2
    );

    let error = game
        .read_position(".../.../.../....../.../.../... w 12 9 0 1")
        .unwrap_err();
    let polish = game.explain_position_error(&error, Language::Polish);
    assert_eq!(polish, "ciemne mają 12 pionków, a mogą mieć najwyżej 9");
}
