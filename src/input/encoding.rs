//! Bytes are read as UTF-8 and nothing else. What they are instead is named.

use crate::words::{Fault, Key};
use crate::{Error, Result};

/// Enough of a file's start to tell its kind.
pub(super) const SIGNATURE: usize = 16;

/// Reads a file's bytes as text.
///
/// # Errors
/// When they are not UTF-8, or are a spreadsheet, an archive, a document or a picture.
pub fn read_text(bytes: &[u8]) -> Result<&str> {
    refuse_other_kinds(bytes).map_err(|error| error.at(Key::Input))?;
    str::from_utf8(bytes).map_err(|_| not_utf8())
}

pub(super) fn not_utf8() -> Error {
    Fault::NotUtf8.at(Key::Input)
}

pub(super) fn refuse_other_kinds(start: &[u8]) -> Result<()> {
    Err(match start {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Fault::Workbook,
        [0x1f, 0x8b, ..] | [b'R', b'a', b'r', b'!', 0x1a, ..] | [b'7', b'z', 0xbc, 0xaf, ..] => Fault::Archive,
        [b'%', b'P', b'D', b'F', b'-', ..] | [b'{', b'\\', b'r', b't', b'f', ..] => Fault::Document,
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => {
            Fault::Picture
        }
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] | [0, _, _, _, b'f', b't', b'y', b'p', ..] => {
            Fault::Picture
        }
        // UTF-16 with no mark is valid UTF-8 as long as its letters are Latin.
        _ if start.iter().take(SIGNATURE).any(|byte| *byte == 0) => Fault::NotUtf8,
        _ => return Ok(()),
    }
    .into())
}
