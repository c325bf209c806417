//! Writes a view into a document: the browser's, or the build's. Text only ever goes in as text or as an
//! attribute's value.

mod board;
mod facts;

pub use board::BoardRenderer;
pub use facts::FactRenderer;
#[cfg(page)]
pub use facts::write;

/// What rendering needs of a document's element. A call that names something missing is a bug, and panics.
pub trait Element: Sized {
    /// The element with this id in the document that this one is the root of.
    fn by_id(&self, id: &str) -> Self;
    /// Of a `<template>`: a holder with a copy of its contents.
    fn copy_contents(&self) -> Self;
    /// The first element inside it with this `data-slot`.
    fn slot(&self, name: &str) -> Self;

    /// `None` removes it.
    fn write_attribute(&self, name: &str, value: Option<&str>);
    /// Of its style.
    fn write_property(&self, name: &str, value: &str);
    fn write_text(&self, text: &str);
    /// Of a text box or a selector.
    fn write_value(&self, value: &str);
    fn write_checked(&self, checked: bool);

    /// Makes `child` its last one, unless that is among its children already.
    fn adopt(&self, child: &Self);
    /// Replaces its children with the contents of some copies, in one change.
    fn fill(&self, copies: &[Self]);
}
