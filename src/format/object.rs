//! JSON taken apart one level at a time, so that no document is ever built in memory.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::error::{Problem, ReadError, malformed};
use super::work;

/// An object's keys with their unread values.
#[derive(Default)]
pub struct Object<'a>(Vec<(Cow<'a, str>, &'a RawValue)>);

impl<'a> Object<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        work::count(text.len());
        serde_json::from_str(text).ok()
    }

    pub fn fields(&self) -> impl Iterator<Item = (&str, &'a str)> + Clone {
        self.0.iter().map(|(key, value)| (&**key, value.get()))
    }

    /// The text of a key's value.
    pub fn raw(&self, key: &str) -> Option<&'a str> {
        let value = self.fields().find(|(known, _)| known.eq_ignore_ascii_case(key))?.1;
        (value != "null").then_some(value)
    }

    pub fn get<T: Deserialize<'a>>(&self, key: &str) -> Result<Option<T>, Problem> {
        self.raw(key).map(serde_json::from_str).transpose().map_err(|error| {
            // The place would be one in the value, not in the file.
            let cause = error.to_string();
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
            malformed!("{cause:.160}, in `{key}`")
        })
    }
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        #[derive(Deserialize)]
        struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

        while let Some((Key(key), value)) = fields.next_entry()? {
            self.0.push((key, value));
        }
        Ok(self)
    }
}

/// Whether a value says anything: it is not null, false or empty.
pub fn is_set(value: &str) -> bool {
    let is_empty =
        value.starts_with(['[', '{', '"']) && value[1..value.len() - 1].trim().is_empty();
    !is_empty && !matches!(value, "null" | "false")
}

/// Hands over each item of a well-formed list, unread.
pub fn each_item<'a>(
    list: &'a str,
    take: impl FnMut(&'a str) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    struct Items<'b, F>(F, &'b mut Result<(), ReadError>);

    impl<'de, F: FnMut(&'de str) -> Result<(), ReadError>> Visitor<'de> for Items<'_, F> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
            while let Some(item) = items.next_element::<&RawValue>()? {
                *self.1 = self.0(item.get());
                self.1.as_ref().map_err(de::Error::custom)?;
            }
            Ok(())
        }
    }

    work::count(list.len());
    let mut taken = Ok(());
    // The only error is the one that stopped it.
    let _ = serde_json::Deserializer::from_str(list).deserialize_seq(Items(take, &mut taken));
    taken
}
