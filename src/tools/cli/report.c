#include "tools/cli/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/escape.h"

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
    Arena scratch = {0};
    fputs(report->json ? escape_for_json(&scratch, value) : escape_for_terminal(&scratch, value),
          stdout);
    arena_free(&scratch);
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
