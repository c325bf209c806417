//! The players: their names in sentences, and their cards.

use super::{Content, Facts};
use crate::board::Mark;
use crate::games::Outcome;
use crate::named::Named;
use crate::play::{Player, Round, Seat};
use crate::session::Session;
use crate::words::{Text, Who, say};

/// The ids of a card, its name, its score and the button on its face.
const CARDS: [[&str; 4]; 2] =
    [["card-1", "name-1", "score-1", "face-1"], ["card-2", "name-2", "score-2", "face-2"]];

/// A longer name is set smaller on its card.
const SHORT_NAME: usize = 8;

pub fn name(played: &Round, player: Player) -> Text {
    match (played.name(player), player, played.seat(player)) {
        (Some(name), ..) => Text::name(name),
        (None, _, computer @ Seat::Computer(_)) => say::opponent(computer, played.settings.game),
        (None, Player::One, _) => say::player_1(),
        (None, Player::Two, _) => say::player_2(),
    }
}

/// The player of `mark` on the board. Outside a match and its review, sides go by their marks.
pub fn name_of(session: &Session, mark: Mark) -> Text {
    session.named_round().map_or(mark.into(), |played| name(played, played.player_of(mark)))
}

/// A live player is spoken to, not about, and so is an unnamed person who plays the computer.
pub fn is_you(session: &Session, mark: Mark) -> bool {
    let goes_by_name =
        |played: &Round| played.computer().is_some() && played.name(played.player_of(mark)).is_some();
    let reader = session
        .scene()
        .walkthrough()
        .map_or(session.distant_side().map(|other| !other), |it| it.review().reader);
    reader == Some(mark) && !session.named_round().is_some_and(goes_by_name)
}

pub fn who(session: &Session, mark: Mark) -> Who {
    Sides::of(session).who(mark)
}

/// What the two sides are called in a sentence.
pub struct Sides {
    names: [Text; 2],
    reader: Option<Mark>,
}

impl Sides {
    pub fn of(session: &Session) -> Self {
        let both = [Mark::X, Mark::O];
        Self {
            names: both.map(|mark| name_of(session, mark)),
            reader: both.into_iter().find(|&mark| is_you(session, mark)),
        }
    }

    #[cfg(test)]
    pub fn by_marks() -> Self {
        Self { names: [Mark::X, Mark::O].map(Text::from), reader: None }
    }

    pub fn name(&self, mark: Mark) -> Text {
        self.names[mark as usize].clone()
    }

    pub fn who(&self, mark: Mark) -> Who {
        Who(if self.reader == Some(mark) { Text::you() } else { self.name(mark) })
    }
}

pub fn describe(session: &Session, facts: &mut Facts) {
    let (played, round) = (session.present(), session.shown_round());
    let options = session.profile().preferences.options;
    facts.show("scores", session.shown_match().is_some());
    facts.text("score-draws", played.score().draws.into());
    for (&player, [card, name_box, score, button]) in Player::ALL.iter().zip(CARDS) {
        let (mark, goal) = (played.mark_of(player), played.goal());
        facts.attribute(card, "data-side", Some(mark.id()));
        facts.attribute(card, "aria-label", Some(mark));
        facts.flag(card, "data-lit", round.ending().is_none() && round.turn() == mark);
        facts.attribute(card, "data-goal", goal);
        facts.attribute(card, "data-wins", goal.map(|goal| played.wins(player).min(goal)));
        facts.value(name_box, name(played, player));
        facts.state(name_box, Content::Long(name(played, player), SHORT_NAME));
        facts.text(score, played.wins(player).into());
        let level = played.settings.level().filter(|_| player == Player::Two);
        let face = level.or(options.faces[player as usize].filter(|_| session.picks_face(player)));
        let mood = match played.outcome(player) {
            Some(Outcome::Win) => "happy",
            Some(Outcome::Loss) => "sad",
            _ if level.is_some() && session.thinking().is_choosing() => "thinking",
            _ => "calm",
        };
        facts.attribute(card, "data-level", face.map(Named::id));
        facts.attribute(card, "data-face", face.map(|_| mood));
        facts.show(button, session.picks_face(player));
    }
    facts.show("helped", played.is_helped());
    // Either of two people at one screen may have had the help.
    facts
        .state("helped", Content::Parent(played.sole_player().map_or("draws", |own| CARDS[own as usize][0])));
}
