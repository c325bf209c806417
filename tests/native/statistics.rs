//! A round counts once, by its first ending.

use super::support::X_WINS;
use super::tab::{Memory, Tab, says};
use crate::games::{Game, Outcome};
use crate::opponent::Level;
use crate::play::{Seat, StatisticsRow, Streak};
use crate::session::Event;

fn row(tab: &Tab) -> &StatisticsRow {
    &tab.statistics().rows()[0]
}

/// Wins, draws and losses without help, and with it.
fn counts(tab: &Tab) -> [[u32; 3]; 2] {
    [row(tab).unaided, row(tab).helped].map(|tally| [tally.score.wins, tally.score.draws, tally.score.losses])
}

#[test]
fn results_streak_and_mistakes_are_tallied() {
    let mut tab = Tab::with("opponent=human next=same");
    tab.click(X_WINS).press("rematch").click("5 2 8 1 3 9 7");
    assert_eq!((counts(&tab), row(&tab).streak), ([[2, 0, 0], [0; 3]], Streak(Outcome::Win, 2)));
    assert_eq!((row(&tab).unaided.accuracy.moves, row(&tab).unaided.accuracy.mistakes), (7, 1));
}

#[test]
fn the_first_ending_stands_and_a_later_one_changes_only_the_score() {
    let mut tab = Tab::with("opponent=human next=same");
    tab.click(X_WINS).press("rematch resign undo").click(X_WINS);
    assert_eq!((counts(&tab), row(&tab).streak), ([[1, 0, 1], [0; 3]], Streak(Outcome::Loss, 1)));
    assert_eq!(tab.score(), "2 0 0");
    assert_eq!(counts(&tab.press("undo redo").reloaded()), [[1, 0, 1], [0; 3]]);
    assert!(!tab.shows("helped"));
}

#[test]
fn the_coach_on_an_empty_board_is_help_only_where_its_values_differ() {
    let mut tab = Tab::with("opponent=human next=same");
    says(tab.click(X_WINS).set("coach=on").press("rematch"), "status", "Every first move is equally good.");
    assert!(!tab.shows("helped"));
    assert_eq!(counts(tab.set("coach=off").click(X_WINS)), [[2, 0, 0], [0; 3]]);
    assert!(tab.set("game=misere coach=on coach=off").shows("helped"));
}

#[test]
fn a_star_is_announced_once_and_only_without_help() {
    let mut tab = Tab::with("opponent=easy game=morris next=same");
    assert_eq!(tab.play_out(true).aside(), "★ A new star!");
    assert!(!tab.press("rematch").play_out(true).text("status").contains('★'));
    assert!(!tab.set("opponent=machine").press("hint").play_out(true).text("status").contains('★'));
    says(tab.set("game=classic opponent=perfect").play_out(true), "status", "A new star");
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
    assert_eq!(counts(tab.press("previous-match undo redo")), [[113, 0, 0], [0; 3]]);
    assert_eq!(counts(&tab.follow(&link).reloaded()), [[113, 0, 0], [0; 3]]);
}

#[test]
fn ones_own_link_to_a_round_against_the_computer_adds_nothing() {
    let mut tab = Tab::with("opponent=perfect");
    let link = tab.play_out(false).link();
    assert_eq!(tab.follow(&link).statistics().rows().len(), 1);
}

#[test]
fn the_right_level_is_offered() {
    let mut tab = Tab::with("");
    says(tab.press("resign"), "change-label", "Easy");
    let mut tab = Tab::with("opponent=hard");
    assert!(!tab.press("resign").set("opponent=machine").press("resign").shows("change-level"));
    says(tab.press("rematch resign"), "change-label", "Easy");
    assert_eq!(tab.press("change-level").text("opponent"), "easy");
    tab.set("game=morris next=same").play_out(true).press("rematch").play_out(true);
    assert!(!tab.shows("change-level"));
    assert_eq!(tab.press("rematch").play_out(true).press("change-level").text("opponent"), "machine");
}

#[test]
fn a_round_against_the_computer_is_untouched_by_what_becomes_of_its_link() {
    let mut tab = Tab::with("opponent=perfect");
    let (link, moves) = (tab.click("2").wait().link(), tab.moves());
    assert_eq!(tab.follow(&link).press("resign previous-match").moves(), moves);
    let against_perfect = tab.play_out(false).statistics().row(Game::Classic, Seat::Computer(Level::Perfect));
    assert_eq!(against_perfect.unwrap().unaided.score.losses, 1);
}

#[test]
fn rounds_played_on_from_a_restarted_copy_all_count() {
    let mut tab = Tab::with("opponent=human next=same");
    tab.click("1").press("rematch");
    (0..3).for_each(|_| _ = tab.click(X_WINS).press("rematch"));
    tab.press("previous-match").click("4 2 5 3");
    (0..2).for_each(|_| _ = tab.press("rematch").click(X_WINS));
    assert_eq!(counts(&tab), [[6, 0, 0], [0; 3]]);
}

#[test]
fn help_counts_for_the_play_that_it_could_have_helped() {
    let mut tab = Tab::with("opponent=human next=same");
    assert_eq!(counts(tab.set("coach=on").click("1").set("coach=off").click("4 2 5 3")), [[0; 3], [1, 0, 0]]);
    tab.press("rematch").click("5").press("hint rematch");
    assert_eq!(counts(tab.click(X_WINS)), [[1, 0, 0], [1, 0, 0]]);
}

#[test]
fn trying_another_line_is_help_for_the_line_that_was_kept() {
    let mut tab = Tab::with("opponent=human");
    tab.click("1 4 2").send(Event::Show(2)).click("9").press("hint previous-match");
    assert_eq!(counts(tab.click("5 3")), [[0; 3], [1, 0, 0]]);
}

#[test]
fn a_round_is_counted_at_once_and_evaluated_when_its_game_is_solved() {
    let mut tab = Tab::opening(&Memory::default(), true);
    tab.set("opponent=human").click("5 2 8 1 3 9 7");
    assert_eq!((counts(&tab), row(&tab).unaided.accuracy.moves), ([[1, 0, 0], [0; 3]], 0));
    let evaluated = *row(tab.answer());
    assert_eq!(
        (evaluated.rounds(), evaluated.unaided.accuracy.moves, evaluated.unaided.accuracy.mistakes),
        (1, 4, 1)
    );
    assert_eq!(row(&Tab::opening(&tab.store, true)), &evaluated, "a reload does not forget the mistakes");
}

#[test]
fn a_round_of_ultimate_counts_without_the_engine() {
    let mut tab = Tab::with("opponent=human game=ultimate");
    tab.holds_answers = true;
    assert_eq!(counts(tab.click("55").press("resign")), [[1, 0, 0], [0; 3]]);
    assert_eq!(tab.unanswered, None);
}

#[test]
fn by_message_each_end_counts_its_own_result() {
    let (mut a, mut b) = (Tab::with("opponent=human"), Tab::with(""));
    b.follow(&a.click("5").link());
    a.follow(&b.press("resign").link());
    assert_eq!([counts(&a)[0], counts(&b)[0]], [[1, 0, 0], [0, 0, 1]]);
}

#[test]
fn a_finished_round_of_others_is_not_counted() {
    let link = Tab::with("opponent=human").click(X_WINS).link();
    assert_eq!(Tab::with("").follow(&link).counted(), 0);
}
