//! A round counts once, by its latest ending.

use super::support::X_WINS;
use super::tab::{Tab, says};
use crate::play::{MAX_RECEIPTS, Row, Streak};
use crate::solver::Outcome;

fn row(tab: &Tab) -> &Row {
    &tab.session.profile.statistics.rows[0]
}

/// Wins, draws and losses without help, and with it.
fn counts(tab: &Tab) -> [[u32; 3]; 2] {
    row(tab).tallies.map(|tally| [tally.score.wins, tally.score.draws, tally.score.losses])
}

#[test]
fn results_streak_and_mistakes_are_tallied() {
    let mut tab = Tab::with("opponent=human next=same");
    tab.click(X_WINS).press("rematch").click("5 2 8 1 3 9 7");
    assert_eq!((counts(&tab), row(&tab).streak), ([[2, 0, 0], [0; 3]], Streak(Outcome::Win, 2)));
    assert_eq!((row(&tab).tallies[0].moves, row(&tab).tallies[0].mistakes), (7, 1));
}

#[test]
fn a_new_ending_replaces_the_old_and_is_marked_as_helped() {
    let mut tab = Tab::with("opponent=human next=same");
    tab.click(X_WINS).press("rematch resign undo").click(X_WINS);
    assert_eq!((counts(&tab), row(&tab).streak), ([[1, 0, 0], [1, 0, 0]], Streak(Outcome::Win, 2)));
}

#[test]
fn help_is_remembered_for_good() {
    for help in [|tab: &mut Tab| _ = tab.press("hint"), |tab: &mut Tab| _ = tab.set("coach=on coach=off")] {
        let mut tab = Tab::with("opponent=human");
        help(tab.click("1"));
        let mut tab = tab.press("new-match").reloaded();
        tab.press("previous-match").click("4 2 5 3").press("rematch resign");
        assert_eq!(counts(&tab), [[1, 0, 0], [1, 0, 0]]);
    }
}

#[test]
fn a_review_with_the_coach_on_is_no_help() {
    assert_eq!(
        counts(Tab::with("opponent=human").click(X_WINS).set("coach=on").press("review")),
        [[1, 0, 0], [0; 3]]
    );
}

#[test]
fn a_round_that_comes_back_long_after_still_counts_once() {
    let mut tab = Tab::with("opponent=human next=same");
    let link = tab.click(X_WINS).link();
    (0..12).for_each(|_| _ = tab.press("new-match").click(X_WINS));
    tab.press("new-match");
    (0..100).for_each(|_| _ = tab.click(X_WINS).press("rematch"));
    assert_eq!(counts(tab.press("previous-match undo redo")), [[112, 0, 0], [1, 0, 0]]);
    assert_eq!(counts(&tab.follow(&link).reloaded()), [[112, 0, 0], [1, 0, 0]]);
}

#[test]
fn ones_own_link_to_a_round_against_the_computer_adds_nothing() {
    let mut tab = Tab::with("opponent=perfect");
    let link = tab.play_out(false).link();
    assert_eq!(tab.follow(&link).session.profile.statistics.rows.len(), 1);
}

#[test]
fn receipts_do_not_pile_up() {
    let mut tab = Tab::with("opponent=human");
    (0..300).for_each(|_| _ = tab.press("resign rematch"));
    assert_eq!(tab.session.profile.statistics.receipts.len(), 16);
    (0..300).for_each(|_| _ = tab.press("share resign rematch"));
    assert_eq!(tab.reloaded().session.profile.statistics.receipts.len(), MAX_RECEIPTS);
}

#[test]
fn the_right_level_is_offered() {
    let mut tab = Tab::with("");
    assert!(!tab.press("resign").shows("change-level"));
    says(tab.press("rematch resign"), "change-level", "Easy");
    assert_eq!(tab.press("change-level").text("opponent"), "easy");
    tab.set("game=morris next=same").play_out(true).press("rematch").play_out(true);
    assert!(!tab.shows("change-level"));
    assert_eq!(tab.press("rematch").play_out(true).press("change-level").text("opponent"), "machine");
}

#[test]
fn a_round_against_the_computer_counts_there_even_if_its_link_ended_first() {
    let mut tab = Tab::with("opponent=perfect");
    let link = tab.click("2").wait().link();
    tab.follow(&link).press("resign previous-match").play_out(false);
    let rows = &tab.session.profile.statistics.rows;
    assert_eq!(rows.iter().map(|row| row.tallies[0].score.rounds()).collect::<Vec<_>>(), [0, 1]);
}
