//! One small board, as one side sees it. Sets of cells, and of boards, are nine bits in reading order.

pub const ALL: u16 = 0o777;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set, the cells with which it would hold a line: all of them, if it holds one already.
static COMPLETING: [u16; 512] = {
    let mut table = [0; 512];
    let mut set = 0;
    while set < table.len() {
        let mut line = 0;
        while line < LINES.len() {
            let missing = LINES[line] & !(set as u16);
            table[set] |= match missing.count_ones() {
                0 => ALL,
                1 => missing,
                _ => 0,
            };
            line += 1;
        }
        set += 1;
    }
    table
};

pub fn completing(set: u16) -> u16 {
    COMPLETING[usize::from(set & ALL)]
}

pub fn has_line(set: u16) -> bool {
    completing(set) == ALL
}

/// The members of a set, lowest first.
pub fn members(set: impl Into<u32>) -> impl Iterator<Item = usize> {
    let mut rest = set.into();
    core::iter::from_fn(move || {
        let first = (rest != 0).then(|| rest.trailing_zeros())?;
        rest &= rest - 1;
        Some(first as usize)
    })
}

/// A set of facts, which are the network's inputs: the side's nine marks, its nine winning cells,
/// and four flags. A closed board keeps flags only, as its marks no longer matter.
#[derive(Clone, Copy, Default)]
pub struct SmallBoard(pub u32);

impl SmallBoard {
    pub const FACTS: usize = 22;
    /// The side can win the board with one move.
    pub const WINNABLE: u32 = 1 << 18;
    /// The side can never win the board.
    pub const UNWINNABLE: u32 = 1 << 19;
    pub const WON: u32 = 1 << 20;
    pub const DRAWN: u32 = 1 << 21;

    /// The board as each of the two sides sees it.
    #[inline(always)]
    pub fn pair(mine: u16, theirs: u16) -> [Self; 2] {
        if has_line(mine) {
            [Self(Self::WON), Self(Self::UNWINNABLE)]
        } else if has_line(theirs) {
            [Self(Self::UNWINNABLE), Self(Self::WON)]
        } else if mine | theirs == ALL {
            [Self(Self::DRAWN | Self::UNWINNABLE); 2]
        } else {
            [Self::open(mine, theirs), Self::open(theirs, mine)]
        }
    }

    #[inline(always)]
    fn open(mine: u16, theirs: u16) -> Self {
        let winning = completing(mine) & !theirs;
        let winnable = if winning == 0 { 0 } else { Self::WINNABLE };
        let unwinnable = if has_line(!theirs) { 0 } else { Self::UNWINNABLE };
        Self(u32::from(mine) | u32::from(winning) << 9 | winnable | unwinnable)
    }

    pub fn marks(self) -> u16 {
        self.0 as u16 & ALL
    }

    pub fn is(self, any_of: u32) -> bool {
        self.0 & any_of != 0
    }
}
