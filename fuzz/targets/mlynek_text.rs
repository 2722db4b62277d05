//! Młynek positions and typed moves: what is read is legal, and is written and read back.
//!
//! The input is a line of rules, a position, and then a move on each line. The rules are a rule
//! set's name, or the names of the points of a board, which may run together in a move's text.

#![no_main]

use libfuzzer_sys::fuzz_target;
use plansza::{
    Game, Notation,
    mlynek::{Board, Mlynek},
};
use plansza_fuzz::laws;

fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    let mut lines = text.split('\n');
    let rules = lines.next().unwrap();
    let game = rules.parse::<Mlynek>().ok().or_else(|| on_one_line(rules));
    let game = game.unwrap_or_default();

    let read = game.read_position(lines.next().unwrap_or_default());
    let mut position = read.unwrap_or_else(|error| {
        laws::is_one_line(&error);
        game.start()
    });
    laws::position_reads_back(&game, &position);
    for line in lines.take(12) {
        if let Some(mv) = laws::read_move(&game, &position, line) {
            game.play_unchecked(&mut position, mv);
            laws::position_reads_back(&game, &position);
        }
    }
});

/// Rules for a board whose points, with these names, all lie on one line.
fn on_one_line(names: &str) -> Option<Mlynek> {
    let points = (0..40).zip(names.split(' '));
    let builder = points.fold(Board::builder(), |builder, (x, name)| {
        builder.point(name, x, 0)
    });
    let board = builder.line(names.split(' ')).build();
    let board = board.inspect_err(laws::is_one_line).ok()?;
    let men = board.points().len() / 2;
    let game = Mlynek::polish().with_board(board, men).unwrap();
    Some(game.with_slide_while_placing(true))
}
