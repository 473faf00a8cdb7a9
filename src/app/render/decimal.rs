//! Numbers for SVG. A picture has thousands, and the standard library is slow to print a float.

use crate::message::wording::Argument;

/// An `f64` this large has no fraction, so adding it rounds half to even. That is quicker than `round_ties_even`.
const ROUNDER: f64 = (1_u64 << 52) as f64;

/// Adds a number as `{:.1}` would print it, with `PLACES` in the place of the 1.
pub(super) fn push_fixed<const PLACES: u32>(text: &mut String, number: f32) {
    let unit = 10_u64.pow(PLACES);
    // An `f64` holds this product exactly, so nothing is rounded twice.
    let exact = f64::from(number.abs()) * unit as f64;
    let units = (exact + ROUNDER - ROUNDER) as u64;
    if number.is_sign_negative() {
        text.push('-');
    }
    (units / unit).push_to(text);
    if PLACES > 0 {
        text.push('.');
    }
    for place in (0..PLACES).rev() {
        text.push(char::from(b'0' + (units / 10_u64.pow(place) % 10) as u8));
    }
}

/// Adds a number to the nearest tenth, without a final `.0`.
pub(super) fn push_tenths(text: &mut String, number: f32) {
    let tenths = (number * 10.0).round();
    if tenths as i32 % 10 == 0 {
        push_fixed::<0>(text, tenths / 10.0);
    } else {
        push_fixed::<1>(text, tenths / 10.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_printed_as_the_standard_library_prints_them() {
        let mut random = fastrand::Rng::with_seed(1);
        let halves = (-40..40).map(|eighths| eighths as f32 / 8.0);
        for number in halves.chain([-0.001]).chain((0..2000).map(|_| 1200.0 * random.f32() - 100.0)) {
            let mut text = String::new();
            push_fixed::<0>(&mut text, number);
            push_fixed::<2>(&mut text, number);
            push_tenths(&mut text, number);
            assert_eq!(text, format!("{number:.0}{number:.2}{}", (number * 10.0).round() / 10.0));
        }
    }
}
