//! Any built-in game, in text.

use numpy::{PyArray1, PyArray3};
use plansza::{
    AnyDiagram, AnyGame, AnyMove, AnyMoveError, Encode, Game, Language, Notation, Player, Refusal,
    RefusalKind, search::Search,
};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arguments::{Int, Seconds, seed_or_random},
    arrays,
    errors::{self, bad_argument, bad_position, bad_save, excerpt, illegal, unknown_name},
    interrupt::interruptible,
    opponent, records,
};

pub type AnyReferee = plansza::Referee<AnyGame>;

/// Runs one game of chess, a variant or Morris. Moves, positions and players are text.
///
/// `game` is "chess", "morris", "mlynek" or a variant such as "atomic". `rules` names one of its
/// `rule_sets`. Sentences are in `language`, which is "en" or "pl".
#[pyclass(module = "plansza", eq, from_py_object)]
#[derive(Clone)]
pub struct Referee {
    pub referee: AnyReferee,
    language: Language,
}

impl PartialEq for Referee {
    fn eq(&self, other: &Self) -> bool {
        self.referee == other.referee
    }
}

impl Referee {
    pub fn speaking(referee: AnyReferee, language: &str) -> PyResult<Self> {
        let language = language.parse().map_err(unknown_name)?;
        Ok(Self { referee, language })
    }

    /// The text of legal moves that follow one another from the current position.
    pub fn write_line(&self, moves: &[AnyMove]) -> Vec<String> {
        write_line(self.referee.game(), *self.referee.position(), moves)
    }

    pub fn write_move(&self, mv: AnyMove) -> String {
        self.referee.game().write_move(self.referee.position(), mv)
    }

    /// Makes a change, and raises its refusal.
    fn change<T>(
        &mut self,
        change: impl FnOnce(&mut AnyReferee) -> Result<T, Refusal<AnyMoveError>>,
    ) -> PyResult<T> {
        change(&mut self.referee).map_err(|refusal| self.raise(&refusal))
    }

    fn raise(&self, refusal: &Refusal<AnyMoveError>) -> PyErr {
        let sentence = self.referee.explain(refusal, self.language);
        let arguments = (sentence, self.referee.refusal_code(refusal));
        match refusal.kind() {
            RefusalKind::Illegal(_) => errors::IllegalMoveError::new_err(arguments),
            RefusalKind::Unreadable => errors::InvalidMoveError::new_err(arguments),
            RefusalKind::Ambiguous(_) => errors::AmbiguousMoveError::new_err(arguments),
            RefusalKind::NothingToUndo => errors::NoMoveError::new_err(arguments),
            _ => errors::Error::new_err(arguments),
        }
    }

    fn player(&self, code: &str) -> PyResult<Player> {
        let (first, second) = self.players();
        let index = [first, second]
            .iter()
            .position(|it| it.eq_ignore_ascii_case(code));
        index.map(|index| Player::ALL[index]).ok_or_else(|| {
            bad_argument(format_args!(
                "the players are {first} and {second}, not {}",
                excerpt(code)
            ))
        })
    }
}

fn write_line(
    game: &AnyGame,
    mut position: plansza::AnyPosition,
    moves: &[AnyMove],
) -> Vec<String> {
    let write = |&mv| {
        let text = game.write_move(&position, mv);
        game.play_unchecked(&mut position, mv);
        text
    };
    moves.iter().map(write).collect()
}

#[pymethods]
impl Referee {
    #[new]
    #[pyo3(signature = (game="chess", rules=None, *, position=None, language="en"))]
    fn new(
        game: &str,
        rules: Option<&str>,
        position: Option<&str>,
        language: &str,
    ) -> PyResult<Self> {
        let game = AnyGame::new(game, rules).map_err(unknown_name)?;
        let mut new = Self::speaking(AnyReferee::new(game.clone()), language)?;
        if let Some(text) = position {
            let explain = |cause| {
                errors::error(
                    "bad-position",
                    game.explain_position_error(&cause, new.language),
                )
            };
            let start = game.read_position(text).map_err(explain)?;
            new.referee = AnyReferee::from_position(game, start).map_err(bad_position)?;
        }
        Ok(new)
    }

