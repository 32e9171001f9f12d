//! The rows of a CSV or TSV table.

use super::above::{Above, SERVERS};
use super::fields::{Fields, Lacks, Row, Sink};
use super::header::{Header, is_wordy};
use super::{label::Label, names::is_only_a_label, pieces::is_labelled, shape::is_hash};
use crate::Result;
use crate::syntax::csv::{Cells, Extent, in_one_cell};
use crate::syntax::cursor::{Cursor, Next};
use crate::syntax::{Value, same, tidy};
use crate::words::{Fault, Key, terms};

const CLIENTS: [Key; 5] = [Key::ClientSeed, Key::NoncedSeed, Key::Client, Key::ActiveClientSeed, Key::Seats];

pub(super) struct Columns {
    header: Header,
    /// The header as written.
    text: String,
    cells: Cells,
    /// The line after the header.
    first_line: u64,
    lacks: Lacks,
}

impl Columns {
    /// Takes the header that `text` spells at the cursor, and steps over it.
    pub fn new(header: Header, text: &str, cursor: &mut Cursor, above: &mut Above) -> Self {
        header.notes.iter().for_each(|note| above.note(cursor.line, note));
        cursor.advance(text.len());
        let (cells, lacks) = (Cells::new(header.separator), lacks(&header));
        Self { header, text: text.to_owned(), cells, first_line: cursor.line + 1, lacks }
    }

    pub fn next(&mut self, cursor: &mut Cursor, above: &mut Above, sink: &mut Sink) -> Result<Next> {
        let Next::Go = cursor.skip(|c| c == '\u{feff}') else { return Ok(Next::Wait) };
        let Some(line) = cursor.whole_line()? else { return Ok(Next::Wait) };
        let lacks_seeds = self.lacks.server_seed || self.lacks.client_seed;
        let may_be_note = lacks_seeds && (above.has_notes() || !line.starts_with(|c: char| c.is_ascii_digit()));
        // Exports that were joined together repeat their header.
        if (same(line.as_bytes(), self.text.as_bytes()) || is_wordy(line) || lacks_seeds && holds_hash(line))
            && let Some(header) = Header::find(line, "")
        {
            *self = Self::new(header, line, cursor, above);
            return Ok(Next::Go);
        }
        if cursor.line == self.first_line && is_wordy(line) {
            self.header = self.header.continued(line);
            self.lacks = lacks(&self.header);
        } else if (may_be_note || self.lacks.server_seed && holds_hash(line)) && self.is_note(line, above) {
            above.note(cursor.line, &self.header.as_note(line));
        } else {
            if above.has_notes() {
                above.settle(sink)?;
            }
            return self.record(line, cursor, above, sink);
        }
        cursor.step(line.len());
        Ok(Next::Go)
    }

    /// Whether a line between the rows of a table without seeds begins another pair, or goes on doing so.
    fn is_note(&self, line: &str, above: &Above) -> bool {
        if self.is_numbered(line) {
            return false;
        }
        let filled = self.cells.split(line).filter(|cell| !cell.raw.is_empty()).count();
        let is_own = above.has_notes() && filled == 1 || self.lacks.server_seed && holds_hash(line);
        (is_own || is_labelled(&self.header.as_note(line))) && !self.header.is_row(line)
    }

    /// Whether it has a nonce where the rows do, and not as the value of a label before it.
    fn is_numbered(&self, line: &str) -> bool {
        let is_nonce = |label: &Option<Label>| label.as_ref().is_some_and(|label| label.thing == Key::Nonce);
        let Some(column) = self.header.labels.iter().position(is_nonce) else { return false };
        let mut cells = self.cells.split(line);
        let before = column.checked_sub(1).and_then(|before| cells.nth(before));
        cells.next().is_some_and(|nonce| nonce.serial().is_ok())
            && self.cells.split(line).count() > 1
            && before.is_none_or(|before| !is_only_a_label(before.raw))
    }

