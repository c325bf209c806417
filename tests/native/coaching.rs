//! Undo, the move list, hints, the coach's values and the review, as the page shows them.

use super::catalog::English;
use super::support::cell;
use super::tab::{Tab, says};
use crate::board::Mark;
use crate::games::Game;
use crate::session::Event;

#[test]
fn undo_takes_a_point_back_and_a_new_move_drops_the_redo_line() {
    let mut tab = Tab::with("opponent=human");
    assert_eq!(tab.click("1 4 2 5 3").press("undo").score(), "0 0 0");
    assert_eq!(tab.press("redo").score(), "1 0 0");
    assert_eq!(tab.press("undo undo").click("9").press("redo").moves(), "1 4 2 9");
    assert_eq!(tab.press("resign undo").moves(), "1 4 2 9");
    assert_eq!(tab.press("redo").score(), "0 0 1");
}

#[test]
fn against_the_computer_undo_steps_to_the_persons_turn_and_redo_replays_the_reply() {
    let mut tab = Tab::with("mark=o opponent=easy");
    let opening = tab.wait().moves();
    assert_eq!(tab.press("undo").moves(), opening);
    let cell = if opening == "5" { "1" } else { "5" };
    assert_eq!(tab.click(cell).press("undo").wait().moves(), opening);
    let replied = tab.click(cell).wait().moves();
    assert_eq!(tab.press("undo undo").moves(), opening);
    assert_eq!(tab.press("redo").moves(), replied);
}

#[test]
fn looking_back_changes_nothing_until_a_move_is_made_from_there() {
    let mut tab = Tab::with("opponent=human");
    tab.click("1 4 2 5 3").send(Event::Show(2));
    assert_eq!(
        (tab.turn(), tab.score(), tab.cells("data-winning")),
        ("x".into(), "1 0 0".into(), String::new())
    );
    assert_eq!(tab.press("return").turn(), "");
    assert_eq!((tab.send(Event::Show(2)).click("9").moves(), tab.score()), ("1 4 9".into(), "0 0 0".into()));
}

#[test]
fn a_hint_marks_its_cells_until_the_next_move() {
    let mut tab = Tab::with("opponent=human");
    assert_eq!(tab.click("1 5 2").press("hint").text("advice"), "Play 3. It blocks Player 1’s line 1-2-3.");
    assert_eq!(tab.click("1").press("share offer-draw decline-draw").cells("data-hint"), "3");
    assert_eq!((tab.click("3").cells("data-hint"), tab.text("advice")), (String::new(), String::new()));
    tab.set("game=kit-kat-toe start=one").click("1 4 2 5 6 9").press("hint");
    assert_eq!(tab.cells("data-hint"), "36");
}

#[test]
fn the_coach_values_each_click_that_leads_to_a_move() {
    let mut tab = Tab::with("game=kit-kat-toe start=one coach=on");
    assert_eq!(tab.click("1 2").cells("data-outcome"), "456789");
    assert_eq!((tab.click("2 5").text("value-9"), tab.text("value-8")), ("Draw".into(), "Loss in 2".into()));
    tab.set("opponent=human").click("1 4 2 5 6 9");
    assert_eq!((tab.cells("data-outcome"), tab.text("value-6")), ("26".into(), "Win in 1".into()));
    assert_eq!((tab.click("6").cells("data-outcome"), tab.text("value-3")), ("23".into(), "Win in 1".into()));
}

#[test]
fn the_review_waits_to_be_asked_and_names_the_deciding_move() {
    let mut tab = Tab::with("opponent=human");
    assert_eq!(tab.click("5 2 1 9 7 3 4").text("advice"), "");
    says(
        tab.press("review"),
        "advice",
        "On move 2, Player 2 played 2, a losing move. Player 1 can force a fork",
    );
    says(tab.press("retry hint"), "advice", "Playing 1, 3, 7 or 9 keeps the draw.");
    assert_eq!(tab.attribute("better", "d").unwrap().matches('M').count(), 4);
    assert_eq!(tab.attribute("plot-area", "d").unwrap(), "M0 100L0 50H1L2 0H7V100z");
}

