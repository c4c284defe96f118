# Run by pip: puts the shared library, and the modules made from its headers, into the package.
cmake_minimum_required(VERSION 3.16...4.1)
project(drunkard_python LANGUAGES C)

set(DRUNKARD_SOURCE ../.. CACHE STRING "The library's source, from this folder")
set(DRUNKARD_LIBRARY "" CACHE FILEPATH "A shared library already built from that source, for any platform")
set(DRUNKARD_NOTICES "" CACHE FILEPATH "The licences of that library's crates")
set(DRUNKARD_MANUAL "" CACHE PATH "A copy of the manual, to put in the package")

if(DRUNKARD_LIBRARY)
    # Installing a link would copy only the link.
    get_filename_component(library "${DRUNKARD_LIBRARY}" REALPATH)
    get_filename_component(suffix "${DRUNKARD_LIBRARY}" LAST_EXT)
else()
    set(BUILD_SHARED_LIBS ON)
    add_subdirectory("${DRUNKARD_SOURCE}" library)
    # The package holds only the shared library.
    set_target_properties(drunkard_static PROPERTIES EXCLUDE_FROM_ALL ON)
    set(library "$<TARGET_FILE:drunkard>")
    set(suffix "${CMAKE_SHARED_LIBRARY_SUFFIX}")
endif()
install(FILES "${library}" DESTINATION drunkard RENAME "_library${suffix}")
install(FILES "${DRUNKARD_SOURCE}/LICENSE" ${DRUNKARD_NOTICES} DESTINATION "${SKBUILD_METADATA_DIR}/licenses")
if(DRUNKARD_MANUAL)
    install(DIRECTORY "${DRUNKARD_MANUAL}/" DESTINATION drunkard/manual)
endif()

find_package(Python REQUIRED COMPONENTS Interpreter)
separate_arguments(compiler_arguments NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1}")
execute_process(
    COMMAND "${Python_EXECUTABLE}" declarations.py "${PROJECT_BINARY_DIR}/declared" --include "${DRUNKARD_SOURCE}/include"
        --compiler "${CMAKE_C_COMPILER}" ${compiler_arguments}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    RESULT_VARIABLE failed)
if(failed)
    message(FATAL_ERROR "declarations.py could not read the headers; its reason is above.")
endif()
install(DIRECTORY "${PROJECT_BINARY_DIR}/declared/" DESTINATION drunkard)
