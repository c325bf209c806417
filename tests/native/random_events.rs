//! Whatever happens in whatever order, in two tabs, on another device and at a friend's, no round that has ended is
//! missing or counted twice.

mod steps;

use super::merging::{assert_laws, merged_profiles};
use super::support::seeded;
use super::tab::{Memory, Tab, on_page};
use super::tabs::two_tabs;
use crate::games::Game;
use crate::named::Named;
use crate::play::{MAX_MOVES, Profile, RoundKey, Statistics};
use crate::record::{Slot, backup, link};
use crate::session::{Action, Event};
use proptest::prelude::*;
use std::collections::HashSet;
use steps::{Input, Post, Turn};

/// Which rounds a browser should hold as ended. It is kept by watching the boards and the files.
#[derive(Default)]
struct Ledger {
    /// Those that have ended on one of its boards, or came with an import that can no longer be taken back.
    lasting: HashSet<RoundKey>,
    /// Those that came with the last import.
    imported: HashSet<RoundKey>,
}

fn ended(profile: &Profile) -> HashSet<RoundKey> {
    profile.rounds.all().filter(|round| round.result().is_some()).map(|round| round.key()).collect()
}

struct Browser {
    tabs: Vec<Tab>,
    ledger: Ledger,
}

impl Browser {
    fn step(&mut self, which: usize, step: &Input, post: &mut Post) {
        let now = self.tabs.iter().map(|tab| tab.now.instant).max().unwrap();
        let (tab, ledger) = (&mut self.tabs[which], &mut self.ledger);
        tab.now.instant = now + 1;
        let (before, state) = (ended(tab.profile()), tab.session.store().state());
        step.take(tab, post, &mut |tab| {
            let present = tab.session.present();
            if present.history().is_over()
                && !before.contains(&present.key())
                && !matches!(step, Input::Import(_))
            {
                ledger.lasting.insert(present.key());
            }
        });

        let after = tab.session.store().state();
        if after.erased != state.erased {
            *ledger = Ledger::default();
        } else if after.epoch != state.epoch {
            ledger.imported.clear();
        } else if let Input::Import(index) = step {
            let file = ended(&backup::read(index.get::<String>(&post.backups).as_bytes()).unwrap().profile);
            if after.imported != state.imported {
                ledger.lasting.extend(ledger.imported.drain());
            }
            ledger.imported.extend(file);
        }
    }

    /// Both tabs act on the same save, and the second writes last.
    fn race(&mut self, first: &Input, second: &Input, post: &mut Post) {
        let (store, base) = (self.tabs[0].store.clone(), self.tabs[0].store.slots.borrow().clone());
        self.step(0, first, post);
        // Otherwise the ledger would depend on which of the two comes first.
        if !second.needs_storage() && !matches!(first, Input::Press(Action::Erase)) {
            store.as_if_holding(base, || self.step(1, second, post));
        }
    }

    /// Each tab hears of the other's writes, until neither has anything to add.
    fn settle(&mut self) {
        for _ in 0..3 {
            self.tabs.iter_mut().for_each(|tab| _ = tab.send(Event::Refresh));
        }
    }

    fn is_full(&self) -> bool {
        !self.tabs[0].store.full.get().is_empty()
    }

