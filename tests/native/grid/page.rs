//! A match of four or five in a row on the page.

use super::filled_board;
use crate::games::Game;
use crate::session::{Action, Effect, Event};
use crate::tests::live::net::{GUEST, HOST, Net, online};
use crate::tests::tab::{Memory, Tab, says};

const X_WINS: &str = "a1 a2 b1 b2 c1 c2 d1";

fn two_players() -> Tab {
    Tab::with("game=four-4 opponent=human")
}

fn on_fifteen(event: fn(crate::board::Square) -> Event, name: &str) -> Event {
    event(Game::Five15.rules().geometry.named(name).unwrap())
}

#[test]
fn two_people_play_with_undo_a_reload_and_a_link() {
    let mut tab = two_players();
    assert_eq!(tab.click("a1 a2 b1 d4").press("undo").reloaded().moves(), "a1 a2 b1");
    let mut friend = Tab::with("");
    says(friend.follow(&tab.link()).click("b2 c1 c2 d1"), "status", "That makes the line a1-b1-c1-d1.");
    assert_eq!([friend.text("game"), friend.cells("data-winning")], ["four", "a1b1c1d1"]);
    assert_eq!([tab.follow(&friend.link()).moves(), tab.score()], [X_WINS, "1 0 0"]);
    says(tab.press("review"), "advice", "Player 1 can play d1 and complete a1-b1-c1-d1");
}

#[test]
fn a_game_opens_in_its_usual_size_and_keeps_the_one_that_is_chosen() {
    let size = |tab: &Tab| tab.view().board.cells.len();
    let mut tab = Tab::with("game=five");
    assert_eq!(size(&tab), 225);
    assert_eq!(size(&tab.click("h8").set("size=11 size=6").reloaded()), 121);
    assert_eq!(size(tab.send(Event::PickGame(Game::Five15))), 121);
    assert_eq!(tab.kept(), 1);
    assert_eq!(size(tab.visit("game=five")), 225);
    assert_eq!(size(tab.set("game=four")), 25);
    assert!(tab.shows("size-box") && !tab.set("game=classic").shows("size-box"));
    assert_eq!(Tab::with("").visit("game=five-15&moves=h8I9j10").moves(), "h8 i9 j10");
}

#[test]
fn a_touch_previews_a_move_which_can_be_moved_confirmed_or_dropped() {
    let mut tab = Tab::with("game=five opponent=human");
    let state = |tab: &Tab| [tab.moves(), tab.cells("data-chosen"), tab.shows("confirm").to_string()];
    assert_eq!(state(tab.send(on_fifteen(Event::Touch, "h8"))), ["", "h8", "true"]);
    assert_eq!(
        ["undo", "hint", "confirm"].map(|id| tab.parent(id)),
        ["undo-place", "hint-place", "coach-place"]
    );
    assert_eq!(state(tab.send(on_fifteen(Event::Touch, "h9"))), ["", "h9", "true"]);
    assert_eq!(state(tab.send(on_fifteen(Event::Aim, "h9"))), ["", "h9", "true"]);
    assert_eq!(state(tab.send(on_fifteen(Event::Touch, "h9"))), ["h9", "", "false"]);
    says(tab.send(on_fifteen(Event::Touch, "h9")), "error", "taken");
    assert_eq!(
        state(tab.send(on_fifteen(Event::Touch, "a1")).press("confirm confirm")),
        ["h9 a1", "", "false"]
    );
    assert_eq!(
        state(tab.send(on_fifteen(Event::Touch, "b2")).send(Event::Act(Action::Cancel))),
        ["h9 a1", "", "false"]
    );
    assert_eq!(state(tab.send(on_fifteen(Event::Touch, "b2")).press("undo")), ["h9", "", "false"]);
    assert_eq!(state(tab.send(on_fifteen(Event::Touch, "b2")).click("b2")), ["h9 b2", "", "false"]);
}

#[test]
fn a_large_board_is_read_out_by_its_marks_or_by_the_lines_through_a_cell() {
    let mut tab = Tab::after("game=five opponent=human", "h8 i9 g7 h3 k8");
    assert_eq!(tab.send(Event::ReadBoard(None)).text("advice"), "X: h8, k8 and g7. O: i9 and h3.");
    assert_eq!(
        tab.send(on_fifteen(|square| Event::ReadBoard(Some(square)), "h8")).text("advice"),
        "Row: X on h8, X on k8. Column: X on h8, O on h3. Falling diagonal: X on h8. \
         Rising diagonal: X on g7, X on h8, O on i9."
    );
}

#[test]
fn the_machine_moves_in_the_worker_and_gives_its_reason() {
    let mut tab = Tab::with("game=four-4");
    tab.holds_answers = true;
    assert_eq!(tab.click("b2").wait().moves(), "b2");
    assert!(matches!(tab.unanswered, Some(Effect::Think { .. })));
    says(tab.answer(), "status", "I get in the way of");
}

#[test]
fn backups_links_and_rooms_carry_it() {
    let mut tab = two_players();
    assert!(tab.set("game=four-4").click(X_WINS).link().starts_with("v4.four-4."));
    assert_eq!(Tab::with("").import(tab.backup().as_bytes()).moves(), X_WINS);

    let mut net = Net::joined("game=four-4");
    assert!(net.invitation.starts_with("v4.live."));
    assert_eq!(online(&net.play("b2 c3")[GUEST].store.clone()).moves(), "b2 c3");
    assert_eq!(Tab::open(&Memory::default()).follow(&net[GUEST].link()).moves(), "b2 c3");
}

#[test]
fn friends_change_the_size_together_and_fill_the_largest_board_live() {
    let mut net = Net::joined("game=five-11");
    net[GUEST].set("size=15");
    net.settle();
    says(&net[HOST], "status", "Five in a row (15 × 15)");
    let played = filled_board();
    let moves: Vec<_> = played.moves.iter().map(|&mv| played.last().geometry().write(mv)).collect();
    net.play(&moves.join(" "));
    assert_eq!([net[HOST].score(), net[GUEST].score()], ["0 1 0"; 2]);
    assert_eq!(Tab::with("").follow(&net[GUEST].link()).moves(), moves.join(" "));
}
