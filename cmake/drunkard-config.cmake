include("${CMAKE_CURRENT_LIST_DIR}/drunkard-targets.cmake")

if(NOT TARGET drunkard::static)
    add_library(drunkard::static INTERFACE IMPORTED)
    set_target_properties(drunkard::static PROPERTIES INTERFACE_LINK_LIBRARIES drunkard::drunkard)
endif()
