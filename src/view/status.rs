//! The status: a headline and a friendly line for the eye, and the full account for a screen reader.

use super::drawing::Drawing;
use super::narration::{self, Account};
use super::players::{is_you, name_of, who};
use super::prompts;
use super::status_text::StatusText;
use super::{Facts, Item, invitation, ladder, learning, live, opening, review};
use crate::board::Mark;
use crate::games::{Ending, Outcome, Rule};
use crate::named::Named;
use crate::play::{Round, Rounds, Step};
use crate::record::Imported;
use crate::session::{LessonState, News, PuzzleState, Scene, Session};
use crate::study::Remark;
use crate::words::{Text, say};

pub fn describe(session: &Session, facts: &mut Facts) {
    let StatusText { narration, headline, aside } = learning::status(session)
        .or_else(|| invitation::status(session))
        .unwrap_or_else(|| of_round(session));
    let [before, who, after] = headline.around_who();
    let item = Item::new("status-template", |slots| {
        slots.text("narration", narration);
        slots.text("before", before);
        slots.text("name", who);
        slots.text("rest", after);
        slots.text("aside", aside.shown());
    });
    facts.items("status", [item]);
    let round = session.shown_round();
    let side = round.ending().map_or(Some(round.turn()), Ending::winner);
    facts.attribute("status", "data-side", side.map(Named::id));
    facts.attribute("status", "data-mood", mood(session).map(Named::id));
    facts.flag("status", "data-grand", is_grand(session));
}

/// How the end on show feels to those at this screen.
pub fn mood(session: &Session) -> Option<Outcome> {
    match session.scene() {
        Scene::Puzzle(scene) => (scene.state() == PuzzleState::Solved).then_some(Outcome::Win),
        Scene::Lesson(scene) => (scene.state() == LessonState::Done).then_some(Outcome::Win),
        _ => {
            let (played, ending) = (session.shown_match()?, session.shown_round().ending()?);
            let own = played.sole_player().map(|player| played.mark_of(player)).or(ending.winner());
            Some(Outcome::of(ending, own.unwrap_or(Mark::X)))
        }
    }
}

/// Whether the win on show takes the match.
pub fn is_grand(session: &Session) -> bool {
    mood(session) == Some(Outcome::Win)
        && session.shown_match().is_some_and(|played| played.winner().is_some())
}

fn of_round(session: &Session) -> StatusText {
    if let Some((analysis, walkthrough)) = session.scene().analysis().zip(session.scene().walkthrough())
        && session.messages().news() != News::Choice
    {
        return review::status(session, analysis, walkthrough);
    }
    let account = Account::of(session);
    if session.messages().news() == News::Choice {
        let choice = prompts::choice(session);
        return StatusText { narration: choice.clone(), headline: headline(session), aside: choice };
    }
    let (lead, offer, prompt) = (lead(session), prompts::offer(session), prompts::prompt(session));
    let earned = Text::sentences(&[new_star(session), ladder::rating_news(session)]);
    let earned = Some(earned).filter(|earned| !earned.is_empty());
    let narration = Text::sentences(&[
        lead.clone(),
        Some(account.in_full()),
        offer.clone(),
        prompt.clone(),
        narration::score(session),
        earned.clone(),
    ]);
    // Whoever opens a link has not seen its last step being taken.
    let unseen = (matches!(session.messages().news(), News::LinkOpened | News::Amended)
        && !session.shown_round().looks_back())
    .then(|| account.step.clone());
    let aside = offer
        .or_else(|| {
            lead.map(|lead| {
                Text::sentences(&[Some(lead), opening::prompt(session).or(account.notice.clone()).or(unseen)])
            })
        })
        .or(earned)
        .or_else(|| after_end(session, &account))
        .unwrap_or_else(|| in_play(session, account, prompt));
    StatusText { narration, headline: headline(session), aside }
}

pub fn headline(session: &Session) -> Text {
    let (round, champion) = (session.shown_round(), session.shown_match().and_then(|played| played.winner()));
    let turn = round.turn();
    let has_computer = session.shown_match().is_some_and(|it| it.computer().is_some());
    match round.ending() {
        Some(Ending::Drawn) => say::drawn(),
        Some(Ending::Won(winner)) if champion.is_some() => say::wins_match(who(session, winner)),
        Some(Ending::Won(winner)) if is_you(session, winner) && has_computer => {
            say::you_beat(name_of(session, !winner))
        }
        Some(Ending::Won(winner)) => say::wins(who(session, winner)),
        None => opening::headline(session).unwrap_or_else(|| match is_you(session, turn) {
            true => say::your_turn(),
            false => say::turn_of(name_of(session, turn)),
        }),
    }
}

/// What the moves of a kept round do not show: who closed it, and what it did to the rating.
fn how_it_ended(session: &Session, round: &Round) -> Option<Text> {
    let closing = match round.result()?.steps.last() {
        Some(&Step::Resign(mark)) => Some(say::resigned(who(session, mark))),
        Some(Step::AgreeDraw) => Some(say::draw_agreed()),
        _ => None,
    };
    let rating = session.statistics().and_then(|it| it.reward(round).rating).map(ladder::rating_change);
    let told = Text::sentences(&[closing, rating]);
    Some(if told.is_empty() { say::explore_freely() } else { told })
}

