# The game as WebAssembly, configured with emcmake. scripts/build-site puts it in its page.

# Emscripten must not see the system's C library, so each header that it needs is linked by name.
set(borrowed ${CMAKE_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${borrowed}/AL)
function(borrow_header header)
  string(MAKE_C_IDENTIFIER HEADER_${header} found)
  find_path(${found} ${header} PATHS /usr/include /usr/local/include PATH_SUFFIXES stb
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${found}}/${header} ${borrowed}/${header} SYMBOLIC)
endfunction()
foreach(header cglm stb_image.h stb_image_write.h stb_truetype.h stb_vorbis.h
               AL/al.h AL/alc.h AL/alext.h AL/efx.h)
  borrow_header(${header})
endforeach()
include_directories(src web/substitutes SYSTEM ${borrowed})

# Starting emcc takes longer than compiling most files, so its compiler is called directly.
execute_process(COMMAND ${CMAKE_C_COMPILER} -v -E -x c /dev/null OUTPUT_QUIET ERROR_VARIABLE log)
execute_process(COMMAND ${CMAKE_C_COMPILER} --cflags OUTPUT_VARIABLE emcc_flags
                OUTPUT_STRIP_TRAILING_WHITESPACE)
if(log MATCHES "\"([^\"]*/clang)[+]*([^\"/]*)\" -target")
  set(CMAKE_C_COMPILE_OBJECT "${CMAKE_MATCH_1}${CMAKE_MATCH_2} ${emcc_flags} <DEFINES> <INCLUDES> \
<FLAGS> -o <OBJECT> -c <SOURCE>")
endif()

# All but the command line, the desktop, the bots, and what needs a library that is linked.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR} src/*.c)
list(FILTER sources EXCLUDE REGEX "^src/(tools|platform|bot|assets/formats/tiled|assets/imports)/")
list(FILTER sources EXCLUDE REGEX "/(charset|png|import/project)\\.c$")
file(GLOB substitutes CONFIGURE_DEPENDS web/substitutes/*.c)
add_library(game STATIC ${sources} ${substitutes})
set(stamped_library game)
include(cmake/stamp.cmake)

# The stack is as large as a desktop's, since snapshots and scenes are kept on it.
add_link_options(-sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=8MB -sINITIAL_MEMORY=64MB)

file(GLOB page_sources CONFIGURE_DEPENDS src/platform/web/*.c)
add_executable(overdue ${page_sources})
target_link_libraries(overdue PRIVATE game -lopenal)
target_link_options(overdue PRIVATE
  --no-entry -sENVIRONMENT=web -sMODULARIZE=1 -sEXPORT_NAME=createOverdue -sDYNAMIC_EXECUTION=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sEXPORTED_RUNTIME_METHODS=ccall,FS,ENV,AL)

if(OVERDUE_TESTS)
  add_executable(verify tests/browser/verify.c)
  target_link_libraries(verify PRIVATE game)
  target_link_options(verify PRIVATE -O1 -sENVIRONMENT=node -sNODERAWFS=1 -sSINGLE_FILE=1
                                     -sEXIT_RUNTIME=1)
  set_target_properties(verify PROPERTIES SUFFIX .cjs)

  add_executable(audio_rig tests/browser/audio_rig.c)
  target_link_libraries(audio_rig PRIVATE game -lopenal)
  target_link_options(audio_rig PRIVATE -O1 --no-entry -sENVIRONMENT=node -sNODERAWFS=1
                      -sSINGLE_FILE=1 -sMODULARIZE=1 -sEXPORTED_RUNTIME_METHODS=ccall)
  set_target_properties(audio_rig PROPERTIES SUFFIX .cjs)
endif()
