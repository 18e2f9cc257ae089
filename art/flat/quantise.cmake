# Stores the PNG file FROM as TO with a palette, or as it is where a palette would show or save
# nothing. Run with cmake -P, given PNGQUANT, FROM and TO.

# The drawings are mostly flat colour, where dithering would only add bytes.
execute_process(COMMAND ${PNGQUANT} --quality 85-100 --nofs --skip-if-larger --strip --force
                        --output ${TO} -- ${FROM}
                RESULT_VARIABLE status)
# 98 is pngquant's status for "larger", and 99 for "too poor".
if(status MATCHES "^9[89]$")
  execute_process(COMMAND ${CMAKE_COMMAND} -E copy ${FROM} ${TO} RESULT_VARIABLE status)
endif()
if(NOT status EQUAL 0)
  message(FATAL_ERROR "${FROM} could not be stored as ${TO}: ${status}")
endif()
