//! How a host that can load WebAssembly makes rules other than B3/S23 run at full speed.

use std::sync::OnceLock;

/// A rule's module, loaded into the memory of this program.
///
/// The module imports that memory as `life.memory`. It exports the functions `blocks` and `strip`,
/// which both take `(from: *const u32, to: *mut u32, stride: usize, count: usize)`. The count must
/// not be 0.
pub trait CompiledRule: Send + Sync {
    /// Calls `blocks`, which reads `count` times 32 words at `from` and writes as many at `to`. Here
    /// the two are the same.
    fn step_blocks(&self, blocks: &mut [[u32; 32]]);

    /// Calls `strip`. That reads the first `4 * count + 2` words of ten rows at `from`, and writes
    /// among as many of eight rows at `to`. A row starts `stride` words after the one before.
    fn step_strip(&self, from: &[u32], to: &mut [u32], stride: usize, count: usize);
}

/// Loads a module from its bytes, or gives `None` if the host refuses.
pub type RuleLoader = fn(module: &[u8]) -> Option<Box<dyn CompiledRule>>;

pub(super) static LOADER: OnceLock<RuleLoader> = OnceLock::new();

/// Has rules compiled from now on, and not interpreted. Only the first call counts.
pub fn compile_rules_with(loader: RuleLoader) {
    LOADER.get_or_init(|| loader);
}
