//! A browser tab without the browser: a session, a store that tabs can share, and the page's view in English.

use super::catalog::English;
pub use super::memory::Memory;
use super::support::EVALUATIONS;
use crate::Solver;
use crate::board::{Geometry, Move, Square};
use crate::games::{Evaluation, Retrograde, proving, wire};
use crate::named::Named;
use crate::play::{Player, Profile, Round, RoundKey, Statistics, Step};
use crate::puzzle::Day;
use crate::record::{ArchiveRequest, backup};
use crate::session::{Action, Answer, Cue, Effect, Event, Now, Question, Session, Task};
use crate::site::Site;
use crate::study::formats::{self, Expected};
use crate::study::{GameTree, Opened};
use crate::view::{Content, Item, RoundList, View};
use std::cell::Cell;

pub const SITE: Site = Site { address: "https://example.com/ttt/", language: "en" };
pub const PAGE: &str = include_str!("../../index.html");

pub struct Tab {
    pub session: Session,
    pub store: Memory,
    pub now: Now,
    /// The latest pause, which ends only on [`Tab::wait`].
    pub pause: Option<u32>,
    /// While this is set, the solver and the engine answer only on [`Tab::answer`].
    pub holds_answers: bool,
    /// What the solver or the engine was last asked, and has not answered.
    pub unanswered: Option<Effect>,
    /// While this is set, the archive answers only on [`Tab::let_archive_answer`].
    pub holds_archive: bool,
    archive_request: Option<ArchiveRequest>,
    /// All other effects so far.
    pub effects: Vec<Effect>,
}

fn fresh_seed() -> u64 {
    thread_local!(static SEED: Cell<u64> = const { Cell::new(0) });
    SEED.replace(SEED.get() + 1)
}

/// Noon on that day.
pub fn noon(day: Day) -> Now {
    Now { instant: (u64::from(day.0) * 24 + 12) * 3_600_000, zone: 0 }
}

impl Tab {
    pub fn open(store: &Memory) -> Self {
        Self::opening(store, false)
    }

    /// As [`Tab::open`], with [`Tab::holds_answers`] as given from the start.
    pub fn opening(store: &Memory, holds_answers: bool) -> Self {
        let mut tab = Self { holds_answers, ..Self::unopened(store) };
        tab.send(Event::Refresh);
        tab
    }

    /// Before its first event.
    pub fn unopened(store: &Memory) -> Self {
        Self {
            session: Session::new(Box::new(store.clone()), fresh_seed()),
            store: store.clone(),
            now: noon(Day(20_812)),
            pause: None,
            holds_answers: false,
            unanswered: None,
            holds_archive: false,
            archive_request: None,
            effects: Vec::new(),
        }
    }

    /// A first visit, with settings such as `game=morris opponent=human`.
    pub fn with(settings: &str) -> Self {
        let mut tab = Self::open(&Memory::default());
        tab.set(settings);
        tab
    }

    /// As [`Tab::with`], but on a save in which both sides have made these moves.
    pub fn after(settings: &str, moves: &str) -> Self {
        let mut round = Self::with(settings).session.present().clone();
        for text in moves.split_whitespace() {
            round.moves.take(Step::Move(round.history().position().read(text).unwrap()));
        }
        Self::showing(round)
    }

    /// A first visit, on a save that holds only this round.
    pub fn showing(mut round: Round) -> Self {
        let mut profile = Profile::default();
        profile.rounds.put_with_ending(&mut round, noon(Day(20_812)).timestamp());
        Self::open(&Memory::holding(&backup::write(&profile, &round)))
    }

    /// The same tab after a reload, or a second one of the same browser at the same place.
    pub fn reloaded(&self) -> Self {
        self.reloaded_as(Self::unopened(&self.store))
    }

    /// Leads a tab that has had no event to where this one is.
    pub fn reloaded_as(&self, mut tab: Self) -> Self {
        tab.now = self.now;
        if let Some(bookmark) = self.session.match_bookmark() {
            tab.send(Event::Restore(bookmark));
        }
        let bookmarks = self.session.bookmarks();
        tab.send(if bookmarks.is_empty() { Event::Refresh } else { Event::Revisit(bookmarks) });
        tab
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.now.instant += 1;
        for effect in self.session.update(event, self.now) {
            match effect {
                Effect::Solve(_) | Effect::Think { .. } => self.unanswered = Some(effect),
                Effect::Pause { ticket, .. } => self.pause = Some(ticket),
                Effect::Archive(request) => self.archive_request = Some(request),
                other => self.effects.push(other),
            }
        }
        if !self.holds_archive {
            self.let_archive_answer();
        }
        if self.holds_answers { self } else { self.answer() }
    }

