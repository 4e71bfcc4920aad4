//! Packs a file with xz, which makes the engine a quarter smaller than gzip would.

use std::io::{Result, Write};

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasmparser::{Parser, Payload};

/// Of a stream's header, and of its footer.
const FRAME_BYTES: usize = 12;

/// Code and text have no alignment to exploit. The data of a wasm module has, being mostly tables of 16-bit numbers.
pub fn pack(file: &[u8], level: u32) -> Result<Vec<u8>> {
    let data_start = Parser::new(0).parse_all(file).map_while(|payload| payload.ok()).find_map(|payload| {
        if let Payload::DataSection(section) = payload { Some(section.range().start) } else { None }
    });
    let mut options = XzOptions::with_preset(level);
    options.set_check_sum_type(CheckType::Crc32);
    options.lzma_options.pb = 0;
    let Some(data_start) = data_start else { return stream(file, options) };
    let code = stream(&file[..data_start], options.clone())?;
    (options.lzma_options.lc, options.lzma_options.lp, options.lzma_options.pb) = (0, 1, 1);
    Ok(joined([&code, &stream(&file[data_start..], options)?]))
}

fn stream(bytes: &[u8], options: XzOptions) -> Result<Vec<u8>> {
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(bytes)?;
    writer.finish()
}

/// One stream with the one block of each. The writer cannot change its options between blocks, and the page's reader
/// stops at the end of a stream.
fn joined(streams: [&[u8]; 2]) -> Vec<u8> {
    let mut whole = streams[0][..FRAME_BYTES].to_vec();
    let mut index = vec![0, streams.len() as u8];
    for stream in streams {
        let (body, footer) = stream[FRAME_BYTES..].split_at(stream.len() - 2 * FRAME_BYTES);
        let (block, own_index) = body.split_at(body.len() - 4 * (usize::from(footer[4]) + 1));
        whole.extend(block);
        index.extend(own_index[2..own_index.len() - 4].iter().take_while(|&&byte| byte != 0));
    }
    index.resize(index.len().next_multiple_of(4), 0);
    let size_and_flags = [&(index.len() as u32 / 4).to_le_bytes(), &whole[6..8]].concat();
    let sum = |bytes: &[u8]| crc32fast::hash(bytes).to_le_bytes();
    [&whole[..], &index, &sum(&index), &sum(&size_and_flags), &size_and_flags, b"YZ"].concat()
}
