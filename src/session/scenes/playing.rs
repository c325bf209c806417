//! The present match, on the board.

use super::{Play, Scene};
use crate::board::Mark;
use crate::coach::{Mistake, Verdict};
use crate::play::{Line, MAX_MOVES, Profile, RoundId, Seat, Step, Switch};
use crate::rules::{Ending, Move};
use crate::session::mind::Due;
use crate::session::{Action, Advice, Cue, Desk, News, Suggestion, matches};
use crate::solver::Outcome;

/// The computer agrees to no draw before so many moves.
pub const MOVES_BEFORE_DRAW: usize = 10;

/// All its state is in the profile.
pub struct Playing;

impl Play for Playing {
    fn line<'a>(&'a self, desk: &'a Desk) -> &'a Line {
        desk.present().line()
    }

    fn play(&mut self, mv: Move, desk: &mut Desk) {
        let table = desk.table(desk.present().line());
        let (shown, mover, branches) = (table.shown(), table.position().turn(), table.looks_back());
        let practises = branches && start_practice(desk, shown);
        if branches && !practises {
            self.note_help(desk);
            let Profile { shelf, .. } = desk.profile_mut();
            shelf.keep(shelf.present.clone());
            shelf.present.round.rewind(shown);
        }
        desk.voice.offer_back(branches);
        desk.liaison.forget_invitation();
        take(desk, mover, Step::Move(mv));
        if practises {
            desk.voice.tell(News::Practice);
        }
    }

    fn allows(&self, action: Action, desk: &Desk) -> bool {
        let (present, line) = (desk.present(), desk.present().line());
        let offered_by = present.round.offered_by();
        match action {
            Action::Undo => line.undo_target(present.computer()).is_some(),
            Action::Redo => line.redo_target(present.computer()).is_some(),
            Action::Retry => retry_point(desk).is_some(),
            Action::Rematch | Action::Share => true,
            Action::Resign => !line.is_over(),
            Action::OfferDraw => {
                let can_be_asked = present.computer().is_none() || !line.game().draws_by_rule();
                !line.is_over() && offered_by.is_none() && can_be_asked
            }
            Action::AcceptDraw | Action::DeclineDraw => offered_by.is_some_and(|by| {
                present.sole_player().is_none() || present.seat(present.player_of(!by)) == Seat::Person
            }),
            _ => false,
        }
    }

    fn act(&mut self, action: Action, desk: &mut Desk) -> Option<Scene> {
        let (present, line) = (desk.present(), desk.present().line());
        let proposer = present.proposer();
        match action {
            Action::Undo => rewind(desk, line.undo_target(present.computer())?, News::Undone),
            Action::Redo => rewind(desk, line.redo_target(present.computer())?, News::Redone),
            Action::Retry => retry(desk, retry_point(desk)?),
            Action::Rematch => return Some(rematch(desk)),
            Action::Resign => take(desk, proposer, Step::Resign(proposer)),
            Action::OfferDraw => {
                desk.present_mut().claim(proposer);
                desk.present_mut().round.offer_draw(proposer);
                show_offer(desk);
            }
            Action::AcceptDraw | Action::DeclineDraw => answer_offer(desk, action == Action::AcceptDraw),
            _ => {}
        }
        None
    }

    fn settle(&mut self, desk: &mut Desk) -> Option<Scene> {
        if desk.liaison.room().is_some() {
            return Some(Scene::Live(super::Live));
        }
        if desk.present().round.offered_by().is_some()
            && let Some(accepted) = computer_would_draw(desk)
        {
            answer_offer(desk, accepted);
        }
        if self.coaching(desk) {
            self.note_help(desk);
        }
        None
    }

    fn distant_side(&self, desk: &Desk) -> Option<Mark> {
        desk.present().computer()
    }

    fn due(&self, desk: &Desk) -> Option<Due> {
        let (present, line) = (desk.present(), desk.present().line());
        let (position, level) = (*line.position(), present.settings.level()?);
        let can_move =
            !line.is_over() && line.move_count() < MAX_MOVES && present.round.offered_by().is_none();
        let owed = can_move && Some(position.turn()) == present.computer();
        owed.then_some(Due::Move { position, level, seed: present.round.seed() })
    }

    fn reply(&mut self, mv: Move, desk: &mut Desk) {
        desk.present_mut().round.take(Step::Move(mv));
        show_reply(desk);
    }

    fn needs_solution(&self, desk: &Desk) -> bool {
        desk.present().round.offered_by().is_some()
    }

    fn shows_history(&self) -> bool {
        true
    }

    fn coaching(&self, desk: &Desk) -> bool {
        desk.profile().options.coach == Switch::On
    }

    /// Help after the end can no longer have helped.
    fn note_help(&mut self, desk: &mut Desk) {
        let round = &mut desk.present_mut().round;
        round.note_help(!round.line().is_over());
    }
}

