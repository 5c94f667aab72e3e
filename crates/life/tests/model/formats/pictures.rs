//! PNG and SVG files: what they show, and what a PNG carries.

use life::{About, CellStyle, Error, ImageOptions, Pattern, Theme, finish};
use miniz_oxide::inflate::decompress_to_vec_zlib;

fn read(text: &str) -> Pattern {
    Pattern::parse(text.as_bytes()).unwrap()
}

/// Each chunk's kind and data.
fn chunks(png: &[u8]) -> Vec<(&[u8], &[u8])> {
    let (mut rest, mut chunks) = (png.strip_prefix(b"\x89PNG\r\n\x1a\n").unwrap(), Vec::new());
    while let Some((length, chunk)) = rest.split_first_chunk() {
        let (body, after) = chunk.split_at(4 + u32::from_be_bytes(*length) as usize);
        assert_eq!(after[..4], crc32fast::hash(body).to_be_bytes());
        chunks.push(body.split_at(4));
        rest = &after[4..];
    }
    chunks
}

/// The colours of each row's pixels.
fn pixels(png: &[u8]) -> Vec<Vec<[u8; 3]>> {
    let [(b"IHDR", header), (b"PLTE", palette), .., (b"IDAT", packed), (b"IEND", _)] =
        chunks(png)[..]
    else {
        panic!("these are not the chunks of a PNG with a palette")
    };
    let [width, height] = [0, 1].map(|at| u32::from_be_bytes(header.as_chunks().0[at]) as usize);
    let row =
        |line: &[u8]| line[1..].iter().map(|&it| palette.as_chunks().0[usize::from(it)]).collect();
    let rows = Vec::from_iter(decompress_to_vec_zlib(packed).unwrap().chunks(1 + width).map(row));
    assert_eq!(rows.len(), height);
    rows
}

fn drawn(text: &str, options: &ImageOptions) -> Vec<Vec<[u8; 3]>> {
    pixels(&finish(async |ctx| read(text).to_png_in_slices(options, ctx).await))
}

#[test]
fn a_png_comes_back_with_its_cells_rule_world_generation_and_name_and_no_comments() {
    for text in [
        "#N Ünï 生\n#O Me\n#C Private\n#CXRLE Pos=-3,2 Gen=77\nx = 3, y = 3, rule = B36/S23:T20,12\nbo$2bo$3o!",
        "x = 3, y = 1, rule = WireWorld\nABC!",
        "o1000000000000$1000000000000bo!",
        ".",
    ] {
        let pattern = read(text);
        let about = About { name: pattern.about.name.clone(), ..About::default() };
        assert_eq!(Pattern::parse(&pattern.to_png()), Ok(Pattern { about, ..pattern }));
    }
}

#[test]
fn a_damaged_png_never_gives_other_cells() {
    let (glider, png) = (read("bo$2bo$3o!"), read("bo$2bo$3o!").to_png());
    let mut refusals = Vec::new();
    for at in 8..png.len() {
        let mut altered = png.clone();
        altered[at] ^= 0xff;
        for bytes in [&png[..at], &altered] {
            match Pattern::parse(bytes) {
                Ok(pattern) => assert_eq!(pattern, glider),
                Err(error) => refusals.push(error),
            }
        }
    }
    assert!(refusals.iter().all(|it| matches!(it, Error::OnlyPicture | Error::PictureDamaged)));
    assert!(refusals.contains(&Error::OnlyPicture) && refusals.contains(&Error::PictureDamaged));
}

#[test]
fn a_picture_fills_its_size_with_whole_cells() {
    for (text, size, expected) in
        [("3o!", 400, (400, 240)), ("3o!", 104, (100, 60)), ("998o!", 400, (252, 3))]
    {
        let rows = drawn(text, &ImageOptions { size: Some(size), ..ImageOptions::default() });
        assert_eq!((rows[0].len(), rows.len()), expected);
    }
}

#[test]
fn cells_are_ticked_boxes_when_large_and_in_a_grid_when_small() {
    let (theme, style) = (Theme::NIGHT, CellStyle::Checkboxes);
    let at_size = |size| {
        drawn("o!", &ImageOptions { theme, style, size: Some(size), ..ImageOptions::default() })
    };
    let (paper, ink, line) = (theme.paper(), theme.ink(), theme.line());
    // The gap, the box, its tick and its rounded corner, and an empty box's outline and inside.
    let places = [(102, 150), (115, 150), (144, 168), (107, 107), (8, 50), (50, 50)];
    let large = at_size(300);
    assert_eq!(places.map(|(x, y)| large[y][x]), [paper, ink, paper, paper, line, paper]);
    assert_eq!(at_size(16)[7][4..11], [paper, line, ink, ink, ink, ink, line]);
}

#[test]
fn a_picture_shows_the_pattern_with_a_margin_or_a_small_world_whole() {
    let drawn = |text| {
        let rows = pixels(&read(text).to_png());
        let row = |row: &Vec<[u8; 3]>| {
            row.iter()
                .step_by(16)
                .map(|&it| if it == [0; 3] { 'O' } else { '.' })
                .collect::<String>()
        };
        rows.iter().step_by(16).map(row).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(drawn("bo$2bo$3o!"), "..... ..O.. ...O. .OOO. .....");
    assert_eq!(drawn("x = 0, y = 0, rule = B3/S23:T4,2\n2o!"), "OO.. ....");
    assert_eq!(drawn("."), "... ... ...");
    let svg = read("#N <a> & b\n2obo!").to_svg();
    for part in [
        "viewBox=\"0 0 6 3\"",
        "<title>&lt;a&gt; &amp; b</title>",
        "<path d=\"M1 1h2v1H1zM4 1h1v1H4z\"/>",
    ] {
        assert!(svg.contains(part), "{svg}");
    }
}

#[test]
fn a_huge_pattern_is_scaled_down_and_no_cell_is_lost() {
    let rows = pixels(&read("o1000000000000$1000000000000bo!").to_png());
    assert!((1024..=2048).contains(&rows.len()));
    assert_eq!(rows.concat().into_iter().filter(|&it| it == [0; 3]).count(), 2);
}
