//! Saving and backups, as the player meets them.

use super::{Context, Effect, News, Refusal, Scene, links, matches};
use crate::play::{CountedRound, Profile};
use crate::record::{Fault, backup};

/// Catches up with the store, which another tab may have written to.
pub(super) fn catch_up(context: &mut Context, match_on_board: bool) {
    let state = |context: &Context| {
        let (present, history) = (context.present(), context.present().history());
        (present.id, present.round.id(), history.steps().len(), *history.position(), present.round.offer())
    };
    let before = state(context);
    if context.store.load() && state(context) != before {
        links::forget(context);
        context.messages.offer_back(context.profile().matches.has_just_replaced());
        if match_on_board {
            context.board_changed(News::Move);
            context.messages.drop_refusal();
        }
    }
}

pub(super) fn save(context: &mut Context, is_edit: bool) {
    if context.store.save(is_edit) && is_edit {
        links::forget(context);
    }
}

pub(super) fn export(context: &mut Context) {
    let name = format!("tic-tac-toe-{}.txt", context.now().day().iso());
    context.ask(Effect::Download { name, text: backup::write(context.profile()) });
}

pub(super) fn download_damaged(context: &mut Context) {
    let text = context.store.damaged().unwrap_or_default().to_owned();
    context.ask(Effect::Download { name: "tic-tac-toe-damaged.txt".into(), text });
}

pub(super) fn import(context: &mut Context, file: Result<Vec<u8>, Fault>) -> Result<Option<Scene>, Refusal> {
    let new = file.and_then(|bytes| backup::read(&bytes)).map_err(Refusal::Backup)?;
    context.store.import(new, context.now().0).or(Err(Refusal::SaveIsNewer))?;
    Ok(Some(data_replaced(context, News::Imported)))
}

pub(super) fn switch_data(context: &mut Context, index: usize) -> Result<Option<Scene>, Refusal> {
    context.store.switch_to(index, context.now().0).or(Err(Refusal::SaveIsNewer))?;
    Ok(Some(data_replaced(context, News::DataSwitched)))
}

/// Brings back whatever was replaced last: all data straight after an import, else one match.
pub(super) fn bring_back_last(context: &mut Context) -> Result<Option<Scene>, Refusal> {
    let replaced = context.store.replaced().next().filter(|_| context.store.just_imported());
    match replaced {
        Some((index, _)) => switch_data(context, index),
        None => Ok(Some(matches::bring_back(context, 0))),
    }
}

fn data_replaced(context: &mut Context, news: News) -> Scene {
    links::forget(context);
    context.messages.offer_back(false);
    context.show_match(news)
}

/// Counts the present round once it is over, and again when its moves have been judged.
pub(super) fn keep_statistics(context: &mut Context) {
    let entry = CountedRound::of(context.present(), context.evaluations());
    let Profile { matches, statistics, .. } = context.profile_mut();
    if let Some(entry) = entry {
        statistics.count(entry);
    }
    statistics.prune(matches);
}
