//! Live play, between sessions whose messages the test carries.

mod convergence;
mod faults;
mod friends;
pub mod net;
mod room;

use super::support::X_WINS;
use super::tab::{Memory, Tab, says};
use crate::play::Player;
use crate::record::Invitation;
use crate::session::{Effect, Event, Relay, RelayTrouble, Relayed};
use net::{GUEST, HOST, Net, live, online, seat};

#[test]
fn nothing_is_contacted_until_a_person_invites_or_joins() {
    let listens =
        |tab: &Tab| tab.effects.iter().any(|effect| matches!(effect, Effect::Listen(_) | Effect::Send(..)));
    let net = Net::invited("");
    let mut visitor = online(&Memory::default());
    assert!(!listens(visitor.click("5").wait().press("tab-friend")));
    assert!(!listens(visitor.follow(&net.invitation).click("1")));
    says(&visitor, "invitation-note", "relay.example");
    says(&visitor, "error", "Join");
    assert_eq!(visitor.press("tab-play").moves().len(), 3, "the match stays until then");
    assert!(listens(visitor.follow(&net.invitation).send(Event::Join(String::new()))));
    assert_eq!(live(&net[HOST]), "waiting");
}

#[test]
fn a_live_player_gets_no_answers_to_the_position_in_play() {
    let mut net = Net::joined("");
    let tab = &mut net.play("5 1 9")[GUEST];
    tab.holds_answers = false;
    assert!(tab.visit("moves=5 1 3").shows("line-1"));
    assert!(!tab.press("undo").click("9").shows("line-1") && !tab.set("values=on").shows("line-1"));
    says(tab, "error", "once it is over");
}

#[test]
fn each_side_is_told_what_the_other_does_off_the_board() {
    let mut net = Net::joined("");
    net[GUEST].rename(Player::Two, "Kim").set("length=3");
    says(&net.settle()[HOST], "status", "Kim changed a setting. Wins that now take the match: 3.");
    net[GUEST].press("lesson-next");
    says(&net.play("5")[GUEST], "connection", "Player 1 is waiting for your move.");
    says(net[GUEST].press("lesson-exit"), "status", "Your turn");
    says(net[GUEST].press("leave"), "status", "You have left the live match.");
    says(&net.settle()[HOST], "status", "Kim has left.");
    let invitation = net.invitation.clone();
    net[GUEST].follow(&invitation);
    assert!(!net.settle()[HOST].text("status").contains("has left"));
}

#[test]
fn a_site_without_a_relay_or_https_says_so() {
    let invitation = Net::invited("").invitation;
    let mut tab = Tab::with("");
    assert!(!tab.shows("live"));
    says(tab.follow(&invitation), "error", "no relay");
    says(tab.send(Event::Invite(1)), "error", "no relay");
    tab.session.use_relay(Relay { address: "http://relay.example".into(), is_usable: false });
    says(tab.send(Event::Invite(1)), "error", "needs HTTPS");
    says(tab.follow(&invitation), "error", "needs HTTPS");
}

#[test]
fn an_invitation_survives_its_journey_or_is_refused() {
    let text = Net::invited("game=kit-kat-toe placement=three").invitation;
    let invitation = Invitation::read(&text).unwrap();
    assert!(text.starts_with("v4.") && invitation.is_ok());
    for mangled in
        [text.to_uppercase(), format!("{}%0A{}", &text[..20], &text[20..]), format!("{text}. See you")]
    {
        assert_eq!(Invitation::read(&mangled).as_ref(), Some(&invitation));
    }
    let mut tab = online(&Memory::default());
    says(tab.follow(&text[..text.len() - 2]), "error", "cut short");
    says(tab.follow(&text.replace("live.0", "live.1")), "error", "altered");
}

#[test]
fn each_side_moves_only_for_itself_and_sees_the_result_from_its_own_side() {
    let mut net = Net::joined("");
    assert_eq!(
        [HOST, GUEST].map(|who| (live(&net[who]), seat(&net[who]))),
        [("connected", "x"), ("connected", "o")].map(|(a, b)| (a.into(), b.into()))
    );
    says(net[GUEST].click("5"), "error", "Not your turn");
    assert!(
        net[HOST].text("page-title").contains("Your turn")
            && !net[GUEST].text("page-title").contains("Your turn")
    );
    let before = net.backlog.len();
    net.play(X_WINS);
    assert_eq!(net.backlog.len() - before, 5, "one message a move");
    for (who, mood, wins) in [(HOST, "win", 1), (GUEST, "loss", 0)] {
        let (tab, score) = (&net[who], net[who].statistics().rows()[0].unaided.score);
        assert_eq!(
            (tab.score(), tab.attribute("stage", "data-mood").unwrap()),
            ("1 0 0".into(), mood.into())
        );
        assert_eq!((score.wins, score.losses), (wins, 1 - wins));
    }
}

#[test]
fn names_offers_resignations_and_the_length_cross_over() {
    let mut net = Net::joined("");
    assert_eq!(net[HOST].text("name-2"), "Guest");
    net[HOST]
        .rename(Player::One, "Cross")
        .rename(Player::Two, "Not yours to name")
        .press("offer-draw accept-draw");
    net[GUEST].set("length=2");
    net.settle();
    for who in [HOST, GUEST] {
        assert_eq!(["name-1", "name-2", "length"].map(|id| net[who].text(id)), ["Cross", "Guest", "2"]);
    }
    says(net[GUEST].press("decline-draw"), "status", "declined");
    says(&net.settle()[HOST], "status", "Guest declined");
    net[GUEST].press("resign rematch resign");
    assert_eq!(net.settle()[HOST].attribute("board", "data-match").unwrap(), "x");
    assert_eq!(net[HOST].counted(), 2);
    net[HOST].press("rematch");
    assert_eq!((net.settle()[GUEST].score(), live(&net[GUEST])), ("0 0 0".into(), "connected".into()));
}

