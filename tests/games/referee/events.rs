//! Claims, resignation, agreement, time-outs and undo.

use plansza::{
    AnyGame, AnyPosition, Budget, Chess, Game, Mlynek, Morris, MoveList, Notation, Outcome,
    Player::{self, First, Second},
    Reason, Referee, RefusalKind, Undone,
    chess::{Ending, Position},
    mlynek::{Board, morris::Blocked},
};

use super::{FOOLS_MATE, KNIGHTS_OUT_AND_BACK, ending, game};

#[test]
fn either_player_may_resign_or_time_out_whoever_is_to_move() {
    for player in Player::ALL {
        let mut chess = game(Chess::casual(), "", "e4");
        let mut mill = game(Mlynek::polish(), "", "d2");
        chess.resign(player).unwrap();
        mill.resign(player).unwrap();
        assert_eq!(
            [ending(&chess), ending(&mill)],
            [Some((Some(!player), "resignation")); 2]
        );

        assert_eq!(chess.undo(), Ok(Undone::Ending));
        assert_eq!(mill.undo(), Ok(Undone::Ending));
        chess.time_out(player).unwrap();
        mill.time_out(player).unwrap();
        assert_eq!(
            [ending(&chess), ending(&mill)],
            [Some((Some(!player), "timeout")); 2]
        );
    }
}

#[test]
fn a_time_out_is_a_draw_if_the_opponent_cannot_mate() {
    let after_time_out = |fen, player| {
        let mut chess = game(Chess::fide(), fen, "");
        chess.time_out(player).unwrap();
        ending(&chess).unwrap()
    };
    let queen_against_king = "6k1/8/8/8/8/8/8/Q5K1 w - - 0 1";
    assert_eq!(after_time_out(queen_against_king, First), (None, "timeout"));
    assert_eq!(
        after_time_out(queen_against_king, Second),
        (Some(First), "timeout")
    );
    let knight_against_pawn = "6k1/p7/8/8/8/8/8/1N4K1 b - - 0 1";
    assert_eq!(
        after_time_out(knight_against_pawn, Second),
        (Some(First), "timeout")
    );
}

#[test]
fn a_finished_game_refuses_everything_but_undo() {
    let mut agreed = game(Chess::fide(), "", &KNIGHTS_OUT_AND_BACK.repeat(2));
    let mv = agreed.read_move("Nf3").unwrap();
    agreed.agree_draw().unwrap();
    assert_eq!(ending(&agreed), Some((None, "agreement")));

    for mut chess in [agreed, game(Chess::fide(), "", FOOLS_MATE)] {
        assert!(chess.legal_moves().is_empty());
        assert_eq!(
            (chess.claimable_draw(), chess.claimable_draw_with(mv)),
            (None, None)
        );
        for refusal in [
            chess.play(mv).unwrap_err(),
            chess.play_text("a3").unwrap_err(),
            chess.resign(First).unwrap_err(),
            chess.time_out(Second).unwrap_err(),
            chess.agree_draw().unwrap_err(),
            chess.claim_draw().unwrap_err(),
            chess.claim_draw_with(mv).unwrap_err(),
        ] {
            assert_eq!(refusal.kind(), &RefusalKind::GameOver);
        }
        chess.undo().unwrap();
        assert!(!chess.is_over());
    }
}

#[test]
fn undo_takes_back_the_ending_and_then_the_moves() {
    let mut mill = Referee::new(Mlynek::default());
    let mv = mill.play_text("d2").unwrap();
    mill.agree_draw().unwrap();
    assert_eq!(mill.undo(), Ok(Undone::Ending));
    assert_eq!(mill.undo(), Ok(Undone::Move(mv)));
    assert_eq!(mill.undo().unwrap_err().kind(), &RefusalKind::NothingToUndo);
    assert_eq!(mill, Referee::default());
}

#[test]
fn a_move_that_was_undone_does_not_count_towards_a_repetition() {
    let mut chess = game(Chess::casual(), "", KNIGHTS_OUT_AND_BACK);
    for _ in 0..3 {
        chess.undo().unwrap();
        chess.play_text("Ng8").unwrap();
    }
    assert_eq!(ending(&chess), None);
}

