//! The links to the other pages, below the game.

use super::catalog::Catalog;
use super::node::Node;
use crate::render::Element;
use crate::site::Page;
use crate::words::say;

pub fn write(document: &Node, page: Page, catalog: &Catalog, catalogs: &[Catalog]) {
    for other in Page::all().filter(|&other| other != page) {
        let (href, heading) = (other.file(&catalog.id), say::page(other, "heading"));
        document
            .by_id("about-pages")
            .add("li", &[])
            .add("a", &[("href", &href), ("data-say", heading.key())]);
    }
    // Its own too, since the page may be on show in another.
    for other in catalogs {
        let attributes = [("href", &*page.file(&other.id)), ("hreflang", &other.tag), ("lang", &other.tag)];
        document.by_id("about-languages").add("li", &[]).add("a", &attributes).write_text(&other.name);
    }
}
