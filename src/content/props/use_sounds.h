// use_sounds.h: the voices of furniture: each one's name in art/sounds, and its level in dB.
#pragma once

// clang-format off
#define USE_SOUNDS(ROW) \
    ROW(DRAWER, "drawer", -5)         ROW(CUPBOARD, "cupboard", -5)   ROW(INDEX, "index", -5) \
    ROW(TUMBLE, "tumble", -4)         ROW(SPRING, "spring", -6)       ROW(CUSHIONS, "cushions", -5) \
    ROW(CUCKOO, "cuckoo", -6)         ROW(ARMOUR, "armour", -5)       ROW(HAT, "hat", -6) \
    ROW(RUNNERS, "runners", -6)       ROW(LID, "lid", -6)             ROW(PRINTER, "printer", -8) \
    ROW(VEND, "vend", -5)             ROW(LOCKER, "locker", -5)       ROW(GLASS, "glass", -8) \
    ROW(SAFE, "safe", -4)             ROW(CARDBOARD, "cardboard", -6) ROW(PAGES, "pages", -7) \
    ROW(LEAVES, "leaves", -7)         ROW(BIN, "bin", -6)             ROW(FLAP, "flap", -7) \
    ROW(BUNG, "bung", -4)             ROW(PRISE, "prise", -5)         ROW(CANVAS, "canvas", -6) \
    ROW(OAR, "oar", -5)               ROW(WICKER, "wicker", -6)       ROW(BONES, "bones", -5) \
    ROW(SLAP, "slap", -5)             ROW(GRIND, "grind", -5)         ROW(LOG, "log", -5) \
    ROW(WHIRR, "whirr", -8)           ROW(TUNE, "tune", -4)           ROW(SQUEAK, "squeak", -9) \
    ROW(CLOCKWORK, "clockwork", -7)   ROW(COCONUT, "coconut", -4)     ROW(CANNON, "cannon", -1) \
    ROW(LEVER, "lever", -3)           ROW(RATCHET, "ratchet", -5)     ROW(CURTAIN, "curtain", -6) \
    ROW(BELL, "bell", -3)             ROW(GONG, "gong", -2)           ROW(CHIMES, "chimes", -4) \
    ROW(GRAMOPHONE, "gramophone", -3) ROW(VALVE, "valve", -5) \
    ROW(NOTE, "note", -2) \
    ROW(GREAT_STAMP, "great_stamp", 0) \
    ROW(PAN, "pan", -3)               ROW(BOTTLES, "bottles", -4)     ROW(COINS, "coins", -6)
// clang-format on

#define USE_SOUND_ENUMERATOR(NAME, name, level_db) USE_SOUND_##NAME,
typedef enum { USE_SOUND_NONE, USE_SOUNDS(USE_SOUND_ENUMERATOR) USE_SOUND_COUNT } UseSound;
