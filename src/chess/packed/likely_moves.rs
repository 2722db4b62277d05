//! How likely people are to play each move, so that the likely ones pack into fewer bits.
//!
//! A move is written as a group of men and a square that it reaches, and then as which of its men
//! goes there. Both come from the men's attacks, pins aside, and owe nothing to the generator.

use crate::{
    chess::{Bitboard, CastlingSide, Color, Kind, Move, Position, Square, attacks},
    cpu::dispatch,
    packed::{Decoder, Encoder, UnpackError, span_at},
};

const PAWNS: usize = 0;
const KING: usize = 4;
const GROUPS: usize = 6;
const SORTS: usize = 6;

/// The weight of one target, by group and by sort: rounded odds from games on Lichess.
#[rustfmt::skip]
const WEIGHTS: [[u32; SORTS]; GROUPS] = [
    // Takes back, takes a loose man, takes a defended one; is attacked, central, neither.
    [ 512,  128,  80,  6, 16,  4], // pawns
    [2560,  960,  80, 20, 80, 40], // pieces that can be won
    [ 768,  288,  24,  6, 32, 10], // knights and bishops that have yet to come out
    [ 320,  112,  10,  2,  9,  4], // other pieces
    [ 256,   96,   1,  1,  8,  3], // the king
    [  64,   64,  64, 64, 64, 64], // castling
];

const PROMOTIONS: [Kind; 4] = [Kind::Queen, Kind::Knight, Kind::Rook, Kind::Bishop];
const PROMOTION_WEIGHTS: [u32; 4] = [29, 1, 1, 1];

/// From c3 to f6.
const CENTRE: Bitboard = Bitboard::from_bits(0x0000_3c3c_3c3c_0000);

/// The targets, laid end to end by group, then by sort, then by square.
struct Targets {
    men: [Bitboard; GROUPS],
    reached: [Bitboard; GROUPS],
    sorts: [Bitboard; SORTS],
    /// The weight of each group's targets of each sort.
    weights: [[u32; SORTS]; GROUPS],
}

impl Targets {
    #[inline(always)]
    fn new(position: &Position, last_capture: Bitboard) -> Self {
        let (us, occupied) = (position.turn(), position.occupied());
        let (ours, theirs) = (position.by_color(us), position.by_color(!us));
        let (pawns, king) = (position.pieces(us, Kind::Pawn), position.king(us));
        let pieces = ours - pawns - king;
        let attacked_by = |men| position.men.piece_attacks(men, occupied);
        let by_pieces = attacked_by(pieces);
        let by_their_pawns = position.pieces(!us, Kind::Pawn).pawn_attacks(!us);
        let attacked = by_their_pawns | attacks::king(position.king(!us)) | attacked_by(theirs);
        let defended = pawns.pawn_attacks(us) | attacks::king(king) | by_pieces;

        let threatened = pieces & (by_their_pawns | (attacked - defended));
        let minors = position.by_kind(Kind::Knight) | position.by_kind(Kind::Bishop);
        let undeveloped = (pieces & minors & us.back_rank()) - threatened;
        let others = pieces - threatened - undeveloped;

        let mut allowed = !ours;
        if attacked.contains(king) {
            let checkers = position.checkers();
            allowed &= checkers | attacks::between(king, checkers.lowest());
        }
        let [single, double] = pawns.pawn_pushes(us, occupied);
        let target = (theirs & allowed) | position.rights.en_passant_squares();
        let reached = [
            ((single | double) & allowed) | (pawns.pawn_attacks(us) & target),
            attacked_by(threatened) & allowed,
            attacked_by(undeveloped) & allowed,
            if others == pieces {
                by_pieces
            } else {
                attacked_by(others)
            } & allowed,
            attacks::king(king) - ours - attacked,
            castling_targets(position, us),
        ];

        let (victims, safe) = (theirs - last_capture, !theirs - attacked);
        let sorts = [
            last_capture,
            victims - attacked,
            victims & attacked,
            attacked - theirs,
            safe & CENTRE,
            safe - CENTRE,
        ];
        let mut weights = WEIGHTS;
        for (row, reached) in weights.iter_mut().zip(reached) {
            for (weight, sort) in row.iter_mut().zip(sorts) {
                *weight *= (reached & sort).len() as u32;
            }
        }
        let king = king.into();
        let men = [pawns, threatened, undeveloped, others, king, king];
        Self {
            men,
            reached,
            sorts,
            weights,
        }
    }

