//! A match: a series of rounds between two seats, of which only the last is kept as moves.

use super::{MoveHistory, Next, Offer, Player, Round, RoundId, Score, Seat, Settings, Step};
use crate::board::Mark;
use crate::checksum::checksum;
use crate::games::{Ending, Outcome, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// Shared by all its copies.
    pub id: u32,
    pub settings: Settings,
    /// How often its length, or who starts later rounds, has been changed. Of two copies, the higher stands.
    pub amendments: u32,
    /// By player, and `None` until edited.
    pub names: [Option<String>; 2],
    /// The rounds before the present one, for Player 1.
    pub earlier: Score,
    pub round: Round,
    /// It has been sent or received, so someone else holds a copy.
    pub linked: bool,
}

/// How a match's round began. Two copies with the same opening differ only in what was played in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    match_id: u32,
    round: RoundId,
    /// Player 1's.
    mark: Mark,
    position: Position,
}

impl Match {
    pub fn new(id: u32, settings: Settings, names: [Option<String>; 2]) -> Self {
        let round = opened(RoundId(id), &settings, settings.first_starter(), coin(id, 1));
        Self { id, settings, amendments: 0, names, earlier: Score::default(), round, linked: false }
    }

    pub fn history(&self) -> &MoveHistory {
        self.round.history()
    }

    pub fn opening(&self) -> Opening {
        let position = *self.history().position_at(0);
        Opening { match_id: self.id, round: self.round.id(), mark: self.settings.mark, position }
    }

    pub fn round_number(&self) -> u32 {
        self.earlier.rounds().saturating_add(1)
    }

    pub fn seat(&self, player: Player) -> Seat {
        self.settings.seats[player as usize]
    }

    pub fn name(&self, player: Player) -> Option<&str> {
        self.names[player as usize].as_deref()
    }

    pub fn mark_of(&self, player: Player) -> Mark {
        if player == Player::One { self.settings.mark } else { !self.settings.mark }
    }

    pub fn player_of(&self, mark: Mark) -> Player {
        if mark == self.settings.mark { Player::One } else { Player::Two }
    }

    /// The computer's mark, if it plays.
    pub fn computer(&self) -> Option<Mark> {
        self.settings.level().map(|_| self.mark_of(Player::Two))
    }

    /// The player whose results the statistics hold: the first who is at this screen.
    pub fn own_player(&self) -> Option<Player> {
        [Player::One, Player::Two].into_iter().find(|&player| self.seat(player) == Seat::Person)
    }

    /// The player at this screen, if there is just one.
    pub fn sole_player(&self) -> Option<Player> {
        self.own_player().filter(|&player| self.seat(!player) != Seat::Person)
    }

    /// Whether it is played with a friend who holds a copy.
    pub fn is_shared(&self) -> bool {
        self.linked && self.computer().is_none()
    }

    /// Who resigns or offers a draw from this screen.
    pub fn proposer(&self) -> Mark {
        self.sole_player().map_or(self.history().position().turn(), |player| self.mark_of(player))
    }

    /// Seats `player` at this screen, and a friend opposite.
    pub fn take_seat(&mut self, player: Player) {
        self.settings.seats = [Seat::Friend; 2];
        self.settings.seats[player as usize] = Seat::Person;
    }

    /// Notes that a link is being sent. Of two people in mid-round, the one who moved last is its sender.
    pub fn send(&mut self) {
        self.linked = true;
        let last_mover = self.history().moves().last().map(|(position, _)| position.turn());
        if self.settings.seats == [Seat::Person; 2]
            && !self.history().is_over()
            && let Some(sender) = last_mover.or(self.round.offered_by())
        {
            self.take_seat(self.player_of(sender));
            let offer = self.round.offer().filter(|offer| !offer.declined);
            self.round.set_offer(offer.map(|offer| Offer { by: sender, ..offer }));
        }
    }

    /// How the present round ended for `player`.
    pub fn outcome(&self, player: Player) -> Option<Outcome> {
        self.history().ending().map(|ending| Outcome::of(ending, self.mark_of(player)))
    }

    /// For Player 1.
    pub fn score(&self) -> Score {
        self.outcome(Player::One).map_or(self.earlier, |outcome| self.earlier.with(outcome))
    }

