//! The site's pages, and their addresses. Each is the whole game, and differs in what it opens on.

use crate::games::{Game, LISTED};
use crate::named::Named;
use crate::prelude::*;

/// The language whose pages have none in their names.
pub const FIRST_LANGUAGE: &str = "en";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// It opens nothing, and is also Classic's page.
    Index,
    TwoPlayers,
    Daily,
    Game(Game),
}

impl Page {
    pub fn all() -> impl Iterator<Item = Self> {
        LISTED.iter().map(|&game| Self::of(game)).chain([Self::TwoPlayers, Self::Daily])
    }

    /// The page for a game of any size or variant.
    pub fn of(game: Game) -> Self {
        match LISTED[game.kind() as usize] {
            Game::Classic => Self::Index,
            listed => Self::Game(listed),
        }
    }

    /// Any name that is no other page's is the index's.
    pub fn named(name: &str) -> Self {
        Self::all().find(|page| page.name() == name).unwrap_or(Self::Index)
    }

    /// The page at an address without query or fragment. A host may leave `.html` out.
    pub fn at(address: &str) -> Self {
        let file = split_at_file(address).1;
        Self::named(file.split('.').next().unwrap_or_default())
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Index => "index",
            Self::TwoPlayers => "two-players",
            Self::Daily => "daily",
            Self::Game(game) => game.kind().id(),
        }
    }

    /// The game whose board it paints.
    pub fn game(self) -> Game {
        if let Self::Game(game) = self { game } else { Game::Classic }
    }

    /// Those of a query that opens the same.
    pub fn parameters(self) -> Vec<(&'static str, &'static str)> {
        match self {
            Self::Index => Vec::new(),
            Self::TwoPlayers => vec![("game", Game::Classic.kind().id()), ("opponent", "human")],
            Self::Daily => vec![("puzzle", "daily")],
            Self::Game(game) => vec![("game", game.kind().id())],
        }
    }

    /// `ultimate.html`, or `ultimate.es.html`.
    pub fn file(self, language: &str) -> String {
        match language {
            FIRST_LANGUAGE => format!("{}.html", self.name()),
            _ => format!("{}.{language}.html", self.name()),
        }
    }
}

/// Where the game is running.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    /// Without query or fragment.
    pub address: &'a str,
    /// The id of the language on screen.
    pub language: &'a str,
}

impl Site<'_> {
    pub fn page(&self) -> Page {
        Page::at(self.address)
    }

    /// The address of a page. The index keeps the one that it was reached by, which the host is known to serve.
    pub fn link(&self, page: Page, language: &str) -> String {
        let (folder, present) = split_at_file(self.address);
        let file = page.file(language);
        if file == "index.html" && present.is_empty() {
            self.address.to_owned()
        } else {
            format!("{folder}/{file}")
        }
    }
}

/// An address's folder, and what follows its last slash.
fn split_at_file(address: &str) -> (&str, &str) {
    address.rsplit_once('/').unwrap_or(("", address))
}
