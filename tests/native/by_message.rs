//! What a match by message tells each end, and what it leaves alone.

use super::support::X_WINS;
use super::tab::{Tab, says};
use crate::play::Player;
use crate::session::{Effect, Event};

/// Two ends that have sent each other these moves, one at a time. The first end plays X.
fn exchanged(game: &str, moves: &str) -> [Tab; 2] {
    let mut ends = [Tab::with(&format!("opponent=human game={game}")), Tab::with("")];
    for (ply, mv) in moves.split(' ').enumerate() {
        let link = ends[ply % 2].click(mv).link();
        ends[1 - ply % 2].follow(&link);
    }
    ends
}

#[test]
fn the_note_about_a_link_goes_when_the_link_is_out_of_date() {
    let changes: [fn(&mut Tab); 3] = [
        |tab| _ = tab.press("offer-draw"),
        |tab| _ = tab.rename(Player::One, "Cross"),
        |tab| _ = tab.set("length=3"),
    ];
    for change in changes {
        let mut tab = Tab::with("opponent=human");
        says(tab.click("5").press("share").send(Event::Copied), "advice", "Copied");
        change(&mut tab);
        assert_eq!([tab.text("advice"), tab.text("share-link")], ["", ""]);
    }
}

#[test]
fn an_offer_after_a_move_and_its_refusal_are_told_of_the_right_player() {
    for (game, mv) in [("classic", "5"), ("ultimate", "55")] {
        let (mut a, mut b) = (Tab::with(&format!("opponent=human game={game}")), Tab::with(""));
        let offer = a.click(mv).press("offer-draw").link();
        says(b.follow(&offer), "status", "Player 1 offers a draw. Player 2, do you accept?");
        assert!(!a.shows("accept-draw"));
        says(a.follow(&b.press("decline-draw").link()), "status", "Player 2 declined the draw");
        assert!(!b.follow(&offer).shows("accept-draw"), "an old link does not renew it");
    }
}

#[test]
fn practice_leaves_a_shared_match_alone() {
    let [mut a, mut b] = exchanged("classic", X_WINS);
    says(b.send(Event::Show(1)).click("5"), "status", "This is practice");
    a.follow(&b.press("resign rematch").click("9").link());
    assert_eq!((a.press("previous-match").moves(), a.score()), (X_WINS.into(), "1 0 0".into()));
    assert_eq!((b.press("previous-match").moves(), b.score()), (X_WINS.into(), "1 0 0".into()));
}

#[test]
fn a_link_that_disagrees_says_so() {
    let [mut a, mut b] = exchanged("classic", X_WINS);
    let flipped = b.press("undo").click("9 6").press("rematch").click("1 1").link();
    says(a.follow(&flipped), "status", "disagrees");
    assert_eq!([a.score(), a.press("previous-match").score()], ["0 0 1", "1 0 0"]);
}

#[test]
fn a_friend_who_wins_and_plays_again_just_moves_the_match_on() {
    let [mut a, mut b] = exchanged("classic", "1 4 2 5");
    says(b.follow(&a.click("3").press("rematch").link()), "status", "Player 1 won the last round");
    assert_eq!((b.score(), b.kept()), ("1 0 0".into(), 0));
    says(a.follow(&b.click("5").link()), "status", "Link opened");
    assert_eq!([a.text("connection"), b.text("connection")], ["You are X.", "You are O."]);
}

#[test]
fn a_length_that_is_changed_while_waiting_stands_and_reaches_the_friend() {
    let [mut a, mut b] = exchanged("classic", "1");
    let reply = b.click("5").link();
    assert_eq!(a.set("length=3").follow(&reply).text("length"), "3");
    says(b.follow(&a.link()), "status", "Wins that now take the match: 3.");
    assert_eq!(a.follow(&b.set("length=5").link()).text("length"), "5");
}

#[test]
fn a_length_that_the_friend_has_played_past_crowns_nobody() {
    let [mut a, mut b] = exchanged("classic", X_WINS);
    a.follow(&b.press("rematch").click("9").link());
    b.follow(&a.click("1 4 2 5").link());
    a.set("length=2");
    a.follow(&b.click("3").press("rematch").link());
    assert_eq!((a.score(), a.attribute("board", "data-match")), ("2 0 0".into(), None));
    says(a.click("1").click(X_WINS), "status", "Player 2 wins!");
}

