//! The plain twin that the kernels' tests share.

use alloc::vec::Vec;

use crate::{
    Game, Playout, RandomGame,
    cpu::on_each_path,
    game::{playout::RandomGames, random::Random},
};

/// Plays the games one move at a time, and demands the same of `play_out` on every CPU path.
///
/// `choose` finds the move that a random number stands for.
pub(crate) fn assert_same_games<G: Game>(
    game: &G,
    playouts: &[Playout<'_, G::Position>],
    choose: impl Fn(&G::Position, u32) -> G::Move,
) -> RandomGames<G> {
    let play = |playout: &Playout<'_, G::Position>| {
        let (mut position, mut past) = (playout.position.clone(), playout.earlier().to_vec());
        let (mut random, mut moves) = (Random::new(playout.seed), Vec::new());
        while game.outcome(&position, &past).is_none() && moves.len() < playout.max_moves {
            moves.push(choose(&position, random.next()));
            past.push(position.clone());
            game.play(&mut position, moves[moves.len() - 1]).unwrap();
        }
        RandomGame {
            outcome: game.outcome(&position, &past),
            length: moves.len(),
            moves: if playout.keeps_moves {
                moves
            } else {
                Vec::new()
            },
        }
    };
    let expected: Vec<_> = playouts.iter().map(play).collect();
    for games in on_each_path(|| game.play_out(playouts).unwrap()) {
        assert_eq!(games.len(), expected.len());
        for ((found, expected), playout) in games.iter().zip(&expected).zip(playouts) {
            assert_eq!(found, expected, "{playout:?}");
        }
    }
    expected
}
