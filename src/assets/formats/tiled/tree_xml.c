// Builds the tree from expat's stream of events.
#include <string.h>

#include <expat.h>

#include "assets/formats/tiled/tree.h"
#include "base/bytes.h"

typedef struct {
    const Source *source;
    XML_Parser parser;
    Node *open[TILED_MAX_DEPTH]; // from the root down to the element being read
    int depth;
    uint32_t node_count;
    Writer text; // since the last tag
} Builder;

static int current_line(const Builder *builder) {
    return (int)XML_GetCurrentLineNumber(builder->parser);
}

static void refuse(Builder *builder, const char *cause) {
    error_set(builder->source->error, "%s:%d: %s", builder->source->path, current_line(builder),
              cause);
    XML_StopParser(builder->parser, XML_FALSE);
}

static const char *keep(Arena *arena, const char *text) {
    return arena_copy_text(arena, text, strlen(text));
}

static void start_element(void *context, const char *name, const char **attributes) {
    Builder *builder = context;
    Arena *arena = builder->source->arena;
    size_t count = 0;
    while (attributes[2 * count]) count++;
    builder->node_count += 1 + (uint32_t)count;
    if (builder->depth == TILED_MAX_DEPTH)
        refuse(builder, arena_format(arena, "elements nest more than %d deep", TILED_MAX_DEPTH));
    else if (builder->node_count > TREE_MAX_NODES)
        refuse(builder, arena_format(arena, "over %d elements and attributes", TREE_MAX_NODES));
    if (!source_ok(builder->source)) return;

    TiledProperty *kept = ARENA_NEW(arena, TiledProperty, count);
    for (size_t i = 0; i < count; i++)
        kept[i] =
            (TiledProperty){keep(arena, attributes[2 * i]), keep(arena, attributes[2 * i + 1])};
    Node *parent = builder->depth > 0 ? builder->open[builder->depth - 1] : NULL;
    Node *node = builder->open[builder->depth++] = node_add(arena, parent, keep(arena, name));
    node->attributes = kept;
    node->attribute_count = (uint32_t)count;
    node->line = current_line(builder);
    builder->text.size = 0;
}

static void end_element(void *context, __attribute__((unused)) const char *name) {
    Builder *builder = context;
    if (!source_ok(builder->source)) return;
    Node *node = builder->open[--builder->depth];
    if (!node->first_child && builder->text.size > 0)
        node->text = arena_copy_text(builder->source->arena, (const char *)builder->text.data,
                                     builder->text.size);
    builder->text.size = 0;
}

static void add_text(void *context, const char *text, int length) {
    writer_put(&((Builder *)context)->text, text, (size_t)length);
}

// Old maps name a DTD, which is harmless. One written into the file can define entities that
// expand without bound, and no map editor writes those.
static void start_doctype(void *context, __attribute__((unused)) const char *name,
                          __attribute__((unused)) const char *system_id,
                          __attribute__((unused)) const char *public_id, int has_definitions) {
    if (has_definitions) refuse(context, "a DOCTYPE with definitions of its own is not allowed");
}

Node *tree_from_xml(const Source *source, const char *text) {
    Arena scratch = {0};
    // The text is UTF-8 by now, whatever its declaration says.
    Builder builder = {source, XML_ParserCreate("UTF-8"), .text = {&scratch}};
    if (!builder.parser) {
        error_set(source->error, "%s: not enough memory to read it", source->path);
        return NULL;
    }
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, start_element, end_element);
    XML_SetCharacterDataHandler(builder.parser, add_text);
    XML_SetStartDoctypeDeclHandler(builder.parser, start_doctype);
    // XML allows nothing before its declaration, but pasted files often start with a blank line.
    size_t blank = strspn(text, " \t\n");
    if (strncmp(text + blank, "<?xml", 5) != 0) blank = 0;
    if (XML_Parse(builder.parser, text + blank, (int)strlen(text + blank), XML_TRUE) !=
        XML_STATUS_OK) {
        enum XML_Error code = XML_GetErrorCode(builder.parser);
        bool cut_short = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
        error_set(source->error, "%s:%d: bad XML: %s", source->path, current_line(&builder),
                  cut_short ? "the file ends too soon" : XML_ErrorString(code));
    }
    XML_ParserFree(builder.parser);
    arena_free(&scratch);
    return source_ok(source) ? builder.open[0] : NULL;
}
