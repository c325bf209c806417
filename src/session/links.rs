//! Opening a link to a round, which loses no move of any match on the shelf.

use super::{Context, Effect, News, Refusal, Scene, live_session};
use crate::play::merge::{self, Standing};
use crate::play::{CountedRound, Match, Profile};
use crate::record::{Fault, Invitation, link};

pub(super) fn open(context: &mut Context, fragment: &str) -> Result<Option<Scene>, Refusal> {
    let read = match Invitation::read(fragment) {
        Some(Ok(invitation)) => return live_session::open_invitation(context, invitation).map(Some),
        Some(Err(fault)) => Err(fault),
        None => link::read(fragment),
    };
    let visitor = match read {
        Ok(visitor) => visitor,
        Err(Fault::Foreign) => return Ok(None),
        Err(fault) => {
            // A link from a later release stays, for the reload that brings that release.
            context.link_in_address = fault != Fault::Newer;
            forget(context);
            return Err(Refusal::Link(fault));
        }
    };
    context.link_in_address = true;
    context.store.leave_import();
    live_session::follow_link(context, &visitor);
    let matches = &context.profile().matches;
    let found = merge::find(&visitor, matches.all());
    let latest_copy =
        matches.all().map(|own| merge::standing(&visitor, own)).find(|&it| it != Standing::Unrelated);
    let news = if latest_copy == Some(Standing::Diverged) { News::LinkDisagrees } else { News::LinkOpened };
    let scene = context.show_match(news);
    Ok(Some(match found {
        Some((place, standing)) => catch_up(context, visitor, place, standing),
        None => {
            let visitor = seated(visitor, context.profile());
            let kept = context.profile_mut().matches.replace(visitor);
            context.messages.offer_back(kept);
            scene
        }
    }))
}

/// A match that is new here, with what this browser knows of who plays in it.
fn seated(mut visitor: Match, profile: &Profile) -> Match {
    let id = visitor.id;
    for own in profile.matches.all().filter(|own| own.id == id) {
        visitor.round.note_help(own.round.id() == visitor.round.id() && own.round.helped());
        if let Some(player) = own.sole_player().filter(|_| own.computer().is_none()) {
            visitor.take_seat(player);
        }
    }
    if let Some(player) = visitor.sole_player().filter(|&player| visitor.name(player).is_none()) {
        visitor.names[player as usize] = profile.names.own.clone();
    }
    visitor
}

/// Brings up the copy at this place on the shelf, and moves it on as far as `visitor` goes.
fn catch_up(context: &mut Context, visitor: Match, place: usize, standing: Standing) -> Scene {
    let Profile { matches, statistics, .. } = context.profile_mut();
    let kept = place.checked_sub(1).is_some_and(|index| matches.bring_back(index));
    let missed = merge::missed_ending(&matches.present, &visitor);
    if let Some(entry) = missed.and_then(|outcome| CountedRound::unjudged(&matches.present, outcome)) {
        statistics.count(entry);
    }
    let length = matches.present.settings.length;
    matches.present = merge::merged(&matches.present, &visitor);
    context.messages.offer_back(kept);
    if context.present().settings.length != length {
        context.messages.tell(News::Amended);
    }
    if let Some(outcome) = missed {
        context.messages.tell(News::RoundMissed(outcome));
    }
    if matches!(standing, Standing::Behind | Standing::RoundsBehind) {
        // The match is past this link, so a reload should show where it stands.
        forget(context);
    }
    match standing {
        Standing::RoundsBehind => return Scene::Earlier(Box::new(seated(visitor, context.profile()).into())),
        Standing::Behind => {
            context.cursor =
                context.shown_round(context.present().history()).cursor_at(visitor.history().move_count());
        }
        _ => {}
    }
    Scene::MATCH
}

/// A link stays in the address until a person changes something, so that a chat program's "open in
/// browser" still carries it.
pub(super) fn forget(context: &mut Context) {
    if std::mem::take(&mut context.link_in_address) {
        context.ask(Effect::ForgetLink);
    }
}
