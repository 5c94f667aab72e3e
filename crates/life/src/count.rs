//! Counts of generations, and how people write them.

use crate::limits::GENERATION_DIGITS;

/// A count of generations, which can outgrow any machine word.
pub type Generation = num_bigint::BigUint;

/// Reads `1000000`, `1,000,000`, `1e9`, `2.5e6` or `2^40`, up to [`GENERATION_DIGITS`] digits.
///
/// ```
/// assert_eq!(life::parse_count("2^10"), Some(1024u32.into()));
/// assert_eq!(life::parse_count("1.5"), None);
/// ```
pub fn parse_count(text: &str) -> Option<Generation> {
    let text = text.trim();
    let exponent = |text: &str| {
        text.trim().parse::<u32>().ok().filter(|&power| power <= 4 * GENERATION_DIGITS as u32)
    };
    let count = if let Some((base, power)) = text.split_once('^') {
        grouped(base.trim())?.pow(exponent(power)?)
    } else if let Some((mantissa, power)) = text.split_once(['e', 'E']) {
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let fraction = fraction.trim_end_matches('0');
        let zeros = exponent(power)?.checked_sub(fraction.len().try_into().ok()?)?;
        digits(&format!("{whole}{fraction}"))? * Generation::from(10u32).pow(zeros)
    } else {
        grouped(text)?
    };
    fits(&count).then_some(count)
}

/// Writes a whole number with a comma between each three digits, as in `1,000,000`.
pub fn format_count(count: &dyn ToString) -> String {
    let mut text = count.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    for place in (first_digit + 1..=text.len().saturating_sub(3)).rev().step_by(3) {
        text.insert(place, ',');
    }
    text
}

/// Whether a generation is one that can be written and read back.
pub(crate) fn fits(generation: &Generation) -> bool {
    generation.bits() < 3 * GENERATION_DIGITS as u64
        || generation.to_string().len() <= GENERATION_DIGITS
}

/// Digits, perhaps in groups of three. Anything else after a point or a comma is a fraction.
fn grouped(text: &str) -> Option<Generation> {
    let Some(separator) =
        text.chars().find(|&c| matches!(c, ',' | '.' | '_' | '\'') || c.is_whitespace())
    else {
        return digits(text);
    };
    let groups: Vec<&str> = text.split(separator).collect();
    let leads = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
    (leads && groups[1..].iter().all(|group| group.len() == 3)).then(|| digits(&groups.concat()))?
}

/// Plain digits, of a length that is allowed.
pub(crate) fn digits(text: &str) -> Option<Generation> {
    (text.len() <= GENERATION_DIGITS && text.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().ok())?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_read() {
        for text in
            ["1000000", " 1,000,000", "1.000.000", "1 000 000", "1e6", "0.1E7", "10^6", "1,000 ^ 2"]
        {
            assert_eq!(parse_count(text), Some(1_000_000u32.into()), "{text}");
        }
        assert_eq!(parse_count("2^70"), Some((1u128 << 70).into()));
    }

    #[test]
    fn fractions_signs_and_excess_are_not() {
        for text in [
            "",
            "-1",
            "1.5",
            "0.500",
            "12,34",
            "1,000.000",
            "1.25e1",
            "1e-1",
            "e5",
            "2^",
            "ten",
            "1e100",
            "9^99999999999",
        ] {
            assert_eq!(parse_count(text), None, "{text}");
        }
    }
}
