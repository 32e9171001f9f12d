use super::*;

#[test]
fn arithmetic_is_exact_on_both_sides_of_64_bits() {
    let mut sum = Amount::new(u64::MAX, 0);
    sum += &Amount::new(1, 0);
    assert_eq!(sum.to_string(), "18446744073709551616");
    assert_eq!(sum.units(0), None);
    assert_eq!(sum.distance(&Amount::new(1, 0)).units(0), Some(u64::MAX));
    assert_eq!(sum.approximate(), 2f64.powi(64));
    assert_eq!(sum.times(&Ratio::new(9900, 1547), 1).to_string(), "118049622708289955396.5");
    assert_eq!(Amount::new(u64::MAX, 0).times(&Ratio::new(7, 7), 0).units(0), Some(u64::MAX));
    assert_eq!(Amount::new(u64::MAX, 0).times(&Ratio::new(4, 2), 0).to_string(), "36893488147419103230");
    assert_eq!(Amount::new(1, 0).times(&Ratio::ONE, 20).to_string(), "1.00000000000000000000");
}

#[test]
fn trailing_zeros_are_trimmed_past_64_bits_too() {
    let large = |units, places| Amount::new(units, 0).times(&Ratio::ONE, places).trimmed().to_string();
    assert_eq!([large(1200, 30), large(u64::MAX, 2)], ["1200", "18446744073709551615"]);
    assert_eq!(Amount::new(5, 0).times(&Ratio::new(1, 4), 30).trimmed().to_string(), "1.25");
    assert_eq!(
        [Amount::new(125, 2).approximate(), Amount::new(5, 0).times(&Ratio::ONE, 20).approximate()],
        [1.25, 5.0]
    );
}

#[test]
fn amounts_compare_by_value_and_print_as_written() {
    assert_eq!(Amount::new(150, 2), Amount::new(15, 1));
    assert!(Amount::new(149, 2) < Amount::new(15, 1));
    assert_eq!(Amount::new(50, 4).to_string(), "0.0050");
    assert_eq!(Amount::new(5000, 2).trimmed().to_string(), "50");
    assert_eq!(Amount::new(1, 0).minus(&Amount::new(125, 2)), "-0.25");
    assert_eq!(Amount::new(1, 0).minus(&Amount::new(100, 2)), "0");
    assert_eq!([Amount::new(1250, 3).units(2), Amount::new(1251, 3).units(2)], [Some(125), None]);
    assert_eq!(Amount::new(1259, 3).times(&Ratio::new(2, 1), 2).to_string(), "2.51");
}

#[test]
fn fractions_round_each_way() {
    let rounded = |over, way| Ratio::new(over, 8).round(2, way).to_string();
    assert_eq!([Rounding::Down, Rounding::Nearest, Rounding::Up].map(|way| rounded(1, way)), ["0.12", "0.13", "0.13"]);
    assert_eq!([Rounding::Down, Rounding::Nearest, Rounding::Up].map(|way| rounded(2, way)), ["0.25", "0.25", "0.25"]);
    assert_eq!(Ratio::new(1, 3).round(2, Rounding::Nearest).to_string(), "0.33");
    assert_eq!([Ratio::new(99, 50).to_string(), Ratio::new(1, 3).to_string()], ["1.98", "1/3"]);
    assert_eq!([Ratio::new(1, 6), Ratio::new(1, 3), Ratio::new(2, 4)].into_iter().sum::<Ratio>(), Ratio::ONE);
    assert_ne!(Ratio::new(1, 3), Ratio::new(1, 2));
}

#[test]
fn float_noise_is_told_from_real_amounts() {
    assert!(Amount::new(30000000000000004, 17).is_float_noise());
    assert!(Amount::new(10203169999999999, 18).is_float_noise());
    assert!(!Amount::new(2000000000000001, 8).is_float_noise());
    assert!(!Amount::new(1000000000000000007, 18).is_float_noise());
    assert!(!Amount::new(6399482870071105, 15).is_float_noise());
}

/// Numbers either side of where a machine word or two overflow.
const SEAMS: [u64; 8] = [0, 1, 7, 0xffff_ffff, 1 << 32, 10u64.pow(18), 10u64.pow(19) - 1, u64::MAX];

fn amounts_at_seams() -> Vec<Amount> {
    SEAMS.iter().flat_map(|units| [0, 2, 8, 19, 20, 36].map(|places| Amount::new(*units, places))).collect()
}

/// The same fraction in numbers too large for any shortcut.
fn enlarged(ratio: &Ratio) -> Ratio {
    let large = Natural::power_of_ten(40);
    Ratio { over: &ratio.over * &large, under: &ratio.under * &large }
}

#[test]
fn shortcuts_in_128_bits_agree_with_big_numbers() {
    for ratio in SEAMS.iter().flat_map(|over| SEAMS[1..].iter().map(|under| Ratio::new(*over, *under))) {
        let large = enlarged(&ratio);
        for amount in amounts_at_seams() {
            let places = amount.places;
            for way in [Rounding::Down, Rounding::Nearest, Rounding::Up] {
                assert_eq!(ratio.round(places, way).to_string(), large.round(places, way).to_string());
            }
            for places in [8, 18] {
                let product = (&amount.ratio() * &large).round(places, Rounding::Down);
                assert_eq!(amount.times(&ratio, places).to_string(), product.to_string());
                assert_eq!(amount.partial_cmp(&product), amount.ratio().partial_cmp(&product.ratio()));
            }
            for (near, parts) in [(amount, 100), (ratio.round(places, Rounding::Up), 10u64.pow(12))] {
                assert_eq!(ratio.is_near(&near, parts), large.is_near(&near, parts));
            }
        }
    }
    let near = |units| Ratio::ONE.is_near(&Amount::new(units, 3), 100);
    assert_eq!([989, 990, 1010, 1011].map(near), [false, true, true, false]);
}

#[test]
fn amounts_of_any_places_compare_and_add_up_as_fractions_do() {
    let (mut total, mut sum) = (Total::default(), Amount::ZERO);
    for a in amounts_at_seams() {
        let cut = a.ratio().round(2, Rounding::Down);
        assert_eq!(a.units(2), cut.small_units().filter(|_| cut.ratio() == a.ratio()));
        for b in amounts_at_seams() {
            assert_eq!(a.partial_cmp(&b), a.ratio().partial_cmp(&b.ratio()));
            total.add(&a.plus(&b));
            sum = sum.plus(&a).plus(&b);
        }
    }
    assert_eq!(total.amount().to_string(), sum.to_string());
}
