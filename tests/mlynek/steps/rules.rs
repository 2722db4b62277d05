//! Each setting on its own, in a position that shows it.

use std::collections::HashSet;

use plansza::{
    Budget, Game, Language, Morris, Player, Referee, Undone,
    mlynek::{
        Board, Color, RulesError,
        morris::{Blocked, DoubleMill, FullBoard, Move, PlacingMill, Position},
    },
};

use super::{game, random_games, text};

/// Light closes two mills on a7.
const DOUBLE: &str = ".WW/BB./.../W..B../.../.../W.B w 0 0 0 9";
/// Dark's last man fills the board, and closes no mill.
const NEARLY_FULL: &str = "WBW/BWB/WBW/BWBBWB/WBW/BWB/W.W b 1 0 0 12";
/// Dark cannot move.
const BLOCKED: &str = "BBW/.W./.../BW..../.../.../W.. b 0 0 0 20";

fn ending(game: &Referee<Morris>) -> Option<(Option<Player>, &'static str)> {
    game.outcome()
        .map(|verdict| (verdict.winner(), verdict.code()))
}

fn owed(game: &Referee<Morris>) -> [usize; 2] {
    [Color::Light, Color::Dark].map(|color| game.position().captures_owed(color))
}

fn placing(rule: PlacingMill) -> Morris {
    Morris::standard().with_placing_mill(rule).unwrap()
}

#[test]
fn the_rule_sets_have_their_names_and_settings() {
    assert_eq!(
        (Morris::NAMES.len(), Morris::default().name()),
        (14, Some("polish"))
    );
    for &name in Morris::NAMES {
        assert_eq!(
            name.to_uppercase().parse::<Morris>().unwrap().name(),
            Some(name)
        );
    }
    assert!(
        "mul-mulan"
            .parse::<Morris>()
            .unwrap_err()
            .to_string()
            .contains("el-filja")
    );
    // Random games are too short to show these.
    assert_eq!(Morris::morabaraba().endgame_limit(), Some(10));
    assert_eq!(Morris::dooz().full_board(), FullBoard::FirstTakes);
    assert_eq!(Morris::zhi_qi().full_board(), FullBoard::EachTakes);
}

#[test]
fn senseless_settings_are_refused_in_either_order() {
    use RulesError::*;
    let counted = || placing(PlacingMill::CountedLater);
    let count = |rules: Morris| rules.with_placing_mill(PlacingMill::CountedLater);
    let second_first = || Morris::standard().with_second_slides_first(true).unwrap();
    for (result, error) in [
        (
            Morris::lasker().with_second_slides_first(true),
            FirstSlideWhilePlacing,
        ),
        (
            second_first().with_slide_while_placing(true),
            FirstSlideWhilePlacing,
        ),
        (count(Morris::lasker()), CountedMillsWhileSliding),
        (
            counted().with_slide_while_placing(true),
            CountedMillsWhileSliding,
        ),
        (count(second_first()), FirstSlideAfterCountedMills),
        (
            counted().with_second_slides_first(true),
            FirstSlideAfterCountedMills,
        ),
        (count(Morris::dooz()), FullBoardAfterCountedMills),
        (
            counted().with_full_board(FullBoard::FirstLoses),
            FullBoardAfterCountedMills,
        ),
        (counted().with_flying_at(Some(2)), FlyingAt { men: 2 }),
        (counted().with_flying_at(Some(17)), FlyingAt { men: 17 }),
        (
            counted().with_endgame_limit(Some(0)),
            QuietLimit { limit: 0 },
        ),
        (
            counted().with_board(Board::six(), 9),
            TooManyMen { men: 9, points: 16 },
        ),
    ] {
        assert_eq!(result, Err(error));
    }
}

#[test]
fn a_double_mill_takes_as_the_rules_say() {
    let position = ".WW/BB./.../W..B../.../.../W.B w 1 1 0 9";
    let three_men = ".WW/BB./.../W..B../.../.../W.. w 0 1 0 9";
    for (rule, men, ends_at_once) in [
        (DoubleMill::TakesOne, 1, true),
        (DoubleMill::TakesTwo, 2, false),
        (DoubleMill::TakesOneEach, 2, true),
    ] {
        let rules = Morris::standard().with_double_mill(rule);
        assert_eq!(owed(&game(rules.clone(), position, "a7")), [men, 0]);
        assert_eq!(game(rules, three_men, "a7xb6").is_over(), ends_at_once);
    }
    let triple = ".WW/WBB/WBB/WB..../.../.../W.. w 3 3 0 9";
    assert_eq!(owed(&game(Morris::da_san_qi(), triple, "a7")), [3, 0]);
    let rules = Morris::twelve().with_double_mill(DoubleMill::TakesTwo);
    assert_eq!(owed(&game(rules, triple, "a7")), [2, 0]);
}

