//! The referee of a game that has a notation.

use alloc::{string::String, vec::Vec};

use super::{Referee, Refusal, RefusalKind, words};
use crate::{Language, Notation, ReadMoveError};

impl<G: Notation> Referee<G> {
    /// Plays a move as a person typed it, and returns the move.
    ///
    /// # Errors
    ///
    /// The text names no move, several, or an illegal one; or [`play`](Self::play) refuses.
    ///
    /// # Examples
    ///
    /// ```
    /// use plansza::{Mlynek, Referee};
    ///
    /// let mut mill = Referee::new(Mlynek::default());
    /// mill.play_text("d2")?;
    /// let refusal = mill.play_text("D2").unwrap_err();
    /// assert!(refusal.to_string().contains("d2"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_text(&mut self, text: &str) -> Result<G::Move, Refusal<G::MoveError>> {
        let mv = self.read_move(text)?;
        self.play(mv)?;
        Ok(mv)
    }

    /// Plays one move, or several of one player that are typed as a whole turn, such as
    /// `d2-d3xa1` in Morris. Either all are played or none is.
    ///
    /// ```
    /// use plansza::{Morris, Referee};
    ///
    /// let mut mill = Referee::new(Morris::standard());
    /// for turn in ["a1", "b2", "d1", "d2", "g1xb2"] {
    ///     mill.play_turn(turn)?;
    /// }
    /// assert_eq!(mill.moves().len(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`play_text`](Self::play_text) refuses one of them, or the turn ends before the last.
    pub fn play_turn(&mut self, text: &str) -> Result<(), Refusal<G::MoveError>> {
        let before = self.moves.len();
        let steps = self.game.split_turn(self.position(), text);
        let played = steps.into_iter().try_for_each(|step| {
            let mv = self.read_move(step)?;
            if self.moves.len() > before && self.ended_turn(self.moves.len() - 1) {
                return Err(RefusalKind::NotYourTurn.into());
            }
            self.play(mv)
        });
        if played.is_err() {
            self.rewind(before);
        }
        played
    }

    /// Reads a move as [`play_text`](Self::play_text) does, without playing it.
    ///
    /// ```
    /// use plansza::{Chess, Referee};
    ///
    /// let chess = Referee::new(Chess::fide());
    /// assert_eq!(chess.read_move("Nf3")?.to_string(), "g1f3");
    /// assert!(chess.moves().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text names no move, several, or an illegal one; or the game is over.
    pub fn read_move(&self, text: &str) -> Result<G::Move, Refusal<G::MoveError>> {
        self.require_in_play()?;
        let (game, position) = (&self.game, self.position());
        game.read_move(position, text).map_err(|error| match error {
            ReadMoveError::Unreadable => RefusalKind::Unreadable.into(),
            ReadMoveError::Ambiguous(moves) => self.ambiguity(&moves),
            ReadMoveError::Illegal(error) => {
                Refusal::worded(RefusalKind::Illegal(error), |kind, language| {
                    let explain =
                        |error: &_| game.explain_typed_error(position, text, error, language);
                    words::refusal(kind, language, explain)
                })
            }
        })
    }

    fn ambiguity(&self, moves: &[G::Move]) -> Refusal<G::MoveError> {
        let kind = |language| {
            let write = |&mv| self.game.record_move(self.position(), mv, language);
            let mut candidates: Vec<_> = moves.iter().map(write).collect();
            candidates.sort_unstable();
            RefusalKind::<G::MoveError>::Ambiguous(candidates)
        };
        Refusal::worded(kind(Language::English), |_, language| {
            words::refusal(&kind(language), language, |_| String::new())
        })
    }

    /// The moves so far, as on a score sheet: SAN in chess.
    ///
    /// ```
    /// use plansza::{Chess, Language, Referee};
    ///
    /// let mut chess = Referee::new(Chess::fide());
    /// chess.play_text("g1f3")?;
    /// assert_eq!(chess.record(Language::English), ["Nf3"]);
    /// assert_eq!(chess.record(Language::Polish), ["Sf3"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn record(&self, language: Language) -> Vec<String> {
        let write = |(position, &mv)| self.game.record_move(position, mv, language);
        self.positions.iter().zip(&self.moves).map(write).collect()
    }

    /// A refusal as a sentence. Its wording may change between releases.
    ///
    /// ```
    /// use plansza::{Chess, Language, Referee};
    ///
    /// let mut chess = Referee::new(Chess::fide());
    /// let refusal = chess.undo().unwrap_err();
    /// assert_eq!(chess.explain(&refusal, Language::Polish), "Nie ma czego cofnąć.");
    /// ```
    pub fn explain(&self, refusal: &Refusal<G::MoveError>, language: Language) -> String {
        refusal.sentence(language, |error| self.game.explain_error(error, language))
    }

    /// A refusal's stable code: the game's own for an illegal move, or one of [`RefusalKind`]'s.
    ///
    /// ```
    /// use plansza::{Chess, Referee};
    ///
    /// let mut chess = Referee::new(Chess::fide());
    /// let refusal = chess.play_text("hello").unwrap_err();
    /// assert_eq!(chess.refusal_code(&refusal), "unreadable");
    /// ```
    pub fn refusal_code(&self, refusal: &Refusal<G::MoveError>) -> &'static str {
        match refusal.kind() {
            RefusalKind::Illegal(error) => self.game.error_code(error),
            RefusalKind::Unreadable => "unreadable",
            RefusalKind::Ambiguous(_) => "ambiguous",
            RefusalKind::GameOver => "game-over",
            RefusalKind::NoClaim => "no-claim",
            RefusalKind::NothingToUndo => "nothing-to-undo",
            RefusalKind::TooLong => "too-long",
            RefusalKind::TooEarly => "too-early",
            RefusalKind::NotYourTurn => "not-your-turn",
            RefusalKind::NoOffer => "no-offer",
            RefusalKind::BadTime => "bad-time",
            RefusalKind::Paused => "paused",
            RefusalKind::TooLate => "too-late",
            RefusalKind::TooMuchTime => "too-much-time",
        }
    }
}
