//! Seeded games of Ultimate, evaluated by an exhaustive search in endgames and by seeded estimates elsewhere.

use super::{CLAIMS_NOTHING, Claim, holds};
use crate::board::{Move, Squares};
use crate::coach::{Evaluations, Hint, Mistake};
use crate::games::{Assessment, Game, Outcome, Position};
use crate::play::MoveHistory;
use crate::tests::catalog::English;
use crate::tests::coach::ultimate::{evaluations_of, is_useless, known_assessment};
use crate::tests::nested::{Nested, boards_in, split};
use crate::tests::support::{LINES, Played, cells, ultimate_games};
use crate::tests::wording::sentences;
use crate::view::{self, Sides};

const PLACES: [&str; 9] =
    ["top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"];

fn at_place(place: &str) -> Squares {
    cells(&(PLACES.iter().position(|&known| known == place).unwrap() + 1).to_string())
}

/// Whether a sentence about a move of this worth is true. The Machine says "I".
fn is_true(
    position: &Position,
    (played, assessment): (Move, Assessment),
    evaluations: &Evaluations,
    sentence: &str,
) -> bool {
    let (at, mv, (own_board, cell)) = (position, played, split(played));
    let (me, next, report) = (at.turn(), at.after(mv), evaluations.report(position).unwrap());
    let top = report.moves().iter().map(|it| if it.0 == played { assessment } else { it.1 }.sort_key()).max();
    let (other, here) =
        (|mark: &str| mark == (!me).letter(), |board: &str| at_place(board) == own_board.into());
    let is =
        |assessment: Assessment, outcome| assessment.proven().is_some_and(|value| value.outcome == outcome);
    let ends = |outcome, turns: &str| {
        is(assessment, outcome) && turns.starts_with(&format!("{} move", assessment.proven().unwrap().turns))
    };
    let about = |assessment: Assessment, percent: &str| {
        assessment.proven().is_none() && assessment.percent().to_string() == percent
    };
    let wins = |line: &str| next.deciding_lines().into_iter().any(|made| boards_in(made) == cells(line));
    let blocks = |board: &str| {
        here(board) && LINES.iter().any(|&line| (at.held_in(own_board, !me) | cell).includes(line))
    };
    let loses_to = |reply| next.after(reply).deciding_lines().into_iter().next().is_some();
    let saves = |line: &str| {
        blocks(PLACES[usize::from(own_board.0)])
            && cells(line) - at.won(!me) == own_board.into()
            && !next.moves().into_iter().any(loses_to)
    };
    let takes = |board: &str| here(board) && next.won(me).contains(own_board);
    let sends = |board: &str| next.playable() == at_place(board);
    let harmless = |board: &str| {
        sends(board) && next.moves().into_iter().all(|it| next.after(it).won(!me) == next.won(!me))
    };
    let enters = |board: &str, is_apt: &dyn Fn(Squares) -> bool| {
        here(board) && LINES.iter().any(|&line| line.contains(cell) && is_apt(line))
    };
    let read = |text: &str| position.read(text).unwrap();
    let better = |moves: &str, is_good: &dyn Fn(Assessment) -> bool| {
        let named = moves.split(" or ").flat_map(|it| it.split(", "));
        named
            .map(|it| report.assessment_of(read(it)).unwrap())
            .all(|it| is_good(it) && it.sort_key() > assessment.sort_key())
    };
    let ends_game = |from: &Position, mv: &str| {
        from.after(from.read(mv).unwrap()).ending().and_then(|it| it.winner()) == Some(from.turn())
    };
    let read_square = |name: &str| at.geometry().named(name).unwrap();
    let theirs_at = |square| at.held(!me).contains(square);
    let theirs = at.held_in(own_board, !me);
    let claims: &[Claim] = &[
        ("Play the marked cell (* board, * cell).", &|it| here(it[0]) && at_place(it[1]) == cell.into()),
        ("It wins the game with the boards *.", &|it| wins(it[0])),
        ("Boards * are mine.", &|it| wins(it[0])),
        ("It stops * from winning with the boards *.", &|it| other(it[0]) && saves(it[1])),
        ("I keep you from boards *.", &|it| saves(it[0])),
        ("It wins the * board.", &|it| takes(it[0])),
        ("The * board is mine!", &|it| takes(it[0])),
        ("It blocks * in the * board.", &|it| other(it[0]) && blocks(it[1])),
        ("I block you in the * board.", &|it| blocks(it[0])),
        ("It sends * to the * board, which cannot be won yet.", &|it| other(it[0]) && harmless(it[1])),
        ("Off to the * board, which you cannot win yet.", &|it| harmless(it[0])),
        ("It gives no free move: * has to play in the * board.", &|it| other(it[0]) && sends(it[1])),
        ("No free move for you: off to the * board.", &|it| sends(it[0])),
        ("I work on a line in the * board.", &|it| enters(it[0], &|line| !line.meets(theirs))),
        ("I get in your way in the * board.", &|it| enters(it[0], &|line| line.meets(theirs))),
        ("The engine finds nothing better.", &|_| Some(assessment.sort_key()) == top),
        ("No move holds out longer.", &|_| {
            is(assessment, Outcome::Loss) && Some(assessment.sort_key()) == top
        }),
        ("It is safe: the other side cannot force a win after it.", &|_| is(assessment, Outcome::Draw)),
        ("Your chances are about *%.", &|it| about(assessment, it[0])),
        ("It leaves chances of about *%.", &|it| about(assessment, it[0])),
        ("You can force a win * *.", &|it| ends(Outcome::Win, it[1])),
        ("That way takes * to win.", &|it| ends(Outcome::Win, it[0])),
        ("* can still force a win * *.", &|it| other(it[0]) && ends(Outcome::Loss, it[2])),
        ("It allows a forced win * *.", &|it| ends(Outcome::Loss, it[1])),
        ("Best play now draws.", &|_| is(assessment, Outcome::Draw)),
        ("* can play * and win with the boards *.", &|it| {
            other(it[0]) && ends_game(&position.after(played), it[1])
        }),
        ("Playing * loses.", &|_| is(assessment, Outcome::Loss)),
        ("Playing * lets the win slip.", &|_| {
            is(report.assessment(), Outcome::Win) && is(assessment, Outcome::Draw)
        }),
        ("Playing * is too slow.", &|_| is(assessment, Outcome::Win) && Some(assessment.sort_key()) < top),
        ("Playing * costs chances.", &|_| Some(assessment.sort_key()) < top),
        ("Playing * wins at once.", &|it| {
            better(it[0], &|it| is(it, Outcome::Win) && it.proven().unwrap().plies == 1)
        }),
        ("Playing * leads to a win.", &|it| better(it[0], &|it| is(it, Outcome::Win))),
        ("Playing * keeps the draw.", &|it| better(it[0], &|it| is(it, Outcome::Draw))),
        ("Playing * keeps about *%.", &|gaps| better(gaps[0], &|it| about(it, gaps[1]))),
        ("On move *, * played *, their largest slip.", &|it| !other(it[1]) && read(it[2]) == played),
        ("On move *, * played *, a losing move.", &|it| {
            !other(it[1]) && read(it[2]) == played && is(assessment, Outcome::Loss)
        }),
        ("On move *, * played *, and that decided the game.", &|it| {
            !other(it[1]) && read(it[2]) == played && Some(assessment.sort_key()) < top
        }),
        ("On move *, * played *, and had no real chance after that.", &|it| {
            !other(it[1]) && read(it[2]) == played
        }),
        ("On move *, * played *, and let the win slip.", &|_| {
            is(report.assessment(), Outcome::Win) && is(assessment, Outcome::Draw)
        }),
        ("It gives * a free move.", &|it| other(it[0]) && next.playable().len() > 1),
        ("It sends * to the * board, which can be won at once.", &|it| {
            other(it[0]) && sends(it[1]) && !harmless(it[1])
        }),
        ("It goes for the * board, which no line of boards needs.", &|it| {
            here(it[0]) && is_useless(at, own_board)
        }),
        ("It builds on the line *.", &|it| it[0].split('-').any(|it| read_square(it) == played.target())),
        ("It gets in the way of *’s line *.", &|it| it[1].split('-').any(|it| theirs_at(read_square(it)))),
    ];
    holds(sentence, claims).unwrap_or(CLAIMS_NOTHING.contains(&sentence))
}

