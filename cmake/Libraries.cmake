# The target `drunkard`: static, or shared under BUILD_SHARED_LIBS. `drunkard::static` is always static.

set(object "${PROJECT_BINARY_DIR}/cargo/linked/drunkard${CMAKE_C_OUTPUT_EXTENSION}")
file(GLOB_RECURSE rust_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.rs" "${PROJECT_SOURCE_DIR}/recipes/*.toml")
add_custom_command(OUTPUT "${object}"
    COMMAND "${CMAKE_COMMAND}" "-DCARGO=${DRUNKARD_CARGO}" "-DRUSTC=${DRUNKARD_RUSTC}"
        "-DRUST_TARGET=${DRUNKARD_RUST_TARGET}" "-DWORK=${PROJECT_BINARY_DIR}/cargo"
        "-DOUTPUT=${object}" "-DSTRIP=$<$<PLATFORM_ID:Linux>:${CMAKE_STRIP}>" -P "${CMAKE_CURRENT_LIST_DIR}/CompileRust.cmake"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    DEPENDS ${rust_sources} Cargo.toml Cargo.lock build.rs "${CMAKE_CURRENT_LIST_DIR}/CompileRust.cmake"
    COMMENT "Compiling drunkard with cargo"
    VERBATIM)
# Both libraries wait for this, so that a parallel build runs cargo once.
add_custom_target(drunkard_object DEPENDS "${object}")

function(drunkard_add_library name kind)
    add_library(${name} ${kind} "${object}" cmake/empty.c)
    if(MINGW AND DRUNKARD_RUST_TARGET MATCHES "msvc$")
        target_sources(${name} PRIVATE cmake/msvc_runtime.c)
    endif()
    add_dependencies(${name} drunkard_object)
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C OUTPUT_NAME drunkard)
    target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
    set(drunkard_libraries ${drunkard_libraries} ${name} PARENT_SCOPE)
endfunction()

set(drunkard_libraries "")
if(BUILD_SHARED_LIBS)
    drunkard_add_library(drunkard SHARED)
    drunkard_add_library(drunkard_static STATIC)
    add_library(drunkard::static ALIAS drunkard_static)
    set_target_properties(drunkard PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
    set_target_properties(drunkard_static PROPERTIES EXPORT_NAME static)
    if(WIN32)
        # The object marks nothing for export.
        target_sources(drunkard PRIVATE cmake/drunkard.def)
        set_target_properties(drunkard PROPERTIES PREFIX "")
        if(CMAKE_STATIC_LIBRARY_SUFFIX STREQUAL CMAKE_IMPORT_LIBRARY_SUFFIX)
            set_target_properties(drunkard_static PROPERTIES OUTPUT_NAME drunkard_static)
        endif()
    endif()
else()
    drunkard_add_library(drunkard STATIC)
    add_library(drunkard::static ALIAS drunkard)
endif()
add_library(drunkard::drunkard ALIAS drunkard)
