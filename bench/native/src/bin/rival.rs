//! Plays the engine against the tree search of the `board-game` crate, at 100 ms a move each, for
//! as many games as the argument says. Time is the thread's own, so that a busy machine is fair.
//!
//! Prints the engine's wins, draws and losses, its mean milliseconds a move and the rival's, and
//! its nodes a second. Progress goes to the standard error.

use board_game::ai::mcts::mcts_build_tree;
use board_game::board::{Board as _, Outcome, Player};
use board_game::games::sttt::{Coord, STTTBoard};
use cpu_time::ThreadTime;
use rand::{SeedableRng, rngs::SmallRng};
use std::time::Duration;
use tictactoe::internals::ultimate_engine::board::{Board, CellMove};
use tictactoe::internals::ultimate_engine::network::Network;
use tictactoe::internals::ultimate_engine::{network, search::Search, small::ALL};
use tictactoe::internals::{Budget, TranspositionTable};

const TIME: Duration = Duration::from_millis(100);
/// The random moves that a pair of games starts with. The engine plays each side of them once.
const OPENING: u32 = 4;
const EXPLORATION: f32 = 2.0;

/// The time of the moves that were not cut short by a proof.
#[derive(Default)]
struct Clock(Vec<Duration>);

impl Clock {
    fn total(&self) -> Duration {
        self.0.iter().sum()
    }

    fn mean(&self) -> f64 {
        1000.0 * self.total().as_secs_f64() / self.0.len() as f64
    }
}

struct Ours {
    network: Network,
    table: TranspositionTable<CellMove>,
    clock: Clock,
    nodes: u64,
}

impl Ours {
    /// Searches as `Engine::strongest` does.
    fn choose(&mut self, board: &Board) -> Coord {
        let start = ThreadTime::now();
        let mut stop = || start.elapsed() >= TIME;
        let mut search = Search::new(&self.network, self.table.cleared(u64::MAX), Budget::until(&mut stop));
        let best = search.rank(board, 0)[0].mv;
        if start.elapsed() >= TIME {
            self.clock.0.push(start.elapsed());
            self.nodes += search.budget.nodes;
        }
        Coord::from_oo(best.board, best.cell)
    }
}

/// The rival takes playouts, not time. They speed up as the board fills, so it keeps a number of
/// them for each move of a game, and corrects that by the time that it took.
struct Rival {
    playouts: [Option<f64>; 81],
    clock: Clock,
}

impl Rival {
    fn choose(&mut self, board: &STTTBoard, rng: &mut SmallRng) -> Coord {
        let marks = board.count_tiles() as usize;
        let playouts = self.playouts[..=marks].iter().rev().find_map(|&known| known).unwrap_or(50_000.0);
        let start = ThreadTime::now();
        let tree = mcts_build_tree(board, playouts as u64, EXPLORATION, rng);
        let spent = start.elapsed();
        if tree[0].solution().is_none() {
            self.playouts[marks] = Some(playouts * TIME.div_duration_f64(spent));
            self.clock.0.push(spent);
        }
        tree.best_move()
    }
}

fn play(ours: &mut Ours, rival: &mut Rival, side: Player, seed: u64) -> Outcome {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let (mut referee, mut board) = (STTTBoard::default(), Board::new([[0; 2]; 9], ALL));
    loop {
        let coord = match referee.outcome() {
            Some(outcome) => return outcome,
            None if referee.count_tiles() < OPENING => referee.random_available_move(rng).expect("a move"),
            None if referee.next_player() == side => ours.choose(&board),
            None => rival.choose(&referee, rng),
        };
        referee.play(coord).expect("a legal move");
        board = board.after(&board.change(CellMove { board: coord.om(), cell: coord.os() }));
    }
}

fn main() {
    let games: u64 = std::env::args().nth(1).and_then(|games| games.parse().ok()).expect("a number of games");
    let mut ours =
        Ours { network: network(), table: TranspositionTable::default(), clock: Clock::default(), nodes: 0 };
    let mut rival = Rival { playouts: [None; 81], clock: Clock::default() };
    let (mut wins, mut draws, mut losses) = (0, 0, 0);
    for (game, side) in (0..games).zip([Player::A, Player::B].into_iter().cycle()) {
        match play(&mut ours, &mut rival, side, game / 2) {
            Outcome::WonBy(winner) if winner == side => wins += 1,
            Outcome::WonBy(_) => losses += 1,
            Outcome::Draw => draws += 1,
        }
        eprint!("{wins} won, {draws} drawn, {losses} lost\r");
    }
    let speed = ours.nodes as f64 / ours.clock.total().as_secs_f64();
    println!("{wins} {draws} {losses} {} {} {speed}", ours.clock.mean(), rival.clock.mean());
}
