//! The even opening and Swap2: at one screen, against the computer, by message and in a room.

use crate::board::Mark;
use crate::games::{Effort, Game, GameKind};
use crate::play::{MoveHistory, RoundResult};
use crate::record::{Fault, link};
use crate::session::Event;
use crate::tests::live::net::{GUEST, HOST, Net};
use crate::tests::support::{after, even_openings};
use crate::tests::tab::{Tab, says};
use std::collections::HashSet;

const SWAP2: &str = "game=five opening=swap2 opponent=human";

/// Each path, as steps with who acts after each, and the first mark on the board at its end.
const PATHS: [(&str, &str); 4] = [
    ("h8:x i9:x j7:o keep:o a1:x a2:o", "x"),
    ("h8:x i9:x j7:o swap:x a1:o a2:x", "o"),
    ("h8:x i9:x j7:o add-two:o c3:o c4:x keep:o a1:x", "x"),
    ("h8:x i9:x j7:o add-two:o c3:o c4:x swap:x a1:o", "o"),
];

fn steps(path: &str) -> impl Iterator<Item = (&str, &str)> {
    path.split(' ').map(|step| step.split_once(':').unwrap())
}

fn take<'a>(tab: &'a mut Tab, step: &str) -> &'a mut Tab {
    if step.len() == 2 { tab.click(step) } else { tab.press(step) }
}

/// All that the board says of an opening.
fn state(tab: &Tab) -> String {
    let marks = tab.view().board.cells.iter().filter_map(|(_, cell)| cell.mark).collect::<Vec<_>>();
    format!("{} {} {marks:?} {:?}", tab.moves(), tab.turn(), tab.attribute("board", "data-choosing"))
}

fn first_mark(tab: &Tab) -> &'static str {
    let position = tab.session.shown_round().position();
    crate::named::Named::id(position.mark_at(position.geometry().named("h8").unwrap()).unwrap())
}