#[test]
fn a_double_step_that_no_pawn_can_take_counts_towards_a_repetition() {
    let moves = "e4 Kd8 Kd1 Ke8 Ke1 Kd8 Kd1 Ke8 Ke1";
    let chess = game(Chess::casual(), "4k3/8/8/8/3b4/8/4P3/4K3 w - - 0 1", moves);
    assert_eq!(ending(&chess), Some((None, "repetition")));
}

#[test]
fn fide_repetition_is_a_claim_the_third_time_and_the_end_the_fifth() {
    let after = |rounds| game(Chess::fide(), "", &KNIGHTS_OUT_AND_BACK.repeat(rounds));
    assert_eq!(after(1).claimable_draw(), None);
    assert_eq!(
        after(1).claim_draw().unwrap_err().kind(),
        &RefusalKind::NoClaim
    );
    assert_eq!(ending(&after(3)), None);
    assert_eq!(ending(&after(4)), Some((None, "repetition")));

    let mut chess = after(2);
    assert_eq!(chess.claimable_draw(), Some(Ending::Repetition));
    assert_eq!(chess.claim_draw(), Ok(Ending::Repetition));
    assert_eq!(
        chess.outcome().unwrap().reason(),
        Reason::Rules(Ending::Repetition)
    );
    assert_eq!(chess.undo(), Ok(Undone::Ending));
    assert_eq!(chess, after(2));
}

#[test]
fn a_claim_by_the_intended_move_plays_it_only_if_it_succeeds() {
    let before = game(Chess::fide(), "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    let mut chess = before.clone();
    let [repeats, differs] = ["Ng8", "Ne4"].map(|text| chess.read_move(text).unwrap());
    assert_eq!(chess.claimable_draw(), None);
    assert_eq!(chess.claimable_draw_with(differs), None);
    assert_eq!(
        chess.claim_draw_with(differs).unwrap_err().kind(),
        &RefusalKind::NoClaim
    );
    let illegal = chess.claim_draw_with(chess.moves()[0]).unwrap_err();
    assert!(matches!(illegal.kind(), RefusalKind::Illegal(_)));
    assert_eq!(chess, before);

    assert_eq!(chess.claimable_draw_with(repeats), Some(Ending::Repetition));
    assert_eq!(chess.claim_draw_with(repeats), Ok(Ending::Repetition));
    assert_eq!(ending(&chess), Some((None, "repetition")));
    assert_eq!(chess.undo(), Ok(Undone::Ending));
    assert_eq!(chess.undo(), Ok(Undone::Move(repeats)));
    assert_eq!(chess, before);
}

#[test]
fn the_hundredth_quiet_ply_may_be_claimed_unless_it_mates() {
    let mut chess = game(Chess::fide(), "6k1/5ppp/8/8/8/8/7P/1R4K1 w - - 99 80", "");
    for text in ["Rb8#", "h3"] {
        assert!(
            chess
                .claim_draw_with(chess.read_move(text).unwrap())
                .is_err()
        );
    }
    let quiet = chess.read_move("Rb2").unwrap();
    assert_eq!(chess.claim_draw_with(quiet), Ok(Ending::MoveLimit));
}

#[test]
fn a_claimed_move_that_ends_the_game_by_itself_is_one_event() {
    let mut chess = game(Chess::fide(), "6k1/5ppp/8/8/8/8/7P/1R4K1 w - - 149 99", "");
    let quiet = chess.read_move("Rb2").unwrap();
    assert_eq!(chess.claim_draw_with(quiet), Ok(Ending::MoveLimit));
    assert_eq!(chess.undo(), Ok(Undone::Move(quiet)));
}

/// A game without a notation, in which the first player counts for ever. Its searches succeed
/// from a budget of 10.
#[derive(Clone, Debug, PartialEq)]
pub struct Counting;

impl Game for Counting {
    type Position = u32;
    type Move = ();
    type MoveError = std::convert::Infallible;
    type Reason = &'static str;

    fn start(&self) -> u32 {
        0
    }

    fn turn(&self, _: &u32) -> Player {
        First
    }

    fn generate(&self, _: &u32, moves: &mut MoveList<()>) {
        moves.clear();
        moves.push(());
    }

    fn check(&self, _: &u32, (): ()) -> Result<(), Self::MoveError> {
        Ok(())
    }

    fn play_unchecked(&self, count: &mut u32, (): ()) {
        *count += 1;
    }

    fn outcome(&self, _: &u32, _: &[u32]) -> Option<Outcome<&'static str>> {
        None
    }

    fn claimable_draw(&self, count: &u32, _: &[u32]) -> Option<&'static str> {
        (*count == 1).then_some("recorded")
    }

    fn provable_draw(&self, _: &u32, budget: Budget) -> Option<&'static str> {
        (budget.positions() >= 10).then_some("searched")
    }

    fn can_win(&self, _: &u32, _: Player, budget: Budget) -> bool {
        budget.positions() < 10
    }
}

