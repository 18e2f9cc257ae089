pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
add_library(png_file STATIC png_file.c)
target_include_directories(png_file PUBLIC ${CMAKE_SOURCE_DIR}/art)
target_link_libraries(png_file PUBLIC os PRIVATE PkgConfig::ZLIB)

add_executable(squeeze EXCLUDE_FROM_ALL squeeze.c palette.c)
target_link_libraries(squeeze PRIVATE png_file PkgConfig::STB)
