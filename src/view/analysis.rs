//! The analysis board's own parts: its title, its switches, the engine's lines and the chart.

use super::{Content, Facts, Item};
use crate::board::Mark;
use crate::games::{Assessment, Effort, Game, Outcome};
use crate::named::Named;
use crate::opponent::Level;
use crate::play::Seat;
use crate::prelude::*;
use crate::session::{Action, AnalysisScene, Session, Walkthrough};
use crate::words::{Text, say};
use core::fmt::Write;

/// The ids of each line's button, its worth and its moves.
const LINE_IDS: [[&str; 3]; 3] =
    [["line-1", "worth-1", "moves-1"], ["line-2", "worth-2", "moves-2"], ["line-3", "worth-3", "moves-3"]];

pub fn title(analysis: &AnalysisScene) -> Text {
    match analysis.walkthrough().filter(|walkthrough| walkthrough.moment().is_some()) {
        Some(walkthrough) if walkthrough.is_complete() => {
            say::title_moment_of(walkthrough.current() as u32 + 1, walkthrough.moments().len() as u32)
        }
        Some(walkthrough) => say::title_moment(walkthrough.current() as u32 + 1),
        None => say::title_analysis(say::game(analysis.tree().start().game())),
    }
}

pub fn describe(session: &Session, facts: &mut Facts) {
    let (analysis, options) = (session.scene().analysis(), session.analysis_options());
    let walkthrough = analysis.and_then(AnalysisScene::walkthrough);
    facts.flag("board", "data-explore", analysis.is_some());
    facts.attribute(
        "board",
        "data-moment",
        walkthrough.and_then(Walkthrough::subject).map(|node| node as u32),
    );
    facts.flag("play", "data-review", walkthrough.is_some());
    facts.state("values", Content::Checked(options.values));
    facts.state("numbers", Content::Checked(options.numbers));
    for id in ["explore-box", "autoplay", "analysis-tools"] {
        facts.show(id, analysis.is_some());
    }
    for action in [Action::ExploreAuto, Action::ExplorePlay, Action::Deeper, Action::NextMoment] {
        facts.enable(action.id(), session.allows(action));
    }
    facts.show(
        "next-moment",
        walkthrough.is_some_and(|walkthrough| walkthrough.has_next() || !walkthrough.is_complete()),
    );
    facts.switch("explore-auto", "aria-pressed", analysis.is_some_and(AnalysisScene::is_running));
    let position = session.shown_round().position();
    facts.show("deeper", !position.game().rules().is_solvable);
    facts.switch("deeper", "aria-pressed", analysis.is_some_and(AnalysisScene::is_deepening));
    let depth = session.allows(Action::Deeper).then(|| session.evaluations().depth(position)).flatten();
    facts.text("depth", depth.map(|depth| say::depth(depth.into())).unwrap_or_default());
    for (id, side) in [("level-x", Mark::X), ("level-o", Mark::O)] {
        describe_level(id, analysis.is_some(), position.game(), options.level(side), facts);
    }
    describe_lines(session, facts);
    describe_chart(session, analysis.filter(|_| options.values), facts);
    describe_review(session, walkthrough, facts);
}

fn describe_level(id: &'static str, is_open: bool, game: Game, level: Level, facts: &mut Facts) {
    let chosen = level.in_game(game);
    let option = |&level: &Level| {
        Item::option(level.id().into(), say::opponent(Seat::Computer(level), game), level == chosen)
    };
    facts.items(id, Level::listed(game).iter().filter(|_| is_open).map(option));
    facts.value(id, if is_open { chosen.id().into() } else { Text::default() });
}

fn describe_lines(session: &Session, facts: &mut Facts) {
    let (lines, position) = (session.lines(), session.shown_round().position());
    for (index, [id, assessment, moves]) in LINE_IDS.into_iter().enumerate() {
        let line = lines.get(index);
        let written = line.map(|(_, moves)| {
            Text::from(moves.iter().map(|&mv| position.geometry().write(mv)).collect::<Vec<_>>().join(" "))
        });
        facts.show(id, line.is_some());
        facts.attribute(id, "data-side", line.map(|_| position.turn().id()));
        facts.attribute(id, "data-line", written.clone());
        facts.text(
            assessment,
            line.map(|&(assessment, _)| assessment_in_words(assessment)).unwrap_or_default(),
        );
        facts.text(moves, written.unwrap_or_default());
    }
}

