//! Puzzles: their words, their banner and the daily card.

use super::narration::Account;
use super::status_text::Lines;
use super::{Facts, Item};
use crate::games::Game;
use crate::named::Named;
use crate::prelude::*;
use crate::puzzle::{Day, DayResult, Objective, Practice};
use crate::session::{PuzzleScene, PuzzleState, Session, Source};
use crate::words::{DateStyle, Joint, Namer, Text, say};

pub fn lines(session: &Session, scene: &PuzzleScene) -> Lines {
    let (right, mark, game) =
        (scene.right_moves(), scene.solving_side(), session.shown_round().history.game());
    let left = u32::from(scene.objective().depth().saturating_sub(right).max(1));
    let (headline, objective) = match scene.objective() {
        // The headline no longer gives the length.
        Objective::Win(_) if scene.state() == PuzzleState::Failed => {
            (say::puzzle_win_in(left), say::puzzle_find_win_in(mark, left))
        }
        Objective::Win(_) => (say::puzzle_win_in(left), say::puzzle_find_win(mark)),
        Objective::Hold(_) => (say::puzzle_hold(), say::puzzle_find_hold(mark)),
        Objective::Improve => {
            let own = scene.own_mistake(session.profile()).filter(|_| session.messages().advice().is_none());
            let played = own.map(|own| say::puzzle_you_played(Namer(game.rules().geometry).mv(own.played)));
            (say::find_better_move(), Text::sentences(&[Some(say::puzzle_side(mark)), played]))
        }
    };
    let told = Some(Account::of(session).in_full());
    match scene.state() {
        PuzzleState::Solved => (say::puzzle_solved(), praise(session, scene), told),
        PuzzleState::Failed => (say::puzzle_try_again(), objective, None),
        PuzzleState::Open if right > 0 => (headline, say::puzzle_keep_going(), told),
        PuzzleState::Open => {
            let warning = game.rules().line_loses.then(say::after_losing_line);
            (headline, Text::sentences(&[Some(objective), warning]), Some(say::puzzle_of(say::game(game))))
        }
    }
}

fn praise(session: &Session, scene: &PuzzleScene) -> Text {
    let progress = &session.profile().puzzles;
    if let Some(own) = scene.own_mistake(session.profile()) {
        return match own.due > session.now().day() {
            _ if own.is_learnt() => say::mistake_learnt(),
            true => say::mistake_returns(Text::date(own.due, DateStyle::DayAndMonth)),
            false => say::mistake_returns_soon(),
        };
    }
    match scene.result(session.profile()) {
        Some(DayResult { wrong_moves: 0, hints: 0, .. }) => say::puzzle_clean(),
        Some(&DayResult { wrong_moves, hints, .. }) => Text::sentences(&[
            Some(say::puzzle_got_there()),
            (wrong_moves > 0).then(|| say::puzzle_wrong_moves(wrong_moves)),
            (hints > 0).then(|| say::puzzle_hints(hints)),
        ]),
        None if scene.source() == Source::Mixed && matches!(progress.within_level(), (0, _)) => {
            say::puzzle_level_up(progress.level() as u32)
        }
        None if scene.source() == Source::Mixed => say::after_win(),
        None if scene.is_clean() => match scene.source() {
            Source::Practice(game) if progress.practice(game).is_at_start_of_level() => {
                say::puzzle_level_up(progress.practice(game).level())
            }
            _ => say::puzzle_clean(),
        },
        None => say::puzzle_got_there(),
    }
}

pub fn describe(session: &Session, facts: &mut Facts) {
    let banner = banner(session);
    facts.show("puzzle-banner", banner.is_some());
    facts.text("puzzle-banner", banner.unwrap_or_default());
    describe_daily(session, facts);
    describe_practice(session, facts);
    describe_mistakes(session, facts);
}

fn describe_mistakes(session: &Session, facts: &mut Facts) {
    let mistakes = &session.profile().mistakes;
    let due = mistakes.due(session.now().day()).count() as u32;
    let words = match mistakes.open().map(|own| own.due).min() {
        _ if due > 0 => say::mistakes_due(due),
        Some(day) => say::mistakes_later(Text::date(day, DateStyle::DayAndMonth)),
        None => say::mistakes_none(),
    };
    facts.text("mistakes-note", words);
    facts.enable("mistakes", due > 0);
}

