//! What the page offers of its own accord: one thing at a time, and nothing that was passed over.

use super::scenes::computer_would_draw;
use super::{Advice, Context, LessonScene, Scene, Session};
use crate::coach::Evaluations;
use crate::games::{Game, Outcome};
use crate::lesson::{self, Lesson};
use crate::opponent::Level;
use crate::play::{
    MAX_MOVES, Opening, Profile, Rating, Round, Scoreline, Seat, Settings, Statistics, Streak,
};
use core::cmp::Ordering;

/// So many moves into a new game, its rules make way for what is said about the moves.
const MOVES_WITH_RULES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// The round can take no more moves.
    EndFullRound,
    /// The position has come up for the third time.
    AgreeDraw,
    Gentler(Level),
    Harder(Level),
    /// The level that is nearest to the player's rating.
    Fitting(Level),
    /// A game with fewer draws.
    Game(Game),
    /// The game to go on to from the first win or draw.
    Ultimate,
    /// The id of a lesson that fits the mistake that lost.
    Lesson(&'static str),
}

impl Suggestion {
    /// Whether it leads to another match or a lesson. The others are answered within the round.
    pub fn leads_on(self) -> bool {
        !matches!(self, Self::EndFullRound | Self::AgreeDraw)
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Gentler(level) | Self::Harder(level) | Self::Fitting(level) = self {
            Some(level)
        } else {
            None
        }
    }

    pub fn game(self) -> Option<Game> {
        if let Self::Game(game) = self {
            Some(game)
        } else {
            (self == Self::Ultimate).then_some(Game::Ultimate)
        }
    }

    /// For the present match.
    pub(super) fn find(context: &Context) -> Option<Self> {
        let (profile, evaluations) = (context.profile(), context.thinking.evaluations());
        let (present, history) = (context.present(), context.present().history());
        if history.is_over() {
            // Nothing leads away from a friend who is waiting.
            let fresh =
                |suggestion: &Self| !context.passed_over.contains(suggestion) && context.room().is_none();
            let statistics = context.statistics()?;
            // Only the round that has ended last suggests a level.
            let is_last = statistics.ended().last().is_some_and(|&(_, last)| last == present.key());
            let rating = statistics
                .rating(present.settings.game)
                .filter(|_| statistics.reward(present).rating.is_some());
            let level = match rating.zip(present.settings.level()) {
                Some((rating, played)) => after_rating(rating, played),
                None => after_streak(present, statistics),
            };
            level
                .or_else(|| after_first(present, statistics))
                .filter(|it| is_last && fresh(it))
                .or_else(|| after_loss(present, profile, evaluations).filter(fresh))
        } else if history.move_count() >= MAX_MOVES {
            Some(Self::EndFullRound)
        } else {
            let could_agree =
                present.computer().is_none() || computer_would_draw(present, evaluations) == Some(true);
            (history.repeats() && could_agree && present.moves.offer().is_none()).then_some(Self::AgreeDraw)
        }
    }

    /// The scene that it leads to.
    pub(super) fn take(self, context: &mut Context) -> Option<Scene> {
        let settings = context.present().settings;
        match self {
            Self::Gentler(level) | Self::Harder(level) | Self::Fitting(level) => {
                Some(context.go_on_or_start(settings.against(Seat::Computer(level))))
            }
            Self::Game(game) => Some(context.go_on_or_start(Settings { game, ..settings })),
            Self::Ultimate => {
                let level = settings.level().filter(|&level| level == Level::Easy).unwrap_or(Level::Machine);
                Some(context.go_on_or_start(Settings {
                    game: Game::Ultimate,
                    ..settings.against(Seat::Computer(level))
                }))
            }
            Self::Lesson(id) => {
                Some(LessonScene::begin(Lesson::with_id(id)?, &mut context.output, &mut context.random))
            }
            Self::EndFullRound | Self::AgreeDraw => None,
        }
    }
}

