//! What the coach and the Machine say about squares. Each has a second sentence, whose key ends in `_shown`,
//! for those who see the board: it says "here" or "this line", and names no square.

use super::*;

messages! {
    Text::pointing:
    hint_play(mv: Move);
    hint_slide(from: Cell, to: Cell);
    hint_wins_now(line: Line);
    hint_forks(cells: Cells, other: Text);
    hint_threatens_more(number: u32, cells: Cells, other: Text);
    hint_too_late(other: Text, cells: Cells);
    hint_prepares_fork(mv: Move);
    hint_attacks(mv: Move);
    hint_chain(chain: Text, mv: Move);
    hint_builds(line: Line);
    hint_spoils(other: Text, line: Line);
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
    then_left_open(shape: Text, line: Line);
    then_initiative(other: Text, mv: Move);
    then_fork_lines(other: Text, mv: Move);
    then_attack(other: Text, mv: Move);
    then_chain(other: Text, chain: Text, mv: Move);
    then_builds(other: Text, mv: Move, line: Line);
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
    review_decided(number: u32, who: Who, mv: Move);
    review_last_chance(number: u32, who: Who, mv: Move);
    review_lost_anyway(number: u32, who: Who, mv: Move);
    review_asks(number: u32, who: Who, mv: Move);
    review_found(number: u32, who: Who, mv: Move);
    puzzle_you_played(mv: Move);
    review_last_line(line: Line);
    review_threats(who: Who, cells: Cells);
    i_win(line: Line);
    i_block(line: Line);
    i_start(line: Line);
    i_build(line: Line);
    i_defend(line: Line);
    i_win_game(line: Line);
    i_block_game(line: Line);
}
