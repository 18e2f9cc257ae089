// build_stamp.h: which build this is. cmake/write_stamp.cmake writes the definition.
#pragma once

typedef struct {
    const char *version;
    const char *commit; // "unknown" when it was built without git
    const char *date;   // YYYY-MM-DD in UTC; SOURCE_DATE_EPOCH sets it
} BuildStamp;

extern const BuildStamp BUILD_STAMP;
