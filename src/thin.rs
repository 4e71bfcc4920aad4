//! Thins a long list evenly, the same way every time.

/// At most `limit` of some items, in order and from the first.
pub fn thin<T: Copy>(items: &[T], limit: usize) -> impl Iterator<Item = T> + Clone + '_ {
    thinned_places(items.len(), limit).map(|place| items[place])
}

/// The place within each stretch varies, since a fixed stride would fall in step with rows that repeat a pattern.
pub fn thinned_places(count: usize, limit: usize) -> impl Iterator<Item = usize> + Clone {
    let size = count.min(limit) as u64;
    (0..size).map(move |pick| {
        let [from, to] = [pick, pick + 1].map(|edge| edge * count as u64 / size);
        let golden_share = (pick as f64 * 0.618_033_988_749_895).fract();
        from as usize + (golden_share * (to - from) as f64) as usize
    })
}
