//! `puzzles find GAME` prints a game's puzzles, as its file in `www/on-demand/puzzles` holds them.
//! `puzzles check GAME FILE` proves those in such a file again, and prints how many hold, and how many there are.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use std::collections::HashSet;
use tictactoe::internals::proving::wins_within;
use tictactoe::internals::{
    Assessment, Budget, Effort, Engine, Game, Mark, Move, Named, Outcome, Position, Strength,
};

/// How many puzzles are wanted of a win in one, in two, and so on.
const WANTED: [usize; 7] = [50, 80, 120, 110, 90, 45, 15];

/// A puzzle whose proof takes more is passed over, so that the page can judge any move in it quickly.
const PROOF_NODES: u64 = 600_000;

/// A longer game leaves a board too crowded to read.
const LONGEST: usize = 60;

/// The move that wins in so many, if no other does and none wins sooner. `None` too if that is not proven in time.
fn only_win(engine: &mut dyn Engine, position: &Position, turns: u8, nodes: u64) -> Option<Move> {
    let (winner, budget, mut only) = (position.turn(), &mut Budget::of(nodes), None);
    if wins_within(engine, position, (winner, turns - 1), budget)? {
        return None;
    }
    // A second win is most likely near the marks, and ends the search.
    let mut moves = position.moves();
    let likely = position.likely_moves();
    moves.sort_by_key(|mv| !likely.contains(mv));
    for mv in moves {
        if wins_within(engine, &position.after(mv), (winner, turns - 1), budget)?
            && only.replace(mv).is_some()
        {
            return None;
        }
    }
    only
}

/// Whether there is something to choose, and in a longer puzzle few moves win at all.
fn is_sharp(engine: &mut dyn Engine, position: &Position, turns: u8) -> bool {
    let wins = |(_, assessment): &&(Move, Assessment)| {
        assessment.proven().is_some_and(|it| it.outcome == Outcome::Win)
    };
    position.moves().len() >= 4
        && (turns <= 3 || engine.evaluate(position, Effort::USUAL).moves.iter().filter(wins).count() <= 2)
}

/// The moves of a game between two levels of middling strength, after a few at random.
fn self_play(engine: &mut dyn Engine, game: Game, rng: &mut Xoshiro256PlusPlus) -> Vec<Move> {
    let levels = [(); 2]
        .map(|()| [Strength::Medium, Strength::Hard, Strength::Strong][rng.random_range(0..3u32) as usize]);
    let (mut position, mut moves) = (Position::new(game, Mark::X), Vec::new());
    while position.ending().is_none() && moves.len() < LONGEST {
        let mv = match moves.len() {
            ..4 => position.likely_moves().choose(rng).copied(),
            ply => engine.choose(&position, levels[ply % 2], rng.random()).map(|choice| choice.mv),
        };
        position = position.after(mv.expect("a game that goes on has a move"));
        moves.extend(mv);
    }
    moves
}

fn after(game: Game, moves: &[Move]) -> Position {
    moves.iter().fold(Position::new(game, Mark::X), |position, &mv| position.after(mv))
}

/// Takes at most one from each game: the longest of those that are still wanted.
fn find(engine: &mut dyn Engine, game: Game) {
    let (rng, mut found) = (&mut Xoshiro256PlusPlus::seed_from_u64(2026), WANTED.map(|_| Vec::new()));
    let mut seen = HashSet::new();
    while let Some(last) = found.iter().zip(WANTED).rposition(|(found, wanted)| found.len() < wanted) {
        let moves = self_play(engine, game, rng);
        let Some(winner) = after(game, &moves).ending().and_then(|ending| ending.winner()) else { continue };
        // Going back from the end, for as long as the winner had a win that is short enough.
        let (mut candidates, budget) = (Vec::new(), &mut Budget::of(PROOF_NODES / 4));
        for count in (0..moves.len()).rev().step_by(2) {
            let position = after(game, &moves[..count]);
            let mut lengths = (1..=last as u8 + 1)
                .map_while(|turns| Some((turns, wins_within(engine, &position, (winner, turns), budget)?)));
            let Some((turns, _)) = lengths.find(|&(_, wins)| wins) else { break };
            candidates.push((turns, count, position));
        }
        candidates
            .retain(|&(turns, ..)| found[usize::from(turns) - 1].len() < WANTED[usize::from(turns) - 1]);
        candidates.sort_by_key(|&(turns, ..)| turns);
        let puzzle = candidates.into_iter().rfind(|&(turns, _, position)| {
            only_win(engine, &position, turns, PROOF_NODES).is_some()
                && is_sharp(engine, &position, turns)
                && seen.insert(position)
        });
        if let Some((turns, count, position)) = puzzle {
            let written: Vec<_> = moves[..count].iter().map(|&mv| position.geometry().write(mv)).collect();
            found[usize::from(turns) - 1].push(format!("{turns} {}", written.join(" ")));
            eprint!("\r{:?}", found.each_ref().map(Vec::len));
        }
    }
    found.iter().flatten().for_each(|line| println!("{line}"));
}

fn holds(engine: &mut dyn Engine, game: Game, line: &str) -> Option<Move> {
    let (turns, moves) = line.split_once(' ')?;
    let position =
        moves.split(' ').try_fold(Position::new(game, Mark::X), |at, mv| Some(at.after(at.parse(mv)?)))?;
    only_win(engine, &position, turns.parse().ok()?, u64::MAX)
}

fn main() {
    let [task, id, file] = [1, 2, 3].map(|number| std::env::args().nth(number).unwrap_or_default());
    let game = Game::from_id(&id).expect("the second argument must be a game's id");
    let engine = &mut *Position::new(game, Mark::X).new_engine().expect("the game must have an engine");
    if task == "find" {
        return find(engine, game);
    }
    let text = std::fs::read_to_string(file).expect("the third argument must be a file");
    let lines: Vec<_> = text.lines().collect();
    println!("{} {}", lines.iter().filter(|line| holds(engine, game, line).is_some()).count(), lines.len());
}
