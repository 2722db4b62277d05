//! What a rule set decides besides its board.

use super::Color;

/// The settings of a rule set, which its constructors have checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Settings {
    pub(super) men: u8,
    pub(super) first: Color,
    pub(super) flying: bool,
    pub(super) double_mill_takes: u8,
    pub(super) slide_while_placing: bool,
    pub(super) repetition_limit: Option<u8>,
    pub(super) quiet_limit: Option<u16>,
}
