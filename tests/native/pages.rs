//! What each page opens, and which page a link leads to.

use super::catalog::English;
use super::tab::Tab;
use crate::session::Event;
use crate::site::{Page, Site};
use crate::view::sharing::shared;

impl Tab {
    fn arrive(&mut self, page: &str, query: &[(&str, &str)], fragment: Option<&str>) -> &mut Self {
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
    for page in ["index", "misere", "two-players", "unknown"] {
        assert_eq!(tab.click("5").arrive(page, &[], None).moves(), "5", "{page}");
    }
    assert_eq!(tab.arrive("five", &[], None).press("previous-match").moves(), "5");
    assert_eq!(tab.arrive("daily", &[], None).text("title"), "Daily puzzle");
}

#[test]
fn a_link_or_a_query_acts_in_place_of_the_page() {
    let link = Tab::with("opponent=human").click("5").press("share").text("share-link");
    let game = |query, fragment| Tab::with("").arrive("ultimate", query, fragment).text("game");
    assert_eq!(game(&[], Some(link.split_once('#').unwrap().1)), "classic");
    assert_eq!(game(&[("opponent", "hard")], None), "classic");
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
