//! Starting matches, bringing them back, and changing their terms and names.

use super::{Desk, News, Refusal, Scene};
use crate::play::{self, BadName, Line, Match, Player, Profile, Seat, Settings};
use crate::rules::Game;

/// A match that has not begun, for the people at this screen.
fn fresh(desk: &mut Desk, settings: Settings) -> Match {
    let (id, settings) = (desk.fresh_id(), settings.against(settings.opponent()));
    let Profile { names, shelf, .. } = desk.profile_mut();
    names.remember(&shelf.present);
    Match::new(id, settings, names.for_match(&settings))
}

pub(super) fn replace(desk: &mut Desk, new: Match, news: News) -> Scene {
    let kept = desk.profile_mut().shelf.replace(new);
    desk.voice.offer_back(kept || desk.voice.offers_back());
    desk.show_match(news)
}

pub(super) fn start(desk: &mut Desk, settings: Settings) -> Scene {
    let new = fresh(desk, settings);
    replace(desk, new, News::Move)
}

/// A new match on the same terms.
pub(super) fn again(desk: &mut Desk) -> Scene {
    start(desk, desk.present().settings)
}

/// A new match whose first round goes on from `line`.
pub(super) fn start_from(desk: &mut Desk, settings: Settings, line: Line) -> Scene {
    let new = fresh(desk, settings.playing(line.game())).continuing(line);
    replace(desk, new, News::Move)
}

/// Goes on with the present match under these settings if it can, and else starts one.
pub(super) fn change(desk: &mut Desk, settings: Settings) -> Option<Scene> {
    if !desk.present().admits(settings) {
        return Some(start(desk, settings));
    }
    desk.present_mut().amend(settings);
    None
}

pub(super) fn pick_game(desk: &mut Desk, game: Game) -> Scene {
    change(desk, Settings { game, ..desk.present().settings }).unwrap_or_else(|| desk.show_match(News::Move))
}

/// A new match of two people, at this screen or by message.
pub(super) fn for_two(desk: &mut Desk, by_message: bool) -> Scene {
    let scene = start(desk, desk.present().settings.against(Seat::Person));
    desk.present_mut().linked = by_message;
    scene
}

/// Changes an option or a setting, if the key and the value are known.
pub(super) fn set(desk: &mut Desk, key: &str, value: &str) -> Result<Option<Scene>, Refusal> {
    if key == "language" {
        choose_language(desk, value);
        return Ok(None);
    }
    if let Some(options) = desk.profile().options.with(key, value) {
        desk.profile_mut().options = options;
        return Ok(None);
    }
    let Some(settings) = desk.present().settings.with(key, value) else { return Ok(None) };
    if key == "length" && desk.liaison.room().is_some() && !desk.present().admits(settings) {
        return Err(Refusal::LengthReached);
    }
    Ok(change(desk, settings))
}

pub(super) fn choose_language(desk: &mut Desk, id: &str) {
    if let Some(language) = Profile::language_id(id) {
        desk.profile_mut().language = language;
    }
}

pub(super) fn bring_back(desk: &mut Desk, index: usize) -> Scene {
    desk.profile_mut().shelf.bring_back(index);
    desk.voice.offer_back(false);
    desk.show_match(News::BroughtBack)
}

pub(super) fn rename(desk: &mut Desk, player: Player, text: &str) -> Result<(), Refusal> {
    let Profile { names, shelf, .. } = desk.profile_mut();
    shelf.present.names[player as usize] = match (play::name(text), shelf.present.seat(player)) {
        (Err(BadName::Blank), Seat::Computer(_)) => None,
        (name, _) => Some(name.map_err(Refusal::Name)?),
    };
    if shelf.present.own_player() == Some(player) {
        names.own = shelf.present.name(player).map(str::to_owned);
    }
    names.remember(&shelf.present);
    Ok(())
}