#[test]
fn all_that_is_said_of_a_game_is_true() {
    for Played { positions, moves } in ultimate_games(60) {
        let evaluations = evaluations_of(&positions);
        let listed = |at, mv| evaluations.report(at).unwrap().assessment_of(mv).unwrap();
        let judged = |at, mv| (mv, known_assessment(&evaluations, at, mv, listed(at, mv)));
        for (at, &played) in positions.iter().zip(&moves) {
            let hint = Hint::find(at, &evaluations).unwrap();
            let mut said = vec![
                ((hint.mv, listed(at, hint.mv)), view::hint(at, &hint, &Sides::by_marks())),
                (judged(at, played), view::motive(at, played)),
            ];
            assert!(sentences(&said[0].1.in_language(&English)).count() > 1, "a hint gives a reason");
            said.extend(
                Mistake::explain(at, played, &evaluations)
                    .map(|it| (judged(at, played), view::wrong_move(at, &it, &Sides::by_marks()))),
            );
            for (mv, text) in said {
                for sentence in sentences(&text.in_language(&English)) {
                    assert!(is_true(at, mv, &evaluations, sentence), "{sentence:?} of {mv:?} in {at:?}");
                }
            }
        }
        let line = MoveHistory::of(Game::Ultimate, positions[0].turn(), moves.iter().copied());
        let moment = line.review(None).first(&evaluations).unwrap().unwrap();
        let at = &positions[moment.index];
        for sentence in sentences(&view::told(at, &moment, &Sides::by_marks()).in_language(&English)) {
            assert!(
                is_true(at, judged(at, moves[moment.index]), &evaluations, sentence),
                "{sentence:?} after {moves:?}"
            );
        }
    }
}
