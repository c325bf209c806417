//! The rule and the opening of five in a row: their settings, and what is said while an opening goes on.

use super::players::{is_you, name_of, who};
use super::{Facts, Item};
use crate::games::{Game, GameKind, Rule};
use crate::named::Named;
use crate::play::{Decision, Opening, PROPOSED, Stage, Step};
use crate::prelude::*;
use crate::session::Session;
use crate::words::{Text, say};

pub fn describe(session: &Session, facts: &mut Facts) {
    let (settings, round) = (session.present().settings, session.shown_round());
    for id in ["rule-box", "opening-box"] {
        facts.show(id, settings.game.kind() == GameKind::Five && session.scene().is_match());
    }
    facts.text("five-option", say::game(Game::Five15.with_rule(settings.rule)));

    let stage = round.stage();
    facts.flag("board", "data-choosing", matches!(stage, Stage::Choosing { .. }));
    let placing = matches!(stage, Stage::Placing { .. }).then(|| round.position().turn().id());
    facts.attribute("board", "data-placing", placing);

    let ladder = session.screen().ladder().filter(|(game, _)| game.kind() == GameKind::Five);
    facts.show("ladder-terms", ladder.is_some());
    if let Some((game, opening)) = ladder {
        let rule =
            |&rule: &Rule| button(Choice::Rule(rule), (game.with_rule(rule), opening), rule == game.rule());
        let other = |&other: &Opening| button(Choice::Opening(other), (game, other), other == opening);
        facts.items("ladder-rules", Rule::ALL.iter().map(rule));
        facts.items("ladder-openings", Opening::ALL.iter().map(other));
        facts.text("ladder-rule-line", say::term(&Choice::Rule(game.rule()).id(), "_line"));
        facts.text("ladder-opening-line", say::term(&Choice::Opening(opening).id(), "_line"));
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Rule(Rule),
    Opening(Opening),
}

impl Choice {
    /// Its picture goes by this, and so do its sentences.
    fn id(self) -> String {
        match self {
            Self::Rule(rule) => format!("rule-{}", rule.id()),
            Self::Opening(opening) => format!("opening-{}", opening.id()),
        }
    }
}

/// It leads to the ladder with these terms.
fn button(choice: Choice, (game, opening): (Game, Opening), is_chosen: bool) -> Item {
    Item::new("button-template", |slots| {
        super::ladder::lead_to("button", game, opening, slots);
        slots.attribute("button", "data-picture", Some(choice.id()));
        slots.switch("button", "aria-pressed", is_chosen);
        slots.text("button", say::term(&choice.id(), ""));
    })
}

/// While a side is to be chosen.
pub fn headline(session: &Session) -> Option<Text> {
    let round = session.shown_round();
    matches!(round.stage(), Stage::Choosing { .. }).then(|| match is_you(session, round.turn()) {
        true => say::which_side(),
        false => say::picks_side(name_of(session, round.turn())),
    })
}

/// What the person on turn has to do in Swap2.
pub fn prompt(session: &Session) -> Option<Text> {
    let round = session.shown_round();
    let (placed, mark, chooser) =
        (round.shown() as u32, round.position().turn(), name_of(session, !round.turn()));
    let is_here = session.shown_match()?.sole_player().is_none() || is_you(session, round.turn());
    Some(match round.stage() {
        _ if !is_here => return None,
        Stage::Placing { is_adding: false } => say::opening_mark(placed + 1, PROPOSED as u32, mark, chooser),
        Stage::Placing { is_adding: true } => {
            say::opening_mark(placed + 1 - PROPOSED as u32, 2, mark, chooser)
        }
        Stage::Choosing { has_added: false } => say::choose_first(),
        Stage::Choosing { has_added: true } => say::choose_second(),
        Stage::Setting | Stage::Playing => return None,
    })
}

/// For the step with this index, if it is a decision.
pub fn decision(session: &Session, index: usize) -> Option<Text> {
    let history = session.shown_round().history;
    let &Step::Decide(decision) = history.steps().get(index)? else { return None };
    let who = who(session, history.turn_after(index));
    Some(match decision {
        Decision::Keep => say::kept_side(who),
        Decision::Swap => say::swapped_sides(who),
        Decision::AddTwo => say::adds_marks(who),
        Decision::Set => say::opening_set(),
    })
}
