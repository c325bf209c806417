//! The page as a flat list of facts about elements. Every view states the same facts in the same
//! order, so rendering is a matter of writing those that differ from the last view's.

use crate::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Text(String),
    /// `None` removes it.
    Attribute(&'static str, Option<String>),
    /// Of a text box or a selector.
    Value(String),
    Checked(bool),
    /// A child with this tag for each text.
    Items(&'static str, Vec<String>),
    /// Table rows, with tabs between their cells. The first cell is a heading, which spans the table if
    /// it stands alone.
    Rows(Vec<String>),
    /// The id of the element that this one sits in.
    Parent(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub id: String,
    pub content: Content,
}

#[derive(Default)]
pub struct Facts(pub Vec<Fact>);

impl Facts {
    pub fn state(&mut self, id: &str, content: Content) {
        self.0.push(Fact { id: id.to_owned(), content });
    }

    pub fn text(&mut self, id: &str, text: &str) {
        self.state(id, Content::Text(text.to_owned()));
    }

    pub fn value(&mut self, id: &str, value: &str) {
        self.state(id, Content::Value(value.to_owned()));
    }

    pub fn attribute(&mut self, id: &str, name: &'static str, value: Option<&str>) {
        self.state(id, Content::Attribute(name, value.map(str::to_owned)));
    }

    pub fn flag(&mut self, id: &str, name: &'static str, set: bool) {
        self.attribute(id, name, set.then_some(""));
    }

    pub fn show(&mut self, id: &str, shown: bool) {
        self.flag(id, "hidden", !shown);
    }

    /// The text of a live region. Screen readers pass over a text that has not changed, so every
    /// other repeat gets a space added.
    pub fn announce(&mut self, id: &str, mut text: String, repeats: u32) {
        if repeats % 2 == 1 && !text.is_empty() {
            text.push('\u{a0}');
        }
        self.state(id, Content::Text(text));
    }
}
