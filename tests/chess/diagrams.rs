//! Arrows and rings on a chess diagram.

use plansza::{
    chess::{Color, Diagram, Position, Square},
    diagram::MarkColor,
};

/// An attribute of each element of a class.
fn attributes<'a>(svg: &'a str, class: &str, name: &str) -> Vec<&'a str> {
    let (class, name) = (format!(r#"class="{class}""#), format!(r#" {name}=""#));
    let elements = svg.lines().filter(|line| line.contains(&class));
    elements
        .map(|line| line.split(&name).nth(1).unwrap().split('"').next().unwrap())
        .collect()
}

/// The centre of a square, from where the diagram shows it when it is selected.
fn centre(diagram: &Diagram, square: Square) -> [i32; 2] {
    let svg = diagram.clone().select(square).to_svg();
    let number = |name| {
        attributes(&svg, "selected", name)[0]
            .parse::<i32>()
            .unwrap()
    };
    [number("x"), number("y")].map(|corner| corner + number("width") / 2)
}

#[test]
fn an_arrow_runs_from_one_square_to_the_other() {
    let plain = Diagram::new(&Position::start());
    for diagram in [
        plain.clone(),
        plain.seen_by(Color::Black).coordinates(false),
    ] {
        let from = Square::C2;
        let start = centre(&diagram, from);
        for to in Square::ALL.into_iter().filter(|&to| to != from) {
            let svg = diagram.clone().arrow(from, to, MarkColor::Blue).to_svg();
            let outline = attributes(&svg, "arrow", "points")[0].split([' ', ',']);
            let numbers = Vec::from_iter(outline.map(|number| number.parse::<i32>().unwrap()));
            let corners = numbers.as_chunks::<2>().0;
            assert!(corners.contains(&centre(&diagram, to)), "{to}");
            let is_on_start =
                |[x, y]: &[i32; 2]| (x - start[0]).abs().max((y - start[1]).abs()) < 50;
            assert!(corners.iter().any(is_on_start), "{to}");
        }
    }
}

#[test]
fn each_colour_differs_and_text_shows_none() {
    use MarkColor::{Blue, Green, Red, Yellow};

    let plain = Diagram::new(&Position::start());
    let marked = [Green, Red, Yellow, Blue]
        .into_iter()
        .fold(plain.clone(), |diagram, color| {
            diagram
                .arrow(Square::G1, Square::F3, color)
                .arrow(Square::F7, Square::F7, color)
        });
    let svg = marked.to_svg();
    let colors = attributes(&svg, "arrow", "fill");
    assert_eq!(std::collections::HashSet::<_>::from_iter(&colors).len(), 4);
    assert_eq!(attributes(&svg, "ring", "stroke"), colors);
    let ring: [i32; 2] =
        ["cx", "cy"].map(|name| attributes(&svg, "ring", name)[0].parse().unwrap());
    assert_eq!(centre(&plain, Square::F7), ring);
    assert!(svg.rfind(r#"class="man""#) < svg.find(r#"class="arrow""#));
    assert_eq!(marked.to_string(), plain.to_string());
}
