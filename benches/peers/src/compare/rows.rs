//! What is compared with what.

use crate::programs::Program::{self, Ours, OursWithoutLto, PerftExample, Theirs};

const CHESS: [&str; 6] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
];
const MLYNEK: [&str; 2] = [
    ".../.../.../....../.../.../... w 9 9 0 1",
    ".B./.BW/BWB/W.BBW./BWW/..W/BW. w 0 0 0 10",
];

#[derive(Clone, Copy)]
pub struct Contender {
    pub label: &'static str,
    pub program: Program,
    /// What the program calls it.
    pub name: &'static str,
}

pub struct Row {
    pub title: &'static str,
    pub workload: &'static str,
    /// The row's figure is the geometric mean over these sizes and inputs.
    pub cases: Vec<(u8, String)>,
    /// What a rate is divided by, and its unit then.
    pub unit: (f64, &'static str),
    /// Ours first. Every ratio is its speed over another's.
    pub contenders: Vec<Contender>,
}

const fn ours(name: &'static str) -> Contender {
    Contender {
        label: "plansza",
        program: Ours,
        name,
    }
}

const fn without_lto(name: &'static str) -> Contender {
    Contender {
        label: "no LTO",
        program: OursWithoutLto,
        name,
    }
}

const fn plain_loop(name: &'static str) -> Contender {
    Contender {
        label: "plain loop",
        program: Ours,
        name,
    }
}

const fn peer(name: &'static str) -> Contender {
    Contender {
        label: name,
        program: Theirs,
        name,
    }
}

const fn threads(label: &'static str, name: &'static str) -> Contender {
    Contender {
        label,
        program: PerftExample,
        name,
    }
}

pub fn all(pgn: Option<&str>) -> Vec<Row> {
    let [cozy, gigachess, laura, shakmaty, plain, pgn_reader] = [
        "cozy-chess",
        "gigachess",
        "laura",
        "shakmaty",
        "plain-mlynek",
        "pgn-reader",
    ]
    .map(peer);
    let (chess, mlynek) = (ours("chess"), ours("mlynek"));
    let chess_perft = [
        chess,
        without_lto("chess"),
        gigachess,
        cozy,
        laura,
        shakmaty,
    ];
    let chess_play = [&chess_perft[..], &[plain_loop("chess-loop")]].concat();
    let mlynek_perft = [mlynek, without_lto("mlynek"), plain];
    let mlynek_play = [&mlynek_perft[..], &[plain_loop("mlynek-loop")]].concat();
    let engines = [chess, without_lto("chess"), cozy, shakmaty];
    let two_threads = [threads("two threads", "2"), threads("one thread", "1")];

    let row =
        |title, workload, sizes: &[u8], inputs: &[&str], unit, contenders: &[Contender]| Row {
            title,
            workload,
            cases: sizes
                .iter()
                .zip(inputs)
                .map(|(&size, &input)| (size, input.into()))
                .collect(),
            unit,
            contenders: contenders.to_vec(),
        };
    let leaves = (1e6, "M leaves/s");
    let mut rows = vec![
        row(
            "chess count",
            "count",
            &[6, 5, 6, 5, 5, 5],
            &CHESS,
            leaves,
            &chess_perft,
        ),
        row(
            "chess list",
            "list",
            &[6, 5, 6, 5, 5, 5],
            &CHESS,
            leaves,
            &chess_perft,
        ),
        row(
            "chess play",
            "play",
            &[5, 4, 6, 5, 4, 4],
            &CHESS,
            leaves,
            &chess_play,
        ),
        row(
            "chess playouts",
            "playouts",
            &[20; 6],
            &CHESS,
            (1e6, "M plies/s"),
            &engines,
        ),
        row(
            "chess search",
            "search",
            &[7, 5, 9, 5, 6, 5],
            &CHESS,
            (1.0, "searches/s"),
            &engines,
        ),
        row(
            "chess threads",
            "count",
            &[6, 5, 7, 6, 5, 5],
            &CHESS,
            leaves,
            &two_threads,
        ),
        row(
            "mlynek count",
            "count",
            &[6, 8],
            &MLYNEK,
            leaves,
            &mlynek_perft,
        ),
        row(
            "mlynek play",
            "play",
            &[6, 8],
            &MLYNEK,
            leaves,
            &mlynek_play,
        ),
    ];
    if let Some(pgn) = pgn {
        for text in ["fen-read", "fen-write", "san-read", "san-write"] {
            let contenders = [chess, gigachess, cozy, shakmaty];
            rows.push(row(text, text, &[30], &[pgn], (1e6, "M/s"), &contenders));
        }
        for pass in ["pgn-tokenize", "pgn-play"] {
            rows.push(row(
                pass,
                pass,
                &[50],
                &[pgn],
                (1e3, "k games/s"),
                &[chess, pgn_reader],
            ));
        }
    }
    rows
}
