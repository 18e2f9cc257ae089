# Writes the manual page, taking its list of commands from the game's own --help.
execute_process(COMMAND ${GAME} --help OUTPUT_VARIABLE help RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "${GAME} --help failed: ${status}")
endif()

# The first paragraph is a greeting, and what follows the commands is told better by the page.
string(REGEX REPLACE "^[^\n]*\n(.*)\noverdue --help.*$" "\\1" help "${help}")
string(REPLACE "\\" "\\e" help "${help}")
string(REPLACE "-" "\\-" help "${help}")
string(REGEX REPLACE "\n      ([^ \n]+( [^ \n]+)?) +" "\n.TP\n.B \\1\n" help "${help}")
string(REGEX REPLACE "\n\n?(overdue[^\n]*)\n    " "\n.SS \\1\n" help "${help}")
string(STRIP "${help}" COMMANDS)
configure_file(${TEMPLATE} ${OUTPUT} @ONLY)
# It is left alone when nothing has changed, and would then be made again by every build.
file(TOUCH ${OUTPUT})
