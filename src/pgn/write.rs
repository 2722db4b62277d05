//! The export format of the PGN standard.

use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::fmt::{self, Write};

use super::{Game, NodeId, tree::Tree};
use crate::chess::{
    Color, Position,
    pgn::{
        Ply, Tags,
        tags::{ROSTER, START_TAGS},
    },
};

/// The standard wants fewer than 80 characters on a line.
const WIDTH: usize = 79;

/// Writes the standard's export format, and then a blank line.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        f.write_char('\n')?;
        let mut writer = Movetext {
            tree: &self.tree,
            lines: Lines::new(f),
            needs_number: true,
        };
        writer.write()?;
        writer.lines.word()?.push_str(self.result.as_str());
        writer.lines.flush()?;
        f.write_str("\n\n")
    }
}

impl Game {
    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, unknown) in ROSTER {
            let value = match name {
                "Result" => self.result.as_str(),
                _ => self.tag(name).unwrap_or(unknown),
            };
            write_tag(f, name, value)?;
        }
        let is_written_apart = |name: &str| {
            ROSTER.iter().any(|(other, _)| *other == name)
                || START_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name))
        };
        let start = start_tags(&self.tags, self.start().position());
        let start = start.iter().map(|(name, value)| (*name, value.as_str()));
        let others = self.tags.iter().filter(|(name, _)| !is_written_apart(name));
        let mut others: Vec<_> = others.chain(start).collect();
        others.sort_by_key(|(name, _)| *name);
        others
            .into_iter()
            .try_for_each(|(name, value)| write_tag(f, name, value))
    }
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"");
    writeln!(f, "[{name} \"{value}\"]")
}

/// The tags from which any reader finds the start. Those that a game came with stay if they serve.
pub(super) fn start_tags(tags: &Tags, start: &Position) -> Vec<(&'static str, String)> {
    let mut written = Vec::new();
    let says_chess960 = matches!(tags.is_chess960(), Ok(true));
    let variant = tags.get_any_case("Variant");
    if says_chess960 || start.is_chess960() {
        let is_well_known = |name: &&str| {
            let known = ["Chess960", "fischerandom"];
            known.iter().any(|known| known.eq_ignore_ascii_case(name))
        };
        let name = variant.filter(is_well_known).unwrap_or("Chess960");
        written.push(("Variant", name.into()));
    } else if let Some(variant) = variant {
        written.push(("Variant", variant.into()));
    }

    let is_usual = *start == Position::start() || (says_chess960 && tags.fen().is_none());
    if tags.fen().is_some() || !is_usual {
        let fen = if says_chess960 || start.is_chess960() {
            start.to_xfen()
        } else {
            start.to_string()
        };
        let kept = tags
            .fen()
            .filter(|old| *old == start.to_string() || differs_in_en_passant(old, &fen));
        written.push(("FEN", kept.map_or(fen, String::from)));
        written.push(("SetUp", "1".into()));
    }
    written
}

/// The standard names the en passant square even when no capture is possible, and we do not.
fn differs_in_en_passant(old: &str, new: &str) -> bool {
    let [old, new] = [old, new].map(|fen| fen.split(' ').collect::<Vec<_>>());
    old.len() == 6
        && (old[..3] == new[..3] && old[4..] == new[4..])
        && matches!(old[3].as_bytes(), b"-" | [b'a'..=b'h', b'3' | b'6'])
}

enum Task {
    /// The line that goes on after a node.
    After(NodeId),
    Variation(NodeId),
    Close,
}

struct Movetext<'a, 'f, 'g> {
    tree: &'a Tree,
    lines: Lines<'f, 'g>,
    /// Whether a move of Black's needs its number, since it does not directly follow White's.
    needs_number: bool,
}

