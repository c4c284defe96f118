//! Each option of each style on its own, and each style around locks.

use super::Lines;
use super::sweep::{lock_a_wall_and_a_vault, sweep};
use drunkard::*;

/// The styles that use an option.
fn is_used(option: &str, style: Style) -> bool {
    use Style::*;
    match option.split('#').next().unwrap() {
        "open_share" => matches!(style, Cave | Walker | Rooms | Cellular | Mixed),
        "loop_share" => matches!(style, Scatter | Rooms | Bsp | Maze | Mixed),
        "weight" | "brush" => matches!(style, Cave | Mixed),
        "turn_chance" | "longest_run" => style == Walker,
        "min_room" | "max_room" => matches!(style, Walker | Scatter | Rooms | Bsp | Mixed),
        "generations" => style == Cellular,
        "symmetry" => style == Cave,
        _ => true,
    }
}

pub fn digests() -> Lines {
    let variants = each_option!(GenerateOptions::default();
        open_share: [0.1, 0.45, 0.9],
        loop_share: [0.0, 1.0],
        weight: [0.55, 1.0],
        turn_chance: [0.0, 0.9],
        longest_run: [2, 40],
        min_room: [1, 7],
        max_room: [3, 25],
        generations: [0, 9],
        brush: [Brush::Dot, Brush::Square, Brush::Round],
        symmetry: [Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::Both],
        doors: [false],
        stairs: [false],
    );
    let mut lines = Vec::new();
    for style in Style::ALL {
        let generate = |map: &mut Drunkard, options| map.generate(style, options).map(|()| Vec::new());
        for (option, options) in variants.iter().filter(|(option, _)| is_used(option, style)) {
            lines.push((format!("generate {} {option}", style.name()), sweep(|map| generate(map, options))));
        }
        let around_locks = sweep(|map| lock_a_wall_and_a_vault(map).and_then(|()| generate(map, &variants[0].1)));
        lines.push((format!("generate {} locks", style.name()), around_locks));
    }
    lines
}
