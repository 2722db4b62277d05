//! What engines and boards on a screen ask of `Morris`.

use std::{collections::HashSet, time::Duration};

use plansza::{
    Game, Keyed, Language, Mlynek, Morris, MoveList, Referee,
    mlynek::{self, Color, PointSet, morris::records::Record},
    room::Room,
};

use super::{cases, game, random_games};
use crate::{common, random};

#[test]
fn the_answers_are_those_of_whole_turns() {
    for random::Case {
        game: turns,
        position,
        mut rng,
        ..
    } in cases(60)
    {
        let steps = Morris::from(turns.clone());
        let choices = Vec::from_iter((0..40).map(|_| rng.u16(..)));
        for whole in common::playout(&turns, position, &choices) {
            let (own, legal) = (whole.into(), turns.legal_moves(&whole));
            assert_eq!(
                turns.movable(&whole),
                PointSet::from_iter(legal.iter().filter_map(|&mv| mlynek::Move::from(mv)))
            );
            assert_eq!(steps.movable(&own), turns.movable(&whole));
            for color in Color::ALL {
                assert_eq!(steps.mobility(&own, color), turns.mobility(&whole, color));
            }
            let mut closing = MoveList::new();
            steps.generate_captures(&own, &mut closing);
            for &turn in &legal {
                let first = steps.steps(&own, turn).unwrap()[0];
                assert_eq!(steps.captures_owed(&own, first), Ok(turn.captures().len()));
                assert!(
                    closing.contains(&first) == turn.is_capture()
                        || whole.on_board(!whole.turn()).is_empty()
                );
            }
            let mill = Referee::from_position(steps.clone(), own).unwrap();
            let joined = mill
                .legal_turns()
                .into_iter()
                .map(|it| mlynek::Move::try_from(&it[..]).unwrap());
            let joined = Vec::from_iter(joined);
            assert!(
                mill.is_over()
                    || (joined.len() == legal.len() && joined.iter().all(|mv| legal.contains(mv)))
            );

            let earlier =
                HashSet::<_>::from_iter(steps.predecessors(&own).map(|(_, it)| steps.key(&it)));
            assert!(
                turns
                    .predecessors(&whole)
                    .all(|(_, it)| earlier.contains(&turns.key(&it)))
            );
        }
    }
}

#[test]
fn a_predecessor_leads_here_and_a_plain_step_is_among_them() {
    for (rules, line) in random_games(60) {
        let is_plain = Mlynek::try_from(rules.clone()).is_ok();
        for pair in line.windows(2) {
            let mut is_found = false;
            for (mv, mut earlier) in rules.predecessors(&pair[1]) {
                is_found |= rules.same_position(&earlier, &pair[0]);
                rules.play(&mut earlier, mv).unwrap();
                assert!(rules.same_position(&earlier, &pair[1]));
            }
            assert!(is_found || !is_plain || pair[0].captures_owed(pair[0].turn()) > 0);
        }
    }
}

#[test]
fn a_double_mill_is_one_turn_with_two_mills() {
    let mut mill = game(
        Morris::polish(),
        ".BB/W../.../B...../.../.WW/B.W b 5 5 0 5",
        "",
    );
    assert!(mill.last_turn().is_empty() && mill.closed_mills().is_empty());
    for (step, length) in [("a7", 1), ("xb6", 2), ("xd2", 3)] {
        mill.play_text(step).unwrap();
        assert_eq!(
            (mill.last_turn().len(), mill.closed_mills().len()),
            (length, 2)
        );
    }
    mill.play_text("b6").unwrap();
    assert_eq!(mill.record_turns(Language::English), ["a7xb6xd2", "b6"]);
}

#[test]
fn a_rooms_record_has_a_clock_after_each_turn() {
    let mut room = Room::new(
        game(Morris::standard(), "", "a1 b2 d1"),
        "60+2".parse().unwrap(),
    );
    room.start_clock(Duration::ZERO).unwrap();
    for (step, seconds) in [("d2", 5), ("g1", 6), ("xb2", 15), ("b2", 16)] {
        room.play_turn(room.referee().turn(), step, Duration::from_secs(seconds))
            .unwrap();
    }
    let record: Record = Record::from_room(&room).to_string().parse().unwrap();
    assert_eq!(record.tag("TimeControl"), Some("60+2"));
    let clocks = record
        .main_line()
        .map(|node| node.clock().map(|time| time.as_secs()));
    assert!(clocks.eq([None, None, None, Some(57), None, Some(52), Some(58)]));
}
