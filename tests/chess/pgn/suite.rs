//! Real files from many programs, against a table computed with python-chess.

use std::{collections::BTreeMap, fs};

use plansza::chess::pgn::{Encoding, Entry, Error, ErrorKind, Game, Reader};

use super::common;

/// The plies and the FEN that the main line reaches, and the error that stops it.
fn main_line(entry: Result<Entry<'_, &[u8]>, Error>) -> (String, String, Option<Error>) {
    let mut replay = match entry.and_then(Entry::replay) {
        Ok(replay) => replay,
        Err(error) => return (String::new(), String::new(), Some(error)),
    };
    let mut plies = 0;
    loop {
        match replay.next_ply() {
            Ok(Some(_)) => plies += 1,
            end => return (plies.to_string(), replay.position().to_xfen(), end.err()),
        }
    }
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn every_game_matches_the_table() {
    let table = common::read_data("chess/pgn/expected.tsv");
    let mut files = BTreeMap::<_, Vec<_>>::new();
    for line in table.lines().skip(1) {
        let row: Vec<_> = line.split('\t').collect();
        files.entry(row[0]).or_default().push(row);
    }
    let (mut games, mut refused, mut contradicted) = (0, Vec::new(), Vec::new());
    for (file, rows) in files {
        let bytes = fs::read(common::data_path(&format!("chess/pgn/{file}"))).unwrap();
        // The table reads as Latin-1 what is not UTF-8. Playing the moves needs no encoding.
        let encoding =
            str::from_utf8(&bytes).map_or(Encoding::WINDOWS_1252, |_| Encoding::default());
        let mut owned = Reader::with_encoding(&bytes[..], encoding);
        let mut reader = Reader::new(&bytes[..]);
        for row in rows {
            let [_, number, plies, fen, error, irregular, ..] = row[..] else {
                panic!("{row:?}");
            };
            games += 1;
            // The table joins two games without tags or results here, and allows parting them.
            if (file, number) == ("chessops/leading-whitespace.pgn", "3") {
                let parted: Vec<_> = owned.by_ref().map(Result::unwrap).collect();
                assert_eq!(
                    Vec::from_iter(parted.iter().map(|game| game.main_line().count())),
                    [5, 5]
                );
                assert_eq!(reader.by_ref().count(), 2);
                continue;
            }
            let found = main_line(reader.next_entry().expect(file));
            let game = owned.next().expect(file);
            let is_contradicted = matches!(
                found.2.as_ref().map(Error::kind),
                Some(ErrorKind::TwoResults(..) | ErrorKind::ResultNotOnBoard { .. })
            );
            if error.is_empty() && found.2.is_some() && (is_contradicted || !irregular.is_empty()) {
                let mut lenient = Reader::new(&bytes[..]).lenient();
                let repaired = lenient.nth(number.parse::<usize>().unwrap() - 1).unwrap();
                assert_eq!(repaired.unwrap().end().position().to_xfen(), fen);
                let list = if is_contradicted {
                    &mut contradicted
                } else {
                    &mut refused
                };
                list.push(format!("{file} {number}"));
                continue;
            }
            let found_row = (&*found.0, &*found.1, found.2.is_some());
            assert_eq!(
                found_row,
                (plies, fen, !error.is_empty()),
                "{file} {number}: {found:?}"
            );
            match game {
                Ok(game) => {
                    assert_eq!(game.end().position().to_xfen(), found.1);
                    assert_eq!(game.to_string().parse::<Game>().unwrap(), game);
                }
                Err(cause) => assert!(
                    !error.is_empty() || !irregular.is_empty(),
                    "{file}: {cause}"
                ),
            }
        }
        assert!(
            reader.next_entry().is_none() && owned.next().is_none(),
            "{file}"
        );
    }
    assert_eq!(games, 1336);
    // The table allows an error for an irregular game. These have stray braces or brackets.
    let stray = [
        "annotated/GM_games.pgn 3",
        "annotated/hayes.pgn 1",
        "pgn-extract/nested-comment.pgn 1",
    ];
    assert_eq!(refused, stray);
    // Two of pgn-extract's files are made to test wrong results.
    contradicted.retain(|game| !game.contains("fixresulttags") && !game.contains("nobadresults"));
    assert_eq!(contradicted, ["annotated/GM_games.pgn 20"]);
}
