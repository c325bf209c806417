//! Which buttons and keys apply, and where each leads.

use super::{
    Action, Advice, Attempt, Parcel, Refusal, Reviewing, Scene, Screen, Session, Source, Suggestion,
    coaching, keeping, matches,
};

impl Session {
    /// Whether an action applies now. One that does not is ignored, and its button is not offered.
    pub fn allows(&self, action: Action) -> bool {
        let (desk, play) = (&self.desk, self.scene.play());
        match action {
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
            Action::TabFriend => self.open(Screen::Friend),
            Action::Hint => coaching::ask_for_hint(self.scene.play_mut(), desk),
            Action::Rules => self.toggle_rules(),
            Action::DropChoice => desk.choose(Default::default()),
            Action::ShowStart => self.show(0),
            Action::Return => self.return_to_present(),
            Action::Review => desk.voice.advise(Advice::Review(Reviewing::default())),
            Action::ReviewBack | Action::ReviewOn | Action::ReviewPlay => desk.voice.steer_review(action),
            Action::Explore => self.explore(),
            Action::TakeSuggestion => self.take_suggestion(),
            Action::NewMatch => {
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
