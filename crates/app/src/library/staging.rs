//! How to show each pattern whose future cannot be told from one period of it.

use life::{Point, Rect};

pub(super) struct Staging {
    key: &'static str,
    /// A stop of the speed slider.
    pub speed: u32,
    /// The left, top, width and height of what is worth watching.
    area: [i16; 4],
    /// The generation that its thumbnail shows.
    pub pictured: u32,
}

impl Staging {
    pub fn of(key: &str) -> Option<&'static Self> {
        STAGINGS.iter().find(|staging| staging.key == key)
    }

    pub fn area(&self) -> Rect {
        let [left, top, width, height] = self.area;
        Rect::at(Point::new(left.into(), top.into()), width as u64, height as u64)
    }
}

const fn staging(key: &'static str, speed: u32, area: [i16; 4], pictured: u32) -> Staging {
    Staging { key, speed, area, pictured }
}

static STAGINGS: &[Staging] = &[
    staging("gosper-glider-gun", 6, [-4, -3, 46, 34], 90),
    staging("new-gun-1", 6, [-3, -3, 67, 56], 84),
    staging("bi-gun", 6, [-6, -25, 62, 65], 122),
    staging("ak-94", 8, [-3, -3, 70, 64], 131),
    staging("b-52-bomber", 8, [-21, -32, 94, 98], 125),
    staging("simkin-glider-gun", 8, [-9, -26, 45, 50], 126),
    staging("new-gun-2", 8, [-3, -3, 73, 59], 118),
    staging("century", 5, [-12, -7, 27, 30], 70),
    staging("herschel", 5, [-23, -12, 33, 35], 101),
    staging("die-hard", 5, [-9, -7, 24, 29], 94),
    staging("b-heptomino", 6, [-20, -6, 35, 40], 121),
    staging("pi-heptomino", 6, [-25, -16, 53, 39], 115),
    staging("thunderbird", 6, [-26, -13, 55, 35], 161),
    staging("r-pentomino", 8, [-43, -20, 118, 60], 148),
    staging("switch-engine", 9, [-129, -177, 140, 193], 299),
    staging("acorn", 9, [-99, -92, 134, 151], 207),
    staging("rabbits", 11, [-162, -113, 230, 236], 219),
    staging("bunnies", 11, [-161, -112, 230, 236], 100),
    staging("lidka", 12, [-119, -122, 260, 200], 121),
    staging("blinker-puffer-1", 6, [-103, -3, 115, 26], 115),
    staging("backrake-1", 6, [-45, -103, 75, 169], 61),
    staging("pufferfish", 6, [-4, -102, 23, 117], 104),
    staging("space-rake", 6, [-3, -37, 128, 60], 163),
    staging("puffer-1", 6, [-4, -103, 35, 114], 45),
    staging("block-laying-switch-engine", 9, [-167, -170, 199, 201], 267),
    staging("10-cell-infinite-growth", 9, [-151, -150, 197, 187], 77),
    staging("glider-producing-switch-engine", 9, [-295, -217, 365, 308], 88),
    staging("max", 5, [-48, -47, 123, 121], 36),
    staging("fireworks", 7, [-38, -38, 87, 87], 300),
    staging("kaleidoscope", 6, [-33, -33, 77, 77], 60),
    staging("whirlwind", 8, [-72, -72, 153, 153], 56),
    staging("snowflake", 5, [-11, -11, 33, 33], 30),
    staging("row-of-41", 6, [-6, -43, 53, 87], 20),
    staging("row-of-56", 6, [-6, -32, 68, 65], 24),
    staging("pulsar-seed", 4, [-8, -8, 21, 21], 25),
    staging("5x5-infinite-growth", 9, [-156, -147, 186, 170], 252),
    staging("one-line-infinite-growth", 9, [-9, -149, 229, 299], 182),
    staging("highlife", 6, [-34, -34, 73, 73], 36),
    staging("seeds", 4, [-49, -49, 100, 100], 20),
    staging("life-without-death", 5, [-38, -38, 81, 81], 80),
    staging("replicator", 2, [-35, -35, 77, 76], 8),
    staging("2x2", 4, [-3, -12, 26, 26], 13),
    staging("34-life", 6, [-45, -45, 100, 100], 200),
    staging("morley", 7, [-6, -13, 80, 36], 270),
    staging("diamoeba", 6, [-10, -18, 50, 50], 50),
    staging("maze", 6, [-44, -44, 90, 90], 50),
    staging("coral", 7, [-43, -43, 95, 95], 200),
    staging("anneal", 6, [0, 0, 96, 64], 30),
    staging("antilife", 6, [-4, -3, 46, 34], 90),
    staging("just-friends", 5, [-16, -16, 45, 45], 10),
    staging("hexagonal-life", 5, [-27, -27, 71, 71], 6),
];
