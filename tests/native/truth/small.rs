//! Every position of the small games.

use super::{CLAIMS_NOTHING, Claim, holds};
use crate::board::{Mark, Move};
use crate::coach::{Hint, Mistake, Review};
use crate::games::{Ending, GameValue, Outcome, Position};
use crate::play::MoveHistory;
use crate::tests::catalog::English;
use crate::tests::coach::definitions::{cannot_stop, is_forked, must_block, winning_cells};
use crate::tests::support::{EVALUATIONS, cells, children, lines, passed, small_games, solution};
use crate::tests::wording::sentences;
use crate::view::{self, Sides};
use crate::words::Text;

fn read(at: &Position, text: &str) -> Move {
    at.read(text).unwrap()
}

fn value(at: &Position, mv: Move) -> GameValue {
    solution(at.game()).value_of(at, mv)
}

fn completes(at: &Position, mv: Move, line: &str) -> bool {
    at.after(mv).deciding_lines().into_iter().any(|made| made == cells(line))
}

/// Whether a sentence about `mv` is true. The Machine says "I".
fn is_true(at: &Position, mv: Move, sentence: &str) -> bool {
    let (me, next, assessment) = (at.turn(), at.after(mv), value(at, mv));
    let (other, best) = (|mark: &str| mark == (!me).letter(), solution(at.game()).value(at).outcome);
    let ends = |outcome, turns: &str| {
        assessment.outcome == outcome && turns.starts_with(&format!("{} move", assessment.turns))
    };
    let wins = |line: &str| completes(at, mv, line) && next.ending() == Some(Ending::Won(me));
    let enters = |line: &str| lines(at.game()).contains(&cells(line)) && cells(line).meets(mv.arrivals());
    let blocks = |line: &str| {
        enters(line) && passed(at).moves().into_iter().any(|it| completes(&passed(at), it, line))
    };
    let builds = |line: &str, marks| {
        enters(line) && (cells(line) & next.held(me)).len() == marks && !cells(line).meets(next.held(!me))
    };
    let others = || at.moves().into_iter().filter(|&it| it != mv).map(|it| value(at, it));
    let replied = |reply: &str| next.after(read(&next, reply));
    let forks = |then: &Position, on: &str| is_forked(then) && cannot_stop(then, cells(on));
    let better = |moves: &str, is_good: &dyn Fn(GameValue) -> bool| {
        let named: Vec<_> = if matches!(mv, Move::PlaceThree(_)) {
            vec![moves]
        } else {
            moves.split(" or ").flat_map(|it| it.split(", ")).collect()
        };
        named
            .into_iter()
            .map(|it| value(at, read(at, it)))
            .all(|it| is_good(it) && it.sort_key() > assessment.sort_key())
    };
    let claims: &[Claim] = &[
        ("Play *.", &|it| read(at, it[0]) == mv),
        ("Slide *.", &|it| read(at, it[0]) == mv),
        ("It wins now with the line *.", &|it| wins(it[0])),
        ("It makes two threats at once, on *, and * cannot stop both.", &|it| {
            forks(&next, it[0]) && cells(it[0]).len() == 2 && other(it[1])
        }),
        ("It threatens to win on *, and * cannot stop it.", &|it| {
            cannot_stop(&next, cells(it[0])) && other(it[1])
        }),
        ("It threatens to win on *, so * has to block there.", &|it| {
            must_block(&next, cells(it[0])) && other(it[1])
        }),
        ("* threatens to win on *, and only one can be blocked.", &|it| {
            other(it[0]) && winning_cells(at, !me) == cells(it[1]) && cells(it[1]).len() > 1
        }),
        ("It makes * threats at once, on *, and * cannot stop them all.", &|it| {
            forks(&next, it[1]) && cells(it[1]).len().to_string() == it[0] && other(it[2])
        }),
        ("It builds on the line *.", &|it| builds(it[0], 1) || builds(it[0], 2)),
        ("It gets in the way of *’s line *.", &|it| {
            other(it[0]) && enters(it[1]) && cells(it[1]).meets(at.held(!me))
        }),
        ("It blocks *’s line *.", &|it| other(it[0]) && blocks(it[1])),
        ("It stops a fork: * playing * would threaten * at once.", &|it| {
            other(it[0])
                && forks(&passed(at).after(read(&passed(at), it[1])), it[2])
                && !children(&next).any(|(_, then)| is_forked(&then))
        }),
        ("It is the only move that holds: every other move loses.", &|_| {
            assessment.outcome == Outcome::Draw && others().all(|it| it.outcome == Outcome::Loss)
        }),
        ("It is safe: the other side cannot force a win after it.", &|_| assessment.outcome != Outcome::Loss),
        ("It loses, but so does every move: each makes a line.", &|_| {
            children(at).all(|(_, then)| then.ending() == Some(Ending::Won(!me)))
        }),
        ("No move holds out longer.", &|_| {
            others().all(|it| it.outcome == Outcome::Loss && it.plies <= assessment.plies)
        }),
        ("You can force a win * *.", &|it| ends(Outcome::Win, it[1])),
        ("* can still force a win * *.", &|it| other(it[0]) && ends(Outcome::Loss, it[2])),
        ("* is no line, because * vanishes.", &|it| {
            cells(it[0]) - next.held(me) == cells(it[1]) && at.held(me).includes(cells(it[1]))
        }),
        ("Playing * loses.", &|it| read(at, it[0]) == mv && assessment.outcome == Outcome::Loss),
        ("Playing * lets the win slip.", &|_| (best, assessment.outcome) == (Outcome::Win, Outcome::Draw)),
        ("Playing * is too slow.", &|_| {
            assessment.outcome == Outcome::Win && others().any(|it| it.sort_key() > assessment.sort_key())
        }),
        ("The mark on * vanishes with it.", &|it| at.held(me) - next.held(me) == cells(it[0])),
        ("It makes the line *.", &|it| completes(at, mv, it[0])),
        ("With best play, the safe cells run out.", &|_| assessment.outcome == Outcome::Loss),
        ("* can play * and complete *.", &|it| {
            other(it[0]) && next.turn() != me && completes(&next, read(&next, it[1]), it[2])
        }),
        ("* can play *, and then nothing stops a win on *.", &|it| {
            other(it[0]) && cannot_stop(&replied(it[1]), cells(it[2]))
        }),
        ("* can play * for a fork: two threats, on *.", &|it| {
            other(it[0]) && forks(&replied(it[1]), it[2]) && cells(it[2]).len() == 2
        }),
        ("* can force a fork (two threats at once), starting with *.", &|it| {
            let falls = |then: &Position| {
                !winning_cells(then, !me).is_empty() || children(then).any(|(_, end)| is_forked(&end))
            };
            other(it[0]) && children(&replied(it[1])).all(|(_, then)| falls(&then))
        }),
        ("It allows a forced win * *.", &|it| ends(Outcome::Loss, it[1])),
        ("Best play now draws.", &|_| assessment.outcome == Outcome::Draw),
        ("That way takes * to win.", &|it| ends(Outcome::Win, it[0])),
        ("Playing * wins at once.", &|it| better(it[0], &|it| (it.outcome, it.plies) == (Outcome::Win, 1))),
        ("Playing * leads to a win.", &|it| better(it[0], &|it| it.outcome == Outcome::Win)),
        ("Playing * keeps the draw.", &|it| {
            best == Outcome::Draw && better(it[0], &|it| it.outcome == Outcome::Draw)
        }),
        ("On move *, * played *, a losing move.", &|it| {
            !other(it[1])
                && read(at, it[2]) == mv
                && best > assessment.outcome
                && assessment.outcome == Outcome::Loss
        }),
        ("On move *, * played *, and let the win slip.", &|it| {
            !other(it[1])
                && read(at, it[2]) == mv
                && (best, assessment.outcome) == (Outcome::Win, Outcome::Draw)
        }),
        ("On move *, * played *, in a game that was lost from the start.", &|it| {
            !other(it[1]) && read(at, it[2]) == mv && best == Outcome::Loss
        }),
        ("I complete *.", &|it| wins(it[0])),
        ("I block *.", &|it| blocks(it[0])),
        ("I start on *.", &|it| builds(it[0], 1)),
        ("I build *.", &|it| builds(it[0], 2)),
        ("I get in the way of *.", &|it| enters(it[0]) && cells(it[0]).meets(at.held(!me))),
        ("I keep my lines short.", &|_| next.deciding_lines().into_iter().next().is_none()),
        ("Every cell left made a line.", &|_| {
            children(at).all(|(_, then)| then.deciding_lines().into_iter().next().is_some())
        }),
    ];
    holds(sentence, claims).unwrap_or(CLAIMS_NOTHING.contains(&sentence))
}

