//! The table of games. A game's row names its family, and holds what tells it from the others there.

use super::Position;
use super::grid::GridPosition;
use super::match_defaults::MatchDefaults;
use super::small::SmallPosition;
use super::ultimate::UltimatePosition;
use crate::board::{Geometry, Mark, Naming};
use crate::named::{Named, named};
use core::fmt;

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
        /// Four in a row, on four by four.
        Four4 = "four-4",
        /// Four in a row, on five by five.
        Four5 = "four-5",
        /// Four in a row, on six by six.
        Four6 = "four-6",
        /// Five in a row, on eleven by eleven.
        Five11 = "five-11",
        /// Five in a row, on fifteen by fifteen.
        Five15 = "five-15",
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
    /// The empty board, with this side to move.
    pub(super) start: fn(Game, Mark) -> Position,
    pub geometry: Geometry,
    pub line_length: usize,
    /// Whether a diagonal is a line.
    pub diagonals: bool,
    /// A line loses instead of winning, which makes starting a handicap.
    pub line_loses: bool,
    pub(super) pieces: Pieces,
    /// The solver can list every position. If not, an engine searches.
    pub is_solvable: bool,
    /// The Machine's move can take long enough to hold the page up, so the worker finds every level's.
    pub is_machine_slow: bool,
    /// It is deep enough for nine levels, a rating, and puzzles that an engine has found.
    pub is_rated: bool,
    /// Its value in the game selector, where that is not its id: it is one size of several.
    pub(super) listed_as: Option<&'static str>,
    pub(super) match_defaults: MatchDefaults,
}

/// In the order of the game selector. A game with several sizes is here in its usual one.
pub const LISTED: &[Game] = &[
    Game::Classic,
    Game::Ultimate,
    Game::Five15,
    Game::Four5,
    Game::KitKatToe,
    Game::Vanishing,
    Game::Misere,
    Game::Morris,
];

const USUAL: MatchDefaults =
    MatchDefaults { toss: false, at_once: None, best_play_draws: true, fewer_draws: Game::Vanishing };

const STARTER_WINS: MatchDefaults =
    MatchDefaults { best_play_draws: false, fewer_draws: Game::Ultimate, ..USUAL };

const CLASSIC: Rules = Rules {
    start: |game, starter| SmallPosition::new(game, starter).into(),
    geometry: Geometry { columns: 3, rows: 3, group_side: None, naming: Naming::Numbers },
    line_length: 3,
    diagonals: true,
    line_loses: false,
    pieces: Pieces::Stay,
    is_solvable: true,
    is_machine_slow: false,
    is_rated: false,
    listed_as: None,
    match_defaults: USUAL,
};

const KIT_KAT_TOE: Rules = Rules {
    diagonals: false,
    pieces: Pieces::Slide { placed_at_once: false },
    match_defaults: MatchDefaults { toss: true, at_once: Some(Game::KitKatToeThree), ..USUAL },
    ..CLASSIC
};

const KIT_KAT_TOE_THREE: Rules = Rules {
    pieces: Pieces::Slide { placed_at_once: true },
    match_defaults: MatchDefaults { toss: true, ..USUAL },
    ..KIT_KAT_TOE
};

const MISERE: Rules = Rules { line_loses: true, ..CLASSIC };

const VANISHING: Rules = Rules { pieces: Pieces::Vanish, match_defaults: STARTER_WINS, ..CLASSIC };

const MORRIS: Rules =
    Rules { pieces: Pieces::Slide { placed_at_once: false }, match_defaults: STARTER_WINS, ..CLASSIC };

const ULTIMATE: Rules = Rules {
    start: |_, starter| UltimatePosition::new(starter).into(),
    geometry: Geometry { columns: 9, rows: 9, group_side: Some(3), naming: Naming::Numbers },
    is_solvable: false,
    is_rated: true,
    match_defaults: MatchDefaults { best_play_draws: false, ..USUAL },
    ..CLASSIC
};

const fn paper(side: i32) -> Geometry {
    Geometry { columns: side, rows: side, group_side: None, naming: Naming::Coordinates }
}

const FOUR_4: Rules = Rules {
    start: |game, starter| GridPosition::new(game, starter).into(),
    geometry: paper(4),
    line_length: 4,
    is_solvable: false,
    is_machine_slow: true,
    listed_as: Some("four"),
    match_defaults: MatchDefaults { fewer_draws: Game::Five15, ..USUAL },
    ..CLASSIC
};

const FOUR_5: Rules = Rules { geometry: paper(5), ..FOUR_4 };

const FOUR_6: Rules = Rules { geometry: paper(6), match_defaults: STARTER_WINS, ..FOUR_4 };

const FIVE_11: Rules =
    Rules { geometry: paper(11), line_length: 5, is_rated: true, listed_as: Some("five"), ..FOUR_6 };

const FIVE_15: Rules = Rules { geometry: paper(15), ..FIVE_11 };

/// Writes the id, such as `kit-kat-toe`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Game {
    /// Every game. Not each is on nine cells, or can be analysed.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    pub(crate) fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &CLASSIC,
            Self::KitKatToe => &KIT_KAT_TOE,
            Self::KitKatToeThree => &KIT_KAT_TOE_THREE,
            Self::Misere => &MISERE,
            Self::Vanishing => &VANISHING,
            Self::Morris => &MORRIS,
            Self::Ultimate => &ULTIMATE,
            Self::Four4 => &FOUR_4,
            Self::Four5 => &FOUR_5,
            Self::Four6 => &FOUR_6,
            Self::Five11 => &FIVE_11,
            Self::Five15 => &FIVE_15,
        }
    }
}
