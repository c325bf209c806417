//! Exactly five and Caro: their rules, and how the page and the records carry them.

use super::referee::Referee;
use crate::board::{Mark, Move, Square, Squares};
use crate::games::grid_engine::board::Board;
use crate::games::grid_engine::class::Threat;
use crate::games::grid_engine::layout::square_at;
use crate::games::grid_engine::tables::Tables;
use crate::games::{Ending, Game, GameKind, Position, Rule, Target};
use crate::named::Named;
use crate::opponent::Level;
use crate::play::{Opening, Seat};
use crate::session::Event;
use crate::study::formats::{self, Expected};
use crate::tests::live::net::{GUEST, HOST, Net};
use crate::tests::support::{Played, after};
use crate::tests::tab::{Tab, says};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

/// X's last mark joins two runs into six.
const SIX: &str = "c8 c1 d8 d1 e8 e1 g8 a15 h8 c15 f8";
/// X's last mark makes five between two of O's.
const BLOCKED: &str = "d8 c8 e8 i8 f8 a1 g8 a3 h8";

fn fives() -> impl Iterator<Item = Game> {
    Game::all().filter(|game| game.kind() == GameKind::Five)
}

/// Each side likes to play beside marks in a row, most of all its own, and puts off winning. So lines become long, and get blocked.
fn lingering(game: Game, rng: &mut SmallRng) -> Played {
    Played::by(Position::new(game, Mark::X), |at, _| {
        let (referee, moves) = (Referee::of(at), at.moves());
        let place = |mv: Move| at.geometry().place(mv.target());
        let liking = |&mv: &Move| {
            let (column, row) = place(mv);
            let near = |right| {
                referee.at((column + right, row)).flatten().map_or(0, |it| 1 + u32::from(it == at.turn()))
            };
            if referee.wins(place(mv), at.turn()) {
                1
            } else {
                20 << [-2, -1, 1, 2].map(near).iter().sum::<u32>()
            }
        };
        let some: Vec<_> = moves.iter().copied().filter(|_| rng.random_bool(0.3)).collect();
        some.into_iter().max_by_key(|mv| rng.random_range(0..liking(mv))).or(moves.choose(rng).copied())
    })
}

#[test]
#[ignore = "slow"]
fn the_rules_the_coach_and_the_engine_agree_with_a_plain_referee() {
    let rng = &mut SmallRng::seed_from_u64(31);
    for game in fives() {
        let (tables, mut in_vain, mut fours) = (Tables::new(Target::of(game)), 0, [0, 0]);
        for played in (0..20).map(|_| lingering(game, rng)) {
            for (&mv, pair) in played.moves.iter().zip(played.positions.windows(2)) {
                let (mark, next, referee) = (pair[0].turn(), &pair[1], Referee::of(&pair[1]));
                let place = |square: Square| next.geometry().place(square);
                assert_eq!(next.ending(), referee.ending(), "{next:?}");
                if next.ending().is_some() {
                    continue;
                }
                assert_eq!(
                    next.void_line(mv.target()).is_some(),
                    referee.is_in_vain(place(mv.target()), mark)
                );
                in_vain += usize::from(next.void_line(mv.target()).is_some());

                let on_board = |squares: Squares| {
                    squares.into_iter().map(|it| square_at(place(it))).collect::<Squares>()
                };
                let held = [Mark::X, Mark::O].map(|it| on_board(next.held(it)));
                let board = Board::new(&tables, referee.size, held, next.turn() as usize);
                let wins: Squares = referee.winning_places(mark).into_iter().map(square_at).collect();
                assert_eq!(board.squares(mark as usize, Threat::Five), wins, "{next:?}");

                // What follows holds for the first four of a side.
                let threats = next.line_threats(mark, mv.target());
                if !wins.is_empty() && Referee::of(&pair[0]).winning_places(mark).is_empty() {
                    assert_eq!(on_board(threats.iter().map(|it| it.wins).collect()), wins, "{next:?}");
                    let stops = |&at: &(i32, i32)| referee.with(at, !mark).winning_places(mark).is_empty();
                    let blocks: Squares =
                        referee.holding(None).into_iter().filter(stops).map(square_at).collect();
                    assert_eq!(board.forced_moves(), Some(blocks), "{next:?}");
                    let is_double = threats.iter().filter(|it| it.is_four()).count() > 1;
                    assert_eq!(is_double || threats.iter().any(|it| it.is_open_four), blocks.is_empty());
                    fours[usize::from(blocks.len() > 1)] += 1;
                }
            }
        }
        assert_eq!(
            [in_vain > 0, fours[0] > 0, fours[1] > 0],
            [game.rule() != Rule::Free, true, game.rule() == Rule::Caro],
            "{game}"
        );
    }
}

