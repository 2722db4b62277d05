//! One search: asking for it, hearing it out, and noticing when the engine has hung.

use alloc::{collections::BTreeMap, format, string::String};
use core::{ops::ControlFlow, time::Duration};

use super::{
    Analysis, CHESS960, Engine, EngineError, Info, Limit, excerpt,
    info::{legal_move, number},
    limit::End,
    process::{Cost, Process, words},
};
use crate::chess::{Move, Position};

/// How often a limit's `stop` is asked.
const POLL: Duration = Duration::from_millis(5);

type Report<'a> = &'a mut dyn FnMut(&Info) -> ControlFlow<()>;

impl Engine {
    /// Searches the position to which these legal moves lead.
    pub(super) fn think(
        &mut self,
        start: &Position,
        moves: &[Move],
        limit: &Limit<'_>,
        report: Report<'_>,
    ) -> Result<Option<Analysis>, EngineError> {
        let position = moves
            .iter()
            .fold(*start, |position, &mv| position.after(mv));
        if !position.has_moves() {
            return Ok(None);
        }
        let is_chess960 = start.is_chess960();
        if self.is_chess960 != Some(is_chess960) && (is_chess960 || self.option(CHESS960).is_some())
        {
            self.set_option(CHESS960, is_chess960)?;
            self.is_chess960 = Some(is_chess960);
        }
        // Waiting for this also clears away whatever the last search left unsaid.
        self.tell(&position_command(start, moves))?;
        let timeout = self.timeout;
        let analysis = self
            .process
            .or_end(|process| listen(process, &position, limit, timeout, report));
        analysis.map(Some)
    }
}

fn position_command(start: &Position, moves: &[Move]) -> String {
    let mut command = match *start == Position::start() {
        true => "position startpos".into(),
        false => format!("position fen {start}"),
    };
    if !moves.is_empty() {
        command += " moves";
        command.extend(moves.iter().map(|mv| format!(" {mv}")));
    }
    command
}

fn listen(
    process: &mut Process,
    position: &Position,
    limit: &Limit<'_>,
    timeout: Duration,
    report: Report<'_>,
) -> Result<Analysis, EngineError> {
    let (command, end) = limit.command();
    process.send(&command);
    let (mut watch, mut cost) = (Watch::new(end, timeout), Cost::default());
    let (mut lines, most_lines, mut must_stop) = (BTreeMap::new(), position.count_moves(), false);
    loop {
        must_stop |= limit.stop.is_some_and(|stop| stop());
        watch.look(process, cost.waited, must_stop)?;
        let line = process.receive(POLL, &mut cost)?.unwrap_or_default();
        match &words(&line)[..] {
            ["bestmove", rest @ ..] => {
                let text = rest.first().copied().unwrap_or_default();
                let best_move = legal_move(position, text)
                    .ok_or_else(|| EngineError::IllegalMove(excerpt(text)))?;
                let lines = lines.into_values().collect();
                return Ok(Analysis { best_move, lines });
            }
            ["readyok", ..] => watch.hear_ready(cost.waited),
            ["info", words @ ..] => {
                // All that follows `string` is prose.
                let words = words
                    .split(|&word| word == "string")
                    .next()
                    .unwrap_or_default();
                watch.hear_progress(words, cost.waited);
                if let Some(info) = Info::read(words, position).filter(|it| it.rank <= most_lines) {
                    must_stop = must_stop || report(&info).is_break();
                    lines.insert(info.rank, info);
                }
            }
            _ => {}
        }
    }
}

/// Decides when an engine has hung. Its times count from the start of the search.
struct Watch {
    end: End,
    timeout: Duration,
    /// When the engine has hung, unless it gives a sign of life.
    deadline: Duration,
    /// When to ask an endless search whether it is alive. A healthy one may fall silent.
    next_question: Option<Duration>,
    is_stopped: bool,
    /// The highest depth, number of the root's move and count of nodes that it has reported.
    progress: ((u32, u32), u64),
}

impl Watch {
    fn new(end: End, timeout: Duration) -> Self {
        let (allowed, next_question) = match end {
            End::Time(time) => (time, None),
            End::Work => (Duration::ZERO, None),
            End::Nothing => (Duration::MAX, Some(timeout)),
        };
        let deadline = allowed.saturating_add(timeout);
        Self {
            end,
            timeout,
            deadline,
            next_question,
            is_stopped: false,
            progress: ((0, 0), 0),
        }
    }

    fn look(
        &mut self,
        process: &Process,
        now: Duration,
        must_stop: bool,
    ) -> Result<(), EngineError> {
        let is_overdue =
            matches!(self.end, End::Time(time) if now > time.saturating_add(self.timeout / 2));
        if (must_stop || is_overdue) && !self.is_stopped {
            process.send("stop");
            self.deadline = self.deadline.min(now.saturating_add(self.timeout));
            (self.is_stopped, self.next_question) = (true, None);
        } else if self.next_question.take_if(|time| now > *time).is_some() {
            process.send("isready");
            self.deadline = now.saturating_add(self.timeout);
        }
        match self.end {
            _ if now <= self.deadline => Ok(()),
            End::Nothing if !self.is_stopped => Err(EngineError::Timeout("readyok")),
            _ => Err(EngineError::Timeout("bestmove")),
        }
    }

    fn hear_ready(&mut self, now: Duration) {
        if matches!(self.end, End::Nothing) && !self.is_stopped {
            (self.deadline, self.next_question) =
                (Duration::MAX, Some(now.saturating_add(self.timeout)));
        }
    }

    /// Each depth takes about as long as all before it, so the patience grows with the search.
    fn hear_progress(&mut self, words: &[&str], now: Duration) {
        let count = |key| number(words, key).unwrap_or(0);
        let (place, nodes) = self.progress;
        let place = place.max((count("depth"), count("currmovenumber")));
        let progress = (place, nodes.max(number(words, "nodes").unwrap_or(0)));
        if matches!(self.end, End::Work) && !self.is_stopped && progress != self.progress {
            self.deadline = now.saturating_mul(4).saturating_add(self.timeout);
        }
        self.progress = progress;
    }
}
