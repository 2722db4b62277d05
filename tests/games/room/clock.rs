//! The clock by itself.

use std::time::Duration;

use plansza::{
    Player::{self, First, Second},
    room::{Clock, TimeControl},
};

use super::{IN_WRONG_UNITS, at, common};

/// A clock that was started at 0 and pressed at each of `presses`.
fn pressed(control: &str, presses: &[u64]) -> Clock {
    let mut clock = Clock::new(control.parse().unwrap(), First);
    clock.start(at(0)).unwrap();
    for &now in presses {
        assert!(clock.press(at(now)), "{control} at {now}");
    }
    clock
}

fn faces(clock: &Clock, now: u64) -> [Option<u64>; 2] {
    Player::ALL.map(|player| Some(clock.remaining(player, at(now))?.as_secs()))
}

#[test]
fn each_kind_of_control_keeps_its_time() {
    for (control, presses, now, left, deadline) in [
        ("300", &[10, 30][..], 35, [285, 280], 320),
        ("300+5", &[10, 30], 35, [290, 285], 325),
        ("300d5", &[3, 30], 34, [300, 278], 335),
        ("2/100", &[10, 30, 60], 61, [160, 79], 140),
        ("1/100", &[10, 30, 60, 61], 61, [260, 279], 321),
        ("1/100+1:50+7", &[10, 30, 60], 60, [118, 131], 191),
        ("*60", &[10, 30], 35, [65, 55], 100),
        ("0+2", &[1], 1, [3, 2], 3),
        ("0d2", &[1], 2, [0, 0], 3),
    ] {
        let clock = pressed(control, presses);
        assert_eq!(faces(&clock, now), left.map(Some), "{control}");
        assert_eq!(clock.deadline(), Some(at(deadline)), "{control}");
        assert!(!clock.has_flag_fallen(at(deadline) - Duration::from_nanos(1)));
        assert!(clock.has_flag_fallen(at(deadline)), "{control}");
    }
}

#[test]
fn a_stage_without_a_limit_has_no_flag() {
    for control in ["-", "?", "1/60:-"] {
        let clock = pressed(control, &[5, 12]);
        assert_eq!((faces(&clock, 99), clock.deadline()), ([None; 2], None));
        assert!(!clock.has_flag_fallen(Clock::MAX_NOW));
    }
    assert_eq!(faces(&pressed("1/60:-", &[5]), 6), [None, Some(59)]);
}

#[test]
fn a_fallen_flag_earns_no_increment_and_stays_down() {
    let mut clock = pressed("10+5", &[]);
    let before = clock.clone();
    assert!(!clock.press(at(10)));
    assert_eq!(clock, before);
    clock.stop(at(11)).unwrap();
    assert!(clock.has_flag_fallen(at(0)));
    assert_eq!(faces(&clock, 0), [Some(0), Some(10)]);
    let no_time = TimeControl::new(Duration::ZERO, Duration::ZERO);
    assert!(Clock::new(no_time, First).has_flag_fallen(at(0)));
}

#[test]
fn time_that_runs_backwards_gives_and_takes_nothing() {
    let clock = pressed("300", &[100, 40]);
    assert_eq!(faces(&clock, 0), [Some(200), Some(300)]);
    assert_eq!(faces(&clock, 110), [Some(190), Some(300)]);
}

#[test]
fn a_stopped_clock_goes_on_from_any_time_and_gives_its_delay_once() {
    let mut clock = pressed("300d5", &[100]);
    clock.stop(at(104)).unwrap();
    assert_eq!(faces(&clock, 9999), [Some(205), Some(300)]);
    assert_eq!((clock.is_running(), clock.deadline()), (false, None));
    clock.start(at(1)).unwrap();
    clock.start(at(3)).unwrap();
    assert_eq!(faces(&clock, 4), [Some(205), Some(298)]);
}

#[test]
fn a_time_in_the_wrong_unit_changes_nothing() {
    let before = pressed("300", &[10]);
    for now in IN_WRONG_UNITS {
        let mut clock = before.clone();
        let error = clock.start(now).unwrap_err();
        assert!(error.to_string().contains("nanoseconds"), "{error}");
        assert!(clock.stop(now).is_err() && !clock.press(now) && !clock.has_flag_fallen(now));
        assert_eq!(clock, before);
    }
}

#[test]
fn nothing_overflows() {
    for control in ["1/4294967295+4294967295d4294967295", "*4294967295", "-"] {
        let mut clock = pressed(control, &[0; 1000]);
        for _ in 0..40 {
            clock.stop(Clock::MAX_NOW).unwrap();
            clock.start(Duration::ZERO).unwrap();
        }
        assert_eq!(clock.press(Clock::MAX_NOW), control == "-");
    }
}

#[test]
fn the_history_gives_each_turn_and_what_was_left() {
    let clock = pressed("60+1", &[10, 30, 35]);
    let history: Vec<_> = clock
        .history()
        .map(|turn| (turn.player, turn.elapsed, turn.remaining))
        .collect();
    let expected = [(First, 10, 51), (Second, 20, 41), (First, 5, 47)];
    assert_eq!(
        history,
        expected.map(|(player, a, b)| (player, at(a), Some(at(b))))
    );
}

/// Against a clock that counts down second by second.
#[test]
fn random_games_agree_with_a_ticking_clock() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 * common::scale() {
        let stages: Vec<_> = (0..rng.usize(1..4))
            .map(|_| [rng.u64(1..4), rng.u64(1..20), rng.u64(0..3), rng.u64(0..3)])
            .collect();
        let texts = stages.iter().map(|[m, t, i, d]| format!("{m}/{t}+{i}d{d}"));
        let control = texts.collect::<Vec<_>>().join(":");
        let stage = |index: usize| stages[index.min(stages.len() - 1)];

        let mut clock = pressed(&control, &[]);
        let (mut left, mut index, mut made) = ([stage(0)[1]; 2], [0; 2], [0; 2]);
        let mut now = 0;
        'game: for (player, side) in [(First, 0), (Second, 1)].repeat(20) {
            let [moves, _, increment, delay] = stage(index[side]);
            for second in 0..rng.u64(0..9) {
                now += 1;
                left[side] -= u64::from(second >= delay);
                assert_eq!(faces(&clock, now), left.map(Some), "{control}");
                assert_eq!(clock.has_flag_fallen(at(now)), left[side] == 0);
                if left[side] == 0 {
                    break 'game;
                }
            }
            assert!(clock.turn() == player && clock.press(at(now)));
            left[side] += increment;
            made[side] += 1;
            if made[side] == moves {
                (made[side], index[side]) = (0, index[side] + 1);
                left[side] += stage(index[side])[1];
            }
        }
    }
}
