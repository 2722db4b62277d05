//! The distances that steer the search for a mate.

use crate::chess::{Bitboard, Color, Kind, Position, Square};

/// How far apart two squares are, counting both a king's steps and a rook's.
#[inline(always)]
pub(crate) fn gap(a: Square, b: Square) -> i32 {
    static GAPS: [[u8; 64]; 64] = {
        let mut gaps = [[0; 64]; 64];
        let mut pair = 0_usize;
        while pair < 64 * 64 {
            let (a, b) = (pair / 64, pair % 64);
            let (files, ranks) = ((a % 8).abs_diff(b % 8), (a / 8).abs_diff(b / 8));
            gaps[a][b] = (files + ranks + if files > ranks { files } else { ranks }) as u8;
            pair += 1;
        }
        gaps
    };
    GAPS[b.index()][a.index()].into()
}

/// The steps to the nearest edge.
#[inline(always)]
pub(crate) fn edge(square: Square) -> i32 {
    let (file, rank) = (square.file().index() as i32, square.rank().index() as i32);
    file.min(7 - file).min(rank).min(7 - rank)
}

/// The ranks from `color`'s back rank.
#[inline(always)]
pub(crate) fn rank(color: Color, square: Square) -> i32 {
    color.relative_rank(square.rank()).index() as i32
}

/// The handiest corner for a mate by `winner`, which bishops alone must be able to attack.
#[inline(always)]
pub(crate) fn mating_corner(position: &Position, winner: Color) -> Square {
    let (hunter, king) = (position.king(winner), position.king(!winner));
    let bishops = position.pieces(winner, Kind::Bishop);
    let only_bishops = position.by_color(winner) - hunter == bishops;
    let nearer = |a, b| {
        let way = |corner| 2 * gap(king, corner) + gap(hunter, corner);
        if way(a) <= way(b) { a } else { b }
    };
    let (dark, light) = (
        nearer(Square::A1, Square::H8),
        nearer(Square::H1, Square::A8),
    );
    if !only_bishops {
        nearer(dark, light)
    } else if bishops.intersects(Bitboard::DARK) {
        dark
    } else {
        light
    }
}
