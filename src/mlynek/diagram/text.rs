//! A diagram in characters.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use super::{
    Picture,
    layout::{Labels, Layout, Place, STEP},
};
use crate::{
    diagram::{ALARM, Ink, LAST_MOVE, RESET, Rgb, TARGET, TextStyle},
    mlynek::{Color, Point},
};

/// A step is two rows and four columns, which is square in most fonts.
const ROWS_A_STEP: i32 = 2;
const COLUMNS_A_STEP: i32 = 4;

struct Symbols {
    /// Dark and light.
    men: [char; 2],
    empty: char,
    taken: char,
    barred: char,
    /// Level, upright, rising and falling.
    lines: [char; 4],
}

const ASCII: Symbols = Symbols {
    men: ['B', 'W'],
    empty: '.',
    taken: 'x',
    barred: '#',
    lines: ['-', '|', '/', '\\'],
};

const UNICODE: Symbols = Symbols {
    men: ['●', '○'],
    empty: '·',
    taken: '×',
    barred: '▒',
    lines: ['─', '│', '╱', '╲'],
};

const COLORED: Symbols = Symbols {
    men: ['●'; 2],
    ..UNICODE
};

pub(super) fn draw(picture: &Picture, style: TextStyle) -> String {
    let (board, palette) = (picture.rules.board(), picture.theme.palette());
    let layout = Layout::of(picture);
    let left = match &layout.labels {
        Labels::Grid { rows, .. } => {
            2 + rows.iter().map(|(_, label)| label.len()).max().unwrap_or(0) as i32
        }
        Labels::Hidden | Labels::Beside(_) => 1,
    };
    let columns_a_step = COLUMNS_A_STEP + layout.name_length();
    let cell = |(x, y): Place| (left + x * columns_a_step / STEP, y * ROWS_A_STEP / STEP);
    let mut canvas = Canvas {
        rows: Vec::new(),
        style,
        ink: Ink {
            text: Rgb(0x000000),
            ground: palette.terminal_grounds[0],
        },
    };

    for (from, to) in board.edges() {
        canvas.line(cell(layout.place(from)), cell(layout.place(to)));
    }
    for point in board.points() {
        let (column, row) = cell(layout.place(point));
        canvas.point((column, row), picture, point);
        if let Labels::Beside(names) = &layout.labels {
            canvas.label((column + 2, row), names[point.index()]);
        }
    }
    if let Labels::Grid { columns, rows } = &layout.labels {
        for &(y, label) in rows {
            canvas.label((0, cell((0, y)).1), label);
        }
        for &(x, label) in columns {
            canvas.label((cell((x, 0)).0, cell(layout.extent).1 + 1), label);
        }
    }

    let mut row = canvas.rows.len() as i32 + 1;
    for color in [Color::Dark, Color::Light] {
        let (man, ink) = canvas.man(picture, color);
        let in_hand = picture.position.in_hand(color) as i32;
        for index in 0..in_hand {
            canvas.put((left + 2 * index, row), man, ink);
        }
        row += in_hand.min(1);
    }
    canvas.finish()
}

/// A grid of characters that grows to hold whatever is put on it.
struct Canvas {
    rows: Vec<Vec<(char, Ink)>>,
    style: TextStyle,
    /// For everything but men and marks.
    ink: Ink,
}

impl Canvas {
    fn symbols(&self) -> &'static Symbols {
        match self.style {
            TextStyle::Ascii => &ASCII,
            TextStyle::Unicode => &UNICODE,
            TextStyle::Ansi => &COLORED,
        }
    }

    fn put(&mut self, (column, row): Place, symbol: char, ink: Ink) {
        let (column, row) = (column as usize, row as usize);
        self.rows
            .resize_with(self.rows.len().max(row + 1), Vec::new);
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), (' ', self.ink));
        cells[column] = (symbol, ink);
    }

    fn label(&mut self, (column, row): Place, text: &str) {
        for (column, symbol) in (column..).zip(text.chars()) {
            self.put((column, row), symbol, self.ink);
        }
    }

    fn line(&mut self, from: Place, to: Place) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let [level, upright, rising, falling] = self.symbols().lines;
        // One stroke a row looks cleanest, until the strokes are too far apart to read as a line.
        let strokes = down.abs().max(across.abs() / COLUMNS_A_STEP);
        let (symbol, steps) = match (across, down) {
            (_, 0) => (level, across.abs()),
            (0, _) => (upright, down.abs()),
            _ if across * down < 0 => (rising, strokes),
            _ => (falling, strokes),
        };
        for step in 1..steps {
            let nearest = |start: i32, length: i32| {
                (2 * (start * steps + length * step) + steps) / (2 * steps)
            };
            let cell = (nearest(from.0, across), nearest(from.1, down));
            self.put(cell, symbol, self.ink);
        }
    }

    fn man(&self, picture: &Picture, color: Color) -> (char, Ink) {
        let symbol = self.symbols().men[color.index()];
        let text = picture.paint(color).glyph;
        (symbol, Ink { text, ..self.ink })
    }

    fn point(&mut self, (column, row): Place, picture: &Picture, point: Point) {
        let (symbol, mut ink) = match picture.position.color_at(point) {
            Some(color) => self.man(picture, color),
            None if picture.position.marked().contains(point) => (self.symbols().barred, self.ink),
            None if picture.taken.contains(point) => (self.symbols().taken, self.ink),
            None => (self.symbols().empty, self.ink),
        };
        let mut sides = [' '; 2];
        match mark(picture, point) {
            Some((_, ground)) if self.style == TextStyle::Ansi => ink.ground = ground,
            Some((brackets, _)) => sides = brackets,
            None => {}
        }
        for (column, symbol) in (column - 1..).zip([sides[0], symbol, sides[1]]) {
            self.put((column, row), symbol, ink);
        }
    }

    fn finish(self) -> String {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let write = |mut cells: Vec<(char, Ink)>| -> String {
            if self.style != TextStyle::Ansi {
                let line: String = cells.iter().map(|cell| cell.0).collect();
                return line.trim_end().into();
            }
            cells.resize(width, (' ', self.ink));
            let mut line = String::new();
            for run in cells.chunk_by(|a, b| a.1 == b.1) {
                line += &run[0].1.to_string();
                line.extend(run.iter().map(|cell| cell.0));
            }
            line + RESET
        };
        Vec::from_iter(self.rows.into_iter().map(write)).join("\n")
    }
}

/// A point's most important mark, without colours and with them.
fn mark(picture: &Picture, point: Point) -> Option<([char; 2], Rgb)> {
    if picture.rules.takeable(&picture.position).contains(point) {
        Some((['{', '}'], TARGET))
    } else if picture.targets.contains(point) {
        Some((['(', ')'], TARGET))
    } else if picture.selected == Some(point) {
        Some((['<', '>'], TARGET))
    } else if picture.moved.contains(point) {
        Some((['[', ']'], LAST_MOVE))
    } else {
        let is_in_mill = picture.closed_mills().any(|mill| mill.contains(point));
        is_in_mill.then_some((['*', '*'], ALARM))
    }
}
