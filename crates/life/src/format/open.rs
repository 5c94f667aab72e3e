//! From bytes to a pattern or a rule.

use super::archive::Archive;
use super::reading::Reading;
use super::rules::{self, FindRule, Rules};
use super::text::Text;
use super::{cube, encoding, gzip, png, scrape};
use crate::strings::excerpt;
use crate::{Error, Pattern, Rule, RuleFileError, Warning, World};

type Opened = Result<(Pattern, Vec<Warning>), Error>;

impl Pattern {
    /// Reads a file in any format, a link or a code, telling them apart by content. The world is
    /// the infinite plane unless the text names another.
    ///
    /// # Errors
    ///
    /// - [`Error::AtLine`], around the cause, where one line is at fault.
    /// - [`Error::NoPattern`] if the text is blank or all comments.
    /// - [`Error::BinaryFile`], [`Error::GzipDamaged`], [`Error::ZipDamaged`] or
    ///   [`Error::GollyScript`] for a file that cannot be read at all.
    /// - [`Error::OnlyPicture`] or [`Error::PictureDamaged`] for a PNG that is not as
    ///   [`Pattern::to_png`] wrote it.
    /// - [`Error::RuleMissing`], never inside another, if it names a rule table that is not there.
    /// - [`Error::OnlyRule`] for what [`Rule::from_file`] reads.
    /// - [`Error::ZipChoice`] or [`Error::ZipEmpty`] unless an [`Archive`] has just one pattern.
    /// - [`Error::TextTooLong`], [`Error::PatternTooLarge`] or [`Error::EdgeOfCoordinates`] past
    ///   the [limits](crate::limits).
    /// - Those of [`Pattern::from_code`] for a link or a code, and [`Error::CubeOverflows`] or
    ///   another of a cube's errors for a file that says it is one.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::parse_with_warnings(bytes)?.0)
    }

    /// [`Pattern::parse`], with what the user should be told about the file.
    ///
    /// # Errors
    ///
    /// Those of [`Pattern::parse`].
    pub fn parse_with_warnings(bytes: &[u8]) -> Opened {
        Self::parse_with_rules(bytes, &[])
    }

    /// [`Pattern::parse_with_warnings`] for a file that may name one of these rule tables. A table
    /// in the same text or archive comes before them, and a built-in one after.
    ///
    /// ```
    /// use life::{Error, Pattern, Rule};
    ///
    /// let file = b"x = 2, y = 1, rule = Swap\nAB!";
    /// assert_eq!(Pattern::parse(file), Err(Error::RuleMissing { name: "Swap".into() }));
    ///
    /// let table = b"@RULE Swap\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1022";
    /// let rule = Rule::from_file(table).expect("it is a rule file")?;
    /// assert_eq!(Pattern::parse_with_rules(file, &[rule])?.0.snapshot.rule.states(), 3);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Pattern::parse`].
    pub fn parse_with_rules(bytes: &[u8], rules: &[Rule]) -> Opened {
        Self::parse_with_lookup(bytes, &|name| Ok(named(rules, name)))
    }

    /// [`Pattern::parse_with_rules`] for tables that are fetched only if they are named.
    ///
    /// # Errors
    ///
    /// Those of [`Pattern::parse`] and of `find`.
    pub fn parse_with_lookup(bytes: &[u8], find: &FindRule) -> Opened {
        match Archive::new(bytes).transpose()? {
            Some(archive) => archive.open_with_lookup(archive.only_pattern()?, find),
            None => read(bytes, find),
        }
    }
}

impl Archive<'_> {
    /// Reads one of its [patterns](Archive::patterns), as [`Pattern::parse_with_rules`] does.
    ///
    /// # Errors
    ///
    /// [`Error::ZipChoice`] if it has no such member, or those of [`Pattern::parse`]. One that has
    /// a line is inside [`Error::InFile`].
    pub fn open(&self, path: &str, rules: &[Rule]) -> Opened {
        self.open_with_lookup(path, &|name| Ok(named(rules, name)))
    }

    /// [`Archive::open`] for tables that are fetched only if they are named.
    ///
    /// # Errors
    ///
    /// Those of [`Archive::open`] and of `find`.
    pub fn open_with_lookup(&self, path: &str, find: &FindRule) -> Opened {
        let find = |name: &str| self.rule(name).map_or_else(|| find(name), |rule| rule.map(Some));
        read(&self.inflate(path)?, &find).map_err(|cause| in_file(path, cause))
    }

    /// Reads the `.rule` file of this name, if it has one. It fails as [`Archive::open`] does.
    pub fn rule(&self, name: &str) -> Option<Result<Rule, Error>> {
        let path = self.rule_file(name)?;
        let rule = self.inflate(path).and_then(|bytes| {
            Rule::from_file(&bytes).unwrap_or(Err(RuleFileError::RuleFileName.into()))
        });
        Some(rule.map_err(|cause| in_file(path, cause)))
    }
}

fn in_file(path: &str, cause: Error) -> Error {
    match cause {
        Error::AtLine { .. } | Error::RuleFile { .. } => {
            Error::InFile { name: excerpt(path), cause: cause.into() }
        }
        _ => cause,
    }
}

impl Rule {
    /// This rule, if it is the table of that name in any case.
    pub fn if_named(&self, name: &str) -> Option<Self> {
        self.table().filter(|table| table.name().eq_ignore_ascii_case(name)).map(|_| self.clone())
    }

    /// [`Rule::parse_with_grid`] for a rule that may name a table which `find` can fetch.
    ///
    /// # Errors
    ///
    /// Those of [`Rule::parse_with_grid`] and of `find`.
    pub fn parse_with_lookup(text: &str, find: &FindRule) -> Result<(Self, Option<World>), Error> {
        Rules { posted: &[], find }.parse_with_grid(text)
    }

    /// Reads a `.rule` file, or a post that holds one and no pattern. Anything else gives `None`.
    /// It fails as [`RuleTable::parse`](crate::RuleTable::parse) does.
    pub fn from_file(bytes: &[u8]) -> Option<Result<Self, Error>> {
        scrape::lone_rule_file(Text::new(&encoding::decode(bytes).ok()?)).map(rules::compile)
    }
}

fn named(rules: &[Rule], name: &str) -> Option<Rule> {
    rules.iter().find_map(|rule| rule.if_named(name)).map(rules::as_named)
}

fn read(bytes: &[u8], find: &FindRule) -> Opened {
    if png::is_png(bytes) {
        return Ok((png::read(bytes)?, Vec::new()));
    }
    let Reading { pattern, warnings } = scrape::read(Text::new(&encoding::decode(bytes)?), find)?;
    Ok((cube::folded(pattern)?, warnings))
}

/// Whether [`Pattern::parse`] takes these bytes for a link or a code, rather than a file.
pub fn is_shared(bytes: &[u8]) -> bool {
    !gzip::is_gzip(bytes)
        && encoding::decode(bytes).is_ok_and(|text| scrape::is_shared(Text::new(&text)))
}
