//! The line protocol of `examples/referee`.

use serde_json::{Value, json};

#[allow(dead_code, clippy::duplicate_mod)]
#[path = "../../../examples/referee/main.rs"]
mod example;

fn replies(input: &[u8]) -> Vec<Value> {
    let mut output = Vec::new();
    example::serve(input, &mut output).unwrap();
    let lines = str::from_utf8(&output).unwrap().lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn reply(request: Value) -> Value {
    let [reply] = replies(request.to_string().as_bytes()).try_into().unwrap();
    reply
}

#[test]
fn a_reply_describes_the_game() {
    let mate = reply(json!({"game": "chess", "moves": ["f2f3", "e5", "g4", "Hh4"]}));
    let fen = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
    assert_eq!(mate["position"], fen);
    assert_eq!(mate["legal"], json!([]));
    assert_eq!(mate["record"], json!(["f3", "e5", "g4", "Qh4#"]));
    assert_eq!(
        mate["outcome"],
        json!({"winner": "black", "reason": "checkmate"})
    );
    assert_eq!(mate.get("error"), Some(&Value::Null));

    let mill = reply(json!({"game": "mlynek", "rules": "six", "moves": ["A5"]}));
    assert_eq!(mill["position"], "W../.../..../.../... b 6 5 0 1");
    assert_eq!(mill["legal"].as_array().unwrap().len(), 15);
    assert_eq!(mill.get("outcome"), Some(&Value::Null));
}

#[test]
fn play_stops_at_the_first_refusal() {
    let request = |language| {
        let moves = ["Nf3", "Ke7", "e5"];
        reply(json!({"game": "chess", "moves": moves, "then": "resign", "language": language}))
    };
    let (english, polish) = (request("en"), request("pl"));
    assert_eq!(
        (&english["record"], &polish["record"]),
        (&json!(["Nf3"]), &json!(["Sf3"]))
    );
    assert_eq!(
        (&english["error"]["move"], &english["outcome"]),
        (&json!(1), &Value::Null)
    );
    assert_eq!(english["error"]["code"], polish["error"]["code"]);
    assert_ne!(english["error"]["message"], polish["error"]["message"]);
}

#[test]
fn a_game_goes_on_from_its_saved_value() {
    for (game, mv, winner) in [("chess", "e4", "white"), ("mlynek", "d2", "dark")] {
        let open = reply(json!({"game": game, "moves": [mv]}));
        for (then, outcome) in [
            ("resign", json!({"winner": winner, "reason": "resignation"})),
            ("timeout", json!({"winner": winner, "reason": "timeout"})),
            ("agree", json!({"winner": null, "reason": "agreement"})),
        ] {
            let ended = reply(json!({"game": game, "saved": open["saved"], "then": then}));
            assert_eq!(ended["outcome"], outcome);
            assert_eq!(
                reply(json!({"game": game, "saved": ended["saved"], "then": "undo"})),
                open
            );
        }
    }
}

#[test]
fn a_claim_is_granted_or_refused() {
    let claim = |rounds| {
        let moves = ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(rounds);
        reply(json!({"game": "chess", "rules": "fide", "moves": moves, "then": "claim"}))
    };
    assert_eq!(
        claim(2)["outcome"],
        json!({"winner": null, "reason": "repetition"})
    );
    let refused = claim(1);
    assert_eq!(refused["error"]["code"], "no-claim");
    assert_eq!(refused["error"].get("move"), Some(&Value::Null));
}

#[test]
fn chess960_reads_x_fen() {
    let can_castle = |chess960| {
        let position = "6k1/8/8/8/8/8/8/1R3K2 w Q - 0 1";
        let request = json!({"game": "chess", "position": position, "chess960": chess960, "moves": ["O-O-O"]});
        reply(request)["error"].is_null()
    };
    assert!(can_castle(true) && !can_castle(false));
}

#[test]
fn a_bad_line_gets_an_error_alone_and_the_next_is_served() {
    let good = r#"{"game": "chess"}"#;
    let padded = |length: usize| good.to_owned() + &" ".repeat(length - good.len());
    let too_long = padded(example::MAX_LINE_BYTES + 1);
    let nested = format!(r#"{{"game": "chess", "saved": {}"#, "[".repeat(100_000));
    let chess = reply(json!({"game": "chess"}));
    let other_game = json!({"game": "mlynek", "saved": chess["saved"]}).to_string();
    let both = json!({"game": "chess", "rules": "fide", "saved": chess["saved"]}).to_string();
    let lines: [(&[u8], _); 18] = [
        (b"", "bad-request"),
        (b"{\"game\": \"\xff\"}", "bad-request"),
        (b"{}", "bad-request"),
        (
            br#"["chess", null, null, null, null, null, null, null]"#,
            "bad-request",
        ),
        (br#"{"game": "go"}"#, "bad-request"),
        (br#"{"game": "chess"} {"#, "bad-request"),
        (br#"{"game": "chess", "move": ["e4"]}"#, "bad-request"),
        (br#"{"game": "chess", "moves": "e4"}"#, "bad-request"),
        (br#"{"game": "chess", "then": "win"}"#, "bad-request"),
        (br#"{"game": "chess", "language": "de"}"#, "bad-request"),
        (br#"{"game": "mlynek", "chess960": true}"#, "bad-request"),
        (too_long.as_bytes(), "bad-request"),
        (nested.as_bytes(), "bad-request"),
        (both.as_bytes(), "bad-request"),
        (br#"{"game": "chess", "rules": "polish"}"#, "unknown-rules"),
        (br#"{"game": "mlynek", "position": "8/8"}"#, "bad-position"),
        (br#"{"game": "chess", "saved": {"version": 2}}"#, "bad-save"),
        (other_game.as_bytes(), "bad-save"),
    ];
    for (line, code) in lines {
        let input = [line, b"\n", good.as_bytes(), b"\r\n"].concat();
        let [refused, served] = replies(&input).try_into().unwrap();
        assert_eq!(refused["error"]["code"], code, "{refused}");
        assert_eq!(refused.as_object().unwrap().len(), 1);
        assert_eq!(served, chess);
    }
    assert_eq!(
        replies((padded(example::MAX_LINE_BYTES) + "\n").as_bytes()),
        [chess]
    );
}

/// The reply to `request` about the game of an earlier reply.
fn next(earlier: &Value, mut request: Value) -> Value {
    request["saved"] = earlier["saved"].clone();
    reply(request)
}

#[test]
fn morris_takes_steps_or_whole_turns() {
    let owing = reply(json!({"game": "morris", "moves": ["a1", "b2", "d1", "d2", "g1"]}));
    assert_eq!(owing["turn"], "dark");
    assert_eq!(owing["legal"].as_array().unwrap().len(), 2);
    let whole = reply(json!({"game": "morris", "moves": ["a1", "b2", "d1", "d2", "g1xb2"]}));
    assert_eq!(next(&owing, json!({"moves": ["xb2"]})), whole);
    assert_eq!(
        whole["record"],
        json!(["a1", "b2", "d1", "d2", "g1", "xb2"])
    );
    assert_eq!(whole["turn"], "light");

    let own_man = reply(json!({"game": "morris", "moves": ["a1", "b2", "d1", "d2", "g1xa1"]}));
    assert_eq!(own_man["error"]["move"], 4);
    assert_eq!(own_man["record"], json!(["a1", "b2", "d1", "d2"]));
}

#[test]
fn either_player_may_act_but_only_one_may_move() {
    for then in ["resign", "timeout"] {
        let ended = reply(json!({"game": "chess", "player": "black", "then": then}));
        assert_eq!(ended["outcome"]["winner"], "white");
    }
    let twice = reply(json!({"game": "chess", "player": "white", "moves": ["e4", "e5"]}));
    assert_eq!(twice["error"]["code"], "not-your-turn");
}

#[test]
fn a_clock_runs_between_requests() {
    let started =
        reply(json!({"game": "chess", "time_control": "60+2", "now": 1000, "then": "start-clock"}));
    let moved = next(&started, json!({"now": 11_500, "moves": ["e4"]}));
    assert_eq!(
        moved["clock"],
        json!({"white": 51_500, "black": 60_000, "deadline": 71_500})
    );
    let stopped = next(&moved, json!({"now": 12_500, "then": "stop-clock"}));
    assert_eq!(
        next(&stopped, json!({"now": 999_999}))["clock"],
        json!({"white": 51_500, "black": 59_000, "deadline": null})
    );
    assert_eq!(
        next(&moved, json!({"now": 71_500}))["outcome"],
        json!({"winner": "white", "reason": "timeout"})
    );
    assert_eq!(next(&moved, json!({}))["error"]["code"], "bad-request");
}

#[test]
fn offers_are_made_and_answered() {
    let open = reply(json!({"game": "mlynek", "moves": ["d2"]}));
    assert_eq!(open["saved"]["version"], 1);
    for (offer, key) in [("draw", "draw"), ("take-back", "take_back")] {
        let offered = next(
            &open,
            json!({"player": "dark", "then": format!("offer-{offer}")}),
        );
        assert_eq!(offered["offers"][key], "dark");
        assert_eq!(
            next(&offered, json!({"then": format!("decline-{offer}")})),
            open
        );
        let accepted = next(&offered, json!({"then": format!("accept-{offer}")}));
        let then = if offer == "draw" { "agree" } else { "undo" };
        assert_eq!(accepted, next(&open, json!({"then": then})));
    }
}

#[test]
fn actions_number_the_legal_moves() {
    let action = |game, moves: &[&str], mv| {
        let reply = reply(json!({"game": game, "moves": moves, "actions": true}));
        let [legal, actions] = ["legal", "actions"].map(|key| reply[key].as_array().unwrap());
        assert_eq!(legal.len(), actions.len());
        actions[legal.iter().position(|legal| legal == mv).unwrap()].clone()
    };
    // Points are numbered from the top left, and chess is seen from the mover's side.
    assert_eq!(action("morris", &[], "g1"), 23);
    assert_eq!(action("morris", &["a1", "b2", "d1", "d2", "g1"], "xb2"), 18);
    assert_eq!(
        action("chess", &[], "e2e4"),
        action("chess", &["a3"], "e7e5")
    );
}

#[test]
fn set_up_errors_are_polish_under_pl() {
    for (mut request, code, polish) in [
        (json!({"game": "go"}), "bad-request", "jedno z: chess"),
        (
            json!({"game": "chess", "move": 1}),
            "bad-request",
            "zły klucz",
        ),
        (
            json!({"game": "chess", "time_control": "x"}),
            "bad-request",
            "wartość",
        ),
        (
            json!({"game": "chess", "player": "dark"}),
            "bad-request",
            "gracza",
        ),
        (
            json!({"game": "mlynek", "actions": true}),
            "bad-request",
            "nie ma",
        ),
        (
            json!({"game": "chess", "rules": "six"}),
            "unknown-rules",
            "są casual",
        ),
        (
            json!({"game": "chess", "position": "8/8/8/8/8/8/8/8 w - -"}),
            "bad-position",
            "król",
        ),
        (
            json!({"game": "morris", "position": "."}),
            "bad-position",
            "Błędna",
        ),
        (
            json!({"saved": {"version": 9}}),
            "bad-save",
            "nowszej wersji",
        ),
    ] {
        let english = reply(request.clone())["error"]["message"].clone();
        request["language"] = json!("pl");
        let error = &reply(request)["error"];
        let message = error["message"].as_str().unwrap();
        let cause = english.as_str().unwrap().split_once(": ").unwrap().1;
        assert!(
            message.contains(polish) && !message.contains(cause),
            "{error}"
        );
        assert_eq!(error["code"], code);
    }
}

#[test]
fn a_mistaken_control_or_time_is_named() {
    for (control, now, cause) in [
        ("5400/40+30:1800+30", 0_u64, "the moves come first"),
        ("0+0", 0, "lost at once"),
        ("180+2", 1_790_000_000_000_000, "microseconds"),
    ] {
        let error = &reply(json!({"game": "chess", "time_control": control, "now": now}))["error"];
        assert_eq!(error["code"], "bad-request");
        assert!(
            error["message"].as_str().unwrap().contains(cause),
            "{error}"
        );
    }
}

#[test]
fn an_arbiter_s_requests_survive_from_reply_to_reply() {
    let mut last = reply(json!({
        "game": "chess", "time_control": "180+2", "second_time_control": "86400/move",
        "increment_first": true, "now": 0, "then": "start-clock"
    }));
    let mut next = |mut request: Value| {
        request["saved"] = last["saved"].clone();
        last = reply(request);
        last.clone()
    };
    let moved = next(
        json!({"now": 5000, "lag": 1000, "moves": ["e4"], "then": "add-time", "player": "white", "millis": 15000}),
    );
    assert_eq!(
        moved["clock"],
        json!({"white": 195_000, "black": 86_400_000, "deadline": 86_405_000})
    );
    assert_eq!(next(json!({"now": 6000, "then": "pause"}))["paused"], true);
    assert_eq!(
        next(json!({"now": 9000, "moves": ["e5"]}))["error"]["code"],
        "paused"
    );
    assert_eq!(
        next(json!({"now": 10_000, "then": "resume"}))["clock"]["deadline"],
        86_409_000
    );
    let aborted = next(json!({"now": 11_000, "then": "abort"}));
    assert_eq!(
        aborted["outcome"],
        json!({"winner": null, "reason": "aborted"})
    );
    assert_eq!(
        next(json!({"now": 12_000, "then": "add-time"}))["error"]["code"],
        "bad-request"
    );

    let paused = reply(json!({"game": "morris", "then": "pause"}));
    assert_eq!(
        reply(json!({"saved": paused["saved"], "moves": ["a1"]}))["error"]["code"],
        "paused"
    );
}
