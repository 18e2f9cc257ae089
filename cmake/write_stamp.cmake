# Writes the definition of BUILD_STAMP (src/base/build_stamp.h) to OUTPUT.
# Run with cmake -P, given VERSION, GIT, REPOSITORY and OUTPUT.

set(commit "unknown")
set(history "")
# Without this test, a source archive unpacked in some other repository would take on its commits.
if(GIT AND EXISTS ${REPOSITORY}/.git)
  set(git ${GIT} -C ${REPOSITORY} -c log.showSignature=false)
  execute_process(COMMAND ${git} rev-parse --short=7 HEAD RESULT_VARIABLE failed
                  OUTPUT_VARIABLE head OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(NOT failed)
    set(commit ${head})
    execute_process(COMMAND ${git} log --max-count=10 --no-merges --format=%s
                    OUTPUT_VARIABLE history OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  endif()
endif()

# This reads SOURCE_DATE_EPOCH when that is set.
string(TIMESTAMP date "%Y-%m-%d" UTC)

# Subjects go in as numbers, so that nothing in one can be taken for C.
string(HEX "${history}" history)
string(REGEX REPLACE "(..)" "0x\\1," history "${history}")

file(WRITE ${OUTPUT}.new
  "#include \"base/build_stamp.h\"\n"
  "static const unsigned char HISTORY[] = {${history}0};\n"
  "const BuildStamp BUILD_STAMP = {\"${VERSION}\", \"${commit}\", \"${date}\", (const char *)HISTORY};\n")
configure_file(${OUTPUT}.new ${OUTPUT} COPYONLY)
