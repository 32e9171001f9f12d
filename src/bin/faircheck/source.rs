//! Where input comes from: a file, standard input, or a link given in a file's place.

use encoding_rs_io::DecodeReaderBytesBuilder;
use faircheck::{LONGEST_ROW, Pasted, read_paste};
use indicatif::ProgressBar;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

pub const STANDARD_INPUT: &str = "-";

/// UTF-16 with its mark becomes UTF-8, and other bytes stay as they are.
pub fn open(path: &Path, progress: &ProgressBar) -> io::Result<impl Read + use<>> {
    let name = path.to_string_lossy();
    let bytes: Box<dyn Read> = if name == STANDARD_INPUT {
        Box::new(io::stdin())
    } else if !path.exists() && matches!(read_paste(&name), Ok(Pasted::Link { .. })) {
        Box::new(Cursor::new(name.into_owned()))
    } else {
        Box::new(File::open(path)?)
    };
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(progress.wrap_read(bytes)))
}

/// All of the input if it could be one record, and otherwise a byte more than that.
pub fn start_of(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    input.take(u64::try_from(LONGEST_ROW + 1).map_err(io::Error::other)?).read_to_end(&mut start)?;
    Ok(start)
}
