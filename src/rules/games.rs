//! The table of games. Nothing outside it asks which game is being played, only what its rules say.

use crate::board::{Cell, Cells, LINES, ROWS_AND_COLUMNS};
use crate::named::{Named, named};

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
    pub name: &'static str,
    /// The goal, in one short line.
    pub goal: &'static str,
    /// How to play, point by point.
    pub guide: &'static [&'static str],
    pub lines: &'static [Cells],
    /// A line loses instead of winning, which makes starting a handicap.
    pub line_loses: bool,
    pub pieces: Pieces,
    /// A coin decides who starts, unless the players do.
    pub toss: bool,
    /// The variant that the "three at once" setting plays instead.
    pub at_once: Option<Game>,
}

const CLASSIC: Rules = Rules {
    name: "Classic",
    goal: "three in a row wins",
    guide: &[
        "Take turns to mark an empty cell.",
        "A row, column or diagonal of your marks wins.",
        "A full board with no line is a draw.",
    ],
    lines: LINES,
    line_loses: false,
    pieces: Pieces::Stay,
    toss: false,
    at_once: None,
};

const KIT_KAT_TOE: Rules = Rules {
    name: "Kit-Kat-Toe",
    goal: "a row or column wins",
    guide: &[
        "Take turns to place three pieces each.",
        "Then slide a piece one cell up, down, left or right. If you cannot, you are skipped.",
        "A row or column wins, never a diagonal.",
    ],
    lines: ROWS_AND_COLUMNS,
    pieces: Pieces::Slide { placed_at_once: false },
    toss: true,
    at_once: Some(Game::KitKatToeThree),
    ..CLASSIC
};

const KIT_KAT_TOE_THREE: Rules = Rules {
    guide: &[
        "Place all three pieces in one move, such as 1 5 9, but not as a row or column.",
        "Then slide a piece one cell up, down, left or right. If you cannot, you are skipped.",
        "A row or column wins, never a diagonal.",
    ],
    pieces: Pieces::Slide { placed_at_once: true },
    at_once: None,
    ..KIT_KAT_TOE
};

const MISERE: Rules = Rules {
    name: "Misère",
    goal: "three in a row loses",
    guide: &[
        "Take turns to mark an empty cell.",
        "A row, column or diagonal of your marks loses.",
        "A full board with no line is a draw.",
    ],
    line_loses: true,
    ..CLASSIC
};

const VANISHING: Rules = Rules {
    name: "Vanishing",
    goal: "three in a row; old marks go",
    guide: &[
        "Take turns to mark an empty cell.",
        "With your fourth mark, your oldest goes. The dots count the moves that each mark has left.",
        "A row, column or diagonal of the marks that stay wins.",
    ],
    pieces: Pieces::Vanish,
    ..CLASSIC
};

const MORRIS: Rules = Rules {
    name: "Three Men’s Morris",
    goal: "slide into a line",
    guide: &[
        "Take turns to place three pieces each.",
        "Then slide a piece one step along a path. If you cannot, you are skipped.",
        "A row, column or diagonal wins.",
    ],
    pieces: Pieces::Slide { placed_at_once: false },
    ..CLASSIC
};

impl Game {
    pub(crate) fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &CLASSIC,
            Self::KitKatToe => &KIT_KAT_TOE,
            Self::KitKatToeThree => &KIT_KAT_TOE_THREE,
            Self::Misere => &MISERE,
            Self::Vanishing => &VANISHING,
            Self::Morris => &MORRIS,
        }
    }

    /// The game that this one is the "three at once" variant of.
    pub(crate) fn variant_of(self) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.rules().at_once == Some(self))
    }
}

impl Rules {
    pub fn draws_by_rule(&self) -> bool {
        self.pieces == Pieces::Stay
    }

    pub fn slides(&self) -> bool {
        matches!(self.pieces, Pieces::Slide { .. })
    }

    /// The cells one step from `cell` along a line.
    pub fn neighbours(&self, cell: Cell) -> Cells {
        let in_line: Cells = self.lines.iter().copied().filter(|line| line.contains(cell)).collect();
        in_line & cell.around()
    }
}
