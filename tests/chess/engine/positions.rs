//! Changes, reflections, keys and material.

use std::collections::HashMap;

use plansza::chess::{Color, Kind, Move, Position, Setup, Square};

use super::{after, at, varied_positions};

#[test]
fn the_changes_of_a_move_lead_to_the_next_board() {
    let board = |position: &Position| Square::ALL.map(|square| position.piece_at(square));
    for position in varied_positions() {
        for mv in position.legal_moves() {
            let (mut men, changes) = (board(&position), position.changes(mv));
            for (piece, square) in changes.removed() {
                assert_eq!(
                    men[square.index()].take(),
                    Some(piece),
                    "{mv} in {position}"
                );
            }
            for (piece, square) in changes.added() {
                assert_eq!(
                    men[square.index()].replace(piece),
                    None,
                    "{mv} in {position}"
                );
            }
            assert_eq!(men, board(&after(&position, mv)), "{mv} in {position}");
            assert_eq!(changes.removed().next().unwrap().1, mv.from());
        }
    }
}

fn assert_plays_alike(
    position: &Position,
    image: fn(&Position) -> Position,
    map: fn(Move) -> Move,
) {
    let twin = image(position);
    assert_eq!(image(&twin), *position);
    assert_eq!(twin.count_moves(), position.count_moves(), "{position}");
    for mv in position.legal_moves().into_iter().step_by(3) {
        let (one, other) = (image(&after(position, mv)), after(&twin, map(mv)));
        // The move number rises after Black's move, whoever that is.
        assert_eq!(one.key(), other.key(), "{mv} in {position}");
        assert_eq!(one.halfmove_clock(), other.halfmove_clock());
    }
}

#[test]
fn reflected_positions_play_alike() {
    for position in varied_positions() {
        assert_plays_alike(&position, Position::color_swapped, Move::color_swapped);
        if position.castling_rights().is_empty() {
            assert_plays_alike(&position, |at| at.mirrored().unwrap(), Move::mirrored);
        } else {
            assert_eq!(position.mirrored(), None);
        }
    }
}

#[test]
fn reflections_keep_rights_and_counters() {
    let position = at("1r2k3/8/8/1pP5/8/8/8/4K1R1 w Gb b6 0 7");
    assert_eq!(
        position.color_swapped().to_string(),
        "4k1r1/8/8/8/1Pp5/8/8/1R2K3 b Bg b3 0 7"
    );
    assert_eq!(
        at("4k3/8/8/1pP5/8/8/8/4K3 w - b6 0 7").mirrored(),
        Some(at("3k4/8/8/5Pp1/8/8/8/3K4 w - g6 0 7"))
    );
}

#[test]
fn the_pawn_key_tells_pawn_structures_apart_and_nothing_else() {
    let (mut by_key, mut by_pawns) = (HashMap::new(), HashMap::new());
    for position in varied_positions() {
        let pawns = Color::ALL.map(|color| position.pieces(color, Kind::Pawn));
        let key = position.pawn_key();
        assert_eq!(*by_key.entry(key).or_insert(pawns), pawns);
        assert_eq!(*by_pawns.entry(pawns).or_insert(key), key);
    }
    let bare = at("4k3/8/8/8/8/8/8/4K3 w - -");
    let pawns = at("4k3/p7/8/8/8/8/1P6/4K3 w - -");
    assert_eq!(bare.pawn_key(), 0);
    assert_eq!(pawns.pawn_key(), pawns.key() ^ bare.key());
}

/// The keys are python-chess's.
#[test]
fn the_polyglot_key_counts_an_illegal_capture_en_passant() {
    for (fen, last_move, key) in [
        (
            "4r2k/8/8/3pP3/8/8/8/4K3 w - d6",
            "d7d5",
            0xccc1_0c96_ec17_72c4,
        ),
        (
            "4r2k/8/8/3pP3/8/8/8/4K3 w - -",
            "d6d5",
            0xd058_d245_d0af_e265,
        ),
        (
            "4r2k/8/8/3pP3/8/8/8/4K3 w - -",
            "e6e8",
            0xd058_d245_d0af_e265,
        ),
        (
            "8/8/8/8/k2Pp2Q/8/8/3K4 b - d3",
            "d2d4",
            0xecba_303c_d610_b817,
        ),
    ] {
        assert_eq!(fen.parse::<Setup>().unwrap().polyglot_key(), Ok(key));
        assert_eq!(at(fen).polyglot_key(last_move.parse().ok()), key, "{fen}");
        assert_eq!(at(fen).polyglot_key(None), at(fen).key());
    }
}

/// The keys are those in the description of the format.
#[test]
fn the_polyglot_key_is_otherwise_the_key() {
    let mut position = Position::start();
    for (mv, key) in [
        ("e2e4", 0x823c_9b50_fd11_4196),
        ("d7d5", 0x0756_b944_61c5_0fb0),
        ("e4e5", 0x662f_afb9_65db_29d4),
        ("f7f5", 0x22a4_8b5a_8e47_ff78),
    ] {
        let mv = mv.parse().unwrap();
        position.play(mv).unwrap();
        assert_eq!(
            (position.polyglot_key(Some(mv)), position.key()),
            (key, key)
        );
    }
}

#[test]
fn material_is_insufficient_only_if_no_mate_can_be_set_up() {
    for (men, is_insufficient) in [
        ("8/8", true),
        ("8/N7", true),
        ("1b6/B1B5", true),
        ("b7/B7", false),
        ("n7/N7", false),
        ("8/NN6", false),
        ("8/P7", false),
    ] {
        let position = at(&format!("7k/8/8/{men}/8/8/6K1 b - -"));
        assert_eq!(
            position.has_insufficient_material(),
            is_insufficient,
            "{men}"
        );
    }
}