#[test]
fn there_is_no_help_and_no_restart_until_the_round_ends() {
    let mut net = Net::joined("coach=on");
    net.play("1 4");
    let tab = net[HOST].press("undo hint explore rematch new-match");
    assert_eq!(
        (tab.moves(), tab.cells("data-hint"), tab.cells("data-outcome")),
        ("1 4".into(), String::new(), String::new())
    );
    says(tab.send(Event::Show(0)).click("9"), "error", "stand");
    net[HOST].press("return");
    net.play("2 5 3");
    net[GUEST].holds_answers = false;
    net[GUEST].answer().press("undo undo redo return review retry").click("3 7");
    assert!(net[GUEST].attribute("board", "data-explore").is_some());
    net[GUEST].press("explore-exit");
    net.settle();
    assert_eq!([HOST, GUEST].map(|who| net[who].score()), ["1 0 0"; 2]);
    assert_eq!(net[HOST].statistics().rows()[0].unaided.score.wins, 1);
}

#[test]
fn playing_again_does_not_cut_a_review_short_and_a_second_press_does_nothing() {
    let mut net = Net::joined("");
    net.play(X_WINS);
    net[GUEST].holds_answers = false;
    net[GUEST].answer().press("review");
    net[HOST].press("rematch rematch");
    says(&net.settle()[GUEST], "advice", "On move 2");
    assert_eq!((net[GUEST].press("rematch rematch").moves(), net[GUEST].turn()), (String::new(), "o".into()));
    net.play("5");
    assert_eq!(
        [HOST, GUEST].map(|who| (net[who].moves(), net[who].score())),
        [0; 2].map(|_| ("5".into(), "1 0 0".into()))
    );
}

#[test]
fn a_third_visitor_watches_even_after_the_guest_has_left() {
    let mut net = Net::joined("");
    net.play("1 4 2");
    let third = net.visit("Third");
    assert_eq!((seat(&net[third]), net[third].moves()), ("watching".into(), "1 4 2".into()));
    says(net[third].click("9").press("resign offer-draw").click("9"), "error", "watching");
    net.play("5 3")[GUEST].press("leave");
    let fourth = net.settle().visit("Fourth");
    assert_eq!([seat(&net[fourth]), net[HOST].text("name-2")], ["watching", "Guest"]);
    assert!(!net[third].shows("join"));
    assert_eq!([HOST, GUEST, third, fourth].map(|who| net[who].counted()), [1, 1, 0, 0]);
}

#[test]
fn the_key_is_in_no_save_backup_or_shared_round() {
    let mut net = Net::joined("");
    let key = Invitation::written_key(Invitation::read(&net.invitation).unwrap().unwrap().key);
    let tab = &mut net.play("5")[HOST];
    assert!(![tab.backup(), tab.link()].iter().any(|text| text.contains(&key)));
    assert!(net.backlog.iter().all(|message| !message.1.contains(&key)));
}

#[test]
fn without_the_relay_the_match_goes_on_by_message() {
    let mut net = Net::joined("");
    assert_eq!(net.play("1")[HOST].parent("share"), "share-actions");
    for (trouble, words) in [
        (RelayTrouble::Busy, "quota"),
        (RelayTrouble::Spent, "every few minutes"),
        (RelayTrouble::Unreachable, "No connection"),
    ] {
        says(net[GUEST].send(Event::Relayed(Relayed::Trouble(Some(trouble)))), "connection", words);
    }
    let link = net[GUEST].click("4").link();
    assert_eq!((live(&net[GUEST]), net[GUEST].parent("share")), ("offline".into(), "actions"));
    assert_eq!((net[HOST].follow(&link).click("2").moves(), seat(&net[HOST])), ("1 4 2".into(), "x".into()));
    assert_eq!(net[HOST].parent("share"), "actions", "the way back, though the relay answers here");
    assert_eq!(net.settle()[GUEST].moves(), "1 4 2");
}

#[test]
fn an_invitation_waits_under_friend_and_a_name_outlasts_a_reload_while_joining() {
    let mut net = Net::invited("");
    let mut guest = online(&Memory::default());
    assert!(guest.follow(&net.invitation).press("tab-games tab-friend").shows("join"));
    net.tabs.push(online(&guest.send(Event::Join("Guest".into())).store));
    assert_eq!(net.settle()[HOST].text("name-2"), "Guest");
}

#[test]
fn a_guest_who_left_before_any_move_and_was_replaced_comes_back_as_a_watcher() {
    let mut net = Net::joined("");
    net[GUEST].press("leave");
    let new = net.settle().visit("");
    net[new].press("resign");
    net.settle().backlog.clear();
    net[GUEST].press("rejoin");
    let back = &net.settle()[GUEST];
    assert_eq!(
        (seat(back), back.score(), back.text("name-2")),
        ("watching".into(), "1 0 0".into(), "Player 2".into())
    );
    assert_eq!(back.counted(), 0);
}

#[test]
fn a_link_from_the_next_match_goes_on_with_the_live_one() {
    let mut net = Net::joined("");
    let link = net.play(X_WINS)[HOST].press("new-match").click("5").link();
    assert_eq!((net[GUEST].follow(&link).moves(), seat(&net[GUEST])), ("5".into(), "o".into()));
}
