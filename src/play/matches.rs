//! The match that a round belongs to: who plays, how it stands, and which round follows.

use super::{MatchId, MoveHistory, Next, Player, Round, RoundId, Scoreline, Seat, Settings};
use crate::board::Mark;
use crate::checksum::checksum;
use crate::games::{Ending, Outcome};
use crate::prelude::*;

/// At most so many rounds that ended unseen are taken from a friend's score.
const MAX_UNSEEN: u32 = 20;

impl Round {
    /// The first round of a new match.
    pub fn first(match_id: MatchId, settings: Settings, names: [Option<String>; 2]) -> Self {
        let starter = settings.first_starter();
        let history = settings.history(starter.unwrap_or(coin(match_id, 1)));
        let (amendments, earlier, linked, helped, committed, status, changed) = Default::default();
        let (id, tossed, moves) = (match_id.first_round(), starter.is_none(), history.into());
        Self {
            id,
            match_id,
            settings,
            amendments,
            names,
            earlier,
            linked,
            tossed,
            helped,
            committed,
            moves,
            status,
            changed,
        }
    }

    /// Another round of this match, in which nothing has happened.
    pub fn blank(&self, id: RoundId, earlier: Scoreline, starter: Option<Mark>) -> Self {
        let (tossed, coin) = (starter.is_none(), coin(self.match_id, earlier.rounds().saturating_add(1)));
        let moves = self.settings.history(starter.unwrap_or(coin)).into();
        let first = Self::first(self.match_id, self.settings, self.names.clone());
        Self { id, earlier, tossed, moves, amendments: self.amendments, linked: self.linked, ..first }
    }

    /// The round after this one, or another with the same starter if this one is not over.
    pub fn next(&self, id: RoundId) -> Self {
        let starter = self.history().starter();
        let Some(ending) = self.history().ending() else {
            return Self { tossed: self.tossed, ..self.blank(id, self.earlier, Some(starter)) };
        };
        let next_starter = match (self.settings.next, ending) {
            (Next::Same, _) => self.settings.first_starter(),
            (Next::Loser, Ending::Drawn) => Some(!starter),
            (Next::Loser, Ending::Won(winner)) if self.settings.game.rules().line_loses => Some(winner),
            (Next::Loser, Ending::Won(winner)) => Some(!winner),
        };
        self.blank(id, self.score(), next_starter)
    }

    /// From 1.
    pub fn number(&self) -> u32 {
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
        self.sole_player().map_or(self.history().turn(), |player| self.mark_of(player))
    }

    /// Seats `player` at this screen, and a friend opposite.
    pub fn take_seat(&mut self, player: Player) {
        self.settings.seats = [Seat::Friend; 2];
        self.settings.seats[player as usize] = Seat::Person;
    }

    /// Notes that a link is being sent. Of two people in mid-round, the one who moved last is its sender.
    pub fn send(&mut self) {
        self.linked = true;
        if self.settings.seats == [Seat::Person; 2]
            && !self.history().is_over()
            && let Some(sender) = self.history().last_actor().or(self.moves.offered_by())
        {
            self.take_seat(self.player_of(sender));
            if self.moves.offered_by() == Some(!sender) {
                self.moves.offer_draw(sender);
            }
        }
    }

    /// Whether the one player at this screen has to move.
    pub fn is_own_turn(&self) -> bool {
        let history = self.history();
        !history.is_over() && self.sole_player() == Some(self.player_of(history.turn()))
    }

    /// Whether nobody has moved, and the first move is a distant friend's.
    pub fn is_for_friend_to_start(&self) -> bool {
        let friend = self.sole_player().filter(|_| self.is_shared()).map(|own| self.mark_of(!own));
        self.history().steps_by_players() == 0 && friend == Some(self.history().turn())
    }

    /// How the line on the board ends for `player`.
    pub fn outcome(&self, player: Player) -> Option<Outcome> {
        self.history().ending().map(|ending| Outcome::of(ending, self.mark_of(player)))
    }

    /// For Player 1.
    pub fn score(&self) -> Scoreline {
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

    /// Whether a person has moved in the match.
    pub fn is_match_begun(&self) -> bool {
        self.earlier.rounds() > 0 || self.is_played()
    }

    /// Whether the match can go on under new settings. If not, they start a new one.
    pub fn admits(&self, new: Settings) -> bool {
        let old = self.settings;
        let best = self.wins(Player::One).max(self.wins(Player::Two));
        let reached = new.length != old.length && new.length.wins().is_some_and(|goal| best >= goal);
        new == Settings { next: new.next, length: new.length, ..old.with_unused_from(new) } && !reached
    }

    /// Goes on under settings that it [admits](Self::admits).
    pub fn amend(&mut self, new: Settings) {
        let changed = new != self.settings;
        (self.settings, self.amendments) = (new, self.amendments.saturating_add(changed.into()));
    }

    /// Takes the terms that may change in mid-match from another copy's settings, with that copy's count.
    pub fn adopt_terms(&mut self, theirs: Settings, amendments: u32) {
        (self.settings.length, self.settings.next) = (theirs.length, theirs.next);
        self.amendments = amendments;
    }

    /// The match that follows this one between the same distant friends. It begins with their first unplayed round.
    pub fn successor(&self) -> MatchId {
        MatchId(self.id.plus(self.is_played().into()).0)
    }

    /// The rounds that a friend's `later` round of this match shows to have ended since this one, and how, for Player 1.
    /// The score does not tell their order.
    pub fn unseen_before(&self, later: &Self) -> Vec<(RoundId, Outcome)> {
        let (first, score) = (self.id.plus(self.history().is_over().into()), self.score());
        let most =
            if later.match_id == self.match_id && score.leads_to(later.earlier) { MAX_UNSEEN } else { 0 };
        (0..most)
            .zip(score.steps_to(later.earlier))
            .map(|(index, outcome)| (first.plus(index), outcome))
            .collect()
    }

    /// This round, going on from `history`. That counts as help.
    pub fn continuing(self, history: MoveHistory) -> Self {
        let settings =
            Settings { opening: history.opening(), ..self.settings }.with_unused_from(self.settings);
        Self { settings, moves: history.into(), tossed: false, helped: true, ..self }
    }

    /// In a match that nobody here had a part in, whoever acts for a side takes its seat.
    pub fn claim(&mut self, mark: Mark) {
        if self.own_player().is_none() {
            self.take_seat(self.player_of(mark));
        }
    }
}

/// It falls the same way at both ends of a link.
fn coin(MatchId(id): MatchId, round_number: u32) -> Mark {
    // A checksum's bits follow its text too simply, so a multiplication mixes them.
    let mixed = checksum(&format!("{id} {round_number}")).wrapping_mul(0x9e37_79b9);
    if mixed < 1 << 31 { Mark::X } else { Mark::O }
}
