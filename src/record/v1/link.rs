//! A link of version 1. Chat programs change its `_` and `...`, so it is repaired as far as its
//! checksum confirms.

use super::{ENDINGS, offer_draw, round_id};
use crate::board::MoveKind;
use crate::checksum::checksum;
use crate::games::Game;
use crate::named::Named;
use crate::play::{MatchId, MoveHistory, Round, Scoreline};
use crate::prelude::*;
use crate::record::escape::unescaped_name;
use crate::record::{Fault, UNSTATED, replay};

/// The fields before the steps and the checksum.
const TERMS: usize = 12;
const CHECKSUM_DIGITS: usize = 8;

/// Follows the last move while a draw is on offer.
const OFFER: &str = "offer";

pub fn read(text: &str) -> Result<Round, Fault> {
    let text = text.replace('…', "...").replace('*', "_").replace('\\', "");
    let link = text
        .split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '-' | '_'))
        .next()
        .unwrap_or("");
    let fields: Vec<&str> = link.trim_end_matches(['.', '-', '_']).splitn(TERMS + 2, '.').collect();
    let (terms, &[steps, sum]) = fields.split_at(TERMS.min(fields.len())) else {
        return Err(Fault::CutShort);
    };
    if sum.len() < CHECKSUM_DIGITS {
        return Err(Fault::CutShort);
    }
    let fits = |steps: &str| format!("{:08x}", checksum(&format!("{}.{steps}", terms.join(".")))) == sum;
    match read_match(terms, steps) {
        Ok((played, steps)) if fits(&steps.join("_")) => Ok(played),
        Err(fault) if fits(steps) => Err(fault),
        _ => Err(Fault::Altered),
    }
}

/// The match, and the words of its steps.
fn read_match<'a>(terms: &[&str], steps: &'a str) -> Result<(Round, Vec<&'a str>), Fault> {
    let game = Game::from_id(terms[1]).ok_or(Fault::Newer)?;
    let (mut played, mut history) = read_terms(game, terms).ok_or(Fault::Altered)?;
    let (mut words, mut rest) = (Vec::new(), steps.trim_start_matches('_'));
    while !rest.is_empty() {
        let word = first_word(rest, history.position().move_kind());
        if word != OFFER || history.is_over() {
            replay(&mut history, word, &ENDINGS)?;
        }
        words.push(word);
        rest = rest.strip_prefix(word).unwrap_or_default().trim_start_matches('_');
    }
    played.tossed &= played.earlier.rounds() == 0;
    (played.id, played.moves) = (round_id(played.match_id.0, played.number()), history.into());
    if words.last() == Some(&OFFER) {
        offer_draw(&mut played, None);
    }
    Ok((played, words))
}

/// Found by its length, since the `_` after it may be missing.
fn first_word(steps: &str, due: MoveKind) -> &str {
    let named = ENDINGS.iter().map(|ending| ending.0).chain([OFFER]).find(|word| steps.starts_with(word));
    let length = named.map_or(if due == MoveKind::Place { 1 } else { 3 }, str::len);
    steps.get(..length).unwrap_or(steps)
}

/// The match and the empty line that the fields before the steps describe.
fn read_terms(game: Game, terms: &[&str]) -> Option<(Round, MoveHistory)> {
    let &[_, _, id, wins, draws, losses, mark, start, next, name_1, name_2, starter] = terms else {
        return None;
    };
    let mut settings = UNSTATED.playing(game);
    for (key, value) in [("mark", mark), ("start", start), ("next", next)] {
        if !value.is_empty() {
            settings = settings.with(key, value)?;
        }
    }
    let name = |field: &str| if field.is_empty() { Some(None) } else { unescaped_name(field, '-').map(Some) };
    let played = Round {
        earlier: Scoreline {
            wins: wins.parse().ok()?,
            draws: draws.parse().ok()?,
            losses: losses.parse().ok()?,
        },
        linked: true,
        ..Round::first(MatchId(u64::from_str_radix(id, 16).ok()?), settings, [name(name_1)?, name(name_2)?])
    };
    Some((played, MoveHistory::new(game, Named::from_id(starter)?)))
}
