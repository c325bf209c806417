//! Turns the template `FOLDER/index.html` into the site's pages. `scripts/lib/finish-site` runs it.

fn main() -> std::io::Result<()> {
    let folder = std::env::args().nth(1).ok_or_else(|| std::io::Error::other("Usage: prerender FOLDER"))?;
    let site_url = std::env::var("SITE_URL").ok().filter(|url| !url.is_empty());
    tictactoe::prerender(folder.as_ref(), site_url.as_deref())
}
