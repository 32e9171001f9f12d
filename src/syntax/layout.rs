//! Reads a JSON row by comparing it with the row before.
//!
//! Rows of a history repeat their keys, their seeds and most else, byte for byte. Text that has been accepted once
//! needs no second parse, so only the names and values that differ are read.

use super::json::{self, Parts};
use super::scan::common_prefix;
use super::value::{Value, start_of};
use std::ops::Range;

/// Where one member stands in the text of its object.
#[derive(Clone)]
pub struct Member {
    /// With its quotes.
    pub(super) name: Range<usize>,
    /// Empty if the text ends first.
    pub(super) value: Range<usize>,
}

impl Member {
    pub(super) fn cut(mut parts: Parts, members: &mut Vec<Self>) {
        while let Some(name) = parts.next_place() {
            members.push(Self { value: parts.next_place().unwrap_or(name.end..name.end), name });
        }
    }

    pub fn name<'a>(&self, text: &'a str) -> Value<'a> {
        Value::json(text.get(self.name.clone()).unwrap_or(""))
    }

    #[inline(always)]
    pub fn value<'a>(&self, text: &'a str) -> Value<'a> {
        Value::json(text.get(self.value.clone()).unwrap_or(""))
    }
}

/// The last row, and where each of its members stands in it.
#[derive(Default)]
pub struct Layout {
    row: String,
    members: Vec<Member>,
    /// Follows an object inside the row in the same way, as an archive keeps its bet in one.
    inner: Option<Box<Self>>,
    /// The place of the member that holds that object, if it was followed.
    followed: Option<usize>,
    /// Whether the last row may have other names than the one before.
    pub is_renamed: bool,
    pub may_have_line_breaks: bool,
}

/// From `old` in the last row and `new` in this one, the two agree for `alike` bytes.
struct Agreement {
    old: usize,
    new: usize,
    alike: usize,
}

impl Agreement {
    #[inline(always)]
    fn from(before: &[u8], old: usize, now: &[u8], new: usize) -> Option<Self> {
        Some(Self { old, new, alike: common_prefix(before.get(old..)?, now.get(new..)?) })
    }

    /// Where a place in the last row is in this one, if they agree that far.
    #[inline(always)]
    fn moved(&self, place: usize) -> Option<usize> {
        place.checked_sub(self.old).filter(|gap| *gap <= self.alike).map(|gap| self.new + gap)
    }
}

impl Layout {
    /// Follows objects inside the row, down to this depth.
    pub fn new(depth: usize) -> Self {
        Self { inner: depth.checked_sub(1).map(|less| Box::new(Self::new(less))), ..Self::default() }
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

    /// The members of the row just read, or of as much of it as could be read.
    #[inline(always)]
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    #[inline(always)]
    pub(super) fn inner(&self) -> Option<(usize, &Self)> {
        self.followed.zip(self.inner.as_deref())
    }

    /// Moves each member onto `text`, if that differs from the last row only inside names and values.
    #[inline(always)]
    fn follow(&mut self, text: &str) -> Option<usize> {
        let (before, now) = (self.row.as_bytes(), text.as_bytes());
        let mut agreed = Agreement::from(before, 0, now, 0)?;
        let unmoved = self.members.iter().take_while(|member| member.value.end < agreed.alike).count();
        self.is_renamed = false;
        for (place, Member { name, value }) in self.members.iter_mut().enumerate().skip(unmoved) {
            let start = agreed.moved(name.start)?;
            let end = match agreed.moved(name.end) {
                Some(end) => end,
                None if now.get(start) == Some(&b'"') => {
                    agreed = Agreement::from(before, name.end, now, json::end_of_plain(now, start)?)?;
                    self.is_renamed = true;
                    agreed.new
                }
                None => return None,
            };
            *name = start..end;
            let start = agreed.moved(value.start)?;
            // The byte after a number must agree too.
            if let Some(after) = agreed.moved(value.end + 1) {
                *value = start..after - 1;
                continue;
            }
            self.followed.take_if(|followed| *followed == place);
            let end = match (json::end_of_plain(now, start), *now.get(start)?, &mut self.inner) {
                (Some(end), ..) => end,
                (_, ..=b' ', _) => return None,
                (_, b'{', Some(inner)) if self.followed.is_none_or(|followed| followed > place) => {
                    let length = inner.read(text.get(start..)?).ok()?;
                    self.followed = Some(place);
                    self.may_have_line_breaks |= inner.may_have_line_breaks;
                    start + length
                }
                _ => {
                    let end = start + json::value_at(text.get(start..)?).ok()?;
                    self.may_have_line_breaks |= has_line_break(&now[start..end]);
                    end
                }
            };
            agreed = Agreement::from(before, value.end, now, end)?;
            *value = start..end;
        }
        agreed.moved(before.len()).filter(|_| !before.is_empty())
    }

    #[inline(never)]
    fn learn(&mut self, text: &str) -> serde_json::Result<usize> {
        let length = json::value_at(text);
        let valid = match &length {
            Ok(length) => start_of(text, *length),
            // The byte at fault is left out: it could pass for the end of a value.
            Err(error) => start_of(text, json::reached(text, error).saturating_sub(1)),
        };
        self.members.clear();
        Member::cut(Parts::new(valid), &mut self.members);
        // Where the text breaks off, a name with no colon is no member, and what lacks its brackets may be a stray.
        self.members.pop_if(|last| !valid[last.name.end..].contains(':'));
        if let Some(Member { value, .. }) = self.members.last_mut()
            && !valid[value.start..].contains([',', ']', '}'])
        {
            value.end = value.start;
        }
        (self.followed, self.is_renamed) = (None, true);
        self.may_have_line_breaks = has_line_break(valid.as_bytes());
        length
    }
}

fn has_line_break(text: &[u8]) -> bool {
    memchr::memchr2(b'\n', b'\r', text).is_some()
}
