//! An import adds to what is there, and can be taken back.

use super::formats::resealed_save;
use super::support::X_WINS;
use super::tab::{Memory, Tab, says};
use super::tabs::{race, two_tabs};
use crate::games::Game;
use crate::named::Named;
use crate::play::Player;
use crate::record::{Slot, backup};
use crate::session::{Effect, Event};

/// A backup with one move of two people in a game.
fn backup_of(game: &str) -> Vec<u8> {
    Tab::with(&format!("opponent=human game={game}")).click("5").backup().into_bytes()
}

/// A browser in which so many rounds of Ultimate have been rated.
pub fn with_rated_rounds(count: u32) -> Tab {
    let mut tab = Tab::with("game=ultimate opponent=beginner");
    (0..count).for_each(|_| _ = tab.press("resign rematch"));
    tab
}

#[test]
fn two_devices_come_to_all_their_rounds_either_way_round_and_however_often() {
    let (mut a, mut b) = (with_rated_rounds(40), with_rated_rounds(7));
    let (of_a, of_b) = (a.backup(), b.backup());
    says(a.import(of_b.as_bytes()), "status", "It added 7 rounds.");
    b.import(of_a.as_bytes());
    says(a.import(of_b.as_bytes()), "status", "here already");
    a.import(b.backup().as_bytes());
    assert_eq!((a.counted(), a.statistics().rating(Game::Ultimate).unwrap().rounds), (47, 47));
    assert_eq!(a.reloaded().statistics(), b.reloaded().statistics());
}

#[test]
fn it_puts_the_backups_match_on_the_board_and_applies_its_settings_until_it_is_taken_back() {
    let theirs = Tab::with("game=morris theme=dark").play_out(false).backup();
    let mut tab = Tab::with("opponent=human");
    let ours = tab.click(X_WINS).backup();
    for times in 1..3 {
        (0..times).for_each(|_| _ = tab.import(theirs.as_bytes()));
        assert_eq!((tab.text("game"), tab.text("theme"), tab.counted()), ("morris".into(), "dark".into(), 2));
        tab = tab.reloaded();
        says(tab.press("previous-match"), "status", "taken back");
        assert_eq!([tab.backup(), tab.reloaded().backup()], [&*ours; 2]);
    }
}

#[test]
fn taking_it_back_later_keeps_what_was_played_since_and_reaches_every_tab() {
    for rounds in [3, 300] {
        let mut theirs = with_rated_rounds(rounds);
        let file = theirs.press("puzzle-daily hint").backup();
        let (mut tab, mut other) = two_tabs("opponent=human");
        other.click("1");
        tab.import(&backup_of("misere")).import(file.as_bytes()).press("resign rematch resign");
        assert_eq!(other.click("4 2 5 3").counted(), rounds + 3);
        assert_eq!(tab.profile().dailies, theirs.profile().dailies);
        assert!(tab.shows("take-import-back"));
        tab.press("take-import-back");
        for tab in [other.send(Event::Refresh), &mut tab.reloaded(), &mut tab] {
            assert_eq!((tab.counted(), tab.profile().dailies.all()), (3, &[][..]));
            assert!(!tab.shows("take-import-back") && tab.rows().iter().any(|row| row.contains("Misère")));
        }
        assert!(tab.store.parts.borrow().is_empty());
        assert_eq!(tab.import(file.as_bytes()).reloaded().counted(), rounds + 3, "it can be imported again");
    }
}

#[test]
fn a_tab_that_shows_an_imported_match_leaves_it_when_that_is_taken_back() {
    let mut tab = Tab::with("opponent=human");
    let mut other = tab.click("1").import(&backup_of("morris")).reloaded();
    tab.press("previous-match");
    assert_eq!([other.send(Event::Refresh).moves(), other.click("2").text("game")], ["1", "classic"]);
    assert_eq!(other.kept(), 0);
}

#[test]
fn an_export_is_named_by_its_day_and_holds_everything() {
    let mut tab = Tab::with("game=ultimate opponent=human length=3");
    tab.click("55 51").press("resign rematch").click("19 95").press("undo offer-draw export");
    let Some(Effect::Download { name, text }) = tab.effects.last() else { panic!("nothing was exported") };
    assert_eq!(name, "tic-tac-toe-2026-12-25.txt");
    let mut other = Tab::with("");
    other.import(text.as_bytes());
    assert_eq!((&other.profile().rounds, &other.backup()), (&tab.profile().rounds, text));
}

