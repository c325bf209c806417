//! Buttons, lists and what is shared.

use super::*;

messages! {
    Text::message:
    site_name;
    player_1;
    player_2;
    opponent_master;
    tab_games;
    tab_learn;
    tab_friend;
    play_again;
    restart_round;
    new_match;
    resign;
    resign_as(name: Text);
    offer_draw;
    offer_draw_as(name: Text);
    send_move;
    share_round;
    bring_back;
    take_back_import;
    you_are(mark: Mark);
    entry_place;
    entry_three;
    entry_slide;
    entry_nested;
    start_x;
    start_coin;
    next_loser;
    next_winner;
    mark_starts;
    length_note;
    suggest_draw;
    suggest_gentler;
    suggest_harder;
    suggest_game;
    suggest_lesson(lesson: Text);
    take_level(level: Text);
    take_game(game: Text);
    take_lesson;
    star_earned(level: Text);
    star_open(level: Text);
    new_star(level: Text);
    results_of(game: Text, opponent: Text);
    streak_of_wins(count: u32);
    streak_of_draws(count: u32);
    streak_of_losses(count: u32);
    unaided;
    helped;
    game_of_size(game: Text, size: Text);
    percent(number: u32);
    kept_match(game: Text, one: Text, wins: u32, losses: u32, two: Text);
    kept_round(round: u32, count: u32);
    switch_data(count: u32);
    share_last_move(mark: Mark, mv: Move);
    share_turn(name: Text);
    share_won(name: Text);
    share_drawn;
    share_daily_result(game: Text, date: Text, tries: Text, streak: u32);
    share_daily;
    share_position;
    share_game(game: Text);
    share_embed;
    copied;
    copy_by_hand;
}
