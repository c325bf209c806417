//! What the first release wrote. Its files must open for ever, and never change.

use super::formats::resealed_save;
use super::tab::{Memory, Tab, says};
use crate::record::{Fault, Slot, Store, link};
use crate::session::Event;

/// A guest's match with a draw on offer, and five kept ones, of which the last is a restarted round.
const KEPT_MATCHES: &str = include_str!("../fixtures/shelf-1.txt");
/// The save and what was set aside, once two backups had been imported over that.
const IMPORTED: &str = include_str!("../fixtures/imported-1.txt");
const BEFORE_IMPORT: &str = include_str!("../fixtures/before-import-1.txt");

/// The match of Vanishing that is kept there, two moves on.
const REPLY: &str = "v1.vanishing.50848432.0.0.0..one.same.Cross-c2-a0-c3-a9-20-20-3cb-3e.Nought-20-f0-9f-98-80.x.5_1_2_3.0da7c95a";
const OFFER: &str = "v1.morris.a6bb0b29.0.0.0....Host..x.5_offer.961c5192";
const RESIGNED: &str =
    "v1.kit-kat-toe-three.b4054adc.0.0.0.o.two...a-5fb-2e-2e-2ec.x.159_247_5-6_resign-o.40c090b6";

const OWN_NAME: &str = "Cross\u{a0}é  <b>";

fn opened() -> Tab {
    Tab::open(&Memory::holding(KEPT_MATCHES))
}

#[test]
fn every_match_of_a_save_or_a_backup_opens_whole() {
    let expected = [
        "morris human 0 0 0: 5",
        "vanishing human 0 0 0: 5 1",
        "kit-kat-toe hard 0 0 0: 159 268",
        "misere easy 1 0 0: 5 7 3 8 2 6 4 9",
        "classic human 1 0 0: 9",
        "classic human 1 0 0: 5 1",
    ];
    let mut imported = Tab::with("");
    imported.import(KEPT_MATCHES.as_bytes());
    for mut tab in [opened(), imported] {
        assert_eq!((tab.text("trouble"), tab.kept()), (String::new(), 5));
        for (index, expected) in expected.into_iter().enumerate() {
            let [game, opponent] = [tab.text("game"), tab.text("opponent")];
            assert_eq!(format!("{game} {opponent} {}: {}", tab.score(), tab.moves()), expected);
            tab.send(Event::BringBack(index));
        }
        assert_eq!(tab.profile().statistics.rounds(), 2, "no round counts again");
    }
}

#[test]
fn the_save_stays_as_it_is_until_something_changes() {
    let mut tab = opened();
    assert_eq!(tab.store.get(Slot::Save).as_deref(), Some(KEPT_MATCHES));
    assert!(tab.click("1").store.get(Slot::Save).unwrap().starts_with("tic-tac-toe 2\n"));
    assert_eq!(tab.reloaded().profile(), tab.profile());
}

#[test]
fn names_go_back_to_their_people() {
    let mut tab = opened();
    assert_eq!([tab.text("name-1"), tab.text("name-2")], ["Host", "Player 2"]);
    assert_eq!(tab.send(Event::BringBack(1)).text("name-2"), "Hard");
    assert_eq!(tab.set("opponent=human").text("name-2"), "Nought 😀");
    assert_eq!(tab.session.present().names[0].as_deref(), Some(OWN_NAME));
}

#[test]
fn an_offer_help_and_an_earned_star_carry_over() {
    let mut tab = opened();
    says(&tab, "status", "Player 2 offers a draw");
    assert_eq!(tab.press("accept-draw").score(), "0 1 0");
    let profile = tab.profile();
    assert_eq!(profile.statistics.rows.iter().map(|row| row.star).collect::<Vec<_>>(), [false, true, false]);
    assert!(profile.matches.kept[1].round.helped() && !profile.matches.kept[0].round.helped());
}

#[test]
fn a_round_and_its_restarted_copy_both_count() {
    let mut tab = opened();
    (0..2).for_each(|_| _ = tab.send(Event::BringBack(4)).press("resign"));
    assert_eq!(tab.profile().statistics.rounds(), 4);
}

#[test]
fn a_match_by_message_goes_on_across_the_update() {
    let mut tab = opened();
    assert_eq!((tab.follow(REPLY).moves(), tab.kept()), ("5 1 2 3".into(), 5));
    says(&tab, "status", "Link opened");
    assert_eq!(Tab::with("").follow(&tab.click("7").link()).moves(), "5 1 2 3 7");
}

#[test]
fn what_imports_replaced_can_still_be_brought_back() {
    let mut store = Memory::holding(IMPORTED);
    store.set(Slot::BeforeImport, BEFORE_IMPORT);
    let mut tab = Tab::open(&store);
    assert_eq!([tab.text("game"), tab.press("previous-match").text("game")], ["misere", "morris"]);
    assert_eq!(tab.send(Event::SwitchData(0)).profile(), opened().profile());
}

#[test]
fn links_bring_their_offers_endings_and_names() {
    says(Tab::with("").follow(OFFER), "status", "Player 2 offers a draw");
    let mut tab = Tab::with("");
    assert_eq!([tab.follow(RESIGNED).moves(), tab.score()], ["159 247 5-6", "0 0 1"]);
    assert_eq!([tab.text("name-2"), tab.text("mark"), tab.text("start")], ["a_b...c", "o", "two"]);
}

#[test]
fn a_link_is_repaired_only_as_far_as_its_checksum_confirms() {
    for whole in [REPLY, OFFER, RESIGNED] {
        let expected = link::read(whole).unwrap();
        for (from, to) in [("_", "\\_"), ("_", "*"), ("_", ""), ("...", "…"), ("...", "%E2%80%A6")] {
            assert_eq!(link::read(&whole.replace(from, to)).as_ref(), Ok(&expected), "{whole} with {to}");
        }
    }
    assert_eq!(link::read(&REPLY.replace("_2_3", "32")), Err(Fault::Altered));
}

#[test]
fn an_import_in_a_tab_of_the_first_release_can_be_taken_back_in_a_new_one() {
    let mut tab = opened();
    tab.store.set(Slot::BeforeImport, BEFORE_IMPORT);
    tab.store.set(Slot::Save, IMPORTED);
    assert_eq!(tab.send(Event::Refresh).session.store().replaced().count(), 2);
}

#[test]
fn a_finished_round_with_an_offer_imports_and_can_be_read_again() {
    let text = resealed_save(&KEPT_MATCHES.replace("88327031 counted", "88327031 draw-offered counted"));
    let mut tab = Tab::with("");
    assert_eq!(tab.import(text.as_bytes()).send(Event::BringBack(2)).score(), "1 0 0");
    assert_eq!(tab.reloaded().profile(), tab.profile());
}
