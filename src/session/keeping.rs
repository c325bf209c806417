//! Saving and backups, as the player meets them.

use super::{Context, Effect, News, Now, Output, Refusal, Scene, matches};
use crate::play::Profile;
use crate::record::{Fault, ProfileStore, backup};

/// Catches up with the store, which another tab may have written to.
pub fn catch_up(store: &mut ProfileStore, output: &mut Output, match_on_board: bool) {
    let state = |profile: &Profile| {
        let (present, history) = (&profile.matches.present, profile.matches.present.history());
        (present.id, present.round.id(), history.steps().len(), *history.position(), present.round.offer())
    };
    let before = state(store.profile());
    if store.load() && state(store.profile()) != before {
        output.forget_link();
        output.messages.offer_back(store.profile().matches.has_just_replaced());
        if match_on_board {
            output.board_changed(News::Move);
            output.messages.drop_refusal();
        }
    }
}

/// A live match goes into a backup as one by message.
pub fn export(context: &mut Context) {
    let mut profile = context.profile().clone();
    match (context.room(), context.live.room()) {
        (Some(room), _) => profile.matches.present = room.played().clone(),
        (_, Some(room)) => _ = profile.matches.keep(room.played().clone()),
        _ => {}
    }
    let name = format!("tic-tac-toe-{}.txt", context.now.day().iso());
    context.output.ask(Effect::Download { name, text: backup::write(&profile) });
}

pub fn download_damaged(store: &ProfileStore) -> Effect {
    Effect::Download {
        name: "tic-tac-toe-damaged.txt".into(),
        text: store.damaged().unwrap_or_default().to_owned(),
    }
}

pub fn import(
    file: Result<Vec<u8>, Fault>,
    store: &mut ProfileStore,
    output: &mut Output,
    now: Now,
) -> Result<Scene, Refusal> {
    let new = file.and_then(|bytes| backup::read(&bytes)).map_err(Refusal::Backup)?;
    store.import(new, now.0).or(Err(Refusal::SaveIsNewer))?;
    Ok(data_replaced(output, News::Imported))
}

pub fn switch_data(
    index: usize,
    store: &mut ProfileStore,
    output: &mut Output,
    now: Now,
) -> Result<Scene, Refusal> {
    store.switch_to(index, now.0).or(Err(Refusal::SaveIsNewer))?;
    Ok(data_replaced(output, News::DataSwitched))
}

/// Brings back whatever was replaced last: all data straight after an import, else one match.
pub fn bring_back_last(store: &mut ProfileStore, output: &mut Output, now: Now) -> Result<Scene, Refusal> {
    let replaced = store.replaced().next().filter(|_| store.just_imported());
    match replaced {
        Some((index, _)) => switch_data(index, store, output, now),
        None => Ok(matches::bring_back(0, store.profile_mut(), output)),
    }
}

fn data_replaced(output: &mut Output, news: News) -> Scene {
    output.forget_link();
    output.messages.offer_back(false);
    Scene::of_match(output, news)
}
