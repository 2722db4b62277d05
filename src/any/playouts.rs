//! Random games of any built-in game, played in its own types.

use alloc::vec::Vec;

use super::{AnyEnding, AnyGame, AnyMove, AnyPosition, game::other_game, values::Holds};
use crate::{ForeignPosition, Game, Playout, RandomGame, game::playout::RandomGames};

pub(super) fn play_out<G: Game>(
    game: &G,
    playouts: &[Playout<'_, AnyPosition>],
) -> Result<RandomGames<AnyGame>, ForeignPosition>
where
    AnyPosition: Holds<G, Own = G::Position>,
    AnyMove: Holds<G, Own = G::Move>,
    AnyEnding: Holds<G, Own = G::Reason>,
{
    let runs = playouts.chunk_by(Playout::shares_past);
    let own_past = |past: &[AnyPosition]| past.iter().map(|it| it.get(game).cloned()).collect();
    let pasts: Option<Vec<Vec<_>>> = runs.clone().map(|run| own_past(run[0].past)).collect();
    let (pasts, mut own) = (pasts.ok_or_else(other_game)?, Vec::new());
    for (run, past) in runs.zip(&pasts) {
        for any in run {
            let position = any.position.get(game).ok_or_else(other_game)?;
            let playout = Playout::new(position, any.seed).with_past(past);
            own.push(
                playout
                    .with_max_moves(any.max_moves)
                    .with_moves(any.keeps_moves),
            );
        }
    }
    let widen = |own: RandomGame<G::Move, G::Reason>| RandomGame {
        outcome: (own.outcome).map(|it| it.with_reason(AnyEnding::holding(game, it.reason()))),
        length: own.length,
        moves: own
            .moves
            .iter()
            .map(|&mv| AnyMove::holding(game, mv))
            .collect(),
    };
    Ok(game.play_out(&own)?.into_iter().map(widen).collect())
}
