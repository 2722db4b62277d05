//! What an analysis board reads and edits: EPD lines, saved set-ups and game trees.
//!
//! The input is offered as each of those, and is then a line of PGN and edits to it.

#![no_main]

use libfuzzer_sys::fuzz_target;
use plansza::chess::{
    Epd, Setup,
    pgn::{Game, NodeId},
};
use plansza_fuzz::{Choices, saving};

fuzz_target!(|data: &[u8]| {
    if let Ok(epd) = String::from_utf8_lossy(data).parse::<Epd>() {
        assert_eq!(epd.to_string().parse(), Ok(epd));
    }
    let setups: [Option<Setup>; 2] = [
        serde_json::from_slice(data).ok(),
        postcard::from_bytes(data).ok(),
    ];
    setups.iter().flatten().for_each(saving::reads_back);
    let games: [Option<Game>; 2] = [
        serde_json::from_slice(data).ok(),
        postcard::from_bytes(data).ok(),
    ];
    games.iter().flatten().for_each(saving::reads_back);

    let choices = &mut Choices::new(data);
    let mut game: Game = choices.line().parse().unwrap_or_default();
    while !choices.is_empty() {
        edit(&mut game, choices);
        assert_eq!(
            game.end().id(),
            game.main_line().last().map_or(NodeId::START, |it| it.id())
        );
    }
    let copy: Game = postcard::from_bytes(&postcard::to_allocvec(&game).unwrap()).unwrap();
    assert_eq!(
        serde_json::to_string(&copy).unwrap(),
        serde_json::to_string(&game).unwrap()
    );
    assert_eq!(game.to_string().parse::<Game>().unwrap(), copy);
});

fn edit(game: &mut Game, choices: &mut Choices) {
    let Some(mut cursor) = game.edit_at(u32::from(choices.byte() % 32).into()) else {
        return;
    };
    let (clock, eval) = (cursor.node().clock(), cursor.node().eval());
    match choices.byte() % 8 {
        0 => _ = cursor.demote(),
        1 => _ = cursor.promote(),
        2 => _ = cursor.make_main_line(),
        3 => _ = cursor.remove(),
        4 => {
            let node = cursor.set_comment_text(choices.line()).unwrap().node();
            assert_eq!((node.clock(), node.eval()), (clock, eval));
        }
        _ => {
            let moves = cursor.node().position().legal_moves();
            if let Some(&mv) = moves.get(choices.below(64) % moves.len().max(1)) {
                cursor.play(mv).unwrap();
            }
        }
    }
}
