//! How likely people are to play each move, so that the likely ones pack into fewer bits.
//!
//! The candidates are the moves that the men's attacks allow, pins aside, in an order that owes
//! nothing to the generator. They are weighed a set of targets at a time.

use core::ops::Range;

use smallvec::SmallVec;

use crate::{
    chess::{Bitboard, CastlingSide, Color, Kind, Move, Position, Square, attacks},
    cpu::dispatch,
    packed::{Decoder, Encoder, UnpackError, span_at},
};

/// The sorts of target: where the opponent has just taken, an undefended man, a defended man, an
/// attacked square, a safe square in the centre, any other.
type Sorts<T> = [T; 6];

const PAWN: Sorts<u32> = [512, 128, 80, 6, 16, 4];
const PIECE: Sorts<u32> = [256, 96, 8, 2, 8, 4];
const CASTLING: Sorts<u32> = [64; 6];
/// How many times likelier a piece is to move when it can be won, or has yet to come out.
const THREATENED: u32 = 10;
const UNDEVELOPED: u32 = 3;

const PROMOTIONS: [Kind; 4] = [Kind::Queen, Kind::Knight, Kind::Rook, Kind::Bishop];
const PROMOTION_WEIGHTS: [u32; 4] = [29, 1, 1, 1];

/// From c3 to f6.
const CENTRE: Bitboard = Bitboard::from_bits(0x0000_3c3c_3c3c_0000);

/// The moves of one piece, or of all the pawns in one direction.
#[derive(Clone, Copy)]
struct Group {
    origin: Origin,
    targets: Bitboard,
    weights: &'static Sorts<u32>,
    urge: u32,
}

#[derive(Clone, Copy)]
enum Origin {
    Square(Square),
    /// This many squares before each target.
    Behind(i8),
}

impl Group {
    #[inline(always)]
    fn origin_of(&self, to: Square) -> Square {
        match self.origin {
            Origin::Square(from) => from,
            Origin::Behind(step) => to.shifted(-i32::from(step)),
        }
    }

    /// The weight of all its moves to each sort of target.
    #[inline(always)]
    fn weigh(&self, sorts: &Sorts<Bitboard>) -> Sorts<u32> {
        let mut weights = *self.weights;
        for (weight, &sort) in weights.iter_mut().zip(sorts) {
            *weight *= (self.targets & sort).len() as u32 * self.urge;
        }
        weights
    }
}

/// Every candidate, laid end to end by group, then by sort, then by target.
struct Candidates {
    sorts: Sorts<Bitboard>,
    /// Each with the point at which it starts.
    groups: SmallVec<[(u32, Group); 16]>,
    total: u32,
}

/// The squares that a side's pawns attack, and those that any of its men do.
#[inline(always)]
fn attacked(position: &Position, color: Color) -> (Bitboard, Bitboard) {
    let (men, ours, occupied) = (&position.men, position.by_color(color), position.occupied());
    let by_pawns = position.pieces(color, Kind::Pawn).pawn_attacks(color);
    let mut by_any = by_pawns | attacks::king(position.king(color));
    for from in position.pieces(color, Kind::Knight) {
        by_any |= attacks::knight(from);
    }
    for from in men.diagonal_sliders() & ours {
        by_any |= attacks::bishop(from, occupied);
    }
    for from in men.straight_sliders() & ours {
        by_any |= attacks::rook(from, occupied);
    }
    (by_pawns, by_any)
}

impl Candidates {
    #[inline(always)]
    fn new(position: &Position, last_capture: Bitboard) -> Self {
        let (us, occupied) = (position.turn(), position.occupied());
        let (ours, king) = (position.by_color(us), position.king(us));
        let ((by_pawns, unsafe_squares), (_, defended)) =
            (attacked(position, !us), attacked(position, us));
        let (victims, quiet) = (
            position.by_color(!us) - last_capture,
            !position.by_color(!us),
        );
        let sorts = [
            last_capture,
            victims - unsafe_squares,
            victims & unsafe_squares,
            quiet & unsafe_squares,
            (quiet - unsafe_squares) & CENTRE,
            quiet - unsafe_squares - CENTRE,
        ];
        let mut all = Self {
            sorts,
            groups: SmallVec::new(),
            total: 0,
        };

        let mut allowed = !ours;
        if unsafe_squares.contains(king) {
            let checkers = position.checkers();
            allowed &= checkers | attacks::between(king, checkers.lowest());
        }

        let (pawns, up) = (position.pieces(us, Kind::Pawn), us.forward());
        let [single, double] = pawns.pawn_pushes(us, occupied);
        let en_passant = position
            .en_passant()
            .map_or(Bitboard::EMPTY, Bitboard::from);
        let prey = (position.by_color(!us) & allowed) | en_passant;
        for (step, targets) in [
            (up, single & allowed),
            (2 * up, double & allowed),
            (up - 1, pawns.west().shifted(up) & prey),
            (up + 1, pawns.east().shifted(up) & prey),
        ] {
            all.add(Origin::Behind(step as i8), targets, &PAWN, 1);
        }

        let threatened = by_pawns | (unsafe_squares - defended);
        let minors = position.by_kind(Kind::Knight) | position.by_kind(Kind::Bishop);
        let undeveloped = (minors & us.back_rank()) - threatened;
        for from in ours - pawns - king {
            let urge = 1
                + (THREATENED - 1) * u32::from(threatened.contains(from))
                + (UNDEVELOPED - 1) * u32::from(undeveloped.contains(from));
            all.add(
                Origin::Square(from),
                piece_attacks(position, from) & allowed,
                &PIECE,
                urge,
            );
        }

        all.add(
            Origin::Square(king),
            attacks::king(king) - ours - unsafe_squares,
            &PIECE,
            1,
        );
        for side in CastlingSide::ALL {
            if let Some(rook) = position.castling_rook(us, side)
                && !occupied.intersects(attacks::between(king, rook))
                && let Some(mv) = position.castling_move(side)
            {
                all.add(Origin::Square(king), mv.to().into(), &CASTLING, 1);
            }
        }
        all
    }

