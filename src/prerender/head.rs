//! What a page tells search engines and chat programs.

use super::catalog::Catalog;
use super::html::escaped;
use super::manifest;
use super::node::Node;
use crate::render::Element;
use crate::site::{FIRST_LANGUAGE, Page};
use crate::words::{Language, say};

/// The site's public address.
#[derive(Clone, Copy)]
pub struct SiteUrl<'a> {
    pub folder: &'a str,
    pub clean_urls: bool,
}

impl SiteUrl<'_> {
    /// A file's address, as the host serves it with no redirect. The index is known by its folder.
    fn of(self, file: &str) -> String {
        let file = match file.strip_suffix(".html") {
            Some("index") => "",
            Some(page) if self.clean_urls => page,
            _ => file,
        };
        format!("{}/{file}", self.folder.trim_end_matches('/'))
    }
}

pub fn write(
    document: &Node,
    page: Page,
    catalog: &Catalog,
    catalogs: &[Catalog],
    site_url: Option<SiteUrl>,
) {
    let head = document.by_id("head");
    let text = |part| say::page(page, part).in_language(catalog);
    head.add("meta", &[("name", "description"), ("content", &text("description"))]);
    head.add("link", &[("rel", "manifest"), ("href", &manifest::file(&catalog.id))]);
    // Chat programs show a link's picture only if its address is absolute.
    let picture = format!("previews/{}.jpg", page.name());
    let picture = site_url.map_or(picture.clone(), |url| url.of(&picture));
    let address = |language: &str| site_url.map(|url| url.of(&page.file(language)));
    let preview = [
        ("og:title", Some(text("title"))),
        ("og:description", Some(text("description"))),
        ("og:image", Some(picture)),
        ("og:image:alt", catalog.sentence("page_preview")),
        ("og:url", address(&catalog.id)),
    ];
    for (property, content) in preview.iter().filter_map(|(name, content)| Some((name, content.as_ref()?))) {
        head.add("meta", &[("property", property), ("content", content)]);
    }
    let Some(canonical) = address(&catalog.id) else { return };
    head.add("link", &[("rel", "canonical"), ("href", &canonical)]);
    let versions = catalogs.iter().map(|other| (&*other.tag, &*other.id));
    for (tag, language) in versions.chain([("x-default", FIRST_LANGUAGE)]) {
        let href = address(language).unwrap_or_default();
        head.add("link", &[("rel", "alternate"), ("hreflang", tag), ("href", &href)]);
    }
}

/// The first paint then waits for no file. Where a policy blocks them, `www/fallback.js` fetches both. `path` is the
/// styles' file.
pub fn inline(document: &Node, loader: &str, styles: &str, path: &str) {
    document.by_id("loader").write_text(loader.trim_end());
    document.by_id("first-styles").write_text(styles.trim_end());
    document.by_id("head").add("noscript", &[]).add("link", &[("rel", "stylesheet"), ("href", path)]);
}

/// For a page whose first screen needs them.
pub fn link_later_styles(document: &Node, path: &str) {
    document.by_id("head").add("link", &[("rel", "stylesheet"), ("href", path)]);
    document.by_id("root").write_attribute("data-styled", Some(""));
}

pub fn sitemap(site_url: SiteUrl, catalogs: &[Catalog]) -> String {
    let files = Page::all().flat_map(|page| catalogs.iter().map(move |catalog| page.file(&catalog.id)));
    let entries: String =
        files.map(|file| format!("<url><loc>{}</loc></url>\n", escaped(&site_url.of(&file)))).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
    )
}
