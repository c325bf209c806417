//! A finger on a board whose cells are too small for it. It previews a move wherever it taps or slides.

use crate::board::{Geometry, Square};
use crate::browser::dom;
use crate::session::Event;
use web_sys::{MouseEvent, PointerEvent};

/// The width in CSS pixels that a finger hits for sure.
const FINGER: i32 = 44;

#[derive(Clone, Copy, Default)]
pub enum Aim {
    #[default]
    Idle,
    Down(Square),
    /// It has left the square on which it came down, and is on this one.
    Slid(Square),
}

impl Aim {
    /// Follows the pointer one step, and returns the next state and what the session should hear.
    pub fn step(self, kind: &str, event: &PointerEvent, geometry: Geometry) -> (Self, Option<Event>) {
        let under = || dom::square_under(event, geometry);
        match (kind, self) {
            ("pointerdown", _) if event.pointer_type() != "mouse" && geometry.is_paper() => {
                let is_small = |&square: &Square| dom::cell(geometry, square).offset_width() < FINGER;
                let pressed = dom::square_of(&dom::target(event), geometry);
                (pressed.filter(is_small).map_or(Self::Idle, Self::Down), None)
            }
            ("pointerdown" | "pointercancel", _) => (Self::Idle, None),
            ("pointermove", Self::Down(last) | Self::Slid(last)) if event.buttons() != 0 => {
                let is_empty =
                    |&square: &Square| dom::cell(geometry, square).matches("[data-mark='']") == Ok(true);
                let next = under().filter(|&square| square != last).filter(is_empty);
                (next.map_or(self, Self::Slid), next.map(Event::Aim))
            }
            _ => (self, None),
        }
    }

    /// What a click on a square means. One from the keyboard or a script has no click count, and plays at once.
    pub fn meaning(self, click: &MouseEvent, square: Square) -> Event {
        match self {
            Self::Down(_) if click.detail() > 0 => Event::Touch(square),
            Self::Slid(last) if click.detail() > 0 => Event::Aim(last),
            _ => Event::Click(square),
        }
    }
}
