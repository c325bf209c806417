//! Which buttons apply, and what each does.

use super::{Action, Advice, Attempt, Hinting, News, Refusal, Scene, Session, Source};

impl Session {
    pub(super) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        if !self.allows(action) {
            return if action == Action::Hint { self.check_turn() } else { Ok(()) };
        }
        match action {
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Hint => self.hint = Hinting::Asked,
            Action::DropChoice => self.drop_choice(),
            Action::ReadBoard => self.advise(Advice::Board),
            Action::Return => self.return_to_match(),
            Action::PlayOn => self.play_on(),
            Action::Review => self.advise(Advice::Review),
            Action::Retry => self.retry(),
            Action::Rematch => self.rematch(),
            Action::NewMatch => self.new_match(self.present().settings),
            Action::ChangeLevel => self.change_level(),
            Action::Resign => self.resign(),
            Action::OfferDraw => self.offer_draw(),
            Action::AcceptDraw => self.answer_offer(true),
            Action::DeclineDraw => self.answer_offer(false),
            Action::PreviousMatch if !self.keeper.just_imported() => self.bring_back(0),
            Action::PreviousMatch | Action::TakeBackImport => self.take_back_import()?,
            Action::Share => self.share(),
            Action::Export => self.export(),
            Action::DownloadDamaged => self.download_damaged(),
            Action::Dismiss => self.trouble = None,
            Action::PuzzleNext => self.start_puzzle(Source::Ladder),
            Action::PuzzleDaily => self.start_puzzle(Source::Daily(self.today)),
            Action::PuzzleShare => self.share_daily(),
            Action::PuzzleExit => self.enter(Scene::Match, News::Move),
        }
        Ok(())
    }

    /// Whether an action applies now. One that does not is ignored, and its button is not offered.
    pub fn allows(&self, action: Action) -> bool {
        let (present, round) = (self.present(), self.present().round());
        let in_match = matches!(self.scene, Scene::Match);
        let in_play = in_match && !round.is_over();
        let two_people = present.settings.opponent.is_none();
        match action {
            Action::Undo => in_match && round.undo_target(present.computer()).is_some(),
            Action::Redo => in_match && round.redo_target(present.computer()).is_some(),
            Action::Hint => self.check_turn().is_ok(),
            Action::DropChoice => !self.table().chosen().is_empty(),
            Action::Return => self.table().looks_back() || matches!(self.scene, Scene::EarlierRound(_)),
            Action::PlayOn => matches!(self.scene, Scene::EarlierRound(_)) && !self.table().round().is_over(),
            Action::Review => !self.in_puzzle() && self.table().round().is_over(),
            Action::Retry => in_match && self.is_reviewing() && self.retry_point().is_some(),
            Action::Rematch | Action::Share => in_match,
            Action::ChangeLevel => in_match && self.level_on_offer().is_some(),
            Action::Resign => in_play,
            Action::OfferDraw => {
                in_play && !present.draw_offered && (two_people || !round.game().rules().draws_by_rule())
            }
            Action::AcceptDraw | Action::DeclineDraw => in_play && two_people && present.draw_offered,
            Action::PreviousMatch => self.keeper.just_imported() || !self.profile.shelf.kept.is_empty(),
            Action::TakeBackImport => self.keeper.has_before_import,
            Action::DownloadDamaged => self.keeper.damaged.is_some(),
            Action::PuzzleShare => self.attempt().is_some_and(Attempt::is_solved_daily),
            Action::PuzzleExit => self.in_puzzle(),
            Action::ReadBoard
            | Action::NewMatch
            | Action::Export
            | Action::Dismiss
            | Action::PuzzleNext
            | Action::PuzzleDaily => true,
        }
    }
}
