//! The searches, one after another on a thread of their own, so that commands are still heard.

use std::{
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Sender},
    },
    thread::{self, JoinHandle},
};

use plansza::chess::Move;

use crate::answer::Question;

/// A question, or `None` for a bad one, with the flag that stops its search.
type Job = (Option<Question>, Arc<AtomicBool>);

#[derive(Default)]
pub struct Thinking {
    worker: Option<(Sender<Job>, JoinHandle<io::Result<()>>)>,
    /// Stops all the searches that have a limit.
    stop_limited: Arc<AtomicBool>,
    /// Stops the last search that has none.
    stop_endless: Arc<AtomicBool>,
}

impl Thinking {
    /// Has a question answered after the earlier ones, so that a script may send several.
    pub fn ask(&mut self, question: Option<Question>) -> io::Result<()> {
        self.stop_endless();
        let stop = if question.as_ref().is_some_and(|it| it.go.is_endless) {
            self.stop_endless = Arc::default();
            &self.stop_endless
        } else {
            &self.stop_limited
        };
        let (queue, _) = self.worker.get_or_insert_with(|| {
            let (queue, jobs) = mpsc::channel();
            (
                queue,
                thread::spawn(|| jobs.into_iter().try_for_each(answer)),
            )
        });
        // The thread has gone only if it could not write.
        queue
            .send((question, Arc::clone(stop)))
            .or_else(|_| self.wait())
    }

    /// Has every question answered at once.
    pub fn stop(&mut self) -> io::Result<()> {
        std::mem::take(&mut self.stop_limited).store(true, Ordering::Relaxed);
        self.wait()
    }

    /// Lets each search reach its limit, if it has one.
    pub fn wait(&mut self) -> io::Result<()> {
        self.stop_endless();
        let Some((queue, thread)) = self.worker.take() else {
            return Ok(());
        };
        drop(queue);
        thread.join().expect("no search panics")
    }

    pub fn stop_endless(&self) {
        self.stop_endless.store(true, Ordering::Relaxed);
        if let Some((_, thread)) = &self.worker {
            thread.thread().unpark();
        }
    }
}

fn answer((question, stop): Job) -> io::Result<()> {
    let mut best = None;
    if let Some(question) = question {
        best = question.best_move(&stop)?;
        while question.go.is_endless && !stop.load(Ordering::Relaxed) {
            thread::park();
        }
    }
    writeln!(io::stdout(), "bestmove {}", Move::write_uci(best))
}