impl Movetext<'_, '_, '_> {
    fn write(&mut self) -> fmt::Result {
        let tree = self.tree;
        self.comments(&tree[NodeId::START].notes().after)?;
        let mut tasks = vec![Task::After(NodeId::START)];
        while let Some(task) = tasks.pop() {
            match task {
                Task::After(id) => {
                    if let [main, ref variations @ ..] = tree[id].children[..] {
                        self.ply(main)?;
                        tasks.push(Task::After(main));
                        tasks.extend(variations.iter().rev().map(|&id| Task::Variation(id)));
                    }
                }
                Task::Variation(id) => {
                    self.lines.open()?;
                    self.needs_number = true;
                    self.ply(id)?;
                    tasks.extend([Task::Close, Task::After(id)]);
                }
                Task::Close => {
                    self.lines.close()?;
                    self.needs_number = true;
                }
            }
        }
        Ok(())
    }

    fn ply(&mut self, id: NodeId) -> fmt::Result {
        let tree = self.tree;
        let (Some((parent, ply)), notes) = (tree[id].origin, tree[id].notes()) else {
            return Ok(());
        };
        self.comments(&notes.before)?;
        let before = &tree[parent].position;
        let word = self.lines.word()?;
        match before.turn() {
            Color::White => write!(word, "{}. ", before.move_number())?,
            Color::Black if self.needs_number => write!(word, "{}... ", before.move_number())?,
            Color::Black => {}
        }
        match ply {
            Ply::Move(mv) => before.append_san(mv, word),
            Ply::Null => word.push_str("--"),
        }
        self.needs_number = false;
        for nag in &notes.nags {
            write!(self.lines.word()?, "{nag}")?;
        }
        self.comments(&notes.after)
    }

    fn comments(&mut self, comments: &[String]) -> fmt::Result {
        for comment in comments {
            self.needs_number = true;
            let mut pieces = comment.split(' ');
            let first = pieces.next().unwrap_or_default();
            self.lines.word()?.extend(["{", first]);
            let mut last = first;
            for piece in pieces {
                // Readers take a line that starts with `%` or `[` for an escape or a tag, and look
                // for a command such as `[%clk 0:05:00]` on one line.
                let is_command = piece.starts_with("[%");
                let starts_oddly = !is_command && piece.starts_with(['%', '[', '\u{feff}']);
                if starts_oddly || (last.starts_with("[%") && !last.ends_with(']')) {
                    self.lines.pending.push(' ');
                    self.lines.pending.push_str(piece);
                } else {
                    self.lines.word()?.push_str(piece);
                }
                last = piece;
            }
            self.lines.pending.push('}');
        }
        Ok(())
    }
}

/// Fills lines with words, which are never split.
struct Lines<'f, 'g> {
    out: &'f mut fmt::Formatter<'g>,
    column: usize,
    pending: String,
    /// Whether the pending word is a `(` that the next one joins.
    is_open: bool,
}

impl<'f, 'g> Lines<'f, 'g> {
    fn new(out: &'f mut fmt::Formatter<'g>) -> Self {
        Self {
            out,
            column: 0,
            pending: String::new(),
            is_open: false,
        }
    }

    /// Starts a word, for the caller to write.
    fn word(&mut self) -> Result<&mut String, fmt::Error> {
        if !core::mem::take(&mut self.is_open) {
            self.flush()?;
        }
        Ok(&mut self.pending)
    }

    fn open(&mut self) -> fmt::Result {
        self.word()?.push('(');
        self.is_open = true;
        Ok(())
    }

    fn close(&mut self) -> fmt::Result {
        if self.pending.len() >= WIDTH {
            self.flush()?;
        }
        self.pending.push(')');
        Ok(())
    }

    fn flush(&mut self) -> fmt::Result {
        let width = self.pending.chars().count();
        if self.column > 0 {
            let fits = self.column + 1 + width <= WIDTH;
            self.out.write_char(if fits { ' ' } else { '\n' })?;
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.column += width;
        self.out.write_str(&self.pending)?;
        self.pending.clear();
        Ok(())
    }
}
