//! The analysis board and its review.

use super::*;

messages! {
    Text::message:
    title_analysis(game: Text);
    title_moment(number: u32);
    title_moment_of(number: u32, all: u32);
    record_renju;
    record_several;
    depth(number: u32);
    chance_of_x(percent: u32);
    move_variation;
    review_back;
    review_on;
    review_game;
    review_thinking;
    review_flawless;
    review_steady;
    review_own_steady;
    review_early_win(who: Who);
    review_early_draw;
    review_early_chance(percent: u32);
    review_chances(before: u32, after: u32);
    review_drawn;
    review_won(who: Who);
    review_elsewhere(number: u32);
    review_played(number: u32);
    review_follows;
    review_hard_move(number: u32, who: Who);
    review_answer;
    find_better_move;
    find_win;
    find_defence;
    find_best;
    show_answer;
    own_accuracy(percent: u32);
    both_accuracies(x: u32, o: u32);
}
