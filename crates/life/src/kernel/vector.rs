//! What the kernel computes with: vectors of every width behind a few small traits.
//!
//! Everything here is inlined, because wide instructions exist only inside the function that
//! [`with_vectors`] makes for them.

/// A logic operation. Each gives 0 for two zeros, which is all that a rule without B0 needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Op {
    And,
    Or,
    Xor,
    /// The first and not the second.
    AndNot,
}

/// Many cells that one logic operation treats alike.
pub(crate) trait Bits: Copy {
    fn apply(self, op: Op, other: Self) -> Self;

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.apply(Op::And, other)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.apply(Op::Or, other)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self.apply(Op::Xor, other)
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        self.apply(Op::AndNot, other)
    }
}

/// Words of 32 cells side by side, the leftmost cell of each in its lowest bit.
pub(crate) trait Lanes: Bits {
    const LANES: usize;

    fn shl(self, bits: u32) -> Self;
    fn shr(self, bits: u32) -> Self;

    /// Lane `i` of the result is lane `sources[i]` of this.
    fn shuffled(self, sources: &[usize; MAX_LANES]) -> Self;
}

pub(crate) const MAX_LANES: usize = 16;

/// Lanes in a register. Constructors take `self`, because having a vector proves that the processor
/// supports its width.
pub(crate) trait Vector: Lanes {
    /// The first words of the slice.
    fn load(self, words: &[u32]) -> Self;
    fn store(self, words: &mut [u32]);

    #[inline(always)]
    fn words(self) -> [u32; MAX_LANES] {
        let mut words = [0; MAX_LANES];
        self.store(&mut words);
        words
    }

    #[inline(always)]
    fn with_lane(self, lane: usize, word: u32) -> Self {
        let mut words = self.words();
        words[lane] = word;
        self.load(&words)
    }

    /// The bits that are set in any lane.
    #[inline(always)]
    fn union(self) -> u32 {
        let mut union = 0;
        for word in self.words() {
            union |= word;
        }
        union
    }
}

/// The compiler makes one instruction of this.
#[inline(always)]
fn shuffle<V: Vector>(vector: V, sources: &[usize; MAX_LANES]) -> V {
    let (old, mut new) = (vector.words(), [0; MAX_LANES]);
    for lane in 0..V::LANES {
        new[lane] = old[sources[lane]];
    }
    vector.load(&new)
}

/// The 128 bits that every processor has: wasm SIMD, SSE2 or NEON.
pub(crate) type Narrow = wide::u32x4;

impl Bits for Narrow {
    #[inline(always)]
    fn apply(self, op: Op, other: Self) -> Self {
        match op {
            Op::And => self & other,
            Op::Or => self | other,
            Op::Xor => self ^ other,
            Op::AndNot => self & !other,
        }
    }
}

impl Lanes for Narrow {
    const LANES: usize = 4;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        self << bits
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        self >> bits
    }

    #[inline(always)]
    fn shuffled(self, sources: &[usize; MAX_LANES]) -> Self {
        shuffle(self, sources)
    }
}

impl Vector for Narrow {
    #[inline(always)]
    fn load(self, words: &[u32]) -> Self {
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(&words[..4]))
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        words[..4].copy_from_slice(self.as_array());
    }
}

#[cfg(not(target_family = "wasm"))]
pub(crate) mod native {
    //! Wider vectors, through `pulp`.

    use pulp::Simd;

    use super::{Bits, Lanes, MAX_LANES, Op, Vector, shuffle};

    #[derive(Clone, Copy)]
    pub(crate) struct Wide<S: Simd>(S, S::u32s);

    /// Runs `work` with an empty vector, in a function that may use the instructions of `simd`.
    #[inline(always)]
    pub(crate) fn vectorise<S: Simd, T>(simd: S, work: impl FnOnce(Wide<S>) -> T) -> T {
        simd.vectorize(
            #[inline(always)]
            move || work(Wide(simd, simd.splat_u32s(0))),
        )
    }

    impl<S: Simd> Bits for Wide<S> {
        #[inline(always)]
        fn apply(self, op: Op, Self(_, other): Self) -> Self {
            let Self(simd, this) = self;
            let words = match op {
                Op::And => simd.and_u32s(this, other),
                Op::Or => simd.or_u32s(this, other),
                Op::Xor => simd.xor_u32s(this, other),
                Op::AndNot => simd.and_u32s(this, simd.not_u32s(other)),
            };
            Self(simd, words)
        }
    }

    impl<S: Simd> Lanes for Wide<S> {
        const LANES: usize = S::U32_LANES;

        #[inline(always)]
        fn shl(self, bits: u32) -> Self {
            Self(self.0, self.0.wrapping_dyn_shl_u32s(self.1, self.0.splat_u32s(bits)))
        }

        #[inline(always)]
        fn shr(self, bits: u32) -> Self {
            Self(self.0, self.0.wrapping_dyn_shr_u32s(self.1, self.0.splat_u32s(bits)))
        }

        #[inline(always)]
        fn shuffled(self, sources: &[usize; MAX_LANES]) -> Self {
            shuffle(self, sources)
        }
    }

    impl<S: Simd> Vector for Wide<S> {
        #[inline(always)]
        fn load(self, words: &[u32]) -> Self {
            Self(self.0, bytemuck::pod_read_unaligned(bytemuck::cast_slice(&words[..Self::LANES])))
        }

        #[inline(always)]
        fn store(self, words: &mut [u32]) {
            words[..Self::LANES].copy_from_slice(bytemuck::cast_slice(&[self.1]));
        }
    }
}

/// Evaluates an expression with `$zero` bound to an empty vector of this
/// [`VectorWidth`](crate::VectorWidth). A width that the processor lacks is made of plain words.
/// Everything that the expression calls must be inlined, or the kernel is twenty times slower.
macro_rules! with_vectors {
    ($width:expr, |$zero:ident| $work:expr) => {
        match $width {
            #[cfg(target_arch = "x86_64")]
            $crate::VectorWidth::Bits256 if pulp::x86::V3::is_available() => {
                let simd = pulp::x86::V3::try_new().expect("AVX2 is available");
                with_vectors!(on simd, |$zero| $work)
            }
            #[cfg(target_arch = "x86_64")]
            $crate::VectorWidth::Bits512 if pulp::x86::V4::is_available() => {
                let simd = pulp::x86::V4::try_new().expect("AVX-512 is available");
                with_vectors!(on simd, |$zero| $work)
            }
            #[cfg(not(target_family = "wasm"))]
            $crate::VectorWidth::Bits256 => with_vectors!(on pulp::Scalar256b, |$zero| $work),
            #[cfg(not(target_family = "wasm"))]
            $crate::VectorWidth::Bits512 => with_vectors!(on pulp::Scalar512b, |$zero| $work),
            _ => {
                let $zero = $crate::kernel::Narrow::default();
                $work
            }
        }
    };
    (on $simd:expr, |$zero:ident| $work:expr) => {
        $crate::kernel::vectorise(
            $simd,
            #[inline(always)]
            |$zero| $work,
        )
    };
}

pub(crate) use with_vectors;
