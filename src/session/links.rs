//! Links to a round: what one carries, and opening one, which loses no move of any match that is kept.

use super::{Context, News, Output, Refusal, Scene, Session};
use crate::games::{Outcome, Position};
use crate::play::merge::{self, Standing};
use crate::play::{CountedRound, Match, Matches, Player, Profile, Statistics};
use crate::record::{Fault, Invitation, link};
use std::rc::Rc;

impl Session {
    pub(super) fn open_link(&mut self, fragment: &str) -> Result<Option<Scene>, Refusal> {
        let read = match Invitation::read(fragment) {
            Some(Ok(invitation)) => return self.context.open_invitation(invitation).map(Some),
            Some(Err(fault)) => Err(fault),
            None => link::read_all(fragment),
        };
        let Context { store, live, output, .. } = &mut self.context;
        let mut visitors = match read {
            Ok(visitors) => visitors,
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
        let profile = store.profile_mut();
        if live.take_links(&visitors, profile) {
            output.forget_link();
            return Ok(Some(self.context.step_in()));
        }
        let visitor = visitors.remove(0);
        let missed = visitors.iter().rev().filter_map(|earlier| finish(earlier, profile)).last();
        let scene = receive(visitor, profile, output);
        missed.into_iter().for_each(|outcome| output.messages.tell(News::RoundMissed(outcome)));
        Ok(Some(scene))
    }
}

/// What a link to `present` carries: that match, and those before it whose end the friend may not have seen.
pub fn outgoing(present: &Match, matches: &Matches) -> Vec<Match> {
    let mut carried = vec![present.clone()];
    let Some(own) = present.sole_player() else { return carried };
    let has_answer = |played: &Match| {
        let friends_move = |(position, _): (&Position, _)| played.player_of(position.turn()) != own;
        let won = if own == Player::One { played.earlier.wins } else { played.earlier.losses };
        won > 0 || played.earlier.draws > 0 || played.history().moves().any(friends_move)
    };
    let with_friend = || matches.all().skip(1).filter(|kept| kept.is_shared() && kept.id != present.id);
    // The link may go to someone else, and that friend's own browser knows their name.
    if !has_answer(present)
        && with_friend().any(|kept| kept.sole_player().and_then(|own| kept.name(!own)) == present.name(!own))
    {
        carried[0].names[!own as usize] = None;
    }
    while let Some(last) =
        carried.last().filter(|last| carried.len() <= link::MAX_EARLIER && !has_answer(last))
        && let Some(earlier) = with_friend().find(|kept| kept.successor_id() == last.id && kept.id != last.id)
    {
        carried.push(Match { names: Default::default(), ..earlier.clone() });
    }
    carried
}

/// Moves the copy of an earlier match on, if there is one. Returns how its last round ended, if that is news.
fn finish(visitor: &Match, Profile { matches, statistics, .. }: &mut Profile) -> Option<Outcome> {
    let mut catch_up = |own: &mut Match| {
        let missed = count_missed(own, visitor, statistics);
        *own = merge::merged(own, visitor);
        let Some(outcome) = own.outcome(Player::One) else { return missed };
        statistics.count(CountedRound::unevaluated(own, outcome)?);
        Some(outcome)
    };
    match merge::find(visitor, matches.all()) {
        Some((0, Standing::Ahead)) => catch_up(&mut matches.present),
        Some((place, Standing::Ahead)) => catch_up(Rc::make_mut(&mut matches.kept[place - 1])),
        Some(_) => None,
        // The friend has begun and ended it between two links.
        None => {
            let names = matches.all().find(|own| own.successor_id() == visitor.id)?.names.clone();
            let mut unseen = Match { linked: true, ..Match::new(visitor.id, visitor.settings, names) };
            let last = catch_up(&mut unseen);
            matches.replace(unseen);
            last
        }
    }
}

/// Counts the rounds that a friend has ended unseen, and returns how the last of them ended.
fn count_missed(own: &Match, visitor: &Match, statistics: &mut Statistics) -> Option<Outcome> {
    let missed = merge::missed_endings(own, visitor);
    for &(round, outcome) in &missed {
        let entry = CountedRound::unevaluated(own, outcome)?;
        statistics.count(CountedRound { round, ..entry });
    }
    missed.last().map(|&(_, outcome)| outcome)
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
    let missed = count_missed(&matches.present, &visitor, statistics);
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
