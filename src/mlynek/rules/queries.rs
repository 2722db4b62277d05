//! What both games ask about the men on the board.

use super::{MillRules, MoveKind};
use crate::{
    Player,
    mlynek::{
        Color, FEWEST_MEN, IllegalMove, Move, Point, PointSet, Position, PositionError, morris,
        turns::movegen::AnyView,
    },
};

/// How a side moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// It has men in hand. Some rules let it move a man on the board too.
    Placing,
    /// Its men slide along the edges.
    Sliding,
    /// It has three men left, who may go to any empty point.
    Flying,
}

impl<K: MoveKind> MillRules<K> {
    /// How a side moves in this position, once it owes no capture.
    ///
    /// ```
    /// # use plansza::{Mlynek, Notation, mlynek::{Color, Phase}};
    /// let game = Mlynek::standard();
    /// let position = game.read_position("WW./W../.../....../.../B../BBB w 0 0 0 20")?;
    /// assert_eq!(game.phase(&position, Color::Light), Phase::Flying);
    /// assert_eq!(game.phase(&position, Color::Dark), Phase::Sliding);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn phase(&self, position: &K::Position, color: Color) -> Phase {
        let side = (*position).into().men.side(color);
        if side.in_hand() > 0 {
            Phase::Placing
        } else if self.flies_with(side.men().into()) {
            Phase::Flying
        } else {
            Phase::Sliding
        }
    }

    /// The colour of a player's men.
    #[inline]
    pub fn color(&self, player: Player) -> Color {
        match player {
            Player::First => self.first(),
            Player::Second => !self.first(),
        }
    }

    /// The player whose men have this colour.
    #[inline]
    pub fn player(&self, color: Color) -> Player {
        if color == self.first() {
            Player::First
        } else {
            Player::Second
        }
    }

    /// The points that have no man and are not [marked](morris::Position::marked).
    #[inline]
    pub fn empty_points(&self, position: &K::Position) -> PointSet {
        let position: morris::Position = (*position).into();
        self.board.points() - position.occupied() - position.marked()
    }

    /// A side's men that stand in a mill.
    ///
    /// ```
    /// # use plansza::{Mlynek, Notation, mlynek::Color};
    /// let game = Mlynek::standard();
    /// let position = game.read_position("WWW/W../.../....../.../.../BB. b 6 5 0 4")?;
    /// assert_eq!(game.men_in_mills(&position, Color::Light).len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn men_in_mills(&self, position: &K::Position, color: Color) -> PointSet {
        let men = (*position).into().on_board(color);
        men & self.view().completing(men)
    }

    /// The empty points on which one more man of this colour would close a mill, whether or not a
    /// man can get there.
    ///
    /// ```
    /// # use plansza::{Mlynek, Notation, mlynek::Color};
    /// let game = Mlynek::standard();
    /// let position = game.read_position("WW./.../.../....../.../.../BB. w 7 7 0 3")?;
    /// assert_eq!(game.closing_points(&position, Color::Dark).first(), game.board().point("g1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn closing_points(&self, position: &K::Position, color: Color) -> PointSet {
        let position: morris::Position = (*position).into();
        self.view().completing(position.on_board(color)) - position.occupied() - position.marked()
    }

    #[inline(always)]
    pub(crate) fn flies_with(&self, men: usize) -> bool {
        self.settings.flying && men <= self.kind.local_rules().flying_at.into()
    }

    #[inline(always)]
    pub(crate) fn view(&self) -> AnyView<'_> {
        AnyView::new(self.board.tables())
    }

    /// Checks a move without its captures.
    #[inline(always)]
    pub(crate) fn check_step(&self, position: &Position, mv: Move) -> Result<(), IllegalMove> {
        let mover = position.counters().mover();
        if position.counters().is_short_of_men() {
            return Err(IllegalMove::TooFewMen);
        }
        if let Some(point) = ((mv.ends() | mv.captures()) - self.board.points()).first() {
            return Err(IllegalMove::NoSuchPoint { point });
        }
        match (mv.from(), usize::from(mover.in_hand())) {
            (None, 0) => return Err(IllegalMove::NoneInHand),
            (Some(_), men @ 1..) if !self.slide_while_placing() => {
                return Err(IllegalMove::MenInHand { men });
            }
            (Some(point), _) if position.them().contains(point) => {
                return Err(IllegalMove::NotYourMan { point });
            }
            (Some(point), _) if !position.us().contains(point) => {
                return Err(IllegalMove::NoMan { point });
            }
            _ => {}
        }
        let to = mv.to();
        if position.occupied().contains(to) {
            return Err(IllegalMove::PointTaken { point: to });
        }
        match mv.from() {
            Some(from) if !self.reach(from, mover.men()).contains(to) => {
                Err(IllegalMove::NotAdjacent { from, to })
            }
            _ => Ok(()),
        }
    }

    /// The points, empty or not, that a man on `from` can go to when his side has `men` men.
    #[inline]
    pub(crate) fn reach(&self, from: Point, men: u8) -> PointSet {
        if self.flies_with(men.into()) {
            self.board.points()
        } else {
            self.board.neighbors(from)
        }
    }

    /// Checks what the position's own constructors could not.
    pub(crate) fn validate_men(&self, position: &Position) -> Result<(), PositionError> {
        if let Some(point) = (position.occupied() - self.board.points()).first() {
            return Err(PositionError::NoSuchPoint { point });
        }
        for color in Color::ALL {
            let (men, limit) = (position.men(color), self.men());
            if men > limit {
                return Err(PositionError::TooManyMen { color, men, limit });
            }
        }
        if position.men(Color::Dark).max(position.men(Color::Light)) < FEWEST_MEN.into() {
            return Err(PositionError::BothTooFew);
        }
        Ok(())
    }
}
