//! The named values in a link.

use std::borrow::Cow;

/// The names and values after the `?` or `#` of a link, or of such a query alone.
pub fn members(link: &str) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
    // What closes the sentence or the brackets that a link stands in.
    let link = link.trim_end_matches(['.', ',', ';', '!', ')', '>', '"', '\'', '»', '”', '`', '*']);
    let queries = link.split(['?', '#']).filter(|query| query.contains('='));
    // A link that was copied out of HTML has `&amp;`.
    queries.flat_map(|query| query.split("&amp;")).flat_map(|query| form_urlencoded::parse(query.as_bytes()))
}

/// Whether a word is a link with values, or a query of several.
pub fn is_query(word: &str) -> bool {
    let Some((start, rest)) = word.split_once('=') else { return false };
    let is_name = start.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
    start.contains(['?', '#']) || is_name && rest.split_once('&').is_some_and(|(_, next)| next.contains('='))
}
