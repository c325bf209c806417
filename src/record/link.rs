//! A round as the fragment of a link: fields between full stops, closed by a checksum. It uses only
//! characters that chat programs leave alone.

use super::escape::{escape, read_name, unescape};
use super::{Fault, VERSION, check_version, steps};
use crate::checksum::checksum;
use crate::named::Named;
use crate::play::{Match, Placement, Round, Score, Settings};
use crate::prelude::*;
use crate::rules::Game;
use crate::text::{self, pieces};
use core::fmt::Write;

pub const MAX_BYTES: usize = 100_000;

/// The fields before the checksum.
const FIELDS: usize = 13;
const CHECKSUM_DIGITS: usize = 8;

/// The settings that have a field, which is empty for the default.
const SETTINGS: [&str; 3] = ["mark", "start", "next"];

/// Follows the last move while a draw is on offer.
const OFFER: &str = "offer";

pub fn write(played: &Match) -> String {
    let (round, Score { wins, draws, losses }) = (played.round(), played.earlier);
    let mut text = format!("v{VERSION}.{}.{:x}.{wins}.{draws}.{losses}", round.game().id(), played.id);
    for (setting, default) in played.settings.entries().iter().zip(Settings::default().entries()) {
        if SETTINGS.contains(&setting.0) {
            let _ = write!(text, ".{}", if *setting == default { "" } else { setting.1 });
        }
    }
    for name in &played.names {
        let _ =
            write!(text, ".{}", escape(name.as_deref().unwrap_or(""), '-', |c| c.is_ascii_alphanumeric()));
    }
    let _ = write!(text, ".{}.", round.starter().id());
    let mut moves = String::new();
    steps::write(round.steps(), '_', &mut moves);
    if played.draw_offered {
        moves.push('_');
        moves.push_str(OFFER);
    }
    text.push_str(moves.strip_prefix('_').unwrap_or(""));
    let sum = checksum(&text);
    let _ = write!(text, ".{sum:08x}");
    text
}

/// The match in a fragment, for two people.
pub fn read(fragment: &str) -> Result<Match, Fault> {
    if fragment.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    let text = cleaned(fragment);
    let fields: Vec<&str> = pieces(&text, |c| c == '.').take(FIELDS + 2).collect();
    match fields[..] {
        ["v"] => return Err(Fault::CutShort),
        [first, ..] => check_version(first.strip_prefix('v').and_then(|version| text::number(version, 10)))?,
        [] => return Err(Fault::Foreign),
    }
    let sum = fields.get(FIELDS).filter(|sum| sum.len() >= CHECKSUM_DIGITS).ok_or(Fault::CutShort)?;
    let body = text.strip_suffix(sum).and_then(|body| body.strip_suffix('.'));
    if fields.len() > FIELDS + 1 || body.is_none_or(|body| format!("{:08x}", checksum(body)) != *sum) {
        return Err(Fault::Altered);
    }
    let (mut played, mut round) = terms(&fields).ok_or(Fault::Altered)?;
    for word in pieces(fields[FIELDS - 1], |c| c == '_').filter(|word| !word.is_empty()) {
        played.draw_offered = word == OFFER && !round.is_over();
        if !played.draw_offered {
            steps::replay(&mut round, word)?;
        }
    }
    played.table = round.into();
    Ok(played)
}

/// Undoes what chat programs do to a link: percent-encoding, even twice over, tracking parameters,
/// and punctuation from the sentence around it.
fn cleaned(fragment: &str) -> String {
    let mut text = String::new();
    for byte in unescape(&unescape(fragment.as_bytes(), '%'), '%') {
        if !byte.is_ascii_alphanumeric() && !matches!(byte, b'.' | b'-' | b'_') {
            break;
        }
        text.push(byte.into());
    }
    while let Some(b'.' | b'-' | b'_') = text.as_bytes().last() {
        text.pop();
    }
    text
}

/// The match and the empty round that all fields but the moves describe.
fn terms(fields: &[&str]) -> Option<(Match, Round)> {
    let &[_, game, id, wins, draws, losses, mark, start, next, name_1, name_2, starter, ..] = fields else {
        return None;
    };
    let game = Game::from_id(game)?;
    let mut settings = Settings { game, opponent: None, ..Settings::default() };
    if let Some(listed) = game.variant_of() {
        (settings.game, settings.placement) = (listed, Placement::Three);
    }
    for (key, value) in SETTINGS.iter().zip([mark, start, next]) {
        if !value.is_empty() {
            settings = settings.with(key, value)?;
        }
    }
    let name = |field: &str| match field {
        "" => Some(None),
        _ => read_name(field, '-').map(Some),
    };
    let mut played = Match::new(text::number(id, 16)?, settings, [name(name_1)?, name(name_2)?]);
    played.earlier = Score {
        wins: text::number(wins, 10)?,
        draws: text::number(draws, 10)?,
        losses: text::number(losses, 10)?,
    };
    played.tossed &= played.earlier.rounds() == 0;
    played.linked = true;
    Some((played, Round::new(game, Named::from_id(starter)?)))
}
