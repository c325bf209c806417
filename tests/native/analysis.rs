//! The analysis board, where nothing counts.

use super::support::X_WINS;
use super::tab::{Tab, says};
use crate::games::Effort;
use crate::session::{Effect, Event, Task, Way};

#[test]
fn exploring_opens_the_position_shown_and_leaves_the_match_alone() {
    let mut tab = Tab::with("opponent=human");
    let before = tab.click(X_WINS).profile().clone();
    says(tab.send(Event::Show(2)).press("explore"), "status", "Nothing here counts.");
    assert_eq!((tab.moves(), tab.cells("data-outcome")), (X_WINS.into(), "2356789".into()));
    assert_eq!(tab.click("2 5 9 6").attribute("board", "data-result").unwrap(), "o");
    assert_eq!(line(tab.press("undo undo redo")), "1 4 2 5 9 6 @5");
    assert_eq!((tab.press("explore-exit").moves(), tab.profile()), (X_WINS.into(), &before));
}

#[test]
fn exploring_marks_an_unfinished_round_as_helped() {
    let mut tab = Tab::with("opponent=human");
    let is_helped = |tab: &Tab| tab.session.present().helped;
    assert!(!is_helped(tab.click("1")) && is_helped(tab.press("explore explore-exit")));
    assert!(!is_helped(Tab::with("opponent=human").click("1").visit("moves=1 5 9 3")));
}

#[test]
fn the_computer_moves_once_or_plays_on_until_the_end_or_a_limit() {
    let mut tab = Tab::with("");
    assert_eq!(tab.visit("moves=1 5 2").press("explore-step").wait().moves(), "1 5 2 3");
    assert_eq!(tab.press("explore-auto explore-auto").wait().moves(), "1 5 2 3");
    assert_eq!(tab.press("explore-auto").wait().attribute("board", "data-result").unwrap(), "draw");
    says(tab.visit("game=kit-kat-toe&moves=").press("explore-auto").wait(), "status", "for ever");
    assert!(tab.moves().split(' ').count() <= 100);
}

#[test]
fn a_position_can_be_linked_to() {
    for (game, moves) in [("morris", "1 2 3 4 9 8 3-6"), ("kit-kat-toe-three", "159"), ("ultimate", "53 35")]
    {
        let query = Tab::with("").visit(&format!("game={game}&moves={moves}")).query_from("explore-link");
        let mut friend = Tab::with("");
        assert_eq!(friend.visit(&query).moves(), moves);
        assert!(friend.attribute("board", "data-explore").is_some());
    }
}

#[test]
fn playing_it_out_starts_a_helped_match_on_the_side_to_move() {
    let mut tab = Tab::with("opponent=human");
    tab.click("9").visit("game=misere&moves=5").press("explore-play").wait();
    assert_eq!([tab.text("game"), tab.text("opponent"), tab.moves()], ["misere", "machine", "5"]);
    assert!(tab.session.present().helped && tab.session.check_turn().is_ok());
    assert_eq!(tab.reloaded().press("previous-match").moves(), "9");
}

#[test]
fn a_link_to_a_position_that_o_began_keeps_the_marks() {
    let query = Tab::with("opponent=human start=two").click("5").press("explore").query_from("explore-link");
    let mut friend = Tab::with("");
    assert_eq!((friend.visit(&query).moves(), friend.turn()), ("5".into(), "x".into()));
}

#[test]
fn the_board_to_embed_is_the_one_on_show() {
    let mut tab = Tab::with("");
    assert_eq!(
        tab.visit("game=morris&moves=5 1 3").query_from("copy-embed"),
        "game=morris&moves=5+1+3&embed"
    );
    assert_eq!(tab.press("puzzle-daily").query_from("copy-embed"), "puzzle=daily&embed");
}

fn line(tab: &Tab) -> String {
    let analysis = tab.session.scene().analysis().unwrap();
    format!("{} @{}", analysis.written_line(), analysis.ply())
}

#[test]
fn a_move_from_an_earlier_position_adds_a_variation_that_keys_reach_and_a_reload_keeps() {
    let mut tab = Tab::with("");
    tab.visit("game=five&moves=h8 i9 j8 i8 i7 g9&values=off").send(Event::Show(2)).click("h9");
    assert_eq!((tab.moves(), line(&tab)), ("h8 i9 j8 i8 i7 g9 h9".into(), "h8 i9 h9 @3".into()));
    let mut tab = tab.reloaded();
    assert_eq!(line(&tab), "h8 i9 h9 @3");
    assert_eq!(line(tab.send(Event::Walk(Way::Up)).send(Event::Walk(Way::On))), "h8 i9 j8 i8 i7 g9 @4");
    assert_eq!(line(tab.send(Event::Walk(Way::To(2))).send(Event::Walk(Way::Back))), "h8 i9 j8 i8 i7 g9 @1");
    let placings = tab.view().moves.placings();
    let laid_out: Vec<_> = placings.iter().map(|it| (it.order, it.depth)).collect();
    assert_eq!(laid_out, [(0, 0), (1, 0), (2, 0), (4, 0), (5, 0), (6, 0), (3, 1)]);
    assert_eq!(tab.send(Event::Show(2)).click("h9").moves(), "h8 i9 j8 i8 i7 g9 h9");
}

