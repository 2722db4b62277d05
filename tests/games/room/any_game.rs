//! The game chosen at run time, against each game in its own types.

use plansza::{
    AnyDiagram, AnyEnding, AnyGame, AnyMoveError, Budget, Chess, Game, Keyed, Language, Mlynek,
    Morris, Notation, Player, Referee, RefusalKind, chess,
    diagram::{TextStyle, Theme},
    mlynek::{self, morris},
    room::Room,
};

use super::{at, common, ending, game, room};

#[test]
fn games_and_rules_are_chosen_by_name() {
    for &name in AnyGame::NAMES {
        let default = AnyGame::new(name, None).unwrap();
        assert_eq!(default.rules_name(), Some(default.rule_sets()[0]));
        for &rules in default.rule_sets() {
            let game = AnyGame::new(&name.to_uppercase(), rules).unwrap();
            assert_eq!((game.name(), game.rules_name()), (name, Some(rules)));
        }
    }
    let error = |game, rules| AnyGame::new(game, rules).unwrap_err().to_string();
    assert!(error("go", "fide").contains("chess, mlynek, morris"));
    assert!(error("chess", "six").contains("casual, fide"));
}

/// All that a referee and its rules say, in words that do not depend on their types.
fn observe<G: Notation + Keyed + Clone>(referee: &Referee<G>) -> String {
    let (game, position, past) = (referee.game(), referee.position(), referee.past());
    let (budget, language) = (Budget::new(20), Language::Polish);
    let moves = referee.legal_moves().into_iter().map(|mv| {
        let texts = [
            game.write_move(position, mv),
            game.record_move(position, mv, language),
            game.describe_move(mv),
        ];
        (texts, game.is_irreversible(position, mv))
    });
    let refusals = ["", "a1", "xa1", "g1xb2", "Ke4", "a1-a4"].map(|text| {
        let refusal = referee.clone().play_turn(text).err()?;
        Some((
            referee.refusal_code(&refusal),
            referee.explain(&refusal, language),
        ))
    });
    let misread = game.read_position("?").unwrap_err();
    let texts = (
        game.write_position(position),
        game.explain_position_error(&misread, language),
        game.player_code(referee.turn()),
        referee
            .outcome()
            .map(|it| (it.code(), it.explain(language))),
        [
            referee.claimable_draw(),
            game.provable_draw(position, budget),
        ]
        .map(|reason| reason.map(|reason| reason.to_string())),
    );
    let numbers = (
        (game.key(position), game.repetition_rule(position)),
        (game.count_moves(position), game.perft(position, 2)),
        game.occurrences(position, past),
        game.may_agree_draw(position),
        Player::ALL.map(|player| game.can_win(position, player, budget)),
        Player::ALL.map(|player| game.resignation_loses(position, player, budget)),
    );
    format!(
        "{:?}",
        (moves.collect::<Vec<_>>(), refusals, texts, numbers)
    )
}

/// Plays random games in lock step. Half the moves try to repeat an earlier one.
fn agrees_with_its_own_types<G: Notation + Keyed + Clone + Into<AnyGame>>(rules: G, start: &str) {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..common::scale() {
        let (mut own, mut any) = (
            game(rules.clone(), start, ""),
            game(rules.clone().into(), start, ""),
        );
        for _ in 0..150 {
            assert_eq!(observe(&own), observe(&any));
            let moves = own.legal_moves();
            let again = own.moves().iter().rev().nth(3).copied();
            let again = again.filter(|mv| rng.bool() && moves.contains(mv));
            let Some(mv) = again.or(rng.choice(moves)) else {
                break;
            };
            any.play_text(&rules.write_move(own.position(), mv))
                .unwrap();
            own.play(mv).unwrap();
        }
    }
}

#[test]
fn it_says_what_each_game_says() {
    for rules in [Chess::casual(), Chess::fide()] {
        agrees_with_its_own_types(rules.clone(), "");
        agrees_with_its_own_types(rules, "4k3/8/8/8/8/8/8/4K2R w K - 60 1");
    }
    for name in Mlynek::NAMES {
        agrees_with_its_own_types(name.parse::<Mlynek>().unwrap(), "");
    }
    for name in Morris::NAMES {
        agrees_with_its_own_types(name.parse::<Morris>().unwrap(), "");
    }
}

