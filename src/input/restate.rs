//! Puts the other ways to state a bet into the flat record's own keys.

mod amounts;
mod draft;
mod prizes;

pub(crate) use draft::Texts;

use super::fields::Fields;
use super::shape::condition;
use super::{SeedCache, nested, options::Options, pairs, whose};
use crate::money::Amount;
use crate::rules::{Bet, Game};
use crate::syntax::Value;
use crate::words::{Key, terms};
use crate::{Result, scheme::Scheme};
use draft::Restating;

const OTHER_AMOUNTS: [Key; 4] = [Key::Amount, Key::Bet, Key::Paid, Key::Win];

/// Whether there may be anything to restate. This is all that a plain row of a history pays.
#[inline(always)]
pub(super) fn is_needed(fields: &Fields) -> bool {
    let Fields { typed, nested, lacks, .. } = fields;
    let has_other_keys = !fields.has_any(&[Key::Nonce, Key::Seats])
        || fields.has_any(&pairs::UNSORTED)
        || fields.has_any(&[
            Key::NoncedSeed,
            Key::Over,
            Key::Under,
            Key::High,
            Key::Bullet,
            Key::GameHash,
            Key::Profit,
        ])
        || fields.has_any(&[Key::Chance, Key::Multiplier]) && !fields.has(Key::Target)
        || fields.has_any(&[Key::Multiplier, Key::Status]) && !fields.has(Key::Payout);
    *typed
        || nested.is_some()
        || lacks.client_seed
        || lacks.server_seed
        || has_other_keys
        || !is_plain_number(fields, Key::Stake)
        || !is_plain_number(fields, Key::Payout)
        || !is_plain_number(fields, Key::Target)
        || fields.has_any(&OTHER_AMOUNTS) && !OTHER_AMOUNTS.into_iter().all(|key| is_plain_number(fields, key))
        || may_have_thousands(written(fields, Key::Result))
        // As `Over 50.49` does.
        || written(fields, Key::Game).last().is_some_and(u8::is_ascii_digit)
        || written(fields, Key::Direction).last().is_some_and(u8::is_ascii_digit)
}

#[inline(always)]
fn written<'a>(fields: &Fields<'a>, key: Key) -> &'a [u8] {
    match fields.only(key) {
        Some(value) => value.bytes(),
        None => &[],
    }
}

#[inline(always)]
fn is_plain_number(fields: &Fields, key: Key) -> bool {
    let text = written(fields, key);
    matches!(text, [] | [b'0'..=b'9'] | [b'0'..=b'9', .., b'0'..=b'9']) && !may_have_thousands(text)
}

#[inline(always)]
fn may_have_thousands(text: &[u8]) -> bool {
    matches!(text, [b'1'..=b'9', .., b'.' | b',', _, _, _])
}

pub(super) fn restate<'a, 'text: 'a>(
    fields: &Fields<'text>,
    seeds: &SeedCache,
    options: &'a Options,
    texts: &'a Texts,
) -> Result<Fields<'a>> {
    let mut restating = Restating { fields: fields.copied(), options, texts };
    let is_whole = fields.has(Key::Result) && fields.only(Key::ClientSeed).is_some_and(|seed| !seed.is_object());
    if let Some(whole) = fields.nested.filter(|_| !is_whole && !fields.has(Key::Seats)) {
        nested::flatten(whole, &mut restating.fields)?;
    }
    restating.crash();
    let is_bet = pairs::is_played(&restating.fields) || fields.tabular || fields.has(Key::From);
    pairs::sort(&mut restating.fields, is_bet, options)?;
    restating.seeds_from_options();
    restating.nonce_from_client_seed();
    restating.condition();
    restating.multipliers();
    restating.thousands();
    restating.target_from_chance(seeds);
    restating.multiplier_as_setting(seeds);
    restating.signs();
    restating.payout_from_profit()?;
    restating.loss(seeds);
    restating.boards();
    restating.round();
    Ok(restating.fields)
}

