//! A message: a line that names the protocol, and then lines as in a save. It holds only a stretch of a long
//! round's moves. What is decided in an opening counts as a move here.

use super::results::{MatchResults, Results};
use super::seat::{Holder, SeatState};
use super::shared_state::SharedState;
use crate::board::Mark;
use crate::checksum::checksum;
use crate::games::Outcome;
use crate::named::{Named, named};
use crate::play::{
    MAX_MOVES, MatchId, MoveHistory, Register, Round, RoundId, Scoreline, Seat, Settings, Step,
};
use crate::prelude::*;
use crate::record::lines::{Reader, Writer};
use crate::record::{Fault, read_name, read_older_round, read_round, replay, write_name, write_round};

pub const PROTOCOL: u32 = 3;

/// Its rounds have the layout of a version 3 save. Stored rooms hold such messages, and so may a relay.
const PREVIOUS_PROTOCOL: u32 = 2;

/// What the relay carries of a message, once it is encrypted and written as base64.
pub const MAX_BYTES: usize = 3000;

/// The most moves in one message, and how many of them the receiver is thought to have already.
const STRETCH: usize = 240;
const OVERLAP: usize = 120;

pub const CLOSINGS: [(&str, Option<Step>); 4] = [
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
        /// As `Ask`, from a visitor who wants a seat.
        Join = "join",
        Leave = "leave",
    }
}

/// Who sends a message, and why.
pub struct Envelope {
    pub from: u64,
    pub purpose: Purpose,
    pub visitor: Visitor,
}

/// What someone who wants a seat says of themselves.
#[derive(Default)]
pub struct Visitor {
    pub name: Option<String>,
    /// Their lasting id, and the [seat](crate::record::Invitation::seat) that their invitation names.
    pub person: u64,
    pub seat: u64,
}

pub struct Message {
    pub envelope: Envelope,
    /// With no moves, if the stretch does not join on to those that the receiver has.
    pub shared: SharedState,
    /// The count of the sender's moves, which may be more than `shared` holds.
    pub moves: usize,
    /// Equal for equal states.
    pub digest: u32,
    /// It is in the previous protocol, so its sender cannot read an answer.
    pub is_older: bool,
}

pub enum ReadError {
    Newer,
    Nonsense,
}

/// Some of a round's moves, as written.
struct Stretch {
    closing: Option<Step>,
    /// The count of the moves before it, and their checksum.
    first: usize,
    skipped: u32,
    moves: String,
}

/// For a receiver who has about `known` of the round's moves, or with every move for `None`.
pub fn write(envelope: &Envelope, shared: &SharedState, known: Option<usize>) -> String {
    let (history, mut out) = (shared.played.history(), Writer::default());
    let first = known.map_or(0, |known| known.min(history.length()).saturating_sub(OVERLAP));
    out.line("from").word(&envelope.from).id(envelope.purpose).word(&digest(shared));
    if envelope.purpose == Purpose::Join {
        out.word(&envelope.visitor.person).word(&envelope.visitor.seat);
    }
    write_name("name", &envelope.visitor.name, &mut out);
    write_outline(shared, &mut out);
    out.word(&first).word(&checksum(&written(history, first)));
    for step in history.steps()[first..history.length()].iter().take(known.map_or(MAX_MOVES, |_| STRETCH)) {
        out.word(&step.written(history.geometry()).replace('-', ""));
    }
    format!("live {PROTOCOL} \n{}", out.sealed())
}

pub fn digest(shared: &SharedState) -> u32 {
    let mut out = Writer::default();
    write_outline(shared, &mut out);
    out.word(&written(shared.played.history(), usize::MAX)).checksum()
}

/// The first so many steps, but none that closes the round.
fn written(history: &MoveHistory, count: usize) -> String {
    let steps = history.steps()[..history.length().min(count)].iter();
    steps.map(|step| step.written(history.geometry())).collect::<Vec<_>>().join(" ")
}

/// How the present round came about, as text that sorts the same way in every browser.
pub fn origin(shared: &SharedState) -> String {
    let (Round { settings, tossed, .. }, history) = (&shared.played, shared.played.history());
    let mut out = Writer::default();
    out.id(history.game()).id(settings.mark).id(settings.start).id(history.starter()).flag("tossed", *tossed);
    write_results(&shared.results, &mut out);
    out.sealed() + settings.placement.id() + settings.rule.id() + settings.opening.id()
}

/// A round without its moves, and without whatever only one browser knows of it.
fn outline(played: &Round) -> Round {
    let blank = played.blank(played.id, played.earlier, Some(played.history().starter()));
    let settings = Settings { seats: [Seat::Friend; 2], ..played.settings };
    let mut outline = Round { settings, tossed: played.tossed, linked: true, ..blank };
    outline.moves.set_offer(played.moves.offer());
    outline
}

/// All of a state but its moves.
fn write_outline(shared: &SharedState, out: &mut Writer) {
    let history = shared.played.history();
    write_round(&outline(&shared.played), out);
    out.line("by").word(&shared.started_by.changes).id(shared.started_by.value).id(shared.amended_by);
    shared.seats.iter().fold(out.word(&shared.used_at), |out, seat| out.word(&seat.holder.value.person));
    out.score(shared.elsewhere);
    for SeatState { holder, name_changes, presence, reaction } in shared.seats {
        out.line("seat").word(&holder.changes).word(&holder.value.id).word(&holder.value.since.0);
        out.flag("offered", holder.value.is_offered).word(&name_changes);
        out.word(&presence.changes).id(presence.value).word(&reaction.changes).id(reaction.value);
    }
    write_results(&shared.results, out);
    let closing = CLOSINGS.iter().find(|it| it.1 == history.closing_step()).map_or("-", |it| it.0);
    out.line("line").word(&history.length()).word(&closing);
}

