//! The serialized form of a game tree, which keeps what PGN would lose: the ids of its nodes.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    GameResult, Limit, Nag, NodeId, Record, Rules, Tags, clean_comment,
    error::excerpt,
    tags::{LONGEST_NAME, is_name_byte},
    tree::Tree,
};
use crate::saved::Version;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields)]
struct RecordForm<G, P, M> {
    version: Version<1>,
    rules: G,
    start: P,
    tags: Vec<(String, String)>,
    result: String,
    /// Whether the result is a referee's, which stands even against a mate.
    refereed: bool,
    /// By id. A node that has been removed is nobody's child.
    nodes: Vec<NodeForm<M>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Node", deny_unknown_fields)]
struct NodeForm<M> {
    r#move: Option<M>,
    children: Vec<NodeId>,
    comments_before: Vec<String>,
    nags: Vec<u8>,
    comments: Vec<String>,
}

/// Writes format version 1, in which each node keeps its [`NodeId`].
impl<G: Rules<Position: Serialize, Move: Serialize> + Serialize> Serialize for Record<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tree = &self.tree;
        let node = |id| NodeForm {
            r#move: tree[id].mv.filter(|_| tree.links.contains(id)),
            children: tree.links.children(id).collect(),
            comments_before: tree[id].notes().before.clone(),
            nags: tree[id].notes().nags.iter().map(|nag| nag.0).collect(),
            comments: tree[id].notes().after.clone(),
        };
        let form = RecordForm {
            version: Version,
            rules: &tree.rules,
            start: self.start().position(),
            tags: (self
                .tags
                .iter()
                .map(|(name, value)| (name.into(), value.into())))
            .collect(),
            result: self.stated.to_string(),
            refereed: self.outranks_board,
            nodes: (0..tree.slots.len() as u32).map(NodeId).map(node).collect(),
        };
        form.serialize(serializer)
    }
}

/// Plays every move, and refuses a game that is illegal or past a [`Limit`].
impl<'de, G> Deserialize<'de> for Record<G>
where
    G: Rules<Position: Deserialize<'de>, Move: Deserialize<'de>> + Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        build(RecordForm::deserialize(deserializer)?).map_err(Error::custom)
    }
}

fn build<G: Rules>(form: RecordForm<G, G::Position, G::Move>) -> Result<Record<G>, String> {
    (form.rules.validate(&form.start)).map_err(|error| error.to_string())?;
    let mut tags = Tags::default();
    for (name, value) in &form.tags {
        if !(1..=LONGEST_NAME).contains(&name.len()) || !name.bytes().all(is_name_byte) {
            return Err(format!("{:?} is no tag name", excerpt(name)));
        }
        tags.push(name, value).map_err(past)?;
    }
    let stated = GameResult::from_text(&form.result);
    Ok(Record {
        tags,
        stated: stated.ok_or_else(|| format!("{:?} is no result", excerpt(&form.result)))?,
        tree: build_tree(Tree::new(form.rules, form.start), &form.nodes)?,
        outranks_board: form.refereed,
    })
}

fn build_tree<G: Rules>(mut tree: Tree<G>, nodes: &[NodeForm<G::Move>]) -> Result<Tree<G>, String> {
    let mut parents = vec![None; nodes.len()];
    for (id, node) in (0..=u32::MAX).map(NodeId).zip(nodes) {
        let is_placed = match parents[id.index()] {
            Some(parent) => add_move(&mut tree, parent, node.r#move).map(|()| true),
            None if id == NodeId::START && node.is_start() => Ok(true),
            None if node.is_start() && node.children.is_empty() && node.comments.is_empty() => {
                tree.skip_id();
                Ok(false)
            }
            None => Err("it follows no other node".into()),
        };
        if is_placed.map_err(|fault| format!("node {}: {fault}", id.0))? {
            add_notes(&mut tree, id, node).map_err(past)?;
        }
        for &child in &node.children {
            let parent = parents
                .get_mut(child.index())
                .filter(|it| it.is_none() && child > id);
            let fault = || format!("node {} cannot follow node {}", child.0, id.0);
            *parent.ok_or_else(fault)? = Some(id);
        }
    }
    let in_order = nodes.iter().flat_map(|node| &node.children);
    tree.links
        .reorder(in_order.map(|&id| (id, None)))
        .map_err(past)?;
    Ok(tree)
}

fn add_move<G: Rules>(
    tree: &mut Tree<G>,
    parent: NodeId,
    mv: Option<G::Move>,
) -> Result<(), String> {
    let mut position = tree[parent].position;
    match mv {
        Some(mv) => (tree.rules.play(&mut position, mv)).map_err(|error| error.to_string())?,
        None => position = G::pass(&position).map_err(|_| "a null move cannot be played here")?,
    }
    tree.add(parent, mv, position).map(drop).map_err(past)
}

fn add_notes<G: Rules>(
    tree: &mut Tree<G>,
    id: NodeId,
    node: &NodeForm<G::Move>,
) -> Result<(), Limit> {
    for text in node.comments_before.iter().map(|text| clean_comment(text)) {
        tree.notes_for(id, text.len())?.before.push(text);
    }
    for &nag in &node.nags {
        tree.notes_for(id, 0)?.nags.push(Nag(nag));
    }
    for text in node.comments.iter().map(|text| clean_comment(text)) {
        tree.notes_for(id, text.len())?.after.push(text);
    }
    Ok(())
}

impl<M> NodeForm<M> {
    /// Whether it has nothing that only a move can have.
    fn is_start(&self) -> bool {
        self.r#move.is_none() && self.nags.is_empty() && self.comments_before.is_empty()
    }
}

fn past(limit: Limit) -> String {
    format!("the limit is {limit}")
}
