//! Proving without a search that no mate can be built from the squares that the men can reach.

use super::reach::Reach;
use crate::chess::{
    Bitboard, Color, Kind, Piece, Square, attacks,
    draws::{
        MOST_MOVES,
        floods::{around, step},
    },
};

/// The most placements tried before a mate is assumed to exist.
const MOST_TRIES: usize = 400;
/// With more men than this that can move, a mate is assumed to exist.
const MOST_MEN: usize = 32;

/// Whether no move, now or later, can be a mate by `winner`.
///
/// In a mate the king stands on a square that it can reach. One man checks it, and each flight is
/// attacked or filled by one of its own men. Every man does his part from a single square that he
/// can reach. Only walls are taken to block lines, and nobody to parry the check, so every real
/// mate is among those tried. Each placement tried is counted in `tries`.
pub(crate) fn rules_out_mate(reach: &Reach<'_>, winner: Color, tries: &mut usize) -> bool {
    let (position, walls) = (reach.position, reach.walls());
    let loser = !winner;
    let mut attempt = Attempt {
        reach,
        winner,
        men: [Man::king(winner, Bitboard::EMPTY); MOST_MEN],
        count: 1,
        walls: walls - position.king(loser),
        tries,
    };
    let mut checks = Bitboard::EMPTY;
    for color in [winner, loser] {
        for kind in [Kind::Pawn].into_iter().chain(Kind::PROMOTIONS) {
            for square in position.pieces(color, kind) - walls {
                if attempt.count == MOST_MEN {
                    return false;
                }
                let squares = reach.man(color, kind, square);
                let (piece, mut covers) = (Piece::new(color, kind), squares);
                if color == winner {
                    covers = step(color, kind, squares);
                    checks |= covers;
                }
                attempt.men[attempt.count] = Man {
                    piece,
                    squares,
                    covers,
                };
                attempt.count += 1;
            }
        }
        if !checks.intersects(reach.king(loser)) {
            return true;
        }
    }
    let closed = reach.guarded_by(winner) | (attempt.walls & position.by_color(loser));
    let mut squares = (reach.king(loser) & checks).into_iter();
    !squares.any(|king| attempt.can_close_on(king, attacks::king(king) - closed))
}

#[derive(Clone, Copy)]
struct Man {
    piece: Piece,
    squares: Bitboard,
    /// The flights that he can take away, from one square or another.
    covers: Bitboard,
}

impl Man {
    fn king(color: Color, squares: Bitboard) -> Self {
        Self {
            piece: Piece::new(color, Kind::King),
            squares,
            covers: around(squares),
        }
    }
}

/// The men who could take part in a mate, the winner's king first.
struct Attempt<'a> {
    reach: &'a Reach<'a>,
    winner: Color,
    men: [Man; MOST_MEN],
    count: usize,
    walls: Bitboard,
    tries: &'a mut usize,
}

impl Attempt<'_> {
    fn can_close_on(&mut self, king: Square, flights: Bitboard) -> bool {
        let supports = self.supports(king);
        self.men[0] = Man::king(self.winner, supports);
        self.can_cover(flights | king, king.into(), 0) || self.is_mated_at_once(king)
    }

    /// Where the winner's king may stand in a mate on `king`.
    ///
    /// If the loser has only king moves, he has just come from a square that the winner's king did
    /// not touch. It can touch it now only if it has moved since, to mate by discovery.
    fn supports(&self, king: Square) -> Bitboard {
        let (reach, loser) = (self.reach, !self.winner);
        let squares = reach.king(self.winner) - attacks::king(king) - king;
        let may_castle = !reach.position.castling_rights().is_empty();
        if !reach.only_king_moves(loser) || may_castle {
            return squares;
        }
        let origins = (reach.king(loser) | reach.position.king(loser)) & attacks::king(king);
        let mut supports = Bitboard::EMPTY;
        for origin in origins {
            supports |= squares - attacks::king(origin);
        }
        for man in &self.men[1..self.count] {
            let slides = matches!(man.piece.kind, Kind::Bishop | Kind::Rook | Kind::Queen);
            if slides && man.piece.color == self.winner && man.covers.contains(king) {
                let lines = attacks::piece(man.piece, king, self.walls);
                supports |= squares & around(lines & squares);
            }
        }
        supports
    }

    /// Whether there may be the one mate that no move of the loser's comes before.
    fn is_mated_at_once(&self, king: Square) -> bool {
        let position = self.reach.position;
        let mates = |&mv| position.after(mv).is_checkmate();
        position.turn() == self.winner
            && position.king(!self.winner) == king
            && (position.count_moves() > MOST_MOVES || position.legal_moves().iter().any(mates))
    }

    /// Whether the men who are not yet `placed` can cover `open` from squares that are not `full`.
    ///
    /// Each call covers another of at most nine squares, which bounds the recursion.
    fn can_cover(&mut self, open: Bitboard, full: Bitboard, placed: u32) -> bool {
        let count = self.count;
        let free = || (0..count).filter(move |index| placed >> index & 1 == 0);
        let covers = |index: usize, square| self.men[index].covers.contains(square);
        let helpers = |&square: &Square| free().filter(|&index| covers(index, square)).count();
        let Some(hardest) = open.into_iter().min_by_key(helpers) else {
            return true;
        };
        for index in free() {
            let Man { piece, squares, .. } = self.men[index];
            let attacks_it = piece.color == self.winner;
            let posts = if attacks_it {
                attacks::piece(Piece::new(!piece.color, piece.kind), hardest, self.walls)
            } else {
                hardest.into()
            };
            for post in (posts & squares) - full {
                if *self.tries >= MOST_TRIES {
                    return true;
                }
                *self.tries += 1;
                let covered = if attacks_it {
                    attacks::piece(piece, post, self.walls)
                } else {
                    post.into()
                };
                if self.can_cover(open - covered, full | post, placed | 1 << index) {
                    return true;
                }
            }
        }
        false
    }
}
