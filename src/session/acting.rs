//! Which buttons and keys apply, and where each leads.

use super::scenes::Invited;
use super::{
    Action, Clearing, LessonScene, News, PuzzleScene, Refusal, Scene, Screen, Session, ShareKind, Source,
    Suggestion,
};
use crate::live::{Role, Room};
use crate::play::{Player, Stage};
use crate::puzzle::Collection;

impl Session {
    /// Whether an action applies now. One that does not is ignored, and its button is not offered.
    pub fn allows(&self, action: Action) -> bool {
        let room = self.live().room();
        self.scene.behaviour().allows(action, &self.context).unwrap_or_else(|| match action {
            Action::Leave => room.is_some(),
            Action::Rejoin => {
                self.room().is_none()
                    && self.live().last_room().is_some_and(|room| !room.has_left() || room.has_friend())
            }
            Action::RemoveFriend => room.is_none() && self.allows(Action::Rejoin),
            Action::ShowInvitation | Action::MoveSeat => room.is_some_and(Room::has_friend),
            Action::ShareInvitation | Action::CopyInvitation => self.shows_invitation(),
            Action::NewMatch => {
                self.room().is_none_or(|room| !self.is_in_live_round() && room.played().is_match_begun())
            }
            // The best move would be a poor mark in an opening that the other player can take over.
            Action::Hint => self.check_turn().is_ok() && self.shown_round().stage() == Stage::Playing,
            Action::Confirm => self.shown_round().previewed().is_some() && self.check_turn().is_ok(),
            Action::Cancel => {
                self.scene.walkthrough().is_some() || !self.context.output.cursor.chosen.is_empty()
            }
            Action::ShowStart => self.scene.shows_history() && self.shown_round().shown() > 0,
            Action::Return => {
                self.shown_round().looks_back()
                    || self.shows_invitation()
                        && self.room().is_some_and(|room| room.played().is_match_begun() || room.is_full())
            }
            Action::Review => self.shown_match().is_some_and(|played| played.history().is_over()),
            Action::Explore => true,
            Action::Face1 => self.picks_face(Player::One),
            Action::Face2 => self.picks_face(Player::Two),
            Action::Mistakes => self.profile().mistakes.next(self.now().day()).is_some(),
            Action::TakeSuggestion => self.suggestion().is_some_and(Suggestion::leads_on),
            Action::PreviousMatch => {
                self.store().has_just_imported() || self.context.present.previous.is_some()
            }
            Action::TakeImportBack => self.store().can_take_back(),
            Action::DownloadDamaged => self.store().damaged().is_some(),
            _ => action.is_always_open(),
        })
    }

    /// With an invitation on the board, or as a watcher while a seat is free.
    pub fn can_join(&self) -> bool {
        let could_sit = |room: &Room| room.role() == Role::Watching && room.has_free_seat();
        matches!(self.scene, Scene::Invited(_)) || self.shown_room().is_some_and(could_sit)
    }

    /// Whether the invitation's card stands in the board's place.
    pub fn shows_invitation(&self) -> bool {
        self.shown_room().is_some() && self.live().shown_invitation().is_some()
    }

