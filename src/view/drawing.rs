//! What is drawn over the board, as a layer of plain data: threats, lines and better moves. In a nested
//! board, lines are lines of small boards.

use super::{Facts, hints};
use crate::board::{Cell, Cells, Mark, Spot};
use crate::coach::threats::Threats;
use crate::coach::{Conclusion, Consequence, Hint, Mistake, Reason, Review};
use crate::games::{Move, Position};
use crate::named::Named;
use crate::opponent::{Tactic, lookahead};
use crate::session::{Advice, LessonState, Session};

/// A ticked box around the current point, clear of the cell's number. A ring would read as an O.
const TICK: &str = "m-.8 0 .6.7 1-1.4m-1.6-.9h1.6q.8 0 .8.8v1.6q0 .8-.8.8h-1.6q-.8 0-.8-.8v-1.6q0-.8.8-.8";

#[derive(Default)]
pub(super) struct Drawing {
    /// Whose threats and lines these are.
    pub side: Option<Mark>,
    pub threats: Vec<Spot>,
    lines: Vec<Cells>,
    blocked: Option<Cells>,
    /// A small board, and a line of its cells.
    inner_line: Option<(Cell, Cells)>,
    ghosts: Vec<(Move, Mark)>,
    pub better: Vec<Move>,
}

impl Drawing {
    pub fn of(session: &Session) -> Self {
        let round = session.shown_round();
        let (position, me) = (round.position(), round.position().turn());
        match session.context().messages.advice_given() {
            Some(Advice::Hint(hint)) => Self::of_hint(hint, me),
            Some(Advice::WrongMove(mv, mistake)) => {
                let mut drawing =
                    mistake.as_ref().map(|mistake| Self::of_mistake(mistake, me)).unwrap_or_default();
                if let Some(reply) =
                    session.scene().lesson().and_then(|it| it.goal().lost_board(position, *mv))
                {
                    (drawing.side, drawing.threats) = (Some(!me), vec![reply]);
                }
                drawing.ghosts.push((*mv, me));
                drawing
            }
            // The coach's values show the better moves already, in the same place.
            Some(Advice::Retrying(_)) if session.coaching() => Self::default(),
            Some(Advice::Retrying(mistake)) => {
                Self { better: hints::shown_better(mistake), ..Self::default() }
            }
            Some(Advice::Review(reviewing)) => match (reviewing.review(), reviewing.frame()) {
                (Some(review), Some(0)) => Self::before_mistake(review, position),
                (_, Some(frame)) => {
                    Self::wins_of(!round.history.position_at(round.shown() - frame).turn(), position)
                }
                _ => Self::default(),
            },
            // A lesson's right move is shown with all that it threatens.
            _ => match session.scene().lesson() {
                Some(scene) if scene.state() != LessonState::Asking => {
                    Self::wins_of(scene.learner(), position)
                }
                _ => Self::default(),
            },
        }
    }

    fn of_hint(hint: &Hint, me: Mark) -> Self {
        match &hint.reason {
            Reason::WinsNow(line) | Reason::Tactic(Tactic::WinsGame(line)) => Self::line(*line, me),
            Reason::Blocks(line) | Reason::Tactic(Tactic::BlocksGame(line)) => {
                Self { side: Some(!me), threats: arrivals(hint.mv), blocked: Some(*line), ..Self::default() }
            }
            &Reason::Tactic(Tactic::WinsBoard { board, line }) => {
                Self { side: Some(me), inner_line: Some((board, line)), ..Self::default() }
            }
            &Reason::Tactic(Tactic::BlocksBoard { board, line }) => Self {
                side: Some(!me),
                threats: arrivals(hint.mv),
                inner_line: Some((board, line)),
                ..Self::default()
            },
            Reason::Forks(threats) | Reason::Unstoppable(threats) | Reason::Forces(threats) => {
                Self::threats(threats, me)
            }
            Reason::StopsFork(fork, threats) => {
                Self { ghosts: vec![(*fork, !me)], ..Self::threats(threats, !me) }
            }
            _ => Self::default(),
        }
    }

    fn of_mistake(mistake: &Mistake, me: Mark) -> Self {
        match &mistake.consequence {
            Consequence::OwnLine(line) => Self::line(*line, me),
            Consequence::Line(reply, line) => Self { threats: arrivals(*reply), ..Self::line(*line, !me) },
            Consequence::Threats(reply, threats) | Consequence::ForcedFork(reply, threats) => {
                Self { ghosts: vec![(*reply, !me)], ..Self::threats(threats, !me) }
            }
            _ => Self::default(),
        }
    }

