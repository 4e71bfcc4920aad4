//! Writes the JavaScript and the types for a compiled engine. As a workspace member it always has the
//! wasm-bindgen version in `Cargo.lock`, and nothing needs downloading outside the crate registry.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        return Err("usage: espalier-bindgen WASM FOLDER".into());
    };
    // With a default path in the glue, the bundler would inline the wasm a second time.
    Bindgen::new().input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true).generate(folder)?;
    Ok(())
}
