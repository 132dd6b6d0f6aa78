//! The lanes of AVX2 and AVX-512, and the only `unsafe` code in the crate.
//!
//! An instruction that the processor lacks must never run. The two register types are private to
//! this module, and only [`with_avx2`] and [`with_avx512`] hand them on, each after asking the
//! processor. That is the whole argument for every intrinsic below.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

use super::lanes::{LaneSet, Lanes};
use super::search::{Findings, Workload};
use crate::cancel::Cancelled;

pub fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
}

pub fn has_avx512() -> bool {
    has_avx2() && is_x86_feature_detected!("avx512bw")
}

/// Runs the workload in 8 lanes. Panics if the processor cannot.
pub fn with_avx2(workload: Workload) -> Result<Findings, Cancelled> {
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn run(workload: Workload) -> Result<Findings, Cancelled> {
        workload.run::<Avx2>()
    }
    assert!(has_avx2(), "the processor lacks AVX2");
    // SAFETY: the processor has the features that `run` enables.
    unsafe { run(workload) }
}

/// Runs the workload in 16 lanes. Panics if the processor cannot.
pub fn with_avx512(workload: Workload) -> Result<Findings, Cancelled> {
    #[target_feature(enable = "avx512bw,bmi1,popcnt")]
    fn run(workload: Workload) -> Result<Findings, Cancelled> {
        workload.run::<Avx512>()
    }
    assert!(has_avx512(), "the processor lacks AVX-512");
    // SAFETY: the processor has the features that `run` enables.
    unsafe { run(workload) }
}

macro_rules! register {
    (
        $name:ident($register:ty) of $count:literal lanes;
        splat: $splat:ident, and_not: $and_not:ident, max: $max:ident, equal: $equal:expr;
        $($operator:ident $method:ident: $intrinsic:ident),*;
        $($shift:ident $shift_method:ident: $shift_intrinsic:ident),*;
    ) => {
        #[derive(Clone, Copy)]
        struct $name($register);

        $(impl $operator for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        })*

        $(impl $shift<u32> for $name {
            type Output = Self;

            #[inline(always)]
            fn $shift_method(self, bits: u32) -> Self {
                Self(unsafe { $shift_intrinsic(self.0, Self::splat(bits).0) })
            }
        })*

        impl Lanes for $name {
            const COUNT: usize = $count;

            #[inline(always)]
            fn splat(word: u32) -> Self {
                Self(unsafe { $splat(word as i32) })
            }

            #[inline(always)]
            fn without(self, other: Self) -> Self {
                Self(unsafe { $and_not(other.0, self.0) })
            }

            #[inline(always)]
            fn max(self, other: Self) -> Self {
                Self(unsafe { $max(self.0, other.0) })
            }

            #[inline(always)]
            fn equal(self, other: Self) -> LaneSet {
                unsafe { $equal(self.0, other.0) as LaneSet }
            }

            #[inline(always)]
            fn words(&self) -> &[u32] {
                // SAFETY: the register is that many words, and any bits are valid in both.
                unsafe { &*std::ptr::from_ref(&self.0).cast::<[u32; $count]>() }
            }

            #[inline(always)]
            fn words_mut(&mut self) -> &mut [u32] {
                // SAFETY: as for `words`.
                unsafe { &mut *std::ptr::from_mut(&mut self.0).cast::<[u32; $count]>() }
            }
        }
    };
}

register! {
    Avx2(__m256i) of 8 lanes;
    splat: _mm256_set1_epi32, and_not: _mm256_andnot_si256, max: _mm256_max_epu32,
    equal: equal_in_256_bits;
    BitAnd bitand: _mm256_and_si256, BitOr bitor: _mm256_or_si256,
    Add add: _mm256_add_epi32, Sub sub: _mm256_sub_epi32;
    Shl shl: _mm256_sllv_epi32, Shr shr: _mm256_srlv_epi32;
}

register! {
    Avx512(__m512i) of 16 lanes;
    splat: _mm512_set1_epi32, and_not: _mm512_andnot_si512, max: _mm512_max_epu32,
    equal: _mm512_cmpeq_epi32_mask;
    BitAnd bitand: _mm512_and_si512, BitOr bitor: _mm512_or_si512,
    Add add: _mm512_add_epi32, Sub sub: _mm512_sub_epi32;
    Shl shl: _mm512_sllv_epi32, Shr shr: _mm512_srlv_epi32;
}

#[inline]
#[target_feature(enable = "avx2")]
fn equal_in_256_bits(left: __m256i, right: __m256i) -> i32 {
    _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(left, right)))
}
