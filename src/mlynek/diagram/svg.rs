//! A diagram in SVG.

use alloc::string::String;

use super::{
    Picture,
    layout::{Labels, Layout, Place},
};
use crate::{
    Notation,
    diagram::{ALARM, LAST_MOVE, Paint, Rgb, Svg, TARGET},
    mlynek::{Color, Point},
};

const MAN: i32 = 33;
const RING: i32 = MAN + 9;
const MAN_IN_HAND: i32 = 18;
const LABEL: i32 = 24;
const MARGIN: i32 = 85;
/// Kept for the men in hand even when there are none, so that a game's pictures are one size.
const TRAY: i32 = 55;
/// Room for both hands, however narrow the board.
const MIN_WIDTH: i32 = 400;

pub(super) fn draw(picture: &Picture) -> String {
    let (board, palette) = (picture.rules.board(), picture.theme.palette());
    let layout = Layout::of(picture);
    // Long names get smaller letters, to keep clear of each other.
    let is_long = layout.name_length() > 6;
    let name_size = if is_long { LABEL / 2 } else { LABEL * 3 / 4 };
    let width = MIN_WIDTH.max(layout.extent.0 + 2 * MARGIN);
    let height = layout.extent.1 + 2 * MARGIN + TRAY;
    let left = (width - layout.extent.0) / 2;
    let at = |point| {
        let (x, y) = layout.place(point);
        (left + x, MARGIN + y)
    };
    let title = picture.rules.write_position(&picture.position);
    let mut svg = Svg::new(width, height, &title, palette.light_ground);

    for (from, to) in board.edges() {
        line(&mut svg, "edge", [at(from), at(to)], 6, palette.line);
    }
    for mill in picture.closed_mills() {
        let is_in_mill = |&(a, b): &_| mill.contains(a) && mill.contains(b);
        for (from, to) in board.edges().filter(is_in_mill) {
            line(&mut svg, "mill", [at(from), at(to)], 16, ALARM);
        }
    }
    for point in board.points() {
        draw_point(&mut svg, picture, point, at(point));
    }
    for &(from, to, color) in &picture.arrows {
        svg.arrow(at(from), at(to), RING, color);
    }

    match &layout.labels {
        Labels::Hidden => {}
        Labels::Grid { columns, rows } => {
            let bottom = MARGIN + layout.extent.1 + 60;
            for &(x, label) in columns {
                svg.label((left + x, bottom), LABEL, palette.line, label);
            }
            for &(y, label) in rows {
                svg.label((left - 62, MARGIN + y), LABEL, palette.line, label);
            }
        }
        Labels::Beside(names) => {
            for (point, name) in board.points().iter().zip(names) {
                let ((x, y), length) = (at(point), name.len() as i32 * name_size * 2 / 3 + 8);
                // A patch of ground keeps the name clear of an edge that runs under it.
                svg.add(format_args!(
                    r#"<rect x="{}" y="{}" width="{length}" height="22" rx="8" fill="{}"/>"#,
                    x - length / 2,
                    y + 39,
                    palette.light_ground
                ));
                svg.label((x, y + 50), name_size, palette.line, name);
            }
        }
    }

    let most = picture.rules.men() as i32;
    let spacing = (2 * MAN_IN_HAND + 2).min((width / 2 - 50) / most);
    let rows = [(40, spacing), (width - 40, -spacing)];
    for (color, (first, spacing)) in Color::ALL.into_iter().zip(rows) {
        let paint = picture.paint(color);
        for index in 0..picture.position.in_hand(color) as i32 {
            let centre = (first + index * spacing, height - 36);
            draw_man(&mut svg, "in-hand", centre, MAN_IN_HAND, paint);
        }
    }
    svg.finish()
}

fn draw_point(svg: &mut Svg, picture: &Picture, point: Point, centre: Place) {
    let man = picture.position.color_at(point);
    let palette = picture.theme.palette();
    let halo = if man.is_some() { RING } else { 24 };
    if picture.selected == Some(point) {
        svg.disc("selected", centre, halo, TARGET);
    } else if picture.moved.contains(point) {
        svg.disc("last-move", centre, halo, LAST_MOVE);
    }
    match man {
        Some(color) => draw_man(svg, "man", centre, MAN, picture.paint(color)),
        None if picture.position.marked().contains(point) => {
            svg.disc("marked", centre, MAN - 5, palette.dark_ground);
            cross(svg, "marked-cross", centre, 12, palette.line);
        }
        None if picture.targets.contains(point) => svg.disc("target", centre, 18, TARGET),
        None => svg.disc("point", centre, 11, palette.line),
    }
    if picture.rules.takeable(&picture.position).contains(point) {
        svg.ring("takeable", centre, RING, TARGET);
    }
    if man.is_none() && picture.taken.contains(point) {
        cross(svg, "taken", centre, 19, ALARM);
    }
}

fn cross(svg: &mut Svg, class: &str, (x, y): Place, arm: i32, color: Rgb) {
    let size = 2 * arm;
    svg.add(format_args!(
        r#"<path class="{class}" d="M{x} {y}m-{arm}-{arm}l{size} {size}m0-{size}l-{size} {size}" stroke="{color}" stroke-width="8"/>"#
    ));
}

fn draw_man(svg: &mut Svg, class: &str, (x, y): Place, radius: i32, paint: Paint) {
    let (body, outline, detail, groove) = (paint.body, paint.outline, paint.detail, radius * 3 / 5);
    svg.add(format_args!(
        r#"<g class="{class}" transform="translate({x} {y})" fill="{body}"><circle r="{radius}" stroke="{outline}" stroke-width="3"/><circle r="{groove}" stroke="{detail}" stroke-width="2" opacity=".5"/></g>"#
    ));
}

fn line(svg: &mut Svg, class: &str, [(x1, y1), (x2, y2)]: [Place; 2], width: i32, color: Rgb) {
    svg.add(format_args!(
        r#"<path class="{class}" d="M{x1} {y1}L{x2} {y2}" stroke="{color}" stroke-width="{width}"/>"#
    ));
}
