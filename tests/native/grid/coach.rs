//! What is said and drawn about fours, open threes and forks is true.

use super::{all_lines, filled_board, grid_games};
use crate::board::{Square, Squares};
use crate::coach::{Evaluations, Hint, Reason, open_lines};
use crate::games::tactics::wins;
use crate::games::{Assessment, Chance, Evaluation, Game, Position, wire};
use crate::session::{Answer, Effect, Event, Question};
use crate::tests::support::{pass_off, passed, seeded_games};
use crate::tests::tab::{Tab, says};
use std::collections::HashSet;
use std::mem::discriminant;

/// The squares that each line through all of `marks` lacks, where the other side is not in its way.
fn gaps(lines: &[Squares], marks: Squares, own: Squares, other: Squares) -> Vec<Squares> {
    let is_along = |line: &&Squares| (**line & marks).len() > 1 && !line.meets(other);
    lines.iter().filter(is_along).map(|&line| line - own).collect()
}

/// Whether one more mark in line with these would leave two squares that win.
fn is_open(gaps: &[Squares]) -> bool {
    let wins_after = |square: Square| -> Squares {
        gaps.iter().filter(|gap| gap.len() == 2 && gap.contains(square)).map(|&gap| gap - square).collect()
    };
    gaps.iter().copied().flatten().any(|square| wins_after(square).len() > 1)
}

fn is_threat(gaps: &[Squares]) -> bool {
    is_open(gaps) || gaps.iter().any(|gap| gap.len() == 1)
}

fn even() -> Assessment {
    Assessment::Estimate(Chance::new(50))
}

fn open_positions(game: Game) -> impl Iterator<Item = Position> {
    let games = if game.rules().geometry.is_large() { 3 } else { 12 };
    seeded_games(game, games)
        .flat_map(|played| played.positions)
        .filter(|position| position.ending().is_none())
}

#[test]
fn the_threats_that_stand_are_real_and_none_is_left_out() {
    for game in grid_games() {
        let lines = all_lines(game);
        for position in open_positions(game).flat_map(|position| [position, passed(&position)]) {
            let (own, other) = (position.held(position.turn()), position.held(!position.turn()));
            let threats = open_lines::standing(&position, position.turn());
            let winning: Squares = wins(&position).iter().map(|(mv, _)| mv.arrivals()).collect();
            assert_eq!(threats.iter().map(|threat| threat.wins).collect::<Squares>(), winning);
            for threat in &threats {
                assert!(own.includes(threat.marks));
                assert!(threat.is_four() || is_open(&gaps(&lines, threat.marks, own, other)), "{position:?}");
            }
            for marks in lines.iter().map(|&line| line & own).filter(|marks| marks.len() > 1) {
                let is_listed = threats.iter().any(|threat| threat.marks.meets(marks));
                assert!(is_listed || !is_open(&gaps(&lines, marks, own, other)), "{marks:?} in {position:?}");
            }
        }
    }
}

/// Each move in turn is passed off as the engine's best.
#[test]
fn every_reason_is_true_of_its_move() {
    let mut met = HashSet::new();
    for game in grid_games() {
        let lines = all_lines(game);
        for position in open_positions(game).step_by(3).take(40) {
            for mv in position.likely_moves() {
                let mut evaluations = Evaluations::default();
                pass_off(&mut evaluations, &position, vec![(mv, even())]);
                let reason = Hint::find(&position, &evaluations).unwrap().reason;
                let (own, other) = (position.held(position.turn()), position.held(!position.turn()));
                let (next, square) = (position.after(mv), mv.target());
                let forks = |threats: &[Squares], own: Squares, other: Squares| {
                    let is_real =
                        |&marks: &Squares| own.includes(marks) && is_threat(&gaps(&lines, marks, own, other));
                    threats.len() > 1 && threats.iter().all(is_real) && (threats[0] & threats[1]).len() == 1
                };
                let threatened =
                    || -> Squares { wins(&passed(&next)).iter().map(|(mv, _)| mv.arrivals()).collect() };
                let is_true = match &reason {
                    Reason::WinsNow(line) => {
                        lines.iter().any(|it| line.includes(*it)) && *line - own == square.into()
                    }
                    Reason::Blocks(line) => *line - other == square.into() && wins(&next).is_empty(),
                    Reason::Forks(threats) => {
                        threats.squares == threatened() && threatened().len() > 1 && wins(&next).is_empty()
                    }
                    Reason::Forces(threats) => threats.squares == threatened() && threatened().len() == 1,
                    Reason::ForksLines(threats) => forks(threats, own | square, other),
                    Reason::TakesFork(threats) => {
                        let at = threats[0] & threats[1];
                        forks(threats, other | at, own)
                            && (at == square.into() || !forks(threats, other | at, own | square))
                    }
                    Reason::PreparesFork(fork, threats) => {
                        forks(threats, own | square | fork.target(), other)
                    }
                    Reason::TooLate(threats) => {
                        let winning: Squares =
                            wins(&passed(&position)).iter().map(|it| it.0.arrivals()).collect();
                        threats.squares == winning && winning.len() > 1 && winning.contains(square)
                    }
                    Reason::Builds(line) => {
                        lines.contains(line) && line.contains(square) && !line.meets(other)
                    }
                    Reason::Spoils(line) => line.contains(square) && line.meets(other) && !line.meets(own),
                    Reason::OpensLine(marks) => {
                        marks.contains(square) && is_open(&gaps(&lines, *marks, own | square, other))
                    }
                    Reason::ClosesLine(marks) => {
                        is_open(&gaps(&lines, *marks, other, own))
                            && !is_open(&gaps(&lines, *marks, other, own | square))
                    }
                    other => *other == Reason::Outlook,
                };
                assert!(is_true, "{reason:?} for {mv:?} in {position:?}");
                met.insert(discriminant(&reason));
            }
        }
    }
    assert_eq!(met.len(), 13);
}

