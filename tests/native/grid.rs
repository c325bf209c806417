//! Four in a row: its rules and its search against references of their own, and a match on the page.

use super::live::net::{GUEST, Net, online};
use super::support::{after, forces, seeded_games, written};
use super::tab::{Memory, Tab, says};
use crate::board::Mark;
use crate::games::{Ending, Game, Illegal, Outcome, Position, Strength};
use crate::record::{Slot, Store, backup};
use crate::session::{Effect, Event};
use crate::{Level, Solver};

const GAME: Game = Game::Four4;
const X_WINS: &str = "a1 a2 b1 b2 c1 c2 d1";

const LINES: [&str; 10] = [
    "a1 b1 c1 d1",
    "a2 b2 c2 d2",
    "a3 b3 c3 d3",
    "a4 b4 c4 d4",
    "a1 a2 a3 a4",
    "b1 b2 b3 b4",
    "c1 c2 c3 c4",
    "d1 d2 d3 d4",
    "a1 b2 c3 d4",
    "a4 b3 c2 d1",
];

fn two_players() -> Tab {
    Tab::with("game=four opponent=human")
}

#[test]
fn a_round_ends_with_a_line_or_as_soon_as_none_is_possible() {
    let (mut wins, mut early_draws) = (0, 0);
    for position in seeded_games(GAME, 900).flat_map(|played| played.positions) {
        let count = |line: &str, mark| {
            line.split(' ')
                .filter(|name| position.mark_at(position.geometry().named(name).unwrap()) == Some(mark))
                .count()
        };
        let winner =
            [Mark::X, Mark::O].into_iter().find(|&mark| LINES.iter().any(|line| count(line, mark) == 4));
        let is_dead = LINES.iter().all(|line| count(line, Mark::X) > 0 && count(line, Mark::O) > 0);
        assert_eq!(position.ending(), winner.map(Ending::Won).or(is_dead.then_some(Ending::Drawn)));
        wins += usize::from(winner.is_some());
        early_draws += usize::from(is_dead && position.held(Mark::X).len() < 7);
    }
    assert!(wins > 50 && early_draws > 50, "{wins} {early_draws}");
}

#[test]
fn each_of_the_ten_lines_wins() {
    for line in LINES {
        let start = after(GAME, "");
        let others =
            start.moves().into_iter().map(|mv| written(&start, mv)).filter(|name| !line.contains(name));
        let moves: Vec<_> =
            line.split(' ').map(String::from).zip(others).flat_map(<[_; 2]>::from).take(7).collect();
        assert_eq!(after(GAME, &moves.join(" ")).ending(), Some(Ending::Won(Mark::X)), "{line}");
    }
}

#[test]
fn coordinates_are_read_as_people_type_them() {
    let position = after(GAME, "a1");
    for text in ["b3", "B3", " b 3 ", "b-3", "b,3", "b, 3", "3b", "3 B", "ｂ３", "Ｂ３", "b٣", "b–3"] {
        assert_eq!(position.read(text).map(|mv| written(&position, mv)).as_deref(), Ok("b3"), "{text}");
    }
    for (texts, cause) in [
        (&["", "5", "b", "bb3", "b3 c2", "3b3", "b--3", "b+3", "é3"][..], Illegal::Unreadable),
        (&["e1", "a5", "a0", "z9", "a99999999999"], Illegal::OutOfRange),
    ] {
        texts.iter().for_each(|text| assert_eq!(position.read(text), Err(cause), "{text}"));
    }
    says(two_players().send(Event::Typed("5".into())), "error", "a letter and a number");
    says(two_players().send(Event::Typed("e1".into())), "error", "from a1 to d4");
    says(two_players().click("a1 a1"), "error", "Cell a1 is taken");
}

#[test]
fn the_search_proves_every_opening_a_draw() {
    let start = after(GAME, "");
    let evaluation = start.new_engine().unwrap().evaluate(&start);
    assert_eq!(evaluation.len(), 16);
    assert!(
        evaluation.iter().all(|(_, worth)| worth.exact().is_some_and(|value| value.outcome == Outcome::Draw))
    );
}

