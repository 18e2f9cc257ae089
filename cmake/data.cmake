# Fills build/data, which is all that the game reads: baked art, levels, shaders and fonts.

if(OVERDUE_ART_FROM)
  file(CREATE_LINK ${OVERDUE_ART_FROM} ${DATA_DIR} SYMBOLIC)
  return()
endif()

add_custom_target(data ALL)

# Copies the files of a source folder that match the patterns to the same folder in build/data.
function(copy_to_data folder)
  list(TRANSFORM ARGN PREPEND ${CMAKE_SOURCE_DIR}/${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  set(copies)
  foreach(source ${sources})
    get_filename_component(name ${source} NAME)
    add_custom_command(OUTPUT ${DATA_DIR}/${folder}/${name}
      COMMAND ${CMAKE_COMMAND} -E copy ${source} ${DATA_DIR}/${folder}/${name}
      DEPENDS ${source} COMMENT "Copying ${folder}/${name}" VERBATIM)
    list(APPEND copies ${DATA_DIR}/${folder}/${name})
  endforeach()
  string(MAKE_C_IDENTIFIER data_${folder} target)
  add_custom_target(${target} DEPENDS ${copies})
  add_dependencies(data ${target})
endfunction()

copy_to_data(levels *.tmx *.tsx)
copy_to_data(levels/samples *.tmx)
copy_to_data(starter *.tmx)
add_custom_command(OUTPUT ${DATA_DIR}/starter/overdue.png
  COMMAND rsvg-convert ${CMAKE_SOURCE_DIR}/levels/overdue.svg -o ${DATA_DIR}/starter/overdue.png
  DEPENDS levels/overdue.svg ${DATA_DIR}/starter/level.tmx COMMENT "Drawing the tileset" VERBATIM)
add_custom_target(data_tileset DEPENDS ${DATA_DIR}/starter/overdue.png)
add_dependencies(data_tileset data_starter)
add_dependencies(data data_tileset)
copy_to_data(languages *.po)
copy_to_data(shaders *.glsl *.vert *.frag)
include(cmake/fonts.cmake)
add_subdirectory(art)
