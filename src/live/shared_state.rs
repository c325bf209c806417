//! What both ends of a live match have to agree on, and how two versions of it come together.

use crate::checksum::checksum;
use crate::named::Named;
use crate::play::merge::{self, Standing};
use crate::play::{Match, MoveHistory, Player, Round, RoundId, Score, Settings, Step};
use crate::record::UNSTATED;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedState {
    /// Counts the matches under one invitation, from 1. A visitor who has heard nothing is at 0.
    pub match_number: u32,
    /// The final score of the match before.
    pub before: Score,
    /// As a watcher sees it. The host is Player 1.
    pub played: Match,
    /// The id of the browser in Player 2's seat. Only the host changes it.
    pub guest: Option<u32>,
    /// How often that has been changed, and each name.
    pub seat_changes: u32,
    pub name_changes: [u32; 2],
}

/// Both ends give a round the same id, whoever starts it.
pub fn round_id(match_id: u32, number: u32) -> RoundId {
    RoundId(checksum(&format!("live {match_id} {number}")))
}

impl SharedState {
    pub fn new(match_number: u32, played: &Match) -> Self {
        let (before, played) = (Score::default(), neutral_copy(played));
        Self { match_number, before, played, guest: None, seat_changes: 0, name_changes: [0; 2] }
    }

    pub fn next_match_id(&self) -> u32 {
        checksum(&format!("after {}", self.played.id))
    }

    /// The next round, or the first of a new match.
    pub fn start_next(&mut self, new_match: bool) {
        if new_match {
            (self.match_number, self.before) = (self.match_number.saturating_add(1), self.played.score());
            let next = Match::new(self.next_match_id(), self.played.settings, self.played.names.clone());
            self.played = Match { amendments: self.played.amendments, ..next };
        } else {
            self.played.rematch(RoundId::default());
        }
        self.played = neutral_copy(&self.played);
    }

    /// Takes in what `other` knows besides. The order in which states are merged makes no difference.
    pub fn merge(&mut self, other: &Self) {
        let mut names = self.played.names.clone();
        for index in Player::ALL.iter().map(|&player| player as usize) {
            if (other.name_changes[index], &other.played.names[index])
                > (self.name_changes[index], &names[index])
            {
                (self.name_changes[index], names[index]) =
                    (other.name_changes[index], other.played.names[index].clone());
            }
        }
        let recency = |Self { match_number, played, .. }: &&Self| {
            (*match_number > 0, played.amendments, played.settings.length.id(), played.settings.next.id())
        };
        let Match { settings: terms, amendments, .. } = std::cmp::max_by_key(&*self, other, recency).played;
        if (other.seat_changes, other.guest) > (self.seat_changes, self.guest) {
            (self.seat_changes, self.guest) = (other.seat_changes, other.guest);
        }
        if other.match_number > self.match_number {
            (self.match_number, self.before, self.played) =
                (other.match_number, other.before, other.played.clone());
        } else if other.match_number == self.match_number {
            self.before = std::cmp::max_by_key(self.before, other.before, rank);
            self.played = settled(&self.played, &other.played);
        }
        self.played.names = names;
        self.played.adopt_terms(terms, amendments);
    }
}

/// A match without what is particular to one browser.
pub fn neutral_copy(played: &Match) -> Match {
    let mut round = Round::new(
        round_id(played.id, played.round_number()),
        taken(played.history()),
        played.round.tossed(),
    );
    round.set_offer(played.round.offer());
    let settings = UNSTATED.playing(played.history().game());
    let Settings { mark, start, next, length, .. } = played.settings;
    Match {
        round,
        linked: true,
        settings: Settings { mark, start, next, length, ..settings },
        ..played.clone()
    }
}

/// A line without what redo would take.
fn taken(history: &MoveHistory) -> MoveHistory {
    let mut taken = history.up_to(usize::MAX);
    closing_step(history).into_iter().for_each(|step| taken.push(step));
    taken
}

/// A resignation or an agreed draw.
pub fn closing_step(history: &MoveHistory) -> Option<Step> {
    history.steps().get(history.move_count()).copied()
}

fn rank(score: &Score) -> (u32, u32, u32) {
    (score.rounds(), score.wins, score.draws)
}

/// Two copies of one match as one. Where messages have crossed, the copy with more play stands, and a
/// resignation or an agreed draw from either closes it.
fn settled(own: &Match, other: &Match) -> Match {
    let same_start =
        |a: &Match, b: &Match| (a.earlier, a.history().starter()) == (b.earlier, b.history().starter());
    if same_start(own, other) && merge::standing(other, own) != Standing::Diverged {
        return Match { round: merge::merged(own, other).round, ..own.clone() };
    }
    let play = |played: &&Match| {
        let history = played.history();
        (
            played.earlier.rounds(),
            history.move_count(),
            rank(&played.earlier),
            history.starter().id(),
            history.written(usize::MAX),
        )
    };
    let winner = std::cmp::max_by_key(own, other, play);
    let mut history = winner.history().up_to(usize::MAX);
    let closings = [own, other].into_iter().filter(|played| same_start(played, winner));
    let closing =
        closings.filter_map(|played| closing_step(played.history())).max_by_key(|step| match step {
            Step::Resign(mark) => mark.id(),
            _ => "draw",
        });
    closing.filter(|_| !history.is_over()).into_iter().for_each(|step| history.push(step));
    let mut round = Round::new(winner.round.id(), history, winner.round.tossed());
    round.set_offer(winner.round.offer());
    Match { round, ..winner.clone() }
}
