//! A game's tree. `plansza.chess.pgn` makes nodes of the ids that are used here.

use std::sync::OnceLock;

use plansza::{
    AnyPosition, Chess,
    chess::{
        pgn::{self, Eval, GameResult, Nag, Tags},
        variants,
    },
};
use pyo3::{prelude::*, types::PyList};

use super::transcript::Transcript;
use crate::{
    arguments::{Int, Seconds},
    arrays,
    chess::{Board, Move, line::Line, moves::Shared, variant_names::find_variant},
    errors::{bad_save, error},
    records::bad_edit,
};

#[derive(Clone)]
pub enum Record {
    Chess(pgn::Game),
    Variant(variants::pgn::Game),
}

macro_rules! each {
    ($record:expr, $own:ident => $body:expr) => {
        match $record {
            Record::Chess($own) => $body,
            Record::Variant($own) => $body,
        }
    };
}

/// Evaluates `$body` with the node of this id.
macro_rules! look {
    ($tree:ident, $id:ident, $node:ident => $body:expr) => {
        each!($tree.record()?, record => {
            let $node = record.node($id.into()).ok_or_else(removed)?;
            Ok($body)
        })
    };
}

/// Evaluates `$body`, which may be refused, with a cursor at this id.
macro_rules! edit {
    ($tree:ident, $id:ident, $cursor:ident => $body:expr) => {
        each!($tree.record_mut()?, record => {
            let mut $cursor = record.edit_at($id.into()).ok_or_else(removed)?;
            $body.map(drop).map_err(bad_edit)
        })
    };
}

type Notes = (Vec<String>, Vec<String>, Vec<Int<u8>>);

const START: u32 = 0;

fn removed() -> PyErr {
    error("removed-node", "the node has been removed from its game")
}

fn move_of(ply: Option<pgn::Ply<impl Into<Move> + Copy>>) -> Move {
    ply.and_then(pgn::Ply::to_move)
        .map_or(Move::NULL, Into::into)
}

#[pyclass(module = "plansza._native")]
#[derive(Clone)]
pub struct Tree {
    /// What was read, until the game is changed.
    transcript: Option<Transcript>,
    record: OnceLock<Record>,
}

impl From<Record> for Tree {
    fn from(record: Record) -> Self {
        Self {
            transcript: None,
            record: record.into(),
        }
    }
}

impl From<Transcript> for Tree {
    fn from(transcript: Transcript) -> Self {
        Self {
            transcript: Some(transcript),
            record: OnceLock::new(),
        }
    }
}

impl Tree {
    fn record(&self) -> PyResult<&Record> {
        if let (Some(transcript), None) = (&self.transcript, self.record.get()) {
            let built = Record::Chess(transcript.build()?);
            return Ok(self.record.get_or_init(|| built));
        }
        Ok(self.record.get().expect("a tree has one or the other"))
    }

    fn record_mut(&mut self) -> PyResult<&mut Record> {
        self.record()?;
        self.transcript = None;
        Ok(self.record.get_mut().expect("it has just been built"))
    }

    fn heading(&self) -> PyResult<(&Tags, GameResult)> {
        Ok(match &self.transcript {
            Some(transcript) => (&transcript.tags, transcript.result),
            None => each!(self.record()?, record => (record.tags(), record.result())),
        })
    }

    fn moves_after(&self, id: u32) -> PyResult<Vec<Move>> {
        if let (Some(transcript), START) = (&self.transcript, id) {
            return Ok(transcript
                .main_line()
                .into_iter()
                .map(|ply| move_of(Some(ply)))
                .collect());
        }
        look!(self, id, node => node.continuation().map(|it| move_of(it.ply())).collect())
    }

    fn position(&self, id: u32) -> PyResult<AnyPosition> {
        if let (Some(transcript), START) = (&self.transcript, id) {
            return Ok(AnyPosition::Chess(transcript.start));
        }
        let position = match self.record()? {
            Record::Chess(it) => it
                .node(id.into())
                .map(|it| AnyPosition::Chess(*it.position())),
            Record::Variant(it) => it
                .node(id.into())
                .map(|it| AnyPosition::VariantChess(*it.position())),
        };
        position.ok_or_else(removed)
    }

    fn follow(
        &mut self,
        mut id: u32,
        moves: &[Move],
        notes: Notes,
        first_new: &mut Option<u32>,
    ) -> PyResult<u32> {
        let (mut before, after, nags) = notes;
        for &mv in moves {
            let (known, parent) = (self.children(id)?, id);
            edit!(self, parent, cursor => {
                let played = if mv == Move::NULL { cursor.pass() } else { cursor.play(mv.into()) };
                played.map(|cursor| id = cursor.node().id().into())
            })?;
            *first_new = first_new.or((!known.contains(&id)).then_some(id));
            self.add_comments(id, std::mem::take(&mut before), Vec::new())?;
        }
        self.add_comments(id, Vec::new(), after)?;
        edit!(self, id, cursor => nags.iter().try_for_each(|nag| cursor.add_nag(Nag(nag.0)).map(drop)))?;
        Ok(id)
    }

