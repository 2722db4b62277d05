//! Reviews by search. `tests/solver` has those by table.

use plansza::{
    Language,
    chess::pgn::{Game, Nag},
    mlynek::morris::records::Record,
    search::Search,
};

fn search() -> Search<'static> {
    Search::default().with_nodes(10_000)
}

fn one_line(record: &impl ToString) -> String {
    record.to_string().replace('\n', " ")
}

#[test]
fn a_blunder_gets_a_mark_a_comment_and_a_variation() {
    let original: Game = "1. e4 {Mine.} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
        .parse()
        .unwrap();
    for (language, heading, verdict) in [
        (Language::English, "are estimates", "A blunder. Better was "),
        (
            Language::Polish,
            "są szacunkowe",
            "Poważny błąd. Lepsze było ",
        ),
    ] {
        let mut game = original.clone();
        assert!(search().review(&mut game, language).unwrap() >= 1);
        assert!(game.start().comments()[0].contains(heading));
        let nf6 = game.main_line().nth(5).unwrap();
        assert_eq!(nf6.nags(), [Nag::BLUNDER]);
        assert!(nf6.comments()[0].starts_with(verdict));
        // These are all the moves that guard f7 and hang nothing.
        let better = nf6
            .parent()
            .unwrap()
            .children()
            .nth(1)
            .unwrap()
            .san()
            .unwrap();
        assert!(["g6", "Qe7", "Qf6", "Nh6"].contains(&&*better), "{better}");
        assert!(game.end().nags().is_empty() && one_line(&game).contains("e4 {Mine.}"));

        let mut again: Game = game.to_string().parse().unwrap();
        search().review(&mut again, Language::Polish).unwrap();
        search().review(&mut again, language).unwrap();
        assert_eq!(again, game);
    }
}

#[test]
fn an_annotators_own_mark_stands_and_null_moves_are_passed_over() {
    let mut game: Game = "1. e4 -- 2. Bc4 e5 3. Qh5 Nf6!? 4. Qxf7# 1-0"
        .parse()
        .unwrap();
    search().review(&mut game, Language::English).unwrap();
    assert_eq!(game.main_line().nth(5).unwrap().nags(), [Nag::INTERESTING]);
    assert!(game.main_line().nth(1).unwrap().comments().is_empty());
}

#[test]
fn a_review_keeps_what_an_annotator_wrote() {
    let mut game: Game = "1. e4? {A mistake. Better was d4.} *".parse().unwrap();
    search().review(&mut game, Language::English).unwrap();
    assert!(one_line(&game).contains("e4 $2 {A mistake. Better was d4.}"));

    // A review that agrees with a mark does not make it its own.
    let text = r#"[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"] 1. Qf7?? *"#;
    let mut game: Game = text.parse().unwrap();
    assert_eq!(search().review(&mut game, Language::English).unwrap(), 1);
    assert_eq!(game.end().comments(), ["(A blunder. Better was Qf8#.)"]);
    let mut again: Game = game.to_string().parse().unwrap();
    search().review(&mut again, Language::English).unwrap();
    assert_eq!(again, game);
}

#[test]
fn stalemating_is_a_blunder_and_a_lost_player_makes_none() {
    let mut game: Game =
        r#"[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"] 1. Qf2 Kg8 2. Qf7+ Kh8 3. Qf8# *"#
            .parse()
            .unwrap();
    assert_eq!(search().review(&mut game, Language::English).unwrap(), 0);
    let mut game: Game = r#"[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"] 1. Qf7 *"#
        .parse()
        .unwrap();
    assert_eq!(search().review(&mut game, Language::English).unwrap(), 1);
    assert!(one_line(&game).contains("Qf7 $4 {A blunder. Better was Qf8#.} (1. Qf8#)"));
}

#[test]
fn a_morris_turn_is_judged_whole() {
    let position = "WW./B../.../.....W/.../.W./BB. w 0 0 0 20";
    let rules = plansza::Morris::standard();
    let start = plansza::Notation::read_position(&rules, position).unwrap();
    let mut record = Record::from_position(rules, start).unwrap();
    record.edit().play_text("g4-f4").unwrap();
    assert_eq!(search().review(&mut record, Language::English).unwrap(), 1);
    let text = one_line(&record);
    assert!(
        text.contains("Better was g4-g7x") && text.contains("(20. g4-g7x"),
        "{text}"
    );
    assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
}
