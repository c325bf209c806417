//! Ultimate on the page, and how the session deals with the engine.

use super::support::{Played, ultimate_games, written};
use super::tab::{Tab, says};
use crate::board::Group;
use crate::games::Game;
use crate::session::{Answer, Effect, Event};

const BOARD_WON: &str = "51 15 52 25 53 39";

fn two_players() -> Tab {
    Tab::with("game=ultimate opponent=human")
}

/// Hard has been asked for its reply to 55.
fn waiting() -> Tab {
    let mut tab = Tab::with("game=ultimate opponent=hard");
    tab.holds_answers = true;
    tab.click("55").wait();
    tab
}

fn ticket(tab: &mut Tab) -> u32 {
    let Some(Effect::Think { ticket, .. }) = tab.unanswered.take() else { panic!("nothing was asked") };
    ticket
}

fn play(tab: &mut Tab, played: &Played) {
    played.moves.iter().for_each(|&mv| _ = tab.play(mv));
}

#[test]
fn the_board_shows_and_says_where_play_goes() {
    let mut tab = two_players();
    assert_eq!(tab.cells("data-legal").len(), 2 * 81);
    says(tab.click(BOARD_WON), "status", "Play goes to the bottom right board.");
    assert_eq!(tab.cells("data-legal"), "919293949596979899");
    assert_eq!(tab.attribute("board", "data-boards").unwrap(), "....x....");
    assert_eq!(tab.view().board.only_active_group(), Some(Group(8)));
    let label = |cell| tab.attribute(cell, "aria-label").unwrap();
    assert_eq!(label("cell-91"), "91, bottom right board, top left cell, empty, sends to the top left board");
    assert!(label("cell-95").ends_with("gives a free move"));
    says(tab.send(Event::ReadBoard(None)), "advice", "5: won by X. 6: open.");
    says(tab.click("95"), "status", "A free move: Player 2 may play in any open board.");
}

#[test]
fn a_click_in_another_board_is_refused_and_points_to_the_right_one() {
    let mut tab = two_players();
    says(tab.click(BOARD_WON).click("11"), "error", "Play in the bottom right board");
    assert!(tab.attribute("area-9", "data-refused").is_some());
    says(tab.click("54"), "error", "The centre board is closed");
    assert_eq!((tab.moves(), tab.turn()), (BOARD_WON.into(), "x".into()));
}

#[test]
fn a_move_that_wins_the_board_that_it_sends_to_gives_a_free_move() {
    says(two_players().click("51 15 59 95 55"), "status", "That wins the centre board. A free move");
}

#[test]
fn whole_games_end_as_the_rules_say_and_the_engine_is_never_asked() {
    let mut draws = 0;
    for played in ultimate_games(24).step_by(2) {
        let mut tab = two_players();
        tab.holds_answers = true;
        play(&mut tab, &played);
        let is_drawn = played.last().ending().unwrap().winner().is_none();
        assert_eq!(tab.check_wording().attribute("board", "data-result").unwrap() == "draw", is_drawn);
        assert_eq!(
            (tab.turn(), &tab.unanswered, tab.reloaded().moves()),
            (String::new(), &None, tab.moves())
        );
        draws += usize::from(is_drawn);
    }
    assert!(draws > 0);
}

#[test]
fn a_stale_answer_is_dropped() {
    let mut tab = waiting();
    assert!(tab.attribute("board", "data-solving").is_some());
    let ticket = ticket(&mut tab);
    tab.press("undo").click("15").wait();
    assert_eq!(tab.send(Event::Thought { ticket, answer: Some(Answer::Text("51".into())) }).moves(), "15");
    assert_eq!(tab.answer().moves().len(), 5);
    assert_eq!(tab.attribute("board", "data-solving"), None);
}

#[test]
fn two_tabs_give_one_reply() {
    let mut tab = waiting();
    let replied = tab.reloaded().wait().moves();
    assert_eq!((replied.len(), tab.answer().wait().moves()), (5, replied.clone()));
    assert_eq!(tab.reloaded().moves(), replied);
}

