//! Codes and links, whole and damaged.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine as _};
use life::{About, Error, Generation, Pattern, Shape, Snapshot, World};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::*;

fn patterns() -> impl Strategy<Value = Pattern> {
    let side = || {
        prop_oneof![1..70u64, (7..=30u32, 0..3u64).prop_map(|(power, by)| (1 << power) - 1 + by)]
    };
    let shape = prop::sample::select(vec![
        Shape::Infinite,
        Shape::Bounded,
        Shape::Torus,
        Shape::Klein,
        Shape::Cross,
        Shape::Sphere,
    ]);
    let world = (shape, side(), side()).prop_map(|(shape, width, height)| match shape {
        Shape::Infinite => World::INFINITE,
        Shape::Sphere => World::new(shape, width, width).unwrap(),
        _ => World::new(shape, width, height).unwrap(),
    });
    // Shifted down by any number of bits, so that trees of every depth occur.
    let places = (prop::collection::vec(any::<(i64, i64)>(), 0..40), 1..64u32);
    let generation = (any::<u128>(), 0..128u32).prop_map(|(count, shift)| count >> shift);
    (world, places, rules::any_rule(), generation, any::<[String; 3]>()).prop_map(
        |(world, (places, shift), rule, generation, [name, author, comments])| {
            let fit = |at: i64, side: Option<u64>| {
                side.map_or(at >> shift, |side| (at >> shift).rem_euclid(side as i64))
            };
            let set = places.iter().map(|&(x, y)| (fit(x, world.width()), fit(y, world.height())));
            let (cells, rule) = (cells(&set.collect()), rule.text.parse().unwrap());
            let snapshot = Snapshot {
                cells: cells.into(),
                rule,
                world,
                generation: Generation::from(generation),
            };
            Pattern { snapshot, about: About { name, author, comments } }
        },
    )
}

/// A code with a good checksum, whatever the bytes.
fn wrap(bytes: &[u8]) -> String {
    format!("life1.{}", BASE64.encode(compress_to_vec_zlib(bytes, 1)))
}

fn unwrap(code: &str) -> Vec<u8> {
    decompress_to_vec_zlib(&BASE64.decode(&code["life1.".len()..]).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_code_and_its_link_read_back(pattern in patterns()) {
        let code = pattern.to_code();
        prop_assert!(code.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c)));
        let link = format!("https://example.org/?a=b#pattern={}\n", code.replace('.', "%2E"));
        prop_assert_eq!(Pattern::parse(link.as_bytes()), Ok(pattern.clone()));
        prop_assert_eq!(Pattern::parse(code.as_bytes()), Ok(pattern));
    }

    #[test]
    fn a_code_cut_off_anywhere_is_damaged(pattern in patterns()) {
        let code = pattern.to_code();
        for length in 0..code.len() {
            prop_assert_eq!(Pattern::from_code(&code[..length]), Err(Error::CodeDamaged));
        }
    }

    #[test]
    fn a_mistyped_code_is_never_another_pattern(pattern in patterns(), at: Index, typed: u8) {
        let mut code = pattern.to_code().into_bytes();
        *at.get_mut(&mut code) = typed;
        prop_assert!(Pattern::parse(&code).ok().is_none_or(|read| read == pattern));
    }

    #[test]
    fn forged_contents_are_refused_or_sound(pattern in patterns(), seed: u64) {
        let good = unwrap(&Pattern::from(pattern.snapshot).to_code());
        let mut random = fastrand::Rng::with_seed(seed);
        for _ in 0..60 {
            let mut bytes = good.clone();
            let at = bytes.len() - 1 - random.usize(..bytes.len()) / random.usize(1..20);
            bytes[at] = random.u8(..) >> random.u8(..8);
            if let Ok(read) = Pattern::from_code(&wrap(&bytes)) {
                let Snapshot { cells: found, world, .. } = &read.snapshot;
                let found = found.occupied();
        prop_assert!(found.to_vec().iter().all(|&cell| world.area().contains(cell)));
                prop_assert_eq!(found, &cells(&set(found)));
            }
        }
    }
}

/// Old links must go on working, so these bytes are written by hand from `docs/storage.md`.
#[test]
fn the_layout_is_as_documented() {
    let mut bytes = b"\x06B3/S23\x06T12,10\x0242\x06Glider\x00\x00".to_vec();
    bytes.extend([1, 0b010, 0, 0b100, 0, 0b111, 0]);
    bytes.extend([0; 26]);
    bytes.extend([1, 0, 0, 0, 1]);
    let pattern = Pattern::from_code(&wrap(&bytes)).unwrap();
    let Snapshot { cells, world, generation, .. } = &pattern.snapshot;
    assert_eq!(cells, drawn(".O. ..O OOO").cells());
    assert_eq!(*world, World::new(Shape::Torus, 12, 10).unwrap());
    assert_eq!((generation, &*pattern.about.name), (&42u32.into(), "Glider"));
    assert_eq!(unwrap(&pattern.to_code()), bytes);
}

#[test]
fn the_layout_with_states_is_as_documented() {
    let mut bytes = b"\x09WireWorld\x00\x010\x00\x00\x00\x00\x02".to_vec();
    for row in [0b101, 0b110] {
        bytes.extend([1, row]);
        bytes.extend([0; 31]);
        bytes.extend([1, 0, 0, 0, 1]);
    }
    let pattern = Pattern::parse(b"x = 3, y = 1, rule = WireWorld\nABC!").unwrap();
    assert_eq!(unwrap(&pattern.to_code()), bytes);
    let read = |bytes: &[u8]| Pattern::from_code(&wrap(bytes).replace("life1.", "life2."));
    assert_eq!(read(&bytes), Ok(pattern));
    assert_eq!(read(&[b"\x04/2/3", &bytes[10..]].concat()), Err(Error::CodeDamaged));
}

#[test]
fn a_short_code_for_a_vast_pattern_is_refused_without_expanding_it() {
    for levels in [20, 58, 59, 60, 100] {
        let mut bytes = b"\x06B3/S23\x06P12,12\x010\x00\x00\x00\x01".to_vec();
        bytes.extend([0xff; 32]);
        bytes.extend([levels, 1, 1, 1, 1]);
        bytes.extend([2; 4].repeat(usize::from(levels) - 1));
        assert_eq!(Pattern::from_code(&wrap(&bytes)), Err(Error::CodeDamaged));
    }
}

#[test]
fn a_newer_code_is_told_from_a_damaged_one() {
    assert_eq!(Pattern::from_code("life3.anything"), Err(Error::CodeTooNew { version: 3 }));
}
