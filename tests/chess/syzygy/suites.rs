//! Ronald de Man's own tables.

use plansza::{
    Chess, Player, Referee,
    chess::{
        Position,
        syzygy::{Tablebase, Wdl},
    },
    search::Search,
};

use crate::common::{data_path, read_data};

fn tables() -> Tablebase {
    Tablebase::open([data_path("chess/syzygy/tables")]).unwrap()
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn every_value_of_the_suite_holds() {
    let (tables, text) = (tables(), read_data("chess/syzygy/values.tsv"));
    assert!(text.lines().count() > 2000);
    for line in text.lines().skip(1) {
        let (fen, expected) = line.split_once('\t').unwrap();
        let position: Position = fen.parse().unwrap();
        let (wdl, dtz) = (
            tables.wdl(&position).expect(fen),
            tables.dtz(&position).expect(fen),
        );
        assert_eq!(format!("{}\t{dtz}", wdl as i8), expected, "{fen}");
    }
}

/// `casual` draws at once at the hundredth ply and at the third repetition.
#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn best_moves_mate_from_a_thousand_won_positions() {
    let (tables, search) = (tables(), Search::default().with_nodes(1));
    let endings = [
        "KRk", "KPk", "KBNk", "KQkr", "KRkn", "KPkp", "KRkp", "KPPk", "KRBkr", "KBBkn",
    ];
    for (index, pieces) in endings.into_iter().enumerate() {
        let is_won = |position: &Position| tables.wdl(position).unwrap() == Wdl::Win;
        for (number, start) in super::strewn(pieces, index as u64)
            .filter(is_won)
            .take(100)
            .enumerate()
        {
            let mut game = Referee::from_position(Chess::casual(), start).unwrap();
            while !game.is_over() {
                let mv = match number % 10 {
                    0 => tables
                        .choose(&game, &search)
                        .unwrap()
                        .map(|choice| choice.best_move()),
                    _ => tables.best_move(game.position()).unwrap(),
                };
                game.play(mv.unwrap()).unwrap();
            }
            assert_eq!(
                game.outcome().unwrap().winner(),
                Some(Player::from(start.turn())),
                "{start}"
            );
        }
    }
}
