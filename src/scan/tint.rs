//! Colours as points in space.

use std::array::from_fn;
use std::ops::{Add, Mul, Sub};

/// Red, green and blue, from 0 to 255, or the difference between two such.
#[derive(Clone, Copy, Default, Debug)]
pub struct Tint(pub [f32; 3]);

impl Tint {
    pub fn dot(self, other: Self) -> f32 {
        self.0.iter().zip(other.0).map(|(own, other)| own * other).sum()
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn lightness(self) -> f32 {
        self.dot(Self([0.25, 0.625, 0.125]))
    }

    /// How far it is from being a grey.
    pub fn vividness(self) -> f32 {
        (self - Self([self.lightness(); 3])).length()
    }

    pub fn is_reddish(self) -> bool {
        let [red, green, blue] = self.0;
        red > green.max(blue) + 30.0
    }
}

impl Add for Tint {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(from_fn(|channel| self.0[channel] + other.0[channel]))
    }
}

impl Sub for Tint {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Tint {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|channel| channel * factor))
    }
}
