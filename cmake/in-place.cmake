# `cmake -P libdrunkard/cmake/in-place.cmake` builds libdrunkard/lib/libdrunkard.a, beside libdrunkard/include.

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
set(build "${root}/build/in-place")
execute_process(COMMAND "${CMAKE_COMMAND}" -S "${root}" -B "${build}" -DDRUNKARD_EXAMPLES=OFF
    "-DCMAKE_ARCHIVE_OUTPUT_DIRECTORY=$<1:${root}/lib>" RESULT_VARIABLE failed)
if(NOT failed)
    execute_process(COMMAND "${CMAKE_COMMAND}" --build "${build}" RESULT_VARIABLE failed)
endif()
if(failed)
    message(FATAL_ERROR "drunkard was not built; the reason is above.")
endif()
