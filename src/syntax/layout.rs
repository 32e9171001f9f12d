//! Reads a JSON row by comparing it with the row before.
//!
//! Rows of a history repeat their keys, their seeds and most else, byte for byte. Text that `serde_json` has
//! accepted once needs no second parse, so only the values that differ are handed to it.

use super::json::{self, Object, Parts};
use super::value::{Value, common_prefix, start_of};
use crate::Map;
use std::ops::Range;

/// The last row, where each of its values stands in it, and what the caller made of each name.
pub struct Layout<Label> {
    row: String,
    members: Vec<Member<Label>>,
    labeller: Option<Labeller<Label>>,
    /// Follows an object inside the row in the same way, as an archive keeps its bet in one.
    inner: Option<Box<Self>>,
    /// Where in this row that object stands, if it was followed.
    inner_place: Option<Range<usize>>,
}

/// More kinds of row than a history of many games has.
const MOST_KINDS: usize = 64;

/// Tells what a row's names mean. That is slow for an unknown one, so each list of names is worked out once.
struct Labeller<Label> {
    label: fn(&[&str]) -> Vec<Option<Label>>,
    known: Map<String, Vec<Option<Label>>>,
}

impl<Label> Labeller<Label> {
    fn labels(&mut self, names: &[Value]) -> &[Option<Label>] {
        if self.known.len() == MOST_KINDS {
            self.known.clear();
        }
        let mut written = String::with_capacity(256);
        written.extend(names.iter().map(|name| name.raw));
        self.known.entry(written).or_insert_with(|| {
            let names: Vec<_> = names.iter().map(|name| name.verbatim().unwrap_or_default()).collect();
            (self.label)(&names.iter().map(|name| &**name).collect::<Vec<_>>())
        })
    }
}

struct Member<Label> {
    label: Option<Label>,
    place: Range<usize>,
    /// How far before the value its name begins, and how long that is.
    name: (usize, usize),
}

impl<Label: Clone> Layout<Label> {
    pub fn new(label: fn(&[&str]) -> Vec<Option<Label>>) -> Self {
        let labeller = Some(Labeller { label, known: Map::default() });
        Self { labeller, inner: Some(Box::new(Self::plain())), ..Self::plain() }
    }

    fn plain() -> Self {
        Self { row: String::new(), members: Vec::new(), labeller: None, inner: None, inner_place: None }
    }

    /// Reads the object at the start of `text`, and returns its length.
    pub fn read(&mut self, text: &str) -> serde_json::Result<usize> {
        let length = self.follow(text).map_or_else(|| self.learn(text), Ok);
        self.row.clear();
        self.row.push_str(&text[..*length.as_ref().unwrap_or(&0)]);
        length
    }

    /// Makes the next row be parsed whole.
    pub fn forget(&mut self) {
        self.row.clear();
    }

    /// The members of the row just read from `text`, or of as much of it as could be read.
    pub fn members<'a>(&self, text: &'a str) -> impl Iterator<Item = (Option<&Label>, Value<'a>)> {
        self.members.iter().map(|member| (member.label.as_ref(), part(text, member.place.clone())))
    }

    /// The row just read whole from `text`, as [`Value::members`] would cut it.
    pub fn object<'a>(&self, text: &'a str) -> Object<'a> {
        let named = |Member { place, name: (before, length), .. }: &Member<Label>| {
            let start = place.start - before;
            (part(text, start..start + length), part(text, place.clone()))
        };
        let inner = self.inner.as_ref().zip(self.inner_place.clone()).map(|(layout, place)| {
            let value = part(text, place);
            (value, Box::new(layout.object(value.raw)))
        });
        Object { members: self.members.iter().map(named).collect(), inner }
    }

    /// Moves each value's place onto `text`, if that differs from the last row only inside values.
    fn follow(&mut self, text: &str) -> Option<usize> {
        let (before, now) = (self.row.as_bytes(), text.as_bytes());
        // From `old` in the last row and `new` in this one, the two agree for `alike` bytes.
        let (mut old, mut new, mut alike) = (0, 0, common_prefix(before, now));
        let unmoved = self.members.iter().take_while(|member| member.place.end < alike).count();
        self.inner_place = None;
        for Member { place, .. } in &mut self.members[unmoved..] {
            let start = new + place.start.checked_sub(old).filter(|gap| *gap <= alike)?;
            if place.end - old < alike {
                *place = start..start + place.len();
                continue;
            }
            let value = text.get(start..)?;
            let length = match (*value.as_bytes().first()?, &mut self.inner) {
                (..=b' ', _) => return None,
                (b'{', Some(inner)) if self.inner_place.is_none() => {
                    let length = inner.read(value).ok()?;
                    self.inner_place = Some(start..start + length);
                    length
                }
                _ => json::value_at(value).ok()?,
            };
            (old, new) = (place.end, start + length);
            *place = start..new;
            alike = common_prefix(before.get(old..)?, &now[new..]);
        }
        (!before.is_empty() && old + alike == before.len()).then_some(new + alike)
    }

    fn learn(&mut self, text: &str) -> serde_json::Result<usize> {
        let length = json::value_at(text);
        let valid = match &length {
            Ok(length) => *length,
            // The byte at fault is left out: it could pass for the end of a value.
            Err(error) => json::reached(text, error).saturating_sub(1),
        };
        let mut parts = Parts::new(start_of(text, valid));
        let offset = |part: Value| part.raw.as_ptr().addr() - text.as_ptr().addr();
        self.members.clear();
        self.inner_place = None;
        let mut names = Vec::with_capacity(32);
        while let Some((name, value)) = parts.member() {
            let start = if value.raw.is_empty() { offset(name) } else { offset(value) };
            let place = start..start + value.raw.len();
            self.members.push(Member { label: None, place, name: (start - offset(name), name.raw.len()) });
            names.push(name);
        }
        if let Some(labeller) = &mut self.labeller {
            for (member, label) in self.members.iter_mut().zip(labeller.labels(&names)) {
                member.label.clone_from(label);
            }
        }
        length
    }
}

#[inline(always)]
fn part(text: &str, place: Range<usize>) -> Value<'_> {
    Value::json(text.get(place).unwrap_or(""))
}
