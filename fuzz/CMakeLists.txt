# Each targets/NAME.c becomes the program fuzz_NAME. With OVERDUE_FUZZ it is a libFuzzer; otherwise
# it only repeats the files that it is given, for tests/scripts/fuzz_seeds_test.sh.
add_library(fuzz_support STATIC fuzz.c)
target_include_directories(fuzz_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fuzz_support PUBLIC profile)
if(OVERDUE_FUZZ)
  target_link_options(fuzz_support INTERFACE -fsanitize=fuzzer)
else()
  target_sources(fuzz_support PRIVATE rerun.c)
endif()

file(GLOB targets CONFIGURE_DEPENDS targets/*.c)
foreach(target ${targets})
  get_filename_component(name ${target} NAME_WE)
  add_executable(fuzz_${name} ${target})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support)
endforeach()
