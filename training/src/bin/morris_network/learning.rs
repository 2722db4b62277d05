//! One of the two networks in floating point, and gradient descent on it.

use std::f32::consts::PI;

use fastrand::Rng;
use plansza::mlynek::{Position, Symmetries, solver::Value};
use plansza_training::{Adam, sigmoid};

use crate::{
    Bytes,
    network::{self, EVEN_ODDS, FIRST_WIDTH, INPUTS, ONE, OUTPUT_ONE, SCALE, SECOND_WIDTH},
};

const BATCH: usize = 1024;
const RATE: f32 = 0.003;
/// One sample in so many is kept back, to measure the network by.
const HELD_OUT: usize = 100;

type Row = [f32; FIRST_WIDTH];

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    pub double_mill_takes: u8,
    pub value: Value,
}

pub struct Learner {
    is_placing: bool,
    /// A row for each input, a row for each second unit, and a row that holds the second layer's
    /// biases, the output's weights and its bias.
    rows: Vec<Row>,
    samples: Vec<Sample>,
    held_out: Vec<Sample>,
    rng: Rng,
}

impl Learner {
    pub fn new(is_placing: bool) -> Self {
        let mut rng = Rng::with_seed(is_placing.into());
        let mut rows = vec![[0.0; FIRST_WIDTH]; INPUTS[usize::from(is_placing)] + SECOND_WIDTH + 1];
        rows.as_flattened_mut()
            .fill_with(|| 0.3 * (rng.f32() - 0.5));
        Self {
            is_placing,
            rows,
            samples: Vec::new(),
            held_out: Vec::new(),
            rng,
        }
    }

    pub fn add(&mut self, sample: Sample) {
        match self.rng.usize(..HELD_OUT) {
            0 => self.held_out.push(sample),
            _ => self.samples.push(sample),
        }
    }

    pub fn train(&mut self, epochs: usize, symmetries: &Symmetries) {
        let mut gradients = vec![[0.0; FIRST_WIDTH]; self.rows.len()];
        let mut adam = Adam::new(self.rows.as_flattened().len());
        let (inputs, most) = (INPUTS[usize::from(self.is_placing)], 127.0 / ONE as f32);
        for epoch in 0..epochs {
            self.rng.shuffle(&mut self.samples);
            for (number, batch) in self.samples.chunks(BATCH).enumerate() {
                let second = &self.rows[inputs..][..SECOND_WIDTH];
                let by_first_unit =
                    std::array::from_fn(|at| std::array::from_fn(|unit| second[unit][at]));
                for sample in batch {
                    let image = symmetries[self.rng.usize(..symmetries.len())]
                        .map_position(&sample.position);
                    let on = network::inputs(&image, sample.double_mill_takes.into());
                    let on = &on[..on.len() - usize::from(!self.is_placing)];
                    add_gradients(&self.rows, &by_first_unit, on, sample.value, &mut gradients);
                }
                let done = (epoch as f32 + (number * BATCH) as f32 / self.samples.len() as f32)
                    / epochs as f32;
                let rate = RATE * (1.0 + (PI * done).cos()) / 2.0;
                adam.step(
                    self.rows.as_flattened_mut(),
                    gradients.as_flattened_mut(),
                    rate,
                );
                // The hidden layers' weights must fit a byte.
                for weight in self.rows[..inputs + SECOND_WIDTH].as_flattened_mut() {
                    *weight = weight.clamp(-most, most);
                }
            }
        }
    }

    /// As [`network::BYTES`] describes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (last, hidden) = self.rows.split_last().expect("there are rows");
        let byte = |weight: &f32| (weight * ONE as f32).round() as i8 as u8;
        let words = last[..=2 * SECOND_WIDTH]
            .iter()
            .enumerate()
            .flat_map(|(at, weight)| {
                let one = if at < SECOND_WIDTH { ONE } else { OUTPUT_ONE };
                ((weight * one as f32).round() as i16).to_le_bytes()
            });
        hidden
            .as_flattened()
            .iter()
            .map(byte)
            .chain(words)
            .collect()
    }

    /// How often the finished network is wrong about a position that it has not learnt.
    pub fn report(&self, bytes: &Bytes) -> String {
        let is_wrong = |sample: &&Sample| {
            let score = network::evaluate(bytes, &sample.position, sample.double_mill_takes.into());
            let guess = match score {
                _ if score.abs() < EVEN_ODDS * SCALE => Value::Draw,
                0.. => Value::Win,
                _ => Value::Loss,
            };
            guess != sample.value
        };
        let wrong = 100.0 * self.held_out.iter().filter(is_wrong).count() as f32
            / self.held_out.len() as f32;
        let phase = if self.is_placing {
            "placing"
        } else {
            "sliding"
        };
        format!(
            "{phase}: {} positions learnt, {wrong:.1}% of others misjudged",
            self.samples.len()
        )
    }
}

/// Adds the gradient of one sample's negative log-likelihood.
fn add_gradients(
    rows: &[Row],
    by_first_unit: &[[f32; SECOND_WIDTH]; FIRST_WIDTH],
    inputs: &[u16],
    value: Value,
    gradients: &mut [Row],
) {
    let (second_rows, last) = (rows.len() - 1 - SECOND_WIDTH, rows.len() - 1);
    let (biases, outputs) = rows[last].split_at(SECOND_WIDTH);
    let mut first = [0.0; FIRST_WIDTH];
    for &input in inputs {
        add_scaled(&mut first, &rows[usize::from(input)], 1.0);
    }
    first.iter_mut().for_each(|sum| *sum = sum.max(0.0));
    // Four sums, so that one addition need not wait for the last.
    let mut sums = [[0.0; SECOND_WIDTH]; 4];
    for (values, weights) in first
        .as_chunks::<4>()
        .0
        .iter()
        .zip(by_first_unit.as_chunks::<4>().0)
    {
        for part in 0..4 {
            add_scaled(&mut sums[part], &weights[part], values[part]);
        }
    }
    let second: [f32; SECOND_WIDTH] = std::array::from_fn(|unit| {
        (biases[unit] + sums[0][unit] + sums[1][unit] + sums[2][unit] + sums[3][unit]).max(0.0)
    });
    let output =
        outputs[SECOND_WIDTH] + second.iter().zip(outputs).map(|(a, b)| a * b).sum::<f32>();

    let [wins, loses] = [output, -output].map(|lead| sigmoid(lead - EVEN_ODDS as f32));
    let error = match value {
        Value::Win => wins - 1.0,
        Value::Draw => wins - loses,
        Value::Loss => 1.0 - loses,
    };
    // A position that is already judged well has next to nothing to teach.
    if error.abs() < 1e-3 {
        return;
    }
    gradients[last][2 * SECOND_WIDTH] += error;
    let mut first_errors = [0.0; FIRST_WIDTH];
    let mut active = (0..SECOND_WIDTH).fold(0_u64, |bits, unit| {
        bits | u64::from(second[unit] > 0.0) << unit
    });
    while active != 0 {
        let unit = active.trailing_zeros() as usize;
        active &= active - 1;
        let unit_error = error * outputs[unit];
        gradients[last][unit] += unit_error;
        gradients[last][SECOND_WIDTH + unit] += error * second[unit];
        add_scaled(&mut gradients[second_rows + unit], &first, unit_error);
        add_scaled(&mut first_errors, &rows[second_rows + unit], unit_error);
    }
    for (error, value) in first_errors.iter_mut().zip(first) {
        *error *= f32::from(value > 0.0);
    }
    for &input in inputs {
        add_scaled(&mut gradients[usize::from(input)], &first_errors, 1.0);
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}
