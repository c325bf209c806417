//! Reads the template, which closes every element that can be closed, and writes a page.

use super::node::Node;
use crate::render::Element;
use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};
use std::convert::Infallible;

const VOID: [&str; 3] = ["input", "link", "meta"];

/// Comments and indentation are left out.
pub fn parse(html: &str) -> Node {
    let document = Node::default();
    let (mut open, mut attribute) = (vec![document.clone()], String::new());
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| -> Option<Infallible> {
        let (text, present) = (String::from_utf8_lossy, open.last()?.clone());
        let tag = present.data().tag.clone();
        match event {
            CallbackEvent::OpenStartTag { name } => open.push(present.add(&text(name), &[])),
            CallbackEvent::AttributeName { name } => {
                attribute = text(name).into_owned();
                present.write_attribute(&attribute, Some(""));
            }
            CallbackEvent::AttributeValue { value } => {
                present.write_attribute(&attribute, Some(&text(value)))
            }
            CallbackEvent::CloseStartTag { self_closing } if self_closing || VOID.contains(&&*tag) => {
                _ = open.pop()
            }
            CallbackEvent::EndTag { name } => {
                assert_eq!(text(name), tag, "the template's tags are out of step");
                open.pop();
            }
            CallbackEvent::String { value } if value.trim_ascii().is_empty() && value.contains(&b'\n') => {}
            CallbackEvent::String { value } => present.add_text(&text(value)),
            _ => {}
        }
        None
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).for_each(drop);
    document
}

pub fn write(document: &Node) -> String {
    format!("<!DOCTYPE html>{}\n", children(document))
}

pub fn escaped(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(text).into_owned()
}

fn children(parent: &Node) -> String {
    let parent = parent.data();
    let written = |node: &Node| {
        let data = node.data();
        let attribute = |(name, value): &(String, String)| match (&**name, &**value) {
            (name, "") if name != "content" => format!(" {name}"),
            (name, value) => format!(" {name}=\"{}\"", escaped(value)),
        };
        let attributes: String = data.attributes.iter().map(attribute).collect();
        match &*data.tag {
            "" if matches!(&*parent.tag, "script" | "style") => data.text.clone(),
            "" => escaped(&data.text),
            tag if VOID.contains(&tag) => format!("<{tag}{attributes}>"),
            tag => format!("<{tag}{attributes}>{}</{tag}>", children(node)),
        }
    };
    parent.children.iter().map(written).collect()
}
