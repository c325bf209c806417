//! Builds a page for each game and language from the one template. Each holds the first view of a real session, so
//! it paints its board before any script runs.

mod about;
mod catalog;
mod first_view;
mod head;
mod html;
mod manifest;
mod node;
mod replies;

use crate::render::Element;
use crate::site::{FIRST_LANGUAGE, Page};
use catalog::Catalog;
use head::SiteUrl;
use node::Node;
use std::io::Write;
use std::path::Path;
use std::{fs, io};

const LOADER: &str = "release/loader.js";

/// The styles of the first screen.
const FIRST_STYLES: &str = "release/styles/all.css";

/// The styles that the index does without at first.
const LATER_STYLES: &str = "release/on-demand/styles/all.css";

/// Replaces the template in the site's `folder`. With the site's public address, it also writes a sitemap.
/// `clean_urls` says that the host serves the pages without `.html`, and `relay` is empty where there is none.
pub fn prerender(folder: &Path, site_url: Option<&str>, clean_urls: bool, relay: &str) -> io::Result<()> {
    let site_url = site_url.map(|folder| SiteUrl { folder, clean_urls });
    let read = |path| fs::read_to_string(folder.join(path));
    let template = html::parse(&read("index.html")?);
    head::inline(&template, &read(LOADER)?, &read(FIRST_STYLES)?, FIRST_STYLES);
    template.by_id("relay").write_attribute("content", Some(relay));
    let catalogs = Catalog::read_all(&template, &folder.join("release/languages"))?;
    let mut later_styles = fs::OpenOptions::new().append(true).open(folder.join(LATER_STYLES))?;
    for page in Page::all() {
        let replies = replies::of(page).map(|tree| tree.to_string());
        for catalog in &catalogs {
            let document = template.deep_copy();
            let root = document.by_id("root");
            root.write_attribute("data-page", Some(page.name()));
            head::write(&document, page, catalog, &catalogs, site_url);
            about::write(&document, page, catalog, &catalogs);
            catalog.translate(&document, page);
            catalog.write_first_sentences(&document, || first_view::write(&document, page, catalog));
            root.write_attribute("data-replies", replies.as_ref().map(|_| ""));
            document.by_id("replies").write_text(replies.as_deref().unwrap_or("{}"));
            // The strict policy allows no `style` attribute, so what the board would have there goes into a sheet.
            let properties = document.by_id("stage").properties();
            if matches!(page, Page::Daily | Page::Game(_)) {
                head::link_later_styles(&document, LATER_STYLES);
                if catalog.id == FIRST_LANGUAGE {
                    writeln!(later_styles, "[data-page=\"{}\"] #stage {{ {properties} }}", page.name())?;
                }
            }
            fs::write(folder.join(page.file(&catalog.id)), html::write(&document))?;
        }
    }
    manifest::write_all(folder, &catalogs)?;
    match site_url {
        Some(url) => fs::write(folder.join("sitemap.xml"), head::sitemap(url, &catalogs)),
        None => Ok(()),
    }
}
