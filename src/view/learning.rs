//! Puzzles and lessons: their status, the daily card, and the Learn screen.

use super::narration::{self, Account};
use super::status::Status;
use super::{Facts, Item};
use crate::lesson::{COURSE, Lesson};
use crate::puzzle::{Day, DayResult, Task};
use crate::rules::{Game, Position};
use crate::session::{
    Advice, Attempt, LessonState, News, PuzzleState, Scene, Screen, Session, Source, Study,
};
use crate::words::{DateStyle, Joint, Text, say};

/// The status of a puzzle or a lesson, if one is on the board.
pub fn status(session: &Session) -> Option<Status> {
    let (headline, aside, news) = match session.scene() {
        Scene::Seeking(_) => (say::puzzle_finding(), Text::default(), None),
        Scene::Puzzle(attempt) => of_puzzle(session, attempt),
        Scene::Lesson(study) => of_lesson(session, study),
        _ => return None,
    };
    if session.desk().voice.news() == News::Choice {
        let choice = narration::choice(session);
        return Some(Status { narration: choice.clone(), headline, aside: choice });
    }
    // A lesson's task says what to do already.
    let prompt = session.scene().attempt().and_then(|_| narration::prompt(session));
    let aside = Text::sentences(&[Some(aside), prompt]);
    Some(Status { narration: Text::sentences(&[news, Some(aside.clone())]), headline, aside })
}

/// A headline, an aside, and what a screen reader hears before them.
fn of_puzzle(session: &Session, attempt: &Attempt) -> (Text, Text, Option<Text>) {
    let (right, mark, game) = (attempt.right_moves(), attempt.solver(), session.table().line.game());
    let (headline, task) = match attempt.task() {
        Task::Win(turns) => {
            (say::puzzle_win_in(turns.saturating_sub(right).max(1).into()), say::puzzle_find_win(mark))
        }
        Task::Hold(_) => (say::puzzle_hold(), say::puzzle_find_hold(mark)),
    };
    let told = Some(Account::of(session).in_full());
    match attempt.state() {
        PuzzleState::Solved => (say::puzzle_solved(), praise(session, attempt), told),
        PuzzleState::Failed => (say::puzzle_try_again(), task, None),
        PuzzleState::Open if right > 0 => (headline, say::puzzle_keep_going(), told),
        PuzzleState::Open => {
            let warning = game.rules().line_loses.then(say::after_losing_line);
            (headline, Text::sentences(&[Some(task), warning]), Some(say::puzzle_of(say::game(game))))
        }
    }
}

fn praise(session: &Session, attempt: &Attempt) -> Text {
    let progress = &session.desk().profile().puzzles;
    match attempt.result(session.desk()) {
        Some(DayResult { wrong_moves: 0, hints: 0, .. }) => say::puzzle_clean(),
        Some(&DayResult { wrong_moves, hints, .. }) => Text::sentences(&[
            Some(say::puzzle_got_there()),
            (wrong_moves > 0).then(|| say::puzzle_wrong_moves(wrong_moves)),
            (hints > 0).then(|| say::puzzle_hints(hints)),
        ]),
        None if matches!(progress.within_level(), (0, _)) => say::puzzle_level_up(progress.level() as u32),
        None => say::after_win(),
    }
}

fn of_lesson(session: &Session, study: &Study) -> (Text, Text, Option<Text>) {
    let step = say::lesson_step(study.step() as u32 + 1, study.lesson().steps.len() as u32);
    let (asking, told) = (say::lesson_you_are(study.learner()), Some(Account::of(session).in_full()));
    let was_wrong =
        session.desk().voice.advice().is_some_and(|said| matches!(said.what, Advice::WrongMove(..)));
    // The last move matters in a game that is played on, and where it names the board to play in.
    let last_matters = study.goal().plays_on() || matches!(session.table().position(), Position::Ultimate(_));
    match study.state() {
        LessonState::Asking if was_wrong => (say::puzzle_try_again(), step, None),
        LessonState::Asking => (asking, step, told.filter(|_| last_matters)),
        LessonState::Cheering => (say::lesson_right(), step, told),
        LessonState::Done => (say::lesson_finished(), say::goal_met(study.goal()), told),
    }
}

pub fn describe(session: &Session, facts: &mut Facts) {
    let banner = banner(session);
    facts.show("puzzle-banner", banner.is_some());
    facts.text("puzzle-banner", banner.unwrap_or_default());
    describe_daily(session, facts);
    describe_course(session, facts);
    let progress = &session.desk().profile().puzzles;
    let (solved, goal) = progress.within_level();
    facts.text("puzzle-progress", say::puzzle_progress(progress.level() as u32, progress.solved));
    facts.progress("practice-progress", goal.map(|goal| (solved as usize, goal as usize)));
}

