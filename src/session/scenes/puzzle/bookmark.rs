//! A puzzle in the browser's history, so that a reload or Back finds it as it was.

use super::{Grade, PuzzleLoading, PuzzleScene, PuzzleState, Scene, Source};
use crate::board::Mark;
use crate::games::Game;
use crate::named::Named;
use crate::play::MoveHistory;
use crate::prelude::*;
use crate::puzzle::Objective;
use crate::session::{Context, News};

impl PuzzleScene {
    pub fn bookmark(&self) -> String {
        let Self { source, history, setup, state, .. } = self;
        let terms = format!("{setup}/{}/{}/{}", self.objective.depth(), self.grade.id(), self.level);
        format!("{source} {} {} {terms} {}", history.game(), state.id(), history.written(usize::MAX))
    }

    /// A daily puzzle that was solved on an earlier day gives way to today's.
    pub(super) fn revisit(bookmark: &str, context: &mut Context) -> Option<Scene> {
        let mut words = bookmark.splitn(5, ' ');
        let source = Source::read(words.next()?)?;
        let game = Game::from_id(words.next()?)?;
        let (state, mut terms) = (Named::from_id(words.next()?)?, words.next()?.split('/'));
        let (setup, turns, grade) = (
            terms.next()?.parse().ok()?,
            terms.next(),
            terms.next().and_then(Grade::from_id).unwrap_or(Grade::Clean),
        );
        let level =
            terms.next().and_then(|level| level.parse().ok()).unwrap_or(source.level(context.profile()));
        let history = MoveHistory::read(game, Mark::X, words.next()?).ok()?;
        if state == PuzzleState::Solved && source.is_outdated(context.now.day()) {
            return Some(Self::begin(Source::Daily(context.now.day()), context));
        }
        context.output.clear_board(News::Move);
        let start = history.positions().get(setup)?;
        let objective = match context.thinking.evaluations().solution(game) {
            _ if source == Source::Mistakes => Objective::Improve,
            Some(solution) => Objective::in_position(start, solution)?,
            None if game.rules().is_solvable => return Some(PuzzleLoading::scene(bookmark.to_owned(), game)),
            None => Objective::Win(turns?.parse().ok()?),
        };
        Some(Scene::Puzzle(Box::new(Self {
            source,
            objective,
            level,
            history,
            setup,
            state,
            grade,
            tried: None,
        })))
    }
}
