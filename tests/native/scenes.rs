//! A scene returns to the one that it covered, by its button, by Back and after a reload.

use super::support::X_WINS;
use super::tab::{Tab, says};
use crate::games::Position;
use crate::session::Event;

fn place(tab: &Tab) -> (String, bool, Position) {
    (tab.text("title"), tab.shows("review-box"), *tab.session.shown_round().position())
}

fn back(tab: &mut Tab) -> &mut Tab {
    let mut bookmarks = tab.session.bookmarks();
    bookmarks.pop();
    tab.send(Event::Revisit(bookmarks))
}

fn finished() -> Tab {
    let mut tab = Tab::with("opponent=human");
    tab.click(X_WINS);
    tab
}

#[test]
fn exploring_returns_to_where_it_began() {
    let ways_out: [fn(&mut Tab); 3] = [
        |tab| _ = tab.press("explore-exit"),
        |tab| _ = back(tab),
        |tab| *tab = tab.reloaded().press("explore-exit").reloaded(),
    ];
    for opening in ["tab-play", "review", "puzzle-daily", "puzzle-next", "lesson-next"] {
        for leave in ways_out {
            let mut tab = finished();
            let before = place(tab.press(opening));
            assert_ne!(place(tab.press("explore explore-step").wait()), before);
            leave(&mut tab);
            assert_eq!(place(&tab), before, "{opening}");
        }
    }
}

#[test]
fn back_takes_one_layer_away_at_a_time() {
    let mut tab = finished();
    let at_match = place(&tab);
    let in_review = place(tab.press("review"));
    assert_eq!(place(back(tab.press("tab-games"))), in_review);
    assert_eq!(place(back(back(tab.press("explore")))), at_match);
}

#[test]
fn reading_the_board_out_reads_the_position_of_a_review_and_leaves_it_open() {
    let mut tab = finished();
    let before = place(tab.press("review"));
    says(tab.send(Event::ReadBoard(None)).wait(), "advice", "1: X. 2: empty.");
    assert_eq!(place(&tab), before);
    says(tab.press("review-on"), "advice", "Move 2");
}

#[test]
fn a_review_closes_when_its_round_changes_even_while_it_is_covered() {
    for change in ["undo", "rematch"] {
        assert!(!finished().press("review").press(change).shows("review-box"));
        let mut tab = finished();
        let mut other = tab.reloaded();
        tab.press("review explore");
        other.press(change);
        assert_eq!(place(tab.press("explore-exit")), place(&other));
    }
}
