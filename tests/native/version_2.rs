//! What version 2 wrote. These files must open for ever, and never change.

use super::live::net::{online, seat};
use super::tab::{Memory, Tab};
use crate::record::{Slot, Store, backup};

const SAVE: &str = include_str!("../fixtures/save-2.txt");
const LINK: &str = include_str!("../fixtures/link-2.txt").trim_ascii();
const INVITATION: &str = include_str!("../fixtures/invitation-2.txt").trim_ascii();
const LIVE: &str = include_str!("../fixtures/live-2.txt").trim_ascii();

fn assert_holds_the_match(tab: &Tab) {
    assert_eq!([tab.text("game"), tab.text("name-1"), tab.text("length")], ["ultimate", "Zoë 100%", "3"]);
    assert_eq!((tab.moves(), tab.score()), ("55 53 35".into(), "0 0 1".into()));
}

#[test]
fn a_save_opens_whole() {
    let mut tab = Tab::open(&Memory::holding(SAVE));
    assert_holds_the_match(&tab);
    let profile = tab.profile();
    assert_eq!((profile.preferences.language.as_str(), tab.text("theme").as_str()), ("de", "dark"));
    assert_eq!((tab.statistics().rows().len(), profile.dailies.all()[0].solved), (2, 1));
    assert_eq!(profile.lessons, ["make_three"]);
    assert_eq!(&backup::read(SAVE.as_bytes()).unwrap().profile, profile);
    assert_eq!(tab.press("redo").moves(), "55 53 35 51");
    assert_eq!(tab.press("previous-match").text("opponent"), "perfect");
}

#[test]
fn a_link_opens_whole() {
    assert_holds_the_match(Tab::with("").follow(LINK));
}

#[test]
fn an_invitation_opens() {
    let asked = online(&Memory::default()).follow(INVITATION).aside();
    assert_eq!(asked, "A friend wants to play Kit-Kat-Toe with you, live.");
}

#[test]
fn a_live_match_opens_whole() {
    let mut store = Memory::default();
    store.set(Slot::Live, LIVE);
    let tab = online(&store);
    assert_eq!([tab.text("game"), tab.moves(), seat(&tab)], ["kit-kat-toe", "5 1 9", "o"]);
    assert_eq!(store.get(Slot::Live), None, "it has moved");
    assert_eq!(online(&store).moves(), "5 1 9");
}
