#include "text/font.h"

#include <stb_truetype.h>

#include "assets/mods/search_path.h"
#include "os/file.h"
#include "os/log.h"
#include "text/accents.h"

static const char *const FONT_FILES[FACE_COUNT] = {
    [FACE_BOOK] = "fonts/EBGaramond12-Regular.otf", [FACE_HAND] = "fonts/EBGaramond12-Italic.otf",
    [FACE_LABEL] = "fonts/B612-Regular.otf",        [FACE_STAMP] = "fonts/B612-Bold.otf",
    [FACE_TYPED] = "fonts/B612Mono-Regular.otf",
};

typedef struct {
    bool loaded;
    stbtt_fontinfo info;
    float em_per_unit, capital_height_em;
} Typeface;

// Looking a pair up walks the font's whole positioning table, so the answers are remembered.
enum { KERNING_SLOT_BITS = 12 };
typedef struct {
    uint64_t key; // 0 when empty
    float kerning_em;
} KerningSlot;

struct Fonts {
    Arena arena;
    Typeface faces[FACE_COUNT];
    KerningSlot kerning[1 << KERNING_SLOT_BITS];
};

// stb_truetype trusts a font's offsets, so a file that was cut short has to be caught first.
static bool tables_fit(const char *path, Bytes bytes, Error *error) {
    enum { HEADER_BYTES = 12, ENTRY_BYTES = 16 };
    Reader reader = {.file = path, .bytes = bytes, .error = error};
    const uint8_t *header = reader_take(&reader, 1, HEADER_BYTES, "the font's header");
    int table_count = header ? header[4] << 8 | header[5] : 0;
    for (int i = 0; i < table_count; i++) {
        const uint8_t *entry = reader_take(&reader, 1, ENTRY_BYTES, "the list of tables");
        if (!entry) break;
        uint64_t end = 0; // the table's offset plus its length, both big-endian
        for (int at = 8; at < ENTRY_BYTES; at++) end += (uint64_t)entry[at] << 8 * (3 - at % 4);
        if (end > bytes.size) reader_fail(&reader, "a table runs past the end of the font");
    }
    return reader_ok(&reader);
}

static bool load_typeface(Arena *arena, const char *path, Typeface *out, Error *error) {
    Bytes bytes;
    if (!file_read(arena, path, &bytes, error) || !tables_fit(path, bytes, error)) return false;
    if (stbtt_GetFontOffsetForIndex(bytes.data, 0) != 0 ||
        !stbtt_InitFont(&out->info, bytes.data, 0))
        return FAIL(error, "%s: not an OpenType or TrueType font", path);
    out->em_per_unit = stbtt_ScaleForMappingEmToPixels(&out->info, 1);
    int left = 0, bottom = 0, right = 0, top = 0;
    stbtt_GetCodepointBox(&out->info, 'H', &left, &bottom, &right, &top);
    out->capital_height_em = (float)top * out->em_per_unit;
    return true;
}

Fonts *fonts_create(void) {
    Arena arena = {0};
    Fonts *fonts = ARENA_NEW(&arena, Fonts, 1);
    for (int face = 0; face < FACE_COUNT; face++) {
        Error error = {0};
        Typeface *typeface = &fonts->faces[face];
        typeface->loaded =
            load_typeface(&arena, data_own_path(&arena, FONT_FILES[face]), typeface, &error);
        if (!typeface->loaded) warn("%s", error.message);
    }
    fonts->arena = arena;
    return fonts;
}

void fonts_destroy(Fonts *fonts) {
    if (!fonts) return;
    Arena arena = fonts->arena;
    arena_free(&arena);
}

static bool find_glyph(const Fonts *fonts, Face face, uint32_t character, Glyph *out) {
    const Typeface *typeface = &fonts->faces[face];
    int index = typeface->loaded ? stbtt_FindGlyphIndex(&typeface->info, (int)character) : 0;
    if (index == 0) return false;
    int advance_units;
    stbtt_GetGlyphHMetrics(&typeface->info, index, &advance_units, NULL);
    *out = (Glyph){face, (uint16_t)index, (float)advance_units * typeface->em_per_unit};
    return true;
}

Face font_face_for(const Fonts *fonts, Face face, const char *text) {
    enum { LATIN_1_END = 0x100, GREEK = 0x370, GREEK_END = 0x400, LETTERS_END = 0x2000 };
    enum { ALPHA_WITH_TONOS = 0x3AC };
    if (!fonts->faces[FACE_BOOK].loaded) return face;
    while (*text && face != FACE_BOOK) {
        uint32_t character = accented_next(&text);
        if (character < LATIN_1_END || character >= LETTERS_END) continue;
        // B612 has Greek only as mathematics uses it, with no accents.
        bool greek = character >= GREEK && character < GREEK_END;
        Glyph glyph;
        if (!find_glyph(fonts, face, character, &glyph) ||
            (greek && !find_glyph(fonts, face, ALPHA_WITH_TONOS, &glyph)))
            return FACE_BOOK;
    }
    return face;
}

Glyph font_glyph(Fonts *fonts, Face face, uint32_t character) {
    if (character < ' ') character = ' ';
    Glyph glyph = {.face = face};
    if (find_glyph(fonts, face, character, &glyph)) return glyph;
    for (Face other = 0; other < FACE_COUNT; other++)
        if (find_glyph(fonts, other, character, &glyph)) return glyph;
    find_glyph(fonts, face, '?', &glyph);
    return glyph;
}

float font_kerning_em(Fonts *fonts, Glyph left, Glyph right) {
    if (left.face != right.face || left.index == 0 || right.index == 0) return 0;
    uint64_t key = (uint64_t)left.face << 32 | (uint64_t)left.index << 16 | right.index;
    KerningSlot *slot = &fonts->kerning[key * 0x9E3779B97F4A7C15u >> (64 - KERNING_SLOT_BITS)];
    if (slot->key != key) {
        const Typeface *typeface = &fonts->faces[left.face];
        int units = stbtt_GetGlyphKernAdvance(&typeface->info, left.index, right.index);
        *slot = (KerningSlot){key, (float)units * typeface->em_per_unit};
    }
    return slot->kerning_em;
}

float font_capital_height_em(const Fonts *fonts, Face face) {
    return fonts->faces[face].loaded ? fonts->faces[face].capital_height_em : 0.7f;
}

GlyphBox font_glyph_box(const Fonts *fonts, Glyph glyph, float size_px, float shift_px) {
    if (glyph.index == 0) return (GlyphBox){0};
    const Typeface *typeface = &fonts->faces[glyph.face];
    float scale = size_px * typeface->em_per_unit;
    int left, top, right, bottom;
    stbtt_GetGlyphBitmapBoxSubpixel(&typeface->info, glyph.index, scale, scale, shift_px, 0, &left,
                                    &top, &right, &bottom);
    return (GlyphBox){left, top, right - left, bottom - top};
}

void font_draw_glyph(const Fonts *fonts, Glyph glyph, float size_px, float shift_px,
                     uint8_t *top_left, int row_bytes) {
    GlyphBox box = font_glyph_box(fonts, glyph, size_px, shift_px);
    if (box.width_px == 0 || box.height_px == 0) return;
    const Typeface *typeface = &fonts->faces[glyph.face];
    float scale = size_px * typeface->em_per_unit;
    stbtt_MakeGlyphBitmapSubpixel(&typeface->info, top_left, box.width_px, box.height_px, row_bytes,
                                  scale, scale, shift_px, 0, glyph.index);
}
