//! An import stands, and what it replaced can be brought back.

use super::keeping::{race, two_tabs};
use super::support::X_WINS;
use super::tab::{Tab, says};
use crate::named::Named;
use crate::play::Player;
use crate::record::{Slot, Store, backup};
use crate::session::{Effect, Event};

/// A backup with one move of two people in a game.
fn backup_of(game: &str) -> Vec<u8> {
    backup::write(Tab::with(&format!("opponent=human game={game}")).click("5").profile()).into_bytes()
}

#[test]
fn an_import_replaces_everything_and_can_be_taken_back_whole() {
    let theirs = Tab::with("game=morris theme=dark").play_out(false).profile().clone();
    let mut tab = Tab::with("opponent=human");
    let ours = tab.click("1 4 2 5 3").profile().clone();
    assert_eq!(tab.import(backup::write(&theirs).as_bytes()).profile(), &theirs);
    assert_eq!(tab.reloaded().press("previous-match").profile(), &ours);

    tab.import(backup::write(&theirs).as_bytes()).press("new-match previous-match");
    assert_eq!(tab.profile(), &theirs);
    assert_eq!(tab.send(Event::SwitchData(0)).profile(), &ours);
}

#[test]
fn imports_in_a_row_are_taken_back_to_the_original() {
    let mut tab = Tab::with("opponent=human");
    let ours = tab.click("1 4 2 5 3").profile().clone();
    for game in ["morris", "misere", "vanishing"] {
        tab.import(backup::write(Tab::with(&format!("game={game}")).profile()).as_bytes());
    }
    assert_eq!(tab.press("previous-match").text("game"), "misere");
    assert_eq!(tab.press("previous-match").text("game"), "morris");
    assert_eq!(tab.press("previous-match").profile(), &ours);
}

#[test]
fn an_export_is_named_by_its_day_and_holds_everything() {
    let mut tab = Tab::with("game=ultimate opponent=human length=3");
    tab.click("55 51").press("resign rematch").click("19 95").press("undo offer-draw export");
    let Some(Effect::Download { name, text }) = tab.effects.last() else { panic!("nothing was exported") };
    assert_eq!(name, "tic-tac-toe-2026-12-25.txt");
    assert_eq!(Tab::with("").import(text.as_bytes()).profile(), tab.profile());
}

#[test]
fn the_first_data_outlasts_any_count_of_imports_and_its_button_describes_it() {
    let mut tab = Tab::with("opponent=human");
    let ours = tab.click(X_WINS).profile().clone();
    for _ in 0..9 {
        tab.import(&backup_of("morris")).click("1");
    }
    let mut tab = tab.reloaded();
    assert_eq!(tab.session.store().replaced().count(), 5);
    says(&tab, "replaced", "1 round played. Classic: Player 1 against Player 2, 1 to 0.");
    assert_eq!(tab.send(Event::SwitchData(0)).profile(), &ours);
    assert_eq!(tab.send(Event::SwitchData(4)).moves(), "5 1", "what it replaced is set aside in turn");
}

#[test]
fn data_that_was_played_on_outlasts_data_that_a_file_holds() {
    let mut tab = Tab::with("");
    tab.import(&backup_of("morris")).click("1");
    (0..9).for_each(|_| _ = tab.import(&backup_of("misere")));
    says(&tab.reloaded(), "replaced", "Morris");
}

#[test]
fn a_move_or_a_link_ends_the_offer_to_take_an_import_back() {
    let link = Tab::with("opponent=human").click("9").link();
    let acts: [&dyn Fn(&mut Tab); 2] = [&|tab| _ = tab.click("1"), &|tab| _ = tab.follow(&link)];
    for act in acts {
        let mut tab = Tab::with("opponent=human");
        says(tab.click(X_WINS).import(&backup_of("morris")), "previous-match", "import");
        act(&mut tab);
        says(&tab.reloaded(), "previous-match", "last match");
    }
}