#[test]
fn a_match_that_made_way_for_a_link_is_kept_even_if_it_is_linked_too() {
    let [mut a, _] = exchanged("classic", "1 4");
    let [mut other, _] = exchanged("ultimate", "55 51");
    assert_eq!(a.follow(&other.click("19").link()).moves(), "55 51 19");
    assert_eq!(a.press("previous-match").moves(), "1 4");
}

#[test]
fn whoever_moves_in_a_match_that_was_sent_empty_takes_that_seat() {
    let (mut a, mut b) = (Tab::with(""), Tab::with(""));
    says(a.press("play-by-message"), "status", "Make your move, then send it.");
    b.follow(&a.link());
    says(a.follow(&b.click("5").link()), "status", "Link opened. Player 1 played 5.");
    assert_eq!([a.text("connection"), b.text("connection")], ["You are O.", "You are X."]);
}

#[test]
fn ones_own_old_link_does_not_change_ones_seat() {
    let mut tab = Tab::with("opponent=human");
    let link = tab.click("5").link();
    tab.press("undo").click("1").follow(&link);
    assert_eq!([tab.moves(), tab.text("connection")], ["5", "You are X."]);
    assert!(tab.session.present().helped);
}

#[test]
fn only_a_link_from_a_newer_version_stays_in_the_address_when_refused() {
    for (fragment, error, forgotten) in [
        ("v5.any", "newer", false),
        ("v2.classic", "cut short", true),
        ("top", "", false),
        ("_=_", "", false),
    ] {
        let mut tab = Tab::with("");
        says(tab.follow(fragment), "error", error);
        assert_eq!(tab.text("error").is_empty(), error.is_empty());
        assert_eq!(tab.effects.contains(&Effect::ForgetLink), forgotten, "{fragment}");
    }
}

#[test]
fn a_result_reaches_the_friend_whatever_the_winner_presses_before_sending() {
    for presses in ["rematch", "new-match", "rematch new-match", "new-match resign new-match"] {
        let [mut a, mut b] = exchanged("classic", "1 4 2 5");
        if a.click("3").press(presses).turn() == "x" {
            a.click("9");
        }
        assert_eq!(a.parent("share"), "actions", "{presses}");
        says(b.follow(&a.link()), "status", "won the last round");
        let scores = |tab: &Tab| {
            let begun = tab.profile().rounds.presents().into_iter().filter(|it| it.is_match_begun());
            begun.map(|it| (it.match_id, it.score())).collect::<Vec<_>>()
        };
        assert_eq!(scores(&a), scores(&b), "{presses}");
        let [of_a, of_b] = [&a, &b].map(|tab| tab.statistics().rows()[0].unaided.score);
        assert_eq!((of_a.wins, of_a.losses), (of_b.losses, of_b.wins), "{presses}");
    }
}

#[test]
fn a_second_friend_does_not_get_the_first_ones_name() {
    let ways: [fn(&mut Tab); 3] = [
        |tab| _ = tab.press("new-match"),
        |tab| _ = tab.press("play-by-message"),
        |tab| _ = tab.set("opponent=easy opponent=human"),
    ];
    for start in ways {
        let [mut a, mut b] = exchanged("classic", "1");
        a.follow(&b.rename(Player::Two, "First").click("5").link());
        start(&mut a);
        let (link, mut second) = (a.click("9").link(), Tab::with(""));
        assert_eq!((second.follow(&link).text("name-2"), second.kept()), ("Player 2".into(), 0));
        assert_eq!(b.follow(&link).text("name-2"), "First");
    }
}

#[test]
fn the_player_can_say_which_side_is_theirs() {
    let mut tab = Tab::with("opponent=human");
    let link = tab.click("5").press("offer-draw").link();
    assert_eq!(tab.press("switch-side accept-draw").score(), "0 1 0");
    assert_eq!(Tab::with("").follow(&link).press("switch-side").text("connection"), "You are X.");
}
