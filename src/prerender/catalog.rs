//! A language's catalog, as the build reads it.

use super::node::Node;
use crate::puzzle::Day;
use crate::render::Element;
use crate::site::Page;
use crate::words::{DateStyle, Language};
use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

/// The attributes in which the markup names a key, and where each sentence goes if not into the element.
/// `www/on-demand/languages.js` has the same list.
const PLACES: [(&str, Option<&str>); 2] = [("data-say", None), ("data-say-label", Some("aria-label"))];

/// How the keys begin that the first moves do without. The whole catalog loads once the game runs.
const LATER: &str = "better_ daily_ explore_ file_ goal_ hint_ invit key_ lesson_ link_ live_ practice_ puzzle_ relay_ \
                     review_ statistics_ then_ value_";

pub struct Catalog {
    pub id: String,
    /// For `lang`, such as `zh-Hans`.
    pub tag: String,
    /// What the language calls itself.
    pub name: String,
    direction: String,
    sentences: BTreeMap<String, String>,
}

impl Catalog {
    /// The languages are the options of `#language`.
    pub fn read_all(template: &Node, folder: &Path) -> io::Result<Vec<Self>> {
        let options = template.by_id("language").descendants().into_iter();
        let read = |(option, tag): (Node, String)| {
            let id = option.attribute("value").unwrap_or_default();
            let sentences = serde_json::from_str(&fs::read_to_string(folder.join(format!("{id}.json")))?)?;
            let direction = option.attribute("dir").unwrap_or_else(|| "ltr".to_owned());
            Ok(Self { id, tag, name: option.text(), direction, sentences })
        };
        options.filter_map(|option| option.attribute("lang").map(|tag| (option, tag))).map(read).collect()
    }

    /// Puts the markup into this language, and gives it the sentences of the first moves. In a key, `*` stands
    /// for the page's name.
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
        let is_said_first = |key: &str| match key.strip_prefix("page_") {
            Some(part) => ["_title", "_heading", "_rule_"].iter().any(|it| part.contains(it)),
            None => !LATER.split(' ').any(|start| key.starts_with(start)),
        };
        let said: BTreeMap<_, _> = self.sentences.iter().filter(|(key, _)| is_said_first(key)).collect();
        // No sentence can end the element.
        let json = serde_json::json!(said).to_string().replace('<', "\\u003c");
        document.by_id("sentences").write_text(&json);
    }
}

/// A first view has no counts or lists, which would need the browser's `Intl`.
impl Language for Catalog {
    fn sentence(&self, key: &str) -> Option<String> {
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