    pub fn wins(&self, player: Player) -> u32 {
        if player == Player::One { self.score().wins } else { self.score().losses }
    }

    /// The wins that take the match. A length that was set at the other end of a link may come too late,
    /// with a round begun beyond it, and then does not count.
    pub fn goal(&self) -> Option<u32> {
        self.settings.length.wins().filter(|&goal| self.earlier.wins.max(self.earlier.losses) < goal)
    }

    /// Who has won a match that has a length.
    pub fn winner(&self) -> Option<Player> {
        let goal = self.goal()?;
        [Player::One, Player::Two].into_iter().find(|&player| self.wins(player) >= goal)
    }

    pub fn round_is_touched(&self) -> bool {
        self.history().has_step_by_person(self.computer())
    }

    /// Whether a person has moved in it.
    pub fn is_touched(&self) -> bool {
        self.earlier.rounds() > 0 || self.round_is_touched()
    }

    /// Whether the match can go on under new settings. If not, they start a new one.
    pub fn admits(&self, new: Settings) -> bool {
        let old = self.settings;
        let placement =
            if old.game.match_defaults().at_once.is_some() { old.placement } else { new.placement };
        let best = self.wins(Player::One).max(self.wins(Player::Two));
        let reached = new.length != old.length && new.length.wins().is_some_and(|goal| best >= goal);
        new == Settings { placement, next: new.next, length: new.length, ..old } && !reached
    }

    /// Goes on under settings that it [admits](Self::admits).
    pub fn amend(&mut self, new: Settings) {
        let changed = (new.length, new.next) != (self.settings.length, self.settings.next);
        (self.settings, self.amendments) = (new, self.amendments.saturating_add(changed.into()));
    }

    /// Takes the terms that may change in mid-match from another copy's settings, with that copy's count.
    pub fn adopt_terms(&mut self, theirs: Settings, amendments: u32) {
        (self.settings.length, self.settings.next) = (theirs.length, theirs.next);
        self.amendments = amendments;
    }

    /// The id of the match that follows it between the same distant friends: that of their first unplayed round.
    pub fn successor_id(&self) -> u32 {
        self.round.id().plus(self.round_is_touched().into()).0
    }

    /// Starts the next round, or another with the same starter if this one is not over.
    pub fn rematch(&mut self, id: RoundId) {
        let starter = self.history().starter();
        let Some(ending) = self.history().ending() else {
            self.round =
                Round::new(id, MoveHistory::new(self.history().game(), starter), self.round.tossed());
            return;
        };
        let next_starter = match (self.settings.next, ending) {
            (Next::Same, _) => self.settings.first_starter(),
            (Next::Loser, Ending::Drawn) => Some(!starter),
            (Next::Loser, Ending::Won(winner)) if self.settings.game.rules().line_loses => Some(winner),
            (Next::Loser, Ending::Won(winner)) => Some(!winner),
        };
        self.earlier = self.score();
        self.round = opened(id, &self.settings, next_starter, coin(self.id, self.round_number()));
    }

    /// This match, with its round going on from `history`. That counts as help.
    pub fn continuing(self, history: MoveHistory) -> Self {
        let mut round = Round::new(self.round.id(), history, false);
        round.note_help(true);
        Self { round, ..self }
    }

    /// Takes a step made at this screen by the player of `mark`.
    pub fn take(&mut self, mark: Mark, step: Step) {
        self.claim(mark);
        self.round.take(step);
    }

    /// In a match that nobody here had a part in, whoever acts for a side takes its seat.
    pub fn claim(&mut self, mark: Mark) {
        if self.own_player().is_none() {
            self.take_seat(self.player_of(mark));
        }
    }
}

fn opened(id: RoundId, settings: &Settings, starter: Option<Mark>, coin: Mark) -> Round {
    Round::new(id, MoveHistory::new(settings.variant(), starter.unwrap_or(coin)), starter.is_none())
}

/// It falls the same way at both ends of a link.
fn coin(match_id: u32, round_number: u32) -> Mark {
    // A checksum's bits follow its text too simply, so a multiplication mixes them.
    let mixed = checksum(&format!("{match_id} {round_number}")).wrapping_mul(0x9e37_79b9);
    if mixed < 1 << 31 { Mark::X } else { Mark::O }
}
