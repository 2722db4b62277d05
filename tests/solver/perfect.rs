//! Whole games from a table: the shortest win, the longest defence, the draw rules, and reviews.

use std::collections::HashSet;

use fastrand::Rng;
use plansza::{
    Language, Mlynek, Morris, Referee,
    mlynek::{
        morris::records::{Nag, Record},
        solver::{Table, TableError, Value},
    },
    search::{Proof, Search},
};

use crate::{
    common::scale,
    games::{SIX, solve},
};

fn search() -> Search<'static> {
    Search::default().with_nodes(20_000)
}

fn in_steps() -> (Table<Morris>, tempfile::TempDir) {
    let solved = solve(&Mlynek::six());
    (
        Table::open(&solved.path, &Morris::six()).unwrap(),
        solved.folder,
    )
}

/// Random games, each stopped in a position of this value with no men in hand.
fn games(value: Value, count: u32) -> impl Iterator<Item = Referee<Mlynek>> {
    let mut rng = Rng::with_seed(6);
    let game = move || {
        let (mut mill, length) = (Referee::new(Mlynek::six()), rng.usize(12..40));
        while let Some(mv) = rng
            .choice(mill.legal_moves())
            .filter(|_| mill.moves().len() < length)
        {
            mill.play(mv).unwrap();
        }
        mill
    };
    let fits = move |mill: &Referee<Mlynek>| {
        !mill.is_over() && SIX.value(mill.position()).unwrap() == value
    };
    std::iter::repeat_with(game)
        .filter(fits)
        .take((count * scale()) as usize)
}

/// The plies of the mover's shortest win, by a search that does not ask the table.
fn shortest(mill: &Referee<Mlynek>, most: u8) -> Option<u8> {
    match Search::default().with_nodes(u64::MAX).prove(mill, most) {
        Proof::Win(win) => Some(win.plies),
        _ => None,
    }
}

#[test]
fn it_takes_the_shortest_win() {
    let mut lengths = HashSet::new();
    for mut mill in games(Value::Win, 150) {
        let Some(plies) = shortest(&mill, 7) else {
            continue;
        };
        let advice = SIX.choose(&mill, &Search::default()).unwrap().unwrap();
        assert_eq!(
            (advice.value, advice.plies, advice.is_certain),
            (Value::Win, Some(plies), true)
        );
        // Of equally long defences, the two may show different ones.
        let proofs = [
            SIX.prove(&mill, 7, &Search::default()).unwrap(),
            Search::default().prove(&mill, 7),
        ];
        let [Proof::Win(guided), Proof::Win(plain)] = proofs else {
            panic!("{proofs:?}")
        };
        assert_eq!((guided.plies, guided.is_only), (plies, plain.is_only));
        let mut played = mill.clone();
        guided.line.iter().for_each(|&mv| played.play(mv).unwrap());
        assert_eq!(guided.line.len(), usize::from(plies));
        assert_eq!(played.outcome().unwrap().winner(), Some(mill.turn()));
        mill.play(advice.turn[0]).unwrap();
        for reply in mill.legal_moves() {
            mill.play(reply).unwrap();
            assert!(shortest(&mill, plies - 2).is_some());
            mill.undo().unwrap();
        }
        lengths.insert(plies);
    }
    assert_eq!(lengths.len(), 4);
}

#[test]
fn it_defends_as_long_as_it_can() {
    let mut choices = 0;
    for mut mill in games(Value::Loss, 250) {
        let chosen = SIX
            .choose(&mill, &search().with_nodes(200_000))
            .unwrap()
            .unwrap()
            .turn[0];
        let legal = mill.legal_moves();
        let mut lasts = |mv| {
            mill.play(mv).unwrap();
            let plies = shortest(&mill, 5).unwrap_or(u8::MAX);
            mill.undo().unwrap();
            plies
        };
        let all = HashSet::<_>::from_iter(legal.iter().copied().map(&mut lasts));
        assert_eq!(Some(&lasts(chosen)), all.iter().max());
        choices += usize::from(all.len() > 1);
    }
    assert!(choices > 10);
}

/// Plays the best move and a reply, takes both back by moving, and does it all again.
fn dawdle(mill: &mut Referee<Mlynek>) -> Option<()> {
    let back = |mv: plansza::mlynek::Move| Some(plansza::mlynek::Move::step(mv.to(), mv.from()?));
    let there = SIX.best_move(mill.position()).unwrap()?;
    mill.play(there).ok()?;
    let reply = *mill.legal_moves().first()?;
    let circle = [reply, back(there)?, back(reply)?, there];
    let mut moves = circle.into_iter().cycle().take(7);
    moves.try_for_each(|mv| mill.play(mv).ok())
}

