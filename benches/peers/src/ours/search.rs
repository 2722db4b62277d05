use peers::search::{Node, Traits};
use plansza::{
    MoveList,
    chess::{Kind, Move, Position},
};

pub struct Searched(Position);

impl Node for Searched {
    type Move = Move;

    fn from_fen(fen: &str) -> Option<Self> {
        fen.parse().ok().map(Self)
    }

    fn key(&self) -> u64 {
        self.0.key()
    }

    fn is_check(&self) -> bool {
        self.0.is_check()
    }

    #[inline(always)]
    fn men(&self, kind: usize) -> (u64, u64) {
        let men = |color| self.0.pieces(color, Kind::ALL[kind]).bits();
        (men(self.0.turn()), men(!self.0.turn()))
    }

    #[inline(always)]
    fn for_each_move(&self, captures_only: bool, mut visit: impl FnMut(Move, Traits)) {
        let (position, mut moves) = (&self.0, MoveList::new());
        if captures_only {
            position.generate_captures(&mut moves);
        } else {
            position.generate(&mut moves);
        }
        for &mv in &moves {
            let victim = position.captured(mv).map(Kind::index);
            let mover = victim.and_then(|_| position.piece_at(mv.from()));
            let castling = position.castling_side(mv);
            let rook = castling.and_then(|side| position.castling_rook(position.turn(), side));
            let traits = Traits {
                from: mv.from().index(),
                to: rook.unwrap_or(mv.to()).index(),
                mover: mover.map_or(0, |piece| piece.kind.index()),
                victim,
                promotion: mv.promotion().map(Kind::index),
            };
            visit(mv, traits);
        }
    }

    #[inline(always)]
    fn after(&self, mv: Move) -> Self {
        let mut position = self.0;
        position.play_unchecked(mv);
        Self(position)
    }
}
