//! One cell: its state, and the attributes and the name that follow from it.

use super::Content;
use super::analysis::assessment_in_words;
use crate::board::{Geometry, Group, Mark, Square};
use crate::games::{Assessment, Ending, Outcome, Position};
use crate::named::Named;
use crate::prelude::*;
use crate::words::{Namer, Text, say};

/// Chances beyond this either side of even are tinted.
const EVEN_MARGIN: u8 = 8;

/// When a mark that is going to vanish goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Life {
    /// With which of its side's moves: 1 is the next.
    moves: usize,
    /// Its place among its side's marks, from 1.
    place: usize,
}

impl Life {
    pub fn of(position: &Position, cell: Square) -> Option<Self> {
        let (moves, held) = (position.life(cell)?, position.held(position.mark_at(cell)?));
        let place = held.into_iter().filter(|&other| position.life(other) <= Some(moves)).count();
        Some(Self { moves, place })
    }

    pub fn words(self) -> Text {
        match self {
            Self { moves: 1, .. } => say::cell_about_to_vanish(),
            Self { place: 1, .. } => say::cell_goes_first(),
            Self { place: 2, .. } => say::cell_goes_second(),
            _ => say::cell_goes_third(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellView {
    pub mark: Option<Mark>,
    pub life: Option<Life>,
    /// The coach's value of a click here.
    pub assessment: Option<Assessment>,
    /// A click here places a mark.
    pub legal: bool,
    /// The groups in which the other side could then play.
    pub sends: Vec<Group>,
    /// How its group ended.
    pub closed: Option<Ending>,
    /// It lies in a line that won or lost the round for its owner.
    pub decides: Option<Outcome>,
    pub chosen: bool,
    pub movable: bool,
    pub target: bool,
    pub last: bool,
    /// The last move slid a piece away from here.
    pub left: bool,
    /// The last move slid a piece here from there.
    pub came_from: Option<Square>,
    /// The last move made this side's mark here vanish.
    pub gone: Option<Mark>,
    pub hint: bool,
    /// The move that the coach finds fault with arrives here.
    pub mistake: bool,
    pub better: bool,
    /// A hand points at it, and waits a while first if this is true.
    pub pointer: Option<bool>,
    /// This side could win here.
    pub threat: Option<Mark>,
    /// Whether X could make a fork here, and whether O could.
    pub forks: [bool; 2],
    /// A mark that the coach is talking about, and that is not there.
    pub ghost: Option<Mark>,
    /// The number of its mark's move, or its ghost's place in a line.
    pub order: Option<usize>,
    /// How many times in a row a click here has been refused before.
    pub refused: Option<u32>,
}

impl CellView {
    /// Always the same ones, in the same order.
    pub fn attributes(&self, geometry: Geometry, square: Square) -> [Content; 25] {
        let side = |name, mark: Option<Mark>| Content::attribute(name, mark.map(Named::id));
        let sends = (!self.sends.is_empty()).then(|| {
            self.sends.iter().map(|group| format!("area-{}", group.number())).collect::<Vec<_>>().join(" ")
        });
        let exact = self.assessment.and_then(Assessment::proven);
        [
            Content::attribute("data-mark", Some(self.mark.map_or("", Named::id))),
            Content::attribute("data-life", self.life.map(|life| life.moves as u32)),
            Content::attribute("data-outcome", exact.map(|value| value.outcome.id())),
            Content::attribute("data-chance", self.assessment.filter(|_| exact.is_none()).map(tint)),
            Content::flag("data-legal", self.legal),
            Content::attribute("data-sends", sends),
            Content::attribute("data-closed", self.closed.map(owner)),
            Content::attribute(
                "data-winning",
                self.decides.map(|it| if it == Outcome::Loss { "loses" } else { "" }),
            ),
            Content::flag("data-chosen", self.chosen),
            Content::flag("data-movable", self.movable),
            Content::flag("data-target", self.target),
            Content::flag("data-last", self.last),
            Content::flag("data-left", self.left),
            Content::attribute(
                "data-from",
                self.came_from.map(|from| direction(geometry.place(square), geometry.place(from))),
            ),
            side("data-gone", self.gone),
            Content::flag("data-hint", self.hint),
            Content::flag("data-mistake", self.mistake),
            Content::attribute("data-pointer", self.pointer.map(|waits| if waits { "later" } else { "now" })),
            Content::flag("data-x-forks", self.forks[0]),
            Content::flag("data-o-forks", self.forks[1]),
            side("data-threat", self.threat),
            side("data-ghost", self.ghost),
            Content::attribute("data-order", self.order.map(|order| order as u32)),
            Content::attribute("data-refused", self.refused.map(parity)),
            Content::attribute("aria-label", Some(self.name(geometry, square))),
        ]
    }

    /// The coach's value, as short as the cell is small.
    pub fn value(&self, geometry: Geometry) -> Text {
        match self.assessment {
            None => Text::default(),
            Some(Assessment::Estimate(chance)) => format!("{}%", chance.percent()).into(),
            Some(Assessment::Proven(value)) if geometry.is_dense() => match value.outcome {
                Outcome::Win => say::value_short_win(),
                Outcome::Draw => say::value_short_draw(),
                Outcome::Loss => say::value_short_loss(),
            },
            Some(proven) => assessment_in_words(proven),
        }
    }

    /// It begins with the text that the cell shows, so that voice control finds it.
    fn name(&self, geometry: Geometry, square: Square) -> Text {
        let group = geometry.group_of(square);
        let estimate = self.assessment.filter(|assessment| assessment.proven().is_none());
        let sends =
            |board| if self.sends.len() == 1 { say::cell_sends(board) } else { say::cell_gives_free_move() };
        let parts = [
            Some(Namer(geometry).square(square)),
            Some(self.value(geometry)),
            estimate.map(|assessment| say::value_chance(assessment.percent().into())),
            group.map(say::board_place),
            group.map(|_| say::cell_place(geometry.number_in_group(square))),
            Some(self.mark.map_or_else(say::cell_empty, Text::from)),
            self.order.filter(|_| self.mark.is_some()).map(|order| say::review_played(order as u32)),
            self.life.map(Life::words),
            self.closed.map(closed_words),
            self.sends.first().copied().map(sends),
            self.chosen.then(say::cell_chosen),
            self.target.then(say::cell_target),
            self.decides.map(|_| say::cell_winning()),
            self.last.then(say::cell_last),
            self.hint.then(say::cell_hint),
            self.mistake.then(say::cell_mistake),
            self.better.then(say::cell_better),
            self.threat.map(say::cell_threat),
            self.forks[0].then(|| say::cell_fork(Mark::X)),
            self.forks[1].then(|| say::cell_fork(Mark::O)),
            self.ghost.map(say::cell_tried),
        ];
        Text::labels(&parts)
    }
}

pub(super) fn owner(ending: Ending) -> &'static str {
    ending.winner().map_or("d", Named::id)
}

pub(super) fn closed_words(ending: Ending) -> Text {
    ending.winner().map_or_else(say::board_drawn, say::board_won)
}

/// It alternates so that an animation starts again.
pub(super) fn parity(repeats: u32) -> &'static str {
    if repeats.is_multiple_of(2) { "even" } else { "odd" }
}

fn tint(assessment: Assessment) -> &'static str {
    match assessment.percent() {
        percent if percent.abs_diff(50) <= EVEN_MARGIN => "even",
        ..50 => "poor",
        _ => "good",
    }
}

/// The compass direction from one cell to its neighbour.
fn direction(from: (i32, i32), to: (i32, i32)) -> String {
    let towards = |step: i32, less, more| match step {
        ..0 => less,
        0 => "",
        1.. => more,
    };
    [towards(to.1 - from.1, "n", "s"), towards(to.0 - from.0, "w", "e")].concat()
}
