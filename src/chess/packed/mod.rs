//! Chess in the packed form.

mod likely_moves;

use alloc::vec::Vec;

use likely_moves::{decode_move, encode_move};

use super::{
    Bitboard, Chess, Color, Ending, File, Kind, Move, Piece, Position, Rank, Setup, Square,
};
use crate::packed::{Codec, Context, Decoder, Encoder, Pack, UnpackError, Unpacked, rules_by_name};

const GAME: usize = 0;
const NAMES: &[&str] = &["casual", "fide"];
const ENDINGS: &[Ending] = &[
    Ending::Checkmate,
    Ending::Stalemate,
    Ending::InsufficientMaterial,
    Ending::DeadPosition,
    Ending::PerpetualCheck,
    Ending::Repetition,
    Ending::MoveLimit,
];

/// What a square holds: nothing, or a man of each kind in turn.
const CONTENTS: [u32; 7] = [16, 8, 2, 2, 2, 1, 1];

impl Pack for Chess {}

impl Codec for Chess {
    rules_by_name!();

    fn encode_position(&self, position: &Position, output: &mut Encoder) {
        output.game(GAME);
        encode_setup(position, output);
    }

    fn decode_position(&self, input: &mut Decoder<'_>) -> Unpacked<Position> {
        input.game(GAME)?;
        decode_setup(input)?
            .build()
            .map_err(|_| UnpackError::Damaged)
    }

    #[inline]
    fn encode_move(&self, at: Context<'_, Self>, mv: Move, output: &mut Encoder) {
        encode_move(at.position, last_capture(at.last), mv, output);
    }

    #[inline]
    fn decode_move(&self, at: Context<'_, Self>, input: &mut Decoder<'_>) -> Unpacked<Move> {
        decode_move(at.position, last_capture(at.last), input)
    }

    fn endings(&self) -> Vec<Ending> {
        ENDINGS.into()
    }
}

pub(super) fn encode_setup(position: &Position, output: &mut Encoder) {
    for square in Square::ALL {
        let piece = position.piece_at(square);
        output.weighted(piece.map_or(0, |piece| piece.kind.index() + 1), &CONTENTS);
        let Some(piece) = piece else { continue };
        output.index(piece.color.index(), 2);
        if might_castle(piece, square) {
            output.flag(position.castling_rights().rooks().contains(square));
        }
    }
    output.flag(position.is_chess960());
    output.index(position.turn().index(), 2);
    let passed = position.en_passant();
    output.index(passed.map_or(8, |square| square.file().index()), 9);
    output.number(position.halfmove_clock());
    output.number(position.move_number());
}

pub(super) fn decode_setup(input: &mut Decoder<'_>) -> Unpacked<Setup> {
    let mut setup = Setup::empty();
    for square in Square::ALL {
        let Some(kind) = input.weighted(&CONTENTS)?.checked_sub(1) else {
            continue;
        };
        let piece = Piece::new(Color::ALL[input.index(2)?], Kind::ALL[kind]);
        setup.put(square, piece);
        if might_castle(piece, square) && input.flag()? {
            setup.castling = setup.castling.with(piece.color, square.file());
        }
    }
    setup.chess960 = input.flag()?;
    setup.turn = Color::ALL[input.index(2)?];
    let sixth = setup.turn.relative_rank(Rank::Sixth);
    setup.en_passant = File::from_index(input.index(9)?).map(|file| Square::new(file, sixth));
    setup.halfmove_clock = Some(input.number()?);
    setup.move_number = Some(input.number()?);
    Ok(setup)
}

fn might_castle(piece: Piece, square: Square) -> bool {
    piece.kind == Kind::Rook && square.rank() == piece.color.back_rank()
}

/// The square on which the last move took a man, if it did.
#[inline]
fn last_capture(last: Option<(&Position, Move)>) -> Bitboard {
    last.map_or(Bitboard::EMPTY, |(before, mv)| {
        before.by_color(!before.turn()) & mv.to()
    })
}