    #[inline(always)]
    fn add(&mut self, origin: Origin, targets: Bitboard, weights: &'static Sorts<u32>, urge: u32) {
        let group = Group {
            origin,
            targets,
            weights,
            urge,
        };
        self.groups.push((self.total, group));
        self.total += group.weigh(&self.sorts).iter().sum::<u32>();
    }

    /// The span of a legal move.
    #[inline(always)]
    fn span_of(&self, mv: Move) -> Option<Range<u32>> {
        let to = mv.to();
        let holds = |group: &Group| group.targets.contains(to) && group.origin_of(to) == mv.from();
        let (start, group) = self.groups.iter().find(|(_, group)| holds(group))?;
        let sort = self.sorts.iter().position(|sort| sort.contains(to))?;
        let earlier_sorts: u32 = group.weigh(&self.sorts)[..sort].iter().sum();
        let place = (group.targets & self.sorts[sort])
            .iter()
            .position(|target| target == to)?;
        let weight = group.weights[sort] * group.urge;
        let start = start + earlier_sorts + place as u32 * weight;
        Some(start..start + weight)
    }

    /// The move whose span holds `point`, without its promotion, and that span.
    #[inline(always)]
    fn at(&self, point: u32) -> Option<(Move, Range<u32>)> {
        let started = self
            .groups
            .iter()
            .filter(|&&(start, _)| start <= point)
            .count();
        let (start, group) = self.groups[started - 1];
        let (sort, span) = span_at(point - start, group.weigh(&self.sorts).into_iter())?;
        let (start, weight) = (start + span.start, group.weights[sort] * group.urge);
        let place = (point - start) / weight;
        let to = (group.targets & self.sorts[sort])
            .iter()
            .nth(place as usize)?;
        let start = start + place * weight;
        Some((Move::new(group.origin_of(to), to), start..start + weight))
    }
}

/// The attacks of a knight, bishop, rook or queen, found without a branch on its kind.
#[inline(always)]
fn piece_attacks(position: &Position, from: Square) -> Bitboard {
    let (men, occupied) = (&position.men, position.occupied());
    let if_among = |men: Bitboard, attacked| {
        if men.contains(from) {
            attacked
        } else {
            Bitboard::EMPTY
        }
    };
    if_among(position.by_kind(Kind::Knight), attacks::knight(from))
        | if_among(men.diagonal_sliders(), attacks::bishop(from, occupied))
        | if_among(men.straight_sliders(), attacks::rook(from, occupied))
}

dispatch! {
    pub(super) fn encode_move(position: &Position, last_capture: Bitboard, mv: Move, output: &mut Encoder) = |_| {
        let candidates = Candidates::new(position, last_capture);
        let span = candidates.span_of(mv).expect("every legal move is a candidate");
        output.span(span, candidates.total);
        if let Some(place) = PROMOTIONS.iter().position(|&kind| Some(kind) == mv.promotion()) {
            output.weighted(place, &PROMOTION_WEIGHTS);
        }
    };
}

dispatch! {
    pub(super) fn decode_move(position: &Position, last_capture: Bitboard, input: &mut Decoder<'_>) -> Result<Move, UnpackError> = |_| {
        let candidates = Candidates::new(position, last_capture);
        let mv = input.span(candidates.total, #[inline(always)] |point| candidates.at(point))?;
        let is_pawn = position.by_kind(Kind::Pawn).contains(mv.from());
        if is_pawn & (mv.to().rank() == (!position.turn()).back_rank()) {
            return Ok(mv.with_promotion(PROMOTIONS[input.weighted(&PROMOTION_WEIGHTS)?]));
        }
        Ok(mv)
    };
}
