#include "cli/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static void begin_field(Report *report, const char *key) {
    if (report->json)
        printf("%s\"%s\": ", report->field_count ? ", " : "{", key);
    else
        printf("%s%s: ", report->field_count ? "\n" : "", key);
    report->field_count++;
}

void report_bool(Report *report, const char *key, bool value) {
    begin_field(report, key);
    fputs(value ? "true" : "false", stdout);
}

void report_int(Report *report, const char *key, int64_t value) {
    begin_field(report, key);
    printf("%" PRId64, value);
}

void report_number(Report *report, const char *key, double value) {
    begin_field(report, key);
    if (isfinite(value))
        printf("%.9g", value);
    else
        fputs("null", stdout);
}

// The length of the well-formed UTF-8 character at `text`, or 0.
static int character_length(const uint8_t *text) {
    uint8_t lead = text[0];
    if (lead < 0x80) return 1;
    if (lead < 0xC2 || lead > 0xF4) return 0;
    uint8_t low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    uint8_t high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (text[1] < low || text[1] > high) return 0;
    int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (int i = 2; i < length; i++)
        if ((text[i] & 0xC0) != 0x80) return 0;
    return length;
}

void report_text(Report *report, const char *key, const char *value) {
    begin_field(report, key);
    if (report->json) putchar('"');
    for (const uint8_t *at = (const uint8_t *)value; *at;) {
        int length = character_length(at);
        // A stray byte is taken for Latin-1; a control character must not reach a terminal.
        if (length == 0 || *at < 0x20 || *at == 0x7F)
            printf("\\u%04x", *at);
        else if (report->json && (*at == '"' || *at == '\\'))
            printf("\\%c", *at);
        else
            fwrite(at, 1, (size_t)length, stdout);
        at += length ? length : 1;
    }
    if (report->json) putchar('"');
}

void report_end(Report *report) {
    if (report->json) fputs(report->field_count ? "}" : "{}", stdout);
    putchar('\n');
    report->field_count = 0;
}
