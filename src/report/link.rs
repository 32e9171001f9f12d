//! A link to one game. docs/storage.md describes its form.

use super::{Report, Status};
use crate::words::Skipped;

impl Report {
    /// What follows the page's address in a link to this game: its clean record with no player's name, and the
    /// commit that it was held to. [`super::verify_game`] and [`super::read_paste`] read it.
    pub fn link(&self) -> String {
        self.link_with(&serde_json::to_string(&self.record.anonymous()).unwrap_or_default())
    }

    pub(crate) fn link_with(&self, record_json: &str) -> String {
        let record: String = form_urlencoded::byte_serialize(record_json.as_bytes()).collect();
        let commit = self.vouched_commit().map(|commit| format!("&commit={commit}"));
        // Only a form reads `+` as a space.
        format!("#record={}{}", record.replace('+', "%20"), commit.unwrap_or_default())
    }

    /// The commit that the game was held to. One that came too late is not even the sender's word for this bet.
    pub(super) fn vouched_commit(&self) -> Option<&str> {
        let held = &self.checks[0];
        held.expected.as_deref().filter(|_| held.status != Status::Skipped || held.code == Skipped::SendersWord.code())
    }
}
