//! Building games in code, and passing them to and from a referee.

use plansza::{
    Chess, Player, Referee,
    chess::pgn::{EditError, Game, GameResult, Nag, NodeId, ToRefereeError},
};

use super::{game, moves, movetext};

#[test]
fn a_refused_edit_changes_nothing() {
    let mut game = game("1. e4 f6 2. Qh5+ *");
    let before = game.clone();
    assert!(matches!(
        game.edit().play_text("a6"),
        Err(EditError::Move(_))
    ));
    assert!(matches!(
        game.edit().play("a7a6".parse().unwrap()),
        Err(EditError::Move(_))
    ));
    assert_eq!(game.edit().pass().unwrap_err(), EditError::NullMoveInCheck);
    let mut start = game.edit_at(NodeId::START).unwrap();
    assert_eq!(start.add_nag(Nag::GOOD).unwrap_err(), EditError::NagAtStart);
    for name in ["", "two words", "a\"] [b", "Białe", "_a"] {
        assert!(
            matches!(game.set_tag(name, ""), Err(EditError::TagName(_))),
            "{name}"
        );
    }
    assert_eq!(
        game.set_tag("fen", "").unwrap_err(),
        EditError::StartTag("FEN")
    );
    assert_eq!(
        game.remove_tag("Variant").unwrap_err(),
        EditError::StartTag("Variant")
    );
    assert!(matches!(
        game.set_tag("Result", "won"),
        Err(EditError::Result(_))
    ));
    assert_eq!(game, before);
}

#[test]
fn tags_are_replaced_in_place() {
    let mut game = game("[A \"1\"] [B \"2\"] [A \"3\"] [C \"4\"] *");
    assert_eq!(game.tag("A"), Some("3"));
    game.set_tag("A", "5")
        .unwrap()
        .remove_tag("B")
        .unwrap()
        .set_tag("Result", "0-1")
        .unwrap();
    let tags: Vec<_> = game.tags().iter().collect();
    assert_eq!(tags, [("A", "5"), ("C", "4"), ("Result", "0-1")]);
    assert_eq!(game.result(), GameResult::BlackWins);
}

#[test]
fn lines_are_followed_promoted_and_removed() {
    let mut game = game("1. e4 $1 {a} (1. d4 d5) (1. c4) e5 *");
    let e5 = game.end().id();
    let mut cursor = game.edit_at(NodeId::START).unwrap();
    cursor.forward().clear_nags().clear_comments().back();
    cursor.play_text("d4").unwrap().play_text("Nf6").unwrap();
    cursor
        .back()
        .back()
        .play_text("c4")
        .unwrap()
        .promote()
        .unwrap();
    assert_eq!(movetext(&game), "1. c4 (1. e4 e5) (1. d4 d5 (1... Nf6)) *");

    game.edit().remove();
    assert_eq!(movetext(&game), "1. e4 (1. d4 d5 (1... Nf6)) 1... e5 *");
    game.edit_at(e5).unwrap().back().remove();
    assert_eq!(moves(&game), "d4 d5");
    assert!(game.node(e5).is_none() && game.edit_at(e5).is_none());
}

#[test]
fn a_record_goes_on_past_a_draw_and_keeps_its_result() {
    let record = game(format!("{} e4 0-1", "Nf3 Nf6 Ng1 Ng8 ".repeat(5)));
    let referee = record.to_referee(Chess::casual()).unwrap();
    assert_eq!(referee.moves().len(), 21);
    let verdict = referee.outcome().unwrap();
    assert_eq!(
        (verdict.winner(), verdict.code()),
        (Some(Player::Second), "recorded")
    );
    assert_eq!(Game::from_referee(&referee), record);
}

