//! Reading without keeping: entries, replays and tokens.

use plansza::chess::{
    Position,
    pgn::{Event, GameResult, Reader, Replay, Token},
};

const TEXT: &str = "[White \"A\"]\n{go\r\non} 1. e4 $1 (1. d4 d5 (1... Nf6) 2. c4) 1... e5 {x} 1-0\n\
                    [White \"B\"]\n1. c4 {1-0 [Event \"no\"]} (1. Ke5 what?) c5 0-1\n\
                    1. g3 *\n";

#[test]
fn an_entry_may_be_left_at_any_point() {
    for events in 0..15 {
        let mut reader = Reader::new(TEXT.as_bytes());
        let mut seen = Vec::new();
        while let Some(entry) = reader.next_entry() {
            let entry = entry.unwrap();
            seen.push(format!(
                "{}{}",
                entry.number(),
                entry.tag("White").unwrap_or("-")
            ));
            let mut replay = entry.replay().unwrap();
            (0..events).for_each(|_| _ = replay.next_event());
        }
        assert_eq!(seen, ["1A", "2B", "3-"]);
    }
}

#[test]
fn events_come_with_their_positions() {
    let mut reader = Reader::new(TEXT.as_bytes());
    let mut replay = reader.next_entry().unwrap().unwrap().replay().unwrap();
    let mut seen = Vec::new();
    while let Some(event) = replay.next_event().unwrap() {
        seen.push(match event {
            Event::Ply(ply) => {
                let (mv, mut position) =
                    (ply.to_move().unwrap(), *replay.previous_position().unwrap());
                position.play(mv).unwrap();
                assert_eq!(&position, replay.position());
                format!("{mv}@{}", replay.depth())
            }
            Event::Comment(comment) => comment.to_string(),
            Event::Nag(nag) => nag.to_string(),
            Event::StartVariation => "(".into(),
            _ => ")".into(),
        });
    }
    let expected = "go\non e2e4@0 $1 ( d2d4@1 d7d5@1 ( g8f6@2 ) c2c4@1 ) e7e5@0 x";
    assert_eq!(seen.join(" "), expected);
    assert_eq!(replay.result(), GameResult::WhiteWins);
    assert!(replay.next_event().unwrap().is_none());
}

#[test]
fn skipped_variations_are_not_checked() {
    let mut reader = Reader::new(TEXT.as_bytes());
    let mut lines = Vec::new();
    while let Some(entry) = reader.next_entry() {
        let mut replay = entry.unwrap().replay().unwrap();
        while let Some(ply) = replay.next_ply().unwrap() {
            lines.push(ply.to_move().unwrap().to_string());
        }
        lines.push(replay.result().to_string());
    }
    assert_eq!(lines.join(" "), "e2e4 e7e5 1-0 c2c4 c7c5 0-1 g2g3 *");
}

#[test]
fn a_variation_may_be_left_from_inside() {
    let at_depth_two = |then: &dyn Fn(&mut Replay<'_, &[u8]>) -> String| {
        let mut reader = Reader::new(TEXT.as_bytes());
        let mut replay = reader.next_entry().unwrap().unwrap().replay().unwrap();
        while replay.depth() < 2 {
            replay.next_event().unwrap();
        }
        then(&mut replay)
    };
    let main_line = at_depth_two(&|replay| format!("{:?}", replay.next_ply().unwrap()));
    assert_eq!(main_line, "Some(Move(e7e5))");
    let one_up = at_depth_two(&|replay| {
        replay.skip_variation().unwrap();
        replay.next_event().unwrap();
        replay.position().to_string()
    });
    assert_eq!(
        one_up,
        "rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2"
    );
}

#[test]
fn tokens_are_moves_of_any_board() {
    let mut reader = Reader::new("[Variant \"Atomic\"] 1. Sf3 Ke4 -- Zz9 *".as_bytes());
    let mut tokens = reader.next_entry().unwrap().unwrap().tokens();
    for expected in [Some("g1f3"), None] {
        let Some(Token::Move(text)) = tokens.next_token().unwrap() else {
            panic!("a move was expected");
        };
        let mv = text.to_move(&Position::start()).ok();
        assert_eq!(mv.map(|mv| mv.to_string()).as_deref(), expected);
    }
    assert!(matches!(tokens.next_token(), Ok(Some(Token::Null))));
    assert_eq!(tokens.next_token().unwrap_err().token(), "Zz9");
    assert!(matches!(tokens.next_token(), Ok(None)));
}
