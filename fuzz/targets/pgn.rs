//! PGN: every way to read a file agrees, and each game is written and read back the same.
//!
//! The input is a file.

#![no_main]

use std::{
    io::{self, Read},
    iter,
};

use libfuzzer_sys::fuzz_target;
use plansza::{
    Chess,
    chess::{
        Position,
        pgn::{Encoding, Entry, Error, ErrorKind, Game, Nag, Ply, Reader},
    },
};
use plansza_fuzz::laws;

fuzz_target!(|data: &[u8]| {
    let games: Vec<_> = Reader::new(data).collect();
    let described: Vec<_> = games.iter().map(describe).collect();

    let piece = 1 + data.len() % 7;
    let trickled = Reader::new(Trickle { data, piece }).map(|game| describe(&game));
    assert_eq!(trickled.collect::<Vec<_>>(), described);

    streaming_agrees(data, &games);
    for game in games.iter().take(4) {
        match game {
            Ok(game) => {
                reads_back(game);
                referee_agrees(game);
            }
            Err(error) => laws::is_one_line(error),
        }
    }
    for game in Reader::new(data).lenient().take(2).flatten() {
        reads_back(&game);
    }
    parts_agree(data);
    if !data.is_ascii() {
        let name = ["windows-1250", "shift_jis", "koi8-r"][data.len() % 3];
        let reader = Reader::with_encoding(data, Encoding::from_name(name).unwrap());
        reader.take(2).flatten().for_each(|game| reads_back(&game));
    }
    users_text_stays_text(&String::from_utf8_lossy(&data[..data.len().min(100)]));
});

fn describe(game: &Result<Game, Error>) -> Result<String, String> {
    game.as_ref().map(Game::to_string).map_err(Error::to_string)
}

/// Hands over a few bytes at a time, as a socket may.
struct Trickle<'a> {
    data: &'a [u8],
    piece: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.piece);
        self.data.read(&mut buffer[..length])
    }
}

/// Replaying, reading tokens and skipping all find the games that reading them whole does.
fn streaming_agrees(data: &[u8], games: &[Result<Game, Error>]) {
    let scanned = each_entry(data, |entry| Ok((entry.tags().len(), scan(entry))));
    let skipped = each_entry(data, |entry| Ok(entry.tags().len()));
    let ends = each_entry(data, last_position);
    assert_eq!(scanned.len(), skipped.len());

    // After an illegal move, which only some of them see, each may go on at another place.
    for (index, game) in games
        .iter()
        .map_while(|game| game.as_ref().ok())
        .enumerate()
    {
        assert_eq!(ends[index].as_ref(), Some(game.end().position()));
        // A forfeit after the moves may add a `Result` tag to the owned game.
        let tags = skipped[index].unwrap();
        assert!(tags == game.tags().len() || game.tag("Result") != Some(game.result().as_str()));
        assert!(matches!(scanned[index], Some((count, Ok(()))) if count == tags));
    }
    if games.iter().all(Result::is_ok) {
        assert_eq!([ends.len(), skipped.len()], [games.len(); 2]);
    }
}

/// The parts of a file hold the games and errors of the whole.
fn parts_agree(data: &[u8]) {
    let file = [b"1. d4 *\n", data, &[b' '; 2100]].concat();
    let (mut reader, mut found) = (Reader::new(&file[..]), Vec::new());
    let mut add = |games: &mut dyn Iterator<Item = Result<Game, Error>>| {
        let earlier = found.len() as u64;
        found.extend(games.map(|game| describe(&game.map_err(|error| error.after_games(earlier)))));
    };
    while let Some(mut part) = reader.split_off(data.len() / 2) {
        add(&mut part);
    }
    add(&mut reader);
    let whole = Reader::new(&file[..]).map(|game| describe(&game));
    assert_eq!(found, whole.collect::<Vec<_>>());
}

fn each_entry<T>(data: &[u8], read: impl Fn(Entry<&[u8]>) -> Result<T, Error>) -> Vec<Option<T>> {
    let mut reader = Reader::new(data);
    iter::from_fn(|| Some(reader.next_entry()?.and_then(&read).ok())).collect()
}

fn last_position(entry: Entry<&[u8]>) -> Result<Position, Error> {
    let mut replay = entry.replay()?;
    while replay.next_ply()?.is_some() {}
    Ok(*replay.position())
}

fn scan(entry: Entry<&[u8]>) -> Result<(), Error> {
    let mut tokens = entry.tokens();
    loop {
        match tokens.next_token() {
            Ok(Some(_)) => {}
            // Only a board can show that such a game is whole.
            Err(error) if matches!(error.kind(), ErrorKind::Truncated) => return Ok(()),
            end => return end.map(drop),
        }
    }
}

/// What a node holds, and how many children it has.
type Contents<'a> = (Option<Ply>, Position, &'a [Nag], [&'a [String]; 2], usize);

/// Every node of the tree, since `==` on games trusts the writer. Each move must be legal.
fn nodes(game: &Game) -> Vec<Contents<'_>> {
    let (mut unvisited, mut nodes) = (vec![game.start()], Vec::new());
    while let Some(node) = unvisited.pop() {
        if let Some(mv) = node.ply().and_then(Ply::to_move) {
            let mut position = *node.parent().unwrap().position();
            position.play(mv).unwrap();
            assert_eq!(&position, node.position());
        }
        _ = (
            node.clock(),
            node.eval(),
            node.arrows(),
            node.marked_squares(),
        );
        let comments = [node.comments_before(), node.comments()];
        let children = node.children().len();
        nodes.push((
            node.ply(),
            *node.position(),
            node.nags(),
            comments,
            children,
        ));
        unvisited.extend(node.children());
    }
    nodes
}

fn reads_back(game: &Game) {
    let text = game.to_string();
    let copy: Game = text.parse().expect(&text);
    assert_eq!(copy.to_string(), text);
    assert_eq!(nodes(&copy), nodes(game), "{text}");
    assert_eq!(copy.result(), game.result());
    for (name, _) in game.tags().iter() {
        // The writer derives these from the game itself.
        let derived = ["FEN", "SetUp", "Variant", "Result"];
        let is_renamed = name.contains(['-', '+', '#', '=', ':']);
        if !is_renamed && !derived.iter().any(|tag| tag.eq_ignore_ascii_case(name)) {
            assert_eq!(copy.tag(name), game.tag(name), "{name} in {text}");
        }
    }
}

fn referee_agrees(game: &Game) {
    match game.to_referee(Chess::fide()) {
        Ok(referee) => {
            assert_eq!(referee.position(), game.end().position());
            reads_back(&Game::from_referee(&referee));
        }
        Err(_) => assert!(game.main_line().any(|node| node.ply() == Some(Ply::Null))),
    }
}

/// No tag or comment can break out of its brackets.
fn users_text_stays_text(text: &str) {
    let mut game = Game::new();
    game.set_tag("White", text).unwrap();
    if let Err(error) = game.set_tag(text, "1-0") {
        laws::is_one_line(&error);
    }
    let mut cursor = game.edit();
    cursor.play_text("e4").unwrap().add_comment(text).unwrap();
    cursor.back().play_text("d4").unwrap();
    cursor.add_comment_before(text).unwrap();
    reads_back(&game);
}