    /// Whether there is a room to go back to, while another match is the present one.
    pub fn has_stepped_out(&self) -> bool {
        self.live().room().is_some() && self.room().is_none()
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        if !self.allows(action) {
            return match action {
                Action::Hint if self.scene.analysis().is_none() => self.check_turn(),
                Action::NewMatch if self.is_in_live_round() => Err(Refusal::InLiveRound),
                _ => Ok(()),
            };
        }
        let output = &mut self.context.output;
        match action {
            Action::TabPlay | Action::PuzzleExit => self.open(Screen::Play),
            Action::TabGames => self.open(Screen::Games),
            Action::TabLearn => self.open(Screen::Learn),
            Action::TabFriend if self.context.live.invited().is_none() => self.open(Screen::Friend),
            Action::MyGames => self.open_over_games(Screen::MyGames(None)),
            Action::Confirm => self.shown_round().previewed().map_or(Ok(()), |square| self.click(square))?,
            Action::Cancel if output.cursor.chosen.is_empty() => self.go_back(),
            Action::Cancel => output.choose(Default::default()),
            Action::Face1 => self.context.change_face(Player::One),
            Action::Face2 => self.context.change_face(Player::Two),
            Action::ShowStart => self.show(0),
            Action::Return => self.return_to_present(),
            Action::Review | Action::Explore if self.scene.analysis().is_none() => {
                self.analyse(action == Action::Review)
            }
            Action::Back | Action::LessonExit => self.go_back(),
            // A game that was opened lies over the one before it.
            Action::ExploreExit => {
                while self.scene.analysis().is_some() {
                    self.go_back();
                }
            }
            Action::Leave => {
                let is_match =
                    self.live().room().is_some_and(|it| it.has_friend() || it.role() == Role::Watching);
                self.context.leave_room();
                let scene = Scene::of_match(
                    &mut self.context.output,
                    if is_match { News::LeftLive } else { News::Move },
                );
                self.enter(scene);
            }
            Action::RemoveFriend => self.context.live.remove_friend(&self.context.store.profile().rounds),
            Action::ShareInvitation => self.share(ShareKind::Invitation),
            Action::CopyInvitation => self.share(ShareKind::InvitationLink),
            Action::Export => self.context.export(),
            Action::DownloadDamaged => self.context.download_damaged(),
            Action::Dismiss if self.store().trouble().is_some() => self.context.store.dismiss(),
            Action::Dismiss if self.warns_of_clearing() => self.clearing = Clearing::NoConcern,
            Action::Dismiss | Action::RetryEngine => {}
            Action::Share => self.share(ShareKind::Round),
            Action::PuzzleShare => self.share(ShareKind::DailyResult),
            Action::ExploreLink => self.share(ShareKind::Position),
            Action::CopyMoves => self.share(ShareKind::Moves),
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
            Action::TakeSuggestion => suggestion.and_then(|suggestion| suggestion.take(context)),
            Action::Rejoin => context.live.last_room().map(Room::key).map(|key| context.step_in(key)),
            Action::ShowInvitation | Action::MoveSeat => context.show_invitation(action == Action::MoveSeat),
            Action::PreviousMatch if context.store.has_just_imported() => Some(context.take_import_back()?),
            Action::PreviousMatch => context.bring_back(),
            Action::TakeImportBack => Some(context.take_import_back()?),
            Action::Erase => Some(context.erase()?),
            Action::NewMatch => {
                // What is on show as the player moves on is not suggested again during this visit.
                context.passed_over.extend(suggestion.filter(|suggestion| suggestion.leads_on()));
                Some(context.leave_round(|context| context.start_match(context.present().settings))?)
            }
            Action::PlayTogether => Some(context.start_for_two(false)),
            Action::PlayByMessage => Some(context.start_for_two(true)),
            Action::PuzzleNext => {
                let source = match self.scene.puzzle_source() {
                    Some(Source::Hard(day)) => Source::Practice(Collection::game_of(day)),
                    Some(source) if source.is_practice() && source.has_more(context) => source,
                    _ => context.profile().preferences.practised.map_or(Source::Mixed, Source::Practice),
                };
                Some(PuzzleScene::begin(source, context))
            }
            Action::Mistakes => Some(PuzzleScene::begin(Source::Mistakes, context)),
            Action::PuzzleHard => {
                let day = self.scene.puzzle_source().and_then(Source::day);
                day.map(|day| PuzzleScene::begin(Source::Hard(day), context))
            }
            Action::PuzzleDaily => {
                let today = context.now.day();
                let is_on_board = self.scene.puzzle_source().and_then(Source::day) == Some(today);
                (!is_on_board).then(|| PuzzleScene::begin(Source::Daily(today), context))
            }
            Action::LessonNext => {
                let lesson = context.profile().next_lesson(self.scene.lesson().map(LessonScene::lesson));
                Some(LessonScene::begin(lesson, &mut context.output, &mut context.random))
            }
            _ => self.scene.behaviour_mut().act(action, context),
        })
    }
}
