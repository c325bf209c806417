//! Messages that are late, long, damaged or not a player's.

use super::convergence::shared;
use super::net::{GUEST, HOST, Net, live, seat};
use crate::checksum::checksum;
use crate::play::Player;
use crate::tests::tab::{Tab, says};

#[test]
fn a_friend_who_joins_while_the_host_is_away_gets_the_seat_later() {
    let mut net = Net::invited("");
    net.settle().close(HOST).visit("Guest");
    assert_eq!(seat(&net[GUEST]), "");
    net.backlog.clear();
    assert_eq!(
        (seat(&net.reload(HOST).settle()[GUEST]), net[HOST].text("name-2")),
        ("o".into(), "Guest".into())
    );
}

#[test]
fn a_move_that_crosses_a_resignation_is_kept_and_so_is_the_resignation() {
    let mut net = Net::joined("");
    net[HOST].click("5");
    net[GUEST].press("resign");
    assert_eq!((net.settle()[GUEST].moves(), net[GUEST].score()), ("5".into(), "1 0 0".into()));
}

#[test]
#[ignore = "slow"]
fn a_long_evening_with_a_long_round_fits_into_messages() {
    let mut net = Net::joined("game=kit-kat-toe start=one next=same");
    net[HOST].rename(Player::One, &"😀".repeat(40));
    net[GUEST].rename(Player::Two, &"😀".repeat(40));
    for _ in 0..12 {
        (0..22).for_each(|_| _ = net[HOST].press("resign rematch"));
        net[HOST].press("new-match");
        net.settle();
    }
    assert_eq!((net[GUEST].text("tally-2"), net[GUEST].counted()), ("264".into(), 264));
    let before = net.play("1 2 5 4 9 7").backlog.len();
    (0..150).for_each(|_| _ = net.play("9-6 7-8 6-9 8-7"));
    assert_eq!(net.backlog.len() - before, 600);
    net.backlog.clear();
    net[GUEST].press("move-seat");
    net.invitation = net.shown_link(GUEST);
    let newcomer = net.settle().visit(&"🙂".repeat(40));
    assert_eq!(shared(&net.play("9-6 7-8")[newcomer]), shared(&net[HOST]));
    assert_eq!((seat(&net[newcomer]), shared(&net[newcomer]).history().move_count()), ("o".into(), 608));
}

/// A message with some of its text replaced, under a checksum that fits.
fn altered(message: &str, from: &str, to: &str) -> String {
    assert!(message.contains(from), "{message}");
    let changed = message.replacen(from, to, 1);
    let (head, rest) = changed.split_once('\n').unwrap();
    let body = rest.rsplit_once("\nend ").unwrap().0;
    format!("{head}\n{body}\nend {}\n", checksum(body))
}

#[test]
fn what_is_foreign_illegal_oversized_or_stale_is_ignored() {
    let mut net = Net::joined("");
    net.play("1 4");
    let (genuine, before) = (net.backlog.last().unwrap().1.clone(), shared(&net[HOST]));
    let resigned = altered(&genuine, "line 2 -", "line 2 o");
    let sender = genuine.split("\nfrom ").nth(1).unwrap().split(' ').next().unwrap();
    for message in [
        "hello".to_owned(),
        net.backlog[2].1.clone(),
        altered(&altered(&genuine, "line 2", "line 3"), " 1 4\n", " 1 4 1\n"),
        altered(&genuine, " 1 4\n", " 1 4 2\n"),
        altered(&genuine, "friend 0 0 0", "friend 0 0 1"),
        altered(&genuine, "line 2 - 0", "line 2 - 4294967295"),
        altered(&resigned, &format!("from {sender}"), "from 77"),
        resigned.replace("line 2 o", "line 2 x"),
        resigned.clone() + &" ".repeat(3000),
    ] {
        net.inject(&message);
        assert_eq!((shared(&net[HOST]), live(&net[HOST])), (before.clone(), "connected".into()), "{message}");
    }
    net.inject(&resigned);
    assert_eq!(net[HOST].score(), "1 0 0", "the same message, whole and from the guest, is taken");
}

#[test]
fn a_move_that_was_made_for_this_side_in_another_browser_is_taken_and_told() {
    let mut net = Net::joined("");
    let link = net[HOST].click("1").link();
    let answer = Tab::with("").follow(&link).click("4").link();
    net[HOST].follow(&answer).click("2");
    assert_eq!(net.settle()[GUEST].moves(), "1 4 2");
    net[HOST].follow(&Tab::with("").follow(&answer).click("2 5").link());
    says(&net.settle()[GUEST], "status", "made in another browser");
}

#[test]
fn a_later_protocol_asks_for_a_reload_and_an_earlier_one_is_answered() {
    let mut net = Net::joined("");
    let stored = include_str!("../../fixtures/room-1.txt");
    let before = net.backlog.len();
    net.inject(&stored[stored.find("live 2").unwrap()..]).settle();
    assert!(net.backlog.len() > before && !net[HOST].shows("reload"));
    assert!(net.backlog.last().unwrap().1.starts_with("live 3 "), "all that protocol 2 reads of it");
    assert!(!net[HOST].text("connection").contains("older"), "a late message of a friend who has reloaded");
    says(&net.inject("live 4 anything")[GUEST], "trouble", "Reload");
    assert!(net[GUEST].shows("reload"));
}
