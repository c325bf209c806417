//! Live play.

use super::*;

messages! {
    Text::message:
    invite;
    invite_again;
    invitation_copied;
    invited;
    invited_to(game: Text);
    joining;
    joining_note;
    relay_note(address: Text);
    relay_unreachable;
    relay_refusing;
    live_outdated;
    live_with(name: Text);
    live_awaits_you(name: Text);
    waiting_for_friend;
    watching;
    seat_is_free;
    has_left(name: Text);
    host_left;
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
    length_reached;
}
