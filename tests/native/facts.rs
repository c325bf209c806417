//! The known facts about each game.

use super::support::{after, cell, cells, children, reachable, solution, written};
use crate::board::Mark;
use crate::games::Outcome::{Draw, Loss, Win};
use crate::games::{Ending, Game, Outcome, Position};
use std::collections::HashSet;

/// The openings with this outcome, and in this many plies if that is given.
fn openings(game: Game, outcome: Outcome, plies: Option<u8>) -> Vec<String> {
    let start = after(game, "");
    let fits = |mv: &_| {
        let value = solution(game).value_of(&start, *mv);
        value.outcome == outcome && plies.is_none_or(|plies| plies == value.plies)
    };
    start.moves().into_iter().filter(fits).map(|mv| written(&start, mv)).collect()
}

#[test]
fn classic_positions() {
    let positions = reachable(Game::Classic);
    assert_eq!(positions.len(), 5478);
    assert_eq!(positions.iter().filter(|position| position.ending().is_some()).count(), 958);
    assert_eq!(solution(Game::Classic).positions().count(), 765);
}

#[test]
fn classic_games() {
    fn walk(position: &Position, depth: usize, by_length: &mut [u32; 9], results: &mut [u32; 3]) {
        match position.ending() {
            Some(Ending::Won(mark)) => results[mark as usize] += 1,
            Some(Ending::Drawn) => results[2] += 1,
            None => children(position).for_each(|(_, next)| {
                by_length[depth] += 1;
                walk(&next, depth + 1, by_length, results);
            }),
        }
    }
    let (mut by_length, mut results) = Default::default();
    walk(&after(Game::Classic, ""), 0, &mut by_length, &mut results);
    assert_eq!(by_length, [9, 72, 504, 3024, 15_120, 54_720, 148_176, 200_448, 127_872]);
    assert_eq!(results, [131_184, 77_904, 46_080]);
    assert_eq!(openings(Game::Classic, Draw, None).len(), 9);
}

#[test]
fn a_line_made_by_the_ninth_mark_decides() {
    assert_eq!(after(Game::Classic, "1 2 3 4 5 6 8 7 9").ending(), Some(Ending::Won(Mark::X)));
    assert_eq!(after(Game::Misere, "1 2 3 4 5 6 8 7 9").ending(), Some(Ending::Won(Mark::O)));
}

#[test]
fn kit_kat_toe() {
    assert_eq!(openings(Game::KitKatToe, Draw, None).len(), 9);
    assert_eq!(after(Game::KitKatToe, "1 3 2 5 4 7").turn(), Mark::O);
    assert_eq!(after(Game::KitKatToe, "1 2 5 3 9").ending(), None);
    assert_eq!(after(Game::KitKatToe, "1 4 2 5 3").ending(), Some(Ending::Won(Mark::X)));
}

#[test]
fn kit_kat_toe_three_at_once() {
    let game = Game::KitKatToeThree;
    let (draws, losses) = (openings(game, Draw, None), openings(game, Loss, Some(4)));
    assert_eq!((after(game, "").moves().len(), draws.len(), losses.len()), (78, 18, 60));
    assert!(draws.contains(&"159".into()) && losses.contains(&"158".into()));
}

#[test]
fn misere() {
    assert_eq!(openings(Game::Misere, Draw, None), ["5"]);
    assert_eq!(openings(Game::Misere, Loss, None).len(), 8);
}

#[test]
fn vanishing() {
    assert_eq!(openings(Game::Vanishing, Win, Some(13)), ["2", "4", "6", "8"]);
    assert_eq!(openings(Game::Vanishing, Draw, None).len(), 5);
    let oldest_goes_first = after(Game::Vanishing, "1 4 2 5 9 7 3");
    assert_eq!((oldest_goes_first.held(Mark::X), oldest_goes_first.ending()), (cells("239"), None));
    assert!(after(Game::Vanishing, "1 4 2 5 9 7").read("1").is_err());
}

#[test]
fn morris() {
    assert_eq!(openings(Game::Morris, Win, Some(9)), ["5"]);
    assert_eq!(openings(Game::Morris, Draw, None), ["1", "3", "7", "9"]);
    assert_eq!(openings(Game::Morris, Loss, None), ["2", "4", "6", "8"]);
}

/// The boards on which classic can end when X starts, each with whether X has won. They are picked
/// from all ways to fill nine cells, with no use of the rules.
fn final_boards() -> HashSet<([Option<Mark>; 9], bool)> {
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let contents = [None, Some(Mark::X), Some(Mark::O)];
    let boards = (0..3usize.pow(9)).map(|n| std::array::from_fn(|i| contents[n / 3usize.pow(i as u32) % 3]));
    let evaluated = |board: [Option<Mark>; 9]| {
        let count = |mark| board.iter().filter(|&&held| held == Some(mark)).count();
        let has_line = |mark| LINES.iter().any(|line| line.iter().all(|&i| board[i] == Some(mark)));
        let is_final = match (has_line(Mark::X), has_line(Mark::O)) {
            (true, false) => count(Mark::X) == count(Mark::O) + 1,
            (false, true) => count(Mark::X) == count(Mark::O),
            (false, false) => (count(Mark::X), count(Mark::O)) == (5, 4),
            (true, true) => false,
        };
        is_final.then_some((board, has_line(Mark::X)))
    };
    boards.filter_map(evaluated).collect()
}

/// The counts are those of David W. Aha's Tic-Tac-Toe Endgame data set (UCI Machine Learning Repository).
#[test]
fn classic_final_boards() {
    let expected = final_boards();
    assert_eq!((expected.len(), expected.iter().filter(|(_, x_won)| *x_won).count()), (958, 626));
    let evaluated = |position: &Position| {
        let board = std::array::from_fn(|i| position.mark_at(cell(i as u8 + 1)));
        Some((board, position.ending()? == Ending::Won(Mark::X)))
    };
    assert_eq!(reachable(Game::Classic).iter().filter_map(evaluated).collect::<HashSet<_>>(), expected);
}

/// Against that data set itself (CC BY 4.0), where it is at hand.
#[test]
fn endgame_data_set() {
    let boards = final_boards();
    let row = |(board, x_won): &([Option<Mark>; 9], bool)| {
        let cells = board.map(|mark| mark.map_or("b", |mark| if mark == Mark::X { "x" } else { "o" }));
        format!("{},{}", cells.join(","), if *x_won { "positive" } else { "negative" })
    };
    let ours: HashSet<_> = boards.iter().map(row).collect();
    assert_eq!(ours.len(), 958);
    match std::fs::read_to_string("../shared/data/endgames.csv") {
        Ok(csv) => assert_eq!(csv.lines().map(str::to_owned).collect::<HashSet<_>>(), ours),
        // Straight to the stream, since the test runner hides what a passing test prints.
        Err(_) => {
            std::io::Write::write_all(&mut std::io::stderr(), b"skipped: the endgame data set is not there\n")
                .unwrap()
        }
    }
}
