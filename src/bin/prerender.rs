//! Turns the template `FOLDER/index.html` into the site's pages. `scripts/lib/finish-site` runs it.

fn main() -> std::io::Result<()> {
    let folder = std::env::args().nth(1).ok_or_else(|| std::io::Error::other("Usage: prerender FOLDER"))?;
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    tictactoe::prerender(folder.as_ref(), variable("SITE_URL").as_deref(), variable("CLEAN_URLS").is_some())
}
