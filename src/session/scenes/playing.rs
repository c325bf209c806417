//! The present match, on the board.

use super::{Play, Scene};
use crate::board::{Mark, Move};
use crate::coach::{Evaluations, Mistake};
use crate::games::Ending;
use crate::play::{MAX_MOVES, Match, MoveHistory, Profile, RoundId, Seat, Step, Switch};
use crate::session::matches::MatchSetup;
use crate::session::thinking::{Due, Need, Ready};
use crate::session::{Action, Advice, Context, Cue, News, Output, Suggestion};

/// The computer agrees to no draw before so many moves.
pub const MOVES_BEFORE_DRAW: usize = 10;

/// All its state is in the profile.
pub struct Playing;

impl Play for Playing {
    fn history<'a>(&'a self, profile: &'a Profile) -> &'a MoveHistory {
        profile.matches.present.history()
    }

    fn allows(&self, action: Action, context: &Context) -> Option<bool> {
        let (present, history) = (context.present(), context.present().history());
        let offered_by = present.round.offered_by();
        Some(match action {
            Action::Undo => history.undo_target(present.computer()).is_some(),
            Action::Redo => history.redo_target(present.computer()).is_some(),
            Action::Rematch | Action::Share => true,
            Action::Resign => !history.is_over(),
            Action::OfferDraw => {
                let can_be_asked = present.computer().is_none() || !history.game().draws_by_rule();
                !history.is_over() && offered_by.is_none() && can_be_asked
            }
            Action::AcceptDraw | Action::DeclineDraw => offered_by.is_some_and(|by| {
                present.sole_player().is_none() || present.seat(present.player_of(!by)) == Seat::Person
            }),
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Scene> {
        let Context { store, output, thinking, passed_over, .. } = context;
        if action == Action::Rematch {
            let suggestion = Suggestion::find(store.profile(), thinking.evaluations(), passed_over);
            passed_over.extend(suggestion.filter(|suggestion| suggestion.leads_on()));
            return Some(rematch(context.setup()));
        }
        let present = &mut store.profile_mut().matches.present;
        let (proposer, computer) = (present.proposer(), present.computer());
        match action {
            Action::Undo => rewind(present.history().undo_target(computer)?, News::Undone, present, output),
            Action::Redo => rewind(present.history().redo_target(computer)?, News::Redone, present, output),
            Action::Resign => take(proposer, Step::Resign(proposer), present, output),
            Action::OfferDraw => {
                present.claim(proposer);
                present.round.offer_draw(proposer);
                show_offer(output);
            }
            Action::AcceptDraw | Action::DeclineDraw => {
                answer_offer(action == Action::AcceptDraw, present, output)
            }
            _ => {}
        }
        None
    }

    fn settle(&mut self, Context { store, live, output, thinking, .. }: &mut Context) -> Option<Scene> {
        if live.room().is_some() {
            return Some(Scene::Live(super::Live));
        }
        let present = &mut store.profile_mut().matches.present;
        if present.round.offered_by().is_some()
            && let Some(accepted) = computer_would_draw(present, thinking.evaluations())
        {
            answer_offer(accepted, present, output);
        }
        // On an empty board the coach is no help until it tells one move from another.
        let history = present.history();
        let tells_moves_apart =
            || thinking.evaluations().report(history.position()).is_some_and(|it| !it.is_even());
        if (history.move_count() > 0 || tells_moves_apart()) && self.coaching(store.profile()) {
            self.note_help(store.profile_mut());
        }
        None
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        context.live.forget_invitation();
        let mut setup = context.setup();
        let round = setup.output.shown_round(self.history(setup.profile));
        let (shown, mover, branches) = (round.shown(), round.position().turn(), round.looks_back());
        let practises = branches && start_practice(shown, &mut setup);
        let MatchSetup { profile, output, .. } = setup;
        if branches && !practises {
            self.note_help(profile);
            profile.matches.keep(profile.matches.present.clone());
            profile.matches.present.round.rewind(shown);
        }
        output.messages.offer_back(branches);
        take(mover, Step::Move(mv), &mut profile.matches.present, output);
        if practises {
            output.messages.tell(News::Practice);
        }
    }

    fn distant_side(&self, profile: &Profile) -> Option<Mark> {
        profile.matches.present.computer()
    }

    fn due(&self, profile: &Profile) -> Option<Due> {
        let (present, history) = (&profile.matches.present, self.history(profile));
        let (position, level) = (*history.position(), present.settings.level()?);
        let can_move =
            !history.is_over() && history.move_count() < MAX_MOVES && present.round.offered_by().is_none();
        let is_due = can_move && Some(position.turn()) == present.computer();
        is_due.then_some(Due::Move { position, level, seed: present.round.seed() })
    }

    fn advance(&mut self, ready: Ready, Context { store, output, .. }: &mut Context) {
        let Ready::Move(mv) = ready else { return };
        let present = &mut store.profile_mut().matches.present;
        present.round.take(Step::Move(mv));
        show_reply(present, output);
    }

    fn need(&self, profile: &Profile, evaluations: &Evaluations) -> Option<Need> {
        profile.matches.present.round.offered_by()?;
        Need::solution(self.history(profile).game(), evaluations)
    }

    fn shows_history(&self) -> bool {
        true
    }

    fn coaching(&self, profile: &Profile) -> bool {
        profile.options.coach == Switch::On
    }

    /// Help after the end can no longer have helped.
    fn note_help(&mut self, profile: &mut Profile) {
        let round = &mut profile.matches.present.round;
        round.note_help(!round.history().is_over());
    }
}

/// After a step by the computer or a live friend. A look at an earlier point is not disturbed.
pub fn show_reply(present: &Match, output: &mut Output) {
    output.messages.drop_gentle_refusal();
    if output.cursor.earlier.is_none() {
        output.board_changed(News::Move);
    }
    output.sound(cue(present).unwrap_or(Cue::Reply));
}

/// Takes a step by the player of `mark`.
fn take(mark: Mark, step: Step, present: &mut Match, output: &mut Output) {
    present.take(mark, step);
    output.board_changed(News::Move);
    output.sound(cue(present).unwrap_or(Cue::Move));
}

/// The sound of the round's end, as it is for those at this screen.
fn cue(present: &Match) -> Option<Cue> {
    Some(match (present.history().ending()?, present.sole_player()) {
        (Ending::Drawn, _) => Cue::Draw,
        (Ending::Won(winner), Some(own)) if present.player_of(winner) != own => Cue::Loss,
        _ if present.winner().is_some() => Cue::MatchWon,
        _ => Cue::Win,
    })
}

fn rewind(steps: usize, news: News, present: &mut Match, output: &mut Output) {
    present.round.rewind(steps);
    output.board_changed(news);
}

/// A result that a friend holds stands, so going back into its round starts a match of its own.
fn start_practice(moves: usize, setup: &mut MatchSetup) -> bool {
    let present = &setup.profile.matches.present;
    let is_shared = present.is_shared() && present.history().is_over();
    if is_shared {
        let (settings, names) = (present.settings, present.names.clone());
        setup.start_from(settings, present.history().up_to(moves));
        let practice = &mut setup.profile.matches.present;
        (practice.settings.seats, practice.names) = (settings.seats, names);
        setup.output.messages.tell(News::Practice);
    }
    is_shared
}

/// Goes back to just before the move with this index, and says what was wrong with it.
pub(super) fn retry(index: usize, mistake: Option<Mistake>, mut setup: MatchSetup) {
    if !start_practice(index, &mut setup) {
        rewind(index, News::Undone, &mut setup.profile.matches.present, setup.output);
    }
    if let Some(mistake) = mistake {
        setup.output.messages.advise(Advice::Retrying(mistake));
    }
}

fn rematch(mut setup: MatchSetup) -> Scene {
    let matches = &mut setup.profile.matches;
    if matches.present.winner().is_some() {
        let by_message = matches.present.settings.seats.contains(&Seat::Friend) && matches.present.linked;
        let scene = setup.again();
        setup.profile.matches.present.linked = by_message;
        setup.output.messages.offer_back(false);
        return scene;
    }
    let restarts = !matches.present.history().is_over() && matches.present.round_is_touched();
    if restarts {
        matches.keep(matches.present.clone());
    }
    matches.present.rematch(RoundId(setup.random.id()));
    setup.output.messages.offer_back(restarts);
    Scene::of_match(setup.output, News::Move)
}

/// Whether the computer would agree to a draw. `None` between two people, or while it is unsure.
pub fn computer_would_draw(played: &Match, evaluations: &Evaluations) -> Option<bool> {
    let (history, computer) = (played.history(), played.computer()?);
    if history.game().draws_by_rule() || history.move_count() < MOVES_BEFORE_DRAW {
        return Some(false);
    }
    let outcome = evaluations.report(history.position())?.worth().exact()?.outcome;
    Some(outcome.winner(history.position().turn()) != Some(computer))
}

fn answer_offer(accepted: bool, present: &mut Match, output: &mut Output) {
    let Some(by) = present.round.offered_by() else { return };
    if accepted {
        take(!by, Step::AgreeDraw, present, output);
    } else {
        present.claim(!by);
        present.round.decline_draw();
        show_offer(output);
    }
}

/// A hint stays, unless the board has to come back to the present.
fn show_offer(output: &mut Output) {
    if output.cursor.earlier.is_some() {
        output.board_changed(News::Move)
    } else {
        output.messages.tell(News::Move)
    }
}