#[test]
fn the_review_knows_perfect_play_and_early_endings() {
    let review = |moves, ending| Tab::with("opponent=human").click(moves).press(ending).text("advice");
    assert!(review("1 5 9 2 8 7 3 6 4", "review").starts_with("Both played perfectly"));
    assert_eq!(review("5 2", "resign review"), "The round ended early: Player 1 could have forced a win.");
    assert_eq!(review("5 1", "resign review"), "The round ended early: best play would have drawn.");
    assert!(review("5 2 1", "resign review").starts_with("On move 2"));
}

#[test]
fn each_vanishing_mark_says_when_it_goes() {
    let mut tab = Tab::with("opponent=human game=vanishing");
    let label = |tab: &Tab, cell| tab.attribute(&format!("cell-{cell}"), "aria-label").unwrap();
    tab.click("9 4 1 5");
    assert_eq!([9, 1].map(|cell| label(&tab, cell)), ["9, X, goes first", "1, X, goes second"]);
    tab.click("3 2");
    assert_eq!(
        [9, 3].map(|cell| label(&tab, cell)),
        ["9, X, goes first, about to vanish", "3, X, goes third"]
    );
    says(tab.click("8"), "status", "9 vanished");
}

#[test]
fn a_hint_draws_the_threat_that_it_blocks_or_makes() {
    let hinted = |moves| Tab::with("opponent=human").click(moves).press("hint").cells("data-threat");
    assert_eq!(hinted("1 5 2"), "3");
    assert_eq!(hinted("1 2 5 9").len(), 2);
    says(
        Tab::with("opponent=human").click("1 5 6 9").press("hint"),
        "advice",
        "so Player 2 has to block there",
    );
}

#[test]
fn the_review_plays_the_punishment_out_and_leaves_the_round_alone() {
    let mut tab = Tab::with("opponent=human");
    tab.click("1 4 2 5 3").press("review");
    assert_eq!((tab.cells("data-last"), tab.headline()), ("4".into(), "Move 2".into()));
    says(tab.wait(), "status", "Player 1 won this round.");
    assert_eq!(
        (tab.cells("data-winning").len(), tab.attribute("board", "data-moment").unwrap()),
        (3, "2".into())
    );
    tab.press("explore-exit");
    assert_eq!([tab.cells("data-winning"), tab.moves(), tab.score()], ["123", "1 4 2 5 3", "1 0 0"]);
}

#[test]
fn the_review_names_a_missed_block_and_the_quickest_win() {
    let mut tab = Tab::with("opponent=human game=vanishing");
    says(tab.click("4 8 5 9 6").press("review"), "advice", "lost from the start");
    says(tab.press("next-moment hint"), "advice", "Player 1 can play 6 and complete 4-5-6.");
    tab.set("game=classic").click("1 4 2 5 9 6");
    says(tab.press("review retry hint"), "advice", "Playing 3 wins at once.");
}

#[test]
fn a_skip_is_told_until_the_skipped_person_moves() {
    let mut tab = Tab::with("opponent=human game=kit-kat-toe start=one");
    assert!(tab.click("1 3 2 5 4 7").aside().contains("Player 1 cannot slide and is skipped."));
    assert!(tab.press("undo redo").aside().contains("skipped"));
}

#[test]
fn the_rules_of_any_game_but_classic_show_for_its_first_moves_and_stay_under_more() {
    let mut tab = Tab::with("opponent=human");
    assert!(!tab.shows("rules-note") && !tab.shows("rules"));
    says(tab.set("game=misere").click("1 4 2 5"), "rules-note", "loses");
    assert!(tab.shows("rules-note") && !tab.click("9").shows("rules-note"));
    assert!(!tab.click("6").press("rematch").shows("rules-note") && tab.shows("rules"));
    says(&tab, "guide", "loses");
}

#[test]
fn a_run_of_draws_suggests_another_game_once() {
    for moving_on in ["rematch", "new-match"] {
        let mut tab = Tab::with("opponent=perfect");
        assert_eq!(tab.play_out(true).press("rematch").play_out(true).text("suggestion"), "");
        says(tab.press("rematch").play_out(true), "suggestion", "So many draws");
        assert_eq!(tab.press(moving_on).play_out(true).text("suggestion"), "");
    }
}

