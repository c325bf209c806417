//! What the first release wrote. Its files must open for ever, and never change.

use super::formats::resealed_save;
use super::tab::{Memory, Tab, says};
use crate::games::Game;
use crate::record::{Fault, Slot, link};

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
        ("Morris", "morris human 0 0 0: 5"),
        ("Vanishing", "vanishing human 0 0 0: 5 1"),
        ("Kit-Kat-Toe", "kit-kat-toe hard 0 0 0: 159 268"),
        ("Classic, ", "classic human 1 0 0: 9"),
        ("Unfinished", "classic human 1 0 0: 5 1"),
    ];
    let mut imported = Tab::with("");
    imported.import(KEPT_MATCHES.as_bytes());
    for mut tab in [opened(), imported] {
        assert_eq!((tab.text("trouble"), tab.text("game"), tab.kept()), (String::new(), "morris".into(), 4));
        for (row, expected) in expected {
            let [game, opponent] = [tab.press_row(row).text("game"), tab.text("opponent")];
            assert_eq!(format!("{game} {opponent} {}: {}", tab.score(), tab.moves()), expected);
        }
        assert_eq!(tab.press_row("Beat Easy").moves(), "5 7 3 8 2 6 4 9");
        assert_eq!(tab.counted(), 2, "no round counts again");
    }
}

#[test]
fn names_go_back_to_their_people() {
    let mut tab = opened();
    assert_eq!([tab.text("name-1"), tab.text("name-2")], ["Host", "Player 2"]);
    assert_eq!(tab.press_row("Kit-Kat-Toe").text("name-2"), "Hard");
    assert_eq!(tab.set("opponent=human").text("name-2"), "Nought 😀");
    assert_eq!(tab.session.present().names[0].as_deref(), Some(OWN_NAME));
}

#[test]
fn an_offer_help_and_an_earned_star_carry_over() {
    let mut tab = opened();
    says(&tab, "status", "Player 2 offers a draw");
    assert_eq!(tab.press("accept-draw").score(), "0 1 0");
    let starred: Vec<_> = tab.statistics().rows().iter().filter(|row| row.star).map(|row| row.game).collect();
    assert_eq!(starred, [Game::Misere]);
    assert!(tab.press_row("Kit-Kat-Toe").shows("helped") && !tab.press_row("Vanishing").shows("helped"));
}

#[test]
fn a_round_and_its_restarted_copy_both_count() {
    let mut tab = opened();
    ["Classic, ", "Unfinished"].into_iter().for_each(|row| _ = tab.press_row(row).press("resign"));
    assert_eq!(tab.counted(), 4);
}

#[test]
fn a_match_by_message_goes_on_across_the_update() {
    let mut tab = opened();
    assert_eq!((tab.follow(REPLY).moves(), tab.kept()), ("5 1 2 3".into(), 4));
    says(&tab, "status", "Link opened");
    assert_eq!(Tab::with("").follow(&tab.click("7").link()).moves(), "5 1 2 3 7");
}

#[test]
fn what_imports_had_set_aside_is_back() {
    let mut tab = Tab::open(&Memory::with(&[(Slot::Save, IMPORTED), (Slot::BeforeImport, BEFORE_IMPORT)]));
    assert_eq!(tab.text("game"), "misere");
    let (all, mut first) = (tab.rows(), opened());
    assert!(first.rows().iter().all(|row| all.contains(row)), "{all:#?}");
    assert_eq!(tab.statistics().rows(), first.statistics().rows());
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
fn a_finished_round_with_an_offer_imports_and_can_be_read_again() {
    let text = resealed_save(&KEPT_MATCHES.replace("88327031 counted", "88327031 draw-offered counted"));
    let mut tab = Tab::with("");
    assert_eq!(tab.import(text.as_bytes()).press_row("Beat Easy").moves(), "5 7 3 8 2 6 4 9");
    assert_eq!(tab.reloaded().profile(), tab.profile());
}
