//! Morris records: PlayOK's and Sanmill's.

use crate::common;

use std::io::Write;

use plansza::{
    Game, Morris, Notation, Player, Referee,
    mlynek::{
        Board, Color,
        morris::{
            Blocked, DoubleMill, FullBoard, PlacingMill,
            records::{ErrorKind, GameResult, Node, Reader, Record},
        },
    },
};

const OPENING: &str = "1. a1 b2 2. d1 d2";

#[track_caller]
fn record(text: &str) -> Record {
    text.parse()
        .unwrap_or_else(|error| panic!("{error} in {text}"))
}

fn steps(record: &Record) -> String {
    Vec::from_iter(record.main_line().filter_map(Node::text)).join(" ")
}

fn movetext(record: &Record) -> String {
    let text = record.to_string();
    text.split_once("\n\n")
        .unwrap()
        .1
        .trim_end()
        .replace('\n', " ")
}

fn read_back(record: &Record) -> Record {
    self::record(&record.to_string())
}

#[test]
fn a_play_ok_record_is_written_in_sanmills_form() {
    let text = "[Site \"PlayOK\"]\r\n[White \"żółw\"]\r\n[Result \"0-1\"]\r\n[GameType \"70,0\"]\r\n\r\n\
                1. 1 4 2. 2 5 3.\r\n3x5 20 4. 10 0-1\r\n";
    let mut reader = Reader::new(text.as_bytes()).rules(Morris::six());
    let expected = r#"[Event "?"]
[Site "PlayOK"]
[Date "????.??.??"]
[Round "?"]
[White "żółw"]
[Black "?"]
[Result "0-1"]
[GameType "70,0"]
[Variant "Nine Men's Morris"]

1. a7 b6 2. d7 d6 3. g7xd6 d2 4. a4 0-1

"#;
    assert_eq!(reader.next().unwrap().unwrap().to_string(), expected);
}

#[test]
fn spellings_of_the_same_steps() {
    for text in [
        "1. a1 b2 2. d1 d2 3. g1xb2 1-0",
        "1.a1 b2 2.d1 d2 3.g1 xb2 1-0",
        "1 A1 B2 2 D1 D2 3 G1×B2 1–0",
        "a1 b2 d1 d2 g1:b21-0",
        "1. 22 19 2. 23 20 3. 24x19 1-0",
        "1.22 1...19 2.23\n20 3.24\nx191-0",
        "Club night\n[Round 1]\n[Event \"A\"]\n1.\u{a0}22, 19, 2. 23 20 ; so far\n3. 24x19 1 - 0",
    ] {
        for padding in [0, 100] {
            let record = record(&format!("{text}{:padding$}", ""));
            assert_eq!(steps(&record), "a1 b2 d1 d2 g1 xb2", "{text}");
            assert_eq!(record.result().winner(), Some(Color::Light));
        }
    }
}

#[test]
fn a_numbered_slide_is_no_result() {
    let fen = "[FEN \".WW/BBB/.../W...../.../B../... w 0 0 0 20\"]";
    let record = record(&format!("{fen} 20. 10-1x19 4-11 21. 1-10 0-1"));
    assert_eq!(steps(&record), "a4-a7 xb2 b6-b4 a7-a4");
    assert_eq!(record.result(), GameResult::DarkWins);
    let sanmill = "[FEN \"********/@@*****@/OO****O* w m s 3 0 3 0 0 0 0 0 0 0 0 0 20\"]";
    let sanmill = sanmill
        .replace("@@*****@", "@@***@*@")
        .replace("3 0 3 0", "3 0 4 0");
    assert!(record.to_string().contains(&sanmill), "{record}");
    assert_eq!(steps(&read_back(&record)), steps(&record));
}

#[test]
fn notes_and_variations_stay_where_they_stood() {
    for (text, written) in [
        ("3. g1xb2!? {a} f2", "3. g1xb2 $5 {a} 3... f2"),
        ("3. g1!xb2 f2", "3. g1 $1 xb2 f2"),
        ("3. g1 $14xb2?! f2", "3. g1 $14 xb2 $6 f2"),
        ("3. g1!? !xb2", "3. g1 $5 $1 xb2"),
        ("3. g1! xb2 f2", "3. g1 $1 xb2 f2"),
        ("3. g1 {a} xb2", "3. g1 {a} 3. xb2"),
        (
            "3. g1xb2 (3. f2 g1) {a} f2",
            "3. g1xb2 {a} (3. f2 g1) 3... f2",
        ),
        ("3. g1xb2 (3. g1xd2)", "3. g1xb2 (3. g1xd2)"),
        ("3. g1xb2 (xd2) f2", "3. g1 xb2 (3. xd2) 3... f2"),
        ("3. g1 xb2 (3. f2)", "3. g1xb2 (3. f2)"),
        ("3. g1 xb2 (xd2) (3. f2)", "3. g1 (3. f2) 3. xb2 (3. xd2)"),
        (
            "3. a4 ({a} 3. 24x20 (3. 1)) f2xa4",
            "3. a4 ({a} 3. g1xd2) (3. a7) 3... f2xa4",
        ),
    ] {
        let first = record(&format!("{OPENING} {text} *"));
        for record in [read_back(&first), first] {
            assert_eq!(movetext(&record), format!("{OPENING} {written} *"));
        }
    }
}

