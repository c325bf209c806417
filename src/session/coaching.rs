//! Hints and reviews in any scene, and what has to be thought about for them.

use super::mind::Need;
use super::scenes::Play;
use super::{Desk, Task};

pub(super) fn ask_for_hint(play: &mut dyn Play, desk: &mut Desk) {
    play.hurry(desk);
    desk.voice.ask_for_hint();
}

/// Gives the hint and the review that were asked for, once enough is known.
pub(super) fn settle(play: &mut dyn Play, desk: &mut Desk) {
    if desk.voice.awaits_hint()
        && let Some((mv, explained)) = play.hint(desk)
    {
        desk.voice.give_hint(mv, explained);
        play.note_help(desk);
    }
    if desk.voice.reviewing().is_some() {
        let line = play.line(desk).clone();
        if let Some(reviewing) = desk.voice.reviewing_mut() {
            reviewing.settle(&line, desk.mind.judge());
        }
    }
}

/// The most pressing thing that is not known yet. A small game is solved as soon as it is played, so
/// that verdicts and statistics are ready. The engine is asked only for what will be shown.
pub(super) fn need(play: &dyn Play, desk: &Desk, coaching: bool) -> Option<Need> {
    let line = play.line(desk);
    let shown = desk.table(line).shown();
    let unknown = |&moves: &usize| desk.judge().report(line.position_at(moves)).is_none();
    let persons_turn = Some(line.position_at(shown).turn()) != play.distant_side(desk);
    let asked = desk.voice.awaits_hint() && play.hints_by_judging() || coaching && persons_turn;
    let in_use = !line.all().is_empty() || play.needs_solution(desk) || desk.mind.is_about_to_move();
    let moves = if desk.voice.reviewing().is_some_and(|reviewing| reviewing.review().is_none()) {
        (0..=line.move_count()).rev().find(unknown)
    } else {
        Some(shown).filter(|_| asked || in_use && line.game().rules().is_solvable()).filter(unknown)
    };
    let to_judge = || moves.map(|moves| Need::new(line, moves, Task::Judge));
    let to_demonstrate = || desk.voice.reviewing()?.need(desk.judge());
    desk.mind.need_for_move(line).or_else(to_judge).or_else(to_demonstrate)
}