#[test]
fn mills_protect_or_do_not() {
    let position = "WW./B../.../....../.../.../BBB w 5 5 0 5";
    for (protect, victims) in [(true, 1), (false, 4)] {
        let rules = Morris::standard().with_mills_protect(protect);
        assert_eq!(game(rules, position, "g7").legal_moves().len(), victims);
    }
}

#[test]
fn a_placement_takes_from_the_hand_while_there_is_a_man_in_it() {
    let rules = || placing(PlacingMill::TakesFromHand);
    let taken = game(rules(), "", "a1 b2 d1 d2 g1");
    assert_eq!(text(&taken), ".../.../.../....../.../BB./WWW b 6 6 0 3");
    let empty_hand = game(rules(), "WW./B../.../....../.../.../BB. w 0 2 0 9", "g7");
    assert_eq!(owed(&empty_hand), [1, 0]);
}

#[test]
fn a_mark_stays_until_the_placing_ends() {
    let position = "WW./B../B../....../.../.../BB. w 1 1 0 9";
    let mut game = game(placing(PlacingMill::Marks), position, "g7xb6");
    assert_eq!(text(&game), "WWW/X../B../....../.../.../BB. b 1 0 0 9");
    game.play_turn("g4").unwrap();
    assert_eq!(text(&game), "WWW/.../B../.....B/.../.../BB. w 0 0 0 10");
}

#[test]
fn mills_are_counted_when_the_placing_ends() {
    for (men, expected) in [
        ("WW./W../B../....../.../.../BB.", [1, 1]),
        ("WWW/.../B../....../.../.../BB.", [2, 1]),
        ("WWW/.../.../....../.../.../BBB", [1, 1]),
        ("WWW/WWW/.../....../.../B../BBB", [2, 1]),
        ("WWW/WWW/.../....../.../BBB/BBB", [2, 2]),
    ] {
        let game = game(
            placing(PlacingMill::CountedLater),
            &format!("{men} b 1 0 0 9"),
            "e4",
        );
        assert_eq!(
            (game.turn(), owed(&game)),
            (Player::First, expected),
            "{men}"
        );
        assert_eq!(
            game.position().takes_own_men(Color::Dark),
            !men.contains("WWW")
        );
    }
}

#[test]
fn a_full_board_is_judged_as_the_rules_say() {
    let full = |rule, turns| {
        let rules = Morris::standard().with_men(12).unwrap();
        game(rules.with_full_board(rule).unwrap(), NEARLY_FULL, turns)
    };
    assert_eq!(
        ending(&full(FullBoard::Draws, "d1")),
        Some((None, "full-board"))
    );
    assert_eq!(
        ending(&full(FullBoard::FirstLoses, "d1")),
        Some((Some(Player::Second), "full-board"))
    );
    let one = full(FullBoard::FirstTakes, "d1 xd1");
    assert_eq!((one.turn(), owed(&one)), (Player::Second, [0, 0]));
    assert_eq!(owed(&full(FullBoard::EachTakes, "d1")), [1, 1]);
    let each = full(FullBoard::EachTakes, "d1 xd1 xa7");
    assert_eq!((each.turn(), owed(&each)), (Player::First, [0, 0]));
}

#[test]
fn the_second_player_slides_first_even_after_a_capture() {
    let rules = Morris::standard().with_second_slides_first(true).unwrap();
    let mut game = game(rules, "WW./W../W../....../.../B../BB. b 1 0 0 9", "g1");
    assert!(text(&game).ends_with(" b-takes:1 placing"));
    game.play_turn("xa7").unwrap();
    assert_eq!((game.turn(), owed(&game)), (Player::Second, [0, 0]));
}

