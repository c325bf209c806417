//! Several friends over several evenings.

use super::net::{GUEST, HOST, Net, live, online, seat};
use crate::play::{MatchId, Player, RoundKey};
use crate::session::{Event, Screen};
use crate::tests::support::X_WINS;
use crate::tests::tab::{Memory, Tab, attribute_of, says, words_of};
use crate::view::Item;

impl Tab {
    fn friend_rows(&mut self) -> Vec<Item> {
        let was_on_board = self.session.screen() == Screen::Play;
        let rows = self.press("tab-friend").items("friends");
        if was_on_board {
            self.press("tab-play");
        }
        rows
    }

    /// The words of each row in the list of friends.
    pub fn friends(&mut self) -> Vec<String> {
        self.friend_rows().into_iter().map(words_of).collect()
    }

    /// Presses the first row that has these words.
    pub fn press_friend(&mut self, words: &str) -> &mut Self {
        let rows = self.friend_rows();
        let row = rows.iter().find(|&row| words_of(row.clone()).contains(words)).expect(words);
        let room = attribute_of(row, "data-room").map(|id| Event::OpenRoom(MatchId(id.parse().unwrap())));
        self.send(
            room.or_else(|| RoundKey::read(&attribute_of(row, "data-go-on")?).map(Event::GoOn)).unwrap(),
        )
    }
}

/// The host has won a round against Guest, and has then invited Kim, who is returned.
fn two_friends() -> (Net, usize) {
    let mut net = Net::joined("");
    net.play(X_WINS)[HOST].press("rematch");
    net.invitation = net.settle().invite(HOST, 2);
    let kim = net.visit("Kim");
    (net, kim)
}

#[test]
fn a_new_friend_gets_a_new_room_and_each_keeps_their_own_results() {
    let (mut net, kim) = two_friends();
    assert_eq!([seat(&net[kim]), net[kim].score(), live(&net[GUEST])], ["o", "0 0 0", "away"]);
    net[HOST].click("5");
    net[GUEST].click("9");
    net.settle();
    let expected = [
        "Guest Your move in Classic Last played: Today 1 : 0 1 to 0",
        "Kim Their move in Classic Last played: Today 0 : 0 0 to 0",
    ];
    assert_eq!(
        net[HOST].friends().iter().map(|row| row.replace('\u{2009}', " ")).collect::<Vec<_>>(),
        expected
    );
    assert_eq!([net[HOST].moves(), net[HOST].press_friend("Guest").moves()], ["5", "9"]);
    assert_eq!([live(&net.settle()[GUEST]), live(&net[kim])], ["connected", "away"]);
}

#[test]
fn a_friend_who_waits_is_in_view_everywhere_until_the_move_is_made() {
    let signs = |tab: &Tab| (tab.text("friends-waiting"), tab.text("page-title").contains("Your turn"));
    let (mut net, _) = two_friends();
    assert_eq!(signs(net[HOST].click("5")), (String::new(), false));
    net[GUEST].click("9");
    for place in ["tab-play", "lesson-next", "tab-games", "puzzle-daily"] {
        assert_eq!(signs(net.settle()[HOST].press(place)), ("1".into(), true), "{place}");
    }
    net.pass_hours(3)[HOST].press("tab-play").set("opponent=easy");
    says(&net.settle()[HOST], "connection", "Guest is waiting for your move.");
    assert_eq!(signs(net[HOST].press("rejoin").click("1")), (String::new(), false));
}

#[test]
fn a_friend_who_is_invited_again_keeps_one_entry_and_one_total() {
    for inviter in [HOST, GUEST] {
        let mut net = Net::joined("");
        let (old, invited) = (net.invitation.clone(), 1 - inviter);
        // Whatever the inviter's clock says.
        net.play(X_WINS)[inviter].now.instant -= 3_600_000;
        let new = net.invite(inviter, 2);
        net.join(invited, &new, "Guest").settle().play(X_WINS);
        let totals = if inviter == HOST { ["2 to 0", "0 to 2"] } else { ["1 to 1"; 2] };
        for (who, total) in [HOST, GUEST].into_iter().zip(totals) {
            assert!(
                matches!(&net[who].friends()[..], [row] if row.ends_with(total)),
                "{:?}",
                net[who].friends()
            );
        }
        assert_eq!(net[inviter].text("tally-1"), totals[inviter][..1]);
        assert_eq!(seat(net[invited].follow(&old)), "o", "the old link leads to the new room");
    }
}