    fn add_comments(&mut self, id: u32, before: Vec<String>, after: Vec<String>) -> PyResult<()> {
        if before.is_empty() && after.is_empty() {
            return Ok(());
        }
        let old = self.comments(id)?;
        self.set_comments(id, [old.0, before].concat(), [old.1, after].concat())
    }

    fn write_comments(&mut self, id: u32, before: &[String], after: &[String]) -> PyResult<()> {
        edit!(self, id, cursor => {
            cursor.clear_comments();
            (before.iter().try_for_each(|text| cursor.add_comment_before(text).map(drop)))
                .and_then(|()| after.iter().try_for_each(|text| cursor.add_comment(text).map(drop)))
        })
    }
}

#[pymethods]
impl Tree {
    /// A game that starts where the board stands.
    #[new]
    fn new(board: &Board) -> PyResult<Self> {
        Ok(Self::from(match *board.0.playable()? {
            AnyPosition::Chess(start) => Record::Chess(pgn::Game::from_position(start)),
            AnyPosition::VariantChess(start) => {
                Record::Variant(variants::pgn::Game::from_position(start))
            }
            _ => unreachable!("a board holds chess or a variant"),
        }))
    }

    #[staticmethod]
    fn of_moves(board: &Board) -> PyResult<Self> {
        let mut tree = Self::new(&Board(board.0.at(0)))?;
        let end = tree.add_line(START, board.0.moves.clone(), Notes::default());
        let end = end.and_then(|end| tree.position(end)).map(Line::new);
        if !end.is_ok_and(|end| end.setup().turn() == board.0.setup().turn()) {
            return Err(bad_edit(
                "the board has been changed by hand between its moves",
            ));
        }
        tree.set_tag("Result", Some(board.result(false)?))
            .map(|()| tree)
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn save(&self) -> PyResult<(bool, String)> {
        let json = each!(self.record()?, record => serde_json::to_string(record));
        Ok((
            matches!(self.record()?, Record::Variant(_)),
            json.map_err(bad_save)?,
        ))
    }

    #[staticmethod]
    fn load(is_variant: bool, json: &str) -> PyResult<Self> {
        let record = match is_variant {
            true => serde_json::from_str(json).map(Record::Variant),
            false => serde_json::from_str(json).map(Record::Chess),
        };
        record.map(Self::from).map_err(bad_save)
    }

    fn text(&self) -> PyResult<String> {
        Ok(each!(self.record()?, record => record.to_string()))
    }

    fn tag_names(&self) -> PyResult<Vec<&str>> {
        Ok(self.heading()?.0.iter().map(|(name, _)| name).collect())
    }

    /// A result that follows the moves stands in for a `Result` tag that names none.
    fn tag(&self, name: &str) -> PyResult<Option<&str>> {
        let (tags, result) = self.heading()?;
        Ok(match tags.get(name) {
            None | Some("*" | "?" | "") if name == "Result" => Some(result.as_str()),
            value => value,
        })
    }

    fn result(&self) -> PyResult<&'static str> {
        Ok(self.heading()?.1.as_str())
    }

    /// Setting a tag that says where the game starts moves the start.
    fn set_tag(&mut self, name: &str, value: Option<&str>) -> PyResult<()> {
        let start = Line::new(self.position(START)?);
        let (variant, is_chess960) = (start.variant(), start.setup().is_chess960());
        let new_start = match (name, value) {
            ("Result", None) => return self.set_tag(name, Some("*")),
            ("SetUp", Some(_)) => return Ok(()),
            ("FEN", Some(fen)) => Line::from_fen(variant, fen, is_chess960)?,
            ("Variant", Some(name)) => {
                let (variant, is_chess960) = find_variant(name)?;
                let fen = self
                    .tag("FEN")?
                    .map_or_else(|| Line::start(variant).fen(), String::from);
                Line::from_fen(variant, &fen, is_chess960)?
            }
            _ => {
                return each!(self.record_mut()?, record => match value {
                    Some(value) => record.set_tag(name, value),
                    None => record.remove_tag(name),
                }.map(drop).map_err(bad_edit));
            }
        };
        self.set_start(&Board(new_start))
    }

