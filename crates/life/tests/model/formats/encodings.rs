//! How a file's bytes become text: gzip, and a byte-order mark.

use std::io::Write;

use flate2::{Compression, GzBuilder};
use life::limits::TEXT_BYTES;
use life::{Error, Pattern};

fn zipped(builder: GzBuilder, bytes: &[u8]) -> Vec<u8> {
    let mut encoder = builder.write(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    zipped(GzBuilder::new(), bytes)
}

fn population(bytes: &[u8]) -> Result<u128, Error> {
    Ok(Pattern::parse(bytes)?.snapshot.cells.population())
}

fn name(bytes: &[u8]) -> String {
    Pattern::parse(bytes).unwrap().about.name
}

#[test]
fn only_padding_may_follow_gzip() {
    let followed_by = |tail: &[u8]| population(&[&gzip(b"3o!"), tail].concat());
    assert_eq!(followed_by(&[0; 512]), Ok(3));
    assert_eq!(followed_by(b"\r\n"), Ok(3));
    assert_eq!(followed_by(b"\0more"), Err(Error::GzipDamaged));
}

#[test]
fn gzip_may_have_optional_fields_and_three_layers() {
    let builder = GzBuilder::new().extra(*b"AB\0\0").filename("a.rle").comment("a blinker");
    let thrice = gzip(&gzip(&zipped(builder, b"3o!")));
    assert_eq!(population(&thrice), Ok(3));
    assert_eq!(population(&gzip(&thrice)), Err(Error::BinaryFile));
}

#[test]
fn the_limit_on_text_counts_all_members_together() {
    // Zeros at the end of a text are padding.
    let padding = gzip(&vec![0; TEXT_BYTES - 3]);
    let after = |runs: &[u8]| population(&[&gzip(runs), &padding[..]].concat());
    assert_eq!(after(b"3o!"), Ok(3));
    assert_eq!(after(b"30o!"), Err(Error::TextTooLong { mebibytes: 64 }));
}

#[test]
fn a_comment_in_an_old_code_page_does_not_keep_a_file_from_opening() {
    let file = b"#N Ren\xe9e \x85 \xc3\xa9\n3o!";
    assert_eq!((population(file), &*name(file)), (Ok(3), "Ren\u{fffd}e \u{fffd} é"));
}

#[test]
fn utf_16_without_its_mark_is_not_guessed() {
    let bytes = Vec::from_iter("3o!".encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(population(&bytes), Err(Error::BinaryFile));
}

#[test]
fn utf_16_keeps_surrogate_pairs_and_replaces_lone_halves() {
    let start = "\u{feff}#N 🦀".encode_utf16();
    let units: Vec<u16> = start.chain([0xd800]).chain("\n3o!".encode_utf16()).collect();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(name(&Vec::from_iter(units.iter().copied().flat_map(order))), "🦀\u{fffd}");
    }
}
