//! Plans, as a list that the caller can see and edit.

use crate::classic::{CavePattern, PlanRun, Plans, RoomPattern, pick_by_weight};
use crate::ffi::Handle;
use core::ffi::c_void;
use core::ptr::{self, fn_addr_eq};

type PatternFunc = Option<unsafe extern "C" fn(*mut Handle, *mut c_void)>;

/// One node of a plan's list. To add your own, take it and its `args` from malloc and link it in at the head.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PatternNode {
    /// The node added before this one, or NULL.
    pub prev: *mut PatternNode,
    /// Carves one round.
    pub pattern_func: PatternFunc,
    /// Passed to `pattern_func`.
    pub args: *mut c_void,
    /// How often this node is chosen, relative to the others.
    pub weight: u32,
}

/// Weighted patterns, and when to stop carving with them.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PlanList {
    /// The newest node. Default NULL.
    pub patterns: *mut PatternNode,
    /// Stop once this share of the map is opened, from 0 to 1. Default 1.
    pub min_percent_open: f64,
    /// Stop after this many rounds. The default, UINT_MAX, also stops after 32 x area rounds without progress.
    pub max_iterations: u32,
    /// Becomes the open threshold. Default 1.
    pub first_open_tile: u32,
    /// Never read. Default 0.
    pub default_wall_tile: u32,
    /// The tile of the first opened spot. Default 1.
    pub default_floor_tile: u32,
    /// Never read: carving always turns the border on. Default false.
    pub border: bool,
}

/// An empty plan with the defaults.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_make_plans() -> PlanList {
    let defaults = Plans::default();
    PlanList {
        patterns: ptr::null_mut(),
        min_percent_open: defaults.open_share,
        max_iterations: defaults.max_rounds,
        first_open_tile: defaults.first_open_tile,
        default_wall_tile: 0,
        default_floor_tile: defaults.floor,
        border: false,
    }
}

/// Passes each node and its `args` to free, and leaves the list empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_unmake_plans(plans: *mut PlanList) {
    // SAFETY: the plan is NULL or valid, and every node and its `args` came from malloc.
    unsafe {
        while !plans.is_null() && !(*plans).patterns.is_null() {
            let node = (*plans).patterns;
            (*plans).patterns = (*node).prev;
            libc::free((*node).args);
            libc::free(node.cast());
        }
    }
}

/// Adds a pattern that staggers from a random tile to the opened area. A higher `wavey` is straighter: 0 is an
/// unbiased walk. False, with the plan unchanged, when out of memory or if `wavey` is negative or NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_plans_add_cave(
    plans: *mut PlanList,
    weight: u32,
    floor_tile: u32,
    wavey: f64,
) -> bool {
    // SAFETY: the plan is NULL or valid, and `carve_cave` takes these arguments.
    CavePattern::new(floor_tile, wavey).is_some_and(|cave| unsafe { add(plans, weight, CAVE, cave) })
}

/// Adds a pattern that carves the largest square room that fits at a random tile, reaching `minsize` to `maxsize`
/// tiles from its centre, and tunnels to the opened area. False, with the plan unchanged, when out of memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_plans_add_room_and_corridor(
    plans: *mut PlanList,
    weight: u32,
    floor_tile: u32,
    minsize: u32,
    maxsize: u32,
) -> bool {
    // SAFETY: the plan is NULL or valid, and `carve_room` takes these arguments.
    unsafe { add(plans, weight, ROOM, RoomPattern { floor: floor_tile, min_size: minsize, max_size: maxsize }) }
}

/// Sets the threshold, turns the border on for good, opens one tile, then calls patterns chosen by weight until the
/// plan is met. Does nothing if the list is empty.
///
/// A pattern may edit the plan and call anything on the handle but drunkard_destroy. It may leave by longjmp, but
/// not by an exception.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_carve_plans(drunk: *mut Handle, plans: *mut PlanList) {
    if drunk.is_null() || plans.is_null() {
        return;
    }
    // SAFETY: both pointers are valid. No reference, and nothing that needs a drop, is alive during a callback.
    unsafe {
        let patterns = nodes((*plans).patterns).map(|node| (node.weight, built_in_floor(node)));
        let run = PlanRun::begin(&mut *drunk, patterns, (*plans).first_open_tile, (*plans).default_floor_tile);
        let Some(mut run) = run else { return };
        while let Some(draw) = run.next_draw(&mut *drunk, (*plans).min_percent_open, (*plans).max_iterations) {
            let chosen = pick_by_weight(nodes((*plans).patterns).map(|node| (node.weight, node)), draw);
            let Some(PatternNode { pattern_func: Some(carve), args, .. }) = chosen else { return };
            carve(drunk, args);
        }
    }
}

// Statics, so that each function has one address to recognise it by.
static CAVE: PatternFunc = Some(carve_cave);
static ROOM: PatternFunc = Some(carve_room);

unsafe extern "C" fn carve_cave(drunk: *mut Handle, args: *mut c_void) {
    // SAFETY: each is NULL or valid, and `add` stored this type.
    if let (Some(drunk), Some(cave)) = unsafe { (drunk.as_mut(), args.cast::<CavePattern>().as_ref()) } {
        cave.carve(drunk);
    }
}

unsafe extern "C" fn carve_room(drunk: *mut Handle, args: *mut c_void) {
    // SAFETY: each is NULL or valid, and `add` stored this type.
    if let (Some(drunk), Some(room)) = unsafe { (drunk.as_mut(), args.cast::<RoomPattern>().as_ref()) } {
        room.carve(drunk);
    }
}

unsafe fn built_in_floor(node: PatternNode) -> Option<u32> {
    let is = |built_in: PatternFunc| node.pattern_func.zip(built_in).is_some_and(|(a, b)| fn_addr_eq(a, b));
    // SAFETY: `add` stored the type that goes with the function.
    unsafe {
        match (is(CAVE), is(ROOM)) {
            (true, _) => node.args.cast::<CavePattern>().as_ref().map(|cave| cave.floor),
            (_, true) => node.args.cast::<RoomPattern>().as_ref().map(|room| room.floor),
            _ => None,
        }
    }
}

unsafe fn nodes(head: *mut PatternNode) -> impl Iterator<Item = PatternNode> {
    // SAFETY: every link is NULL or a valid node.
    let read = |node: *mut PatternNode| unsafe { node.as_ref() }.copied();
    core::iter::successors(read(head), move |node| read(node.prev))
}

/// Uses malloc, because `drunkard_unmake_plans` cannot tell our nodes from the caller's.
unsafe fn add<T>(plans: *mut PlanList, weight: u32, pattern_func: PatternFunc, pattern: T) -> bool {
    if plans.is_null() {
        return false;
    }
    // SAFETY: the plan is valid, and each block is checked and has the size of what is written to it.
    unsafe {
        let (node, args) = (libc::malloc(size_of::<PatternNode>()), libc::malloc(size_of::<T>()));
        if node.is_null() || args.is_null() {
            libc::free(node);
            libc::free(args);
            return false;
        }
        args.cast::<T>().write(pattern);
        node.cast::<PatternNode>().write(PatternNode { prev: (*plans).patterns, pattern_func, args, weight });
        (*plans).patterns = node.cast();
    }
    true
}