#[test]
fn an_engine_that_fails_is_reported_and_tried_again() {
    for answer in [
        None,
        Some(Answer::Text("11".into())),
        Some(Answer::Evaluation(Vec::new())),
        Some(Answer::Evaluation(vec![80, 0, 0, 0])),
    ] {
        let mut tab = waiting();
        let ticket = ticket(&mut tab);
        says(tab.send(Event::Thought { ticket, answer }), "trouble", "did not answer");
        assert!(tab.unanswered.is_none() && tab.shows("retry-engine") && tab.aside() != "Thinking…");
        assert_eq!(
            (tab.press("retry-engine").answer().moves().len(), tab.text("trouble")),
            (5, String::new())
        );
    }
}

#[test]
fn an_estimate_is_called_one_and_gives_no_outcome_or_verdict() {
    let mut tab = two_players();
    tab.click("55").set("coach=on").click("51").press("hint");
    assert_eq!((tab.cells("data-outcome"), tab.cells("data-chance").len()), (String::new(), 2 * 9));
    assert_eq!(tab.view().moves.grade(1).is_mistake, None);
    says(&tab, "advice", "which cannot be won yet. Your chances are about");
}

#[test]
fn a_proven_win_is_called_one() {
    let mut played =
        ultimate_games(24).step_by(2).find(|it| it.last().ending().unwrap().winner().is_some()).unwrap();
    let (last, mut tab) = (played.moves.pop().unwrap(), two_players());
    play(&mut tab, &played);
    says(tab.set("coach=on").press("hint"), "advice", "It wins the game");
    assert_eq!(
        tab.attribute(&format!("cell-{}", written(&played.last(), last)), "data-outcome").unwrap(),
        "win"
    );
    assert_eq!(tab.play(last).view().moves.grade(played.moves.len()).is_mistake, Some(false));
}

#[test]
fn the_review_shows_its_progress_and_marks_its_moments_on_the_chart() {
    let mut tab = two_players();
    tab.holds_answers = true;
    tab.click("15 51 12 25 52").press("resign review");
    let mut progress = Vec::new();
    while tab.shows("review-progress") {
        progress.push(tab.attribute("review-progress", "value").unwrap().parse::<u32>().unwrap());
        tab.answer();
    }
    assert!(progress.len() > 5 && progress.is_sorted() && progress[0] == 0, "{progress:?}");
    assert!(!tab.attribute("plot-moments", "d").unwrap().is_empty());
    says(tab.check_wording(), "advice", "The round ended early");
}

#[test]
fn its_card_opens_a_grid_whose_cells_come_row_by_row() {
    let board = Tab::with("").send(Event::PickGame(Game::Ultimate)).view().board;
    assert_eq!((board.geometry.columns, board.geometry.name(board.cells[3].0)), (9, "21".into()));
}

#[test]
#[ignore = "slow"]
fn a_hint_that_wins_or_blocks_a_small_board_draws_that_line() {
    let mut unseen = vec![("It wins the", true), ("It blocks", false)];
    for played in ultimate_games(20) {
        let mut tab = two_players();
        for &mv in &played.moves {
            let advice = tab.press("hint").text("advice");
            let line = tab
                .attribute("threat-lines", "d")
                .filter(|_| tab.attribute("threat-lines", "data-of-groups").is_none())
                .unwrap_or_default();
            let wins_board = advice.contains("It wins the") && !advice.contains("the game");
            assert_eq!(
                line.is_empty(),
                !wins_board && !advice.contains("It blocks") && !advice.contains(" line ")
            );
            let is_own = tab.attribute("threat-lines", "data-side") == Some(tab.turn());
            unseen.retain(|&(reason, own)| !(advice.contains(reason) && own == is_own));
            if unseen.is_empty() {
                return;
            }
            tab.play(mv);
        }
    }
    panic!("no hint drew {unseen:?}");
}
