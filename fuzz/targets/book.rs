//! Polyglot books: any bytes give legal moves or an error, and what is found can be written again.
//!
//! The input is a FEN, a line break, and then the book.

#![no_main]

use libfuzzer_sys::fuzz_target;
use plansza::chess::{
    Move, Position,
    book::{Book, Builder},
};
use plansza_fuzz::laws;

fuzz_target!(|data: &[u8]| {
    let end = data.iter().position(|&byte| byte == b'\n').unwrap_or(0);
    let fen = String::from_utf8_lossy(&data[..end]);
    let position: Position = fen.parse().unwrap_or_default();
    let bytes = data.get(end + 1..).unwrap_or_default();
    if let Err(error) = Book::from_bytes(bytes).and_then(|book| book.look_up(&position, None)) {
        laws::is_one_line(&error);
    }

    // No fuzzer guesses a key, so the bytes only say how far each is from the position's.
    let mut records = bytes.as_chunks::<16>().0.to_vec();
    for record in &mut records {
        let key = position.key() ^ u64::from(record[7] % 4);
        record[..8].copy_from_slice(&key.to_be_bytes());
    }
    records.sort_by(|a, b| a[..8].cmp(&b[..8]));
    let found = moves(records.as_flattened(), &position);
    let alone = records.iter().flat_map(|record| moves(record, &position));
    assert_eq!(
        found,
        Vec::from_iter(alone),
        "a search finds what a scan does"
    );

    let mut builder = Builder::new();
    for &mv in &found {
        assert!(position.legal_moves().contains(&mv), "{mv} in {position}");
        builder.add(&position, None, mv, u32::MAX).unwrap();
    }
    let again = moves(&builder.to_bytes(), &position);
    assert!(found.iter().all(|mv| again.contains(mv)));
    assert!(again.iter().all(|mv| found.contains(mv)));
});

fn moves(bytes: &[u8], position: &Position) -> Vec<Move> {
    let entries = Book::from_bytes(bytes).unwrap().look_up(position, None);
    entries.unwrap().iter().map(|entry| entry.mv()).collect()
}
