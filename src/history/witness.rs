//! Whether a pair's results match more often than luck would. If they do not, a seed or a column was more likely
//! misread than every bet forged.

use crate::money::float;

/// Luck may match as many results at most this often.
const MOST_LUCK: f64 = 0.001;

/// The results that were compared in one pair.
#[derive(Clone, Copy, Default)]
pub(super) struct Matches {
    compared: u64,
    matched: u64,
    /// How many would match by luck.
    expected: f64,
}

impl Matches {
    pub fn add(&mut self, matched: bool, chance: f64) {
        self.compared += 1;
        self.matched += u64::from(matched);
        self.expected += chance;
    }

    /// Whether the others bear out a row whose own result did or did not match.
    pub fn bear_out(self, own_matched: bool) -> bool {
        let (trials, matched) = (self.compared.saturating_sub(1), self.matched.saturating_sub(own_matched.into()));
        matched > 0 && upper_tail(trials, matched, self.expected / float(self.compared)) < MOST_LUCK
    }
}

/// At least the chance of `k` or more successes in `n` trials, and close to it where it is small. Trials with unequal
/// chances are no likelier to get that far than trials at their mean.
fn upper_tail(n: u64, k: u64, chance: f64) -> f64 {
    if k > n || float(k) <= float(n) * chance {
        return 1.0;
    }
    let ways: f64 = (0..k.min(n - k)).map(|i| (float(n - i) / float(i + 1)).ln()).sum();
    let exactly_k = (ways + float(k) * chance.ln() + float(n - k) * (1.0 - chance).ln()).exp();
    // Each further term is at most this share of the one before.
    let falloff = float(n - k) * chance / (float(k + 1) * (1.0 - chance));
    exactly_k / (1.0 - falloff)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_borne_out_by_ten_coins_and_not_by_nine() {
        let borne_out = |others: u32, own_matched| {
            let mut matches = Matches::default();
            (0..others).for_each(|_| matches.add(true, 0.5));
            matches.add(own_matched, 0.5);
            matches.bear_out(own_matched)
        };
        assert_eq!(
            [0, 9, 10].map(|others| [borne_out(others, false), borne_out(others, true)]),
            [[false; 2], [false; 2], [true; 2]]
        );
    }

    #[test]
    fn the_tail_is_exact_at_the_end_and_tight_before_it() {
        assert!((upper_tail(10, 10, 0.5) - 1.0 / 1024.0).abs() < 1e-12);
        // 1 + 20 + 190 of the 2^20 ways.
        assert!((211.0..213.0).contains(&(upper_tail(20, 18, 0.5) * 1_048_576.0)));
        assert_eq!(upper_tail(10, 5, 0.5), 1.0);
        // Four standard deviations above the mean of two million trials is 3.2e-5.
        assert!((3.1e-5..3.6e-5).contains(&upper_tail(2_000_000, 1_002_828, 0.5)));
    }
}
