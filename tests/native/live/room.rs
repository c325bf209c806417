//! An evening in one room: changing the game, stepping out, coming back, and reactions.

use super::net::{GUEST, HOST, Net, live, online, seat};
use crate::live::{Presence, Reaction};
use crate::play::Player;
use crate::record::{Slot, Store};
use crate::session::{Event, Relayed};
use crate::tests::support::X_WINS;
use crate::tests::tab::{Memory, Tab, says};

fn later(tab: &mut Tab, ms: u64) -> &mut Tab {
    tab.now.instant += ms;
    tab.send(Event::Refresh)
}

#[test]
fn either_friend_changes_the_game_between_rounds_and_the_tally_goes_on() {
    let mut net = Net::joined("");
    let watcher = net.visit("");
    let tab = net.play("1")[GUEST].set("game=morris");
    says(tab, "error", "once this round is over");
    assert!(
        ["game", "mark", "start"].iter().all(|id| tab.attribute(id, "disabled").is_some())
            && tab.shows("settings-locked")
    );
    net.play("4 2 5 3")[GUEST].set("game=morris");
    for who in [HOST, watcher] {
        says(&net.settle()[who], "status", "Guest started a new match of Morris.");
    }
    for who in [HOST, GUEST, watcher] {
        let texts = ["game", "score-1", "tally-1", "tally-2"].map(|id| net[who].text(id));
        assert_eq!(
            (texts, live(&net[who])),
            (["morris", "0", "1", "0"].map(String::from), "connected".into())
        );
    }
    assert!(!net.play("5")[HOST].text("status").contains("started"));
}

#[test]
fn another_match_only_steps_out_and_one_press_leads_back() {
    let link = Tab::with("opponent=human").click("9").link();
    let ways: [&dyn Fn(&mut Tab); 4] = [
        &|tab| _ = tab.set("opponent=easy"),
        &|tab| _ = tab.follow(&link),
        &|tab| _ = tab.press_row("Morris"),
        &|tab| _ = tab.send(Event::Query(vec![("game".into(), "morris".into())])),
    ];
    for step_out in ways {
        let mut net = Net::joined("");
        net[GUEST].visit("game=morris&opponent=hard").click("5").press("rejoin");
        net.settle().play(X_WINS)[HOST].press("new-match");
        step_out(&mut net.settle().play("1")[GUEST]);
        assert_eq!([HOST, GUEST].map(|who| live(&net.settle()[who])), ["away", ""]);
        says(&net[HOST], "connection", "Guest is away.");
        says(&net.reload(GUEST).settle()[GUEST], "connection", "Player 1 is waiting for your move.");
        assert_eq!(net[GUEST].parent("rejoin"), "live-note");
        net[GUEST].press("rejoin");
        assert_eq!((net.play("4")[HOST].moves(), live(&net[HOST])), ("1 4".into(), "connected".into()));
    }
}

#[test]
fn a_host_who_left_by_mistake_comes_back_by_a_button_or_the_link() {
    let mut net = Net::joined("");
    let invitation = net.invitation.clone();
    net.play("5");
    for by_link in [false, true] {
        net[HOST].press("leave");
        says(&net.settle()[GUEST], "status", "Player 1 has left.");
        assert_eq!(
            [HOST, GUEST].map(|who| (net[who].moves(), live(&net[who]))),
            [0; 2].map(|_| ("5".into(), String::new()))
        );
        if by_link {
            net.reload(HOST)[HOST].follow(&invitation)
        } else {
            net[HOST].press("rejoin")
        };
        assert_eq!(
            [HOST, GUEST].map(|who| (live(&net.settle()[who]), net[who].kept())),
            [0; 2].map(|_| ("connected".into(), 0))
        );
    }
}

#[test]
fn whoever_comes_back_is_told_the_result_and_keeps_it() {
    for keeps_backlog in [true, false] {
        let mut net = Net::joined("");
        net.play("1 4 2 5").close(GUEST).settle()[HOST].click("3").press("new-match").click("5");
        net.settle().backlog.retain(|_| keeps_backlog);
        let back = &mut net.reload(GUEST).settle()[GUEST];
        says(back, "status", "Player 1 won the last round. Player 1 started a new match");
        assert_eq!(back.statistics().rows()[0].unaided.score.losses, 1);
        assert_eq!(
            back.press_row("Lost to Player 1").moves(),
            if keeps_backlog { X_WINS } else { "1 4 2 5" }
        );
    }
}

#[test]
fn a_result_that_has_been_in_view_is_not_told_again() {
    for (ms, is_told) in [(100, true), (3000, false)] {
        let mut net = Net::joined("");
        later(&mut net.play(X_WINS)[GUEST], ms);
        net[HOST].press("rematch");
        assert_eq!(net.settle()[GUEST].text("status").contains("won the last round"), is_told);
    }
}

#[test]
fn the_page_says_only_what_it_knows_of_the_friend() {
    let mut net = Net::joined("");
    says(&net[HOST], "connection", "Guest is here.");
    says(later(&mut net[HOST], 6 * 60_000), "connection", "Guest was last heard over 5 min ago.");
    assert_eq!(net[HOST].attribute("connection", "data-light").unwrap(), "quiet");
    net[GUEST].send(Event::Relayed(Relayed::Attention(Some(Presence::Away))));
    assert_eq!(live(&net.settle()[HOST]), "away");
    assert_eq!(live(&net.reload(GUEST).settle()[HOST]), "connected");
    assert_eq!(live(&net.close(GUEST).settle()[HOST]), "away");
}

