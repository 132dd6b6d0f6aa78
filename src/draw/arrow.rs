//! The way of an arrow from one candidate to another: a gentle arc that swerves round digits.

use std::f64::consts::PI;

use itertools::Itertools;
use kurbo::{Circle, CubicBez, ParamCurve, Point, Rect};

// Lengths are in cells' sides.
/// The distance between the points of a route.
const STRIDE: f64 = 0.08;
/// A route may lie in so many lanes to either side of its arc, each this wide.
const LANES: usize = 18;
const LANE_WIDTH: f64 = 0.04;
/// The most lanes crossed in one stride.
const STEEPEST: usize = 3;

/// The points from `from` to `to`, inside `bounds` and as clear of `obstacles` as can be.
pub fn route(from: Point, to: Point, obstacles: &[Circle], bounds: Rect, unit: f64) -> Vec<Point> {
    let length = from.distance(to);
    if length == 0.0 {
        return Vec::new();
    }
    let aside = -(to - from).normalize().turn_90() * unit;
    let strides = ((length / unit / STRIDE) as usize).max(12);
    let at = |stride: usize, lane: f64| {
        let share = stride as f64 / strides as f64;
        // The arc parts two arrows that run opposite ways, and gives a short one some length.
        from.lerp(to, share)
            + aside * (0.2 * (share * PI).sin() + (lane - LANES as f64) * LANE_WIDTH)
    };
    let is_passed = |it: &&Circle| it.center != from && it.center != to;
    let is_near = |it: &&Circle| (it.center - from).dot(aside).abs() < 1.4 * unit * unit;
    let obstacles = obstacles.iter().filter(is_passed).filter(is_near).collect_vec();

    // The cheapest way into each lane, stride by stride, and the lane that it came from.
    let mut costs = [f64::INFINITY; 2 * LANES + 1];
    costs[LANES] = 0.0;
    let mut came_from = Vec::with_capacity(strides);
    for stride in 1..=strides {
        let middle = at(stride, LANES as f64);
        let is_abreast = |it: &&&Circle| (it.center - middle).cross(aside).abs() < it.radius * unit;
        let abreast = obstacles.iter().filter(is_abreast).collect_vec();
        let best: [(f64, usize); 2 * LANES + 1] = std::array::from_fn(|lane| {
            let point = at(stride, lane as f64);
            let depth = |it: &&&Circle| (it.radius - it.center.distance(point)).max(0.0) / unit;
            let toll = 400.0 * abreast.iter().map(depth).sum::<f64>()
                + if bounds.contains(point) { 0.0 } else { 50.0 }
                + 0.01 * lane.abs_diff(LANES) as f64;
            let before = lane.saturating_sub(STEEPEST)..=(lane + STEEPEST).min(2 * LANES);
            let ways = before.map(|it| (costs[it] + toll + it.abs_diff(lane).pow(2) as f64, it));
            ways.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
        });
        costs = best.map(|(cost, _)| cost);
        came_from.push(best.map(|(_, lane)| lane));
    }
    let mut lanes = vec![LANES as f64; strides + 1];
    for stride in (0..strides).rev() {
        lanes[stride] = came_from[stride][lanes[stride + 1] as usize] as f64;
    }
    for _ in 0..6 {
        let smoother = lanes.windows(3).map(|three| three.iter().sum::<f64>() / 3.0).collect_vec();
        lanes[1..strides].copy_from_slice(&smoother);
    }
    lanes.into_iter().enumerate().map(|(stride, lane)| at(stride, lane)).collect()
}

/// The points of an arch between two candidates of one cell. Their discs may touch, so it rises
/// over them, on the side that is nearer to the cell's edge.
pub fn hop(from: Point, to: Point, cell: Rect) -> Vec<Point> {
    const STRIDES: usize = 24;
    if from == to {
        return Vec::new();
    }
    let along = (to - from).normalize() * cell.width();
    let up = along.turn_90() * if along.turn_90().y > 0.0 { -1.0 } else { 1.0 };
    let offset = (from.midpoint(to) - cell.center()).dot(up) / cell.width();
    let rise = up * if offset < -0.1 * cell.width() { -0.44 } else { 0.5 };
    let arch = CubicBez::new(from, from + rise - along * 0.06, to + rise + along * 0.06, to);
    (0..=STRIDES).map(|stride| arch.eval(stride as f64 / STRIDES as f64)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hop_between_touching_discs_is_long_enough_to_read_and_stays_in_its_cell() {
        let (cell, left, right) =
            (Rect::new(0.0, 0.0, 100.0, 100.0), Point::new(37.0, 50.0), Point::new(63.0, 50.0));
        for points in [hop(left, right, cell), hop(right, left, cell)] {
            assert!(points.iter().all(|&point| cell.contains(point)));
            let in_view =
                points.into_iter().filter(|it| it.distance(left).min(it.distance(right)) > 14.0);
            let length: f64 =
                in_view.tuple_windows().map(|(a, b): (Point, Point)| a.distance(b)).sum();
            assert!(length > 45.0, "{length}");
        }
    }

    #[test]
    fn a_route_goes_round_a_row_of_digits_and_stays_on_the_board() {
        let bounds = Rect::new(0.0, 0.0, 900.0, 900.0);
        let digits = [150.0, 250.0, 450.0, 750.0].map(|x| Circle::new((x, 50.0), 36.0));
        for (from, to) in [(20.0, 880.0), (880.0, 20.0)] {
            let (from, to) = (Point::new(from, 50.0), Point::new(to, 50.0));
            let points = route(from, to, &digits, bounds, 100.0);
            assert!(points[0].distance(from) + points[points.len() - 1].distance(to) < 0.01);
            for point in points {
                assert!(bounds.contains(point));
                assert!(digits.iter().all(|digit| digit.center.distance(point) > 28.0), "{point}");
            }
        }
    }
}