#[test]
fn the_lines_are_legal_and_best_first_and_one_that_is_pointed_at_is_drawn() {
    for query in ["game=classic&moves=5 2", "game=ultimate&moves=55 51", "game=five&moves=h8 i9"] {
        let mut tab = Tab::with("");
        let (lines, position) = (tab.visit(query).session.lines(), *tab.session.shown_round().position());
        assert!(lines.len() == 3 && lines.is_sorted_by(|a, b| a.0.sort_key() >= b.0.sort_key()), "{lines:?}");
        assert!(lines.iter().all(|(_, line)| line.len() > 1 && position.legal_prefix(line.clone()) == *line));
        assert!(
            tab.cells("data-ghost").is_empty()
                && !tab.send(Event::Point(Some(1))).cells("data-ghost").is_empty()
        );
        assert_eq!(
            *tab.send(Event::FollowLine(1)).session.shown_round().position(),
            position.after(lines[1].1[0])
        );
    }
}

#[test]
fn with_the_answers_off_nothing_is_valued_or_asked_of_the_engine() {
    let mut tab = Tab::with("");
    assert!(tab.visit("moves=5 2").shows("line-1") && tab.view().moves.grade(1).sign.is_some());
    tab.set("values=off");
    assert!(!tab.shows("line-1") && !tab.shows("chart") && tab.view().moves.grade(1).sign.is_none());
    assert_eq!([tab.cells("data-outcome"), tab.press("hint").cells("data-hint")], ["", ""]);
    tab.holds_answers = true;
    assert!(
        tab.reloaded().cells("data-outcome").is_empty()
            && tab.visit("game=five&moves=h8&values=off").unanswered.is_none()
    );
}

#[test]
fn deeper_asks_for_more_and_more_until_it_is_stopped() {
    let mut tab = Tab::with("");
    tab.visit("game=ultimate&moves=55").holds_answers = true;
    let asked = |tab: &Tab| match &tab.unanswered {
        Some(Effect::Think { question, .. }) => Some(question.task),
        _ => None,
    };
    assert_eq!(asked(tab.press("deeper")), Some(Task::Evaluate(Effort(2))));
    assert_eq!(asked(tab.answer()), Some(Task::Evaluate(Effort(3))));
    assert_eq!(tab.press("deeper").effects.last(), Some(&Effect::Interrupt));
    assert!(!tab.session.thinking().is_thinking());
}

#[test]
fn each_side_plays_on_at_its_own_level() {
    let mut tab = Tab::with("");
    let mut result = || {
        tab.visit("moves=").set("level-x=perfect level-o=easy").press("explore-auto").wait();
        tab.attribute("board", "data-result").unwrap()
    };
    let results: Vec<_> = (0..20).map(|_| result()).collect();
    assert!(results.contains(&"x".into()) && !results.contains(&"o".into()), "{results:?}");
}

#[test]
fn a_game_is_pasted_saved_and_opened_again_and_a_refused_one_changes_nothing() {
    let mut tab = Tab::with("opponent=human");
    tab.click("5").send(Event::Typed("12".into()));
    assert!(tab.session.scene().is_match() && !tab.text("error").is_empty());
    tab.send(Event::Typed("1. h8 i9 2. i7".into())).send(Event::Show(1)).click("a1").press("save-record");
    let Some(Effect::Download { text, .. }) = tab.effects.last().cloned() else { panic!() };
    says(tab.send(Event::Typed("h8 i9 h8".into())), "error", "Move 3, “h8”, is illegal there.");
    assert_eq!((tab.moves(), tab.press("explore-exit").moves()), ("h8 i9 i7 a1".into(), "5".into()));
    assert_eq!(tab.send(Event::OpenRecord(Ok(text.into_bytes()))).moves(), "h8 i9 i7 a1");
    assert_eq!(tab.press("copy-moves").text("share-link"), "h8 i9 i7");
}

#[test]
fn answers_to_the_position_in_play_are_help_however_it_is_reached() {
    let mut tab = Tab::with("opponent=human");
    assert!(!tab.click("1 5 9").visit("moves=1 5 2").session.present().helped);
    assert!(tab.press("undo").click("9").session.present().helped);

    let moves = tab.press("puzzle-daily").attribute("board", "data-puzzle-moves").unwrap();
    let before = tab.profile().dailies.clone();
    assert_ne!(tab.send(Event::OpenRecord(Ok(moves.into_bytes()))).profile().dailies, before);
}

#[test]
fn a_game_that_the_worker_failed_to_read_is_not_asked_for_again() {
    let mut tab = Tab::with("");
    tab.holds_answers = true;
    let Some(Effect::Think { ticket, .. }) = tab.send(Event::Typed("h8 i9".into())).unanswered.take() else {
        panic!()
    };
    tab.send(Event::Thought { ticket, answer: None }).holds_answers = false;
    assert!(tab.click("5").wait().session.scene().is_match());
}

#[test]
fn back_from_an_opened_game_finds_the_tree_before_it() {
    let mut tab = Tab::with("");
    let before = tab.visit("moves=5 1").press("undo").click("2").session.bookmarks();
    assert_eq!(tab.send(Event::Typed("1 2 3 4".into())).moves(), "1 2 3 4");
    assert_eq!(tab.reloaded().send(Event::Revisit(before)).moves(), "5 1 2");
    assert!(tab.press("explore-exit").session.scene().is_match());
}
