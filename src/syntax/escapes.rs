//! Has `serde_json` unescape a string. Asking it for a `String` would link the code that prints floats, for an error
//! that nobody sees.

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

/// The text of a JSON string. None if it holds half a character.
pub(super) fn unescaped(string: &str) -> Option<String> {
    serde_json::Deserializer::from_str(string).deserialize_any(OnlyText).ok()?
}

struct OnlyText;

macro_rules! no_text {
    ($($visit:ident $($value:ty)?),+) => {$(
        fn $visit<E>(self $(, _: $value)?) -> Result<Self::Value, E> {
            Ok(None)
        }
    )+};
}

impl<'de> Visitor<'de> for OnlyText {
    type Value = Option<String>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("text")
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Some(text.to_owned()))
    }

    no_text!(visit_unit, visit_bool bool, visit_i64 i64, visit_u64 u64, visit_f64 f64);

    fn visit_seq<A: SeqAccess<'de>>(self, _: A) -> Result<Self::Value, A::Error> {
        Ok(None)
    }

    fn visit_map<A: MapAccess<'de>>(self, _: A) -> Result<Self::Value, A::Error> {
        Ok(None)
    }
}
