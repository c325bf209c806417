//! What version 3 wrote. These files must open for ever, and never change.

use super::tab::{Memory, Tab};
use crate::games::Game;
use crate::record::backup;

const SAVE: &str = include_str!("../fixtures/save-3.txt");
const LINK: &str = include_str!("../fixtures/link-3.txt").trim_ascii();

fn assert_holds_the_match(tab: &Tab) {
    assert_eq!([tab.text("game"), tab.text("size"), tab.moves()], ["five", "11", "f6 g7 k11"]);
}

#[test]
fn a_save_opens_whole() {
    let mut tab = Tab::open(&Memory::holding(SAVE));
    assert_holds_the_match(&tab);
    assert_eq!(&backup::read(SAVE.as_bytes()).unwrap().profile, tab.profile());
    assert_eq!(tab.statistics().rating(Game::Ultimate).unwrap().values, [846, 822]);
    assert_eq!(
        (tab.text("practice-game"), tab.profile().puzzles.practice(Game::Five15).served),
        ("five".into(), 1)
    );
    tab.press("previous-match");
    assert_eq!([tab.text("opponent"), tab.text("rating")], ["strong", "822"]);
}

#[test]
fn a_link_opens_whole() {
    assert_holds_the_match(Tab::with("").follow(LINK));
}
