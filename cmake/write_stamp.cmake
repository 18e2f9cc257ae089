# Writes the definition of BUILD_STAMP (src/base/build_stamp.h) to OUTPUT.
# Run with cmake -P, given VERSION, GIT, REPOSITORY and OUTPUT.

set(commit "unknown")
# Without this test, a source archive unpacked in some other repository would take on its commits.
if(GIT AND EXISTS ${REPOSITORY}/.git)
  set(git ${GIT} -C ${REPOSITORY})
  execute_process(COMMAND ${git} rev-parse --short=7 HEAD RESULT_VARIABLE failed
                  OUTPUT_VARIABLE head OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(NOT failed)
    set(commit ${head})
  endif()
endif()

# This reads SOURCE_DATE_EPOCH when that is set.
string(TIMESTAMP date "%Y-%m-%d" UTC)

file(WRITE ${OUTPUT}.new
  "#include \"base/build_stamp.h\"\n"
  "const BuildStamp BUILD_STAMP = {\"${VERSION}\", \"${commit}\", \"${date}\"};\n")
configure_file(${OUTPUT}.new ${OUTPUT} COPYONLY)
