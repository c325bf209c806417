//! A game as a value: its kind, and the parameters that kind has. The public [`Game`] names each.

use super::{Game, Rule};
use crate::named::{Named, named};

named! {
    /// The values of the game selector, in its order. The catalogs name games by them too.
    pub enum GameKind {
        Classic = "classic",
        Ultimate = "ultimate",
        Five = "five",
        Four = "four",
        KitKatToe = "kit-kat-toe",
        Vanishing = "vanishing",
        Misere = "misere",
        Morris = "morris",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruleset {
    pub kind: GameKind,
    /// The squares along a side of the board.
    pub size: u8,
    /// Only five in a row has any but the free one.
    pub rule: Rule,
    /// Only Kit-Kat-Toe can place all three pieces in one move.
    pub places_at_once: bool,
}

/// The usual game of each kind.
pub const LISTED: [Game; GameKind::ALL.len()] = {
    use Game::*;
    [Classic, Ultimate, Five15, Four5, KitKatToe, Vanishing, Misere, Morris]
};

impl Game {
    pub(super) const fn definition(self) -> Ruleset {
        use {GameKind as Kind, Rule::*};
        let (kind, size, rule) = match self {
            Self::Classic => (Kind::Classic, 3, Free),
            Self::KitKatToe | Self::KitKatToeThree => (Kind::KitKatToe, 3, Free),
            Self::Misere => (Kind::Misere, 3, Free),
            Self::Vanishing => (Kind::Vanishing, 3, Free),
            Self::Morris => (Kind::Morris, 3, Free),
            Self::Ultimate => (Kind::Ultimate, 9, Free),
            Self::Four4 => (Kind::Four, 4, Free),
            Self::Four5 => (Kind::Four, 5, Free),
            Self::Four6 => (Kind::Four, 6, Free),
            Self::Five11 => (Kind::Five, 11, Free),
            Self::Five15 => (Kind::Five, 15, Free),
            Self::Five11Exact => (Kind::Five, 11, Exact),
            Self::Five15Exact => (Kind::Five, 15, Exact),
            Self::Five11Caro => (Kind::Five, 11, Caro),
            Self::Five15Caro => (Kind::Five, 15, Caro),
        };
        Ruleset { kind, size, rule, places_at_once: matches!(self, Self::KitKatToeThree) }
    }

    pub(crate) fn ruleset(self) -> Ruleset {
        self.rules().ruleset
    }

    pub(crate) fn kind(self) -> GameKind {
        self.ruleset().kind
    }

    pub(crate) fn rule(self) -> Rule {
        self.ruleset().rule
    }

    /// The game with this id, or the usual one of the kind with this id.
    pub(crate) fn from_any_id(id: &str) -> Option<Self> {
        Self::from_id(id).or_else(|| GameKind::from_id(id).map(|kind| LISTED[kind as usize]))
    }

    /// The game that has this ruleset, or else this one.
    fn changed_to(self, ruleset: Ruleset) -> Self {
        Self::all().find(|game| game.ruleset() == ruleset).unwrap_or(self)
    }

    /// This game with a rule and a way of placing, as far as its kind has those.
    pub(crate) fn varied(self, rule: Rule, places_at_once: bool) -> Self {
        let ruled = self.changed_to(Ruleset { rule, ..self.ruleset() });
        ruled.changed_to(Ruleset { places_at_once, ..ruled.ruleset() })
    }

    /// This game under a rule, with its pieces placed one at a time.
    pub(crate) fn with_rule(self, rule: Rule) -> Self {
        self.varied(rule, false)
    }

    /// What stands for all its variants: they share its ladder, rating and statistics.
    pub(crate) fn without_variant(self) -> Self {
        self.with_rule(Rule::Free)
    }

    /// Its value in the size selector, if its kind has several.
    pub(crate) fn size(self) -> Option<u32> {
        matches!(self.kind(), GameKind::Four | GameKind::Five).then_some(self.ruleset().size.into())
    }

    /// This game in each of those, smallest first.
    pub(crate) fn sizes(self) -> impl Iterator<Item = Self> {
        let is_sibling = move |other: &Self| (other.kind(), other.rule()) == (self.kind(), self.rule());
        Self::all().filter(move |other| self.size().is_some() && is_sibling(other))
    }
}
