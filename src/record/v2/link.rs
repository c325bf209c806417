//! A link of version 2 or later: fields between full stops, words between hyphens, and a checksum. It holds only
//! lower-case letters and digits besides, and no field or word is empty, so nothing on its way changes it.

use crate::checksum::checksum;
use crate::games::Game;
use crate::named::Named;
use crate::play::{MatchId, Offer, Player, Round, RoundId, Scoreline, Seat};
use crate::prelude::*;
use crate::record::escape::{escape, unescaped_name};
use crate::record::{Fault, LATEST, UNSTATED, replay};

/// The fields before the checksum.
pub const FIELDS: usize = 9;
const CHECKSUM_DIGITS: usize = 8;

/// The settings that are named unless they have their default.
const SETTINGS: [&str; 5] = ["mark", "start", "next", "length", "opening"];

pub fn write(played: &Round) -> String {
    let (history, Scoreline { wins, draws, losses }) = (played.history(), played.earlier);
    let [name_1, name_2] = [Player::One, Player::Two].map(|player| name_field(played.name(player)));
    let steps: String = history
        .steps()
        .iter()
        .map(|&step| format!("-{}", step.written(history.geometry()).replace('-', "")))
        .collect();
    sealed(&format!(
        "v{LATEST}.{}.{:x}.{:x}.{wins}-{draws}-{losses}.{}.{name_1}.{name_2}.{}{steps}",
        history.game().id(),
        played.match_id.0,
        played.id.0,
        write_terms(played),
        history.starter().id(),
    ))
}

/// Pairs of a key and a value, the first of which names the sender's seat.
fn write_terms(played: &Round) -> String {
    let sender = played.sole_player().filter(|_| played.computer().is_none());
    let mut terms = format!("from-{}", sender.map_or("0", Player::id));
    for ((key, value), (_, default)) in
        played.settings.with_unused_from(UNSTATED).entries().into_iter().zip(UNSTATED.entries())
    {
        if SETTINGS.contains(&key) && value != default {
            terms += &format!("-{key}-{value}");
        }
    }
    if played.amendments > 0 {
        terms += &format!("-amended-{}", played.amendments);
    }
    if played.tossed {
        terms += "-starter-tossed";
    }
    if let Some(Offer { by, number, declined }) = played.moves.offer() {
        terms += &format!("-{}-{}{number}", if declined { "declined" } else { "offer" }, by.id());
    }
    terms
}

pub fn name_field(name: Option<&str>) -> String {
    format!("n{}", escape(name.unwrap_or(""), '-', |c| c.is_ascii_lowercase() || c.is_ascii_digit()))
}

pub fn read_name_field(field: &str) -> Option<Option<String>> {
    match field.strip_prefix('n')? {
        "" => Some(None),
        escaped => unescaped_name(escaped, '-').map(Some),
    }
}

pub fn sealed(body: &str) -> String {
    format!("{body}.{:08x}", checksum(body))
}

/// Whatever else is there was added on the way.
pub fn cleaned(text: &str) -> String {
    let belongs = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-');
    text.chars().filter(belongs).map(|c| c.to_ascii_lowercase()).collect()
}

/// The first `count` fields, if the checksum after them fits. Anything may follow that.
pub fn unsealed(text: &str, count: usize) -> Result<Vec<&str>, Fault> {
    let mut fields: Vec<&str> = text.splitn(count + 1, '.').collect();
    fields.get(count).filter(|sum| sum.len() >= CHECKSUM_DIGITS).ok_or(Fault::CutShort)?;
    fields.pop();
    if text.starts_with(&sealed(&fields.join("."))) { Ok(fields) } else { Err(Fault::Altered) }
}

pub fn read(text: &str) -> Result<Round, Fault> {
    let text = cleaned(text);
    let fields = unsealed(&text, FIELDS)?;
    let game = Game::from_id(fields[1]).ok_or(Fault::Newer)?;
    let mut words = fields[FIELDS - 1].split('-');
    let starter = words.next().and_then(Named::from_id).ok_or(Fault::Altered)?;
    let (mut round, offer) = read_round(&fields, game).ok_or(Fault::Altered)?;
    let mut history = round.settings.history(starter);
    words.try_for_each(|word| replay(&mut history, word, &[]))?;
    round.moves = history.into();
    round.moves.set_offer(offer);
    Ok(round)
}

/// All but the steps.
fn read_round(fields: &[&str], game: Game) -> Option<(Round, Option<Offer>)> {
    let &[_, _, id, round_id, score, terms, name_1, name_2, _] = fields else { return None };
    let mut counts = score.split('-').map(|count| count.parse().ok());
    let earlier = Scoreline { wins: counts.next()??, draws: counts.next()??, losses: counts.next()?? };
    let mut settings = UNSTATED.playing(game);
    let (mut amendments, mut tossed, mut offer) = (0, false, None);
    let mut words = terms.split('-');
    while let Some(key) = words.next() {
        match (key, words.next()?) {
            ("from", "0") => {}
            ("from", sender) => settings.seats[!Player::from_id(sender)? as usize] = Seat::Person,
            ("amended", count) => amendments = count.parse().ok()?,
            ("starter", "tossed") => tossed = true,
            ("offer" | "declined", value) => {
                let (by, number) = value.split_at_checked(1)?;
                offer = Some(Offer {
                    by: Named::from_id(by)?,
                    number: number.parse().ok()?,
                    declined: key == "declined",
                });
            }
            (_, value) => settings = settings.with(key, value).filter(|_| SETTINGS.contains(&key))?,
        }
    }
    let [match_id, id] = [id, round_id].map(|id| u64::from_str_radix(id, 16).ok());
    let first =
        Round::first(MatchId(match_id?), settings, [read_name_field(name_1)?, read_name_field(name_2)?]);
    Some((Round { id: RoundId(id?), amendments, earlier, linked: true, tossed, ..first }, offer))
}
