//! The value of a position and a best move: from the file, or from a short search.

use alloc::vec::Vec;
use core::cmp::Reverse;
use std::collections::{HashMap, hash_map::Entry};

use super::{Contents, TableError, Value};
use crate::Game;
use crate::mlynek::solver::arrangements::{choose, ordinal};
use crate::mlynek::solver::file::{Bits, Kind, PAGE_BITS, Section, Sides};
use crate::mlynek::{Color, Position};

/// 16 MiB.
const MOST_PAGES: usize = 4096;

/// One question to a table. It keeps the pages that it has read, because children share them.
pub(super) struct Probe<'a> {
    table: &'a Contents,
    pages: HashMap<u64, Bits>,
}

/// How far a winning move leaves the win. Always taking the nearest never repeats a position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Distance {
    GameOver,
    /// A man was placed or taken, which cannot be undone. The loser has so many men left.
    Advanced(usize),
    /// The rank of a lost position: the sweep that found it, and its row. After any quiet move
    /// from it, the winner has a winning capture or a quiet move to a lower rank.
    Quiet(usize, u32),
}

/// Where a position stands in its section.
struct Place {
    row: u32,
    page: u64,
    bit: usize,
}

impl<'a> Probe<'a> {
    pub(super) fn new(table: &'a Contents) -> Self {
        let pages = HashMap::new();
        Self { table, pages }
    }

    pub(super) fn value(&mut self, position: &Position) -> Result<Value, TableError> {
        // What the file has is asked first.
        let losses_are_kept = Kind::Lost.is_kept(section(Kind::Lost, position).hands);
        Ok(if losses_are_kept && self.is(Kind::Lost, position)? {
            Value::Loss
        } else if self.is(Kind::Wins, position)? {
            Value::Win
        } else if !losses_are_kept && self.is(Kind::Lost, position)? {
            Value::Loss
        } else {
            Value::Draw
        })
    }

    pub(super) fn is_won(&mut self, position: &Position) -> Result<bool, TableError> {
        self.is(Kind::Wins, position)
    }

    pub(super) fn is_lost(&mut self, position: &Position) -> Result<bool, TableError> {
        self.is(Kind::Lost, position)
    }

    /// How far the other side is from winning, if the side to move has lost.
    pub(super) fn distance(&mut self, position: &Position) -> Result<Option<Distance>, TableError> {
        let nearest = self.nearest_win(core::slice::from_ref(position))?;
        Ok(nearest.map(|(distance, _)| distance))
    }

    /// The rank of a lost position without men in hand, in which the game goes on.
    fn rank(&mut self, position: &Position) -> Result<Distance, TableError> {
        let Place { row, page, bit } = self.place(Kind::Lost, position)?;
        let lost = self.page(section(Kind::Lost, position), page)?;
        // Among the positions not yet found: how many precede this one, and how many there are.
        let (mut before, mut pending) = (lost.count(0..bit), lost.count(0..PAGE_BITS as usize));
        let ranks = self.page(section(Kind::Ranks, position), page)?;
        let (mut start, mut sweep) = (0, 0);
        while ranks.get(start + before).ok_or(TableError::Damaged)? {
            let end = start + pending;
            (before, pending) = (ranks.count(start..start + before), ranks.count(start..end));
            if before >= pending {
                return Err(TableError::Damaged);
            }
            (start, sweep) = (end, sweep + 1);
        }
        Ok(Distance::Quiet(sweep, row))
    }

    /// The positions after each move. Captures come first: they most often settle a question.
    pub(super) fn children(&self, position: &Position) -> Vec<Position> {
        let moves = super::children(&self.table.catalogue.rules, position);
        let mut children = Vec::from_iter(moves.map(|(_, child)| child));
        children.sort_by_key(|child| child.men(child.turn()));
        children
    }

    /// Whether the position is of this kind: by the rules, by the file, or else by its children.
    fn is(&mut self, kind: Kind, position: &Position) -> Result<bool, TableError> {
        let asks_for_win = kind == Kind::Wins;
        if let Some(value) = ending(&self.table.catalogue.rules, position) {
            return Ok(Value::Win == if asks_for_win { value } else { !value });
        }
        let section = section(kind, position);
        if kind.is_kept(section.hands) {
            let Place { page, bit, .. } = self.place(kind, position)?;
            let bit = self.page(section, page)?.get(bit);
            return bit.ok_or(TableError::Damaged);
        }
        // One lost child proves a win, and one child that is not won disproves a loss.
        let child_kind = if asks_for_win { Kind::Lost } else { Kind::Wins };
        for child in self.children(position) {
            if self.is(child_kind, &child)? == asks_for_win {
                return Ok(asks_for_win);
            }
        }
        Ok(!asks_for_win)
    }

