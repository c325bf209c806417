//! Dragging a piece, which comes to the same as clicking it and then its target.

use super::app::send;
use super::{dom, input};
use crate::board::Cell;
use crate::session::Event;
use std::cell;
use web_sys::{MouseEvent, PointerEvent};

/// How far a pointer has to travel before a press is a drag, in CSS pixels.
const SLACK: i32 = 8;

#[derive(Clone, Copy)]
enum Drag {
    Idle,
    Held {
        piece: Cell,
        x: i32,
        y: i32,
        moving: bool,
    },
    /// A click may still follow from the same press.
    Dropped,
}

thread_local! {
    static DRAG: cell::Cell<Drag> = const { cell::Cell::new(Drag::Idle) };
}

pub fn press(event: &PointerEvent) {
    cancel();
    let piece = dom::closest(&dom::target(event), "[data-movable]").and_then(|piece| input::cell_of(&piece));
    if let Some(piece) = piece.filter(|_| event.button() == 0) {
        DRAG.set(Drag::Held { piece, x: event.client_x(), y: event.client_y(), moving: false });
    }
}

pub fn pull(event: &PointerEvent) {
    let Drag::Held { piece, x, y, moving } = DRAG.get() else { return };
    let (right, down) = (event.client_x() - x, event.client_y() - y);
    if !moving && right.abs().max(down.abs()) > SLACK {
        DRAG.set(Drag::Held { piece, x, y, moving: true });
        send(Event::Grab(piece));
    }
    if moving {
        offset(piece, &format!("{right}px {down}px"));
    }
}

pub fn release(event: &PointerEvent) {
    let drag = DRAG.get();
    cancel();
    if let Drag::Held { piece, moving: true, .. } = drag {
        DRAG.set(Drag::Dropped);
        let under = dom::document().element_from_point(event.client_x() as f32, event.client_y() as f32);
        if let Some(target) = under.and_then(|under| input::cell_of(&under)).filter(|&target| target != piece)
        {
            send(Event::Click(target));
            // The piece is there already, so it does not glide.
            dom::set_attribute(&dom::element(&format!("cell-{target}")), "data-from", None);
        }
    }
}

pub fn cancel() {
    if let Drag::Held { piece, .. } = DRAG.replace(Drag::Idle) {
        offset(piece, "");
    }
}

/// Whether a click is only the tail of a drag. One from the keyboard or a script has no click count.
pub fn swallows(click: &MouseEvent) -> bool {
    matches!(DRAG.replace(Drag::Idle), Drag::Dropped) && click.detail() > 0
}

fn offset(piece: Cell, by: &str) {
    let _ = dom::element(&format!("cell-{piece}")).style().set_property("--drag", by);
}
