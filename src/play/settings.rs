//! The terms of a match, and who sits at it.

use super::{MoveHistory, Opening};
use crate::board::Mark;
use crate::games::{Game, GameKind, Rule};
use crate::named::{Named, named};
use crate::opponent::Level;
use core::ops;

named! {
    /// `!player` is the other one.
    #[derive(PartialOrd, Ord)]
    pub enum Player {
        One = "1",
        Two = "2",
    }
}

impl ops::Not for Player {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::One { Self::Two } else { Self::One }
    }
}

/// Who plays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Someone at this screen.
    Person,
    Computer(Level),
    /// Someone elsewhere.
    Friend,
}

impl Named for Seat {
    const ALL: &[Self] = &[
        Self::Person,
        Self::Computer(Level::Easy),
        Self::Computer(Level::Beginner),
        Self::Computer(Level::Machine),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Strong),
        Self::Computer(Level::Expert),
        Self::Computer(Level::Champion),
        Self::Computer(Level::Perfect),
        Self::Friend,
    ];

    fn id(self) -> &'static str {
        match self {
            Self::Person => "human",
            Self::Computer(level) => level.id(),
            Self::Friend => "friend",
        }
    }
}

named! {
    pub enum Placement {
        Auto = "auto",
        One = "one",
        Three = "three",
    }
}

named! {
    /// Who starts round one.
    pub enum Start {
        Default = "default",
        One = "one",
        Two = "two",
        Toss = "toss",
    }
}

named! {
    /// Who starts later rounds.
    pub enum Next {
        Loser = "loser",
        Same = "same",
    }
}

named! {
    /// The wins that take the match.
    pub enum Length {
        Open = "open",
        Two = "2",
        Three = "3",
        Five = "5",
    }
}

impl Length {
    pub fn wins(self) -> Option<u32> {
        self.id().parse().ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// As chosen on the page, so never a variant.
    pub game: Game,
    /// By player. The computer is only ever Player 2, against a person.
    pub seats: [Seat; 2],
    /// It matters only in Kit-Kat-Toe, and the next two only in five in a row.
    pub placement: Placement,
    pub rule: Rule,
    pub opening: Opening,
    /// Player 1's.
    pub mark: Mark,
    pub start: Start,
    pub next: Next,
    pub length: Length,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: Game::Classic,
            seats: [Seat::Person, Seat::Computer(Level::Machine)],
            placement: Placement::Auto,
            rule: Rule::Free,
            opening: Opening::Free,
            mark: Mark::X,
            start: Start::Default,
            next: Next::Loser,
            length: Length::Open,
        }
    }
}

impl Settings {
    /// Each setting's key and value, as the page names them.
    pub fn entries(&self) -> [(&'static str, &'static str); 9] {
        [
            ("game", self.game.kind().id()),
            ("opponent", self.opponent().id()),
            ("placement", self.placement.id()),
            ("mark", self.mark.id()),
            ("start", self.start.id()),
            ("next", self.next.id()),
            ("length", self.length.id()),
            ("rule", self.rule.id()),
            ("opening", self.opening.id()),
        ]
    }

    /// These settings with one changed, if the key and the value are known.
    pub fn with(mut self, key: &str, value: &str) -> Option<Self> {
        match key {
            "game" if value == self.game.kind().id() => {}
            "size" => self.game = self.game.sizes().find(|game| game.size() == value.parse().ok())?,
            "game" => self.game = Game::from_any_id(value).filter(|&game| game.without_variant() == game)?,
            "opponent" if value == self.opponent().id() => {}
            "opponent" => self = self.against(Seat::from_id(value).filter(|&seat| seat != Seat::Friend)?),
            "placement" => self.placement = Named::from_id(value)?,
            "rule" => self.rule = Named::from_id(value)?,
            "opening" => self.opening = Named::from_id(value)?,
            "mark" => self.mark = Named::from_id(value)?,
            "start" => self.start = Named::from_id(value)?,
            "next" => self.next = Named::from_id(value)?,
            "length" => self.length = Named::from_id(value)?,
            _ => return None,
        }
        Some(self)
    }

    /// These settings for the person at this screen, as Player 1, and `opponent`.
    pub fn against(self, opponent: Seat) -> Self {
        Self { seats: [Seat::Person, opponent], ..self }
    }

    /// These settings with a level that the game lists.
    pub fn listed(self) -> Self {
        self.level().map_or(self, |level| self.against(Seat::Computer(level.in_game(self.game))))
    }

    /// These settings for exactly this game, which may be a variant.
    pub fn playing(self, game: Game) -> Self {
        let listed = Self { game: game.without_variant(), ..self };
        let placement = if game.ruleset().places_at_once { Placement::Three } else { Placement::One };
        match listed.variant() == game {
            true => listed,
            false => Self { placement, rule: game.rule(), ..listed }.with_unused_from(listed),
        }
    }

    /// These settings, with those that do not matter in their game taken from `other`.
    pub fn with_unused_from(self, other: Self) -> Self {
        let from = |kind| if self.game.kind() == kind { self } else { other };
        let Self { rule, opening, .. } = from(GameKind::Five);
        Self { placement: from(GameKind::KitKatToe).placement, rule, opening, ..self }
    }

    /// Whether both have the same game, with the same rule and opening.
    pub fn has_game_of(&self, other: &Self) -> bool {
        let terms = |it: &Self| (it.game, it.variant().rule(), it.opening_in_play());
        terms(self) == terms(other)
    }

    pub fn opening_in_play(&self) -> Opening {
        self.with_unused_from(Self::default()).opening
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        if let Seat::Computer(level) = self.seats[1] { Some(level) } else { None }
    }

    /// As the page lists opponents, where a friend is a person like any other.
    pub fn opponent(&self) -> Seat {
        self.level().map_or(Seat::Person, Seat::Computer)
    }

    /// The game that is played, once the placement and the rule are taken into account.
    pub fn variant(&self) -> Game {
        let at_once = match self.placement {
            Placement::Auto => self.level().is_some(),
            placement => placement == Placement::Three,
        };
        self.game.varied(self.rule, at_once)
    }

    /// An empty board.
    pub fn history(&self, starter: Mark) -> MoveHistory {
        MoveHistory::opened(self.variant(), starter, self.opening_in_play())
    }

    /// The mark that starts round one, or `None` if a coin decides.
    pub fn first_starter(&self) -> Option<Mark> {
        match self.start {
            Start::Default => (!self.game.match_defaults().toss).then_some(Mark::X),
            Start::One => Some(self.mark),
            Start::Two => Some(!self.mark),
            Start::Toss => None,
        }
    }
}
