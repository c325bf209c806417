//! A document in memory, with as much of the DOM as rendering needs.

use crate::render::Element;
use std::cell::{Ref, RefCell};
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Node(Rc<RefCell<Data>>);

/// Of an element. With no tag it is a text, or else only holds its children.
#[derive(Clone, Default)]
pub struct Data {
    pub tag: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
    pub children: Vec<Node>,
    properties: String,
    parent: std::rc::Weak<RefCell<Data>>,
}

impl Node {
    pub fn data(&self) -> Ref<'_, Data> {
        self.0.borrow()
    }

    /// Appends a new element, and returns it.
    pub fn add(&self, tag: &str, attributes: &[(&str, &str)]) -> Self {
        let child = Self::default();
        child.0.borrow_mut().tag = tag.to_owned();
        attributes.iter().for_each(|(name, value)| child.write_attribute(name, Some(value)));
        self.adopt(&child);
        child
    }

    pub fn add_text(&self, text: &str) {
        self.add("", &[]).0.borrow_mut().text = text.to_owned();
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        self.data().attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.clone())
    }

    /// As the declarations of a rule.
    pub fn properties(&self) -> String {
        self.data().properties.clone()
    }

    pub fn text(&self) -> String {
        self.descendants().iter().map(|node| node.data().text.clone()).collect()
    }

    /// In the document's order.
    pub fn descendants(&self) -> Vec<Self> {
        let with_own = |child: &Self| [vec![child.clone()], child.descendants()].concat();
        self.data().children.iter().flat_map(with_own).collect()
    }

    pub fn deep_copy(&self) -> Self {
        let Data { tag, attributes, text, children, .. } = self.data().clone();
        let copy = Self(Rc::new(Data { tag, attributes, text, ..Data::default() }.into()));
        children.iter().for_each(|child| copy.adopt(&child.deep_copy()));
        copy
    }

    /// The first descendant whose attribute has this value.
    fn find(&self, name: &str, value: &str) -> Option<Self> {
        let fits = |node: &Self| node.data().attributes.iter().any(|own| own.0 == name && own.1 == value);
        let data = self.data();
        data.children
            .iter()
            .find_map(|child| if fits(child) { Some(child.clone()) } else { child.find(name, value) })
    }
}

impl Element for Node {
    fn by_id(&self, id: &str) -> Self {
        self.find("id", id).unwrap_or_else(|| panic!("the template has no #{id}"))
    }

    fn copy_contents(&self) -> Self {
        self.deep_copy()
    }

    fn slot(&self, name: &str) -> Self {
        self.find("data-slot", name).unwrap_or_else(|| panic!("the template has no slot {name}"))
    }

    fn write_attribute(&self, name: &str, value: Option<&str>) {
        let (name, attributes) = (name.to_ascii_lowercase(), &mut self.0.borrow_mut().attributes);
        match (attributes.iter().position(|(own, _)| *own == name), value) {
            (Some(index), Some(value)) => attributes[index].1 = value.to_owned(),
            (Some(index), None) => _ = attributes.remove(index),
            (None, value) => attributes.extend(value.map(|value| (name, value.to_owned()))),
        }
    }

    fn write_property(&self, name: &str, value: &str) {
        self.0.borrow_mut().properties += &format!("{name}: {value};");
    }

    fn write_text(&self, text: &str) {
        self.fill(&[]);
        self.add_text(text);
    }

    fn write_value(&self, value: &str) {
        if self.data().tag != "select" {
            return self.write_attribute("value", Some(value));
        }
        for option in self.descendants().iter().filter(|node| node.data().tag == "option") {
            option.write_attribute(
                "selected",
                (option.attribute("value").as_deref() == Some(value)).then_some(""),
            );
        }
    }

    fn write_checked(&self, checked: bool) {
        self.write_attribute("checked", checked.then_some(""));
    }

    fn adopt(&self, child: &Self) {
        let old = std::mem::replace(&mut child.0.borrow_mut().parent, Rc::downgrade(&self.0)).upgrade();
        if let Some(old) = old {
            if Rc::ptr_eq(&old, &self.0) {
                return;
            }
            old.borrow_mut().children.retain(|other| !Rc::ptr_eq(&other.0, &child.0));
        }
        self.0.borrow_mut().children.push(child.clone());
    }

    fn fill(&self, copies: &[Self]) {
        self.0.borrow_mut().children.clear();
        let contents: Vec<_> = copies.iter().flat_map(|copy| copy.data().children.clone()).collect();
        contents.iter().for_each(|child| self.adopt(child));
    }
}
