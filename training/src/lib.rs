//! What the training programs share.

use std::process::ExitCode;

use plansza::{Game, MoveList, Outcome, Player, search::Searchable};

/// A result with any error.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Turns the result of a program into its status, with any error on one line.
pub fn exit(result: Result) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

/// The logistic function.
pub fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

/// Kingma and Ba's optimiser.
#[derive(Debug)]
pub struct Adam {
    /// For each weight, the running means of its gradient and of that squared.
    means: [Vec<f32>; 2],
    steps: i32,
}

impl Adam {
    /// For this many weights.
    pub fn new(weights: usize) -> Self {
        let means = [vec![0.0; weights], vec![0.0; weights]];
        Self { means, steps: 0 }
    }

    /// Moves the weights against their gradients, and sets those to zero.
    pub fn step(&mut self, weights: &mut [f32], gradients: &mut [f32], rate: f32) {
        self.steps += 1;
        let rate =
            rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        let [means, squares] = &mut self.means;
        let state = means.iter_mut().zip(squares);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(state) {
            // The tiny terms keep an unused weight's means from sinking to subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
            *square = 0.999 * *square + 0.001 * *gradient * *gradient + 1e-20;
            *weight -= rate * *mean / (square.sqrt() + 1e-6);
            *gradient = 0.0;
        }
    }
}

/// A game with another evaluation than its own.
#[derive(Debug)]
pub struct WithEvaluation<G, F>(pub G, pub F);

impl<G: Game, F> Game for WithEvaluation<G, F> {
    type Position = G::Position;
    type Move = G::Move;
    type MoveError = G::MoveError;
    type Reason = G::Reason;

    fn start(&self) -> G::Position {
        self.0.start()
    }

    fn turn(&self, position: &G::Position) -> Player {
        self.0.turn(position)
    }

    fn generate(&self, position: &G::Position, moves: &mut MoveList<G::Move>) {
        self.0.generate(position, moves);
    }

    fn check(&self, position: &G::Position, mv: G::Move) -> std::result::Result<(), G::MoveError> {
        self.0.check(position, mv)
    }

    fn play_unchecked(&self, position: &mut G::Position, mv: G::Move) {
        self.0.play_unchecked(position, mv);
    }

    fn outcome(&self, position: &G::Position, past: &[G::Position]) -> Option<Outcome<G::Reason>> {
        self.0.outcome(position, past)
    }

    fn same_position(&self, a: &G::Position, b: &G::Position) -> bool {
        self.0.same_position(a, b)
    }

    fn repetition_rule(&self, position: &G::Position) -> Option<(u64, usize)> {
        self.0.repetition_rule(position)
    }

    fn is_irreversible(&self, position: &G::Position, mv: G::Move) -> bool {
        self.0.is_irreversible(position, mv)
    }
}

impl<G: Searchable, F: Fn(&G::Position) -> i32> Searchable for WithEvaluation<G, F> {
    fn evaluate(&self, position: &G::Position) -> Option<i32> {
        Some(self.1(position))
    }

    fn generate_noisy(&self, position: &G::Position, moves: &mut MoveList<G::Move>) {
        self.0.generate_noisy(position, moves);
    }

    fn priority(&self, position: &G::Position, mv: G::Move) -> i16 {
        self.0.priority(position, mv)
    }

    fn is_threatened(&self, position: &G::Position) -> bool {
        self.0.is_threatened(position)
    }

    fn pass(&self, position: &G::Position) -> Option<G::Position> {
        self.0.pass(position)
    }
}