#[test]
fn a_man_may_not_go_straight_back_into_a_mill() {
    let position = "W.W/WWW/.../B..B../.../B../BB. w 0 0 0 20";
    for applies in [false, true] {
        let rules = Morris::standard().with_no_going_back(applies);
        let mut game = game(rules, position, "d6-d7xb2 e4-e3");
        assert_eq!(game.read_move("d7-d6").is_err(), applies);
        for turn in ["g7-g4", "e3-e4", "d7-d6"] {
            game.play_turn(turn).unwrap();
        }
    }
}

#[test]
fn a_mill_counts_once_and_a_repetition_knows_it() {
    let rules = Morris::standard().with_mills_count_once(true);
    let position = "WW./.../.../B..B.W/.../B.W/BB. w 0 0 0 20";
    let mut game = game(rules, position, "g4-g7xb2 e4-e3 g7-g4 e3-e4 g4-g7");
    assert_eq!(
        (game.turn(), game.position().quiet_plies()),
        (Player::Second, 4)
    );
    for turn in ["e4-e3", "g7-g4", "e3-e4", "g4-g7"] {
        game.play_turn(turn).unwrap();
    }
    assert_eq!(ending(&game), Some((None, "repetition")));
}

#[test]
fn a_side_flies_at_the_chosen_number_of_men() {
    for (men, steps) in [(None, 5), (Some(3), 5), (Some(4), 4 * 16)] {
        let rules = Morris::standard().with_flying_at(men).unwrap();
        assert_eq!(game(rules, DOUBLE, "").legal_moves().len(), steps);
    }
}

#[test]
fn the_endgame_limit_holds_with_three_men_on_the_board() {
    let rules = || Morris::standard().with_endgame_limit(Some(10)).unwrap();
    let three = "WW./B../B../....../..W/..W/B.. w 0 0 9 30";
    assert_eq!(
        ending(&game(rules(), three, "d7-g7")),
        Some((None, "move-limit"))
    );
    assert_eq!(
        ending(&game(rules(), &three.replace("B.. w", "BB. w"), "d7-g7")),
        None
    );
}

#[test]
fn a_blocked_player_loses_passes_or_draws() {
    let rules = |rule| {
        Morris::standard()
            .with_flying_at(None)
            .unwrap()
            .with_blocked(rule)
    };
    assert_eq!(
        ending(&game(rules(Blocked::Loses), BLOCKED, "")),
        Some((Some(Player::First), "blocked"))
    );
    let drawn = game(rules(Blocked::Draws), BLOCKED, "");
    assert_eq!(
        drawn.outcome().unwrap().to_string(),
        "Draw: the player on turn cannot move"
    );
    assert_eq!(
        game(rules(Blocked::Passes), BLOCKED, "").legal_moves()[..],
        [Move::PASS]
    );
    assert_eq!(
        game(rules(Blocked::Passes), BLOCKED, "PASS").turn(),
        Player::First
    );

    let islands = (0..7).fold(Board::builder(), |board, x| {
        board.point(format!("p{x}"), x, 0)
    });
    let rules = rules(Blocked::Passes)
        .with_board(islands.build().unwrap(), 3)
        .unwrap();
    let verdict = game(rules, "BBBWWW. w 0 0 0 4", "")
        .outcome()
        .unwrap()
        .explain(Language::Polish);
    assert_eq!(verdict, "Remis: żaden z graczy nie może wykonać ruchu");
}

#[test]
fn a_turn_can_be_undone_or_given_up_half_way() {
    let position = "WW./.../.../B..B.W/.../B.W/BB. w 0 0 99 70";
    let mut game = game(Morris::standard(), position, "g4-g7");
    // The hundredth quiet ply has been played, but the capture comes first.
    assert_eq!((ending(&game), game.claimable_draw()), (None, None));
    assert!(game.claim_draw().is_err());
    let owing = game.clone();

    game.time_out(Player::First).unwrap();
    assert_eq!(ending(&game), Some((Some(Player::Second), "timeout")));
    assert_eq!(game.undo().unwrap(), Undone::Ending);
    let capture = game.play_text("xe4").unwrap();
    assert_eq!((ending(&game), game.turn()), (None, Player::Second));
    assert_eq!(game.undo().unwrap(), Undone::Move(capture));
    assert_eq!((&game, owed(&game)), (&owing, [1, 0]));
    game.undo().unwrap();
    assert_eq!(text(&game), position);
}

