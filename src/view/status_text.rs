//! What the status says. Each scene's file of the view words its own, and `status` picks among them.

use crate::words::Text;

pub struct StatusText {
    /// The full account, for a screen reader.
    pub narration: Text,
    pub headline: Text,
    /// The line under the headline.
    pub aside: Text,
}

/// Of a puzzle or a lesson: a headline, an aside, and what a screen reader hears before them.
pub type Lines = (Text, Text, Option<Text>);