    /// Lets the archive answer its last request.
    pub fn let_archive_answer(&mut self) -> &mut Self {
        match self.archive_request.take() {
            Some(request) => self.send(Event::Archived(self.store.answer(request))),
            None => self,
        }
    }

    /// Lets the solver or the engine answer its last question.
    pub fn answer(&mut self) -> &mut Self {
        match self.unanswered.take() {
            Some(Effect::Solve(game)) => self.send(Event::Solved(Retrograde::new(game).finish())),
            Some(Effect::Think { ticket, question }) => {
                self.send(Event::Thought { ticket, answer: Some(think(&question)) })
            }
            _ => self,
        }
    }

    /// Lets all that happens by itself happen, such as the computer's moves.
    pub fn wait(&mut self) -> &mut Self {
        while let Some(ticket) = self.pause.take() {
            self.send(Event::PauseOver(ticket));
        }
        self
    }

    pub fn set(&mut self, settings: &str) -> &mut Self {
        for (key, value) in settings.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
            self.send(Event::Set { key: key.to_owned(), value: value.to_owned() });
        }
        self
    }

    pub fn rename(&mut self, player: Player, name: &str) -> &mut Self {
        self.send(Event::Rename(player, name.to_owned()))
    }

    /// Presses buttons by their ids.
    pub fn press(&mut self, ids: &str) -> &mut Self {
        ids.split(' ').fold(self, |tab, id| tab.send(Event::Act(Action::from_id(on_page(id)).unwrap())))
    }

    /// Clicks each cell that is named. Their names may run together.
    pub fn click(&mut self, cells: &str) -> &mut Self {
        let (geometry, mut name) = (self.geometry(), String::new());
        for word in geometry.split_moves(cells) {
            for (index, c) in word.char_indices().filter(|(_, c)| c.is_ascii_alphanumeric()) {
                name.push(c);
                let is_whole = !geometry.is_paper() || index + 1 == word.len();
                if let Some(square) = geometry.named(&name).filter(|_| is_whole) {
                    self.send(Event::Click(square));
                    name.clear();
                }
            }
        }
        assert_eq!(name, "", "no such cell");
        self
    }

    /// Makes a move by clicking.
    pub fn play(&mut self, mv: Move) -> &mut Self {
        self.click(&self.geometry().write(mv))
    }

    pub fn type_move(&mut self, mv: Move) -> &mut Self {
        self.send(Event::Typed(self.geometry().write(mv)))
    }

    fn geometry(&self) -> Geometry {
        self.session.shown_round().history.geometry()
    }

    /// Plays a small game out against the computer, with the best or the worst moves.
    pub fn play_out(&mut self, well: bool) -> &mut Self {
        while self.wait().session.check_turn().is_ok() {
            let report = EVALUATIONS.report(self.session.shown_round().position()).unwrap();
            let mut moves = report.moves().to_vec();
            moves.sort_by_key(|(_, assessment)| assessment.sort_key());
            self.play(moves[if well { moves.len() - 1 } else { 0 }].0);
        }
        self
    }

    /// The fragment of a link to the present round.
    pub fn link(&mut self) -> String {
        self.press("share").text("share-link").split_once('#').unwrap().1.to_owned()
    }

    pub fn follow(&mut self, link: &str) -> &mut Self {
        self.send(Event::Link(link.to_owned()))
    }

    pub fn import(&mut self, bytes: &[u8]) -> &mut Self {
        self.send(Event::Import(Ok(bytes.to_vec())))
    }

    pub fn profile(&self) -> &Profile {
        self.session.profile()
    }

    pub fn view(&self) -> View<'_> {
        View::of(&self.session, SITE)
    }

    /// All that the view says about an element. It fails for one that the page lacks, or that no view mentions.
    fn contents(&self, id: &str) -> Vec<Content> {
        let view = self.view();
        let geometry = view.board.geometry;
        let contents = if let Some(name) = id.strip_prefix("cell-").or(id.strip_prefix("value-")) {
            let (square, cell) =
                view.board.cells.iter().find(|(square, _)| geometry.name(*square) == name).unwrap();
            [&cell.attributes(geometry, *square)[..], &[Content::Text(cell.value(geometry))]].concat()
        } else if let Some(number) = id.strip_prefix("area-") {
            view.board.groups[number.parse::<usize>().unwrap() - 1].1.attributes().to_vec()
        } else {
            on_page(id);
            view.facts.0.into_iter().filter(|fact| fact.id == id).map(|fact| fact.content).collect()
        };
        assert!(!contents.is_empty(), "the view says nothing about #{id}");
        contents
    }

    pub fn text(&self, id: &str) -> String {
        // A selector reads as its value.
        let mut contents = self.contents(id);
        contents.sort_by_key(|content| !matches!(content, Content::Value(_)));
        contents.iter().find_map(worded).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn items(&self, id: &str) -> Vec<Item> {
        let items = |content| if let Content::Items(items) = content { Some(items) } else { None };
        self.contents(id).into_iter().find_map(items).unwrap()
    }

    /// The words of an element's children.
    pub fn children(&self, id: &str) -> Vec<String> {
        self.items(id).into_iter().map(words_of).collect()
    }

    /// What a live region shows to the eye.
    pub fn shown(&self, id: &str) -> String {
        let announced =
            |content| if let Content::Announcement(text, _) = content { Some(text) } else { None };
        self.contents(id).into_iter().find_map(announced).unwrap().shown().in_language(&English)
    }

    /// It fails for an attribute that no view sets.
    pub fn attribute(&self, id: &str, name: &str) -> Option<String> {
        match self.contents(id).into_iter().find(|content| content.aspect() == name) {
            Some(Content::Attribute(_, value)) => value.map(|text| text.in_language(&English)),
            _ => panic!("the view says nothing about {name} of #{id}"),
        }
    }

    pub fn shows(&self, id: &str) -> bool {
        self.attribute(id, "hidden").is_none()
    }

    /// The id of the element that a button has been moved into.
    pub fn parent(&self, id: &str) -> &'static str {
        let parent = |content| if let Content::Parent(parent) = content { Some(parent) } else { None };
        self.contents(id).into_iter().find_map(parent).unwrap()
    }

    /// The names of the cells that have an attribute, run together.
    pub fn cells(&self, attribute: &str) -> String {
        let has = |(square, cell): &&(Square, crate::view::CellView)| {
            let content = cell
                .attributes(self.geometry(), *square)
                .into_iter()
                .find(|content| content.aspect() == attribute);
            matches!(content.unwrap(), Content::Attribute(_, Some(_)))
        };
        self.view().board.cells.iter().filter(has).map(|(square, _)| self.geometry().name(*square)).collect()
    }

    pub fn turn(&self) -> String {
        self.attribute("board", "data-turn").unwrap()
    }

    pub fn moves(&self) -> String {
        let list = self.view().moves;
        let written = |index| list.entry(index, list.grade(index)).unwrap().written;
        (0..list.count).map(written).collect::<Vec<_>>().join(" ")
    }

    /// Player 1's wins, the draws and Player 2's wins.
    pub fn score(&self) -> String {
        ["score-1", "score-draws", "score-2"].map(|id| self.text(id)).join(" ")
    }

    pub fn cues(&self) -> Vec<Cue> {
        let cue = |effect: &Effect| if let Effect::Sound(cue) = effect { Some(*cue) } else { None };
        self.effects.iter().filter_map(cue).collect()
    }

    /// How many other matches are kept.
    pub fn kept(&self) -> usize {
        let (presents, own) = (self.profile().rounds.presents(), self.session.present().match_id);
        presents.iter().filter(|round| round.is_match_begun() && round.match_id != own).count()
    }

    pub fn statistics(&self) -> &Statistics {
        self.session.statistics().unwrap()
    }

    /// How many rounds the statistics hold.
    pub fn counted(&self) -> u32 {
        self.statistics().rows().iter().map(|row| row.rounds()).sum()
    }

    /// The file that Export gives.
    pub fn backup(&self) -> String {
        backup::write(self.profile(), self.session.present())
    }

    /// The headings and rows of My games, which this opens unless it is open.
    pub fn list(&mut self) -> Vec<Item> {
        if RoundList::of(&self.session).is_none() {
            self.press("my-games");
        }
        let list = RoundList::of(&self.session).unwrap();
        let listed = list.listed();
        (0..listed.len()).flat_map(|index| list.items(&listed, index)).collect()
    }

    /// Their words.
    pub fn rows(&mut self) -> Vec<String> {
        self.list().into_iter().map(words_of).collect()
    }

    /// Presses the first row of My games that has these words.
    pub fn press_row(&mut self, words: &str) -> &mut Self {
        let rows = self.rows();
        let index =
            rows.iter().position(|row| row.contains(words)).unwrap_or_else(|| panic!("{words} in {rows:#?}"));
        let row = self.list().remove(index);
        let opening = |name| RoundKey::read(&attribute_of(&row, name)?);
        self.send(
            opening("data-round").map(Event::OpenRound).or(opening("data-go-on").map(Event::GoOn)).unwrap(),
        )
    }
}

