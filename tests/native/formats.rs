//! The readers of links, saves and backups.

use super::support::seeded;
use super::tab::{Memory, Tab};
use crate::checksum::checksum;
use crate::record::{Fault, Slot, Store, backup, link, save};
use proptest::prelude::*;

/// What the first release wrote. These files must open for ever, and never change.
const SAVE_1: &str = include_str!("../fixtures/save-1.txt");
const LINK_1: &str = include_str!("../fixtures/link-1.txt").trim_ascii();

/// `text` with a checksum that fits it, so that the reader gets as far as the damage.
pub fn resealed_save(text: &str) -> String {
    let body = text.rsplit_once("\nend ").map_or(text, |(body, _)| body);
    format!("{body}\nend {}\n", checksum(body))
}

pub fn resealed_link(text: &str) -> String {
    let body = text.rsplit_once('.').map_or(text, |(body, _)| body);
    format!("{body}.{:08x}", checksum(body))
}

#[test]
fn the_checksum_is_crc_32() {
    assert_eq!(checksum("123456789"), 0xcbf4_3926);
}

#[test]
fn a_version_1_save_opens_whole() {
    let mut store = Memory::default();
    store.set(Slot::Save, SAVE_1);
    let mut tab = Tab::open(&store);
    assert_eq!([tab.text("game"), tab.text("name-1"), tab.text("theme")], ["morris", "Zoë 100%", "dark"]);
    assert_eq!((tab.moves(), tab.score()), ("1 2 5 9 8 4 5-6".into(), "1 0 0".into()));
    let profile = tab.profile();
    assert_eq!(
        (tab.statistics().rows().len(), profile.puzzles.solved, profile.dailies.all()[0].solved),
        (2, 1, 1)
    );
    assert_eq!(tab.press("redo").moves(), "1 2 5 9 8 4 5-6 4-5");
    assert_eq!(tab.press("previous-match").text("opponent"), "perfect");
}

#[test]
fn a_version_1_link_opens_whole() {
    let mut tab = Tab::with("");
    tab.follow(LINK_1);
    assert_eq!([tab.text("game"), tab.text("name-1"), tab.text("next")], ["morris", "Zoë 100%", "same"]);
    assert_eq!((tab.moves(), tab.score()), ("1 2 5 9 8 4 5-6".into(), "1 0 0".into()));
}

#[test]
fn a_backup_reads_the_same_however_an_editor_saved_it() {
    let expected = backup::read(SAVE_1.as_bytes()).unwrap();
    for text in [
        SAVE_1.replace('\n', "\r\n"),
        SAVE_1.replace('\n', "\r"),
        SAVE_1.replace('\n', " \t\n\n  "),
        SAVE_1.trim_end().to_owned(),
        format!("\n\r\n{SAVE_1}\n \n"),
    ] {
        for text in [format!("\u{feff}{text}"), text] {
            let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
            for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
                assert_eq!(backup::read(&bytes).as_ref(), Ok(&expected));
            }
        }
    }
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let changed = |from, to| resealed_save(&SAVE_1.replacen(from, to, 1)).into_bytes();
    for (bytes, fault) in [
        (Vec::new(), Fault::Foreign),
        (b"{\"game\": 1}".to_vec(), Fault::Foreign),
        (b"\x89PNG\r\n\x1a\n\0\0".to_vec(), Fault::Foreign),
        (b"\0\0\0\x18ftypheic".to_vec(), Fault::Foreign),
        (b"tic-tac-toe 2024\nwho won what".to_vec(), Fault::Foreign),
        (SAVE_1.chars().map(|c| u8::try_from(c).unwrap()).collect(), Fault::NotText),
        (changed("game morris", "game gomoku"), Fault::Newer),
        (SAVE_1.replace("game morris", "game gomoku").into_bytes(), Fault::Altered),
        (vec![b' '; backup::MAX_BYTES + 1], Fault::TooLarge),
        (changed("tic-tac-toe 1", "tic-tac-toe 5"), Fault::Newer),
        (SAVE_1.as_bytes()[..200].to_vec(), Fault::CutShort),
        (SAVE_1.replace("theme dark", "theme light").into_bytes(), Fault::Altered),
        (changed("theme dark", "theme pink"), Fault::Garbled(4)),
        (changed("moves 1 2", "moves 1 1"), Fault::Move(2)),
        (
            changed("5-6\nredo 4-5", &("5-6 9-5 6-3 5-9 3-6 ".to_owned() + &"9-5 6-3 5-9 3-6 ".repeat(2500))),
            Fault::TooManyMoves,
        ),
    ] {
        assert_eq!(backup::read(&bytes), Err(fault));
    }
}

