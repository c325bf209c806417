//! The rules on every size of board.

use super::{all_lines, grid_games};
use crate::board::{Mark, Move, Square, Squares};
use crate::games::{Ending, Game, Grid, Illegal, Position, Rule, Target};
use crate::session::Event;
use crate::tests::support::{after, seeded_games, written};
use crate::tests::tab::{Tab, says};

/// All positions, and those that the starter and the other side have won, with play going on to a full board.
fn count_positions(columns: i32, rows: i32, length: usize) -> [usize; 3] {
    let (grid, mut counts) = (Grid { columns, rows, target: Target { length, rule: Rule::Free } }, [1, 0, 0]);
    let squares = |bits: u16| -> Squares { (0..16).filter(|n| bits >> n & 1 == 1).map(Square).collect() };
    let has_line: Vec<_> = (0..=u16::MAX)
        .map(squares)
        .map(|own| {
            own.into_iter().any(|square| {
                grid.at(grid.place(square)).is_some() && grid.wins_through(square, [own, Squares::NONE])
            })
        })
        .collect();
    let mut layer = vec![(0u16, 0u16)];
    for ply in 0..columns * rows {
        let children = |&(mover, opponent): &(u16, u16)| {
            let empty = (0..columns * rows).map(|n| 1 << n).filter(move |bit| (mover | opponent) & bit == 0);
            empty.map(move |bit| (opponent, mover | bit))
        };
        layer = layer.iter().flat_map(children).collect();
        layer.sort_unstable_by_key(|&(mover, opponent)| u32::from(mover) << 16 | u32::from(opponent));
        layer.dedup();
        let all = layer.len();
        layer.retain(|&(_, moved)| !has_line[usize::from(moved)]);
        counts[0] += all;
        counts[1 + ply as usize % 2] += all - layer.len();
    }
    counts
}

#[test]
#[ignore = "slow"]
fn the_counts_of_positions_are_the_known_ones() {
    assert_eq!(count_positions(3, 3, 3)[0], 5478);
    assert_eq!(count_positions(4, 3, 3)[0], 111_973);
    assert_eq!(count_positions(4, 4, 3)[0], 6_036_001);
    assert_eq!(count_positions(4, 4, 4), [9_722_011, 401_096, 252_940]);
}

#[test]
fn a_round_ends_with_a_line_or_as_soon_as_none_is_possible() {
    let (mut wins, mut early_draws) = (0, 0);
    for game in grid_games() {
        let (lines, count) = (all_lines(game), if game.rules().geometry.is_large() { 9 } else { 300 });
        for position in seeded_games(game, count).flat_map(|played| played.positions) {
            let [x, o] = [Mark::X, Mark::O].map(|mark| position.held(mark));
            let has_line = |&mark: &Mark| lines.iter().any(|&line| position.held(mark).includes(line));
            let winner = [Mark::X, Mark::O].into_iter().find(has_line);
            let is_dead = lines.iter().all(|line| line.meets(x) && line.meets(o));
            assert_eq!(position.ending(), winner.map(Ending::Won).or(is_dead.then_some(Ending::Drawn)));
            wins += usize::from(winner.is_some());
            early_draws += usize::from(is_dead && (x | o).len() + 2 < position.geometry().squares().count());
        }
    }
    assert!(wins > 50 && early_draws > 50, "{wins} {early_draws}");
}

/// The position after X has taken these squares in turn, and O none.
fn taken_by_x(game: Game, squares: impl Iterator<Item = Square>) -> Position {
    squares.fold(Position::new(game, Mark::O), |at, square| at.passed().unwrap().after(Move::Place(square)))
}

#[test]
fn every_line_wins_whichever_square_is_last_and_no_run_round_an_edge_does() {
    for (game, expected) in grid_games().zip([10, 28, 54, 252, 572]) {
        let (lines, geometry, length) = (all_lines(game), game.rules().geometry, game.rules().line_length);
        assert_eq!(lines.len(), expected);
        for &line in &lines {
            for last in line {
                let position = taken_by_x(game, (line - last).into_iter().chain([last]));
                assert_eq!(
                    (position.ending(), position.deciding_lines()),
                    (Some(Ending::Won(Mark::X)), vec![line])
                );
            }
        }
        let (columns, all) = (geometry.columns as usize, Vec::from_iter(geometry.squares()));
        for (first, step) in
            (0..all.len()).flat_map(|n| [1, columns - 1, columns, columns + 1].map(|step| (n, step)))
        {
            let run: Squares = all[first..].iter().step_by(step).take(length).copied().collect();
            assert_eq!(taken_by_x(game, run.into_iter()).ending().is_some(), lines.contains(&run), "{run:?}");
        }
    }
}

#[test]
fn two_runs_that_are_joined_into_six_win() {
    let position = after(Game::Five15, "a1 a3 b1 b3 c1 c3 e1 e4 f1 f4 d1");
    assert_eq!(position.ending(), Some(Ending::Won(Mark::X)));
    assert_eq!(position.deciding_lines().into_iter().collect::<Squares>().len(), 6);
}

#[test]
fn coordinates_are_read_as_people_type_them() {
    let position = after(Game::Four4, "a1");
    for text in ["b3", "B3", " b 3 ", "b-3", "b,3", "b, 3", "3b", "3 B", "ｂ３", "Ｂ３", "b٣", "b–3"] {
        assert_eq!(position.read(text).map(|mv| written(&position, mv)).as_deref(), Ok("b3"), "{text}");
    }
    for (texts, cause) in [
        (&["", "5", "b", "bb3", "b3 c2", "3b3", "b--3", "b+3", "é3"][..], Illegal::Unreadable),
        (&["e1", "a5", "a0", "z9", "a99999999999"], Illegal::OutOfRange),
    ] {
        texts.iter().for_each(|text| assert_eq!(position.read(text), Err(cause), "{text}"));
    }
    says(
        Tab::with("game=four-4 opponent=human").send(Event::Typed("5".into())),
        "error",
        "a letter and a number",
    );
    says(Tab::with("game=four-4 opponent=human").send(Event::Typed("e1".into())), "error", "from a1 to d4");
    says(Tab::with("game=four-4 opponent=human").click("a1 a1"), "error", "Cell a1 is taken");
}

#[test]
fn the_library_numbers_and_draws_a_large_board() {
    let position = crate::Position::from_moves(Game::Five11, "a11k1F6").unwrap();
    assert_eq!([1, 121, 61].map(|cell| position.mark_at(cell)), [Mark::X, Mark::O, Mark::X].map(Some));
    let drawn = position.to_string();
    assert!(drawn.starts_with("11 X . . . . . . . . . .\n10 . ."), "{drawn}");
    assert!(drawn.ends_with(" 1 . . . . . . . . . . O\n   a b c d e f g h i j k"), "{drawn}");
}
