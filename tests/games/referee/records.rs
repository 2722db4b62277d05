//! Games replayed from a record.

use std::iter;

use plansza::{
    Chess, Game, Mlynek, Notation, Outcome,
    Player::{First, Second},
    Reason, RecordError, Referee, RefusalKind, Undone,
    chess::{Ending, IllegalMove, Position},
};

use super::{FOOLS_MATE, KNIGHTS_OUT_AND_BACK, ending, events::Counting, game};

/// Replays moves under the casual rules.
fn replay(
    moves: &str,
    ending: Option<Outcome<Reason<Ending>>>,
) -> Result<Referee<Chess>, RecordError<IllegalMove>> {
    let moves = game(Chess::fide(), "", moves).moves().to_vec();
    Referee::from_record(Chess::casual(), Position::start(), moves, ending)
}

#[test]
fn without_an_ending_the_final_position_is_judged() {
    assert_eq!(ending(&replay("e4", None).unwrap()), None);
    assert_eq!(
        ending(&replay(FOOLS_MATE, None).unwrap()),
        Some((Some(Second), "checkmate"))
    );
}

#[test]
fn a_bare_result_takes_the_boards_reason_where_the_board_shows_it() {
    let mut shown = replay(FOOLS_MATE, Some(Outcome::win(Second, Reason::Recorded))).unwrap();
    assert_eq!(ending(&shown), Some((Some(Second), "checkmate")));
    assert!(matches!(shown.undo(), Ok(Undone::Move(_))));

    let mut other = replay(FOOLS_MATE, Some(Outcome::win(First, Reason::Recorded))).unwrap();
    assert_eq!(ending(&other), Some((Some(First), "recorded")));
    assert_eq!(other.undo(), Ok(Undone::Ending));
    assert_eq!(ending(&other), Some((Some(Second), "checkmate")));

    let open = replay("e4", Some(Outcome::draw(Reason::Recorded))).unwrap();
    assert_eq!(ending(&open), Some((None, "recorded")));
}

#[test]
fn a_record_may_go_on_past_a_draw_and_undo_finds_the_draw_again() {
    let moves = KNIGHTS_OUT_AND_BACK.repeat(2) + "e4";
    let mut chess = replay(&moves, Some(Outcome::win(First, Reason::Resignation))).unwrap();
    assert_eq!(ending(&chess), Some((Some(First), "resignation")));
    chess.undo().unwrap();
    assert_eq!(chess.legal_moves().len(), 20);
    chess.undo().unwrap();
    assert_eq!(ending(&chess), Some((None, "repetition")));
    assert!(chess.legal_moves().is_empty());
    chess.undo().unwrap();
    assert_eq!((ending(&chess), chess.moves().len()), (None, 7));
}

#[test]
fn a_recorded_draw_is_kept_without_proof() {
    let claim = Outcome::draw(Reason::Rules(Ending::DeadPosition));
    let mut chess = replay("e4", Some(claim)).unwrap();
    assert_eq!(chess.outcome().map(Outcome::from), Some(claim));
    assert_eq!(chess.undo(), Ok(Undone::Ending));
}

#[test]
fn a_win_on_the_board_must_be_on_the_board() {
    let mate = |winner| Some(Outcome::win(winner, Reason::Rules(Ending::Checkmate)));
    assert!(replay(FOOLS_MATE, mate(Second)).is_ok());
    assert!(matches!(
        replay(FOOLS_MATE, mate(First)),
        Err(RecordError::WinNotShown)
    ));
    assert!(matches!(
        replay("f3 e5 g4", mate(Second)),
        Err(RecordError::WinNotShown)
    ));
}

#[test]
fn the_winner_must_go_with_the_reason() {
    for (moves, ending) in [
        ("e4", Outcome::win(First, Reason::Agreement)),
        (FOOLS_MATE, Outcome::draw(Reason::Rules(Ending::Checkmate))),
    ] {
        assert!(matches!(
            replay(moves, Some(ending)),
            Err(RecordError::ContradictoryEnding)
        ));
    }
}

#[test]
fn an_illegal_move_is_named() {
    let e4 = Chess::casual().read_move(&Position::start(), "e4").unwrap();
    let error =
        Referee::from_record(Chess::casual(), Position::start(), [e4, e4], None).unwrap_err();
    assert!(matches!(error, RecordError::IllegalMove { index: 1, .. }));
    assert!(
        error.to_string().starts_with("move 2 of the record, e2e4,"),
        "{error}"
    );
}

#[test]
fn an_illegal_move_of_mlynek_is_named_by_its_points() {
    let mill = game(Mlynek::polish(), "", "g1");
    let error = Referee::from_record(
        Mlynek::polish(),
        *mill.start(),
        mill.moves().repeat(2),
        None,
    );
    let message = error.unwrap_err().to_string();
    assert!(
        message.starts_with("move 2 of the record, g1,"),
        "{message}"
    );
}

#[test]
fn a_resignation_or_an_agreement_is_kept_whatever_the_laws_would_say_today() {
    let bare_king: Position = "4k3/8/8/8/8/8/8/4K2R w - - 0 1".parse().unwrap();
    for ending in [
        Outcome::win(Second, Reason::Resignation),
        Outcome::draw(Reason::Resignation),
        Outcome::draw(Reason::Agreement),
    ] {
        let chess = Referee::from_record(Chess::fide(), bare_king, [], Some(ending)).unwrap();
        assert_eq!(chess.outcome().map(Outcome::from), Some(ending));
    }
}

#[test]
fn a_start_of_other_rules_is_refused() {
    let start = Mlynek::twelve().start();
    assert!(Referee::from_position(Mlynek::six(), start).is_err());
    let replayed = Referee::from_record(Mlynek::six(), start, [], None);
    assert!(matches!(replayed, Err(RecordError::Start(_))));
}

#[test]
fn a_game_has_a_greatest_length() {
    let endless = Referee::from_record(Counting, 0, iter::repeat(()), None);
    assert!(matches!(endless, Err(RecordError::TooLong)));

    let moves = iter::repeat_n((), Referee::<Counting>::MAX_MOVES);
    let mut longest = Referee::from_record(Counting, 0, moves, None).unwrap();
    assert_eq!(longest.play(()).unwrap_err().kind(), &RefusalKind::TooLong);
    longest.undo().unwrap();
    assert_eq!(longest.play(()), Ok(()));
}