#[test]
fn the_board_explains_a_result_that_it_shows() {
    let ending = |text| {
        let referee = game(text).to_referee(Chess::fide()).unwrap();
        referee.outcome().map(|verdict| verdict.code())
    };
    assert_eq!(ending("f3 e5 g4 Qh4 0-1"), Some("checkmate"));
    assert_eq!(ending("f3 e5 g4 Qh4 *"), Some("checkmate"));
    assert_eq!(ending("f3 e5 1/2-1/2"), Some("recorded"));
    assert_eq!(ending("f3 e5 (--) *"), None);
    let refusal = game("e4 -- d4 *").to_referee(Chess::fide()).unwrap_err();
    assert!(matches!(refusal, ToRefereeError::NullMove { index: 1, .. }));
}

#[test]
fn a_loss_on_time_is_recorded_as_one() {
    let mut referee = Referee::new(Chess::fide());
    referee.time_out(Player::First).unwrap();
    let game = Game::from_referee(&referee);
    assert_eq!(game.result(), GameResult::BlackWins);
    assert_eq!(game.tag("Termination"), Some("time forfeit"));
    let back = crate::pgn::game(game.to_string())
        .to_referee(Chess::fide())
        .unwrap();
    assert_eq!(back.outcome(), referee.outcome());

    for (termination, rest, code) in [
        ("Time forfeit", "e4 1-0", "timeout"),
        ("Time forfeit", "e4 1/2-1/2", "timeout"),
        ("Tal won on time", "e4 1-0", "timeout"),
        ("time forfeit", "f3 e5 g4 Qh4 0-1", "checkmate"),
        ("Tal won by resignation", "e4 1-0", "resignation"),
        ("Game drawn by agreement", "e4 1/2-1/2", "agreement"),
        (
            "Game drawn by timeout vs insufficient material",
            "e4 1/2-1/2",
            "timeout",
        ),
        ("agreement", "e4 1-0", "recorded"),
        ("Normal", "e4 1-0", "recorded"),
    ] {
        let game = crate::pgn::game(format!("[Termination \"{termination}\"] {rest}"));
        assert_eq!(
            game.to_referee(Chess::fide())
                .unwrap()
                .outcome()
                .unwrap()
                .code(),
            code
        );
    }
}

#[test]
fn every_ending_comes_back_with_its_reason() {
    type End = fn(&mut Referee<Chess>) -> bool;
    let ends: [(End, _); 6] = [
        (|game| game.time_out(Player::First).is_ok(), "timeout"),
        (|game| game.time_out(Player::Second).is_ok(), "timeout"),
        (|game| game.resign(Player::First).is_ok(), "resignation"),
        (|game| game.resign(Player::Second).is_ok(), "resignation"),
        (|game| game.agree_draw().is_ok(), "agreement"),
        (|game| game.claim_draw().is_ok(), "repetition"),
    ];
    // Black's bare king cannot win, so White draws by a time-out or a resignation.
    let moves = "Rh2 Kd8 Rh1 Ke8 ".repeat(2);
    let start = game(format!(
        "[FEN \"4k3/8/8/8/8/8/8/4K2R w - - 0 1\"] {moves} *"
    ));
    for (end, code) in ends {
        let mut referee = start.to_referee(Chess::fide()).unwrap();
        assert!(end(&mut referee));
        let text = Game::from_referee(&referee).to_string();
        let back = game(&text).to_referee(Chess::fide()).unwrap();
        assert_eq!(back.outcome().unwrap().code(), code, "{text}");
        assert_eq!(back, referee);
    }
}

#[test]
fn alternatives_keep_their_order_as_a_list_would() {
    let mut random = fastrand::Rng::with_seed(12);
    let mut game = game(format!("1. e4 {}*", "(1. d4) ".repeat(200)));
    let mut list: Vec<_> = game.start().children().map(|node| node.id()).collect();
    while !list.is_empty() {
        let id = list.remove(random.usize(..list.len()));
        let mut cursor = game.edit_at(id).unwrap();
        if random.bool() {
            cursor.promote().unwrap();
            list.insert(0, id);
        } else {
            cursor.remove();
        }
        let ids = game.start().children().map(|node| node.id());
        assert!(ids.len() == list.len() && ids.eq(list.clone()));
        assert_eq!(game.end().id(), *list.first().unwrap_or(&NodeId::START));
    }
}