#[test]
fn a_host_who_waits_alone_spends_no_message_on_coming_and_going() {
    let mut net = Net::invited("");
    let before = net.settle().backlog.len();
    for presence in [Presence::Away, Presence::Here] {
        net[HOST].send(Event::Relayed(Relayed::Attention(Some(presence))));
    }
    assert_eq!(net.settle().close(HOST).backlog.len(), before);
}

#[test]
fn the_cards_say_who_invites_to_what_and_can_be_turned_down() {
    let mut host = online(&Memory::default());
    host.click("5").send(Event::Invite(7)).send(Event::Introduce(" Zoë ".into())).set("game=ultimate");
    assert_eq!(
        (host.attribute("play", "data-card").unwrap(), host.parent("leave")),
        ("inviting".into(), "actions")
    );
    let link = host.text("share-link");
    assert_eq!(host.press("leave previous-match").moves(), "5");

    let mut guest = online(&Memory::default());
    guest.follow(link.split_once('#').unwrap().1);
    assert_eq!([guest.headline(), guest.aside()], ["Zoë invites you", "Play Ultimate together, live."]);
    assert_eq!(
        (guest.press("decline tab-friend").shows("join"), guest.text("title")),
        (false, "Friend".into())
    );
}

#[test]
fn a_visitor_who_gives_up_joining_leaves_nothing_behind() {
    let mut net = Net::joined("");
    net.play("5 1")[HOST].press("leave");
    net[GUEST].press("leave");
    let visitor = net.settle().visit("Late");
    says(&net[visitor], "connection", "has left");
    assert_eq!((net[visitor].press("leave").moves(), net[visitor].kept()), (String::new(), 0));
}

#[test]
fn a_player_moves_their_own_seat_to_another_browser_even_while_the_friend_is_away() {
    for (mover, friend, mark) in [(HOST, GUEST, "x"), (GUEST, HOST, "o")] {
        let mut net = Net::joined("");
        net.play(X_WINS)[HOST].press("rematch");
        let new = net.settle().play("5").visit("");
        says(&net[new], "connection", "Change device");
        net[mover].press("move-seat");
        let (link, stranger) = (net.shown_link(mover), net.close(friend).settle().visit(""));
        assert_eq!(seat(&net[stranger]), "watching", "the first invitation does not lead to the seat");
        net.join(new, &link, "").settle();
        assert_eq!([seat(&net[new]), seat(&net[mover])], [mark, "watching"]);
        net.reload(friend).settle().join(stranger, &link, "").settle().play("1 9");
        assert_eq!(
            [net[friend].moves(), net[new].text("name-2"), seat(&net[stranger])],
            ["5 1 9", "Guest", "watching"]
        );
        assert!(net[mover].friends().is_empty());

        let again = net.invite(new, 5);
        net.join(friend, &again, "").settle();
        assert_eq!(net[friend].friends().len(), 1, "the friend is still the same");
    }
}

#[test]
fn a_reaction_shows_for_a_while_and_is_limited_and_can_be_muted() {
    let mut net = Net::joined("");
    let shown = |net: &mut Net| net.settle()[HOST].attribute("board", "data-reaction");
    net[GUEST].send(Event::React(Reaction::Wow)).send(Event::React(Reaction::Oops));
    assert_eq!(
        (shown(&mut net).unwrap(), net[HOST].text("reaction")),
        ("wow".into(), "Guest: “Wow!”".into())
    );
    assert_eq!(net[GUEST].attribute("board", "data-reaction"), None);
    later(&mut net[HOST], 5000).set("show-reactions=off");
    let before = net.backlog.len();
    for _ in 0..60 {
        later(&mut net[GUEST], 1000).send(Event::React(Reaction::Laugh));
        assert_eq!(shown(&mut net), None);
    }
    assert_eq!(net.backlog.len() - before, 10, "in a minute");
    assert!(!net.reload(HOST)[HOST].rename(Player::One, "A").shows("reactions"));
}

#[test]
fn a_stored_room_of_version_1_opens_whole() {
    let (text, mut store) = (include_str!("../../fixtures/room-1.txt"), Memory::default());
    store.set(Slot::Room, text);
    let mut tab = online(&store);
    assert_eq!(
        [tab.press_friend("").moves(), tab.score(), seat(&tab), tab.text("name-2")],
        ["9 5 1", "1 0 0", "o", "Kim"]
    );
    assert_eq!((store.get(Slot::Room), tab.friends().len()), (None, 1));
    assert_eq!(online(&store).session.room().unwrap().write(), tab.session.room().unwrap().write());
}

#[test]
fn a_room_of_a_later_release_is_left_alone() {
    let mut store = Memory::default();
    store.set(Slot::Rooms, "rooms 2\nanything");
    online(&store).click("5").send(Event::Invite(1));
    assert_eq!(store.get(Slot::Rooms).unwrap(), "rooms 2\nanything");
}
