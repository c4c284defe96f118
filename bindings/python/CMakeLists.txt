# Run by pip: puts the shared library, and the modules made from its headers, into the package.
cmake_minimum_required(VERSION 3.16...4.1)
project(drunkard_python LANGUAGES C)

set(BUILD_SHARED_LIBS ON)
add_subdirectory(../.. library)
install(FILES "$<TARGET_FILE:drunkard>" DESTINATION drunkard RENAME "_library${CMAKE_SHARED_LIBRARY_SUFFIX}")
install(FILES ../../LICENSE DESTINATION "${SKBUILD_METADATA_DIR}/licenses")

find_package(Python REQUIRED COMPONENTS Interpreter)
execute_process(COMMAND "${Python_EXECUTABLE}" "${PROJECT_SOURCE_DIR}/declarations.py" "${PROJECT_BINARY_DIR}/declared"
    RESULT_VARIABLE failed)
if(failed)
    message(FATAL_ERROR "declarations.py could not read the headers; its reason is above.")
endif()
install(DIRECTORY "${PROJECT_BINARY_DIR}/declared/" DESTINATION drunkard)