/// An outcome is its first letter.
fn write_results(results: &Results, out: &mut Writer) {
    out.line("summed").score(results.summed);
    for MatchResults { id, game, summed, outcomes } in results.matches() {
        let letters: String = outcomes.iter().filter_map(|outcome| outcome.id().chars().next()).collect();
        out.line("of").word(&id.0).id(*game).score(*summed).flag(&letters, !letters.is_empty());
    }
}

/// `own` supplies the moves before the message's stretch.
pub fn read(text: &str, own: &MoveHistory) -> Result<Message, ReadError> {
    match text.strip_prefix("live ").and_then(|rest| rest.split(' ').next()?.parse().ok()) {
        None | Some(..PREVIOUS_PROTOCOL) => return Err(ReadError::Nonsense),
        Some(PREVIOUS_PROTOCOL..=PROTOCOL) => {}
        Some(_) => return Err(ReadError::Newer),
    }
    match Reader::open(text).and_then(|(_, reader)| reader.whole(read_lines)) {
        Ok((message, stretch)) => with_moves(message, &stretch, own).ok_or(ReadError::Nonsense),
        Err(Fault::Newer) => Err(ReadError::Newer),
        Err(_) => Err(ReadError::Nonsense),
    }
}

fn read_lines(r: &mut Reader) -> Result<(Message, Stretch), Fault> {
    let (from, purpose, digest) = (r.line("from")?.number()?, r.id()?, r.number()?);
    let visitor = Visitor { person: read_or_0(r)?, seat: read_or_0(r)?, name: read_name("name", r)? };
    let envelope = Envelope { from, purpose, visitor };
    let is_older = r.has("match");
    let played = if is_older { read_older_round(r)? } else { read_round(r.line("round")?)? };
    let played = outline(&played);
    let (started_by, amended_by) = (read_register(r.line("by")?)?, r.id()?);
    let (used_at, persons) = (read_or_0(r)?, [read_or_0(r)?, read_or_0(r)?]);
    let elsewhere = if r.has_words() { r.score()? } else { Scoreline::default() };
    let (seats, results) = ([read_seat(r, persons[0])?, read_seat(r, persons[1])?], read_results(r)?);
    let is_sound = from != 0
        && (results.present.id, results.present.score()) == (played.match_id, played.earlier)
        && results.present.end() == played.id;
    r.expect(is_sound.then_some(()))?;
    let (moves, word) = (r.line("line")?.number()?, r.word()?);
    let closing = r.expect(CLOSINGS.iter().find(|closing| closing.0 == word))?.1;
    let (first, skipped) = (r.number()?, r.number()?);
    let stretch =
        Stretch { closing, first, skipped, moves: if r.has_words() { r.text() } else { "" }.to_owned() };
    let shared = SharedState { played, results, started_by, amended_by, seats, used_at, elsewhere };
    Ok((Message { envelope, shared, moves, digest, is_older }, stretch))
}

/// A number that a line may end without.
fn read_or_0(r: &mut Reader) -> Result<u64, Fault> {
    if r.has_words() { r.number() } else { Ok(0) }
}

fn read_register<T: Named>(r: &mut Reader) -> Result<Register<T>, Fault> {
    Ok(Register { changes: r.number()?, value: r.id()? })
}

fn read_seat(r: &mut Reader, person: u64) -> Result<SeatState, Fault> {
    let changes = r.line("seat")?.number()?;
    let value =
        Holder { id: r.number()?, person, since: RoundId(r.number()?), is_offered: r.flag("offered") };
    let holder = Register { changes, value };
    Ok(SeatState {
        holder,
        name_changes: r.number()?,
        presence: read_register(r)?,
        reaction: read_register(r)?,
    })
}

fn read_results(r: &mut Reader) -> Result<Results, Fault> {
    let (summed, mut closed) = (r.line("summed")?.score()?, Vec::new());
    while r.has("of") {
        let (id, game, summed) = (MatchId(r.number()?), r.game()?, r.score()?);
        let outcome = |letter| Outcome::ALL.iter().copied().find(|outcome| outcome.id().starts_with(letter));
        let outcomes = if r.has_words() { r.word()? } else { "" }.chars().map(outcome).collect();
        closed.push(MatchResults { id, game, summed, outcomes: r.expect(outcomes)? });
    }
    Ok(Results { summed, present: r.expect(closed.pop())?, closed })
}

/// `None` if the moves are illegal, or more than the message says.
fn with_moves(mut message: Message, stretch: &Stretch, own: &MoveHistory) -> Option<Message> {
    let round = &mut message.shared.played.moves;
    let mut history = round.history().clone();
    let joins = own.with_steps(&[]) == history && checksum(&written(own, stretch.first)) == stretch.skipped;
    if stretch.first == 0 || joins {
        history = history.with_steps(&own.steps()[..own.length().min(stretch.first)]);
        for word in stretch.moves.split_whitespace() {
            replay(&mut history, word, &[]).ok().filter(|()| history.closing_step().is_none())?;
        }
    }
    let is_whole = history.length() == message.moves;
    if history.length() > message.moves
        || message.moves > MAX_MOVES
        || stretch.closing.is_some() && history.is_over()
    {
        return None;
    }
    if let Some(step) = stretch.closing.filter(|_| is_whole) {
        history.push(step);
    }
    let offer = round.offer().filter(|_| is_whole);
    *round = history.into();
    round.set_offer(offer);
    Some(message)
}