    fn check(&self) {
        let stored = Tab::opening(&self.tabs[0].store, true);
        for tab in &self.tabs {
            let (statistics, kept, present) = (tab.statistics(), ended(tab.profile()), tab.session.present());
            assert_eq!(
                statistics,
                &Statistics::of(&tab.profile().rounds),
                "the statistics follow from the rounds"
            );
            if !self.is_full() {
                let missing = self.ledger.lasting.union(&self.ledger.imported).find(|it| !kept.contains(it));
                assert_eq!(missing, None, "no round is missing");
                assert_eq!(statistics, stored.statistics(), "the tabs and the store agree");
            }
            // A friend's link can tell of endings that were on no board here.
            let counted: Vec<_> =
                statistics.ended().iter().map(|it| tab.profile().rounds.get(it.1).unwrap()).collect();
            let own: Vec<_> = counted.iter().filter(|it| !it.is_shared()).map(|it| it.id).collect();
            assert_eq!(own.iter().collect::<HashSet<_>>().len(), own.len(), "none is counted twice");
            assert_eq!(
                own.len(),
                kept.iter().filter(|&&it| !tab.profile().rounds.get(it).unwrap().is_shared()).count()
            );
            assert_eq!(tab.counted() as usize, counted.iter().filter(|it| it.own_player().is_some()).count());
            let rated =
                counted.iter().filter(|it| it.result().unwrap().opponent_rating.is_some()).count() as u32;
            assert_eq!(
                Game::all().filter_map(|game| statistics.rating(game)).map(|it| it.rounds).sum::<u32>(),
                rated
            );

            let linked = link::read(&link::write(present)).unwrap();
            assert_eq!(
                (linked.history().steps(), linked.score()),
                (present.history().steps(), present.score())
            );
            assert!(
                tab.session.shown_round().history.moves().all(|(position, mv)| position.check(mv).is_ok())
            );
            let busy = tab.pause.is_some() || tab.unanswered.is_some();
            assert!(busy || !computer_owes_a_move(tab), "the computer never stalls");
        }
    }
}

fn computer_owes_a_move(tab: &Tab) -> bool {
    let (present, line) = (tab.session.present(), tab.session.present().history());
    let on_turn = Some(line.position().turn()) == present.computer();
    tab.session.scene().is_match() && on_turn && !line.is_over() && line.move_count() < MAX_MOVES
}
/// What a view speaks of.
fn subjects(tab: &Tab) -> Vec<(&'static str, &'static str)> {
    tab.view().facts.0.iter().map(|fact| (fact.id, fact.content.aspect())).collect()
}

#[test]
fn a_view_speaks_once_of_each_thing_and_only_of_what_the_page_has() {
    let subjects = subjects(&Tab::with(""));
    subjects.iter().for_each(|(id, _)| _ = on_page(id));
    assert_eq!(subjects.iter().collect::<HashSet<_>>().len(), subjects.len());
}

fn run(settings: &str, turns: Vec<Turn>) {
    let (a, b) = two_tabs(&format!("pace=instant {settings}"));
    let (first_subjects, mut post) = (subjects(&a), Post::new());
    let mut browser = Browser { tabs: vec![a, b], ledger: Ledger::default() };
    let mut device = Browser { tabs: vec![Tab::open(&Memory::default())], ledger: Ledger::default() };
    let mut halfway = Profile::default();
    for (count, turn) in turns.iter().enumerate() {
        match turn {
            // A page that is closed loses what it could not store, and only one tab knows of what that imports.
            Turn::One(_, step) | Turn::Race(step, _) if browser.is_full() && step.needs_storage() => {}
            Turn::One(which, step) => browser.step(*which, step, &mut post),
            Turn::Race(first, second) => browser.race(first, second, &mut post),
            Turn::Device(step) => device.step(0, step, &mut post),
            Turn::Friend(step) => post.friend_takes(step),
            Turn::Storage(is_full) => browser.tabs[0].store.full.set(if *is_full { Slot::ALL } else { &[] }),
        }
        let changed = if matches!(turn, Turn::Device(_)) { &mut device } else { &mut browser };
        changed.settle();
        changed.check();
        assert_eq!(subjects(&browser.tabs[0]), first_subjects, "every view states the same facts");
        if count == turns.len() / 2 {
            halfway = browser.tabs[1].profile().clone();
        }
    }
    assert_laws([browser.tabs[0].profile(), device.tabs[0].profile(), &halfway], merged_profiles);
    let backup = browser.tabs[0].backup();
    assert_eq!(
        Tab::opening(&Memory::default(), true).import(backup.as_bytes()).statistics(),
        browser.tabs[0].statistics()
    );
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn the_rounds_stay_sound(turns in prop::collection::vec(steps::turn(), 1..100)) {
        run("opponent=human", turns);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    #[ignore = "slow"]
    fn so_they_do_under_any_settings(settings in steps::settings(), turns in prop::collection::vec(steps::turn(), 1..150)) {
        run(&settings, turns);
    }

    #[test]
    #[ignore = "slow"]
    fn so_they_do_in_a_rated_game(turns in prop::collection::vec(steps::turn(), 1..80)) {
        run("game=ultimate opponent=beginner", turns);
    }
}
