//! Whatever the relay and the people do: once messages flow again, all ends agree, and one player can go on.

use super::net::{GUEST, HOST, Net, online, seat};
use crate::games::{Game, Outcome};
use crate::live::Room;
use crate::named::Named;
use crate::play::{MatchId, Player, Round, RoundId, RoundKey, Scoreline, Seat, Settings};
use crate::record::link;
use crate::session::{Action, Event};
use crate::tests::support::X_WINS;
use crate::tests::tab::{Memory, Tab};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

/// Each button and setting that a player has.
const ACTIONS: [&str; 28] = [
    "move",
    "rematch",
    "new-match",
    "resign",
    "offer-draw",
    "accept-draw",
    "decline-draw",
    "undo",
    "review",
    "game=morris",
    "game=kit-kat-toe",
    "mark=o",
    "start=two",
    "start=toss",
    "next=same",
    "length=2",
    "length=open",
    "placement=three",
    "rule=caro",
    "opening=swap2",
    "rename",
    "react",
    "opponent=easy",
    "previous-match",
    "leave",
    "rejoin",
    "move-seat",
    "reload",
];

fn take(net: &mut Net, who: usize, action: &str, rng: &mut SmallRng) {
    let tab = &mut net[who];
    // What is played outside the room is no business of the friend's.
    if tab.session.room().is_none() && !matches!(action, "rejoin" | "reload") {
        return;
    }
    match action {
        "move" => {
            let moves = tab
                .press(["keep", "swap", "add-two"].choose(rng).unwrap())
                .session
                .shown_round()
                .position()
                .moves();
            moves.choose(rng).into_iter().for_each(|&mv| _ = tab.type_move(mv));
        }
        "rename" => {
            Player::ALL.iter().for_each(|&player| _ = tab.rename(player, ["A", "B"].choose(rng).unwrap()))
        }
        "react" => _ = tab.send(Event::React(*Named::ALL.choose(rng).unwrap())),
        "reload" => _ = net.reload(who),
        "leave" if tab.session.present().own_player().is_none() => {}
        setting if setting.contains('=') => _ = tab.set(setting),
        button => _ = tab.press(button),
    }
    net.collect();
}

/// The match as anyone sees it.
pub fn shared(tab: &Tab) -> Round {
    let present = tab.session.present().clone();
    Round { settings: Settings { seats: Settings::default().seats, ..present.settings }, ..present }
}

/// A player's results by game, as Player 1 would have them.
fn statistics(tab: &Tab, is_guest: bool) -> Vec<(Game, Scoreline, Outcome, u32)> {
    let rows = Game::ALL.iter().filter_map(|&game| tab.statistics().row(game, Seat::Person));
    let for_host = |Scoreline { wins, draws, losses }| {
        if is_guest {
            Scoreline { wins: losses, draws, losses: wins }
        } else {
            Scoreline { wins, draws, losses }
        }
    };
    let streak = |outcome: Outcome| if is_guest { !outcome } else { outcome };
    rows.filter(|row| row.rounds() > 0)
        .map(|row| (row.game, for_host(row.unaided.score), streak(row.streak.0), row.streak.1))
        .collect()
}

/// The rounds with the friend that have ended, in order, each with its outcome for Player 1.
fn ended_rounds(tab: &Tab) -> Vec<(MatchId, RoundId, Outcome)> {
    let ended =
        tab.statistics().ended().iter().map(|&(_, opening)| tab.profile().rounds.get(opening).unwrap());
    ended.map(|round| (round.match_id, round.id, round.result().unwrap().outcome)).collect()
}

/// Everyone comes back to the board, and messages flow.
#[track_caller]
fn assert_converges(net: &mut Net, case: &str) {
    for who in 0..net.tabs.len() {
        net[who].press("rejoin tab-play return return");
    }
    net.settle();
    for who in 0..net.tabs.len() {
        let tab = net[who].press("return return");
        let seen = (shared(tab), tab.session.room().unwrap().tally());
        assert_eq!(seen, (shared(&net[HOST]), net[HOST].session.room().unwrap().tally()), "{case}");
    }
    assert_ne!(seat(&net[HOST]), seat(&net[GUEST]), "{case}");
    let can_go_on = |who: usize| {
        net[who].session.check_turn().is_ok()
            || [Action::Rematch, Action::Keep].iter().any(|&it| net[who].session.allows(it))
    };
    assert!(can_go_on(HOST) || can_go_on(GUEST), "{case}");
    let counted = statistics(&net[HOST], false);
    assert_eq!(counted, statistics(&net[GUEST], true), "{case}");
    let total = counted.iter().fold(Scoreline::default(), |total, row| total.plus(row.1));
    assert_eq!(total, net[HOST].session.room().unwrap().tally(), "{case}");
    assert_eq!(ended_rounds(&net[HOST]), ended_rounds(&net[GUEST]), "{case}");
}

