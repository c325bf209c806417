//! Self-play, which makes the games to learn from.

use crate::game::{Game, Player, read_square, write_square};
use crate::openings;
use rand::{RngExt, rngs::SmallRng, seq::IteratorRandom};
use std::fmt;
use tictactoe::internals::grid_engine::ranking::Ranked;
use tictactoe::internals::score::is_decisive;
use tictactoe::internals::{Budget, Square};

/// How often a move is a random one, so that the bad positions of a search are learnt too.
const RANDOM_MOVES: f64 = 0.05;
/// Later moves mostly fill up a drawn board, and would crowd out the rest.
const LONGEST: usize = 90;

/// A game, and what the search made of each position after its opening.
pub struct Record {
    pub game: Game,
    pub searches: Vec<Ranked>,
}

pub fn play(player: &mut Player, size: i32, nodes: u64, rng: &mut SmallRng) -> Record {
    let marks = rng.random_range(0..size as usize / 2);
    let mut game = openings::random(size, marks, rng.random_range(2..=7), rng);
    if size > 6 && rng.random_bool(0.8) {
        game = openings::balanced(game, player, nodes);
    }
    let mut searches = Vec::new();
    while game.result(&player.knowledge).is_none() && game.moves.len() < LONGEST {
        let best = player.best(&game, Budget::of(nodes));
        let board = game.board(&player.knowledge);
        let strays =
            board.forced_move().is_none() && !is_decisive(best.score) && rng.random_bool(RANDOM_MOVES);
        let random: Option<Square> = board.candidates().into_iter().filter(|_| strays).choose(rng);
        game.moves.push(random.unwrap_or(best.square));
        searches.push(best);
    }
    Record { game, searches }
}

/// One line: the size, the moves, and each search's move and score.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{},", self.game.size, self.game)?;
        self.searches.iter().try_for_each(|best| write!(f, " {}:{}", write_square(best.square), best.score))
    }
}

impl Record {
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
