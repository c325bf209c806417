//! Taking the lessons on the page.

use super::support::EVALUATIONS;
use super::tab::{Tab, says};
use crate::lesson::{COURSE, Lesson};
use crate::session::Event;

fn is_done(tab: &Tab) -> bool {
    tab.attribute("board", "data-lesson").unwrap() == "done"
}

fn step(tab: &Tab) -> usize {
    tab.session.scene().lesson().unwrap().step()
}

fn follow_hint(tab: &mut Tab) -> &mut Tab {
    let mv = tab.press("hint").check_wording().session.messages().hinted().unwrap();
    assert!(!tab.cells("data-hint").is_empty());
    tab.play(mv).check_wording()
}

#[test]
fn the_course_is_walked_through_by_its_hints_with_a_wrong_move_at_each_step() {
    let mut tab = Tab::with("opponent=human");
    let rounds = tab.click("5").profile().rounds.clone();
    for (number, lesson) in COURSE.iter().enumerate() {
        says(&tab.reloaded(), "lesson-upcoming", &format!("{number} of {} done", COURSE.len()));
        assert_eq!(tab.press("lesson-next").session.scene().lesson().unwrap().lesson(), lesson);
        let mut failed_at = Vec::new();
        while !is_done(tab.wait().check_wording()) {
            let (position, task) = (*tab.session.shown_round().position(), tab.text("advice"));
            let right = lesson.steps[step(&tab)].goal.right_moves(&position, &EVALUATIONS).unwrap();
            if let Some(wrong) = position.moves().into_iter().find(|mv| !right.contains(mv)) {
                assert_eq!(tab.play(wrong).check_wording().headline(), "Try again!");
                assert!(tab.text("advice") != task && !tab.cells("data-ghost").is_empty());
                assert_eq!(tab.session.shown_round().position(), &position);
                failed_at.push(step(&tab));
            }
            follow_hint(&mut tab).wait().press("lesson-on");
        }
        failed_at.dedup();
        assert_eq!(failed_at.len(), lesson.steps.len());
    }
    says(&tab, "lesson-upcoming", "All done");
    assert_eq!((tab.press("lesson-exit").moves(), &tab.profile().rounds), ("5".into(), &rounds));
}

#[test]
fn a_right_move_stays_on_show_until_next_or_a_hint_and_a_reload_finds_the_same_step() {
    let mut tab = Tab::with("");
    assert_eq!(follow_hint(tab.press("lesson-next")).wait().headline(), "That’s it!");
    assert_eq!(step(tab.press("hint")), 1);
    assert_eq!(step(&tab.reloaded()), 1);
}

#[test]
fn a_right_fork_and_a_board_given_away_are_drawn() {
    let begin = |id| Event::PickLesson(Lesson::with_id(id).unwrap());
    let mut tab = Tab::with("");
    assert_eq!(follow_hint(tab.send(begin("fork"))).cells("data-threat").len(), 2);
    tab.send(begin("ultimate_send"))
        .click("15")
        .press("lesson-on")
        .click("53")
        .press("lesson-on")
        .click("65");
    assert!(tab.cells("data-ghost").contains("55"));
    says(&tab, "advice", "It sends O to the centre board, which can be won at once.");
}

#[test]
fn a_wrong_move_keeps_the_task_and_a_changed_move_is_told() {
    let mut tab = Tab::with("");
    let task = tab.send(Event::PickLesson(Lesson::with_id("open_three").unwrap())).text("advice");
    assert!(tab.click("a1").text("advice").contains(&task) && !tab.cells("data-threat").is_empty());
    assert!(!tab.click("i6").shows("hint"));
    says(tab.press("lesson-on"), "status", "We go on from another right move.");
}
