//! Why something was refused or went wrong, and what to do next.

use super::*;

messages! {
    Text::message:
    not_a_number;
    out_of_range;
    not_coordinates(cell: Cell);
    off_the_board(first: Cell, last: Cell);
    taken(cell: Cell);
    taken_there;
    needs_one_cell;
    needs_three_cells;
    needs_two_cells;
    needs_board_and_cell;
    named_twice(cell: Cell);
    set_is_line;
    no_piece(cell: Cell);
    not_yours(cell: Cell);
    not_adjacent(cell: Cell);
    wrong_board(board: Group);
    board_closed(board: Group);
    round_over;
    game_over;
    not_your_turn;
    computers_point;
    round_full;
    earlier_round;
    in_review;
    in_review_retry;
    not_ready;
    puzzle_is_solved;
    step_is_over;
    lesson_is_over;
    name_blank;
    name_too_long;
    link_too_long;
    link_newer;
    link_cut_short;
    link_altered;
    link_illegal(number: u32);
    link_too_many_moves;
    file_too_large;
    file_not_text;
    file_foreign;
    file_newer;
    file_cut_short;
    file_altered;
    file_garbled(line: u32);
    file_illegal(number: u32);
    file_too_many_moves;
    nothing_changed;
    unknown_game(id: Text);
    no_puzzles(id: Text);
    unknown_date(id: Text);
    unknown_opponent(id: Text);
    illegal_in_address(mv: Text);
    cannot_save;
    save_damaged;
    save_newer;
    archive_unread;
    merged_set_aside;
    cannot_take_back;
    storage_is_cleared;
    engine_failed;
    puzzles_failed;
}