    /// The better moves, and whatever the other side was threatening already.
    fn before_mistake(review: &Review, position: &Position) -> Self {
        let better = match &review.conclusion {
            Conclusion::Decided { mistake, .. } | Conclusion::Swing { mistake, .. } => {
                hints::shown_better(mistake)
            }
            Conclusion::EndedEarly { .. } => Vec::new(),
            _ => review.missed_block.or(review.missed_win).iter().map(|missed| missed.mv).collect(),
        };
        Self { better, ..Self::wins_of(!position.turn(), position) }
    }

    /// Where `side` can win with its next move. In Ultimate that is only known on its own turn.
    fn wins_of(side: Mark, position: &Position) -> Self {
        let own_turn = match position {
            _ if position.ending().is_some() => return Self::default(),
            _ if position.turn() == side => *position,
            Position::Small(position) => Position::Small(position.passed()),
            Position::Ultimate(_) => return Self::default(),
        };
        let mut drawing = Self { side: Some(side), ..Self::default() };
        for mv in own_turn.moves() {
            let line = lookahead::winning_line(&own_turn, mv);
            let cells =
                arrivals(mv).into_iter().filter(|spot| line.is_some() && !drawing.threats.contains(spot));
            drawing.threats.extend(cells.collect::<Vec<_>>());
            drawing.lines.extend(line);
        }
        drawing
    }

    fn line(line: Cells, side: Mark) -> Self {
        Self { side: Some(side), lines: vec![line], ..Self::default() }
    }

    fn threats(threats: &Threats, side: Mark) -> Self {
        let cells = threats.cells.into_iter().map(Spot::from).collect();
        Self { side: Some(side), threats: cells, lines: threats.lines.clone(), ..Self::default() }
    }

    pub fn threat_on(&self, spot: Spot) -> Option<Mark> {
        self.side.filter(|_| self.threats.contains(&spot))
    }

    pub fn ghost_on(&self, spot: Spot) -> Option<Mark> {
        self.ghosts.iter().find(|(mv, _)| arrivals(*mv).contains(&spot)).map(|&(_, mark)| mark)
    }

    /// A nested cell is too small for a tick, so it is marked as a hint is.
    pub fn points_at(&self, spot: Spot) -> bool {
        self.better.iter().any(|mv| matches!(mv, Move::Ultimate(mv) if mv.spot() == spot))
    }

    pub fn describe(&self, position: &Position, facts: &mut Facts) {
        let rules = position.game().rules();
        let deciding: Vec<_> = match position {
            Position::Small(position) => position.lines().collect(),
            Position::Ultimate(position) => position.lines().collect(),
        };
        facts.attribute("paths", "d", Some(path(if position.game().slides() { rules.lines } else { &[] })));
        facts.attribute("strike", "d", Some(path(&deciding)));
        facts.attribute("strike", "data-side", deciding.first().map(|_| (!position.turn()).id()));
        facts.attribute("strike", "data-mood", rules.line_loses.then_some("loss"));
        for (id, lines) in [("threat-lines", &self.lines[..]), ("blocked-line", self.blocked.as_slice())] {
            facts.attribute(id, "d", Some(path(lines)));
            facts.attribute(id, "data-side", self.side.map(Named::id));
        }
        let (board, line) = self.inner_line.unzip();
        facts.attribute("inner-line", "d", Some(path(line.as_slice())));
        facts.attribute("inner-line", "transform", board.map(into_board));
        facts.attribute("inner-line", "data-side", self.side.map(Named::id));
        let mut better = String::new();
        for &mv in self.better.iter().filter(|mv| matches!(mv, Move::Small(_))) {
            better.extend(arrivals(mv).iter().map(|spot| format!("M{}{TICK}", centre(spot.cell))));
            better.extend(mv.slide().map(|(from, to)| format!("M{}{}", centre(from), centre(to))));
        }
        facts.attribute("better", "d", Some(better));
    }
}

/// The spots that a move puts a mark on.
fn arrivals(mv: Move) -> Vec<Spot> {
    mv.slide().map_or_else(|| mv.spots(), |(_, to)| vec![to.into()])
}

/// An SVG path through the centres of each line's cells.
fn path(lines: &[Cells]) -> String {
    lines.iter().map(|&line| format!("M{}", line.into_iter().map(centre).collect::<String>())).collect()
}

/// On a board that is 18 units wide.
fn centre(cell: Cell) -> String {
    format!(" {} {}", 6 * cell.column() + 3, 6 * cell.row() + 3)
}

/// An SVG transform that shrinks the whole board into one small board, inside its gutter.
fn into_board(board: Cell) -> String {
    format!("translate({}) scale(.31) translate(-9 -9)", centre(board))
}
