//! Makes a compiled engine ready for the page. As a workspace member it always has the wasm-bindgen version in
//! `Cargo.lock`, and nothing needs downloading outside the crate registry.

mod panics;

use std::error::Error;
use std::fs;
use std::io::Write;

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bind", wasm, folder] => bind(wasm, folder),
        ["compress", wasm, level] => compress(wasm, level.parse()?),
        _ => Err("usage: espalier-bindgen bind WASM FOLDER | compress WASM LEVEL".into()),
    }
}

/// Writes the JavaScript and its types. With a default path in them, the bundler would inline the wasm a second time.
fn bind(wasm: &str, folder: &str) -> Result<(), Box<dyn Error>> {
    let mut output =
        Bindgen::new().input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true).generate_output()?;
    panics::trap_at_once(output.wasm_mut());
    panics::forget_locations(output.wasm_mut());
    Ok(output.emit(folder)?)
}

/// Writes `WASM.xz`, which is a quarter smaller than gzip would make it.
fn compress(wasm: &str, level: u32) -> Result<(), Box<dyn Error>> {
    let mut options = XzOptions::with_preset(level);
    options.set_check_sum_type(CheckType::Crc32);
    // Wasm has no alignment to exploit.
    options.lzma_options.pb = 0;
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(&fs::read(wasm)?)?;
    Ok(fs::write(format!("{wasm}.xz"), writer.finish()?)?)
}