#[test]
fn the_most_steps_that_any_rules_allow_are_all_listed() {
    let row = (0..32).fold(Board::builder(), |board, x| {
        board.point(format!("p{x}"), x, 0)
    });
    let rules = Morris::lasker()
        .with_board(row.build().unwrap(), 16)
        .unwrap();
    let position = format!("{}{} w 16 1 0 16", "W".repeat(15), ".".repeat(17));
    let game = game(rules.with_flying_at(Some(16)).unwrap(), &position, "");
    let distinct = std::collections::HashSet::<Move>::from_iter(game.legal_moves());
    assert_eq!(distinct.len(), (15 + 1) * 17);
}

/// The turns of a game, as `undo_turn` finds them.
fn turns(mut game: Referee<Morris>) -> Vec<String> {
    let (mut steps, mut turns) = (game.record(Language::English), Vec::new());
    while game.undo_turn().is_ok() {
        turns.insert(0, steps.split_off(game.moves().len()).concat());
    }
    turns
}

#[test]
fn a_player_can_have_two_turns_in_a_row() {
    let named = |name: &str| name.parse::<Morris>().unwrap();
    let grounded = Morris::standard().with_flying_at(None).unwrap();
    let passing = grounded.with_blocked(Blocked::Passes);
    let light_fills = "WBW/BWB/WBW/BWBBWB/WBW/BWB/W.B w 0 1 0 12";
    for (rules, start, expected) in [
        // The second player places last and slides first, without a mill and with one.
        (
            named("nerenchi"),
            "WW./.../W.W/.....B/.../B../B.. b 1 0 0 12",
            "d2 d2-d3 a7-a4",
        ),
        (
            named("nerenchi"),
            "WW./.../W.W/.....B/.../B../BB. b 1 0 0 12",
            "g1xa7 b2-d2",
        ),
        // The first player places last, and takes for the full board or the counted mills.
        (named("dooz"), light_fills, "d1 xd7"),
        (
            named("el-filja"),
            "WW./.../W.W/.....B/.../BB./BB. w 0 1 0 12",
            "g7 xa1xd1 xc5",
        ),
        (named("zhi-qi"), NEARLY_FULL, "d1 xd7 xa7"),
        (passing, BLOCKED, "pass a1-d1"),
    ] {
        assert_eq!(turns(game(rules, start, expected)).join(" "), expected);
    }

    let mut dooz = game(named("dooz"), light_fills, "");
    assert!(dooz.play_turn("d1xd7").is_err());
    assert!(dooz.moves().is_empty());
}

#[test]
fn undo_turn_takes_back_an_ending_alone_and_then_an_unfinished_turn() {
    let mut game = game(Morris::polish(), "", "a1 b2 d1 d2 g1");
    game.resign(Player::First).unwrap();
    assert_eq!(game.undo_turn().unwrap(), []);
    assert_eq!((game.is_over(), game.moves().len()), (false, 5));
    assert_eq!(turns(game), ["a1", "b2", "d1", "d2", "g1"]);
}

/// Whether any line wins for `player`, if few enough positions, counters and all, show it.
fn any_line_wins(rules: &Morris, start: Position, player: Player) -> Option<bool> {
    let (mut seen, mut open) = (HashSet::new(), vec![start]);
    while let Some(position) = open.pop() {
        match rules.outcome(&position, &[]) {
            Some(outcome) if outcome.winner() == Some(player) => return Some(true),
            None if seen.len() == 1000 => return None,
            None if seen.insert(position) => {
                for mv in rules.legal_moves(&position) {
                    let mut child = position;
                    rules.play(&mut child, mv).unwrap();
                    open.push(child);
                }
            }
            _ => {}
        }
    }
    Some(false)
}

#[test]
fn can_win_agrees_with_a_plain_search() {
    let mut answers = [0; 2];
    for ((rules, line), limit) in random_games(60).zip((2..7).cycle()) {
        let rules = rules.with_quiet_limit(Some(limit)).unwrap();
        let open = line
            .iter()
            .rev()
            .filter(|it| rules.outcome(it, &[]).is_none());
        for (&position, player) in open.take(4).flat_map(|it| Player::ALL.map(|p| (it, p))) {
            if let Some(expected) = any_line_wins(&rules, position, player) {
                let found = rules.can_win(&position, player, Budget::default());
                assert_eq!(found, expected, "{player:?} in {position:?} of {rules:?}");
                answers[usize::from(expected)] += 1;
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 20), "{answers:?}");
}
