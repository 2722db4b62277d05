//! Running one whole game.