#[test]
fn the_variant_tag_names_the_rules() {
    let twelve = Morris::twelve().with_full_board(FullBoard::FirstLoses);
    for (variant, rules) in [
        ("nine men’s morris", Morris::standard()),
        ("Twelve Men's Morris", twelve.unwrap()),
        ("Lasker Morris", Morris::lasker()),
        ("RUSSIAN MILL", Morris::one_time_mill()),
        ("Morabaraba", Morris::morabaraba()),
        ("Dooz", Morris::dooz()),
        ("Cham Gonu", Morris::cham_gonu()),
        ("Zhi Qi", Morris::zhi_qi()),
        ("Cheng San Qi", Morris::cheng_san_qi()),
        ("Da San Qi", Morris::da_san_qi()),
        ("Nerenchi", Morris::nerenchi()),
        ("El Filja", Morris::el_filja()),
        ("Custom", Morris::polish()),
        ("standard_9mm", Morris::standard()),
    ] {
        let text = format!("[Variant \"{variant}\"] 1. d6 *");
        let mut reader = Reader::new(text.as_bytes()).rules(Morris::polish());
        assert_eq!(reader.next().unwrap().unwrap().rules(), &rules);
    }
}

#[test]
fn every_named_rule_set_comes_back_without_being_told() {
    for name in Morris::NAMES {
        let mut referee = Referee::new(name.parse::<Morris>().unwrap());
        for _ in 0..6 {
            referee.play(referee.legal_moves()[0]).unwrap();
        }
        referee.time_out(Player::First).unwrap();
        let text = Record::from_referee(&referee).to_string();
        assert_eq!(record(&text).to_referee().unwrap(), referee, "{text}");
    }
    let six = Record::new(Morris::six()).to_string();
    assert!(six.contains("[RuleSet \"six\"]\n[Variant \"Custom\"]\n"));
}

#[test]
fn rule_names_are_read_in_any_case_in_either_tag() {
    let ours = Morris::NAMES
        .iter()
        .map(|name| (*name, name.parse().unwrap()));
    for (name, rules) in ours.chain([("Russian Mill", Morris::one_time_mill())]) {
        for tag in ["Variant", "RuleSet", "ruleset"] {
            for value in [format!("\"{}\"", name.to_uppercase()), name.into()] {
                assert_eq!(record(&format!("[{tag} {value}]\n*")).rules(), &rules);
            }
        }
    }
    assert!(
        Record::new(Morris::dooz())
            .set_tag("RuleSet", "six")
            .is_err()
    );
}

/// Its points have names that mean something else in a record.
fn awkward_board() -> Board {
    let names = ["C", "N", "A", "TN", "ATN", "ep", "Z0", "null", "pass"];
    let places = (0..).zip(names);
    let points = places.fold(Board::builder(), |board, (at, name)| {
        board.point(name, at % 3, -at / 3)
    });
    let lines = [
        ["C", "A", "N"],
        ["TN", "ATN", "ep"],
        ["Z0", "null", "pass"],
        ["C", "TN", "Z0"],
    ];
    let board = lines
        .into_iter()
        .fold(points, |board, line| board.line(line));
    board.mills(lines[..3].iter().copied()).build().unwrap()
}

fn house_rules(random: &mut fastrand::Rng) -> Option<Morris> {
    let boards = [
        Board::nine(),
        Board::twelve(),
        Board::six(),
        awkward_board(),
    ];
    let mut rules: Morris = random.choice(Morris::NAMES)?.parse().ok()?;
    for _ in 0..random.usize(1..5) {
        let limit = random.bool().then(|| random.u32(2..60));
        rules = match random.usize(..15) {
            0 => rules.with_board(random.choice(&boards)?.clone(), 4).ok()?,
            1 => rules.with_men(random.usize(3..9)).ok()?,
            2 => rules.with_first(random.choice(Color::ALL)?),
            3 => rules
                .with_flying_at(limit.map(|men| men as usize % 7))
                .ok()?,
            4 => rules
                .with_double_mill(random.choice([DoubleMill::TakesTwo, DoubleMill::TakesOneEach])?),
            5 => rules.with_slide_while_placing(random.bool()).ok()?,
            6 => rules.with_mills_protect(random.bool()),
            7 => rules
                .with_placing_mill(random.choice([
                    PlacingMill::Takes,
                    PlacingMill::TakesFromHand,
                    PlacingMill::Marks,
                    PlacingMill::CountedLater,
                ])?)
                .ok()?,
            8 => rules
                .with_full_board(random.choice([FullBoard::FirstTakes, FullBoard::EachTakes])?)
                .ok()?,
            9 => rules.with_blocked(random.choice([Blocked::Passes, Blocked::Draws])?),
            10 => rules.with_second_slides_first(random.bool()).ok()?,
            11 => rules
                .with_no_going_back(random.bool())
                .with_mills_count_once(random.bool()),
            12 => rules.with_repetition_limit(limit).ok()?,
            13 => rules.with_quiet_limit(limit).ok()?,
            _ => rules.with_endgame_limit(limit).ok()?,
        };
    }
    Some(rules)
}

