//! The members of a JSON object, found by name.

use super::layout::{Layout, Member};
use super::{scan::same, value::Value};
use std::borrow::Cow;

/// The names and values of a JSON object, in the order written.
#[derive(Clone)]
pub struct Object<'a> {
    text: &'a str,
    members: Cow<'a, [Member]>,
    /// The place of a member that is an object and has been cut already, and its layout.
    inner: Option<(usize, &'a Layout)>,
}

impl<'a> Object<'a> {
    /// The object that `layout` has just read from `text`, or as much of it as could be read.
    #[inline(always)]
    pub fn laid_out(layout: &'a Layout, text: &'a str) -> Self {
        Self { text, members: Cow::Borrowed(layout.members()), inner: layout.inner() }
    }

    /// Each name with its value.
    pub fn members(&self) -> impl Iterator<Item = (Value<'a>, Value<'a>)> {
        self.members.iter().map(|member| (member.name(self.text), member.value(self.text)))
    }

    /// The value under exactly this name, unless it is null.
    #[inline]
    pub fn get(&self, name: &str) -> Option<Value<'a>> {
        Some(self.value_at(self.place_of(name)?))
    }

    /// The value of the member in this place.
    pub fn value_at(&self, place: usize) -> Value<'a> {
        self.members[place].value(self.text)
    }

    /// The object under this name.
    pub fn object(&self, name: &str) -> Option<Self> {
        self.object_at(self.place_of(name)?)
    }

    /// The object that the member in this place holds.
    pub fn object_at(&self, place: usize) -> Option<Self> {
        let value = self.value_at(place);
        match self.inner {
            Some((cut, layout)) if cut == place => Some(Self::laid_out(layout, value.raw)),
            _ => value.members(),
        }
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        let text = self.text.as_bytes();
        self.members.iter().position(|Member { name: written, value }| {
            written.len() == name.len() + 2
                && same(&text[written.start + 1..written.end - 1], name.as_bytes())
                && text.get(value.start) != Some(&b'n')
        })
    }
}

impl<'a> Value<'a> {
    /// The members of a JSON object.
    pub fn members(self) -> Option<Object<'a>> {
        let mut members = Vec::with_capacity(8);
        Member::cut(self.parts('{')?, &mut members);
        Some(Object { text: self.raw, members: Cow::Owned(members), inner: None })
    }
}
