//! How to show each pattern whose future cannot be told from one period of it.

use life::{Point, Rect};

pub(super) struct CustomPreset {
    key: &'static str,
    /// A stop of the speed slider.
    pub speed: u32,
    /// The left, top, width and height of what is worth watching.
    area: [i16; 4],
    /// The generation that its thumbnail shows.
    pub pictured: u32,
}

impl CustomPreset {
    pub fn of(key: &str) -> Option<&'static Self> {
        CUSTOM_PRESETS.iter().find(|custom| custom.key == key)
    }

    pub fn area(&self) -> Rect {
        let [left, top, width, height] = self.area;
        Rect::at(Point::new(left.into(), top.into()), width as u64, height as u64)
    }
}

const fn custom(key: &'static str, speed: u32, area: [i16; 4], pictured: u32) -> CustomPreset {
    CustomPreset { key, speed, area, pictured }
}

static CUSTOM_PRESETS: &[CustomPreset] = &[
    custom("gosper-glider-gun", 6, [-4, -3, 46, 34], 90),
    custom("new-gun-1", 6, [-3, -3, 67, 56], 84),
    custom("bi-gun", 6, [-6, -25, 62, 65], 122),
    custom("ak-94", 8, [-3, -3, 70, 64], 131),
    custom("b-52-bomber", 8, [-21, -32, 94, 98], 125),
    custom("simkin-glider-gun", 8, [-9, -26, 45, 50], 126),
    custom("new-gun-2", 8, [-3, -3, 73, 59], 118),
    custom("century", 5, [-12, -7, 27, 30], 70),
    custom("herschel", 5, [-23, -12, 33, 35], 101),
    custom("die-hard", 5, [-9, -7, 24, 29], 94),
    custom("b-heptomino", 6, [-20, -6, 35, 40], 121),
    custom("pi-heptomino", 6, [-25, -16, 53, 39], 115),
    custom("thunderbird", 6, [-26, -13, 55, 35], 161),
    custom("r-pentomino", 8, [-43, -20, 118, 60], 148),
    custom("switch-engine", 9, [-129, -177, 140, 193], 299),
    custom("acorn", 9, [-99, -92, 134, 151], 207),
    custom("rabbits", 11, [-162, -113, 230, 236], 219),
    custom("bunnies", 11, [-161, -112, 230, 236], 100),
    custom("lidka", 12, [-119, -122, 260, 200], 121),
    custom("blinker-puffer-1", 6, [-103, -3, 115, 26], 115),
    custom("backrake-1", 6, [-45, -103, 75, 169], 61),
    custom("pufferfish", 6, [-4, -102, 23, 117], 104),
    custom("space-rake", 6, [-3, -37, 128, 60], 163),
    custom("puffer-1", 6, [-4, -103, 35, 114], 45),
    custom("block-laying-switch-engine", 9, [-167, -170, 199, 201], 267),
    custom("10-cell-infinite-growth", 9, [-151, -150, 197, 187], 77),
    custom("glider-producing-switch-engine", 9, [-295, -217, 365, 308], 88),
    custom("max", 5, [-48, -47, 123, 121], 36),
    custom("fireworks", 7, [-38, -38, 87, 87], 300),
    custom("kaleidoscope", 6, [-33, -33, 77, 77], 60),
    custom("whirlwind", 8, [-72, -72, 153, 153], 56),
    custom("snowflake", 5, [-11, -11, 33, 33], 30),
    custom("row-of-41", 6, [-6, -43, 53, 87], 20),
    custom("row-of-56", 6, [-6, -32, 68, 65], 24),
    custom("pulsar-seed", 4, [-8, -8, 21, 21], 25),
    custom("5x5-infinite-growth", 9, [-156, -147, 186, 170], 252),
    custom("one-line-infinite-growth", 9, [-9, -149, 229, 299], 182),
    custom("not-gate", 7, [-2, -2, 81, 48], 90),
    custom("and-gate", 8, [-2, -2, 103, 84], 300),
    custom("highlife", 6, [-34, -34, 73, 73], 36),
    custom("seeds", 4, [-49, -49, 100, 100], 20),
    custom("life-without-death", 5, [-38, -38, 81, 81], 80),
    custom("replicator", 2, [-35, -35, 77, 76], 8),
    custom("2x2", 4, [-3, -12, 26, 26], 13),
    custom("34-life", 6, [-45, -45, 100, 100], 200),
    custom("morley", 7, [-6, -13, 80, 36], 270),
    custom("diamoeba", 6, [-10, -18, 50, 50], 50),
    custom("maze", 6, [-44, -44, 90, 90], 50),
    custom("coral", 7, [-43, -43, 95, 95], 200),
    custom("anneal", 6, [0, 0, 96, 64], 30),
    custom("antilife", 6, [-4, -3, 46, 34], 90),
    custom("just-friends", 5, [-16, -16, 45, 45], 10),
    custom("hexagonal-life", 5, [-27, -27, 71, 71], 6),
    custom("brians-brain", 6, [0, 0, 100, 72], 30),
    custom("star-wars", 5, [-45, -45, 100, 100], 32),
    custom("wireworld", 4, [-2, -2, 49, 35], 0),
    custom("langtons-ant", 13, [-42, -36, 84, 72], 368),
    custom("boscos-rule", 6, [0, 0, 96, 95], 20),
    custom("rule-110", 6, [-76, -2, 80, 80], 40),
];