impl<'a> Restating<'a> {
    /// A crash game's window calls the game's hash "Hash" and the salt "Seed".
    fn crash(&mut self) {
        let Some(game) = whose::crash_game(&self.fields, self.options) else { return };
        self.set(Key::Game, game);
        self.fields.fill(Key::Seed, Key::Salt);
        for label in [Key::Hash, Key::ServerSeedHash, Key::ServerSeed] {
            self.fields.fill(label, Key::GameHash);
        }
        if let ([word], false) = (self.fields.loose, self.fields.has(Key::GameHash)) {
            self.set(Key::GameHash, word);
        }
    }

    /// What a table has no column for: the one seed that the player gave, or the one that opens their commit.
    fn seeds_from_options(&mut self) {
        let Options { commit, server_seeds, remembered_seeds, receipts, client_seed, .. } = self.options;
        if self.fields.lacks.server_seed && !self.fields.has(Key::ServerSeed) {
            let opens = |seed: &&String| commit.is_some_and(|commit| pairs::opens(seed, commit, None));
            let only = server_seeds.first().filter(|_| server_seeds.len() == 1);
            if let Some(seed) = only.or_else(|| server_seeds.iter().chain(remembered_seeds).find(opens)) {
                self.set(Key::ServerSeed, seed);
            }
        }
        if self.fields.lacks.client_seed && !self.fields.has_any(&[Key::ClientSeed, Key::NoncedSeed]) {
            let saved = || {
                let hash = self
                    .text(Key::ServerSeed)
                    .map(crate::rules::seed_hash)
                    .or_else(|| self.fields.only(Key::ServerSeedHash)?.hash().ok())?;
                receipts
                    .iter()
                    .filter(|receipt| receipt.commit == hash)
                    .find_map(|receipt| receipt.client_seed.as_ref())
            };
            if let Some(seed) = client_seed.as_ref().or_else(saved) {
                self.set(Key::ClientSeed, seed);
            }
        }
    }

    /// `client-18`. Unless its label says so, that is only a guess, and a failure that rests on it is in doubt.
    fn nonce_from_client_seed(&mut self) {
        let is_said = self.fields.has(Key::NoncedSeed);
        let is_bet =
            pairs::is_played(&self.fields) || self.fields.has_any(&[Key::Stake, Key::Amount, Key::Bet, Key::Target]);
        if !is_said && (!is_bet || self.fields.has_any(&[Key::Nonce, Key::From, Key::Seats])) {
            return;
        }
        let key = if is_said { Key::NoncedSeed } else { Key::ClientSeed };
        let parts = self.text(key).and_then(|text| text.rsplit_once(" - ").or_else(|| text.rsplit_once(['-', ':'])));
        match parts.filter(|(client, nonce)| !client.is_empty() && nonce.parse::<u64>().is_ok()) {
            Some((client, nonce)) => {
                self.fields.take(key);
                self.fields.put(Key::ClientSeed, Value::quoted(client));
                self.fields.put(Key::Nonce, Value::quoted(nonce));
                self.fields.typed |= !is_said && !self.fields.tabular;
            }
            None => self.fields.fill(Key::NoncedSeed, Key::ClientSeed),
        }
    }

    /// `Game: Over 50.49`, `Roll under: 49.50` or `High: true`.
    fn condition(&mut self) {
        let [under, over] = [0, 1].map(|place| terms::DIRECTIONS[place].id);
        for key in [Key::Game, Key::Direction, Key::Target, Key::Bet] {
            if let Some((direction, target)) = self.text(key).and_then(condition) {
                self.fields.take(key);
                self.put_condition(direction, Some(target));
            }
        }
        for (key, direction, opposite) in
            [(Key::Over, over, under), (Key::High, over, under), (Key::Under, under, over)]
        {
            let Some(text) = self.text(key) else { continue };
            match Value::quoted(text).yes() {
                // A bare `High: 99` may be the highest roll so far, and `Over: 1` a target.
                Ok(yes) if key == Key::High || text.len() > 1 => {
                    self.put_condition(if yes { direction } else { opposite }, None)
                }
                _ if key != Key::High && text.starts_with(|c: char| c.is_ascii_digit()) => {
                    self.put_condition(direction, Some(text))
                }
                _ => {}
            }
        }
    }

