//! What each page opens, and which page a link leads to.

use super::catalog::English;
use super::tab::{Tab, says};
use crate::games::Game;
use crate::session::Event;
use crate::site::{Page, Site};
use crate::view::sharing::shared;

impl Tab {
    pub fn arrive(&mut self, page: &str, query: &[(&str, &str)], fragment: Option<&str>) -> &mut Self {
        let query = query.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        let events = Event::opening(Some(Page::named(page)), query, fragment.map(Into::into));
        events.into_iter().fold(self, Self::send)
    }
}

#[test]
fn a_page_opens_its_game_and_a_match_of_that_game_goes_on() {
    for page in Page::all().filter(|page| matches!(page, Page::Game(_))) {
        assert_eq!(Tab::with("").arrive(page.name(), &[], None).text("game"), page.name());
    }
    let mut tab = Tab::with("opponent=human game=misere");
    for page in ["index", "misere", "unknown"] {
        assert_eq!(tab.click("5").arrive(page, &[], None).moves(), "5", "{page}");
    }
    assert_eq!(tab.arrive("five", &[], None).press("previous-match").moves(), "5");
    assert_eq!(tab.arrive("daily", &[], None).text("title"), "Daily puzzle");
}

#[test]
fn a_page_supplies_the_game_to_a_query_and_gives_way_to_a_link() {
    let link = Tab::with("opponent=human").click("5").press("share").text("share-link");
    let game = |query, fragment| Tab::with("").arrive("ultimate", query, fragment).text("game");
    assert_eq!(game(&[], Some(link.split_once('#').unwrap().1)), "classic");
    assert_eq!(game(&[("opponent", "hard")], None), "ultimate");
    assert_eq!(game(&[("game", "morris")], None), "morris");
    assert_eq!(Tab::with("").arrive("five", &[("moves", "h8i9i7")], None).moves(), "h8 i9 i7");
    assert_eq!(game(&[("lang", "es")], Some("top")), "ultimate");
}

#[test]
fn a_link_leads_to_the_page_that_fits_and_leaves_a_friend_their_language() {
    let site = Site { address: "https://example.com/ttt/misere.es", language: "de" };
    for (settings, button, start) in [
        ("game=five size=11", "copy-game", "five.de.html?game=five-11&"),
        ("game=morris", "copy-embed", "morris.de.html?game=morris&"),
        ("opponent=human", "copy-game", "two-players.de.html?"),
        ("", "copy-game", "index.de.html?"),
        ("", "copy-daily", "daily.de.html?"),
        ("game=ultimate", "share", "ultimate.html#"),
        ("", "share", "index.html#"),
    ] {
        let url =
            shared(&Tab::with(settings).press(button).session, site).unwrap().copy.in_language(&English);
        assert!(url.starts_with(&format!("https://example.com/ttt/{start}")), "{url}");
    }
}

#[test]
fn a_page_a_card_and_an_address_go_on_with_the_latest_unfinished_round() {
    let ways: [fn(&mut Tab); 3] = [
        |tab| _ = tab.arrive("ultimate", &[], None),
        |tab| _ = tab.send(Event::PickGame(Game::Ultimate)),
        |tab| _ = tab.visit("game=ultimate"),
    ];
    for go in ways {
        let mut tab = Tab::with("game=ultimate opponent=easy");
        let first = tab.click("11").wait().moves();
        tab.set("opponent=human").click("55 51").set("game=five opponent=hard");
        go(&mut tab);
        assert_eq!([tab.moves(), tab.text("opponent")], ["55 51", "human"]);
        assert_eq!(tab.arrive("ultimate", &[("opponent", "easy")], None).moves(), first);
        assert_eq!(tab.visit("opponent=machine").moves(), "");
        assert_eq!(tab.set("opponent=human").press("new-match").moves(), "");
    }
}

#[test]
fn visiting_a_page_stores_nothing_and_a_reload_still_shows_its_game() {
    let mut tab = Tab::with("");
    tab.arrive("five", &[("opponent", "hard")], None);
    assert_eq!(
        [tab.store.contents(), tab.reloaded().text("game"), tab.reloaded().text("opponent")],
        ["", "five", "hard"]
    );
}

#[test]
fn the_title_and_the_text_fit_the_board() {
    let mut tab = Tab::with("game=five");
    says(&tab, "page-title", "Five in a Row");
    assert_eq!(tab.children("about-rules"), tab.children("guide"));
    assert!(!tab.shows("about-tips"), "they are Classic’s");
    assert_eq!(
        [tab.arrive("two-players", &[], None).text("game"), tab.text("opponent")],
        ["classic", "human"]
    );
    assert!(tab.shows("about-tips"));
    says(tab.press("puzzle-daily"), "about-heading", "daily");
}
