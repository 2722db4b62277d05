//! Refusals and outcomes in English and Polish.

use std::error::Error;

use plansza::{
    Chess,
    Language::{English, Polish},
    Mlynek, Notation, Player, Referee, RefusalKind,
};

use super::{FOOLS_MATE, game};

#[test]
fn a_refusal_converts_into_a_boxed_error_in_generic_code() {
    fn play<G: Notation>(rules: G, text: &str) -> Result<(), Box<dyn Error + Send + Sync>> {
        Referee::new(rules).play_text(text)?;
        Ok(())
    }
    assert!(play(Chess::default(), "e4").is_ok());
    assert!(play(Mlynek::default(), "d2-d3").is_err());
}

#[test]
fn an_illegal_move_has_the_games_own_words_and_code() {
    let mut mill = game(Mlynek::polish(), "", "d2");
    let typed = mill.play_text("d2").unwrap_err();
    let given = mill.play(mill.moves()[0]).unwrap_err();
    let RefusalKind::Illegal(error) = typed.kind() else {
        panic!("{typed:?}");
    };
    assert!(typed.to_string().contains("d2"), "{typed}");
    assert_eq!(typed.to_string(), mill.game().explain_error(error, English));
    for refusal in [&typed, &given] {
        assert_eq!(mill.refusal_code(refusal), mill.game().error_code(error));
        for language in [English, Polish] {
            assert_eq!(
                mill.explain(refusal, language),
                mill.game().explain_error(error, language)
            );
        }
    }
}

#[test]
fn an_ambiguous_move_lists_its_candidates_in_each_language() {
    let mut chess = game(Chess::casual(), "", "d4 d5 Nf3 Nf6");
    let refusal = chess.play_text("Nd2").unwrap_err();
    assert_eq!(
        refusal.kind(),
        &RefusalKind::Ambiguous(vec!["Nbd2".into(), "Nfd2".into()])
    );
    assert_eq!(chess.refusal_code(&refusal), "ambiguous");
    assert!(refusal.to_string().contains("Nbd2 or Nfd2"), "{refusal}");

    // The words belong to the position in which the move was typed.
    chess.play_text("Nbd2").unwrap();
    assert!(chess.explain(&refusal, Polish).contains("Sbd2 czy Sfd2"));
}

#[test]
fn the_referees_own_refusals_have_stable_codes_and_both_languages() {
    let chess = Referee::new(Chess::default());
    for (kind, code) in [
        (RefusalKind::Unreadable, "unreadable"),
        (RefusalKind::GameOver, "game-over"),
        (RefusalKind::NoClaim, "no-claim"),
        (RefusalKind::NothingToUndo, "nothing-to-undo"),
        (RefusalKind::TooLong, "too-long"),
        (RefusalKind::TooEarly, "too-early"),
        (RefusalKind::NotYourTurn, "not-your-turn"),
        (RefusalKind::NoOffer, "no-offer"),
    ] {
        let refusal = kind.into();
        assert_eq!(chess.refusal_code(&refusal), code);
        assert_eq!(chess.explain(&refusal, English), refusal.to_string());
        assert_ne!(chess.explain(&refusal, Polish), refusal.to_string());
    }
}

#[test]
fn an_outcome_says_who_won_and_why() {
    let chess = game(Chess::casual(), "", FOOLS_MATE);
    assert_eq!(
        chess.outcome().unwrap().to_string(),
        "Black wins: checkmate"
    );
    assert!(
        chess
            .outcome()
            .unwrap()
            .explain(Polish)
            .starts_with("Czarne wygrywają: ")
    );

    let mut mill = Referee::new(Mlynek::polish());
    mill.resign(Player::Second).unwrap();
    assert!(
        mill.outcome()
            .unwrap()
            .to_string()
            .starts_with("Dark wins: ")
    );
    mill.undo().unwrap();
    mill.agree_draw().unwrap();
    assert!(
        mill.outcome()
            .unwrap()
            .explain(Polish)
            .starts_with("Remis: ")
    );
}

#[test]
fn a_verdict_names_the_side_that_gave_up() {
    let mut chess = Referee::new(Chess::default());
    chess.resign(Player::First).unwrap();
    let verdict = chess.outcome().unwrap();
    assert_eq!(verdict.explain(English), "Black wins: White resigned");
    assert_eq!(
        verdict.explain(Polish),
        "Czarne wygrywają: białe się poddały"
    );

    let mut mill = Referee::new(Mlynek::polish());
    mill.time_out(Player::Second).unwrap();
    let verdict = mill.outcome().unwrap();
    assert_eq!(verdict.explain(English), "Dark wins: Light ran out of time");
    assert_eq!(
        verdict.explain(Polish),
        "Ciemne wygrywają: jasne przekroczyły czas"
    );
}

#[test]
fn the_record_is_written_in_either_language() {
    let chess = game(Chess::casual(), "", "f2f3 e7e5 g2g4 d8h4");
    assert_eq!(chess.record(English), ["f3", "e5", "g4", "Qh4#"]);
    assert!(chess.record(Polish)[3].starts_with("Hh4"));
}
