//! What a search and its evaluation ask of a position, beyond the rules.

use super::{
    Color, Kind, Move, Piece, Position, Setup, Square,
    draws::dead::material,
    position::placement::{Code, Placement},
};

impl Position {
    /// Whether neither side has the men for a mate, however they stand.
    ///
    /// That is so with bare kings, with one knight, and with only bishops on squares of one colour.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/1N2K3 w - - 0 1".parse()?;
    /// assert!(position.has_insufficient_material());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn has_insufficient_material(&self) -> bool {
        material::is_insufficient(self)
    }

    /// What a legal move removes and adds, for an evaluation that is kept up move by move.
    ///
    /// ```
    /// use plansza::chess::{Piece, Position};
    ///
    /// let position: Position = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2".parse()?;
    /// let changes = position.changes("e5d6".parse()?);
    /// let name = |(piece, square): (Piece, _)| format!("{}{square}", piece.to_char());
    /// assert!(changes.removed().map(name).eq(["Pe5", "pd5"]));
    /// assert!(changes.added().map(name).eq(["Pd6"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn changes(&self, mv: Move) -> Changes {
        let (us, from, to) = (self.turn(), mv.from(), mv.to());
        let ours = |kind, square| (Piece::new(us, kind), square);
        if let Some(castling) = self.castling_of(mv) {
            let pair = |king, rook| (ours(Kind::King, king), Some(ours(Kind::Rook, rook)));
            return Changes {
                removed: pair(castling.king, castling.rook),
                added: pair(castling.king_target, castling.rook_target),
            };
        }
        let mover = self.men.at(from).kind().unwrap_or(Kind::Pawn);
        let victim = self.victim_square(mv);
        Changes {
            removed: (ours(mover, from), self.piece_at(victim).zip(Some(victim))),
            added: (ours(mv.promotion().unwrap_or(mover), to), None),
        }
    }

    /// What a legal move wins, or loses, once the captures on its target square are over.
    ///
    /// `values` is indexed by [`Kind::index`]; the king's value is not used.
    ///
    /// Each side takes with its
    /// cheapest man, the king last, or stops when that is better. Only legal captures are
    /// tried, so pins and discovered checks are respected. A pawn that takes back on the last rank becomes a queen.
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
        let (square, after) = (mv.to(), self.after(mv));
        let exchange = Exchange { square, values };
        let gain = exchange.gain(self.captured(mv), mv.promotion());
        let balance = gain - exchange.best_reply(&after.men, after.turn());
        balance.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    /// The position mirrored from left to right, or `None` while a side may castle.
    ///
    /// Castling has no mirror image, even in Chess960: the king lands on the c- or g-file.
    /// [`Move::mirrored`](crate::chess::Move::mirrored) gives the matching moves.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/P7/4K3 w - - 0 1".parse()?;
    /// assert_eq!(position.mirrored(), Some("3k4/8/8/8/8/8/7P/3K4 w - - 0 1".parse()?));
    /// assert_eq!(Position::start().mirrored(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn mirrored(&self) -> Option<Self> {
        let is_symmetric = self.castling_rights().is_empty();
        is_symmetric.then(|| self.reflected(Square::flip_file, |color| color))
    }

    /// The position with the ranks reversed and the colours exchanged, the side to move included.
    ///
    /// The counters stay. [`Move::color_swapped`](crate::chess::Move::color_swapped) gives the
    /// matching moves.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/4K2R w K - 3 9".parse()?;
    /// assert_eq!(position.color_swapped().to_string(), "4k2r/8/8/8/8/8/8/4K3 b k - 3 9");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn color_swapped(&self) -> Self {
        self.reflected(Square::flip_rank, |color| !color)
    }

    fn reflected(&self, image: impl Fn(Square) -> Square, side: impl Fn(Color) -> Color) -> Self {
        let setup = Setup::from(*self).reflected(image, side);
        setup.build().expect("a valid position has a valid image")
    }
}

/// The men that a move removes and adds, from [`Position::changes`].
///
/// A man that moves is removed from one square and added to another. Apply the removals first:
/// in Chess960 a king or rook may castle onto the other's square, or stay on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Changes {
    removed: OneOrTwo,
    added: OneOrTwo,
}

type OneOrTwo = ((Piece, Square), Option<(Piece, Square)>);

impl Changes {
    /// The mover, and then the man that it takes or the rook that it castles with.
    #[inline]
    pub fn removed(&self) -> impl Iterator<Item = (Piece, Square)> + Clone + use<> {
        core::iter::once(self.removed.0).chain(self.removed.1)
    }

    /// The mover or what it is promoted to, and then the rook that it castles with.
    #[inline]
    pub fn added(&self) -> impl Iterator<Item = (Piece, Square)> + Clone + use<> {
        core::iter::once(self.added.0).chain(self.added.1)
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
    fn best_reply(&self, men: &Placement, us: Color) -> i64 {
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
