//! Cuts copied text into labels, values and headings.

use super::currency::is_currency;
use super::label::{self, Age, Basis, LONGEST_LABEL, Label, is_of_pair};
use super::shape::{Fit, condition, fit, is_hash, is_number};
use crate::Result;
use crate::rules::hex_digits;
use crate::syntax::json::{self, starts_json};
use crate::syntax::{lines, query, start_of, tidy};
use crate::words::{Fault, Key, labels::BUTTONS, terms::folded};

/// The most text, JSON lists apart, in which to look for labels: several whole pages.
pub(super) const LONGEST_TEXT: usize = 1 << 16;

/// Keys of envelopes and options. On a screen these words are titles.
const TITLES: [Key; 5] = [Key::History, Key::Fairness, Key::Input, Key::Record, Key::Options];

pub(super) enum Piece {
    /// A label and the value that was written with it.
    Given(Label, String),
    /// A label alone. After a separator, its value can only follow it.
    Label {
        label: Label,
        has_separator: bool,
    },
    /// A value, a title or a label that we do not know.
    Text(String),
    /// A line that is nobody's value, such as `Balance: 5`.
    Remark(String),
    Heading(Option<Age>),
    /// A seat's number, and what follows it.
    Seat(u8, String),
}

pub(super) fn pieces(text: &str) -> Result<Vec<Piece>> {
    let (mut pieces, mut rest, mut allowed) = (Vec::new(), text, LONGEST_TEXT);
    let closing = lines::closing_mark(text);
    while !rest.is_empty() {
        let (line, after) = rest.split_once(['\n', '\r', '\u{2028}', '\u{2029}']).unwrap_or((rest, ""));
        let (taken, scanned) = json_list(line, rest, &mut pieces)?;
        let spent = if taken.is_some() { 1 } else { scanned.max(line.len()) + 1 };
        allowed = allowed.checked_sub(spent).ok_or_else(|| Fault::NoRecord.at(Key::Record))?;
        match taken {
            Some(length) => rest = &rest[length..],
            None => {
                read_line(closing.and_then(|mark| tidy(line).strip_suffix(mark)).unwrap_or(line), &mut pieces);
                rest = after;
            }
        }
    }
    Ok(unwrapped(pieces))
}

/// Takes a label's JSON list, which may run over several lines. Gives its end in `rest`, and the bytes looked at.
fn json_list(line: &str, rest: &str, pieces: &mut Vec<Piece>) -> Result<(Option<usize>, usize)> {
    let is_awaited = matches!(pieces.last(), Some(Piece::Label { .. }));
    if starts_json(line) && !is_awaited {
        return Err(Fault::MixedFormats.at(Key::Record));
    }
    let Some(start) = line.find('[') else { return Ok((None, 0)) };
    let before = tidy(&line[..start]);
    let label = lines::cut(lines::unmarked(before))
        .filter(|(_, value)| value.is_empty())
        .and_then(|(label, _)| Label::of(label));
    if label.is_none() && !(before.is_empty() && is_awaited) {
        return Ok((None, 0));
    }
    match json::value_at(&rest[start..]) {
        Ok(length) => {
            let list = rest[start..start + length].to_owned();
            let label =
                label.or_else(|| if let Some(Piece::Label { label, .. }) = pieces.pop() { Some(label) } else { None });
            pieces.extend(label.map(|label| Piece::Given(label, list)));
            Ok((Some(start + length), length))
        }
        Err(error) => Ok((None, json::reached(&rest[start..], &error))),
    }
}

/// Whether the line begins with a label.
pub(super) fn is_labelled(line: &str) -> bool {
    matches!(of_line(line).first(), Some(Piece::Given(..) | Piece::Label { .. } | Piece::Heading(_)))
}

/// Whether the line is a label, whose value is on another.
pub(super) fn is_label(line: &str) -> bool {
    !line.contains('"') && matches!(of_line(line)[..], [Piece::Label { .. }])
}

