//! A chess diagram in SVG.

use alloc::string::{String, ToString};

use super::{Diagram, Mark};
use crate::{
    chess::{Bitboard, Color, Kind, Piece, Square},
    diagram::{ALARM, LAST_MOVE, Palette, Rgb, Svg, TARGET},
};

const SQUARE: i32 = 100;
const RING: i32 = 46;
const LABEL: i32 = 24;

pub(super) fn draw(diagram: &Diagram) -> String {
    let palette = diagram.theme.palette();
    let (files, ranks) = diagram.axes();
    let margin = if diagram.has_coordinates { 40 } else { 12 };
    let size = 8 * SQUARE + 2 * margin;
    let offsets = || (margin..).step_by(SQUARE as usize);
    let (mut svg, strip) = canvas(diagram, size, margin);

    for (y, rank) in offsets().zip(ranks) {
        for (x, file) in offsets().zip(files) {
            draw_square(&mut svg, diagram, (x, strip + y), Square::new(file, rank));
        }
    }
    // Each axis is in its own order or reversed, so it also gives the place of an index.
    let centre = |square: Square| {
        let middle = |place: usize| margin + place as i32 * SQUARE + SQUARE / 2;
        let (column, row) = (files[square.file().index()], ranks[square.rank().index()]);
        (middle(column.index()), strip + middle(row.index()))
    };
    for &(from, to, color) in &diagram.arrows {
        svg.arrow(centre(from), centre(to), RING, color);
    }
    if diagram.has_coordinates {
        let mut label = |at, name: char| {
            svg.label(at, LABEL, palette.light_ground, &name.to_string());
        };
        for ((offset, file), rank) in offsets().zip(files).zip(ranks) {
            label(
                (offset + SQUARE / 2, strip + size - margin / 2),
                file.to_char(),
            );
            label((margin / 2, strip + offset + SQUARE / 2), rank.to_char());
        }
    }
    svg.finish()
}

/// A picture with room for a board of this size, and how far down the board starts.
#[cfg_attr(not(feature = "variants"), allow(unused_variables))]
fn canvas(diagram: &Diagram, size: i32, margin: i32) -> (Svg, i32) {
    let ground = diagram.theme.palette().line;
    #[cfg(feature = "variants")]
    if let Some(position) = &diagram.variant {
        let strip = diagram.strip_height();
        let mut svg = Svg::new(size, size + 2 * strip, &position.to_string(), ground);
        diagram.draw_holdings(&mut svg, margin, size + 2 * strip);
        return (svg, strip);
    }
    (
        Svg::new(size, size, &diagram.position.to_string(), ground),
        0,
    )
}

fn draw_square(svg: &mut Svg, diagram: &Diagram, (x, y): (i32, i32), square: Square) {
    let (palette, piece) = (diagram.theme.palette(), diagram.position.piece_at(square));
    let has = |mark| diagram.is_marked(square, mark);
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

pub(super) fn draw_man(svg: &mut Svg, palette: &Palette, (x, y): (i32, i32), piece: Piece) {
    let paint = match piece.color {
        Color::White => palette.light_men,
        Color::Black => palette.dark_men,
    };
    let (parts, lines) = shape(piece.kind);
    svg.add(format_args!(
        r#"<g class="man" transform="translate({x} {y})" fill="{}" stroke="{}" stroke-width="3">"#,
        paint.body, paint.outline
    ));
    for part in parts {
        svg.add(format_args!(r#"<path d="{part}"/>"#));
    }
    if !lines.is_empty() {
        let color = paint.detail;
        svg.add(format_args!(
            r#"<path d="{lines}" fill="none" stroke="{color}"/>"#
        ));
    }
    svg.add(format_args!("</g>"));
}

const BASE: &str = "M24 88h52v-5q0-7-8-7H32q-8 0-8 7z";

/// A man as SVG paths in a square of 100 units: the parts that are filled and outlined, each over
/// those before it, and the lines that are drawn on top.
fn shape(kind: Kind) -> (&'static [&'static str], &'static str) {
    match kind {
        Kind::Pawn => (
            &[
                "M36 77q8-10 8-24h12q0 14 8 24z",
                "M50 23a12 12 0 1 0 .1 0z",
                "M37 53q0-8 7-8h12q7 0 7 8z",
                "M29 88h42v-4q0-7-7-7H36q-7 0-7 7z",
            ],
            "",
        ),
        Kind::Knight => (
            &[
                "M33 76c0-14 13-18 15-30c-4 3-9 4-13 6l-5 6c-5 1-12-4-11-9l13-21q3-5 7-6l1-11l10 9\
                 c20 2 27 26 20 56z",
                BASE,
            ],
            "M37 34l2-2M56 29q11 10 9 33",
        ),
        Kind::Bishop => (
            &[
                "M36 76q6-6 6-14h16q0 8 6 14z",
                "M50 20q-18 15-18 28q0 9 9 15h18q9-6 9-15q0-13-18-28z",
                "M50 10a5.5 5.5 0 1 0 .1 0z",
                BASE,
            ],
            "M55 35l-8 14",
        ),
        Kind::Rook => (
            &[
                "M32 76l4-36h28l4 36z",
                "M27 17h11v9h7v-9h10v9h7v-9h11v17l-8 7H35l-8-7z",
                BASE,
            ],
            "M41 68h18",
        ),
        Kind::Queen => (
            &[
                "M31 76L16 33l20 20l2-32l12 29l12-29l2 32l20-20L69 76z",
                "M16 25a5.5 5.5 0 1 0 .1 0zM38 12a5.5 5.5 0 1 0 .1 0z\
                 M62 12a5.5 5.5 0 1 0 .1 0zM84 25a5.5 5.5 0 1 0 .1 0z",
                BASE,
            ],
            "M37 67q13-4 26 0",
        ),
        Kind::King => (
            &[
                "M46 8h8v8h8v8h-8v16h-8V24h-8v-8h8z",
                "M32 76C29 65 18 58 18 47c0-14 20-17 32-6c12-11 32-8 32 6c0 11-11 18-14 29z",
                BASE,
            ],
            "M50 47v12M38 68q12-4 24 0",
        ),
    }
}
