//! Pictures of positions, as text and as SVG.
