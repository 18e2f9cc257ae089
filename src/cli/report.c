#include "cli/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/utf8.h"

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

void report_text(Report *report, const char *key, const char *value) {
    begin_field(report, key);
    if (report->json) putchar('"');
    for (const uint8_t *at = (const uint8_t *)value; *at;) {
        uint32_t code;
        size_t length = utf8_decode(at, UTF8_MAX_BYTES, &code);
        // A stray byte is taken for Latin-1; a control character must not reach a terminal.
        if (length == 0 || *at < 0x20 || *at == 0x7F)
            printf("\\u%04x", *at);
        else if (report->json && (*at == '"' || *at == '\\'))
            printf("\\%c", *at);
        else
            fwrite(at, 1, length, stdout);
        at += length ? length : 1;
    }
    if (report->json) putchar('"');
}

void report_hash(Report *report, const char *key, uint64_t hash) {
    char hex[17];
    snprintf(hex, sizeof hex, "%016" PRIx64, hash);
    report_text(report, key, hex);
}

void report_list_begin(Report *report, const char *key, uint32_t count) {
    begin_field(report, key);
    if (report->json)
        putchar('[');
    else
        printf("%" PRIu32, count);
}

Report report_item_begin(const Report *report, uint32_t index) {
    fputs(!report->json ? "\n" : index ? ", " : "", stdout);
    return (Report){.json = report->json};
}

void report_item_end(const Report *item) {
    if (item->json) fputs(item->field_count ? "}" : "{}", stdout);
}

void report_list_end(const Report *report) {
    if (report->json) putchar(']');
}

void report_end(Report *report) {
    if (report->json) fputs(report->field_count ? "}" : "{}", stdout);
    putchar('\n');
    report->field_count = 0;
}
