//! Score cards, settings, buttons, and what the page offers of its own accord.

use super::{Content, Facts, refusals, words};
use crate::named::Named;
use crate::play::{MAX_MOVES, Match, Player, Start, Switch};
use crate::prelude::*;
use crate::rules::Shape;
use crate::session::{Action, Advice, News, PuzzleState, Session};

pub fn describe(session: &Session, facts: &mut Facts) {
    cards(session, facts);
    settings(session, facts);
    buttons(session, facts);
    suggestion(session, facts);
}

fn cards(session: &Session, facts: &mut Facts) {
    let played = session.shown_match();
    let score = played.score();
    facts.show("scores", !session.in_puzzle());
    facts.text("score-draws", &score.draws.to_string());
    card(played, Player::One, score.wins, facts);
    card(played, Player::Two, score.losses, facts);
}

fn card(played: &Match, player: Player, wins: u32, facts: &mut Facts) {
    let [card, name, points] =
        [["card-1", "name-1", "score-1"], ["card-2", "name-2", "score-2"]][player as usize];
    let mark = played.mark_of(player);
    facts.attribute(card, "data-side", Some(mark.id()));
    facts.attribute(card, "aria-label", Some(mark.letter()));
    facts.flag(card, "data-lit", played.table.ending().is_none() && played.table.position().turn() == mark);
    facts.value(name, words::name(played, player));
    facts.text(points, &wins.to_string());
}

fn settings(session: &Session, facts: &mut Facts) {
    let (settings, options) = (session.present().settings, session.profile.options);
    for (id, value) in &settings.entries() {
        facts.value(id, value);
    }
    facts.value("pace", options.pace.id());
    facts.value("theme", options.theme.id());
    facts.state("coach", Content::Checked(options.coach == Switch::On));
    facts.state("sound", Content::Checked(options.sound == Switch::On));
    facts.attribute("root", "data-theme", Some(options.theme.id()));
    let rules = settings.game.rules();
    facts.text(
        "mark-note",
        if settings.start == Start::Default && !rules.toss { "X starts round one." } else { "" },
    );
    facts.text("start-default", if rules.toss { "Usual: a coin toss" } else { "Usual: X" });
    facts.text("next-loser", if rules.line_loses { "The winner" } else { "The loser" });
    let example = match session.table().position().shape() {
        Shape::Place => "1 to 9",
        Shape::PlaceThree => "3 cells",
        Shape::Slide => "from, to",
    };
    facts.attribute("move", "placeholder", Some(example));
}

fn buttons(session: &Session, facts: &mut Facts) {
    let (present, in_puzzle) = (session.present(), session.in_puzzle());
    let (over, two_people) = (present.round().is_over(), present.settings.opponent.is_none());
    let solved = session.attempt().is_some_and(|attempt| attempt.state == PuzzleState::Solved);
    // The hint stays pressable through the computer's pause, so that it neither blinks nor drops the focus.
    facts.flag("hint", "disabled", !session.allows(Action::Hint) && !session.is_waiting());
    for &action in &[Action::Undo, Action::Rematch, Action::Resign, Action::Share] {
        facts.flag(action.id(), "disabled", !session.allows(action));
    }
    for &action in &[
        Action::Redo,
        Action::Return,
        Action::PlayOn,
        Action::Retry,
        Action::ChangeLevel,
        Action::OfferDraw,
        Action::AcceptDraw,
        Action::DeclineDraw,
        Action::PreviousMatch,
        Action::TakeBackImport,
        Action::DownloadDamaged,
        Action::PuzzleShare,
        Action::PuzzleExit,
    ] {
        facts.show(action.id(), session.allows(action));
    }
    facts.show("undo", !in_puzzle);
    facts.flag("goal", "data-stressed", in_puzzle);
    facts.flag("side", "data-advising", session.advice.is_some());
    facts.flag("side", "data-looking-back", session.allows(Action::Return));
    facts.show("review", session.allows(Action::Review) && !session.is_reviewing());
    facts.show("share-box", matches!(session.advice, Some(Advice::Shared { .. })));
    facts.show("history", !in_puzzle && session.table().round().move_count() > 0);

    // These wait in the menu, and come out when they are the likely next step.
    let imported = session.keeper.just_imported();
    let sending = two_people && (present.linked || !over) && present.round().move_count() > 0;
    let mut place = |action: Action, label: &str, out: bool, parents: [&'static str; 2]| {
        facts.text(action.id(), label);
        facts.state(action.id(), Content::Parent(parents[usize::from(out)]));
    };
    let label = if over { "Play again" } else { "Restart round" };
    place(Action::Rematch, label, over && session.allows(Action::Rematch), ["match-actions", "actions"]);
    let label = if imported { "Take back the import" } else { "Bring back the last match" };
    place(
        Action::PreviousMatch,
        label,
        (session.replaced || imported) && !in_puzzle,
        ["kept-actions", "offers"],
    );
    let label = if sending { "Send your move" } else { "Share this round" };
    place(Action::Share, label, two_people && present.linked && !in_puzzle, ["share-actions", "offers"]);
    let label = if in_puzzle { "Next puzzle" } else { "Practice puzzles" };
    place(Action::PuzzleNext, label, in_puzzle, ["puzzle-actions", "actions"]);
    facts.flag("puzzle-next", "data-main", solved);
    facts.flag("share", "data-main", sending && session.news == News::Move);
    let loser =
        if two_people { format!(" as {}", words::who(session, session.proposer())) } else { String::new() };
    facts.text("resign", &format!("Resign{loser}"));
}

fn suggestion(session: &Session, facts: &mut Facts) {
    let (round, in_play) = (session.present().round(), session.allows(Action::Resign));
    let full = in_play && round.move_count() >= MAX_MOVES;
    let can_draw = session.allows(Action::OfferDraw) && session.computer_would_draw() != Some(false);
    let repeats = can_draw && round.repeats();
    let level = session.level_on_offer().filter(|_| session.allows(Action::ChangeLevel));
    let text = match level {
        Some(_) if session.is_cheering() => "You are on a winning run. Ready for more?",
        Some(_) => "Would you like a gentler opponent?",
        None if full => refusals::FULL,
        None if repeats => "This position has come up three times. Call it a draw?",
        None => "",
    };
    facts.text("suggestion", text);
    facts.text("change-level", &format!("Play {}", words::opponent(level)));
    facts.show("suggest-draw", repeats || full && session.allows(Action::OfferDraw));
    facts.show("suggest-resign", full);
    facts.show("suggest-restart", full);
}