#[test]
#[ignore = "slow"]
fn every_pair_of_actions_may_cross() {
    let situations: [fn(&mut Net); 5] = [
        |_| {},
        |net| _ = net.play("1 4 2 5"),
        |net| _ = net.play("1")[GUEST].press("offer-draw"),
        |net| _ = net.play(X_WINS),
        |net| _ = net.play(X_WINS)[GUEST].press("rematch resign"),
    ];
    let rng = &mut SmallRng::seed_from_u64(2026);
    for (number, arrange) in situations.iter().enumerate() {
        for (hosts, guests) in
            ACTIONS.iter().flat_map(|hosts| ACTIONS.iter().map(move |guests| (hosts, guests)))
        {
            let mut net = Net::joined("");
            arrange(&mut net);
            net.settle();
            // Half of the time, each goes on to move before the other is heard.
            let then = if rng.random() { "move" } else { "react" };
            for (who, action) in [(HOST, *hosts), (GUEST, *guests), (HOST, then), (GUEST, then)] {
                take(&mut net, who, action, rng);
            }
            assert_converges(&mut net, &format!("{hosts} and {guests}, then {then}, in situation {number}"));
        }
    }
}

/// One thing that a person, a browser or the relay does. Each move is noted with the moves up to it.
fn stir(net: &mut Net, with_links: bool, rng: &mut SmallRng, moved: &mut Vec<(RoundKey, String)>) {
    let who = rng.random_range(0..net.tabs.len());
    net[who].send(Event::Refresh);
    match rng.random_range(0..100) {
        0..28 => {
            take(net, who, "move", rng);
            let played = net[who].session.present();
            moved.push((played.key(), played.history().written(usize::MAX)));
        }
        28..38 => take(net, who, ["rematch", "rejoin", "resign"].choose(rng).unwrap(), rng),
        38..48 => take(net, who, ACTIONS.choose(rng).unwrap(), rng),
        48..53 if with_links && net[who].session.room().is_some_and(|room| room.player().is_some()) => {
            let mut link = net[who].press("tab-play return return").link();
            if rng.random() {
                // It is answered in a browser that knows nothing of the room.
                let mut other = Tab::with("");
                other.holds_answers = true;
                other.follow(&link);
                let moves = other.session.shown_round().position().moves();
                match moves.choose(rng).filter(|_| other.session.check_turn().is_ok()) {
                    Some(&mv) => other.type_move(mv),
                    None => other.press(["rematch", "new-match"].choose(rng).unwrap()),
                };
                link = other.link();
            }
            let (to, read) = (rng.random_range(0..2), link::read(&link).unwrap());
            let is_current =
                |room: &Room| read.match_id == room.played().match_id || read.id == room.played().id;
            if net[to].send(Event::Refresh).session.live().room().is_some_and(is_current) {
                net[to].follow(&link);
            }
        }
        53 => net.backlog.clear(),
        54..56 => net.reconnect(who),
        _ => shake_relay(net, rng),
    }
    net.collect();
}

/// Drops, repeats or delivers a few messages, in any order.
fn shake_relay(net: &mut Net, rng: &mut SmallRng) {
    for _ in 0..net.tabs.len().min(net.in_flight.len()) {
        let message = net.in_flight.swap_remove(rng.random_range(0..net.in_flight.len()));
        match rng.random_range(0..10) {
            0..2 => {}
            2 => net.in_flight.extend([message.clone(), message]),
            _ => net.deliver(message),
        }
    }
}

/// Plays at random over a relay that drops, repeats and reorders. Then its backlog expires, and each
/// browser connects once more, as it does after any trouble.
fn run(seed: u64, with_links: bool, arrange: fn(&mut Net)) -> (Net, Vec<(RoundKey, String)>) {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let game = Game::ALL[seed as usize % Game::ALL.len()];
    let placement = if game.ruleset().places_at_once { "three" } else { "auto" };
    let (rule, opening) = (game.rule().id(), ["free", "swap2"][(seed / 16 % 2) as usize]);
    let mut net = Net::joined(&format!(
        "game={} placement={placement} rule={rule} opening={opening}",
        game.kind().id()
    ));
    arrange(&mut net);
    let mut moved = Vec::new();
    (0..rng.random_range(20..100)).for_each(|_| stir(&mut net, with_links, rng, &mut moved));
    net.in_flight.clear();
    for who in 0..net.tabs.len() {
        net.backlog.clear();
        net[who].press("rejoin");
        net.reconnect(who);
        net.settle();
    }
    assert_converges(&mut net, &format!("seed {seed}"));
    (net, moved)
}

