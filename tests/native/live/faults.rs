//! Whatever the relay and the browsers do, both ends come to agree, and neither can be cheated.

use super::net::{GUEST, HOST, Net, online, seat};
use crate::board::Mark;
use crate::games::Game;
use crate::named::Named;
use crate::play::{Match, Player, RoundId, Settings};
use crate::tests::formats::resealed_link;
use crate::tests::tab::Tab;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

/// A round and its starter. If "Play again" crosses a change of who starts, each end may open the round for another
/// side, and only one opening stands.
type Opening = (RoundId, Mark);

fn opening(played: &Match) -> Opening {
    (played.round.id(), played.history().starter())
}

/// The match as anyone sees it.
fn shared(tab: &Tab) -> Match {
    let present = tab.session.present().clone();
    Match { settings: Settings { seats: Settings::default().seats, ..present.settings }, ..present }
}

fn assert_agreement(net: &Net, seed: u64) {
    for tab in &net.tabs {
        assert_eq!(shared(tab), shared(&net[HOST]), "seed {seed}");
    }
}

/// Makes a random move if it is this tab's turn, and returns its round and the moves up to it.
fn try_to_move(tab: &mut Tab, rng: &mut SmallRng) -> Option<(Opening, String)> {
    tab.session.check_turn().ok()?;
    let mv = *tab.session.shown_round().position().moves().choose(rng)?;
    let played = tab.type_move(mv).session.present();
    Some((opening(played), played.history().written(usize::MAX)))
}

/// One thing that a player, a browser or the relay does.
fn stir(net: &mut Net, rng: &mut SmallRng, moved: &mut Vec<(Opening, String)>) {
    let who = rng.random_range(0..net.tabs.len());
    match rng.random_range(0..100) {
        0..35 => moved.extend(try_to_move(&mut net[who], rng)),
        35..43 => _ = net[who].press("rematch"),
        43..47 => {
            _ = net[who].press(["resign", "offer-draw", "accept-draw", "decline-draw"].choose(rng).unwrap())
        }
        47 => _ = net[who].rename(*Player::ALL.choose(rng).unwrap(), ["A", "B", "C"].choose(rng).unwrap()),
        48 => _ = net[who].set(["length=2", "length=open", "next=same", "next=loser"].choose(rng).unwrap()),
        49 => net.reload(who),
        50 => net.backlog.clear(),
        51..53 => net.reconnect(who),
        _ if net.in_flight.is_empty() => {}
        fate => {
            for _ in 0..net.tabs.len().min(net.in_flight.len()) {
                let message = net.in_flight.swap_remove(rng.random_range(0..net.in_flight.len()));
                match fate {
                    ..63 => {}
                    63..70 => net.in_flight.extend([message.clone(), message]),
                    _ => net.deliver(message),
                }
            }
        }
    }
    net.collect();
}

/// Plays at random over a channel that drops, repeats and reorders. Then the backlog expires, and each
/// browser connects once more, as it does after any trouble.
fn run(seed: u64, arrange: fn(&mut Net)) -> (Net, Vec<(Opening, String)>) {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let game = Game::ALL[seed as usize % Game::ALL.len()];
    let placement = if game.variant_of().is_some() { "three" } else { "auto" };
    let mut net = Net::joined(&format!("game={} placement={placement}", game.listed_id()));
    arrange(&mut net);
    let mut moved = Vec::new();
    (0..rng.random_range(20..100)).for_each(|_| stir(&mut net, rng, &mut moved));
    net.in_flight.clear();
    for who in 0..net.tabs.len() {
        net.backlog.clear();
        net.reconnect(who);
        net.settle();
    }
    assert_agreement(&net, seed);
    (net, moved)
}

#[test]
fn two_ends_agree_and_lose_no_move_in_thousands_of_matches() {
    let (mut moves, mut rounds) = (0, 0);
    for seed in 0..2000 {
        let (net, moved) = run(seed, |_| {});
        let (played, counted) =
            (shared(&net[HOST]), [HOST, GUEST].map(|who| net[who].profile().statistics.rounds()));
        let line = played.history().written(usize::MAX);
        let lost = moved.iter().find(|(round, moves)| *round == opening(&played) && !line.starts_with(moves));
        assert_eq!(lost, None, "seed {seed}: {line}");
        assert!(
            counted[HOST] == counted[GUEST] && counted[HOST] >= played.score().rounds(),
            "seed {seed}: {counted:?}"
        );
        assert_ne!(seat(&net[HOST]), seat(&net[GUEST]));
        (moves, rounds) = (moves + moved.len(), rounds + counted[HOST]);
    }
    assert!(moves > 5000 && rounds > 500, "{moves} moves in {rounds} rounds");
}

#[test]
fn so_do_a_second_tab_of_each_player_and_a_watcher() {
    for seed in 0..300 {
        run(seed, |net| {
            net.tabs.extend([HOST, GUEST].map(|who| online(&net[who].store)));
            net.visit("");
        });
    }
}