    fn set_start(&mut self, board: &Board) -> PyResult<()> {
        if *board.0.playable()? == self.position(START)? {
            return Ok(());
        } else if !self.children(START)?.is_empty() {
            return Err(bad_edit("a game that has moves cannot start anywhere else"));
        }
        let (mut new, (before, after)) = (Self::new(board)?, self.comments(START)?);
        let says_start = |name: &str| {
            ["FEN", "SetUp", "Variant"]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(name))
        };
        for name in self
            .tag_names()?
            .into_iter()
            .chain(["Result"])
            .filter(|name| !says_start(name))
        {
            new.set_tag(name, self.tag(name)?)?;
        }
        new.write_comments(START, &before, &after)
            .map(|()| *self = new)
    }

    fn last_move(&self, id: u32) -> PyResult<Shared> {
        look!(self, id, node => Shared(move_of(node.ply())))
    }

    fn san(&self, id: u32) -> PyResult<String> {
        look!(self, id, node => node.san().unwrap_or_else(|| "--".into()))
    }

    fn parent(&self, id: u32) -> PyResult<Option<u32>> {
        look!(self, id, node => node.parent().map(|it| it.id().into()))
    }

    fn children(&self, id: u32) -> PyResult<Vec<u32>> {
        look!(self, id, node => node.children().map(|it| it.id().into()).collect())
    }

    fn line(&self, id: u32) -> PyResult<Vec<u32>> {
        look!(self, id, node => node.continuation().map(|it| it.id().into()).collect())
    }

    fn line_moves<'py>(&self, py: Python<'py>, id: u32) -> PyResult<Bound<'py, PyList>> {
        Move::list(py, self.moves_after(id)?)
    }

    fn ply(&self, id: u32) -> PyResult<u64> {
        Ok(Board(Line::new(self.position(id)?)).ply())
    }

    fn board<'py>(&self, py: Python<'py>, id: u32) -> PyResult<Bound<'py, Board>> {
        let mut line = Line::new(self.position(START)?);
        if id == START {
            return Board::of(py, line);
        }
        let moves: PyResult<Vec<_>> = look!(self, id, node => {
            let path = std::iter::successors(Some(node), |node| node.parent());
            path.filter_map(|node| node.ply()).map(|ply| move_of(Some(ply))).collect()
        });
        moves?
            .into_iter()
            .rev()
            .try_for_each(|mv| line.push(mv).map(drop))?;
        Board::of(py, line)
    }

    fn examples<'py>(&self, py: Python<'py>) -> PyResult<arrays::Examples<'py>> {
        let AnyPosition::Chess(mut position) = self.position(START)? else {
            return Err(arrays::no_actions());
        };
        let mut plays = Vec::new();
        for mv in self.moves_after(START)? {
            if mv == Move::NULL {
                position = position.after_null_move().unwrap_or(position);
            } else {
                plays.push((position, mv.on_board));
                position.play_unchecked(mv.on_board);
            }
        }
        arrays::examples(py, &Chess::fide(), &plays)
    }

    /// Returns the id of the last node. The notes are comments before the first move, and comments
    /// and NAGs for the last.
    fn add_line(&mut self, id: u32, moves: Vec<Move>, notes: Notes) -> PyResult<u32> {
        let mut line = Line::new(self.position(id)?);
        moves
            .into_iter()
            .try_for_each(|mv| line.push(mv).map(drop))?;
        let mut first_new = None;
        let added = self.follow(id, &line.moves, notes, &mut first_new);
        if let (Err(_), Some(new)) = (&added, first_new) {
            self.remove(new)?;
        }
        added
    }

    fn promote(&mut self, id: u32) -> PyResult<()> {
        edit!(self, id, cursor => cursor.promote())
    }

    fn remove(&mut self, id: u32) -> PyResult<()> {
        edit!(self, id, cursor => Ok::<_, &str>(cursor.remove()))
    }

    /// Those before the move, and those after it.
    fn comments(&self, id: u32) -> PyResult<(Vec<String>, Vec<String>)> {
        look!(self, id, node => (node.comments_before().to_vec(), node.comments().to_vec()))
    }

    fn set_comments(&mut self, id: u32, before: Vec<String>, after: Vec<String>) -> PyResult<()> {
        let old = self.comments(id)?;
        (self.write_comments(id, &before, &after))
            .or_else(|refusal| self.write_comments(id, &old.0, &old.1).and(Err(refusal)))
    }

    fn nags(&self, id: u32) -> PyResult<Vec<u16>> {
        look!(self, id, node => node.nags().iter().map(|nag| nag.0.into()).collect())
    }

    fn set_nags(&mut self, id: u32, nags: Vec<Int<u8>>) -> PyResult<()> {
        edit!(self, id, cursor => {
            cursor.clear_nags();
            nags.iter().try_for_each(|nag| cursor.add_nag(Nag(nag.0)).map(drop))
        })
    }

    /// Centipawns, or else moves to mate, from White's side.
    fn eval(&self, id: u32) -> PyResult<Option<(Option<i32>, Option<i32>)>> {
        look!(self, id, node => node.eval().map(|eval| (eval.centipawns(), eval.mate())))
    }

    fn set_eval(
        &mut self,
        id: u32,
        centipawns: Option<Int<i32>>,
        mate: Option<Int<i32>>,
        depth: Option<Int<u32>>,
    ) -> PyResult<()> {
        let eval = (centipawns.map(|it| Eval::from_centipawns(it.0)))
            .or(mate.map(|it| Eval::from_mate(it.0)));
        let eval = eval.map(|eval| depth.map_or(eval, |depth| eval.with_depth(depth.0)));
        edit!(self, id, cursor => cursor.set_eval(eval))
    }

    fn clock(&self, id: u32) -> PyResult<Option<f64>> {
        look!(self, id, node => node.clock().map(|time| time.as_secs_f64()))
    }

    fn set_clock(&mut self, id: u32, time: Option<Seconds>) -> PyResult<()> {
        edit!(self, id, cursor => cursor.set_clock(time.map(|it| it.0)))
    }
}
