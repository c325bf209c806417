//! Which buttons and keys apply, and where each leads.

use super::scenes::Invited;
use super::{
    Action, LessonScene, News, PuzzleScene, Refusal, Scene, Screen, Session, ShareKind, Source, Suggestion,
    keeping,
};
use crate::live::{Role, Room};

impl Session {
    /// Whether an action applies now. One that does not is ignored, and its button is not offered.
    pub fn allows(&self, action: Action) -> bool {
        let room = self.live().room();
        // Only leaving, or another game or opponent, ends a live match.
        if matches!(action, Action::NewMatch | Action::ExplorePlay) && room.is_some() && !self.scene.is_live()
        {
            return false;
        }
        self.scene.play().allows(action, &self.context).unwrap_or_else(|| match action {
            Action::Leave => room.is_some(),
            Action::FreeSeat => room.is_some_and(Room::can_free_seat),
            Action::Hint => self.check_turn().is_ok(),
            Action::Cancel => self.scene.review().is_some() || !self.context.output.cursor.chosen.is_empty(),
            Action::ShowStart => self.scene.shows_history() && self.shown_round().shown() > 0,
            Action::Return => self.shown_round().looks_back(),
            Action::Review => self.shown_match().is_some_and(|played| played.history().is_over()),
            Action::Explore => true,
            Action::TakeSuggestion => self.suggestion().is_some_and(Suggestion::leads_on),
            Action::PreviousMatch => self.store().just_imported() || !self.profile().matches.kept.is_empty(),
            Action::DownloadDamaged => self.store().damaged().is_some(),
            _ => action.is_always_open(),
        })
    }

    /// With an invitation on the board, or as a watcher while the guest's seat is free.
    pub fn can_join(&self) -> bool {
        let could_sit = |room: &Room| room.role() == Role::Watching && !room.has_guest();
        matches!(self.scene, Scene::Invited(_))
            || self.scene.is_match() && self.live().room().is_some_and(could_sit)
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        if !self.allows(action) {
            return if action == Action::Hint { self.check_turn() } else { Ok(()) };
        }
        let output = &mut self.context.output;
        match action {
            Action::TabPlay | Action::PuzzleExit => self.open(Screen::Play),
            Action::TabGames => self.open(Screen::Games),
            Action::TabLearn => self.open(Screen::Learn),
            Action::TabFriend if self.context.live.invited().is_none() => self.open(Screen::Friend),
            Action::Cancel if self.scene.review().is_some() => self.go_back(),
            Action::Cancel => output.choose(Default::default()),
            Action::ShowStart => self.show(0),
            Action::Return => self.return_to_present(),
            Action::Review => self.open_review(),
            Action::Explore => self.explore(),
            Action::ExploreExit | Action::LessonExit => self.go_back(),
            Action::Leave => {
                self.context.live.leave(output);
                self.open(Screen::Play);
                self.context.output.messages.tell(News::LeftLive);
            }
            Action::FreeSeat => self.context.live.free_seat(),
            Action::Export => output.ask(keeping::export(self.context.store.profile(), self.context.now)),
            Action::DownloadDamaged => output.ask(keeping::download_damaged(&self.context.store)),
            Action::Dismiss => self.context.store.dismiss(),
            Action::RetryEngine => {}
            Action::Share => self.share(ShareKind::Round),
            Action::PuzzleShare => self.share(ShareKind::DailyResult),
            Action::ExploreLink => self.share(ShareKind::Position),
            Action::CopyGame => self.share(ShareKind::Game),
            Action::CopyDaily => self.share(ShareKind::Daily),
            Action::CopyEmbed => self.share(ShareKind::Embed),
            _ => {
                let next = self.next_scene(action)?;
                self.enter(next);
            }
        }
        if action == Action::Hint {
            self.context.output.messages.ask_for_hint();
        }
        Ok(())
    }

    /// For an action that may put another scene on the board. The scene carries out its own.
    fn next_scene(&mut self, action: Action) -> Result<Option<Scene>, Refusal> {
        let suggestion =
            matches!(action, Action::NewMatch | Action::TakeSuggestion).then(|| self.suggestion()).flatten();
        let context = &mut self.context;
        Ok(match action {
            Action::TabFriend => context.live.invited().map(|it| Invited::begin(it, &mut context.output)),
            Action::TakeSuggestion => suggestion.and_then(|suggestion| suggestion.take(context.setup())),
            Action::NewMatch if !self.scene.is_live() => {
                // What is on show as the player moves on is not suggested again during this visit.
                context.passed_over.extend(suggestion.filter(|suggestion| suggestion.leads_on()));
                Some(context.setup().again())
            }
            Action::PreviousMatch => {
                Some(keeping::bring_back_last(&mut context.store, &mut context.output, context.now)?)
            }
            Action::PlayTogether => Some(context.setup().for_two(false)),
            Action::PlayByMessage => Some(context.setup().for_two(true)),
            Action::PuzzleNext => Some(PuzzleScene::begin(Source::Ladder, context)),
            Action::PuzzleDaily => {
                let today = context.now.day();
                let is_on_board = self.scene.puzzle_source().and_then(Source::day) == Some(today);
                (!is_on_board).then(|| PuzzleScene::begin(Source::Daily(today), context))
            }
            Action::LessonNext => {
                let lesson = context.profile().next_lesson(self.scene.lesson().map(LessonScene::lesson));
                Some(LessonScene::begin(lesson, &mut context.output, &mut context.random))
            }
            _ => self.scene.play_mut().act(action, context),
        })
    }
}