#[test]
fn it_wins_whatever_has_been_repeated_and_however_little_it_may_think() {
    let mut dawdled = 0;
    for (nodes, won) in [0, 20_000].into_iter().cycle().zip(games(Value::Win, 120)) {
        // Without its first move, that game is one in which the best move now draws.
        let mut mill = Referee::from_position(Mlynek::six(), *won.position()).unwrap();
        let mut entered = Referee::from_position(
            Mlynek::six().with_repetition_limit(None).unwrap(),
            *won.position(),
        )
        .unwrap();
        if dawdle(&mut entered).is_some() {
            let moves = entered.moves()[1..].iter().copied();
            mill =
                Referee::from_record(Mlynek::six(), entered.positions()[1], moves, None).unwrap();
        }
        let (attacker, mut repeats) = (mill.turn(), mill.clone());
        repeats
            .play(SIX.best_move(mill.position()).unwrap().unwrap())
            .unwrap();
        dawdled += usize::from(repeats.outcome().is_some_and(|end| end.winner().is_none()));

        let is_provable = shortest(&mill, 9).is_some();
        while let Some(advice) = SIX.choose(&mill, &search().with_nodes(nodes)).unwrap() {
            mill.play(advice.turn[0]).unwrap();
        }
        let has_past = mill.start() != won.position();
        assert!(
            mill.outcome().unwrap().winner() == Some(attacker) || (has_past && !is_provable),
            "{:?}",
            mill.start()
        );
    }
    assert!(dawdled > 10);
}

#[test]
fn it_promises_no_win_that_the_move_limit_spoils() {
    let (rules, mut verdicts) = (
        Mlynek::six().with_quiet_limit(Some(6)).unwrap(),
        HashSet::new(),
    );
    for won in games(Value::Win, 100) {
        let start = won.position().with_counters(0, 20).unwrap();
        let mut mill = Referee::from_position(rules.clone(), start).unwrap();
        let (attacker, is_provable) = (mill.turn(), shortest(&mill, 9).is_some());
        let is_certain = SIX.choose(&mill, &search()).unwrap().unwrap().is_certain;
        while let Some(advice) = SIX.choose(&mill, &search()).unwrap() {
            mill.play(advice.turn[0]).unwrap();
        }
        let has_won = mill.outcome().unwrap().winner() == Some(attacker);
        assert!(has_won || !(is_certain || is_provable), "{start:?}");
        verdicts.insert((is_certain, has_won));
    }
    assert!(verdicts.contains(&(true, true)) && verdicts.contains(&(false, false)));
}

#[test]
fn it_holds_a_draw_and_varies_its_games_in_steps_too() {
    let (table, _folder) = in_steps();
    let opening = |seed| {
        let mut mill = Referee::new(Morris::six());
        while let Some(advice) = table
            .choose(&mill, &search().with_seed(seed))
            .unwrap()
            .filter(|_| mill.moves().len() < 30)
        {
            assert_eq!((advice.value, advice.is_certain), (Value::Draw, true));
            mill.play(advice.turn[0]).unwrap();
        }
        mill.moves().to_vec()
    };
    assert_eq!(opening(0), opening(0));
    assert!(HashSet::<_>::from_iter((0..10).map(opening)).len() > 7);
    let other = table.choose(&Referee::new(Morris::standard()), &search());
    assert!(matches!(other, Err(TableError::OtherRules)));
}

#[test]
fn a_review_marks_exactly_the_turns_that_change_the_value() {
    let (table, _folder) = in_steps();
    for mill in games(Value::Win, 10) {
        let mut record = Record::from_referee(&Referee::try_from(&mill).unwrap());
        let faults = table
            .review(&mut record, &search(), Language::English)
            .unwrap();
        assert!(faults > 0 && record.start().comments()[0].contains("exact"));
        let mut nodes = record.main_line();
        for (pair, turn) in mill.positions().windows(2).zip(mill.moves()) {
            let [before, after] = [&pair[0], &pair[1]].map(|it| SIX.value(it).unwrap());
            let last = nodes.nth(turn.captures().len()).unwrap();
            let expected: &[Nag] = match !after {
                kept if kept == before => &[],
                Value::Draw => &[Nag::MISTAKE],
                _ => &[Nag::BLUNDER],
            };
            assert_eq!(last.nags(), expected);
        }
        let variations = record.to_string().matches('(').count();
        assert_eq!(variations, faults);
    }
}

#[test]
fn a_review_marks_a_repetition_that_was_missed() {
    let (table, _folder) = in_steps();
    let mut marked = 0;
    for won in games(Value::Win, 60) {
        let rules = Mlynek::six().with_repetition_limit(None).unwrap();
        let mut entered = Referee::from_position(rules, *won.position()).unwrap();
        if dawdle(&mut entered).is_none() {
            continue;
        }
        // The loser's last move would have drawn, and any that stays lost is a blunder.
        let moves = entered.moves()[..7].iter().copied();
        let mut mill = Referee::from_record(Mlynek::six(), *won.position(), moves, None).unwrap();
        let moves = SIX.moves(mill.position()).unwrap();
        let loses = |&(mv, value): &(_, _)| mv != entered.moves()[7] && value == Value::Loss;
        let Some((other, _)) = moves.into_iter().find(loses) else {
            continue;
        };
        mill.play(other).unwrap();
        let mut record = Record::from_referee(&Referee::try_from(&mill).unwrap());
        table
            .review(&mut record, &search(), Language::English)
            .unwrap();
        assert_eq!(record.end().nags(), [Nag::BLUNDER], "{record}");
        marked += 1;
    }
    assert!(marked > 5);
}