    fn put_condition(&mut self, direction: &'static str, target: Option<&'a str>) {
        let stated = self.fields.only(Key::Direction).and_then(|stated| stated.word(terms::DIRECTIONS).ok());
        if stated.is_none_or(|stated| terms::DIRECTIONS[crate::rules::index(stated)].id != direction) {
            self.fields.put(Key::Direction, Value::quoted(direction));
        }
        if let Some(target) = target {
            self.fields.put(Key::Target, Value::quoted(target));
            if !self.fields.has(Key::Game) && self.options.game.is_none() {
                self.set(Key::Game, "dice");
            }
        }
    }

    /// Operators differ on whether the target itself wins, so the game is asked which target has this chance.
    fn target_from_chance(&mut self, seeds: &SeedCache) {
        let chance =
            self.text(Key::Chance).map(|chance| Value::typed(chance.trim_end_matches('%')).hundredths(1, 9999));
        let direction = self.fields.only(Key::Direction).map(|direction| direction.word(terms::DIRECTIONS));
        let (Some(Ok(chance)), Some(Ok(direction)), false) = (chance, direction, self.fields.has(Key::Target)) else {
            return;
        };
        let Ok((scheme, game)) = seeds.game_of(&self.fields, self.options) else { return };
        let miss = |target| Some((chance_of(scheme, game, direction, target)? * 10_000.0 - f64::from(chance)).abs());
        let fitting =
            [chance, 10_000 - chance, 9999 - chance].into_iter().filter_map(|target| Some((miss(target)?, target)));
        if let Some((_, target)) = fitting.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|(miss, _)| *miss < 0.5) {
            self.set(Key::Target, self.keep(Amount::hundredths(target).to_string()));
        }
    }

    /// A board of `6x6`, and numbers written as `28-32-29`.
    fn boards(&mut self) {
        for key in [Key::Tiles, Key::Spot] {
            let sides = self.text(key).and_then(|text| text.split_once(['x', 'X', 'х', 'Х', '×']));
            if let Some((Ok(wide), Ok(high))) =
                sides.map(|(wide, high)| (wide.trim().parse::<u8>(), high.trim().parse::<u8>()))
            {
                self.set(Key::Tiles, self.keep((u32::from(wide) * u32::from(high)).to_string()));
            }
        }
        for key in [Key::Result, Key::Picks, Key::Opened] {
            let is_dashed = |text: &&str| {
                text.split('-').count() > 2 && text.split('-').all(|item| item.len() <= 2 && item.parse::<u8>().is_ok())
            };
            if let Some(text) = self.text(key).filter(is_dashed) {
                self.set(key, self.keep(text.replace('-', " ")));
            }
        }
    }

    /// The claims of a table's only round, written without the list around them.
    fn round(&mut self) {
        let claim = |key: Key| Some(format!("\"{}\":{}", key.id(), self.fields.only(key)?.serial().ok()?));
        let claims: Vec<_> = [Key::StartSeat, Key::Bullet, Key::Out].into_iter().filter_map(claim).collect();
        if !claims.is_empty() && !self.fields.has(Key::Rounds) {
            self.set(Key::Rounds, self.keep(format!("[{{{}}}]", claims.join(","))));
        }
    }
}

/// The chance that a screen shows: the one that the price is set by.
fn chance_of(scheme: Scheme, game: &Game, direction: u32, target: u32) -> Option<f64> {
    game.settings.iter().find(|setting| setting.key == Key::Direction)?;
    let mut bet = Bet { returns: scheme.operator().returns, ..Bet::default() };
    bet.fill(Key::Direction, direction);
    bet.fill(Key::Target, target);
    (game.complete)(&mut bet).ok()?;
    let odds = (game.odds)(&bet, &[0])?;
    Some(f64::from(bet.returns) / 100.0 * odds.chance / odds.returns.mean)
}
