//! A language's catalog, as the build reads it.

use super::node::Node;
use crate::puzzle::Day;
use crate::render::Element;
use crate::site::Page;
use crate::words::{DateStyle, Language, say};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

/// The attributes in which the markup names a key, and where each sentence goes if not into the element.
/// `www/on-demand/languages.js` has the same list.
const PLACES: [(&str, Option<&str>); 2] = [("data-say", None), ("data-say-label", Some("aria-label"))];

/// How the keys begin that the first moves need, besides those of `say/play.rs`: the Machine's remarks, the names of
/// cells, and the refusals of a tap.
const FIRST: &str =
    "i_ between_ board_ place_ open_line_ taken not_your wrong_board no_piece not_adjacent set_is_line";

pub struct Catalog {
    pub id: String,
    /// For `lang`, such as `zh-Hans`.
    pub tag: String,
    /// What the language calls itself.
    pub name: String,
    direction: String,
    sentences: BTreeMap<String, String>,
    /// The keys that have been looked up.
    asked: RefCell<BTreeSet<String>>,
}

impl Catalog {
    /// The languages are the options of `#language`.
    pub fn read_all(template: &Node, folder: &Path) -> io::Result<Vec<Self>> {
        let options = template.by_id("language").descendants().into_iter();
        let read = |(option, tag): (Node, String)| {
            let id = option.attribute("value").unwrap_or_default();
            let sentences = serde_json::from_str(&fs::read_to_string(folder.join(format!("{id}.json")))?)?;
            let direction = option.attribute("dir").unwrap_or_else(|| "ltr".to_owned());
            Ok(Self { id, tag, name: option.text(), direction, sentences, asked: RefCell::default() })
        };
        options.filter_map(|option| option.attribute("lang").map(|tag| (option, tag))).map(read).collect()
    }

    /// Puts the markup into this language. In a key, `*` stands for the page's name.
    pub fn translate(&self, document: &Node, page: Page) {
        let root = document.by_id("root");
        root.write_attribute("lang", Some(&self.tag));
        root.write_attribute("dir", Some(&self.direction));
        for element in root.descendants() {
            for (attribute, place) in PLACES {
                let Some(key) = element.attribute(attribute) else { continue };
                let key = key.replace('*', &page.name().replace('-', "_"));
                let sentence = self.sentence(&key).unwrap_or_default();
                element.write_attribute(attribute, Some(&key));
                match place {
                    Some(name) => element.write_attribute(name, Some(&sentence)),
                    None => element.write_text(&sentence),
                }
            }
        }
    }

    /// Gives a page the sentences that its `first_view` says, and those of the first moves. The whole catalog loads
    /// once the game runs.
    pub fn write_first_sentences(&self, document: &Node, first_view: impl FnOnce()) {
        self.asked.take();
        first_view();
        let asked = self.asked.take();
        let starts: Vec<_> = FIRST.split(' ').chain(say::OF_PLAY.iter().map(|(key, _)| *key)).collect();
        let is_first =
            |key: &String| asked.contains(key) || starts.iter().any(|start| key.starts_with(start));
        let said: BTreeMap<_, _> = self.sentences.iter().filter(|(key, _)| is_first(key)).collect();
        // No sentence can end the element.
        let json = serde_json::json!(said).to_string().replace('<', "\\u003c");
        document.by_id("sentences").write_text(&json);
    }
}

/// A first view has no counts or lists, which would need the browser's `Intl`.
impl Language for Catalog {
    fn sentence(&self, key: &str) -> Option<String> {
        self.asked.borrow_mut().insert(key.to_owned());
        Some(self.sentences.get(key).unwrap_or_else(|| panic!("{}.json lacks {key}", self.id)).clone())
    }

    fn plural(&self, count: u32) -> String {
        panic!("a first view counts {count} of something")
    }

    fn list(&self, items: &[String], _: bool) -> String {
        panic!("a first view lists {items:?}")
    }

    /// The day of the visit is not known.
    fn date(&self, _: Day, _: DateStyle) -> String {
        String::new()
    }

    fn is_right_to_left(&self) -> bool {
        self.direction == "rtl"
    }
}
