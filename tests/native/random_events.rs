//! Whatever happens in whatever order, two tabs stay sound.

use super::support::{cell, seeded};
use super::tab::Tab;
use crate::named::Named;
use crate::play::{Opponent, Player};
use crate::record::{backup, link};
use crate::rules::Game;
use crate::session::{Action, Event};
use crate::view::View;
use proptest::prelude::*;
use proptest::sample::{Index, select};

#[derive(Clone, Debug)]
enum Step {
    LegalMove(Index),
    Click(u32),
    Press(Action),
    Set(String),
    Rename(String),
    Show(usize),
    BringBack(usize),
    Wait,
    RememberLink,
    FollowLink(Index),
    Import,
    SwitchTab,
}

fn step() -> impl Strategy<Value = Step> {
    let others =
        ["mark=o", "start=toss", "next=same", "placement=three", "placement=one", "coach=on", "coach=off"];
    prop_oneof![
        24 => any::<Index>().prop_map(Step::LegalMove),
        10 => Just(Step::Wait),
        4 => (1..=9u32).prop_map(Step::Click),
        10 => select(Action::ALL).prop_map(Step::Press),
        2 => Just(Step::Press(Action::PuzzleExit)),
        1 => select(Game::ALL).prop_map(|game| Step::Set(format!("game={game}"))),
        1 => select(Opponent::ALL).prop_map(|opponent| Step::Set(format!("opponent={}", opponent.id()))),
        1 => select(others.to_vec()).prop_map(|setting| Step::Set(setting.to_owned())),
        1 => "(?s).{0,6}|[ %a0\n\u{2028}-]{0,5}".prop_map(Step::Rename),
        2 => (0..12usize).prop_map(Step::Show),
        1 => (0..3usize).prop_map(Step::BringBack),
        2 => Just(Step::RememberLink),
        2 => any::<Index>().prop_map(Step::FollowLink),
        1 => Just(Step::Import),
        2 => Just(Step::SwitchTab),
    ]
}

fn take(step: Step, tab: &mut Tab, other: &mut Tab, links: &mut Vec<String>) {
    let moves = tab.session.table().position().moves();
    match step {
        Step::LegalMove(index) if !moves.is_empty() => {
            _ = tab.send(Event::Typed(index.get(&moves).to_string()))
        }
        Step::LegalMove(_) => _ = tab.press("rematch"),
        Step::Click(number) => _ = tab.send(Event::Click(cell(number))),
        Step::Press(action) => _ = tab.send(Event::Act(action)),
        Step::Set(setting) => _ = tab.set(&setting),
        Step::Rename(name) => _ = tab.rename(Player::One, &name),
        Step::Show(moves) => _ = tab.send(Event::Show(moves)),
        Step::BringBack(index) => _ = tab.send(Event::BringBack(index)),
        Step::Wait => _ = tab.wait(),
        Step::RememberLink => links.push(link::write(tab.session.present())),
        Step::FollowLink(index) => _ = tab.follow(index.get::<String>(links)),
        Step::Import => _ = tab.import(backup::write(&other.session.profile).as_bytes()),
        Step::SwitchTab => std::mem::swap(tab, other),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_session_stays_sound(steps in prop::collection::vec(step(), 1..150)) {
        let mut tab = Tab::with("pace=instant");
        let (mut other, mut links) = (tab.reloaded(), vec!["v1.junk".to_owned()]);
        let ids = |tab: &Tab| View::of(&tab.session).facts.0.into_iter().map(|fact| fact.id).collect::<Vec<_>>();
        let first_ids = ids(&tab);
        for step in steps {
            let before = backup::write(&tab.session.profile);
            let was_refused = tab.session.refusal.is_some();
            take(step, &mut tab, &mut other, &mut links);
            let (session, text) = (&tab.session, backup::write(&tab.session.profile));
            prop_assert!(was_refused || session.refusal.is_none() || text == before, "a refusal changes nothing");
            prop_assert_eq!(&ids(&tab), &first_ids, "every view states the same facts");

            let round = session.table().round();
            prop_assert!((0..).map_while(|index| round.move_at(index)).all(|(position, mv)| position.check(mv).is_ok()));
            let owed = !round.is_over() && Some(round.position().turn()) == session.computer();
            prop_assert!(!owed || session.in_puzzle() || tab.pause.is_some(), "the computer never stalls");

            let (present, linked) = (session.present(), link::read(&link::write(session.present())).unwrap());
            prop_assert_eq!((linked.round().steps(), linked.score(), &linked.names), (present.round().steps(), present.score(), &present.names));
            prop_assert_eq!(backup::write(&other.send(Event::Refresh).session.profile), text, "the other tab reads back the same");
        }
    }
}
