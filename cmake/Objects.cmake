# The object files that the libraries are made of.
#
# A linker takes a member of a static library whole or not at all. So that a game which makes only classic calls stays
# small, the static library has two members:
#
#   drunkard-classic.o   the classic API alone, with every function marked weak
#   drunkard.o           every function, including the classic ones
#
# The linker looks in the first one first. If a game makes any other call, the linker also takes the second, whose
# functions then replace all the weak ones. A program therefore runs the code of exactly one member, so the two
# have no handle, allocator or static variable to disagree about.

include("${CMAKE_CURRENT_LIST_DIR}/Weaken.cmake")
file(GLOB_RECURSE rust_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.rs" "${PROJECT_SOURCE_DIR}/recipes/*.toml")

# Adds the target NAME_object, which compiles NAME.o, and sets RESULT to that file's path. Further arguments go to
# CompileRust.cmake. A library waits for the target, so that a parallel build compiles each object once.
function(drunkard_add_object name result)
    set(object "${PROJECT_BINARY_DIR}/cargo/linked/${name}${CMAKE_C_OUTPUT_EXTENSION}")
    set(script "${PROJECT_SOURCE_DIR}/cmake/CompileRust.cmake")
    add_custom_command(OUTPUT "${object}"
        COMMAND "${CMAKE_COMMAND}" "-DCARGO=${DRUNKARD_CARGO}" "-DRUSTC=${DRUNKARD_RUSTC}"
            "-DRUST_TARGET=${DRUNKARD_RUST_TARGET}" "-DWORK=${PROJECT_BINARY_DIR}/cargo" "-DOUTPUT=${object}"
            "-DSTRIP=$<$<PLATFORM_ID:Linux>:${CMAKE_STRIP}>" ${ARGN} -P "${script}"
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        DEPENDS ${rust_sources} Cargo.toml Cargo.lock build.rs "${script}" cmake/Weaken.cmake
        COMMENT "Compiling ${name} with cargo"
        VERBATIM)
    add_custom_target(${name}_object DEPENDS "${object}")
    set(${result} "${object}" PARENT_SCOPE)
endfunction()

# Sets RESULT if the static library can have its small member. That relies on how ELF linkers treat weak symbols, and
# on an objcopy that reads this platform's files, which a cross build may lack.
function(drunkard_can_weaken result)
    set(${result} OFF PARENT_SCOPE)
    if(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        return()
    endif()
    set(probe "${PROJECT_BINARY_DIR}/CMakeFiles/drunkard-probe")
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    try_compile(DRUNKARD_PROBE_COMPILED "${probe}" "${PROJECT_SOURCE_DIR}/cmake/empty.c"
        COMPILE_DEFINITIONS -fno-lto COPY_FILE "${probe}/probe.a")
    execute_process(COMMAND "${CMAKE_OBJCOPY}" ${weakening_options} "${probe}/probe.a"
        RESULT_VARIABLE failed ERROR_VARIABLE complaint)
    # Given an archive for another processor, GNU's objcopy complains but reports success.
    if(failed OR complaint)
        message(STATUS "drunkard: CMAKE_OBJCOPY names no objcopy that works for this platform. "
            "Link with -Wl,--gc-sections to keep a game small.")
    else()
        set(${result} ON PARENT_SCOPE)
    endif()
endfunction()
