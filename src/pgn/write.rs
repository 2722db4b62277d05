//! The export format of the PGN standard.

use alloc::{string::String, vec, vec::Vec};
use core::fmt::{self, Write};

use super::{NodeId, Record, Rules, Tree, start_tag, tags::ROSTER};
use crate::Player;

/// The standard wants fewer than 80 characters on a line.
const WIDTH: usize = 79;

impl<G: Rules> Record<G> {
    /// Writes the game and then a blank line. `append` spells a move in a position.
    pub(crate) fn write(
        &self,
        f: &mut fmt::Formatter<'_>,
        append: impl Fn(&G::Position, G::Move, &mut String),
    ) -> fmt::Result {
        self.write_tags(f)?;
        f.write_char('\n')?;
        let mut writer = Movetext {
            tree: &self.tree,
            lines: Lines::new(f),
            needs_number: true,
            append,
        };
        writer.write()?;
        writer.lines.word()?.push_str(self.result.as_str());
        writer.lines.flush()?;
        f.write_str("\n\n")
    }

    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, unknown) in ROSTER {
            let value = match name {
                "Result" => self.result.as_str(),
                _ => self.tags.get(name).unwrap_or(unknown),
            };
            write_tag(f, name, value)?;
        }
        let is_written_apart = |name: &str| {
            ROSTER.iter().any(|(other, _)| *other == name) || start_tag(name).is_some()
        };
        let start = self
            .tree
            .rules
            .start_tags(&self.tree[NodeId::START].position, &self.tags);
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

enum Task {
    /// The line that goes on after a node.
    After(NodeId),
    Variation(NodeId),
    Close,
}

struct Movetext<'a, 'f, 'g, G: Rules, A> {
    tree: &'a Tree<G>,
    append: A,
    lines: Lines<'f, 'g>,
    /// Whether the second player's move needs its number, since it does not follow the first's.
    needs_number: bool,
}

impl<G: Rules, A: Fn(&G::Position, G::Move, &mut String)> Movetext<'_, '_, '_, G, A> {
    fn write(&mut self) -> fmt::Result {
        let tree = self.tree;
        self.comments(&tree[NodeId::START].notes().after)?;
        let mut tasks = vec![Task::After(NodeId::START)];
        while let Some(task) = tasks.pop() {
            match task {
                Task::After(id) => {
                    let mut children = tree.links.children(id);
                    if let Some(main) = children.next() {
                        self.ply(main)?;
                        tasks.push(Task::After(main));
                        tasks.extend(children.rev().map(Task::Variation));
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
        let (Some(parent), notes) = (tree.links.parent(id), tree[id].notes()) else {
            return Ok(());
        };
        self.comments(&notes.before)?;
        let before = &tree[parent].position;
        let word = self.lines.word()?;
        let number = G::move_number(before);
        match tree.rules.turn(before) {
            Player::First => write!(word, "{number}. ")?,
            Player::Second if self.needs_number => write!(word, "{number}... ")?,
            Player::Second => {}
        }
        match tree[id].mv {
            Some(mv) => (self.append)(before, mv, word),
            None => word.push_str("--"),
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
