//! What is compared with what.

use crate::{
    Arguments,
    programs::{
        Build::{self, Avx2, DefaultFlags, Native, Wasm, WasmSimd, WithoutLto},
        Program::{self, Ours, PerftExample, Theirs},
    },
};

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

const LEAVES: Unit = (1e6, "M leaves/s");
const PLIES: Unit = (1e6, "M plies/s");

/// What a rate is divided by, and its unit then.
type Unit = (f64, &'static str);

#[derive(Clone, Copy)]
pub struct Contender {
    pub label: &'static str,
    pub program: Program,
    /// What the program calls it.
    pub name: &'static str,
    pub workload: &'static str,
}

pub struct Row {
    pub title: &'static str,
    /// The row's figure is the geometric mean over these sizes and inputs.
    pub cases: Vec<(u8, String)>,
    pub unit: Unit,
    /// Ours first. Every ratio is its speed over another's.
    pub contenders: Vec<Contender>,
}

impl Row {
    fn new(title: &'static str, build: Build, name: &'static str, workload: &'static str) -> Self {
        let first = Contender {
            label: "plansza",
            program: Ours(build),
            name,
            workload,
        };
        Self {
            title,
            cases: Vec::new(),
            unit: LEAVES,
            contenders: vec![first],
        }
    }

    fn on(self, sizes: &[u8], inputs: &[&str]) -> Self {
        let inputs = inputs.iter().map(|&input| input.into());
        Self {
            cases: sizes.iter().copied().zip(inputs).collect(),
            ..self
        }
    }

    fn in_unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    /// Adds a contender that differs from the first by `change`.
    fn with(mut self, label: &'static str, change: impl FnOnce(&mut Contender)) -> Self {
        let mut contender = Contender {
            label,
            ..self.contenders[0]
        };
        change(&mut contender);
        self.contenders.push(contender);
        self
    }

    fn with_build(self, label: &'static str, build: Build) -> Self {
        self.with(label, |it| it.program = Ours(build))
    }

    fn against(self, build: Build, peers: &[&'static str]) -> Self {
        peers.iter().fold(self, |row, &peer| {
            row.with(peer, |it| (it.program, it.name) = (Theirs(build), peer))
        })
    }
}

pub fn all(arguments: &Arguments) -> Vec<Row> {
    let mut rows = chess();
    rows.extend(variants());
    rows.extend(mlynek());
    if arguments.wasm {
        rows.extend(wasm());
    }
    if let Some(folder) = &arguments.syzygy {
        rows.extend(syzygy(folder));
    }
    if let Some(file) = &arguments.pgn {
        rows.extend(text(file));
        rows.extend(pgn(["pgn tokenize", "pgn play"], 50, file));
    }
    if let Some(file) = &arguments.annotated {
        rows.extend(pgn(
            ["annotated pgn tokenize", "annotated pgn play"],
            200,
            file,
        ));
    }
    rows
}

fn chess() -> Vec<Row> {
    let generators = ["gigachess", "cozy-chess", "laura", "shakmaty"];
    let perft = |title, build, workload| {
        Row::new(title, build, "chess", workload).on(&[6, 5, 6, 5, 5, 5], &CHESS)
    };
    let engine = |title, workload, sizes, unit| {
        Row::new(title, DefaultFlags, "chess", workload)
            .on(sizes, &CHESS)
            .in_unit(unit)
            .with_build("no LTO", WithoutLto)
            .with_build("native flags", Native)
            .against(Native, &["gigachess", "cozy-chess", "shakmaty"])
    };
    let playouts = |title, build| {
        Row::new(title, build, "chess-lanes", "playouts")
            .on(&[20; 6], &CHESS)
            .in_unit(PLIES)
            .against(Native, &["gigachess", "cozy-chess"])
    };
    let mut threads =
        Row::new("chess threads", WithoutLto, "2", "count").on(&[6, 5, 7, 6, 5, 5], &CHESS);
    threads.contenders[0].program = PerftExample;
    vec![
        perft("chess count", DefaultFlags, "count")
            .with_build("no LTO", WithoutLto)
            .with("one by one", |it| it.workload = "count-singly")
            .against(Native, &generators),
        perft("chess count, AVX2", Avx2, "count").against(Native, &generators[..1]),
        perft("chess list", DefaultFlags, "list")
            .with_build("no LTO", WithoutLto)
            .against(Native, &generators),
        perft("chess list, AVX2", Avx2, "list").against(Native, &generators[..1]),
        Row::new("chess play, plain loop", DefaultFlags, "chess-loop", "play")
            .on(&[5, 4, 6, 5, 4, 4], &CHESS)
            .with_build("no LTO", WithoutLto)
            .with("`for_each_child`", |it| it.name = "chess")
            .against(Native, &generators),
        engine("chess playouts, plain loop", "playouts", &[20; 6], PLIES),
        playouts("chess playouts, `play_out`", DefaultFlags).with_build("no LTO", WithoutLto),
        playouts("chess playouts, `play_out`, AVX2", Avx2),
        engine(
            "chess search",
            "search",
            &[7, 5, 9, 5, 6, 5],
            (1.0, "searches/s"),
        ),
        threads.with("one thread", |it| it.name = "1"),
    ]
}

/// Each runs on its start and a middle game.
#[rustfmt::skip]
fn variants() -> [Row; 7] {
    [
        ("variant count, crazyhouse", [5, 4], [CHESS[0], "2rn1b1r/1pp2n1p/B1PBk1pP/5p1P/P5p1/2P2RP1/RP1QNP2/1NBK4[PQp] w - - 0 1"]),
        ("variant count, atomic", [5, 5], [CHESS[0], "rn2kb1r/1pp1p2p/p2q1pp1/3P4/2P3b1/4PN2/PP3PPP/R2QKB1R b KQkq - 0 1"]),
        ("variant count, antichess", [6, 7], ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1", "rn2k1nr/p1p2ppp/4p3/8/8/4P3/PP3PPP/RN2K1NR w - - 0 1"]),
        ("variant count, three-check", [5, 4], [CHESS[0], CHESS[1]]),
        ("variant count, king-of-the-hill", [5, 4], [CHESS[0], CHESS[1]]),
        ("variant count, horde", [6, 6], ["rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1", "4k3/pp4q1/3P2p1/8/P3PP2/PPP2r2/PPP5/PPPP4 b - - 0 1"]),
        ("variant count, racing-kings", [5, 6], ["8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1", "4brn1/2K2k2/8/8/8/8/8/8 w - - 0 1"]),
    ]
    .map(|(title, sizes, fens)| {
        let name = title.trim_start_matches("variant count, ");
        Row::new(title, DefaultFlags, name, "count")
            .on(&sizes, &fens)
            .with_build("no LTO", WithoutLto)
            .with("shakmaty", |it| it.program = Theirs(Native))
    })
}

fn mlynek() -> [Row; 3] {
    let row = |title, name, workload, baseline| {
        Row::new(title, DefaultFlags, name, workload)
            .on(&[6, 8], &MLYNEK)
            .with_build("no LTO", WithoutLto)
            .against(Native, &[baseline])
    };
    [
        row(
            "mlynek count, in bulk against visiting each move",
            "mlynek",
            "count",
            "plain-mlynek",
        ),
        row(
            "mlynek play, `for_each_child`",
            "mlynek",
            "play",
            "plain-mlynek",
        ),
        row(
            "mlynek play, plain loop",
            "mlynek-loop",
            "play",
            "listing-mlynek",
        ),
    ]
}

fn syzygy(folder: &str) -> [Row; 2] {
    [("syzygy wdl", "wdl", 200), ("syzygy dtz", "dtz", 40)].map(|(title, workload, thousands)| {
        Row::new(title, DefaultFlags, "tablebase", workload)
            .on(&[thousands], &[folder])
            .in_unit((1e3, "k probes/s"))
            .against(Native, &["shakmaty-syzygy", "shakmaty-syzygy with mmap"])
    })
}

fn wasm() -> [Row; 2] {
    [("wasm count", "count"), ("wasm list", "list")].map(|(title, workload)| {
        Row::new(title, WasmSimd, "chess", workload)
            .on(&[5, 4, 6, 5, 4, 4], &CHESS)
            .with_build("no simd128", Wasm)
            .against(WasmSimd, &["gigachess", "cozy-chess", "shakmaty"])
    })
}

fn text(file: &str) -> [Row; 5] {
    let row = |title, workload| {
        Row::new(title, DefaultFlags, "chess", workload)
            .on(&[30], &[file])
            .in_unit((1e6, "M/s"))
            .against(Native, &["gigachess", "cozy-chess", "shakmaty"])
    };
    [
        row("count in games' positions", "positions")
            .with("one by one", |it| it.workload = "positions-singly"),
        row("fen read", "fen-read"),
        row("fen write", "fen-write"),
        row("san read", "san-read"),
        row("san write", "san-write"),
    ]
}

fn pgn([tokenize, play]: [&'static str; 2], repeats: u8, file: &str) -> [Row; 2] {
    [(tokenize, "pgn-tokenize"), (play, "pgn-play")].map(|(title, workload)| {
        Row::new(title, DefaultFlags, "chess", workload)
            .on(&[repeats], &[file])
            .in_unit((1e3, "k games/s"))
            .against(Native, &["pgn-reader"])
    })
}
