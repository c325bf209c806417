//! Whatever happens in whatever order, in two tabs and at a friend's, nothing is lost or untrue.

mod steps;

use super::keeping::two_tabs;
use super::support::seeded;
use super::tab::{Tab, on_page};
use crate::games::Game;
use crate::play::{MAX_KEPT, MAX_MOVES, Match, Matches, Profile, RoundId, Seat, merge};
use crate::record::{Slot, Store, backup, link};
use crate::session::{Action, Event};
use proptest::prelude::*;
use std::collections::HashSet;
use steps::{Input, Post, Turn};

/// The rounds that the statistics should hold, counted by watching the tabs.
#[derive(Default)]
struct Ledger {
    finished: HashSet<RoundId>,
    rounds: u32,
    /// Every round that has been played in, finished or not.
    seen: HashSet<RoundId>,
}

impl Ledger {
    /// Starts from data that has replaced all else.
    fn of(profile: &Profile) -> Self {
        let finished = profile.statistics.counted.iter().map(|entry| entry.round).collect();
        Self { finished, rounds: profile.statistics.rounds(), ..Self::default() }
    }

    fn finish(&mut self, played: &Match) {
        self.rounds += u32::from(played.own_player().is_some() && self.finished.insert(played.round.id()));
    }

    fn watch(&mut self, tab: &Tab) {
        let present = tab.session.present();
        self.seen.extend(present.round_is_touched().then(|| present.round.id()));
        if present.history().is_over() {
            self.finish(present);
        }
    }

    /// A link may tell of the end of a round that was never seen here.
    fn open(&mut self, fragment: &str, matches: &Matches) {
        let Ok(visitor) = link::read(fragment) else { return };
        let own = merge::find(&visitor, matches.all()).and_then(|(place, _)| matches.all().nth(place));
        for own in own.into_iter().filter(|own| own.own_player().is_some()) {
            for (round, _) in merge::missed_endings(own, &visitor) {
                self.rounds += u32::from(self.finished.insert(round));
            }
        }
    }
}

struct Browser {
    tabs: [Tab; 2],
    ledger: Ledger,
    post: Post,
}

impl Browser {
    fn take(&mut self, turn: Turn) {
        match turn {
            Turn::One(which, step) => _ = self.step(which, &step),
            Turn::Race(first, second) => self.race(&first, &second),
            Turn::Friend(step) => self.post.friend_takes(&step),
        }
        // Each tab hears of the other's writes, until neither has anything to add.
        for which in [0, 1, 0, 1] {
            self.ledger.watch(self.tabs[which].send(Event::Refresh));
        }
    }

    /// Says whether the step replaced all data.
    fn step(&mut self, which: usize, step: &Input) -> bool {
        let now = self.tabs.iter().map(|tab| tab.now.0).max().unwrap();
        let tab = &mut self.tabs[which];
        tab.now.0 = now;
        let (before, replaces_data) = (tab.profile().clone(), step.replaces_data(tab));
        let refusals = |tab: &Tab| tab.session.messages().refusal().map(|it| (it.what.clone(), it.repeats));
        let (refused_before, at_match) = (refusals(tab), tab.session.scene().is_match());
        if let Input::Follow(index) = step {
            self.ledger.open(index.get::<String>(&self.post.links), &before.matches);
        }
        step.take(tab, &mut self.post);

        if refusals(tab).is_some() && refusals(tab) != refused_before {
            assert_eq!(tab.profile(), &before, "a refusal changes nothing");
        } else if replaces_data {
            self.ledger = Ledger::of(tab.profile());
        } else {
            assert_nothing_lost(&before.matches, &tab.profile().matches);
        }
        if at_match && matches!(step, Input::Press(Action::Rematch | Action::NewMatch)) {
            assert!(!self.ledger.seen.contains(&tab.session.present().round.id()), "a new round is new");
        }
        if let Input::Import(index) = step {
            let file = backup::read(index.get::<String>(&self.post.backups).as_bytes()).unwrap();
            assert_eq!(
                (tab.session.present().id, &tab.profile().matches.kept),
                (file.matches.present.id, &file.matches.kept)
            );
            assert_eq!(tab.session.store().replaced().next().unwrap().1, &before, "an import loses nothing");
        }
        self.ledger.watch(tab);
        replaces_data
    }

