//! The export format of the PGN standard.

use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};
use core::fmt::{self, Write};

use super::{
    NodeId, Record, Rules,
    result::Score,
    tags::{LONGEST_NAME, ROSTER, START_TAGS, start_tag},
    tree::Tree,
};
use crate::{Game, Player};

/// Writes the standard's export format, and then a blank line.
impl<G: Rules> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.export(&|position, mv, word| self.tree.rules.append(position, mv, word)))
    }
}

/// Spells a move in a position.
type Append<'a, G> = &'a dyn Fn(&<G as Game>::Position, <G as Game>::Move, &mut String);

impl<G: Rules> Record<G> {
    pub(crate) fn export(&self, append: Append<'_, G>) -> String {
        let mut writer = Movetext {
            tree: &self.tree,
            lines: Lines::default(),
            needs_number: true,
            append,
        };
        self.write_tags(&mut writer.lines.out);
        writer.write();
        writer.lines.word().push_str(self.pgn_result().as_str());
        writer.lines.flush();
        writer.lines.out + "\n\n"
    }

    /// The tag keeps what PGN's four results cannot say. After the moves, other readers would take
    /// that for a move or a sign.
    fn result_tag(&self) -> &str {
        if let Some(shown) = self.overruling_result() {
            return shown.as_str();
        }
        let mut tags = self.tags.results();
        let score = (tags.clone()).find_map(|text| Some(Score::read(text)?.spelling(text)));
        let words = || tags.find(|text| text.contains(|symbol| !"?*- ".contains(symbol)));
        score.or_else(words).unwrap_or(self.stated.as_str())
    }

    fn write_tags(&self, out: &mut String) {
        for (name, unknown) in ROSTER {
            let value = match name {
                "Result" => self.result_tag(),
                _ => self.tags.get(name).unwrap_or(unknown),
            };
            write_tag(out, name, value);
        }
        let is_written_apart = |name: &str| {
            ROSTER.iter().any(|(other, _)| *other == name) || start_tag::<G>(name).is_some()
        };
        let first = self.start().position();
        let start = self.tree.rules.start_tags(first, &self.tags);
        let start = start.iter().map(|(name, value)| (*name, value.as_str()));
        let others = self.tags.iter().filter(|(name, _)| !is_written_apart(name));
        for (name, value) in standard_names(others.chain(start).collect()) {
            write_tag(out, &name, value);
        }
        out.push('\n');
    }
}

/// The tags under names of letters, digits and `_` alone. No two names become one.
#[inline]
fn standard_names<'a>(tags: BTreeMap<&str, &'a str>) -> BTreeMap<String, &'a str> {
    let is_foreign = |symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_';
    let mut tags = Vec::from_iter(tags);
    // The names that need no change are taken first.
    tags.sort_by_key(|(name, _)| name.contains(is_foreign));
    let mut written = BTreeMap::new();
    for (name, value) in tags {
        let mut name = name.replace(is_foreign, "_");
        while written.contains_key(&name) && name.len() < LONGEST_NAME {
            name.push('_');
        }
        written.insert(name, value);
    }
    written
}

fn write_tag(out: &mut String, name: &str, value: &str) {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"");
    out.extend(["[", name, " \"", &value, "\"]\n"]);
}

enum Task {
    /// The line that goes on after a node.
    After(NodeId),
    Variation(NodeId),
    Close,
}

struct Movetext<'a, G: Rules> {
    tree: &'a Tree<G>,
    append: Append<'a, G>,
    lines: Lines,
    /// Whether the second player's move needs its number, since it does not follow the first's.
    needs_number: bool,
}

impl<G: Rules> Movetext<'_, G> {
    fn write(&mut self) {
        let tree = self.tree;
        self.comments_after(NodeId::START);
        let mut tasks = vec![Task::After(NodeId::START)];
        while let Some(task) = tasks.pop() {
            match task {
                Task::After(id) => {
                    let mut children = tree.links.children(id);
                    if let Some(main) = children.next() {
                        tasks.push(Task::After(self.word(main)));
                        let first = tasks.len();
                        tasks.extend(children.map(Task::Variation));
                        tasks[first..].reverse();
                    }
                }
                Task::Variation(id) => {
                    self.lines.open();
                    self.needs_number = true;
                    self.comments(&tree[id].notes().before);
                    tasks.extend([Task::Close, Task::After(self.word(id))]);
                }
                Task::Close => {
                    self.lines.close();
                    self.needs_number = true;
                }
            }
        }
    }

    /// Writes a move with its number, the captures that can join it, and notes. Returns the last.
    fn word(&mut self, mut id: NodeId) -> NodeId {
        let tree = self.tree;
        let before = |id| &tree[tree.links.parent(id).unwrap_or(id)].position;
        let word = self.lines.word();
        let number = G::move_number(before(id));
        match tree.rules.turn(before(id)) {
            Player::First if self.needs_number || !tree.continues_turn(id) => {
                _ = write!(word, "{number}. ")
            }
            Player::Second if self.needs_number => _ = write!(word, "{number}... "),
            _ => {}
        }
        self.needs_number = false;
        loop {
            match tree[id].mv {
                Some(mv) => (self.append)(before(id), mv, word),
                None => word.push_str("--"),
            }
            match joined_capture(tree, id).filter(|_| word.len() < WIDTH / 2) {
                Some(next) => id = next,
                None => break,
            }
        }
        for nag in &tree[id].notes().nags {
            _ = write!(self.lines.word(), "{nag}");
        }
        self.comments_after(id);
        id
    }

    /// Those before the next move come here too, since that is where a reader would put them.
    fn comments_after(&mut self, id: NodeId) {
        let tree = self.tree;
        self.comments(&tree[id].notes().after);
        if let Some(next) = tree.links.next(id) {
            self.comments(&tree[next].notes().before);
        }
    }

    fn comments(&mut self, comments: &[String]) {
        self.needs_number |= !comments.is_empty();
        for text in comments {
            self.lines.comment(text);
        }
    }
}

