//! Morris positions, in our text or Sanmill's, and typed turns: what is read is sound, and is
//! written and read back.
//!
//! The input is a rule set's name, a position, and then a turn on each line.

#![no_main]

use libfuzzer_sys::fuzz_target;
use plansza::{Game, Morris, Notation};
use plansza_fuzz::laws;

fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    let mut lines = text.split('\n');
    let game = lines.next().unwrap().parse::<Morris>().unwrap_or_default();
    let read = game.read_position(lines.next().unwrap_or_default());
    let mut position = read.unwrap_or_else(|error| {
        for language in laws::LANGUAGES {
            laws::is_one_line(&game.explain_position_error(&error, language));
        }
        game.start()
    });
    for line in lines.take(12).chain([""]) {
        for step in game.split_turn(&position, line) {
            laws::position_reads_back(&game, &position);
            assert!(game.has_moves(&position) || game.outcome(&position, &[]).is_some());
            if let Ok(text) = game.write_sanmill(&position) {
                assert_eq!(game.read_sanmill(&text), Ok(position), "{text}");
            }
            if let Some(mv) = laws::read_move(&game, &position, step) {
                game.play_unchecked(&mut position, mv);
            }
        }
    }
});
