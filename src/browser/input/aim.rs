//! A finger on a board whose cells are too small for it. It previews a move wherever it slides. On squared paper a tap
//! previews too, and a second one plays. In Ultimate, lifting the finger plays.

use crate::board::{Geometry, Square};
use crate::browser::dom;
use crate::session::{Action, Event};
use web_sys::{MouseEvent, PointerEvent};

/// The width in CSS pixels that a finger hits for sure. `www/loader/early-play.js` has the same.
const FINGER: i32 = 44;

#[derive(Clone, Copy, Default)]
pub enum Aim {
    #[default]
    Idle,
    Down(Square),
    /// It has left the square on which it came down, and is on this one.
    Slid(Square),
    /// It has slid and played. A click may still follow from the same press.
    Lifted,
}

impl Aim {
    /// Follows the pointer one step, and returns the next state and what the session should hear.
    pub fn step(self, kind: &str, event: &PointerEvent, geometry: Geometry) -> (Self, Option<Event>) {
        let under = || dom::square_under(event, geometry);
        match (kind, self) {
            ("pointerdown", _)
                if event.pointer_type() != "mouse" && (geometry.is_paper() || geometry.is_dense()) =>
            {
                let is_small = |&square: &Square| dom::cell(geometry, square).offset_width() < FINGER;
                let pressed = dom::square_of(&dom::target(event), geometry);
                (pressed.filter(is_small).map_or(Self::Idle, Self::Down), None)
            }
            ("pointerup" | "pointercancel", Self::Slid(last)) if !geometry.is_paper() => {
                let plays = kind == "pointerup" && under() == Some(last);
                (Self::Lifted, Some(if plays { Event::Click(last) } else { Event::Act(Action::Cancel) }))
            }
            ("pointerdown" | "pointercancel", _) => (Self::Idle, None),
            ("pointermove", Self::Down(last) | Self::Slid(last)) if event.buttons() != 0 => {
                let open = "[data-legal], [data-paper] [data-mark='']";
                let is_open = |&square: &Square| dom::cell(geometry, square).matches(open) == Ok(true);
                let next = under().filter(|&square| square != last).filter(is_open);
                (next.map_or(self, Self::Slid), next.map(Event::Aim))
            }
            _ => (self, None),
        }
    }

    /// What a click on a square means. One from the keyboard or a script has no click count, and plays at once.
    pub fn meaning(self, click: &MouseEvent, square: Square, geometry: Geometry) -> Event {
        match self {
            _ if click.detail() == 0 => Event::Click(square),
            Self::Down(_) if geometry.is_paper() => Event::Touch(square),
            Self::Slid(last) => Event::Aim(last),
            Self::Lifted => Event::Refresh,
            Self::Idle | Self::Down(_) => Event::Click(square),
        }
    }
}
