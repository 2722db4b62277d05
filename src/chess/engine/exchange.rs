//! Static exchange evaluation.

use crate::chess::{
    Color, Kind, Move, Position, Square,
    position::planes::{Code, Planes},
};

impl Position {
    /// What a legal move wins, or loses, once the captures on its target square are over.
    ///
    /// `values` go by [`Kind::index`], and the king's is not used. Each side takes with its
    /// cheapest man, the king last, or stops when that is better. Only legal captures count, so
    /// pins and discovered checks do. A pawn that takes back on the last rank becomes a queen.
    /// Castling is worth 0, and a reply en passant, which lands elsewhere, is left out.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// const VALUES: [i32; 6] = [100, 300, 300, 500, 900, 0];
    /// let position: Position = "4k3/8/2p5/3p4/8/8/8/3RK3 w - - 0 1".parse()?;
    /// assert_eq!(position.static_exchange("d1d5".parse()?, &VALUES), 100 - 500);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn static_exchange(&self, mv: Move, values: &[i32; 6]) -> i32 {
        if self.castling_of(mv).is_some() {
            return 0;
        }
        let exchange = Exchange {
            square: mv.to(),
            values,
        };
        let mut after = *self;
        after.play_unchecked(mv);
        let gain = exchange.gain(self.captured(mv), mv.promotion());
        let balance = gain - exchange.best_reply(&after.men, after.turn());
        balance.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }
}

struct Exchange<'a> {
    square: Square,
    values: &'a [i32; 6],
}

impl Exchange<'_> {
    fn value(&self, kind: Kind) -> i64 {
        match kind {
            Kind::King => i64::from(i32::MAX) + 1,
            _ => self.values[kind.index()].into(),
        }
    }

    fn gain(&self, victim: Option<Kind>, promotion: Option<Kind>) -> i64 {
        victim.map_or(0, |kind| self.value(kind))
            + promotion.map_or(0, |kind| self.value(kind) - self.value(Kind::Pawn))
    }

    /// What `us` wins by taking on the square, or 0 if it had better not.
    fn best_reply(&self, men: &Planes, us: Color) -> i64 {
        // Equals go by kind and then by square as `us` sees it, so that colour makes no difference.
        let order = |&(kind, from): &(Kind, Square)| {
            let rank = us.relative_rank(from.rank());
            (self.value(kind), kind, rank, from.file())
        };
        let with_kind = |from| Some((men.at(from).kind()?, from));
        let mut attackers = men.attackers(self.square, us, men.occupied());
        while let Some((kind, from)) = attackers.iter().filter_map(with_kind).min_by_key(order) {
            let promotes = kind == Kind::Pawn && self.square.rank() == (!us).back_rank();
            let promotion = promotes.then_some(Kind::Queen);
            let mut after = *men;
            after.clear(from.into());
            after.clear(self.square.into());
            after.toggle(Code::new(us, promotion.unwrap_or(kind)), self.square.into());
            if after.checkers(us).is_empty() {
                let gain = self.gain(men.at(self.square).kind(), promotion);
                return (gain - self.best_reply(&after, !us)).max(0);
            }
            attackers -= from;
        }
        0
    }
}