/// Whether the line has a label with a value.
pub(super) fn gives_a_value(line: &str) -> bool {
    !line.contains('"') && of_line(line).iter().any(|piece| matches!(piece, Piece::Given(..)))
}

/// Whether the line gives the number of a game, and so belongs to one.
pub(super) fn numbers_a_game(line: &str) -> bool {
    let numbers = |piece: &Piece| matches!(piece, Piece::Given(label, _) if matches!(label.key(), Some(Key::Nonce | Key::GameNo)));
    of_line(line).iter().any(numbers)
}

fn of_line(line: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    read_line(start_of(line, 1024), &mut pieces);
    pieces
}

fn read_line(line: &str, pieces: &mut Vec<Piece>) {
    let line = lines::untagged(line);
    let (line, first) = (lines::unmarked(&line), pieces.len());
    for (name, value) in line.split(' ').filter(|word| query::is_query(word)).flat_map(query::members) {
        let label = Label::of(&name).filter(|_| !value.is_empty());
        pieces.extend(label.map(|label| Piece::Given(label, format!("\"{value}\""))));
    }
    if pieces.len() > first {
        return;
    }
    for cell in lines::cells(line) {
        for part in lines::parts(cell, |label| Label::of(label).is_some()) {
            read_part(lines::unbolded(part), pieces.len() > first, pieces);
        }
    }
}

/// `is_in_line` says that the last piece stood on the same line.
fn read_part(text: &str, is_in_line: bool, pieces: &mut Vec<Piece>) {
    let awaiting = match pieces.last() {
        Some(Piece::Label { label, .. }) => Some(label.clone()),
        _ => None,
    };
    let piece = match &awaiting {
        // `Mines`, `Over` and `Stake` are labels, but also a game, a direction and a casino.
        Some(label) if !is_of_pair(label.thing) && fit(label.thing, text) == Fit::Good => {
            Some(Piece::Text(text.into()))
        }
        // A currency's sign in a box of its own.
        Some(label) if label::AMOUNTS.contains(&label.thing) && is_currency(text) => None,
        _ => piece(text),
    };
    match (piece, awaiting) {
        (Some(Piece::Text(value) | Piece::Remark(value)), Some(label)) if is_in_line => {
            pieces.pop();
            pieces.push(given(label, &value));
        }
        // A label that was wrapped before its last word.
        (Some(Piece::Label { label, .. }), Some(start))
            if label.thing == Key::Seed && matches!(start.thing, Key::Server | Key::Client) =>
        {
            let thing = if start.thing == Key::Server { Key::ServerSeed } else { Key::ClientSeed };
            pieces.pop();
            pieces.push(Piece::Label { label: Label { thing, ..start }, has_separator: false });
        }
        (Some(Piece::Text(text) | Piece::Remark(text)), _) if sentence(&text).is_some() => {
            pieces.extend(sentence(&text).into_iter().flatten())
        }
        // `A bustabit game: #12306896, hash 94aa…`
        (Some(Piece::Remark(text)), _) if pieces.is_empty() && text.contains("game: ") => {
            let (title, rest) = text.split_once("game: ").unwrap_or_default();
            pieces.push(Piece::Text(title.trim().into()));
            pieces.extend(sentence(&format!("game {rest}")).unwrap_or_else(|| vec![Piece::Remark(rest.into())]));
        }
        (piece, _) => pieces.extend(piece),
    }
}

/// Several labels and one-word values in turn, with nothing else among them: `nonce 11 and the roll was 92.34`.
fn sentence(text: &str) -> Option<Vec<Piece>> {
    let spaced = Some(text).filter(|text| text.len() < 4 * LONGEST_LABEL)?.replace('#', "# ");
    let (mut pieces, mut name) = (Vec::new(), String::new());
    for word in spaced.split_whitespace().map(|word| word.trim_end_matches([',', ';', '.'])) {
        let label =
            (is_hash(word) || word.contains(|c: char| c.is_ascii_digit())).then(|| label_named(&name)).flatten();
        match label.filter(|label| label.basis != Basis::Guess && fit(label.thing, word) == Fit::Good) {
            Some(label) => {
                pieces.push(Piece::Given(label, word.into()));
                name.clear();
            }
            None => name = format!("{name} {word}"),
        }
    }
    (pieces.len() > 1 && name.is_empty()).then_some(pieces)
}

