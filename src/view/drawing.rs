//! What the coach draws over the board, as plain data: threats, lines and better moves.

use super::narration::{Account, void_line};
use super::review;
use crate::board::{Group, Mark, Move, Square, Squares};
use crate::coach::threats::Threats;
use crate::coach::{Attack, Consequence, Hint, Mistake, Reason, open_lines};
use crate::games::Position;
use crate::games::tactics::{Tactic, VoidLine};
use crate::lesson::Failure;
use crate::opponent::{self, Motive};
use crate::prelude::*;
use crate::session::{Advice, LessonState, News, Phase, PuzzleState, Scene, Session};

#[derive(Default)]
pub struct Drawing {
    /// Whose threats and lines these are.
    pub side: Option<Mark>,
    pub threats: Squares,
    pub lines: Vec<Squares>,
    pub blocked: Option<Squares>,
    /// Moves that are only talked about, in the order in which they would be made.
    pub ghosts: Vec<(Move, Mark)>,
    /// They are numbered, as one of the engine's lines or a short attack is.
    pub is_line: bool,
    pub mistake: Option<Move>,
    /// The marks that keep a line from winning.
    pub spoilers: Squares,
    pub better: Vec<Move>,
    /// Those that are spoken of.
    pub groups: Vec<Group>,
    /// X's and O's, where they are shown.
    pub open: Vec<OpenLines>,
    /// The square on which a finger is trying a move out.
    pub preview: Option<Square>,
    /// The square that a hand points at, and whether it waits a while first.
    pub pointer: Option<(Square, bool)>,
}

/// One side's fours and open threes, and the squares on which it would win or make a fork.
pub struct OpenLines {
    pub lines: Vec<Squares>,
    pub wins: Squares,
    pub forks: Squares,
}

impl OpenLines {
    fn of(position: &Position, side: Mark, with_forks: bool) -> Self {
        let threats = open_lines::standing(position, side);
        let wins = threats.iter().map(|threat| threat.wins).collect();
        let forks = if with_forks { open_lines::fork_squares(position, side) - wins } else { Squares::NONE };
        Self { lines: threats.iter().map(|threat| threat.marks | threat.wins).collect(), wins, forks }
    }
}

impl Drawing {
    pub fn of(session: &Session) -> Self {
        if let Some(line) = Self::of_pointed_line(session) {
            return line;
        }
        let (round, mut drawing, walkthrough) =
            (session.shown_round(), Self::of_message(session), session.scene().walkthrough());
        let is_shown_off = walkthrough.is_some_and(|it| matches!(it.phase(), Phase::Told { .. }))
            && drawing.ghosts.is_empty()
            || session.scene().lesson().is_some_and(|scene| scene.state() != LessonState::Asking);
        // Advice points at the board, which then shows nothing else.
        let is_coached = session.shows_values() && session.messages().advice().is_none();
        if round.position().ending().is_none() && (is_shown_off || is_coached) {
            for side in [Mark::X, Mark::O] {
                drawing.open.push(OpenLines::of(round.position(), side, !is_shown_off));
            }
        }
        if let Some((mv, hint)) = session.guidance() {
            drawing.guide(session, mv, hint);
        }
        drawing.preview = round.previewed().filter(|_| session.check_turn().is_ok());
        drawing
    }

    /// A lesson's first step shows its answer, and so does any step after a wrong move. The others let the learner try first.
    fn guide(&mut self, session: &Session, mv: Move, hint: Option<Hint>) {
        let is_due = session.scene().lesson().is_some_and(|it| it.step() == 0)
            || session.messages().advice().is_some();
        if let Some(hint) = hint.filter(|_| is_due && self.lines.is_empty()) {
            let shown = Self::of_hint(&hint, session.shown_round().turn());
            (self.side, self.lines) = (shown.side, shown.lines.into_iter().chain(shown.blocked).collect());
        }
        self.pointer = Some((mv.target(), !is_due));
    }

    fn of_pointed_line(session: &Session) -> Option<Self> {
        let (_, moves) = session.lines().into_iter().nth(session.scene().analysis()?.pointed()?)?;
        let mut position = *session.shown_round().position();
        let ghost = |mv| {
            let side = position.turn();
            position = position.after(mv);
            (mv, side)
        };
        Some(Self { ghosts: moves.into_iter().map(ghost).collect(), is_line: true, ..Self::default() })
    }

