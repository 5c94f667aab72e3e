//! Zip archives, whose members are inflated one at a time and up to the limit on text.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use rawzip::{
    CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive, ZipVerification,
};

use crate::Error;
use crate::limits::TEXT_BYTES;

/// How the names of pattern files end. The second list counts only if no name is in the first.
const PATTERNS: [&[&str]; 2] =
    [&["", "rle", "mc", "lif", "life", "cells", "mcl", "l", "gz"], &["txt", "csv", "json"]];
const SCRIPTS: [&str; 3] = ["lua", "py", "pl"];

/// The most names that an error lists.
const NAMES_LISTED: usize = 12;

/// A zip archive of patterns, and of the `.rule` files that they need.
pub struct Archive<'a> {
    zip: ZipSliceArchive<&'a [u8]>,
    members: Vec<Member>,
}

struct Member {
    path: String,
    /// The last part of the path in lower case, before and after its last dot.
    stem: String,
    extension: String,
    method: CompressionMethod,
    place: ZipArchiveEntryWayfinder,
}

impl<'a> Archive<'a> {
    /// Reads the list of members, if the bytes start as a zip archive does. It fails with
    /// [`Error::ZipDamaged`], or with [`Error::TextTooLong`] past the limit on a file.
    pub fn new(bytes: &'a [u8]) -> Option<Result<Self, Error>> {
        let is_zip = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06");
        is_zip.then(|| match bytes.len() {
            ..=TEXT_BYTES => Self::list(bytes).map_err(|_| Error::ZipDamaged),
            _ => Err(Error::text_too_long()),
        })
    }

    fn list(bytes: &'a [u8]) -> Result<Self, rawzip::Error> {
        let (zip, mut members) = (ZipArchive::from_slice(bytes)?, Vec::new());
        let mut entries = zip.entries();
        while let Some(entry) = entries.next_entry()? {
            let path = String::from_utf8_lossy(entry.file_path().as_ref()).replace('\\', "/");
            let name = path.rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
            let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
            if !name.is_empty() && !name.starts_with('.') && !path.contains("__MACOSX/") {
                let (stem, extension) = (stem.into(), extension.into());
                let (method, place) = (entry.compression_method(), entry.wayfinder());
                members.push(Member { path, stem, extension, method, place });
            }
        }
        Ok(Self { zip, members })
    }

    /// The paths of the pattern files, in the archive's order. Rules, scripts and documents are left
    /// out.
    pub fn patterns(&self) -> Vec<&str> {
        let mut lists = PATTERNS.into_iter().map(|extensions| {
            let is_pattern = |member: &&Member| {
                extensions.contains(&&*member.extension)
                    && !["readme", "license", "licence"].iter().any(|it| member.stem.contains(it))
            };
            Vec::from_iter(self.members.iter().filter(is_pattern).map(|member| &*member.path))
        });
        lists.find(|paths| !paths.is_empty()).unwrap_or_default()
    }

    /// The names of its `.rule` files, in lower case and without the ending.
    pub fn rules(&self) -> Vec<&str> {
        self.members.iter().filter(|it| it.extension == "rule").map(|it| &*it.stem).collect()
    }

    /// The path of the pattern, if there is just one.
    pub(super) fn only_pattern(&self) -> Result<&str, Error> {
        match self.patterns()[..] {
            [path] => Ok(path),
            [] if self.members.iter().any(|it| SCRIPTS.contains(&&*it.extension)) => {
                Err(Error::GollyScript)
            }
            _ => Err(self.choice()),
        }
    }

    /// Says what there is to choose from.
    fn choice(&self) -> Error {
        let paths = self.patterns();
        let listed = paths.iter().take(NAMES_LISTED).map(|it| it.replace(char::is_control, " "));
        let more = (paths.len() > NAMES_LISTED).then(|| "…".into());
        let names = Vec::from_iter(listed.chain(more)).join(", ");
        if paths.is_empty() { Error::ZipEmpty } else { Error::ZipChoice { names } }
    }

    /// The path of the file for the rule of this name, in any folder.
    pub(super) fn rule_file(&self, name: &str) -> Option<&str> {
        let is_it = |it: &&Member| it.extension == "rule" && it.stem.eq_ignore_ascii_case(name);
        self.members.iter().find(is_it).map(|member| &*member.path)
    }

    pub(super) fn inflate(&self, path: &str) -> Result<Vec<u8>, Error> {
        let member = self.members.iter().find(|it| it.path == path).ok_or_else(|| self.choice())?;
        let entry = self.zip.get_entry(member.place).map_err(|_| Error::ZipDamaged)?;
        let reader: &mut dyn Read = match member.method {
            CompressionMethod::STORE => &mut entry.data(),
            CompressionMethod::DEFLATE => &mut DeflateDecoder::new(entry.data()),
            _ => return Err(Error::ZipDamaged),
        };
        let mut bytes = Vec::new();
        reader
            .take(TEXT_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|_| Error::ZipDamaged)?;
        if bytes.len() > TEXT_BYTES {
            return Err(Error::text_too_long());
        }
        // rawzip's verifying reader would bring a second CRC table, of 16 KB.
        let found =
            ZipVerification { crc: crc32fast::hash(&bytes), uncompressed_size: bytes.len() as u64 };
        entry.claim_verifier().valid(found).map_err(|_| Error::ZipDamaged)?;
        Ok(bytes)
    }
}
