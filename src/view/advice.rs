//! What the player has asked to be told, such as a hint or the board read out.

use super::board::life_words;
use super::review::{plot, review, wrong_move};
use super::words::{self, count};
use super::{Facts, sharing};
use crate::board::{Cells, Mark};
use crate::coach::{Hint, Reason};
use crate::prelude::*;
use crate::rules::{Move, Position};
use crate::session::{Advice, Hinting, Session};
use crate::solver::Outcome;

pub fn describe(session: &Session, facts: &mut Facts) {
    let position = session.table().position();
    let reviewed = session.solution().filter(|_| session.is_reviewing());
    let text = match (&session.advice, session.hint) {
        (Some(Advice::Hint), Hinting::Given(given)) => hint(position, given),
        (Some(Advice::Board), _) => read_out(position),
        (Some(Advice::WrongMove(mistake)), _) => wrong_move(position, mistake),
        (Some(Advice::Shared { copied }), _) => sharing::advice(session, *copied),
        _ => reviewed.map(|solution| review(session, solution)).unwrap_or_default(),
    };
    facts.announce("advice", text, session.advice_repeats);
    facts.show("chart", reviewed.is_some());
    let round = session.table().round();
    let plot = reviewed.map(|solution| plot(round, solution));
    facts.attribute("plot", "viewBox", Some(&format!("0 0 {} 6", round.move_count() + 1)));
    facts.attribute("plot-line", "d", plot.as_deref());
}

fn hint(position: &Position, hint: Hint) -> String {
    let (other, turns) = (!position.turn(), u32::from(hint.value.turns));
    let moves = count(turns, "move");
    let why = match hint.reason {
        Reason::WinsNow(line) => &format!("wins now with the line {}", words::line(line)),
        Reason::Forks(cells) => {
            &format!("makes two threats at once, on {}, and {other} cannot stop both", words::all(cells))
        }
        Reason::Unstoppable(cell) => {
            &format!("threatens to win on {}, and {other} cannot stop it", words::all(cell))
        }
        Reason::Blocks(line) => &format!("blocks {other}’s line {}", words::line(line)),
        Reason::Traps => "traps the other side, who cannot slide and is skipped",
        Reason::StopsFork(fork) => {
            &format!("stops a fork: {} would make two threats at once", words::marked_move(other, fork))
        }
        Reason::OnlyMove => "is the only move that holds: every other move loses",
        Reason::Forces(cell) => {
            &format!("threatens to win on {}, so {other} has to block there", words::all(cell))
        }
        Reason::Outlook if hint.value.outcome == Outcome::Win => {
            &format!("wins in {moves}, whatever {other} does")
        }
        Reason::Outlook if hint.value.outcome == Outcome::Draw => {
            "is safe: the other side cannot force a win after it"
        }
        Reason::Outlook if turns == 0 => "loses, but so does every move: each makes a line",
        Reason::Outlook => &format!("holds out longest, but {other} can force a win in {moves}"),
    };
    let outlook = match (hint.value.outcome, hint.reason) {
        (Outcome::Draw, _) | (_, Reason::WinsNow(_) | Reason::Outlook) => "",
        (Outcome::Loss, _) => &format!(" {other} can still force a win in {moves}."),
        (Outcome::Win, _) => &format!(" You can force a win in {moves}."),
    };
    let verb = if matches!(hint.mv, Move::Slide { .. }) { "Slide" } else { "Play" };
    format!(
        "{verb} {}. It {why}.{outlook}{}",
        words::where_to(hint.mv),
        mirage(position, hint.mv).unwrap_or_default()
    )
}

/// Explains a line that `mv` seems to complete, but that loses one of its marks at the same time.
fn mirage(position: &Position, mv: Move) -> Option<String> {
    let gone = position.vanished_by(mv)?;
    let seeming = position.held(position.turn()) | mv.arrivals();
    let line =
        *position.game().rules().lines.iter().find(|line| line.contains(gone) && seeming.includes(**line))?;
    Some(format!(" {} is no line, because {gone} vanishes.", words::line(line)))
}

fn read_out(position: &Position) -> String {
    let mut text = String::new();
    for cell in Cells::ALL {
        let mark = position.mark_at(cell).map_or("empty", Mark::letter);
        text += &format!("{cell} {mark}");
        if let Some(life) = position.life(cell) {
            text.push(' ');
            text.push_str(life_words(position, cell, life));
        }
        text.push_str(if cell.column() == 2 { ". " } else { ", " });
    }
    text.pop();
    text
}