/// The next move, if it goes on with the turn and nothing has to stand between the two.
fn joined_capture<G: Rules>(tree: &Tree<G>, id: NodeId) -> Option<NodeId> {
    let next = tree.links.next(id).filter(|&id| tree.continues_turn(id))?;
    let (notes, is_alone) = (tree[id].notes(), tree.links.children(id).len() == 1);
    let is_bare = notes.nags.is_empty() && notes.after.is_empty();
    (is_alone && is_bare && tree[next].notes().before.is_empty()).then_some(next)
}

/// The standard wants fewer than 80 characters on a line.
const WIDTH: usize = 79;

/// Fills lines with words, which are never split.
#[derive(Default)]
struct Lines {
    out: String,
    column: usize,
    pending: String,
    /// Whether the pending word is a `(` that the next one joins.
    is_open: bool,
    /// Whether the pending word needs a space before it, even at the start of a line.
    needs_space: bool,
}

impl Lines {
    /// Starts a word, for the caller to write.
    fn word(&mut self) -> &mut String {
        if !core::mem::take(&mut self.is_open) {
            self.flush();
        }
        &mut self.pending
    }

    fn open(&mut self) {
        self.word().push('(');
        self.is_open = true;
    }

    fn close(&mut self) {
        if self.pending.len() >= WIDTH {
            self.flush();
        }
        self.pending.push(')');
    }

    fn comment(&mut self, text: &str) {
        // Even an indented tag makes a comment look unclosed, if a `{` follows it.
        let may_look_unclosed = text.contains('{') && may_hold_tag(text);
        self.word().push('{');
        for (index, paragraph) in text.split("\n\n").enumerate() {
            if index > 0 {
                self.flush();
                self.out.push_str("\n\n");
                (self.column, self.needs_space) = (0, starts_oddly(paragraph));
            }
            self.paragraph(paragraph, may_look_unclosed);
        }
        self.pending.push('}');
    }

    /// Readers look for a command such as `[%clk 0:05:00]` on one line. So its words stay together,
    /// and a word that starts oddly stays with the word before it.
    fn paragraph(&mut self, text: &str, may_look_unclosed: bool) {
        let mut pieces = text.split(' ');
        let mut last = pieces.next().unwrap_or_default();
        self.pending.push_str(last);
        for piece in pieces {
            let is_command = piece.starts_with("[%");
            let starts_oddly = starts_oddly(piece);
            let is_argument = !is_command && last.starts_with("[%") && !last.ends_with(']');
            let fits = self.pending.len() + piece.len() + 2 < WIDTH;
            let must_join = starts_oddly && may_look_unclosed && !piece.starts_with('%');
            if must_join || (fits && (starts_oddly || is_argument)) {
                self.pending.extend([" ", piece]);
            } else {
                self.word().push_str(piece);
                self.needs_space = starts_oddly;
            }
            last = piece;
        }
    }

    fn flush(&mut self) {
        let width = self.pending.chars().count();
        if self.column > 0 && self.column + 1 + width > WIDTH {
            self.out.push('\n');
            self.column = 0;
        }
        if core::mem::take(&mut self.needs_space) | (self.column > 0) {
            self.out.push(' ');
            self.column += 1;
        }
        self.column += width;
        self.out.push_str(&self.pending);
        self.pending.clear();
    }
}

/// Whether readers would take a line that starts so for an escape or a tag.
fn starts_oddly(text: &str) -> bool {
    text.starts_with(['%', '[', '\u{feff}']) && !text.starts_with("[%")
}

/// A tag has a quote, or one of the names that are known without it.
fn may_hold_tag(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let mut names = START_TAGS.iter().chain(&["Event"]);
    text.contains(['"', '“', '”', '„'])
        || names.any(|name| text.contains(&name.to_ascii_lowercase()))
}