#[test]
fn searches_get_the_referees_budget_and_come_after_the_record() {
    let mut referee = Referee::new(Counting);
    referee.set_budget(Budget::new(9));
    assert!(referee.claim_draw().is_err());
    referee.time_out(First).unwrap();
    assert_eq!(referee.outcome().unwrap().winner(), Some(Second));
    referee.undo().unwrap();

    referee.set_budget(Budget::new(10));
    referee.time_out(First).unwrap();
    assert!(referee.outcome().unwrap().is_draw());
    referee.undo().unwrap();
    assert_eq!(referee.claimable_draw(), None);
    assert_eq!(referee.clone().claim_draw(), Ok("searched"));

    referee.play(()).unwrap();
    assert_eq!(referee.turn(), First);
    assert_eq!(referee.claim_draw(), Ok("recorded"));
}

#[test]
fn a_lone_knight_wins_no_time_out_against_a_queen() {
    let mut chess = game(Chess::fide(), "q5k1/8/8/8/8/8/8/1N4K1 b - - 0 1", "");
    chess.time_out(Second).unwrap();
    assert_eq!(ending(&chess), Some((None, "timeout")));
}

#[test]
fn perpetual_check_is_a_claim_under_the_casual_rules_alone() {
    let fen = "6k1/6p1/8/7Q/8/8/qr6/7K w - - 0 1";
    let mut casual = game(Chess::casual(), fen, "");
    assert_eq!(casual.claimable_draw(), None);
    assert_eq!(casual.claim_draw(), Ok(Ending::PerpetualCheck));
    assert!(game(Chess::fide(), fen, "").claim_draw().is_err());
}

#[test]
fn under_fide_resigning_to_a_side_that_cannot_mate_draws() {
    let after_resigning = |rules, fen, player| {
        let mut chess = game(rules, fen, "");
        chess.resign(player).unwrap();
        ending(&chess).unwrap().0
    };
    let rook_against_king = "4k3/8/8/8/8/8/8/4K2R w - - 0 1";
    assert_eq!(
        after_resigning(Chess::fide(), rook_against_king, First),
        None
    );
    assert_eq!(
        after_resigning(Chess::fide(), rook_against_king, Second),
        Some(First)
    );
    assert_eq!(
        after_resigning(Chess::casual(), rook_against_king, First),
        Some(Second)
    );
    let knight_against_queen = "q5k1/8/8/8/8/8/8/1N4K1 w - - 0 1";
    assert_eq!(
        after_resigning(Chess::fide(), knight_against_queen, Second),
        None
    );
}

#[test]
fn under_fide_a_draw_is_agreed_only_once_both_have_moved() {
    let set_up = |number| format!("4k3/8/8/8/8/8/8/4K2R w - - 0 {number}");
    for (fen, moves, has_moved) in [
        ("", "", false),
        ("", "e4", false),
        ("", "e4 e5", true),
        (&set_up(1), "Kd1", false),
        (&set_up(2), "", true),
    ] {
        let mut chess = game(Chess::fide(), fen, moves);
        let refusal = chess
            .agree_draw()
            .err()
            .map(|refusal| refusal.kind().clone());
        assert_eq!(refusal, (!has_moved).then_some(RefusalKind::TooEarly));
        assert_eq!(chess.is_over(), has_moved);
        assert_eq!(game(Chess::casual(), fen, moves).agree_draw(), Ok(()));
    }
}

/// The occurrences, outcome and claim at the end of a line, whose past may or may not hold its end.
fn judged<G: Game>(game: &G, line: &[G::Position]) -> (usize, bool, bool) {
    let (position, past) = line.split_last().unwrap();
    let [without, with] = [past, line].map(|past| {
        (
            game.occurrences(position, past),
            game.outcome(position, past).is_some(),
            game.claimable_draw(position, past).is_some(),
        )
    });
    assert_eq!(without, with);
    with
}

