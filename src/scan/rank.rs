//! Order statistics of floats.

/// The value that `share` of the others lie below. It reorders `values`, which is not empty.
pub fn quantile(values: &mut [f32], share: f32) -> f32 {
    let rank = ((values.len() - 1) as f32 * share).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

/// The item with the highest score.
pub fn best_by<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

pub fn position_of_max(values: &[f32]) -> usize {
    best_by(0..values.len(), |&position| values[position]).unwrap_or(0)
}
