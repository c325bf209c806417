//! What version 4 wrote, with version 3 of the live protocol. These files must open for ever, and never change.

use super::live::net::{online, seat};
use super::tab::{Memory, Tab, says};
use crate::live::Heard;
use crate::record::{Slot, Store};
use crate::session::{Effect, Event, Relayed};

const SAVE: &str = include_str!("../fixtures/save-4.txt");
const JOURNAL: &str = include_str!("../fixtures/journal-4.txt");
const BACKUP: &str = include_str!("../fixtures/backup-4.txt");
const SAVE_AFTER_IMPORT: &str = include_str!("../fixtures/save-after-import-4.txt");
const LAST_IMPORT: &str = include_str!("../fixtures/last-import-4.txt");
const LINK: &str = include_str!("../fixtures/link-4.txt").trim_ascii();
const INVITATION: &str = include_str!("../fixtures/invitation-4.txt").trim_ascii();
const ROOMS: &str = include_str!("../fixtures/rooms-1.txt");
/// The guest's, two moves after those of the stored room.
const MESSAGE: &str = include_str!("../fixtures/message-3.txt");
const KEY: &str = "00123456789abcdef000000000000000";

fn assert_holds_the_match(tab: &Tab) {
    let terms = ["rule", "opening", "length", "name-1"].map(|id| tab.text(id));
    assert_eq!(terms, ["caro", "swap2", "3", "Zoë 100%"]);
    assert_eq!([tab.moves(), tab.turn()], ["h8 i9 j7 c3 c4 a2", "o"]);
}

fn assert_holds_everything(mut tab: Tab) {
    assert_holds_the_match(&tab);
    assert_eq!([tab.text("theme"), tab.text("seating")], ["dark", "facing"]);
    assert_eq!(tab.attribute("card-1", "data-level").unwrap(), "hard");
    assert!(tab.shows("accept-draw") && tab.session.present().is_helped());
    assert_eq!((tab.counted(), tab.session.present().moves.other_lines().len()), (4, 1));
    assert_eq!(tab.press("redo").moves(), "h8 i9 j7 c3 c4 a2 a3");
    assert_eq!(tab.press_row("Exactly").moves(), "f10 l11 l5 c5 j12 a1");
}

#[test]
fn a_save_opens_whole_with_its_journal() {
    assert_holds_everything(Tab::open(&Memory::with(&[(Slot::Save, SAVE), (Slot::Journal, JOURNAL)])));
}

#[test]
fn a_backup_opens_whole() {
    let mut tab = Tab::with("");
    tab.import(BACKUP.as_bytes());
    assert_holds_everything(tab);
}

#[test]
fn an_import_can_still_be_taken_back() {
    let mut tab =
        Tab::open(&Memory::with(&[(Slot::Save, SAVE_AFTER_IMPORT), (Slot::LastImport, LAST_IMPORT)]));
    assert_eq!((tab.counted(), tab.text("theme")), (4, "dark".into()));
    tab.press("take-import-back");
    assert_eq!((tab.counted(), tab.text("theme"), tab.moves()), (0, "system".into(), "5".into()));
}

#[test]
fn a_link_opens_whole() {
    assert_holds_the_match(Tab::with("").follow(LINK));
}

#[test]
fn an_invitation_opens() {
    let asked = online(&Memory::default()).follow(INVITATION).aside();
    assert!(asked.contains("Caro"), "{asked}");
}

fn in_the_room(rooms: &str) -> Tab {
    let mut tab = online(&Memory::with(&[(Slot::Rooms, rooms)]));
    tab.press("rejoin");
    tab
}

#[test]
fn a_stored_room_opens_whole_and_hears_a_message() {
    let mut tab = in_the_room(ROOMS);
    assert_eq!([tab.moves(), seat(&tab), tab.text("name-2")], ["h8 i9 j7 a1 a2 a3", "x", "Sam"]);
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::Listen(keys) if keys.contains(KEY))));
    let heard = vec![Heard { text: MESSAGE.to_owned(), at: tab.now.instant }];
    tab.send(Event::Relayed(Relayed::Heard(KEY.to_owned(), heard)));
    assert_eq!(tab.moves(), "h8 i9 j7 a1 a2 a3 a4 a5");
    says(&tab, "status", "Sam played a5");
}

#[test]
fn a_room_that_cannot_be_read_stays_in_the_store() {
    let mut tab = in_the_room(&format!("{ROOMS}\u{c}room 2\ncut off"));
    let stored = tab.click("a4").store.get(Slot::Rooms).unwrap();
    assert!(stored.contains("a3 a4") && stored.ends_with("\u{c}room 2\ncut off"), "{stored}");
}
