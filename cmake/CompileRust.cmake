# Run at build time: compiles the crate, without std, to the one object file OUTPUT. It runs in the source folder,
# where cargo finds the vendored crates of a source tarball.
#
# rustc's own archive would bring its copies of sqrt, floor and the like into the user's program. One optimised
# object brings only our code, whatever the build type.

set(ENV{RUSTC} "${RUSTC}")
# Make's job pipe is not passed on to us, and cargo warns when told of it.
unset(ENV{MAKEFLAGS})
set(common --locked --profile standalone --package drunkard --target ${RUST_TARGET} "--target-dir=${WORK}")
set(emitted "${WORK}/drunkard-${RUST_TARGET}.o")

# Cargo does not remake a deleted object.
if(EXISTS "${WORK}" AND NOT EXISTS "${emitted}")
    execute_process(COMMAND "${CARGO}" clean --quiet ${common})
endif()
execute_process(
    COMMAND "${CARGO}" rustc --lib --crate-type staticlib ${common} -- --cfg drunkard_standalone "--emit=obj=${emitted}"
    RESULT_VARIABLE failed)
if(failed)
    message(FATAL_ERROR "cargo could not build drunkard; its reason is above.")
endif()
configure_file("${emitted}" "${OUTPUT}" COPYONLY)
if(STRIP)
    # A little of the standard library's debug information comes along, and would end up in every program.
    execute_process(COMMAND "${STRIP}" -S "${OUTPUT}" ERROR_QUIET)
endif()
file(TOUCH "${OUTPUT}")
