//! Any bytes as a model, alone or spliced into a sound one. A model that is accepted must be safe to use.

#![no_main]

use espalier::budget::{Progress, at_once};
use espalier::budget::Budget;
use espalier::export::{FilePrediction, Model, python, sql};

const SOUND: [&[u8]; 2] =
    [include_bytes!("../../tests/fixtures/model-1.json"), include_bytes!("../../tests/fixtures/model-2-forest.json")];

libfuzzer_sys::fuzz_target!(|input: (u16, u8, &[u8])| {
    let (start, dropped, piece) = input;
    let sound = SOUND[usize::from(start % 2)];
    let start = usize::from(start / 2) % sound.len();
    let spliced = [&sound[..start], piece, &sound[sound.len().min(start + usize::from(dropped))..]].concat();
    for model in [piece, &spliced].into_iter().flat_map(Model::from_json) {
        assert_eq!(Model::from_json(at_once(model.to_json(&Progress::default())).as_bytes()).as_ref(), Ok(&model));
        assert!(!at_once(python(&model, &Progress::default())).is_empty() && !sql(&model).is_empty());
        let rows = b"Outlook,Humidity,Wind\nRain,High,Weak\nSunny,,1\nFog,Normal,Strong\n";
        for mut job in [false, true].into_iter().flat_map(|shares| FilePrediction::new(model.clone(), None, shares)) {
            let _ = job.piece(rows, 0, Budget::UNLIMITED);
        }
    }
});
