//! Coordinates, on a board as large as any that is planned.

use crate::board::{Geometry, Move, Naming, Square};

const LARGE: Geometry = Geometry { columns: 15, rows: 15, group_side: None, naming: Naming::Coordinates };

#[test]
fn columns_are_letters_from_the_left_and_rows_count_from_the_bottom() {
    let names = [1, 9, 113, 211, 225].map(|number| LARGE.name(LARGE.numbered(number).unwrap()));
    assert_eq!(names, ["a15", "i15", "h8", "a1", "o1"]);
    assert!(LARGE.squares().map(Move::Place).all(|mv| LARGE.parse(&LARGE.write(mv)) == Some(mv)));
    assert_eq!(
        ["a0", "a16", "p1", "a01", "A1", "é1", "a", ""].map(|name| LARGE.named(name)),
        [None::<Square>; 8]
    );
}

#[test]
fn a_game_may_be_written_with_nothing_between_its_moves() {
    assert_eq!(LARGE.split_moves(" h8i9J10 8k  l-7 ").collect::<Vec<_>>(), ["h8", "i9", "J10", "8k", "l-7"]);
}
