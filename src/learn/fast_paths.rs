//! Where the fast paths are chosen. They all give the same tree; tests force each in turn.

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FastPaths {
    /// A column with at most this many values or categories gets a byte-sized code for each. At most 255.
    pub few_values: usize,
    /// A number column must also have this many rows for each of those values.
    pub rows_a_value: usize,
    /// A node counts all such category columns into one histogram, which its larger child inherits, if it has this
    /// many cells for each slot of the histogram. A smaller node visits only the categories that it has.
    pub cells_a_slot: f64,
    /// A table is screened once its trees have had this many cells in all. Until then, compiling the screen costs more.
    pub cells_for_screening: usize,
    /// A tree of this many rows then screens its number columns in bins. A smaller one sorts each node's rows.
    pub rows_for_bins: usize,
    /// So does a node with fewer rows than this for each class that it has, or for each half of a numeric target.
    pub rows_a_class: usize,
    /// A node compares each of its rows with every other, if that takes at most this many steps.
    pub most_pairs: usize,
    /// A node of n rows has this × √n bins.
    pub bins_a_root: f64,
    /// A node of this many rows may hand its bins down to its larger child.
    pub rows_to_hand_down: usize,
    /// Growth asks whether to pause each time that it has looked at about this many cells.
    pub cells_between_pauses: usize,
}

impl Default for FastPaths {
    fn default() -> Self {
        Self {
            few_values: 255,
            rows_a_value: 16,
            cells_a_slot: 0.25,
            cells_for_screening: 20_000,
            rows_for_bins: 64,
            rows_a_class: 4,
            most_pairs: 600,
            bins_a_root: 3.0,
            rows_to_hand_down: 300,
            cells_between_pauses: 100_000,
        }
    }
}
