# tests/<module>/<name>_test.c is a cmocka program and tests/scripts/<name>_test.sh a script that
# drives the built game; each becomes the ctest "<name>". Other C files are shared helpers.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC tools PkgConfig::CMOCKA)
target_compile_definitions(test_support PRIVATE SOURCE_DIR="${CMAKE_SOURCE_DIR}")

# A sanitizer's own exit status is 1, which tests accept from the game as a negative answer.
set(environment
  ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
  OVERDUE=$<TARGET_FILE:overdue> OVERDUE_DATA=${DATA_DIR} ALSOFT_DRIVERS=null
  XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/home
  XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache)

file(GLOB tests CONFIGURE_DEPENDS */*_test.c scripts/*_test.sh)
foreach(test ${tests})
  string(REGEX MATCH "([^/]+)/([^/]+)_test\\.(c|sh)$" unused ${test})
  set(folder ${CMAKE_MATCH_1})
  set(name ${CMAKE_MATCH_2})
  if(folder STREQUAL "scripts")
    add_test(NAME ${name} COMMAND ${test})
  else()
    add_executable(${name}_test ${test})
    target_link_libraries(${name}_test PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name}_test)
  endif()
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77 TIMEOUT 400)
endforeach()

foreach(call fopen fwrite fsync fclose rename mkdir)
  target_link_options(save_faults_test PRIVATE LINKER:--wrap=${call})
endforeach()
