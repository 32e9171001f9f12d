//! What a multiplier, or a word for a loss, says of a bet.

use super::draft::Restating;
use crate::input::{SeedCache, fields::is_placeholder, names};
use crate::money::Amount;
use crate::rules::{Game, Picture};
use crate::scheme::Scheme;
use crate::syntax::Value;
use crate::words::{Key, terms};

impl Restating<'_> {
    /// Sites show a multiplier under "Payout" and "Profit" too. It is no amount.
    pub fn multipliers(&mut self) {
        for key in [Key::Multiplier, Key::Payout, Key::Paid, Key::Win, Key::Profit] {
            let Some(value) = self.fields.only(key).filter(|value| key == Key::Multiplier || value.is_multiplier())
            else {
                continue;
            };
            self.fields.take(key);
            let meant = if value.is_zero() { Key::Unpaid } else { Key::Multiplier };
            if !self.fields.has(meant) {
                self.fields.put(meant, value);
            }
        }
    }

    /// The game that the record is of, or else one of its name.
    fn likely_game(&self, seeds: &SeedCache) -> Option<&'static Game> {
        let by_name = || Scheme::ALL.iter().find_map(|scheme| names::game_named(*scheme, self.text(Key::Game)?));
        seeds.game_of(&self.fields, self.options).ok().map(|(_, game)| game).or_else(by_name)
    }

    /// A multiplier is the target where the player picks one, and the result where it is the prize that was hit.
    pub fn multiplier_as_setting(&mut self, seeds: &SeedCache) {
        let Some(Ok(multiplier)) = self.fields.only(Key::Multiplier).map(Value::number) else { return };
        let Some(game) = self.likely_game(seeds) else { return };
        let result = self.fields.only(Key::Result).map(Value::number);
        let is_crash = self.fields.has(Key::GameHash);
        let has_prizes = game.settings.iter().any(|setting| setting.key == Key::LandedOn);
        if !self.fields.has(Key::Result) && (has_prizes || is_crash && self.stake_key().is_none()) {
            return self.set(Key::Result, self.keep(format!("{multiplier}x")));
        }
        // In Limbo with no result beside it, or with the same one, it may be the result.
        let is_target = is_crash || game.picture == Picture::Multiplier && result.is_some();
        if is_target && result != Some(Ok(multiplier.clone())) && multiplier > Amount::new(1, 0) {
            self.fields.fill(Key::Multiplier, Key::Target);
        }
    }

    /// `0.00×` says that nothing was paid. So does "Lost", in a game that pays all or nothing.
    pub fn loss(&mut self, seeds: &SeedCache) {
        let is_given = |key| self.fields.has(key) && !self.fields.only(key).is_some_and(is_placeholder);
        let has_amount = [Key::Payout, Key::Paid, Key::Seats].into_iter().any(is_given)
            || self.fields.only(Key::Win).is_some_and(|win| win.number().is_ok());
        if has_amount || self.stake_key().is_none() {
            return;
        }
        let says_lost = self.fields.only(Key::Status).is_some_and(|status| status.spells(&terms::LOST))
            || self.fields.only(Key::Win).is_some_and(|win| win.yes() == Ok(false));
        let is_all_or_nothing = |game: &Game| matches!(game.picture, Picture::Scale | Picture::Multiplier);
        let is_zero = self.fields.has(Key::Unpaid);
        if is_zero || says_lost && self.likely_game(seeds).is_some_and(is_all_or_nothing) {
            self.set(Key::Win, "0");
        }
    }
}
