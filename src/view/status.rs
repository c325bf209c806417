//! The status: what just happened, then whose turn it is or how the round ended.

use super::report::last_step;
use super::words::{self, is_you, who};
use super::{Content, Facts};
use crate::board::Cells;
use crate::named::Named;
use crate::prelude::*;
use crate::puzzle::Task;
use crate::rules::{Ending, Shape};
use crate::session::{Action, Attempt, News, PuzzleState, Scene, Session, Source};

pub fn describe(session: &Session, facts: &mut Facts) {
    let rules = session.table().round().game().rules();
    facts.text("goal", &format!("{}: {}", rules.name, rules.goal));
    facts.state("guide", Content::Items("li", rules.guide.iter().map(|&point| point.to_owned()).collect()));
    let (name, rest) = headline(session);
    facts.state("status", Content::Items("span", vec![news(session) + " ", name, rest.to_owned()]));
    let lit = match session.table().ending() {
        None => Some(session.table().position().turn()),
        Some(Ending::Won(winner)) => Some(winner),
        Some(Ending::Drawn) => None,
    };
    facts.attribute("status", "data-side", lit.map(Named::id));
}

/// A player's name, if it begins with one, and the rest.
fn headline(session: &Session) -> (String, &'static str) {
    let table = session.table();
    let turn = table.position().turn();
    let nameless = match (&session.scene, table.ending()) {
        (Scene::Seeking(..), _) => "Finding a puzzle…",
        (Scene::Puzzle(attempt), _) if attempt.state == PuzzleState::Solved => "Solved!",
        (Scene::Puzzle(attempt), _) if attempt.solver == turn => {
            return match attempt.puzzle.task {
                Task::Win(turns) => {
                    (format!("You are {turn}: win in {}", u32::from(turns - attempt.right_moves)), "")
                }
                Task::Hold(_) => (format!("You are {turn}"), ": don’t lose"),
            };
        }
        (_, Some(Ending::Drawn)) => "It’s a draw",
        (_, Some(Ending::Won(winner))) if is_you(session, winner) => "You win!",
        (_, Some(Ending::Won(winner))) => return (who(session, winner), " wins!"),
        _ if is_you(session, turn) => "Your turn",
        _ => return (who(session, turn), "’s turn"),
    };
    (String::new(), nameless)
}

fn news(session: &Session) -> String {
    let table = session.table();
    let lead = match (&session.scene, session.news) {
        (Scene::Seeking(..), _) => return String::new(),
        (_, News::Choice) => return choice(session),
        (Scene::Puzzle(attempt), _) if attempt.state == PuzzleState::Failed => {
            return "Not that one. Try again.".to_owned();
        }
        (Scene::Puzzle(attempt), _) if attempt.right_moves == 0 => return puzzle_start(session, attempt),
        (Scene::EarlierRound(earlier), _) => &format!("Looking back at round {}.", earlier.round_id().number),
        _ if table.looks_back() => &format!("Looking back at move {}.", table.shown()),
        _ if session.allows(Action::AcceptDraw) => {
            let proposer = session.proposer();
            return format!(
                "{} offers a draw. {}, do you accept?",
                who(session, proposer),
                who(session, !proposer)
            );
        }
        (_, News::DrawDeclined(mark)) => return format!("{} declined the draw.", who(session, mark)),
        (_, News::DrawTooEarly) => return "Draw declined: play ten moves first.".to_owned(),
        (_, News::Move) => return last_step(session),
        (_, News::Undone) if table.shown() > 0 => "Undone. Before that:",
        (_, News::Undone) => "Undone.",
        (_, News::Redone) => "Redone.",
        (_, News::BroughtBack) => "Match brought back.",
        (_, News::LinkOpened) => "Link opened.",
        (_, News::RoundMissed(outcome)) => match outcome.winner(session.present().settings.mark) {
            Some(winner) => &format!("{} won the last round.", who(session, winner)),
            None => "The last round was a draw.",
        },
        (_, News::Imported) => "Backup imported.",
        (_, News::ImportTakenBack) => "Import taken back.",
    };
    format!("{lead} {}", last_step(session))
}

fn puzzle_start(session: &Session, attempt: &Attempt) -> String {
    let title = match attempt.source {
        Source::Daily(day) => format!("Daily puzzle, {}.", day.iso()),
        Source::Ladder => format!("Puzzle {}.", session.profile.puzzles.solved.saturating_add(1)),
    };
    let task = match attempt.puzzle.task {
        Task::Win(_) => "quickest way to win",
        Task::Hold(_) => "only move that holds",
    };
    format!("{title} This is {}. Find the {task}.", attempt.puzzle.game.rules().name)
}

fn choice(session: &Session) -> String {
    let (position, chosen) = (session.table().position(), session.table().chosen());
    match (position.shape(), chosen.first()) {
        (Shape::Slide, None) => "No piece is chosen.".to_owned(),
        (Shape::Slide, Some(from)) => match position.targets(from) {
            Cells::NONE => format!("The piece on {from} is boxed in. Choose another."),
            targets => {
                format!("The piece on {from} is chosen. It can go to {}.", words::any(targets))
            }
        },
        (_, None) => "0 of 3 chosen.".to_owned(),
        _ => format!("{} of 3 chosen: {}.", chosen.len(), words::all(chosen)),
    }
}
