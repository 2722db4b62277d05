//! Static exchange evaluation.

use plansza::chess::{Kind, Move, Position};

use super::{after, at, varied_positions};

const VALUES: [i32; 6] = [100, 300, 325, 500, 900, 0];

/// Plays the exchange out with whole positions and lists of legal moves.
fn played_out(position: &Position, mv: Move, values: &[i32; 6]) -> i32 {
    let value = |kind: Kind| values[kind.index()];
    let gain = position.captured(mv).map_or(0, value)
        + mv.promotion().map_or(0, |kind| value(kind) - values[0]);
    let next = after(position, mv);
    let mut replies = next.legal_moves();
    replies.retain(|reply| {
        reply.to() == mv.to()
            && next.is_capture(*reply)
            && matches!(reply.promotion(), None | Some(Kind::Queen))
    });
    let cheapest = replies.into_iter().min_by_key(|reply| {
        let (from, kind) = (reply.from(), next.piece_at(reply.from()).unwrap().kind);
        let rank = next.turn().relative_rank(from.rank());
        (kind == Kind::King, value(kind), kind, rank, from.file())
    });
    gain - cheapest.map_or(0, |reply| played_out(&next, reply, values).max(0))
}

#[test]
fn it_agrees_with_playing_the_captures_out() {
    for position in varied_positions() {
        for mv in position.legal_moves() {
            for values in [VALUES, [5, 9, 4, 4, 1, -7]] {
                assert_eq!(
                    position.static_exchange(mv, &values),
                    played_out(&position, mv, &values),
                    "{mv} in {position}"
                );
            }
        }
    }
}

#[test]
fn it_counts_as_a_player_would() {
    #[rustfmt::skip]
    let cases = [
        ("a free pawn", "4k3/8/8/3p4/8/8/8/3RK3 w - -", "d1d5", 100),
        ("a rook behind a rook", "3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", 100),
        ("a quiet move into a capture", "4k3/8/2p5/8/8/8/8/3RK3 w - -", "d1d5", -500),
        ("the defender is pinned", "4k3/4n3/8/3p4/8/8/8/3RR1K1 w - -", "d1d5", 100),
        ("a discovered check", "4k3/8/2p5/3p4/4B3/8/8/4R1K1 w - -", "e4d5", 100),
        ("the king takes back", "8/8/4k3/3p4/8/8/8/3RK3 w - -", "d1d5", -400),
        ("the king may not", "8/8/4k3/3p4/8/8/6B1/3RK3 w - -", "d1d5", 100),
        ("en passant opens a file", "3rk3/8/8/3pP3/8/8/8/3RK3 w - d6", "e5d6", 100),
        ("the new queen is taken", "r3k3/1P6/8/8/8/8/8/4K3 w - -", "b7b8q", -100),
        ("taking back promotes", "4k3/8/8/8/8/8/p6K/1n3R2 w - -", "f1b1", 300 - 500 - 800),
        ("castling onto the rook", "4k3/8/8/8/8/8/8/4K1R1 w G -", "e1g1", 0),
    ];
    for (name, fen, mv, expected) in cases {
        let (position, mv) = (at(fen), mv.parse().unwrap());
        assert!(position.is_legal(mv), "{name}");
        assert_eq!(position.static_exchange(mv, &VALUES), expected, "{name}");
    }
}

#[test]
fn huge_values_saturate() {
    let (position, mv) = (at("r3k3/1P6/8/8/8/8/8/4K3 w - -"), "b7a8q".parse().unwrap());
    let values = [1, 2, 3, i32::MAX, i32::MAX, i32::MAX];
    assert_eq!(position.static_exchange(mv, &values), i32::MAX);
}
