//! A hint and a mistake, in words.

use super::players::Sides;
use crate::board::{Move, MoveKind};
use crate::coach::{Attack, AttackKind, Consequence, Hint, Mistake, Reason};
use crate::games::tactics::{self, Tactic};
use crate::games::{Assessment, GameValue, Outcome, Position};
use crate::prelude::*;
use crate::words::{Namer, Text, say};

pub fn hint(position: &Position, hint: &Hint, sides: &Sides) -> Text {
    let (other, names) = (sides.name(!position.turn()), Namer(position.geometry()));
    let false_line = hint.false_line.map(|false_line| {
        say::hint_false_line(names.line(false_line.line), names.square(false_line.vanishes))
    });
    Text::sentences(&[
        Some(instruction(position, hint.mv)),
        reason(position, hint, sides),
        outlook(hint, other),
        false_line,
    ])
}

pub fn instruction(position: &Position, mv: Move) -> Text {
    let names = Namer(position.geometry());
    match mv.slide() {
        Some((from, to)) => say::hint_slide(names.square(from), names.square(to)),
        // These cells show no numbers.
        None if position.geometry().group_side.is_some() => {
            say::hint_play_marked(names.in_words(mv.target()))
        }
        None => say::hint_play(names.mv(mv)),
    }
}

pub fn reason(position: &Position, hint: &Hint, sides: &Sides) -> Option<Text> {
    let (other, names) = (sides.name(!position.turn()), Namer(position.geometry()));
    Some(match &hint.reason {
        Reason::WinsNow(line) => say::hint_wins_now(names.line(*line)),
        Reason::Forks(threats) if threats.squares.len() > 2 => {
            say::hint_threatens_more(threats.squares.len() as u32, names.all(threats.squares), other)
        }
        Reason::Forks(threats) => say::hint_forks(names.all(threats.squares), other),
        Reason::Unstoppable(threats) => say::hint_unstoppable(names.all(threats.squares), other),
        Reason::Blocks(line) => say::hint_blocks(other, names.line(*line)),
        Reason::TooLate(threats) => say::hint_too_late(other, names.all(threats.squares)),
        Reason::Traps => say::hint_traps(),
        Reason::StopsFork(fork, threats) => {
            say::hint_stops_fork(other, names.mv(*fork), names.all(threats.squares))
        }
        Reason::OnlyMove => say::hint_only_move(),
        Reason::Forces(threats) => say::hint_forces(names.all(threats.squares), other),
        Reason::ForksLines(lines) => say::hint_forks_lines(names.lines(lines)),
        Reason::OpensLine(line) => say::hint_opens_line(say::open_line(position.game()), names.line(*line)),
        Reason::ClosesLine(line) => say::hint_closes_line(say::open_line(position.game()), names.line(*line)),
        Reason::TakesFork(lines) => say::hint_takes_fork(other, names.lines(lines)),
        Reason::PreparesFork(fork, _) => say::hint_prepares_fork(names.mv(*fork)),
        Reason::Attacks(attack) if attack.kind == AttackKind::Fours => {
            say::hint_chain(say::chain(position.game()), names.mv(attack.last()))
        }
        Reason::Attacks(attack) => say::hint_attacks(names.mv(attack.last())),
        Reason::Builds(line) => say::hint_builds(names.line(*line)),
        Reason::Spoils(line) => say::hint_spoils(other, names.line(*line)),
        Reason::Tactic(tactic) => match *tactic {
            Tactic::WinsGame(line) => say::hint_wins_game(names.line(line)),
            Tactic::BlocksGame(line) => say::hint_blocks_game(other, names.line(line)),
            Tactic::WinsGroup { group, .. } => say::hint_wins_board(group),
            Tactic::BlocksGroup { group, .. } => say::hint_blocks_board(other, group),
            Tactic::SendsHarmless(board) => say::hint_sends_harmless(other, board),
            Tactic::AvoidsFreeMove(board) => say::hint_avoids_free_move(other, board),
        },
        Reason::Harmless(board) => say::hint_sends_harmless(other, *board),
        Reason::Outlook => match hint.assessment.proven().map(|value| (value.outcome, value.turns)) {
            None => say::hint_best_found(),
            Some((Outcome::Win, _)) => return None,
            Some((Outcome::Draw, _)) => say::hint_is_safe(),
            Some((Outcome::Loss, 0)) => say::hint_all_lose(),
            Some((Outcome::Loss, _)) => say::hint_holds_out(),
        },
    })
}

fn outlook(hint: &Hint, other: Text) -> Option<Text> {
    let wins_now = matches!(hint.reason, Reason::WinsNow(_) | Reason::Tactic(Tactic::WinsGame(_)));
    match hint.assessment {
        Assessment::Estimate(chance) => Some(say::hint_chance(chance.percent().into())),
        Assessment::Proven(GameValue::DRAW)
            if matches!(hint.reason, Reason::Builds(_) | Reason::Spoils(_)) =>
        {
            Some(say::hint_is_safe())
        }
        Assessment::Proven(value) if wins_now || value.turns == 0 => None,
        Assessment::Proven(value) if value.outcome == Outcome::Win => {
            Some(say::hint_can_win(value.turns.into()))
        }
        Assessment::Proven(value) => Some(say::hint_will_lose(other, value.turns.into())),
    }
}