#[test]
fn repetitions_are_judged_in_short_and_in_very_long_games() {
    let checks = "Qe8+ Kh7 Qh5+ Kg8 ".repeat(2);
    let position = "6k1/6p1/8/7Q/8/8/qr6/7K w - - 0 1";
    let short = game(AnyGame::from(Chess::casual()), position, &checks);
    assert_eq!(ending(&short), Some((None, "perpetual-check")));

    let moves = short.moves().repeat(20_000);
    let mut long = Referee::from_record(short.game().clone(), *short.start(), moves, None).unwrap();
    for _ in 0..1000 {
        assert_eq!(ending(&long), Some((None, "perpetual-check")));
        long.undo().unwrap();
    }

    let fide = game(AnyGame::from(Chess::fide()), position, &checks);
    assert_eq!(
        fide.clone().claim_draw().unwrap(),
        AnyEnding::Chess(chess::Ending::Repetition)
    );

    let position = "BB./.../W.W/.....B/W../B../W.. b 0 0 0 70";
    for name in ["mlynek", "morris"] {
        let slides = "g4-g1 c3-d3 g1-g4 d3-c3 ".repeat(2);
        let mill = game(AnyGame::new(name, None).unwrap(), position, &slides);
        assert_eq!(ending(&mill), Some((None, "repetition")));
    }
}

#[test]
fn what_belongs_to_another_game_is_refused() {
    let [chess, mill] = ["chess", "morris"].map(|name| AnyGame::new(name, None).unwrap());
    assert!(Referee::from_position(chess.clone(), mill.start()).is_err());
    assert!(chess.read_move(&mill.start(), "e4").is_err());

    let step = mill.legal_moves(&mill.start())[0];
    assert!(Referee::from_record(chess.clone(), chess.start(), [step], None).is_err());
    let mut referee = Referee::new(chess);
    let refusal = referee.play(step).unwrap_err();
    assert_eq!(
        refusal.kind(),
        &RefusalKind::Illegal(AnyMoveError::OtherGame)
    );
    assert_eq!(referee.refusal_code(&refusal), "other-game");
    assert!(Referee::<Morris>::try_from(&referee).is_err());
}

#[test]
fn a_game_converts_both_ways_with_its_ending_budget_and_clock() {
    let mut own = room(Morris::dooz().with_men(5).unwrap(), "60+1", "a1 b2");
    own.resign(Player::Second, at(25)).unwrap();
    own.set_budget(Budget::new(7));
    let any = Room::<AnyGame>::from(&own);
    assert_eq!(
        ending(any.referee()),
        Some((Some(Player::First), "resignation"))
    );
    assert_eq!(
        (any.clock(), any.referee().budget()),
        (own.clock(), Budget::new(7))
    );
    assert_eq!(Room::<Morris>::try_from(&any).unwrap(), own);
    assert!(Room::<Mlynek>::try_from(&any).is_err());
}

#[test]
fn it_draws_as_each_game_does() {
    macro_rules! draws_as {
        ($own:ident, $diagram:expr, $selected:literal) => {
            let any = Referee::<AnyGame>::from(&$own);
            let any = AnyDiagram::new(&any)
                .seen_by(Player::Second)
                .select($selected);
            let any = any.theme(Theme::RedAndBlue).coordinates(false);
            let own = $diagram.last_move($own.moves().last().copied());
            let own = own.theme(Theme::RedAndBlue).coordinates(false);
            assert_eq!(any.to_text(TextStyle::Ansi), own.to_text(TextStyle::Ansi));
            assert_eq!(
                (any.to_svg(), any.to_string()),
                (own.to_svg(), own.to_string())
            );
        };
    }
    let own = game(Chess::fide(), "", "e4");
    let diagram = chess::Diagram::new(own.position()).seen_by(chess::Color::Black);
    draws_as!(own, diagram.select(chess::Square::G8), "G8");

    let own = game(Mlynek::lasker(), "", "a1 b2");
    let diagram = mlynek::Diagram::new(own.game(), own.position()).seen_by(mlynek::Color::Dark);
    draws_as!(own, diagram.select(own.game().board().point("a1")), "a1");

    let own = game(Morris::polish(), "", "a1 b2 d1 d2 g1");
    let diagram = morris::Diagram::new(own.game(), own.position()).seen_by(mlynek::Color::Light);
    draws_as!(own, diagram, "no such point");
}
