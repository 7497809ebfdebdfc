//! Runs wasm-bindgen on a compiled crate: `deckpress-bindgen FILE.wasm FOLDER NAME`.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [file, folder, name] = &arguments[..] else {
        return Err("usage: deckpress-bindgen FILE.wasm FOLDER NAME".into());
    };
    Bindgen::new()
        .input_path(file)
        .out_name(name)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
