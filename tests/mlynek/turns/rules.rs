//! Settings, the fine points of capturing, and endings.

use plansza::{
    Budget, Game, Language, Notation, Player,
    mlynek::{Color, Ending, Mlynek, Move, PointSet, Position, PositionError, RulesError},
};

use super::random::point;

/// The texts of the legal moves that start with `step`.
fn moves(game: &Mlynek, position: &str, step: &str) -> Vec<String> {
    let position = game.read_position(position).unwrap();
    let texts = game
        .legal_moves(&position)
        .into_iter()
        .map(|mv| game.write_move(&position, mv));
    let mut texts: Vec<_> = texts.filter(|text| text.starts_with(step)).collect();
    texts.sort();
    texts
}

/// The position after `moves`, and all before it.
fn play(game: &Mlynek, start: &str, moves: &str) -> (Position, Vec<Position>) {
    let (mut position, mut past) = (game.read_position(start).unwrap(), Vec::new());
    for text in moves.split_whitespace() {
        past.push(position);
        let mv = game.read_move(&position, text).unwrap();
        game.play(&mut position, mv).unwrap();
    }
    (position, past)
}

fn ending(game: &Mlynek, start: &str, moves: &str) -> Option<(Option<Color>, Ending)> {
    let (position, past) = play(game, start, moves);
    let outcome = game.outcome(&position, &past)?;
    Some((
        outcome.winner().map(|player| game.color(player)),
        outcome.reason(),
    ))
}

#[test]
fn the_types_are_small_and_can_cross_threads() {
    fn shareable<T: Send + Sync + Clone + Eq>() {}
    shareable::<Mlynek>();
    assert!(size_of::<Position>() <= 24 && size_of::<Move>() <= 4 && size_of::<Mlynek>() <= 32);
}

#[test]
fn rule_sets_know_their_names() {
    for &name in Mlynek::NAMES {
        assert_eq!(name.parse::<Mlynek>().unwrap().name(), Some(name));
    }
    assert_eq!(Mlynek::default().name(), Some("polish"));
    assert_eq!(Mlynek::polish().with_flying(false).name(), None);
    assert_eq!("ten".parse::<Mlynek>().ok(), None);
}

#[test]
fn impossible_settings_are_refused() {
    use RulesError::*;
    let game = Mlynek::polish;
    assert_eq!(game().with_men(2), Err(TooFewMen { men: 2 }));
    for men in [13, 265, usize::MAX] {
        assert_eq!(game().with_men(men), Err(TooManyMen { men, points: 24 }));
    }
    let small = Mlynek::six().board().clone();
    assert_eq!(
        game().with_board(small, 9),
        Err(TooManyMen { men: 9, points: 16 })
    );
    for men in [0, 3, 257] {
        assert_eq!(
            game().with_double_mill_takes(men),
            Err(DoubleMillTakes { men })
        );
    }
    for limit in [0, 1, 259] {
        assert_eq!(
            game().with_repetition_limit(Some(limit)),
            Err(RepetitionLimit { limit })
        );
    }
    for limit in [0, 65_537] {
        assert_eq!(
            game().with_quiet_limit(Some(limit)),
            Err(QuietLimit { limit })
        );
    }
}

#[test]
fn safety_is_judged_again_for_the_second_man() {
    let game = Mlynek::polish();
    // The one loose man goes first, and then all that are left stand in a mill.
    let one_loose = ".BB/W../.../B...../.../WWW/B.. b 4 4 0 6";
    assert_eq!(
        moves(&game, one_loose, "a7"),
        ["a7xb2xb6", "a7xb6xd2", "a7xb6xf2"]
    );
    // The first capture breaks one of two mills, so the second comes from the same mill.
    let two_mills = ".BB/WWW/.../B...../.../WWW/B.. b 3 3 0 7";
    let pairs = ["b2xd2", "b2xf2", "b6xd6", "b6xf6", "d2xf2", "d6xf6"];
    assert_eq!(
        moves(&game, two_mills, "a7"),
        pairs.map(|pair| format!("a7x{pair}"))
    );
}

#[test]
fn no_more_men_are_owed_than_stand_on_the_board() {
    let game = Mlynek::polish();
    assert_eq!(
        moves(&game, ".BB/W../.../B...../.../.../B.. b 4 4 0 6", "a7"),
        ["a7xb6"]
    );
    assert_eq!(
        moves(&game, ".BB/.../.../B...../.../.../B.. b 4 4 0 6", "a7"),
        ["a7"]
    );
}