    fn of_message(session: &Session) -> Self {
        let position = session.shown_round().position();
        let (me, lesson) = (position.turn(), session.scene().lesson());
        match session.messages().advice_given() {
            Some(Advice::Hint(hint)) => Self::of_hint(hint, me),
            Some(Advice::WrongMove(_, Some(mistake))) => Self::of_mistake(mistake, me),
            Some(&Advice::WrongMove(mv, None)) => match lesson.and_then(|it| it.goal().failure(position, mv))
            {
                Some(Failure::Allows(consequence)) => Self::of_consequence(mv, &consequence, me),
                Some(Failure::Reply(reply)) => Self::answered(mv, Some(reply), me),
                None => Self::tried(mv, me),
            },
            Some(&Advice::SlowMove(mv)) => Self::tried(mv, me),
            Some(&Advice::RefutedMove(mv, reply)) => Self::answered(mv, reply, me),
            _ => match session.scene() {
                Scene::Analysis(analysis) => match analysis.walkthrough() {
                    Some(walkthrough) => review::drawing(session, analysis, walkthrough),
                    None => Self::of_void_line(session),
                },
                // A lesson's right move is shown with all that it threatens.
                Scene::Lesson(scene) if scene.state() != LessonState::Asking => {
                    Some(Self::wins_of(scene.learner(), position))
                }
                Scene::Puzzle(scene) if scene.state() != PuzzleState::Solved => {
                    scene.own_mistake(session.profile()).map(|own| Self::tried(own.played, me))
                }
                _ => Self::of_void_line(session).or_else(|| Self::of_speech(session)),
            }
            .unwrap_or_default(),
        }
    }

    /// What spoils a line is boxed: the marks that block it, or else its own two ends.
    fn of_void_line(session: &Session) -> Option<Self> {
        let (side, VoidLine { marks, blocks }) = void_line(session)?;
        let ends = marks.first().into_iter().chain(marks.into_iter().last()).collect();
        let spoilers = if blocks.is_empty() { ends } else { blocks };
        Some(Self { spoilers, ..Self::line(marks, side) })
    }

    /// The line that the Machine has just kept from winning. A line that is still open would read as advice.
    fn of_speech(session: &Session) -> Option<Self> {
        let round = session.shown_round();
        let speaks =
            session.messages().news() == News::Move && round.ending().is_none() && !round.looks_back();
        let (before, mv) = round.last_move().filter(|_| {
            speaks && matches!(Account::of(session), Account { speech: Some(_), notice: None, .. })
        })?;
        Some(match opponent::motive(before, mv) {
            Motive::Blocks(line)
            | Motive::Tactic(Tactic::BlocksGame(line) | Tactic::BlocksGroup { line, .. }) => {
                Self { side: Some(!before.turn()), blocked: Some(line), ..Self::default() }
            }
            _ => return None,
        })
    }

    pub fn of_hint(hint: &Hint, me: Mark) -> Self {
        match &hint.reason {
            Reason::WinsNow(line)
            | Reason::Tactic(Tactic::WinsGame(line) | Tactic::WinsGroup { line, .. }) => {
                Self::line(*line, me)
            }
            Reason::Blocks(line) | Reason::Tactic(Tactic::BlocksGame(line)) => {
                Self { side: Some(!me), threats: hint.mv.arrivals(), blocked: Some(*line), ..Self::default() }
            }
            Reason::Tactic(Tactic::BlocksGroup { line, .. }) => {
                Self { threats: hint.mv.arrivals(), ..Self::line(*line, !me) }
            }
            Reason::Forks(threats) | Reason::Unstoppable(threats) | Reason::Forces(threats) => {
                Self::threats(threats, me)
            }
            Reason::TooLate(threats) => Self::threats(threats, !me),
            Reason::Attacks(attack) => Self::attack(attack, me),
            Reason::PreparesFork(fork, lines) => {
                Self { side: Some(me), lines: lines.clone(), ghosts: vec![(*fork, me)], ..Self::default() }
            }
            Reason::StopsFork(fork, threats) => {
                Self { ghosts: vec![(*fork, !me)], ..Self::threats(threats, !me) }
            }
            Reason::ForksLines(lines) => Self { side: Some(me), lines: lines.clone(), ..Self::default() },
            Reason::TakesFork(lines) => Self { side: Some(!me), lines: lines.clone(), ..Self::default() },
            Reason::OpensLine(line) | Reason::Builds(line) => Self::line(*line, me),
            Reason::ClosesLine(line) | Reason::Spoils(line) => Self::line(*line, !me),
            Reason::Tactic(Tactic::SendsHarmless(group) | Tactic::AvoidsFreeMove(group))
            | Reason::Harmless(group) => Self { groups: vec![*group], ..Self::default() },
            _ => Self::default(),
        }
    }

