//! The way past the zlib checksum, which no blind change to a code survives.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine as _};
use libfuzzer_sys::fuzzer_mutate;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const MARKS: [&str; 2] = ["life1.", "life2."];

/// Three times in four, changes what a code unpacks to and packs it again. Otherwise changes the
/// text. Inputs thus stay just what a person could paste.
pub fn mutate_codes(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let inside = (!seed.is_multiple_of(4)).then(|| mutated(&data[..size], most, seed as usize / 4));
    match inside.flatten().filter(|text| text.len() <= most) {
        Some(text) => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => fuzzer_mutate(data, size, most),
    }
}

fn mutated(data: &[u8], most: usize, choice: usize) -> Option<String> {
    let text = str::from_utf8(data).ok()?;
    let mark = MARKS.into_iter().rfind(|mark| text.contains(mark))?;
    let which = choice.checked_rem(text.matches(mark).count())?;
    let (before, rest) = text.split_at(text.match_indices(mark).nth(which)?.0 + mark.len());
    let after = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_".contains(c));
    let zipped = BASE64.decode(&rest[..rest.len() - after.len()]).ok()?;
    let mut stream = decompress_to_vec_zlib_with_limit(&zipped, most).ok()?;
    let size = stream.len();
    stream.resize(most, 0);
    let size = fuzzer_mutate(&mut stream, size, most);
    Some(format!("{before}{}{after}", BASE64.encode(compress_to_vec_zlib(&stream[..size], 0))))
}
