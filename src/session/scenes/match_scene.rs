//! The present match, on the board.

use super::{Scene, SceneBehaviour, live, opening};
use crate::board::{Mark, Move};
use crate::coach::Evaluations;
use crate::games::Ending;
use crate::play::{MAX_MOVES, MoveHistory, Round, Seat, Stage, Step, Switch};
use crate::session::thinking::{Due, Need, Ready, pause_ms};
use crate::session::{Action, Context, Cue, News, Output, Refusal, Suggestion};

/// The computer agrees to no draw before so many moves.
pub const MOVES_BEFORE_DRAW: usize = 10;

/// All its state is in the context: see `present.rs`.
pub struct MatchScene;

impl SceneBehaviour for MatchScene {
    fn history<'a>(&'a self, context: &'a Context) -> &'a MoveHistory {
        context.present().history()
    }

    fn allows(&self, action: Action, context: &Context) -> Option<bool> {
        let usual = applies(action, context.present(), &context.output);
        context.room().map_or(usual, |room| live::allows(action, usual, room, &context.output))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Scene> {
        if context.room().is_some() && live::act(action, context) {
            return None;
        }
        if action == Action::Rematch {
            let suggestion = Suggestion::find(context);
            context.passed_over.extend(suggestion.filter(|suggestion| suggestion.leads_on()));
            return Some(context.play_again());
        }
        context.change_present(|present, output| act(action, present, output));
        None
    }

    fn settle(&mut self, context: &mut Context) -> Option<Scene> {
        if context.present().history().stage() == Stage::Setting {
            self.advance(Ready::Frame, context);
        }
        let (present, evaluations) = (context.present(), context.thinking.evaluations());
        let answer = present.moves.offered_by().and_then(|_| computer_would_draw(present, evaluations));
        // On an empty board the coach is no help until it tells one move from another.
        let history = present.history();
        let tells_moves_apart = || evaluations.report(history.position()).is_some_and(|it| !it.is_even());
        let is_coached = self.coaching(context)
            && history.stage() != Stage::Setting
            && (history.move_count() > 0 || tells_moves_apart());
        if let Some(accepted) = answer {
            context.change_present(|present, output| answer_offer(accepted, present, output));
        }
        if is_coached && !context.is_hidden {
            self.note_help(context);
        }
        None
    }

    fn check_open(&self, context: &Context) -> Result<(), Refusal> {
        let is_warned = context.output.messages.refusal().is_some_and(|it| it.what == Refusal::FriendStarts);
        match context.room() {
            Some(room) => live::check_open(room, &context.output),
            None if context.present().is_for_friend_to_start() && !is_warned => Err(Refusal::FriendStarts),
            None => Ok(()),
        }
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        context.live.forget_invitation();
        context.live.put_invitation_away();
        let round = context.output.shown_round(self.history(context));
        let (shown, steps, mover, branches) =
            (round.shown(), round.steps(), round.turn(), round.looks_back());
        let practises = branches && start_practice(shown, context);
        if branches && !practises {
            context.make_way();
            context.change_present(|present, _| present.rewind(steps));
        }
        context.change_present(|present, output| take(mover, Step::Move(mv), present, output));
        if practises {
            context.output.messages.tell(News::Practice);
        }
    }

    fn distant_side(&self, context: &Context) -> Option<Mark> {
        let present = context.present();
        context.room().map_or(present.computer(), |room| room.player().map(|own| present.mark_of(!own)))
    }

    fn due(&self, context: &Context) -> Option<Due> {
        let (present, history) = (context.present(), self.history(context));
        let (position, level) = (*history.position(), present.settings.level()?);
        let can_move =
            !history.is_over() && history.move_count() < MAX_MOVES && present.moves.offered_by().is_none();
        let ms = pause_ms(context.profile().preferences.options.pace);
        match history.stage() {
            _ if !can_move || Some(history.turn()) != present.computer() => None,
            Stage::Playing => Some(Due::Move { position, level, seed: present.seed() }),
            _ => opening::automatic_steps(context).map(|_| Due::Frame { number: history.length(), ms }),
        }
    }

    fn advance(&mut self, ready: Ready, context: &mut Context) {
        let line = match ready {
            Ready::Move(mv) => Some([self.history(context).steps(), &[Step::Move(mv)]].concat()),
            Ready::Frame => opening::automatic_steps(context),
        };
        let Some(line) = line else { return };
        context.change_present(|present, output| {
            present.moves.take_line(&line);
            show_reply(present, output);
        });
    }

    fn need(&self, context: &Context, evaluations: &Evaluations) -> Option<Need> {
        opening::need(context).or_else(|| {
            context.present().computer().and(context.present().moves.offered_by())?;
            Need::solution(self.history(context).game(), evaluations)
        })
    }

    fn shows_history(&self) -> bool {
        true
    }

    fn coaching(&self, context: &Context) -> bool {
        context.profile().preferences.options.coach == Switch::On
            && (context.room().is_none() || self.history(context).is_over())
    }

    fn note_help(&mut self, context: &mut Context) {
        context.note_help();
    }
}

fn applies(action: Action, present: &Round, output: &Output) -> Option<bool> {
    let (history, offered_by) = (present.history(), present.moves.offered_by());
    Some(match action {
        Action::Undo => history.undo_target(present.computer()).is_some(),
        Action::Redo => history.redo_target(present.computer()).is_some(),
        Action::Rematch | Action::Share => true,
        Action::SwitchSide => present.is_shared() && present.sole_player().is_some(),
        Action::Resign => !history.is_over(),
        Action::OfferDraw => {
            let can_be_asked = present.computer().is_none() || !history.game().draws_by_rule();
            !history.is_over() && offered_by.is_none() && can_be_asked
        }
        Action::AcceptDraw | Action::DeclineDraw => offered_by.is_some_and(|by| {
            present.sole_player().is_none() || present.seat(present.player_of(!by)) == Seat::Person
        }),
        _ => {
            let step = Step::Decide(opening::decision(action)?);
            let is_here = present.sole_player().is_none() || present.is_own_turn();
            is_here && history.is_legal(step) && !output.shown_round(history).looks_back()
        }
    })
}

fn act(action: Action, present: &mut Round, output: &mut Output) {
    let (proposer, computer, history) = (present.proposer(), present.computer(), present.history());
    let (undone, redone) = (history.undo_target(computer), history.redo_target(computer));
    match (action, undone, redone) {
        (Action::Undo, Some(steps), _) => rewind(steps, News::Undone, present, output),
        (Action::Redo, _, Some(steps)) => rewind(steps, News::Redone, present, output),
        (Action::Resign, ..) => take(proposer, Step::Resign(proposer), present, output),
        (Action::OfferDraw, ..) => {
            present.claim(proposer);
            present.moves.offer_draw(proposer);
            show_offer(output);
        }
        (Action::AcceptDraw | Action::DeclineDraw, ..) => {
            answer_offer(action == Action::AcceptDraw, present, output)
        }
        (Action::SwitchSide, ..) => present.take_seat(present.player_of(!proposer)),
        _ => {
            if let Some(decision) = opening::decision(action) {
                take(history.turn(), Step::Decide(decision), present, output);
            }
        }
    }
}

/// After a step by the computer or a live friend. A look at an earlier point is not disturbed.
pub fn show_reply(present: &Round, output: &mut Output) {
    output.messages.drop_gentle_refusal();
    if output.cursor.earlier.is_none() {
        output.board_changed(News::Move);
    }
    output.sound(cue(present).unwrap_or(Cue::Reply));
}

/// Takes a step by the player of `mark`.
fn take(mark: Mark, step: Step, present: &mut Round, output: &mut Output) {
    present.take(mark, step);
    output.board_changed(News::Move);
    output.sound(cue(present).unwrap_or(Cue::Move));
}

/// The sound of the round's end, as it is for those at this screen.
fn cue(present: &Round) -> Option<Cue> {
    Some(match (present.history().ending()?, present.sole_player()) {
        (Ending::Drawn, _) => Cue::Draw,
        (Ending::Won(winner), Some(own)) if present.player_of(winner) != own => Cue::Loss,
        _ if present.winner().is_some() => Cue::MatchWon,
        _ => Cue::Win,
    })
}

fn rewind(steps: usize, news: News, present: &mut Round, output: &mut Output) {
    present.rewind(steps);
    output.board_changed(news);
}

/// A result that a friend holds stands, so going back into its round starts a match of its own.
fn start_practice(moves: usize, context: &mut Context) -> bool {
    let present = context.present();
    let is_shared = present.is_shared() && present.history().is_over();
    if is_shared {
        let (settings, names) = (present.settings, present.names.clone());
        context.start_from(settings, present.history().up_to(moves));
        context.change_present(|practice, _| {
            (practice.settings.seats, practice.names) = (settings.seats, names)
        });
        context.output.messages.tell(News::Practice);
    }
    is_shared
}

/// Whether the computer would agree to a draw. `None` between two people, or while it is unsure.
pub fn computer_would_draw(played: &Round, evaluations: &Evaluations) -> Option<bool> {
    let (history, computer) = (played.history(), played.computer()?);
    if history.game().draws_by_rule() || history.move_count() < MOVES_BEFORE_DRAW {
        return Some(false);
    }
    let outcome = evaluations.report(history.position())?.assessment().proven()?.outcome;
    Some(outcome.winner(history.position().turn()) != Some(computer))
}

fn answer_offer(accepted: bool, present: &mut Round, output: &mut Output) {
    let Some(by) = present.moves.offered_by() else { return };
    if accepted {
        take(!by, Step::AgreeDraw, present, output);
    } else {
        present.claim(!by);
        present.moves.decline_draw();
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
