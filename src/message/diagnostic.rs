//! What any diagnostic may add to its message.

use derive_more::Display;

use super::Message;
use crate::rules::Color;

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum DiagnosticMessage {
    #[display("move {number} ({}): {message}", color.title())]
    AboutMove { number: usize, color: Color, message: Box<Message> },
    #[display("variation {variation}, {message}")]
    InVariation { variation: usize, message: Box<Message> },
    #[display("and {count} more, not listed")]
    MoreNotListed { count: usize },
}
