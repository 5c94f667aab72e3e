//! How the digits of a whole number are grouped. The figures are those of Unicode CLDR 48.

use unic_langid::LanguageIdentifier;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grouping {
    pub separator: char,
    /// Numbers with fewer digits than this are not grouped.
    pub least_digits: usize,
    /// The digits in each group but the last, which has three.
    pub size: usize,
}

const NO_BREAK_SPACE: char = '\u{a0}';
const NARROW_SPACE: char = '\u{202f}';

/// The regions that do not group as their language does elsewhere.
const REGIONS: [(&str, &str, Grouping); 10] = [
    ("en", "AT BE DE DK ES ID IT NL PL RO SI", Grouping::by('.')),
    ("en", "CH", Grouping::by('\'')),
    ("en", "CZ EE FI HU LT LV NO PT SE SK UA ZA", Grouping::by(NO_BREAK_SPACE)),
    ("en", "FR GE", Grouping::by(NARROW_SPACE)),
    ("en", "IN", Grouping { size: 2, ..Grouping::by(',') }),
    ("es", "AR BO CL CO EC PY UY VE", Grouping::by('.')),
    ("es", "419 BR BZ CU DO GT HN MX NI PA PE PR SV US", Grouping::by(',')),
    ("es", "CR", Grouping::by(NO_BREAK_SPACE)),
    ("de", "AT", Grouping::by(NO_BREAK_SPACE)),
    ("de", "CH LI", Grouping::by('\'')),
];

impl Grouping {
    /// In threes, from 1,000 up.
    pub const fn by(separator: char) -> Self {
        Self { separator, least_digits: 4, size: 3 }
    }

    /// The way of a locale's region, if that has one of its own.
    pub fn of_region(locale: &LanguageIdentifier) -> Option<Self> {
        let region = locale.region?;
        let has_it = |regions: &str| regions.split(' ').any(|it| region == it);
        REGIONS.iter().find(|it| locale.language == it.0 && has_it(it.1)).map(|it| it.2)
    }

    pub fn group(self, number: &str) -> String {
        let digits = number.trim_start_matches('-');
        let mut text = String::from(&number[..number.len() - digits.len()]);
        for (index, digit) in digits.chars().enumerate() {
            let left = digits.len() - index;
            let starts_group = index > 0 && left >= 3 && (left - 3).is_multiple_of(self.size);
            if starts_group && digits.len() >= self.least_digits {
                text.push(self.separator);
            }
            text.push(digit);
        }
        text
    }
}
