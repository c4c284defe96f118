cmake_minimum_required(VERSION 3.16...4.1)

include(cmake/RustToolchain.cmake)
drunkard_read_manifest(version DRUNKARD_VERSION)
project(drunkard VERSION ${DRUNKARD_VERSION} LANGUAGES C DESCRIPTION "Carves 2D tile maps, levels and endless worlds")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" DRUNKARD_IS_TOP_LEVEL)
option(DRUNKARD_EXAMPLES "Build the C examples" ${DRUNKARD_IS_TOP_LEVEL})
option(DRUNKARD_INSTALL "Add install rules" ${DRUNKARD_IS_TOP_LEVEL})

if(DRUNKARD_IS_TOP_LEVEL)
    # lib, not lib64: where the original installed, and where its users link from.
    set(CMAKE_INSTALL_LIBDIR lib CACHE STRING "Where libraries go, under the prefix")
    foreach(kind ARCHIVE LIBRARY)
        if(NOT CMAKE_${kind}_OUTPUT_DIRECTORY)
            set(CMAKE_${kind}_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
        endif()
    endforeach()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()

drunkard_find_rust()
include(cmake/RustTarget.cmake)
drunkard_choose_rust_target()
include(cmake/Libraries.cmake)

if(DRUNKARD_EXAMPLES)
    file(GLOB examples examples/*.c)
    foreach(source IN LISTS examples)
        get_filename_component(name "${source}" NAME_WE)
        add_executable(drunkard_example_${name} "${source}")
        set_target_properties(drunkard_example_${name} PROPERTIES OUTPUT_NAME ${name} C_STANDARD 99)
        target_link_libraries(drunkard_example_${name} PRIVATE drunkard)
    endforeach()
endif()

if(DRUNKARD_INSTALL)
    include(cmake/Install.cmake)
endif()