#[test]
fn no_repetition_is_counted_across_a_null_move() {
    let rounds = |count| KNIGHTS_OUT_AND_BACK.repeat(count);
    for (moves, occurrences) in [
        (rounds(2), 3),
        ("-- -- -- --".into(), 1),
        ("Nf3 -- Ng1 -- ".repeat(2), 1),
        (rounds(1) + "-- --", 1),
        (rounds(1) + "-- -- " + &rounds(1), 2),
        (rounds(1) + "-- -- " + &rounds(2), 3),
    ] {
        let mut line = vec![Chess::casual().start()];
        for text in moves.split_whitespace() {
            let mut position = *line.last().unwrap();
            match text {
                "--" => position = position.after_null_move().unwrap(),
                _ => drop(position.play_text(text).unwrap()),
            }
            line.push(position);
        }
        let any: Vec<_> = line.iter().copied().map(AnyPosition::Chess).collect();
        let is_third = occurrences == 3;
        for (chess, expected) in [
            (Chess::casual(), (occurrences, is_third, false)),
            (Chess::fide(), (occurrences, false, is_third)),
        ] {
            assert_eq!(judged(&chess, &line), expected, "{moves}");
            assert_eq!(judged(&AnyGame::from(chess), &any), expected, "{moves}");
        }
    }
}

#[test]
fn in_a_mill_game_only_a_legal_pass_leads_to_a_repetition() {
    fn null_moves<G: Notation>(game: G) {
        let line = [("b", 0), ("w", 1), ("b", 2), ("w", 3), ("b", 4)].map(|(turn, quiet)| {
            let text = format!("B.B/W.W/B.B/W....W/B../W../... {turn} 0 0 {quiet} 10");
            game.read_position(&text).unwrap()
        });
        assert_eq!(judged(&game, &line), (1, false, false));
    }
    null_moves(Mlynek::polish());
    null_moves(Morris::polish());

    let rules = Morris::standard().with_flying_at(None).unwrap();
    let rules = rules.with_blocked(Blocked::Passes);
    let blocked = "BBW/.W./.../BW..../.../.../W.W b 0 0 0 20";
    let mill = game(rules, blocked, &"pass g1-d1 pass d1-g1 ".repeat(2));
    assert_eq!(judged(mill.game(), mill.positions()), (3, true, false));
}

#[test]
fn a_perpetual_check_is_traced_to_the_first_occurrence_however_far_back() {
    let ending_after = |moves: String| {
        let start: Position = "6k1/6p1/8/7Q/8/8/rq4PP/7K w - -".parse().unwrap();
        let mut position = start;
        let moves = moves
            .split(' ')
            .map(|text| position.play_text(text).unwrap());
        ending(&Referee::from_record(Chess::casual(), start, moves, None).unwrap())
    };
    // Each detour takes over 100 plies, and does not pass through the start.
    let quiet = format!("Qh4 Ra3 {}Qh5 Ra2", "Qh3 Ra4 Qh4 Ra3 ".repeat(30));
    let checks = format!("Qe8 Kh7 {}Qh5 Kg8", "Qe4 Kg8 Qe8 Kh7 ".repeat(30));
    let short = "Qe8 Kh7 Qh5 Kg8";
    for (first, second, code) in [
        (&quiet[..], short, "repetition"),
        (short, &checks[..], "perpetual-check"),
    ] {
        assert_eq!(
            ending_after(format!("{first} {second}")),
            Some((None, code))
        );
    }
}

/// The winner when the first or the second player runs out of time.
fn winners_on_time<G: Notation + Clone>(rules: G, start: &str) -> [Option<Player>; 2] {
    Player::ALL.map(|late| {
        let mut mill = game(rules.clone(), start, "");
        mill.time_out(late).unwrap();
        ending(&mill).unwrap().0
    })
}

