# `cmake --install` and `cpack`. The program finds its data at ../share/overdue, so any prefix works
# and an installed tree can be moved.
set(RELEASE_DATE 2026-12-25)
set(packaging ${CMAKE_SOURCE_DIR}/packaging)
set(metainfo games.overdue.Overdue.metainfo.xml)
configure_file(${packaging}/${metainfo}.in ${metainfo} @ONLY)

add_custom_command(OUTPUT overdue.6 overdue.6.gz
  COMMAND ${CMAKE_COMMAND} -DGAME=$<TARGET_FILE:overdue> -DTEMPLATE=${packaging}/overdue.6.in
          -DOUTPUT=${CMAKE_BINARY_DIR}/overdue.6 -DPROJECT_VERSION=${PROJECT_VERSION}
          -DRELEASE_DATE=${RELEASE_DATE} -P ${CMAKE_CURRENT_LIST_DIR}/write_manual.cmake
  COMMAND gzip -9 --no-name --keep --force overdue.6
  DEPENDS overdue ${packaging}/overdue.6.in ${CMAKE_CURRENT_LIST_DIR}/write_manual.cmake
  COMMENT "Writing the manual page" VERBATIM)
add_custom_target(manual ALL DEPENDS overdue.6.gz)

install(TARGETS overdue RUNTIME DESTINATION bin)
install(DIRECTORY ${DATA_DIR}/ DESTINATION share/overdue)
install(FILES ${packaging}/overdue.desktop DESTINATION share/applications)
install(FILES ${CMAKE_BINARY_DIR}/${metainfo} DESTINATION share/metainfo)
install(FILES ${DATA_DIR}/ui/icon.png DESTINATION share/icons/hicolor/256x256/apps
        RENAME overdue.png)
install(FILES ${CMAKE_BINARY_DIR}/overdue.6.gz DESTINATION share/man/man6)
install(FILES LICENSE DESTINATION share/doc/overdue RENAME copyright)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/overdue)
install(DIRECTORY docs DESTINATION share/doc/overdue)

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME overdue)
set(CPACK_PACKAGE_FILE_NAME overdue-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Hunt pirate ghosts through a library by flashlight")
set(CPACK_PACKAGE_CONTACT "The Overdue contributors" CACHE STRING "The .deb's Maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "A first-person story in eleven levels, spooky but never gory, with an endless\nnight shift and a new haunt every day.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL is opened while the game runs, so no look at the binary would find these.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgles2, libgl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgl1-mesa-dri)
include(CPack)
