//! Alan Hensel's letters, each of which names one arrangement of so many live neighbours, however
//! it is turned or mirrored.

use std::sync::LazyLock;

use super::CENTRE;

/// An example of each arrangement of one to four neighbours, as a block, in alphabetical order.
/// With five to seven, a letter names the arrangement of the dead ones.
const EXAMPLES: [&[(char, usize)]; 5] = [
    &[],
    &[('c', 0b001_000_000), ('e', 0b010_000_000)],
    &[
        ('a', 0b011_000_000),
        ('c', 0b001_000_001),
        ('e', 0b010_001_000),
        ('i', 0b010_000_010),
        ('k', 0b010_000_001),
        ('n', 0b001_000_100),
    ],
    &[
        ('a', 0b011_001_000),
        ('c', 0b001_000_101),
        ('e', 0b010_001_010),
        ('i', 0b001_001_001),
        ('j', 0b010_001_001),
        ('k', 0b010_001_100),
        ('n', 0b011_000_001),
        ('q', 0b011_000_100),
        ('r', 0b011_000_010),
        ('y', 0b010_000_101),
    ],
    &[
        ('a', 0b011_001_001),
        ('c', 0b101_000_101),
        ('e', 0b010_101_010),
        ('i', 0b011_000_011),
        ('j', 0b010_001_110),
        ('k', 0b010_001_101),
        ('n', 0b001_001_101),
        ('q', 0b011_001_100),
        ('r', 0b011_001_010),
        ('t', 0b010_000_111),
        ('w', 0b001_001_110),
        ('y', 0b011_000_101),
        ('z', 0b011_000_110),
    ],
];

/// Every neighbour's bit.
const RING: usize = 511 ^ CENTRE;

/// The letters that may follow a count from 0 to 8, each with an example.
pub(super) fn arrangements(count: usize) -> impl Iterator<Item = (char, usize)> {
    let flip = if count > 4 { RING } else { 0 };
    EXAMPLES[count.min(8 - count)].iter().map(move |&(letter, block)| (letter, block ^ flip))
}

/// The letter for a block's neighbours. None and all eight have no letter.
pub(super) fn letter(block: usize) -> Option<char> {
    static LETTERS: LazyLock<[Option<char>; 512]> = LazyLock::new(|| {
        let mut letters = [None; 512];
        for (letter, mut block) in (1..8).flat_map(arrangements) {
            // Two mirrors, used in turn, reach all eight images.
            for mirror in [flipped, transposed].repeat(4) {
                block = mirror(block);
                letters[block] = Some(letter);
            }
        }
        letters
    });
    LETTERS[block & RING]
}

/// Upside down.
pub(super) fn flipped(block: usize) -> usize {
    block >> 6 | block & 0b111_000 | (block & 0b111) << 6
}

/// With rows for columns.
pub(super) fn transposed(block: usize) -> usize {
    (0..9).fold(0, |image, bit| image | (block >> bit & 1) << (bit % 3 * 3 + bit / 3))
}
