//! How a game of a variant ends, and who can still win it.

use super::{Position, Variant, VariantChess};
use crate::{
    Game, Outcome,
    chess::{self, Bitboard, Color, Ending, Kind, Rank, attacks, rules::endings::DrawLimits},
    game::past,
};

/// d4, e4, d5 and e5.
pub(super) const HILL: Bitboard = Bitboard::from_bits(0x18_1800_0000);
pub(super) const CHECKS_TO_WIN: u8 = 3;

impl VariantChess {
    /// [`Game::outcome`], for a past whose positions `own` unwraps.
    pub(crate) fn judge<T>(
        &self,
        position: &Position,
        past: &[T],
        own: impl Fn(&T) -> &Position + Copy,
    ) -> Option<Outcome<Ending>> {
        let limit = || self.limit_reached(position, past, own, self.draws.limits());
        (position.outcome()).or_else(|| limit().map(Outcome::draw))
    }

    pub(crate) fn claim_from_record<T>(
        &self,
        position: &Position,
        past: &[T],
        own: impl Fn(&T) -> &Position + Copy,
    ) -> Option<Ending> {
        let limits = chess::Chess::casual().limits();
        let claim = (self.draws.fide).then(|| self.limit_reached(position, past, own, limits))?;
        // A win on the hundredth ply is a win.
        claim.filter(|_| self.has_moves(position))
    }

    /// The earlier occurrences of a position, as [`past::cycles`] gives them.
    pub(crate) fn cycles<'a, T>(
        &self,
        position: &Position,
        past: &'a [T],
        own: impl Fn(&T) -> &Position + Copy,
    ) -> impl Iterator<Item = &'a [T]> {
        // Drops can undo any capture or pawn move.
        let reach = match self.variant {
            Variant::Crazyhouse => u32::MAX,
            _ => position.halfmove_clock(),
        };
        past::cycles(
            past,
            reach,
            move |earlier| own(earlier).repeats(position),
            move |before, after| own(before).board.men == own(after).board.men,
        )
    }

    fn limit_reached<T>(
        &self,
        position: &Position,
        past: &[T],
        own: impl Fn(&T) -> &Position + Copy,
        (most_occurrences, most_quiet_plies): DrawLimits,
    ) -> Option<Ending> {
        if (self.cycles(position, past, own).nth(most_occurrences - 2)).is_some() {
            return Some(Ending::Repetition);
        }
        let has_limit = self.variant != Variant::Crazyhouse;
        (has_limit && position.halfmove_clock() >= most_quiet_plies).then_some(Ending::MoveLimit)
    }
}

impl Position {
    /// Whether a side has done what wins in this variant. Mate and the lack of a move aside.
    #[inline(always)]
    pub(super) fn has_reached_goal(&self, color: Color) -> bool {
        match self.variant {
            Variant::Crazyhouse => false,
            Variant::Atomic => self.pieces(!color, Kind::King).is_empty(),
            Variant::Antichess => self.by_color(color).is_empty(),
            Variant::ThreeCheck => self.checks_given(color) >= CHECKS_TO_WIN,
            Variant::KingOfTheHill => self.pieces(color, Kind::King).intersects(HILL),
            Variant::Horde => self.by_color(!color).is_empty(),
            Variant::RacingKings => self
                .pieces(color, Kind::King)
                .intersects(Rank::Eighth.into()),
        }
    }

    /// The ending after which there is no legal move, whatever the men could do.
    #[inline(always)]
    pub(super) fn own_ending(&self) -> Option<Outcome<Ending>> {
        let goals = (
            self.has_reached_goal(Color::White),
            self.has_reached_goal(Color::Black),
        );
        let winner = match goals {
            (false, false) => return None,
            (true, false) if self.can_black_draw_race() => return None,
            (true, true) => None,
            (has_white_won, _) => Some(Color::white_if(has_white_won).into()),
        };
        Some(Outcome::new(winner, Ending::VariantEnd))
    }

    fn can_black_draw_race(&self) -> bool {
        let king = self.board.king(Color::Black);
        let is_legal = |to| {
            self.check_on_board(chess::Move::new(king, to), false)
                .is_ok()
        };
        (self.variant, self.turn()) == (Variant::RacingKings, Color::Black)
            && (attacks::king(king) & Rank::Eighth).iter().any(is_legal)
    }

    /// How the game has ended, repetition and the move limit aside.
    pub(super) fn outcome(&self) -> Option<Outcome<Ending>> {
        let us = self.turn();
        let mate = Outcome::win((!us).into(), Ending::Checkmate);
        match self.own_ending() {
            // Mate outranks the variant's own reason, but never changes the winner.
            Some(own) if own.winner() == mate.winner() && self.is_check() && !self.can_move() => {
                Some(mate)
            }
            Some(own) => Some(own),
            None if self.can_move() => {
                (self.is_dead()).then_some(Outcome::draw(Ending::InsufficientMaterial))
            }
            None if self.is_check() => Some(mate),
            None if self.variant == Variant::Antichess => {
                Some(Outcome::win(us.into(), Ending::VariantEnd))
            }
            None => Some(Outcome::draw(Ending::Stalemate)),
        }
    }