/// What is wrong with a move that is about to be made, or has just been tried.
pub fn wrong_move(position: &Position, mistake: &Mistake, sides: &Sides) -> Text {
    let verdict = match mistake.assessment.proven().map(|value| value.outcome) {
        Some(Outcome::Win) => say::wrong_too_slow,
        Some(Outcome::Loss) => say::wrong_loses,
        _ if mistake.best.percent() == 100 && mistake.assessment.proven().is_some() => say::wrong_slips,
        _ => say::wrong_costs,
    };
    Text::sentences(&[
        Some(verdict(Namer(position.geometry()).mv(mistake.mv))),
        Some(consequence(position, mistake.mv, &mistake.consequence, sides)),
    ])
}

/// For a move in a puzzle that does not win in time.
pub fn refuted_move(position: &Position, mv: Move, reply: Option<Move>, sides: &Sides) -> Text {
    let (other, names) = (sides.name(!position.turn()), Namer(position.geometry()));
    let answer = |reply| match tactics::winning_line(&position.after(mv), reply) {
        Some(_) => say::then_wins(other, names.mv(reply)),
        None => say::then_answers(other, names.mv(reply)),
    };
    Text::sentences(&[Some(say::wrong_not_in_time(names.mv(mv))), reply.map(answer)])
}

pub fn consequence(position: &Position, played: Move, consequence: &Consequence, sides: &Sides) -> Text {
    let (other, names) = (sides.name(!position.turn()), Namer(position.geometry()));
    let follows = match consequence {
        Consequence::OwnLine(line) => say::then_own_line(names.line(*line)),
        Consequence::Line(mv, line) if !position.geometry().groups_in(*line).is_empty() => {
            say::then_line_of_boards(other, names.mv(*mv), names.line(*line))
        }
        Consequence::Line(mv, line) => say::then_line(other, names.mv(*mv), names.line(*line)),
        Consequence::Threats(mv, threats) if threats.squares.len() == 1 => {
            say::then_unstoppable(other, names.mv(*mv), names.all(threats.squares))
        }
        Consequence::Threats(mv, threats) => say::then_fork(other, names.mv(*mv), names.all(threats.squares)),
        Consequence::ForcedFork(mv, _) => say::then_forced_fork(other, names.mv(*mv)),
        Consequence::OpenLine(line) => {
            say::then_left_open(say::open_line(position.game()), names.line(*line))
        }
        Consequence::Attack(attack @ Attack { kind, moves, .. }) => match (kind, names.mv(attack.last())) {
            (AttackKind::Threat, mv) => say::then_initiative(other, mv),
            (AttackKind::Fork, mv) if moves.len() == 1 => say::then_fork_lines(other, mv),
            (AttackKind::Fork, mv) => say::then_attack(other, mv),
            (AttackKind::Fours, mv) => say::then_chain(other, say::chain(position.game()), mv),
        },
        Consequence::GroupLost(moves, board, _) if moves.len() == 1 => say::then_sends_to_win(other, *board),
        Consequence::GroupLost(_, board, _) => say::then_loses_board(other, *board),
        Consequence::FreeMove(_) => say::then_free_move(other),
        Consequence::UselessGroup(board) => say::then_useless_board(*board),
        Consequence::Builds(mv, line) => say::then_builds(other, names.mv(*mv), names.line(*line)),
        Consequence::LossIn(_) if position.game().rules().line_loses => say::then_cornered(),
        Consequence::LossIn(turns) => say::then_loss((*turns).into()),
        Consequence::Draw => say::then_draw(),
        Consequence::WinIn(turns) => say::then_slow_win((*turns).into()),
        Consequence::Estimate(chance) => say::then_chance(chance.percent().into()),
    };
    Text::sentences(&[vanishing(position, played), Some(follows)])
}

/// Says so if a move takes its player's oldest mark away.
pub fn vanishing(position: &Position, mv: Move) -> Option<Text> {
    position.vanished_by(mv).map(|square| say::then_vanishes(Namer(position.geometry()).square(square)))
}

/// The better moves that are named and drawn: as many as can be told apart.
pub fn shown_better(mistake: &Mistake) -> Vec<Move> {
    let most = match mistake.mv.kind() {
        MoveKind::PlaceThree => 1,
        MoveKind::Slide => 2,
        MoveKind::Place => 4,
    };
    mistake.better.iter().copied().take(most).collect()
}

pub fn better(position: &Position, mistake: &Mistake) -> Text {
    let moves = Namer(position.geometry()).any_move(&shown_better(mistake));
    match mistake.best {
        Assessment::Estimate(chance) => say::better_chances(moves, chance.percent().into()),
        Assessment::Proven(value) => match value.outcome {
            Outcome::Win if value.plies == 1 => say::better_wins_now(moves),
            Outcome::Win => say::better_wins(moves),
            Outcome::Draw => say::better_draws(moves),
            Outcome::Loss => say::better_holds_out(moves),
        },
    }
}
