//! A place in a history's text, with the limits on how far a reader may look from it.

use super::value::start_of;
use crate::words::{Fault, Key};
use crate::{Error, Result};

/// The longest row, in bytes. An RHR game of 255 seats played to its end takes about half of this.
pub const LONGEST_ROW: usize = 2 << 20;

/// The text still to be read, and where it is in the file.
pub struct Cursor<'a> {
    pub rest: &'a str,
    pub line: u64,
    /// Whether no more text will come.
    pub last: bool,
    /// Bytes that may still be scanned in vain. See [`Cursor::waste`].
    pub credit: usize,
}

/// Whether to go on, or to wait for more text.
pub enum Next {
    Go,
    Wait,
}

impl<'a> Cursor<'a> {
    /// As much as one row may take.
    pub fn window(&self) -> &'a str {
        start_of(self.rest, LONGEST_ROW)
    }

    /// Whether more text could change what the window holds.
    pub fn may_grow(&self) -> bool {
        !self.last && self.rest.len() <= LONGEST_ROW
    }

    pub fn is_cut(&self) -> bool {
        self.rest.len() > LONGEST_ROW
    }

    /// Moves past text that holds no line break.
    #[inline(always)]
    pub fn step(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
        self.credit = self.credit.saturating_add(4 * bytes);
    }

    /// Moves past any text.
    pub fn advance(&mut self, bytes: usize) {
        let text = self.rest.as_bytes();
        if let Some(first) = memchr::memchr2(b'\n', b'\r', &text[..bytes]) {
            let feeds = memchr::memchr_iter(b'\n', &text[first..bytes]).count();
            let returns = memchr::memchr_iter(b'\r', &text[first..bytes]);
            let lone_returns = returns.filter(|at| text.get(first + at + 1) != Some(&b'\n')).count();
            self.line += u64::try_from(feeds + lone_returns).expect("a length fits 64 bits");
        }
        self.step(bytes);
    }

    /// Moves past line breaks and, if `blank` says so, other characters.
    pub fn skip(&mut self, blank: impl Fn(char) -> bool) -> Next {
        while let Some(c) = self.rest.chars().next() {
            match c {
                '\r' if self.rest.len() == 1 && !self.last => break,
                '\n' | '\r' => self.line += u64::from(c == '\n' || !self.rest.starts_with("\r\n")),
                _ if blank(c) => {}
                _ => return Next::Go,
            }
            self.step(c.len_utf8());
        }
        Next::Wait
    }

    /// The rest of this line, once all of it is here.
    pub fn whole_line(&self) -> Result<Option<&'a str>> {
        match memchr::memchr2(b'\n', b'\r', self.window().as_bytes()) {
            Some(end) => Ok(Some(&self.rest[..end])),
            None if self.is_cut() => Err(too_long()),
            None => Ok(self.last.then_some(self.rest)),
        }
    }

    /// A broken row can send a parser far past its own end, which a file of such rows would make
    /// quadratic. Each byte read earns four to waste, which real damage never comes near.
    pub fn waste(&mut self, bytes: usize) -> Result<()> {
        self.credit = self.credit.checked_sub(bytes).ok_or_else(|| Fault::TooDamaged.at(Key::Input))?;
        Ok(())
    }
}

pub fn too_long() -> Error {
    Fault::TooLong { limit: LONGEST_ROW }.at(Key::Input)
}
