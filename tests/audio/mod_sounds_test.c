#include "assets/formats/sound.h"
#include "assets/mods/mods.h"
#include "audio/audio.h"
#include "audio/bank.h"
#include "support/files.h"

TEST(a_mod_adds_a_sound_and_replaces_every_take_of_another) {
    Arena *arena = files_arena();
    SearchPath *search = search_path_create(arena);
    Bytes bytes;
    Sound whisper;
    assert_true(
        file_read(arena, data_path(arena, search, "sounds/whisper_1.ogg"), &bytes, &(Error){0}));
    assert_true(sound_decode(arena, "whisper", bytes, &whisper, &(Error){0}));
    assert_true(file_exists(data_path(arena, search, "sounds/creak_2.ogg")));
    assert_true(folder_make(files_path("sounds"), 0700, &(Error){0}));
    files_write_bytes("sounds/creak.ogg", bytes);
    files_write_bytes("sounds/Wolf Howl.ogg", bytes);
    assert_true(mods_add(search, files_path("."), &(Error){0}));

    Audio *audio = audio_open(&(AudioDesc){.loopback = true});
    Bank *bank = ARENA_NEW(arena, Bank, 1);
    bank->search = search;
    Rng rng = {1};
    assert_int_equal(bank_pick(bank, SOUND_CREAK, &rng)->frame_count, whisper.frame_count);
    assert_true(bank->sounds[SOUND_CREAK].complete && bank->sounds[SOUND_CREAK].count == 1);
    assert_int_equal(bank_pick_own(bank, "wolf_howl", &rng)->frame_count, whisper.frame_count);
    assert_null(bank_pick_own(bank, "absent", &rng));
    bank_free(bank);
    audio_close(audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mod_adds_a_sound_and_replaces_every_take_of_another),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
