//! Which buttons and keys apply, and where each leads.

use super::scenes::Invited;
use super::{
    Action, Advice, News, PuzzleScene, Refusal, Reviewing, Scene, Screen, Session, ShareKind, Source,
    Suggestion, coaching, keeping, live_session, matches,
};
use crate::live::{Role, Room};

impl Session {
    /// Whether an action applies now. One that does not is ignored, and its button is not offered.
    pub fn allows(&self, action: Action) -> bool {
        let (context, play) = (&self.context, self.scene.play());
        let is_beside_live_match = context.live.room().is_some() && !matches!(self.scene, Scene::Live(_));
        match action {
            _ if play.forbids(action, context) => false,
            // Only leaving, or another game or opponent, ends a live match.
            Action::NewMatch | Action::ExplorePlay if is_beside_live_match => false,
            Action::Leave => context.live.room().is_some(),
            Action::FreeSeat => context.live.room().is_some_and(Room::can_free_seat),
            Action::Hint => play.allows(action, context) || self.check_turn().is_ok(),
            Action::DropChoice => !context.cursor.chosen.is_empty(),
            Action::ShowStart => play.shows_history() && self.shown_round().shown() > 0,
            Action::Return => {
                self.shown_round().looks_back()
                    || context.messages.reviewing().is_some()
                    || play.allows(action, context)
            }
            Action::Review => {
                self.scene.shown_match(context).is_some_and(|played| played.history().is_over())
            }
            Action::ReviewBack | Action::ReviewOn | Action::ReviewPlay => {
                context.messages.reviewing().is_some_and(|reviewing| reviewing.allows(action))
            }
            Action::Explore => !matches!(self.scene, Scene::Explore(_) | Scene::Loading(_)),
            Action::TakeSuggestion => self.suggestion().is_some_and(Suggestion::leads_on),
            Action::PreviousMatch => {
                context.store.just_imported() || !context.profile().matches.kept.is_empty()
            }
            Action::DownloadDamaged => context.store.damaged().is_some(),
            _ => action.is_always_open() || play.allows(action, context),
        }
    }

    /// With an invitation on the board, or as a watcher while the guest's seat is free.
    pub fn can_join(&self) -> bool {
        let could_sit = |room: &Room| room.role() == Role::Watching && !room.has_guest();
        matches!(self.scene, Scene::Invited(_))
            || self.scene.is_match() && self.context.live.room().is_some_and(could_sit)
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        if !self.allows(action) {
            return if action == Action::Hint { self.check_turn() } else { Ok(()) };
        }
        let context = &mut self.context;
        match action {
            Action::TabPlay | Action::PuzzleExit | Action::LessonExit | Action::ExploreExit => {
                self.open(Screen::Play)
            }
            Action::TabGames => self.open(Screen::Games),
            Action::TabLearn => self.open(Screen::Learn),
            Action::TabFriend => match context.live.invited() {
                Some(invitation) => self.enter(|context| Some(Invited::begin(invitation, context))),
                None => self.open(Screen::Friend),
            },
            Action::Hint => coaching::ask_for_hint(self.scene.play_mut(), context),
            Action::Rules => self.toggle_rules(),
            Action::DropChoice => context.choose(Default::default()),
            Action::ShowStart => self.show(0),
            Action::Return => self.return_to_present(),
            Action::Review => context.messages.advise(Advice::Review(Reviewing::default())),
            Action::ReviewBack | Action::ReviewOn | Action::ReviewPlay => {
                context.messages.steer_review(action)
            }
            Action::Explore => self.explore(),
            Action::TakeSuggestion => self.take_suggestion(),
            Action::Leave => {
                live_session::leave(context);
                self.open(Screen::Play);
                self.context.messages.tell(News::LeftLive);
            }
            Action::FreeSeat => context.live.free_seat(),
            Action::NewMatch if !matches!(self.scene, Scene::Live(_)) => {
                self.pass_over_suggestion();
                self.enter(|context| Some(matches::again(context)));
            }
            Action::PreviousMatch => self.try_enter(keeping::bring_back_last)?,
            Action::PlayTogether => self.enter(|context| Some(matches::for_two(context, false))),
            Action::PlayByMessage => self.enter(|context| Some(matches::for_two(context, true))),
            Action::Export => keeping::export(context),
            Action::DownloadDamaged => keeping::download_damaged(context),
            Action::Dismiss => context.store.dismiss(),
            Action::RetryEngine => {}
            Action::PuzzleNext => self.enter(|context| Some(PuzzleScene::begin(Source::Ladder, context))),
            Action::PuzzleDaily => {
                self.enter(|context| Some(PuzzleScene::begin(Source::Daily(context.now().day()), context)))
            }
            Action::LessonNext => self.next_lesson(),
            Action::Share => self.share(ShareKind::Round),
            Action::PuzzleShare => self.share(ShareKind::DailyResult),
            Action::ExploreLink => self.share(ShareKind::Position),
            Action::CopyGame => self.share(ShareKind::Game),
            Action::CopyDaily => self.share(ShareKind::Daily),
            Action::CopyEmbed => self.share(ShareKind::Embed),
            _ => {
                let next = self.scene.play_mut().act(action, context);
                self.enter(|_| next);
            }
        }
        Ok(())
    }
}
