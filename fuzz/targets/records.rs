//! Morris records: whatever is read is legal, and is written and read back the same.
//!
//! The input is a file. Its length chooses the rules of records that name none.

#![no_main]

use libfuzzer_sys::fuzz_target;
use plansza::{
    Game, Morris,
    mlynek::morris::records::{Node, Reader, Record},
};
use plansza_fuzz::laws;

fuzz_target!(|data: &[u8]| {
    let name = Morris::NAMES[data.len() % Morris::NAMES.len()];
    let mut reader = Reader::new(data).rules(name.parse().unwrap());
    while let Some(read) = reader.next() {
        match read {
            Ok(record) => {
                reads_back(&record);
                let referee = record.to_referee().unwrap();
                assert_eq!(referee.position(), record.end().position());
                reads_back(&Record::from_referee(&referee));
            }
            Err(error) => {
                laws::is_one_line(&error);
                reader.partial().into_iter().for_each(reads_back);
            }
        }
    }
});

/// Each step with its NAGs and its number of continuations, and how many comments there are.
fn contents(record: &Record) -> (Vec<String>, usize) {
    let (mut unvisited, mut steps, mut comments) = (vec![record.start()], Vec::new(), 0);
    while let Some(node) = unvisited.pop() {
        if let (Some(parent), Some(mv)) = (node.parent(), node.step()) {
            let mut position = *parent.position();
            record.rules().play(&mut position, mv).unwrap();
            assert_eq!(&position, node.position());
        }
        let (text, children) = (Node::text(node), node.children());
        steps.push(format!("{text:?} {:?} {}", node.nags(), children.len()));
        comments += node.comments_before().len() + node.comments().len();
        unvisited.extend(children);
    }
    (steps, comments)
}

fn reads_back(record: &Record) {
    let text = record.to_string();
    let mut reader = Reader::new(text.as_bytes());
    let copy = reader.next().unwrap().expect(&text);
    assert!(reader.next().is_none(), "{text}");
    assert_eq!(copy.to_string(), text);
    assert_eq!(copy.rules(), record.rules());
    assert_eq!(copy.start().position(), record.start().position());
    assert_eq!(contents(&copy), contents(record), "{text}");
}
