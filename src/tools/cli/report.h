// report.h: a command's answer on standard output, as "key: value" lines or as one JSON object on
// one line.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool json;
    int field_count;
} Report;

void report_bool(Report *report, const char *key, bool value);
void report_int(Report *report, const char *key, int64_t value);
void report_number(Report *report, const char *key, double value);
void report_text(Report *report, const char *key, const char *value);
// As sixteen hexadecimal digits, since JSON readers round so large a number.
void report_hash(Report *report, const char *key, uint64_t hash);

// A list of `count` objects, each written through the Report that report_item_begin gives. As
// lines, the key shows the count and the items' fields follow it.
void report_list_begin(Report *report, const char *key, uint32_t count);
Report report_item_begin(const Report *report, uint32_t index);
void report_item_end(const Report *item);
void report_list_end(const Report *report);

void report_end(Report *report);
