# Rasterises each SVG, at the size it states, to the same folder and name in build/data.
# Drawings share shapes and colours by including files from the parts/ beside them:
# rsvg-convert refuses to read anything above a drawing's own folder.

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(PNGQUANT pngquant REQUIRED)
add_executable(png_to_jpeg EXCLUDE_FROM_ALL png_to_jpeg.c)
target_link_libraries(png_to_jpeg PRIVATE os PkgConfig::STB)

set(images)
foreach(folder ui pictures sketches cards)
  file(MAKE_DIRECTORY ${DATA_DIR}/${folder})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.svg)
  file(GLOB parts CONFIGURE_DEPENDS ${folder}/parts/*.svg)
  foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    set(whole ${CMAKE_CURRENT_BINARY_DIR}/${folder}_${name}.png)
    if(folder STREQUAL "cards") # opaque, and all gradients
      set(image ${DATA_DIR}/${folder}/${name}.jpg)
      set(compressor png_to_jpeg)
      set(compress ${compressor} ${whole} ${image})
    else()
      set(image ${DATA_DIR}/${folder}/${name}.png)
      set(compressor ${CMAKE_CURRENT_SOURCE_DIR}/quantise.cmake)
      set(compress ${CMAKE_COMMAND} -DPNGQUANT=${PNGQUANT} -DFROM=${whole} -DTO=${image}
                   -P ${compressor})
    endif()
    add_custom_command(OUTPUT ${image}
      COMMAND ${RSVG_CONVERT} --output ${whole} ${source}
      COMMAND ${compress}
      DEPENDS ${source} ${parts} ${compressor} COMMENT "Baking ${folder}/${name}" VERBATIM)
    list(APPEND images ${image})
  endforeach()
endforeach()

add_custom_target(art_flat DEPENDS ${images})
add_dependencies(data art_flat)
