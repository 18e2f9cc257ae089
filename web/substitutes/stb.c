// The bodies of stb's libraries, which the desktop finds in libstb.
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
// A PNG's data grows as it is unpacked, and a stranger's could do so for ever. This is room for the
// largest portable picture at 16 bits, twice over.
#define STBI_MALLOC malloc
#define STBI_FREE free
#define STBI_REALLOC(block, size) ((size) > (80 << 20) ? NULL : realloc((block), (size)))
#include <stb_image.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <stb_vorbis.h>
