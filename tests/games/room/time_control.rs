//! Time controls as PGN's `TimeControl` tag (section 9.6.1 of the standard).

use std::time::Duration;

use plansza::room::{TimeControl, TimeControlError};

use super::at;

/// Each stage's moves, then its time, increment and delay in milliseconds.
fn stages(control: &TimeControl) -> Vec<(Option<u32>, Option<u128>, u128, u128)> {
    let stages = control.stages().iter().map(|stage| {
        let time = stage.time().map(|time| time.as_millis());
        let (increment, delay) = (stage.increment(), stage.delay());
        (
            stage.moves(),
            time,
            increment.as_millis(),
            delay.as_millis(),
        )
    });
    stages.collect()
}

#[test]
fn every_form_is_read_and_written_back() {
    let forty = (Some(40), Some(9_000_000), 0, 0);
    for (text, expected) in [
        ("?", &[(None, None, 0, 0)][..]),
        ("-", &[(None, None, 0, 0)]),
        ("40/9000", &[forty]),
        ("300", &[(None, Some(300_000), 0, 0)]),
        ("4500+60", &[(None, Some(4_500_000), 60_000, 0)]),
        ("*180", &[(None, Some(180_000), 0, 0)]),
        ("40/9000:-", &[forty, (None, None, 0, 0)]),
        ("40/9000:?", &[forty, (None, None, 0, 0)]),
        ("40/9000:*60", &[forty, (None, Some(60_000), 0, 0)]),
        (
            "40/9000:20/3600+30:900+30",
            &[
                forty,
                (Some(20), Some(3_600_000), 30_000, 0),
                (None, Some(900_000), 30_000, 0),
            ],
        ),
        ("300+0", &[(None, Some(300_000), 0, 0)]),
        ("0+1", &[(None, Some(0), 1000, 0)]),
        ("300d5", &[(None, Some(300_000), 0, 5000)]),
        ("10.5+0.1d0.025", &[(None, Some(10_500), 100, 25)]),
        ("4294967295.999", &[(None, Some(4_294_967_295_999), 0, 0)]),
    ] {
        let control: TimeControl = text.parse().unwrap();
        assert_eq!(stages(&control), expected, "{text}");
        assert_eq!(control.to_string(), text);
        let last = control.stages().last().unwrap();
        assert_eq!(last.is_sandclock(), text.contains('*'));
    }
}

#[test]
fn stray_spaces_and_zeros_do_not_matter() {
    for (typed, clean) in [
        (
            "\u{feff} 40 / 5400 + 30 : 1800\u{a0}\r\n",
            "40/5400+30:1800",
        ),
        ("0300.50 D5", "300.5d5"),
        ("–", "-"),
    ] {
        assert_eq!(typed.parse::<TimeControl>().unwrap().to_string(), clean);
    }
}

#[test]
fn the_spellings_of_sites_and_clocks_are_read() {
    for (typed, clean) in [
        ("300+5d", "300d5"),
        ("40/7200 + 5 D:1800+5d", "40/7200d5:1800d5"),
        ("5|5", "300+5"),
        ("0.5 | 0", "30+0"),
        ("inf", "-"),
        ("INF", "-"),
        ("hg60", "*60"),
        ("HG 60", "*60"),
    ] {
        assert_eq!(typed.parse::<TimeControl>().unwrap().to_string(), clean);
    }
}

#[test]
fn a_likely_mistake_is_refused_in_a_text_but_kept_in_a_save() {
    use TimeControlError::{MovesAfterTime, NoTime, TimeAfterIncrement};
    for (text, error) in [
        ("5400/40+30:1800+30", MovesAfterTime("5400/40+30".into())),
        ("40/7200:3600/20", MovesAfterTime("3600/20".into())),
        ("90/40", MovesAfterTime("90/40".into())),
        ("2+180", TimeAfterIncrement("2+180".into())),
        ("40/30+5400", TimeAfterIncrement("40/30+5400".into())),
        ("5d300", TimeAfterIncrement("5d300".into())),
        ("0+0", NoTime),
        ("0", NoTime),
        ("0d0", NoTime),
        ("*0", NoTime),
        ("40/0:300", NoTime),
    ] {
        assert_eq!(text.parse::<TimeControl>(), Err(error), "{text}");
        let saved: TimeControl = serde_json::from_value(text.into()).unwrap();
        assert_eq!(saved.to_string(), text);
    }
    for text in [
        "40/10",
        "40/2+0.02",
        "100/9000",
        "15+180",
        "0+86400",
        "40/60:0",
    ] {
        assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), text);
    }
}

#[test]
fn a_bad_text_is_refused_with_its_fault() {
    use TimeControlError::{EndlessStage, Moves, Seconds, TooLong};
    for (text, error) in [
        ("", Seconds("".into())),
        ("300+", Seconds("".into())),
        ("40/9000:", Seconds("".into())),
        ("+5", Seconds("+5".into())),
        ("-5", Seconds("-5".into())),
        ("300++5", Seconds("+5".into())),
        ("300 seconds", Seconds("300 seconds".into())),
        ("1,5", Seconds("1,5".into())),
        ("1.", Seconds("1.".into())),
        ("0.0001", Seconds("0.0001".into())),
        ("4294967296", Seconds("4294967296".into())),
        ("*60+1", Seconds("60+1".into())),
        ("71582789|0", Seconds("71582789|0".into())),
        ("300d", Seconds("".into())),
        ("0/60", Moves("0".into())),
        ("G/60", Moves("G".into())),
        ("5400+30:1800+30", EndlessStage),
        ("-:60", EndlessStage),
        (&"1/1:".repeat(65), TooLong),
    ] {
        assert_eq!(text.parse::<TimeControl>(), Err(error), "{text}");
    }
}

#[test]
fn durations_are_fitted_to_what_the_text_can_say() {
    let control = TimeControl::new(Duration::MAX, at(2) + Duration::from_micros(1999));
    assert_eq!(control.to_string(), "4294967295+2.001");
    assert_eq!(control.to_string().parse(), Ok(control));
}