#[test]
fn crossed_invitations_end_in_one_room_and_a_lost_move_is_told() {
    let mut net = Net::invited("");
    net.tabs.push(online(&Memory::default()));
    let (first, second) = (net.invitation.clone(), net.invite(GUEST, 2));
    net.settle().join(GUEST, &first, "B").join(HOST, &second, "A").settle();
    assert_eq!(
        [HOST, GUEST].map(|who| (live(&net[who]), net[who].friends().len())),
        [0; 2].map(|_| ("connected".into(), 1))
    );
    assert_eq!(net.play("5 1")[HOST].moves(), net[GUEST].moves());

    let mut net = Net::joined("");
    net.play(X_WINS)[HOST].set("game=morris").click("5");
    net[GUEST].press("rematch").click("1");
    let is_told = [HOST, GUEST].map(|who| net.settle()[who].text("status").contains("did not stand"));
    assert_eq!((net[GUEST].moves(), is_told), ("5".into(), [false, true]));
    assert!(!net.play("1")[GUEST].text("status").contains("did not stand"));
}

#[test]
fn an_invitation_works_a_day_later_unless_it_was_cancelled_which_it_says() {
    let mut net = Net::invited("");
    net[HOST].set("opponent=easy");
    let guest = net.pass_hours(25).visit("Guest");
    assert_eq!([seat(&net[guest]), live(&net[guest])], ["o", "away"]);
    says(&net[HOST], "connection", "Guest is waiting for your move.");

    net.invitation = net.invite(HOST, 2);
    net.settle()[HOST].press("leave");
    let late = net.settle().visit("Late");
    assert_eq!(
        [net[late].headline(), net[late].aside()],
        ["Invitation cancelled", "Ask your friend for a new link."]
    );
    assert_eq!(net[HOST].friends().len(), 1);
    net[late].press("leave");
    assert!(net.settle().backlog.last().unwrap().1.contains(" leave "), "the next visitor finds it too");
    assert!(net.backlog.last().unwrap().1.contains(" left "));
}

#[test]
fn a_join_that_only_the_host_saw_gives_way_to_play_in_the_old_room() {
    let mut net = Net::joined("");
    let new = net.play("5").invite(HOST, 2);
    net.close(HOST).join(GUEST, &new, "Guest").settle().close(GUEST).reload(HOST).settle().close(HOST);
    net.pass_hours(24).reload(GUEST).settle()[GUEST].press("leave").press_friend("Player 1").click("1");
    assert_eq!(net.settle().reload(HOST).settle()[HOST].moves(), "5 1");
    assert_eq!(net.play("9")[GUEST].moves(), "5 1 9");
}

#[test]
fn a_round_that_a_new_invitation_leaves_unfinished_is_named_and_one_press_takes_both_back_to_it() {
    let mut net = Net::joined("");
    let new = net.play("5").invite(HOST, 2);
    net.settle().join(GUEST, &new, "Guest").settle();
    [HOST, GUEST].into_iter().for_each(|who| says(&net[who], "status", "round together is in My games."));
    net[GUEST].press_row("Your move, Live");
    assert_eq!(net.settle().play("1")[HOST].moves(), "5 1");
}

#[test]
fn a_new_invitation_brings_a_result_that_was_missed_a_month_ago_and_a_new_device_gets_the_whole_total() {
    let mut net = Net::joined("");
    net.play("1 4 2 5")[GUEST].set("opponent=easy");
    net.settle().close(GUEST)[HOST].click("3").set("opponent=easy");
    net.close(HOST).pass_hours(30 * 24).reload(HOST).reload(GUEST);
    let new = net.invite(HOST, 2);
    net.join(GUEST, &new, "Guest").settle()[GUEST].press("move-seat");
    assert_eq!(net[GUEST].counted(), 1);
    net.invitation = net.shown_link(GUEST);
    let moved = net.settle().visit("");
    assert!(net[HOST].friends()[0].ends_with("1 to 0") && net[moved].friends()[0].ends_with("0 to 1"));
}

#[test]
fn no_link_is_urged_for_a_move_that_the_friend_is_known_to_have() {
    let mut net = Net::joined("");
    net.play(X_WINS).close(GUEST).settle();
    assert_eq!(net[HOST].text("connection"), "Guest is away.");
    says(net[HOST].press("rematch"), "connection", "Send a link too");
}

#[test]
fn a_silent_room_that_was_played_last_is_on_the_board_and_wakes_with_a_tap() {
    let mut net = Net::joined("");
    net.play("5").close(HOST).close(GUEST).pass_hours(8 * 24).reload(HOST);
    assert_eq!((net.listened(HOST), net[HOST].moves()), (0, "5".into()));
    net[HOST].click("1");
    assert_eq!(net.listened(HOST), 1);
}

