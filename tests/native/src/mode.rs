//! The ways in which the sweep plays a file.

#[derive(Clone, Copy, PartialEq)]
pub struct Mode {
    pub name: &'static str,
    pub steps: u32,
    /// The generations of each step.
    pub stride: u64,
}

/// The jumps come in order of length.
pub const MODES: [Mode; 6] = [
    jump("jump-1", 1),
    jump("jump-100", 100),
    jump("jump-2^10", 1 << 10),
    jump("jump-2^16", 1 << 16),
    jump("jump-2^20", 1 << 20),
    Mode { name: "autoplay", steps: 200, stride: 1 },
];

const fn jump(name: &'static str, stride: u64) -> Mode {
    Mode { name, steps: 1, stride }
}

impl Mode {
    pub fn is_jump(self) -> bool {
        self.steps == 1
    }
}