    /// `false` is a proof that no moves lead to a win for this side.
    pub(super) fn can_win(&self, color: Color) -> bool {
        if let Some(outcome) = self.outcome() {
            return outcome.winner() == Some(color.into());
        }
        let (ours, theirs) = (self.by_color(color), self.by_color(!color));
        let (knights, bishops) = (self.of_kind(Kind::Knight), self.of_kind(Kind::Bishop));
        match self.variant {
            Variant::Atomic | Variant::ThreeCheck => ours.has_several(),
            // Each knight changes colour at every move, so only one of them can ever take the other.
            Variant::Antichess if ours | theirs == knights && knights.len() == 2 => {
                is_one_shade(knights) == (color == self.turn())
            }
            Variant::Horde if color == Color::White && !theirs.has_several() => {
                ours.len() > 2 || (ours.len() == 2 && !(ours - knights - bishops).is_empty())
            }
            _ => true,
        }
    }

    /// Whether the game is drawn at once, though the side to move has a move.
    fn is_dead(&self) -> bool {
        match self.variant {
            Variant::Atomic => self.is_atomic_dead(),
            Variant::Antichess => {
                let [white, black] = Color::ALL.map(|color| self.by_color(color));
                let (bishops, pawns) = (self.of_kind(Kind::Bishop), self.of_kind(Kind::Pawn));
                white | black == bishops | pawns
                    && bishops.intersects(white)
                    && bishops.intersects(black)
                    && are_on_unlike_shades(white, black)
                    && self.are_pawns_locked()
            }
            Variant::ThreeCheck => self.board.occupied().len() == 2,
            Variant::Horde => self.turn() == Color::Black && self.must_stalemate_horde(),
            _ => false,
        }
    }

    fn is_atomic_dead(&self) -> bool {
        let men = self.board.occupied() - self.of_kind(Kind::King);
        let (bishops, pawns) = (self.of_kind(Kind::Bishop), self.of_kind(Kind::Pawn));
        let is_helpless = |color| {
            let (ours, theirs) = (men & self.by_color(color), men & self.by_color(!color));
            let is_too_little = (ours.len() == 1 && ours == self.of_kind(Kind::Rook))
                || (ours.len() <= 2 && ours == self.of_kind(Kind::Knight));
            let is_locked = men == (bishops & ours) | pawns
                && are_on_unlike_shades(bishops, theirs)
                && self.are_pawns_locked();
            (theirs.is_empty() && is_too_little) || is_locked
        };
        let is_bishop_each = men == bishops && men.len() == 2 && {
            let white = men & self.by_color(Color::White);
            white.len() == 1 && !is_one_shade(men)
        };
        is_bishop_each || Color::ALL.into_iter().any(is_helpless)
    }

    /// Whether every pawn has a pawn in front of it, and nothing to take.
    fn are_pawns_locked(&self) -> bool {
        let is_locked = |color| {
            let pawns = self.pieces(color, Kind::Pawn);
            let victims = self.by_color(!color) - self.of_kind(Kind::King);
            pawns.pawn_steps(color, self.of_kind(Kind::Pawn)).is_empty()
                && !pawns.pawn_attacks(color).intersects(victims)
        };
        self.en_passant().is_none() && Color::ALL.into_iter().all(is_locked)
    }

    /// Whether each of Black's moves leaves White with men and no move. Lichess plays on while
    /// White's only man is attacked.
    fn must_stalemate_horde(&self) -> bool {
        let horde = self.by_color(Color::White);
        let is_attacked = |man| !self.board.attackers(man, Color::Black).is_empty();
        let is_stalemate = |&mv: &_| {
            let after = self.after(mv);
            after.own_ending().is_none() && !after.can_move()
        };
        let moves = || VariantChess::fide(self.variant).legal_moves(self);
        // One move of Black's blocks or takes at most three pawns.
        let free_pawns =
            (horde & self.of_kind(Kind::Pawn)).pawn_steps(Color::White, self.board.occupied());
        free_pawns.len() <= 3
            && (horde.has_several() || !horde.iter().any(is_attacked))
            && moves().iter().all(is_stalemate)
    }

    #[inline(always)]
    fn of_kind(&self, kind: Kind) -> Bitboard {
        self.board.by_kind(kind)
    }
}

fn is_one_shade(squares: Bitboard) -> bool {
    !squares.intersects(Bitboard::DARK) || !squares.intersects(Bitboard::LIGHT)
}

/// Whether `ours` are all on one shade, if there are any, and none of `theirs` is on it.
fn are_on_unlike_shades(ours: Bitboard, theirs: Bitboard) -> bool {
    let is_ours_alone = |shade: Bitboard| (ours - shade).is_empty() && !theirs.intersects(shade);
    ours.is_empty() || is_ours_alone(Bitboard::DARK) || is_ours_alone(Bitboard::LIGHT)
}