/// A number without the `(win)` `(2.00x)` or `✅` after it.
fn without_remark(text: &str) -> &str {
    let number = text.split_once(" (").filter(|(_, remark)| remark.ends_with(')')).map(|(number, _)| number);
    let is_emoji = |word: &str| !word.is_ascii() && !word.contains(char::is_alphanumeric);
    let before_emoji =
        || text.rsplit_once(' ').filter(|(_, last)| is_emoji(last) && !is_number(text)).map(|(number, _)| number);
    number.or_else(before_emoji).filter(|number| is_number(number)).unwrap_or(text)
}

fn is_button(text: &str) -> bool {
    BUTTONS.split(' ').any(|button| folded(text).eq(button.chars()))
}

fn label_named(name: &str) -> Option<Label> {
    Label::guess(name).filter(|label| !TITLES.contains(&label.thing))
}

/// None for a button, an icon or a rule, which do not even part a label from its value.
fn piece(text: &str) -> Option<Piece> {
    let is_ornament = !text.contains(char::is_alphanumeric)
        && (text.contains("---") || text.contains("```") || matches!(text, "📋" | "⧉" | ":"));
    if is_ornament || is_button(text) {
        return None;
    }
    if let Some(seat) = seat(text) {
        return Some(seat);
    }
    let cut = lines::cut(text);
    if let Some((name, value)) = cut.filter(|(_, value)| !value.is_empty())
        && let Some(label) =
            label_named(name).filter(|label| label.basis != Basis::Guess || fit(label.thing, value) == Fit::Good)
    {
        return Some(given(label, lines::unbolded(value)));
    }
    if let Some(age) = label::heading(text) {
        return Some(Piece::Heading(age));
    }
    let alone = label_named(text).filter(|_| cut.is_none_or(|(_, value)| value.is_empty()));
    let alone = alone.map(|label| (label.basis, Piece::Label { label, has_separator: cut.is_some() }));
    Some(match (alone, run_together(text)) {
        (Some((Basis::Guess, _)) | None, Some(given)) => given,
        (Some((_, label)), _) => label,
        _ if text.contains(": ") || text.ends_with(':') => Piece::Remark(text.into()),
        _ => Piece::Text(without_remark(text).into()),
    })
}

/// A label and a value with only space between them, or a `#`. The value must have the right shape.
fn run_together(text: &str) -> Option<Piece> {
    for (at, mark) in start_of(text, LONGEST_LABEL).rmatch_indices([' ', '#', '№', ',', ';']) {
        let (name, value) = text.split_at(at + mark.len());
        if name.contains(['<', '>']) || name.trim_end().ends_with(['-', '+']) {
            continue;
        }
        let Some(label) = Label::of(name).filter(|label| !TITLES.contains(&label.thing)) else { continue };
        let value = lines::unbolded(value.trim_matches([' ', ',', ';']));
        let is_column = !value.is_empty() && (name.ends_with("  ") || mark == "," && !text.contains(", "));
        let is_condition = label.thing == Key::Result && condition(value).is_some();
        if is_condition || fit(label.thing, value) >= if is_column { Fit::Weak } else { Fit::Good } {
            return Some(given(label, value));
        }
    }
    None
}