/// How the board came to be shown, if that was not by a move.
fn lead(session: &Session) -> Option<Text> {
    let (round, played) = (session.shown_round(), session.shown_match());
    Some(match session.messages().news() {
        _ if round.looks_back() && round.shown() == 0 => say::looking_at_start(),
        _ if round.looks_back() => say::looking_back(round.shown() as u32),
        News::EarlierRound(number) => say::looking_at_round(number),
        News::Move | News::Choice => return live::news(session),
        News::Undone => say::undone(),
        News::Redone => say::redone(),
        News::Practice => say::practising(),
        News::BroughtBack => say::brought_back(),
        News::LinkOpened => say::link_opened(),
        News::LinkDisagrees => say::link_disagrees(),
        News::RoundMissed(outcome) => {
            let (present, presents) = (played?, session.profile().rounds.presents());
            let last = Rounds::match_before(present, &presents);
            live::last_result(
                session,
                outcome,
                last.filter(|_| present.number() == 1).map(|it| it.compact().score()),
            )
        }
        News::GoingOn => say::going_on(),
        News::Imported(Imported { adds_anything: false, merged_totals: false, .. }) => {
            say::imported_nothing_new()
        }
        News::Imported(Imported { rounds, merged_totals, .. }) => Text::sentences(&[
            Some(say::imported()),
            (rounds > 0).then(|| say::imported_rounds(rounds)),
            merged_totals.then(say::merged_totals),
        ]),
        News::ImportTakenBack => say::import_taken_back(),
        News::Erased => say::erased(),
        News::MovedElsewhere => say::moved_elsewhere(),
        News::LeftLive => say::you_left(),
        News::Amended => played?.goal().map_or_else(say::length_now_open, say::length_now),
        News::Exploring | News::RecordOpened(Remark::None) => say::explore_freely(),
        News::RecordOpened(Remark::Renju) => say::record_renju(),
        News::RecordOpened(Remark::SeveralGames) => say::record_several(),
        News::Ended(key) => how_it_ended(session, session.profile().rounds.get(key)?)?,
        News::Endless => say::endless(),
    })
}

/// Said at the end of the round that earns a level's star.
fn new_star(session: &Session) -> Option<Text> {
    let played = session.shown_match().filter(|_| mood(session).is_some_and(|it| it != Outcome::Loss))?;
    (played.result_on_board().is_some() && session.statistics()?.reward(played).star).then(say::new_star)
}

fn after_end(session: &Session, account: &Account) -> Option<Text> {
    let (played, ending) = (session.shown_match()?, session.shown_round().ending()?);
    let needs_one = |&mark: &Mark| played.goal() == Some(played.wins(played.player_of(mark)) + 1);
    Some(match (played.winner(), ending.winner().filter(needs_one), mood(session)) {
        (Some(champion), ..) => say::after_match(played.wins(champion), played.wins(!champion)),
        _ if session.shown_round().position().ending().is_none() => account.step.clone(),
        (.., None) => account.step.clone(),
        (_, Some(winner), _) => say::match_point(who(session, winner)),
        (.., Some(Outcome::Draw)) => account.notice.clone().unwrap_or_else(say::after_draw),
        _ if played.history().game().rules().line_loses => say::after_losing_line(),
        (.., Some(Outcome::Loss)) => account.speech.clone().unwrap_or_else(say::after_loss),
        _ if played.computer().is_some() && played.is_helped() => say::won_with_help(),
        (.., Some(Outcome::Win)) => say::after_win(),
    })
}

fn shows_chances(session: &Session) -> bool {
    let report = session.coaching().then(|| session.evaluations().report(session.shown_round().position()));
    report
        .flatten()
        .is_some_and(|report| report.moves().iter().any(|(_, assessment)| assessment.proven().is_none()))
}

fn shows_forks(session: &Session) -> bool {
    session.shows_values() && Drawing::of(session).open.iter().any(|lines| !lines.forks.is_empty())
}

fn in_play(session: &Session, account: Account, prompt: Option<Text>) -> Text {
    let (round, open) = (session.shown_round(), session.check_turn().is_ok());
    let (is_sent, game) = (round.position().sent_to().is_some(), round.history.game());
    let tossed = session.shown_match().is_some_and(|played| played.tossed);
    match (account.notice, account.speech, prompt) {
        // Advice takes the place of these, and the drawing from the Machine.
        _ if session.messages().advice().is_some() => {
            if open && shows_chances(session) {
                say::chances_legend()
            } else {
                Text::default()
            }
        }
        _ if session.is_by_message() && session.present().is_for_friend_to_start() => {
            say::send_to_starter(name_of(session, round.turn()))
        }
        (Some(notice), _, prompt) => Text::sentences(&[Some(notice), prompt]),
        (None, speech, prompt @ Some(_)) if round.shown() > 0 => Text::sentences(&[speech, prompt]),
        (None, Some(speech), _) => speech,
        (.., prompt) if round.shown() == 0 && tossed => Text::sentences(&[Some(account.step), prompt]),
        (.., Some(prompt)) => prompt,
        _ if session.thinking().is_choosing() => say::thinking(),
        _ if open && shows_forks(session) => say::forks_legend(),
        _ if open && shows_chances(session) => say::chances_legend(),
        _ if open && is_sent => say::play_in_lit_board(),
        _ if open && round.shown() == 0 && session.is_by_message() => say::move_then_send(),
        _ if open && session.are_first_moves_equal() => say::all_moves_equal(),
        _ if open && round.shown() == 0 && game.rule() != Rule::Free => say::rules(game)[1].clone(),
        _ if open && round.shown() == 0 => say::pick_any_cell(),
        _ => account.step,
    }
}
