# Every model, texture and sound is a small C program that writes ordinary files into build/data.
# One program a source file, so that a change bakes only that file again.

# Builds the sources in kit/ of the current folder into a library that its bakers share.
function(art_kit name)
  file(GLOB sources CONFIGURE_DEPENDS kit/*.c)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_SOURCE_DIR}/art)
  target_link_libraries(${name} PUBLIC os ${ARGN})
endfunction()

# Makes a baker of each C file in the current folder. It runs inside build/data/<output_folder>.
function(art_bakers output_folder kit)
  get_filename_component(family ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(MAKE_DIRECTORY ${DATA_DIR}/${output_folder})
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  set(stamps)
  foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    set(baker bake_${family}_${name})
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.baked)
    add_executable(${baker} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${baker} PRIVATE ${kit})
    add_custom_command(OUTPUT ${stamp}
      COMMAND ${baker}
      COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
      WORKING_DIRECTORY ${DATA_DIR}/${output_folder}
      DEPENDS ${baker} COMMENT "Baking ${family}/${name}" VERBATIM)
    list(APPEND stamps ${stamp})
  endforeach()
  add_custom_target(art_${family} DEPENDS ${stamps})
  add_dependencies(data art_${family})
endfunction()

file(GLOB families CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(family ${families})
  get_filename_component(folder ${family} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