    fn record(&mut self, line: &str, cursor: &mut Cursor, above: &Above, sink: &mut Sink) -> Result<Next> {
        if memchr::memchr(b'"', line.as_bytes()).is_none() {
            self.row(self.cells.split(line), line.len(), (cursor, above), sink)?;
            cursor.step(line.len());
            return Ok(Next::Go);
        }
        if let Some(inner) = in_one_cell(line)
            && inner.as_bytes().contains(&self.header.separator)
            && self.cells.unquote(&inner)
        {
            self.row(self.cells.values(&inner), line.len(), (cursor, above), sink)?;
            cursor.step(line.len());
            return Ok(Next::Go);
        }
        match self.cells.read(line, self.header.labels.len(), cursor)? {
            Extent::Unknown => return Ok(Next::Wait),
            Extent::Unclosed => {
                sink(Row::unreadable(cursor.line, Fault::UnclosedQuote))?;
                cursor.step(line.len());
            }
            Extent::Bytes(length) => {
                self.row(self.cells.values(&cursor.rest[..length]), length, (cursor, above), sink)?;
                if length == line.len() { cursor.step(length) } else { cursor.advance(length) }
            }
        }
        Ok(Next::Go)
    }

    fn row<'a>(
        &'a self,
        cells: impl Iterator<Item = Value<'a>>,
        length: usize,
        (cursor, above): (&Cursor, &'a Above),
        sink: &mut Sink,
    ) -> Result<()> {
        let labels = &self.header.labels;
        let mut fields = Fields::new();
        (fields.tabular, fields.has_semicolons) = (true, self.header.separator == b';');
        let (mut count, mut first, mut spills) = (0, None, false);
        for cell in cells {
            count += 1;
            if !cell.raw.is_empty() {
                first = first.or(Some(cell));
                match labels.get(count - 1) {
                    Some(Some(label)) => fields.put_labelled(label, cell),
                    Some(None) => {}
                    None => spills = true,
                }
            }
        }
        if first.is_none_or(|first| !fields.has_any(&[Key::ClientSeed, Key::Seats]) && is_remark(first, count, &fields))
        {
            return Ok(());
        }
        // A short row has dropped only its empty last cells, unless it lacks money or the file ends in it.
        let lacking = labels.get(count..).unwrap_or_default();
        let needed = [Key::Result, Key::Stake, Key::Amount, Key::Payout, Key::Paid, Key::Profit];
        let lacks_needed = lacking.iter().flatten().any(|label| needed.contains(&label.thing));
        if spills || lacks_needed || !lacking.is_empty() && length == cursor.rest.len() {
            return sink(Row::unreadable(cursor.line, Fault::WrongCells { cells: count, columns: labels.len() }));
        }
        if self.lacks.server_seed || self.lacks.client_seed {
            let is_given = |keys: &[Key]| above.given.iter().any(|(key, _)| keys.contains(key));
            fields.lacks.server_seed = self.lacks.server_seed && !is_given(&SERVERS);
            fields.lacks.client_seed = self.lacks.client_seed && !is_given(&CLIENTS);
        }
        above.fill(&mut fields, |keys| self.header.has_any(keys));
        sink(Row { line: cursor.line, fields: Ok(&fields) })
    }
}

fn lacks(header: &Header) -> Lacks {
    if header.has_any(&[Key::GameHash]) {
        return Lacks::default();
    }
    let has_server = header.has_any(&SERVERS) || header.has_any(&[Key::Seed, Key::OldServerSeed, Key::ActiveHash]);
    Lacks { server_seed: !has_server, client_seed: !header.has_any(&CLIENTS) }
}

fn holds_hash(line: &str) -> bool {
    line.len() >= 64 && line.split(|c: char| !c.is_ascii_alphanumeric()).any(is_hash)
}

/// A totals row, a comment, a code fence, or the rule under a Markdown table's header.
fn is_remark(first: Value, cells: usize, fields: &Fields) -> bool {
    if first.raw.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let is_rule = first.raw.trim_matches(['-', ':']).is_empty() && first.raw.len() > 2;
    let is_blank = tidy(first.raw).is_empty() && fields.is_empty();
    is_rule || is_blank || first.spells(&terms::TOTAL) || first.raw.starts_with(['`', '#']) && cells == 1
}