#[test]
fn its_values_agree_with_trying_every_move() {
    let mut counts = [0; 3];
    let is_late = |position: &Position| (1..=8).contains(&position.moves().len());
    for position in seeded_games(GAME, 45).flat_map(|played| played.positions).filter(is_late) {
        for (mv, worth) in position.new_engine().unwrap().evaluate(&position) {
            let (value, next) = (worth.exact().unwrap(), position.after(mv));
            match value.outcome.winner(position.turn()) {
                Some(winner) => assert!(forces(winner, &next, value.plies - 1), "{mv:?} in {position:?}"),
                None => assert!(
                    !forces(Mark::X, &next, 7) && !forces(Mark::O, &next, 7),
                    "{mv:?} in {position:?}"
                ),
            }
            counts[value.outcome as usize] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}

#[test]
fn master_never_loses_and_every_level_beats_easy() {
    let mut solver = Solver::new();
    for level in [Level::Machine, Level::Hard, Level::Perfect] {
        let (mut wins, mut losses) = (0, 0);
        for (round, side) in (0..12).zip([Mark::X, Mark::O].into_iter().cycle()) {
            let (mut position, mut seed) = (crate::Position::new(GAME), 100 * round);
            while let Some(turn) = position.turn() {
                seed += 1;
                let mv = solver.choose(&position, if turn == side { level } else { Level::Easy }, seed);
                position = position.play(&mv.unwrap()).unwrap();
            }
            wins += u32::from(position.winner() == Some(side));
            losses += u32::from(position.winner() == Some(!side));
        }
        assert!(wins > losses && (losses == 0 || level != Level::Perfect), "{level}: {wins} to {losses}");
    }
}

#[test]
fn even_the_shortest_search_wins_or_blocks() {
    for (moves, best) in [("a1 a2 b1 b2 c1 c2", "d1"), ("a1 a2 b1 b2 d4 c2", "d2")] {
        let position = after(GAME, moves);
        let mut engine = position.new_engine().unwrap();
        for choice in [engine.choose(&position, Strength::Hard, 1), engine.strongest(&position, &mut || true)]
        {
            assert_eq!(written(&position, choice.unwrap().mv), best);
        }
    }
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
fn an_address_takes_either_id_and_moves_that_run_together() {
    assert_eq!(Tab::with("").visit("game=four").text("game"), "four");
    assert_eq!(Tab::with("").visit("game=four-4&moves=a1B2c3").moves(), "a1 b2 c3");
}

#[test]
fn the_machine_moves_in_the_worker_and_gives_its_reason() {
    let mut tab = Tab::with("game=four");
    tab.holds_answers = true;
    assert_eq!(tab.click("b2").wait().moves(), "b2");
    assert!(matches!(tab.unanswered, Some(Effect::Think { .. })));
    says(tab.answer(), "status", "I get in the way of");
}

#[test]
fn its_records_have_version_3_for_as_long_as_they_name_it() {
    let version = |tab: &Tab| tab.store.get(Slot::Save).unwrap()[..13].to_owned();
    let mut tab = two_players();
    assert_eq!([version(&tab), version(tab.set("game=classic"))], ["tic-tac-toe 3", "tic-tac-toe 2"]);
    assert!(tab.set("game=four").click(X_WINS).link().starts_with("v3.four-4."));
    (0..12).for_each(|_| _ = tab.set("game=classic").click("5").press("new-match"));
    assert_eq!(version(&tab), "tic-tac-toe 3", "the statistics still name it");
    assert_eq!(backup::read(backup::write(tab.profile()).as_bytes()).as_ref(), Ok(tab.profile()));

    let mut net = Net::joined("game=four");
    assert!(net.invitation.starts_with("v3.live."));
    assert_eq!(online(&net.play("b2 c3")[GUEST].store.clone()).moves(), "b2 c3");
    assert_eq!(Tab::open(&Memory::default()).follow(&net[GUEST].link()).moves(), "b2 c3");
}
