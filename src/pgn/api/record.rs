//! A whole game: its tags, and the ways into its moves.

/// A game's own type, and `EditError` with the given variants besides its own. It expects
/// `Cursor` with all that it expects, `IllegalMove`, `Limit`, `Tags`, and `Display` for the type.
macro_rules! record {
    ($(#[$doc:meta])* pub struct $name:ident($rules:ty); pub enum EditError { $($own:tt)* }) => {
        $(#[$doc])*
        #[derive(Clone)]
        pub struct $name(pub(super) $crate::pgn::Record<$rules>);

        /// Why a change to a game was refused. The game is then as it was.
        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
        #[non_exhaustive]
        pub enum EditError {
            /// The move is unreadable, ambiguous or illegal.
            #[error(transparent)]
            Move(#[from] ReadMoveError<Move, IllegalMove>),
            /// The start of a game is no move, so it takes no NAG.
            #[error("a NAG needs a move to follow")]
            NagAtStart,
            /// The text is no tag name.
            #[error("{0:?} is no tag name, which is an ASCII letter and then letters, digits or `_`")]
            TagName(alloc::string::String),
            /// The tag says where the game starts, which is decided when it is made.
            #[error("the {0} tag follows from the game's first position, and cannot be changed")]
            StartTag(&'static str),
            /// The text is no value for the `Result` tag.
            #[error("{0:?} is not 1-0, 0-1, 1/2-1/2, 0-0 or *")]
            Result(alloc::string::String),
            /// The game would be too large to read back.
            #[error("the limit is {0}")]
            Limit(Limit),
            $($own)*
        }

        impl $name {
            /// All the tags.
            #[inline]
            #[must_use]
            pub fn tags(&self) -> &Tags {
                &self.0.tags
            }

            /// The value of one tag.
            #[must_use]
            pub fn tag(&self, name: &str) -> Option<&str> {
                self.0.tags.get(name)
            }

            /// Sets a tag. PGN cannot hold a line break or a control character in one, so each becomes a
            /// space. Setting `Result` sets the [`result`](Self::result).
            ///
            /// # Errors
            ///
            /// The name is not one that PGN allows or is `FEN`, `SetUp` or `Variant`, the value of `Result`
            /// is no result, or a limit is passed.
            pub fn set_tag(&mut self, name: &str, value: &str) -> Result<&mut Self, EditError> {
                let shorten = |text: &str| text.chars().take(80).collect();
                if !$crate::pgn::is_valid_name(name) {
                    return Err(EditError::TagName(shorten(name)));
                }
                if name == "Result" {
                    let is_result = self.0.set_result_tag(value);
                    return is_result.then_some(self).ok_or_else(|| EditError::Result(shorten(value)));
                }
                self.change_tag(name, Some(value))
            }

            /// Removes a tag, if the game has it. Removing `Result` leaves the result as it is.
            ///
            /// # Errors
            ///
            /// The name is `FEN`, `SetUp` or `Variant`.
            pub fn remove_tag(&mut self, name: &str) -> Result<&mut Self, EditError> {
                self.change_tag(name, None)
            }

            fn change_tag(&mut self, name: &str, value: Option<&str>) -> Result<&mut Self, EditError> {
                if let Some(tag) = $crate::pgn::start_tag(name) {
                    return Err(EditError::StartTag(tag));
                }
                self.0.tags = self.0.tags.with(name, value).map_err(EditError::Limit)?;
                Ok(self)
            }

            /// The node before the first move. It holds the first position and the opening comments.
            #[inline]
            #[must_use]
            pub fn start(&self) -> Node<'_> {
                Node::new(&self.0.tree, NodeId::START)
            }

            /// The last node of the main line, which holds the final position.
            #[must_use]
            pub fn end(&self) -> Node<'_> {
                Node::new(&self.0.tree, self.0.tree.links.end())
            }

            /// A node for each move of the main line.
            pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> + Clone {
                self.start().continuation()
            }

            /// The node with this id, unless it has been removed.
            #[must_use]
            pub fn node(&self, id: NodeId) -> Option<Node<'_>> {
                self.0.tree.links.contains(id).then(|| Node::new(&self.0.tree, id))
            }

            /// A cursor at the end of the main line.
            pub fn edit(&mut self) -> Cursor<'_> {
                let tree = &mut self.0.tree;
                let at = tree.links.end();
                Cursor { tree, at }
            }

            /// A cursor at the node with this id, unless it has been removed.
            pub fn edit_at(&mut self, id: NodeId) -> Option<Cursor<'_>> {
                let tree = &mut self.0.tree;
                tree.links.contains(id).then_some(Cursor { tree, at: id })
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                let [ours, theirs] = [self, other].map(alloc::string::ToString::to_string);
                ours == theirs
            }
        }

        impl Eq for $name {}

        impl core::fmt::Debug for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let text = alloc::format!("{self}").replace("\n\n", "\n");
                write!(f, "{}({})", stringify!($name), text.trim_end().replace('\n', " "))
            }
        }
    };
}

pub(crate) use record;
