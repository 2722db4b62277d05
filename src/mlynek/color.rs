//! The two colours of men.

crate::game::colors! {
    /// The colour of a side's men. Which one starts is a setting of the rules.
    Color {
        /// `B` in a position's text.
        Dark "dark",
        /// `W` in a position's text.
        Light "light",
    }
}
