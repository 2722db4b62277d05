//! What a rule set decides besides its board.

use crate::mlynek::Color;

/// The settings of a rule set, which its constructors have checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Settings {
    pub(crate) men: u8,
    pub(crate) first: Color,
    pub(crate) flying: bool,
    pub(crate) double_mill_takes: u8,
    pub(crate) slide_while_placing: bool,
    pub(crate) repetition_limit: Option<u8>,
    pub(crate) quiet_limit: Option<u16>,
}
