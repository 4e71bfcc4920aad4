//! `set.seed(seed); train <- sample(n, n * (1 - share))`, as R draws since version 3.6.

use rand_mt::Mt;

/// R fills the twister's state from a congruential generator.
fn seeded(seed: u32) -> Mt {
    let words = std::iter::successors(Some(seed), |word| Some(word.wrapping_mul(69069).wrapping_add(1)));
    let mut state = words.skip(52);
    Mt::from(std::array::from_fn::<u32, 624, _>(|_| tempered(state.next().unwrap_or_default())))
}

/// The library takes a state only as the outputs that it would give.
fn tempered(mut word: u32) -> u32 {
    word ^= word >> 11;
    word ^= (word << 7) & 0x9d2c_5680;
    word ^= (word << 15) & 0xefc6_0000;
    word ^ (word >> 18)
}

fn index_below(limit: usize, random: &mut Mt) -> usize {
    let bits = limit.next_power_of_two().trailing_zeros();
    loop {
        let joined = (0..=bits / 16).fold(0, |high: u64, _| high << 16 | u64::from(random.next_u32() >> 16));
        let index = (joined & ((1 << bits) - 1)) as usize;
        if index < limit {
            return index;
        }
    }
}

pub fn set_aside(rows: usize, share: f64, seed: u32) -> Vec<usize> {
    let (mut left, mut random): (Vec<usize>, _) = ((0..rows).collect(), seeded(seed));
    for _ in 0..(rows as f64 * (1.0 - share)) as usize {
        left.swap_remove(index_below(left.len(), &mut random));
    }
    left
}
