//! Opening a link to a round, which loses no move of any match on the shelf.

use super::{Desk, Effect, News, Refusal, Scene, liaison};
use crate::play::merge::{self, Standing};
use crate::play::{Match, Profile, Receipt};
use crate::record::{Fault, Invitation, link};

pub(super) fn open(desk: &mut Desk, fragment: &str) -> Result<Option<Scene>, Refusal> {
    let read = match Invitation::read(fragment) {
        Some(Ok(invitation)) => return liaison::open_invitation(desk, invitation).map(Some),
        Some(Err(fault)) => Err(fault),
        None => link::read(fragment),
    };
    let visitor = match read {
        Ok(visitor) => visitor,
        Err(Fault::Foreign) => return Ok(None),
        Err(fault) => {
            // A link from a later release stays, for the reload that brings that release.
            desk.link_in_address = fault != Fault::Newer;
            forget(desk);
            return Err(Refusal::Link(fault));
        }
    };
    desk.link_in_address = true;
    desk.keeper.leave_import();
    liaison::follow_link(desk, &visitor);
    let shelf = &desk.profile().shelf;
    let found = merge::find(&visitor, shelf.all());
    let latest_copy =
        shelf.all().map(|own| merge::standing(&visitor, own)).find(|&it| it != Standing::Unrelated);
    let news = if latest_copy == Some(Standing::Diverged) { News::LinkDisagrees } else { News::LinkOpened };
    let scene = desk.show_match(news);
    Ok(Some(match found {
        Some((place, standing)) => catch_up(desk, visitor, place, standing),
        None => {
            let visitor = seated(visitor, desk.profile());
            let kept = desk.profile_mut().shelf.replace(visitor);
            desk.voice.offer_back(kept);
            scene
        }
    }))
}

/// A match that is new here, with what this browser knows of who plays in it.
fn seated(mut visitor: Match, profile: &Profile) -> Match {
    let id = visitor.id;
    for own in profile.shelf.all().filter(|own| own.id == id) {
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
fn catch_up(desk: &mut Desk, visitor: Match, place: usize, standing: Standing) -> Scene {
    let Profile { shelf, statistics, .. } = desk.profile_mut();
    let kept = place.checked_sub(1).is_some_and(|index| shelf.bring_back(index));
    let missed = merge::missed_ending(&shelf.present, &visitor);
    if let Some(receipt) = missed.and_then(|outcome| Receipt::unjudged(&shelf.present, outcome)) {
        statistics.count(receipt);
    }
    let length = shelf.present.settings.length;
    shelf.present = merge::merged(&shelf.present, &visitor);
    desk.voice.offer_back(kept);
    if desk.present().settings.length != length {
        desk.voice.tell(News::Amended);
    }
    if let Some(outcome) = missed {
        desk.voice.tell(News::RoundMissed(outcome));
    }
    if matches!(standing, Standing::Behind | Standing::RoundsBehind) {
        // The match is past this link, so a reload should show where it stands.
        forget(desk);
    }
    match standing {
        Standing::RoundsBehind => return Scene::Earlier(Box::new(seated(visitor, desk.profile()).into())),
        Standing::Behind => {
            desk.lens = desk.table(desk.present().line()).lens_at(visitor.line().move_count());
        }
        _ => {}
    }
    Scene::MATCH
}

/// A link stays in the address until a person changes something, so that a chat program's "open in
/// browser" still carries it.
pub(super) fn forget(desk: &mut Desk) {
    if std::mem::take(&mut desk.link_in_address) {
        desk.ask(Effect::ForgetLink);
    }
}
