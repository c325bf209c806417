//! Where the engine keeps a square. Every row has sixteen places, whatever the size of the board.

use super::shape::REACH;
use crate::board::{Square, Squares};

const ROW: i32 = 16;

/// What to add to a square's number for the next one along a row, a column and each diagonal.
pub const STEPS: [u8; 4] = [1, 16, 17, 15];

pub fn square_at((column, row): (i32, i32)) -> Square {
    Square((ROW * row + column) as u8)
}

pub fn place(Square(index): Square) -> (i32, i32) {
    (i32::from(index) % ROW, i32::from(index) / ROW)
}

/// For each direction, the number of the line through a square, and how far along it the square lies.
#[inline(always)]
pub fn lines_through(square: Square) -> [(usize, usize); 4] {
    let (column, row) = (usize::from(square.0 % 16), usize::from(square.0 / 16));
    [(row, column), (column, row), (15 + column - row, row), (column + row, row)]
}

/// The places that become worth a look once there is a mark on `square`: all within two, and further in line.
pub fn surroundings(square: Square) -> Squares {
    let (column, row) = place(square);
    let is_near = |&other: &Square| {
        let (across, down) = (place(other).0.abs_diff(column), place(other).1.abs_diff(row));
        let is_in_line = across == 0 || down == 0 || across == down;
        across.max(down) as usize <= if is_in_line { REACH } else { 2 }
    };
    Squares::ALL.into_iter().filter(is_near).collect()
}
