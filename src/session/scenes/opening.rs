//! The opening of the present round: setting an even one, and the computer's part in Swap2.

use crate::checksum::scatter;
use crate::games::Game;
use crate::opponent::Level;
use crate::play::{Decision, Stage, Step};
use crate::prelude::*;
use crate::session::thinking::{Need, Task};
use crate::session::{Action, Context};

/// The choice that a button makes.
pub fn decision(action: Action) -> Option<Decision> {
    match action {
        Action::Keep => Some(Decision::Keep),
        Action::Swap => Some(Decision::Swap),
        Action::AddTwo => Some(Decision::AddTwo),
        _ => None,
    }
}

/// The stage, if it is for no person to take the next step of the opening.
fn automatic_stage(context: &Context) -> Option<Stage> {
    let (present, history) = (context.present(), context.present().history());
    Some(history.stage()).filter(|&stage| {
        !history.is_over()
            && (stage == Stage::Setting
                || stage != Stage::Playing && present.computer() == Some(history.turn()))
    })
}

/// What has to be known for [`automatic_steps`].
pub fn need(context: &Context) -> Option<Need> {
    let history = context.present().history();
    match automatic_stage(context)? {
        Stage::Choosing { .. } => {
            Need::evaluation(history, history.move_count(), context.thinking.evaluations())
        }
        _ => {
            even_steps(context, history.game()).is_none().then(|| Need::new(history, 0, Task::FetchOpenings))
        }
    }
}

/// The line up to the end of the steps that no person takes, once they are known.
pub fn automatic_steps(context: &Context) -> Option<Vec<Step>> {
    let (present, history) = (context.present(), context.present().history());
    let Stage::Choosing { has_added } = automatic_stage(context)? else {
        return even_steps(context, history.game());
    };
    let chance = context.thinking.evaluations().report(history.position())?.assessment().percent();
    let error = misjudgement(present.settings.level()?);
    let guess = u64::from(chance) + scatter(present.seed()).swap_bytes() % (2 * error + 1);
    // The side to move has fewer marks, and is the chooser's own only before two have been added.
    let keeps = (guess >= 50 + error) != has_added;
    Some([history.steps(), &[Step::Decide(if keeps { Decision::Keep } else { Decision::Swap })]].concat())
}

/// They follow from the round's id, so distant friends and other tabs get the same.
fn even_steps(context: &Context, game: Game) -> Option<Vec<Step>> {
    let present = context.present();
    context.thinking.openings(game)?.pick(present.history().opening(), present.id.0)
}

/// By how many points of chance a level can misjudge which side is better.
fn misjudgement(level: Level) -> u64 {
    let rung = Level::all().take_while(|&other| other != level).count();
    [200, 80, 50, 30, 20, 12, 6, 3, 0][rung]
}
