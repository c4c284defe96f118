# Run at build time: compiles the crate, without std, to the one object file OUTPUT. It runs in the source folder,
# where cargo finds the vendored crates of a source tarball. With CLASSIC, it compiles only the classic API. With
# WEAKEN_WITH, which names an objcopy, it marks the functions as weak.
#
# rustc's own archive would bring its copies of sqrt, floor and the like into the user's program. One optimised
# object brings only our code, whatever the build type.

include("${CMAKE_CURRENT_LIST_DIR}/Weaken.cmake")

set(ENV{RUSTC} "${RUSTC}")
# Make's job pipe is not passed on to us, and cargo warns when told of it.
unset(ENV{MAKEFLAGS})
set(common --locked --profile standalone --package drunkard --target ${RUST_TARGET} "--target-dir=${WORK}")
set(configuration --cfg drunkard_standalone)
set(emitted "${WORK}/drunkard-${RUST_TARGET}.o")
if(CLASSIC)
    list(APPEND configuration --cfg drunkard_classic)
    set(emitted "${WORK}/drunkard-classic-${RUST_TARGET}.o")
endif()

# Cargo does not remake a deleted object.
if(EXISTS "${WORK}" AND NOT EXISTS "${emitted}")
    execute_process(COMMAND "${CARGO}" clean --quiet ${common})
endif()
execute_process(
    COMMAND "${CARGO}" rustc --lib --crate-type staticlib ${common} -- ${configuration} "--emit=obj=${emitted}"
    RESULT_VARIABLE failed)
if(failed)
    message(FATAL_ERROR "cargo could not build drunkard; its reason is above.")
endif()
configure_file("${emitted}" "${OUTPUT}" COPYONLY)
if(STRIP)
    # A little of the standard library's debug information comes along, and would end up in every program.
    execute_process(COMMAND "${STRIP}" -S "${OUTPUT}" ERROR_QUIET)
endif()
if(WEAKEN_WITH)
    execute_process(COMMAND "${WEAKEN_WITH}" ${weakening_options} "${OUTPUT}" RESULT_VARIABLE failed)
    if(failed)
        file(REMOVE "${OUTPUT}")
        message(FATAL_ERROR "${WEAKEN_WITH} could not mark the classic functions as weak; its reason is above.")
    endif()
endif()
file(TOUCH "${OUTPUT}")