#[test]
fn the_browser_that_a_seat_has_left_lists_none_of_that_friends_rooms_ever_after() {
    let mut net = Net::joined("");
    let again = net.play("5").invite(HOST, 2);
    net.join(GUEST, &again, "Guest").settle().play("5")[GUEST].press("move-seat");
    net.invitation = net.shown_link(GUEST);
    net.settle().visit("");
    net[GUEST].set("opponent=easy");
    net.pass_hours(48).settle();
    assert_eq!((net[GUEST].friends(), net[GUEST].text("friends-waiting")), (vec![], String::new()));
}

#[test]
fn a_room_that_has_been_silent_for_a_week_is_left_alone_until_a_press_or_a_link_opens_it() {
    let mut net = Net::joined("");
    net.play("5 1");
    [HOST, GUEST].into_iter().for_each(|who| _ = net[who].set("opponent=easy"));
    net.pass_hours(30 * 24).reload(HOST).reload(GUEST).settle();
    assert_eq!((net.listened(HOST), net.listened(GUEST), net.backlog.len()), (0, 0, 0));
    assert!(
        net[GUEST].friends()[0]
            .contains("Their move in Classic Last played: 2026-12-25, Last news: 2026-12-25")
    );
    assert_eq!([net[HOST].text("connection"), net[HOST].text("friends-waiting")], ["", ""]);

    net[HOST].press_friend("Guest").click("9");
    says(&net.settle()[HOST], "connection", "Send a link too");
    assert_eq!(net[HOST].parent("share"), "actions");
    let link = net[HOST].link();
    assert_eq!(net[GUEST].follow(&link).click("3").moves(), net.settle()[HOST].moves());
    assert_eq!((live(&net[HOST]), net[HOST].parent("share")), ("connected".into(), "share-actions"));
}

#[test]
fn opening_the_page_costs_no_message_in_other_rooms_until_the_relay_may_forget_a_move() {
    let (mut net, kim) = two_friends();
    net.close(GUEST).close(kim)[HOST].click("5").set("opponent=easy");
    for (hours, messages) in [(1, 0), (6, 1), (1, 0)] {
        let before = net.pass_hours(hours).backlog.len();
        assert_eq!(net.reload(HOST).settle().backlog.len() - before, messages, "after {hours} h");
    }
    assert_eq!(net.listened(HOST), 2);
}

#[test]
fn whoever_has_stepped_out_is_told_that_the_friend_resigned_or_left() {
    for (button, words) in [("resign", "Guest resigned."), ("leave", "Guest has left.")] {
        let mut net = Net::joined("");
        net.play("5")[HOST].set("opponent=easy");
        net.settle()[GUEST].press(button);
        says(&net.settle()[HOST], "connection", words);
    }
}

#[test]
fn a_guest_who_has_gone_before_the_host_came_or_is_in_a_puzzle_is_away() {
    let mut net = Net::invited("");
    net.settle().close(HOST).visit("Guest");
    assert_eq!(live(&net.close(GUEST).reload(HOST).settle()[HOST]), "away");
    assert_eq!(live(&net.reload(GUEST).settle()[HOST]), "connected");
    net[GUEST].press("puzzle-daily");
    assert_eq!(live(&net.settle()[HOST]), "away");
}

#[test]
fn whoever_missed_the_end_of_a_match_is_told_its_result() {
    let mut net = Net::joined("length=2 next=same");
    net.play(X_WINS)[HOST].press("rematch");
    net.settle().play("1 4 2 5").close(GUEST)[HOST].click("3").press("rematch");
    says(&net.settle().reload(GUEST).settle()[GUEST], "status", "Player 1 won the last match, 2 to 0.");

    let (mut a, mut b) = (Tab::with("length=2 next=same"), Tab::with(""));
    b.follow(&a.press("play-by-message").click("1").link());
    a.follow(&b.press("resign rematch").link()).click("1");
    let link = b.follow(&a.link()).press("resign rematch").link();
    says(a.follow(&link), "status", "Player 1 won the last match, 2 to 0.");
}

#[test]
fn matches_by_message_stand_in_the_same_list_and_say_whom_to_send_a_new_round_to() {
    let (mut net, _) = two_friends();
    let mut other = Tab::with("game=morris");
    let link = other.press("play-by-message").rename(Player::One, "Sam").click("5").link();
    let tab = net[HOST].follow(&link).press_friend("Kim");
    assert!(tab.friends().iter().any(|row| row.starts_with("Sam Your move in Morris, By message")));
    assert_eq!((tab.friends().len(), tab.text("friends-waiting")), (3, "1".into()));
    other.follow(&tab.press_friend("Sam").click("1").link()).press("resign");
    says(tab.follow(&other.link()).press("rematch"), "status", "Send this to Sam");
    says(tab.click("5"), "error", "Send this to Sam");
    assert_eq!([tab.moves(), tab.click("5").moves()], ["", "5"]);
}

