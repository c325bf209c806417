//! Turns the template `FOLDER/index.html` into the site's pages. `scripts/lib/finish-site` runs it.

fn main() -> std::io::Result<()> {
    let folder = std::env::args().nth(1).ok_or_else(|| std::io::Error::other("Usage: prerender FOLDER"))?;
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let (site_url, relay) = (variable("SITE_URL"), variable("RELAY").unwrap_or_default());
    tictactoe::prerender(folder.as_ref(), site_url.as_deref(), variable("CLEAN_URLS").is_some(), &relay)
}
