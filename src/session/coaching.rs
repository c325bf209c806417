//! Hints and reviews in any scene, and what has to be thought about for them.

use super::scenes::Play;
use super::thinking::Need;
use super::{Context, Task};

pub(super) fn ask_for_hint(play: &mut dyn Play, context: &mut Context) {
    play.hurry(context);
    context.messages.ask_for_hint();
}

/// Gives the hint and the review that were asked for, once enough is known.
pub(super) fn settle(play: &mut dyn Play, context: &mut Context) {
    if context.messages.awaits_hint()
        && let Some((mv, explained)) = play.hint(context)
    {
        context.messages.give_hint(mv, explained);
        play.note_help(context);
    }
    if context.messages.reviewing().is_some() {
        let history = play.history(context).clone();
        if let Some(reviewing) = context.messages.reviewing_mut() {
            reviewing.settle(&history, context.thinking.evaluations());
        }
    }
}

/// The most pressing thing that is not known yet. A small game is solved as soon as it is played, so
/// that verdicts and statistics are ready. The engine is asked only for what will be shown.
pub(super) fn need(play: &dyn Play, context: &Context, coaching: bool) -> Option<Need> {
    let history = play.history(context);
    let shown = context.shown_round(history).shown();
    let unknown = |&moves: &usize| context.evaluations().report(history.position_at(moves)).is_none();
    let persons_turn = Some(history.position_at(shown).turn()) != play.distant_side(context);
    let asked = context.messages.awaits_hint() && play.hint_needs_evaluation() || coaching && persons_turn;
    let in_use =
        !history.all().is_empty() || play.needs_solution(context) || context.thinking.is_about_to_move();
    let moves = if context.messages.reviewing().is_some_and(|reviewing| reviewing.review().is_none()) {
        (0..=history.move_count()).rev().find(unknown)
    } else {
        Some(shown).filter(|_| asked || in_use && history.game().rules().is_solvable).filter(unknown)
    };
    let to_evaluate = || moves.map(|moves| Need::new(history, moves, Task::Evaluate));
    let to_demonstrate = || context.messages.reviewing()?.need(context.evaluations());
    context.thinking.need_for_move(history).or_else(to_evaluate).or_else(to_demonstrate)
}
