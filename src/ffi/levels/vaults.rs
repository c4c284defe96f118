//! Vaults.

use crate::error::Error;
use crate::ffi::Handle;
use crate::ffi::args::{check_output, input, put, text, with_handle};
use crate::ffi::options::{init, read, released};
use crate::grid::{Point, Rect};
use crate::stages::{LegendEntry, Placement, VaultOptions};
use core::ffi::c_char;

/// How to stamp a vault.
#[derive(Default)]
#[repr(C)]
pub struct RawVaultOptions {
    /// Characters beyond, or in place of, the palette's `# . + < >`. A space leaves the map as it is.
    pub legend: *const LegendEntry,
    /// The length of `legend`. Default 0.
    pub legend_count: usize,
    /// A DRUNKARD_PLACEMENT_ value. Default anywhere.
    pub placement: Placement,
    /// The top left corner, for DRUNKARD_PLACEMENT_AT_POINT.
    pub at: Point,
    /// Where a random spot may be. The default, all zeros, is everything inside the map's outermost tiles.
    pub area: Rect,
    /// Clockwise turns, from 0 to 3, after any mirroring. Default 0.
    pub quarter_turns: u32,
    /// Swap left and right. Default false.
    pub mirror: bool,
    /// Lock the tiles that the art writes. Default false.
    pub lock: bool,
}

released!(RawVaultOptions { legend, legend_count, placement, at, area, quarter_turns, mirror, lock } with 8 fields);

/// Where a vault went, or where its art is at fault.
#[derive(Default)]
#[repr(C)]
pub struct VaultReport {
    /// The box that it went in.
    pub bounds: Rect,
    /// After DRUNKARD_ERROR_ART_SYMBOL or _ART_INDENT, the character's line, from 1.
    pub line: u32,
    /// After DRUNKARD_ERROR_ART_SYMBOL or _ART_INDENT, the character's column, from 1.
    pub column: u32,
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_vault_options_init(options: *mut RawVaultOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Stamps ASCII art, given as UTF-8 text. Its tiles are opened or closed at once; marks elsewhere stay. Line
/// endings, a byte order mark, indentation and surrounding blank lines make no difference.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_stamp_vault(
    drunk: Option<&mut Handle>,
    art: *const c_char,
    options: *const RawVaultOptions,
    report: *mut VaultReport,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe {
        check_output(report, drunk)?;
        put(report, VaultReport::default());
        let RawVaultOptions { legend, legend_count, placement, at, area, quarter_turns, mirror, lock } = read(options)?;
        let options =
            VaultOptions { legend: input(legend, legend_count)?, placement, at, area, quarter_turns, mirror, lock };
        let art = text(art)?.to_str().map_err(|_| Error::ArtEncoding)?;
        let bounds = drunk.stamp_vault(art, &options).map_err(|fault| {
            put(report, VaultReport { line: fault.line, column: fault.column, ..VaultReport::default() });
            fault.error
        })?;
        put(report, VaultReport { bounds, ..VaultReport::default() });
        Ok(())
    })
}
