//! Saving and backups, as the player meets them.

use super::{Desk, Effect, News, Refusal, Scene, links, matches};
use crate::play::{Profile, Receipt};
use crate::record::{Fault, backup};

/// Catches up with the store, which another tab may have written to.
pub(super) fn catch_up(desk: &mut Desk, match_on_board: bool) {
    let state = |desk: &Desk| {
        let (present, line) = (desk.present(), desk.present().line());
        (present.id, present.round.id(), line.steps().len(), *line.position(), present.round.offer())
    };
    let before = state(desk);
    if desk.keeper.load() && state(desk) != before {
        links::forget(desk);
        desk.voice.offer_back(desk.profile().shelf.has_just_replaced());
        if match_on_board {
            desk.board_changed(News::Move);
            desk.voice.drop_refusal();
        }
    }
}

pub(super) fn save(desk: &mut Desk, is_edit: bool) {
    if desk.keeper.save(is_edit) && is_edit {
        links::forget(desk);
    }
}

pub(super) fn export(desk: &mut Desk) {
    let name = format!("tic-tac-toe-{}.txt", desk.now().day().iso());
    desk.ask(Effect::Download { name, text: backup::write(desk.profile()) });
}

pub(super) fn download_damaged(desk: &mut Desk) {
    let text = desk.keeper.damaged().unwrap_or_default().to_owned();
    desk.ask(Effect::Download { name: "tic-tac-toe-damaged.txt".into(), text });
}

pub(super) fn import(desk: &mut Desk, file: Result<Vec<u8>, Fault>) -> Result<Option<Scene>, Refusal> {
    let new = file.and_then(|bytes| backup::read(&bytes)).map_err(Refusal::Backup)?;
    desk.keeper.import(new, desk.now().0).or(Err(Refusal::SaveIsNewer))?;
    Ok(Some(data_replaced(desk, News::Imported)))
}

pub(super) fn switch_data(desk: &mut Desk, index: usize) -> Result<Option<Scene>, Refusal> {
    desk.keeper.switch_to(index, desk.now().0).or(Err(Refusal::SaveIsNewer))?;
    Ok(Some(data_replaced(desk, News::DataSwitched)))
}

/// Brings back whatever was replaced last: all data straight after an import, else one match.
pub(super) fn bring_back_last(desk: &mut Desk) -> Result<Option<Scene>, Refusal> {
    let replaced = desk.keeper.asides().next().filter(|_| desk.keeper.just_imported());
    match replaced {
        Some((index, _)) => switch_data(desk, index),
        None => Ok(Some(matches::bring_back(desk, 0))),
    }
}

fn data_replaced(desk: &mut Desk, news: News) -> Scene {
    links::forget(desk);
    desk.voice.offer_back(false);
    desk.show_match(news)
}

/// Counts the present round once it is over, and again when its moves have been judged.
pub(super) fn keep_statistics(desk: &mut Desk) {
    let receipt = Receipt::of(desk.present(), desk.judge());
    let Profile { shelf, statistics, .. } = desk.profile_mut();
    if let Some(receipt) = receipt {
        statistics.count(receipt);
    }
    statistics.tidy(shelf);
}