/// Of any of an item's slots.
pub fn words_of(item: Item) -> String {
    worded(&Content::Items(vec![item])).unwrap().trim().to_owned()
}

pub fn attribute_of(item: &Item, name: &str) -> Option<String> {
    item.slots.0.iter().find_map(|fact| match &fact.content {
        Content::Attribute(other, value) if *other == name => Some(value.as_ref()?.in_language(&English)),
        _ => None,
    })
}

#[track_caller]
pub fn on_page(id: &str) -> &str {
    assert!(PAGE.contains(&format!(" id=\"{id}\"")), "the page has no #{id}");
    id
}

fn worded(content: &Content) -> Option<String> {
    match content {
        Content::Text(text) | Content::Announcement(text, _) | Content::Value(text) => {
            Some(text.in_language(&English))
        }
        Content::Items(items) => {
            let slots = items.iter().flat_map(|item| &item.slots.0);
            // A headline's three parts run together.
            let gap = |slot| if matches!(slot, "before" | "name") { "" } else { " " };
            Some(slots.filter_map(|fact| Some(worded(&fact.content)? + gap(fact.id))).collect())
        }
        _ => None,
    }
}

thread_local! {
    static SOLVER: std::cell::RefCell<Solver> = const { std::cell::RefCell::new(Solver::new()) };
}