/// The level so many rungs up the ladder.
fn climbed(settings: Settings, rungs: isize) -> Option<Level> {
    let ladder = Level::listed(settings.game);
    let rung = ladder.iter().position(|&level| Some(level) == settings.level())?;
    ladder.get(rung.checked_add_signed(rungs)?).copied()
}

/// The level that is nearest to the rating, if it lies the way that the round has moved that.
fn after_rating(rating: &Rating, played: Level) -> Option<Suggestion> {
    let rung = |level| Level::all().position(|other| other == level);
    let way = if rating.is_rising { Ordering::Greater } else { Ordering::Less };
    rating.fitting_level().filter(|&level| rung(level).cmp(&rung(played)) == way).map(Suggestion::Fitting)
}

fn after_streak(present: &Round, statistics: &Statistics) -> Option<Suggestion> {
    let settings = present.settings;
    let row = statistics.row(settings.game, settings.opponent())?;
    match row.streak {
        _ if present.linked => None,
        Streak(Outcome::Loss, 2..) => climbed(settings, -1).map(Suggestion::Gentler),
        Streak(Outcome::Win, 3..) => climbed(settings, 1).map(Suggestion::Harder),
        Streak(Outcome::Draw, 3..) => Some(Suggestion::Game(settings.game.match_defaults().fewer_draws)),
        _ => None,
    }
}

/// After the player's first loss to the computer, or their first win or draw.
fn after_first(present: &Round, statistics: &Statistics) -> Option<Suggestion> {
    let rows = statistics.rows().iter().filter(|row| row.opponent != Seat::Person);
    let all = rows.fold(Scoreline::default(), |all, row| all.plus(row.unaided.score).plus(row.helped.score));
    let knows_ultimate = statistics.rows().iter().any(|row| row.game == Game::Ultimate);
    match present.computer().and(present.own_outcome())? {
        Outcome::Loss => climbed(present.settings, -1).filter(|_| all.losses == 1).map(Suggestion::Gentler),
        _ => (all.rounds() - all.losses == 1 && !knows_ultimate).then_some(Suggestion::Ultimate),
    }
}

fn after_loss(present: &Round, profile: &Profile, evaluations: &Evaluations) -> Option<Suggestion> {
    let history = present.history();
    let loser = present.sole_player().filter(|&player| present.outcome(player) == Some(Outcome::Loss))?;
    history.position().ending()?;
    let lesson = lesson::fitting(&history.review(Some(present.mark_of(loser))), evaluations);
    lesson.map(|lesson| lesson.id).filter(|id| !profile.has_done(id)).map(Suggestion::Lesson)
}

impl Session {
    pub fn suggestion(&self) -> Option<Suggestion> {
        (self.scene.is_match() && !self.is_crowded()).then(|| Suggestion::find(&self.context))?
    }

    /// The rules of any game but Classic show for the first moves, until a round of it has been finished.
    pub fn shows_rules(&self) -> bool {
        let history = self.shown_round().history;
        let has_played =
            |it: &Statistics| it.rows().iter().any(|row| row.game.kind() == history.game().kind());
        let is_known = history.game() == Game::Classic || self.statistics().is_none_or(has_played);
        let is_early = match self.scene.puzzle() {
            Some(puzzle) => puzzle.right_moves() == 0,
            None => {
                self.scene.is_match()
                    && history.move_count() < MOVES_WITH_RULES
                    && history.opening() == Opening::Free
            }
        };
        // The news of a skipped turn needs the room.
        let last = history.move_count().checked_sub(1).and_then(|index| history.move_at(index));
        let is_skipped = last.is_some_and(|(before, _)| before.turn() == history.position().turn());
        !is_known && is_early && !is_skipped && !self.is_crowded()
    }

    /// Whether something more pressing has the room over the board.
    fn is_crowded(&self) -> bool {
        let advice = self.messages().advice_given();
        matches!(advice, Some(Advice::Shared { .. }))
            || self.store().trouble().is_some()
            || self.warns_of_clearing()
            || self.thinking().failed().is_some()
            || self.shows_invitation()
            || self.can_join()
    }
}