    /// The name of the game.
    #[getter]
    fn game(&self) -> &'static str {
        self.referee.game().name()
    }

    /// The name of the rule set, if it has one.
    #[getter]
    fn rules(&self) -> Option<&'static str> {
        self.referee.game().rules_name()
    }

    /// The names of this game's rule sets, with its default first.
    #[getter]
    fn rule_sets(&self) -> &'static [&'static str] {
        self.referee.game().rule_sets()
    }

    /// The player who starts a game under these rules, and the other.
    #[getter]
    fn players(&self) -> (&'static str, &'static str) {
        Player::ALL
            .map(|it| self.referee.game().player_code(it))
            .into()
    }

    /// The player to move, such as "white" or "dark".
    #[getter]
    fn turn(&self) -> &'static str {
        self.referee.game().player_code(self.referee.turn())
    }

    /// The position as text, which in chess is FEN.
    #[getter]
    fn position(&self) -> String {
        self.referee.game().write_position(self.referee.position())
    }

    /// The moves so far, as `legal_moves` spells them.
    #[getter]
    fn moves(&self) -> Vec<String> {
        write_line(
            self.referee.game(),
            *self.referee.start(),
            self.referee.moves(),
        )
    }

    /// The turns so far, as on a score sheet.
    fn history(&self) -> Vec<String> {
        self.referee.record_turns(self.language)
    }

    /// The moves that can be played. In "morris", taking a man is a move of its own.
    fn legal_moves(&self) -> Vec<String> {
        Vec::from_iter(
            self.referee
                .legal_moves()
                .iter()
                .map(|&mv| self.write_move(mv)),
        )
    }

    /// Plays a move or a whole turn, as a person might type it. A refusal says why.
    fn play(&mut self, text: &str) -> PyResult<()> {
        self.change(|referee| referee.play_turn(text))
    }

    /// Takes back the last move, or else the resignation, agreement or claim that followed it.
    fn undo(&mut self) -> PyResult<()> {
        self.change(AnyReferee::undo).map(drop)
    }

    /// Resigns for a player, who is by default the one to move.
    #[pyo3(signature = (player=None))]
    fn resign(&mut self, player: Option<&str>) -> PyResult<()> {
        let player = player.map_or(Ok(self.referee.turn()), |code| self.player(code))?;
        self.change(|referee| referee.resign(player))
    }

    /// Ends the game as a draw by agreement.
    fn agree_draw(&mut self) -> PyResult<()> {
        self.change(AnyReferee::agree_draw)
    }

    /// Ends the game as a draw, if the player to move has a reason to claim one.
    fn claim_draw(&mut self, py: Python<'_>) -> PyResult<()> {
        py.detach(|| self.change(AnyReferee::claim_draw)).map(drop)
    }

    /// Whether the game has ended.
    fn is_over(&self) -> bool {
        self.referee.is_over()
    }

    /// How the game has ended, or None.
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some(verdict) = self.referee.outcome() else {
            return Ok(None);
        };
        let winner = verdict
            .winner()
            .map(|it| self.referee.game().player_code(it));
        let fields = (winner, verdict.code(), verdict.explain(self.language));
        py.import("plansza")?
            .call_method1("Outcome", fields)
            .map(Some)
    }

    /// The computer's move at a level from 1 to 10, or None if the game is over.
    ///
    /// It stops after `time` seconds, after `nodes` positions, or at `depth` turns ahead. With none
    /// of these, it examines a million positions. With a `seed` and no `time`, the move is the same
    /// on every machine.
    #[pyo3(signature = (level=Int(10), *, time=None, nodes=None, depth=None, seed=None))]
    #[pyo3(text_signature = "($self, level=10, *, time=None, nodes=None, depth=None, seed=None)")]
    fn best_move(
        slf: &Bound<'_, Self>,
        level: Int<u8>,
        time: Option<Seconds>,
        nodes: Option<Int<u64>>,
        depth: Option<Int<u8>>,
        seed: Option<Int<u64>>,
    ) -> PyResult<Option<String>> {
        // A copy, so that another thread may play on meanwhile.
        let game = slf.try_borrow()?.clone();
        let search = opponent::search(level.0, time, nodes, depth)?.with_seed(seed_or_random(seed));
        let choice = interruptible(slf.py(), |stop| {
            search.with_stop(stop).choose(&game.referee)
        })?;
        Ok(choice.map(|choice| game.write_move(choice.best_move())))
    }

    /// The shortest forced win of the player to move, or None if there is none within `plies` turns.
    ///
    /// Both players' turns count, so a mate in two takes 3. If `time` seconds or `nodes` positions
    /// do not give the answer, it raises an `Error` with the code "limit".
    #[pyo3(signature = (plies, *, time=None, nodes=None))]
    fn prove<'py>(
        slf: &Bound<'py, Self>,
        plies: Int<u8>,
        time: Option<Seconds>,
        nodes: Option<Int<u64>>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let game = slf.try_borrow()?.clone();
        let search: Search<'_> = opponent::search(10, time, nodes.or(Some(Int(u64::MAX))), None)?;
        let proof = interruptible(slf.py(), |stop| {
            search.with_stop(stop).prove(&game.referee, plies.0)
        })?;
        opponent::win(slf.py(), &game, proof)
    }

    /// The position as a network's input, seen by the player to move.
    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<f32>>> {
        arrays::planes(py, self.referee.game(), self.referee.position())
    }

    /// For each action, whether it is a legal move.
    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        arrays::mask(py, &self.referee)
    }

    /// The legal move that an action's number stands for.
    fn move_of(&self, action: Int<usize>) -> PyResult<String> {
        if self.referee.is_over() {
            return Err(self.raise(&RefusalKind::GameOver.into()));
        }
        let mv = (self.referee.game()).decode_move(self.referee.position(), action.0);
        let refusal = || {
            illegal(
                "illegal-action",
                format_args!("action {} is illegal", action.0),
            )
        };
        mv.map(|mv| self.write_move(mv)).ok_or_else(refusal)
    }

    /// The number of the action that plays a move.
    fn action_of(&self, text: &str) -> PyResult<usize> {
        let mv = (self.referee.read_move(text)).map_err(|refusal| self.raise(&refusal))?;
        let action = self.referee.game().encode_move(self.referee.position(), mv);
        action.ok_or_else(arrays::no_actions)
    }

    /// The ways to turn the board that change nothing from here on. The first is no turn at all.
    ///
    /// Each is a pair `(cells, actions)`. The turned planes are `planes.ravel()[cells]`, and a turned
    /// mask or policy is `mask[actions]`. Chess has a second one only when nobody may castle.
    fn symmetries<'py>(&self, py: Python<'py>) -> PyResult<Vec<arrays::Symmetry<'py>>> {
        arrays::symmetries(py, &self.referee)
    }

    /// The whole game as JSON, which `load` and the Rust crate read in every later release.
    fn save(&self) -> PyResult<String> {
        serde_json::to_string(&self.referee).map_err(bad_save)
    }

    /// Opens what `save` gave.
    #[staticmethod]
    #[pyo3(signature = (saved, language="en"))]
    fn load(saved: &str, language: &str) -> PyResult<Self> {
        let saved = saved.trim_start_matches('\u{feff}');
        Self::speaking(serde_json::from_str(saved).map_err(bad_save)?, language)
    }

    /// The whole game in a few bytes, which `unpack` and the Rust crate read.
    fn pack(&self) -> Vec<u8> {
        self.referee.pack()
    }

    /// Opens what `pack` gave.
    #[staticmethod]
    #[pyo3(signature = (packed, language="en"))]
    fn unpack(packed: std::borrow::Cow<'_, [u8]>, language: &str) -> PyResult<Self> {
        Self::speaking(AnyReferee::unpack(&packed).map_err(bad_save)?, language)
    }

    /// The game as PGN or as a Morris record, with tags such as {"White": "Ola"}.
    #[pyo3(signature = (tags=None))]
    fn to_record(&self, tags: Option<&Bound<'_, PyDict>>) -> PyResult<String> {
        let tags = tags
            .into_iter()
            .flatten()
            .map(|(name, value)| Ok((name.extract()?, value.extract()?)));
        records::write(&self.referee, &tags.collect::<PyResult<Vec<_>>>()?)
    }

    /// The board as an SVG picture.
    fn svg(&self) -> String {
        AnyDiagram::new(&self.referee).to_svg()
    }

    /// A game that goes on apart from this one.
    fn copy(&self) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (String, &'static str))> {
        let load = py.get_type::<Self>().getattr("load")?;
        Ok((load, (self.save()?, self.language.code())))
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __str__(&self) -> String {
        AnyDiagram::new(&self.referee).to_string()
    }

    fn __repr__(&self) -> String {
        let rules = self
            .rules()
            .map_or("<custom>".into(), |name| format!("'{name}'"));
        format!(
            "Referee('{}', {rules}, position='{}')",
            self.game(),
            self.position()
        )
    }
}