    /// A move that is not made.
    pub(super) fn tried(mv: Move, me: Mark) -> Self {
        Self { mistake: Some(mv), ghosts: vec![(mv, me)], ..Self::default() }
    }

    fn answered(mv: Move, reply: Option<Move>, me: Mark) -> Self {
        Self {
            side: Some(!me),
            threats: reply.iter().map(|reply| reply.arrivals()).collect(),
            ..Self::tried(mv, me)
        }
    }

    pub(super) fn of_mistake(mistake: &Mistake, me: Mark) -> Self {
        Self::of_consequence(mistake.mv, &mistake.consequence, me)
    }

    fn of_consequence(mv: Move, consequence: &Consequence, me: Mark) -> Self {
        let mut drawing = match consequence {
            Consequence::OwnLine(line) => Self::line(*line, me),
            Consequence::Line(reply, line) => Self { threats: reply.arrivals(), ..Self::line(*line, !me) },
            Consequence::Threats(reply, threats) | Consequence::ForcedFork(reply, threats) => {
                Self { ghosts: vec![(*reply, !me)], ..Self::threats(threats, !me) }
            }
            Consequence::OpenLine(line) => Self::line(*line, !me),
            Consequence::Attack(attack) => Self::attack(attack, !me),
            Consequence::GroupLost(moves, group, line) => {
                Self { ghosts: in_turn(moves, !me), groups: vec![*group], ..Self::line(*line, !me) }
            }
            Consequence::Builds(reply, line) => {
                Self { ghosts: vec![(*reply, !me)], ..Self::line(*line, !me) }
            }
            Consequence::FreeMove(groups) => Self { groups: groups.clone(), ..Self::default() },
            Consequence::UselessGroup(group) => Self { groups: vec![*group], ..Self::default() },
            _ => Self::default(),
        };
        drawing.ghosts.insert(0, (mv, me));
        Self { mistake: Some(mv), ..drawing }
    }

    fn attack(Attack { moves, lines, .. }: &Attack, side: Mark) -> Self {
        Self { side: Some(side), lines: lines.clone(), ghosts: in_turn(moves, side), ..Self::default() }
    }

    /// Where `side` can win with its next move, as far as that is known before its turn.
    pub(super) fn wins_of(side: Mark, position: &Position) -> Self {
        let own_turn = if position.turn() == side { Some(*position) } else { position.passed() };
        let threats = own_turn.filter(|_| position.ending().is_none()).map(|it| Threats::of_mover(&it));
        threats.map(|threats| Self::threats(&threats, side)).unwrap_or_default()
    }

    fn line(line: Squares, side: Mark) -> Self {
        Self { side: Some(side), lines: vec![line], ..Self::default() }
    }

    fn threats(threats: &Threats, side: Mark) -> Self {
        Self { side: Some(side), threats: threats.squares, lines: threats.lines.clone(), ..Self::default() }
    }

    pub fn open_lines(&self, side: Mark) -> &OpenLines {
        const NONE: &OpenLines = &OpenLines { lines: Vec::new(), wins: Squares::NONE, forks: Squares::NONE };
        self.open.get(side as usize).unwrap_or(NONE)
    }

    pub fn threat_on(&self, square: Square) -> Option<Mark> {
        let standing =
            || [Mark::X, Mark::O].into_iter().find(|&side| self.open_lines(side).wins.contains(square));
        self.side.filter(|_| self.threats.contains(square)).or_else(standing)
    }

    /// The first ghost on a square, and its place among them, from 1.
    pub fn ghost_on(&self, square: Square) -> Option<(Mark, usize)> {
        let index = self.ghosts.iter().position(|(mv, _)| mv.arrivals().contains(square))?;
        Some((self.ghosts[index].1, index + 1))
    }
}

/// Moves by which the sides take turns.
fn in_turn(moves: &[Move], first: Mark) -> Vec<(Move, Mark)> {
    moves.iter().copied().zip([first, !first].into_iter().cycle()).collect()
}
