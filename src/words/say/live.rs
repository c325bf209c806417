//! Live play.

use super::*;

messages! {
    Text::message:
    opponent_live;
    invite;
    invite_again;
    invitation_copied;
    invited;
    invited_to(game: Text);
    invited_by(who: Text);
    invited_to_game(game: Text);
    waiting_headline;
    send_or_scan;
    joining;
    joining_note;
    relay_note(address: Text);
    relay_unreachable;
    relay_busy;
    relay_spent(hours: u32, minutes: u32);
    send_by_message;
    friend_outdated;
    live_outdated;
    friend_here(name: Text);
    friend_away(name: Text);
    heard_minutes_ago(name: Text, minutes: u32);
    heard_hours_ago(name: Text, hours: u32);
    live_goes_on;
    live_awaits_you(name: Text);
    waiting_for_friend;
    watching;
    seat_is_free;
    has_left(name: Text);
    friend_left;
    how_to_get_seat;
    seat_offered(name: Text);
    free_seat;
    keep_seat;
    leave;
    cancel;
    by_message;
    play_by_message;
    moved_elsewhere;
    missed_rounds(number: u32);
    started_match(name: Text, game: Text);
    changed_setting(name: Text);
    you_left;
    to_next_round;
    length_now(number: u32);
    length_now_open;
    title_your_turn;
    share_invitation(game: Text);
    no_relay;
    not_joined;
    only_watching;
    live_moves_stand;
    in_live_round;
    needs_https;
}
