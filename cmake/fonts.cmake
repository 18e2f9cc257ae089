# Finds the two typefaces among the system's fonts, and copies them with their licences to
# build/data/fonts. Set a FONT_* variable to use a file that is somewhere else.

set(font_copies)

function(copy_font_file source name)
  add_custom_command(OUTPUT ${DATA_DIR}/fonts/${name}
    COMMAND ${CMAKE_COMMAND} -E copy ${source} ${DATA_DIR}/fonts/${name}
    DEPENDS ${source} COMMENT "Copying fonts/${name}" VERBATIM)
  set(font_copies ${font_copies} ${DATA_DIR}/fonts/${name} PARENT_SCOPE)
endfunction()

# `folders` are the names that distributions give to the family's folder and package.
macro(copy_font name package folders)
  set(paths)
  foreach(root /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts)
    foreach(folder ${folders} OTF TTF .)
      list(APPEND paths ${root}/opentype/${folder} ${root}/truetype/${folder} ${root}/${folder})
    endforeach()
  endforeach()
  find_file(FONT_${name} NAMES ${name}.otf ${name}.ttf PATHS ${paths} NO_CMAKE_FIND_ROOT_PATH)
  if(NOT FONT_${name})
    message(FATAL_ERROR "The font ${name}.otf is missing. Install ${package}, or give its path "
                        "with -DFONT_${name}=FILE")
  endif()
  copy_font_file(${FONT_${name}} ${name}.otf)
endmacro()

macro(copy_font_licence family folders)
  set(paths)
  foreach(folder ${folders})
    list(APPEND paths /usr/share/doc/${folder} /usr/share/licenses/${folder})
  endforeach()
  find_file(FONT_${family}_LICENCE NAMES copyright OFL.txt COPYING LICENSE PATHS ${paths}
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  if(FONT_${family}_LICENCE)
    copy_font_file(${FONT_${family}_LICENCE} ${family}-licence.txt)
  else()
    message(WARNING "The licence of ${family} was not found. Before passing this build on, give "
                    "its path with -DFONT_${family}_LICENCE=FILE")
  endif()
endmacro()

set(garamond_folders ebgaramond fonts-ebgaramond eb-garamond ebgaramond-otf)
foreach(face EBGaramond12-Regular EBGaramond12-Italic)
  copy_font(${face} fonts-ebgaramond "${garamond_folders}")
endforeach()
copy_font_licence(EBGaramond "${garamond_folders}")

set(b612_folders b612 fonts-b612 polarsys-b612-fonts ttf-b612)
foreach(face B612-Regular B612-Bold B612Mono-Regular)
  copy_font(${face} fonts-b612 "${b612_folders}")
endforeach()
copy_font_licence(B612 "${b612_folders}")

add_custom_target(data_fonts DEPENDS ${font_copies})
add_dependencies(data data_fonts)
