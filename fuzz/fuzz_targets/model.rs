//! Any bytes as a model, alone or spliced into a sound one. A model that is accepted must be safe to use.

#![no_main]

use espalier::budget::{Budget, Progress, at_once};
use espalier::export::{FilePrediction, Model, python, sql};
use espalier_fuzz::spliced;

const SOUND: [&[u8]; 6] = [
    include_bytes!("../../tests/fixtures/model-1.json"),
    include_bytes!("../../tests/fixtures/model-2-forest.json"),
    include_bytes!("../../tests/fixtures/models/adaboost.json"),
    include_bytes!("../../tests/fixtures/models/boosting.json"),
    include_bytes!("../../tests/fixtures/models/shared-blanks.json"),
    include_bytes!("../../tests/fixtures/models/surrogates.json"),
];
const ROWS: [&[u8]; 2] = [
    b"Outlook,Humidity,Wind\nRain,High,Weak\nSunny,,1\nFog,Normal,Strong\n",
    include_bytes!("../../tests/fixtures/models/new-pupils.csv"),
];

libfuzzer_sys::fuzz_target!(|input: (u8, u16, u8, &[u8])| {
    let (which, start, dropped, piece) = input;
    let spliced = spliced(SOUND[usize::from(which) % SOUND.len()], start, dropped % 32, piece);
    for model in [piece, &spliced].into_iter().flat_map(Model::from_json) {
        assert_eq!(Model::from_json(at_once(model.to_json(&Progress::default())).as_bytes()).as_ref(), Ok(&model));
        assert!(!at_once(python(&model, &Progress::default())).is_empty() && !sql(&model).is_empty());
        for (rows, shares) in ROWS.into_iter().flat_map(|rows| [(rows, false), (rows, true)]) {
            if let Ok(mut job) = at_once(FilePrediction::read(model.clone(), rows, None, shares, &Progress::default()))
            {
                job.piece(0, Budget::UNLIMITED);
            }
        }
    }
});