#[test]
fn a_record_of_house_rules_opens_by_itself() {
    let mut random = fastrand::Rng::with_seed(21);
    for _ in 0..500 * common::scale() {
        let Some(rules) = house_rules(&mut random) else {
            continue;
        };
        let mut referee = Referee::new(rules);
        for _ in 0..random.usize(..200) {
            if let Some(mv) = random.choice(referee.legal_moves()) {
                referee.play(mv).unwrap();
            }
        }
        _ = match random.u8(..4) {
            0 => referee.resign(Player::First),
            1 => referee.agree_draw(),
            _ => Ok(()),
        };
        let text = Record::from_referee(&referee).to_string();
        assert_eq!(record(&text).to_referee().unwrap(), referee, "{text}");
    }
}

#[test]
fn house_rules_keep_their_written_form() {
    let grounded = Morris::polish().with_flying_at(None).unwrap();
    let mut custom = Record::new(Morris::el_filja().with_board(awkward_board(), 3).unwrap());
    for step in ["C", "N", "A", "ATN", "ep"] {
        custom.edit().play_text(step).unwrap();
    }
    let (records, golden) = (
        [Record::new(grounded), custom],
        include_str!("../golden/house-rules.pgn"),
    );
    assert_eq!(format!("{}{}", records[0], records[1]), golden);
    let read = Vec::from_iter(Reader::new(golden.as_bytes()).flatten());
    assert_eq!(
        [read[0].rules(), read[1].rules()],
        [records[0].rules(), records[1].rules()]
    );
    assert_eq!(steps(&read[1]), "C N A ATN ep");
}

#[test]
fn a_win_for_the_side_with_two_men_is_an_error() {
    let text = "[FEN \".WW/BBB/.../W...../.../.../... w 0 0 0 20\"] 20. a4-a7xb6 0-1";
    let error = text.parse::<Record>().unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::ResultNotOnBoard { .. }));
    let repaired = Reader::new(text.as_bytes()).lenient().next().unwrap();
    assert_eq!(repaired.unwrap().result(), GameResult::LightWins);
}

#[test]
fn light_is_white_whoever_starts() {
    let mut referee = Referee::new(Morris::polish());
    referee.time_out(Player::Second).unwrap();
    let record = read_back(&Record::from_referee(&referee));
    assert_eq!(record.tag("Result"), Some("0-1"));
    assert_eq!(record.to_referee().unwrap(), referee);
}

