//! The app's manifest in each language, so that an installed app opens in the one that it was installed from.

use super::catalog::Catalog;
use crate::site::{FIRST_LANGUAGE, Page};
use crate::words::{Language, say};
use serde_json::Value;
use std::path::Path;
use std::{fs, io};

pub fn file(language: &str) -> String {
    if language == FIRST_LANGUAGE { "manifest.json".to_owned() } else { format!("manifest.{language}.json") }
}

/// Translates the first language's.
pub fn write_all(folder: &Path, catalogs: &[Catalog]) -> io::Result<()> {
    let mut manifest: Value = serde_json::from_slice(&fs::read(folder.join(file(FIRST_LANGUAGE)))?)?;
    for catalog in catalogs.iter().filter(|catalog| catalog.id != FIRST_LANGUAGE) {
        manifest["lang"] = catalog.tag.clone().into();
        manifest["name"] = catalog.sentence("site_name").into();
        manifest["short_name"] = manifest["name"].clone();
        manifest["description"] = say::page(Page::Index, "description").in_language(catalog).into();
        manifest["start_url"] = Page::Index.file(&catalog.id).into();
        fs::write(folder.join(file(&catalog.id)), manifest.to_string())?;
    }
    Ok(())
}