/// After a step by the computer or a live friend. A look at an earlier point is not disturbed.
pub fn show_reply(desk: &mut Desk) {
    desk.voice.drop_gentle_refusal();
    if desk.lens.cursor.is_none() {
        desk.board_changed(News::Move);
    }
    desk.sound(cue(desk).unwrap_or(Cue::Reply));
}

/// Takes a step by the player of `mark`.
fn take(desk: &mut Desk, mark: Mark, step: Step) {
    desk.present_mut().take(mark, step);
    desk.board_changed(News::Move);
    desk.sound(cue(desk).unwrap_or(Cue::Move));
}

/// The sound of the round's end, as it is for those at this screen.
fn cue(desk: &Desk) -> Option<Cue> {
    let present = desk.present();
    Some(match (present.line().ending()?, present.sole_player()) {
        (Ending::Drawn, _) => Cue::Draw,
        (Ending::Won(winner), Some(own)) if present.player_of(winner) != own => Cue::Loss,
        _ if present.winner().is_some() => Cue::MatchWon,
        _ => Cue::Win,
    })
}

fn rewind(desk: &mut Desk, steps: usize, news: News) {
    desk.present_mut().round.rewind(steps);
    desk.board_changed(news);
}

/// A result that a friend holds stands, so going back into its round starts a match of its own.
fn start_practice(desk: &mut Desk, moves: usize) -> bool {
    let present = desk.present();
    let is_shared = present.is_shared() && present.line().is_over();
    if is_shared {
        let (settings, names, line) = (present.settings, present.names.clone(), present.line().up_to(moves));
        matches::start_from(desk, settings, line);
        let practice = desk.present_mut();
        (practice.settings.seats, practice.names) = (settings.seats, names);
        desk.voice.tell(News::Practice);
    }
    is_shared
}

/// During a review, the point just before a person's move: the one on show, or else the one under review.
pub(super) fn retry_point(desk: &Desk) -> Option<usize> {
    let (present, reviewing) = (desk.present(), desk.voice.reviewing()?);
    let is_persons = |&index: &usize| Some(present.line().position_at(index).turn()) != present.computer();
    let review = reviewing.review()?;
    match desk.lens.cursor.filter(|_| reviewing.table().is_none()) {
        Some(shown) => (0..shown.max(1)).rev().find(is_persons),
        None if matches!(review.verdict, Verdict::EndedEarly { .. }) => review.index(),
        None => review.index().filter(is_persons),
    }
}

fn retry(desk: &mut Desk, index: usize) {
    let tried = desk.present().line().move_at(index);
    let mistake = tried.and_then(|(position, mv)| Mistake::explain(position, mv, desk.judge()));
    if !start_practice(desk, index) {
        rewind(desk, index, News::Undone);
    }
    if let Some(mistake) = mistake {
        desk.voice.advise(Advice::Retrying(mistake));
    }
}

fn rematch(desk: &mut Desk) -> Scene {
    desk.passed_over.extend(Suggestion::find(desk).filter(|suggestion| suggestion.leads_on()));
    if desk.present().winner().is_some() {
        let by_message = desk.present().settings.seats.contains(&Seat::Friend) && desk.present().linked;
        let scene = matches::again(desk);
        desk.present_mut().linked = by_message;
        desk.voice.offer_back(false);
        return scene;
    }
    let id = RoundId(desk.fresh_id());
    let Profile { shelf, .. } = desk.profile_mut();
    let restarts = !shelf.present.line().is_over() && shelf.present.round_is_touched();
    if restarts {
        shelf.keep(shelf.present.clone());
    }
    shelf.present.rematch(id);
    desk.voice.offer_back(restarts);
    desk.show_match(News::Move)
}

/// Whether the computer would agree to a draw. `None` between two people, or while it is unsure.
pub fn computer_would_draw(desk: &Desk) -> Option<bool> {
    let (line, computer) = (desk.present().line(), desk.present().computer()?);
    if line.game().draws_by_rule() || line.move_count() < MOVES_BEFORE_DRAW {
        return Some(false);
    }
    let outcome: Outcome = desk.judge().report(line.position())?.worth().exact()?.outcome;
    Some(outcome.winner(line.position().turn()) != Some(computer))
}

fn answer_offer(desk: &mut Desk, accepted: bool) {
    let Some(by) = desk.present().round.offered_by() else { return };
    if accepted {
        take(desk, !by, Step::AgreeDraw);
    } else {
        desk.present_mut().claim(!by);
        desk.present_mut().round.decline_draw();
        show_offer(desk);
    }
}

/// A hint stays, unless the board has to come back to the present.
fn show_offer(desk: &mut Desk) {
    if desk.lens.cursor.is_some() { desk.board_changed(News::Move) } else { desk.voice.tell(News::Move) }
}
