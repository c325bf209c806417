//! What the coach draws over the board, as plain data: threats, lines and better moves.

use super::hints;
use super::narration::{Account, is_machines};
use crate::board::{Group, Mark, Move, Square, Squares};
use crate::coach::threats::Threats;
use crate::coach::{Consequence, Hint, Mistake, Reason, Review, Subject, open_lines};
use crate::games::Position;
use crate::games::tactics::Tactic;
use crate::opponent::{self, Motive};
use crate::session::{Advice, LessonState, News, Scene, Session};

#[derive(Default)]
pub struct Drawing {
    /// Whose threats and lines these are.
    pub side: Option<Mark>,
    pub threats: Squares,
    pub lines: Vec<Squares>,
    pub blocked: Option<Squares>,
    ghosts: Vec<(Move, Mark)>,
    pub mistake: Option<Move>,
    pub better: Vec<Move>,
    /// The group that a hint speaks of.
    pub group: Option<Group>,
    /// X's and O's.
    pub open: [OpenLines; 2],
    /// The square on which a finger is trying a move out.
    pub preview: Option<Square>,
}

/// One side's fours and open threes, and the squares on which it would win or make a fork.
#[derive(Default)]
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
        let (round, drawing) = (session.shown_round(), Self::of_message(session));
        let is_shown_off = session.is_demonstrating()
            || session.scene().lesson().is_some_and(|scene| scene.state() != LessonState::Asking);
        // Advice points at the board, which then shows nothing else.
        let is_coached = session.coaching() && session.messages().advice().is_none();
        let open = match round.position().ending().is_none() && (is_shown_off || is_coached) {
            true => [Mark::X, Mark::O].map(|side| OpenLines::of(round.position(), side, !is_shown_off)),
            false => Default::default(),
        };
        Self { open, preview: round.previewed().filter(|_| session.check_turn().is_ok()), ..drawing }
    }

    fn of_message(session: &Session) -> Self {
        let round = session.shown_round();
        let (position, me) = (round.position(), round.position().turn());
        match session.messages().advice_given() {
            Some(Advice::Hint(hint)) => Self::of_hint(hint, me),
            Some(Advice::WrongMove(mv, mistake)) => {
                let mut drawing =
                    mistake.as_ref().map(|mistake| Self::of_mistake(mistake, me)).unwrap_or_default();
                if let Some(reply) =
                    session.scene().lesson().and_then(|it| it.goal().lost_group(position, *mv))
                {
                    (drawing.side, drawing.threats) = (Some(!me), reply.arrivals());
                }
                drawing.ghosts.push((*mv, me));
                drawing.mistake = Some(*mv);
                drawing
            }
            Some(&Advice::SlowMove(mv)) => {
                Self { mistake: Some(mv), ghosts: vec![(mv, me)], ..Self::default() }
            }
            Some(&Advice::RefutedMove(mv, reply)) => Self {
                side: Some(!me),
                threats: reply.iter().map(|reply| reply.arrivals()).collect(),
                mistake: Some(mv),
                ghosts: vec![(mv, me)],
                ..Self::default()
            },
            Some(Advice::Retrying(mistake)) => {
                Self { mistake: Some(mistake.mv), better: hints::shown_better(mistake), ..Self::default() }
            }
            _ => match session.scene() {
                Scene::Review(scene) => match (scene.review(), scene.frame()) {
                    (Some(review), Some(frame)) => {
                        Self::of_review(review, round.history.position_at(round.shown() - frame), position)
                    }
                    _ => Self::default(),
                },
                // A lesson's right move is shown with all that it threatens.
                Scene::Lesson(scene) if scene.state() != LessonState::Asking => {
                    Self::wins_of(scene.learner(), position)
                }
                _ => Self::of_speech(session).unwrap_or_default(),
            },
        }
    }

    /// The line that the Machine speaks of. One that has won is struck through already.
    fn of_speech(session: &Session) -> Option<Self> {
        let round = session.shown_round();
        let speaks =
            session.messages().news() == News::Move && round.ending().is_none() && !round.looks_back();
        let (before, mv) = round.last_move().filter(|(before, _)| {
            speaks && is_machines(session, before.turn()) && Account::of(session).notice.is_none()
        })?;
        Some(match opponent::motive(before, mv) {
            Motive::Attacks(line, _) => Self::line(line, before.turn()),
            Motive::Blocks(line)
            | Motive::Defends(line, _)
            | Motive::Tactic(Tactic::BlocksGame(line) | Tactic::BlocksGroup { line, .. }) => {
                Self { side: Some(!before.turn()), blocked: Some(line), ..Self::default() }
            }
            _ => return None,
        })
    }

    fn of_hint(hint: &Hint, me: Mark) -> Self {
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
            Reason::StopsFork(fork, threats) => {
                Self { ghosts: vec![(*fork, !me)], ..Self::threats(threats, !me) }
            }
            Reason::ForksLines(lines) => Self { side: Some(me), lines: lines.clone(), ..Self::default() },
            Reason::TakesFork(lines) => Self { side: Some(!me), lines: lines.clone(), ..Self::default() },
            Reason::OpensLine(line) => Self::line(*line, me),
            Reason::ClosesLine(line) => Self::line(*line, !me),
            Reason::Tactic(Tactic::SendsHarmless(group) | Tactic::AvoidsFreeMove(group))
            | Reason::Harmless(group) => Self { group: Some(*group), ..Self::default() },
            _ => Self::default(),
        }
    }

    fn of_mistake(mistake: &Mistake, me: Mark) -> Self {
        match &mistake.consequence {
            Consequence::OwnLine(line) => Self::line(*line, me),
            Consequence::Line(reply, line) => Self { threats: reply.arrivals(), ..Self::line(*line, !me) },
            Consequence::Threats(reply, threats) | Consequence::ForcedFork(reply, threats) => {
                Self { ghosts: vec![(*reply, !me)], ..Self::threats(threats, !me) }
            }
            _ => Self::default(),
        }
    }

    /// The move under review beside the better ones, for as long as it is played out, and what the other
    /// side threatens. `start` is the position before that move.
    fn of_review(review: &Review, start: &Position, shown: &Position) -> Self {
        let (mistake, better) = match review.subject() {
            Some(Subject::Mistake(mistake)) => (Some(mistake.mv), hints::shown_better(mistake)),
            Some(Subject::Missed(missed)) => (None, vec![missed.mv]),
            None => (None, Vec::new()),
        };
        let ghosts = mistake.filter(|_| shown == start).map(|mv| (mv, start.turn())).into_iter().collect();
        Self { mistake, better, ghosts, ..Self::wins_of(!start.turn(), shown) }
    }

    /// Where `side` can win with its next move, as far as that is known before its turn.
    fn wins_of(side: Mark, position: &Position) -> Self {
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

    pub fn threat_on(&self, square: Square) -> Option<Mark> {
        let standing =
            || [Mark::X, Mark::O].into_iter().find(|&side| self.open[side as usize].wins.contains(square));
        self.side.filter(|_| self.threats.contains(square)).or_else(standing)
    }

    pub fn ghost_on(&self, square: Square) -> Option<Mark> {
        self.ghosts.iter().find(|(mv, _)| mv.arrivals().contains(square)).map(|&(_, mark)| mark)
    }
}
