//! FEN, X-FEN, EPD and typed moves: what is read is written and read back, and shakmaty agrees.
//!
//! The input is a position, and then a move on each line.

#![no_main]

use libfuzzer_sys::fuzz_target;
use plansza::{
    Chess,
    chess::{Letters, Move, MoveFormat, Position, Setup, Square},
};
use plansza_fuzz::{chess, laws};
use shakmaty::{fen::Fen, san::SanPlus, uci::UciMove};

fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    if let Err(error) = Position::from_epd(&text) {
        laws::is_one_line(&error);
    }
    let mut lines = text.split('\n');
    let mut position = read_position(lines.next().unwrap()).unwrap_or_else(Position::start);
    for line in lines.take(8) {
        if let Some(mv) = read_move(&position, line) {
            position.play_unchecked(mv);
        }
    }
});

/// Offers a text to every reader of positions, and returns the first position that one finds.
fn read_position(text: &str) -> Option<Position> {
    let positions = laws::on_every_path(|| {
        let epd = Position::from_epd(text).map(|(position, _)| position);
        [text.parse(), Position::from_xfen(text), epd]
    });
    let epd = Setup::from_epd(text).map(|(setup, _)| setup);
    let setups = [text.parse(), Setup::from_xfen(text), epd];
    for (setup, position) in setups.into_iter().zip(&positions) {
        let built = setup.as_ref().ok().and_then(|setup| setup.build().ok());
        assert_eq!(built.as_ref(), position.as_ref().ok());
        if let Ok(setup) = setup {
            setup_reads_back(&setup);
        }
        match position {
            Ok(position) => position_reads_back(position),
            Err(error) => laws::is_one_line(error),
        }
    }
    if let Ok(position) = &positions[0] {
        assert_eq!(positions[2].as_ref(), Ok(position), "a FEN is an EPD line");
        shakmaty_sees_the_same_men(text, position);
    }
    positions.into_iter().flatten().next()
}

fn setup_reads_back(setup: &Setup) {
    let text = setup.to_string();
    let copy: Setup = text.parse().expect(&text);
    assert_eq!(copy.to_string(), text);
    assert_eq!(copy.build(), setup.build(), "{text}");
    if let Err(error) = setup.build_strict() {
        laws::is_one_line(&error);
    }
}

fn position_reads_back(position: &Position) {
    laws::position_reads_back(&Chess::default(), position);

    // These two say that castling is as in Chess960, and change nothing else.
    let as_chess960 = Setup::from(*position).set_chess960(true).build().ok();
    assert_eq!(Position::from_xfen(&position.to_xfen()).ok(), as_chess960);
    assert_eq!(position.to_shredder_fen().parse().ok(), as_chess960);

    let (copy, _) = Position::from_epd(&position.to_epd()).unwrap();
    assert_eq!(copy.key(), position.key());
}

/// Each forgives its own oddities, but a text that both read must mean the same to both.
fn shakmaty_sees_the_same_men(text: &str, position: &Position) {
    if let Ok(fen) = text.parse::<Fen>() {
        let [ours, theirs] = [position.to_string(), fen.to_string()];
        let fields = |fen: &str| [0, 1].map(|index| fen.split(' ').nth(index).map(String::from));
        assert_eq!(fields(&ours), fields(&theirs));
    }
}

fn read_move(position: &Position, text: &str) -> Option<Move> {
    if let Ok(mv) = text.parse::<Move>() {
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
    if let Ok(square) = text.parse::<Square>() {
        assert_eq!(square.to_string().parse(), Ok(square));
    }
    for code in ["en", "pl", "de", "fr", "es", "it", "nl", "cs", "hu", "ru"] {
        let letters: Letters = code.parse().unwrap();
        if let Ok(mv) = position.read_move_in(text, letters) {
            assert!(position.legal_moves().contains(&mv), "{text:?} in {code}");
            let written = position.san_in(mv, letters);
            assert_eq!(
                position.read_move_in(&written, letters),
                Ok(mv),
                "{written}"
            );
        }
    }
    let read = laws::read_move(&Chess::default(), position, text);
    if let Some(mv) = read {
        for format in [MoveFormat::FigurineSan, MoveFormat::LongAlgebraic] {
            let written = position.format_move(mv, format);
            assert_eq!(position.read_move(&written), Ok(mv), "{written}");
        }
        if let Some(theirs) = shakmaty_reads(position, text) {
            assert_eq!(mv, theirs, "{text:?} in {position}");
        }
    }
    read
}

fn shakmaty_reads(position: &Position, text: &str) -> Option<Move> {
    let mv = match text.parse::<UciMove>() {
        Ok(uci) => uci.to_move(&chess::peer(position)?).ok()?,
        Err(_) => {
            let san = text.parse::<SanPlus>().ok()?.san;
            san.to_move(&chess::peer(position)?).ok()?
        }
    };
    let uci = mv.to_uci(chess::castling_mode(position));
    uci.to_string().parse().ok()
}
