//! A position of Ultimate in the form that the search needs: seen from the side to move.

use super::small::{ALL, SmallBoard, completing, has_line, members};

/// A move. Boards and cells count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellMove {
    pub board: u8,
    pub cell: u8,
}

/// The boards that have each flag of [`SmallBoard`] for one side.
#[derive(Clone, Copy, Default)]
pub struct Side {
    won: u16,
    winnable: u16,
    unwinnable: u16,
}

impl Side {
    #[inline(always)]
    fn with(self, board: usize, small: SmallBoard) -> Self {
        let flagged = |flag| u16::from(small.is(flag)) << board;
        Self {
            won: self.won | flagged(SmallBoard::WON),
            winnable: self.winnable & !(1 << board) | flagged(SmallBoard::WINNABLE),
            unwinnable: self.unwinnable | flagged(SmallBoard::UNWINNABLE),
        }
    }

    pub fn has_won(self) -> bool {
        has_line(self.won)
    }

    /// Whether some line of boards is still open to this side.
    pub fn can_still_win(self) -> bool {
        has_line(!self.unwinnable)
    }
}

/// The large board, which is all that it takes to tell whether the game is decided.
#[derive(Clone, Copy, Default)]
pub struct Large {
    pub mover: Side,
    pub opponent: Side,
    open: u16,
    /// The boards that may be played in.
    pub playable: u16,
}

impl Large {
    #[inline(always)]
    fn with(self, board: usize, [mover, opponent]: [SmallBoard; 2]) -> Self {
        let closed = mover.is(SmallBoard::WON | SmallBoard::DRAWN) | opponent.is(SmallBoard::WON);
        Self {
            mover: self.mover.with(board, mover),
            opponent: self.opponent.with(board, opponent),
            open: self.open & !(u16::from(closed) << board),
            ..self
        }
    }

    /// The boards that the mover can win with this move.
    pub fn takeable(self) -> u16 {
        self.mover.winnable & self.playable
    }

    pub fn wins_in_one(self) -> bool {
        self.takeable() & completing(self.mover.won) != 0
    }
}

/// What a move changes, seen from the side that moves next. Most moves are evaluated by this alone.
pub struct Change {
    pub board: usize,
    pub old: [SmallBoard; 2],
    pub new: [SmallBoard; 2],
    pub large: Large,
}

#[derive(Clone, Copy)]
pub struct Board {
    /// The mover's small boards, then the opponent's.
    pub smalls: [[SmallBoard; 9]; 2],
    pub large: Large,
}

impl Board {
    /// Takes the marks in each small board: the mover's, then the opponent's.
    pub fn new(marks: [[u16; 2]; 9], playable: u16) -> Self {
        let pairs = marks.map(|[mover, opponent]| SmallBoard::pair(mover, opponent));
        let empty = Large { open: ALL, playable, ..Large::default() };
        Self {
            smalls: [0, 1].map(|side| pairs.map(|pair| pair[side])),
            large: (0..9).fold(empty, |large, board| large.with(board, pairs[board])),
        }
    }

    #[inline(always)]
    pub fn change(&self, mv: CellMove) -> Change {
        let board = usize::from(mv.board);
        let old = [self.smalls[1][board], self.smalls[0][board]];
        let new = SmallBoard::pair(old[0].marks(), old[1].marks() | 1 << mv.cell);
        let large =
            Large { mover: self.large.opponent, opponent: self.large.mover, ..self.large }.with(board, new);
        let sent = large.open & 1 << mv.cell;
        Change {
            board,
            old,
            new,
            large: Large { playable: if sent == 0 { large.open } else { sent }, ..large },
        }
    }

    #[inline(always)]
    pub fn after(&self, change: &Change) -> Self {
        let mut smalls = [self.smalls[1], self.smalls[0]];
        [smalls[0][change.board], smalls[1][change.board]] = change.new;
        Self { smalls, large: change.large }
    }

    fn empty(&self, board: usize) -> u16 {
        ALL & !(self.smalls[0][board].marks() | self.smalls[1][board].marks())
    }

    /// The legal moves in ascending order, unless the opponent has won.
    #[inline(always)]
    pub fn moves(&self) -> impl Iterator<Item = CellMove> {
        let (mut boards, mut board, mut cells) = (members(self.large.playable), 0, members(0u16));
        core::iter::from_fn(move || {
            let cell = cells.next().or_else(|| {
                board = boards.next()?;
                cells = members(self.empty(board));
                cells.next()
            })?;
            Some(CellMove { board: board as u8, cell: cell as u8 })
        })
    }

    /// The empty cells of the open boards: no game lasts more moves than this.
    pub fn room(&self) -> u32 {
        members(self.large.open).map(|board| self.empty(board).count_ones()).sum()
    }

    /// A hash, the same for positions that differ only inside closed boards.
    pub fn key(&self) -> u64 {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let smalls = self.smalls[0].iter().zip(&self.smalls[1]);
        smalls.fold(u64::from(self.large.playable).wrapping_mul(ODD), |key, (mover, opponent)| {
            (key ^ u64::from(mover.0) << 32 ^ u64::from(opponent.0)).wrapping_mul(ODD).rotate_left(32)
        })
    }
}
