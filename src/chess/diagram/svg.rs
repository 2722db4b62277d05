//! A chess diagram in SVG.

use alloc::string::{String, ToString};

use super::{Diagram, Mark, shapes};
use crate::{
    chess::{Bitboard, Color, Piece, Square},
    diagram::{ALARM, LAST_MOVE, Palette, Rgb, Svg, TARGET},
};

const SQUARE: i32 = 100;
const RING: i32 = 46;
const LABEL: i32 = 24;

pub(super) fn draw(diagram: &Diagram) -> String {
    let (position, palette) = (&diagram.position, diagram.theme.palette());
    let (files, ranks) = diagram.axes();
    let marks = diagram.marks();
    let margin = if diagram.has_coordinates { 40 } else { 12 };
    let size = 8 * SQUARE + 2 * margin;
    let offsets = || (margin..).step_by(SQUARE as usize);
    let mut svg = Svg::new(size, size, &position.to_string(), palette.line);

    for (y, rank) in offsets().zip(ranks) {
        for (x, file) in offsets().zip(files) {
            let square = Square::new(file, rank);
            let has = |wanted| {
                marks
                    .iter()
                    .any(|&(mark, set)| mark == wanted && set.contains(square))
            };
            draw_square(
                &mut svg,
                palette,
                (x, y),
                square,
                position.piece_at(square),
                has,
            );
        }
    }
    // Each axis is in its own order or reversed, so it also gives the place of an index.
    let centre = |square: Square| {
        let middle = |place: usize| margin + place as i32 * SQUARE + SQUARE / 2;
        let (column, row) = (files[square.file().index()], ranks[square.rank().index()]);
        (middle(column.index()), middle(row.index()))
    };
    for &(from, to, color) in &diagram.arrows {
        svg.arrow(centre(from), centre(to), RING, color);
    }
    if diagram.has_coordinates {
        let mut label = |at, name: char| {
            svg.label(
                at,
                LABEL,
                palette.light_ground,
                name.encode_utf8(&mut [0; 4]),
            );
        };
        for ((offset, file), rank) in offsets().zip(files).zip(ranks) {
            label((offset + SQUARE / 2, size - margin / 2), file.to_char());
            label((margin / 2, offset + SQUARE / 2), rank.to_char());
        }
    }
    svg.finish()
}

fn draw_square(
    svg: &mut Svg,
    palette: &Palette,
    (x, y): (i32, i32),
    square: Square,
    piece: Option<Piece>,
    has: impl Fn(Mark) -> bool,
) {
    let mut fill = |class: &str, color: Rgb, opacity: &str| {
        svg.add(format_args!(
            r#"<rect class="{class}" x="{x}" y="{y}" width="{SQUARE}" height="{SQUARE}" fill="{color}" opacity="{opacity}"/>"#
        ));
    };
    if Bitboard::DARK.contains(square) {
        fill("dark-square", palette.dark_ground, "1");
    } else {
        fill("light-square", palette.light_ground, "1");
    }
    if has(Mark::Selected) {
        fill("selected", TARGET, ".55");
    } else if has(Mark::LastMove) {
        fill("last-move", LAST_MOVE, ".55");
    }

    let centre = (x + SQUARE / 2, y + SQUARE / 2);
    if has(Mark::Check) {
        svg.disc("check", centre, 48, ALARM);
    }
    match piece {
        Some(_) if has(Mark::Target) => svg.ring("target", centre, RING, TARGET),
        None if has(Mark::Target) => svg.disc("target", centre, 15, TARGET),
        _ => {}
    }
    if let Some(piece) = piece {
        draw_man(svg, palette, (x, y), piece);
    }
}

fn draw_man(svg: &mut Svg, palette: &Palette, (x, y): (i32, i32), piece: Piece) {
    let paint = match piece.color {
        Color::White => palette.light_men,
        Color::Black => palette.dark_men,
    };
    let shape = shapes::of(piece.kind);
    svg.add(format_args!(
        r#"<g class="man" transform="translate({x} {y})" fill="{}" stroke="{}" stroke-width="3">"#,
        paint.body, paint.outline
    ));
    for part in shape.parts {
        svg.add(format_args!(r#"<path d="{part}"/>"#));
    }
    if !shape.detail.is_empty() {
        let (lines, color) = (shape.detail, paint.detail);
        svg.add(format_args!(
            r#"<path d="{lines}" fill="none" stroke="{color}"/>"#
        ));
    }
    svg.add(format_args!("</g>"));
}