fn buttons(tab: &Tab) -> String {
    ["keep", "swap", "add-two"].into_iter().filter(|id| tab.shows(id)).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_path_survives_a_reload_a_backup_a_link_undo_and_redo() {
    for (path, first) in PATHS {
        let mut tab = Tab::with(SWAP2);
        let mut states = vec![state(&tab)];
        for (step, turn) in steps(path) {
            assert_eq!(take(&mut tab, step).turn(), turn, "{step} in {path}");
            let expected = match step {
                "j7" => "keep swap add-two",
                "c4" => "keep swap",
                _ => "",
            };
            assert_eq!(buttons(&tab), expected);
            states.push(state(&tab));
            let mut copy = Tab::with("");
            assert_eq!(state(&tab.reloaded()), state(&tab));
            assert_eq!(state(copy.import(tab.backup().as_bytes())), state(&tab));
            assert_eq!(state(Tab::with("").follow(&copy.link())), state(&tab));
        }
        assert_eq!((first_mark(&tab), tab.session.present().is_helped()), (first, false));
        assert_eq!(first_mark(tab.press("explore")), first);
        tab.press("explore-exit");
        for earlier in states.iter().rev().skip(1) {
            assert_eq!(&state(&tab.press("undo").reloaded()), earlier);
        }
        for later in &states[1..] {
            assert_eq!(&state(tab.press("redo")), later);
        }
    }
}

#[test]
fn nothing_but_a_choice_goes_on_from_three_marks_and_a_second_press_does_nothing() {
    let mut tab = Tab::with(SWAP2);
    says(tab.press("swap keep hint").click("h8"), "status", "Mark 2 of 3: O.");
    says(tab.click("i9 j7 a1"), "error", "First pick a side");
    says(&tab, "status", "Keep your one mark");
    assert_eq!(buttons(tab.send(Event::Show(2))), "");
    assert_eq!(first_mark(tab.press("return swap swap add-two")), "o");
    assert_eq!([tab.moves(), tab.turn()], ["h8 i9 j7", "x"]);
    // Playing on from within the three asks for the choice again.
    assert_eq!(buttons(tab.send(Event::Show(2)).click("a1")), "keep swap add-two");
    assert_eq!((tab.moves().as_str(), first_mark(&tab)), ("h8 i9 a1", "x"));
}

#[test]
fn whoever_placed_the_three_is_the_starter_of_a_restart_and_for_the_next_round() {
    let mut tab = Tab::with(SWAP2);
    assert_eq!(tab.click("h8 i9 j7").press("swap rematch").turn(), "x");
    assert_eq!(tab.click("h8 i9 j7").press("swap offer-draw accept-draw rematch").turn(), "o");
    // Whoever has to choose is the one who resigns.
    assert_eq!(tab.click("h8 i9 j7").press("resign").score(), "0 1 1");
}

#[test]
fn a_record_with_a_step_out_of_place_is_refused() {
    let body = Tab::with(SWAP2).click("h8 i9 j7").press("swap").link().rsplit_once('.').unwrap().0.to_owned();
    for (steps, number) in [
        ("h8-i9-swap", 3),
        ("h8-i9-j7-a1", 4),
        ("h8-i9-j7-set", 4),
        ("h8-i9-j7-add-a1-a2-add", 7),
        ("h8-i9-j7-keep-swap", 5),
    ] {
        let body = body.replace("h8-i9-j7-swap", steps);
        let text = format!("{body}.{:08x}", crate::checksum::checksum(&body));
        assert_eq!(link::read(&text).err(), Some(Fault::Move(number)), "{steps}");
    }
}

#[test]
fn the_computer_proposes_three_marks_which_undo_leaves() {
    let mut tab = Tab::with("game=five opening=swap2 opponent=hard start=two");
    let proposed = tab.wait().moves();
    assert_eq!((proposed.split(' ').count(), buttons(&tab).as_str()), (3, "keep swap add-two"));
    assert!(!tab.session.present().is_played());
    assert_eq!(tab.press("swap").wait().moves().split(' ').count(), 4);
    assert_eq!([tab.press("undo undo").wait().moves(), tab.turn()], [proposed, "x".into()]);
    tab.press("add-two").click("a1 o15").wait();
    assert_eq!([buttons(&tab), tab.turn()], ["", "x"]);
}

#[test]
#[ignore = "slow"]
fn strong_levels_take_the_better_side_and_easy_either() {
    let swaps = |level: &str, marks| {
        let mut tab = Tab::with(&format!("game=five opening=swap2 opponent={level}"));
        (0..8).filter(|_| first_mark(tab.press("rematch").click(marks).wait()) == "o").count()
    };
    assert_eq!([swaps("strong", "h8 a1 h9"), swaps("strong", "a1 h8 o15")], [8, 8]);
    assert!((1..8).contains(&swaps("easy", "h8 a1 h9")));
    let mut tab = Tab::with("game=five opening=swap2 opponent=medium");
    says(tab.click("a1 h8 o15").wait(), "status", "Medium did not swap.");
    says(
        tab.press("rematch").click("h8 a1 h9").wait(),
        "status",
        "Medium swapped, so the marks changed over.",
    );
}

#[test]
fn friends_go_through_every_path_by_message() {
    for (path, first) in PATHS {
        let mut tabs = [Tab::with(SWAP2), Tab::with("")];
        tabs[0].press("play-by-message");
        let mut actor = 0;
        for (step, turn) in steps(path) {
            let next = usize::from(turn == "o");
            take(&mut tabs[actor], step);
            assert_eq!(tabs[actor].parent("share") == "actions", next != actor, "{step} in {path}");
            if next != actor {
                assert_eq!(buttons(&tabs[actor]), "");
                let link = tabs[actor].link();
                assert_eq!(state(tabs[next].follow(&link)), state(&tabs[actor]));
            }
            actor = next;
        }
        assert_eq!(tabs.each_ref().map(first_mark), [first; 2]);
    }
}

#[test]
fn friends_go_through_every_path_in_a_room_where_only_the_chooser_has_buttons() {
    for (path, first) in PATHS {
        let mut net = Net::joined(SWAP2);
        let (watcher, mut actor) = (net.visit("Watcher"), HOST);
        for (step, turn) in steps(path) {
            for other in [1 - actor, watcher] {
                assert_eq!(buttons(&net[other]), "");
                let before = state(&net[other]);
                assert_eq!(state(take(&mut net[other], step)), before);
            }
            take(&mut net[actor], step);
            net.settle();
            assert_eq!([state(&net[GUEST]), state(&net[watcher])], [(); 2].map(|()| state(&net[HOST])));
            actor = if turn == "x" { HOST } else { GUEST };
        }
        assert_eq!(first_mark(&net[GUEST]), first);
    }
}

#[test]
fn a_choice_that_crosses_a_resignation_or_an_offer_ends_the_same_on_both_screens() {
    for (choice, press) in
        ["keep", "swap", "add-two"].into_iter().flat_map(|it| [(it, "resign"), (it, "offer-draw")])
    {
        let mut net = Net::joined(SWAP2);
        net[HOST].click("h8 i9 j7");
        net.settle()[GUEST].press(choice);
        net[HOST].press(press);
        net.settle();
        assert_eq!(state(&net[HOST]), state(&net[GUEST]));
        assert_eq!(
            [net[HOST].score(), net[GUEST].score()],
            [if press == "resign" { "0 0 1" } else { "0 0 0" }; 2]
        );
        assert_eq!(first_mark(&net[HOST]), if choice == "swap" { "o" } else { "x" });
    }
}

#[test]
fn an_even_opening_is_no_help_and_cannot_be_taken_back() {
    let mut tab = Tab::with("game=five opponent=human");
    tab.holds_answers = true;
    says(tab.set("opening=even").click("h8"), "error", "moment");
    tab.holds_answers = false;
    let set = tab.answer().moves();
    says(&tab, "status", "the same chance");
    assert!((3..=5).contains(&set.split(' ').count()) && !tab.session.present().is_played());
    assert_eq!([tab.press("undo").moves(), tab.reloaded().moves()], [set.as_str(); 2]);
    assert!(!tab.session.present().is_helped());
    says(tab.send(Event::Show(1)).click("a1"), "error", "The opening’s marks stay.");
    assert_eq!(tab.press("return").click("a1 o15").press("undo undo undo").moves(), set);
    let openings: HashSet<_> = (0..6).map(|_| tab.press("resign rematch").moves()).collect();
    assert_eq!(openings.len(), 6);
}

#[test]
fn friends_get_one_even_opening_and_can_still_change_the_game() {
    let mut net = Net::joined("game=five opening=even");
    for who in [HOST, GUEST] {
        net[who].holds_answers = false;
    }
    net[HOST].answer();
    net[GUEST].answer();
    let first = net.settle()[HOST].moves();
    assert!(!first.is_empty() && first == net[GUEST].moves());
    net[GUEST].press("resign");
    net.settle();
    for who in [HOST, GUEST] {
        net[who].press("rematch");
    }
    let second = net.settle()[HOST].moves();
    assert!(second != first && second == net[GUEST].moves());
    net[GUEST].set("opening=free");
    assert_eq!(net.settle()[HOST].moves(), "");
}

#[test]
fn the_rating_allows_for_who_started_only_in_a_free_opening() {
    let opponent = |settings: &str| {
        let mut tab = Tab::with(&format!("game=five opponent=machine {settings}"));
        let &RoundResult { opponent_rating, .. } =
            tab.wait().press("resign").session.present().result().unwrap();
        opponent_rating.unwrap()
    };
    let level = opponent("opening=even");
    assert_eq!([opponent("opening=even start=two"), opponent("opening=swap2")], [level; 2]);
    assert!(opponent("start=one") < level && level < opponent("start=two"));
}

#[test]
fn an_openings_marks_commit_nobody_and_are_not_reviewed() {
    let mut tab = Tab::with("game=five opening=swap2 opponent=easy");
    tab.click("a1 h8 o15").wait();
    for cell in ["a15", "o1", "a8"] {
        assert!(!tab.session.present().is_at_stake());
        tab.click(cell).wait();
    }
    assert!(tab.session.present().is_at_stake());
    let mut tab = Tab::with(SWAP2);
    tab.click("a1 h8 o15").press("keep").click("h9").press("resign review");
    assert_eq!(tab.attribute("board", "data-moment"), None);
}

#[test]
#[ignore = "slow"]
fn every_game_has_hundreds_of_even_openings() {
    for game in Game::all().filter(|game| game.kind() == GameKind::Five) {
        let (text, mut engine) = (even_openings(game), after(game, "").new_engine().unwrap());
        let histories: Vec<_> =
            text.lines().map(|line| MoveHistory::read(game, Mark::X, line).unwrap()).collect();
        assert!(histories.len() >= 200 && histories.iter().all(|it| (3..=5).contains(&it.move_count())));
        // Another search, and a shorter one, is bound to differ a little.
        let lead = |history: &MoveHistory| {
            let moves = engine.evaluate(history.position(), Effort::GLANCE).moves;
            u32::from(moves.iter().map(|(_, assessment)| assessment.percent()).max().unwrap().abs_diff(50))
        };
        assert!(histories.iter().take(20).map(lead).sum::<u32>() < 20 * 7, "{game}");
    }
}
