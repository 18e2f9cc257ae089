find_program(RSVG_CONVERT rsvg-convert REQUIRED)
file(MAKE_DIRECTORY ${DATA_DIR}/textures)
add_custom_command(OUTPUT ${DATA_DIR}/textures/sprites.png
  COMMAND ${RSVG_CONVERT} --output ${DATA_DIR}/textures/sprites.png sprites.svg
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS sprites.svg COMMENT "Baking effects/sprites" VERBATIM)
add_custom_target(art_effects DEPENDS ${DATA_DIR}/textures/sprites.png)
add_dependencies(data art_effects)
