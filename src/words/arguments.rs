//! The game's things as arguments of a message.

use super::{Joint, Text, say};
use crate::board::{Cell, Cells, Mark, Spot};
use crate::games::{Move, small};

/// "1, 3 and 7".
pub struct All(pub Cells);

/// "1, 3 or 7".
pub struct Any<T>(pub T);

/// "1-2-3".
pub struct Dashed(pub Cells);

/// A player, who may be the reader. A message about one has a `_you` form as well.
#[derive(Clone)]
pub struct Who(pub Text);

impl From<Mark> for Text {
    fn from(mark: Mark) -> Self {
        mark.letter().into()
    }
}

impl From<Cell> for Text {
    fn from(cell: Cell) -> Self {
        u32::from(cell.number()).into()
    }
}

impl From<Spot> for Text {
    fn from(spot: Spot) -> Self {
        spot.to_string().into()
    }
}

/// "5", "1, 5 and 9", "5 to 6" or "53".
impl From<Move> for Text {
    fn from(mv: Move) -> Self {
        match mv {
            Move::Small(small::Move::Slide { from, to }) => say::slide(from, to),
            Move::Small(mv) => All(mv.cells()).into(),
            Move::Ultimate(mv) => mv.spot().into(),
        }
    }
}

impl From<All> for Text {
    fn from(All(cells): All) -> Self {
        match cells.first().filter(|_| cells.len() == 1) {
            Some(only) => only.into(),
            None => Self::list(Joint::And, cells.into_iter().map(Self::from).collect()),
        }
    }
}

impl<T: IntoIterator<Item: Into<Text>>> From<Any<T>> for Text {
    fn from(Any(items): Any<T>) -> Self {
        Self::list(Joint::Or, items.into_iter().map(Into::into).collect())
    }
}

impl From<Dashed> for Text {
    fn from(Dashed(cells): Dashed) -> Self {
        cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join("-").into()
    }
}

impl From<Who> for Text {
    fn from(who: Who) -> Self {
        who.0
    }
}
