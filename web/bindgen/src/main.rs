//! Runs wasm-bindgen on a compiled crate: `deckpress-bindgen FILE.wasm FOLDER NAME`.

use std::{env, error::Error};

use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [file, folder, name] = &arguments[..] else {
        return Err("usage: deckpress-bindgen FILE.wasm FOLDER NAME".into());
    };
    let mut output = Bindgen::new()
        .input_path(file)
        .out_name(name)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate_output()?;
    drop_printpdf_api(output.wasm_mut());
    Ok(output.emit(folder)?)
}

/// printpdf exports functions of its own to JavaScript. They would keep all of it in the page.
fn drop_printpdf_api(module: &mut Module) {
    let exports = module.exports.iter();
    let unused = exports.filter(|export| export.name.starts_with("Pdf_"));
    for id in Vec::from_iter(unused.map(|export| export.id())) {
        module.exports.delete(id);
    }
    walrus::passes::gc::run(module);
}
