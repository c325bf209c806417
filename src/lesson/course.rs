//! The lessons. Their words are in the catalog, by id and step.

use super::{Chapter, Goal, Lesson, LessonStep};
use crate::games::Game;

/// In the order in which they are taught.
pub const COURSE: &[Lesson] = &[
    MAKE_THREE,
    BLOCK,
    FORK,
    STOP_FORK,
    OPENINGS,
    HOLD_PERFECT,
    KIT_KAT_TOE,
    MISERE,
    VANISHING,
    MORRIS,
    ULTIMATE_SEND,
    ULTIMATE_FREE_MOVE,
    ULTIMATE_SACRIFICE,
    OPEN_THREE,
    ANSWER_THREE,
    FIVE_FORK,
    CHAIN_OF_FOURS,
];

const fn step(moves: &'static str, goal: Goal) -> LessonStep {
    LessonStep { moves, goal }
}

pub const MAKE_THREE: Lesson = Lesson {
    id: "make_three",
    game: Game::Classic,
    chapter: Chapter::Classic,
    steps: &[
        step("1 4 2 8", Goal::Win),
        step("2 1 8 6", Goal::Win),
        step("3 2 5 6", Goal::Win),
        step("7 1 9 2", Goal::Win),
    ],
};

pub const BLOCK: Lesson = Lesson {
    id: "block",
    game: Game::Classic,
    chapter: Chapter::Classic,
    steps: &[
        step("1 5 2", Goal::Defend),
        step("3 5 9", Goal::Defend),
        step("5 1 7", Goal::Defend),
        step("1 5 9 2 3", Goal::Win),
    ],
};

const FORK: Lesson = Lesson {
    id: "fork",
    game: Game::Classic,
    chapter: Chapter::Classic,
    steps: &[
        step("1 2 5 9", Goal::Fork),
        step("1 2 5 9 7 4", Goal::Win),
        step("2 6 4 8", Goal::Fork),
        step("1 5 9 3", Goal::Fork),
    ],
};

pub const STOP_FORK: Lesson = Lesson {
    id: "stop_fork",
    game: Game::Classic,
    chapter: Chapter::Classic,
    steps: &[
        step("2 5 4", Goal::StopFork),
        step("1 5 8", Goal::StopFork),
        step("1 5 9", Goal::StopFork),
        step("5 1 9", Goal::StopFork),
    ],
};

pub const OPENINGS: Lesson = Lesson {
    id: "openings",
    game: Game::Classic,
    chapter: Chapter::Classic,
    steps: &[step("5", Goal::Hold), step("1", Goal::Hold), step("2", Goal::Hold), step("9", Goal::Hold)],
};

const HOLD_PERFECT: Lesson = Lesson {
    id: "hold_perfect",
    game: Game::Classic,
    chapter: Chapter::Classic,
    steps: &[step("5", Goal::HoldToEnd), step("2", Goal::HoldToEnd), step("1", Goal::HoldToEnd)],
};

const KIT_KAT_TOE: Lesson = Lesson {
    id: "kit_kat_toe",
    game: Game::KitKatToe,
    chapter: Chapter::OtherGames,
    steps: &[
        step("1 5 2 7 6 9", Goal::Win),
        step("1 2 5 7 6 3", Goal::Win),
        step("2 4 3 5 7 9", Goal::Defend),
        step("1 4 6 5 8 9", Goal::Defend),
    ],
};

const MISERE: Lesson = Lesson {
    id: "misere",
    game: Game::Misere,
    chapter: Chapter::OtherGames,
    steps: &[
        step("1 6 2 8 4 9", Goal::AvoidLine),
        step("2 1 4 5 8 3", Goal::ForceWin),
        step("", Goal::Hold),
        step("5 1", Goal::Hold),
        step("5 1 9 6", Goal::Hold),
    ],
};

const VANISHING: Lesson = Lesson {
    id: "vanishing",
    game: Game::Vanishing,
    chapter: Chapter::OtherGames,
    steps: &[
        step("1 4 2 7 5 9", Goal::Win),
        step("4 1 6 5 7 2", Goal::Defend),
        step("2 1 5 8 7 3", Goal::WinNext),
        step("2 1 5 8 7 3 4 6", Goal::Win),
    ],
};

