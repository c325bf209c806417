//! The table of games. Moves, endings and the solver follow from a game's row.

use crate::board::{Cell, Cells, Geometry, LINES, ROWS_AND_COLUMNS};
use crate::named::named;

named! {
    /// A game, with all of its rules.
    #[non_exhaustive]
    pub enum Game {
        /// Three in a row wins.
        Classic = "classic",
        /// Three sliding pieces each, placed one at a time. Diagonals do not count.
        KitKatToe = "kit-kat-toe",
        /// Kit-Kat-Toe with all three pieces placed in one move.
        KitKatToeThree = "kit-kat-toe-three",
        /// Three in a row loses.
        Misere = "misere",
        /// A fourth mark takes its side's oldest away.
        Vanishing = "vanishing",
        /// Three Men's Morris: three sliding pieces each, with diagonals.
        Morris = "morris",
        /// Nine small boards, where each move names the board in which the other side plays.
        Ultimate = "ultimate",
    }
}

/// What becomes of a side's marks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pieces {
    /// They stay, so the board fills up.
    Stay,
    /// The oldest of four goes.
    Vanish,
    /// There are three. Once placed, they slide one step along a line.
    Slide { placed_at_once: bool },
}

pub struct Rules {
    pub geometry: Geometry,
    pub lines: &'static [Cells],
    /// A line loses instead of winning, which makes starting a handicap.
    pub line_loses: bool,
    pub pieces: Pieces,
}

const CLASSIC: Rules =
    Rules { geometry: Geometry::Plain, lines: LINES, line_loses: false, pieces: Pieces::Stay };

const KIT_KAT_TOE: Rules =
    Rules { lines: ROWS_AND_COLUMNS, pieces: Pieces::Slide { placed_at_once: false }, ..CLASSIC };

const KIT_KAT_TOE_THREE: Rules = Rules { pieces: Pieces::Slide { placed_at_once: true }, ..KIT_KAT_TOE };

const MISERE: Rules = Rules { line_loses: true, ..CLASSIC };

const VANISHING: Rules = Rules { pieces: Pieces::Vanish, ..CLASSIC };

const MORRIS: Rules = Rules { pieces: Pieces::Slide { placed_at_once: false }, ..CLASSIC };

const ULTIMATE: Rules = Rules { geometry: Geometry::Nested, ..CLASSIC };

impl Game {
    pub(crate) fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &CLASSIC,
            Self::KitKatToe => &KIT_KAT_TOE,
            Self::KitKatToeThree => &KIT_KAT_TOE_THREE,
            Self::Misere => &MISERE,
            Self::Vanishing => &VANISHING,
            Self::Morris => &MORRIS,
            Self::Ultimate => &ULTIMATE,
        }
    }
}

impl Rules {
    /// Whether the solver can list every position. If not, the engine searches.
    pub fn is_solvable(&self) -> bool {
        self.geometry == Geometry::Plain
    }

    /// The cells one step from `cell` along a line.
    pub fn neighbours(&self, cell: Cell) -> Cells {
        let in_line: Cells = self.lines.iter().copied().filter(|line| line.contains(cell)).collect();
        in_line & cell.around()
    }
}
