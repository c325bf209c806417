//! Self-play, which makes the games to learn from.

use crate::game::{Game, Player, read_square, write_square};
use crate::openings;
use rand::{RngExt, rngs::SmallRng, seq::IteratorRandom};
use std::fmt;
use std::iter::from_fn;
use tictactoe::internals::Budget;
use tictactoe::internals::grid_engine::ranking::Ranked;
use tictactoe::internals::score::is_decisive;

/// How often a move is any of the likely ones, so that the bad positions of a search are learnt too.
const STRAY_MOVES: f64 = 0.06;
const LIKELY_MOVES: usize = 16;
/// Later moves mostly fill up a drawn board, and would crowd out the rest.
const LONGEST: usize = 80;

/// A game, and what the search made of each position after its opening.
pub struct PlayedGame {
    pub game: Game,
    pub searches: Vec<Ranked>,
}

pub fn play(player: &mut Player, size: i32, nodes: u64, rng: &mut SmallRng) -> PlayedGame {
    player.begin(nodes);
    let marks = rng.random_range(0..size as usize / 2);
    let mut game = openings::random(size, marks, rng.random_range(2..=7), rng);
    if size > 6 && rng.random_bool(0.8) {
        game = openings::balanced(game, player, nodes);
    }
    let mut searches = Vec::new();
    while game.result(&player.knowledge.tables).is_none() && game.moves.len() < LONGEST {
        let mut search = player.search(&game, Budget::of(nodes));
        let best = search.rank(1)[0];
        let may_stray = search.board.forced_moves().is_none() && !is_decisive(best.score);
        let stray = (may_stray && rng.random_bool(STRAY_MOVES)).then(|| {
            let list = search.open_list(search.board.candidates());
            from_fn(|| search.ordering.take(list)).take(LIKELY_MOVES).choose(rng)
        });
        game.moves.push(stray.flatten().map_or(best.square, |(square, _)| square));
        searches.push(best);
    }
    PlayedGame { game, searches }
}

/// One line: the size, the moves, and each search's move and score.
impl fmt::Display for PlayedGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{},", self.game.size, self.game)?;
        self.searches.iter().try_for_each(|best| write!(f, " {}:{}", write_square(best.square), best.score))
    }
}

impl PlayedGame {
    pub fn read(line: &str) -> Option<Self> {
        let [size, moves, searches] = line.split(',').collect::<Vec<_>>()[..] else { return None };
        let search = |text: &str| {
            let (square, score) = text.split_once(':')?;
            Some(Ranked { square: read_square(square), score: score.parse().ok()? })
        };
        let searches = searches.split_whitespace().map(search).collect::<Option<_>>()?;
        Some(Self { game: Game::read(size.parse().ok()?, moves), searches })
    }
}
