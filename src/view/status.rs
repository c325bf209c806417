//! The status: what just happened, then whose turn it is or how the round ended.

use super::words::{self, is_you, who};
use super::{Content, Facts};
use crate::board::{Cells, LINES, Mark};
use crate::named::Named;
use crate::opponent::Level;
use crate::opponent::machine::{self, Motive};
use crate::play::Step;
use crate::prelude::*;
use crate::puzzle::Task;
use crate::rules::{Ending, Move, Position, Shape};
use crate::session::{Action, Attempt, News, PuzzleState, Scene, Session, Source};

/// After longer news than this, a prompt would not fit on a small phone.
const ROOM_FOR_PROMPT: usize = 70;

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

/// The step that led to what is shown, with all that came of it.
fn last_step(session: &Session) -> String {
    let table = session.table();
    let happened = match (table.ending().and(table.round().steps().last()), table.last_move()) {
        (Some(&Step::Resign(mark)), _) => format!("{} resigned.", who(session, mark)),
        (Some(Step::AgreeDraw), _) => "The draw was agreed.".to_owned(),
        (_, Some((before, mv))) => report(session, before, mv),
        (_, None) => opening(session),
    };
    let position = table.position();
    let prompt = match position.shape() {
        _ if session.check_turn().is_err() => "",
        Shape::PlaceThree if table.shown() == 0 => " Choose three cells, such as 1 5 9.",
        Shape::PlaceThree => " Choose three empty cells.",
        // Said once, when a side has placed its last piece.
        Shape::Slide if !has_slid(session) && happened.len() < ROOM_FOR_PROMPT => " Now slide a piece.",
        _ => "",
    };
    happened + prompt
}

fn has_slid(session: &Session) -> bool {
    let table = session.table();
    let own_last = table.shown().checked_sub(2).and_then(|index| table.round().move_at(index));
    matches!(own_last, Some((_, Move::Slide { .. })))
}

fn opening(session: &Session) -> String {
    let (played, starter) = (session.shown_match(), session.table().round().starter());
    let (name, round) = (who(session, starter), played.round_id().number);
    if played.tossed {
        format!("{name} won the toss and will play {starter}.")
    } else {
        format!(
            "Round {round}. {name} start{} as {starter}.",
            if is_you(session, starter) { "" } else { "s" }
        )
    }
}

fn report(session: &Session, before: &Position, mv: Move) -> String {
    let (mover, after) = (before.turn(), before.after(mv));
    let verb = if matches!(mv, Move::Slide { .. }) { "slid" } else { "played" };
    // The computer opens too quickly for the news of the toss to be read.
    let opened = session.table().shown() == 1 && session.computer() == Some(mover) && !session.in_puzzle();
    let toss = if opened && session.shown_match().tossed { "won the toss and " } else { "" };
    let mut text = format!("{} {toss}{verb} {}", who(session, mover), words::where_to(mv));
    if let Some(gone) = before.vanished_by(mv) {
        text += &format!(", and {gone} vanished");
    }
    text.push('.');
    let by_machine = session.shown_match().settings.opponent == Some(Level::Machine) && !session.in_puzzle();
    let made = |line: &&Cells| after.held(mover).includes(**line) && line.meets(mv.arrivals());
    if by_machine && session.computer() == Some(mover) {
        text += &motive(machine::motive(before, mv));
    } else if let Some(line) = after.lines().next() {
        let loses = if before.game().rules().line_loses { ", which loses" } else { "" };
        text += &format!(" That makes the line {}{loses}.", words::line(line));
    }
    if after.ending().is_none() && LINES.iter().any(|line| made(&line)) {
        text += " A diagonal does not count.";
    }
    if after.turn() == mover {
        text += &skip(session, !mover);
    }
    text
}

fn skip(session: &Session, mark: Mark) -> String {
    format!(
        " {} cannot slide and {} skipped.",
        who(session, mark),
        if is_you(session, mark) { "are" } else { "is" }
    )
}

fn motive(motive: Motive) -> String {
    let (reason, line) = match motive {
        Motive::Wins(line) => ("Power Move: completes", line),
        Motive::Blocks(line) => ("Power Move: blocks", line),
        Motive::Attacks(line, 1) => ("Attack: starts on", line),
        Motive::Attacks(line, _) => ("Attack: builds", line),
        Motive::Defends(line, _) => ("Defence: breaks up", line),
        Motive::KeepsShort(_) => return " It keeps its own lines short.".to_owned(),
        Motive::Cornered => return " Every cell left made a line.".to_owned(),
        Motive::Waits => return " A waiting move.".to_owned(),
    };
    format!(" {reason} {}.", words::line(line))
}