#[test]
fn a_move_or_a_link_ends_the_offer_to_take_an_import_back_on_the_spot() {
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
fn of_two_older_totals_the_one_with_more_rounds_stands_and_the_page_says_so() {
    let few = include_str!("../fixtures/save-3.txt");
    let many =
        few.replace("unaided 0 0 2", "unaided 1 0 4").replace("rating ultimate 2 0", "rating ultimate 5 1");
    let many = resealed_save(&many.replace(" 846 822", " 846 822 800 780 990"));
    for (stored, file) in [(few, &*many), (&many, few)] {
        let mut tab = Tab::open(&Memory::holding(stored));
        says(tab.import(file.as_bytes()), "status", "the larger was kept");
        let rating = tab.statistics().rating(Game::Ultimate).unwrap();
        assert_eq!((tab.counted(), &rating.values[..]), (5, &[846, 822, 800, 780, 990][..]));
    }
}

#[test]
fn a_tab_that_outlived_the_storage_loses_nothing_and_neither_does_an_import() {
    let mut old = with_rated_rounds(200);
    old.store.slots.borrow_mut().clear();
    old.store.parts.borrow_mut().clear();
    assert_eq!(old.send(Event::Refresh).store.contents(), "", "it does not undo the clearing by itself");
    let mut new = Tab::open(&old.store);
    new.import(&backup_of("morris"));
    assert_eq!((old.send(Event::Refresh).kept(), new.reloaded().counted()), (1, 200));
}

#[test]
fn a_tab_that_once_erased_leaves_a_backup_alone_that_is_restored_into_cleared_storage() {
    for notices_clearing in [true, false] {
        let mut old = Tab::with("");
        old.press("erase").store.slots.borrow_mut().clear();
        if notices_clearing {
            old.send(Event::Refresh);
        }
        let mut new = Tab::open(&old.store);
        new.now.instant += 1000;
        new.import(with_rated_rounds(3).backup().as_bytes());
        assert_eq!([old.send(Event::Refresh).counted(), new.send(Event::Refresh).counted()], [3, 3]);
    }
}

#[test]
fn a_date_at_the_end_of_time_harms_no_later_save() {
    let file = Tab::with("opponent=human").click("5").backup();
    let changed = file.lines().find(|line| line.starts_with("changed")).unwrap();
    let file = resealed_save(&file.replace(changed, &format!("changed {} 1", 1u64 << 48)));
    let tab = Tab::with("").import(file.as_bytes()).press("resign new-match resign").reloaded();
    assert_eq!((tab.counted(), tab.text("trouble")), (2, String::new()));
}

#[test]
fn an_import_and_a_reply_in_another_tab_both_stand() {
    let (file, (mut a, mut b)) = (backup_of("morris"), two_tabs("opponent=easy"));
    b.click("1");
    race(&mut a, &mut b, |a| _ = a.import(&file), |b| _ = b.wait());
    assert_eq!((a.moves(), b.moves().len(), b.kept()), ("5".into(), 3, 1));
}

#[test]
fn a_round_that_ends_in_one_tab_as_another_takes_an_import_back_is_kept() {
    let (mut a, mut b) = two_tabs("opponent=human");
    a.import(&backup_of("morris"));
    b.send(Event::Refresh);
    race(&mut a, &mut b, |a| _ = a.press("previous-match"), |b| _ = b.click(X_WINS));
    assert_eq!((a.counted(), a.kept()), (1, 0));
}

#[test]
fn an_import_works_for_the_visit_while_storage_fails_and_is_saved_later() {
    for full in [&[Slot::Save], &[Slot::LastImport], Slot::ALL] {
        let mut tab = Tab::with("opponent=human");
        tab.click("1").store.full.set(full);
        says(tab.import(&backup_of("morris")), "trouble", "cannot save");
        assert_eq!(tab.press("previous-match").moves(), "1");
        tab.import(&backup_of("misere")).store.full.set(&[]);
        let mut later = tab.send(Event::Refresh).reloaded();
        assert_eq!([later.moves(), later.press("previous-match").moves()], ["5", "1"]);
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
    let written = tab.backup();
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
        let capitalised: Vec<_> =
            mailed.split("> ").map(|line| line[..1].to_uppercase() + &line[1..]).collect();
        assert_eq!(backup::read(capitalised.join("> ").as_bytes()), backup::read(text.as_bytes()));
        assert!(backup::read(mailed.replace("theme", "theme x").as_bytes()).is_err());
    }
}