#[test]
fn no_part_of_a_save_or_link_reads_as_a_whole_one() {
    let cuts = |text: &'static str| text.char_indices().skip(1).map(|(index, _)| &text[..index]);
    assert!(
        cuts(SAVE_1.trim_end()).all(|cut| matches!(save::read(cut), Err(Fault::CutShort | Fault::Altered)))
    );
    assert!(cuts(LINK_1).all(|cut| link::read(cut) == Err(Fault::CutShort)));
}

#[test]
fn a_link_with_any_one_character_changed_is_refused() {
    for index in 0..LINK_1.len() {
        for other in "0159axz._-".chars().filter(|&other| !LINK_1[index..].starts_with(other)) {
            assert!(link::read(&format!("{}{other}{}", &LINK_1[..index], &LINK_1[index + 1..])).is_err());
        }
    }
}

#[test]
fn a_link_survives_chat_programs() {
    let encoded: String = LINK_1.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let tails = [
        ".",
        ")",
        ").",
        "]",
        "!",
        ",",
        ">",
        "...",
        "%29",
        "%20",
        "%E3%80%82",
        "?utm_source=chat",
        "&fbclid=a.b",
        "?q=%ff",
    ];
    for text in
        tails.map(|tail| format!("{LINK_1}{tail}")).iter().chain([&encoded, &encoded.replace('%', "%25")])
    {
        assert_eq!(link::read(text), Ok(link::read(LINK_1).unwrap()), "{text}");
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    assert_eq!(link::read("section-2"), Err(Fault::Foreign));
    assert_eq!(link::read("v5.anything"), Err(Fault::Newer));
    assert_eq!(link::read(&"v".repeat(link::MAX_BYTES + 1)), Err(Fault::TooLarge));
    assert!(matches!(link::read(&resealed_link(&LINK_1.replace("1_2_", "1_1_"))), Err(Fault::Move(2))));
}

/// `text` with some characters replaced.
fn spliced(text: &str, at: usize, removed: usize, inserted: &str) -> String {
    let at = at % text.chars().count();
    text.chars().take(at).chain(inserted.chars()).chain(text.chars().skip(at + removed)).collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn damaged_text_is_refused_or_plays_on(at: usize, removed in 0..6usize, inserted in "[0-9]{0,10}|4294967295|\\PC{0,3}|[ \n._%-]") {
        let latest = [Tab::open(&Memory::holding(SAVE_1)).press("undo").click("9-6").press("resign rematch").backup(), link::write(&link::read(LINK_1).unwrap())];
        for [save, link] in [[SAVE_1, LINK_1], [&latest[0], &latest[1]]] {
            let mut tab = Tab::opening(&Memory::default(), true);
            tab.import(resealed_save(&spliced(save, at, removed, &inserted)).as_bytes());
            tab.follow(&resealed_link(&spliced(link, at, removed, &inserted)));
            tab.press("resign rematch").text("status");
            tab.rows();
            let backup = tab.backup();
            prop_assert_eq!(Tab::opening(&Memory::default(), true).import(backup.as_bytes()).backup(), backup);
        }
    }

    #[test]
    fn noise_is_refused(bytes: Vec<u8>, text: String) {
        prop_assert!(backup::read(&bytes).is_err() && save::read(&text).is_err() && link::read(&text).is_err());
    }
}