/// As the worker answers.
fn think(question: &Question) -> Answer {
    let is_record = matches!(question.task, Task::ReadRecord { .. } | Task::WriteRecord);
    let game = question.position.game();
    let position = crate::Position::from_moves(game, if is_record { "" } else { &question.moves }).unwrap();
    assert_eq!(position.0.moves(), question.position.moves());
    let new_engine = crate::games::Position::new_engine;
    SOLVER.with_borrow_mut(|solver| match question.task {
        Task::Choose { level, seed } => {
            Answer::Text(solver.choose(&position, level, seed).unwrap().to_string())
        }
        Task::Prove { winner, turns } => {
            let best =
                proving::best_move(solver.engine(&position, new_engine).unwrap(), &position.0, winner, turns);
            let evaluation = Evaluation { moves: Vec::from_iter(best), ..Evaluation::default() };
            Answer::Evaluation(wire::encode(&position.0, &evaluation))
        }
        Task::FetchPuzzles => Answer::Text(super::support::collection(position.game()).to_owned()),
        Task::FetchOpenings => Answer::Text(super::support::even_openings(position.game())),
        Task::Evaluate(effort) => {
            let evaluation = solver.engine(&position, new_engine).unwrap().evaluate(&position.0, effort);
            Answer::Evaluation(wire::encode(&position.0, &evaluation))
        }
        Task::ReadRecord { is_named } => {
            let expected = Expected { game, starter: question.position.turn(), is_named };
            Answer::Text(Opened::encode(&formats::read(&question.moves, expected)))
        }
        Task::WriteRecord => Answer::Text(formats::sgf::write(&GameTree::read(&question.moves).unwrap())),
    })
}

/// Asserts that a text on the page holds a phrase.
#[track_caller]
pub fn says(tab: &Tab, id: &str, phrase: &str) {
    let text = tab.text(id);
    assert!(text.contains(phrase), "#{id} says {text:?}, not {phrase:?}");
}
