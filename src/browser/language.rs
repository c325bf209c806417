//! A catalog read by the browser's JSON parser, with `Intl` for the rules of its language.

use super::dom;
use crate::puzzle::Day;
use crate::words::{DateStyle, ENGLISH, Language};
use js_sys::{Array, Date, JSON};
use wasm_bindgen::prelude::*;

const DAY_MS: f64 = 86_400_000.0;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type PluralRules;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> PluralRules;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, count: u32) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;
}

pub struct Catalog {
    sentences: JsValue,
    locale: String,
    right_to_left: bool,
}

impl Catalog {
    pub fn english() -> Self {
        Self {
            sentences: JSON::parse(ENGLISH).unwrap_throw(),
            locale: "en-GB".to_owned(),
            right_to_left: false,
        }
    }
}

impl Language for Catalog {
    fn sentence(&self, key: &str) -> Option<String> {
        dom::get(&self.sentences, key).as_string()
    }

    fn plural(&self, count: u32) -> String {
        PluralRules::new(&self.locale).select(count)
    }

    fn list(&self, items: &[String], any: bool) -> String {
        let options = dom::object(&[("type", if any { "disjunction" } else { "conjunction" }.into())]);
        ListFormat::new(&self.locale, &options).format(&items.iter().map(JsValue::from).collect())
    }

    fn date(&self, day: Day, style: DateStyle) -> String {
        let zone = ("timeZone", "UTC".into());
        let options = match style {
            DateStyle::DayAndMonth => {
                dom::object(&[zone, ("day", "numeric".into()), ("month", "long".into())])
            }
            DateStyle::Weekday => dom::object(&[zone, ("weekday", "long".into())]),
            DateStyle::WeekdayLetter => dom::object(&[zone, ("weekday", "narrow".into())]),
        };
        Date::new(&(f64::from(day.0) * DAY_MS).into()).to_locale_date_string(&self.locale, &options).into()
    }

    fn is_right_to_left(&self) -> bool {
        self.right_to_left
    }
}