#[test]
fn after_leaving_a_friend_waits_only_once_they_have_sent_a_link() {
    let mut net = Net::joined("");
    assert_eq!(net.play("5 1")[HOST].press("leave tab-games").text("friends-waiting"), "");
    let link = net.settle()[HOST].press("tab-play").click("9").link();
    let link = net[GUEST].follow(&link).click("3").link();
    assert_eq!(net[HOST].follow(&link).press("tab-games").text("friends-waiting"), "1");
}

#[test]
fn a_friend_who_is_removed_is_not_listed_until_the_two_play_again_with_their_total() {
    let mut net = Net::joined("");
    assert!(!net.play(X_WINS)[HOST].shows("remove-friend"));
    net[HOST].press("leave remove-friend");
    assert_eq!((net.reload(HOST)[HOST].friends(), net[HOST].counted()), (vec![], 1));
    let new = net.invite(GUEST, 2);
    assert!(net.join(HOST, &new, "Host").settle()[HOST].friends()[0].ends_with("1 to 0"));
}

#[test]
fn open_invitations_differ_by_when_they_were_made() {
    let mut net = Net::invited("");
    net.pass_hours(1).invite(HOST, 2);
    let rows = net[HOST].friends();
    assert!(rows[0].ends_with("Today, 13:00") && rows[1].ends_with("Today, 12:00"), "{rows:?}");
}

#[test]
fn a_seat_that_moves_to_a_browser_with_other_friends_keeps_one_entry_and_the_old_browser_is_told() {
    let (mut net, kim) = two_friends();
    net[GUEST].press("move-seat");
    let seat = net.shown_link(GUEST);
    net.settle().join(kim, &seat, "Kim").settle();
    assert_eq!(net[GUEST].text("connection"), "Your seat is now on your other device.");

    let mut net = Net::joined("");
    net.play(X_WINS).tabs.push(online(&Memory::default()));
    net.invitation = net.invite(2, 2);
    net.visit("Other");
    net[GUEST].press("move-seat");
    let seat = net.shown_link(GUEST);
    let again = net.settle().join(2, &seat, "Guest").settle().invite(2, 3);
    net.join(HOST, &again, "Host").settle();
    assert!(matches!(&net[HOST].friends()[..], [row] if row.ends_with("1 to 0")));
    assert_eq!(net[2].friends().len(), 2);
}

#[test]
fn with_a_friend_listed_the_last_match_can_still_be_brought_back_and_erasing_forgets_all() {
    let (mut net, kim) = two_friends();
    net[HOST].set("opponent=easy").click("5");
    net.close(GUEST).close(kim).pass_hours(2)[HOST].press("new-match");
    assert!(net[HOST].shows("previous-match"));
    let mut other = online(&net[HOST].store);
    net[HOST].press("erase");
    assert_eq!(
        (net[HOST].friends().len(), other.send(Event::Refresh).friends().len(), net.listened(HOST)),
        (0, 0, 0)
    );
    assert!(!other.store.contents().contains("Kim"));
}

#[test]
fn by_message_a_friend_keeps_one_entry_and_one_total_over_several_matches_and_waits_on_an_empty_board() {
    let (mut a, mut b) = (Tab::with(""), Tab::with(""));
    b.follow(&a.press("play-by-message").click("5").link());
    a.follow(&b.press("resign").link());
    assert_eq!(b.follow(&a.press("rematch").link()).press("tab-games").text("friends-waiting"), "1");
    b.follow(&a.set("game=misere").link());
    for (tab, total) in [(&mut a, "1 to 0"), (&mut b, "0 to 1")] {
        assert!(matches!(&tab.friends()[..], [row] if row.ends_with(total)), "{:?}", tab.friends());
    }
}

#[test]
fn play_by_message_after_leaving_counts_in_that_friends_entry_and_lists_them_again() {
    let mut net = Net::joined("");
    net.play("1 4 2 5")[GUEST].press("leave remove-friend");
    let link = net.settle()[HOST].click("3").link();
    let link = net[GUEST].follow(&link).set("game=misere").link();
    let link = net[HOST].follow(&link).press("resign").link();
    let rows = net[GUEST].follow(&link).friends();
    assert!(matches!(&rows[..], [row] if row.ends_with("1 to 1")), "{rows:?}");
}

#[test]
fn changing_device_is_no_play_and_leaves_nobody_waiting_in_the_old_browser() {
    let mut net = Net::joined("");
    net.play("5").pass_hours(48)[GUEST].press("move-seat");
    net.invitation = net.shown_link(GUEST);
    net.settle().visit("");
    assert!(net[HOST].friends()[0].contains("Last played: 2026-12-25"), "{:?}", net[HOST].friends());
    assert_eq!(net[GUEST].press("leave").text("friends-waiting"), "");
}
