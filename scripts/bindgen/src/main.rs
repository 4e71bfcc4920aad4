//! Makes a compiled engine ready for the page. As a workspace member it always has the wasm-bindgen version in
//! `Cargo.lock`, and nothing needs downloading outside the crate registry.

mod loops;
mod panics;
mod short_copies;
mod xz;

use std::error::Error;
use std::fs;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bind", wasm, folder] => bind(wasm, folder),
        ["compress", file, level] => Ok(fs::write(format!("{file}.xz"), xz::pack(&fs::read(file)?, level.parse()?)?)?),
        _ => Err("usage: espalier-bindgen bind WASM FOLDER | compress FILE LEVEL".into()),
    }
}

/// Writes the JavaScript and its types. With a default path in them, the bundler would inline the wasm a second time.
fn bind(wasm: &str, folder: &str) -> Result<(), Box<dyn Error>> {
    let mut output =
        Bindgen::new().input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true).generate_output()?;
    panics::trap_at_once(output.wasm_mut());
    panics::forget_locations(output.wasm_mut());
    short_copies::make_by_loop(output.wasm_mut())?;
    loops::mark(output.wasm_mut());
    Ok(output.emit(folder)?)
}