fn five(moves: &str) -> Tab {
    Tab::after("game=five opponent=human", moves)
}

#[test]
fn each_move_is_told_with_its_threats_to_those_who_listen() {
    let mut tab = five("h8 g8 h9 g9 h10");
    says(&tab, "status", "Player 1 played h10. That makes an open three: h10-h9-h8.");
    says(tab.click("h11 h7"), "status", "That threatens to win on h6.");
    says(&Tab::after("game=four-6 opponent=human", "c3 a1 d3"), "status", "That makes an open two: c3-d3.");
}

#[test]
fn the_coach_draws_both_sides_threats_and_forks_and_values_a_few_moves() {
    let mut tab = five("e6 a1 f6 a3 g7 a5 g8");
    let is_drawn =
        |tab: &Tab| ["x-threats", "o-threats"].map(|id| !tab.attribute(id, "d").unwrap().is_empty());
    assert_eq!([tab.cells("data-x-forks"), tab.set("coach=on").cells("data-o-forks")], ["", ""]);
    assert!(tab.cells("data-x-forks").contains("g6") && is_drawn(&tab) == [false; 2]);
    assert!(
        (1..=3)
            .contains(&tab.view().board.cells.iter().filter(|(_, cell)| cell.assessment.is_some()).count())
    );
    assert_eq!(is_drawn(tab.click("a2 g6")), [true; 2]);
    assert_eq!(tab.cells("data-threat"), "a4");
}

#[test]
#[ignore = "slow"]
fn a_review_finds_the_move_that_lost_and_plays_the_win_out() {
    // O leaves an open three alone, and resigns later.
    let mut tab = Tab::after("game=five-11 opponent=human", "f6 f7 g6 e5 e6 a11 d6");
    tab.press("resign review");
    says(&tab, "advice", "On move 6, Player 2 played a11, a losing move.");
    assert_eq!(tab.wait().attribute("board", "data-result").unwrap(), "x");
}

#[test]
fn a_round_that_fills_the_board_is_reviewed() {
    let (mut tab, played) = (five(""), filled_board());
    played.moves.iter().for_each(|mv| _ = tab.send(Event::Click(mv.target())));
    assert!(played.moves.len() > 215 && tab.score() == "0 1 0", "{}", played.moves.len());
    // The engine would take half a minute over it, so each position gets its first move, at even chances.
    tab.holds_answers = true;
    tab.press("review");
    for _ in 0..3 * played.moves.len() {
        let Some(Effect::Think { ticket, question: Question { position, .. } }) = tab.unanswered.take()
        else {
            break;
        };
        let evaluation = wire::encode(
            &position,
            &Evaluation { moves: vec![(position.moves()[0], even())], ..Evaluation::default() },
        );
        tab.send(Event::Thought { ticket, answer: Some(Answer::Evaluation(evaluation)) });
    }
    says(&tab, "advice", "nobody gave chances away");
    assert!(tab.shows("chart"));
}
