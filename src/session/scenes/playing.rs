//! The present match, on the board.

use super::{Play, Scene};
use crate::board::{Mark, Move};
use crate::coach::{Conclusion, Mistake};
use crate::games::{Ending, Outcome};
use crate::play::{MAX_MOVES, MoveHistory, Profile, RoundId, Seat, Step, Switch};
use crate::session::thinking::Due;
use crate::session::{Action, Advice, Context, Cue, News, Suggestion, matches};

/// The computer agrees to no draw before so many moves.
pub const MOVES_BEFORE_DRAW: usize = 10;

/// All its state is in the profile.
pub struct Playing;

impl Play for Playing {
    fn history<'a>(&'a self, context: &'a Context) -> &'a MoveHistory {
        context.present().history()
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        let round = context.shown_round(context.present().history());
        let (shown, mover, branches) = (round.shown(), round.position().turn(), round.looks_back());
        let practises = branches && start_practice(context, shown);
        if branches && !practises {
            self.note_help(context);
            let Profile { matches, .. } = context.profile_mut();
            matches.keep(matches.present.clone());
            matches.present.round.rewind(shown);
        }
        context.messages.offer_back(branches);
        context.live.forget_invitation();
        take(context, mover, Step::Move(mv));
        if practises {
            context.messages.tell(News::Practice);
        }
    }

