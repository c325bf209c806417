//! The frame around every screen: its title, its tabs and the settings.

use super::{Content, Facts, Item, analysis};
use crate::games::{Game, GameKind};
use crate::named::Named;
use crate::play::{Player, Start, Switch};
use crate::session::{Action, Scene, Screen, Session, Source};
use crate::words::{Text, say};

pub fn describe(session: &Session, facts: &mut Facts) {
    let (scene, title, tab) = match (session.scene(), session.screen()) {
        (_, Screen::Games) => ("match", Some(say::tab_games()), Action::TabGames),
        (_, Screen::Ladder(game, _)) => ("match", Some(say::game(game)), Action::TabGames),
        (_, Screen::MyGames(_)) => ("match", Some(say::my_games()), Action::TabGames),
        (_, Screen::Learn) => ("match", Some(say::tab_learn()), Action::TabLearn),
        (_, Screen::Friend) => ("match", Some(say::tab_friend()), Action::TabFriend),
        (Scene::Invited(_), _) => ("match", Some(say::tab_friend()), Action::TabFriend),
        (Scene::Match(_), _) => ("match", None, Action::TabPlay),
        (Scene::Analysis(scene), _) => ("analysis", Some(analysis::title(scene)), Action::TabPlay),
        (Scene::Lesson(scene), _) => ("lesson", Some(say::lesson(scene.lesson())), Action::TabLearn),
        (scene @ (Scene::Puzzle(_) | Scene::Loading(_)), _) => {
            match scene.puzzle_source().is_some_and(Source::is_practice) {
                true => ("puzzle", Some(say::title_puzzles()), Action::TabLearn),
                false => ("puzzle", Some(say::title_daily()), Action::PuzzleDaily),
            }
        }
    };
    facts.attribute("root", "data-screen", Some(session.screen().id()));
    facts.attribute("root", "data-scene", Some(scene));
    // A puzzle's own way out leads to the match, so one that was picked from a screen has this as well.
    let has_puzzle_over_screen =
        session.covered_screen().is_some() && session.scene().puzzle_source().is_some();
    facts.show(
        "back",
        matches!(session.screen(), Screen::Ladder(..) | Screen::MyGames(_)) || has_puzzle_over_screen,
    );
    facts.show("title", title.is_some());
    facts.text("title", title.unwrap_or_default());
    for other in [Action::TabPlay, Action::TabGames, Action::PuzzleDaily, Action::TabLearn, Action::TabFriend]
    {
        facts.attribute(other.id(), "aria-current", (other == tab).then_some("page"));
    }
    describe_settings(session, facts);
}

fn describe_settings(session: &Session, facts: &mut Facts) {
    let (present, options) = (session.present(), &session.profile().preferences.options);
    let (settings, rules) = (present.settings, present.settings.game.rules());
    for (id, value) in settings.entries() {
        facts.value(id, value.into());
    }
    describe_size(session, facts);
    let is_locked = session.is_in_live_round();
    for id in ["game", "size", "rule", "opening", "mark", "start", "placement"] {
        facts.enable(id, !is_locked);
    }
    facts.show("match-settings", session.scene().is_match());
    facts.show("placement-box", settings.game.kind() == GameKind::KitKatToe);
    facts.show("pace-box", settings.level().is_some() || !session.scene().is_match());
    facts.attribute("game", "title", is_locked.then(say::in_live_round));
    facts.show("settings-locked", is_locked);
    facts.value("language", session.profile().preferences.language.clone().into());
    facts.value("pace", options.pace.id().into());
    facts.value("theme", options.theme.id().into());
    facts.attribute("root", "data-theme", Some(options.theme.id()));
    facts.state("sound", Content::Checked(options.sound == Switch::On));
    facts.state("coach", Content::Checked(session.coaching()));
    facts.enable("coach", session.scene().is_match() && session.allows(Action::Explore));
    let note = |applies: bool, text: fn() -> Text| if applies { text() } else { Text::default() };
    facts.text(
        "mark-note",
        note(settings.start == Start::Default && !settings.game.match_defaults().toss, say::mark_starts),
    );
    facts.text(
        "length-note",
        note(Player::ALL.iter().any(|&player| present.wins(player) > 1), say::length_note),
    );
    facts.text(
        "start-default",
        if settings.game.match_defaults().toss { say::start_coin() } else { say::start_x() },
    );
    facts.text("next-loser", if rules.line_loses { say::next_winner() } else { say::next_loser() });
}

fn describe_size(session: &Session, facts: &mut Facts) {
    let game = session.present().settings.game;
    let option =
        |sized: Game| Item::option(sized.size().unwrap_or_default().into(), say::size(sized), sized == game);
    facts.show("size-box", game.size().is_some() && session.scene().is_match());
    facts.items("size", game.sizes().map(option));
    facts.value("size", game.size().map(Text::from).unwrap_or_default());
}
