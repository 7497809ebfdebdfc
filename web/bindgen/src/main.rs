//! Runs wasm-bindgen on the compiled engine: `deckpress-bindgen ENGINE.wasm FOLDER`.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [engine, folder] = &arguments[..] else {
        return Err("usage: deckpress-bindgen ENGINE.wasm FOLDER".into());
    };
    Bindgen::new()
        .input_path(engine)
        .out_name("engine")
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