#[test]
fn a_friend_who_joins_while_the_host_is_away_gets_the_seat_later() {
    let mut net = Net::invited("");
    let host = net.settle().tabs.remove(HOST);
    net.visit("Guest");
    assert_eq!(seat(&net[0]), "");
    net.tabs.insert(HOST, host);
    net.reconnect(HOST);
    assert_eq!((seat(&net.settle()[GUEST]), net[HOST].text("name-2")), ("o".into(), "Guest".into()));
}

#[test]
fn a_move_that_crosses_a_resignation_is_kept_and_so_is_the_resignation() {
    let mut net = Net::joined("");
    net[HOST].click("5");
    net[GUEST].press("resign");
    assert_agreement(net.settle(), 0);
    assert_eq!((net[GUEST].moves(), net[GUEST].score()), ("5".into(), "1 0 0".into()));
}

#[test]
fn a_round_too_long_for_one_message_is_sent_in_stretches() {
    let mut net = Net::joined("game=kit-kat-toe start=one");
    net[HOST].rename(Player::One, &"😀".repeat(40));
    net[GUEST].rename(Player::Two, &"😀".repeat(40));
    net.settle().play("1 2 5 4 9 7");
    let before = net.backlog.len();
    (0..300).for_each(|_| _ = net.play("9-6 7-8 6-9 8-7"));
    assert_eq!(net.backlog.len() - before, 1200);
    net.backlog.clear();
    net[HOST].press("free-seat");
    let newcomer = net.settle().visit("New");
    assert_agreement(net.play("9-6 7-8"), 0);
    assert_eq!((seat(&net[newcomer]), shared(&net[newcomer]).history().move_count()), ("o".into(), 1208));
}

#[test]
fn what_is_foreign_illegal_oversized_or_stale_is_ignored() {
    let mut net = Net::joined("");
    net.play("1 4");
    let (genuine, stale, before) =
        (net.backlog.last().unwrap().clone(), net.backlog[0].clone(), shared(&net[HOST]));
    let words: Vec<_> = genuine.split(' ').collect();
    // The words with these indexes: the sender, the count of moves, and the closing step.
    let forged = |changes: &[(usize, &str)], more: &str| {
        let word =
            |(index, word)| changes.iter().find(|change| change.0 == index).map_or(word, |change| change.1);
        words.iter().copied().enumerate().map(word).collect::<Vec<_>>().join(" ") + more
    };
    for message in [
        "hello".to_owned(),
        stale,
        forged(&[(13, "4")], " 2 5"),
        forged(&[(13, "3")], " 1"),
        forged(&[(14, "x")], ""),
        forged(&[(5, "2")], ""),
        forged(&[(14, "draw")], ""),
        forged(&[(2, "77"), (14, "o")], ""),
        forged(&[(9, "77"), (10, "9")], ""),
        forged(&[(14, "o")], &" ".repeat(3000)),
        forged(&[(16, "4294967295")], ""),
    ] {
        net.deliver((HOST, message.clone()));
        assert_eq!(
            (shared(&net[HOST]), net[HOST].attribute("board", "data-live")),
            (before.clone(), Some("connected".into())),
            "{message}"
        );
    }
    net.deliver((HOST, forged(&[(14, "o")], "")));
    assert_eq!(net[HOST].score(), "1 0 0", "the same forgery with a step that the guest may take is taken");
}

/// The guest's last message, with its link changed and some of its words replaced, and cut before its moves.
fn forged_link(net: &Net, (from, to): (&str, &str), changes: &[(usize, &str)]) -> String {
    let mut words: Vec<String> = net.backlog.last().unwrap().split(' ').take(18).map(String::from).collect();
    assert!(words[15].contains(from), "{}", words[15]);
    words[15] = resealed_link(&words[15].replacen(from, to, 1));
    words[13] = "0".to_owned();
    changes.iter().for_each(|&(index, word)| words[index] = word.to_owned());
    words.join(" ")
}

#[test]
fn a_friend_can_rename_only_themselves() {
    let mut net = Net::joined("");
    net.play("1 4");
    // Words 11 and 12 count how often each name has been changed.
    let of_host = forged_link(&net, (".n.n", ".nfool.n"), &[(11, "9")]);
    let of_guest = forged_link(&net, (".n-47uest.", ".nkim."), &[(12, "9")]);
    net.deliver((HOST, of_host));
    net.deliver((HOST, of_guest));
    assert_eq!([net[HOST].text("name-1"), net[HOST].text("name-2")], ["Player 1", "kim"]);
}

#[test]
fn a_friend_can_claim_the_round_that_is_going_on_and_no_more() {
    for (claim, score) in [(".0-0-2.", "0 0 0"), (".0-1-1.", "0 0 0"), (".0-0-1.", "0 0 1")] {
        let mut net = Net::joined("");
        let message = forged_link(net.play("1 4"), (".0-0-0.", claim), &[]);
        net.deliver((HOST, message));
        assert_eq!(net[HOST].score(), score, "{claim}");
    }
}
