//! Tabs around a relay that delivers only when a test lets it.

use crate::session::{Effect, Event, Relayed, Session};
use crate::tests::tab::{Memory, Tab};
use std::ops::{Index, IndexMut};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

pub struct Net {
    pub tabs: Vec<Tab>,
    pub invitation: String,
    /// All that the relay has kept.
    pub backlog: Vec<String>,
    /// Messages on their way, each with its receiver.
    pub in_flight: Vec<(usize, String)>,
}

/// A tab on a site that has a relay. Nothing in a live round waits for the solver, so it never answers.
pub fn online(store: &Memory) -> Tab {
    thread_local!(static SEED: std::cell::Cell<u64> = const { std::cell::Cell::new(1 << 32) });
    let mut session = Session::new(Box::new(store.clone()), SEED.replace(SEED.get() + 1));
    session.use_relay("https://relay.example".to_owned());
    let mut tab = Tab { session, store: store.clone(), holds_answers: true, ..Tab::open(&Memory::default()) };
    tab.send(Event::Refresh);
    tab
}

pub fn live(tab: &Tab) -> String {
    tab.attribute("board", "data-live").unwrap_or_default()
}

pub fn seat(tab: &Tab) -> String {
    tab.attribute("board", "data-seat").unwrap_or_default()
}

impl Net {
    pub fn invited(settings: &str) -> Self {
        let mut host = online(&Memory::default());
        let link = host
            .set("opponent=human")
            .set(settings)
            .send(Event::Invite(0x0123_4567_89ab_cdef << 60))
            .text("share-link");
        let invitation = link.split_once('#').unwrap().1.to_owned();
        Self { tabs: vec![host], invitation, backlog: Vec::new(), in_flight: Vec::new() }
    }

    pub fn joined(settings: &str) -> Self {
        let mut net = Self::invited(settings);
        net.settle().visit("Guest");
        net
    }

    /// Someone opens the invitation in a browser of their own, and joins.
    pub fn visit(&mut self, name: &str) -> usize {
        let mut tab = online(&Memory::default());
        tab.follow(&self.invitation).send(Event::Join(name.to_owned()));
        self.tabs.push(tab);
        self.settle();
        self.tabs.len() - 1
    }

    /// Connects the tabs that ask for it, and takes what they have sent.
    pub fn collect(&mut self) {
        while let Some(who) = self.tabs.iter().position(|tab| !tab.effects.is_empty()) {
            for effect in std::mem::take(&mut self[who].effects) {
                match effect {
                    Effect::Listen(Some(_)) => self.reconnect(who),
                    Effect::Send(message) => {
                        assert!(message.len() <= 3000, "a message of {} bytes", message.len());
                        self.in_flight.extend((0..self.tabs.len()).map(|to| (to, message.clone())));
                        self.backlog.push(message);
                    }
                    _ => {}
                }
            }
        }
    }

    pub fn reconnect(&mut self, who: usize) {
        let backlog = self.backlog.clone();
        self[who].send(Event::Relayed(Relayed::Connected(backlog)));
    }

    pub fn reload(&mut self, who: usize) {
        self[who] = online(&self[who].store.clone());
    }

    pub fn deliver(&mut self, (to, message): (usize, String)) {
        self[to].send(Event::Relayed(Relayed::Heard(vec![message])));
        self.collect();
    }

    /// Everyone hears a message that no tab has sent.
    pub fn inject(&mut self, message: &str) -> &mut Self {
        (0..self.tabs.len()).for_each(|to| self.deliver((to, message.to_owned())));
        self
    }

    /// Delivers everything, in order, until all have fallen silent.
    pub fn settle(&mut self) -> &mut Self {
        self.collect();
        for _ in 0..5000 {
            if self.in_flight.is_empty() {
                return self;
            }
            let next = self.in_flight.remove(0);
            self.deliver(next);
        }
        panic!("the tabs never stop answering each other: {:#?}", &self.backlog[self.backlog.len() - 4..]);
    }

    /// Has each move made by whoever is on turn.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for mv in moves.split(' ') {
            self.tabs.iter_mut().find(|tab| tab.session.check_turn().is_ok()).unwrap().click(mv);
            self.settle();
        }
        self
    }
}

impl Index<usize> for Net {
    type Output = Tab;

    fn index(&self, who: usize) -> &Tab {
        &self.tabs[who]
    }
}

impl IndexMut<usize> for Net {
    fn index_mut(&mut self, who: usize) -> &mut Tab {
        &mut self.tabs[who]
    }
}
