pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
add_executable(squeeze EXCLUDE_FROM_ALL squeeze.c palette.c)
target_include_directories(squeeze PRIVATE ${CMAKE_SOURCE_DIR}/art)
target_link_libraries(squeeze PRIVATE base PkgConfig::STB PkgConfig::ZLIB)