#[test]
fn each_rule_decides_lines_at_the_edges_and_in_two_directions() {
    let winners = |moves| {
        let wins = |&&rule: &&Rule| {
            after(Game::Five15.with_rule(rule), moves).ending() == Some(Ending::Won(Mark::X))
        };
        Rule::ALL.iter().filter(wins).map(|rule| rule.id()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(winners(SIX), "free caro");
    assert_eq!(winners(BLOCKED), "free exact");
    // The edge blocks nothing, and neither does a mark round it.
    assert_eq!(winners("a8 f8 b8 o9 c8 a1 d8 a3 e8"), "free exact caro");
    assert_eq!(winners("k1 j1 l1 a2 m1 a4 n1 a6 o1"), "free exact caro");
    assert_eq!(winners("a1 f6 b2 o1 c3 o3 d4 o5 e5"), "free exact caro");
    assert_eq!(winners("a1 g7 b2 o1 c3 o3 f6 o5 e5 o7 d4"), "free caro");
    // Six between two opposing marks, and five with a gap before one of them.
    assert_eq!(winners("c8 b8 d8 i8 e8 a1 g8 a3 h8 a5 f8"), "free caro");
    assert_eq!(winners("d8 c8 e8 j8 f8 a1 g8 a3 h8"), "free exact caro");
    let crossing = "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f4 a11 f5 a13 f6 a15 f7 c1 f8";
    assert_eq!(winners(crossing), "free exact caro");
    assert_eq!(
        Tab::after("game=five rule=exact opponent=human", crossing).cells("data-winning"),
        "f8f7f6f5f4"
    );
}

#[test]
fn the_board_shows_why_a_line_does_not_win() {
    let boxes = |tab: &Tab| tab.attribute("mistake", "d").unwrap().matches('M').count();
    let mut tab = Tab::after("game=five rule=exact opponent=human", SIX);
    says(&tab, "status", "That line is too long");
    assert_eq!((tab.turn().as_str(), boxes(&tab)), ("o", 2));
    assert_eq!(boxes(tab.click("o1")), 0);

    // It outlasts the computer's reply.
    let mut tab = Tab::after("game=five rule=caro opponent=easy", BLOCKED);
    says(tab.wait(), "status", "blocked at both ends");
    assert_eq!((tab.turn().as_str(), boxes(&tab)), ("x", 2));
    says(tab.press("explore undo"), "status", "blocked at both ends");
}

#[test]
fn a_rule_starts_a_match_of_five_waits_in_other_games_and_shares_the_ladder() {
    let mut tab = Tab::with("opponent=human");
    assert_eq!(tab.click("5").set("rule=caro opening=swap2").reloaded().moves(), "5");
    assert_eq!(
        tab.set("game=five opening=free size=11").session.present().history().game(),
        Game::Five11Caro
    );
    assert_eq!(tab.click("f6").set("rule=exact").moves(), "");
    assert_eq!(
        [tab.text("five-option"), tab.text("rule"), tab.text("size")],
        ["Exactly five", "exact", "11"]
    );
    assert_eq!(tab.visit("game=five-11-caro").moves(), "f6");
    assert_eq!(tab.visit("game=five").session.present().history().game(), Game::Five15Caro);
    assert_eq!(tab.visit("game=five-15").session.present().history().game(), Game::Five15);

    tab.send(Event::ShowLadder(Game::Five15Exact, Opening::Even))
        .send(Event::Challenge(Seat::Computer(Level::Easy)));
    assert_eq!([tab.text("rule"), tab.text("opening")], ["exact", "even"]);
    tab.wait().press("resign");
    assert_eq!(tab.statistics().rows().iter().map(|row| row.game).collect::<Vec<_>>(), [Game::Five15]);
    assert_eq!(tab.text("rating"), tab.set("rule=caro").text("rating"));
    assert!(!tab.text("rating").is_empty());
}

#[test]
fn links_backups_and_rooms_carry_the_rule() {
    let mut tab = Tab::after("game=five rule=exact opponent=human", SIX);
    let mut friend = Tab::with("rule=caro");
    assert_eq!([friend.follow(&tab.link()).turn(), friend.text("rule")], ["o", "exact"]);
    assert_eq!(Tab::with("").import(tab.backup().as_bytes()).text("rule"), "exact");

    let mut net = Net::joined("game=five");
    net[GUEST].set("rule=caro");
    net.settle().play(BLOCKED);
    assert_eq!([net[HOST].turn(), net[HOST].text("rule")], ["o", "caro"]);
}

#[test]
fn a_record_names_its_rule_or_shows_it_by_going_on_past_six() {
    let read = |text: &str, game, is_named| {
        let opened = formats::read(text, Expected { game, starter: Mark::X, is_named });
        opened.map(|it| it.tree.start().game()).map_err(|it| it.number)
    };
    let on = format!("{SIX} o1");
    assert_eq!(read(SIX, Game::Classic, false), Ok(Game::Five15));
    assert_eq!(read(&on, Game::Classic, false), Ok(Game::Five15Exact));
    assert_eq!(read(&on, Game::Five15, true), Err(12));
    assert_eq!(read(&format!("{on} o1"), Game::Five15, false), Err(13));
    assert_eq!(read(&format!("{BLOCKED} o1"), Game::Five15, false), Err(10));
    assert_eq!(read(&format!("{BLOCKED} o1"), Game::Five11Caro, false), Ok(Game::Five15Caro));
    assert_eq!(read("[GameType \"61,15\"] 1. h8 i9", Game::Five15Caro, false), Ok(Game::Five15Exact));
    assert_eq!(
        read("Piskvorky 11x11, 11:11, 0\n8,8,1\n-1\n1,standard", Game::Classic, false),
        Ok(Game::Five11Exact)
    );
    for game in fives() {
        let tree = crate::play::MoveHistory::read(game, Mark::X, "f6 g7").unwrap().tree();
        assert_eq!(read(&formats::sgf::write(&tree), Game::Five15Caro, false), Ok(game));
    }
    let sgf =
        formats::sgf::write(&crate::play::MoveHistory::read(Game::Five15Exact, Mark::X, &on).unwrap().tree());
    assert_eq!(read(&sgf.replace("RU[exact]", ""), Game::Classic, false), Ok(Game::Five15Exact));
    assert_eq!(read(&sgf.replace("exact", "Freestyle"), Game::Classic, false), Err(12));
}