const MORRIS: Lesson = Lesson {
    id: "morris",
    game: Game::Morris,
    chapter: Chapter::OtherGames,
    steps: &[
        step("", Goal::ForceWin),
        step("5 4 1 9 2 8", Goal::Win),
        step("5 2 7 3 1 4", Goal::WinNext),
        step("5 2 7 3 1 4 7-8 3-6", Goal::Win),
    ],
};

const ULTIMATE_SEND: Lesson = Lesson {
    id: "ultimate_send",
    game: Game::Ultimate,
    chapter: Chapter::Ultimate,
    steps: &[
        step("", Goal::SendToCentre),
        step("51 15 52 25", Goal::WinBoard),
        step("25 54 45 56", Goal::GuardBoards),
        step("25 54 45 56 61 12 21 13", Goal::GuardBoards),
    ],
};

const ULTIMATE_FREE_MOVE: Lesson = Lesson {
    id: "ultimate_free_move",
    game: Game::Ultimate,
    chapter: Chapter::Ultimate,
    steps: &[
        step("51 15 52 25 53 39 94 49 97 75", Goal::WinBoard),
        step("51 15 52 25 53 39 94 49 97 75 91 16", Goal::Confine),
        step("51 15 52 25 53 39 94 49 97 79 96 69", Goal::WinBoardAndConfine),
    ],
};

const ULTIMATE_SACRIFICE: Lesson = Lesson {
    id: "ultimate_sacrifice",
    game: Game::Ultimate,
    chapter: Chapter::Ultimate,
    steps: &[
        step("17 73 38 81 14 45 57 74 42 29 97 76 63 37 78 85 54 41 11 25", Goal::WinBoard),
        step("17 73 38 81 14 45 57 74 42 29 97 76 63 37 78 85 54 41 11 25 51 69 98 87 77 72", Goal::WinNext),
        step(
            "17 73 38 81 14 45 57 74 42 29 97 76 63 37 78 85 54 41 11 25 51 69 98 87 77 72 27 75",
            Goal::Win,
        ),
    ],
};

const OPEN_THREE: Lesson = Lesson {
    id: "open_three",
    game: Game::Five11,
    chapter: Chapter::Five,
    steps: &[
        step("f6 f7 g6 d6", Goal::OpenThree),
        step("f6 f7 g6 d6 h6 g8", Goal::WinNext),
        step("f6 f7 g6 d6 h6 g8 i6 j6", Goal::Win),
    ],
};

const ANSWER_THREE: Lesson = Lesson {
    id: "answer_three",
    game: Game::Five11,
    chapter: Chapter::Five,
    steps: &[
        step("f6 f7 g6 g7 e6", Goal::StopThree),
        step("e5 f5 f6 g6 h8", Goal::StopThree),
        step("f6 e6 g6 e7 h6 e8 i6", Goal::Defend),
        step("f6 f7 g6 g7 c9 h7 e6", Goal::WinNext),
    ],
};

const FIVE_FORK: Lesson = Lesson {
    id: "five_fork",
    game: Game::Five11,
    chapter: Chapter::Five,
    steps: &[
        step("e6 e5 f6 f7 g7 h8 g8 d8", Goal::ForkLines),
        step("e6 e5 f6 f7 g7 h8 g8 d8 g6 h6", Goal::WinNext),
        step("d4 c4 e4 e5 f4 f5 g5 h6 g6 e7", Goal::ForkLines),
    ],
};

const CHAIN_OF_FOURS: Lesson = Lesson {
    id: "chain_of_fours",
    game: Game::Five11,
    chapter: Chapter::Five,
    steps: &[
        step("c3 b3 d3 e4 e3 e5 f4 f2 f5 i7 d6 i8 e6 i9", Goal::WinByFours),
        step("c3 b3 d3 e4 e3 e5 f4 f2 f5 i7 d6 i8 e6 i9 f3 g3", Goal::WinByFours),
        step("c3 b3 d3 e4 e3 e5 f4 f2 f5 i7 d6 i8 e6 i9 f3 g3 f6 f7", Goal::WinNext),
        step("c3 b3 d3 e4 e3 e5 f4 f2 f5 i7 d6 i8 e6 i9 f3 g3 f6 f7 g6 h6", Goal::Win),
    ],
};