    fn allows(&self, action: Action, context: &Context) -> bool {
        let (present, history) = (context.present(), context.present().history());
        let offered_by = present.round.offered_by();
        match action {
            Action::Undo => history.undo_target(present.computer()).is_some(),
            Action::Redo => history.redo_target(present.computer()).is_some(),
            Action::Retry => retry_point(context).is_some(),
            Action::Rematch | Action::Share => true,
            Action::Resign => !history.is_over(),
            Action::OfferDraw => {
                let can_be_asked = present.computer().is_none() || !history.game().draws_by_rule();
                !history.is_over() && offered_by.is_none() && can_be_asked
            }
            Action::AcceptDraw | Action::DeclineDraw => offered_by.is_some_and(|by| {
                present.sole_player().is_none() || present.seat(present.player_of(!by)) == Seat::Person
            }),
            _ => false,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Scene> {
        let (present, history) = (context.present(), context.present().history());
        let proposer = present.proposer();
        match action {
            Action::Undo => rewind(context, history.undo_target(present.computer())?, News::Undone),
            Action::Redo => rewind(context, history.redo_target(present.computer())?, News::Redone),
            Action::Retry => retry(context, retry_point(context)?),
            Action::Rematch => return Some(rematch(context)),
            Action::Resign => take(context, proposer, Step::Resign(proposer)),
            Action::OfferDraw => {
                context.present_mut().claim(proposer);
                context.present_mut().round.offer_draw(proposer);
                show_offer(context);
            }
            Action::AcceptDraw | Action::DeclineDraw => answer_offer(context, action == Action::AcceptDraw),
            _ => {}
        }
        None
    }

    fn settle(&mut self, context: &mut Context) -> Option<Scene> {
        if context.live.room().is_some() {
            return Some(Scene::Live(super::Live));
        }
        if context.present().round.offered_by().is_some()
            && let Some(accepted) = computer_would_draw(context)
        {
            answer_offer(context, accepted);
        }
        if self.coaching(context) {
            self.note_help(context);
        }
        None
    }

    fn distant_side(&self, context: &Context) -> Option<Mark> {
        context.present().computer()
    }

    fn due(&self, context: &Context) -> Option<Due> {
        let (present, history) = (context.present(), context.present().history());
        let (position, level) = (*history.position(), present.settings.level()?);
        let can_move =
            !history.is_over() && history.move_count() < MAX_MOVES && present.round.offered_by().is_none();
        let is_due = can_move && Some(position.turn()) == present.computer();
        is_due.then_some(Due::Move { position, level, seed: present.round.seed() })
    }

    fn reply(&mut self, mv: Move, context: &mut Context) {
        context.present_mut().round.take(Step::Move(mv));
        show_reply(context);
    }

    fn needs_solution(&self, context: &Context) -> bool {
        context.present().round.offered_by().is_some()
    }

    fn shows_history(&self) -> bool {
        true
    }

    fn coaching(&self, context: &Context) -> bool {
        context.profile().options.coach == Switch::On
    }

    /// Help after the end can no longer have helped.
    fn note_help(&mut self, context: &mut Context) {
        let round = &mut context.present_mut().round;
        round.note_help(!round.history().is_over());
    }
}

/// After a step by the computer or a live friend. A look at an earlier point is not disturbed.
pub fn show_reply(context: &mut Context) {
    context.messages.drop_gentle_refusal();
    if context.cursor.earlier.is_none() {
        context.board_changed(News::Move);
    }
    context.sound(cue(context).unwrap_or(Cue::Reply));
}

/// Takes a step by the player of `mark`.
fn take(context: &mut Context, mark: Mark, step: Step) {
    context.present_mut().take(mark, step);
    context.board_changed(News::Move);
    context.sound(cue(context).unwrap_or(Cue::Move));
}

/// The sound of the round's end, as it is for those at this screen.
fn cue(context: &Context) -> Option<Cue> {
    let present = context.present();
    Some(match (present.history().ending()?, present.sole_player()) {
        (Ending::Drawn, _) => Cue::Draw,
        (Ending::Won(winner), Some(own)) if present.player_of(winner) != own => Cue::Loss,
        _ if present.winner().is_some() => Cue::MatchWon,
        _ => Cue::Win,
    })
}

fn rewind(context: &mut Context, steps: usize, news: News) {
    context.present_mut().round.rewind(steps);
    context.board_changed(news);
}

/// A result that a friend holds stands, so going back into its round starts a match of its own.
fn start_practice(context: &mut Context, moves: usize) -> bool {
    let present = context.present();
    let is_shared = present.is_shared() && present.history().is_over();
    if is_shared {
        let (settings, names, history) =
            (present.settings, present.names.clone(), present.history().up_to(moves));
        matches::start_from(context, settings, history);
        let practice = context.present_mut();
        (practice.settings.seats, practice.names) = (settings.seats, names);
        context.messages.tell(News::Practice);
    }
    is_shared
}

/// During a review, the point just before a person's move: the one on show, or else the one under review.
pub(super) fn retry_point(context: &Context) -> Option<usize> {
    let (present, reviewing) = (context.present(), context.messages.reviewing()?);
    let is_persons = |&index: &usize| Some(present.history().position_at(index).turn()) != present.computer();
    let review = reviewing.review()?;
    match context.cursor.earlier.filter(|_| reviewing.shown_round().is_none()) {
        Some(shown) => (0..shown.max(1)).rev().find(is_persons),
        None if matches!(review.conclusion, Conclusion::EndedEarly { .. }) => review.index(),
        None => review.index().filter(is_persons),
    }
}

fn retry(context: &mut Context, index: usize) {
    let tried = context.present().history().move_at(index);
    let mistake = tried.and_then(|(position, mv)| Mistake::explain(position, mv, context.evaluations()));
    if !start_practice(context, index) {
        rewind(context, index, News::Undone);
    }
    if let Some(mistake) = mistake {
        context.messages.advise(Advice::Retrying(mistake));
    }
}

fn rematch(context: &mut Context) -> Scene {
    context.passed_over.extend(Suggestion::find(context).filter(|suggestion| suggestion.leads_on()));
    if context.present().winner().is_some() {
        let by_message = context.present().settings.seats.contains(&Seat::Friend) && context.present().linked;
        let scene = matches::again(context);
        context.present_mut().linked = by_message;
        context.messages.offer_back(false);
        return scene;
    }
    let id = RoundId(context.fresh_id());
    let Profile { matches, .. } = context.profile_mut();
    let restarts = !matches.present.history().is_over() && matches.present.round_is_touched();
    if restarts {
        matches.keep(matches.present.clone());
    }
    matches.present.rematch(id);
    context.messages.offer_back(restarts);
    context.show_match(News::Move)
}

/// Whether the computer would agree to a draw. `None` between two people, or while it is unsure.
pub fn computer_would_draw(context: &Context) -> Option<bool> {
    let (history, computer) = (context.present().history(), context.present().computer()?);
    if history.game().draws_by_rule() || history.move_count() < MOVES_BEFORE_DRAW {
        return Some(false);
    }
    let outcome: Outcome = context.evaluations().report(history.position())?.worth().exact()?.outcome;
    Some(outcome.winner(history.position().turn()) != Some(computer))
}

fn answer_offer(context: &mut Context, accepted: bool) {
    let Some(by) = context.present().round.offered_by() else { return };
    if accepted {
        take(context, !by, Step::AgreeDraw);
    } else {
        context.present_mut().claim(!by);
        context.present_mut().round.decline_draw();
        show_offer(context);
    }
}

/// A hint stays, unless the board has to come back to the present.
fn show_offer(context: &mut Context) {
    if context.cursor.earlier.is_some() {
        context.board_changed(News::Move)
    } else {
        context.messages.tell(News::Move)
    }
}
