//! A review on the page, with the real engines.

use super::support::{Played, X_WINS, seeded_games};
use super::tab::{Tab, says};
use crate::coach::{Evaluations, Hint};
use crate::games::{Effort, Game};
use crate::view::Drawing;

fn moment(tab: &Tab) -> String {
    tab.attribute("board", "data-moment").unwrap()
}

/// The first moment stands, and has yet to be played out.
fn review(query: &str) -> Tab {
    let mut tab = Tab::with("");
    tab.visit(query).press("review");
    tab
}

#[test]
#[ignore = "slow"]
fn a_loss_begins_where_the_chances_went_and_is_played_out_as_it_was_played() {
    let moves = "h8 g9 g8 h7 i8 f8 k8 j8 h10 f7 g7 f6 f9 e7 d6 g5 d8 h6 f4 h5 h4 g6 i4 i6 j6 e6";
    let mut tab = review(&format!("game=five&moves={moves}"));
    assert_eq!(moment(&tab), "9");
    assert!(!Drawing::of(&tab.session).lines.is_empty() && Drawing::of(&tab.session).better.is_empty());
    assert_eq!(
        (tab.wait().attribute("board", "data-result").unwrap(), tab.moves()),
        ("o".into(), moves.into())
    );
}

#[test]
#[ignore = "slow"]
fn an_open_three_that_was_left_is_named_on_the_board_as_it_was_played() {
    let moves = "h8 h9 i8 i9 a1 j9 a3 k9 a5 l9";
    let mut tab = review(&format!("game=five&moves={moves}"));
    let mut said = vec![tab.text("advice")];
    assert_eq!(tab.wait().moves(), moves);
    while tab.shows("next-moment") {
        said.push(tab.press("next-moment hint").text("advice"));
    }
    assert!(said.iter().any(|it| it.contains("It leaves an open three unblocked: h9-i9-j9.")), "{said:#?}");
}

#[test]
fn the_better_move_stays_hidden_until_the_player_has_tried_or_asked() {
    let mut tab = Tab::with("opponent=human");
    let is_hidden = |tab: &Tab| {
        Drawing::of(&tab.session).better.is_empty()
            && tab.cells("data-outcome").is_empty()
            && !tab.shows("line-1")
    };
    assert!(is_hidden(tab.click(X_WINS).press("review")) && is_hidden(tab.wait()));
    assert_eq!((moment(&tab), tab.press("retry").headline()), ("2".into(), "Find a better move".into()));
    assert!(tab.click("9").headline() == "Try again!" && is_hidden(&tab));
    assert!(tab.click("5").headline() == "That’s it!" && !is_hidden(&tab));
    assert!(is_hidden(tab.press("next-moment")) && !is_hidden(tab.press("hint")));
    assert_eq!(moment(&tab.reloaded()), moment(&tab));
}

#[test]
fn a_win_that_was_let_go_is_played_out_by_better_moves_in_a_variation() {
    let mut tab = review("moves=1 4 2 5 9 3 7 8 6");
    let real = tab.moves();
    assert!(tab.wait().moves().starts_with(&real) && tab.moves() != real);
    says(&tab, "advice", "On move");
}

#[test]
#[ignore = "slow"]
fn at_most_one_hint_in_ten_has_nothing_to_draw() {
    for (game, games) in [(Game::Five15, 6), (Game::Four6, 6), (Game::Ultimate, 3)] {
        let (mut hints, mut bare) = (0, 0);
        for Played { positions, moves } in seeded_games(game, games) {
            let mut engine = positions[0].new_engine().unwrap();
            for position in positions[..moves.len()].iter().step_by(3).take(12) {
                let mut evaluations = Evaluations::default();
                evaluations.add(*position, Effort::USUAL, engine.evaluate(position, Effort::USUAL));
                let drawing = Drawing::of_hint(&Hint::find(position, &evaluations).unwrap(), position.turn());
                hints += 1;
                bare += usize::from(
                    drawing.lines.is_empty() && drawing.blocked.is_none() && drawing.groups.is_empty(),
                );
            }
        }
        println!("{game}: {bare} of {hints}");
        assert!(bare * 10 <= hints, "{game}: {bare} of {hints}");
    }
}

#[test]
fn a_hint_counts_its_threats_truly() {
    says(
        Tab::with("").visit("game=five&moves=e8 a1 f8 a3 g8 a5 h5 d8 h6 o1 h7 o3").press("hint"),
        "advice",
        "It makes 3 threats at once",
    );
}

#[test]
fn what_the_play_out_adds_to_an_unfinished_game_is_never_taken_for_played() {
    let mut tab = review("moves=1 2 5");
    assert!(tab.wait().moves().len() > "1 2 5".len());
    for tab in [&mut tab.reloaded(), tab.press("explore review")] {
        assert_eq!(tab.session.scene().walkthrough().unwrap().review().moves.len(), 3);
    }
}

#[test]
#[ignore = "slow"]
fn every_loss_on_the_board_is_drawn_as_it_came() {
    for query in [
        "game=misere&moves=1 2 3 6 5 4 9",
        "game=morris&moves=7 5 4 1 8 9",
        "game=four&moves=c4 c3 c2 d4 c1 b2 e4 a1",
        "game=five&moves=h8 g8 j9 h9 g10 g6 k7 h7 e6 g5 l11 g7 c3 g4",
        "game=ultimate&moves=95 59 98 85 58 86 65 56 69 92 25 53 32 26 64 46 66 84 48 35 43 36 45 34 42 23 79 99 97 76 16 29",
    ] {
        let tab = review(query);
        let line = tab.session.scene().walkthrough().unwrap().review().last().deciding_lines()[0];
        let drawn = Drawing::of(&tab.session).lines;
        assert!(
            drawn.iter().any(|&it| 2 * (it & line).len() > line.len()),
            "{query}: {}",
            tab.text("advice")
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_resignation_with_good_chances_blames_no_move() {
    let mut tab = Tab::after("game=five opponent=human", "h9 i10 i9 g9 f10 j9 h11 j8 j11 i11 j12 j7");
    says(tab.press("resign review"), "advice", "The round ended early");
}