/// Names the game on the board where the selectors do not.
fn banner(session: &Session) -> Option<Text> {
    let (game, progress) = (say::game(session.table().line.game()), &session.desk().profile().puzzles);
    let level = progress.level() as u32;
    Some(match (session.scene().puzzle_source(), progress.within_level()) {
        (Some(Source::Daily(day)), _) => {
            say::puzzle_banner_daily(game, Text::date(day, DateStyle::DayAndMonth))
        }
        (Some(Source::Ladder), (solved, Some(goal))) => say::puzzle_banner(game, level, solved, goal),
        (Some(Source::Ladder), _) => say::puzzle_banner_top(game, level),
        (None, _) => return matches!(session.scene(), Scene::Explore(_)).then_some(game),
    })
}

/// Whether a solved daily puzzle is on the board.
pub fn shows_daily_card(session: &Session) -> bool {
    session
        .scene()
        .attempt()
        .and_then(|attempt| attempt.result(session.desk()))
        .is_some_and(DayResult::is_solved)
}

fn describe_daily(session: &Session, facts: &mut Facts) {
    let (dailies, now) = (&session.desk().profile().dailies, session.desk().now());
    let (today, minutes) = (now.day(), now.minutes_to_midnight());
    let (streak, solved) = (dailies.streak_on(today), dailies.is_solved(today));
    facts.attribute("puzzle-daily", "data-state", Some(if solved { "solved" } else { "open" }));
    facts.text("streak", if streak > 0 { streak.into() } else { Text::default() });
    let state = [
        (streak > 0).then(|| say::daily_streak(streak)),
        Some(if solved { say::daily_done() } else { say::daily_open() }),
    ];
    facts.text("daily-state", Text::labels(&state));

    let shown = shows_daily_card(session);
    facts.show("daily-card", shown);
    facts.text("daily-streak", say::daily_streak(streak));
    facts.text(
        "daily-next",
        if solved { say::daily_next(minutes / 60, minutes % 60) } else { say::daily_waiting() },
    );
    let week = (today.0.saturating_sub(6)..=today.0).filter(|_| shown).map(Day);
    facts.items("daily-week", week.map(|day| day_of_week(day, dailies.is_solved(day))));
}

fn day_of_week(day: Day, solved: bool) -> Item {
    let state = if solved { say::day_solved() } else { say::day_missed() };
    Item::new("day-template", |slots| {
        slots.flag("day", "data-solved", solved);
        slots.text("letter", Text::date(day, DateStyle::WeekdayLetter));
        slots.text("spoken", Text::list(Joint::Commas, vec![Text::date(day, DateStyle::Weekday), state]));
    })
}

fn describe_course(session: &Session, facts: &mut Facts) {
    let profile = session.desk().profile();
    let done = COURSE.iter().filter(|lesson| profile.has_done(lesson.id)).count();
    let next = Some(Lesson::next(profile, None)).filter(|_| done < COURSE.len());
    let upcoming = next.map(|next| say::lesson_upcoming(done as u32, COURSE.len() as u32, say::lesson(next)));
    facts.text("lesson-upcoming", upcoming.unwrap_or_else(say::lesson_all_done));
    let list_of = |lesson: &Lesson| match lesson.game {
        Game::Classic => "lessons-classic",
        Game::Ultimate => "lessons-ultimate",
        _ => "lessons-games",
    };
    let item = |lesson: &'static Lesson| {
        let is_next = next.is_some_and(|next| next.id == lesson.id);
        let state = profile.has_done(lesson.id).then(|| ("done", say::lesson_is_done()));
        let (state, words) = state.or(is_next.then(|| ("next", say::lesson_is_next()))).unzip();
        Item::new("lesson-template", |slots| {
            slots.attribute("lesson", "data-pick-lesson", Some(lesson.id));
            slots.attribute("lesson", "data-state", state);
            slots.text("name", say::lesson(lesson));
            slots.text("state", words.unwrap_or_default());
        })
    };
    let in_view = session.screen() == Screen::Learn;
    for list in ["lessons-classic", "lessons-games", "lessons-ultimate"] {
        facts.items(list, COURSE.iter().filter(|lesson| in_view && list_of(lesson) == list).map(item));
    }
    let steps = |study: &Study| {
        (study.step() + usize::from(study.state() != LessonState::Asking), study.lesson().steps.len())
    };
    facts.progress("lesson-progress", session.scene().study().map(steps));
}