#[track_caller]
fn check(at: &Position, mv: Move, text: &Text) {
    for sentence in sentences(&text.in_language(&English)) {
        assert!(is_true(at, mv, sentence), "{sentence:?} of {mv:?} in {at:?}");
    }
}

/// Every position up to symmetry.
fn positions() -> impl Iterator<Item = Position> {
    small_games().flat_map(|game| solution(game).positions())
}

#[test]
fn every_hint_every_wrong_move_and_all_that_the_machine_says_is_true() {
    for position in positions() {
        let at = &position;
        if let Some(hint) = Hint::find(&position, &EVALUATIONS) {
            check(at, hint.mv, &view::hint(&position, &hint, &Sides::by_marks()));
        }
        for mv in at.moves() {
            check(at, mv, &view::motive(&position, mv));
            if let Some(mistake) = Mistake::explain(&position, mv, &EVALUATIONS) {
                check(at, mv, &view::wrong_move(&position, &mistake, &Sides::by_marks()));
            }
        }
    }
}

#[test]
fn the_review_of_a_round_that_leads_to_any_position_is_true() {
    for last in &Vec::from_iter(positions()) {
        let (game, moves) = (last.game(), solution(last.game()).path(last));
        let line = MoveHistory::of(game, Mark::X, moves.iter().copied());
        let at = |index| line.position_at(index);
        let winner = |index| solution(game).value(at(index)).outcome.winner(at(index).turn());
        let ending = winner(moves.len()).map_or(Ending::Drawn, Ending::Won);
        let review = Review { ending: Some(ending), ..line.review(None) };
        if let Some(moment) = review.first(&EVALUATIONS).unwrap() {
            let position = at(moment.index);
            check(position, moves[moment.index], &view::told(position, &moment, &Sides::by_marks()));
        }
    }
}