    fn place(&self, kind: Kind, position: &Position) -> Result<Place, TableError> {
        let (geometry, attacker) = (&self.table.geometry, attacker(kind, position));
        let (men, defenders) = (position.on_board(attacker), position.on_board(!attacker));
        let image = self.table.catalogue.arrangements[men.len()].find(geometry, men);
        let image = image.ok_or(TableError::Damaged)?;
        let symmetry = &geometry.symmetries[usize::from(image.symmetry)];
        let set = geometry.index(symmetry.map_points(men), symmetry.map_points(defenders));
        let sets = choose(geometry.board.points().len() - men.len(), defenders.len());
        let number = u64::from(image.row) * sets + ordinal(set);
        Ok(Place {
            row: image.row,
            page: number / PAGE_BITS,
            bit: (number % PAGE_BITS) as usize,
        })
    }

    fn page(&mut self, section: Section, page: u64) -> Result<&Bits, TableError> {
        let first = self.table.catalogue.first_page(section);
        let page = first.ok_or(TableError::Damaged)?.saturating_add(page);
        if self.pages.len() == MOST_PAGES {
            self.pages.clear();
        }
        Ok(match self.pages.entry(page) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Bits::from_bytes(&self.table.file.page(page)?)),
        })
    }

    /// The best of some moves, each given with the position in which the other side is to reply.
    pub(super) fn best<M: Copy>(
        &mut self,
        mut moves: Vec<(M, Position)>,
    ) -> Result<Option<M>, TableError> {
        moves.sort_by_key(|(_, child)| child.men(child.turn()));
        let children: Vec<_> = moves.iter().map(|&(_, child)| child).collect();
        if let Some((_, index)) = self.nearest_win(&children)? {
            return Ok(Some(moves[index].0));
        }
        for &(mv, child) in &moves {
            if !self.is(Kind::Wins, &child)? {
                return Ok(Some(mv));
            }
        }

        // All is lost: survive the reply, take a man, and keep the next capture furthest off.
        let mut best = None;
        for (mv, child) in moves {
            let replies = self.children(&child);
            let (distance, _) = self.nearest_win(&replies)?.ok_or(TableError::Damaged)?;
            let men = child.men(child.turn());
            let resistance = (distance > Distance::GameOver, Reverse(men), distance);
            if best.is_none_or(|(best, _)| resistance > best) {
                best = Some((resistance, mv));
            }
        }
        Ok(best.map(|(_, mv)| mv))
    }

    /// The lost one of `children` that is nearest to the end. Captures must come first.
    fn nearest_win(
        &mut self,
        children: &[Position],
    ) -> Result<Option<(Distance, usize)>, TableError> {
        let is_over = |child| ending(&self.table.catalogue.rules, child) == Some(Value::Loss);
        if let Some(index) = children.iter().position(is_over) {
            return Ok(Some((Distance::GameOver, index)));
        }
        let mut quiet = Vec::new();
        for (index, child) in children.iter().enumerate() {
            if !self.is(Kind::Lost, child)? {
                continue;
            }
            if child.quiet_plies() == 0 {
                let men = child.men(child.turn());
                return Ok(Some((Distance::Advanced(men), index)));
            }
            quiet.push((self.rank(child)?, index));
        }
        Ok(quiet.into_iter().min())
    }
}

/// The value of a position without moves.
pub(super) fn ending<G: Game>(game: &G, position: &G::Position) -> Option<Value> {
    if game.has_moves(position) {
        return None;
    }
    Some(match game.outcome(position, &[])?.winner() {
        None => Value::Draw,
        Some(winner) if winner == game.turn(position) => Value::Win,
        Some(_) => Value::Loss,
    })
}

fn attacker(kind: Kind, position: &Position) -> Color {
    match kind {
        Kind::Wins => position.turn(),
        Kind::Lost | Kind::Ranks => !position.turn(),
    }
}

fn section(kind: Kind, position: &Position) -> Section {
    let attacker = attacker(kind, position);
    let sides = |count: &dyn Fn(_) -> usize| Sides {
        attacker: count(attacker),
        defender: count(!attacker),
    };
    let hands = sides(&|color| position.in_hand(color));
    let men = sides(&|color| position.on_board(color).len());
    Section { kind, hands, men }
}
