//! A scene returns to the one that it covered, by its button, by Back and after a reload.

use super::support::X_WINS;
use super::tab::{Memory, Tab, says};
use crate::games::Position;
use crate::lesson::COURSE;
use crate::record::backup;
use crate::session::{Action, Event};

fn place(tab: &Tab) -> (String, bool, Position) {
    (tab.text("title"), tab.shows("chart"), *tab.session.shown_round().position())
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
    for opening in ["tab-play", "puzzle-daily", "puzzle-next", "lesson-next"] {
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
    assert_ne!(in_review, at_match);
    assert_eq!(place(back(&mut tab)), at_match);
    assert_eq!(place(back(back(tab.press("tab-games my-games")))), at_match);
}

#[test]
fn reading_the_board_out_reads_the_position_of_a_review_and_leaves_it_open() {
    let mut tab = finished();
    let before = place(tab.press("review"));
    says(tab.send(Event::ReadBoard(None)).wait(), "advice", "1: X. 2: empty.");
    assert_eq!(place(&tab), before);
    says(tab.press("redo"), "advice", "On move 2");
}

#[test]
fn a_review_stays_when_its_round_changes_and_leads_back_to_the_changed_round() {
    for change in ["undo", "rematch"] {
        let mut tab = finished();
        let mut other = tab.reloaded();
        let in_review = place(tab.press("review"));
        other.press(change);
        assert_eq!(place(tab.send(Event::Refresh)), in_review);
        assert_eq!(place(tab.press("explore-exit")), place(&other));
    }
}

#[test]
fn escape_closes_a_review() {
    assert_eq!(place(finished().press("review").send(Event::Act(Action::Cancel))), place(&finished()));
}

#[test]
fn a_lesson_leads_back_to_the_list_and_the_last_one_on_to_puzzles() {
    let mut tab = Tab::with("");
    assert_eq!(tab.press("tab-learn lesson-next lesson-exit").text("title"), "Learn");
    assert_eq!(back(&mut tab.press("lesson-next").reloaded()).text("title"), "Learn");

    let mut profile = tab.profile().clone();
    COURSE[1..].iter().for_each(|lesson| profile.finish_lesson(lesson.id));
    let mut tab = Tab::open(&Memory::holding(&backup::write(&profile, tab.session.present())));
    tab.press("lesson-next");
    COURSE[0].steps.iter().for_each(|_| _ = tab.play_out(true).press("lesson-on"));
    assert_eq!(tab.headline(), "Course done!");
    assert_eq!([tab.parent("puzzle-next"), tab.parent("lesson-next")], ["actions", "lesson-actions"]);
}