fn describe_practice(session: &Session, facts: &mut Facts) {
    let progress = &session.profile().puzzles;
    let ((solved, goal), chosen) = (progress.within_level(), session.profile().preferences.practised);
    let words = match chosen {
        Some(game) => say::practice_level(progress.practice(game).level()),
        None => say::puzzle_progress(progress.level() as u32, progress.solved),
    };
    facts.text("puzzle-progress", words);
    let goal = goal.filter(|_| chosen.is_none());
    facts.progress("practice-progress", goal.map(|goal| (solved as usize, goal as usize)));
    let option = |game: Option<Game>| {
        let label = game.map_or_else(say::practice_mixed, say::game);
        Item::option(game.map_or("mixed", |it| it.kind().id()).into(), label, game == chosen)
    };
    facts.items("practice-game", [None].into_iter().chain(Practice::games().map(Some)).map(option));
    facts.value("practice-game", chosen.map_or("mixed", |it| it.kind().id()).into());
}

/// Names the game on the board where the selectors do not.
fn banner(session: &Session) -> Option<Text> {
    let (game, progress) = (say::game(session.shown_round().history.game()), &session.profile().puzzles);
    // The puzzle on the board keeps its level, whatever it has done to the player's.
    let level = session.scene().puzzle().map(PuzzleScene::level);
    Some(match (session.scene().puzzle_source(), progress.within_level()) {
        (Some(Source::Daily(day) | Source::Dated(day)), _) => {
            say::puzzle_banner_daily(game, Text::date(day, DateStyle::DayAndMonth))
        }
        (Some(Source::Mixed), (solved, Some(goal)))
            if level.is_none_or(|it| it == progress.level() as u32) =>
        {
            say::puzzle_banner(game, progress.level() as u32, solved, goal)
        }
        (Some(Source::Mixed), _) => say::puzzle_banner_top(game, level.unwrap_or(progress.level() as u32)),
        (Some(Source::Practice(practised)), _) => {
            say::puzzle_banner_top(game, level.unwrap_or(progress.practice(practised).level()))
        }
        (Some(Source::Hard(day)), _) => {
            say::puzzle_banner_hard(game, Text::date(day, DateStyle::DayAndMonth))
        }
        (Some(Source::Mistakes), _) => say::puzzle_banner_mistakes(game),
        (None, _) => return session.scene().analysis().map(|_| game),
    })
}

/// Whether a solved daily puzzle is on the board.
pub fn shows_daily_card(session: &Session) -> bool {
    session
        .scene()
        .puzzle()
        .filter(|scene| scene.source().day().is_some())
        .and_then(|scene| scene.result(session.profile()))
        .is_some_and(DayResult::is_solved)
}

fn describe_daily(session: &Session, facts: &mut Facts) {
    let (dailies, now) = (&session.profile().dailies, session.now());
    let (today, minutes) = (now.day(), now.minutes_to_midnight());
    let (streak, solved) = (dailies.streak_on(today), dailies.is_solved(today));
    facts.attribute("puzzle-daily", "data-state", Some(if solved { "solved" } else { "open" }));
    facts.text("streak", if streak > 0 { streak.into() } else { Text::default() });
    let state = [
        (streak > 0).then(|| say::daily_streak(streak)),
        Some(if solved { say::daily_done() } else { say::daily_open() }),
    ];
    facts.text("daily-state", Text::labels(&state));

    let day = session.scene().puzzle_source().and_then(Source::day);
    facts.flag(
        "puzzle-hard",
        "data-solved",
        day.is_some_and(|day| session.profile().hard_ones.is_solved(day)),
    );
    let shown = shows_daily_card(session);
    facts.show("daily-card", shown);
    let heading = match day.filter(|_| shown) {
        None => Text::default(),
        Some(day) if day > today => say::daily_counts_on(Text::date(day, DateStyle::Weekday)),
        Some(_) if streak == 0 => say::puzzle_solved(),
        Some(_) => say::daily_streak(streak),
    };
    facts.text("daily-streak", heading);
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
