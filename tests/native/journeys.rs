//! Links and backups survive their journeys, and no size of either does harm.

use super::formats::{resealed_link, resealed_save};
use super::support::{Played, seeded};
use super::tab::{Memory, Tab};
use crate::games::Game;
use crate::named::Named;
use crate::opponent::Level;
use crate::play::{MAX_MOVES, MatchId, MoveHistory, Player, Profile, Round, Seat, Settings, name};
use crate::record::{Fault, backup, link};
use proptest::prelude::*;
use proptest::sample::select;

/// Part of a match between a friend, who sends it, and someone else.
fn sent(game: Game, seed: u32, plies: usize, names: [Option<String>; 2]) -> Round {
    let Played { positions, moves } = Played::between(game, [Level::Easy; 2], seed.into());
    let line = MoveHistory::of(game, positions[0].turn(), moves.into_iter().take(plies));
    let mut played =
        Round::first(MatchId(seed.into()), Settings::default().against(Seat::Person).playing(game), names)
            .continuing(line);
    played.moves.offer_draw(positions[0].turn());
    played.take_seat(Player::Two);
    played
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(between)
}

fn any_name() -> impl Strategy<Value = Option<String>> {
    "(?s).{0,40}|[ .%_aA0f-]{0,6}".prop_map(|text| name(&text).ok())
}

fn any_match() -> impl Strategy<Value = Round> {
    (select(Game::ALL), any::<u32>(), 0..60usize, [any_name(), any_name()])
        .prop_map(|(game, seed, plies, names)| sent(game, seed, plies, names))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_is_plain_and_opens_however_it_arrives(played in any_match(), width in 1..80usize) {
        let text = link::write(&played);
        let is_plain = |word: &str| !word.is_empty() && word.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9'));
        prop_assert!(text.split(['.', '-']).all(is_plain), "{text}");

        let got = link::read(&text).unwrap();
        prop_assert_eq!((got.history(), &got.names, got.moves.offer()), (played.history(), &played.names, played.moves.offer()));
        prop_assert_eq!(got.sole_player(), Some(Player::One));
        let breaks = ["\n", "\r\n> ", " ", "%0D%0A", "%20"].map(|between| wrapped(&text, width, between));
        let tails = [". Your move!", "%20and%20be%20quick", "abc", ")", "…", "?utm=1"].map(|tail| text.clone() + tail);
        for arrived in breaks.iter().chain(&tails).chain([&text.to_uppercase()]) {
            prop_assert_eq!(link::read(arrived), Ok(got.clone()), "{}", arrived);
        }
    }

    #[test]
    fn a_backup_imports_from_the_middle_of_a_message(played in any_match()) {
        let mut profile = Profile::default();
        profile.rounds.put(&played);
        let text = backup::write(&profile, &played);
        for arrived in [
            format!("Hello,\n\nhere is my tic-tac-toe game:\n{text}\n-- \nSent from a phone"),
            text.replace(' ', "\u{a0}"),
            text.replace('\n', "\r\n> "),
        ] {
            prop_assert_eq!(backup::read(arrived.as_bytes()).map(|file| file.profile), Ok(profile.clone()));
        }
    }
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let text = link::write(&sent(Game::Ultimate, 1, 9, [Some("Zoë".into()), None]));
    for index in 1..text.len() {
        assert_eq!(link::read(&text[..index]), Err(Fault::CutShort));
        for other in "05az.-".chars().filter(|&other| !text[index..].starts_with(other)) {
            assert!(link::read(&format!("{}{other}{}", &text[..index], &text[index + 1..])).is_err());
        }
    }
    assert_eq!(link::read(&resealed_link(&text.replace("ultimate", "gomoku"))), Err(Fault::Newer));
}

/// A reader that went over its input again for each part would not get through these.
#[test]
#[ignore = "slow"]
fn inputs_at_the_size_limits_are_read_or_refused() {
    let filled = |head: &str, unit: &str, size: usize| {
        head.to_owned() + &unit.repeat((size - head.len()) / unit.len())
    };
    for head in ["", "v1.classic.1.0.0.0......x.", "v2.classic."] {
        for unit in [".", "_", "%25", "1", "offer", " "] {
            let fault = link::read(&filled(head, unit, link::MAX_BYTES)).unwrap_err();
            assert_ne!(fault, Fault::TooLarge);
        }
    }
    for unit in ["\n", "> ", "match 1\n", " 1"] {
        let text = filled("tic-tac-toe 2\nrevision 1 1", unit, backup::MAX_BYTES - 7) + "\nend 1\n";
        assert!(matches!(backup::read(text.as_bytes()), Err(Fault::Garbled(_))), "{unit:?}");
    }
    assert_eq!(backup::read(&vec![b' '; backup::MAX_BYTES]), Err(Fault::Foreign));
}

#[test]
fn a_round_one_move_over_the_limit_is_refused() {
    let shuffle = ["96", "78", "69", "87"].into_iter().cycle();
    let moves: Vec<_> =
        ["1", "2", "5", "4", "9", "7"].into_iter().chain(shuffle).take(MAX_MOVES + 1).collect();
    let link = |moves: &[&str]| {
        resealed_link(&format!("v2.kit-kat-toe.1.1.0-0-0.from-0.n.n.x-{}.0", moves.join("-")))
    };
    assert_eq!(link::read(&link(&moves[..MAX_MOVES])).unwrap().history().move_count(), MAX_MOVES);
    assert_eq!(link::read(&link(&moves)), Err(Fault::TooManyMoves));
}

#[test]
fn a_finished_round_that_is_imported_with_an_offer_can_be_read_again() {
    let text = Tab::after("", "1 5 9 2 8 7 3 6 4").backup();
    let text = resealed_save(&text.replace(" 6 4\n", " 6 4\noffer x 1\n"));
    let mut tab = Tab::open(&Memory::default());
    assert_eq!(tab.import(text.as_bytes()).score(), "0 1 0");
    assert_eq!(tab.reloaded().profile(), tab.profile());
}