#[test]
fn a_loss_after_the_first_offers_a_lesson() {
    let mut tab = Tab::with("opponent=hard");
    says(
        tab.press("resign").set("opponent=perfect").play_out(false),
        "suggestion",
        "There is a short lesson",
    );
    assert_eq!(tab.press("change-level").attribute("board", "data-lesson").unwrap(), "open");
}

#[test]
fn the_move_list_names_mistakes_once_the_round_is_over() {
    let mut tab = Tab::with("opponent=human");
    let in_play = tab.click("1 4 2 5").view().moves.edition();
    let list = tab.click("3").send(Event::Show(2)).view().moves;
    let entry = list.entry(1, list.grade(1)).unwrap();
    assert_eq!(
        (entry.number, entry.side, entry.label.in_language(&English)),
        (2, Mark::O, "Move 2, O 4, a mistake".into())
    );
    assert!(list.shown == 2 && list.edition() != in_play);
    assert_eq!(list.opening(), (Game::Classic, Mark::X, false));
}

#[test]
fn back_closes_a_review_and_forward_opens_it_again() {
    let mut tab = Tab::with("opponent=human");
    let bookmark = tab.click("1 4 2 5 3").press("review").session.bookmarks();
    assert!(!bookmark.is_empty() && !tab.send(Event::Revisit(Vec::new())).shows("chart"));
    assert_eq!(tab.attribute("board", "data-result").as_deref(), Some("x"));
    assert!(tab.send(Event::Revisit(bookmark)).shows("chart"));
}

#[test]
fn a_review_congratulates_nobody() {
    let mut tab = Tab::with("opponent=human");
    let status = tab.click("5 1 3 7 4 6 8 2 9").press("review").text("status");
    assert!(status.contains("draw") && !status.contains("Nicely"), "{status}");
}

#[test]
fn grabbing_a_chosen_piece_keeps_it_chosen() {
    let mut tab = Tab::with("opponent=human game=kit-kat-toe start=one");
    tab.click("1 4 2 5 6 9").send(Event::Grab(cell(6)));
    assert_eq!(tab.send(Event::Grab(cell(6))).cells("data-chosen"), "6");
}

#[test]
fn the_machines_line_is_drawn_while_it_speaks_of_it() {
    let mut tab = Tab::after("opponent=machine", "1 5");
    says(tab.click("2").wait(), "status", "I block 1-2-3");
    assert_eq!(tab.attribute("blocked-line", "d").unwrap(), "M30 30 90 30 150 30");
    assert_eq!(tab.click("7").attribute("blocked-line", "d").unwrap(), "");
}

#[test]
fn news_of_a_diagonal_outlasts_the_computers_reply() {
    let mut tab = Tab::with("game=kit-kat-toe start=one pace=instant");
    assert!(tab.click("1 5 9").wait().aside().starts_with("A diagonal does not count."));
}

#[test]
fn a_row_that_does_not_win_an_early_draw_and_a_long_line_are_explained() {
    says(Tab::with("opponent=human game=vanishing").click("1 4 2 5 9 7 3"), "status", "That was no line");
    let mut tab = Tab::after("opponent=human game=four size=4", "a1 b1 b2 a2 d3 c3 c4 d4 c2");
    says(tab.click("b3"), "status", "No line is possible any more.");
    let mut tab = Tab::after("opponent=human game=five", "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3");
    says(tab.click("d1"), "status", "a1-b1-c1-d1-e1-f1");
}

#[test]
fn a_hint_moves_the_preview_to_its_own_cell() {
    let mut tab = Tab::after("opponent=human game=five-11", "a1 a3 b1 c3 c1 e3 d1 g3");
    let far = tab.session.shown_round().history.geometry().named("k11").unwrap();
    tab.send(Event::Touch(far)).press("hint");
    assert_eq!([tab.cells("data-chosen"), tab.cells("data-hint")], ["e1", "e1"]);
}