/// For the side that makes a move.
pub fn assessment_in_words(assessment: Assessment) -> Text {
    match assessment.proven().map(|value| (value.outcome, value.turns.into())) {
        None => say::percent(assessment.percent().into()),
        Some((Outcome::Win, turns)) => say::value_win(turns),
        Some((Outcome::Draw, _)) => say::value_draw(),
        Some((Outcome::Loss, 0)) => say::value_loss_now(),
        Some((Outcome::Loss, turns)) => say::value_loss(turns),
    }
}

/// It is a unit wide for each move of the line on show. X's chances fill it from below.
fn describe_chart(session: &Session, analysis: Option<&AnalysisScene>, facts: &mut Facts) {
    facts.show("chart", analysis.is_some());
    let (nodes, line, shown) =
        analysis.map_or((&[][..], &[][..], 0), |it| (it.tree().nodes(), it.line(), it.ply()));
    let moves = line.len().saturating_sub(1);
    let (mut area, mut height, mut chance) = ("M0 100".to_owned(), None, None);
    for (ply, &node) in line.iter().enumerate() {
        let position = &nodes[node].position;
        let assessment = session.evaluations().assessment(position);
        let of_x =
            assessment.map(|it| if position.turn() == Mark::X { it } else { it.for_other_side() }.percent());
        // A level stretch needs only its ends. So does one that is not known yet.
        let next = 100 - of_x.or(height.map(|it| 100 - it)).unwrap_or(50);
        if height.replace(next) != Some(next) {
            let _ = write!(
                area,
                "{}L{ply} {next}",
                if ply > 0 { format!("H{}", ply - 1) } else { String::new() }
            );
        }
        chance = if ply == shown { of_x } else { chance };
    }
    let mark = |ply: usize| format!("M{ply} 0V100");
    let moments = analysis
        .and_then(AnalysisScene::walkthrough)
        .iter()
        .flat_map(|walkthrough| walkthrough.moments())
        .map(|moment| mark(moment.index + 1))
        .collect::<String>();
    facts.attribute("plot", "viewBox", Some(format!("0 0 {} 100", moves.max(1))));
    facts.attribute("plot-area", "d", Some(area + &format!("H{}V100z", moves.max(1))));
    facts.attribute("plot-moments", "d", Some(moments));
    facts.attribute("plot-now", "d", Some(mark(shown)));
    facts.attribute("chart-move", "max", Some(moves as u32));
    facts.value("chart-move", (shown as u32).into());
    let spoken = [Some(say::review_played(shown as u32)), chance.map(|it| say::chance_of_x(it.into()))];
    facts.attribute("chart-move", "aria-valuetext", analysis.map(|_| Text::labels(&spoken)));
}

fn describe_review(session: &Session, walkthrough: Option<&Walkthrough>, facts: &mut Facts) {
    let evaluations = session.evaluations();
    let progress = walkthrough.filter(|walkthrough| !walkthrough.is_complete()).map(|walkthrough| {
        let positions = &walkthrough.review().positions;
        // A glance counts for a third.
        let done = positions
            .iter()
            .filter_map(|it| evaluations.effort(it))
            .map(|it| 1 + 2 * usize::from(it >= Effort::USUAL));
        (done.sum(), 3 * positions.len())
    });
    facts.progress("review-progress", progress);
    let accuracy = walkthrough.and_then(|walkthrough| {
        let percent = |side| walkthrough.accuracy(side)?.percent();
        match walkthrough.review().reader {
            Some(reader) => percent(reader).map(say::own_accuracy),
            None => Some(say::both_accuracies(percent(Mark::X)?, percent(Mark::O)?)),
        }
    });
    facts.text("accuracy", accuracy.unwrap_or_default());
}
