//! What the coach and the Machine say about squares. Each has a second sentence, whose key ends in `_shown`,
//! for those who see the board: it says "here" or "this line", and names no square.

use super::*;

messages! {
    Text::pointing:
    hint_play(mv: Move);
    hint_slide(from: Cell, to: Cell);
    hint_wins_now(line: Line);
    hint_forks(cells: Cells, other: Text);
    hint_unstoppable(cells: Cells, other: Text);
    hint_blocks(other: Text, line: Line);
    hint_stops_fork(other: Text, mv: Move, cells: Cells);
    hint_forces(cells: Cells, other: Text);
    hint_forks_lines(lines: Lines);
    hint_opens_line(shape: Text, line: Line);
    hint_closes_line(shape: Text, line: Line);
    hint_takes_fork(other: Text, lines: Lines);
    hint_wins_game(line: Line);
    hint_blocks_game(other: Text, line: Line);
    hint_false_line(line: Line, cell: Cell);
    wrong_loses(mv: Move);
    wrong_slips(mv: Move);
    wrong_too_slow(mv: Move);
    wrong_costs(mv: Move);
    wrong_not_in_time(mv: Move);
    wins_more_slowly(mv: Move);
    then_answers(other: Text, mv: Move);
    then_wins(other: Text, mv: Move);
    then_own_line(line: Line);
    then_vanishes(cell: Cell);
    then_line(other: Text, mv: Move, line: Line);
    then_line_of_boards(other: Text, mv: Move, line: Line);
    then_board(other: Text, mv: Move);
    then_unstoppable(other: Text, mv: Move, cells: Cells);
    then_fork(other: Text, mv: Move, cells: Cells);
    then_forced_fork(other: Text, mv: Move);
    better_wins(moves: Moves);
    better_wins_now(moves: Moves);
    better_draws(moves: Moves);
    better_holds_out(moves: Moves);
    better_chances(moves: Moves, percent: u32);
    review_lost(number: u32, who: Who, mv: Move);
    review_slipped(number: u32, who: Who, mv: Move);
    review_swing(number: u32, who: Who, mv: Move);
    review_missed_win(number: u32, who: Who, mv: Move);
    review_missed_block(number: u32, who: Who, mv: Move);
    review_threats(who: Who, cells: Cells);
    i_win(line: Line);
    i_block(line: Line);
    i_start(line: Line);
    i_build(line: Line);
    i_defend(line: Line);
    i_win_game(line: Line);
    i_block_game(line: Line);
}
