//! Starting matches, bringing them back, and changing their terms and names.

use super::{Context, News, Refusal, Scene};
use crate::games::Game;
use crate::play::{self, BadName, Match, MoveHistory, Player, Profile, Seat, Settings};

/// A match that has not begun, for the people at this screen.
fn fresh(context: &mut Context, settings: Settings) -> Match {
    let (id, settings) = (context.fresh_id(), settings.against(settings.opponent()));
    let Profile { names, matches, .. } = context.profile_mut();
    names.remember(&matches.present);
    Match::new(id, settings, names.for_match(&settings))
}

pub(super) fn replace(context: &mut Context, new: Match, news: News) -> Scene {
    let kept = context.profile_mut().matches.replace(new);
    context.messages.offer_back(kept || context.messages.offers_back());
    context.show_match(news)
}

pub(super) fn start(context: &mut Context, settings: Settings) -> Scene {
    let new = fresh(context, settings);
    replace(context, new, News::Move)
}

/// A new match on the same terms.
pub(super) fn again(context: &mut Context) -> Scene {
    start(context, context.present().settings)
}

/// A new match whose first round goes on from `history`.
pub(super) fn start_from(context: &mut Context, settings: Settings, history: MoveHistory) -> Scene {
    let new = fresh(context, settings.playing(history.game())).continuing(history);
    replace(context, new, News::Move)
}

/// Goes on with the present match under these settings if it can, and else starts one.
pub(super) fn change(context: &mut Context, settings: Settings) -> Option<Scene> {
    if !context.present().admits(settings) {
        return Some(start(context, settings));
    }
    context.present_mut().amend(settings);
    None
}

pub(super) fn pick_game(context: &mut Context, game: Game) -> Scene {
    change(context, Settings { game, ..context.present().settings })
        .unwrap_or_else(|| context.show_match(News::Move))
}

/// A new match of two people, at this screen or by message.
pub(super) fn for_two(context: &mut Context, by_message: bool) -> Scene {
    let scene = start(context, context.present().settings.against(Seat::Person));
    context.present_mut().linked = by_message;
    scene
}

/// Changes an option or a setting, if the key and the value are known.
pub(super) fn set(context: &mut Context, key: &str, value: &str) -> Result<Option<Scene>, Refusal> {
    if key == "language" {
        choose_language(context, value);
        return Ok(None);
    }
    if let Some(options) = context.profile().options.with(key, value) {
        context.profile_mut().options = options;
        return Ok(None);
    }
    let Some(settings) = context.present().settings.with(key, value) else { return Ok(None) };
    if key == "length" && context.live.room().is_some() && !context.present().admits(settings) {
        return Err(Refusal::LengthReached);
    }
    Ok(change(context, settings))
}

pub(super) fn choose_language(context: &mut Context, id: &str) {
    if let Some(language) = Profile::language_id(id) {
        context.profile_mut().language = language;
    }
}

pub(super) fn bring_back(context: &mut Context, index: usize) -> Scene {
    context.profile_mut().matches.bring_back(index);
    context.messages.offer_back(false);
    context.show_match(News::BroughtBack)
}

pub(super) fn rename(context: &mut Context, player: Player, text: &str) -> Result<(), Refusal> {
    let Profile { names, matches, .. } = context.profile_mut();
    matches.present.names[player as usize] = match (play::name(text), matches.present.seat(player)) {
        (Err(BadName::Blank), Seat::Computer(_)) => None,
        (name, _) => Some(name.map_err(Refusal::Name)?),
    };
    if matches.present.own_player() == Some(player) {
        names.own = matches.present.name(player).map(str::to_owned);
    }
    names.remember(&matches.present);
    Ok(())
}