    #[inline(always)]
    fn total(&self) -> u32 {
        self.weights.as_flattened().iter().sum()
    }

    /// The men of a group that reach one of its targets.
    #[inline(always)]
    fn origins(&self, position: &Position, group: usize, to: Square) -> Bitboard {
        let (us, men) = (position.turn(), self.men[group]);
        match group {
            PAWNS if !(position.occupied() | position.rights.en_passant_squares()).contains(to) => {
                let behind = Bitboard::from(to).shifted(-us.forward());
                if men.intersects(behind) {
                    behind
                } else {
                    behind.shifted(-us.forward())
                }
            }
            KING.. => men,
            _ => men & position.attackers(to, us),
        }
    }
}

/// The targets of the castlings that have the right, and no man between king and rook.
#[inline(always)]
fn castling_targets(position: &Position, us: Color) -> Bitboard {
    let (king, mut targets) = (position.king(us), Bitboard::EMPTY);
    for rook in position.castling_rights().rooks() & us.back_rank() {
        if !position.occupied().intersects(attacks::between(king, rook))
            && let Some(mv) = position.castling_move(CastlingSide::of(king, rook))
        {
            targets |= mv.to();
        }
    }
    targets
}

/// How many of a set's squares come before this one.
#[inline(always)]
fn place(square: Square, squares: Bitboard) -> usize {
    squares.iter().take_while(|&other| other < square).count()
}

dispatch! {
    pub(super) fn encode_move(position: &Position, last_capture: Bitboard, mv: Move, output: &mut Encoder) = |_| {
        let (targets, from, to) = (Targets::new(position, last_capture), mv.from(), mv.to());
        let goes = |&group: &usize| targets.men[group].contains(from) && targets.reached[group].contains(to);
        let group = (0..GROUPS).find(goes).expect("every legal move is a candidate");
        let sort = targets.sorts.iter().take_while(|sort| !sort.contains(to)).count();
        let earlier: u32 = targets.weights.as_flattened()[..group * SORTS + sort].iter().sum();
        let weight = WEIGHTS[group][sort];
        let start = earlier + weight * place(to, targets.reached[group] & targets.sorts[sort]) as u32;
        output.span(start..start + weight, targets.total());

        let origins = targets.origins(position, group, to);
        if origins.has_several() {
            output.index(place(from, origins), origins.len());
        }
        if let Some(place) = PROMOTIONS.iter().position(|&kind| Some(kind) == mv.promotion()) {
            output.weighted(place, &PROMOTION_WEIGHTS);
        }
    };
}

dispatch! {
    pub(super) fn decode_move(position: &Position, last_capture: Bitboard, input: &mut Decoder<'_>) -> Result<Move, UnpackError> = |_| {
        let targets = Targets::new(position, last_capture);
        let (group, to) = input.span(targets.total(), #[inline(always)] |point| {
            let (cell, span) = span_at(point, targets.weights.as_flattened())?;
            let (group, sort) = (cell / SORTS, cell % SORTS);
            let weight = WEIGHTS[group][sort];
            let place = (point - span.start) / weight;
            let to = (targets.reached[group] & targets.sorts[sort]).iter().nth(place as usize)?;
            let start = span.start + place * weight;
            Some(((group, to), start..start + weight))
        })?;

        let origins = targets.origins(position, group, to);
        let place = if origins.has_several() { input.index(origins.len())? } else { 0 };
        let mv = Move::new(origins.iter().nth(place).ok_or(UnpackError::Damaged)?, to);
        if group == PAWNS && to.rank() == (!position.turn()).back_rank() {
            return Ok(mv.with_promotion(PROMOTIONS[input.weighted(&PROMOTION_WEIGHTS)?]));
        }
        Ok(mv)
    };
}