/// A seed or hash is one word. A button or a remark after it is dropped, and a sentence in its place is no value.
fn given(label: Label, value: &str) -> Piece {
    if label.thing == Key::Result && condition(value).is_some() {
        return Piece::Given(Label::listed(Key::Direction), value.into());
    }
    // The end of a sentence, or of a line of code.
    let ended = value.trim_end_matches(['.', ',', ';']);
    let is_closed = is_hash(ended) || ended.ends_with(['"', '\'']) || !is_of_pair(label.thing) && is_number(ended);
    let value = if is_closed || label.thing == Key::Nonce { ended } else { value };
    let value = if label.thing == Key::ClientSeed { value } else { without_remark(value) };
    let is_servers = [Key::ServerSeed, Key::Server, Key::ServerSeedHash, Key::Commit, Key::Hash].contains(&label.thing);
    let Some((first, rest)) = value.split_once(' ') else { return Piece::Given(label, value.into()) };
    if (is_button(rest) || label.thing == Key::ClientSeed && rest.starts_with('(') && rest.ends_with(')'))
        && is_of_pair(label.thing)
    {
        return Piece::Given(label, first.into());
    }
    if !is_servers || value.starts_with('"') || is_hex(value) {
        return Piece::Given(label, value.into());
    }
    if !is_hash(first.trim_matches('`')) {
        return Piece::Label { label, has_separator: true };
    }
    let is_hashed = label::key_named(rest) == Some(Key::Hash) && label.thing == Key::ServerSeed;
    Piece::Given(if is_hashed { Label { thing: Key::ServerSeedHash, ..label } } else { label }, first.into())
}

/// `clientSeed 2  cdad…  (Bo)` or `Seat 2: cdad…`.
fn seat(text: &str) -> Option<Piece> {
    let (name, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let (number, rest) = rest.split_at(rest.find([' ', ':', '=']).or(rest.find(')'))?);
    let number = number.parse().ok().filter(|_| lines::cut(name).is_none())?;
    let rest = rest.trim_start_matches([' ', ':', '=', ')']);
    matches!(label::key_named(name.trim_end_matches(['#', '№'])), Some(Key::ClientSeed | Key::Seat))
        .then(|| Piece::Seat(number, rest.into()))
}

fn is_hex(text: &str) -> bool {
    hex_digits(text).bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b' ')
}

/// The largest board has as many tiles.
const MOST_ITEMS: usize = 64;

/// A small whole number or a card.
fn is_list_item(text: &str) -> bool {
    let is_card = text.contains(['♠', '♥', '♦', '♣']) || text.len() == 2 && text.ends_with(['S', 'H', 'D', 'C']);
    text.len() <= 8 && (is_card || text.len() <= 2 && text.parse::<u8>().is_ok())
}

/// Joins a list that has an item on each line, and hex that is in groups or runs over several lines, where it comes to the length of a hash.
fn unwrapped(pieces: Vec<Piece>) -> Vec<Piece> {
    let mut joined: Vec<Piece> = Vec::new();
    let mut rest = pieces.into_iter();
    while let Some(mut piece) = rest.next() {
        if let Piece::Given(_, text) | Piece::Text(text) = &mut piece
            && text.len() >= 8
            && is_hex(text)
        {
            let (mut whole, mut lines) = (text.replace(' ', ""), 0);
            while let Some(Piece::Text(more)) = rest.as_slice().get(lines).filter(|_| hex_digits(&whole).len() < 64) {
                whole += &more.replace(' ', "");
                lines += 1;
            }
            if is_hash(&whole) {
                *text = whole;
                rest.by_ref().take(lines).for_each(drop);
            }
        }
        let is_item = |piece: &&Piece| matches!(piece, Piece::Text(item) if is_list_item(item));
        let items = rest.as_slice().iter().take(MOST_ITEMS).take_while(is_item).count();
        // Two labels and two numbers are a row of each.
        let fewest = if matches!(joined.last(), Some(Piece::Label { .. })) { 3 } else { 2 };
        if let Piece::Label { label, .. } = &piece
            && matches!(label.thing, Key::Result | Key::Picks | Key::Opened)
            && items >= fewest
        {
            let text = |item| if let Piece::Text(item) = item { item } else { String::new() };
            piece = Piece::Given(label.clone(), rest.by_ref().take(items).map(text).collect::<Vec<_>>().join(" "));
        }
        joined.push(piece);
    }
    joined
}
