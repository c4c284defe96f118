//! A finished level in one call. Usage: `cargo run --example level SEED`

use drunkard::{Drunkard, GenerateOptions, Style};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut map = Drunkard::new(72, 24)?;
    if let Some(seed) = std::env::args().nth(1) {
        map.set_seed(seed.parse()?);
    }
    map.generate(Style::Mixed, &GenerateOptions::default())?;
    for row in map.tiles().chunks(72) {
        println!("{}", row.iter().map(|&tile| b"#.+<>"[tile as usize] as char).collect::<String>());
    }
    Ok(())
}
