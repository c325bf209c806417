//! Tabs around a relay that delivers only when a test lets it.

use crate::live::{Heard, Presence};
use crate::record::Invitation;
use crate::session::{Effect, Event, Relay, Relayed};
use crate::tests::tab::{Memory, Tab};
use std::collections::HashMap;
use std::ops::{Index, IndexMut};
use std::rc::Rc;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

/// A room's key, as it is written, and a text.
pub type Message = (String, String);

pub struct Net {
    pub tabs: Vec<Tab>,
    pub invitation: String,
    /// All that the relay has kept.
    pub backlog: Vec<Message>,
    /// Messages on their way, each with its receiver.
    pub in_flight: Vec<(usize, Message)>,
    /// The relay's clock, and what it showed when each text was last posted.
    clock: u64,
    posted: HashMap<String, u64>,
    /// The one tab of each browser that listens.
    listeners: Vec<usize>,
    /// The keys that each tab would listen under, and what it would send if it were closed.
    keys: HashMap<usize, String>,
    farewells: HashMap<usize, Option<(u128, String)>>,
}

/// A tab on a site that has a relay. Nothing in a live round waits for the solver, so it never answers.
pub fn online(store: &Memory) -> Tab {
    let mut tab = unopened_online(store);
    tab.send(Event::Refresh);
    tab
}

fn unopened_online(store: &Memory) -> Tab {
    let mut tab = Tab::unopened(store);
    tab.session.use_relay(Relay { address: "https://relay.example".to_owned(), is_usable: true });
    tab.holds_answers = true;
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
        Self {
            tabs: vec![host],
            invitation,
            backlog: Vec::new(),
            in_flight: Vec::new(),
            clock: 0,
            posted: HashMap::new(),
            listeners: Vec::new(),
            keys: HashMap::new(),
            farewells: HashMap::new(),
        }
    }

    pub fn joined(settings: &str) -> Self {
        let mut net = Self::invited(settings);
        net.settle().visit("Guest");
        net
    }

    /// Someone opens the invitation in a browser of their own, and joins.
    pub fn visit(&mut self, name: &str) -> usize {
        self.tabs.push(online(&Memory::default()));
        self.join(self.tabs.len() - 1, &self.invitation.clone(), name).settle();
        self.tabs.len() - 1
    }

    pub fn join(&mut self, who: usize, invitation: &str, name: &str) -> &mut Self {
        self[who].follow(invitation).send(Event::Join(name.to_owned()));
        self
    }

    /// Opens a new room, and returns its invitation.
    pub fn invite(&mut self, who: usize, key: u128) -> String {
        self[who].send(Event::Invite(key));
        self.shown_link(who)
    }

    pub fn shown_link(&self, who: usize) -> String {
        self[who].text("share-link").split_once('#').unwrap().1.to_owned()
    }

    /// How many rooms a tab listens to.
    pub fn listened(&mut self, who: usize) -> usize {
        self.collect();
        self.keys.get(&who).map_or(0, |keys| keys.split_whitespace().count())
    }

    /// Moves every clock on. The relay forgets after half a day.
    pub fn pass_hours(&mut self, hours: u64) -> &mut Self {
        self.settle().backlog.retain(|_| hours < 12);
        self.clock += hours * 3_600_000;
        self.tabs.iter_mut().for_each(|tab| tab.now.instant += hours * 3_600_000);
        self
    }

    /// Connects the tabs that ask for it, and takes what they have sent.
    pub fn collect(&mut self) {
        while let Some(who) = self.tabs.iter().position(|tab| !tab.effects.is_empty()) {
            for effect in std::mem::take(&mut self[who].effects) {
                match effect {
                    Effect::Listen(keys) => {
                        self.keys.insert(who, keys);
                        self.reconnect(who);
                    }
                    Effect::Send(key, text) => {
                        self.post((key, text));
                        if !self.listeners.contains(&who) {
                            self.reconnect(who);
                        }
                    }
                    Effect::Farewell(message) => _ = self.farewells.insert(who, message),
                    _ => {}
                }
            }
        }
    }

    fn post(&mut self, (key, text): (u128, String)) {
        assert!(text.len() <= 3000, "a message of {} bytes", text.len());
        self.posted.insert(text.clone(), self.clock);
        let message = (Invitation::written_key(key), text);
        let listens = |to: &&usize| self.keys.get(to).is_some_and(|keys| keys.contains(&message.0));
        self.in_flight.extend(self.listeners.iter().filter(listens).map(|&to| (to, message.clone())));
        self.backlog.push(message);
    }

    fn hear(&mut self, who: usize, key: &str, texts: &[String]) {
        let at = |text| self[who].now.instant - self.posted.get(text).map_or(0, |posted| self.clock - posted);
        let heard = texts.iter().map(|text| Heard { text: text.clone(), at: at(text) }).collect();
        self[who].send(Event::Relayed(Relayed::Heard(key.to_owned(), heard)));
    }

    /// Makes a tab the one that listens for its browser, on a new stream.
    pub fn reconnect(&mut self, who: usize) {
        let is_same_browser = |&other: &usize| Rc::ptr_eq(&self[other].store.slots, &self[who].store.slots);
        if let Some(old) = self.listeners.iter().copied().find(is_same_browser) {
            self.listeners.retain(|&other| other != old);
            self[old].send(Event::Relayed(Relayed::Attention(None)));
        }
        self.listeners.push(who);
        self[who].send(Event::Relayed(Relayed::Attention(Some(Presence::Here))));
        for key in self.keys.get(&who).cloned().unwrap_or_default().split_whitespace() {
            let kept: Vec<_> = self.backlog.iter().filter(|it| it.0 == key).map(|it| it.1.clone()).collect();
            self.hear(who, key, &kept[kept.len().saturating_sub(8)..]);
        }
        self[who].send(Event::Relayed(Relayed::Connected));
    }

    /// The tab hears nothing more until it is reloaded.
    pub fn close(&mut self, who: usize) -> &mut Self {
        self.collect();
        if self.listeners.contains(&who) {
            self.listeners.retain(|&other| other != who);
            self.in_flight.retain(|&(to, _)| to != who);
            self.farewells.remove(&who).flatten().into_iter().for_each(|message| self.post(message));
        }
        self
    }

    pub fn reload(&mut self, who: usize) -> &mut Self {
        self.close(who).keys.remove(&who);
        self[who] = self[who].reloaded_as(unopened_online(&self[who].store));
        self
    }

    pub fn deliver(&mut self, (to, (key, text)): (usize, Message)) {
        self.hear(to, &key, &[text]);
        self.collect();
    }

    /// Everyone in the room that was last sent to hears a message that no tab has sent.
    pub fn inject(&mut self, message: &str) -> &mut Self {
        let message = (self.backlog.last().unwrap().0.clone(), message.to_owned());
        self.listeners.clone().into_iter().for_each(|to| self.deliver((to, message.clone())));
        self
    }

    /// Delivers everything, in order, until all have fallen silent.
    pub fn settle(&mut self) -> &mut Self {
        self.collect();
        for _ in 0..5000 {
            if self.in_flight.is_empty() {
                // Each tab learns what the others have stored.
                for who in [0, 1].into_iter().flat_map(|_| 0..self.tabs.len()).collect::<Vec<_>>() {
                    self[who].send(Event::Refresh);
                    self.collect();
                }
            }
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
