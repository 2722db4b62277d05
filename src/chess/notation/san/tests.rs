//! Each short cut against its general twin.

use alloc::{string::String, vec::Vec};

use super::{Letters, ManMove, letters, parse, write};
use crate::chess::{Kind, Move, Position, Square};

/// Positions of random games, from starts that are rich in pins, checks, rivals and rare moves.
fn positions() -> Vec<Position> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut positions = Vec::new();
    for fen in [
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        "8/2p5/3p4/KP5r/1R3pPk/8/4P3/8 b - g3 0 1",
        "n1n1q3/PPPk3q/8/3pP3/8/Q7/4Kppp/Q4N1N w - d6 0 1",
        "1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1",
    ] {
        let mut position: Position = fen.parse().unwrap();
        for _ in 0..60 {
            positions.push(position);
            if let Some(&mv) = random.choice(&position.legal_moves()[..]) {
                position.play_unchecked(mv);
            }
        }
    }
    positions
}

#[test]
fn parsing() {
    for (language, capitals) in [
        (None, b"BGHNP"),
        (Some(Letters::French), b"BCFRP"),
        (Some(Letters::Dutch), b"BDKNP"),
        (Some(Letters::Russian), b"BCKNP"),
    ] {
        let alphabet = [&b"abgOx-18+\x81"[..], capitals].concat();
        let mut shortened = 0;
        for length in 1..=5 {
            for number in 0..alphabet.len().pow(length) {
                let mut text = [0; 5];
                for (place, byte) in (0..).zip(&mut text) {
                    *byte = alphabet[number / alphabet.len().pow(place) % alphabet.len()];
                }
                let text = &text[..length as usize];
                if let Some(quick) = parse::common(text, letters::men(language)) {
                    let general = parse::general(text, language);
                    assert_eq!(Some(quick), general, "{}", text.escape_ascii());
                    shortened += 1;
                }
            }
        }
        assert!(shortened > 200);
    }
}

#[test]
fn resolving() {
    let mut shortened = 0;
    for position in positions() {
        for (from, to) in pairs(&position) {
            // Each bit chooses one thing that the text says.
            for says in 0..32 {
                let text = ManMove {
                    kind: position.piece_at(from).map(|man| man.kind),
                    file: (says & 1 != 0).then(|| from.file()),
                    rank: (says & 2 != 0).then(|| from.rank()),
                    to,
                    promotion: (says & 4 != 0).then_some(Kind::Queen),
                    says_capture: says & 8 != 0,
                    says_en_passant: says & 16 != 0,
                    may_be_knight: false,
                };
                if let Some(quick) = text.resolve_common(&position) {
                    let general = super::MoveText::Man(text).resolve_general(&position);
                    assert_eq!(Ok(quick), general, "{text:?} in {position}");
                    shortened += 1;
                }
            }
        }
    }
    assert!(shortened > 10_000);
}

#[test]
fn writing() {
    let mut shortened = 0;
    for position in positions() {
        for mv in pairs(&position).map(|(from, to)| Move::new(from, to)) {
            for mv in [mv, mv.with_promotion(Kind::Queen)] {
                let (mut quick, mut general) = (String::new(), String::new());
                if write::append_common(&position, mv, &mut quick).is_some() {
                    let letters = Letters::English.of_men();
                    write::append_general(&position, mv, letters, false, &mut general);
                    shortened += 1;
                }
                assert_eq!(quick, general, "{mv} in {position}");
            }
        }
    }
    assert!(shortened > 3_000);
}

/// Every man's square with every target, legal or not.
fn pairs(position: &Position) -> impl Iterator<Item = (Square, Square)> {
    let men = position.occupied().into_iter();
    men.flat_map(|from| Square::ALL.map(|to| (from, to)))
}
