//! Opening a link to a round, which loses no move of any match that is kept.

use super::live_session::LiveSession;
use super::{News, Output, Refusal, Scene};
use crate::play::merge::{self, Standing};
use crate::play::{CountedRound, Match, Profile};
use crate::record::{Fault, Invitation, ProfileStore, link};

pub fn open(
    fragment: &str,
    store: &mut ProfileStore,
    live: &mut LiveSession,
    output: &mut Output,
) -> Result<Option<Scene>, Refusal> {
    let read = match Invitation::read(fragment) {
        Some(Ok(invitation)) => return live.open_invitation(invitation, output).map(Some),
        Some(Err(fault)) => Err(fault),
        None => link::read(fragment),
    };
    let visitor = match read {
        Ok(visitor) => visitor,
        Err(Fault::Foreign) => return Ok(None),
        Err(fault) => {
            // A link from a later release stays, for the reload that brings that release.
            output.link_in_address = fault != Fault::Newer;
            output.forget_link();
            return Err(Refusal::Link(fault));
        }
    };
    output.link_in_address = true;
    store.leave_import();
    live.follow_link(&visitor, &mut store.profile_mut().matches);
    Ok(Some(receive(visitor, store.profile_mut(), output)))
}

fn receive(visitor: Match, profile: &mut Profile, output: &mut Output) -> Scene {
    let latest_copy =
        profile.matches.all().map(|own| merge::standing(&visitor, own)).find(|&it| it != Standing::Unrelated);
    output.clear_board(if latest_copy == Some(Standing::Diverged) {
        News::LinkDisagrees
    } else {
        News::LinkOpened
    });
    if let Some(found) = merge::find(&visitor, profile.matches.all()) {
        return catch_up(visitor, found, profile, output);
    }
    let visitor = seated(visitor, profile);
    output.messages.offer_back(profile.matches.replace(visitor));
    Scene::MATCH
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

/// Brings up the copy at this place among the matches, and moves it on as far as `visitor` goes.
fn catch_up(
    visitor: Match,
    (place, standing): (usize, Standing),
    profile: &mut Profile,
    output: &mut Output,
) -> Scene {
    let Profile { matches, statistics, .. } = profile;
    output.messages.offer_back(place.checked_sub(1).is_some_and(|index| matches.bring_back(index)));
    let missed = merge::missed_ending(&matches.present, &visitor);
    if let Some(entry) = missed.and_then(|outcome| CountedRound::unevaluated(&matches.present, outcome)) {
        statistics.count(entry);
    }
    let length = matches.present.settings.length;
    matches.present = merge::merged(&matches.present, &visitor);
    if matches.present.settings.length != length {
        output.messages.tell(News::Amended);
    }
    if let Some(outcome) = missed {
        output.messages.tell(News::RoundMissed(outcome));
    }
    if matches!(standing, Standing::Behind | Standing::RoundsBehind) {
        // The match is past this link, so a reload should show where it stands.
        output.forget_link();
    }
    match standing {
        Standing::RoundsBehind => return Scene::Earlier(Box::new(seated(visitor, profile).into())),
        Standing::Behind => {
            output.cursor =
                output.shown_round(matches.present.history()).cursor_at(visitor.history().move_count());
        }
        _ => {}
    }
    Scene::MATCH
}
