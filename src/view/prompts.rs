//! What the player is asked to do or to answer.

use super::opening;
use super::players::{name_of, who};
use crate::board::MoveKind;
use crate::session::{Action, MOVES_BEFORE_DRAW, Session};
use crate::words::{Namer, Text, say};

/// What the person on turn has to do, where that is not simply marking a cell.
pub fn prompt(session: &Session) -> Option<Text> {
    opening::prompt(session).or_else(|| of_move(session))
}

fn of_move(session: &Session) -> Option<Text> {
    session.check_turn().ok()?;
    let round = session.shown_round();
    let own_last = round.shown().checked_sub(2).and_then(|index| round.history.move_at(index));
    match round.position().move_kind() {
        MoveKind::PlaceThree if round.shown() == 0 => Some(say::pick_three_example()),
        MoveKind::PlaceThree => Some(say::pick_three()),
        MoveKind::Slide if session.scene().puzzle().is_some() => Some(say::now_slide()),
        // Said once, when a side has placed its last piece.
        MoveKind::Slide if own_last.is_none_or(|(_, mv)| mv.slide().is_none()) => Some(say::now_slide()),
        _ => None,
    }
}

/// A half-made move.
pub fn choice(session: &Session) -> Text {
    let chosen = session.shown_round().cursor.chosen;
    let position = session.shown_round().position();
    let names = Namer(position.geometry());
    match (position.move_kind(), chosen.first()) {
        (MoveKind::Place, None) => Text::default(),
        (MoveKind::Place, Some(_)) if !position.geometry().is_paper() => say::lift_to_play(),
        (MoveKind::Place, Some(square)) => {
            Text::either(say::tap_again(), say::cell_previewed(names.square(square)))
        }
        (MoveKind::Slide, None) => say::no_piece_chosen(),
        (MoveKind::Slide, Some(from)) if position.targets(from).is_empty() => {
            say::boxed_in(names.square(from))
        }
        (MoveKind::Slide, Some(from)) => {
            say::piece_chosen(names.square(from), names.any(position.targets(from)))
        }
        (_, None) => say::none_chosen(),
        _ => say::some_chosen(chosen.len() as u32, names.all(chosen)),
    }
}

/// An offer of a draw, or its refusal.
pub fn offer(session: &Session) -> Option<Text> {
    let played = session.shown_match().filter(|_| !session.shown_round().looks_back())?;
    let offer = played.moves.offer()?;
    Some(match offer.declined {
        true if played.computer().is_some() && played.history().move_count() < MOVES_BEFORE_DRAW => {
            say::draw_too_early()
        }
        true => say::declined_draw(who(session, !offer.by)),
        false => {
            let asks = session.allows(Action::AcceptDraw);
            let question = asks.then(|| say::asks_to_accept(name_of(session, !offer.by)));
            Text::sentences(&[Some(say::offers_draw(who(session, offer.by))), question])
        }
    })
}
