# Finds a new enough Rust.

function(drunkard_read_manifest key result)
    file(STRINGS "${CMAKE_CURRENT_SOURCE_DIR}/Cargo.toml" line REGEX "^${key} = \"" LIMIT_COUNT 1)
    string(REGEX MATCH "[0-9.]+" value "${line}")
    set(${result} "${value}" PARENT_SCOPE)
endfunction()

# Sets DRUNKARD_CARGO, DRUNKARD_RUSTC and DRUNKARD_RUST_HOST.
function(drunkard_find_rust)
    drunkard_read_manifest(rust-version minimum)
    foreach(tool cargo rustc)
        string(TOUPPER "DRUNKARD_${tool}" setting)
        find_program(${setting} ${tool} HINTS "${beside}" NO_CMAKE_FIND_ROOT_PATH
            PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
        # Asking once keeps a later `sudo make install` from needing a toolchain.
        if(${setting} AND "${${setting}}" STREQUAL "${${setting}_CHECKED}")
            continue()
        endif()
        execute_process(COMMAND "${${setting}}" --version OUTPUT_VARIABLE answer ERROR_QUIET)
        string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${answer}")
        if(NOT version)
            message(FATAL_ERROR "drunkard needs Rust ${minimum} or newer, but no working ${tool} was found. "
                "Install Rust from https://rustup.rs, or set ${setting} to the path of ${tool}.")
        elseif(version VERSION_LESS minimum)
            message(FATAL_ERROR "drunkard needs Rust ${minimum} or newer, but ${${setting}} is ${version}. "
                "Run `rustup update`, or set ${setting} to the path of a newer ${tool}.")
        endif()
        set(${setting}_CHECKED "${${setting}}" CACHE INTERNAL "")
        get_filename_component(beside "${${setting}}" DIRECTORY)
        unset(DRUNKARD_RUST_HOST CACHE)
    endforeach()

    if(NOT DRUNKARD_RUST_HOST)
        execute_process(COMMAND "${DRUNKARD_RUSTC}" --print host-tuple OUTPUT_VARIABLE host OUTPUT_STRIP_TRAILING_WHITESPACE)
        set(DRUNKARD_RUST_HOST "${host}" CACHE INTERNAL "")
    endif()
endfunction()
