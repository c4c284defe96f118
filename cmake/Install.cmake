# Install rules, the find_package and pkg-config files, and the binary tarball. All still work if the prefix moves.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/drunkard")

install(TARGETS ${drunkard_libraries} EXPORT drunkard INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
if(DRUNKARD_CLASSIC_ONLY)
    install(FILES include/drunkard.h include/drunkard_utils.h TYPE INCLUDE)
else()
    install(DIRECTORY include/ TYPE INCLUDE FILES_MATCHING PATTERN "*.h")
endif()
install(FILES LICENSE TYPE DOC)
install(EXPORT drunkard NAMESPACE drunkard:: FILE drunkard-targets.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(package/drunkard-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/drunkard-config.cmake "${PROJECT_BINARY_DIR}/package/drunkard-config-version.cmake"
    DESTINATION "${package_dir}")

file(RELATIVE_PATH pkgconfig_to_include "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/drunkard.pc.in package/drunkard.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/package/drunkard.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(DRUNKARD_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_FILE_NAME "drunkard-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
    include(CPack)
endif()
