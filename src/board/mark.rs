//! The two sides.

use crate::named::named;
use core::{fmt, ops};

named! {
    /// One side's mark. `!mark` is the other side's.
    pub enum Mark {
        /// The cross.
        X = "x",
        /// The nought.
        O = "o",
    }
}

impl ops::Not for Mark {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }
}

impl Mark {
    pub(crate) fn letter(self) -> &'static str {
        if self == Self::X { "X" } else { "O" }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.letter())
    }
}