#[test]
fn a_time_out_in_a_mill_game_is_a_draw_if_no_line_wins_for_the_opponent() {
    let (both, neither) = ([Some(Second), Some(First)], [None, None]);
    for (rules, start, winners) in [
        ("polish", "", both),
        ("polish", "BB./.../W.W/.....B/.../W../... b 0 0 0 20", both),
        // The last two men fill the board, and neither can close a mill.
        (
            "twelve",
            "..W/BWB/WBW/BWBBWB/WBW/BWB/WBW w 1 1 0 12",
            neither,
        ),
        (
            "twelve",
            "WBW/BWB/WBW/BWBBWB/WBW/BWB/W.W b 1 0 0 12",
            neither,
        ),
        // Only a capture puts off the move limit.
        (
            "standard",
            "WW./.../B.B/.....W/.../B.W/.B. w 0 0 99 70",
            both,
        ),
        (
            "standard",
            "W.W/.../B.B/...B../.../B.W/.W. w 0 0 98 70",
            neither,
        ),
        (
            "standard",
            "W.W/.../B.B/...B../.../B.W/.W. w 0 0 90 70",
            both,
        ),
    ] {
        let (turns, steps): (Mlynek, Morris) = (rules.parse().unwrap(), rules.parse().unwrap());
        assert_eq!(winners_on_time(turns, start), winners, "{start}");
        assert_eq!(winners_on_time(steps, start), winners, "{start}");
    }

    // Dark has closed a mill, and any capture wins.
    let start = "BB./.../W.W/.....B/.../W../... b 0 0 0 20";
    let owing = game(Morris::polish(), start, "g4-g7");
    let owing = owing.game().write_position(owing.position());
    assert_eq!(
        winners_on_time(Morris::polish(), &owing),
        [None, Some(First)]
    );

    // The first player loses on a full board.
    let nearly_full = "WBW/BWB/WBW/BWBBWB/WBW/BWB/W.W b 1 0 0 12";
    let nerenchi: Morris = "nerenchi".parse().unwrap();
    assert_eq!(winners_on_time(nerenchi, nearly_full), [Some(Second), None]);
}

#[test]
fn a_time_out_is_a_draw_if_the_only_move_repeats_for_the_third_time() {
    fn check<G: Notation + Clone>(rules: G, start: &str, round: &str) {
        let (but_last, _) = round.rsplit_once(' ').unwrap();
        let again = format!("{round} {but_last}");
        for (moves, is_drawn) in [(but_last, false), (&again, true)] {
            let mut game = game(rules.clone(), start, moves);
            assert_eq!(game.legal_moves().len(), 1);
            game.time_out(game.turn()).unwrap();
            assert_eq!(game.outcome().unwrap().winner().is_none(), is_drawn);
        }
    }
    // Dark has one man that can move, and Black's king one square to go to.
    let start = "BBW/.W./B.W/BWW.../.../..W/W.. w 0 0 0 20";
    let round = "f2-f4 c5-d5 f4-f2 d5-c5";
    check(Morris::polish(), start, round);
    check(Mlynek::polish(), start, round);
    let start = "4Q3/6pk/8/8/8/8/rq4PP/7K w - -";
    check(Chess::casual(), start, "Qh5 Kg8 Qe8 Kh7");
}

#[test]
fn a_game_that_goes_round_for_ever_is_lost_on_time_only_without_the_budget_to_see_it() {
    // Each side has a line of its own, with no mill and room to move.
    let mut board = Board::builder();
    for (row, y) in [("a", 1), ("b", 0)] {
        let names = [0, 1, 2, 3, 4].map(|x| format!("{row}{x}"));
        for (name, x) in names.iter().zip(0..) {
            board = board.point(name, x, y);
        }
        board = board.line(names);
    }
    let board = board.mills([[""; 3]; 0]).build().unwrap();
    let rules = Mlynek::six().with_board(board, 3).unwrap();
    let start = "BBB../WWW.. w 0 0 0 9";
    assert_eq!(winners_on_time(rules.clone(), start), [None, None]);

    let mut hurried = game(rules, start, "");
    hurried.set_budget(Budget::new(10));
    hurried.time_out(First).unwrap();
    assert_eq!(ending(&hurried), Some((Some(Second), "timeout")));
}

#[test]
fn a_move_is_irreversible_if_it_spends_a_man_a_pawns_step_or_a_right() {
    let fen = "r3k3/8/8/3pP3/8/7n/8/R3K1NR w K d6 0 2";
    let closed = fen.replace("d6", "-");
    for (fen, text, is_irreversible) in [
        (fen, "Nf3", true),
        (&closed, "Nf3", false),
        (&closed, "Rb1", false),
        (&closed, "Rh2", true),
        (&closed, "Kd1", true),
        (&closed, "e6", true),
        (&closed, "Nxh3", true),
    ] {
        let chess = game(Chess::casual(), fen, "");
        let mv = chess.read_move(text).unwrap();
        assert_eq!(
            chess.game().is_irreversible(chess.position(), mv),
            is_irreversible,
            "{text}"
        );
    }
}
