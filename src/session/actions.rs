//! Which buttons and keys apply, and where each leads.

use super::scenes::Invited;
use super::{
    Action, Advice, Attempt, News, Parcel, Refusal, Reviewing, Scene, Screen, Session, Source, Suggestion,
    coaching, keeping, liaison, matches,
};
use crate::live::{Role, Room};

impl Session {
    /// Whether an action applies now. One that does not is ignored, and its button is not offered.
    pub fn allows(&self, action: Action) -> bool {
        let (desk, play) = (&self.desk, self.scene.play());
        let is_beside_live_match = desk.liaison.room().is_some() && !matches!(self.scene, Scene::Live(_));
        match action {
            _ if play.forbids(action, desk) => false,
            // Only leaving, or another game or opponent, ends a live match.
            Action::NewMatch | Action::ExplorePlay if is_beside_live_match => false,
            Action::Leave => desk.liaison.room().is_some(),
            Action::FreeSeat => desk.liaison.room().is_some_and(Room::can_free_seat),
            Action::Hint => play.allows(action, desk) || self.check_turn().is_ok(),
            Action::DropChoice => !desk.lens.chosen.is_empty(),
            Action::ShowStart => play.shows_history() && self.table().shown() > 0,
            Action::Return => {
                self.table().looks_back() || desk.voice.reviewing().is_some() || play.allows(action, desk)
            }
            Action::Review => self.scene.shown_match(desk).is_some_and(|played| played.line().is_over()),
            Action::ReviewBack | Action::ReviewOn | Action::ReviewPlay => {
                desk.voice.reviewing().is_some_and(|reviewing| reviewing.allows(action))
            }
            Action::Explore => !matches!(self.scene, Scene::Explore(_) | Scene::Seeking(_)),
            Action::TakeSuggestion => self.suggestion().is_some_and(Suggestion::leads_on),
            Action::PreviousMatch => desk.keeper.just_imported() || !desk.profile().shelf.kept.is_empty(),
            Action::DownloadDamaged => desk.keeper.damaged().is_some(),
            _ => action.is_always_open() || play.allows(action, desk),
        }
    }

    /// With an invitation on the board, or as a watcher while the guest's seat is free.
    pub fn can_join(&self) -> bool {
        let could_sit = |room: &Room| room.role() == Role::Watching && !room.has_guest();
        matches!(self.scene, Scene::Invited(_))
            || self.scene.is_match() && self.desk.liaison.room().is_some_and(could_sit)
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        if !self.allows(action) {
            return if action == Action::Hint { self.check_turn() } else { Ok(()) };
        }
        let desk = &mut self.desk;
        match action {
            Action::TabPlay | Action::PuzzleExit | Action::LessonExit | Action::ExploreExit => {
                self.open(Screen::Play)
            }
            Action::TabGames => self.open(Screen::Games),
            Action::TabLearn => self.open(Screen::Learn),
            Action::TabFriend => match desk.liaison.invited() {
                Some(invitation) => self.enter(|desk| Some(Invited::begin(invitation, desk))),
                None => self.open(Screen::Friend),
            },
            Action::Hint => coaching::ask_for_hint(self.scene.play_mut(), desk),
            Action::Rules => self.toggle_rules(),
            Action::DropChoice => desk.choose(Default::default()),
            Action::ShowStart => self.show(0),
            Action::Return => self.return_to_present(),
            Action::Review => desk.voice.advise(Advice::Review(Reviewing::default())),
            Action::ReviewBack | Action::ReviewOn | Action::ReviewPlay => desk.voice.steer_review(action),
            Action::Explore => self.explore(),
            Action::TakeSuggestion => self.take_suggestion(),
            Action::Leave => {
                liaison::leave(desk);
                self.open(Screen::Play);
                self.desk.voice.tell(News::LeftLive);
            }
            Action::FreeSeat => desk.liaison.free_seat(),
            Action::NewMatch if !matches!(self.scene, Scene::Live(_)) => {
                self.pass_over_suggestion();
                self.enter(|desk| Some(matches::again(desk)));
            }
            Action::PreviousMatch => self.try_enter(keeping::bring_back_last)?,
            Action::PlayTogether => self.enter(|desk| Some(matches::for_two(desk, false))),
            Action::PlayByMessage => self.enter(|desk| Some(matches::for_two(desk, true))),
            Action::Export => keeping::export(desk),
            Action::DownloadDamaged => keeping::download_damaged(desk),
            Action::Dismiss => desk.keeper.dismiss(),
            Action::RetryEngine => {}
            Action::PuzzleNext => self.enter(|desk| Some(Attempt::begin(Source::Ladder, desk))),
            Action::PuzzleDaily => {
                self.enter(|desk| Some(Attempt::begin(Source::Daily(desk.now().day()), desk)))
            }
            Action::LessonNext => self.next_lesson(),
            Action::Share => self.share(Parcel::Round),
            Action::PuzzleShare => self.share(Parcel::DailyResult),
            Action::ExploreLink => self.share(Parcel::Position),
            Action::CopyGame => self.share(Parcel::Game),
            Action::CopyDaily => self.share(Parcel::Daily),
            Action::CopyEmbed => self.share(Parcel::Embed),
            _ => {
                let next = self.scene.play_mut().act(action, desk);
                self.enter(|_| next);
            }
        }
        Ok(())
    }
}