#[test]
#[ignore = "slow"]
fn two_ends_agree_and_lose_no_move_in_a_thousand_evenings() {
    let (mut moves, mut rounds, mut matches) = (0, 0, 0);
    for seed in 0..1000 {
        let (net, moved) = run(seed, false, |_| {});
        let played = shared(&net[HOST]);
        let line = played.history().written(usize::MAX);
        let lost = moved.iter().find(|(round, moves)| *round == played.key() && !line.starts_with(moves));
        assert_eq!(lost, None, "seed {seed}: {line}");
        moves += played.history().move_count();
        (rounds, matches) = (rounds + net[HOST].counted(), matches + net[HOST].kept());
    }
    assert!(
        moves > 500 && rounds > 1000 && matches > 100,
        "{moves} moves, {rounds} rounds, {matches} matches"
    );
}

#[test]
#[ignore = "slow"]
fn so_they_do_with_links_a_second_tab_each_and_a_watcher() {
    for seed in 0..500 {
        run(seed, true, |net| {
            net.tabs.extend([HOST, GUEST].map(|who| online(&net[who].store)));
            net.visit("");
        });
    }
}

/// Each of three people invites the others at any time, perhaps both ways at once, and plays in any of their rooms.
#[test]
#[ignore = "slow"]
fn three_people_in_several_rooms_end_with_one_room_and_one_total_for_each_pair() {
    const NAMES: [&str; 3] = ["Ann", "Bob", "Cyd"];
    let (mut rounds, mut rooms) = (0, 0);
    for seed in 0..300 {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let mut net = Net::joined("");
        net.tabs.push(online(&Memory::default()));
        [Player::One, Player::Two]
            .into_iter()
            .zip(0..)
            .for_each(|(player, who)| _ = net[who].rename(player, NAMES[who]));
        net[2].rename(Player::One, NAMES[2]);
        let mut pairs = vec![(1, 2), (2, 0), (0, 2), (1, 0)];
        pairs.shuffle(rng);
        for (key, (host, guest)) in (2..).zip(pairs) {
            let invitation = net.invite(host, key);
            net.join(guest, &invitation, NAMES[guest]).collect();
            for _ in 0..rng.random_range(0..40) {
                let who = rng.random_range(0..3);
                match rng.random_range(0..10) {
                    0 => {
                        let ids: Vec<_> =
                            net[who].session.live().rooms().all().iter().map(Room::id).collect();
                        ids.choose(rng).into_iter().for_each(|&id| _ = net[who].send(Event::OpenRoom(id)));
                    }
                    1..5 if net[who].session.room().is_some_and(Room::is_full) => {
                        let action =
                            ["move", "move", "resign", "rematch", "new-match", "game=morris", "reload"];
                        take(&mut net, who, action.choose(rng).unwrap(), rng);
                    }
                    _ => shake_relay(&mut net, rng),
                }
                net.collect();
            }
        }
        net.in_flight.clear();
        net.backlog.clear();
        (0..3).for_each(|who| net.reconnect(who));
        // Each looks into every room once.
        for who in 0..3 {
            let ids: Vec<_> = net.settle()[who].session.live().rooms().all().iter().map(Room::id).collect();
            rooms += ids.len();
            for id in ids {
                net[who].send(Event::OpenRoom(id));
                net.settle();
            }
        }
        for (a, b) in [(0, 1), (1, 2), (2, 0)] {
            assert_eq!(net[a].friends().len(), 2, "seed {seed}: {:?}", net[a].friends());
            let [of_a, of_b] = [(a, b), (b, a)].map(|(who, friend)| {
                net[who].press_friend(NAMES[friend]);
                let session = &net.settle()[who].session;
                (session.room().unwrap().key(), session.live().rooms().total(session.room().unwrap()))
            });
            assert_eq!(of_a, of_b, "seed {seed}");
            assert_eq!(shared(&net[a]), shared(&net[b]), "seed {seed}");
            assert!([a, b].iter().any(
                |&who| net[who].session.check_turn().is_ok() || net[who].session.allows(Action::Rematch)
            ));
            rounds += of_a.1.rounds();
        }
        for who in 0..3 {
            let all = net[who].session.live().rooms();
            let total: u32 = all.latest().map(|room| all.total(room).rounds()).sum();
            assert_eq!(net[who].counted(), total, "seed {seed}");
        }
    }
    assert!(rounds > 300 && rooms == 3000, "{rounds} rounds in {rooms} rooms");
}

#[test]
fn both_may_resign_at_once_many_times_over() {
    let mut net = Net::joined("");
    for rounds in 1..6 {
        for who in [HOST, GUEST] {
            (0..rounds).for_each(|_| _ = net[who].press("resign rematch"));
        }
        assert_converges(&mut net, "");
    }
    assert_eq!(net[HOST].counted(), 15);
}