#[test]
fn a_bad_record_is_named_and_spares_its_neighbours() {
    type IsKind = fn(&ErrorKind) -> bool;
    let unreadable: IsKind = |kind| matches!(kind, ErrorKind::Unreadable);
    let illegal: IsKind = |kind| matches!(kind, ErrorKind::Illegal(_));
    let variant: IsKind = |kind| matches!(kind, ErrorKind::Variant);
    let rules: IsKind = |kind| matches!(kind, ErrorKind::Rules(_));
    let position: IsKind = |kind| matches!(kind, ErrorKind::Position(_));
    for (bad, column, token, is_kind) in [
        ("1. e4 e5 2. Nf3 Nc6 1-0", 13, "Nf3", unreadable),
        ("1. d4 d5 *", 4, "d4", unreadable),
        ("1. 5 25 2. 3 *", 6, "25", unreadable),
        ("1. 5 -- *", 6, "--", unreadable),
        ("1. 5 5 *", 6, "5", illegal),
        ("1. a1 b2xa1 *", 7, "b2xa1", illegal),
        ("a1 b2 d1 d2 g1 f2 *", 16, "f2", illegal),
        ("a1 b2 d1 d2 g1 (xb2) xd2 *", 17, "xb2", illegal),
        ("[Variant \"Mul-Mulan\"] *", 1, "Mul-Mulan", variant),
        ("[Variant \"Chess960\"] 1. e4 e5 *", 1, "Chess960", variant),
        ("[Variant \"Custom\"] *", 1, "Custom", rules),
        ("[RuleSet \"polsh\"] *", 1, "polsh", rules),
        ("[RuleSet \"six\"] [Variant \"Dooz\"] *", 1, "six", rules),
        ("[RuleSet \"six men=9\"] *", 1, "six men=9", rules),
        ("[RuleSet \"six man=5\"] *", 1, "six man=5", rules),
        (
            "[RuleSet \"six blocked=wins\"] *",
            1,
            "six blocked=wins",
            rules,
        ),
        ("[RuleSet \"six version=2\"] *", 1, "six version=2", rules),
        ("[RuleSet \"six points=a:1\"] *", 1, "six points=a:1", rules),
        ("[GameType \"20\"] *", 1, "20", variant),
        (
            "[FEN \"k7/8/8/8/8/8/8/K7 w - -\"] *",
            1,
            "k7/8/8/8/8/8/8/K7 w - -",
            position,
        ),
    ] {
        let text = format!("1. a1 *\n[Event \"B\"]\n{bad}\n[Event \"C\"]\n1. g7 *\n");
        let found: Vec<_> = Reader::new(text.as_bytes()).collect();
        let [Ok(_), Err(error), Ok(last)] = &found[..] else {
            panic!("{bad}: {found:?}");
        };
        assert_eq!(
            (error.line(), error.column(), error.token()),
            (3, column, token)
        );
        assert!(is_kind(error.kind()), "{error}");
        assert_eq!(steps(last), "g7");
    }
    for chess in ["1. Nf3 Nf6 2. g3 *", "1. d4 Nf6 1/2-1/2", "1. c4 e5 2. Nc3"] {
        assert!(chess.parse::<Record>().is_err(), "{chess}");
    }
}

#[test]
fn a_refused_turn_changes_nothing() {
    let mut record = record(OPENING);
    assert!(record.edit().play_text("g1xa1").is_err());
    assert_eq!(steps(&record), "a1 b2 d1 d2");
    assert!(Record::from_position(Morris::six(), Morris::twelve().start()).is_err());
}

#[test]
fn random_games_come_back_from_any_of_their_positions() {
    let mut random = fastrand::Rng::with_seed(15);
    let named = Morris::NAMES.iter().map(|name| name.parse().unwrap());
    for rules in named.chain([Morris::six().with_blocked(Blocked::Passes)]) {
        for _ in 0..4 * common::scale() {
            let choices: Vec<_> = (0..random.usize(..3) * random.usize(..20))
                .map(|_| random.u16(..))
                .collect();
            let start = *common::playout(&rules, rules.start(), &choices)
                .last()
                .unwrap();
            let mut referee = Referee::from_record(rules.clone(), start, [], None).unwrap();
            while let Some(mv) = random.choice(referee.legal_moves()) {
                referee.play(mv).unwrap();
            }
            let back = read_back(&Record::from_referee(&referee))
                .to_referee()
                .unwrap();
            assert_eq!(back, referee, "{}", rules.write_position(&start));
            assert_eq!(back.outcome(), referee.outcome());
        }
    }
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn sanmills_games_are_read_with_their_captures_joined_or_apart() {
    let table = common::read_data("mlynek/morris-games.tsv");
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let fields: Vec<_> = row.split('\t').collect();
        let played = fields[2]
            .split(' ')
            .map(|step| step.split_once(':').unwrap().1);
        let apart = Vec::from_iter(played).join(" ");
        for text in [&apart.replace(" x", "x"), &apart] {
            let mut reader = Reader::new(text.as_bytes()).rules(fields[0].parse().unwrap());
            let record = reader.next().unwrap().unwrap();
            assert_eq!(steps(&read_back(&record)), apart);
            let referee = record.to_referee().unwrap();
            assert_eq!(referee.outcome().unwrap().code(), &fields[1][2..]);
        }
    }
}

#[test]
fn the_example_checks_and_rewrites() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    let text = "1. 1 4 2. 2 5 3. 3x4 1-0\n[Variant \"Twelve Men's Morris\"] [Result \"0-1\"] 1. d6 d6 0-1\n";
    file.write_all(text.as_bytes()).unwrap();
    let run = |command| {
        let mut example = common::example("records");
        example.args([command, "-", "--rules", "lasker"]);
        let output = example.stdin(file.reopen().unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stdout).unwrap()
    };
    let checked = run("check");
    let expected = "1\tlasker\t6\t1-0\t\n2\ttwelve\t1\t0-1\tgame 2, line 2, column 54: `d6`";
    assert!(checked.starts_with(expected), "{checked}");
    let expected = "[Variant \"Lasker Morris\"]\n\n1. a7 b6 2. d7 d6 3. g7xb6 1-0\n\n";
    assert!(run("rewrite").ends_with(expected));
}
