//! A message as words with spaces between them. One holds only a stretch of a long round's moves.

use super::shared_state::{SharedState, closing_step, neutral_copy};
use crate::board::Mark;
use crate::checksum::checksum;
use crate::named::{Named, named};
use crate::play::{MAX_MOVES, Match, MoveHistory, Round, Score, Step};
use crate::record::link;

pub const PROTOCOL: u32 = 1;

/// What the relay carries of a message, once it is encrypted and written as base64.
pub const MAX_BYTES: usize = 3000;

/// The most moves in one message, and how many of them the receiver is thought to have already.
const STRETCH: usize = 400;
const OVERLAP: usize = 200;

const CLOSINGS: [(&str, Option<Step>); 4] = [
    ("-", None),
    ("x", Some(Step::Resign(Mark::X))),
    ("o", Some(Step::Resign(Mark::O))),
    ("draw", Some(Step::AgreeDraw)),
];

named! {
    pub enum Purpose {
        /// Whoever knows otherwise should answer.
        Ask = "ask",
        /// Only whoever learns from it answers, so that no two ends go on answering each other.
        Answer = "answer",
        /// As `Ask`, from a visitor who wants the guest's seat.
        Join = "knock",
        Leave = "leave",
    }
}

pub struct Message {
    pub from: u32,
    pub purpose: Purpose,
    /// With no moves, if the stretch does not join on to those that the receiver has.
    pub shared: SharedState,
    /// The count of the sender's moves, which may be more than `shared` holds.
    pub moves: usize,
    /// Equal for equal states.
    pub digest: u32,
}

pub enum ReadError {
    /// It speaks this other version of the protocol.
    Protocol(u32),
    Nonsense,
}

/// All of a state but its moves.
fn outline(shared: &SharedState) -> String {
    let (played, Score { wins, draws, losses }) = (&shared.played, shared.before);
    let mut round = Round::new(played.round.id(), played.history().up_to(0), played.round.tossed());
    round.set_offer(played.round.offer());
    let closing =
        CLOSINGS.iter().find(|closing| closing.1 == closing_step(played.history())).map_or("-", |it| it.0);
    format!(
        "{} {wins} {draws} {losses} {} {} {} {} {} {closing} {}",
        shared.match_number,
        shared.guest.unwrap_or(0),
        shared.seat_changes,
        shared.name_changes[0],
        shared.name_changes[1],
        played.history().move_count(),
        link::write(&Match { round, names: played.names.clone(), ..*played }),
    )
}

pub fn digest(shared: &SharedState) -> u32 {
    checksum(&(outline(shared) + &shared.played.history().written(usize::MAX)))
}

/// For a receiver who has about `known` of the round's moves, or with every move for `None`.
pub fn write(from: u32, purpose: Purpose, shared: &SharedState, known: Option<usize>) -> String {
    let history = shared.played.history();
    let first = known.map_or(0, |known| known.min(history.move_count()).saturating_sub(OVERLAP));
    let stretch = history.moves().skip(first).take(known.map_or(MAX_MOVES, |_| STRETCH));
    let moves: String =
        stretch.map(|(_, mv)| format!(" {}", history.geometry().write(mv)).replace('-', "")).collect();
    let (digest, skipped) = (digest(shared), checksum(&history.written(first)));
    format!("live {PROTOCOL} {from} {} {digest} {} {first} {skipped}{moves}", purpose.id(), outline(shared))
}

/// `own` supplies the moves before the message's stretch.
pub fn read(text: &str, own: &MoveHistory) -> Result<Message, ReadError> {
    let mut words = text.split(' ');
    match (words.next(), words.next().and_then(|word| word.parse().ok())) {
        (Some("live"), Some(PROTOCOL)) => read_words(&mut words, own).ok_or(ReadError::Nonsense),
        (Some("live"), Some(other)) => Err(ReadError::Protocol(other)),
        _ => Err(ReadError::Nonsense),
    }
}

fn read_words<'a>(words: &mut impl Iterator<Item = &'a str>, own: &MoveHistory) -> Option<Message> {
    let (from, purpose) = (words.next()?.parse().ok()?, Purpose::from_id(words.next()?)?);
    let mut numbers = [0; 10];
    for number in &mut numbers {
        *number = words.next()?.parse::<u32>().ok()?;
    }
    let [digest, match_number, wins, draws, losses, guest, seat_changes, changes_1, changes_2, moves] =
        numbers;
    let closing = words.next().and_then(|word| CLOSINGS.iter().find(|closing| closing.0 == word))?.1;
    let mut played = link::read(words.next()?).ok().filter(|played| played.history().all().is_empty())?;
    let (moves, first, skipped) =
        (moves as usize, words.next()?.parse().ok()?, words.next()?.parse::<u32>().ok()?);

    let mut history = played.history().clone();
    let joins = first == 0
        || (own.game(), own.starter(), checksum(&own.written(first)))
            == (history.game(), history.starter(), skipped);
    if joins {
        own.moves().take(first).for_each(|(_, mv)| history.push(Step::Move(mv)));
        for word in words {
            history.push(Step::Move(history.position().parse(word)?));
        }
    }
    let is_whole = history.move_count() == moves;
    if history.move_count() > moves || moves > MAX_MOVES || closing.is_some() && history.is_over() {
        return None;
    }
    closing.filter(|_| is_whole).into_iter().for_each(|step| history.push(step));
    let offer = played.round.offer().filter(|_| is_whole);
    played.round = Round::new(played.round.id(), history, played.round.tossed());
    played.round.set_offer(offer);
    let (before, guest) = (Score { wins, draws, losses }, Some(guest).filter(|&id| id != 0));
    let name_changes = [changes_1, changes_2];
    let shared = SharedState {
        match_number,
        before,
        played: neutral_copy(&played),
        guest,
        seat_changes,
        name_changes,
    };
    Some(Message { from, purpose, shared, moves, digest })
}
