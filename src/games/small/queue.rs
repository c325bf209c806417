//! The order in which one side's marks will vanish.

use crate::board::Symmetry;
use crate::games::cells::Cell;

/// Up to three cells, oldest first, held as the digits of a number: 519 is 5, then 1, then 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Queue(u16);

impl Queue {
    /// Every [`code`](Self::code) is below this.
    pub const CODES: usize = 1000;

    /// Adds the newest cell, and returns the one that falls out.
    pub fn push(&mut self, cell: Cell) -> Option<Cell> {
        let digits = self.0 * 10 + u16::from(cell.number());
        self.0 = digits % 1000;
        Cell::new((digits / 1000).into())
    }

    /// The cell that falls out with the next push, the one after, and the one after that.
    fn slots(self) -> [Option<Cell>; 3] {
        [self.0 / 100, self.0 / 10 % 10, self.0 % 10].map(|digit| Cell::new(digit.into()))
    }

    /// How many pushes it takes for `cell` to fall out.
    pub fn life(self, cell: Cell) -> Option<usize> {
        self.slots().iter().position(|&slot| slot == Some(cell)).map(|index| index + 1)
    }

    pub fn code(self) -> usize {
        self.0.into()
    }

    pub fn turned(self, symmetry: Symmetry) -> Self {
        let mut turned = Self::default();
        for cell in self.slots().into_iter().flatten() {
            turned.push(cell.turned(symmetry));
        }
        turned
    }
}
