# The build stamp is looked at on every build, but its source file is rewritten only when it has
# changed, and nothing else is compiled with it.
find_package(Git QUIET)
set(stamp_source ${CMAKE_BINARY_DIR}/generated/build_stamp.c)

add_custom_target(build_stamp_source
  COMMAND ${CMAKE_COMMAND} -DVERSION=${PROJECT_VERSION} -DGIT=${GIT_EXECUTABLE}
          -DREPOSITORY=${CMAKE_SOURCE_DIR} -DOUTPUT=${stamp_source}
          -P ${CMAKE_CURRENT_LIST_DIR}/write_stamp.cmake
  BYPRODUCTS ${stamp_source} COMMENT "Checking the build stamp" VERBATIM)

add_library(build_stamp STATIC ${stamp_source})
add_dependencies(build_stamp build_stamp_source)
target_include_directories(build_stamp PRIVATE ${CMAKE_SOURCE_DIR}/src)
target_link_libraries(${stamped_library} PUBLIC build_stamp)
