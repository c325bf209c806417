//! The Machine's reasons, for every move of every position of the small games.

use crate::board::{Mark, Move, Squares};
use crate::games::{Game, Position};
use crate::opponent::{Motive, motive};
use crate::tests::coach::definitions::is_won_by;
use crate::tests::support::{after, cells, children, empty, everywhere, lines, passed};
use std::collections::HashSet;
use std::mem::discriminant;

/// Whether `marks` would still be on the board once their side had filled the rest of `line`.
fn outlast(position: &Position, marks: Squares, line: Squares) -> bool {
    marks.into_iter().all(|cell| position.life(cell).is_none_or(|life| life > (line - marks).len()))
}

/// The most marks that the mover then has in an open line through the cell that it takes.
fn length(position: &Position, mv: Move) -> usize {
    let (me, next) = (position.turn(), position.after(mv));
    let lines = lines(position.game()).iter();
    let open = lines.filter(|line| line.meets(mv.arrivals()) && !line.meets(next.held(!me)));
    open.map(|&line| (line & next.held(me)).len()).max().unwrap_or(0)
}

fn is_true(position: &Position, mv: Move, motive: Motive) -> bool {
    let (me, next, rules) = (position.turn(), position.after(mv), position.game().rules());
    let enters = |line: Squares| {
        !rules.line_loses && lines(position.game()).contains(&line) && line.meets(mv.arrivals())
    };
    let makes = |end: &Position, mark: Mark, line| is_won_by(end, mark) && end.held(mark).includes(line);
    match motive {
        Motive::Wins(line) => enters(line) && makes(&next, me, line),
        Motive::Blocks(line) => {
            enters(line) && children(&passed(position)).any(|(_, end)| makes(&end, !me, line))
        }
        Motive::Attacks(line, marks) => {
            let mine = line & next.held(me);
            enters(line)
                && !line.meets(mv.squares() - mv.arrivals())
                && empty(&next).includes(line - mine)
                && mine.len() == marks
                && marks < 3
                && outlast(&next, mine, line)
        }
        Motive::Defends(line, _) => {
            let theirs = line & position.held(!me);
            enters(line)
                && !line.meets(position.held(me))
                && theirs.into_iter().any(|cell| outlast(position, cell.into(), line))
        }
        Motive::KeepsShort => {
            rules.line_loses
                && !is_won_by(&next, !me)
                && position.moves().into_iter().all(|other| length(position, other) >= length(position, mv))
        }
        Motive::Cornered => children(position).all(|(_, next)| is_won_by(&next, !me)),
        Motive::Tactic(_) => false,
        Motive::Waits => !is_won_by(&next, me),
    }
}

#[test]
fn every_motive_is_true() {
    let mut motives = HashSet::new();
    for (position, _) in everywhere() {
        for mv in position.moves() {
            let motive = motive(position, mv);
            assert!(is_true(position, mv, motive), "{motive:?} for {mv:?} in {position:?}");
            motives.insert(discriminant(&motive));
        }
    }
    assert_eq!(motives.len(), 7, "each motive of the small games comes up");
}

#[test]
fn a_line_is_not_built_on_a_mark_about_to_vanish_or_by_sliding_along_it() {
    for (game, moves, mv) in [(Game::Vanishing, "1 5 6 7", "2"), (Game::KitKatToe, "1 5 3 8 4 9", "1-2")] {
        let position = after(game, moves);
        let motive = motive(&position, position.read(mv).unwrap());
        assert!(!matches!(motive, Motive::Attacks(line, _) if line == cells("123")), "{game:?}");
    }
}