#[test]
fn three_mills_at_once_take_two_men() {
    let game = Mlynek::twelve().with_double_mill_takes(2).unwrap();
    let position = ".BB/B../B.W/B...../..W/.W./B.. b 4 4 0 9";
    assert_eq!(
        moves(&game, position, "a7"),
        ["a7xd2xe3", "a7xd2xe5", "a7xe3xe5"]
    );
}

#[test]
fn endings_come_in_their_order_of_precedence() {
    use {Color::*, Ending::*};
    let (standard, twelve) = (Mlynek::standard(), Mlynek::twelve());
    for (game, position, expected) in [
        (
            &standard,
            "BB./.../.../....../.../.../WWW b 0 0 100 90",
            Some((Some(Light), TooFewMen)),
        ),
        (
            &standard,
            "BB./.../.../....../.../.../WWW w 0 0 0 90",
            Some((Some(Light), TooFewMen)),
        ),
        (&standard, "BB./.../.../....../.../.../WWW b 1 0 0 90", None),
        (
            &twelve,
            "WBW/BWB/WBB/WWBWWB/WBB/BWB/BWW w 0 0 100 13",
            Some((None, FullBoard)),
        ),
        (
            &standard,
            "BWW/WBW/..B/.B.WBW/BBW/WBW/..B w 0 0 100 90",
            Some((Some(Dark), Blocked)),
        ),
        (
            &standard,
            "BWW/WBW/..B/.B.WBW/BBW/WBW/..B b 0 0 100 90",
            Some((None, MoveLimit)),
        ),
        (
            &standard,
            "BWW/WBW/..B/.B.WBW/BBW/WBW/..B b 0 0 99 90",
            None,
        ),
    ] {
        assert_eq!(ending(game, position, ""), expected, "{position}");
        if let Some((_, reason)) = expected {
            let words =
                [Language::English, Language::Polish].map(|l| game.explain_reason(reason, l));
            assert_ne!(words[0], words[1]);
        }
    }
}

#[test]
fn repetition_counts_the_start_and_outranks_the_move_limit() {
    let (game, round) = (Mlynek::standard(), "a1-d1 a7-d7 d1-a1 d7-a7 ");
    let start = "B../BB./B../....../..W/.WW/W.. w 0 0 92 60";
    assert_eq!(ending(&game, start, round), None);
    assert_eq!(
        ending(&game, start, &round.repeat(2)),
        Some((None, Ending::Repetition))
    );
    let game = game.with_repetition_limit(None).unwrap();
    assert_eq!(
        ending(&game, start, &round.repeat(2)),
        Some((None, Ending::MoveLimit))
    );
}

#[test]
fn counters_stop_at_their_limit() {
    let (game, rounds) = (Mlynek::polish(), "a1-d1 a7-d7 d1-a1 d7-a7 ".repeat(2));
    let start = "B../BB./B../....../..W/.WW/W.. w 0 0 65535 65535";
    assert_eq!(game.write_position(&play(&game, start, &rounds).0), start);
    assert_eq!(
        ending(&game, start, &rounds),
        Some((None, Ending::Repetition))
    );
}

#[test]
fn only_the_winner_of_a_finished_game_can_win_it() {
    let game = Mlynek::polish();
    let can_win = |position| Player::ALL.map(|p| game.can_win(&position, p, Budget::default()));
    assert_eq!(can_win(game.start()), [true, true]);
    assert_eq!(
        can_win(play(&game, "BB./.../.../....../.../.../WWW b 0 0 0 9", "").0),
        [false, true]
    );
}

#[test]
fn positions_built_from_parts_are_checked() {
    use PositionError::*;
    let set = |bits| PointSet::from_bits(bits).unwrap();
    assert_eq!(PointSet::from_bits(1 << 32), None);
    assert_eq!(
        Position::new(Color::Dark, set(6), set(12)),
        Err(SharedPoint { point: point(2) })
    );

    let position = Position::new(Color::Light, set(1), set(1 << 20)).unwrap();
    let too_many = |men, limit| TooManyMen {
        color: Color::Dark,
        men,
        limit,
    };
    assert_eq!(
        position.with_hands(usize::MAX, 0),
        Err(too_many(usize::MAX, 16))
    );
    let cause = |game: Mlynek, position: Position| {
        *game
            .validate(&position)
            .unwrap_err()
            .cause()
            .downcast_ref::<PositionError>()
            .unwrap()
    };
    assert_eq!(
        cause(Mlynek::six(), position),
        NoSuchPoint { point: point(20) }
    );
    assert_eq!(cause(Mlynek::polish(), position), BothTooFew);
    assert_eq!(
        cause(Mlynek::polish(), position.with_hands(9, 8).unwrap()),
        too_many(10, 9)
    );
}