    /// Both tabs act on the same save, and the second writes last.
    fn race(&mut self, first: &Input, second: &Input) {
        let base = self.tabs[0].store.get(Slot::Save).unwrap();
        let imports = self.step(0, first);
        if second.replaces_data(&self.tabs[1]) || matches!(second, Input::Reload) {
            return;
        }
        let (ours, written) = (self.tabs[0].profile().clone(), self.tabs[0].store.get(Slot::Save).unwrap());
        self.tabs[0].store.set(Slot::Save, &base);
        self.step(1, second);
        if self.tabs[0].store.get(Slot::Save) == Some(base) {
            self.tabs[0].store.set(Slot::Save, &written);
        }
        let theirs = self.tabs[1].profile().clone();
        let merged = self.tabs[0].send(Event::Refresh).profile();
        if imports {
            assert_eq!(merged, &ours, "an import stands");
            self.ledger = Ledger::of(merged);
        } else if merged.matches.kept.len() < MAX_KEPT {
            [ours, theirs].iter().for_each(|profile| assert_nothing_lost(&profile.matches, &merged.matches));
        }
    }

    fn check(&self) {
        let [tab, other] = &self.tabs;
        let (profile, present) = (tab.profile(), tab.session.present());
        assert_eq!(profile, other.profile(), "the tabs agree");
        assert_eq!(profile.statistics.rounds(), self.ledger.rounds, "every finished round counts once");
        for game in Game::all().filter(|game| game.rules().is_rated) {
            let rows =
                profile.statistics.rows.iter().filter(|row| row.game == game && row.opponent != Seat::Person);
            let rated = profile.statistics.rating(game).map_or(0, |rating| rating.rounds);
            assert_eq!(
                rated,
                rows.map(|row| row.unaided.score.rounds()).sum::<u32>(),
                "each round moves the rating once"
            );
        }
        let stored = tab.store.get(Slot::Save).unwrap();
        assert_eq!(backup::read(stored.as_bytes()).as_ref(), Ok(profile), "the save reads back");
        let linked = link::read(&link::write(present)).unwrap();
        assert_eq!((linked.history().steps(), linked.score()), (present.history().steps(), present.score()));
        assert_eq!(linked.names, present.names);
        for tab in &self.tabs {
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

/// Every line that a person has moved in is still there, unless its match has gone on to a later round.
/// A full list of kept matches promises that only for the match that was present.
fn assert_nothing_lost(before: &Matches, after: &Matches) {
    let promised = if after.kept.len() < MAX_KEPT { usize::MAX } else { 1 };
    for old in before.all().take(promised).filter(|old| old.is_touched()) {
        let holds = |new: &Match| {
            let has_line =
                new.earlier == old.earlier && new.history().all().starts_with(old.history().steps());
            let went_on = new.round_number() > old.round_number() && old.score().leads_to(new.earlier);
            new.id == old.id && (has_line || went_on || !old.round_is_touched())
        };
        assert!(after.all().any(holds), "lost: {}", link::write(old));
    }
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
    let tabs: [Tab; 2] = two_tabs(&format!("pace=instant {settings}")).into();
    let first_subjects = subjects(&tabs[0]);
    let mut browser = Browser { tabs, ledger: Ledger::default(), post: Post::new() };
    for turn in turns {
        browser.take(turn);
        browser.check();
        assert_eq!(subjects(&browser.tabs[0]), first_subjects, "every view states the same facts");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    #[ignore = "slow"]
    fn the_session_stays_sound(settings in steps::settings(), turns in prop::collection::vec(steps::turn(), 1..150)) {
        run(&settings, turns);
    }

    #[test]
    #[ignore = "slow"]
    fn so_it_does_in_a_rated_game(turns in prop::collection::vec(steps::turn(), 1..80)) {
        run("game=ultimate opponent=beginner", turns);
    }
}