#[test]
fn an_import_stands_against_a_tab_that_outlived_the_storage() {
    let mut old = Tab::with("opponent=human");
    (0..20).for_each(|_| _ = old.press("resign rematch"));
    old.store.slots.borrow_mut().clear();
    let mut new = Tab::open(&old.store);
    let imported = new.import(&backup_of("morris")).profile().clone();
    assert_eq!(old.send(Event::Refresh).profile(), &imported);
    assert_eq!(new.reloaded().profile(), &imported);
}

#[test]
fn an_import_stands_against_a_reply_in_another_tab() {
    let (file, (mut a, mut b)) = (backup_of("morris"), two_tabs("opponent=easy"));
    b.click("1");
    race(&mut a, &mut b, |a| _ = a.import(&file), |b| _ = b.wait());
    assert_eq!(Ok(b.reloaded().profile()), backup::read(&file).as_ref());
    assert_eq!(b.press("previous-match").text("opponent"), "easy");
}

#[test]
fn play_since_an_import_is_not_taken_for_the_files_after_a_race() {
    let file = backup::write(Tab::with("opponent=easy").click("5").profile());
    let (mut a, mut b) = two_tabs("theme=dark");
    a.import(file.as_bytes());
    b.send(Event::Refresh);
    race(&mut a, &mut b, |a| _ = a.press("resign"), |b| _ = b.wait());
    says(&a, "previous-match", "last match");
}

#[test]
fn an_import_works_for_the_visit_while_storage_fails_and_is_saved_later() {
    for full in [&[Slot::Save], &[Slot::BeforeImport], Slot::ALL] {
        let mut tab = Tab::with("opponent=human");
        let before = tab.click("1").store.get(Slot::Save);
        tab.store.full.set(full);
        says(tab.import(&backup_of("morris")), "trouble", "cannot save");
        assert_eq!((tab.click("9").moves(), tab.store.get(Slot::Save)), ("5 9".into(), before));
        tab.store.full.set(&[]);
        let mut later = tab.send(Event::Refresh).reloaded();
        assert_eq!([later.moves(), later.send(Event::SwitchData(0)).moves()], ["5 9", "1"]);
    }
}

#[test]
fn a_refused_file_changes_nothing() {
    let mut tab = Tab::with("opponent=human");
    let before = tab.click("5").store.slots.borrow().clone();
    says(tab.import(b"\x89PNG\r\n"), "error", "not a Tic-Tac-Toe backup. Nothing was changed.");
    assert_eq!(*tab.store.slots.borrow(), before);
}

#[test]
fn a_backup_imports_after_mail_has_wrapped_its_lines_and_capitalised_it() {
    let mut tab = Tab::with("game=ultimate opponent=human");
    tab.rename(Player::One, &"é".repeat(40)).set("opponent=easy");
    tab.click("55").wait().press("resign rematch").set("opponent=human");
    tab.click("17 73 38 81 14 45 57 74 42 29 97 76 63 37 78 85 54 41 11 25 51 69 98 87 77 72 27 75");
    let written = backup::write(tab.profile());
    for (text, width) in [
        (&*written, 72),
        (&written, 30),
        (include_str!("../fixtures/save-1.txt"), 30),
        (include_str!("../fixtures/save-2.txt"), 30),
        (include_str!("../fixtures/save-3.txt"), 30),
    ] {
        let mut mailed = String::from("Here it is:");
        for line in text.replacen('t', "T", 1).lines() {
            let mut used = width;
            for word in line.split(' ') {
                used = if used + word.len() < width { used + 1 + word.len() } else { word.len() };
                mailed.extend([if used == word.len() { "\r\n> " } else { " " }, word]);
            }
        }
        assert!(mailed.lines().count() > text.lines().count() + 1);
        mailed += "\n\nSent from a phone";
        assert_eq!(backup::read(mailed.as_bytes()).unwrap(), backup::read(text.as_bytes()).unwrap());
        assert!(backup::read(mailed.replace("theme", "theme x").as_bytes()).is_err());
    }
}
