add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wvla -Wno-missing-field-initializers -Wno-missing-braces)
add_compile_definitions(_XOPEN_SOURCE=700)

# A fused multiply-add rounds once where a multiply and an add round twice, so a replay recorded
# on one machine would drift on another. The x87 unit keeps extra bits, with the same result.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^i[3-6]86$")
  add_compile_options(-msse2 -mfpmath=sse)
endif()

if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # Messages and names are cut to their buffers on purpose.
  add_compile_options(-Wno-format-truncation)
endif()

if(OVERDUE_WERROR)
  add_compile_options(-Werror)
endif()

if(OVERDUE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(OVERDUE_SANITIZE OR OVERDUE_FUZZ)
  # GCC's "undefined" leaves out float-cast-overflow, which is how processors come to disagree.
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer -g1)
  add_link_options(${sanitizers})
endif()
