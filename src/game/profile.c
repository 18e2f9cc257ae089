#include "game/profile.h"

#include "os/log.h"

void profile_open(Profile *profile, const char *config_folder, const char *data_folder) {
    profile->settings = settings_default();
    autosave_open(&profile->autosave, config_folder, data_folder, &profile->settings,
                  &profile->progress);
    profile->revision_seen = profile->progress.revision;
}

bool profile_close(Profile *profile, Error *error) {
    bool recorded = autosave_close(&profile->autosave, error);
    for (SaveReport report; autosave_next_report(&profile->autosave, &report);)
        if (!report.is_good) warn("%s", report.detail.message);
    progress_free(&profile->progress);
    return recorded;
}

void profile_tell(Profile *profile, Notices *notices, bool names_folders) {
    for (SaveReport report; autosave_next_report(&profile->autosave, &report);) {
        const char *detail = report.detail.message;
        if (report.is_good)
            notices_tell(notices, TR_FILL(notices->language, report.english,
                                          names_folders ? detail : path_name(detail))
                                      .text);
        else
            notices_report(notices, report.english, detail);
    }
}

bool profile_has_news(Profile *profile) {
    bool changed = profile->revision_seen != profile->progress.revision;
    profile->revision_seen = profile->progress.revision;
    return changed;
}

bool profile_import(Profile *profile, const char *path, Error *error) {
    Settings settings = profile->settings;
    if (!autosave_import(&profile->autosave, path, &settings, error)) return false;
    profile->imported_settings = settings;
    return true;
}
