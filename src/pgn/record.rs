//! A whole game in memory: its tags, its result, and the ways into its moves.

use alloc::string::ToString;
use core::fmt;

use super::{
    Cursor, EditError, GameResult, Node, NodeId, Rules, Tags,
    error::excerpt,
    result::Score,
    tags::{is_valid_name, start_tag},
    tree::Tree,
};

/// A game with its tags, variations, comments, NAGs and result.
///
/// Its moves are always legal. It displays in PGN's export format and ends in a blank line, so
/// that games written one after another make a file. Two games are equal if they are written alike.
#[derive(Clone)]
pub struct Record<G: Rules> {
    pub(crate) tags: Tags,
    pub(crate) tree: Tree<G>,
    /// The result that was read or set.
    pub(super) stated: GameResult,
    /// Whether that is a referee's, which stands even against a mate.
    pub(super) outranks_board: bool,
}

impl<G: Rules> Record<G> {
    /// A game without moves, with the tags that its start needs.
    pub(crate) fn starting(rules: G, start: G::Position) -> Self {
        let mut tags = Tags::default();
        for (name, value) in rules.start_tags(&start, &Tags::default()) {
            tags.push(name, &value).expect("the start's tags fit");
        }
        Self {
            tags,
            tree: Tree::new(rules, start),
            stated: GameResult::Unknown,
            outranks_board: false,
        }
    }

    pub(crate) fn pgn_result(&self) -> GameResult {
        self.overruling_result().unwrap_or(self.stated)
    }

    /// The result that the board shows, if an edit has made it contradict the stated one.
    pub(super) fn overruling_result(&self) -> Option<GameResult> {
        let stated = self.tags.score().or(self.stated.score())?;
        let rules = &self.tree.rules;
        let shown = rules.binding_outcome(self.end().position())?;
        let shown = GameResult::of(shown.winner(), rules.white());
        (shown != stated.result() && !self.outranks_board).then_some(shown)
    }

    /// Sets the result and its tag from a text, and says whether that was a result.
    pub(crate) fn state_result(&mut self, text: &str) -> bool {
        let (result, text) = match (Score::read(text), GameResult::from_text(text)) {
            (Some(score), _) => (score.result(), score.spelling(text)),
            (None, Some(result)) => (result, result.as_str()),
            (None, None) => return false,
        };
        let Ok(tags) = self.tags.with("Result", Some(text)) else {
            return false;
        };
        (self.tags, self.stated, self.outranks_board) = (tags, result, false);
        true
    }

    /// All the tags.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The value of one tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Sets a tag. PGN cannot hold a line break or a control character in one, so each becomes a
    /// space. Setting `Result` sets the result.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let mut game: Game = "1. e4 *".parse()?;
    /// game.set_tag("White", "Tal")?.set_tag("Result", "1-0")?;
    /// assert_eq!(game.tag("White"), Some("Tal"));
    /// assert!(game.to_string().contains("1. e4 1-0"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The name is not one that PGN allows or says where the game starts, the value of
    /// `Result` is no result, or a limit is passed.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<&mut Self, EditError<G>> {
        if !is_valid_name(name) {
            return Err(EditError::TagName(excerpt(name)));
        }
        match name {
            "Result" if self.state_result(value) => Ok(self),
            "Result" => Err(EditError::Result(excerpt(value))),
            _ => self.change_tag(name, Some(value)),
        }
    }

    /// Removes a tag, if the game has it. Removing `Result` leaves the result as it is.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let mut game: Game = "[White \"Tal\"] 1. e4 *".parse()?;
    /// game.remove_tag("White")?;
    /// assert_eq!(game.tag("White"), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The tag says where the game starts: it is `FEN`, `SetUp`, `Variant` or, in Morris, `RuleSet`.
    pub fn remove_tag(&mut self, name: &str) -> Result<&mut Self, EditError<G>> {
        self.change_tag(name, None)
    }

    fn change_tag(&mut self, name: &str, value: Option<&str>) -> Result<&mut Self, EditError<G>> {
        if let Some(tag) = start_tag::<G>(name) {
            return Err(EditError::StartTag(tag));
        }
        self.tags = self.tags.with(name, value).map_err(EditError::Limit)?;
        Ok(self)
    }

    /// The node before the first move. It holds the first position and the opening comments.
    pub fn start(&self) -> Node<'_, G> {
        Node::new(&self.tree, NodeId::START)
    }

    /// The last node of the main line, which holds the final position.
    pub fn end(&self) -> Node<'_, G> {
        Node::new(&self.tree, self.tree.links.end())
    }

    /// A node for each move of the main line.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let game: Game = "1. e4 (1. d4) e5 *".parse()?;
    /// let moves: Vec<_> = game.main_line().filter_map(|node| node.san()).collect();
    /// assert_eq!(moves, ["e4", "e5"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_, G>> + Clone {
        self.start().continuation()
    }

    /// The node with this id, unless it has been removed.
    pub fn node(&self, id: NodeId) -> Option<Node<'_, G>> {
        let tree = &self.tree;
        tree.links.contains(id).then(|| Node::new(tree, id))
    }

    /// A cursor at the end of the main line.
    pub fn edit(&mut self) -> Cursor<'_, G> {
        self.cursor(self.tree.links.end())
    }

    /// A cursor at the node with this id, unless it has been removed.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let mut game: Game = "1. e4 e5 *".parse()?;
    /// let e4 = game.start().next().unwrap().id();
    /// game.edit_at(e4).unwrap().play_text("c5")?;
    /// assert!(game.to_string().contains("1. e4 e5 (1... c5) *"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn edit_at(&mut self, id: NodeId) -> Option<Cursor<'_, G>> {
        self.tree.links.contains(id).then(|| self.cursor(id))
    }

    pub(crate) fn cursor(&mut self, at: NodeId) -> Cursor<'_, G> {
        let tree = &mut self.tree;
        Cursor { tree, at }
    }
}

impl<G: Rules> PartialEq for Record<G> {
    fn eq(&self, other: &Self) -> bool {
        self.to_string().eq(&other.to_string())
    }
}

impl<G: Rules> Eq for Record<G> {}

impl<G: Rules> fmt::Debug for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.to_string().replace("\n\n", "\n");
        write!(f, "Record({})", text.trim_end().replace('\n', " "))
    }
}
