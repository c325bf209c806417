//! A browser tab without the browser: a session, a store that tabs can share, and the page's facts.

use super::support::cell;
use crate::board::Cells;
use crate::named::Named;
use crate::play::Player;
use crate::puzzle::Day;
use crate::record::{Slot, Store};
use crate::session::{Action, Effect, Event, Session};
use crate::solver::Search;
use crate::view::{Content, View};
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Memory {
    slots: Rc<RefCell<HashMap<Slot, String>>>,
    /// Writes to these slots fail.
    pub full: Rc<Cell<&'static [Slot]>>,
}

impl Store for Memory {
    fn get(&self, slot: Slot) -> Option<String> {
        self.slots.borrow().get(&slot).cloned()
    }

    fn set(&mut self, slot: Slot, text: &str) -> bool {
        let fits = !self.full.get().contains(&slot);
        if fits {
            self.slots.borrow_mut().insert(slot, text.to_owned());
        }
        fits
    }

    fn remove(&mut self, slot: Slot) {
        self.slots.borrow_mut().remove(&slot);
    }
}

pub struct Tab {
    pub session: Session,
    pub store: Memory,
    pub today: Day,
    /// The computer's latest pause, which ends only on [`Tab::wait`].
    pub pause: Option<u64>,
    pub effects: Vec<Effect>,
}

impl Tab {
    pub fn open(store: &Memory, seed: u64) -> Self {
        let session = Session::new(Box::new(store.clone()), seed);
        let mut tab =
            Self { session, store: store.clone(), today: Day(20_812), pause: None, effects: Vec::new() };
        tab.send(Event::Refresh);
        tab
    }

    /// A first visit, with settings such as `game=morris opponent=human`.
    pub fn with(settings: &str) -> Self {
        thread_local!(static SEED: Cell<u64> = const { Cell::new(0) });
        let mut tab = Self::open(&Memory::default(), SEED.replace(SEED.get() + 1));
        tab.set(settings);
        tab
    }

    pub fn reloaded(&self) -> Self {
        Self::open(&self.store, u64::from(self.session.present().seed) + 1)
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.session.update(event, self.today) {
            match effect {
                Effect::Solve(game) => _ = self.send(Event::Solved(Search::new(game).finish())),
                Effect::Pause { ticket, .. } => self.pause = Some(ticket),
                other => self.effects.push(other),
            }
        }
        self
    }

    /// Lets the computer make its moves.
    pub fn wait(&mut self) -> &mut Self {
        while let Some(ticket) = self.pause.take() {
            self.send(Event::PauseOver(ticket));
        }
        self
    }

    pub fn set(&mut self, settings: &str) -> &mut Self {
        for (key, value) in settings.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
            self.send(Event::Set { key: key.to_owned(), value: value.to_owned() });
        }
        self
    }

    pub fn rename(&mut self, player: Player, name: &str) -> &mut Self {
        self.send(Event::Rename(player, name.to_owned()))
    }

    /// Presses buttons by their ids.
    pub fn press(&mut self, ids: &str) -> &mut Self {
        ids.split(' ').fold(self, |tab, id| tab.send(Event::Act(Action::from_id(id).unwrap())))
    }

    /// Clicks the cell of each digit.
    pub fn click(&mut self, cells: &str) -> &mut Self {
        cells
            .chars()
            .filter_map(|c| c.to_digit(10))
            .fold(self, |tab, number| tab.send(Event::Click(cell(number))))
    }

    /// Plays the round out against the computer, with the best or the worst moves.
    pub fn play_out(&mut self, well: bool) -> &mut Self {
        while self.wait().session.check_turn().is_ok() {
            let position = *self.session.table().position();
            let solution = super::support::solution(position.game());
            let merit = |&mv: &_| solution.value_of(&position, mv).merit() * if well { 1 } else { -1 };
            self.click(&position.moves().into_iter().max_by_key(merit).unwrap().to_string());
        }
        self
    }

    pub fn link(&mut self) -> String {
        self.press("share");
        let link =
            |effect: &Effect| if let Effect::ShareLink(link) = effect { Some(link.clone()) } else { None };
        self.effects.iter().rev().find_map(link).unwrap()
    }

    pub fn follow(&mut self, link: &str) -> &mut Self {
        self.send(Event::Link(link.to_owned()))
    }

    pub fn import(&mut self, bytes: &[u8]) -> &mut Self {
        self.send(Event::Import(Ok(bytes.to_vec())))
    }

    fn facts(&self, id: &str) -> impl Iterator<Item = Content> {
        View::of(&self.session).facts.0.into_iter().filter(move |fact| fact.id == id).map(|fact| fact.content)
    }

    pub fn text(&self, id: &str) -> String {
        let text = self.facts(id).find_map(|content| match content {
            Content::Text(text) | Content::Value(text) => Some(text),
            Content::Items(_, items) => Some(items.concat()),
            _ => None,
        });
        text.unwrap().trim().to_owned()
    }

    pub fn attribute(&self, id: &str, wanted: &str) -> Option<String> {
        self.facts(id).find_map(|content| match content {
            Content::Attribute(name, value) if name == wanted => value,
            _ => None,
        })
    }

    pub fn shows(&self, id: &str) -> bool {
        self.attribute(id, "hidden").is_none()
    }

    /// The numbers of the cells that have an attribute, run together.
    pub fn cells(&self, attribute: &str) -> String {
        let has = |cell: &_| self.attribute(&format!("cell-{cell}"), attribute).is_some();
        Cells::ALL.into_iter().filter(has).map(|cell| cell.digit()).collect()
    }

    pub fn turn(&self) -> String {
        self.attribute("board", "data-turn").unwrap()
    }

    pub fn moves(&self) -> String {
        let list = View::of(&self.session).moves;
        (0..list.moves.len()).map(|index| list.entry(index).unwrap().written).collect::<Vec<_>>().join(" ")
    }

    /// Player 1's wins, the draws and Player 2's wins.
    pub fn score(&self) -> String {
        ["score-1", "score-draws", "score-2"].map(|id| self.text(id)).join(" ")
    }

    pub fn kept(&self) -> usize {
        self.session.profile.shelf.kept.len()
    }
}

/// Asserts that a text on the page holds a phrase.
#[track_caller]
pub fn says(tab: &Tab, id: &str, phrase: &str) {
    let text = tab.text(id);
    assert!(text.contains(phrase), "#{id} says {text:?}, not {phrase:?}");
}
