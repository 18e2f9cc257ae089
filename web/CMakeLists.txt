# The desktop build's part in making the site. cmake/browser.cmake builds the game that runs in it.
add_executable(site_trace EXCLUDE_FROM_ALL pack/trace.c)
target_link_libraries(site_trace PRIVATE game bot)
target_link_options(site_trace PRIVATE -Wl,--wrap=fopen)
set_target_properties(site_trace PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
